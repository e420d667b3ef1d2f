"""Every point at which card text can take part in the duel, and what it is told there.

A goddess whose mechanism has moments of its own defines further hooks in her own module.
"""

from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, Literal

from msgspec import Struct

from game.engine.decisions import Move
from game.engine.hooks import Query, Trigger
from game.engine.words import Phrase
from game.engine.zones import Place
from game.sakura.rules.attack_stats import Change, LiveStats
from game.sakura.rules.declarations import CardCounter
from game.sakura.rules.faces import Card, Face
from game.sakura.rules.turn_state import PLAIN, Attack, How, PlayOptions, Spot, TurnRecord

if TYPE_CHECKING:
    from game.sakura.rules.basics import BasicAction
    from game.sakura.rules.card_context import Play
    from game.sakura.rules.choices import Habit

Cause = Literal["arrow", "effect", "basic", "damage", "cost", "charge", "decay", "rule"]
Harm = Literal["attack", "rebuild", "impatience", "effect"]


class Flow(Struct, frozen=True):
    """Tokens on their way: by the damage of `attack`, or by the arrow or the cost of `card`."""

    source: Spot
    target: Spot
    amount: int
    cause: Cause
    seat: int | None = None
    attack: Attack | None = None
    card: Card | None = None
    counter: CardCounter | None = None
    """What counts them, if they are of a goddess's own kind."""


class Damage(Struct, frozen=True):
    """None on a side means "-" before the damage is taken, and "not chosen" after."""

    seat: int
    aura: int | None
    life: int | None
    harm: Harm
    attack: Attack | None = None
    keywords: frozenset[str] = frozenset()
    """Those that bear on how it is taken, such as the attack's as it hit."""
    flare: int | None = None
    """Damage to flare comes alone, and so is never one side of a choice [5-8-1]."""


class Relocation(Struct, frozen=True):
    card: Card
    source: Place
    target: Place


class BasicTaken(Struct, frozen=True):
    seat: int
    action: "BasicAction"
    dent: TurnRecord | None = None
    """The change that it made to its player's aura."""


class Amount(Struct):
    """A number being read. Any set comes before all adding, and the result is at least 0."""

    seat: int
    base: int
    card: Card | None = None
    flow: Flow | None = None
    added: int = 0
    fixed: int | None = None
    """The result, where no other text may change it."""
    rank: tuple[bool, int] | None = None
    """Of the set that prevails so far, if any."""

    def set_to(self, value: int, *, by_active: bool) -> None:
        """Of rival sets the active player's wins, and of theirs the smallest [5-6]."""
        rank = (not by_active, value)
        if self.rank is None or rank < self.rank:
            self.rank, self.base = rank, value


class DistanceChange(Struct, frozen=True):
    before: int
    after: int


class Resolving(Struct):
    """A played card that is about to resolve, with its attack if it is an attack card."""

    play: "Play"
    attack: Attack | None
    foiled: bool = False
    """A listener has seen to it that the attack is never made."""


class Aim(Struct):
    """What a seat's tracking attacks check their range against."""

    seat: int
    at: int | None = None


class Opening(Struct, frozen=True):
    """A change to the first attack of a turn that qualifies."""

    change: Change
    aura_at_most: int | None = None
    no_specials: bool = False
    unmoved: bool = False
    """The attack must be made before the distance changes."""


class Outlook(Struct):
    """What a seat's attacks will meet on its next turn if this one ends now, as `viewer` knows it.

    No rule reads it. It corrects the estimates that computer players make from printed numbers.
    """

    seat: int
    viewer: int
    decays: int
    """How many tokens each enhancement loses before that turn's main phase."""
    shifts: tuple[int, ...] = (0,)
    """The equally likely amounts by which the current distance will differ."""
    aims: tuple[int, ...] = ()
    """The aims that its player can arrange to have."""
    changes: tuple[tuple[str, Change], ...] = ()
    """By the key of the attack card."""
    openings: tuple[Opening, ...] = ()
    no_full_power_normals: bool = False
    """Its normal cards are all played in a standard action, and so can follow a move."""

    def shift_by(self, *amounts: int) -> None:
        self.shifts = tuple(shift + amount for shift in self.shifts for amount in amounts)


class Route(Struct):
    """A token move about to happen. A listener offers the move that would replace it."""

    flow: Flow
    instead: Flow | None = None
    toll: Flow | None = None
    """A further move, which follows if the one made instead had any token to take."""


class Arrow(Struct):
    """A card's arrow about to resolve, before any direction is chosen."""

    seat: int
    source: Spot
    target: Spot
    amount: int
    two_way: bool
    play: "Play"


Act = Literal[
    "play",
    "attack",
    "basic",
    "pay_vigor",
    "take_damage",
    "cover",
    "pick",
    "seal",
    "return",
    "ready",
    "reshuffle_discard",
    "disenchant",
    "main_phase",
]


