"""Hosting: the terms of the game, and then the address and the code to pass on."""

import errno
from collections.abc import Callable
from functools import partial

from game.client.base import theme
from game.client.games.sakura.portraits import waiting
from game.client.modes.network.flow import begin_sitting
from game.client.modes.network.lobby import PANEL, ROW_WIDTH, LobbyScreen
from game.client.modes.network.wording import kind_of, other_of, title_of
from game.client.play.series.format_tiles import format_tile
from game.client.play.table_options import clock_name
from game.client.ui import cast
from game.client.ui.ornaments import ruled_title
from game.client.ui.screen import Host
from game.client.ui.widgets import Button, centre_lines, label, paragraph
from game.engine.clocks import TIME_CONTROLS
from game.engine.parser_errors import system_fault
from game.engine.words import Phrase, phrase
from game.games import editions
from game.network import host
from game.network.addresses import EVERYWHERE, Address, spaced
from game.network.agenda import HOST, formats_of, is_playable
from game.scene import Colour, Node, Panel, Text
from game.storage.network_games import NAME_LENGTH, NetworkGame, Terms

_CLOCKS = (None, *TIME_CONTROLS)
_MIDDLE = PANEL[0] / 2
_WHY_NOT = {errno.EADDRINUSE: "network.in_use", errno.EADDRNOTAVAIL: "network.not_ours"}


