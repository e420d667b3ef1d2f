"""What a goddess adds to the game, said as data.

She hands these to her `Script`. The state, the views, the scenario notation, the automa, the
computer players and the table read them, and so need not know her.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import Enum
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from game.engine.edition import Fact
from game.engine.state import Trait, V
from game.engine.zones import SEATS, Audience, Zone
from game.sakura.rules.board import AURA, DISTANCE, ENHANCEMENTS, FLARE, LIFE, SEALED, Area

if TYPE_CHECKING:
    from game.sakura.rules.faces import Face
    from game.sakura.rules.side import Side
    from game.sakura.rules.state import DuelState

Forms = tuple[str, ...] | None
"""The suffixes of the forms that have something, with "" for the original. None is all of them."""
Shown = Literal["tray", "shelf", "in_use", "hand", "board"]
"""A small pile in her rack, beside the enhancements, the cards in use or the hand, or in her own
drawing. A card beside the hand can be played whenever one in it could, and is otherwise not in it.
"""
Whose = Literal["holder", "foe"]
"""The seat that holds a trait, or the other one."""


class KeptBy(Enum):
    HER_PLAYER = "her player"
    BORROWER = "borrower"
    """Her player, and the opponent too from the first time that one of her cards sets it."""
    BOTH = "both"
    """Both players, if either has her."""


class Worth(NamedTuple):
    """What each card, token or point counts for in one of the evaluation's two open terms.

    A store is spent, as fuel is. An upgrade lasts, and so is worth more in a long game.
    """

    term: Literal["stores", "upgrades"]
    each: float
    most: int
    """No more than this many are counted."""


class GoddessZone(Zone):
    """A pile of her player's."""

    __slots__ = (
        "always_shown",
        "counts_tokens",
        "fed_from",
        "forms",
        "has_key",
        "holds",
        "holds_kit",
        "icon",
        "log",
        "most",
        "own_stock",
        "shown",
        "term",
        "under_seal",
        "worth",
    )

    def __init__(
        self,
        name: str,
        audience: Audience,
        *,
        shown: Shown,
        term: str,
        icon: str | None = None,
        always_shown: bool = False,
        counts_tokens: bool = False,
        log: Mapping[str | None, str] | None = None,
        worth: Worth | None = None,
        ordered: bool = False,
        fed_from: Zone | None = None,
        holds: Callable[["Face"], bool] | None = None,
        most: int | None = None,
        holds_kit: bool = False,
        sealed: bool = False,
        own_stock: bool = False,
        under_seal: bool = False,
        has_key: bool = True,
        forms: Forms = None,
    ) -> None:
        super().__init__(name, audience, ordered=ordered, sealed=sealed or own_stock)
        self.own_stock = own_stock
        """Its hidden cards are known to be among those that it began with, but not which."""
        self.under_seal = under_seal
        """Its cards are sealed face down, each under a card that the state's `seals` names."""
        self.shown = shown
        self.term = term
        """The glossary term that explains it."""
        self.icon = icon
        self.always_shown = always_shown
        """Its tray stays on the table while it is empty."""
        self.counts_tokens = counts_tokens
        """On the shelf, each card's tag also says how many tokens lie on it."""
        self.log = log or {}
        """The sentence under `log.` for a card that arrives, by the zone it left. None is any."""
        self.has_key = has_key
        """Without a scenario key of its own, a `ScenarioKey` of hers lays it and reads it."""
        self.worth = worth
        self.fed_from = fed_from
        """A hidden pile whose cards come here in secret, so that any of them may be here."""
        self.holds = holds
        """Which cards can lie in it, besides her kit's. None is any normal or special card."""
        self.most = most
        """How many can, if there is a limit."""
        self.holds_kit = holds_kit
        """It always has the cards that her kit lays out in it, and no others."""
        self.forms = forms


def holds_seals(zone: Zone) -> bool:
    """Whether each of its cards is sealed under another."""
    return zone is SEALED or (isinstance(zone, GoddessZone) and zone.under_seal)


class Marker(NamedTuple):
    """Makes a count into that many markers, which lie among an area's tokens and are not tokens."""

    on: Literal["distance", "aura", "flare", "life"]
    icon: str
    term: str
    side: Whose = "holder"
    """Whose aura, flare or life they lie on."""
    owner: Whose = "holder"
    """Whose markers they are."""
    fills: bool = False
    """Each takes up a space of the distance or the aura."""
    pins: bool = False
    """Each rides on a token of the distance, which then cannot leave."""
    step: int = 0
    """What each adds to the current distance."""

    def area(self, holder: int) -> Area:
        if self.on == "distance":
            return DISTANCE
        return {"aura": AURA, "flare": FLARE, "life": LIFE}[self.on][holder ^ (self.side == "foe")]

    def owning_seat(self, holder: int) -> int:
        return holder ^ (self.owner == "foe")


