"""The finished games of either game, beside their results or the habits."""

from functools import partial

from game.client.base import theme
from game.client.modes.replay.dialogs import file_dialog
from game.client.modes.replay.opening import watch_match
from game.client.modes.review.screen import open_review
from game.client.modes.review.trends import trends_list
from game.client.modes.solo.continuing import book_in_campaign
from game.client.modes.solo.gauntlet.store import RunStore, runner_at
from game.client.play.series.results import book_duels
from game.client.saves.listing import Entry, ListScreen
from game.client.saves.refreshing import refresh_modes
from game.client.saves.result_lists import add_results
from game.client.saves.rows import paint_fault, paint_match
from game.client.ui.dialogs import notice_dialog
from game.client.ui.ornaments import ruled_title
from game.client.ui.screen import Host
from game.client.ui.widgets import Button, lacquer, paragraph
from game.games import editions
from game.scene import WIDTH
from game.storage.match_files import Summary
from game.storage.matches import Listed
from game.storage.reviews import ReviewSummary, forget_reviews, kept_review

_GAMES = tuple(editions())
_TOP = 206
_RESULTS = (484, 756)


class HistoryScreen(ListScreen):
    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self._listed = app.matches.listing(finished=True)
        read = (each.summary for each in self._listed)
        self.game = next((each.game for each in read if isinstance(each, Summary)), _GAMES[0])
        self._beside, self._counted_by = "results", "pick"

    def build(self) -> None:
        app, words = self.app, self.app.words
        self.add_heading(words("menu.history"))
        for at, game in enumerate(_GAMES):
            tab = Button(app, words(f"saves.game.{game}"), partial(self._switch, game), 300, 58)
            tab.position, tab.name = (WIDTH / 2 - 308 + at * 316, 124), game
            tab.selected = game == self.game
            self.add(tab)
        mine = [
            each
            for each in self._listed
            if not isinstance(each.summary, Summary) or each.summary.game == self.game
        ]
        self.add_list([self._entry(each) for each in mine], 40, _TOP, 1332, "saves.none_finished")
        self._add_beside(mine)

    def _switch(self, game: str) -> None:
        self.game, self.page = game, 0
        self.rebuild()
        self.app.stage.focus.set(self.find(game))

    def _show_beside(self, name: str) -> None:
        self._beside = name
        self.rebuild()
        self.app.stage.focus.set(self.find(name))

    def _name_of(self, listed: Listed) -> str:
        """Reviews are kept under the name of the file, which outlasts an id."""
        return self.app.matches.path(listed.id, finished=True).stem

    def _review_of(self, listed: Listed) -> ReviewSummary | None:
        """Only where one person played, since otherwise nobody knows whose habits they are."""
        players = (
            listed.summary.setup.seating.players if isinstance(listed.summary, Summary) else ()
        )
        people = [seat for seat, player in enumerate(players) if player.bot is None]
        if len(people) != 1:
            return None
        return kept_review(self.app.files, self._name_of(listed), people[0])

    def _entry(self, listed: Listed) -> Entry:
        app, (match_id, summary, saved_at) = self.app, listed
        if isinstance(summary, Summary):
            paint = partial(paint_match, app, summary=summary)
        else:
            paint = partial(paint_fault, app, fault=summary, saved_at=saved_at)
        review = partial(open_review, app, match_id, self._return)
        kept = self._review_of(listed)
        return Entry(
            match_id,
            saved_at,
            paint,
            partial(watch_match, app, match_id, self._return),
            partial(self._delete, listed),
            partial(self._send, listed),
            review=review if isinstance(summary, Summary) else None,
            accuracy=None if kept is None else kept.accuracy,
        )

    def _send(self, listed: Listed) -> None:
        app, (match_id, summary, _) = self.app, listed
        seating = summary.setup.seating if isinstance(summary, Summary) else None
        app.open(file_dialog(app, app.matches.path(match_id, finished=True), seating))

    def _delete(self, listed: Listed) -> None:
        """The game may have been closed before a series, campaign or run had the result."""
        app, (match_id, summary, _) = self.app, listed
        refresh_modes(app)
        if isinstance(summary, Summary):
            book_duels(app, summary.setup.seating.series)
            book_in_campaign(app, match_id, summary)
        if (runner := runner_at(app, match_id, summary)) and RunStore(app, runner).stranded:
            app.open(notice_dialog(app, app.words.rich("saves.run_waits")))
            return  # Opening the store settles its run at once, unless the gauntlet cannot be read.
        forget_reviews(app.files, self._name_of(listed))
        app.matches.delete(match_id)
        self._listed = self.app.matches.listing(finished=True)

    def _return(self) -> None:
        self._listed = self.app.matches.listing(finished=True)
        self.show_again()

    def _add_beside(self, games: list[Listed]) -> None:
        app, words, (width, height) = self.app, self.app.words, _RESULTS
        left = WIDTH - 40 - width
        for at, (name, key) in enumerate((("results", "results"), ("habits", "title"))):
            show, text = partial(self._show_beside, name), words(f"review.trend.{key}")
            tab = Button(app, text, show, width / 2 - 6, 58, size=23, name=name)
            tab.position, tab.selected = (left + at * (width / 2 + 6), 124), name == self._beside
            self.add(tab)
        panel = self.add(lacquer(width, height, left, _TOP))
        if self._beside == "results":
            summaries = [each.summary for each in games if isinstance(each.summary, Summary)]
            add_results(app, panel, self.game, summaries, self._counted_by, self._count_by)
            return
        kept = [each for each in map(self._review_of, reversed(games)) if each is not None]
        panel.add(ruled_title(app, words("review.trend.title"), 24, 38, width - 48))
        size = width - 24, height - 164
        panel.add(trends_list(app, self.game, kept, size, self._return)).position = (14, 76)
        note = words("review.trend.note")
        panel.add(paragraph(app, note, 24, height - 76, width - 48, 19, theme.MUTED, height=60))

    def _count_by(self, name: str) -> None:
        self._counted_by = name
        self.rebuild()
        self.app.stage.focus.set(self.find(f"by {name}"))
