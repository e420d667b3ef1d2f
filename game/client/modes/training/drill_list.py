"""Every drill that is not retired, with the day on which it comes back."""

from collections.abc import Callable
from functools import partial

from game.client.base import theme
from game.client.games.sakura.portraits import waiting
from game.client.modes.training.drill import open_drill
from game.client.play.lineups import pick_name, pick_picture
from game.client.play.skins import SKINS
from game.client.ui import cast
from game.client.ui.dialogs import ask_first
from game.client.ui.entrances import enter
from game.client.ui.ornaments import empty_state
from game.client.ui.screen import Host, Screen
from game.client.ui.widgets import Button, label, lacquer, tool_button
from game.practice.drills import MISSED_WIN, drop_drill
from game.scene import WIDTH, Node, Pages
from game.storage.drills import Drill, fresh_drills
from game.storage.results import GoddessOrDeck

_LEFT, _TOP, _WIDTH = 260, 190, 1400
_ROWS, _ROW, _PITCH, _TOOL = 6, 116, 128, 110


class DrillListScreen(Screen):
    scenery = "dim"

    def __init__(self, app: Host, back: Callable[[], object]) -> None:
        super().__init__(app, back)
        self._page, self._pages = 0, 1

    def build(self) -> None:
        app, words = self.app, self.app.words
        self.add_heading(words("training.drills.title"))
        drills = list(fresh_drills(app.files).value.live(app.today()).items())
        height = _ROWS * _PITCH - _PITCH + _ROW
        if not drills:
            title, note = words("training.drills.none"), words.rich("training.drills.how")
            panel = self.add(lacquer(_WIDTH, height, _LEFT, _TOP))
            panel.add(empty_state(app, waiting(cast.SCHOLAR), title, note, _WIDTH, 90))
            return
        about = words("training.drills.about")
        self.add(label(app, about, WIDTH / 2, 146, 24, theme.MUTED, align="centre", width=1800))
        self._pages = -(-len(drills) // _ROWS)
        self._page = min(self._page, self._pages - 1)
        rows = self.add(Pages(_WIDTH, height, self._turn, x=_LEFT, y=_TOP))
        for at, (key, drill) in enumerate(drills[self._page * _ROWS :][:_ROWS]):
            self._add_row(rows.add(Node(_WIDTH, y=at * _PITCH)), at, key, drill)
        enter(app, rows.children)
        if self._pages > 1:
            self._add_pager(_TOP + height + 46)
        app.stage.focus.set(self.find("open 0"))

    def _add_row(self, row: Node, at: int, key: str, drill: Drill) -> None:
        app, words, width = self.app, self.app.words, _WIDTH - _TOOL - 8
        play = partial(open_drill, app, key, self.show_again)
        button = row.add(Button(app, "", play, width, _ROW, name=f"open {at}"))
        if drill.game in SKINS:
            self._add_lineups(button, drill)
        kind = MISSED_WIN if drill.topic == MISSED_WIN else "mistake"
        title = f"{words(f'review.kind.{kind}')} · {words('review.turn', turn=drill.turn)}"
        button.add(label(app, title, 186, 38, 30, family="serif", width=760))
        days, right = drill.days_left(app.today()), width - 28
        due, ink = words("training.drills.due_in", n=days), theme.MUTED if days else theme.JADE
        button.add(label(app, due, right, 42, 28, ink, family="bold", align="right", width=280))
        tries = words("training.drills.tries", n=drill.tries)
        button.add(label(app, tries, right, 82, 21, theme.MUTED, align="right", width=280))
        drop = partial(self._ask_to_drop, key)
        tool = row.add(tool_button(app, "bin", words("training.drills.drop"), drop, _TOOL, 80))
        tool.position, tool.name = (width + 8, 18), f"drop {at}"

    def _add_lineups(self, row: Node, drill: Drill) -> None:
        app, words = self.app, self.app.words
        for at, each in enumerate(drill.lineups[0][:2]):
            picture = pick_picture(app, drill.game, GoddessOrDeck((each,)), 72, _ROW - 20, 1)
            row.add(picture).position = (14 + at * 78, 10)
        own, other = (pick_name(words, drill.game, GoddessOrDeck(ids)) for ids in drill.lineups)
        text = words("training.drills.against", own=own, other=other)
        row.add(label(app, text, 186, 82, 23, theme.MUTED, width=760))

    def _add_pager(self, y: float) -> None:
        app, middle = self.app, WIDTH / 2
        count = f"{self._page + 1} / {self._pages}"
        self.add(label(app, count, middle, y, 26, align="centre", outline=True))
        for name, way in (("sooner", -1), ("later", 1)):
            text, turn = app.words(f"training.drills.{name}"), partial(self._turn, way)
            button = self.add(Button(app, text, turn, 180, 56, size=23, name=name))
            button.position = (middle - 90 + way * 180, y - 28)
            button.enabled = 0 <= self._page + way < self._pages

    def _turn(self, way: int) -> None:
        if way and 0 <= self._page + way < self._pages:
            self._page += way
            self.rebuild()

    def _ask_to_drop(self, key: str) -> None:
        def drop() -> None:
            drop_drill(app.files, key)
            self.rebuild()

        app = self.app
        keys = "training.drills.drop_warning", "saves.keep", "training.drills.drop"
        question, no, yes = map(app.words, keys)
        ask_first(app, app.profile.confirm_deleting, question, no, yes, drop)
