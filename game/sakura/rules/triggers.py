"""Finding the effects that a trigger sets off, and letting one replace what would have happened."""

from typing import TYPE_CHECKING, Any, TypeVar

import msgspec

from game.engine.hooks import Listener, Trigger
from game.engine.zones import SEATS
from game.sakura.rules import choices
from game.sakura.rules.board import IN_USE
from game.sakura.rules.turn_state import Delayed

if TYPE_CHECKING:
    from game.sakura.rules.card_context import Play
    from game.sakura.rules.duel import Duel

T = TypeVar("T")


class Due(msgspec.Struct, frozen=True):
    """An effect whose condition has been met."""

    listener: Listener
    play: "Play"
    event: Any


_DELAYED = Listener(Trigger("delayed"), lambda play, effect: effect(play))


def due(duel: "Duel", trigger: Trigger[T], event: T) -> list[Due]:
    found = []
    for listener, seat, source in duel.listeners.get(trigger, ()):
        play = duel.context(seat, source)
        if listener.when is None or listener.when(play, event):
            found.append(Due(listener, play, event))
    return found


def trace(duel: "Duel", effect: Due) -> tuple[str, int] | None:
    """What `Duel.triggered` holds while an effect resolves."""
    play, piles = effect.play, duel.state.piles
    if play.has_card and all(piles.knows(seat, play.instance) for seat in SEATS):
        return play.name, len(piles.both(IN_USE))
    return None


def set_off_by(duel: "Duel") -> str | None:
    """The card whose triggered effect is acting. A card that it plays acts for itself."""
    if duel.triggered is None:
        return None
    card, in_use = duel.triggered
    return card if len(duel.state.piles.both(IN_USE)) <= in_use else None


def release(duel: "Duel", effects: tuple[Delayed, ...]) -> None:
    """Delayed effects whose moment has come resolve at the next state check."""
    for effect, play in effects:
        duel.pending.append(Due(_DELAYED, play, effect))


async def replaced(duel: "Duel", trigger: Trigger[T], event: T, seat: int | None = None) -> bool:
    """Let a replacement happen, if there is one. An optional one declines by returning False."""
    offers = due(duel, trigger, event) if duel.hears(trigger) else []
    while offers:
        names = [offer.play.name for offer in offers]
        offer = offers.pop(await choices.next_effect(duel, names, seat=seat))
        if await offer.listener.run(offer.play, event) is not False:
            return True
    return False
