"""The Gauntlet's front page: going on with a run, starting one, and the records."""

from collections.abc import Callable
from functools import partial

from game.campaigns.gauntlet.reading import KIND, Gauntlet
from game.campaigns.gauntlet.runs import Phase, Run
from game.campaigns.gauntlet.seeds import MAX_LENGTH, daily_seed, random_seed, typed_seed
from game.client.base import theme
from game.client.games.sakura.portraits import portrait
from game.client.modes.solo.gauntlet.duel import open_duel
from game.client.modes.solo.gauntlet.records import records_panel
from game.client.modes.solo.gauntlet.run_screen import RunScreen
from game.client.modes.solo.gauntlet.store import RunStore
from game.client.modes.solo.store import solo_profiles
from game.client.ui.dialogs import confirm_dialog, menu_dialog, notice_dialog
from game.client.ui.screen import Host, Screen
from game.client.ui.text_field import TextField
from game.client.ui.widgets import Button, Look, glyph, label, lacquer, paragraph
from game.engine.plain_text import printable
from game.scene import WIDTH, Panel
from game.storage.gauntlet import VERSION, GauntletBook
from game.storage.solo_profiles import SoloProfile

_WIDTH = 1056
_LONGEST_RESULT = 200
_MOST_LISTED = 9


class GauntletScreen(Screen):
    scenery = "dim"

    def __init__(self, app: Host, back: Callable[[], object]) -> None:
        super().__init__(app, back)
        self._typed = ""
        self.runs = runs = RunStore(app)
        self._gauntlet = runs.run.gauntlet if runs.run else runs.gauntlets[0]

    def build(self) -> None:
        app, runs = self.app, self.runs
        self.add_heading(app.words.of(self._gauntlet.title))
        if runs.run is None:
            self._explain()
        else:
            self._offer_to_go_on(runs.run)
        self._offer_seeds()
        records = records_panel(app, runs.book, self._gauntlet.id, self._fill_in)
        self.add(records).position = (1120, 128)
        if runs.gauntlets[1:] or runs.faults:
            text = app.words("gauntlet.others")
            others = Button(app, text, self._list_gauntlets, 320, 60, icon="folder", name="others")
            self.add(others).position = (WIDTH - 360, 36)

    def open_run(self) -> None:
        self.app.show(RunScreen(self.app, self.runs, self.show_again))

    def _explain(self) -> None:
        app, words, gauntlet = self.app, self.app.words, self._gauntlet
        panel = self.add(lacquer(_WIDTH, 360, 40, 128))
        lines = [
            ("sword", words.rich("gauntlet.rule.duels", n=len(gauntlet.stages))),
            ("blossom", words.rich("gauntlet.rule.boons")),
            ("petal", words.rich("gauntlet.rule.life", percent=gauntlet.mend)),
            ("star", words.rich("gauntlet.rule.score")),
        ]
        if self.runs.stranded is not None:
            cause = printable(words.of(self.runs.stranded.text), 120)
            lines[-1] = ("lock", words.rich("gauntlet.stranded", cause=cause))
        for at, (icon, text) in enumerate(lines):
            y = 54 + at * 84
            panel.add(glyph(icon, 44, 56, y, theme.PINK if icon == "petal" else theme.GOLD))
            line = panel.add(paragraph(app, text, 104, 0, _WIDTH - 134, 25, height=72))
            line.y = y - line.text_height / 2

    def _offer_to_go_on(self, run: Run) -> None:
        app, words, over = self.app, self.app.words, run.phase is Phase.OVER
        panel, left = self.add(lacquer(_WIDTH, 360, 40, 128)), 36 + 212 * len(run.deck.goddesses)
        for side, goddess in enumerate(run.deck.goddesses):
            picture = panel.add(portrait(app, goddess, 200, 312, facing=1 - 2 * side, named=True))
            picture.position = (24 + side * 212, 24)
        room = _WIDTH - left - 28
        heading = words("gauntlet.ended" if over else "gauntlet.in_progress")
        panel.add(label(app, heading, left, 46, 23, theme.GOLD, family="bold", width=room))
        stage = words("gauntlet.stage", n=min(run.wins + 1, len(run.foes)), of=len(run.foes))
        panel.add(label(app, stage, left, 102, 46, family="serif", width=room))
        facts = words("gauntlet.points", score=run.score), words("gauntlet.seed", seed=run.seed)
        panel.add(label(app, " · ".join(facts), left, 164, 25, theme.MUTED, width=room))
        text = words("gauntlet.see_ending" if over else "gauntlet.go_on")
        go_on = Button(app, text, self.open_run, 340, 84, look="primary", size=30, name="continue")
        app.stage.focus.set(panel.add(go_on))
        go_on.position = (left, 248)
        if not over:
            give_up = partial(self._after_giving_up, self.rebuild)
            button = Button(app, words("gauntlet.give_up"), give_up, 208, 84, name="give up")
            panel.add(button).position = (left + 356, 248)

    def _offer_seeds(self) -> None:
        app, words, today = self.app, self.app.words, daily_seed(self.runs.today())
        best = self.runs.book.best(self._gauntlet.id, today)
        note = words("gauntlet.daily_best", score=best[0].score) if best else None
        daily = self._way(0, "daily", partial(self._begin, today), note, date=today)
        self._way(1, "random", lambda: self._begin(random_seed(app.seeds)))
        panel = self._way(2, "typed", self._begin_typed, "")
        self._field = panel.add(TextField(app, 360, words("gauntlet.typed_hint"), self._on_typing))
        self._field.limit, self._field.position = _LONGEST_RESULT, (28, 84)
        self._reading = panel.add(label(app, "", 404, 112, 22, theme.MUTED, width=350))
        self._field.set(self._typed)
        if self.runs.run is None:
            app.stage.focus.set(daily.find("daily"))

    def _way(
        self,
        at: int,
        key: str,
        begin: Callable[[], object],
        note: str | None = None,
        date: str = "",
    ) -> Panel:
        app, words = self.app, self.app.words
        panel = self.add(lacquer(_WIDTH, 168, 40, 504 + at * 184))
        title = panel.add(label(app, words(f"gauntlet.{key}"), 28, 46, 34, family="serif"))
        panel.add(label(app, date, 52 + title.width, 48, 28, theme.BRIGHT_GOLD, family="bold"))
        note = words(f"gauntlet.{key}_note") if note is None else note
        if note:
            panel.add(paragraph(app, note, 28, 84, 720, 23, theme.MUTED, height=68))
        look: Look = "plain" if at or self.runs.run else "primary"
        button = Button(app, words("gauntlet.begin"), begin, 260, 84, look=look, size=30, name=key)
        panel.add(button).position = (_WIDTH - 288, 42)
        return panel

    def _fill_in(self, seed: str) -> None:
        self._field.set(seed)
        self.app.stage.focus.set(self.find("typed"))

    def _on_typing(self, text: str) -> None:
        self._typed, seed, words = text, typed_seed(text), self.app.words
        if seed is not None:
            self._reading.content = words("gauntlet.seed", seed=seed)
        else:
            self._reading.content = words("gauntlet.seed_form", n=MAX_LENGTH) if text else ""

    def _begin_typed(self) -> None:
        if seed := typed_seed(self._typed):
            self._begin(seed)
        else:
            self.app.sounds.play("deny")
            self._reading.content = self.app.words("gauntlet.seed_form", n=MAX_LENGTH)
            self.app.stage.focus.set(self._field)

    def _begin(self, seed: str) -> None:
        def begin() -> None:
            self.runs.begin(self._gauntlet, seed)
            self.open_run()

        self._after_giving_up(begin)

    def _after_giving_up(self, action: Callable[[], object]) -> None:
        """A run that has not got as far as its pair has nothing to lose."""
        app, runs = self.app, self.runs

        def go_ahead() -> None:
            runs.close()
            action()

        if runs.stranded or (runs.run and runs.run.phase in (Phase.BOON, Phase.DUEL)):
            keys = ("give_up_warning", "keep_run", "give_up")
            question, no, yes = (app.words(f"gauntlet.{key}") for key in keys)
            app.open(confirm_dialog(app, question, no, yes, go_ahead))
        else:
            go_ahead()

    def _list_gauntlets(self, first: int = 0) -> None:
        app, words = self.app, self.app.words
        ways = [
            (each.id, words.of(each.title), partial(self._pick, each))
            for each in self.runs.gauntlets
        ] + [
            (
                f"fault {at}",
                words("gauntlet.unreadable"),
                partial(self._tell, words.of(fault.text)),
            )
            for at, fault in enumerate(self.runs.faults)
        ]
        page = ways[first : first + _MOST_LISTED]
        if len(ways) > _MOST_LISTED:
            following = first + _MOST_LISTED if first + _MOST_LISTED < len(ways) else 0
            page.append(("more", words("gauntlet.more"), partial(self._list_gauntlets, following)))
        app.open(menu_dialog(app, words("gauntlet.others"), page, 800))

    def _tell(self, fault: str) -> None:
        self.app.open(notice_dialog(self.app, [fault]))

    def _pick(self, gauntlet: Gauntlet) -> None:
        self._gauntlet = gauntlet
        self.rebuild()


def resume_run(
    app: Host, solo_profile: SoloProfile, match_id: str, back: Callable[[], object]
) -> bool:
    """Straight to the table, under that profile. False if its run is not at this match."""
    people = solo_profiles(app)
    stored = people.part(KIND, GauntletBook, VERSION, solo_profile).value.run
    if stored is None or stored.match != match_id:
        return False
    people.pick(solo_profile)
    front = GauntletScreen(app, back)
    if front.runs.run is not None and front.runs.run.phase is Phase.DUEL:
        open_duel(app, front.runs, front.open_run)
    else:
        app.show(front)
    return True


def gauntlet_status(app: Host) -> str:
    """One line on how the current profile is getting on."""
    runs, words = RunStore(app), app.words
    if runs.run is not None and runs.in_progress:
        stage = words("gauntlet.stage", n=runs.run.wins + 1, of=len(runs.run.foes))
        return f"{words('gauntlet.in_progress')} · {stage}"
    best = runs.book.best(KIND)
    return words("gauntlet.best", score=best[0].score) if best else words("gauntlet.untried")
