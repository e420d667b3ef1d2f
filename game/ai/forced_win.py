"""An exhaustive search of the turn for a forced win, or for a way out of one."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from game.ai.judges import Judge
from game.ai.worlds import Answer, Rollout, World
from game.engine.decisions import END, Move
from game.engine.match import Match
from game.engine.rng import Rng

_WORLDS = 3
_TO_SPELL_OUT = 300
"""Further moves allowed once a win is known, to find its line again."""
_TO_SHORTEN = 40
_SECOND_LOOK = 16
"""The search for a win that the guides ruled out gets one move in so many."""


class Win(NamedTuple):
    line: tuple[Answer, ...]
    is_sure: bool
    """Its first move forces the win in every world that was tried."""


class _TooLong(Exception):
    pass


class ForcedWinSearch:
    """The seat whose turn it is attacks. In each world, both seats see everything."""

    def __init__(
        self, match: Match[Any], by: Judge, moves: int, rng: Rng, out_of_time: Callable[[], bool]
    ) -> None:
        """It gives up after trying so many `moves`."""
        self._match, self._judge, self._rng = match, by, rng
        self._moves_left, self._out_of_time = moves, out_of_time
        self._attacker: int = match.game.state.active
        self._won: set[bytes] = set()
        self._tried: dict[bytes, set[Move]] = {}
        """By position, the moves that have failed or are being searched."""
        self._most_basics: int | None = None
        """If set, it is the only limit: lines that the guides think hopeless are searched too."""
        self._likely: list[Move] = []

    @property
    def gave_up(self) -> bool:
        return self._moves_left < 0

    def win(self) -> Win | None:
        """For the attacker: a line that forces a win in some of the worlds.

        The guides cannot read text, and so rule out some real wins. Most of those are made of cards
        and at most one basic action, and such lines are few enough to be given a second look.
        """
        worlds, spare = self._worlds(), self._moves_left // _SECOND_LOOK
        if found := self._win_in(*worlds):
            return found
        again = ForcedWinSearch(self._match, self._judge, spare, self._rng, self._out_of_time)
        for basics in (0, 1):
            again._most_basics, again._tried = basics, {}
            if found := again._win_in(*worlds):
                return found
        return None

    def _win_in(self, first: Rollout, *others: Rollout) -> Win | None:
        if not self._may_finish(first):
            return None
        line = None
        with suppress(_TooLong):
            for after in self._children(first):
                if self._is_forced(after):
                    self._moves_left += _TO_SPELL_OUT
                    line = self._shortened(first, self._to_the_end(after).answers)
                    return Win(line, all(self._wins_after(each, line[0].move) for each in others))
        return None if line is None else Win(line, False)

    def finish(self, rollout: Rollout, likely: Sequence[Move] = ()) -> Rollout | None:
        """A forced win in one given world, played to its end. `likely` moves are tried first."""
        self._likely = list(likely)
        with suppress(_TooLong):
            if self._is_forced(rollout):
                self._moves_left += _TO_SPELL_OUT
                return self._to_the_end(rollout)
        return None

    def safest_moves(self) -> list[Move]:
        """For the defender: those after which it is lost in the fewest worlds."""
        worlds = self._worlds()
        losses = dict.fromkeys(worlds[0].options(), 0)
        with suppress(_TooLong):
            for world in filter(self._may_finish, worlds):
                for move in [move for move in losses if self._wins_after(world, move)]:
                    losses[move] += 1
        return [move for move in losses if losses[move] == min(losses.values())]

    def _worlds(self) -> list[Rollout]:
        return [World.sampled(self._match, self._judge, self._rng).enter() for _ in range(_WORLDS)]

    def _may_finish(self, rollout: Rollout) -> bool:
        may_finish = self._judge.guides.may_finish
        return self._most_basics is not None or may_finish(rollout.match.game, self._attacker)

    def _shortened(self, start: Rollout, line: tuple[Answer, ...]) -> tuple[Answer, ...]:
        """The first win found may have moves that it does not need."""
        moves_left = self._moves_left
        moves = [answer.move for answer in line if answer.seat == self._attacker]
        for at in reversed(range(len(moves) - 1)):
            self._moves_left, fewer = _TO_SHORTEN, moves[:at] + moves[at + 1 :]
            if (won := self.finish(start, fewer)) and len(won.answers) < len(line):
                line, moves = won.answers, fewer
        self._moves_left = moves_left
        self._likely = [answer.move for answer in line if answer.seat == self._attacker]
        return line

    def _to_the_end(self, won: Rollout) -> Rollout:
        while (decision := won.decision) is not None:
            children = self._children(won)
            if decision.seat == self._attacker:
                children = (after for after in children if self._is_forced(after))
            if (child := next(children, None)) is None:
                break
            won = child
        return won

    def _wins_after(self, rollout: Rollout, move: Move) -> bool:
        return self._is_forced(self._after(rollout, move))

    def _after(self, rollout: Rollout, move: Move) -> Rollout:
        self._moves_left -= 1
        if self._moves_left < 0 or self._out_of_time():
            raise _TooLong
        after = rollout.branch().give(move)
        return after.hurried() if move == END else after

    def _children(self, rollout: Rollout) -> Iterator[Rollout]:
        return (self._after(rollout, move) for move in self._moves(rollout))

    def _moves(self, rollout: Rollout) -> list[Move]:
        """Cards are played before they are spent on anything else."""
        moves = sorted(rollout.options(), key=lambda move: move.verb not in ("play", "attack"))
        made = [each.move for each in rollout.answers if each.seat == self._attacker]
        is_basic = self._judge.guides.is_basic
        if rollout.is_quiet() and sum(map(is_basic, made)) == self._most_basics:
            moves = [move for move in moves if not is_basic(move)]
        if likely := self._likely.copy():
            for move in made:
                if move in likely:
                    likely.remove(move)
            moves.sort(key=lambda move: likely.index(move) if move in likely else len(likely))
        return moves

    def _is_forced(self, rollout: Rollout) -> bool:
        state, decision = rollout.match.game.state, rollout.match.decision
        if rollout.is_over:
            return state.result is not None and state.result.winner == self._attacker
        if decision is not None and not rollout.is_quiet():
            either = any if decision.seat == self._attacker else all
            return either(map(self._is_forced, self._children(rollout)))
        if not self._may_finish(rollout):
            return False
        if (key := state.position_key()) in self._won:
            return True
        tried = self._tried.setdefault(key, set())
        for move in self._moves(rollout):
            if move in tried or self._pays_out_of_order(rollout, move):
                continue
            tried.add(move)
            try:
                if self._wins_after(rollout, move):
                    self._won.add(key)
                    return True
            except _TooLong:
                tried.remove(move)
                raise
        return False

    def _pays_out_of_order(self, rollout: Rollout, move: Move) -> bool:
        """Basic actions in a row come to the same whichever payment goes with which."""
        guides = self._judge.guides
        if not (rollout.answers and guides.is_basic(move)) or move in self._likely:
            return False
        last = rollout.answers[-1]
        return (
            last.kind in guides.free and guides.is_basic(last.move) and move.cards < last.move.cards
        )