class HostScreen(LobbyScreen):
    """Nothing listens until `listen` is called."""

    def __init__(
        self,
        app: Host,
        back: Callable[[], object] | None = None,
        game: str | None = None,
        address: Address | None = None,
    ) -> None:
        """With no `address`, a new game takes every interface, and an old one its own address."""
        super().__init__(app, back)
        if not is_playable(self.terms) or game not in (None, self.terms.game):
            game = game or Terms().game
            self.terms = Terms(game, formats_of(game)[0], self.terms.clock, self.terms.forecast)
        self.party: host.Host | None = None
        self.resumed: NetworkGame | None = None
        self._address = address
        self._fault: Phrase | None = None
        self._notice: Phrase | None = None

    def listen(self) -> None:
        app = self.app
        self._stop()
        wanted = self._address or Address(EVERYWHERE)
        game = self.resumed or host.new_game(self.terms, self.player, wanted)
        if self._address is not None:
            game.host, game.port = self._address
        try:
            self.party = self._open_port(game)
        except OSError as error:
            key = _WHY_NOT.get(error.errno or 0, "network.cannot_listen")
            self._fault = phrase(
                key, host=game.host, port=game.port, cause=system_fault(error).text
            )
        else:
            begin_sitting(app, self.party, self)
        self.refresh("open")

    def resume(self, game: NetworkGame) -> None:
        self.resumed = game
        self.listen()

    def depart(self) -> None:
        self.remember()

    def rename(self, name: str) -> None:
        super().rename(name)
        self._amend()

    def refresh(self, focus: str) -> None:
        self._amend()
        super().refresh(focus)

    def update(self, dt: float) -> None:
        if self.party is not None and (notice := self.party.notice) is not self._notice:
            self._notice = notice
            self._status.content = self.app.words.say(notice) if notice else ""

    def build(self) -> None:
        app, words, resumed = self.app, self.app.words, self.resumed
        left, right = self.add_panels("network.host", "network.host_note")
        left.add(ruled_title(app, words("series.format"), 24, 34, 856))
        right.add(ruled_title(app, words("network.your_table"), 24, 34, 856))
        if resumed is None:
            self._offer_terms(left, right)
        else:
            left.add(
                format_tile(app, kind_of(resumed.terms.game, resumed.terms.format), 0, lambda: None)
            ).selected = True
            left.add(waiting(cast.HEROINE)).position = (_MIDDLE, 720)
            self._offer_ways_from(resumed, right)
        self._build_invitation(right.add(Panel(848, 440, theme.SHADE, radius=16, x=28, y=322)))
        action = self.listen if self.party is None else self._stop_and_show
        app.stage.focus.set(self.add_main_button("open", action, is_on=self.party is not None))

    def _offer_terms(self, left: Node, right: Node) -> None:
        app, words, terms = self.app, self.app.words, self.terms
        kinds = [(game, name) for game in editions() for name in formats_of(game)]
        for at, (game, name) in enumerate(kinds):
            choose = partial(self.change_terms, kind_of(game, name), game=game, format=name)
            tile = left.add(format_tile(app, kind_of(game, name), at, choose))
            tile.selected = (game, name) == (terms.game, terms.format)
        self.add_field(right, 84, "name", self.player, NAME_LENGTH, words("seat.one"), self.rename)
        later = _CLOCKS[_CLOCKS.index(terms.clock) + 1 :] if terms.clock in _CLOCKS else ()
        turn = partial(self.change_terms, "clock", clock=next(iter(later), None))
        clock = Button(app, clock_name(words, terms.clock), turn, ROW_WIDTH, 58, icon="hourglass")
        self.add_row(right, 160, "clock", clock)
        self.add_forecast_switch(right, 236)
        hosted = (g for g in self._stored.value.games if g.seat == HOST and is_playable(g.terms))
        if (last := max(hosted, key=lambda each: each.saved_at, default=None)) is not None:
            text = words("network.go_on_with", name=other_of(words, last))
            button = Button(app, text, partial(self.resume, last), 460, 60, icon="play", size=24)
            button.position, button.name = (1420, 36), "resume"
            self.add(button)

    def _offer_ways_from(self, game: NetworkGame, panel: Node) -> None:
        app, words = self.app, self.app.words
        note = words("network.resuming", name=other_of(words, game), format=title_of(words, game))
        panel.add(paragraph(app, note, 30, 84, 844, 26, height=130))
        invite = Button(app, words("network.new_code"), self._invite, 414, 60, x=28, y=236)
        afresh = Button(app, words("network.new_game"), self._start_afresh, 414, 60, x=462, y=236)
        invite.name, afresh.name, invite.enabled = "invite", "afresh", self.party is not None
        panel.add(invite)
        panel.add(afresh)

    def _build_invitation(self, box: Node) -> None:
        app, words, party, x = self.app, self.app.words, self.party, box.width / 2

        def line(text: str, y: float, size: float, colour: Colour = theme.PAPER) -> Text:
            return box.add(label(app, text, x, y, size, colour, align="centre", width=800))

        self._notice = None
        self._status: Text = box.add(
            paragraph(app, "", 24, 364, 800, 22, theme.EMBER, height=66, align="centre")
        )
        if party is None:
            text = words.rich("network.closed") if self._fault is None else words.say(self._fault)
            colour = theme.MUTED if self._fault is None else theme.EMBER
            centre_lines(
                box.add(paragraph(app, text, 60, 40, 728, 28, colour, height=360, align="centre"))
            )
            return
        first, *others = map(str, party.addresses)
        line(words("network.row.address"), 38, 24, theme.GOLD)
        line(first, 86, 50).name = "address"
        if others:
            line(words("network.or_at", addresses=", ".join(others[:3])), 132, 22, theme.MUTED)
        if (code := party.door.code) is not None:
            line(words("network.row.code"), 178, 24, theme.GOLD)
            line(spaced(code), 250, 104, theme.BRIGHT_GOLD).name = "code"
        name = other_of(words, party.game)
        awaited = (
            words("network.waiting.title", name=name) if self.resumed else words("network.awaiting")
        )
        line(awaited, 336 if code else 250, 26 if code else 36, theme.MUTED)

    def _open_port(self, game: NetworkGame) -> host.Host:
        """A new game whose port nobody asked for takes any other, if the usual one is in use."""
        try:
            return host.Host(self.app.network, self.app.data, game)
        except OSError as error:
            if error.errno != errno.EADDRINUSE or self._address or self.resumed:
                raise
        game.port = 0
        return host.Host(self.app.network, self.app.data, game)

    def _amend(self) -> None:
        """The terms can change until a guest has been given them."""
        if self.party is not None and (game := self.party.game).key is None:
            game.terms, game.names = self.terms, (self.player, "")

    def _invite(self) -> None:
        if self.party is not None:
            self.party.door.invite_again()
            self.refresh("invite")

    def _start_afresh(self) -> None:
        self.resumed = None
        self._stop_and_show()

    def _stop(self) -> None:
        self.app.end_sitting()
        self.party = self._fault = None

    def _stop_and_show(self) -> None:
        self._stop()
        self.refresh("open")
