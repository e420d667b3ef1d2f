"""A campaign's bouts, and what can be won in them."""

from collections import Counter
from collections.abc import Mapping
from typing import Any, NamedTuple

from game.ai.simulation import AUTOMA
from game.engine.dealer import Conditions, Lineup
from game.engine.edition import Edition
from game.engine.reading import InputError
from game.engine.state import State
from game.engine.words import Translated
from game.sakura.rules.twist_schema import Twist


class Bout(NamedTuple):
    """A whole game against one opponent."""

    opponent: Lineup
    bot: str
    name: Translated
    glyph: str
    variants: tuple[str, ...]
    start: Mapping[str, int]
    twists: tuple[Twist, ...]


class Kit(NamedTuple):
    """The prizes are goddesses or, in a game without them, copies of cards."""

    edition: Edition

    @property
    def wins_cards(self) -> bool:
        return not self.edition.dealer.has_goddesses

    def prize(self, name: str) -> str:
        """The id of something that can be won."""
        return self.edition.dealer.choice_id(name)

    def needs(self, lineup: Lineup) -> Counter[str]:
        """The prizes that a player must own to bring this."""
        return Counter(lineup.cards if self.wins_cards else lineup.goddesses)

    def allows(self, lineup: Lineup, owned: Counter[str]) -> bool:
        try:
            legal = self.edition.dealer.read_lineup(lineup.goddesses, lineup.cards)
        except InputError:
            return False
        return legal == lineup and self.needs(lineup) <= owned

    def deal(self, bout: Bout, mine: Lineup, seed: int) -> State[Any]:
        """The game before the opening hands, with the player as seat a."""
        dealer, automa = self.edition.dealer, 1 if bout.bot == AUTOMA else None
        decks = [dealer.unpack(mine), dealer.unpack(bout.opponent)]
        conditions = Conditions(None, automa, bout.variants, bout.start, bout.twists)
        return dealer.lay_out(decks, seed, conditions)
