"""One event in, one tween out: the register of a table's animations, and those all tables share."""

from collections.abc import Callable
from typing import Any, TypeVar

from game.client import theme
from game.client.table import Table
from game.engine.events import CardsShown, Event, Shuffled, TurnBegan
from game.scene import Tween, call, sequence, shake, wait

E = TypeVar("E", bound=Event)
T = TypeVar("T", bound=Table)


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
        return self._by_kind[type(event)](table, event)


def _begin_turn(table: Table, event: TurnBegan) -> Tween:
    table.set_turn(event.turn, event.seat)
    table.controls.offer(None)
    table.caption.announce()
    table.app.sounds.play("turn")
    mine = event.seat == table.seat
    alone = mine and len(table.session.humans) == 1
    words = table.words("table.your_turn" if alone else "table.their_turn", who=event.seat)
    return table.effects.banner(words, theme.VERMILION if mine else (64, 72, 150))


def _shuffle(table: Table, event: Shuffled) -> Tween:
    table.cards.forget(event.place)
    riffle = shake(table.heaps[event.place], 7, 0.35)
    return sequence(wait(0.3), call(lambda: table.app.sounds.play("shuffle")), riffle)


def _show_cards(table: Table, event: CardsShown) -> Tween:
    table.cards.turn_up(event.place, event.cards)
    table.caption.announce(table.narrator()(event) or [])
    return wait(1.2)
