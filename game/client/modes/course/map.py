"""The chapter map. Nothing on it is locked."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from game.client.base import theme
from game.client.base.sceneries import SEASONS
from game.client.games.sakura.crest import crest, emblem
from game.client.modes.course import road
from game.client.modes.course.briefing import briefing
from game.client.modes.course.custom import custom_page
from game.client.play.lessons import opening
from game.client.play.lessons.shelves import Shelf, custom_shelf, shelves
from game.client.play.skins import SKINS
from game.client.ui import cast
from game.client.ui.entrances import enter
from game.client.ui.figures import Figure
from game.client.ui.ornaments import meter
from game.client.ui.screen import Host, Screen
from game.client.ui.stars import star, star_row
from game.client.ui.widgets import Button, glyph, label
from game.lessons.level import MAX_STARS
from game.lessons.library import CUSTOM, CustomLevels
from game.sakura.catalogue import catalogue
from game.sakura.rules.faces import Goddess
from game.scene import CENTRE, Circle, Glow, Node, Panel, Point, Text, TextStyle
from game.storage.folders import custom_levels_folder

_LEFT, _WIDTH = road.LEFT, road.WIDTH
_BEND_ROOM = 190  # The widest title that a trail bowing down to the next row clears.
_HUES = ((255, 122, 156), (95, 196, 216), (255, 148, 64), (127, 208, 138), (164, 147, 214))
_DUE = ((226, 88, 74), (160, 40, 42), theme.WHITE)
_DONE = (theme.BRIGHT_GOLD, (196, 140, 62), theme.INK)
_UNTRIED = ((70, 60, 112), (34, 27, 58), theme.PAPER)
"""A stone's top, bottom and ink."""
_TITLE = TextStyle(
    23, theme.PAPER, "bold", "centre", valign="top", spacing=1.2, outline=theme.NIGHT
)


def open_level(app: Host, shelf: Shelf, at: int, *, on_path: bool = False) -> None:
    """Play a level, and come back to the leg of the map that it is on."""

    def back(last: Shelf) -> None:
        app.show(MapScreen(app, last.id, near=at if last.id == shelf.id else None))

    opening.open_level(app, shelf, at, back, on_path=on_path)


def open_first_lesson(app: Host) -> None:
    open_level(app, shelves(app.words)[0], 0, on_path=True)


def open_on_path(app: Host, level: str) -> None:
    for shelf in shelves(app.words):
        if level in (ids := [entry.id for entry in shelf.entries]):
            open_level(app, shelf, ids.index(level), on_path=True)


