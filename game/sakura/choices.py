"""The questions that rules and cards put to a seat."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import TYPE_CHECKING

from game.engine.decisions import PASS, YES, Decision, Move, Pick
from game.engine.words import Phrase, phrase
from game.sakura.faces import Card

if TYPE_CHECKING:
    from game.sakura.duel import Duel
    from game.sakura.hooks import Damage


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


@dataclass(slots=True, eq=False)
class DamageDecision(Decision):
    damage: "Damage | None" = None


async def option(duel: "Duel", seat: int, prompt: Phrase, labels: Sequence[Phrase]) -> int:
    """One of a card's listed options, counted from 1."""
    options = tuple(Move("option", number=n) for n in range(1, len(labels) + 1))
    move = await duel.ask(Decision(seat, Kind.OPTION, options, None, prompt, tuple(labels)))
    return options.index(move) + 1


async def confirm(duel: "Duel", seat: int, prompt: Phrase) -> bool:
    return await duel.ask(Decision(seat, Kind.CONFIRM, (YES, PASS), PASS, prompt)) == YES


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
) -> list[Card]:
    """Between `least` and `most` cards, or exactly `most`, as far as there are that many."""
    most = min(most, len(among))
    least = most if least is None else min(least, most)
    pick = Pick(tuple(card.face.id for card in among), least, most, ordered)
    default = PASS if least == 0 else None
    decision = Decision(
        seat, kind, pick.moves(), default, prompt, pick=pick, always_asked=always_asked
    )
    left = list(among)
    chosen = []
    for name in (await duel.ask(decision)).cards:
        chosen.append(named(left, name))
        left.remove(chosen[-1])
    return chosen


def named(among: Sequence[Card], name: str) -> Card:
    return next(card for card in among if card.face.id == name)


async def next_effect(
    duel: "Duel", names: Sequence[str], *, seat: int | None = None, routine: bool = False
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
    decision = Decision(chooser, Kind.ORDER, options, options[0], prompt, routine=routine)
    return options.index(await duel.ask(decision))
