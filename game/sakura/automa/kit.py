"""The automa's own piles and tokens, and how it gives its reasons."""

from typing import TYPE_CHECKING

from game.engine.events import Explained
from game.engine.state import Trait
from game.engine.words import phrase
from game.engine.zones import Audience, Zone
from game.sakura.rules.faces import Card, Face

if TYPE_CHECKING:
    from game.sakura.rules.duel import Duel

QUEUE = Zone("queue", Audience.BOTH, ordered=True)
WEAK = Zone("weak", Audience.NOBODY, ordered=True, sealed=True)
STRONG = Zone("strong", Audience.NOBODY, ordered=True, sealed=True)
STRANDED = Zone("stranded", Audience.BOTH)
REPLACED = Zone("replaced", Audience.BOTH)
"""Specials that were stranded and have been replaced. They never count as used (R23)."""

PETAL_DICE = "petal-dice"
KEEN_COUNTER = "keen-counter"
LAST_STAND = "last-stand"
ALL_VARIANTS = (PETAL_DICE, KEEN_COUNTER, LAST_STAND)

MOVEMENT_TOKENS = 3
LADDER = ((2, WEAK), (3, WEAK), (4, STRONG), (5, STRONG))
"""The flare at which each special is drawn, and its deck."""
FRONT, BACK = "front", "back"

MOVEMENT: Trait[int] = Trait("movement", 0, choices=tuple(range(MOVEMENT_TOKENS + 1)))
SPECIALS_DRAWN: Trait[int] = Trait("specials_drawn", 0, choices=tuple(range(len(LADDER) + 1)))
FATE: Trait[str] = Trait("fate", FRONT, choices=(FRONT, BACK), shared=True)
VARIANTS: Trait[tuple[int | str, ...]] = Trait("variants", (), choices=ALL_VARIANTS, shared=True)
TRIED = "tried"
"""The turn record of giving a queued card its one try of the turn (R18)."""
CARRYING = "carrying"
"""The turn record of a special played with flare on it. Its amount is how much is left."""

_WEAK_COSTS = range(4)


def special_deck(face: Face) -> Zone:
    if face.automa in (WEAK.name, STRONG.name):
        return WEAK if face.automa == WEAK.name else STRONG
    return WEAK if face.cost in _WEAK_COSTS else STRONG


def has_variant(duel: "Duel", seat: int, variant: str) -> bool:
    return variant in duel.state.trait(VARIANTS, seat)


def say(duel: "Duel", seat: int, reason: str, **values: str | int) -> None:
    if duel.log is not None:
        duel.emit(Explained(seat, phrase(f"automa.{reason}", **values)))


def untried(duel: "Duel", seat: int) -> list[Card]:
    tried = [record.card for record in duel.state.turn_records if record.kind == TRIED]
    return [card for card in duel.state.piles(QUEUE, seat) if card not in tried]


def consult_fate(duel: "Duel", seat: int, reason: str, **values: str | int) -> str:
    """The face that decides, which ends the name of the reason given. The token then flips.

    Under petal-dice it is thrown first instead.
    """
    if has_variant(duel, seat, PETAL_DICE):
        face = showing = duel.state.rng.choice((FRONT, BACK))
    else:
        face = duel.state.trait(FATE, seat)
        showing = BACK if face == FRONT else FRONT
    say(duel, seat, reason + face, **values)
    duel.set_trait(FATE, seat, showing)
    return face


def activate_movement(duel: "Duel", seat: int) -> None:
    """A fourth activation is lost (R7)."""
    active = duel.state.trait(MOVEMENT, seat)
    if active < MOVEMENT_TOKENS:
        duel.set_trait(MOVEMENT, seat, active + 1)
