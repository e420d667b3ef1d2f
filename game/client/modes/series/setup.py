"""Agreeing on a local match: its format, and who plays."""

from functools import partial

from msgspec.structs import replace

from game.ai.rival import LEVELS
from game.client.base import theme
from game.client.games.sakura.portraits import standing
from game.client.modes.series.flow import begin_series
from game.client.play.network_buttons import add_network_buttons
from game.client.play.rival_levels import FIRST_LEVEL, level_button
from game.client.play.series.format_tiles import format_tile
from game.client.play.series.store import saved_series
from game.client.play.table_options import NAME_LENGTH, TableOptions
from game.client.ui import cast, routes
from game.client.ui.entrances import enter
from game.client.ui.ornaments import ruled_title
from game.client.ui.screen import Host, Screen
from game.client.ui.text_field import TextField
from game.client.ui.widgets import Button, label, lacquer, paragraph
from game.sakura.formats import DEFAULT_FORMAT, FORMATS, TEAM, TEAM_SIZE
from game.scene import WIDTH, Node, Panel
from game.storage.seating import Player, Seating
from game.storage.series import SeriesSetup

_MOST_PLAYERS = max(size for each in FORMATS.values() for size in each.sizes)
_PANEL = (904, 790)


def _with_a_level(player: Player) -> Player:
    """The last match may have had a bot that is not on offer here, such as `greedy`."""
    return player if player.bot in (None, *LEVELS) else replace(player, bot=FIRST_LEVEL)


