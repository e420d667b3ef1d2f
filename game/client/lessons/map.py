"""The chapter map. Nothing on it is locked."""

from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from typing import TYPE_CHECKING

from game.campaign.lesson import Lesson
from game.campaign.level import MAX_STARS, Level
from game.campaign.staged.lesson import StagedLesson
from game.client import theme
from game.client.crest import emblem
from game.client.figures import Figure
from game.client.lessons.route import Route
from game.client.lessons.screen import LessonScreen
from game.client.lessons.shelves import CUSTOM, Shelf, following, shelves
from game.client.lessons.staged_screen import StagedScreen
from game.client.lessons.stars import star, star_row
from game.client.match_dialogs import notice_dialog
from game.client.screen import Screen
from game.client.widgets import Button, glyph, label, lacquer, paragraph
from game.client.words import Words
from game.progress.folders import custom_levels_folder
from game.sakura.catalogue import catalogue
from game.scene import CENTRE, Baked, Circle, Colour, Curve, Glow, Node, Panel, Point, Scroller, Svg

if TYPE_CHECKING:
    from game.client.app import App

_LEFT, _WIDTH = 440, 1440
_PATH_TOP, _PATH_HEIGHT = 226, 620
_BEND_ROOM = 190  # The widest title that a trail bowing down to the next row clears.
_HUES = ((255, 122, 156), (95, 196, 216), (255, 148, 64), (127, 208, 138), (164, 147, 214))
_WALKERS = ("yurina", "saine", "himika", "tokoyo", "utsuro", "honoka")


def open_level(app: "App", shelf: Shelf, at: int) -> None:
    """Play a level, from its bookmark if it has one."""
    entry = shelf.entries[at]
    if entry.level is None:
        app.open(notice_dialog(app, [entry.error or ""]))
        return
    after = following(shelves(app.words), shelf, at)
    route = Route(
        None if shelf.id == CUSTOM else shelf.first_number + at,
        lambda: app.show(MapScreen(app, shelf.id)),
        None if after is None else partial(open_level, app, *after),
    )
    bookmark = app.profile.bookmark_in(entry.id)
    if isinstance(entry.level, Level):
        app.show(LessonScreen(app, Lesson(entry.level, bookmark), route))
    else:
        app.show(StagedScreen(app, StagedLesson(entry.level, bookmark), route))


