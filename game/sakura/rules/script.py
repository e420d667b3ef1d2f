"""How a goddess's module attaches behaviour to the cards in her TOML file."""

from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from game.engine.hooks import Hook, Listener, Query, Rule, Trigger
from game.engine.words import phrase
from game.engine.zones import Zone
from game.sakura.rules import hooks, markers
from game.sakura.rules.board import ENHANCEMENTS, USED
from game.sakura.rules.card_context import Play
from game.sakura.rules.declarations import (
    CardClass,
    CardCounter,
    GoddessArea,
    GoddessTrait,
    GoddessZone,
    ScenarioKey,
    Worth,
)
from game.sakura.rules.side import Side
from game.sakura.rules.state import DuelState
from game.sakura.rules.turn_state import Effect, How

T = TypeVar("T")

Condition = Callable[[Play], bool]
Modifier = Callable[[Play, T], None]
Response = Callable[[Play, T], Awaitable[object]]
Test = Callable[[Play, T], bool]


def own_turn(play: Play, seat: int) -> bool:
    """For a trigger that is told a seat: whether that is the listener's own."""
    return seat == play.seat


def foes_turn(play: Play, seat: int) -> bool:
    return seat != play.seat


def _must_react(_: Play, permit: hooks.Permit) -> None:
    if permit.act == "play" and permit.how is not How.REACTION:
        permit.refusal = phrase("why.only_reaction")


