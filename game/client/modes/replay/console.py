"""The panel that works a replay: its timeline, its transport, its speed and whose view it is."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from game.client.base import theme
from game.client.modes.replay.timeline import Timeline
from game.client.table.forfeits import forfeit_line
from game.client.table.skin import CONSOLE_Z
from game.client.ui.names import shortened
from game.client.ui.widgets import Button, glyph, label
from game.engine.events import VIEWERS
from game.engine.zones import SEAT_NAMES
from game.scene import Panel

if TYPE_CHECKING:
    from game.client.modes.replay.screen import ReplayScreen

_MARGIN, _GAP = 14, 6


class Console(Panel):
    blocks = True

    def __init__(self, screen: "ReplayScreen") -> None:
        box, app, words = screen.session.parts.console, screen.app, screen.table.words
        super().__init__(
            *box.size, theme.SOLID_LACQUER, radius=18, border=theme.GOLD, x=box.x, y=box.y
        )
        self.z, self._screen = CONSOLE_Z, screen
        self._room = self.width - 2 * _MARGIN
        self.add(
            label(app, words("replay.title"), 18, 25, 21, theme.GOLD, family="bold", width=190)
        )
        self._status = self.add(label(app, "", 18, 67, 23, family="bold", width=250))
        self._count = self.add(
            label(app, "", self.width - 18, 67, 20, theme.MUTED, align="right", width=150)
        )
        self.timeline = self.add(Timeline(app, screen.session, self._room - 8, _MARGIN + 4, 92))
        self._build_transport()
        self._build_views()
        self._shown: object = None
        self.update(0)

    def update(self, dt: float) -> None:
        screen = self._screen
        playback, stops, words = screen.playback, screen.session.stops, screen.table.words
        now = (playback.at, playback.playing, screen.speed)
        if now == self._shown:
            return
        self._shown, stop = now, stops[playback.at]
        if stop.result is None:
            status = words.rich("replay.turn_of", turn=stop.turn, last=stops[-1].turn)
        elif stop.result.winner is None:
            status = words.rich("result.draw")
        else:
            won = words.rich("result.winner", who=stop.result.winner)
            status = forfeit_line(words, stop.result) or won
        self._status.content = status
        self._count.content = words("replay.step_of", step=playback.at, last=playback.last)
        self.timeline.stand_at(playback.at)
        self._play_icon.path = theme.icon("pause" if playback.playing else "play")
        self._speed.text.content = f"{screen.speed:g}×"

    def _build_transport(self) -> None:
        playback, x = self._screen.playback, float(_MARGIN)
        small = (self._room - 92 - 76 - 5 * _GAP) / 4
        for name, icon, facing, action in (
            ("previous_turn", "skip", -1, playback.previous_turn),
            ("backward", "frame", -1, playback.backward),
            ("play", "play", 1, playback.toggle),
            ("forward", "frame", 1, playback.forward),
            ("next_turn", "skip", 1, playback.next_turn),
        ):
            width = 92 if name == "play" else small
            button = self._button(name, name, "", action, x, 148, width, 66)
            picture = button.add(glyph(icon, 38 if name == "play" else 28, width / 2, 33))
            picture.squash = facing
            if name == "play":
                self._play_icon = picture
            x += width + _GAP
        self._speed = self._button("speed", "speed", " ", self._screen.next_speed, x, 148, 76, 66)

    def _build_views(self) -> None:
        screen, words = self._screen, self._screen.table.words
        width = (self._room - 2 * _GAP) / len(VIEWERS)
        for at, eyes in enumerate(VIEWERS):
            side = "both" if eyes is None else SEAT_NAMES[eyes]
            text = words("replay.both") if eyes is None else shortened(words.seats[eyes], 13)
            about, x = "both" if eyes is None else "seat", _MARGIN + at * (width + _GAP)
            look = partial(screen.look_through, eyes)
            barred = screen.session.only not in (None, eyes)
            about = "secret" if barred else about
            button = self._button(f"view {side}", about, text, look, x, 226, width, 56)
            button.selected, button.enabled = eyes == screen.session.eyes, not barred

    def _button(
        self,
        name: str,
        about: str,
        text: str,
        action: Callable[[], object],
        x: float,
        y: float,
        *size: float,
    ) -> Button:
        table = self._screen.table
        button = Button(
            table.app, text, action, *size, look="primary" if name == "play" else "plain", size=21
        )
        button.position, button.name = (x, y), name
        table.controls.explain(button, lambda: [table.words.rich(f"replay.about.{about}")])
        return self.add(button)
