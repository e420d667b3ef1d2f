"""A staged level being played: the builder or the picker, with the coach beside it."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame
from pygame import FRect

from game.client.base import theme
from game.client.base.words import Words
from game.client.games.sakura.card_faces import CardPicture
from game.client.play.lessons.checklist import Checklist
from game.client.play.lessons.coach import HINT_INK, Slip
from game.client.play.lessons.coach_panel import CoachCommands, CoachPanel, in_ink
from game.client.play.lessons.inset import BOX, Inset
from game.client.play.lessons.level_place import LevelPlace
from game.client.play.lessons.notice import Notice
from game.client.play.lessons.outcome import outcome_dialog
from game.client.play.lessons.spotlight import Spotlight
from game.client.table.room import box_of
from game.client.ui.screen import Host, Screen
from game.client.ui.widgets import Button, label
from game.engine.words import phrase
from game.lessons.level_runner import Status
from game.lessons.preface import Preface, preface
from game.lessons.staged.lesson import Note, StagedLesson
from game.lessons.staged.level import Until
from game.lessons.staged.level_runner import CONFIRM, LOOK, hold
from game.lessons.vocabulary import Target
from game.scene import HEIGHT, Baked, Colour, Text

_COACH = FRect(14, BOX.top, 400, 400)
_GAP = 12


class StagedScreen(Screen):
    scenery = "dim"

    def __init__(self, app: Host, lesson: StagedLesson, place: LevelPlace) -> None:
        super().__init__(app, place.back)
        self.lesson, self.place = lesson, place
        self._noted: Sequence[Target] = ()
        self._looking = False

    def again(self) -> Screen:
        return StagedScreen(self.app, StagedLesson(self.lesson.level), self.place)

    def save_progress(self) -> None:
        self.place.save_progress(self.app, self.lesson)

    def build(self) -> None:
        app, lesson = self.app, self.lesson
        self.inset = self.add(Inset(app, self._confirm, self.back))
        commands = CoachCommands(
            rewind=partial(self._act, lesson.rewind),
            restart=partial(self._act, lesson.restart),
            skip=partial(self._act, lesson.skip_step),
            hint=self._hint,
            proceed=partial(self._act, lesson.proceed),
            finish=self._celebrate,
            show_stars=self._toggle_stars,
            explain=self._explain,
        )
        self.coach = self.add(CoachPanel(app, _COACH, lesson, self.place, commands))
        self._caption = self.add(label(app, "", 24, BOX.top - 32, 24, width=1800, outline=True))
        self._caption.z = self.coach.z
        self.checklist = self.add(Checklist(app, _COACH.width, _COACH.x, _COACH.bottom + _GAP))
        self.slip = self.add(Slip(app, 0, _COACH.centerx, _COACH.width))
        self.notice = self.add(Notice(app, lesson))
        self.spotlight = self.add(Spotlight(self._lit_boxes, self._obstacles, shades=False))
        self._refresh()

    def on_key(self, event: pygame.Event) -> bool:
        action = self.coach.action
        pointing = self.app.stage.focus.focused is not None
        onward = event.key == pygame.K_SPACE or (event.key == pygame.K_RETURN and not pointing)
        if onward if action.key == "Space" else event.key == pygame.K_h:
            action.run()
        elif event.key == pygame.K_u:
            self._act(self.lesson.rewind)
        else:
            return self.inset.screen.on_key(event)
        return True

    def update(self, dt: float) -> None:
        """The real screens know nothing of lessons, so they are watched."""
        self._catch_up()
        was_looking = self._looking
        self._looking = any(dialog.name == "rival cards" for dialog in self.app.dialogs)
        if was_looking and not self._looking and self.lesson.step.until is Until.LOOK:
            self._act(partial(self.lesson.offer, LOOK))
        self._place_slip()
        self.place.follow_edits(dt, self.lesson, self.slip)

    def _catch_up(self) -> None:
        held, lesson = self.inset.held, self.lesson
        if held is not None and set(held) != set(lesson.scene.held):
            self._act(partial(lesson.offer, hold(held)))

    def _confirm(self) -> None:
        self._catch_up()
        if self.lesson.step.until is Until.CONFIRM or self.lesson.status is Status.WON:
            self._act(partial(self.lesson.offer, CONFIRM))
            return
        reading = self.lesson.status is Status.READING
        self._say(Note((phrase("lesson.read_first" if reading else "lesson.not_yet"),)))
        self.app.sounds.play("deny")

    def _act(self, action: Callable[[], object]) -> None:
        lesson, step = self.lesson, self.lesson.step_number
        action()
        self._refresh()
        self.save_progress()
        if lesson.status is Status.WON:
            self._celebrate()
        elif lesson.status is Status.FAILED:
            self.app.sounds.play("deny")
        elif lesson.step_number > step:
            self.app.sounds.play("click")

    def _celebrate(self) -> None:
        self.app.open(outcome_dialog(self.app, self.lesson, self.place, self.again))

    def _hint(self) -> None:
        self._say(self.lesson.hint(), "hint", HINT_INK)
        self.save_progress()

    def _explain(self, text: str, on: bool) -> None:
        self._caption.content = text if on else ""

    def _refresh(self) -> None:
        lesson = self.lesson
        self.inset.show(lesson.scene, lesson.step.reveal)
        self.coach.turn_page(self._words)
        goals = [(in_ink(self._words, text), met) for text, met in lesson.checklist]
        self.checklist.show(goals, judged=lesson.status is Status.FAILED)
        self._noted = ()
        self.slip.hide()
        self._post(preface(lesson.level, lesson.step_number - 1))
        if verdict := lesson.verdict:
            self._say(verdict)

    def _post(self, told: Preface) -> None:
        """The notice has the slip's place, until there is a remark."""
        if self.notice.write(self._words, told):
            self.slip.hide()
            self.notice.lay_out(_COACH.width, fills=True)
            self._place_slip()

    def _toggle_stars(self) -> None:
        self._post(Preface(shows_stars=not (self.notice.visible and self.notice.shows_stars)))

    def _say(self, note: Note, icon: str = "close", colour: Colour = theme.VERMILION) -> None:
        space = self.app.words.record.word_separator
        words = [part for each in note.sentences for part in (space, *in_ink(self._words, each))]
        self.notice.hide()
        self.slip.show(words[1:], icon, colour)
        self._noted = note.point_at
        self._place_slip()

    def _place_slip(self) -> None:
        """The slip goes under the checklist, and over its end only if it must."""
        above = self.checklist
        top = above.y + above.height + _GAP * bool(above.height)
        for sheet in (self.slip, self.notice):
            sheet.position = _COACH.centerx, max(0, min(top, HEIGHT - _GAP - sheet.height))

    def _obstacles(self) -> tuple[list[FRect], list[FRect]]:
        nodes = (each for each in self.inset.walk() if isinstance(each, Baked | Button | Text))
        needs = [box_of(each) for each in nodes if each.shown]
        sheets = (self.coach, self.checklist, self.slip, self.notice)
        return needs, [each.bounds() for each in sheets if each.visible]

    @property
    def _words(self) -> Words:
        return CardPicture.words(self.app)

    def _lit_boxes(self) -> tuple[list[FRect], list[FRect]]:
        status = self.lesson.status
        targets = () if status is Status.WON else self._noted or self.lesson.step.point_at
        pointed = [box for target in targets for box in self.inset.locate(target)]
        return pointed, []
