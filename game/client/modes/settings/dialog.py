"""The settings, which apply and are kept as soon as they are changed."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

import pygame

from game.client.base import theme
from game.client.games.sakura.card_faces import CardPicture
from game.client.modes.settings.level_ladder import level_ladder
from game.client.modes.settings.rebinding import keys_page, pad_page
from game.client.play.rival_levels import PATIENCE
from game.client.ui import cast
from game.client.ui.screen import Dialog, DialogHost
from game.client.ui.switches import Slider, Switch
from game.client.ui.widgets import Button, centre_lines, glyph, label, paragraph
from game.engine.languages import LANGUAGE_TABLE
from game.sakura.catalogue import catalogue
from game.scene import Node, Panel
from game.storage.profile import INSTANT, LARGEST_TEXT

SPEEDS = {"slow": 0.65, "normal": 1.0, "fast": 2.0, "instant": INSTANT}
TEXT_SCALES = (1.0, 1.15, 1.3, LARGEST_TEXT)
PAGES = {
    "general": "gear",
    "rival": "sword",
    "comfort": "eye",
    "help": "hint",
    "asking": "check",
    "keys": "keyboard",
    "pad": "gamepad",
}
"""Each with its icon."""

_CONFIRMATIONS = ("confirm_forfeits", "confirm_end_turn", "confirm_leaving", "confirm_deleting")
_LEFT, _TOP, _WIDTH, _HEIGHT = 400, 128, 1236, 716
_ROW, _CONTROL_WIDTH = 128, 620
_LANGUAGE_NAMES = {language: record.name for language, record in LANGUAGE_TABLE.items()}


class SettingsDialog(Dialog):
    def __init__(self, app: DialogHost, page: str) -> None:
        super().__init__(app, _LEFT + _WIDTH + 44, _TOP + _HEIGHT + 36)
        self.name, self.page = "settings", page
        self._build()
        self.first = self.find(f"page:{page}")

    def on_key(self, event: pygame.Event) -> bool:
        focused = self.app.stage.focus.current
        return (isinstance(focused, Slider) and focused.on_key(event)) or super().on_key(event)

    def _build(self) -> None:
        """All afresh, since even the language may have changed. The focus finds its namesake."""
        app, panel = self.app, self.panel
        panel.clear()
        panel.add(glyph("blossom", 48, 66, 62, theme.PINK))
        panel.add(label(app, app.words("menu.settings"), 104, 60, 44, family="serif", width=600))
        panel.add(Panel(panel.width - 88, 2, theme.FAINT_LINE, x=44, y=106))
        for at, (page, icon) in enumerate(PAGES.items()):
            text, turn = app.words(f"settings.page.{page}"), partial(self._turn_to, page)
            tab = Button(app, text, turn, 316, 76, look="quiet", icon=icon, name=f"page:{page}")
            tab.position, tab.selected = (44, _TOP + 8 + at * 88), page == self.page
            panel.add(tab)
        kept = app.words("settings.kept")
        panel.add(paragraph(app, kept, 50, _TOP + _HEIGHT - 100, 304, 21, theme.MUTED, height=96))
        body = panel.add(Node(_WIDTH, _HEIGHT, x=_LEFT, y=_TOP))
        for node in self._contents():
            body.add(node)
        self.add_close_button()

    def _contents(self) -> Iterator[Node]:
        app = self.app
        if self.page in ("keys", "pad"):
            yield from (keys_page if self.page == "keys" else pad_page)(app, _WIDTH, self._change)
            return
        if self.page == "general":
            speeds = {speed: app.words(f"settings.speeds.{name}") for name, speed in SPEEDS.items()}
            controls = [
                self._choice("language", _LANGUAGE_NAMES, app.words.language),
                self._switch("full_screen"),
                self._choice("speed", speeds, app.profile.speed),
                self._volume("music_volume"),
                self._volume("effects_volume"),
            ]
        elif self.page == "rival":
            times = {name: app.words(f"settings.master_times.{name}") for name in PATIENCE}
            controls = [self._choice("master_time", times, app.profile.master_time)]
            yield level_ladder(app, _WIDTH, _HEIGHT - _ROW - 22, _ROW + 22)
        elif self.page == "help":
            controls = [self._switch("tips"), self._forgetting()]
        elif self.page == "comfort":
            sizes = {scale: f"{scale:.0%}" for scale in TEXT_SCALES}
            controls = [
                self._choice("text_scale", sizes, app.profile.text_scale),
                self._switch("reduced_motion"),
                self._switch("colour_blind"),
            ]
            yield _sample(app, 3 * (_ROW + 14) + 8)
        else:
            controls = [self._switch(field) for field in _CONFIRMATIONS]
        for at, control in enumerate(controls):
            yield self._row(control, 8 + at * (_ROW + 14))

    def _row(self, control: Node, y: float) -> Node:
        app, room = self.app, _WIDTH - control.width - 76
        row = Panel(_WIDTH, _ROW, (255, 255, 255, 12), radius=16, y=y)
        title, about = (app.words(f"settings.{control.name}.{each}") for each in ("name", "about"))
        heading = row.add(label(app, title, 26, 31, 29, family="bold", width=room))
        note = row.add(paragraph(app, about, 26, 56, room, 22, theme.MUTED, height=62))
        centre_lines(note, heading)
        row.add(control).position = (_WIDTH - control.width - 24, (_ROW - control.height) / 2)
        return row

    def _choice(self, field: str, texts: Mapping[Any, str], now: object) -> Node:
        pitch = (_CONTROL_WIDTH + 8) / min(len(texts), 4)  # More than four widen the control.
        group = Node(pitch * len(texts) - 8, 60, name=field)
        for at, (value, text) in enumerate(texts.items()):
            button = Button(self.app, text, partial(self._change, field, value), pitch - 8, 60)
            button.name, button.x, button.selected = f"{field}:{value}", at * pitch, value == now
            group.add(button).sound = "toggle"
        return group

    def _switch(self, field: str) -> Node:
        switch = Switch(self.app, getattr(self.app.profile, field), partial(self._change, field))
        switch.name = field
        return switch

    def _forgetting(self) -> Node:
        text, forget = (
            self.app.words("settings.tips_seen.forget"),
            partial(self._change, "tips_seen", {}),
        )
        button = Button(self.app, text, forget, 340, 60, name="tips_seen")
        button.enabled = bool(self.app.profile.tips_seen)
        return button

    def _volume(self, field: str) -> Node:
        def change(percent: int) -> None:
            self.app.change_profile(**{field: percent / 100})

        now = round(100 * getattr(self.app.profile, field))
        slider = Slider(self.app, _CONTROL_WIDTH, range(0, 101, 5), now, change)
        slider.name = field
        return slider

    def update(self, dt: float) -> None:
        switch = self.find("full_screen") if self.page == "general" else None
        if isinstance(switch, Switch) and switch.on != self.app.profile.full_screen:  # By F11.
            self._build()

    def _turn_to(self, page: str) -> None:
        self.page = page
        self._build()

    def _change(self, field: str, value: object) -> None:
        self.app.change_profile(**{field: value})
        self._build()


def _sample(app: DialogHost, y: float) -> Node:
    """Petals, cards and words as the settings above make them."""
    box = Panel(_WIDTH, _HEIGHT - y, theme.NIGHT, radius=16, border=theme.FAINT_LINE, y=y)
    for at, zone in enumerate(("life", "aura", "flare", "dust")):
        x, colour = 92 + at * 150, theme.ZONE_COLOURS[zone]
        box.add(glyph("petal", 60, x, 52, colour))
        name = app.words.term(zone)
        box.add(label(app, name, x, 108, 24, colour, family="bold", align="centre", width=140))
    words = app.words.rich("settings.sample")
    box.add(paragraph(app, words, 28, 146, 600, 24, height=box.height - 158, links=False))
    faces = catalogue().faces
    for at, kind in enumerate(("attack", "action", "enhancement")):
        card = next(key for key, face in faces.items() if face.type == kind and cast.HEROINE in key)
        box.add(CardPicture(app, card, scale=0.74)).position = (744 + at * 192, box.height / 2)
    return box
