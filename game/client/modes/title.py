"""The title screen."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from game.client.base import theme
from game.client.play.unfinished_count import count_unfinished
from game.client.ui import cast, routes
from game.client.ui.context import Context
from game.client.ui.figures import Figure
from game.client.ui.screen import Dialog, Host, Screen
from game.client.ui.widgets import Button, Look, label, paragraph
from game.engine.languages import LANGUAGE_TABLE, LANGUAGES, Language
from game.scene import CENTRE, WIDTH, Node, Panel, Svg, Text, TextStyle, sequence, tween, wait

if TYPE_CHECKING:
    from game.client.games.sakura.attract import AttractDuel

Entry = tuple[str, str, Callable[[], object]]
"""A key under `menu.`, an icon, and what the button does."""


_FRAMES_BEFORE_THE_DUEL = 100
_UNWATCHED_SECONDS = 20.0
"""For so long the duel keeps the window awake. After that it runs only while the player stirs."""
_PAUSE_AT_IDLE = 4.0
_APART = 614.5  # Where the duel will have them at its start.

_OWN_TITLES = {"solo": "campaign.hub.title", "analysis": "analysis.title"}

_LANGUAGE_PITCH = 132
_LANGUAGES_WIDTH = len(LANGUAGES) * _LANGUAGE_PITCH - 8


class TitleScreen(Screen):
    _age = 0.0
    _frames = 0
    attract: "AttractDuel | None" = None

    def __init__(self, app: Host, start_duel: Callable[[], "AttractDuel"]) -> None:
        """`start_duel` loads the duel's rules, so it is not called until the title is up."""
        super().__init__(app)
        self._start_duel = start_duel

    @property
    def busy(self) -> bool:
        return self.attract is not None and self._age < _UNWATCHED_SECONDS

    def update(self, dt: float) -> None:
        app = self.app
        self._age += dt
        self._frames += app.stage.is_running
        if self.attract is not None:
            self.attract.paused = app.idle_seconds > _PAUSE_AT_IDLE or bool(app.dialogs)
        elif self._frames > _FRAMES_BEFORE_THE_DUEL and not app.profile.reduced_motion:
            self._figures.remove()
            self.attract = self.add(self._start_duel())

    def build(self) -> None:
        app, words = self.app, self.app.words
        self.attract, self._figures = None, self.add(Node())
        for who, x, facing in zip(cast.TITLE, (_APART, WIDTH - _APART), (1, -1), strict=True):
            self._enter(self._figures.add(Figure(who, x, facing=facing)), 0.25, -facing * 160)
        ring = Svg(theme.art("effects/enso"), 400, 400, tint=theme.VERMILION, anchor=CENTRE)
        ring.z = -3
        self.add(ring).position = (WIDTH / 2, 352)
        self._enter(ring, 0.12, 0)
        mark = label(app, "桜", WIDTH / 2, 350, 190, (92, 26, 58), family="serif", align="centre")
        self.add(mark).z = -2
        style = TextStyle(
            116,
            theme.PAPER,
            "serif",
            outline=(40, 14, 44),
            outline_width=3,
            shadow=theme.VERMILION,
            shadow_offset=(0, 6),
        )
        self.add(Text(app.fonts, "Sakura Duel", style, x=WIDTH / 2, y=92, anchor=CENTRE))

        ways_to_play: list[Entry] = [
            ("learn", "hint", partial(app.go, routes.Course())),
            ("solo", "sword", partial(app.go, routes.Solo())),
            ("versus", "blossom", partial(app.go, routes.LocalMatch())),
            ("spirit", "gem", partial(app.go, routes.FreeSpirit())),
        ]
        others: list[Entry] = [
            ("decks", "pouch", partial(app.go, routes.MyDecks())),
            ("cards", "cards", partial(app.go, routes.CardLibrary())),
            ("history", "log", partial(app.go, routes.History())),
            ("analysis", "eye", partial(app.go, routes.AnalysisStarts())),
            ("glossary", "book", partial(app.go, routes.Glossary("sakura"))),
            ("settings", "gear", partial(app.go, routes.Settings())),
            ("quit", "close", app.quit),
        ]
        latest = self._add_continue()
        if latest is None:
            self._add_tagline()
        first = self._add_row(ways_to_play, 784, (400, 100), 32, "plain" if latest else "primary")
        self._add_row(others, 908, (218, 64), 25, "plain")
        app.stage.focus.set(latest or first)
        note = words("title.disclaimer")
        self.add(label(app, note, WIDTH / 2, 1040, 21, theme.MUTED, align="centre", width=1700))
        _add_languages(app, self, WIDTH - 36 - _LANGUAGES_WIDTH, 28, partial(_speak, app))

    def back(self) -> None:
        """There is nothing behind the title, and Escape should never close the game."""

    def _enter(self, node: Node, delay: float, run: float) -> None:
        """The costly pictures follow the first frame, which then need not wait for them."""
        arrival = tween(node, {"x": node.x, "alpha": 1.0}, 0.45)
        node.x += 0 if self.app.profile.reduced_motion else run
        node.alpha = 0.0
        self.app.stage.animator.play(sequence(wait(delay), arrival))

    def _add_tagline(self) -> None:
        app, middle = self.app, WIDTH / 2
        text, gold = app.words("title.tagline"), theme.BRIGHT_GOLD
        line = self.add(label(app, text, middle, 728, 34, gold, family="serif", align="centre"))
        plate = Panel(line.width + 80, 60, theme.SHADE, radius=30, anchor=CENTRE, z=-0.5)
        self.add(plate).position = line.position

    def _add_continue(self) -> Button | None:
        """One press takes up the latest game. The button beside it lists them all."""
        app, words, waiting = self.app, self.app.words, count_unfinished(self.app)
        if not waiting:
            return None
        resume, show_all = (
            partial(app.go, routes.LatestGame()),
            partial(app.go, routes.Unfinished()),
        )
        text = words("menu.continue")
        latest = Button(app, text, resume, 400, 84, look="primary", icon="play", size=34)
        text = words("saves.all_unfinished", n=waiting)
        listing = Button(app, text, show_all, 400, 84, icon="hourglass", size=28)
        latest.position, latest.name = (WIDTH / 2 - 412, 676), "continue"
        listing.position, listing.name = (WIDTH / 2 + 12, 676), "unfinished"
        self.add(latest)
        self.add(listing)
        return latest

    def _add_row(
        self, entries: list[Entry], y: float, size: tuple[int, int], type_size: int, lead: Look
    ) -> Button:
        left = (WIDTH - len(entries) * (size[0] + 24) + 24) / 2
        buttons = []
        for at, (name, icon, action) in enumerate(entries):
            key = _OWN_TITLES.get(name, f"menu.{name}")
            text, look = self.app.words(key), "plain" if at else lead
            button = Button(self.app, text, action, *size, look=look, icon=icon, size=type_size)
            button.position, button.name = (left + at * (size[0] + 24), y), name
            buttons.append(self.add(button))
        return buttons[0]


