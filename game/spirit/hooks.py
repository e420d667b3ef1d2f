"""The points at which static text and delayed effects take part in the rules."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from game.engine.hooks import Query, Trigger
from game.spirit.faces import Card

if TYPE_CHECKING:
    from game.spirit.spirit_game import SpiritGame


@dataclass(slots=True)
class Power:
    """The power of `card`, being read. A listener is given its own card and this."""

    game: "SpiritGame"
    card: Card
    value: int


POWER: Query[Power] = Query("power")
NEXT_DAWN: Trigger[None] = Trigger("next_dawn")
"""The start of the next turn of the seat whose delayed effect it is (P4)."""
TURN_END: Trigger[None] = Trigger("turn_end")
