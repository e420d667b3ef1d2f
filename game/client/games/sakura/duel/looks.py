"""What a goddess's own module may add to the table, beyond what her declaration already shows.

Her module in `client/games/sakura/goddesses/` defines one `look`. Everything in it is optional.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from game.client.base.words import Rich, Words
from game.client.cards.sprites import CardSprite
from game.client.games.sakura.card_looks import CardLook, module_of
from game.client.games.sakura.duel import layout
from game.client.ui.screen import Dialog
from game.engine.events import TraitValue
from game.sakura.catalogue import catalogue
from game.sakura.rules.events import Announced
from game.sakura.rules.views import View
from game.scene import Colour, Node, Point, Tween

if TYPE_CHECKING:
    from game.client.games.sakura.duel.chips import Chip
    from game.client.games.sakura.duel.mechanism import Mechanism
    from game.client.games.sakura.duel.table import DuelTable

FOE = "foe."
"""Begins the name of a value, or of a place, that is the other seat's."""

Announcement = Callable[["DuelTable", Announced], Tween]


class TokenRow(NamedTuple):
    """Tokens in a line on a chip. They wear their area's icon."""

    first: Point
    pitch: float
    size: float
    colour: Colour


class ReadOut(NamedTuple):
    """Her panel in the rack, called a chip. It is as wide as the rack, which places it."""

    terms: tuple[str, ...]
    """The glossary terms that explain it when it is pointed at."""
    paint: Callable[["Chip"], Iterable[Node]]
    """Runs again when a value that she reads has changed, so it may depend on nothing else."""
    height: float = layout.CHIP[1]
    dialog: Callable[["DuelTable", "Mechanism"], Dialog] | None = None
    """A bigger board, which choosing the chip opens in place of the glossary or her pile."""
    answers: tuple[str, ...] = ()
    """The keys of the questions that are answered on that board, which then opens by itself."""
    token_at: Callable[["Mechanism"], Point] | None = None
    """Where on the chip the tokens of her `on_board` area lie."""
    token_rows: Mapping[str, TokenRow] = {}
    """The same by name, for areas whose tokens are of her own kind."""
    explain: Callable[["Chip"], list[Rich]] | None = None
    """Lines on how things now stand, which pointing at it shows before the terms."""


class Badge(NamedTuple):
    """An icon, with a few letters if need be, on a part of the table."""

    on: int | str
    """A distance on the ruler, or "life", "aura" or "flare", with `FOE` before the other's."""
    icon: str
    term: str
    """The glossary term that explains it when it is pointed at."""
    text: str = ""


@dataclass(frozen=True)
class Look:
    reads: tuple[str, ...] = ()
    """The traits, readings and board zones that her drawing follows, by name.

    A board zone's value is its cards' ids, with "" for each that the viewer does not know.
    """
    derives: Mapping[str, Callable[[View, int], TraitValue | None]] = field(default_factory=dict)
    """Further values, from the view and her seat. They change only once the table is at rest."""
    read_out: ReadOut | None = None
    read_outs: Mapping[str, ReadOut] = field(default_factory=dict)
    """By id, for the forms whose chip is not `read_out`."""
    badges: Callable[["Mechanism"], Iterable[Badge]] | None = None
    figure: Callable[["Mechanism"], str | None] | None = None
    """Which other drawing of her to show: "open" is `figures/ART-open-POSE.svg`."""
    announcements: Mapping[str, Announcement] = field(default_factory=dict)
    """By term, how to play what she tells with `Side.tell`, in place of `announcing.remark`."""
    sounds: Mapping[str, str] = field(default_factory=dict)
    """By the name of a zone or counter of hers, the sound of a card or token that arrives."""
    basics: Callable[["Mechanism", int], Mapping[str, str]] | None = None
    """For each basic action of a seat's that now does something else, that glossary term."""
    about_card: Callable[["Mechanism", Words, CardSprite], list[Rich]] | None = None
    """Further lines for a face-up card that is pointed at, whoever has it."""
    cards: CardLook = field(default_factory=CardLook)


def look_of(goddess: str) -> Look:
    """`goddess` is her own id, not a form's."""
    module = module_of(goddess)
    return module.look if module else Look()


def sound_of(name: str) -> str | None:
    looks = (look_of(goddess.base) for goddess in catalogue().roster(every_set=True))
    return next((look.sounds[name] for look in looks if name in look.sounds), None)


def announcement_of(term: str) -> Announcement | None:
    """Any goddess's, since a card can be played by a seat that does not have her."""
    looks = (look_of(goddess.base) for goddess in catalogue().roster(every_set=True))
    return next((look.announcements[term] for look in looks if term in look.announcements), None)
