"""Play Spirit's rules at work on one state: what every verb and every card is handed."""

from collections.abc import Callable, Coroutine
from typing import Any

from game.engine.events import Event, Log
from game.engine.game import Game
from game.engine.zones import Place, Viewer
from game.spirit import turn, views
from game.spirit.attacks import Attack
from game.spirit.board import FIELD
from game.spirit.catalogue import catalogue
from game.spirit.events import UnitChanged, UnitView
from game.spirit.faces import Ability, Card, Face, Keyword, Timing
from game.spirit.hooks import POWER, Power
from game.spirit.play import Play
from game.spirit.state import SpiritState


class SpiritGame(Game[SpiritState]):
    name = "spirit"

    def __init__(self, state: SpiritState, log: Log | None = None) -> None:
        super().__init__(state, log)
        self.cards = catalogue()
        self.attack: Attack | None = None
        self.chain: list[Play] = []
        """The effects that have been activated and have not resolved, oldest first."""
        self.pending: list[Play] = []
        """Triggers that wait for the action in progress to be over."""
        self._told = {} if log is None else views.units(self)

    def step(self) -> Coroutine[Any, Any, None]:
        return turn.STEPS[self.state.step](self)

    def view(self, viewer: Viewer) -> views.View:
        return views.view(self, viewer)

    def anima(self, seat: int) -> list[Card]:
        return [card for card in self.state.piles(FIELD, seat) if card.face.power is not None]

    def face(self, card: Card) -> Face:
        """What the card is now: its form, if it has Transformed."""
        unit = self.state.units.get(card)
        return card.face if unit is None else unit.face

    def text_of(self, card: Card) -> str | None:
        unit = self.state.units[card]
        return unit.face.id if unit.has_text else None

    def has(self, card: Card, keyword: Keyword) -> bool:
        unit = self.state.units[card]
        return keyword in unit.face.keywords and unit.has_text

    def ability(self, card: Card, timing: Timing) -> Ability | None:
        unit = self.state.units[card]
        return unit.face.abilities.get(timing) if unit.has_text else None

    def power(self, card: Card) -> int:
        """The printed power of an anima on the field plus all changes, and at least 0 (R7)."""
        unit = self.state.units[card]
        printed = unit.face.power or 0
        if "unaffected" in unit.face.keywords:
            return printed
        value = printed + unit.change
        if heard := self.listeners.get(POWER):
            power = Power(self, card, value)
            for listener, _, source in heard:
                listener.run(source, power)
            value = power.value
        return max(0, value)

    def trigger(self, card: Card, timing: Timing, *, by_opponent: bool = False) -> None:
        """Note the effect, if any, that a card on the field has for this moment."""
        if self.ability(card, timing):
            self.pending.append(Play(self, card, self.face(card), timing))
            self.pending[-1].by_opponent = by_opponent

    def mark(self, card: Card, **marks: Any) -> None:
        """Change fields of a card's `Unit`."""
        units = self.state.units
        units[card] = units[card]._replace(**marks)
        if "face" in marks or "purified" in marks:
            self.gather_listeners()
        if self.log is not None:
            self._tell_changes()

    def move_card(
        self, card: Card, target: Place, *, top: bool = False, openly: bool = False
    ) -> Place:
        source = Game.move_card(self, card, target, top=top, openly=openly)
        if self.log is not None:
            self._tell_changes()
        return source

    def emit_about(self, event: Callable[..., Event], card: Card, *details: object) -> None:
        """Log an event whose fields start with a seat and its card."""
        if self.log is not None:
            self.emit_seen(lambda see: event(card.owner, see(card), *details))

    def _tell_changes(self) -> None:
        """Static text can change any card's power at any time, so the whole field is compared."""
        told, self._told = self._told, views.units(self)
        for card, now in self._told.items():
            if told.get(card) != now:
                self._tell_change(card, told.get(card), now)

    def _tell_change(self, card: Card, before: UnitView | None, after: UnitView) -> None:
        self.emit_seen(lambda see: UnitChanged(see(card), before, after))
