"""What is printed on a card."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar, Literal, NamedTuple, get_args

from game.engine import zones
from game.engine.hooks import Listener
from game.engine.words import Phrase, Translated

if TYPE_CHECKING:
    from game.spirit.play import Play

Colour = Literal["red", "blue", "green", "white", "black"]
COLOURS: tuple[Colour, ...] = get_args(Colour)

CardType = Literal["anima", "spell", "object", "token", "form"]
Condition = Literal["attack", "attacked", "chosen"]
"""What an Emergency spell may answer (R10)."""
Keyword = Literal[
    "swift",
    "cannot_attack",
    "cannot_block",
    "unblockable",
    "unchoosable",
    "always_wins",
    "indestructible",
    "unaffected",
]
Timing = Literal["cast", "use", "arrive", "fall", "dawn", "threatened", "delayed"]

Need = Callable[["Play"], Phrase | None]
"""Says why an effect would be blank (P9), or None if it would not."""


class Picks(NamedTuple):
    """The one card that an effect picks. Only a pick on the field is choosing (P8)."""

    zone: zones.Zone
    whose: Literal["mine", "theirs", "either"]
    fits: Callable[["Play", "Card"], bool]


class Ability(NamedTuple):
    run: Callable[["Play"], Awaitable[None]]
    picks: Picks | None = None
    needs: Need | None = None


@dataclass(frozen=True, slots=True, eq=False)
class Face:
    back: ClassVar[str] = "spirit"

    id: str
    type: CardType
    colours: tuple[Colour, ...]
    cost: int | None
    """None for tokens and forms, which are never in a deck."""
    power: int | None
    keywords: frozenset[Keyword]
    emergency: frozenset[Condition]
    use_cost: int | None
    use_zone: zones.Zone
    glyph: str
    name: Translated
    text: Translated
    form_of: str | None
    """For a form, the card that it is again on leaving the field."""
    from_novel: bool
    abilities: Mapping[Timing, Ability]
    standing: tuple[Listener, ...]
    """Static text that other cards' values are read through."""

    @property
    def is_anima(self) -> bool:
        """Tokens and forms are anima too."""
        return self.power is not None


Card = zones.Card[Face]