class Permit(Struct):
    """Whether a seat may do something. A listener bans it by giving the reason."""

    act: Act
    seat: int
    card: Card | None = None
    how: How | None = None
    attack: Attack | None = None
    """The attack being made, or the one being reacted to."""
    basic: "BasicAction | None" = None
    options: PlayOptions = PLAIN
    refusal: Phrase | None = None


class Bar(Struct):
    """Whether text keeps a seat from winning, or from losing. A listener names its card."""

    seat: int
    card: str | None = None


class Defeat(Struct):
    """Whether a rule makes a seat lose for as long as it holds. A listener gives the reason."""

    seat: int
    reason: Phrase | None = None


class Grant(Struct):
    """Whether a card has something that is not printed on it, such as leave to react."""

    seat: int
    card: Card
    granted: bool = False


class Identity(Struct):
    """The face that a card counts as: another side of itself, or the card that it copies."""

    card: Card
    face: Face


class Destination(Struct):
    """Where a card goes once it has resolved or been disenchanted."""

    card: Card
    place: Place


class Gathered(Struct, frozen=True):
    """A seat's cards that can do something, each of which adds itself."""

    seat: int
    cards: list[Card]


class BasicActions(Struct, frozen=True):
    seat: int
    actions: dict[str, "BasicAction"]


class ExtraMoves(Struct, frozen=True):
    """Further moves for a standard main phase, each with what it does."""

    seat: int
    moves: dict[Move, Callable[[], Awaitable[None]]]


class OtherAnswers(Struct):
    """What a defender may do in place of a reaction, each with its label and its effect [10-34]."""

    seat: int
    attack: Attack
    moves: dict[Move, tuple[Phrase, Callable[[], Awaitable[None]]]]
    prompt: Phrase | None = None
    """The question that offers the moves."""
    possible: bool = False
    """For all that the attacker knows there is one, so the defender is asked."""
    habit: "Habit | None" = None
    """With none, a seat that follows fixed rules takes none of them."""


class OtherPlays(Struct, frozen=True):
    """Further ways to play a held card in the main phase, under either action."""

    seat: int
    held: tuple[Card, ...]
    moves: dict[Move, Callable[[How], Awaitable[None]]]
    """Each is told the action that it is part of. One with the verb "full" takes full power."""
    refused: dict[Move, Phrase] | None
    """Why some that a player might try are not on offer. None while nobody is asking why."""


# A card's own effects.
PAY_COST: Trigger[int] = Trigger("in place of paying flare")
"""It is told the cost, for which its player is known to have the flare."""
OTHER_COSTS: Trigger[None] = Trigger("additional cost")
WHEN_MADE: Trigger[None] = Trigger("when this attack is made")
BEFORE_LEAVING: Trigger[None] = Trigger("before this card is put away")
"""It also resolves as a phase is ended under the card, and so must run no state check."""
ON_PLAY: Trigger[None] = Trigger("on play")
AFTER_ATTACK: Trigger[None] = Trigger("after attack")
CHARGING: Trigger[None] = Trigger("as this card is charged")
"""The tokens that it puts on the card count toward the charge."""
INITIALIZE: Trigger[None] = Trigger("initialize")
DISENCHANT: Trigger[None] = Trigger("disenchant")
BECAME_UNUSED: Trigger[None] = Trigger("when this special has become unused again")

DUEL_OPENS: Trigger[int] = Trigger("before the opening hands")
"""Announced once for each seat."""

# Phases. A listener is told whose turn it is.
START_PHASE: Trigger[int] = Trigger("start phase")
BEFORE_ACTION: Trigger[int] = Trigger("before the main phase's action is chosen")
MAIN_PHASE_OPENS: Trigger[int] = Trigger("start of main phase")
MAIN_PHASE_BEGINS: Trigger[int] = Trigger("start of main phase, whatever the action")
"""The same moment as `MAIN_PHASE_OPENS`, for effects that the choice of action can wait for."""
MAIN_PHASE_CLOSES: Trigger[int] = Trigger("end of main phase")
END_PHASE: Trigger[int] = Trigger("end phase")

PAYING: "Trigger[Play]" = Trigger("a cost that other text imposes")
"""It may take hidden cards. Its listener bans, with `MAY`, any play that could not meet it."""
CARD_PLAYED: "Trigger[Play]" = Trigger("card played")
BEFORE_RESOLVING: Trigger[Resolving] = Trigger("a card is about to resolve")
BEFORE_CHARGE: "Trigger[Play]" = Trigger("an enhancement is about to be charged")
"""The tokens that a listener puts on the card count toward its charge. No state check may run."""
AFTER_CHARGE: "Trigger[Play]" = Trigger("an enhancement has been charged")
CARD_RESOLVED: "Trigger[Play]" = Trigger("card resolved")
CARD_MOVED: Trigger[Relocation] = Trigger("card moved")
DISENCHANTED: "Trigger[Play]" = Trigger("disenchanted")
ATTACK_MADE: Trigger[Attack] = Trigger("attack made")
ATTACK_HIT: Trigger[Attack] = Trigger("added After Attack text")
ATTACK_RESOLVED: Trigger[Attack] = Trigger("attack resolved")
DAMAGE_TAKEN: Trigger[Damage] = Trigger("damage taken")
TOKENS_MOVED: Trigger[Flow] = Trigger("tokens moved")
DISTANCE_CHANGED: Trigger[DistanceChange] = Trigger("current distance changed")
"""By tokens or by modifiers, within a turn. It is noticed at the next state check."""
BASIC_TAKEN: Trigger[BasicTaken] = Trigger("basic action taken")
BEFORE_REBUILD: Trigger[int] = Trigger("before a rebuild")
AFTER_REBUILD: Trigger[int] = Trigger("after a rebuild")

