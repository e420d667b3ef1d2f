"""The title screen."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from game.client.base import theme
from game.client.play.next_step_card import NextStepCard, Offers
from game.client.play.unfinished_count import count_unfinished
from game.client.ui import cast, routes
from game.client.ui.context import Context
from game.client.ui.figures import Figure
from game.client.ui.screen import Dialog, Host, Screen
from game.client.ui.widgets import Button, label, paragraph
from game.engine.languages import LANGUAGE_TABLE, LANGUAGES, Language
from game.scene import CENTRE, WIDTH, Node, Svg, Text, TextStyle, sequence, tween, wait

if TYPE_CHECKING:
    from game.client.games.sakura.attract import AttractDuel

Entry = tuple[str, str, Callable[[], object]]
"""A key under `menu.`, an icon, and what the button does."""


_FRAMES_BEFORE_THE_DUEL = 100
_UNWATCHED_SECONDS = 20.0
"""For so long the duel keeps the window awake. After that it runs only while the player stirs."""
_PAUSE_AT_IDLE = 4.0
_APART = 614.5  # Where the duel will have them at its start.

_OWN_TITLES = {
    "solo": "campaign.hub.title",
    "analysis": "analysis.title",
    "training": "training.title",
}
_MARGIN, _WAYS_ON_Y = 124, 664

_LANGUAGE_PITCH = 132
_LANGUAGES_WIDTH = len(LANGUAGES) * _LANGUAGE_PITCH - 8


class TitleScreen(Screen):
    _age = 0.0
    _frames = 0
    attract: "AttractDuel | None" = None

    def __init__(self, app: Host, start_duel: Callable[[], "AttractDuel"], offers: Offers) -> None:
        """`start_duel` and `offers` are slow to load, and are not called until the title is up."""
        super().__init__(app)
        self._start_duel, self._offers = start_duel, offers

    @property
    def busy(self) -> bool:
        return self.attract is not None and self._age < _UNWATCHED_SECONDS

    def update(self, dt: float) -> None:
        app = self.app
        self._age += dt
        self._next_step.count_frame()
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
        tree = words.emblem("桜")
        mark = label(app, tree, WIDTH / 2, 350, 190, (92, 26, 58), family="serif", align="centre")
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
            ("training", "sight", partial(app.go, routes.Training())),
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
        first = self._add_ways_on()
        self._add_row(ways_to_play, 796, 88, 30)
        self._add_row(others, 902, 62, 25)
        app.stage.focus.set(first)
        tagline, gold = words("title.tagline"), theme.BRIGHT_GOLD
        self.add(label(app, tagline, WIDTH / 2, 1004, 26, gold, family="serif", align="centre"))
        note = words("title.disclaimer")
        self.add(label(app, note, WIDTH / 2, 1044, 21, theme.MUTED, align="centre", width=1700))
        _add_languages(app, self, WIDTH - 36 - _LANGUAGES_WIDTH, 28, partial(_speak, app))

    def back(self) -> None:
        """There is nothing behind the title, and Escape should never close the game."""

    def _enter(self, node: Node, delay: float, run: float) -> None:
        """The costly pictures follow the first frame, which then need not wait for them."""
        arrival = tween(node, {"x": node.x, "alpha": 1.0}, 0.45)
        node.x += 0 if self.app.profile.reduced_motion else run
        node.alpha = 0.0
        self.app.stage.animator.play(sequence(wait(delay), arrival))

    def _add_ways_on(self) -> Button:
        """The next step, after the latest game if one waits. Gives the button to begin at."""
        app, words, waiting = self.app, self.app.words, count_unfinished(self.app)
        if not waiting:
            card = self._next_step = self.add(NextStepCard(app, self._offers, 1240, "primary"))
            card.position = ((WIDTH - card.width) / 2, _WAYS_ON_Y)
            return card.button
        resume, show_all = (
            partial(app.go, routes.LatestGame()),
            partial(app.go, routes.Unfinished()),
        )
        text = words("menu.continue")
        latest = Button(app, text, resume, 315, 62, look="primary", icon="play", size=30)
        text = words("saves.all_unfinished", n=waiting)
        listing = Button(app, text, show_all, 315, 44, icon="hourglass", size=22)
        latest.position, latest.name = (_MARGIN, _WAYS_ON_Y), "continue"
        listing.position, listing.name = (_MARGIN, _WAYS_ON_Y + 68), "unfinished"
        self.add(latest)
        self.add(listing)
        width = WIDTH - 2 * _MARGIN - 339
        card = self._next_step = self.add(NextStepCard(app, self._offers, width, "plain"))
        card.position = (_MARGIN + 339, _WAYS_ON_Y)
        return latest

    def _add_row(self, entries: list[Entry], y: float, height: float, type_size: int) -> None:
        pitch = (WIDTH - 2 * _MARGIN + 24) / len(entries)
        for at, (name, icon, action) in enumerate(entries):
            text = self.app.words(_OWN_TITLES.get(name, f"menu.{name}"))
            button = Button(self.app, text, action, pitch - 24, height, icon=icon, size=type_size)
            button.position, button.name = (_MARGIN + at * pitch, y), name
            self.add(button)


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
    dialog = Dialog(app, 1720, 410, words("title.welcome"))
    dialog.name = "welcome"
    dialog.veil.colour, dialog.panel.y = (8, 6, 18, 60), 860

    def speak(language: Language) -> None:
        dialog.close()
        app.change_profile(language=language)
        app.open(welcome_dialog(app))

    def skip_the_lessons() -> None:
        app.change_profile(knows_game=True)
        app.screen.rebuild()

    dialog.panel.add(
        paragraph(app, words("title.welcome_text"), 60, 120, 1600, 28, height=76, align="centre")
    )
    _add_languages(app, dialog.panel, (dialog.panel.width - _LANGUAGES_WIDTH) / 2, 206, speak)
    dialog.add_buttons(
        ("first_lesson", words("title.first_lesson"), partial(app.go, routes.FirstLesson())),
        ("know_game", words("title.know_game"), skip_the_lessons),
    )
    return dialog