class MapScreen(Screen):
    scenery = "dim"

    def __init__(
        self,
        app: Host,
        shelf: str | None = None,
        game: str | None = None,
        *,
        near: int | None = None,
    ) -> None:
        """It opens at a shelf, or else where there is most reason to, among a game's if given.

        A long shelf opens at the leg with level `near`, or else with the level that is due.
        """
        super().__init__(app)
        self._shelf_id, self._game, self._near = shelf, game, near

    def build(self) -> None:
        app, words = self.app, self.app.words
        self.add_heading(words("menu.learn"))
        shipped = shelves(words)
        self._shelves = [*shipped, custom_shelf(words)]
        self._tallies: dict[str, Node] = {}
        self._tabs: dict[str, Button] = {}
        pitch = min(112, 930 / len(self._shelves))
        self._tab_height = pitch - 10
        for at, shelf in enumerate(self._shelves):
            self._tabs[shelf.id] = self.add(self._tab(shelf, at, 128 + at * pitch))
        earned, most = (
            sum(map(self._stars, shipped)),
            MAX_STARS * sum(len(s.entries) for s in shipped),
        )
        self.add(star(True, 44, 1690, 66))
        self.add(label(app, f"{earned} / {most}", 1722, 66, 32, theme.BRIGHT_GOLD, family="bold"))
        self._page = self.add(Node())
        self._details = self.add(Node(x=_LEFT + 20, y=866))
        enter(app, self._tabs.values(), (-40, 0))
        by_id = {shelf.id: shelf for shelf in self._shelves}
        self._show(by_id.get(self._shelf_id or "") or self._where_to_go_on(), self._near)

    def _where_to_go_on(self) -> Shelf:
        profile = self.app.profile
        mark = profile.bookmark
        if self._game is None and mark is not None and mark.level.startswith(f"{CUSTOM}/"):
            return self._shelves[-1]
        among = [each for each in self._shelves if each.game == self._game] or self._shelves
        begun = [s for s in among if any(profile.bookmark_in(e.id) for e in s.entries)]
        unfinished = [s for s in among if any(e.id not in profile.stars for e in s.entries)]
        return (begun or unfinished or among)[0]

    def _stars(self, shelf: Shelf) -> int:
        return sum(self.app.profile.stars.get(entry.id, 0) for entry in shelf.entries)

    def _tab(self, shelf: Shelf, at: int, y: float) -> Button:
        app, height = self.app, self._tab_height
        tab = Button(app, "", partial(self._show, shelf), 380, height, x=40, y=y, name=shelf.id)
        tab.add(emblem(app, shelf.glyph, _HUES[at % len(_HUES)], height * 0.38, 52, height / 2))
        tab.add(label(app, shelf.title, 98, height * 0.34, 27, family="bold", width=192))
        self._tallies[shelf.id] = tab.add(Node())
        if shelf.id != CUSTOM:
            self._tally(shelf, [entry.id for entry in shelf.entries])
        return tab

    def _tally(self, shelf: Shelf, levels: Sequence[str]) -> None:
        app, tab, height = self.app, self._tallies[shelf.id], self._tab_height
        tab.clear()
        done, total = sum(each in app.profile.stars for each in levels), len(levels)
        tab.add(meter(done / max(1, total), 176, 10, theme.PINK, 98, height * 0.74 - 5))
        tab.add(
            label(
                app,
                f"{done} / {total}",
                366,
                height * 0.73,
                20,
                theme.MUTED,
                align="right",
                width=84,
            )
        )
        stars = sum(app.profile.stars.get(each, 0) for each in levels)
        tab.add(star(stars > 0, 24, 318, height * 0.34))
        tab.add(
            label(
                app, str(stars), 366, height * 0.34, 22, theme.BRIGHT_GOLD, align="right", width=36
            )
        )

    def _show(self, shelf: Shelf, near: int | None = None) -> None:
        app, page = self.app, self._page
        self._shelf_id, self._near = shelf.id, near
        for name, tab in self._tabs.items():
            tab.selected = name == shelf.id
        page.clear()
        self._details.clear()
        season = SEASONS[self._shelves.index(shelf) % len(SEASONS)]
        scenery = None if shelf.id == CUSTOM else SKINS[shelf.game].scenery
        page.add(road.landscape(scenery or season))
        page.add(
            label(
                app,
                shelf.title,
                _LEFT + 36,
                176,
                44,
                theme.BRIGHT_GOLD,
                family="serif",
                width=440,
                outline=True,
            )
        )
        page.add(
            label(
                app,
                shelf.blurb,
                _LEFT + _WIDTH - 36,
                178,
                25,
                align="right",
                width=900,
                outline=True,
            )
        )
        if shelf.id == CUSTOM:
            # Listed only now, and afresh each time, since the player may be editing them.
            own = CustomLevels(custom_levels_folder())
            self._tally(shelf, own.ids)
            page.add(custom_page(app, own, partial(open_level, app, custom_shelf(app.words, own))))
            return
        self._lay_road(shelf, near)

    def _lay_road(self, shelf: Shelf, near: int | None) -> None:
        app, profile = self.app, self.app.profile
        open_ones = [at for at, e in enumerate(shelf.entries) if profile.bookmark_in(e.id)]
        open_ones += [at for at, e in enumerate(shelf.entries) if e.id not in profile.stars]
        due = open_ones[0] if open_ones else None
        legs = road.legs(len(shelf.entries))
        leg = next(each for each in legs if ((due or 0) if near is None else near) in each)
        # The place of the level on either side of the leg holds a signpost to that level's leg.
        stops = range(max(0, leg.start - 1), min(len(shelf.entries), leg.stop + 1))
        spots = dict(zip(stops, road.spots(len(stops)), strict=True))
        for at, after in pairwise(stops):
            walked = shelf.entries[at].id in profile.stars
            self._page.add(road.stretch(spots[at], spots[after], at, walked=walked))
        room = min(260.0, (_WIDTH - 100) / road.columns(len(spots)) - 22)
        bends = {at for at, after in pairwise(stops) if spots[at][0] == spots[after][0]}
        stones = {
            at: self._stone(
                shelf, at, spots[at], at == due, min(room, _BEND_ROOM) if at in bends else room
            )
            for at in leg
        }
        for other in legs:
            for at in (at for at in stops if at in other and other is not leg):
                self._page.add(self._signpost(shelf, other, at > leg.start)).position = spots[at]
        enter(app, (stone.parent for stone in stones.values() if stone.parent))
        first = due if due is not None and due in leg else leg.start
        self._describe(shelf, first)
        if not app.stage.focus.reaches(app.stage.focus.focused):
            app.stage.focus.set(stones[first])

    def _signpost(self, shelf: Shelf, leg: range, onward: bool) -> Node:
        numbers = f"{shelf.first_number + leg[0]}–{shelf.first_number + leg[-1]}"
        text = f"{numbers} →" if onward else f"← {numbers}"
        show = partial(self._show, shelf, leg.start)
        sign = Button(self.app, text, show, 170, 68, look="paper", size=28, anchor=CENTRE)
        sign.name, sign.sound = "later levels" if onward else "earlier levels", "page"
        return sign

    def _goddess(self, shelf: Shelf, at: int) -> Goddess | None:
        """Whose level it is, on a shelf that has one for each."""
        goddesses = catalogue().roster() if shelf.is_by_goddess else ()
        file = shelf.entries[at].path.name
        return next((her for her in goddesses if file.startswith(f"{her.number:02}-")), None)

    def _stone(self, shelf: Shelf, at: int, spot: Point, due: bool, room: float) -> Node:
        app, entry, her = self.app, shelf.entries[at], self._goddess(shelf, at)
        place, stars = (
            self._page.add(Node(x=spot[0], y=spot[1])),
            app.profile.stars.get(entry.id, 0),
        )
        if due:
            place.add(Glow.radial(120, (255, 200, 110, 230)))
            who = her.art if her else cast.WALKERS[self._shelves.index(shelf) % len(cast.WALKERS)]
            place.add(Glow(40, 90, (255, 232, 196, 150), spread=56, radius=20, x=-112, y=-80))
            place.add(Figure(who, max(-92, _LEFT + 66 - spot[0]), facing=1, size=0.42)).y = 30
        top, bottom, ink = _DUE if due else _DONE if stars else _UNTRIED
        stone = place.add(Circle(46, top, fill_to=bottom, border=theme.GOLD, border_width=4))
        stone.add(Circle(37, border=theme.with_alpha(ink, 70), x=46, y=46))
        if entry.is_short_duel:
            stone.add(glyph("sword", 50, 46, 46, ink))
        else:
            number = str(shelf.first_number + at)
            stone.add(label(app, number, 46, 45, 40, ink, family="serif", align="centre", width=66))
        if her is not None:
            stone.add(crest(app, her, 21, 90, 70))
        stone.name, stone.focusable = entry.id, True

        def point(on: bool) -> None:
            stone.swell = 1.12 if on else 1.0
            if on:
                self._describe(shelf, at)

        stone.on_click = partial(open_level, app, shelf, at)
        stone.on_enter, stone.on_leave = partial(point, True), partial(point, False)
        place.add(Panel(92, 30, theme.SHADE, radius=15, x=-46, y=-78))
        place.add(star_row(stars, MAX_STARS, 24, 0, -63))
        if app.profile.bookmark_in(entry.id):
            place.add(glyph("hourglass", 28, 64, -30, theme.BRIGHT_GOLD))
        title = app.words.of(entry.level.title) if entry.level else entry.path.name
        place.add(
            Text(app.fonts, title, _TITLE, width=room, height=62, min_size=17, x=-room / 2, y=50)
        )
        return stone

    def _describe(self, shelf: Shelf, at: int) -> None:
        self._details.clear()
        if (level := shelf.entries[at].level) is not None:
            play = partial(open_level, self.app, shelf, at)
            self._details.add(briefing(self.app, level, _WIDTH - 40, play))
