"""A level being played: the table, with the coach beside it."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame
from pygame import FRect

from game.client.base import theme
from game.client.play.lessons.coach import HINT_INK, Slip
from game.client.play.lessons.coach_panel import CoachCommands, CoachPanel, in_ink
from game.client.play.lessons.level_place import LevelPlace
from game.client.play.lessons.notice import Notice
from game.client.play.lessons.outcome import outcome_dialog
from game.client.play.lessons.pointing import boxes_of, step_boxes
from game.client.play.lessons.port import MOVES_A_FRAME, LessonPort
from game.client.play.lessons.spotlight import Spotlight
from game.client.play.lessons.victory import victory_dialog
from game.client.play.skins import SKINS
from game.client.play.tips.controls import INSPECT
from game.client.play.tips.tips import Tips
from game.client.table.match_screen import MatchScreen
from game.client.table.port import SeatPort
from game.client.table.table import NOTES
from game.client.table.ways import starting_again
from game.client.ui.dialogs import Way, ask_first
from game.client.ui.screen import Host, Screen
from game.engine.decisions import Move
from game.lessons.level_runner import Status
from game.lessons.notation import LEARNER
from game.lessons.preface import Preface
from game.lessons.search import within
from game.lessons.vocabulary import Target
from game.scene import WIDTH, Tween, wait

_LINGER_SECONDS = 1.1
_NOTICE_WIDTHS = (760, 540, 440, 370)
_TONES = {
    "refusal": ("close", theme.VERMILION),
    "mistake": ("close", theme.VERMILION),
    "failure": ("close", theme.VERMILION),
    "tip": ("hint", HINT_INK),
}


class LessonScreen(MatchScreen):
    def __init__(
        self,
        app: Host,
        ports: Sequence[SeatPort],
        lesson: LessonPort,
        place: LevelPlace,
        again: Callable[[], Screen],
    ) -> None:
        table = SKINS[lesson.level.game].table
        ways = starting_again(again, place.back)
        with_board = ways._replace(out=lambda screen: [self.way_to_analyse(), *ways.out(screen)])
        super().__init__(app, ports, table, with_board)
        self.lesson, self.place, self._again = lesson, place, again
        self._remark_targets: Sequence[Target] = ()
        self._hinted: Move | None = None
        self.seeking_hint = self._won = False
        self._preface: Preface | None = None
        self.tips = Tips(self, [INSPECT], lambda: self.slip.visible)
        self.tips.is_on = self.has_tips()

    def has_tips(self) -> bool:
        """A lesson brings in one idea at a time, in its own words."""
        return self.lesson.level.kind == "puzzle"

    def build_notes(self) -> None:
        table, lesson = self.table, self.lesson
        commands = CoachCommands(
            rewind=self.undo,
            restart=partial(self._act, lesson.restart),
            skip=self._skip_step,
            hint=self._hint,
            proceed=partial(self._act, lesson.proceed),
            finish=self._celebrate,
            show_stars=self._toggle_stars,
            explain=self._explain,
        )
        self.coach = table.add(CoachPanel(self.app, NOTES, lesson, self.place, commands))
        self.slip = table.add(Slip(self.app, table.remark_top, room=table.room))
        self.notice = table.add(Notice(self.app, lesson))
        table.controls.may_default = lesson.accepts
        self._remark_targets, self._hinted = (), None
        self.spotlight = table.add(Spotlight(self._lit_boxes, table.room.obstacles))
        table.keys = (*table.keys, ("H", "lesson.keys"))
        self.tips.build()
        self._turn_page()

    def on_key(self, event: pygame.Event) -> bool:
        action = self.coach.action
        pointing = event.key == pygame.K_RETURN and self.app.stage.focus.focused is not None
        if event.key == pygame.K_h and self.lesson.status is Status.PLAYING:
            self._hint()
        elif (
            event.key in (pygame.K_SPACE, pygame.K_RETURN)
            and action.key == "Space"
            and not pointing
        ):
            action.run()
        else:
            return super().on_key(event) or self.tips.on_key(event)
        return True

    def update(self, dt: float) -> None:
        self.lesson.ponder()
        won = self.lesson.status is Status.WON
        if won and not self._won:  # At once, since the player may leave during the final blow.
            self.save_progress()
        self._won = won
        if self.seeking_hint:
            self.seeking_hint = not within(MOVES_A_FRAME, self._give_hint)
        super().update(dt)
        self.tips.update(dt)
        if not self.busy:
            self._post_preface()
        self.place.follow_edits(dt, self.lesson, self.slip)

    def unsettle(self) -> None:
        super().unsettle()
        self.seeking_hint = False
        self.slip.hide()
        self.notice.hide()
        self._remark_targets, self._hinted = (), None

    def before_advancing(self) -> Tween | None:
        return wait(_LINGER_SECONDS) if self.lesson.is_moving_on else None

    def on_settled(self) -> None:
        lesson = self.lesson
        self.table.controls.offer(self.port.decision)
        self._turn_page()
        self._clear_the_sky()
        if lesson.remark is not None:
            words, tone, self._remark_targets = lesson.remark
            retry = self.coach.action if lesson.status in (Status.MISTAKEN, Status.FAILED) else None
            self.slip.show(in_ink(self.table.words, words), *_TONES[tone], retry)
            self.app.sounds.play("click" if tone == "tip" else "deny")
        is_rebuked = lesson.remark is not None and lesson.remark.tone != "tip"
        if not (is_rebuked or lesson.moves_in_step or lesson.status is Status.WON):
            self._preface = lesson.preface
        self._post_preface()
        self._make_way()
        self._brighten(self._remark_targets or lesson.step.point_at)
        self.save_progress()
        if lesson.status is Status.WON:
            self._celebrate()

    def save_progress(self) -> None:
        self.place.save_progress(self.app, self.lesson)

    def way_to_analyse(self) -> Way:
        return "analyse", self.app.words("analysis.open"), self._ask_to_analyse

    def _ask_to_analyse(self) -> None:
        """The first help that an attempt gets may cost it a star, so that is asked about."""
        app, lesson = self.app, self.lesson
        is_first_help = lesson.status is not Status.WON and not lesson.hints
        texts = [app.words(f"analysis.level.{key}") for key in ("question", "no", "yes")]
        ask_first(app, is_first_help, texts[0], texts[1], texts[2], self._analyse)

    def _analyse(self) -> None:
        self.lesson.analyse(self.app.go, self.show_again)
        self.save_progress()

    def _celebrate(self) -> None:
        app, lesson, result = self.app, self.lesson, self.port.result
        ways = self.place, self._again, self.way_to_analyse()
        is_duel_won = lesson.level.game == "sakura" and result and result.winner == LEARNER
        if lesson.epilogue and is_duel_won:
            app.open(victory_dialog(app, self.port, lesson, *ways))
        else:
            app.open(outcome_dialog(app, lesson, *ways))

    def _post_preface(self) -> None:
        """The star goals wait until the tips have been read, so that sheets do not pile up."""
        preface = self._preface
        if preface is not None and (preface.is_new_position or not self.tips.has_tip()):
            self._preface = None
            self._post(preface)

    def _post(self, preface: Preface) -> None:
        table, notice = self.table, self.notice
        if notice.write(table.words, preface):
            table.room.fit(notice, notice.lay_out, _NOTICE_WIDTHS, (WIDTH / 2, table.remark_top))

    def _toggle_stars(self) -> None:
        if not self.busy:
            self._post(Preface(shows_stars=not (self.notice.visible and self.notice.shows_stars)))
            self._make_way()

    def _clear_the_sky(self) -> None:
        """The lesson's sheets have the first choice of place. `_make_way` follows."""
        self.notice.hide()
        self.table.caption.visible = False

    def _make_way(self) -> None:
        self.table.caption.visible = True
        self.table.caption.make_way(deciding=True)
        self.table.card_notes.refresh()

    def _brighten(self, targets: Sequence[Target]) -> None:
        """A card that is there to be read is not left dim for being unplayable."""
        for sprite in self.table.cards.sprites():
            if any(target.card == sprite.face and target.part for target in targets):
                sprite.dim = False

    def _act(self, action: Callable[[], None]) -> None:
        if not self.busy:
            self.unsettle()
            action()

    def _skip_step(self) -> None:
        if self.lesson.can_skip:
            self._act(self.lesson.skip_step)

    def _hint(self) -> None:
        if not self.busy and self.lesson.status is Status.PLAYING:
            self.seeking_hint = not within(MOVES_A_FRAME, self._give_hint)
            if self.seeking_hint:
                self.slip.show([self.app.words("lesson.seeking_hint")], "hourglass", HINT_INK)

    def _give_hint(self) -> None:
        words, self._hinted = self.lesson.hint()
        self._remark_targets = ()
        self._clear_the_sky()
        self.slip.show(in_ink(self.table.words, words), "hint", HINT_INK)
        self._make_way()
        self.app.sounds.play("reveal")
        self.save_progress()

    def _explain(self, text: str, on: bool) -> None:
        self.table.caption.explain([text] if on else [])

    def _turn_page(self) -> None:
        self.coach.turn_page(self.table.words)

    def _lit_boxes(self) -> tuple[list[FRect], list[FRect]]:
        table, decision = self.table, self.port.decision
        if self.busy or self.lesson.status is Status.WON:
            return [], []
        targets = self._remark_targets or self.lesson.step.point_at
        self.spotlight.aims = True
        if self._hinted is not None:
            pointed = [node.bounds() for node in table.controls.nodes_for(self._hinted)]
        elif self._remark_targets:
            pointed = boxes_of(table, targets)
        else:
            pointed, self.spotlight.aims = step_boxes(table, self.lesson)
        if not pointed:
            return [], []
        allowed = filter(self.port.allows, decision.options if decision else ())
        controls = [node.bounds() for move in allowed for node in table.controls.nodes_for(move)]
        cards = [
            box for each in targets if each.card for box in table.cards.boxes_of(each.card, None)
        ]
        cards += [each.frame_bounds() for each in table.cards.sprites() if each.is_being_played]
        lit = [*pointed, *controls, *cards]
        shown = (s for s in table.cards.sprites() if any(b.collidepoint(s.position) for b in lit))
        notes = [box for sprite in shown if (box := table.card_notes.box_for(sprite))]
        return pointed, controls + cards + notes + [table.prompt.bounds()] * table.prompt.visible
