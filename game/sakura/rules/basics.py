"""The five basic actions [9-6]."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING

from game.engine.decisions import PASS, Decision, Move
from game.engine.words import Phrase, phrase
from game.engine.zones import SEATS
from game.sakura.rules import tokens, triggers
from game.sakura.rules.board import AURA, DISTANCE, DUST, FLARE, MASTERY_RANGE, Area
from game.sakura.rules.card_play import AFTER_TERMINAL
from game.sakura.rules.choices import Kind
from game.sakura.rules.events import BasicActionTaken
from game.sakura.rules.hooks import (
    AURA_LIMIT,
    BASIC_ACTIONS,
    BASIC_TAKEN,
    CURRENT_DISTANCE,
    DISTANCE_LIMIT,
    DISTANCE_SUPPLY,
    INSTEAD_OF_BASIC,
    MASTERY,
    MAY,
    ROUTE,
    BasicActions,
    BasicTaken,
    Flow,
    Permit,
)
from game.sakura.rules.turn_state import AURA_CHANGED, BASIC, TurnRecord

if TYPE_CHECKING:
    from game.sakura.rules.duel import Duel


@dataclass(frozen=True, slots=True, eq=False)
class BasicAction:
    """One that a card adds or changes has an `effect` in place of moving its token.

    The effect is told the seat, and whether the action was named by an effect and not chosen.
    One without `flows` may be chosen though it moves nothing.
    """

    name: str
    flows: tuple[Flow, ...] = ()
    effect: Callable[["Duel", int, bool], Awaitable[None]] | None = None
    other_flows: tuple[Flow, ...] = ()
    """What its effect could move instead. Any one of them makes it worth taking."""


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
_BEARING_ON_ACTIONS = frozenset(
    (AURA_LIMIT, BASIC_ACTIONS, DISTANCE_LIMIT, DISTANCE_SUPPLY, MAY, ROUTE)
)
_AVAILABLE_BY_FACTS: dict[tuple[int, int, bool, bool], tuple[str, ...]] = {}


def known(duel: "Duel", seat: int) -> Mapping[str, BasicAction]:
    if not duel.hears(BASIC_ACTIONS):
        return FIVE
    return duel.query(BASIC_ACTIONS, BasicActions(seat, dict(FIVE))).actions


def ban(duel: "Duel", seat: int, action: BasicAction) -> Phrase | None:
    """Why an action may not be taken even where an effect names it."""
    if duel.state.terminal[seat] and duel.is_spent(seat):
        return AFTER_TERMINAL
    return duel.query(MAY, Permit("basic", seat, basic=action)).refusal if duel.hears(MAY) else None


def refusal(duel: "Duel", seat: int, action: BasicAction) -> Phrase | None:
    """Why an action may not be chosen, payment aside. It must move a token."""
    if banned := ban(duel, seat, action):
        return banned
    if action is ADVANCE or action is BREAKAWAY:
        distance, mastery = duel.distance, duel.mastery
        if (distance <= mastery) == (action is ADVANCE):
            return _wrong_distance(action.name, mastery, distance)
    if not action.flows or tokens.movable(duel, flow := action.flows[seat]):
        return None
    changed = _as_it_is(duel, seat, action)
    if not changed.flows or any(tokens.movable(duel, other) for other in changed.other_flows):
        return None
    assert isinstance(flow.source, Area) and isinstance(flow.target, Area)
    return _FULL[flow.target.name] if tokens.supply(duel, flow.source) else _EMPTY[flow.source.name]


def _as_it_is(duel: "Duel", seat: int, action: BasicAction) -> BasicAction:
    return known(duel, seat).get(action.name, action)


def available(duel: "Duel", seat: int) -> tuple[str, ...]:
    """The names of the actions that may be chosen."""
    state, heard = duel.state, duel.listeners
    if state.terminal[seat] or not _BEARING_ON_ACTIONS.isdisjoint(heard):
        return _available(duel, seat)
    # With no text in play that reroutes a token or bans an action, four facts decide.
    held = state.tokens
    near = held[DISTANCE] <= MASTERY_RANGE
    if CURRENT_DISTANCE in heard or MASTERY in heard:
        near = duel.distance <= duel.mastery
    facts = (held[DISTANCE], held[AURA[seat]], held[DUST] > 0, near)
    if (names := _AVAILABLE_BY_FACTS.get(facts)) is None:
        names = _AVAILABLE_BY_FACTS[facts] = _available(duel, seat)
    return names


def _available(duel: "Duel", seat: int) -> tuple[str, ...]:
    actions = known(duel, seat)
    return tuple([name for name in actions if not refusal(duel, seat, actions[name])])


@cache
def _wrong_distance(action: str, mastery: int, distance: int) -> Phrase:
    return phrase(f"why.{action}", mastery=mastery, distance=distance)


@cache
def _taking(seat: int, name: str) -> tuple[TurnRecord]:
    return (TurnRecord(seat, BASIC + name),)


async def take(duel: "Duel", seat: int, action: BasicAction, *, named: bool = False) -> None:
    if duel.log is not None:
        duel.emit(BasicActionTaken(seat, action.name))
    state, dent = duel.state, None
    state.turn_records += _taking(seat, action.name)
    aura = state.tokens[AURA[seat]]
    changed = _as_it_is(duel, seat, action) if duel.hears(BASIC_ACTIONS) else action
    if duel.hears(INSTEAD_OF_BASIC) and await triggers.replaced(
        duel, INSTEAD_OF_BASIC, BasicTaken(seat, action)
    ):
        pass
    elif (effect := changed.effect or action.effect) is not None:
        await effect(duel, seat, named)
    elif not (named and action is ADVANCE and duel.distance <= duel.mastery):
        await tokens.move(duel, action.flows[seat])
    if action.flows and aura != state.tokens[AURA[seat]]:
        dent = TurnRecord(seat, AURA_CHANGED, None, 0)
        state.turn_records += (dent,)
    if duel.hears(BASIC_TAKEN):
        duel.announce(BASIC_TAKEN, BasicTaken(seat, action, dent))
    await duel.settle()


async def offer(
    duel: "Duel",
    seat: int,
    prompt: Phrase,
    *,
    optional: bool,
    allowed: Callable[[str], bool] = lambda _: True,
) -> BasicAction | None:
    """A free basic action of the seat's choice, among those whose name is `allowed`."""
    actions = {Move(action.name): action for action in known(duel, seat).values()}
    options = tuple(Move(name) for name in available(duel, seat) if allowed(name))
    if optional or not options:
        options += (PASS,)

    def explain(move: Move) -> Phrase | None:
        if move not in actions:
            return None
        return refusal(duel, seat, actions[move]) or phrase("why.basic_not_offered")

    default = PASS if optional else None
    move = await duel.ask(Decision(seat, Kind.BASIC, options, default, prompt, explain=explain))
    if move != PASS:
        await take(duel, seat, actions[move])
    return actions.get(move)
