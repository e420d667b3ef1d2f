"""What counts in Play Spirit. The terms are here, and their weights under assets/ai/.

`greedy` plays by these terms, so none may change its value for a position that a release can reach.
"""

from math import sqrt
from typing import NamedTuple

from game.spirit.board import BOOSTED, DECK, FIELD, HAND
from game.spirit.spirit_game import SpiritGame
from game.spirit.state import Step

TERMS = ("tempo", "army", "life", "mana", "deck", "delayed", "hand", "danger", "lethal")

_LIFE = 5.0
"""Times the square root of the life: the last points are the dearest."""
_MANA = (2.0, 2.0, 2.0, 2.0, 1.8, 1.4, 1.15, 0.8)
"""What each mana card is worth, from the first. Later ones are worth less than any card."""
_CARD = 1.0
_CARD_OF_ANIMA = 0.15
_CARD_TOO_DEAR = 0.06
_CARD_IN_REACH = 0.03
_BOOST_WELL_SPENT = 1.25
_LOW_DECK = 24.0
_ANIMA = 1.3
_POWER = 0.85
_KEYWORDS = {
    "always_wins": 2.5,
    "unaffected": 1.0,
    "unblockable": 1.0,
    "unchoosable": 0.7,
    "indestructible": 0.4,
    "cannot_block": -0.3,
    "cannot_attack": -1.5,
}
_TEXT = 0.3
_FROZEN = 0.25
_OBJECT = 0.7
_DELAYED = 5.0
_THREAT = 0.45
_LETHAL_THREAT = 12.0
_EXPOSED = 0.3


class _Army(NamedTuple):
    worth: float
    attackers: list[int]
    """The powers of the anima that can make its next attacks, and can be blocked."""
    evasive: int
    """The total power of those that cannot."""
    blockers: int
    resting: list[int]
    """The powers of its inactive anima."""


def terms(game: SpiritGame, seat: int) -> list[float]:
    """Of hidden cards, reads the faces of that seat's own hand only."""
    state = game.state
    mine, theirs = _army(game, seat), _army(game, 1 - seat)
    moving = state.active == seat
    moved = moving == (state.step in (Step.MAIN, Step.END))
    resources = zip(_resources(game, seat), _resources(game, 1 - seat), strict=True)
    can_win = moving and state.step != Step.END and _unblocked(mine, theirs) >= state.life[1 - seat]
    return [
        -1 if moved else 1,
        mine.worth - theirs.worth,
        *(own - other for own, other in resources),
        _hand(game, seat) - _CARD * len(state.piles(HAND, 1 - seat)),
        -_danger(state.life[seat], mine, theirs),
        2 * _LETHAL_THREAT * can_win,
    ]


def _resources(game: SpiritGame, seat: int) -> tuple[float, ...]:
    state = game.state
    mana = state.mana[seat] + state.spent[seat] - len(state.piles(BOOSTED, seat))
    return (
        _LIFE * sqrt(state.life[seat]),
        sum(_MANA[:mana]),
        -_LOW_DECK / (len(state.piles(DECK, seat)) + 1),
        _DELAYED * sum(each.seat == seat for each in state.lasting),
    )


def _hand(game: SpiritGame, seat: int) -> float:
    state = game.state
    soon = state.mana[seat] + state.spent[seat] + 1
    faces = [card.face for card in state.piles(HAND, seat)]
    worth = 0.0
    for face in faces:
        cost = face.cost or 0
        worth += _CARD + _CARD_OF_ANIMA * face.is_anima
        worth += _CARD_IN_REACH * min(cost, soon) - _CARD_TOO_DEAR * max(0, cost - soon)
    if state.boost_unspent and state.active == seat and (mana := state.mana[seat]) > 1:
        worth += _BOOST_WELL_SPENT * any(face.is_anima and face.cost == mana for face in faces)
    return worth


def _army(game: SpiritGame, seat: int) -> _Army:
    state = game.state
    attacking_now = seat == state.active
    worth, evasive, blockers = 0.0, 0, 0
    attackers, resting = [], []
    for card in state.piles(FIELD, seat):
        unit = state.units[card]
        face = unit.face
        if face.power is None:
            worth += _CARD + _OBJECT * (face.cost or 0)
            continue
        power = game.power(card)
        keywords = face.keywords if unit.has_text else frozenset()
        worth += _ANIMA + (_POWER - _FROZEN * unit.frozen) * power
        for keyword in sorted(keywords):
            worth += _KEYWORDS.get(keyword, 0)
        if unit.has_text and (face.standing or "threatened" in face.abilities):
            worth += _TEXT
        if unit.inactive:
            resting.append(power)
        elif "cannot_block" not in keywords:
            blockers += 1
        waits = unit.inactive or (unit.fresh and "swift" not in keywords)
        if "cannot_attack" in keywords or (waits if attacking_now else unit.frozen):
            continue
        if "unblockable" in keywords:
            evasive += power
        else:
            attackers.append(power)
    return _Army(worth, sorted(attackers, reverse=True), evasive, blockers, resting)


def _unblocked(attacking: _Army, defending: _Army) -> int:
    return attacking.evasive + sum(attacking.attackers[defending.blockers :])


def _danger(life: int, mine: _Army, theirs: _Army) -> float:
    """What their next attacks could do to the player, and to an anima left inactive."""
    damage = _unblocked(theirs, mine)
    danger = _THREAT * _LIFE * (sqrt(life) - sqrt(max(0, life - damage)))
    strongest = theirs.attackers[0] if len(theirs.attackers) > mine.blockers else 0
    if prey := [power for power in mine.resting if power < strongest]:
        danger += _EXPOSED * (_ANIMA + _POWER * max(prey))
    return danger + _LETHAL_THREAT * (damage >= life)
