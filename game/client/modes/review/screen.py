"""The review of a finished game: the graph, and a card for each of the costliest decisions."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

import pygame

from game.ai.coach.redealing import imagined
from game.ai.coach.review import DEADLINE, Mistake, Review, choices, reviewing, turn_starts
from game.ai.worker import Thought
from game.client.base import theme
from game.client.games.sakura.portraits import standing
from game.client.modes.review.chart import Chart
from game.client.modes.review.mistake_card import CARD_HEIGHT, CARD_WIDTH, MistakeCard
from game.client.modes.review.retry import retry_screen
from game.client.play.series.secrecy import show_duel
from game.client.play.skins import SKINS
from game.client.ui import cast
from game.client.ui.dialogs import notice_dialog
from game.client.ui.entrances import enter
from game.client.ui.names import seat_names
from game.client.ui.ornaments import ruled_title
from game.client.ui.screen import Host, Screen
from game.client.ui.widgets import Button, centre_lines, glyph, label, lacquer, paragraph
from game.engine.match import Match
from game.engine.records import resume
from game.engine.zones import SEATS
from game.games import edition
from game.scene import WIDTH, Node, Panel
from game.storage.match_files import MatchFileError, blamed
from game.storage.seating import Seating

_LEFT, _WIDE = 40, WIDTH - 80
_CHART_TOP, _CHART_HEIGHT = 124, 450
_CARDS_TOP, _GAP = 594, 20
_BAR = 900


def review_match(app: Host, match_id: str, back: Callable[[], object]) -> None:
    try:
        if (file := app.matches.load(match_id)) is None:
            back()
            return
        with blamed(file.path, "unknown"):
            match = resume(file.record, edition(file.summary.game))
    except MatchFileError as error:
        app.matches.tell(error.phrase)
        return
    open_review(app, match, file.summary.setup.seating, back)


def open_review(app: Host, match: Match[Any], seating: Seating, back: Callable[[], object]) -> None:
    """A game that today's rules would tell differently comes back without its decisions."""
    if match.history and match.game.state.result is not None:
        show_duel(app, seating, partial(ReviewScreen, app, match, seating, back))
    else:
        app.open(notice_dialog(app, app.words.rich("coach.review.outdated")))


