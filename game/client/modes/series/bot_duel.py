"""A duel between two computer seats, which is played out in a few seconds with only life shown."""

import time
from collections.abc import Callable, Sequence
from functools import partial

from game.ai.bot_duels import hurried_bot, play_turn
from game.ai.worker import Moment, Thought
from game.client.base import theme
from game.client.games.sakura.versus import add_duellists
from game.client.play.rival_levels import name_of
from game.client.ui.context import Context
from game.client.ui.screen import Host, Screen
from game.client.ui.toast import news_toast
from game.client.ui.widgets import glyph, label, lacquer
from game.engine.decisions import Move
from game.engine.events import Result
from game.engine.match import Match
from game.engine.rng import Rng
from game.engine.zones import SEATS
from game.sakura.rules.board import LIFE
from game.sakura.rules.duel import Duel
from game.scene import Node
from game.storage.seating import Player

HURRIES_AFTER = 6.0
"""Seconds, on a slow machine, after which both seats look only one move ahead."""
_LONGEST_TURN = 6.0
_PETALS = 10


class _Life(Node):
    """A seat's life, as a number and as a row of petals."""

    def __init__(self, app: Context, x: float) -> None:
        super().__init__(x=x, y=720)
        self._term = app.words.term("life")
        self.add(lacquer(800, 170))
        self._count = self.add(
            label(app, "", 400, 48, 48, theme.PINK, family="serif", align="centre", width=700)
        )
        self._petals = [self.add(glyph("petal", 60, 85 + at * 70, 120)) for at in range(_PETALS)]

    def show(self, life: int) -> None:
        self._count.content = f"{self._term} {life}"
        for at, petal in enumerate(self._petals):
            petal.tint = theme.PINK if at < life else theme.INDIGO


class BotDuelScreen(Screen):
    def __init__(
        self,
        app: Host,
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
        self._lives = [self.add(_Life(app, 80 + seat * 960)) for seat in SEATS]

    def depart(self) -> None:
        if self._turn is not None:
            self.app.thinker.drop(self._turn)

    def update(self, dt: float) -> None:
        if self._match.decision is not None:
            self._play_on()
        state = self._match.game.state
        for seat in SEATS:
            self._lives[seat].show(state.tokens[LIFE[seat]])
        if state.result is not None and self.app.screen is self:
            self._done(state.result)

    def _play_on(self) -> None:
        match, bots = self._match, [str(player.bot) for player in self._players]
        if self._alone:
            assert match.decision is not None
            match.answer(hurried_bot(bots[match.decision.seat])(match, self._rng))
            return
        if self._turn is None:
            late = time.monotonic() - self._began > HURRIES_AFTER
            moment = Moment.of(match.rules.name, match.position)
            task = partial(play_turn, bots, moment, self._rng.seed(), late)
            self._turn = self.app.thinker.think(task, list, _LONGEST_TURN)
        if self._turn.done:
            moves, self._turn = self._turn.value, None
            if not moves:
                self._alone = True
                news_toast(self.app, self.app.words("rival.quick_duel"))
            for move in moves:
                match.answer(move)
