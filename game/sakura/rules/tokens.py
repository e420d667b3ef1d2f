"""Moving sakura tokens. Effects do as much as they can, and the rest stay put [5-10]."""

from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import TYPE_CHECKING, NamedTuple

from msgspec import structs

from game.engine.events import Sight
from game.engine.zones import CardView
from game.sakura.rules import choices, own_tokens, triggers
from game.sakura.rules.board import (
    AURA,
    AURA_CAP,
    DISTANCE,
    DISTANCE_CAP,
    DUST,
    FLARE,
    LIFE,
    OUTSIDE,
    Area,
)
from game.sakura.rules.declarations import CappedArea, CardCounter
from game.sakura.rules.events import CountedTokensMoved, TokensMoved
from game.sakura.rules.hooks import (
    AURA_LIMIT,
    CARD_SUPPLY,
    DISTANCE_LIMIT,
    DISTANCE_SUPPLY,
    NOTE_MOVE,
    ROUTE,
    TOKENS_MOVED,
    Amount,
    Flow,
    Route,
)
from game.sakura.rules.turn_state import Spot

if TYPE_CHECKING:
    from game.sakura.rules.duel import Duel

_UNNOTED = nullcontext()


class _Offer(NamedTuple):
    mark: object
    name: str
    instead: Flow
    toll: Flow | None


def movable(duel: "Duel", flow: Flow) -> int:
    """How many tokens a move would take, once any replacements have had their say."""
    used: list[object] = []
    while duel.hears(ROUTE) and (offers := _replacements(duel, flow, used)):
        flow = offers[0].instead
        used.append(offers[0].mark)
    return _fitting(duel, flow)


async def move(duel: "Duel", flow: Flow, *, routed: bool = False) -> int:
    """Move tokens and say how many went. State checks are left to the caller."""
    if ROUTE in duel.listeners and not routed:
        return await _reroute(duel, flow)
    amount = _fitting(duel, flow)
    if amount == 0 or flow.target is duel.text_bearer:
        return 0
    if amount != flow.amount:
        flow = structs.replace(flow, amount=amount)
    if flow.target in FLARE:
        seat = FLARE.index(flow.target)
        return await duel.state.seats[seat].gain_flare(duel, seat, flow)
    shift(duel, flow)
    return amount


async def _reroute(duel: "Duel", flow: Flow) -> int:
    used: list[object] = []
    tolls: list[Flow] = []
    while offers := _replacements(duel, flow, used):
        names = [offer.name for offer in offers]
        alike = len({(offer.name, offer.instead, offer.toll) for offer in offers}) == 1
        mark, _, flow, toll = offers[0 if alike else await choices.next_effect(duel, names)]
        used.append(mark)
        tolls += [toll] if toll and _fitting(duel, flow) else []
    stays = flow.source is DUST and flow.target is DUST  # That is no move [6-3].
    moved = 0 if stays else await move(duel, flow, routed=True)
    for toll in tolls:
        await move(duel, toll)
    return moved


def shift(duel: "Duel", flow: Flow) -> None:
    """Move exactly these tokens, which are known to be there and to fit."""
    if flow.counter is not None:
        place_own(duel, flow, flow.counter)
    elif duel.state.counters and (parts := own_tokens.split(duel, flow)):
        with at_once(duel):
            for part in parts:
                shift(duel, part)
        return
    else:
        source, target, amount, cause = flow.source, flow.target, flow.amount, flow.cause
        tokens = duel.state.tokens
        tokens[source] = tokens.get(source, 0) - amount
        tokens[target] = tokens.get(target, 0) + amount
        if duel.log is not None:
            by = triggers.set_off_by(duel) if source in LIFE and cause != "damage" else None
            duel.emit_seen(
                lambda see: TokensMoved(
                    _end(see, source), _end(see, target), amount, cause, set_off_by=by
                )
            )
    if TOKENS_MOVED in duel.listeners:
        duel.announce(TOKENS_MOVED, flow)
    if NOTE_MOVE in duel.listeners:
        if duel.moving is None:
            duel.query(NOTE_MOVE, (flow,))
        else:
            duel.moving.append(flow)


