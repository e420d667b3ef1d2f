"""Keeps a game with another computer running, and shows whichever screen its next task needs."""

from collections.abc import Callable, Sequence
from functools import partial

from game.client.games.sakura.decks.builder import BuilderScreen
from game.client.games.sakura.decks.goddess_picker import GoddessPicker
from game.client.games.sakura.versus import VersusScreen
from game.client.modes.network import banner
from game.client.modes.network.deck_screen import DeckScreen
from game.client.modes.network.lobby import LobbyScreen
from game.client.modes.network.port import RemotePort
from game.client.modes.network.table_screen import RemoteTableScreen
from game.client.modes.network.waiting_screen import WaitingScreen
from game.client.modes.network.wording import names_of, other_of, title_of
from game.client.play.series.scoreboard import Scoreboard
from game.client.play.skins import SKINS
from game.client.table.match_screen import MatchScreen
from game.client.table.ways import Ways
from game.client.ui import routes
from game.client.ui.dialogs import Way, menu_dialog, notice_dialog
from game.client.ui.screen import Host, Screen
from game.client.ui.toast import TOP, toast
from game.engine.words import Phrase, phrase
from game.network import host
from game.network.agenda import Agenda, Bout, Bring, Task
from game.network.party import Party, Status
from game.sakura.catalogue import catalogue
from game.sakura.formats import Build, Choose, Pause, Reveal
from game.scene import Node
from game.storage.network_games import READY_DECKS


def begin_sitting(app: Host, party: Party, lobby: Screen) -> None:
    """`lobby` stays on show until the two are linked."""
    app.end_sitting()
    app.sitting = app.stage.root.add(NetworkFlow(app, party, lobby))


