"""Imagined worlds: the match with all that a seat cannot know dealt anew, and play in them."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Self

from game.ai.judges import Judge
from game.engine.decisions import Decision, Move
from game.engine.match import Match
from game.engine.rng import Rng
from game.engine.state import State

# No honest turn asks this much of anyone, but an effect that a player may repeat can.
_MOST_ANSWERS = 80
_MOST_OPTIONS = 10


class Answer(NamedTuple):
    seat: int
    kind: str
    move: Move


class World(NamedTuple):
    root: Match[Any]
    state: State[Any]
    judge: Judge
    wary: bool = True
    """Whether the opponent is expected to answer with hidden cards."""

    @classmethod
    def sampled(cls, match: Match[Any], judge: Judge, rng: Rng, *, wary: bool = True) -> Self:
        assert match.decision is not None
        state = match.game.state.copy()
        state.redeal(match.decision.seat, rng)
        return cls(match, state, judge, wary)

    @property
    def seat(self) -> int:
        assert self.root.decision is not None
        return self.root.decision.seat

    def enter(self, turns: int = 1) -> "Rollout":
        """Play that stops once so many turns, this one first, have ended."""
        last = self.state.turn + turns - 1
        match = self.root.fork()  # The true answers are replayed before the secrets are swapped.
        match.game.state.take_deal(self.state)
        self.judge.guides.calm(match.game.state)
        match.game.gather_listeners()
        match.halt = lambda state: state.turn > last
        return Rollout(self, match, turns, ())


class Rollout:
    """A line of play in one world."""

    __slots__ = ("answers", "match", "turns", "world")

    def __init__(
        self, world: World, match: Match[Any], turns: int, answers: tuple[Answer, ...]
    ) -> None:
        self.world, self.match, self.turns, self.answers = world, match, turns, answers

    @property
    def decision(self) -> Decision | None:
        return self.match.decision if len(self.answers) < _MOST_ANSWERS * self.turns else None

    def value(self, seat: int) -> float:
        return self.world.judge.evaluator.value(self.match.game, seat)

    def branch(self) -> "Rollout":
        """A fork goes back to its step's snapshot, and the first step's has the true secrets."""
        world = self.world
        in_first_step = len(world.root.position.answers) + len(self.answers)
        if len(self.match.position.answers) != in_first_step:
            return Rollout(world, self.match.fork(), self.turns, self.answers)
        rollout = world.enter(self.turns)
        for answer in self.answers:
            rollout.give(answer.move)
        return rollout

    def prolonged(self) -> "Rollout":
        """Play that has stopped at the end of a turn, taken up for one turn more."""
        if self.match.decision is not None:
            return self
        last = self.world.state.turn + self.turns
        rules, state = self.match.rules, self.match.game.state
        match = Match(rules, state, logged=False, halt=lambda state: state.turn > last)
        return Rollout(self.world, match, self.turns + 1, self.answers)

    def give(self, move: Move) -> Self:
        decision = self.match.decision
        assert decision is not None
        self.answers += (Answer(decision.seat, decision.kind, move),)
        self.match.answer(move)
        return self

    def options(self) -> Sequence[Move]:
        """The answers worth trying, the usual one first so that it wins a tie."""
        decision, world, guides = self.match.decision, self.world, self.world.judge.guides
        assert decision is not None
        usual = decision.default
        if decision.kind in guides.free:
            return guides.worth_trying(decision.options)[::-1]
        unexpected = decision.seat != world.seat and not world.wary
        if usual and (decision.routine or (unexpected and decision.kind in guides.surprises)):
            return (usual,)
        moves = [move for move in decision.options if move != usual]
        if decision.pick is not None and decision.pick.ordered:  # One order of each set will do.
            moves = list({tuple(sorted(move.cards)): move for move in moves[::-1]}.values())
        if decision.pick is not None and decision.pick.likely:
            moves = [decision.pick.move((card,)) for card in decision.pick.likely]
        elif decision.pick is not None:
            moves = moves[:: -(-len(moves) // _MOST_OPTIONS) or 1]
        return moves if usual is None else [usual, *moves]

    def is_quiet(self) -> bool:
        decision = self.decision
        return decision is None or decision.kind in self.world.judge.guides.free

    def settled(self) -> "Rollout":
        """On to the next quiet position, each seat giving the answers that look best to it."""
        rollout = self
        while not rollout.is_quiet():
            assert rollout.match.decision is not None
            seat, options = rollout.match.decision.seat, rollout.options()
            if rollout.match.decision.odds is not None:
                # Trying both answers would let the seat see the card that it is guessing at.
                coin = Rng(rollout.world.state.rng.state + rollout.match.game.state.turn)
                options = (rollout.match.decision.guess(coin),)
            if not options[1:]:
                rollout.give(options[0])
                continue
            depth = len(rollout.answers)
            tried = [rollout.branch().give(move).hurried() for move in options]
            best = max(tried, key=lambda each: each.value(seat))
            rollout = (
                best if len(best.answers) == depth + 1 else rollout.give(best.answers[depth].move)
            )
        return rollout

    def give_best(self) -> Self:
        """The first answer that `settled` would give. The position must not be quiet."""
        return self.give(self.branch().settled().answers[len(self.answers)].move)

    def after(self, move: Move) -> "Rollout":
        return self.branch().give(move).settled()

    def played_out(self) -> "Rollout":
        """To the end, both seats taking whichever move looks best one move ahead."""
        rollout = self.settled()
        while (decision := rollout.decision) is not None:
            seat = decision.seat
            rollout = max(map(rollout.after, rollout.options()), key=lambda each: each.value(seat))
        return rollout

    def following(self, line: Sequence[Answer]) -> "Rollout":
        """Give a seat's planned answers for as long as they fit, with the other's best replies."""
        rollout, seat = self, self.world.seat
        for planned in (answer for answer in line if answer.seat == seat):
            while (asked := rollout.decision) and (asked.seat, asked.kind) != planned[:2]:
                if rollout.is_quiet():
                    return rollout
                rollout.give_best()
            if asked is None or planned.move not in asked.options:
                break
            rollout.give(planned.move)
        return rollout

    def hurried(self) -> Self:
        """On to the next quiet position, by the usual answers."""
        while not self.is_quiet():
            decision = self.match.decision
            assert decision is not None
            self.give(decision.suggested or decision.default or decision.options[0])
        return self