class GoddessTrait(Trait[V]):
    """A count, a word or a flag. A secret one has the audience `HOLDER`, and `choices`."""

    __slots__ = (
        "check",
        "forms",
        "has_key",
        "kept_by",
        "logged",
        "marker",
        "open_values",
        "start",
        "terms",
        "trial_worth",
        "worth",
    )

    def __init__(
        self,
        name: str,
        default: V,
        *,
        choices: tuple[int | str, ...] = (),
        audience: Audience = Audience.BOTH,
        open_values: tuple[int | str, ...] = (),
        terms: Mapping[int | str, str] | None = None,
        shared: bool = False,
        bears_on_text: bool = True,
        kept_by: KeptBy = KeptBy.HER_PLAYER,
        logged: bool = False,
        marker: Marker | None = None,
        worth: Worth | None = None,
        trial_worth: int = 0,
        start: Callable[["DuelState", int], V] | None = None,
        check: Callable[["DuelState", int, V], None] | None = None,
        has_key: bool = True,
        forms: Forms = None,
    ) -> None:
        super().__init__(
            name,
            default,
            choices=choices,
            audience=audience,
            shared=shared,
            bears_on_text=bears_on_text,
        )
        self.open_values = open_values
        """The values of a secret trait that both players know it to have."""
        self.terms = terms or {}
        """Each secret value's glossary term. A preview that turns on the secret tells them all."""
        self.kept_by = kept_by
        self.logged = logged
        """The log tells each new count, under the glossary term of the trait's name."""
        self.marker = marker
        self.worth = worth
        """Of each point above the default or, where that is a word, of any other value."""
        self.trial_worth = trial_worth
        """What each point adds to its holder's score when the automa tries a card (R1)."""
        self.start: Callable[[DuelState, int], Any] | None = start
        """Its value where a scenario leaves it out, if that depends on the rest of the position."""
        self.check: Callable[[DuelState, int, Any], None] | None = check
        """Raises an `InputError` if the rest of a scenario's position rules a seat's value out."""
        self.has_key = has_key
        """Without a scenario key of its own, a `ScenarioKey` of hers lays it and reads it."""
        self.forms = forms


class CappedArea(Area):
    __slots__ = ("capacity",)

    def __init__(self, name: str, seat: int | None, capacity: int) -> None:
        super().__init__(name, seat)
        self.capacity = capacity


class GoddessArea:
    """A place for sakura tokens, which starts empty. Its name is its glossary term.

    Her player has one, or the two players share one. `spots[seat]` is what a move names.
    """

    __slots__ = (
        "capacity",
        "forms",
        "icon",
        "name",
        "on_board",
        "shared",
        "spots",
        "start",
        "trial_worth",
        "worth",
    )

    def __init__(
        self,
        name: str,
        *,
        icon: str,
        shared: bool = False,
        capacity: int | None = None,
        on_board: bool = False,
        start: Callable[["DuelState", int], int] | None = None,
        worth: Worth | None = None,
        trial_worth: int = 0,
        forms: Forms = None,
    ) -> None:
        self.name = name
        self.icon = icon
        self.shared = shared
        self.capacity = capacity
        self.on_board = on_board
        """Its tokens lie where her own drawing says, and it has no strip in the rack."""
        self.start = start
        """Its tokens where a scenario leaves it out, if the rest of the position implies some."""
        self.worth = worth
        self.trial_worth = trial_worth
        self.forms = forms

        def spot(seat: int | None) -> Area:
            return Area(name, seat) if capacity is None else CappedArea(name, seat, capacity)

        self.spots = (spot(None),) * len(SEATS) if shared else tuple(map(spot, SEATS))


@dataclass(frozen=True, slots=True, eq=False)
class CardCounter:
    """A public count on each of her player's cards in one zone, beside the card's tokens.

    A card keeps it only while it lies in that zone or is in use.
    """

    name: str
    icon: str
    term: str
    zone: Zone = ENHANCEMENTS
    among_tokens: bool = False
    """It says how many of the card's tokens are of her kind, and so never exceeds them."""
    supply: tuple[GoddessArea, ...] = ()
    """Where those tokens lie while they are on no card. They begin in the first, leave a card
    after its other tokens, and then return there unless they go to another card of the zone."""
    stock: int = 0
    """How many of them there are."""
    worth: Worth | None = None
    forms: Forms = None


@dataclass(frozen=True, slots=True, eq=False)
class CardClass:
    """What a card's back shows. `class` in a card's TOML names one."""

    name: str
    term: str
    in_hand: bool = False
    """It can lie in a deck, a hand and the piles that they feed. Other classes are components."""
    stays_home: bool = False
    """Though of no goddess, it belongs to the player whose pile a scenario lists it in."""
    burden: bool = False
    """Its holder would be rid of it. The automa always plays it (R17), and it is no asset."""
    rises: bool = False
    """A rebuild leaves it on top of the deck."""
    log_unseen: str | None = None
    """The sentence under `log.unseen.` for any move of one that is known only by its back."""


CARD_LIST = "a list of cards"
"""As the `kind` of a `ScenarioKey`: cards by id or name, which `lay` is given as faces."""


@dataclass(frozen=True, slots=True, eq=False)
class ScenarioKey:
    """A key of the scenario notation that is none of her zones, traits, areas or counters.

    With only `read` it serves `expect` alone. With `kind` and `lay` it serves `start` too.
    """

    name: str
    read: Callable[["Side"], Fact]
    kind: Any = None
    """The type of its value in `start`, as msgspec reads types, or `CARD_LIST`."""
    lay: Callable[["DuelState", int, Any], None] | None = None
    """Puts a value into a position that is otherwise laid out. It may raise `InputError`."""
    shared: bool = False
    """There is one key, under no player."""
    kept_by: Literal[KeptBy.HER_PLAYER, KeptBy.BOTH] = KeptBy.HER_PLAYER
    forms: Forms = None
