"""The host's engine. It takes both players' acts, and tells each only what they may know.

The host's own screen is a player like the guest's, and is sent the same kinds of message.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from game.engine.clocks import Clocks
from game.engine.events import Forfeit
from game.engine.match import Match
from game.engine.zones import SEATS
from game.network import messages as m
from game.network.agenda import GUEST, Agenda, Bout, rematch_key
from game.network.hosted_duel import advice_for, replayed
from game.network.messages import ProtocolError
from game.sakura.formats import DRAW
from game.storage.network_games import DuelLog, NetworkGame


@dataclass
class _Told:
    """What one seat has been sent."""

    step: int = 0
    """It goes on counting from one duel and one link to the next."""
    events: int = 0
    moment: object = None
    """The last sheet's contents. None asks for a sheet whether or not they have changed."""
    is_fresh: bool = True
    progress: m.Progress | None = None
    has_replays: bool = False


class Referee:
    def __init__(self, game: NetworkGame, new_seed: Callable[[], int]) -> None:
        self.game, self._new_seed = game, new_seed
        self.is_delivered = False
        """The match is over, and the guest has its replays."""
        self.match: Match[Any] | None = None
        """The latest duel."""
        self._bout: Bout | None = None
        self._told = [_Told() for _ in SEATS]
        self._go_on()

    def deal_again(self) -> bool:
        """After a draw, once both have been told of it, begin the duel that takes its place."""
        drawn = self._bout
        if drawn is not None and drawn.key in self.game.answers:
            self._go_on()
        return self._bout is not drawn

    def start_over(self, seat: int) -> None:
        """The seat's player has just come, and knows nothing."""
        self._told[seat] = _Told(self._told[seat].step)

    def take(self, seat: int, act: m.Act) -> None:
        """Raises `ProtocolError` and changes nothing. An act that news has overtaken is ignored."""
        if isinstance(act, m.Answer | m.Undo):
            if self._is_current(act.step, self._told[seat].step):
                self._play(seat, act)
        elif self._is_current(act.number, self.game.number):
            if isinstance(act, m.Chosen):
                self._choose(seat, act)
            elif isinstance(act, m.Concede):
                if self._bout in self.agenda.open and self._bout and self._bout.key == act.key:
                    self._forfeit(seat, "conceded")
            elif self.agenda.is_over and seat == GUEST:
                self.is_delivered = True
            else:
                raise ProtocolError("there are no replays yet")

    def spend(self, seconds: float) -> bool:
        """Count time against whoever is asked, and say whether that has ended the duel."""
        if (seat := self._on_clock()) is None or (clocks := self._log.clocks) is None:
            return False
        self._log.clocks = clocks = clocks.spend(seat, seconds)
        if clocks.flagged == seat:
            self._forfeit(seat, "time")
        return clocks.flagged == seat

    def news_for(self, seat: int) -> list[m.News]:
        """Nothing, if nothing that the seat may know has changed."""
        told, game = self._told[seat], self.game
        news: list[m.News] = [sheet] if (sheet := self._sheet(seat)) else []
        if (progress := m.Progress(game.number, self.agenda.known_to(seat))) != told.progress:
            news.append(progress)
            told.progress = progress
        if self.agenda.is_over and not told.has_replays:
            told.has_replays = True
            for key, (ours, theirs) in self.agenda.bouts:
                if key in game.duels:
                    news.append(m.Played(game.number, key, (ours, theirs), game.duels[key]))
        return news

    @property
    def _log(self) -> DuelLog:
        assert self._bout is not None
        return self.game.duels[self._bout.key]

    def _on_clock(self) -> int | None:
        """A clock waits for its player's first answer, since they may not be at the table yet."""
        match = self.match
        if match is None or match.decision is None or self._log.clocks is None:
            return None
        return match.decision.seat if _has_moved(match, match.decision.seat) else None

    def _forfeit(self, seat: int, how: Forfeit) -> None:
        assert self.match is not None
        self.match.forfeit(seat, how)
        self._log.forfeit = seat, how
        self._note_moves()

    @staticmethod
    def _is_current(given: int, current: int) -> bool:
        if given > current:
            raise ProtocolError("an answer to what was never asked")
        return given == current

    def _choose(self, seat: int, chosen: m.Chosen) -> None:
        agenda, task = self.agenda, self.agenda.asked_of(seat)
        if agenda.is_over and chosen.key == rematch_key(seat):
            is_valid = chosen.ids in ([kind] for kind in agenda.rematches)
        else:
            is_valid = bool(task and task.key == chosen.key and agenda.is_valid(task, chosen.ids))
        if not is_valid:
            raise ProtocolError("a choice that is not open, or not legal")
        self.game.answers[chosen.key] = chosen.ids
        self._go_on()

    def _play(self, seat: int, act: m.Answer | m.Undo) -> None:
        match = self.match
        if match is None or match.decision is None or match.decision.seat != seat:
            raise ProtocolError("out of turn")
        if isinstance(act, m.Undo):
            if not (answers := match.last_move(seat)):
                raise ProtocolError("nothing to take back")
            match.rewind(answers[0])
            for told in self._told:
                told.events = min(told.events, len(match.log or ()))
        elif act.move in match.decision.options:
            match.answer(act.move)
        else:
            raise ProtocolError("an illegal move")
        self._told[seat].moment = None
        self._note_moves()

    def _note_moves(self) -> None:
        match, bout = self.match, self._bout
        assert match is not None and bout is not None
        while match.decision is not None and match.decision.routine:
            match.answer(match.decision.default or match.decision.options[0])
        log, control, state = self._log, self.game.terms.clock, match.game.state
        log.moves = [each.move for each in match.history]
        if control is not None:
            clocks = log.clocks or Clocks.start(control)
            log.clocks = clocks.at_turn(control, state.turn, state.active)
        if (result := state.result) is not None:
            self.game.answers[bout.key] = [DRAW if result.winner is None else str(result.winner)]
            self.agenda = Agenda(self.game.terms, self.game.answers)

    def _go_on(self) -> None:
        game = self.game
        self.agenda = agenda = Agenda(game.terms, game.answers)
        offer, other = map(agenda.offer_of, SEATS)
        if agenda.is_over and offer is not None and offer == other:
            self._begin_rematch(offer)
        bout = next(reversed(self.agenda.bouts), None)
        if bout is None or (self._bout and self._bout.key == bout.key):
            return
        log = game.duels.setdefault(bout.key, DuelLog(self._new_seed(), game.first))
        self._bout, self.match = bout, replayed(game.terms.game, bout.lineups, log)
        self._told = [_Told(told.step) for told in self._told]
        if bout.key not in game.answers:
            self._note_moves()
        elif self.match.decision is not None:  # A changed card has undone its end.
            self.match = None

    def _begin_rematch(self, kind: str) -> None:
        game = self.game
        game.first = None
        if kind == "sides" and self.match is not None:
            game.first = 1 - next(iter(self.match.turns.values())).active
        game.number, game.answers, game.duels = game.number + 1, self.agenda.carried_over(kind), {}
        self.agenda = Agenda(game.terms, game.answers)
        self._bout = self.match = None
        self.is_delivered = False
        for seat in SEATS:
            self.start_over(seat)

    def _sheet(self, seat: int) -> m.AnySheet | None:
        match, bout, told = self.match, self._bout, self._told[seat]
        if match is None or bout is None or match.log is None:
            return None
        view, asked = match.game.view(seat), match.decision
        moment = (
            view,
            len(match.log),
            asked if asked and asked.seat == seat else None,
            self._on_clock(),
        )
        if moment == told.moment:
            return None
        laid_out = match.rules(next(iter(match.turns.values())).copy()) if told.is_fresh else None
        sheet = m.Sheet(
            number=self.game.number,
            key=bout.key,
            step=told.step + 1,
            since=told.events,
            events=match.log.seen_by(seat, told.events),
            view=view,
            first_view=laid_out and laid_out.view(seat),
            has_moved=_has_moved(match, seat),
            advice=advice_for(match, seat, view, forecast=self.game.terms.forecast),
            result=match.game.state.result,
            learned=match.game.state.piles.learned[seat],
            clocks=self._log.clocks,
            on_clock=self._on_clock(),
        )
        told.step, told.events, told.moment = sheet.step, len(match.log), moment
        told.is_fresh = False
        return sheet


def _has_moved(match: Match[Any], seat: int) -> bool:
    return any(each.seat == seat for each in match.history)
