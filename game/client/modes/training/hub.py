"""Training's front page: what there is to do, and how the ratings have gone."""

from collections.abc import Callable
from functools import partial

from game.ai.ratings import level_ratings
from game.client.base import theme
from game.client.modes.training.drill import open_drill
from game.client.modes.training.drill_list import DrillListScreen
from game.client.modes.training.graph import RatingGraph
from game.client.modes.training.puzzle import Course, open_daily, open_next
from game.client.ui import routes
from game.client.ui.entrances import enter
from game.client.ui.ornaments import meter, ruled_title, tick
from game.client.ui.screen import Host, Screen
from game.client.ui.widgets import Button, Look, glyph, label, lacquer, paragraph
from game.lessons.mined.listing import THEMES, mined_puzzles
from game.practice.agenda import agenda, suited_level
from game.practice.puzzles import daily_puzzle
from game.practice.ratings import current, first_rating, history
from game.scene import WIDTH, Colour, Glow, Node
from game.storage.drills import fresh_drills
from game.storage.training import Progress, fresh_progress, puzzle_rating_of

_LEFT, _WIDTH, _GAP = 40, 1840, 16
_CARD, _CARDS_Y = (448, 292), 128
_TILE_HEIGHT, _TILES_Y = 124, 436
_GRAPH, _GRAPHS_Y = (912, 444), 576
_GAMES = ("sakura", "spirit")
_ICONS = {
    "win": "sword",
    "survive": "heart",
    "damage": "shield",
    "react": "spark",
    "rebuild": "cards",
}


def open_training(app: Host, route: routes.Training) -> None:
    hub = TrainingScreen(app)
    due = fresh_drills(app.files).value.due(app.today())
    if route.start == "puzzle":
        open_next(app, Course(hub.show_again))
    elif route.start == "daily":
        open_daily(app, hub.show_again)
    elif route.start == "drills" and due:
        open_drill(app, due[0], hub.show_again)
    else:
        app.show(hub)