class Script:
    """A goddess's declaration of what she adds to the game, and her cards' behaviour.

    The decorators are named after the printed keywords. Cards go by the `key` in their TOML.
    """

    def __init__(
        self,
        *,
        zones: tuple[GoddessZone, ...] = (),
        traits: tuple[GoddessTrait[Any], ...] = (),
        areas: tuple[GoddessArea, ...] = (),
        counters: tuple[CardCounter, ...] = (),
        classes: tuple[CardClass, ...] = (),
        keywords: tuple[str, ...] = (),
        numbers: tuple[str, ...] = (),
        marks: tuple[str, ...] = (),
    ) -> None:
        self.zones = zones
        self.traits = traits
        self.areas = areas
        self.counters = counters
        self.classes = classes
        self.keywords = keywords
        """For `keywords` in her TOML. Each is a glossary term, as are the numbers and marks."""
        self.numbers = numbers
        """The keywords that come with a figure, for `numbers` in her TOML."""
        self.marks = marks
        """The states that her mechanism puts played cards in."""
        self.scenario_keys: tuple[ScenarioKey, ...] = ()
        self.text: dict[str, list[tuple[Zone | None, Listener]]] = {}
        """By card key. A listener with no zone is about the card itself."""
        self.mechanism: list[Listener] = []
        self.dormant: list[markers.Dormant] = []
        self.rules: list[Rule] = []
        self.readings: Callable[[Side], dict[str, int]] | None = None
        self.appraisals: tuple[tuple[Worth, Callable[[DuelState, int], int]], ...] = ()
        """For the bots: public counts of her player's that no one zone or trait holds."""
        self.life_ahead: Callable[[DuelState, int, int], int] | None = None
        """For the bots: how much of either seat's life it can count on, given the life it has."""
        self.twist_acts: dict[str, Effect] = {}
        """What a twist's `act` may do. Each does nothing to a fighter who lacks her mechanism."""
        self.twist_counts: dict[str, Callable[[Side], int | None]] = {}
        """Public figures for a twist's `count`, beyond her traits, zones and areas."""
        self.bare_verbs: tuple[str, ...] = ()
        """The moves that her questions add to the notation."""
        self.card_verbs: tuple[str, ...] = ()
        self.number_verbs: tuple[str, ...] = ()
        self.basic_verbs: tuple[str, ...] = ()

    def on_play(self, key: str) -> Callable[[Effect], Effect]:
        return self._own_effect(key, hooks.ON_PLAY)

    def after_attack(self, key: str) -> Callable[[Effect], Effect]:
        return self._own_effect(key, hooks.AFTER_ATTACK)

    def on_initialize(self, key: str) -> Callable[[Effect], Effect]:
        return self._own_effect(key, hooks.INITIALIZE)

    def on_disenchant(self, key: str) -> Callable[[Effect], Effect]:
        return self._own_effect(key, hooks.DISENCHANT)

    def when_made(self, key: str) -> Callable[[Effect], Effect]:
        return self._own_effect(key, hooks.WHEN_MADE)

    def text_for(self, key: str, part: Trigger[None]) -> Callable[[Effect], Effect]:
        """Any other part of a card's own text, such as one that her mechanism defines."""
        return self._own_effect(key, part)

    def pays_cost(self, key: str) -> Callable[[Response[int]], Response[int]]:
        """What happens in place of sending the card's cost from flare to dust."""
        return self._listen(key, None, hooks.PAY_COST)

    def forced(self, key: str, query: Query[T]) -> Callable[[Modifier[T]], Modifier[T]]:
        return self._listen(key, None, query)

    def ongoing(self, key: str, query: Query[T]) -> Callable[[Modifier[T]], Modifier[T]]:
        return self._listen(key, ENHANCEMENTS, query)

    def used(self, key: str, query: Query[T]) -> Callable[[Modifier[T]], Modifier[T]]:
        return self._listen(key, USED, query)

    def trigger(
        self,
        key: str,
        zone: Zone,
        trigger: Trigger[T],
        when: Test[T] | None = None,
        *,
        instant: bool = False,
        quiet: bool = False,
    ) -> Callable[[Response[T]], Response[T]]:
        """An effect that is set off while the card lies in `zone`."""
        return self._listen(key, zone, trigger, when, instant, quiet)

    def standing(
        self, key: str, zone: Zone, query: Query[T]
    ) -> Callable[[Modifier[T]], Modifier[T]]:
        return self._listen(key, zone, query)

    def her_trigger(
        self,
        trigger: Trigger[T],
        when: Test[T] | None = None,
        *,
        instant: bool = False,
        quiet: bool = False,
        only_while: Callable[[DuelState, int], bool] | None = None,
    ) -> Callable[[Response[T]], Response[T]]:
        """An effect of her mechanism, which needs no card."""

        def register(run: Response[T]) -> Response[T]:
            self._add_to_mechanism(Listener(trigger, run, when, quiet, instant), only_while)
            return run

        return register

    def her_query(
        self, query: Query[T], only_while: Callable[[DuelState, int], bool] | None = None
    ) -> Callable[[Modifier[T]], Modifier[T]]:
        """`only_while` tests her traits, and spares a much-read value an idle modifier."""

        def register(run: Modifier[T]) -> Modifier[T]:
            self._add_to_mechanism(Listener(query, run), only_while)
            return run

        return register

    def lasting(self, name: str, query: Query[T]) -> Callable[[Modifier[T]], Rule]:
        """Turns one modifier into a rule for `Play.book`."""
        return lambda run: self.rule(name, Listener(query, run))

    def only_as_a_reaction(self, key: str) -> None:
        self.forced(key, hooks.MAY)(_must_react)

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

    def _add_to_mechanism(
        self, listener: Listener, only_while: Callable[[DuelState, int], bool] | None
    ) -> None:
        if only_while is None:
            self.mechanism.append(listener)
        else:
            self.dormant.append((only_while, listener))

    def _own_effect(self, key: str, part: Trigger[None]) -> Callable[[Effect], Effect]:
        def register(effect: Effect) -> Effect:
            self._listen(key, None, part)(lambda play, _: effect(play))
            return effect

        return register

    def _listen(
        self,
        key: str,
        zone: Zone | None,
        hook: Hook,
        when: Test[Any] | None = None,
        instant: bool = False,
        quiet: bool = False,
    ) -> Callable[[Any], Any]:
        def register(run: Callable[[Play, Any], Any]) -> Any:
            self.text.setdefault(key, []).append((zone, Listener(hook, run, when, quiet, instant)))
            return run

        return register
