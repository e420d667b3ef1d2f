"""How a goddess's module attaches behaviour to the cards in her TOML file."""

from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from game.engine.hooks import Hook, Listener, Query, Rule, Trigger
from game.engine.state import Trait
from game.engine.zones import Zone
from game.sakura import hooks
from game.sakura.board import ENHANCEMENTS, USED
from game.sakura.play import Play

T = TypeVar("T")

Effect = Callable[[Play], Awaitable[None]]
Condition = Callable[[Play], bool]
Modifier = Callable[[Play, T], None]
Response = Callable[[Play, T], Awaitable[bool | None]]
Test = Callable[[Play, T], bool]


class Script:
    """Decorators, each named after the printed keyword. Cards go by the `key` in their TOML."""

    def __init__(self, zones: tuple[Zone, ...] = (), traits: tuple[Trait[Any], ...] = ()) -> None:
        self.zones = zones
        self.traits = traits
        self.text: dict[str, list[tuple[Zone | None, Listener]]] = {}
        """By card key. A listener with no zone is about the card itself."""
        self.mechanism: list[Listener] = []
        self.rules: list[Rule] = []

    def on_play(self, key: str) -> Callable[[Effect], Effect]:
        return self._own_effect(key, hooks.ON_PLAY)

    def after_attack(self, key: str) -> Callable[[Effect], Effect]:
        return self._own_effect(key, hooks.AFTER_ATTACK)

    def on_initialize(self, key: str) -> Callable[[Effect], Effect]:
        return self._own_effect(key, hooks.INITIALIZE)

    def on_disenchant(self, key: str) -> Callable[[Effect], Effect]:
        return self._own_effect(key, hooks.DISENCHANT)

    def forced(self, key: str, query: Query[T]) -> Callable[[Modifier[T]], Modifier[T]]:
        return self._listen(key, None, query)

    def ongoing(self, key: str, query: Query[T]) -> Callable[[Modifier[T]], Modifier[T]]:
        return self._listen(key, ENHANCEMENTS, query)

    def used(self, key: str, query: Query[T]) -> Callable[[Modifier[T]], Modifier[T]]:
        return self._listen(key, USED, query)

    def trigger(
        self, key: str, zone: Zone, trigger: Trigger[T], when: Test[T] | None = None
    ) -> Callable[[Response[T]], Response[T]]:
        """An effect that is set off while the card lies in `zone`."""
        return self._listen(key, zone, trigger, when)

    def resurgence(self, key: str, condition: Condition) -> None:
        self.immediate_resurgence(
            key, hooks.END_PHASE, lambda play, active: active == play.seat and condition(play)
        )

    def immediate_resurgence(self, key: str, trigger: Trigger[T], when: Test[T]) -> None:
        listener = Listener(
            trigger,
            lambda play, _: play.resurge(),
            lambda play, event: when(play, event) and play.can_resurge(),
            quiet=True,
        )
        self.text.setdefault(key, []).append((USED, listener))

    def rule(self, name: str, *listeners: Listener) -> Rule:
        """A lasting or delayed effect for `Play.book`. Its name is stored in records."""
        self.rules.append(Rule(name, list(listeners)))
        return self.rules[-1]

    def _own_effect(self, key: str, part: Trigger[None]) -> Callable[[Effect], Effect]:
        def register(effect: Effect) -> Effect:
            self._listen(key, None, part)(lambda play, _: effect(play))
            return effect

        return register

    def _listen(
        self, key: str, zone: Zone | None, hook: Hook, when: Test[Any] | None = None
    ) -> Callable[[Any], Any]:
        def register(run: Callable[[Play, Any], Any]) -> Any:
            self.text.setdefault(key, []).append((zone, Listener(hook, run, when)))
            return run

        return register
