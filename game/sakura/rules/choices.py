"""The questions that rules and cards put to a seat."""

from collections.abc import Callable, Mapping, Sequence
from enum import StrEnum
from typing import TYPE_CHECKING, NamedTuple

from game.engine.decisions import PASS, YES, Decision, Move, Pick
from game.engine.words import Phrase, phrase
from game.sakura.rules.faces import Card

if TYPE_CHECKING:
    from game.sakura.rules.duel import Duel
    from game.sakura.rules.hooks import Damage


class Kind(StrEnum):
    MULLIGAN = "mulligan"
    REBUILD = "rebuild"
    ACTION = "action"
    MAIN = "main"
    REACTION = "reaction"
    DAMAGE = "damage"
    TAKE = "take"
    CHARGE = "charge"
    BASIC = "basic"
    OPTION = "option"
    CONFIRM = "confirm"
    CARDS = "cards"
    ORDER = "order"
    CHALLENGE = "challenge"
    """Whether to stop a card that the opponent has only declared."""
    OTHER_PLAY = "other_play"
    """Whether to play a card in some other way than the usual, outside the main phase."""


class DamageDecision(Decision):
    damage: "Damage | None" = None
    owed: tuple[int, int] = (0, 0)
    """What already waits to be dealt to the aura and to the life, along with this."""


class Habit(NamedTuple):
    """How a seat that follows fixed rules answers a mechanism's question, and why (R24)."""

    reason: str
    answer: Callable[[], Move]
    on_back: Move | None = None
    """Leaves it to the fate token, whose front gives `answer`. The reason ends in `_FACE`."""

    @classmethod
    def always(cls, reason: str, move: Move) -> "Habit":
        return cls(reason, lambda: move)

    @classmethod
    def by_fate(cls, reason: str, front: Move, back: Move) -> "Habit":
        return cls(reason, lambda: front, back)


class GuidedDecision(Decision):
    habit: Habit | None = None


async def named_option(
    duel: "Duel",
    seat: int,
    prompt: Phrase,
    labels: Mapping[Move, Phrase],
    habit: Habit | None = None,
) -> Move:
    """One of some options that have moves of their own. A pass among them is the default."""
    default = PASS if PASS in labels else None
    return await duel.ask(
        GuidedDecision(
            seat, Kind.OPTION, tuple(labels), default, prompt, tuple(labels.values()), habit=habit
        )
    )


async def option(duel: "Duel", seat: int, prompt: Phrase, labels: Sequence[Phrase]) -> int:
    """One of a card's listed options, counted from 1."""
    options = tuple(Move("option", number=n) for n in range(1, len(labels) + 1))
    move = await duel.ask(Decision(seat, Kind.OPTION, options, None, prompt, tuple(labels)))
    return options.index(move) + 1


async def confirm(duel: "Duel", seat: int, prompt: Phrase, habit: Habit | None = None) -> bool:
    decision = GuidedDecision(seat, Kind.CONFIRM, (YES, PASS), PASS, prompt, habit=habit)
    return await duel.ask(decision) == YES


async def challenge(
    duel: "Duel",
    seat: int,
    prompt: Phrase,
    labels: Mapping[Move, Phrase],
    habit: Habit | None,
    odds: Callable[[], float] | None = None,
) -> bool:
    """It is put even to a seat that can only pass, which `labels` then shows by having no yes."""
    decision = GuidedDecision(
        seat,
        Kind.CHALLENGE,
        tuple(labels),
        PASS,
        prompt,
        tuple(labels.values()),
        always_asked=odds is None,
        odds=odds,
        habit=habit,
    )
    return await duel.ask(decision) == YES


async def other_play(duel: "Duel", seat: int, moves: Sequence[Move], prompt: Phrase) -> Move:
    """One of some ways to play a hidden card, or a pass. It is put even when there are none."""
    decision = Decision(seat, Kind.OTHER_PLAY, (*moves, PASS), PASS, prompt, always_asked=True)
    return await duel.ask(decision)


async def formality(duel: "Duel", seat: int, prompt: Phrase) -> None:
    """The question that a seat would have been asked, had it held a card that it might hold."""
    await duel.ask(Decision(seat, Kind.CONFIRM, (PASS,), PASS, prompt, always_asked=True))


async def number(duel: "Duel", seat: int, kind: Kind, values: Sequence[int], prompt: Phrase) -> int:
    """One of some numbers, of which the first is the default."""
    options = tuple(Move(kind.value, number=value) for value in values)
    move = await duel.ask(Decision(seat, kind, options, options[0], prompt))
    return values[options.index(move)]


async def cards(
    duel: "Duel",
    seat: int,
    among: Sequence[Card],
    prompt: Phrase,
    *,
    most: int,
    least: int | None = None,
    ordered: bool = False,
    kind: Kind = Kind.CARDS,
    always_asked: bool = False,
    habit: Habit | None = None,
) -> list[Card]:
    """Between `least` and `most` cards, or exactly `most`, as far as there are that many."""
    most = min(most, len(among))
    least = most if least is None else min(least, most)
    places = tuple([duel.state.piles.place(card).key for card in among])
    pick = Pick(tuple([card.face.id for card in among]), least, most, ordered, places)
    default = PASS if least == 0 else None
    decision = GuidedDecision(
        seat, kind, pick.moves(), default, prompt, pick=pick, always_asked=always_asked, habit=habit
    )
    left = list(among)
    chosen = []
    for name in (await duel.ask(decision)).cards:
        chosen.append(named(left, name))
        left.remove(chosen[-1])
    return chosen


async def card_name(duel: "Duel", seat: int, ids: Sequence[str], prompt: Phrase) -> str:
    """A card named aloud, whether or not it is anywhere to be seen."""
    pick = Pick(tuple(ids), 1, 1)
    move = await duel.ask(Decision(seat, Kind.CARDS, pick.moves(), None, prompt, pick=pick))
    return move.cards[0]


def named(among: Sequence[Card], name: str) -> Card:
    for card in among:
        if card.face.id == name:
            return card
    raise LookupError(name)


async def next_effect(
    duel: "Duel",
    names: Sequence[str],
    *,
    seat: int | None = None,
    routine: bool = False,
    labels: tuple[Phrase, ...] = (),
) -> int:
    """Which of some simultaneous effects goes next. The active player picks, whoever owns them."""
    if len(names) == 1:
        return 0
    options = tuple(
        Move("choose", (name,), names[:at].count(name) + 1 if name in names[:at] else None)
        for at, name in enumerate(names)
    )
    chooser = duel.state.active if seat is None else seat
    prompt = phrase("ask.order")
    decision = Decision(chooser, Kind.ORDER, options, options[0], prompt, labels, routine=routine)
    return options.index(await duel.ask(decision))
