"""A line laid over the table: its controls lit and numbered, and a sheet that says why."""

from collections.abc import Callable

from pygame import FRect

from game.ai.coach.hints import Advice
from game.ai.coach.wording import Step
from game.client.base import theme
from game.client.base.words import Rich
from game.client.play.hints.advice_text import sentence, told_steps
from game.client.play.lessons.coach import HINT_INK
from game.client.play.lessons.spotlight import Spotlight
from game.client.table.table import NOTES, Table
from game.client.ui.widgets import Button, glyph, label, paragraph
from game.engine.decisions import Move
from game.scene import Circle, Node, Panel

_BADGE = 20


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
        self.position, self.z, self.name = NOTES.topleft, 55, "sheet"
        self.add(glyph("hint", 30, 34, 31, HINT_INK))
        self.add(label(app, heading, 58, 31, 23, theme.VERMILION, family="bold", width=width - 124))
        self.add(paragraph(app, text, 20, 60, width - 40, 25, theme.INK, height=height - 70))
        if close is not None:
            button = Button(app, "", close, 42, 42, look="paper", icon="close", name="close hint")
            self.add(button).position = (width - 52, 10)


class Guide(Node):
    """It lasts for as long as the player follows the line and nothing new comes to light."""

    def __init__(
        self, table: Table, advice: Advice, heading: str, close: Callable[[], object] | None = None
    ) -> None:
        super().__init__(z=52, name="guide")
        self._table, self.advice = table, advice
        self.done = 0
        self._revelations = table.port.revelations
        self._marks: list[tuple[FRect, list[int], bool]] = []
        self.add(Spotlight(self._boxes))
        self._badges = self.add(Node(z=53))
        self._badges.inert = True
        self.add(Sheet(table, heading, sentence(table.words.paper, advice), close))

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
        while steps[self.done].kind not in (asked.kind, "main") and steps[self.done + 1 :]:
            self.done += 1
        return steps[self.done].kind == asked.kind and steps[self.done].move in asked.options

    def update(self, dt: float) -> None:
        marks = self._placed()
        if marks != self._marks:
            self._marks = marks
            self._badges.clear()
            for box, numbers, due in marks:
                right, y = box.right - 14, box.top + 4
                if box.height < 3 * _BADGE:  # It would hide what a low control says.
                    right, y = box.right + 4, box.top - 10
                for at, number in enumerate(numbers):
                    x = right - (len(numbers) - 1 - at) * (2 * _BADGE + 2)
                    self._add_badge(number, x, y, due and not at)

    def _placed(self) -> list[tuple[FRect, list[int], bool]]:
        """Each control's box, the numbers on it, and whether the next move uses it."""
        if self._table.controls.decision is None:
            return []
        steps, numbers, due = self.advice.steps, dict[Node, list[int]](), []
        shown = {id(step) for step in told_steps(steps)}
        number = 0
        for at, step in enumerate(steps):
            number += id(step) in shown
            if at == self.done:
                due = self._controls(step, now=True)
                numbers |= {node: [number] * (id(step) in shown) for node in due}
            elif at > self.done and id(step) in shown:
                for node in self._controls(step, now=False):
                    numbers.setdefault(node, []).append(number)
        return [(node.bounds(), marked, node in due) for node, marked in numbers.items()]

    def _controls(self, step: Step, *, now: bool) -> list[Node]:
        table = self._table
        nodes = table.controls.nodes_for(step.move)
        if not now and table.prompt in nodes:  # It is not legal yet, so only its cards are known.
            sprites = map(table.cards.sprite_of, step.tags)
            nodes = [sprite for sprite in sprites if sprite is not None and not sprite.inert]
        return [node for node in nodes if node.shown]

    def _boxes(self) -> tuple[list[FRect], list[FRect]]:
        marks, prompt = self._placed(), self._table.prompt
        lit = [box for box, _, due in marks if not due] + [prompt.bounds()] * prompt.visible
        return [box for box, _, due in marks if due], lit

    def _add_badge(self, number: int, x: float, y: float, due: bool) -> None:
        fill, ink = (theme.VERMILION, theme.WHITE) if due else (theme.PAPER, theme.INK)
        badge = Circle(_BADGE, fill, border=theme.BRIGHT_GOLD, border_width=3, x=x, y=y)
        badge.name = f"step {number}"
        app = self._table.app
        badge.add(label(app, str(number), _BADGE, _BADGE, 25, ink, family="bold", align="centre"))
        self._badges.add(badge)
