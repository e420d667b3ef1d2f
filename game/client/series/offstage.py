"""A duel between two computer seats, which is played out in a few seconds with only life shown."""

import time
from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from game.ai.bots import greedy_bot
from game.ai.exhibition import play_turn
from game.ai.worker import Moment, Thought
from game.client import theme
from game.client.screen import Screen
from game.client.series.keeping import name_of
from game.client.series.versus import add_duellists
from game.client.widgets import label
from game.engine.decisions import Move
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

HURRIES_AFTER = 6.0
"""Seconds, on a slow machine, after which both seats look only one move ahead."""
_LONGEST_TURN = 6.0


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
        self._began = time.monotonic()
        self._turn: Thought[list[Move]] | None = None
        self._alone = False
        """The worker has failed, so the rest is played here, an answer a frame."""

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

    def depart(self) -> None:
        if self._turn is not None:
            self.app.thinker.drop(self._turn)

    def update(self, dt: float) -> None:
        if self._match.decision is not None:
            self._play_on()
        state = self._match.game.state
        for seat in SEATS:
            self._lives[seat].content = f"{self.app.words.term('life')} {state.tokens[LIFE[seat]]}"
        if state.result is not None and self.app.screen is self:
            self._done(state.result)

    def _play_on(self) -> None:
        match = self._match
        if self._alone:
            match.answer(greedy_bot(match, self._rng))
            return
        if self._turn is None:
            late = time.monotonic() - self._began > HURRIES_AFTER
            bots = ["greedy" if late else str(player.bot) for player in self._players]
            moment = Moment.of(match.rules.name, match.position)
            task = partial(play_turn, bots, moment, self._rng.seed())
            self._turn = self.app.thinker.think(task, list, _LONGEST_TURN)
        if self._turn.done:
            moves, self._turn = self._turn.value, None
            self._alone = not moves
            for move in moves:
                match.answer(move)
