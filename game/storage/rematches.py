"""The deal and the set-up of a further match with the same decks."""

from typing import Any, Literal

from msgspec.structs import replace

from game.engine.state import State
from game.games import edition
from game.storage.match_files import MatchSetup

Swap = Literal["sides", "decks"]
"""The players change places with their decks and take turns to go first, or they trade decks."""


def can_swap(game: str, opening: State[Any]) -> bool:
    """A game that began in the middle has no decks to deal again."""
    return edition(game).deal_again(opening, 0, None) is not opening


def rematch(
    game: str, opening: State[Any], setup: MatchSetup, seed: int, swap: Swap | None = None
) -> tuple[State[Any], MatchSetup]:
    """A first player who was not left to chance goes with their deck, as in the First Duel."""
    first = setup.first
    if swap is not None:
        first = None if first is None else 1 - first
        setup = replace(setup, deck_names=setup.deck_names[::-1], first=first)
    if swap == "sides":
        setup = replace(setup, seating=replace(setup.seating, players=setup.seating.players[::-1]))
        first = opening.active if first is None else first
    return edition(game).deal_again(opening, seed, first, swapped=swap is not None), setup