class MapScreen(Screen):
    scenery = "dim"

    def __init__(self, app: "App", shelf: str | None = None, game: str | None = None) -> None:
        """It opens at a shelf, or else where there is most reason to, among a game's if given."""
        super().__init__(app)
        self._shelf_id, self._game = shelf, game

    def build(self) -> None:
        app, words = self.app, self.app.words
        self.add_heading(words("menu.learn"))
        self._shelves = shelves(words)
        self._tabs: dict[str, Button] = {}
        pitch = min(112, 930 / len(self._shelves))
        for at, shelf in enumerate(self._shelves):
            self._tabs[shelf.id] = self.add(self._tab(shelf, at, 128 + at * pitch, pitch - 10))
        shipped = [shelf for shelf in self._shelves if shelf.id != CUSTOM]
        earned, most = (
            sum(map(self._stars, shipped)),
            MAX_STARS * sum(len(s.entries) for s in shipped),
        )
        self.add(star(True, 44, 1690, 66))
        self.add(label(app, f"{earned} / {most}", 1722, 66, 32, theme.BRIGHT_GOLD, family="bold"))
        self.add(Baked(_WIDTH, 920, "map", _landscape, x=_LEFT, y=128))
        self._page = self.add(Node())
        self._details = self.add(Node(x=_LEFT, y=868))
        by_id = {shelf.id: shelf for shelf in self._shelves}
        self._show(by_id.get(self._shelf_id or "") or self._where_to_go_on())

    def _where_to_go_on(self) -> Shelf:
        profile = self.app.profile
        among = [each for each in self._shelves if each.game == self._game] or self._shelves
        begun = [s for s in among if any(profile.bookmark_in(e.id) for e in s.entries)]
        unfinished = [s for s in among if any(e.id not in profile.stars for e in s.entries)]
        return (begun or unfinished or among)[0]

    def _stars(self, shelf: Shelf) -> int:
        return sum(self.app.profile.stars.get(entry.id, 0) for entry in shelf.entries)

    def _tab(self, shelf: Shelf, at: int, y: float, height: float) -> Button:
        app = self.app
        tab = Button(app, "", partial(self._show, shelf), 380, height, x=40, y=y, name=shelf.id)
        tab.add(emblem(app, shelf.glyph, _HUES[at % len(_HUES)], height * 0.38, 52, height / 2))
        tab.add(label(app, shelf.title, 104, height * 0.34, 27, family="bold", width=262))
        done = sum(entry.id in app.profile.stars for entry in shelf.entries)
        progress = app.words("map.progress", done=done, total=len(shelf.entries))
        tab.add(label(app, progress, 104, height * 0.72, 21, theme.MUTED, width=170))
        tab.add(star(True, 24, 304, height * 0.72))
        tab.add(label(app, str(self._stars(shelf)), 322, height * 0.72, 21, theme.BRIGHT_GOLD))
        return tab

    def _show(self, shelf: Shelf) -> None:
        app, page = self.app, self._page
        self._shelf_id = shelf.id
        for name, tab in self._tabs.items():
            tab.selected = name == shelf.id
        page.clear()
        self._details.clear()
        page.add(
            label(
                app, shelf.title, _LEFT + 36, 176, 40, theme.BRIGHT_GOLD, family="serif", width=420
            )
        )
        blurb = label(
            app, shelf.blurb, _LEFT + _WIDTH - 36, 180, 25, theme.MUTED, align="right", width=920
        )
        page.add(blurb)
        if shelf.id == CUSTOM:
            self._list(shelf)
            return
        spots = _path(len(shelf.entries))
        for at, (start, end) in enumerate(pairwise(spots)):
            walked = shelf.entries[at].id in app.profile.stars
            colour = theme.GOLD if walked else (190, 176, 214, 190)
            page.add(_trail(start, end, colour, at))
        profile = app.profile
        open_ones = [at for at, e in enumerate(shelf.entries) if profile.bookmark_in(e.id)]
        open_ones += [at for at, e in enumerate(shelf.entries) if e.id not in profile.stars]
        due = open_ones[0] if open_ones else None
        room = min(260.0, _WIDTH / _columns(len(spots)) - 16)
        bends = {at for at, (start, end) in enumerate(pairwise(spots)) if start[0] == end[0]}
        stones = [
            self._stone(shelf, at, spot, at == due, min(room, _BEND_ROOM) if at in bends else room)
            for at, spot in enumerate(spots)
        ]
        self._describe(shelf, due or 0)
        if app.stage.focus.focused is None:
            app.stage.focus.set(stones[due or 0])

    def _walker(self, shelf: Shelf, at: int) -> str:
        """The figure that stands by the level that is due."""
        usual = _WALKERS[self._shelves.index(shelf) % len(_WALKERS)]
        goddesses = catalogue().goddesses.values() if shelf.is_by_goddess else ()
        return next((her.art for her in goddesses if her.number == at + 1), usual)

    def _stone(self, shelf: Shelf, at: int, spot: Point, due: bool, room: float) -> Node:
        app, page, entry = self.app, self._page, shelf.entries[at]
        (x, y), stars = spot, app.profile.stars.get(entry.id, 0)
        if due:
            walker = Figure(self._walker(shelf, at), 0, facing=1, size=0.36)
            page.add(walker).position = (x - 84, y + 36)
            page.add(Glow.radial(96, (255, 200, 110, 190), x=x, y=y))
        top, bottom = (
            ((226, 88, 74), (160, 40, 42)) if stars or due else ((70, 60, 112), (40, 32, 68))
        )
        stone = page.add(
            Circle(42, top, fill_to=bottom, border=theme.GOLD, border_width=3, x=x, y=y)
        )
        stone.add(
            label(app, str(shelf.first_number + at), 42, 42, 38, family="serif", align="centre")
        )
        stone.name, stone.focusable = entry.id, True

        def point(on: bool) -> None:
            stone.swell = 1.12 if on else 1.0
            if on:
                self._describe(shelf, at)

        stone.on_click = partial(open_level, app, shelf, at)
        stone.on_enter, stone.on_leave = partial(point, True), partial(point, False)
        page.add(star_row(stars, MAX_STARS, 24, x, y - 60))
        if app.profile.bookmark_in(entry.id):
            page.add(glyph("hourglass", 28, x + 58, y - 28, theme.BRIGHT_GOLD))
        title = app.words.of(entry.level.title) if entry.level else entry.path.name
        page.add(paragraph(app, title, x - room / 2, y + 48, room, 23, height=64, align="centre"))
        return stone

    def _describe(self, shelf: Shelf, at: int) -> None:
        app, details, level = self.app, self._details, shelf.entries[at].level
        details.clear()
        if level is None:
            return
        words = Words(app.words.language, level.game)
        details.add(lacquer(_WIDTH - 40, 160, 20, 0)).fill = theme.INDIGO
        details.add(label(app, words.of(level.title), 48, 38, 32, family="serif", width=640))
        details.add(paragraph(app, words.markup(level.summary), 48, 68, 640, 24, height=84))
        for row, text in enumerate(
            [words("lesson.star_finish"), *(words.of(s.text) for s in level.stars)]
        ):
            details.add(star(True, 24, 730, 42 + row * 38))
            details.add(
                label(app, words.markup(text), 752, 42 + row * 38, 22, theme.MUTED, width=390)
            )
        text = words("map.resume" if app.profile.bookmark_in(level.id) else "map.play")
        play = Button(
            app, text, partial(open_level, app, shelf, at), 230, 84, look="primary", size=30
        )
        play.anchor, play.position, play.name = CENTRE, (_WIDTH - 160, 80), "play"
        details.add(play)

    def _list(self, shelf: Shelf) -> None:
        app, words = self.app, self.app.words
        where = words.rich("map.custom_folder", folder=str(custom_levels_folder()))
        self._page.add(
            paragraph(app, where, _LEFT + 36, 222, _WIDTH - 72, 24, theme.MUTED, height=76)
        )
        rows = self._page.add(Scroller(_WIDTH - 48, 720, x=_LEFT + 28, y=308))
        for at, entry in enumerate(shelf.entries):
            row = Button(
                app, "", partial(open_level, app, shelf, at), _WIDTH - 80, 92, name=entry.id
            )
            row.position, level = (8, 8 + at * 102), entry.level
            title = words.of(level.title) if level else entry.path.name
            note = words.of(level.summary) if level else entry.error or ""
            row.add(label(app, _cut(title, 60), 24, 28, 28, family="bold", width=1160))
            row.add(
                label(
                    app,
                    _cut(note, 130),
                    24,
                    66,
                    22,
                    theme.MUTED if level else theme.EMBER,
                    width=1160,
                )
            )
            if level:
                row.add(star_row(app.profile.stars.get(entry.id, 0), MAX_STARS, 32, 1280, 46))
            rows.content.add(row)


