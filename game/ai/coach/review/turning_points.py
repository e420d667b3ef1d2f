"""The turns over which the graph swings, and whose doing each swing was.

The seat cannot tell the opponent's luck from their skill, and so neither does the review. A swing
that nothing accounts for is the search changing its mind, and goes untold.
"""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from game.ai.coach.analysis import position_chance
from game.ai.coach.review.choices import Turn
from game.ai.coach.review.findings import Looks, Review, TurningPoint
from game.ai.coach.review.glances import Draw
from game.ai.registry import profile
from game.ai.worker import Moment
from game.engine.match import Match
from game.engine.rng import Rng
from game.engine.words import Phrase, phrase
from game.games import edition

SWING = 0.12
_OTHER_DRAWS = 5
_MOST_OF_IT = 0.5
"""A cause must account for this share of a swing."""


class Swing(NamedTuple):
    turn: Turn
    before: float
    after: float

    @property
    def size(self) -> float:
        return self.after - self.before

    def is_mostly(self, change: float) -> bool:
        return change / self.size >= _MOST_OF_IT


def swings(turns: Sequence[Turn], chances: dict[int, float], ending: float | None) -> list[Swing]:
    """The largest first."""
    found = []
    for turn in turns:
        after = ending if turn is turns[-1] else chances.get(turn.number + 1)
        before = chances.get(turn.number)
        if before is not None and after is not None and abs(after - before) >= SWING:
            found.append(Swing(turn, before, after))
    return sorted(found, key=lambda each: -abs(each.size))


def luck_of(turn: Turn, draw: Draw, looks: Looks) -> float:
    """A task for a `Thinker`: how much better the seat's draw was than others it might have had."""
    game, rng = edition(turn.start.game), Rng(looks.glance.seed)
    moves, start = [c.line[0].move for c in turn.choices[: draw.choices]], turn.start
    others = []
    for _ in range(_OTHER_DRAWS):
        state = game.restore(start.snapshot)
        state.redeal(turn.seat, rng)
        match = Match(game.rules, state, logged=False)
        if match.replay(moves) == len(moves) and all(e.seat == turn.seat for e in match.history):
            moment = Moment.of(start.game, match.position)
            others.append(position_chance(moment, turn.seat, looks.glance))
    if not others:
        return 0.0
    real = position_chance(turn.choices[draw.choices].moment, turn.seat, looks.glance)
    return real - fmean(others)


def of_own_making(swing: Swing, review: Review) -> TurningPoint | None:
    number = swing.turn.number
    lost = (each.after - each.before for each in review.mistakes if each.turn == number)
    gained = (
        each.chance - (swing.before if each.next_best is None else each.next_best)
        for each in review.good_moves
        if each.turn == number
    )
    if any(map(swing.is_mostly, (*lost, *gained))):
        return TurningPoint(number, swing.before, swing.after, "own")
    return None


def by_luck(swing: Swing, draw: Draw, luck: float) -> TurningPoint | None:
    if not swing.is_mostly(luck):
        return None
    key = f"review.swing.{'lucky' if luck > 0 else 'unlucky'}"
    cards = dict(zip(("card", "card_also"), draw.cards, strict=False))
    says = phrase(f"{key}_pair" if draw.cards[1:] else key, **cards)
    return TurningPoint(swing.turn.number, swing.before, swing.after, "luck", (says,))


def by_opponent(swing: Swing, own_loss: float) -> TurningPoint | None:
    """`own_loss` is what the seat's choices in the turn seem to have cost."""
    turn, deeds = swing.turn, profile(swing.turn.start.game).chronicle.deeds
    if swing.is_mostly(-own_loss):
        return None
    theirs, says = deeds(turn.events, 1 - turn.seat), list[Phrase]()
    if turn.is_own and swing.size < 0 and theirs.card:
        says.append(phrase("review.swing.answered", card=theirs.card))
    elif turn.is_own and swing.size > 0 and (taken := deeds(turn.events, turn.seat).life_taken):
        says.append(phrase("review.swing.got_through", n=taken))
    elif not turn.is_own and swing.size > 0:
        says.append(phrase("review.swing.let_off"))
    elif not turn.is_own:
        says.append(phrase("review.swing.struck"))
        says += [phrase("review.swing.played", card=theirs.card)] if theirs.card else []
        says += [phrase("review.swing.cost", n=theirs.life_taken)] if theirs.life_taken else []
    if not says:
        return None
    return TurningPoint(turn.number, swing.before, swing.after, "opponent", tuple(says))
