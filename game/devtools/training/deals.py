"""The games that the network is taught on: good and bad decks, and all that a player may meet."""

from collections.abc import Callable
from typing import Any, NamedTuple

from game.ai.judges import Judge
from game.ai.sakura.deck_building import tinkered
from game.engine.dealer import Conditions
from game.engine.match import Match
from game.engine.rng import Rng
from game.games import edition
from game.sakura.automa.kit import ALL_VARIANTS
from game.sakura.decks import deck as duel_decks
from game.sakura.decks.deck import Deck, ready_decks, stock_deck
from game.sakura.twists.library import shipped
from game.spirit import decks as spirit_decks

_TINKERING = 12
"""How many swaps it considers for a deck."""


class Deal(NamedTuple):
    game: str
    decks: list[Any]
    seed: int
    conditions: Conditions = Conditions()

    def match(self) -> Match[Any]:
        rules = edition(self.game)
        state = rules.dealer.lay_out(self.decks, self.seed, self.conditions)
        return Match(rules.rules, state, logged=False)


def practice_deal(game: str, seed: int, judge: Judge) -> Deal:
    rng = Rng(seed)
    decks, conditions = _DEALERS[game](rng, judge)
    return Deal(game, decks, rng.seed(), conditions)


def _duel(rng: Rng, judge: Judge) -> tuple[list[Deck], Conditions]:
    def percent(share: int) -> bool:
        return rng.below(100) < share

    ready = [each.deck for each in ready_decks().values()]
    if rng.below(200) == 0:
        return [deck for deck in ready if deck.is_first_duel][:2], Conditions()
    ready = [deck for deck in ready if not deck.is_first_duel]
    decks = [rng.choice(ready) if percent(10) else duel_decks.random_deck(rng) for _ in range(2)]
    for seat, deck in enumerate(decks):
        if deck not in ready and percent(40):
            deck = decks[seat] = stock_deck(deck.goddesses)
        if percent(55):
            decks[seat] = tinkered(deck, decks[1 - seat].goddesses, judge, rng, _TINKERING)
    automa = percent(12)
    variants = [variant for variant in ALL_VARIANTS if automa and percent(15)]
    twisted = percent(35 if automa else 6)
    twists = rng.shuffled(shipped().values())[: 1 + rng.below(3)] if twisted else []
    return decks, Conditions(automa=1 if automa else None, variants=variants, twists=twists)


def _spirit(rng: Rng, _: Judge) -> tuple[list[spirit_decks.Deck], Conditions]:
    starters = [each.deck for each in spirit_decks.starter_decks().values()]
    decks = [
        spirit_decks.random_deck(rng) if rng.below(3) else rng.choice(starters) for _ in range(2)
    ]
    return decks, Conditions()


_DEALERS: dict[str, Callable[[Rng, Judge], tuple[list[Any], Conditions]]] = {
    "sakura": _duel,
    "spirit": _spirit,
}