class TrainingScreen(Screen):
    """Each game has ratings and puzzles of its own. The daily puzzle and the drills are shared."""

    scenery = "dim"

    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self.game = _GAMES[0]

    def build(self) -> None:
        app, words = self.app, self.app.words
        progress, self._day = fresh_progress(app.files).value, app.today()
        self.add_heading(words("training.title"))
        for at, game in enumerate(_GAMES):
            name, switch = words(f"training.graph.{game}"), partial(self._switch, game)
            tab = self.add(Button(app, name, switch, 200, 60, x=1468 + at * 212, y=36, name=game))
            tab.selected = game == self.game
        begun = len(self.children)
        self._add_puzzles(progress)
        self._add_daily()
        self._add_drills()
        self._add_duel(progress)
        self._add_themes(progress)
        self._add_graphs(progress)
        enter(app, self.children[begun:])
        note = words("training.estimated")
        self.add(label(app, note, WIDTH / 2, 1050, 22, theme.MUTED, align="centre", width=_WIDTH))
        app.stage.focus.set(self.find("puzzle"))

    def update(self, dt: float) -> None:
        if self.app.today() != self._day and not self.app.dialogs:
            self.rebuild()

    def _switch(self, game: str) -> None:
        if game != self.game:
            self.game = game
            self.rebuild()
            self.app.stage.focus.set(self.find(game))

    def _add_puzzles(self, progress: Progress) -> None:
        app, words, puzzles = self.app, self.app.words, mined_puzzles(self.game)
        solved = sum(progress.solved.get(each.id, False) for each in puzzles)
        rating = current(progress, puzzle_rating_of(self.game))
        note = words("training.solved", solved=solved, total=len(puzzles))
        card = self._add_card(0, words("training.puzzles.title"), "gem", theme.PINK, note)
        self._add_figure(card, str(rating), 64)
        start = partial(open_next, app, Course(self.show_again, self.game))
        self._add_button(card, "puzzle", words("training.puzzles.start"), start, "primary")

    def _add_daily(self) -> None:
        app, words, waiting = self.app, self.app.words, agenda(self.app.files, self._day)
        note = words("training.daily.streak", n=waiting.streak)
        card = self._add_card(1, words("training.daily.title"), "flame", theme.AMBER, note)
        self._add_figure(
            card, words(f"mined.theme.{daily_puzzle(mined_puzzles(), self._day).theme}")
        )
        if waiting.daily_done:
            card.add(tick(20, _CARD[0] - 44, 146)).name = "daily done"
        text = words("training.daily.again" if waiting.daily_done else "training.daily.start")
        start = partial(open_daily, app, self.show_again)
        self._add_button(card, "daily", text, start, "plain" if waiting.daily_done else "primary")

    def _add_drills(self) -> None:
        app, words, saved = self.app, self.app.words, fresh_drills(self.app.files).value
        due, first = saved.due(self._day), next(iter(saved.live(self._day).values()), None)
        note = words("training.drills.from_reviews")
        if first is not None and not due:
            note = words("training.drills.next_in", n=first.days_left(self._day))
        card = self._add_card(2, words("training.drills.title"), "restart", theme.JADE, note)
        self._add_figure(card, words("training.drills.due", n=len(due)))

        def list_all() -> None:
            app.show(DrillListScreen(app, self.show_again))

        half = 0 if not due else 1
        if due:
            start = partial(open_drill, app, due[0], self.show_again)
            self._add_button(card, "drill", words("training.drills.start"), start, "primary", -1)
        self._add_button(card, "drills", words("training.drills.all"), list_all, "plain", half)

    def _add_duel(self, progress: Progress) -> None:
        app, words, game = self.app, self.app.words, self.game
        level, played = suited_level(app.files, game), len(progress.results.get(game, ()))
        note = words("training.duel.played", n=played)
        card = self._add_card(3, words("training.duel.title"), "sword", theme.BLUE, note)
        self._add_figure(card, str(current(progress, game)), 64)
        route: routes.Route = routes.FreeSpirit(level, self.show_again)
        if game == "sakura":
            route = routes.FreeDuel(self.show_again, level=level)
        text = words("training.duel.start", level=words(f"rival.name.{level}"))
        self._add_button(card, "duel", text, partial(app.go, route), "plain")

    def _add_card(self, at: int, title: str, icon: str, colour: Colour, note: str) -> Node:
        app, (width, height) = self.app, _CARD
        card = self.add(lacquer(width, height, _LEFT + at * (width + _GAP), _CARDS_Y))
        card.add(ruled_title(app, title, 24, 38, width - 48))
        card.add(Glow.radial(62, theme.with_alpha(colour, 80), x=width - 72, y=122))
        card.add(glyph(icon, 68, width - 72, 122, colour))
        card.add(label(app, note, 26, 180, 23, theme.MUTED, width=width - 52))
        return card

    def _add_figure(self, card: Node, text: str, size: float = 36) -> None:
        card.add(label(self.app, text, 26, 120, size, family="serif", width=_CARD[0] - 146))

    def _add_button(
        self, card: Node, name: str, text: str, run: Callable[[], object], look: Look, half: int = 0
    ) -> None:
        """Across the card, or with `half` -1 or 1 on its left or right."""
        whole = _CARD[0] - 48
        width = whole / 2 - 5 if half else whole
        button = card.add(Button(self.app, text, run, width, 60, look=look, name=name))
        button.position = (24 + (whole - width) * (half > 0), _CARD[1] - 80)

    def _add_themes(self, progress: Progress) -> None:
        app, words, puzzles = self.app, self.app.words, mined_puzzles(self.game)
        themes = [each for each in THEMES if any(puzzle.theme == each for puzzle in puzzles)]
        width = (_WIDTH + _GAP) / len(themes) - _GAP
        for at, name in enumerate(themes):
            solved = [progress.solved.get(each.id, False) for each in puzzles if each.theme == name]
            start = partial(open_next, app, Course(self.show_again, self.game, name))
            tile = self.add(Button(app, "", start, width, _TILE_HEIGHT, name=name))
            tile.position, room = (_LEFT + at * (width + _GAP), _TILES_Y), width - 108
            tile.add(glyph(_ICONS[name], 52, 46, _TILE_HEIGHT / 2, theme.GOLD))
            tile.add(
                label(app, words(f"mined.theme.{name}"), 88, 32, 27, family="serif", width=room)
            )
            count = words("training.solved", solved=sum(solved), total=len(solved))
            tile.add(label(app, count, 88, 68, 21, theme.MUTED, width=room))
            tile.add(meter(sum(solved) / len(solved), room, 12, theme.PINK, 88, 92))

    def _add_graphs(self, progress: Progress) -> None:
        words, game = self.app.words, self.game
        levels = {words(f"rival.name.{each}"): n for each, n in level_ratings(game).items()}
        self._add_graph(0, progress, puzzle_rating_of(game), "puzzles", theme.PINK, {})
        self._add_graph(1, progress, game, "duel", theme.BLUE, levels)

    def _add_graph(
        self,
        at: int,
        progress: Progress,
        name: str,
        kind: str,
        colour: Colour,
        marks: dict[str, int],
    ) -> None:
        app, words, (width, height) = self.app, self.app.words, _GRAPH
        panel = self.add(lacquer(width, height, _LEFT + at * (width + _GAP), _GRAPHS_Y))
        panel.name = f"{kind} graph"
        panel.add(ruled_title(app, words(f"training.{kind}.rating"), 24, 38, width - 48))
        if not (past := history(progress, name)):
            panel.add(glyph("petal-outline", 84, width / 2, 190, theme.UNLIT))
            text = words(f"training.graph.no_{kind}")
            panel.add(
                paragraph(app, text, 106, 256, 700, 26, theme.MUTED, height=120, align="centre")
            )
            return
        best = words("training.graph.best", n=len(past), best=max(each.points for _, each in past))
        panel.add(label(app, best, width - 24, 38, 22, theme.MUTED, align="right", width=340))
        size = width - 92 - (128 if marks else 40), height - 138
        panel.add(RatingGraph(app, size, first_rating(name), past, colour, marks)).position = (
            92,
            88,
        )
