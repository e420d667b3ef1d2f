"""One event in, one tween out: the register of a table's animations, and those all tables share."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from game.client.table import splashes
from game.client.table.table import Table
from game.engine.events import CardsShown, Event, Shuffled, TurnBegan
from game.scene import Tween, call, defer, sequence, wait

E = TypeVar("E", bound=Event)
T = TypeVar("T", bound=Table)

_IN_PLAY = ("in_use", "enhancements", "field", "casting")


class Animations:
    def __init__(self) -> None:
        self._by_kind: dict[type[Event], Callable[[Any, Any], Tween | None]] = {
            TurnBegan: _begin_turn,
            Shuffled: _shuffle,
            CardsShown: _show_cards,
        }

    def __call__(
        self, kind: type[E]
    ) -> Callable[[Callable[[T, E], Tween | None]], Callable[[T, E], Tween | None]]:
        def register(animation: Callable[[T, E], Tween | None]) -> Callable[[T, E], Tween | None]:
            self._by_kind[kind] = animation
            return animation

        return register

    def play(self, table: Table, event: Event) -> Tween | None:
        """A game's first event waits for the versus splash."""
        animation = partial(self._by_kind[type(event)], table, event)
        if not table.opening:
            return animation()
        table.opening = False
        return sequence(splashes.versus(table.effects, *table.banners()), defer(animation))


def card_sound(zone: str) -> str:
    """What a card sounds like as it goes to a zone."""
    return "draw" if zone == "hand" else "place" if zone in _IN_PLAY else "card"


def _begin_turn(table: Table, event: TurnBegan) -> Tween:
    table.set_turn(event.turn, event.seat)
    table.dial.phase = "start"
    table.controls.offer(None)
    table.caption.announce()
    mine = event.seat == table.side
    table.effects.sound("turn" if mine else "turn-theirs")
    alone = mine and len(table.port.setup.humans) == 1
    words = table.words("table.your_turn" if alone else "table.their_turn", who=event.seat)
    note = f"{table.words('table.turn')} {event.turn}"
    if mine:
        return table.effects.banner(words, (186, 48, 48), note)
    return table.effects.banner(words, (52, 58, 136), note, -1)


def _shuffle(table: Table, event: Shuffled) -> Tween:
    table.cards.forget(event.place)
    riffle = table.effects.shake(table.heaps[event.place], 7, 0.35)
    return sequence(wait(0.3), call(lambda: table.app.sounds.play("shuffle")), riffle)


def _show_cards(table: Table, event: CardsShown) -> Tween:
    table.effects.sound("reveal")
    table.cards.turn_up(event.place, event.cards)
    table.caption.announce(table.narrator()(event) or [])
    return wait(1.2)