class ReviewScreen(Screen):
    """The keys 1 to 3 retry a decision."""

    scenery = "dim"

    def __init__(
        self,
        app: Host,
        match: Match[Any],
        seating: Seating,
        back: Callable[[], object],
        only: int | None = None,
    ) -> None:
        """`only` is the one seat that may be reviewed, while the other's cards are secret."""
        super().__init__(app, back)
        self._match, self._seating, self._secret = match, seating, only is not None
        people = [seat for seat in SEATS if seating.players[seat].bot is None] or [0]
        self._people = people if only is None else [only]
        self.seat = self._people[0]
        self.reviews: dict[int, Review] = {}
        self._revealed: set[int] = set()
        self._thought: Thought[Any] | None = None
        self._progress = 0.0

    def build(self) -> None:
        app, review = self.app, self.reviews.get(self.seat)
        self.add_heading(app.words("coach.review.title"))
        if self._people[1:]:
            self._add_tabs()
        if review is None:
            self._add_progress()
            return
        self._add_chart(review)
        cards = [self._card(at, mistake) for at, mistake in enumerate(review.mistakes)]
        if len(cards) < _WIDE // CARD_WIDTH:
            cards.append(self._all_clear(review))
        enter(app, map(self.add, cards))
        note = app.words("coach.review.partial" if review.skipped else "coach.review.note")
        self.add(label(app, note, WIDTH / 2, 1046, 22, theme.MUTED, align="centre", width=_WIDE))
        app.stage.focus.set(self.find("retry 0") or self.find("back"))

    def depart(self) -> None:
        if self._thought is not None:
            self.app.thinker.drop(self._thought)
            self._thought = None

    def on_key(self, event: pygame.Event) -> bool:
        if isinstance(button := self.find(f"retry {event.key - pygame.K_1}"), Button):
            button.press()
            return True
        return super().on_key(event)

    def update(self, dt: float) -> None:
        if self.seat in self.reviews:
            return
        if self._thought is None:
            match, seat = self._match, self.seat
            self._work = reviewing(choices(match, seat), turn_starts(match), seat, 0)
            self._go_on(None)
        elif self._thought.done:
            self._go_on(self._thought.value)

    def _go_on(self, answer: object) -> None:
        try:
            task = self._work.send(answer)
        except StopIteration as finished:
            self.reviews[self.seat], self._thought = finished.value, None
            self.rebuild()
        else:
            self._thought = self.app.thinker.think(task.run, lambda: None, DEADLINE)
            self._progress = task.progress
            self._show_progress()

    def _switch(self, seat: int) -> None:
        if seat != self.seat:
            self.depart()
            self.seat, self._progress = seat, 0.0
            self.rebuild()
            self.app.stage.focus.set(self.find(f"seat {seat}"))

    def _add_tabs(self) -> None:
        app = self.app
        for seat in self._people:
            name = seat_names(app.words, self._seating)[seat]
            tab = Button(app, name, partial(self._switch, seat), 230, 60, name=f"seat {seat}")
            tab.position, tab.selected = (WIDTH - 512 + seat * 242, 36), seat == self.seat
            self.add(tab)

    def _add_progress(self) -> None:
        app, words = self.app, self.app.words
        self.add(standing(cast.SCHOLAR, theme.GOLD, WIDTH / 2, 600, 1.15))
        panel = self.add(lacquer(1100, 280, (WIDTH - 1100) / 2, 600))
        panel.add(
            label(app, words("coach.review.working"), 550, 66, 34, align="centre", width=1000)
        )
        panel.add(Panel(_BAR, 20, (62, 54, 92), radius=10, x=100, y=126))
        self._bar = panel.add(Panel(20, 20, theme.PINK, radius=10, x=100, y=126, name="progress"))
        self._petal = panel.add(glyph("petal", 48, 100, 136, theme.WHITE))
        note = words("coach.review.note")
        panel.add(paragraph(app, note, 50, 182, 1000, 22, theme.MUTED, height=70, align="centre"))
        self._show_progress()

    def _show_progress(self) -> None:
        self._bar.width = max(20, round(_BAR * self._progress))
        self._petal.x = self._bar.x + self._bar.width

    def _add_chart(self, review: Review) -> None:
        app, words, result = self.app, self.app.words, self._match.game.state.result
        panel = self.add(lacquer(_WIDE, _CHART_HEIGHT, _LEFT, _CHART_TOP))
        title = words("coach.review.graph")
        panel.add(ruled_title(app, title, 30, 38, _WIDE - 60))
        judged = words("coach.review.judged", n=review.judged)
        panel.add(label(app, judged, _WIDE - 30, 38, 22, theme.MUTED, align="right", width=600))
        assert result is not None
        ending = 0.5 if result.winner is None else float(result.winner == self.seat)
        if review.chances:
            turns = [mistake.choice.turn for mistake in review.mistakes]
            chart = Chart(app, _WIDE - 170, _CHART_HEIGHT - 144, review.chances, ending, turns)
            panel.add(chart).position = (104, 90)

    def _all_clear(self, review: Review) -> Node:
        """It takes the room of the cards that there is no call for."""
        app, taken = self.app, len(review.mistakes) * (CARD_WIDTH + _GAP)
        panel = lacquer(_WIDE - taken, CARD_HEIGHT, _LEFT + taken, _CARDS_TOP)
        pose = "idle" if review.skipped or review.mistakes else "win"
        panel.add(standing(cast.HEROINE, theme.PINK, panel.width / 2, 300, 0.76, pose=pose))
        key = "partial" if review.skipped else "no_more" if review.mistakes else "clean"
        text, room = app.words(f"coach.review.{key}"), panel.width - 60
        centre_lines(panel.add(paragraph(app, text, 30, 316, room, 30, height=92, align="centre")))
        return panel

    def _card(self, at: int, mistake: Mistake) -> Node:
        app, game = self.app, self._match.rules.name
        words = replace(SKINS[game].picture.words(app), seats=seat_names(app.words, self._seating))
        card = MistakeCard(app, words, at, mistake, revealed=mistake.choice.at in self._revealed)
        card.add_ways(partial(self._retry, mistake), self.show_again)
        card.position = (_LEFT + at * (CARD_WIDTH + _GAP), _CARDS_TOP)
        return card

    def _retry(self, mistake: Mistake, guided: bool) -> None:
        reveal = partial(self._revealed.add, mistake.choice.at)
        if guided:
            reveal()
        app, game, seating = self.app, self._match, self._seating
        deal = imagined(game, mistake.choice.at) if self._secret else None
        if self._secret and deal is None:
            self.rebuild()
            app.open(notice_dialog(app, app.words.rich("replay.secret.retry")))
            return
        back = self.show_again
        app.show(retry_screen(app, game, seating, mistake, back, reveal, guided=guided, deal=deal))
