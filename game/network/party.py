"""One player's part in a game between two computers. The host and the guest are both such."""

import time
from abc import ABC, abstractmethod
from collections.abc import Sequence
from enum import Enum, auto
from typing import Any

from msgspec.structs import replace

from game.engine.clocks import Clocks
from game.engine.decisions import Move
from game.engine.match import Match
from game.engine.records import Recorder
from game.engine.words import Phrase
from game.engine.zones import SEATS
from game.games import edition
from game.network import messages as m
from game.network.agenda import Agenda, Secret, Task, rematch_key
from game.network.hosted_duel import replayed
from game.network.messages import ProtocolError
from game.network.mirror import Mirror
from game.network.transport import Network
from game.storage.data_folder import DataFolder
from game.storage.match_files import MatchSetup, Summary
from game.storage.network_games import NetworkGame, forget_game, keep_game
from game.storage.seating import Player, Seating

LABELS = ("seat.one", "seat.two")
_MIRRORS_KEPT = 3
_MOST_MOVES = 5000
_LONGEST_FRAME = 2.0


def seating_of(game: NetworkGame) -> Seating:
    one, two = (Player(LABELS[seat], game.names[seat]) for seat in SEATS)
    return Seating((one, two), clock=game.terms.clock, own_seat=game.seat)


class Status(Enum):
    ARRIVING = auto()
    """The two have not yet been linked in this sitting."""
    LINKED = auto()
    LOST = auto()
    LEFT = auto()
    """The other player has said goodbye. They too may come back."""
    ENDED = auto()
    """Nothing more will be tried."""


