"""The review of a finished game, shown as it arrives: the graph, the story and the habits."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

import pygame

from game.ai.coach.review.findings import Episode, Looks, Mistake, Review, TurningPoint
from game.ai.coach.review.redealing import dealt_anew
from game.ai.coach.review.reviewing import ending
from game.client.base import theme
from game.client.modes.review import panels
from game.client.modes.review.chart import Chart
from game.client.modes.review.episode_card import CARD_WIDTH, Action, EpisodeCard
from game.client.modes.review.lessons import lesson_for
from game.client.modes.review.retry import retry_screen
from game.client.modes.review.runs import ReviewRun
from game.client.play.series.secrecy import bars_analysis, show_duel
from game.client.play.skins import SKINS
from game.client.ui import routes
from game.client.ui.dialogs import notice_dialog
from game.client.ui.names import seat_names
from game.client.ui.ornaments import ruled_title
from game.client.ui.screen import Host, Screen
from game.client.ui.toast import toast
from game.client.ui.widgets import Button, label, lacquer
from game.practice.drills import add_drills
from game.scene import WIDTH, Node, Panel, Scroller
from game.storage.match_files import MatchFileError
from game.storage.replays import Replay
from game.storage.reviews import ReviewSummary, keep_review

LOOKS = Looks.of()

_LEFT, _GAP = 40, 20
_TOP, _BOTTOM = 116, 552
_GRAPH = (1420, 420)
_BAR = 420


def open_review(app: Host, game: Replay | str, back: Callable[[], object]) -> None:
    """`game` is a replay, or the id of a finished match."""
    try:
        if isinstance(game, str):
            if (file := app.matches.load(game)) is None:
                back()
                return
            game = Replay(file)
    except MatchFileError as error:
        app.matches.tell(error.phrase)
        return
    show_duel(app, game.summary.setup.seating, partial(ReviewScreen, app, game, back))


class ReviewScreen(Screen):
    """The keys from 1 retry the mistakes, the costliest first."""

    scenery = "dim"

    def __init__(
        self,
        app: Host,
        replay: Replay,
        back: Callable[[], object],
        only: int | None = None,
        looks: Looks | None = None,
    ) -> None:
        """`only` is the one seat that may be reviewed, while the other's cards are secret."""
        super().__init__(app, back)
        self._replay, self._played, self._only = replay, replay.played(), only
        self._seating, self._looks = replay.summary.setup.seating, looks or LOOKS
        people = self._seating.people or [0]
        self._people = people if only is None else [only]
        self.seat = self._people[0]
        self.runs: dict[int, ReviewRun] = {}
        self._chosen: Episode | None = None
        """None until the player picks one."""
        self._revealed: set[int] = set()
        self._parts: dict[str, tuple[object, Node]] = {}
        """Each panel, with what it shows."""

    @property
    def run(self) -> ReviewRun:
        if self.seat not in self.runs:
            self.runs[self.seat] = ReviewRun(self._played, self.seat, self._looks)
        return self.runs[self.seat]

    @property
    def chosen(self) -> Episode | None:
        review = self.run.review
        return self._chosen or next(iter((*review.mistakes, *review.story())), None)

    def build(self) -> None:
        app, picture = self.app, SKINS[self._played.game].picture
        self._words = replace(picture.words(app), seats=seat_names(app.words, self._seating))
        self.add_heading(app.words("review.title"))
        if self._people[1:]:
            self._add_tabs()
        self._add_graph()
        self._parts.clear()
        self._show()
        app.stage.focus.set(self.find("retry") or self.find("back"))

    def depart(self) -> None:
        self.run.pause(self.app.thinker)

    def on_key(self, event: pygame.Event) -> bool:
        if 0 <= (at := event.key - pygame.K_1) < min(9, len(self.run.review.mistakes)):
            self._retry(self.run.review.mistakes[at], guided=False)
            return True
        return super().on_key(event)

    def update(self, dt: float) -> None:
        if (run := self.run).is_done:
            return
        shown = run.review, run.progress
        run.go_on(self.app.thinker)
        if run.is_done:
            self._keep(run.review)
            if self._is_own_game and self._is_solo:
                self._make_drills(run.review.mistakes)
        if run.is_done or shown[0] is not run.review or shown[1] != run.progress:
            self._show()

    def _switch(self, seat: int) -> None:
        if seat != self.seat:
            self.depart()
            self.seat, self._chosen = seat, None
            self.rebuild()
            self.app.stage.focus.set(self.find(f"seat {seat}"))

    def _add_tabs(self) -> None:
        app = self.app
        for seat in self._people:
            name = seat_names(app.words, self._seating)[seat]
            tab = Button(app, name, partial(self._switch, seat), 230, 60, name=f"seat {seat}")
            tab.position, tab.selected = (WIDTH - 512 + seat * 242, 36), seat == self.seat
            self.add(tab)

    def _add_graph(self) -> None:
        app, (width, height), trail = self.app, _GRAPH, self._played.trail
        panel = self.add(lacquer(width, height, _LEFT, _TOP))
        panel.add(ruled_title(app, app.words("review.graph"), 24, 38, width - 48))
        tip = app.words("review.graph_tip")
        self._tip = panel.add(
            label(app, tip, width - 24, 38, 21, theme.MUTED, align="right", width=560)
        )
        self._track = panel.add(Panel(_BAR, 12, theme.INDIGO, radius=6, x=width - 24 - _BAR, y=32))
        self._bar = self._track.add(Panel(12, 12, theme.PINK, radius=6, name="progress"))
        starts = self._played.turn_starts().items()
        turns = {turn: trail[events].active == self.seat for turn, events in starts}
        self._chart = Chart(app, (width - 170, height - 148), turns, self._open_turn, self._choose)
        panel.add(self._chart).position = (100, 92)

    def _show(self) -> None:
        """Brings each panel up to date, and leaves alone those that are."""
        app, run, chosen = self.app, self.run, self.chosen
        review, done, story = run.review, run.is_done, run.review.story()
        self._tip.visible, self._track.visible = done, not done
        self._bar.width = max(12, round(_BAR * run.progress))
        if self._is_stale("graph", (review.chances, story, chosen, done), self._chart):
            is_whole = done or len(review.chances) == len(self._played.turn_starts())
            self._chart.show(review, ending(self._played, self.seat) if is_whole else None, chosen)
        score = partial(panels.score_panel, app, review)
        at = _LEFT + _GRAPH[0] + _GAP, _TOP
        self._place("score", (review.judged, review.accuracy, story), score, at)
        rows = partial(panels.story_panel, app, review, chosen, self._choose, is_done=done)
        self._place("story", (story, chosen, done), rows, (_LEFT, _BOTTOM))
        if chosen is not None and self._is_stale("chosen", (chosen, len(story)), self):
            listed = self._parts["story"][1]
            _scrollers(listed)[0].reveal(listed.find(f"episode {story.index(chosen)}") or listed)
        left = _LEFT + panels.STORY_WIDTH + _GAP
        self._place("card", (chosen, review.turning_points, done), self._card, (left, _BOTTOM))
        habits = partial(
            panels.habits_panel, app, self._words, review, self.show_again, is_done=done
        )
        self._place("habits", (review.habits, done), habits, (left + CARD_WIDTH + _GAP, _BOTTOM))
        key = "partial" if review.failed else "outdated" if self._replay.outdated else "note"
        note = partial(label, app, app.words(f"review.{key}"), 0, 0, 22, theme.MUTED)
        self._place("note", key, partial(note, align="centre", width=1840), (WIDTH / 2, 1050))

    def _is_stale(self, name: str, shows: object, node: Node) -> bool:
        is_stale = name not in self._parts or self._parts[name][0] != shows
        self._parts[name] = shows, node
        return is_stale

    def _place(
        self, name: str, shows: object, make: Callable[[], Node], at: tuple[float, float]
    ) -> None:
        """A panel that is made anew keeps the focus, and how far it was scrolled."""
        focus = self.app.stage.focus
        shown, old = self._parts.get(name, (None, None))
        if old is not None and shown == shows:
            return
        new = self.add(make())
        new.position, self._parts[name] = at, (shows, new)
        if old is not None:
            had = focus.focused if focus.focused and old in focus.focused.lineage() else None
            for was, now in zip(_scrollers(old), _scrollers(new), strict=False):
                now.offset = was.offset
            old.remove()
            if had is not None:
                focus.set(new.find(had.name) or self.find("back"))

    def _choose(self, episode: Episode) -> None:
        self._chosen = episode
        self._show()

    def _card(self) -> Node:
        app, review, episode = self.app, self.run.review, self.chosen
        if episode is None:
            return panels.blank_card(app, review, is_done=self.run.is_done)
        is_revealed = isinstance(episode, Mistake) and episode.choice.at in self._revealed
        rows, is_turning = self._actions(episode), review.is_turning(episode)
        return EpisodeCard(
            app, self._words, episode, rows, is_turning=is_turning, revealed=is_revealed
        )

    def _actions(self, episode: Episode) -> list[list[Action]]:
        words, history = self._words, self._played.history
        if isinstance(episode, TurningPoint):
            events = self._played.turn_starts()[episode.turn]
            at = sum(each.position.events < events for each in history)
        else:
            at = episode.choice.at
            events = history[at].position.events
        looking = [
            Action("table", words("review.on_table"), partial(self._watch, events), icon="play")
        ]
        if not bars_analysis(self.app, self._seating):
            board = routes.Analysis(self._played, self.show_again, at, self._seating, self.seat)
            looking.append(
                Action("board", words("analysis.open"), partial(self.app.go, board), icon="eye")
            )
        if not isinstance(episode, Mistake):
            return [looking]
        rank = self.run.review.mistakes.index(episode) + 1
        retry, key = partial(self._retry, episode), str(rank) if rank <= 9 else None
        trying = [
            Action(
                "retry",
                words("review.retry.start"),
                partial(retry, guided=False),
                "primary",
                key=key,
            ),
            Action("show", words("review.retry.show"), partial(retry, guided=True)),
        ]
        if (lesson := lesson_for(words, words.game, episode.topic)) is None:
            return [trying, looking]
        study = partial(lesson.open, self.app, self.show_again)
        return [
            [*trying, *looking[1:]],
            [looking[0], Action("lesson", lesson.named(words), study, "quiet", "book")],
        ]

    def _open_turn(self, turn: int) -> None:
        self.app.sounds.play("click")
        self._watch(self._played.turn_starts()[turn])

    def _watch(self, events: int) -> None:
        is_secret = self._only is not None
        self.app.go(routes.ReplayAt(self._replay, events, self.seat, is_secret, self.show_again))

    def _retry(self, mistake: Mistake, *, guided: bool) -> None:
        app, game, is_secret = self.app, self._played, self._only is not None
        reveal, self._chosen = partial(self._revealed.add, mistake.choice.at), mistake
        if guided:
            reveal()
        self._make_drills([mistake])
        deal = dealt_anew(game, mistake.choice.at) if is_secret else None
        if is_secret and deal is None:
            self.rebuild()
            app.open(notice_dialog(app, app.words.rich("replay.secret.retry")))
            return
        begin = partial(retry_screen, app, game, self._seating, mistake, self._looks.shown)
        app.show(begin(self.show_again, reveal, guided=guided, deal=deal))

    def _keep(self, review: Review) -> None:
        """Only a whole review counts, and only of a game in the player's own history."""
        if not review.failed and self._is_own_game:
            habits = {habit.id: len(habit.turns) for habit in review.habits}
            summary = ReviewSummary(review.accuracy, review.own_turns, len(review.mistakes), habits)
            keep_review(self.app.files, self._replay.path.stem, self.seat, summary)

    @property
    def _is_own_game(self) -> bool:
        path = self._replay.path
        return self.app.matches.path(path.stem, finished=True) == path

    @property
    def _is_solo(self) -> bool:
        return sum(player.bot is None for player in self._seating.players) == 1

    def _make_drills(self, mistakes: Sequence[Mistake]) -> None:
        """A drill is open to whoever sits here, so none shows a hand that a person must not see."""
        app, is_secret = self.app, self._only is not None
        if is_secret and not self._is_solo:
            return
        if added := add_drills(app.files, self._played, mistakes, app.today(), redeal=is_secret):
            toast(app, app.words("training.drills.added", n=added))


def _scrollers(node: Node) -> list[Scroller]:
    return [each for each in node.walk() if isinstance(each, Scroller)]
