"""A match that is kept on this computer: who sits where, and who answers for the other seats.

A session holds the whole match, secrets and all. A screen is given only its ports.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from game.ai.bots import Bot
from game.ai.registry import profile
from game.ai.rival import DEADLINE, quick_move, rivals_move, warm_up
from game.ai.worker import Moment, Thinker, Thought
from game.client.play.local_port import LocalPort
from game.client.table.port import SeatPort, TableSetup
from game.engine.clocks import Clocks
from game.engine.decisions import PASS, Decision, Move
from game.engine.events import Forfeit
from game.engine.match import Match
from game.engine.rng import Rng
from game.engine.zones import Viewer


class Session:
    """`TableSetup`, `Timeline` and `SeatPort` say what the members of the same names mean."""

    warns = True
    judges_moves = False
    offers_forecast = True
    why_idle = "why.waiting"

    def __init__(
        self,
        match: Match[Any],
        humans: Sequence[int],
        names: Sequence[str],
        bots: Mapping[int, Bot] | None = None,
        seed: int = 0,
    ) -> None:
        self._match = match
        self.humans = tuple(humans)
        self.names = tuple(names)
        self.typed_names = ("", "")
        self.open_hands = False
        self.keeps_sides = False
        self.clocks: Clocks | None = None
        self.from_the_top = True
        self.generation = self.layout = 0
        self.rivals: dict[int, str] = {}
        """The level of each seat that the rival plays."""
        self.patience: Callable[[str], int] = lambda level: 1
        """How many times as long as usual a level may think, which can change in mid-match."""
        self.on_failed_thought: Callable[[], object] = lambda: None
        """Called when the worker has died or run late, and the rival makes a quick move here."""
        self._thought: Thought[Move] | None = None
        self._warmed = False
        self._bots = bots or {}
        self._rng = Rng(seed)

    @property
    def match(self) -> Match[Any]:
        return self._match

    def ports(self) -> list[SeatPort]:
        """One for each person."""
        return [LocalPort(self, seat) for seat in self.humans]

    def table_setup(self) -> TableSetup:
        return TableSetup(
            game=self.match.rules.name,
            humans=self.humans,
            names=self.names,
            typed_names=self.typed_names,
            open_hands=self.open_hands,
            warns=self.warns,
            judges_moves=self.judges_moves,
            why_idle=self.why_idle,
            keeps_sides=self.keeps_sides,
            offers_forecast=self.offers_forecast,
        )

    @property
    def asking(self) -> Decision | None:
        """The decision that waits for a person."""
        decision = self.match.decision
        return decision if decision is not None and decision.seat in self.humans else None

    def viewer(self, seat: int) -> Viewer:
        return None if self.open_hands else seat

    def view_of(self, game: Any, seat: int) -> Any:
        return game.view(self.viewer(seat))

    def laid_out(self) -> Any:
        """The game as it stood before its first event."""
        return self.match.rules(next(iter(self.match.turns.values())).copy())

    def revelations(self, seat: int) -> tuple[int, int]:
        """The cards that a seat has learnt, and the times that its opponent answered with one."""
        match, surprises = self.match, profile(self.match.rules.name).guides.surprises
        theirs = (each for each in match.history if each.seat != seat and each.kind in surprises)
        return match.game.state.piles.learned[seat], sum(each.move != PASS for each in theirs)

    @property
    def is_thinking(self) -> bool:
        decision = self.match.decision
        asked = decision is not None and decision.seat in self.rivals and decision.options[1:]
        return bool(asked) and not (self._thought is not None and self._thought.done)

    def think(self, thinker: Thinker) -> None:
        """Set the rival thinking as soon as it is asked, while the table is still catching up."""
        match, decision = self.match, self.match.decision
        if decision is None:
            return
        if self.rivals and not self._warmed:
            self._warmed = True
            thinker.prepare(partial(warm_up, match.rules.name), DEADLINE)
        if self._thought is None and self.is_thinking:
            level = self.rivals[decision.seat]
            seed, moment = self._rng.seed(), Moment.of(match.rules.name, match.position)
            patience = self.patience(level)
            task = partial(rivals_move, level, moment, seed, patience)
            fallback = partial(self._quick_move, level, seed)
            self._thought = thinker.think(task, fallback, DEADLINE * patience)

    def _quick_move(self, level: str, seed: int) -> Move:
        self.on_failed_thought()
        return quick_move(level, self.match, seed)

    def stop_thinking(self, thinker: Thinker) -> None:
        if self._thought is not None:
            thinker.drop(self._thought)
            self._thought = None

    def advance(self) -> bool:
        """Give one answer that needs no person, and say whether there was one."""
        decision = self.match.decision
        if decision is None or self.is_thinking:
            return False
        if decision.seat in self.rivals:
            thought, self._thought = self._thought, None
            self.match.answer(decision.options[0] if thought is None else thought.value)
        elif decision.seat in self._bots:
            self.match.answer(self._bots[decision.seat](self.match, self._rng))
        elif decision.routine or self._is_formality(decision.kind, len(decision.options)):
            self.match.answer(decision.default or decision.options[0])
        else:
            return False
        return True

    def allows(self, move: Move) -> bool:
        return True

    def submit(self, move: Move) -> None:
        self.match.answer(move)

    @property
    def can_concede(self) -> bool:
        return False

    def forfeit(self, seat: int, how: Forfeit) -> None:
        self.match.forfeit(seat, how)

    def tick(self, seconds: float) -> None:
        """Count time against the person who is asked."""
        if self.clocks is not None and (asked := self.asking) is not None:
            self.clocks = self.clocks.spend(asked.seat, seconds)
            if self.clocks.flagged == asked.seat:
                self.forfeit(asked.seat, "time")

    def can_undo(self) -> bool:
        return bool(self._last_move())

    def can_cancel(self) -> bool:
        return self.match.is_part_of(self._last_move())

    def undo(self) -> None:
        if answers := self._last_move():
            self.match.rewind(answers[0])
            self.generation += 1
            self.from_the_top = False

    def _last_move(self) -> list[int]:
        if (asked := self.asking) is None:
            return []
        return self.match.last_move(asked.seat, asks_all=self.table_setup().has_secrets)

    def _is_formality(self, kind: str, choices: int) -> bool:
        """A question with one answer is put only to hide that fact from another person."""
        return choices == 1 and kind != "main" and not self.table_setup().has_secrets
