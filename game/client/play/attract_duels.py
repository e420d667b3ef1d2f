"""The duels that two bots fight behind the title."""

from collections.abc import Iterator

from game.ai.bots import greedy_bot
from game.client.play.local_port import LocalPort
from game.client.play.session import Session
from game.client.table.port import SeatPort
from game.client.ui import cast
from game.engine.match import Match
from game.engine.rng import Rng
from game.engine.zones import SEATS
from game.sakura.decks.deck import ready_decks
from game.sakura.rules.duel import Duel
from game.sakura.setup import new_duel


class _BotSession(Session):
    def __init__(self, match: Match[Duel], rng: Rng) -> None:
        super().__init__(match, (), (), dict.fromkeys(SEATS, greedy_bot))
        self._rng, self.open_hands = rng, True


def attract_duels() -> Iterator[SeatPort]:
    """They have their own random numbers, so that the game proper never notices them."""
    rng, ready = Rng(0), ready_decks()
    decks = [ready[name].deck for name in cast.TITLE_DECKS]
    while True:
        yield LocalPort(_BotSession(Match(Duel, new_duel(decks, rng.seed())), rng), 0)
        decks = [rng.choice(list(ready.values())).deck for _ in SEATS]
