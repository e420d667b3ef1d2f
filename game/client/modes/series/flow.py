"""Takes a series from each task to the next, showing whichever screen it needs."""

import zlib
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from game.ai.rival import LEVELS
from game.ai.sakura.deck_tasks import drafted
from game.ai.worker import Thought
from game.client.base import theme
from game.client.base.words import Rich, coloured
from game.client.games.sakura.decks.builder import BuilderScreen
from game.client.games.sakura.decks.goddess_picker import GoddessPicker
from game.client.games.sakura.versus import VersusScreen
from game.client.modes.series.bot_duel import BotDuelScreen
from game.client.modes.series.duel import SeriesDuel
from game.client.play.rival_levels import name_of
from game.client.play.saved_match import resume_match, start_match
from game.client.play.series.results import book_duels, is_playable, verdict
from game.client.play.series.scoreboard import Scoreboard
from game.client.play.series.secrecy import BlankScreen
from game.client.play.series.store import forget_series, keep_series, saved_series
from game.client.ui import routes
from game.client.ui.curtain import Curtain
from game.client.ui.dialogs import notice_dialog
from game.client.ui.screen import Host, Screen
from game.client.ui.waiting import WaitingDialog, think
from game.engine.match import Match
from game.engine.rng import Rng
from game.sakura import formats
from game.sakura.catalogue import catalogue
from game.sakura.formats import Build, Choose, Fight, Pause, Reveal, Standing, Task
from game.sakura.rules.duel import Duel
from game.sakura.rules.faces import Face, Goddess
from game.sakura.setup import new_duel
from game.storage.seating import Player, Seating
from game.storage.series import Series, SeriesSetup
from game.storage.twins import twins_of


class SeriesEntry(NamedTuple):
    id: str
    title: str
    detail: str
    saved_at: float


def begin_series(
    app: Host, setup: SeriesSetup, answers: dict[str, list[str]] | None = None
) -> None:
    seed = app.seeds.seed()
    while saved_series(app).find(f"{seed:x}"):
        seed = app.seeds.seed()
    series = Series(f"{seed:x}", setup, seed, answers=answers or {})
    saved_series(app).last_setup = setup
    keep_series(app, series)
    _Flow(app, series, is_new=True).go_on()


def open_series(app: Host, name: str) -> None:
    series = saved_series(app).find(name)
    if series is not None and is_playable(series):
        _Flow(app, series).go_on()
    else:
        app.go(routes.Title())
        app.open(notice_dialog(app, app.words.rich("series.unplayable")))


def unfinished_series(app: Host) -> list[SeriesEntry]:
    entries = []
    for series in saved_series(app).series:
        setup, words = series.setup, app.words
        title = words(f"format.{setup.format}.name") if is_playable(series) else setup.format
        names = " · ".join(name_of(words, player) for player in setup.players)
        entries.append(SeriesEntry(series.id, title, names, series.saved_at))
    return entries


def continue_spare_duel(app: Host, name: str, match_id: str) -> bool:
    """For a duel that the series does not wait for. If it waits for a twin, they change places."""
    book_duels(app, name)
    series, twins = saved_series(app).find(name), twins_of(app.matches, match_id)
    if series is not None and is_playable(series):
        for key, awaited in series.under_way().items():
            if awaited in twins:
                series.matches[key] = match_id
                open_series(app, name)
                return True
    return resume_match(app, match_id, SeriesDuel)


def delete_series(app: Host, name: str) -> None:
    """Its duel under way goes too. Its replays stay."""
    book_duels(app, name)
    if (series := saved_series(app).find(name)) is not None:
        for match_id in series.under_way().values():
            app.matches.delete(match_id)
    forget_series(app, name)


