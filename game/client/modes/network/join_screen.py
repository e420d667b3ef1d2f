"""Joining: a game from the list or a typed address, and the code from the host's screen."""

from collections.abc import Callable
from functools import partial

import pygame

from game.client.base import theme
from game.client.games.sakura.crest import emblem
from game.client.games.sakura.portraits import waiting
from game.client.modes.network.flow import begin_sitting
from game.client.modes.network.lobby import PANEL, LobbyScreen
from game.client.modes.network.wording import kind_of
from game.client.play.series.format_tiles import EMBLEMS
from game.client.ui import cast
from game.client.ui.names import shortened
from game.client.ui.ornaments import empty_state, ruled_title
from game.client.ui.screen import Host
from game.client.ui.text_field import TextField
from game.client.ui.widgets import Button, centre_lines, label, paragraph
from game.engine.faults import InputError
from game.network.addresses import CODE_LENGTH, Address, read_address, read_code, spaced
from game.network.agenda import formats_of
from game.network.guest import Guest, Invitation
from game.network.party import Status
from game.network.transport import Browser, Found
from game.scene import Node, Panel, Scroller
from game.storage.network_games import NAME_LENGTH

_ROW = (840, 104)
_LONGEST_ADDRESS = 260


class JoinScreen(LobbyScreen):
    """Nothing is sent until the player searches or joins."""

    def __init__(self, app: Host, back: Callable[[], object] | None = None) -> None:
        super().__init__(app, back)
        self.address, self.code = self._stored.value.address[:_LONGEST_ADDRESS], ""
        self.party: Guest | None = None
        self._browser: Browser | None = None
        self._found: list[Found] = []
        self._fault: InputError | None = None

    def join(self) -> None:
        app = self.app
        app.end_sitting()
        self.party = self._fault = None
        try:
            address = read_address(self.address)
            code = read_code(self.code) if self.code.strip() else None
        except InputError as error:
            self._fault = error
            app.sounds.play("deny")
            self.refresh("address" if error.key == "fault.network.address" else "code")
            return
        self.remember(address=str(address))
        listed = (each.addresses for each in self._found if each.addresses[0] == address)
        invitation = Invitation(code, self.player, self.terms.forecast)
        self.party = Guest(app.network, app.data, next(listed, (address,)), invitation)
        begin_sitting(app, self.party, self)
        self.refresh("join")

    def depart(self) -> None:
        if self._browser is not None:
            self._browser.close()
        self._browser, self._found = None, []

    def update(self, dt: float) -> None:
        if self._browser is not None and (found := self._browser.found()) != self._found:
            self._found = found
            self._build_list()
        if self._was_calling and not self._is_calling:
            notice = self.party.notice if self.party else None
            self.refresh("code" if notice and notice.key.endswith("code") else "join")

    def on_key(self, event: pygame.Event) -> bool:
        is_typing = isinstance(self.app.stage.focus.focused, TextField)
        if is_typing and event.key in (pygame.K_RETURN, pygame.K_KP_ENTER):
            self.join()
            return True
        return super().on_key(event)

    def build(self) -> None:
        app, words = self.app, self.app.words
        left, right = self.add_panels("network.join_title", "network.join_note")
        left.add(ruled_title(app, words("network.nearby"), 24, 34, 856))
        self._list = left.add(Node())
        self._build_list()
        right.add(ruled_title(app, words("network.your_seat"), 24, 34, 856))
        self.add_field(right, 84, "name", self.player, NAME_LENGTH, words("seat.two"), self.rename)
        hint, change = "192.168.0.12", partial(setattr, self, "address")
        self.add_field(right, 160, "address", self.address, _LONGEST_ADDRESS, hint, change)
        hint, change = spaced("0" * CODE_LENGTH), partial(setattr, self, "code")
        self.add_field(right, 236, "code", self.code, 2 * CODE_LENGTH, hint, change)
        self.add_forecast_switch(right, 312)
        self._build_status(right.add(Panel(848, 364, theme.SHADE, radius=16, x=28, y=398)))
        self._was_calling = calling = self._is_calling
        button = self.add_main_button("join", self._stop if calling else self.join, is_on=calling)
        app.stage.focus.set(self.find("search") or button)

    @property
    def _is_calling(self) -> bool:
        return self.party is not None and self.party.status is not Status.ENDED

    def _build_status(self, box: Node) -> None:
        words, colour = self.app.words, theme.EMBER
        if self._fault is not None:
            text = words.of(self._fault.text)
        elif self.party is not None and (notice := self.party.notice) is not None:
            text = words(notice.key, **notice.values)
        elif self._is_calling:
            text, colour = words("network.calling", address=self.address), theme.PAPER
        else:
            text, colour = words("network.how_to_join"), theme.MUTED
        status = paragraph(self.app, text, 60, 30, 728, 28, colour, height=304, align="centre")
        centre_lines(box.add(status))

    def _build_list(self) -> None:
        app, words, panel = self.app, self.app.words, self._list
        focused = app.stage.focus.focused
        had_focus = focused is not None and panel in focused.lineage()
        panel.clear()
        if not self._found:
            key = "network.list.idle" if self._browser is None else "network.list.empty"
            title, note = words(f"{key}.title"), words.rich(f"{key}.note")
            panel.add(empty_state(app, waiting(cast.ARCHIVIST), title, note, PANEL[0], 90))
        if self._browser is None:
            search = Button(
                app, words("network.search"), self._browse, 460, 76, icon="eye", size=28
            )
            search.position, search.name = (PANEL[0] / 2 - 230, 680), "search"
            panel.add(search)
        if self._found:
            rows = panel.add(Scroller(870, 690, x=20, y=80))
            for at, found in enumerate(self._found):
                rows.content.add(self._row(found, at)).position = (6, 4 + at * (_ROW[1] + 10))
        if had_focus or (self._found and focused is None):
            app.stage.focus.set(panel.find(focused.name if focused else "") or panel.find("game 0"))

    def _row(self, found: Found, at: int) -> Button:
        """A format that this version lacks is listed too, so that joining can name the versions."""
        app, words, notice = self.app, self.app.words, found.notice
        row = Button(app, "", partial(self._pick, found.addresses[0]), *_ROW, name=f"game {at}")
        row.selected = str(found.addresses[0]) == self.address
        kind = kind_of(notice.game, notice.format)
        is_known = kind == "spirit" or kind in formats_of("sakura")
        character, colour = EMBLEMS[kind] if is_known else ("?", theme.GREY[:3])
        row.add(emblem(app, character, colour, 38, 56, _ROW[1] / 2))
        name = shortened(notice.name, 26) or words("seat.one")
        row.add(label(app, name, 112, 34, 30, family="serif", width=420))
        row.add(
            label(app, words(f"format.{kind}.name") if is_known else "?", 112, 74, 23, width=700)
        )
        address = str(found.addresses[0])
        row.add(label(app, address, 818, 34, 23, theme.MUTED, align="right", width=270))
        return row

    def _browse(self) -> None:
        self._browser = self._browser or self.app.network.browse()
        self._build_list()

    def _pick(self, address: Address) -> None:
        self.address = str(address)
        self.refresh("code")

    def _stop(self) -> None:
        self.app.end_sitting()