# Replacements: one listener's effect happens, and the original does not.
INSTEAD_OF_DAMAGE: Trigger[Damage] = Trigger("instead of damage")
INSTEAD_OF_LOSING: Trigger[int] = Trigger("instead of losing")
INSTEAD_OF_RESOLVING: "Trigger[Play]" = Trigger("instead of a card's resolution")
"""The card was paid for and counts as played. It is put away if it is still in use [10-30]."""
INSTEAD_OF_REBUILD: Trigger[int] = Trigger("instead of a rebuild")
INSTEAD_OF_DRAW: Trigger[int] = Trigger("instead of drawing one card")
INSTEAD_OF_BASIC: Trigger[BasicTaken] = Trigger("instead of a basic action's effect")
"""The action has been chosen and paid for, and still counts as taken."""
INSTEAD_OF_DECAY: Trigger[Card] = Trigger("instead of an enhancement's start-phase token leaving")

# Notes. A listener is a plain function that only adds turn records, so no ended phase can lose one.
NOTE_MOVE: Query[tuple[Flow, ...]] = Query("tokens that moved at one moment")
NOTE_TURN: Query[int] = Query("a turn is over, and its records are about to go")
"""Its listener keeps, in a trait, whatever text will ask about the last turn."""
NOTE_ATTACK: Query[Attack] = Query("an attack is made")
"""Its listener may also fix a change on the attack."""
NOTE_ARROW: Query[Arrow] = Query("an arrow resolved, whether or not it moved anything")

ATTACK_BASE: Query[LiveStats] = Query("attack: set, swap, multiply, divide")
ATTACK: Query[LiveStats] = Query("attack: add, range, keywords")
COST: Query[Amount] = Query("cost")
CHARGE: Query[Amount] = Query("charge")
PLEDGED_CHARGE: Query[Amount] = Query("how much of its charge a card's own text must supply")
CURRENT_DISTANCE: Query[Amount] = Query("current distance")
MASTERY: Query[Amount] = Query("mastery range")
AURA_LIMIT: Query[Amount] = Query("aura cap")
DISTANCE_LIMIT: Query[Amount] = Query("tokens that fit in distance")
DISTANCE_SUPPLY: Query[Amount] = Query("tokens that can leave distance")
CARD_SUPPLY: Query[Amount] = Query("tokens that can leave a card")
AIM: Query[Aim] = Query("aim")
OUTLOOK: Query[Outlook] = Query("the next turn's attacks")
HAND_SIZE: Query[Amount] = Query("hand limit")
IMPATIENCE: Query[Amount] = Query("the aura side of impatience")
DRAWS: Query[Amount] = Query("cards drawn")
ARROW: Query[Arrow] = Query("arrow")
ROUTE: Query[Route] = Query("token move")
MAY: Query[Permit] = Query("ban")
CANNOT_WIN: Query[Bar] = Query("cannot win")
CANNOT_LOSE: Query[Bar] = Query("cannot lose")
LOSES: Query[Defeat] = Query("a standing loss condition")
"""Every state check reads it, so a listener should sleep until its condition holds."""
MAY_REACT: Query[Grant] = Query("react without the subtype")
OTHER_ANSWERS: Query[OtherAnswers] = Query("instead of a reaction")
IDENTITY: Query[Identity] = Query("card identity")
REWRITE: Query[Identity] = Query("another card's subtype and keywords, in every zone")
DESTINATION: Query[Destination] = Query("where a card goes")
REDIRECT: Query[Destination] = Query("where a card goes, whatever moves it")
IS_TERMINAL: Query[Grant] = Query("Terminal without the keyword")
STAND_INS: Query[Gathered] = Query("cards whose tokens count as aura")
AS_IF_HELD: Query[Gathered] = Query("cards that can be played as if from the hand")
BASIC_ACTIONS: Query[BasicActions] = Query("basic actions")
OTHER_PLAYS: Query[OtherPlays] = Query("other ways to play a card")
"""A held card's own text is asked too, as long as something in force listens."""
EXTRA_MOVES: Query[ExtraMoves] = Query("main-phase moves")
