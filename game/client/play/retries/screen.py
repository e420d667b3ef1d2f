"""A table at which a decision is tried again, and then weighed by the coach."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from game.ai.coach.wording import Advice
from game.ai.worker import Thinker, Thought
from game.client.base.words import Rich
from game.client.play.hints.guide import Guide, Sheet
from game.client.play.skins import SKINS
from game.client.table.match_screen import MatchScreen
from game.client.table.port import SeatPort
from game.client.table.table import NOTES
from game.client.table.ways import Ways
from game.client.ui.dialogs import Way
from game.client.ui.screen import Host
from game.client.ui.widgets import Button
from game.engine.decisions import Move

T = TypeVar("T")


@dataclass(frozen=True)
class RetryCommands(Generic[T]):
    """What the screen has done for it, by what holds the whole game."""

    try_again: Callable[[], object]
    show_line: Callable[[], object]
    back: Callable[[], object]
    weigh: Callable[[Thinker], Thought[T | None]]
    """Sets the coach weighing the line that was tried."""
    has_moved: Callable[[], bool]


class WeighedScreen(Generic[T], MatchScreen):
    """A subclass words the task and the verdict."""

    back_key: str
    """The sentence on the button that leaves."""

    def __init__(
        self,
        app: Host,
        ports: Sequence[SeatPort],
        commands: RetryCommands[T],
        turn: int,
        line: Advice | None,
    ) -> None:
        """`line` is laid over the table as a guide."""
        ways = Ways(lambda _: [], lambda _: self.named_ways("restart", "leave"), commands.back)
        super().__init__(app, ports, SKINS[ports[0].setup.game].table, ways)
        self._commands, self.turn, self._line = commands, turn, line
        self._thought: Thought[T | None] | None = None
        self.guide: Guide | None = None

    def task(self) -> tuple[str, Rich]:
        """The sheet's heading and text."""
        raise NotImplementedError

    def tell_verdict(self, weighed: T | None) -> None:
        """None if the coach gave no answer in time."""
        raise NotImplementedError

    def build_notes(self) -> None:
        app, table = self.app, self.table
        table.add(Sheet(table, *self.task())).z = 51
        ways = self.named_ways("restart" if self._line else "show line", "to review")
        for at, (name, caption, action) in enumerate(ways):
            button = Button(app, caption, action, 220, 54, size=22, z=55, name=name)
            table.add(button).position = (NOTES.x + at * 228, NOTES.bottom - 60)
        self.guide = None
        if self._line and not self._commands.has_moved():
            heading = app.words("review.retry.better", turn=self.turn)
            self.guide = table.add(Guide(table, self._line, heading))

    def depart(self) -> None:
        super().depart()
        if self._thought is not None:
            self.app.thinker.drop(self._thought)

    def submit(self, move: Move) -> None:
        if self.guide is not None and not self.busy and not self.guide.follow(move):
            self._drop_guide()
        super().submit(move)

    def undo(self) -> None:
        if not self.busy and self.port.can_undo():
            self._drop_guide()
        super().undo()

    def on_settled(self) -> None:
        self.table.controls.offer(self.port.decision)
        if self.guide is not None and not self.guide.still_fits():
            self._drop_guide()
        if self.port.is_over and not self._concluded:
            self._concluded = True
            self._thought = self._commands.weigh(self.app.thinker)
            self.table.caption.announce(self.table.words.rich("review.retry.weighing"))

    def update(self, dt: float) -> None:
        super().update(dt)
        if (thought := self._thought) is not None and thought.done and not self.app.dialogs:
            self._thought = None
            self.table.caption.announce()
            self.tell_verdict(thought.value)

    def _drop_guide(self) -> None:
        if self.guide is not None:
            self.guide.remove()
            self.guide = None

    def named_ways(self, *names: str) -> list[Way]:
        known = {
            "restart": ("review.retry.again", self._commands.try_again),
            "show line": ("review.retry.show", self._commands.show_line),
            "to review": (self.back_key, self.back),
            "leave": (self.back_key, self.back),
        }
        words = self.app.words
        return [(name, words(known[name][0]), known[name][1]) for name in names]
