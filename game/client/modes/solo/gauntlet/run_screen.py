"""A run between its duels: the stages along the top, and under them whatever is due."""

from collections.abc import Callable
from functools import partial

from game.campaigns.gauntlet.runs import Phase, Run
from game.client.base import theme
from game.client.games.sakura.decks.builder import BuilderScreen
from game.client.modes.solo.gauntlet.briefing import briefing_page
from game.client.modes.solo.gauntlet.duel import open_duel
from game.client.modes.solo.gauntlet.ending import ending_page
from game.client.modes.solo.gauntlet.offers import boon_page, deck_page
from game.client.modes.solo.gauntlet.stages import trail
from game.client.modes.solo.gauntlet.store import RunStore
from game.client.ui.screen import Host, Screen
from game.client.ui.widgets import label, lacquer
from game.sakura.decks.deck import Deck
from game.scene import WIDTH


class RunScreen(Screen):
    def __init__(self, app: Host, runs: RunStore, leave: Callable[[], object]) -> None:
        super().__init__(app, leave)
        self._runs = runs

    @property
    def run(self) -> Run:
        assert self._runs.run is not None
        return self._runs.run

    def build(self) -> None:
        app, words, run = self.app, self.app.words, self.run
        self.scenery = run.foes[run.wins].stage.scenery if run.phase is Phase.DUEL else "dim"
        self.add(lacquer(WIDTH + 60, 146, -30, -30))
        self.add_heading(words.of(run.gauntlet.title))
        score, right = words("gauntlet.points", score=run.score), WIDTH - 44
        gold = theme.BRIGHT_GOLD
        self.add(label(app, score, right, 46, 32, gold, family="serif", align="right", width=340))
        seed = words("gauntlet.seed", seed=run.seed)
        self.add(label(app, seed, right, 86, 22, theme.MUTED, align="right", width=340))
        self.add(trail(app, run))
        if run.phase is Phase.DECK:
            self.add(deck_page(app, run, self._step))
        elif run.phase is Phase.BOON:
            self.add(boon_page(app, run, self._step))
        elif run.phase is Phase.DUEL:
            fight = partial(open_duel, app, self._runs, self.show_again)
            self.add(briefing_page(app, run, fight, self._rebuild_deck))
        else:
            self.add(ending_page(app, run, self._runs.book, self._again, self.back))
            app.sounds.play("unlock" if run.cleared else "page")
        app.stage.focus.set(self.find("fight") or self.find("done"))

    def back(self) -> None:
        if self.run.phase is Phase.OVER:
            self._runs.close()
        super().back()

    def _step(self, run: Run) -> None:
        self._runs.keep(run)
        self.app.show(RunScreen(self.app, self._runs, self.way_back))

    def _again(self) -> None:
        self._runs.begin(self.run.gauntlet, self.run.seed)
        self._step(self.run)

    def _rebuild_deck(self) -> None:
        app, run = self.app, self.run

        def take(deck: Deck) -> None:
            self._step(run.with_deck(deck))

        builder = BuilderScreen(
            app,
            title=app.words("gauntlet.rebuild"),
            pair=run.deck.goddesses,
            rival=run.foes[run.wins].pair,
            start=run.deck.cards,
            done=take,
            back=self.show_again,
        )
        app.show(builder)
