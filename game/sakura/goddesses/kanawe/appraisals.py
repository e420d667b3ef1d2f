"""What her place in the story and her Censors are worth to the bots."""

from game.sakura.goddesses.kanawe import story
from game.sakura.goddesses.kanawe.original import censored, unspent_specials
from game.sakura.goddesses.kanawe.plots import (
    ACT,
    NAMED,
    PREPARED,
    PROGRESS,
    STEPS,
    WILL,
    cards,
    will_side,
)
from game.sakura.goddesses.kanawe.story import ACTS, CONDITIONS, START, Turn
from game.sakura.rules.board import DISTANCE
from game.sakura.rules.declarations import Worth
from game.sakura.rules.state import DuelState, Step

_ACT_WORTH = {
    **{START: 0, "1a": 25, "1b": 25, "2a": 35, "2b": 45, "2c": 0, "3a": 48, "3b": 58, "3c": 75},
    **{"3d": 10, "4a": 70, "4b": 75, "5a": 85, "5b": 90, "5c": 90, story.FINALE: 180},
}
"""In tenths of an upgrade. The shortcut by 2c is worth little, since it ends at a trial."""
_RED_WORTH = 15
_PATIENCE = 0.12
"""A step that is met in this share of turns halves the worth of what it leads to."""


def headway(state: DuelState, seat: int) -> int:
    """Her act's worth, and as much of the next one's as her plot is likely to bring."""
    name, will = state.trait(ACT, seat), state.trait(WILL, seat)
    here, ways, prepared = _ACT_WORTH[name], ACTS[name].ways(will), state.piles(PREPARED, seat)
    if not (prepared and ways):
        return here
    face = prepared[0].face
    face = will_side(state, seat, face) if will else face
    condition, left = CONDITIONS[face.key], face.numbers[STEPS] - state.trait(PROGRESS, seat)
    if state.step == Step.MAIN:
        left -= condition.is_met(Turn(state, seat, state.tokens[DISTANCE]))
    best = max([_ACT_WORTH[way] + _RED_WORTH * (ACTS[way].colour == "red") for way in ways])
    return here + round((best - here) * (condition.odds / (condition.odds + _PATIENCE)) ** left)


def specials_censored(state: DuelState, seat: int) -> int:
    names = censored(state, seat).values() if state.trait(NAMED, seat) else ()
    return sum(name in unspent_specials(state, 1 - seat) for name in names)


cards.appraisals = (
    (Worth("upgrades", 0.1, most=_ACT_WORTH[story.FINALE]), headway),
    (Worth("stores", 2, most=1), specials_censored),
)
