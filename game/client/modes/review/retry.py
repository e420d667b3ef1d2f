"""A decision of a finished game, laid out again: first to be tried, then with the better line."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.ai.bots import greedy_bot
from game.ai.coach.imagining import Deal, laid_out_again
from game.ai.coach.review import DEADLINE, Mistake, grade, verdict
from game.ai.worker import Thought
from game.ai.worlds import Answer
from game.client.modes.review.verdict import verdict_dialog
from game.client.play.hints.guide import Guide, Sheet
from game.client.play.hints.telling import what_was_played
from game.client.play.skins import SKINS
from game.client.table.match_screen import MatchScreen
from game.client.table.session import Session
from game.client.table.table import NOTES
from game.client.ui.dialogs import Way
from game.client.ui.names import labels, typed_names
from game.client.ui.screen import Host
from game.client.ui.widgets import Button
from game.engine.decisions import Move
from game.engine.match import Match
from game.storage.seating import Seating


class RetrySession(Session):
    """It stops at the end of the turn, or of the move that raised the question. Nothing is kept."""

    warns = False
    why_idle = "coach.retry.over"

    def __init__(
        self, game: Match[Any], seating: Seating, mistake: Mistake, deal: Deal | None = None
    ) -> None:
        """`deal` takes the place of the true hidden cards."""
        given = game.history[mistake.choice.at]
        snapshot, answers = deal or (given.position.snapshot, given.position.answers)
        match = laid_out_again(game, mistake.choice.at, snapshot, answers)
        match.history.clear()
        if given.kind == "main":
            match.halt = lambda state: state.turn > snapshot.turn
        else:  # Forks and undo enter this step again, and must not halt at its start.
            start = snapshot.checksum()
            match.halt = lambda state: state.checksum() != start
        super().__init__(match, (given.seat,), labels(seating), {1 - given.seat: greedy_bot})
        self.typed_names, self.from_the_top = typed_names(seating), False

    def tried(self) -> tuple[Answer, ...]:
        own = (each for each in self.match.history if each.seat in self.humans)
        return tuple(Answer(each.seat, each.kind, each.move) for each in own)


class RetryScreen(MatchScreen):
    session: RetrySession

    def __init__(
        self,
        app: Host,
        game: Match[Any],
        seating: Seating,
        mistake: Mistake,
        back: Callable[[], object],
        revealed: Callable[[], object],
        *,
        guided: bool = False,
        deal: Deal | None = None,
    ) -> None:
        self._anew = partial(RetryScreen, app, game, seating, mistake, back, revealed, deal=deal)
        table = SKINS[game.rules.name].table
        super().__init__(app, RetrySession(game, seating, mistake, deal), table, self._anew)
        self.way_back = back
        self._mistake, self._revealed, self._guided = mistake, revealed, guided
        self._thought: Thought[list[float] | None] | None = None
        self.guide: Guide | None = None

    def build_notes(self) -> None:
        app, table, mistake = self.app, self.table, self._mistake
        words = table.words.paper
        task = "coach.retry.find_win" if mistake.lethal else "coach.retry.find_better"
        text = [*what_was_played(words, mistake), "\n", *words.rich(task)]
        table.add(Sheet(table, words("coach.retry.heading", turn=mistake.choice.turn), text)).z = 51
        ways: list[Way] = [
            ("show line", words("coach.retry.show"), self._show_line),
            ("to review", words("coach.retry.back"), self.back),
        ]
        if self._guided:
            ways[0] = ("restart", words("coach.retry.again"), self._try_again)
        for at, (name, caption, action) in enumerate(ways):
            button = Button(app, caption, action, 220, 54, size=22, z=55, name=name)
            table.add(button).position = (NOTES.x + at * 228, NOTES.bottom - 60)
        self.guide = None
        if self._guided and not self.session.match.history:
            heading = words("coach.retry.better", turn=mistake.choice.turn)
            self.guide = table.add(Guide(table, mistake.better, heading))

    def depart(self) -> None:
        super().depart()
        if self._thought is not None:
            self.app.thinker.drop(self._thought)

    def ways_out(self) -> list[Way]:
        words = self.app.words
        return [
            ("restart", words("coach.retry.again"), self._try_again),
            ("leave", words("coach.retry.back"), self.back),
        ]

    def submit(self, move: Move) -> None:
        if self.guide is not None and not self.busy and not self.guide.follow(move):
            self._drop_guide()
        super().submit(move)

    def undo(self) -> None:
        if not self.busy and self.session.can_undo():
            self._drop_guide()
        super().undo()

    def on_settled(self) -> None:
        session = self.session
        self.table.controls.offer(session.asking)
        if self.guide is not None and not self.guide.still_fits():
            self._drop_guide()
        if session.match.decision is None and not self._concluded:
            self._concluded = True
            task = partial(grade, self._mistake, session.tried(), 0)
            self._thought = self.app.thinker.think(task, lambda: None, DEADLINE)
            self.table.caption.announce(self.table.words.rich("coach.retry.weighing"))

    def update(self, dt: float) -> None:
        super().update(dt)
        if (thought := self._thought) is not None and thought.done and not self.app.dialogs:
            self._thought = None
            self.table.caption.announce()
            self._tell_verdict(thought.value)

    def _drop_guide(self) -> None:
        if self.guide is not None:
            self.guide.remove()
            self.guide = None

    def _try_again(self) -> None:
        self.app.show(self._anew())

    def _show_line(self) -> None:
        self._revealed()
        self.app.show(self._anew(guided=True))

    def _tell_verdict(self, chances: list[float] | None) -> None:
        app, words, result = self.app, self.app.words, self.session.match.game.state.result
        outcome = "unweighed" if chances is None else verdict(*chances)
        if self._mistake.lethal:
            outcome = "won" if result is not None and result.winner == self.seat else "no_win"
        ways: list[Way] = [
            ("restart", words("coach.retry.again"), self._try_again),
            ("show line", words("coach.retry.show"), self._show_line),
            ("leave", words("coach.retry.back"), self.back),
        ]
        found = outcome in ("won", "found")
        app.sounds.play("win" if found else "click")
        app.open(verdict_dialog(app, outcome, chances or (), ways[::-1] if found else ways))
