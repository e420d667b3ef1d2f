"""A line laid over the table: a sheet that says why, and the next move's controls lit."""

from collections.abc import Callable

from pygame import FRect

from game.ai.coach.wording import Advice, Step
from game.client.base import theme
from game.client.base.words import Rich
from game.client.play.hints.advice_text import capitalised, named, reason
from game.client.play.lessons.coach import HINT_INK
from game.client.play.lessons.spotlight import Spotlight
from game.client.table.table import NOTES, Table
from game.client.ui.widgets import Button, glyph, label, paragraph
from game.engine.decisions import Move
from game.scene import Node, Panel, Span


class Sheet(Panel):
    """Paper in the place of the latest log lines."""

    blocks = True

    def __init__(
        self, table: Table, heading: str, text: Rich, close: Callable[[], object] | None = None
    ) -> None:
        app, width, height = table.app, NOTES.width, NOTES.height - 70
        super().__init__(
            width, height, theme.PAPER, fill_to=(236, 223, 198), radius=18, border=theme.GOLD
        )
        self.position, self.z, self.name = table.notes.topleft, 55, "sheet"
        self.add(glyph("hint", 30, 34, 31, HINT_INK))
        self.add(label(app, heading, 58, 31, 23, theme.VERMILION, family="bold", width=width - 124))
        self.add(paragraph(app, text, 20, 60, width - 40, 24, theme.INK, height=height - 70))
        if close is not None:
            button = Button(app, "", close, 42, 42, look="paper", icon="close", name="close hint")
            self.add(button).position = (width - 52, 10)


class Guide(Node):
    """It lasts for as long as the player follows the line and nothing new comes to light."""

    def __init__(
        self,
        table: Table,
        advice: Advice,
        heading: str,
        close: Callable[[], object] | None = None,
        *,
        shows_moves: bool = True,
    ) -> None:
        super().__init__(z=52, name="guide")
        self._table, self.advice, self._heading, self._close = table, advice, heading, close
        self.shows_moves = shows_moves
        self.done = 0
        self._revelations = table.port.revelations
        self.add(Spotlight(self._boxes, table.room.obstacles))
        self._sheet = self.add(self._new_sheet())

    @property
    def step(self) -> Step:
        """The one that is due."""
        return self.advice.steps[min(self.done, len(self.advice.steps) - 1)]

    def show_moves(self) -> None:
        self.shows_moves = True
        self._rewrite()

    def follow(self, move: Move) -> bool:
        """Note a move that is being made, and say whether the line goes on after it."""
        steps = self.advice.steps
        self.done += 1
        return self.done < len(steps) and steps[self.done - 1].move == move

    def still_fits(self) -> bool:
        port, steps = self._table.port, self.advice.steps
        if (asked := port.decision) is None or port.revelations != self._revelations:
            return False
        # A question with one answer, or a routine one, is answered for the player.
        while self.step.kind not in (asked.kind, "main") and steps[self.done + 1 :]:
            self.done += 1
        self._rewrite()
        return self.step.kind == asked.kind and self.step.move in asked.options

    def _rewrite(self) -> None:
        self._sheet.remove()
        self._sheet = self.add(self._new_sheet())

    def _new_sheet(self) -> Sheet:
        words = self._table.words.paper
        text = reason(words, self.advice.why)
        if self.shows_moves:
            choices = [step.is_choice for step in self.advice.steps]
            at, count = sum(choices[: self.done + 1]), sum(choices)
            lead = words("coach.guide.step", k=at, of=count) if count > 1 else ""
            move = capitalised(named(words, self.step))
            parts = (Span(part, family="bold") if isinstance(part, str) else part for part in move)
            text = [Span(lead, theme.VERMILION, "bold"), *parts, "\n", *text]
        return Sheet(self._table, self._heading, text, self._close)

    def _boxes(self) -> tuple[list[FRect], list[FRect]]:
        """The controls of the step that is due. A number on them would be taken for a key."""
        table = self._table
        if not self.shows_moves or table.controls.decision is None:
            return [], []
        due = [node.bounds() for node in table.controls.nodes_for(self.step.move) if node.shown]
        return due, [table.prompt.bounds()] * table.prompt.visible + table.card_notes.boxes()
