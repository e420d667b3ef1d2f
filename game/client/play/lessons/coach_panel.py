"""The coach as both lesson screens have it: the step's page, its main button and the tools."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.client.base.words import Rich, Words
from game.client.play.lessons.coach import Action, Coach, Page
from game.client.play.lessons.level_place import LevelPlace
from game.client.ui.context import Context
from game.client.ui.widgets import Button
from game.engine.words import Phrase, Translated
from game.lessons.attempt import Attempt
from game.lessons.level_runner import Status

_Run = Callable[[], object]


class CoachCommands(NamedTuple):
    """What the screen does for each of the coach's buttons."""

    rewind: _Run
    restart: _Run
    skip: _Run
    hint: _Run
    proceed: _Run
    finish: _Run
    show_stars: _Run
    explain: Callable[[str, bool], None]
    """Is told a tool's name, and whether the pointer has come to it or left it."""


class CoachPanel(Coach):
    def __init__(
        self, app: Context, box: FRect, lesson: Attempt, place: LevelPlace, commands: CoachCommands
    ) -> None:
        tools = [
            Action("undo", app.words("lesson.tool.rewind"), commands.rewind),
            Action("restart", app.words("lesson.tool.restart"), commands.restart),
            Action("skip", app.words("lesson.tool.skip"), commands.skip),
        ]
        stars = Action("star", app.words("lesson.tool.stars"), commands.show_stars)
        super().__init__(app, box, tools, stars if lesson.criteria else None)
        if self.corner is not None:
            self.corner.on_hover = partial(commands.explain, stars.text)
        self._lesson, self._place, self._commands = lesson, place, commands
        for tool in tools:
            self.tools[tool.name].on_hover = partial(commands.explain, tool.text)
        if place.back_key is not None:
            text, width = app.words(place.back_key), box.width - (76 if self.corner else 32)
            back = Button(app, text, place.back, width, 36, look="paper", icon="undo", size=21)
            self.add(back).position, back.name = (16, 8), "back to game"

    @property
    def action(self) -> Action:
        """What the main button does as the lesson now stands."""
        words, status, commands = self._app.words, self._lesson.status, self._commands
        if status is Status.PLAYING:
            return Action("hint", words("lesson.hint"), commands.hint, "H")
        if status is Status.WON:
            return Action("finish", words("lesson.finish"), commands.finish, "Space")
        name = "next" if status is Status.READING else "retry"
        return Action(name, words(f"lesson.{name}"), commands.proceed, "Space")

    def turn_page(self, words: Words) -> None:
        """Show the lesson's step, in the words of the level's game."""
        lesson, step, status = self._lesson, self._lesson.step, self._lesson.status
        self.show(
            Page(
                self._place.heading(words, lesson.level),
                in_ink(words, step.say),
                [] if status is Status.READING else in_ink(words, step.task),
                lesson.step_number - 1,
                lesson.step_count,
                self.action,
                status is not Status.PLAYING,
            )
        )
        self.tools["undo"].enabled = lesson.can_rewind
        self.tools["skip"].enabled = lesson.can_skip


def in_ink(words: Words, text: Translated | Phrase) -> Rich:
    """A level's own text or one of the game's sentences, for the coach's paper."""
    return words.paper.say(text) if isinstance(text, Phrase) else words.paper.markup(text)