class Party(ABC):
    """Holds only what the referee has told this seat. `update` is called every frame."""

    game: NetworkGame
    """The guest has none until it is given a ticket."""

    def __init__(self, network: Network, data: DataFolder) -> None:
        self.network, self._data = network, data
        self.status = Status.ARRIVING
        self.notice: Phrase | None = None
        """What has gone wrong, or what a stranger has tried."""
        self.agenda: Agenda | None = None
        """None until the referee has spoken."""
        self.number, self._now = 0, network.now()
        self.mirrors: dict[tuple[int, str], Mirror] = {}
        self._unconfirmed: m.Chosen | None = None
        self._expects_rematch = True
        """An offer may still stand from an earlier sitting."""

    def update(self) -> None:
        """The clocks stop while the link is down, and while this computer sleeps."""
        before, self._now = self._now, self.network.now()
        seconds = min(self._now - before, _LONGEST_FRAME) if self.status is Status.LINKED else 0.0
        for mirror in self.mirrors.values():
            mirror.spend(seconds)
        if self.status is not Status.ENDED:
            self._work(self._now, seconds)

    @abstractmethod
    def _work(self, now: float, seconds: float) -> None: ...

    @abstractmethod
    def close(self) -> None:
        """Say goodbye, and stop listening or calling. The game stays saved."""

    @abstractmethod
    def _send(self, act: m.Act) -> None: ...

    @property
    @abstractmethod
    def _is_finished(self) -> bool:
        """Whether nothing of the game is left to come back to."""

    def task(self) -> Task | None:
        """None while this player waits, and at the end. A duel that was missed is passed over."""
        assert self.agenda is not None
        played = (bout.key for bout in self.agenda.bouts if bout not in self.agenda.open)
        missed = [key for key in played if not ((told := self.mirror(key)) and told.latest.result)]
        task = self.agenda.next_for(self.game.seat, [*self.game.seen, *missed])
        chosen = self._unconfirmed
        return None if task and chosen and chosen.key == task.key else task

    def mirror(self, key: str) -> Mirror | None:
        return self.mirrors.get((self.number, key))

    def go_on_from(self, task: Task) -> None:
        self.game.seen.append(task.key)
        self._save()

    def keep_draft(self, task: Secret, ids: Sequence[str]) -> None:
        self.game.drafts[task.key] = list(ids)
        self._save()

    def choose(self, task: Secret, ids: Sequence[str]) -> None:
        """If the link is down, it is sent when the link is back."""
        if task == self.task():
            self._unconfirmed = m.Chosen(self.number, task.key, list(ids))
            self._send(self._unconfirmed)

    def offer_rematch(self, kind: str) -> None:
        self._expects_rematch = True
        self._send(m.Chosen(self.number, rematch_key(self.game.seat), [kind]))

    def answer(self, mirror: Mirror, move: Move) -> None:
        mirror.is_answered = True
        self._send(m.Answer(mirror.sheet.step, move))

    def undo(self, mirror: Mirror) -> None:
        mirror.is_answered = True
        self._send(m.Undo(mirror.sheet.step))

    def concede(self, mirror: Mirror) -> None:
        self._send(m.Concede(mirror.sheet.number, mirror.sheet.key))

    def _save(self) -> None:
        (forget_game if self._is_finished else keep_game)(self._data.files, self.game)

    def _hear(self, news: m.News) -> None:
        """Raises `ProtocolError`."""
        if isinstance(news, m.Progress):
            self._hear_progress(news)
        elif isinstance(news, m.Played):
            self._keep_replay(news)
        else:
            self._hear_sheet(news)

    def _hear_sheet(self, sheet: m.AnySheet) -> None:
        seat = self.game.seat
        views = (each for each in (sheet.view, sheet.first_view) if each is not None)
        if any(view.viewer != seat for view in views) or (
            sheet.advice is not None and sheet.advice.decision.seat != seat
        ):
            raise ProtocolError("another seat's sheet")
        if (mirror := self.mirrors.get((sheet.number, sheet.key))) is not None:
            mirror.add(sheet)
        else:
            self.mirrors[sheet.number, sheet.key] = Mirror(sheet)
            self.mirrors = dict(list(self.mirrors.items())[-_MIRRORS_KEPT:])

    def _hear_progress(self, progress: m.Progress) -> None:
        game = self.game
        if self.number not in (0, progress.number):
            if not self._expects_rematch:  # Or a host could fill the disk with replays.
                raise ProtocolError("a rematch that was not asked for")
            self._unconfirmed, self._expects_rematch = None, False
        if game.shown != progress.number:
            game.shown, game.drafts, game.seen, game.replays = progress.number, {}, [], {}
        self.number, self.agenda = progress.number, Agenda(game.terms, progress.answers)
        if self._unconfirmed is not None and self._unconfirmed.key in progress.answers:
            game.drafts.pop(self._unconfirmed.key, None)
            self._unconfirmed = None

    def _keep_replay(self, played: m.Played) -> None:
        """It is played through by this computer's own rules, so no file is taken on trust."""
        game, agenda = self.game, self.agenda
        if agenda is None or not agenda.is_over or played.number != self.number:
            raise ProtocolError("a replay before the end")
        if played.key not in (bout.key for bout in agenda.bouts):
            raise ProtocolError("a replay of no duel")
        if played.key in game.replays:
            return
        if not all(map(agenda.is_deck, played.lineups)):
            raise ProtocolError("an illegal deck")
        log = replace(played.log, moves=played.log.moves[:_MOST_MOVES])
        match = replayed(game.terms.game, played.lineups, log)
        is_whole = match.game.state.result is not None and log == played.log
        game.replays[played.key] = self._shelve(match, log.clocks) if is_whole else ""

    def _shelve(self, match: Match[Any], clocks: Clocks | None) -> str:
        rules, shelf, state = edition(match.rules.name), self._data.matches, match.game.state
        first, facts = next(iter(match.turns.values())), dict[str, Any](rules.facts(match.game))
        summary = Summary(
            game=match.rules.name,
            setup=MatchSetup(seating_of(self.game)),
            lineups=(rules.lineup(first, 0), rules.lineup(first, 1)),
            saved_at=time.time(),
            turn=state.turn,
            life=(facts["a.life"], facts["b.life"]),
            result=state.result,
            bot_seed=0,
            clocks=clocks,
        )
        shelf.save(match_id := shelf.new_id(), summary, Recorder(match).text())
        shelf.flush()
        return match_id