def _landscape() -> Iterator[Node]:
    """The country that the path winds through."""
    view = Node(_WIDTH - 12, 908, x=6, y=6)
    view.clips = True
    view.add(Svg(theme.art("scenery/night"), 2880, 1215, x=-1240, y=-60))
    view.add(Panel(_WIDTH, 920, (14, 10, 30, 200), fill_to=(14, 10, 30, 120)))
    yield lacquer(_WIDTH, 920)
    yield view


def _cut(text: str, most: int) -> str:
    """One line of it. A long error keeps its end, where the cause is."""
    line = " ".join(text.split())
    return line if len(line) <= most else f"{line[: most // 4]}…{line[-3 * most // 4 :]}"


def _columns(count: int) -> int:
    rows = 1 if count <= 3 else 2 if count <= 10 else 3
    return -(-count // rows)


def _path(count: int) -> list[Point]:
    """Stones along a path that winds to and fro."""
    columns = _columns(count)
    rows = -(-count // columns)
    spots = []
    for at in range(count):
        row, column = divmod(at, columns)
        column = columns - 1 - column if row % 2 else column
        sway = (18 if rows < 3 else 6) * (1 if column % 2 else -1)
        x = _LEFT + 20 + (column + 0.5) * (_WIDTH - 40) / columns
        spots.append((x, _PATH_TOP + (row + 0.42) * _PATH_HEIGHT / rows + sway))
    return spots


def _trail(start: Point, end: Point, colour: Colour, at: int) -> Node:
    """A step down to the next row bows outward, clear of the title under the stone."""
    if start[0] != end[0]:
        return Curve(start, end, colour, lift=16 if at % 2 else -16, thickness=5, dash=12)
    outward = 1 if start[0] > _LEFT + _WIDTH / 2 else -1
    bow = Node(x=start[0], y=start[1], rotation=90)
    bow.add(Curve((0, 0), (end[1] - start[1], 0), colour, lift=outward * 112, thickness=5, dash=12))
    return bow