class _Flow:
    def __init__(self, app: Host, series: Series, *, is_new: bool = False) -> None:
        self._app, self._series, self._players = app, series, series.setup.players
        self._holder: tuple[int, ...] = ()
        """Who has the screen to themselves."""
        self._is_new = is_new
        """Nothing has been chosen on this screen yet, so a first pick has nothing to cover."""
        self._revealed: set[tuple[str, int]] = set()
        """The key of each reveal that has been shown here, with each player who watched it."""
        self._thought: Thought[list[str]] | None = None
        """A computer seat's answer to the task at hand."""

    def go_on(self) -> None:
        app, series = self._app, self._series
        book_duels(app, series.id)
        if not self._computers_have_answered():
            keep_series(app, series)
            app.show(BlankScreen(app))
            text, leave = app.words("decks.waiting.choosing"), partial(app.go, routes.Title())
            app.open(WaitingDialog(app, text, self._computers_have_answered, self.go_on, leave))
            return
        standing, task = self._progress()
        if task is not None:
            keep_series(self._app, series)
        if isinstance(task, Choose | Build):
            self._in_private(self._nearest(task))
        elif isinstance(task, Reveal) and self._stays_for(task):
            self._answer(task)
        elif isinstance(task, Fight):
            self._fight(task)
        else:
            self._holder = ()
            self._in_public(standing, task)

    def _nearest(self, first: Choose | Build) -> Choose | Build:
        """Of the tasks that are due together, that of whoever has the screen."""
        setup = self._series.setup
        due = formats.open_tasks(setup.format, len(setup.players), self._series.answers)
        return next((task for task in due if formats.owners(task) == self._holder), first)

    def _stays_for(self, reveal: Reveal) -> bool:
        """Whoever picked last sees the reveal and builds in the same visit, and the other next."""
        return len(self._holder) == 1 and self._holder[0] in reveal.table

    def _answer(self, task: Task, answer: Sequence[str] = ()) -> None:
        self._series.answers[task.key] = list(answer)
        self._series.drafts.pop(task.key, None)
        self.go_on()

    def _progress(self) -> tuple[Standing, Task | None]:
        return formats.progress(self._series.setup.format, len(self._players), self._series.answers)

    def _computers_have_answered(self) -> bool:
        """Answers the tasks that need no person, for as long as none has to be waited for."""
        while self._thought is None or self._thought.done:
            _, task = self._progress()
            if task is None or (answer := self._own_answer(task)) is None:
                return self._thought is None
            self._series.answers[task.key] = answer
        return False

    def _own_answer(self, task: Task) -> list[str] | None:
        """None for a task that needs a person, or that a computer seat is still thinking about."""
        if isinstance(task, Choose) and task.among and len(task.among) == task.size:
            return [goddess.id for goddess in task.among]
        if isinstance(task, Choose | Build):
            who = formats.owners(task)
            if self._people(who):
                return None
            thought = self._thought or think(
                self._app, drafted(task, self._rng(task), self._ablest(who))
            )
            self._thought = None if thought.done else thought
            return thought.value if thought.done else None
        if isinstance(task, Reveal) and not self._people(task.table):
            return []
        return None

    def _people(self, among: Sequence[int]) -> list[int]:
        return [player for player in among if self._players[player].bot is None]

    def _ablest(self, who: Sequence[int]) -> str | None:
        """A team of computer seats leaves its picks to the one of the highest level."""
        bots = [self._players[player].bot for player in who]
        return next((level for level in reversed(LEVELS) if level in bots), None)

    def _seated(self, player: int) -> Player:
        """With its name as the scoreboard has it, for the table and the history."""
        entered = self._players[player]
        return replace(entered, name=self._name(player)) if entered.name else entered

    def _rng(self, task: Task) -> Rng:
        return Rng(self._series.seed ^ zlib.crc32(task.key.encode()))

    def _name(self, player: int) -> str:
        return name_of(self._app.words, self._players[player])

    def _title(self, who: tuple[int, ...]) -> str:
        name = self._name(who[0])
        return self._app.words("series.team_of", name=name) if who[1:] else name

    def _in_private(self, task: Choose | Build) -> None:
        app, who = self._app, formats.owners(task)
        is_new, self._is_new = self._is_new, False
        everyone = self._people(range(len(self._players)))
        unwatched = self._series.setup.open_hands or set(everyone) <= set(who)
        if unwatched or who == self._holder:
            self._show(task)
            return
        self._holder = who
        advice = app.words.rich("series.team_confers" if who[1:] else "series.look_away")
        if is_new and isinstance(task, Choose):
            app.show(self._picker(task, advice))
            return
        app.show(BlankScreen(app))
        first, step = self._people(who)[0], task.step if isinstance(task, Choose) else "build"
        colour = theme.SEAT_COLOURS[first // len(who) % 2]
        title = app.words(f"series.title.{step}", name=self._title(who))
        app.open(Curtain(app, self._name(first), title, colour, advice, partial(self._show, task)))

    def _show(self, task: Choose | Build) -> None:
        if isinstance(task, Choose):
            self._app.show(self._picker(task))
        elif (reveal := self._missed_reveal(task)) is not None:
            self._reveal(reveal, (task.player,), partial(self._show, task))
        else:
            self._series.drafts.setdefault(task.key, [])
            keep_series(self._app, self._series)
            self._app.show(self._builder(task))

    def _missed_reveal(self, task: Build) -> Reveal | None:
        series = self._series
        if not self._holder or task.key in series.drafts:
            return None
        reveal = formats.reveal_before(
            series.setup.format, len(self._players), series.answers, task
        )
        return None if (reveal.key, task.player) in self._revealed else reveal

    def _reveal(self, reveal: Reveal, watchers: Sequence[int], go_on: Callable[[], object]) -> None:
        self._revealed |= {(reveal.key, player) for player in watchers}
        names = [self._name(player) for player in reveal.table]
        self._app.show(VersusScreen(self._app, names, reveal, go_on))

    def _picker(self, task: Choose, advice: Rich | None = None) -> Screen:
        words = self._app.words
        warning = [words.record.word_separator, *coloured(advice, theme.EMBER)] if advice else []
        subject = "" if task.subject is None else self._name(task.subject)

        def done(chosen: tuple[Goddess, ...]) -> None:
            self._answer(task, [goddess.id for goddess in chosen])

        return GoddessPicker(
            self._app,
            title=words(f"series.title.{task.step}", name=self._title(task.choosers)),
            note=[*words.rich(f"series.note.{task.step}", n=task.size, name=subject), *warning],
            count=task.size,
            done=done,
            back=partial(self._app.go, routes.Title()),
            among=task.among,
            others=[(self._name(player), goddesses) for player, goddesses in task.shown],
        )

    def _builder(self, task: Build) -> Screen:
        app, series, faces = self._app, self._series, catalogue().faces

        def changed(cards: tuple[Face, ...]) -> None:
            series.drafts[task.key] = [face.id for face in cards]
            keep_series(app, series)

        return BuilderScreen(
            app,
            title=app.words("series.title.build", name=self._name(task.player)),
            pair=task.pair,
            rival=task.rival,
            start=[faces[name] for name in series.drafts.get(task.key, ()) if name in faces],
            done=lambda deck: self._answer(task, [face.id for face in deck.cards]),
            back=partial(app.go, routes.Title()),
            changed=changed,
        )

    def _in_public(self, standing: Standing, task: Reveal | Pause | None) -> None:
        app, series = self._app, self._series
        names = [self._name(player) for player in range(len(self._players))]
        if task is None:
            forget_series(app, series.id)
            again = partial(begin_series, app, series.setup, formats.carried_over(series.answers))
            app.show(Scoreboard(app, series.setup.format, names, standing, again, over=True))
        elif isinstance(task, Pause):
            go_on = partial(self._answer, task)
            app.show(Scoreboard(app, series.setup.format, names, standing, go_on, over=False))
        else:
            self._reveal(task, task.table, partial(self._answer, task))

    def _fight(self, task: Fight) -> None:
        app, series = self._app, self._series
        seats = (seat for seat, player in enumerate(task.table) if self._holder == (player,))
        holder, self._holder = next(seats, None), ()
        mode = partial(SeriesDuel, scoreboard=partial(open_series, app, series.id), holder=holder)
        if task.key in series.matches and resume_match(app, series.matches[task.key], mode):
            return
        rng = self._rng(task)
        state = new_duel(task.decks, rng.seed())
        if self._people(task.table):
            seating = Seating(
                (self._seated(task.table[0]), self._seated(task.table[1])),
                series.setup.open_hands,
                series.id,
                passed_round=series.setup.passed_round,
                clock=series.setup.clock,
            )
            series.matches[task.key] = start_match(app, Match(Duel, state), seating, mode)
            keep_series(app, series)
        else:
            match = Match(Duel, state, logged=False)
            players = [self._players[player] for player in task.table]
            app.show(
                BotDuelScreen(app, match, players, rng, lambda r: self._answer(task, verdict(r)))
            )
