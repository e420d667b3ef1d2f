"""Finding the effects that a trigger sets off, and letting one replace what would have happened."""

from typing import TYPE_CHECKING, Any, TypeVar

import msgspec

from game.engine.hooks import Listener, Trigger
from game.sakura.rules import choices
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
