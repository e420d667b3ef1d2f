"""Proving that a turn can be won against every defence, from what the mover knows.

It shares no shortcut with the rival's own search: it asks no evaluation and no guess at what could
still win, and leaves out no answer of either seat.
"""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from game.ai.registry import profile
from game.engine.decisions import Move
from game.engine.match import Match
from game.engine.rng import Rng

WORLDS = 30
"""Redeals, beside the true position, in all of which one plan must win."""

_LONGEST_TURN = 60
"""In answers. Some effects can be repeated without end."""

_Payments = Sequence[tuple[str, ...]]
"""Each is the card that is covered for a basic action, or none for vigor."""


class TooLong(Exception):
    """The search has used up its moves."""


class _Branch(NamedTuple):
    world: int
    match: Match[Any]


class Prover:
    """For the turn that `match` is in."""

    def __init__(self, match: Match[Any], moves: int) -> None:
        self._mover: int = match.game.state.active
        self._turn: int = match.game.state.turn
        self._moves_left = moves
        self._guides = profile(match.rules.name).guides
        self._won: set[bytes] = set()
        self._tried: dict[bytes, set[Move]] = {}
        """By position, the moves that have failed or are being searched."""
        self._stubborn = {0}
        """The worlds that have refuted a plan. Each move is tried in them first."""

    def is_sure_win(self, match: Match[Any], rng: Rng) -> bool:
        """Whether one plan wins in every world. `match` must be at the start of a step.

        The plan may differ between worlds only once the mover has seen them differ. The defender
        sees everything.
        """
        states = [match.position.snapshot.copy() for _ in range(1 + WORLDS)]
        for state in states[1:]:
            state.redeal(self._mover, rng)
        worlds = [Match(match.rules, state, logged=False) for state in states]
        return self._all_won([_Branch(*each) for each in enumerate(worlds)], 0)

    def wins_after(self, match: Match[Any], move: Move) -> bool:
        """Whether the mover can then force a win, were it to see everything."""
        return self._is_forced(self._after(match, move), 0)

    def _all_won(self, branches: Sequence[_Branch], depth: int) -> bool:
        alike: list[tuple[object, list[_Branch]]] = []
        for world, start in branches:
            for match in self._defences(start, depth):
                decision = match.decision
                if decision is None or decision.seat != self._mover or depth > _LONGEST_TURN:
                    if not self._is_won(match):
                        self._stubborn.add(world)
                        return False
                    continue
                sight = (decision.prompt, decision.options, match.game.view(self._mover))
                group = next((group for seen, group in alike if seen == sight), None)
                if group is None:
                    alike.append((sight, group := []))
                group.append(_Branch(world, match))
        return all(self._one_move_wins(group, depth) for _, group in alike)

    def _one_move_wins(self, group: Sequence[_Branch], depth: int) -> bool:
        """In positions that the mover cannot tell apart."""
        for move in _moves(group[0].match):
            if not self._could_win(group, depth):
                return False
            if all(self.wins_after(match, move) for _, match in self._hardest(group)):
                after = [_Branch(world, self._after(match, move)) for world, match in group]
                if self._all_won(after, depth + 1):
                    return True
        return False

    def _could_win(self, group: Sequence[_Branch], depth: int) -> bool:
        for world, match in self._hardest(group):
            if not self._is_forced(match, depth):
                self._stubborn.add(world)
                return False
        return True

    def _hardest(self, group: Sequence[_Branch]) -> Sequence[_Branch]:
        return [each for each in group if each.world in self._stubborn] or group[:1]

    def _defences(self, match: Match[Any], depth: int) -> Iterator[Match[Any]]:
        """Wherever the defender's answers can lead, up to the mover's next decision."""
        decision = match.decision
        if decision is None or decision.seat == self._mover or depth > _LONGEST_TURN:
            yield match
            return
        for move in decision.options:
            yield from self._defences(self._after(match, move), depth + 1)

    def _is_forced(self, match: Match[Any], depth: int, passed_over: _Payments = ()) -> bool:
        """Basic actions in a row come to the same whichever payment goes with which.

        So the mover pays in one order, and does not go back to a payment that it has passed over.
        """
        decision, position = match.decision, match.position
        if decision is None or depth > _LONGEST_TURN:
            return self._is_won(match)
        if position.answers or decision.kind not in self._guides.free:
            mine = decision.seat == self._mover
            for move in _moves(match):
                if self._is_forced(self._after(match, move), depth + 1) == mine:
                    return mine
            return not mine
        key, is_basic = position.snapshot.position_key(), self._guides.is_basic
        if key in self._won:
            return True
        tried, moves = self._tried.setdefault(key, set()), _moves(match)
        payments = sorted({move.cards for move in moves if is_basic(move)})
        for move in moves:
            if move in tried or (is_basic(move) and move.cards in passed_over):
                continue
            tried.add(move)
            earlier = payments[: payments.index(move.cards)] if is_basic(move) else ()
            if self._is_forced(self._after(match, move), depth + 1, earlier):
                self._won.add(key)
                return True
        return False

    def _is_won(self, match: Match[Any]) -> bool:
        result = match.game.state.result
        return result is not None and result.winner == self._mover

    def _after(self, match: Match[Any], move: Move) -> Match[Any]:
        self._moves_left -= 1
        if self._moves_left < 0:
            raise TooLong
        after = match.fork()
        after.halt = lambda state: state.turn > self._turn
        after.answer(move)
        return after


def _moves(match: Match[Any]) -> list[Move]:
    """All of them, with the likeliest to win first."""
    assert match.decision is not None
    return sorted(match.decision.options, key=lambda move: move.verb not in ("play", "attack"))