def _speak(app: Host, language: Language) -> None:
    app.change_profile(language=language)
    app.stage.focus.set(app.screen.find(language))


def _add_languages(
    app: Context, parent: Node, x: float, y: float, pick: Callable[[Language], object]
) -> None:
    for at, language in enumerate(LANGUAGES):
        name = LANGUAGE_TABLE[language].name
        button = Button(
            app, name, partial(pick, language), _LANGUAGE_PITCH - 8, 50, look="quiet", size=22
        )
        button.position, button.name = (x + at * _LANGUAGE_PITCH, y), language
        button.selected = language == app.words.language
        parent.add(button)


def welcome_dialog(app: Host) -> Dialog:
    """The first launch offers the first lesson, and a way past it."""
    words = app.words
    dialog = Dialog(app, 1720, 380, words("title.welcome"))
    dialog.name = "welcome"
    dialog.veil.colour, dialog.panel.y = (8, 6, 18, 60), 876

    def speak(language: Language) -> None:
        dialog.close()
        app.change_profile(language=language)
        app.open(welcome_dialog(app))

    dialog.panel.add(
        paragraph(app, words("title.welcome_text"), 60, 110, 1600, 28, height=76, align="centre")
    )
    _add_languages(app, dialog.panel, (dialog.panel.width - _LANGUAGES_WIDTH) / 2, 190, speak)
    dialog.add_buttons(
        ("first_lesson", words("title.first_lesson"), partial(app.go, routes.FirstLesson())),
        ("know_game", words("title.know_game"), lambda: None),
    )
    return dialog