def place_own(duel: "Duel", flow: Flow, kind: CardCounter) -> None:
    """Move tokens of a goddess's own kind. No text hears of those that leave her supply [FAQ]."""
    source, target, amount, cause = flow.source, flow.target, flow.amount, flow.cause
    tokens = duel.state.tokens
    tokens[source] -= amount
    tokens[target] = tokens.get(target, 0) + amount
    own_tokens.recount(duel.state, flow, kind)
    duel.emit_seen(
        lambda see: CountedTokensMoved(
            _end(see, source), _end(see, target), amount, cause, kind.name
        )
    )


def diverted_to(duel: "Duel", flows: Iterable[Flow]) -> list[Spot]:
    """Where text could send some moves instead."""
    return [offer.instead.target for flow in flows for offer in _replacements(duel, flow, [])]


def at_once(duel: "Duel") -> AbstractContextManager[None]:
    """The moves made inside are one move, for text that asks how many tokens went together."""
    return _noting(duel, []) if NOTE_MOVE in duel.listeners and duel.moving is None else _UNNOTED


def interrupting(duel: "Duel") -> AbstractContextManager[None]:
    """What happens inside is no part of the move that it breaks into."""
    return _UNNOTED if duel.moving is None else _noting(duel, None)


@contextmanager
def _noting(duel: "Duel", flows: list[Flow] | None) -> Iterator[None]:
    outer, duel.moving = duel.moving, flows
    try:
        yield
    finally:
        duel.moving = outer
        if flows:
            duel.query(NOTE_MOVE, tuple(flows))


def _end(see: Sight, spot: Spot) -> str | CardView:
    return spot.key if isinstance(spot, Area) else see(spot)


def supply(duel: "Duel", spot: Spot, flow: Flow | None = None) -> int:
    """How many tokens could leave a spot."""
    held = duel.state.tokens.get(spot, 0)
    if spot is DISTANCE and duel.hears(DISTANCE_SUPPLY):
        return duel.amount(DISTANCE_SUPPLY, Amount(duel.state.active, held))
    if not isinstance(spot, Area) and duel.hears(CARD_SUPPLY):
        return duel.amount(CARD_SUPPLY, Amount(duel.state.active, held, spot, flow))
    return held


def distance_room(duel: "Duel") -> int:
    limit = DISTANCE_CAP
    if duel.hears(DISTANCE_LIMIT):
        limit = duel.amount(DISTANCE_LIMIT, Amount(duel.state.active, limit))
    return limit - duel.state.tokens[DISTANCE]


def sweep(duel: "Duel", card: Spot, target: Spot) -> None:
    """Clear a card that is leaving the table. Only its Forced text can send them elsewhere."""
    if held := duel.state.tokens.get(card, 0):
        route = Route(Flow(card, target, held, "rule"))
        if not isinstance(card, Area):
            for listener in duel.face(card).own.get(ROUTE, ()):
                listener.run(duel.context(duel.state.piles.place(card).seat, card), route)
        shift(duel, route.instead or route.flow)


def _fitting(duel: "Duel", flow: Flow) -> int:
    source, target, amount = flow.source, flow.target, flow.amount
    tokens = duel.state.tokens
    if DISTANCE_SUPPLY in duel.listeners or CARD_SUPPLY in duel.listeners:
        held = supply(duel, source, flow)
    else:
        held = tokens.get(source, 0)
    if held < amount and source is not OUTSIDE:
        amount = held
    if target is DISTANCE:
        room = distance_room(duel)
    elif target not in AURA:
        if type(target) is not CappedArea:
            return amount
        room = target.capacity - tokens.get(target, 0)
    elif duel.hears(AURA_LIMIT):
        limit = Amount(AURA.index(target), AURA_CAP, flow=flow)
        room = duel.amount(AURA_LIMIT, limit) - tokens[target]
    else:
        room = AURA_CAP - tokens[target]
    if amount <= room:
        return amount
    room = max(0, room)
    # Tokens of a goddess's own kind need no room, since they go back to her supply.
    has_own = own_tokens.lying_on(duel.state, source)
    return amount if has_own and own_tokens.ordinary(duel.state, source) <= room else room


def _replacements(duel: "Duel", flow: Flow, used: list[object]) -> list[_Offer]:
    """What could replace a move. Each replacement applies once to it [10-42]."""
    offers: list[_Offer] = []
    for listener, play in duel.hearers(ROUTE):
        mark = play.mark(listener)
        if mark not in used:
            route = Route(flow)
            listener.run(play, route)
            if route.instead is not None and route.instead != flow:
                offers.append(_Offer(mark, play.name, route.instead, route.toll))
    return offers
