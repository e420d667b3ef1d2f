"""The questions that rules and cards put to a seat, and how their answers name cards.

A card on the field is written in full, as in "b:jotunn#1": whose it is, its current name, and its
age among that player's cards of the name. Elsewhere copies are one answer, so the id is enough.
"""

from collections.abc import Callable, Iterable, Mapping
from enum import StrEnum
from typing import TYPE_CHECKING

from game.engine.decisions import PASS, YES, Decision, Move
from game.engine.words import Phrase, phrase
from game.engine.zones import SEAT_NAMES, Zone
from game.spirit.board import FIELD
from game.spirit.faces import Card

if TYPE_CHECKING:
    from game.spirit.spirit_game import SpiritGame


class Kind(StrEnum):
    MANA = "mana"
    MAIN = "main"
    TARGET = "target"
    CONFIRM = "confirm"
    EMERGENCY = "emergency"
    BLOCK = "block"


class Question(Decision):
    about: Mapping[Move, tuple[Card, ...]] = {}
    """The cards that each option names. For an interface, `aims` turns these into tags."""
    source: Card | None = None
    """The card whose effect or attack raised the question."""
    zone: Zone | None = None
    """Where a target is picked from."""

    def spelled(self, move: Move) -> Move:
        """A short name means the oldest card that makes the move legal, the mover's first."""
        if move in self.options:
            return move
        for option in self.options:
            alike = option.verb == move.verb and len(option.cards) == len(move.cards)
            if alike and move.number is None and all(map(means, move.cards, option.cards)):
                return option
        return move


def parts(name: str) -> tuple[str, str, str]:
    """The seat, id and age in a card's name; those that are left out are empty."""
    seat, _, rest = name.rpartition(":")
    card, _, age = rest.partition("#")
    return seat, card, age


def means(short: str, full: str) -> bool:
    return all(part in ("", whole) for part, whole in zip(parts(short), parts(full), strict=True))


def field_names(game: "SpiritGame", seat: int) -> dict[Card, str]:
    """The full names of a seat's cards on the field, oldest first."""
    units = game.state.units
    ages: dict[str, int] = {}
    names = {}
    for card in game.state.piles(FIELD, seat):
        face = units[card].face.id
        ages[face] = age = ages.get(face, 0) + 1
        names[card] = f"{SEAT_NAMES[seat]}:{face}#{age}"
    return names


def on_field(game: "SpiritGame", seat: int, name: str) -> Card | None:
    """The oldest card that a name fits, that seat's first."""
    names = field_names(game, seat) | field_names(game, 1 - seat)
    return next((card for card, full in names.items() if means(name, full)), None)


def named(cards: Iterable[Card], name: str) -> Card | None:
    return next((card for card in cards if card.face.id == name), None)


def by_id(verb: str, cards: Iterable[Card]) -> dict[Move, tuple[Card, ...]]:
    """One move for each different card. They are sorted, since a deck's order is secret."""
    first: dict[str, Card] = {}
    for card in cards:
        first.setdefault(card.face.id, card)
    return {Move(verb, (name,)): (first[name],) for name in sorted(first)}


def question(
    seat: int,
    kind: Kind,
    about: Mapping[Move, tuple[Card, ...]],
    prompt: Phrase,
    explain: Callable[[Move], Phrase | None],
    *,
    optional: bool = True,
    secret: bool = False,
    source: Card | None = None,
    zone: Zone | None = None,
) -> Question:
    """A `secret` one has options that depend on hidden cards, so it is put even with no choice."""
    return Question(
        seat,
        kind,
        (*about, PASS) if optional else tuple(about),
        PASS if optional else None,
        prompt,
        always_asked=secret,
        explain=lambda move: explain(move) or phrase(f"spirit.why.answer_{kind}"),
        about=about,
        source=source,
        zone=zone,
    )


async def confirm(
    game: "SpiritGame", card: Card, prompt: Phrase, *, possible: bool = True, secret: bool = False
) -> bool:
    about: dict[Move, tuple[Card, ...]] = {YES: ()} if possible else {}
    asked = question(
        card.owner, Kind.CONFIRM, about, prompt, lambda _: None, secret=secret, source=card
    )
    return await game.ask(asked) == YES
