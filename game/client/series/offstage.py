"""A duel between two computer seats, which is played out in a few seconds with only life shown."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from game.ai.bots import BOTS, greedy_bot
from game.client import theme
from game.client.screen import Screen
from game.client.series.keeping import name_of
from game.client.series.versus import add_duellists
from game.client.widgets import label
from game.engine.events import Result
from game.engine.match import Match
from game.engine.rng import Rng
from game.engine.zones import SEATS
from game.progress.seating import Player
from game.sakura.board import LIFE
from game.sakura.duel import Duel
from game.scene import WIDTH

if TYPE_CHECKING:
    from game.client.app import App

_DECISIONS_A_FRAME = 2


class OffstageScreen(Screen):
    def __init__(
        self,
        app: "App",
        match: Match[Duel],
        players: Sequence[Player],
        rng: Rng,
        done: Callable[[Result], object],
    ) -> None:
        super().__init__(app)
        self._match, self._players, self._rng, self._done = match, players, rng, done

    def build(self) -> None:
        app, words = self.app, self.app.words
        self.add_heading(words("series.offstage"))
        names = [name_of(words, player) for player in self._players]
        add_duellists(self, names, self._match.game.state.goddesses)
        self._lives = [
            self.add(
                label(app, "", x, 740, 64, theme.PINK, family="serif", align="centre", outline=True)
            )
            for x in (WIDTH / 2 - 480, WIDTH / 2 + 480)
        ]

    def update(self, dt: float) -> None:
        match = self._match
        for _ in range(_DECISIONS_A_FRAME):
            if match.decision is not None:
                bot = BOTS.get(self._players[match.decision.seat].bot or "", greedy_bot)
                match.answer(bot(match, self._rng))
        state = match.game.state
        for seat in SEATS:
            self._lives[seat].content = f"{self.app.words.term('life')} {state.tokens[LIFE[seat]]}"
        if state.result is not None and self.app.screen is self:
            self._done(state.result)
