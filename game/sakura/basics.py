"""The five basic actions [9-6]."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING

from game.engine.decisions import PASS, Decision, Move
from game.engine.words import Phrase, phrase
from game.engine.zones import SEATS
from game.sakura import tokens
from game.sakura.board import AURA, DISTANCE, DUST, FLARE, Area
from game.sakura.choices import Kind
from game.sakura.events import BasicActionTaken
from game.sakura.hooks import (
    AURA_LIMIT,
    BASIC_ACTIONS,
    BASIC_TAKEN,
    CURRENT_DISTANCE,
    MASTERY,
    MAY,
    ROUTE,
    BasicActions,
    BasicTaken,
    Flow,
    Permit,
)
from game.sakura.plays import AFTER_TERMINAL
from game.sakura.state import Deed

if TYPE_CHECKING:
    from game.sakura.duel import Duel


@dataclass(frozen=True, slots=True, eq=False)
class BasicAction:
    """One that a card adds has an `effect` in place of a token to move."""

    name: str
    flows: tuple[Flow, ...] = ()
    effect: Callable[["Duel", int], Awaitable[None]] | None = None


def _moving(name: str, sources: Sequence[Area], targets: Sequence[Area]) -> BasicAction:
    return BasicAction(name, tuple(Flow(sources[s], targets[s], 1, "basic", s) for s in SEATS))


ADVANCE = _moving("advance", (DISTANCE, DISTANCE), AURA)
RETREAT = _moving("retreat", AURA, (DISTANCE, DISTANCE))
RECOVER = _moving("recover", (DUST, DUST), AURA)
FOCUS = _moving("focus", AURA, FLARE)
BREAKAWAY = _moving("breakaway", (DUST, DUST), (DISTANCE, DISTANCE))
FIVE = {action.name: action for action in (ADVANCE, RETREAT, RECOVER, FOCUS, BREAKAWAY)}

_EMPTY = {name: phrase("why.empty", term=name) for name in ("distance", "aura", "dust")}
_FULL = {name: phrase("why.full", term=name) for name in ("distance", "aura", "flare")}
_BEARING_ON_ACTIONS = (AURA_LIMIT, BASIC_ACTIONS, CURRENT_DISTANCE, MASTERY, MAY, ROUTE)
_AVAILABLE_BY_COUNTS: dict[tuple[int, int, bool], tuple[str, ...]] = {}


def known(duel: "Duel", seat: int) -> Mapping[str, BasicAction]:
    if not duel.hears(BASIC_ACTIONS):
        return FIVE
    return duel.query(BASIC_ACTIONS, BasicActions(seat, dict(FIVE))).actions


def refusal(duel: "Duel", seat: int, action: BasicAction) -> Phrase | None:
    """Why an action may not be chosen, payment aside. It must move a token."""
    if duel.state.terminal[seat] and duel.is_spent(seat):
        return AFTER_TERMINAL
    if duel.hears(MAY) and (ban := duel.query(MAY, Permit("basic", seat, basic=action)).refusal):
        return ban
    if action is ADVANCE or action is BREAKAWAY:
        distance, mastery = duel.distance, duel.mastery
        if (distance <= mastery) == (action is ADVANCE):
            return _wrong_distance(action.name, mastery, distance)
    if not action.flows or tokens.movable(duel, flow := action.flows[seat]):
        return None
    assert isinstance(flow.source, Area) and isinstance(flow.target, Area)
    return _FULL[flow.target.name] if duel.state.tokens[flow.source] else _EMPTY[flow.source.name]


def available(duel: "Duel", seat: int) -> tuple[str, ...]:
    """The names of the actions that may be chosen."""
    state = duel.state
    if state.terminal[seat] or not duel.listeners.keys().isdisjoint(_BEARING_ON_ACTIONS):
        return _available(duel, seat)
    # With no text in play that bears on them, three token counts decide.
    counts = (state.tokens[DISTANCE], state.tokens[AURA[seat]], state.tokens[DUST] > 0)
    if counts not in _AVAILABLE_BY_COUNTS:
        _AVAILABLE_BY_COUNTS[counts] = _available(duel, seat)
    return _AVAILABLE_BY_COUNTS[counts]


def _available(duel: "Duel", seat: int) -> tuple[str, ...]:
    actions = known(duel, seat)
    return tuple(name for name in actions if not refusal(duel, seat, actions[name]))


@cache
def _wrong_distance(action: str, mastery: int, distance: int) -> Phrase:
    return phrase(f"why.{action}", mastery=mastery, distance=distance)


async def take(duel: "Duel", seat: int, action: BasicAction) -> None:
    duel.emit(BasicActionTaken(seat, action.name))
    duel.state.deeds += (Deed(seat, action.name),)
    if action.effect is not None:
        await action.effect(duel, seat)
    else:
        await tokens.move(duel, action.flows[seat])
    duel.announce(BASIC_TAKEN, BasicTaken(seat, action))
    await duel.settle()


async def offer(duel: "Duel", seat: int, prompt: Phrase, *, optional: bool) -> bool:
    """A free basic action of the seat's choice. Says whether one was taken."""
    actions = {Move(action.name): action for action in known(duel, seat).values()}
    options = tuple(map(Move, available(duel, seat)))
    if optional or not options:
        options += (PASS,)

    def explain(move: Move) -> Phrase | None:
        return refusal(duel, seat, actions[move]) if move in actions else None

    default = PASS if optional else None
    move = await duel.ask(Decision(seat, Kind.BASIC, options, default, prompt, explain=explain))
    if move != PASS:
        await take(duel, seat, actions[move])
    return move != PASS
