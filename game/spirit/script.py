"""How a colour's module attaches behaviour to the cards in its TOML file."""

from collections.abc import Awaitable, Callable

from game.engine.hooks import Listener, Rule, Trigger
from game.spirit.faces import Ability, Card, Need, Picks, Timing
from game.spirit.hooks import POWER, Power
from game.spirit.play import Play

Effect = Callable[[Play], Awaitable[None]]
Modifier = Callable[[Card, Power], None]


class Script:
    """Decorators that go by card id."""

    def __init__(self) -> None:
        self.abilities: dict[str, dict[Timing, Ability]] = {}
        self.standing: dict[str, list[Listener]] = {}
        self.rules: dict[str, Rule] = {}

    def on(
        self, timing: Timing, card: str, picks: Picks | None = None, needs: Need | None = None
    ) -> Callable[[Effect], Effect]:
        """An effect. It cannot be activated without a card to pick, or while `needs` objects."""

        def register(effect: Effect) -> Effect:
            self.abilities.setdefault(card, {})[timing] = Ability(effect, picks, needs)
            return effect

        return register

    def power(self, card: str) -> Callable[[Modifier], Modifier]:
        """Static text that changes powers while its card is on the field (P12)."""

        def register(modifier: Modifier) -> Modifier:
            self.standing.setdefault(card, []).append(Listener(POWER, modifier))
            return modifier

        return register

    def delayed(self, card: str, moment: Trigger[None]) -> Callable[[Effect], Rule]:
        """An effect for `Play.later`. Records store it under its card's id."""

        def register(effect: Effect) -> Rule:
            self.on("delayed", card)(effect)
            self.rules[card] = Rule(card, [Listener(moment, lambda play, _: effect(play))])
            return self.rules[card]

        return register
