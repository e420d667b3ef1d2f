"""Choosing what to analyse: a new game with ready decks, or a game that has been played."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.client.base import theme
from game.client.modes.analysis.editor.opening import edit_new_game
from game.client.play.lineups import pick_emblem, pick_name, pick_picture
from game.client.ui import cast, routes
from game.client.ui.dialogs import Way
from game.client.ui.names import seat_names
from game.client.ui.ornaments import ruled_title
from game.client.ui.screen import Host, Screen
from game.client.ui.widgets import Button, glyph, label, lacquer, paragraph
from game.engine.dealer import Conditions
from game.engine.match import Match
from game.engine.zones import SEAT_NAMES, SEATS
from game.games import edition, editions
from game.sakura.decks.deck import ready_decks
from game.scene import WIDTH, Node, Panel, Scroller
from game.spirit.decks import starter_decks
from game.storage.match_files import MatchFileError, Summary, blamed
from game.storage.replays import Replay
from game.storage.results import GoddessOrDeck, picks_of

_GAMES = tuple(editions())
_TOP, _HEIGHT = 206, 840
_NEW, _PLAYED = (40, 1040), (1104, 776)
_SEAT_CARD, _TILE = (488, 180), (320, 64)
_LATEST = 30


def _sakura_decks() -> dict[str, GoddessOrDeck]:
    """The usual two come first. A First Duel deck may face only its own rival, and is left out."""
    decks = {name: ready_decks()[name] for name in (*cast.FREE_PLAY_DECKS, *ready_decks())}
    return {
        name: GoddessOrDeck(tuple(goddess.id for goddess in ready.deck.goddesses))
        for name, ready in decks.items()
        if ready.rival is None
    }


def _spirit_decks() -> dict[str, GoddessOrDeck]:
    return {name: GoddessOrDeck((name,)) for name in starter_decks()}


_READY: dict[str, Callable[[], dict[str, GoddessOrDeck]]] = {
    "sakura": _sakura_decks,
    "spirit": _spirit_decks,
}


class StartsScreen(Screen):
    scenery = "dim"

    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self.game, self._seat = _GAMES[0], 0
        self.decks = {game: list(_READY[game]())[:2] for game in _GAMES}

    def build(self) -> None:
        app, words = self.app, self.app.words
        self.add_heading(words("analysis.title"))
        for at, game in enumerate(_GAMES):
            tab = Button(app, words(f"saves.game.{game}"), partial(self._switch, game), 300, 58)
            tab.position, tab.name = (WIDTH / 2 - 308 + at * 316, 124), game
            self.add(tab).selected = game == self.game
        self._build_new()
        self._build_played()
        app.stage.focus.set(self.find("begin"))

    def ways(self) -> list[Way]:
        """The buttons under the decks. The first is the usual one."""
        words = self.app.words
        return [
            ("begin", words("analysis.start.begin"), self._begin),
            ("editor", words("editor.title"), self._edit),
        ]

    def _switch(self, game: str) -> None:
        self.game, self._seat = game, 0
        self.rebuild()
        self.app.stage.focus.set(self.find(game))

    def _panel(self, place: tuple[int, int], key: str) -> Panel:
        x, width = place
        panel = self.add(lacquer(width, _HEIGHT, x, _TOP))
        panel.add(ruled_title(self.app, self.app.words(key), 24, 38, width - 48))
        return panel

    def _build_new(self) -> None:
        app, panel = self.app, self._panel(_NEW, "analysis.start.new")
        self._seats = panel.add(Node(x=24, y=80))
        shelf = panel.add(Scroller(panel.width - 36, 452, x=24, y=276))
        self._tiles: dict[str, Button] = {}
        for at, (name, pick) in enumerate(_READY[self.game]().items()):
            tile = Button(app, "", partial(self._pick, name), *_TILE, look="quiet", name=name)
            tile.position = (at % 3 * (_TILE[0] + 10), at // 3 * (_TILE[1] + 6))
            picks = self._apart(pick)
            left = 18 + 40 * len(picks)
            for nth, each in enumerate(picks):
                tile.add(pick_emblem(app, self.game, each, 19, 28 + nth * 40, 32))
                text, y = pick_name(app.words, self.game, each), 45 + 26 * (nth - len(picks) / 2)
                tile.add(label(app, text, left, y, 20, width=_TILE[0] - left - 8))
            self._tiles[name] = shelf.content.add(tile)
        ways = self.ways()
        for at, (name, text, action) in enumerate(ways):
            button = Button(app, text, action, 420, 76, look="plain" if at else "primary", size=28)
            x = (panel.width - 440 * len(ways) + 20) / 2 + 440 * at
            button.position, button.name = (x, _HEIGHT - 96), name
            panel.add(button)
        self._show_seats()

    def _apart(self, pick: GoddessOrDeck) -> list[GoddessOrDeck]:
        return [GoddessOrDeck((each,)) for each in pick.ids]

    def _show_seats(self) -> None:
        app, words, ready = self.app, self.app.words, _READY[self.game]()
        self._seats.clear()
        for seat, name in enumerate(self.decks[self.game]):
            choose = partial(self._choose_seat, seat)
            card = Button(app, "", choose, *_SEAT_CARD, x=seat * (_SEAT_CARD[0] + 16))
            card.name, picks = f"seat {SEAT_NAMES[seat]}", self._apart(ready[name])
            for at, each in enumerate(picks):
                picture = card.add(pick_picture(app, self.game, each, 104, 160, 1 - 2 * seat))
                picture.position = (10 + 108 * at, 10)
            left = 26 + 108 * len(picks)
            room, who = _SEAT_CARD[0] - left - 10, words(("seat.one", "seat.two")[seat])
            card.add(label(app, who, left, 36, 28, theme.SEAT_COLOURS[seat], family="bold"))
            for at, each in enumerate(picks):
                text = pick_name(words, self.game, each)
                card.add(label(app, text, left, 78 + 32 * at, 24, width=room))
            order = words("analysis.start.second" if seat else "analysis.start.first")
            card.add(label(app, order, left, 152, 20, theme.MUTED, width=room))
            self._seats.add(card).selected = seat == self._seat
        for name, tile in self._tiles.items():
            tile.selected = name == self.decks[self.game][self._seat]

    def _choose_seat(self, seat: int) -> None:
        self._seat = seat
        self._show_seats()
        self.app.stage.focus.set(self.find(f"seat {SEAT_NAMES[seat]}"))

    def _pick(self, name: str) -> None:
        self.decks[self.game][self._seat] = name
        self._show_seats()

    def _begin(self) -> None:
        self.app.go(routes.Analysis(self._new_game(), self.show_again))

    def _edit(self) -> None:
        edit_new_game(self.app, self._new_game(), self.show_again)

    def _new_game(self) -> Match[Any]:
        rules = edition(self.game)
        decks = [rules.dealer.named_deck(name) for name in self.decks[self.game]]
        state = rules.dealer.lay_out(decks, self.app.seeds.seed(), Conditions(first=0))
        return Match(rules.rules, state)

    def _build_played(self) -> None:
        app, panel = self.app, self._panel(_PLAYED, "analysis.start.played")
        found = [
            (match_id, summary)
            for match_id, summary, _ in app.matches.listing(finished=True)
            if isinstance(summary, Summary) and summary.game == self.game
        ]
        rows = panel.add(Scroller(panel.width - 36, _HEIGHT - 164, x=24, y=80))
        for at, (match_id, summary) in enumerate(found[:_LATEST]):
            rows.content.add(self._played_row(match_id, summary, panel.width - 56)).y = at * 102
        if not found:
            panel.add(glyph("log", 110, panel.width / 2, 330, theme.UNLIT))
            text, room = app.words("analysis.start.none"), panel.width - 120
            panel.add(paragraph(app, text, 60, 410, room, 25, theme.MUTED, align="centre"))
        note, room = app.words("analysis.start.others"), panel.width - 48
        panel.add(paragraph(app, note, 24, _HEIGHT - 72, room, 20, theme.MUTED, height=60))

    def _played_row(self, match_id: str, summary: Summary, width: float) -> Button:
        app, words, middle = self.app, self.app.words, width / 2
        action = partial(self._open_played, match_id)
        row = Button(app, "", action, width, 94, look="quiet", name=f"played {match_id}")
        winner, names = (
            summary.result and summary.result.winner,
            seat_names(words, summary.setup.seating),
        )
        for seat in SEATS:
            x, room = (width - 18 if seat else 18), middle - 90
            ink = theme.BRIGHT_GOLD if seat == winner else theme.PAPER
            brought = " / ".join(
                pick_name(words, self.game, p) for p in picks_of(summary, seat)[:2]
            )
            for text, y, size, colour in (
                (names[seat], 30, 26, ink),
                (brought, 66, 21, theme.MUTED),
            ):
                row.add(
                    label(
                        app, text, x, y, size, colour, align="right" if seat else "left", width=room
                    )
                )
        score = " – ".join(str(max(0, life)) for life in summary.life)
        row.add(
            label(app, score, middle, 32, 32, theme.PINK, family="serif", align="centre", width=130)
        )
        turn = words("saves.turn", turn=summary.turn)
        row.add(label(app, turn, middle, 68, 20, theme.MUTED, align="centre", width=130))
        return row

    def _open_played(self, match_id: str) -> None:
        app = self.app
        try:
            if (file := app.matches.load(match_id)) is None:
                self.rebuild()
                return
            with blamed(file.path, "unknown"):
                played = Replay(file).played()
        except MatchFileError as error:
            app.matches.tell(error.phrase)
            return
        app.go(routes.Analysis(played, self.show_again, 0, file.summary.setup.seating))
