"""Moves as levels write them: exactly, or as patterns that stand for several."""

from collections.abc import Iterable
from typing import NamedTuple

from game.engine.decisions import Decision, Move
from game.engine.edition import Edition
from game.engine.reading import InputError, fold, unknown
from game.engine.zones import SEAT_NAMES

LEARNER, OPPONENT = 0, 1


class Pattern(NamedTuple):
    """One exact move; or any with `verb`, perhaps only those that name a card; or any at all."""

    exact: Move | None = None
    verb: str | None = None
    with_card: bool = False

    def matches(self, decision: Decision, move: Move) -> bool:
        if self.exact is not None:
            return decision.spelled(self.exact) == decision.spelled(move)
        return self.verb in (None, move.verb) and (bool(move.cards) or not self.with_card)


def any_match(patterns: Iterable[Pattern], decision: Decision, move: Move) -> bool:
    return any(pattern.matches(decision, move) for pattern in patterns)


def read_move(edition: Edition, text: str, seat: int) -> Move:
    mover, move = edition.read_move(text)
    if mover != seat:
        raise InputError("fault.move.seat", seat=SEAT_NAMES[seat])
    return move


def read_pattern(edition: Edition, text: str) -> Pattern:
    verbs = edition.bare_verbs + edition.card_verbs + edition.number_verbs
    match fold(text).split():
        case ["a", "*"]:
            return Pattern()
        case ["a", verb, "*"] | ["a", verb, "covering", "*"] as words:
            if verb not in verbs:
                raise unknown("move", verb, verbs)
            return Pattern(verb=verb, with_card="covering" in words)
        case ["a", verb, "with", "vigor"] if verb in edition.bare_verbs:
            return Pattern(Move(verb))
        case ["a", verb] if verb in edition.bare_verbs:
            return Pattern(verb=verb)
    return Pattern(read_move(edition, text, LEARNER))


def written(edition: Edition, seat: int, move: Move) -> str:
    """A move as an author would type it into a level."""
    return f"{SEAT_NAMES[seat]} {edition.write_move(move)}"