class MatchSetupScreen(Screen):
    scenery = "dim"

    def __init__(self, app: Host) -> None:
        super().__init__(app)
        last = saved_series(app).last_setup or SeriesSetup(DEFAULT_FORMAT, ())
        self.format = last.format if last.format in FORMATS else DEFAULT_FORMAT
        self.table = TableOptions(last)
        self._size = len(last.players)
        self._seats = [
            Player("", bot=None if at < 2 else FIRST_LEVEL) for at in range(_MOST_PLAYERS)
        ]
        self._seats[: len(last.players)] = map(_with_a_level, last.players[:_MOST_PLAYERS])

    @property
    def players(self) -> tuple[Player, ...]:
        sizes = FORMATS[self.format].sizes
        seats = self._seats[: self._size if self._size in sizes else sizes[0]]
        return tuple(
            replace(
                each,
                label=f"seat.{each.bot or 'player'}_{at}",
                name=each.name.strip(),
            )
            for at, each in enumerate(seats, 1)
        )

    def build(self) -> None:
        app, words = self.app, self.app.words
        self.add_heading(words("menu.versus"))
        quick = Button(app, words("series.quick"), self._quick, 380, 60, icon="sword", size=24)
        quick.position, quick.name = (WIDTH - 420, 36), "quick"
        self.add(quick)
        self._build_formats(self.add(lacquer(*_PANEL, 40, 128)))
        self._roll = self.add(lacquer(*_PANEL, 976, 128)).add(Node())
        self.add(self.table.button(app, 40, 946))
        add_network_buttons(self, "sakura", 800, 946, 84)
        start = Button(app, words("series.start"), self._start, 400, 96, look="primary", size=36)
        start.position, start.name = (WIDTH - 440, 940), "start"
        self.add(start)
        self._refresh()
        enter(app, self._tiles.values())
        app.stage.focus.set(start)

    def _build_formats(self, panel: Node) -> None:
        app, words = self.app, self.app.words
        panel.add(ruled_title(app, words("series.format"), 24, 34, 856))
        self._tiles = {}
        for at, name in enumerate(FORMATS):
            tile = format_tile(app, name, at, partial(self._choose, name))
            self._tiles[name] = panel.add(tile)
        sheet = panel.add(
            Panel(862, 220, theme.PAPER, fill_to=(232, 217, 190), radius=14, x=21, y=550)
        )
        self._rules = sheet.add(paragraph(app, "", 24, 18, 814, 29, theme.INK, height=188))

    def _build_roll(self) -> None:
        app, words, roll, players = self.app, self.app.words, self._roll, self.players
        roll.clear()
        sizes = FORMATS[self.format].sizes
        roll.add(ruled_title(app, words("series.players"), 24, 34, 300 if sizes[1:] else 856))
        for at, size in enumerate(sizes if sizes[1:] else ()):
            button = Button(
                app, words("series.size", n=size), partial(self._resize, size), 170, 50, size=22
            )
            button.position, button.name = (346 + at * 180, 12), f"size {size}"
            roll.add(button).selected = size == len(players)
        if len(players) == 2:
            for seat, art in enumerate(cast.STAND_INS):
                colour = theme.mix(theme.SEAT_COLOURS[seat], theme.NIGHT, 0.2)
                roll.add(standing(art, colour, 228 + seat * 448, 684, 1.05, facing=1 - 2 * seat))
            roll.add(
                label(
                    app,
                    words("series.versus"),
                    452,
                    620,
                    56,
                    theme.GOLD,
                    family="serif",
                    align="centre",
                    width=120,
                )
            )
        for at, player in enumerate(players):
            teams = self.format == TEAM
            y = 84 + at * (78 if players[6:] else 100) + 44 * (teams and at >= TEAM_SIZE)
            side = at // TEAM_SIZE if teams else at % 2
            title = words(f"series.place_{at % TEAM_SIZE + 1}") if teams else str(at + 1)
            roll.add(
                label(
                    app,
                    title,
                    66,
                    y + 28,
                    28,
                    theme.SEAT_COLOURS[side],
                    family="serif",
                    align="centre",
                    width=104,
                )
            )
            field = TextField(app, 226, words(player.label), partial(self._rename, at))
            field.text, field.position, field.name = self._seats[at].name, (124, y), f"name {at}"
            field.limit = NAME_LENGTH
            roll.add(field)
            self._add_kinds(at, player, y)
        note = words("rival.levels_note")
        self._level_note = roll.add(paragraph(app, note, 28, 714, 848, 22, theme.MUTED, height=66))

    def _add_kinds(self, at: int, player: Player, y: float) -> None:
        """A seat is a person's, or the rival's at one of its levels."""
        app = self.app
        for column, level in enumerate((None, *LEVELS)):
            name = f"{level or 'person'} {at}"
            seat = partial(self._seat, at, name, level)
            if level is None:
                button = Button(app, app.words("series.person"), seat, 102, 56, size=22)
            else:
                button = level_button(app, "sakura", level, seat, 102)
                button.on_hover = partial(self._explain, level)
            button.position, button.name = (358 + column * 107, y), name
            self._roll.add(button).selected = player.bot == level

    def _explain(self, level: str, pointed_at: bool) -> None:
        about = self._joined(f"rival.plays.{level}", f"rival.picks.{level}")
        self._level_note.content = about if pointed_at else self.app.words("rival.levels_note")

    def _joined(self, *keys: str) -> str:
        words = self.app.words
        return words.record.word_separator.join(map(words, keys))

    def _refresh(self, focus: str | None = None) -> None:
        for name, tile in self._tiles.items():
            tile.selected = name == self.format
        self._rules.content = self._joined(
            *(f"format.{self.format}.{part}" for part in ("rules", "result"))
        )
        self._build_roll()
        if focus is not None:
            self.app.stage.focus.set(self._roll.find(focus))

    def _choose(self, name: str) -> None:
        self.format = name
        self._refresh()

    def _resize(self, size: int) -> None:
        self._size = size
        self._refresh(f"size {size}")

    def _rename(self, at: int, name: str) -> None:
        self._seats[at] = replace(self._seats[at], name=name)

    def _seat(self, at: int, button: str, bot: str | None) -> None:
        self._seats[at] = replace(self._seats[at], bot=bot)
        self._refresh(button)

    def _quick(self) -> None:
        """Between two people, with the first two names."""
        app, (first, second, *_) = self.app, self.players
        pair = Player("seat.one", first.name), Player("seat.two", second.name)
        app.go(routes.FreeDuel(self.show_again, self.table.applied_to(Seating(pair))))

    def _start(self) -> None:
        begin_series(self.app, self.table.applied_to(SeriesSetup(self.format, self.players)))
