"""Tokens of a goddess's own kind, which lie on cards among the others and come from her supply."""

from typing import TYPE_CHECKING

from msgspec import structs

from game.sakura.rules.board import Area
from game.sakura.rules.declarations import CardCounter
from game.sakura.rules.hooks import Flow
from game.sakura.rules.state import DuelState
from game.sakura.rules.turn_state import Spot

if TYPE_CHECKING:
    from game.sakura.rules.duel import Duel


def lying_on(state: DuelState, spot: Spot) -> list[tuple[CardCounter, int]]:
    return [(kind, n) for (card, kind), n in state.counters.items() if card is spot and kind.supply]


def ordinary(state: DuelState, spot: Spot) -> int:
    return state.tokens.get(spot, 0) - sum([n for _, n in lying_on(state, spot)])


def split(duel: "Duel", flow: Flow) -> list[Flow]:
    """A move as one for each kind of token, the ordinary ones first. None if it has only those."""
    state, source, target = duel.state, flow.source, flow.target
    if isinstance(source, Area) or flow.amount <= (plain := ordinary(state, source)):
        return []
    seat = state.piles.place(source).seat
    parts, left = [structs.replace(flow, amount=plain)], flow.amount - plain
    for kind, held in lying_on(state, source):
        stays = not isinstance(target, Area) and target in state.piles(kind.zone, seat)
        end, amount = target if stays else kind.supply[0].spots[seat], min(held, left)
        parts.append(structs.replace(flow, target=end, amount=amount, counter=kind))
        left -= amount
    return [part for part in parts if part.amount]


def recount(state: DuelState, flow: Flow, kind: CardCounter) -> None:
    counters = dict(state.counters)
    for end, by in ((flow.source, -flow.amount), (flow.target, flow.amount)):
        if not isinstance(end, Area) and (count := counters.pop((end, kind), 0) + by):
            counters[end, kind] = count
    state.counters = counters