class NetworkFlow(Node):
    """It lies over the screens and outlasts them, so the link holds during a review."""

    inert = True

    def __init__(self, app: Host, party: Party, lobby: Screen) -> None:
        super().__init__(z=800)
        self.app, self.party, self._screen = app, party, lobby
        self._shown: object = None
        self._banner: object = None

    def close(self) -> None:
        self.party.close()
        self.remove()

    def blame(self) -> Phrase | None:
        is_guest = not isinstance(self.party, host.Host)
        is_at_table = self.app.screen is self._screen and isinstance(self._screen, MatchScreen)
        return phrase("network.dropped_host") if is_guest and is_at_table else None

    def update(self, dt: float) -> None:
        app, party = self.app, self.party
        party.update()
        if party.status is Status.ENDED:
            self._break_up()
            return
        if party.agenda is not None and app.screen is self._screen:
            self._follow(party.agenda)
        at_table = isinstance(app.screen, RemoteTableScreen)
        y = SKINS[party.game.terms.game].news_y if at_table else TOP
        if (news := banner.news(app.words, party), y) != self._banner:
            self._banner = news, y
            self.clear()
            if news:
                self.add(banner.Banner(app, news, y))

    def _break_up(self) -> None:
        app = self.app
        app.end_sitting()
        if isinstance(app.screen, LobbyScreen):
            return
        if app.screen is self._screen:
            app.go(routes.Title())
        if self.party.notice is not None:
            app.open(notice_dialog(app, app.words.say(self.party.notice)))

    def _follow(self, agenda: Agenda) -> None:
        party, task = self.party, self.party.task()
        if isinstance(task, Bout) and party.mirror(task.key) is None:
            task = None
        if (shown := (party.number, agenda.is_over if task is None else task.key)) != self._shown:
            self._shown, self._screen = shown, self._screen_for(agenda, task)
            self.app.show(self._screen)

    def _screen_for(self, agenda: Agenda, task: Task | None) -> Screen:
        app, party, game = self.app, self.party, self.party.game
        names, kind = names_of(app.words, game), game.terms.format
        match task:
            case Choose():
                return self._picker(task, names)
            case Build():
                return self._builder(task, names[game.seat])
            case Bring():
                return DeckScreen(app, game.terms.game, partial(party.choose, task))
            case Reveal():
                return VersusScreen(app, names, task, partial(party.go_on_from, task))
            case Pause():
                go_on = partial(party.go_on_from, task)
                return Scoreboard(app, kind, names, agenda.standing(task.key), go_on, over=False)
            case Bout():
                return self._table(task)
        if agenda.is_over and kind != READY_DECKS:
            return Scoreboard(app, kind, names, agenda.standing(), self._rematch, over=True)
        title = phrase("network.waiting.title", name=other_of(app.words, game))
        note = phrase("network.waiting.over" if agenda.is_over else "network.waiting.note")
        return WaitingScreen(app, lambda: title_of(app.words, game), title, note)

    def _picker(self, task: Choose, names: Sequence[str]) -> Screen:
        app, words = self.app, self.app.words
        subject = "" if task.subject is None else names[task.subject]
        return GoddessPicker(
            app,
            title=words(f"series.title.{task.step}", name=names[task.choosers[0]]),
            note=words.rich(f"series.note.{task.step}", n=task.size, name=subject),
            count=task.size,
            done=lambda chosen: self.party.choose(task, [goddess.id for goddess in chosen]),
            back=partial(app.go, routes.Title()),
            among=task.among,
            others=[(names[player], goddesses) for player, goddesses in task.shown],
        )

    def _builder(self, task: Build, name: str) -> Screen:
        app, party, faces = self.app, self.party, catalogue().faces
        return BuilderScreen(
            app,
            title=app.words("series.title.build", name=name),
            pair=task.pair,
            rival=task.rival,
            start=[faces[each] for each in party.game.drafts.get(task.key, ()) if each in faces],
            done=lambda deck: party.choose(task, [face.id for face in deck.cards]),
            back=partial(app.go, routes.Title()),
            changed=lambda cards: party.keep_draft(task, [face.id for face in cards]),
        )

    def _table(self, bout: Bout) -> Screen:
        mirror = self.party.mirror(bout.key)
        assert mirror is not None
        ways = Ways(partial(self._ways_on, bout), partial(self._ways_out, bout))
        return RemoteTableScreen(self.app, RemotePort(self.party, mirror), ways)

    def _ways_on(self, bout: Bout, screen: MatchScreen) -> list[Way]:
        """A duel's hidden cards stay hidden until the whole match is over."""
        assert isinstance(screen, RemoteTableScreen)
        party, words = self.party, self.app.words
        onward: Way = ("again", words("menu.scoreboard"), partial(party.go_on_from, bout))
        if party.game.terms.format == READY_DECKS:
            onward = ("again", words("rematch.title"), self._rematch)
        if party.agenda is None or not party.agenda.is_over:
            return [onward]
        review = partial(routes.Review, back=screen.come_back)
        watch = partial(routes.Replay, back=screen.come_back)
        return [
            onward,
            ("review", words("review.title"), partial(self._open_replay, bout, review)),
            ("watch", words("menu.watch"), partial(self._open_replay, bout, watch)),
        ]

    def _ways_out(self, bout: Bout, screen: MatchScreen) -> list[Way]:
        party, words = self.party, self.app.words
        if screen.port.is_over:
            return [*self._ways_on(bout, screen)[:2], ("leave", words("menu.leave"), screen.back)]
        leave: Way = (
            "leave",
            words("menu.save_and_leave"),
            partial(self.app.once_saved, "leave", screen.back),
        )
        if isinstance(party, host.Host) and party.status is not Status.LINKED:
            return [("invite", words("network.new_code"), party.door.invite_again), leave]
        return [leave]

    def _open_replay(self, bout: Bout, route: Callable[[str], routes.Route]) -> None:
        if match_id := self.party.game.replays.get(bout.key):
            self.app.go(route(match_id))
        else:
            toast(self.app, self.app.words("network.no_replay"))

    def _rematch(self) -> None:
        """The kind that the other player has asked for comes first."""
        app, party, agenda = self.app, self.party, self.party.agenda
        assert agenda is not None
        if party.status is not Status.LINKED or not agenda.is_over:
            toast(app, app.words("network.not_linked", name=other_of(app.words, party.game)))
        elif not agenda.rematches[1:]:
            party.offer_rematch(agenda.rematches[0])
        else:
            offer = agenda.offer_of(1 - party.game.seat)
            ways: list[Way] = [
                (kind, app.words(f"network.rematch.{kind}"), partial(party.offer_rematch, kind))
                for kind in sorted(agenda.rematches, key=lambda kind: kind != offer)
            ]
            app.open(menu_dialog(app, app.words("rematch.title"), ways, width=720))
