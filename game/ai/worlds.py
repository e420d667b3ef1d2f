"""Imagined worlds: the match with all that a seat cannot know dealt anew, and play in them."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, Self

from game.ai.judges import Judge
from game.engine.decisions import END, PASS, Decision, Move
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
    seat: int
    wary: bool
    """Whether the opponent is expected to answer with hidden cards."""
    is_at_rest: bool
    """Its decision opens a step, so the redealt state is all there is to the position."""

    @classmethod
    def sampled(cls, match: Match[Any], judge: Judge, rng: Rng, *, wary: bool = True) -> Self:
        decision, guides, state = match.decision, judge.guides, match.game.state.copy()
        assert decision is not None
        if judge.sees_all:
            state.rng = Rng(rng.seed())
        else:
            state.redeal(decision.seat, rng)
        guides.calm(state)
        at_rest = decision.kind in guides.free and guides.rests(state)
        return cls(match, state, judge, decision.seat, wary, at_rest and not match.position.answers)

    def halt(self, turns: int) -> Callable[[State[Any]], bool]:
        last, rests = self.state.turn + turns - 1, self.judge.guides.rests
        return lambda state: state.turn > last or rests(state)

    def enter(self, turns: int = 1) -> "Rollout":
        """Play that stops once so many turns, this one first, have ended."""
        halt = self.halt(turns)
        if self.is_at_rest:
            match = Match(self.root.rules, self.state, logged=False, halt=halt)
        else:
            match = self.root.fork()  # The true answers are replayed before secrets are swapped.
            match.game.state.take_deal(self.state)
            self.judge.guides.calm(match.game.state)
            match.game.gather_listeners()
            match.halt = halt
        return Rollout(self, match, turns, ())


class Rollout:
    """A line of play in one world."""

    __slots__ = ("_rated", "answers", "match", "turns", "world")

    def __init__(
        self, world: World, match: Match[Any], turns: int, answers: tuple[Answer, ...]
    ) -> None:
        self.world, self.match, self.turns, self.answers = world, match, turns, answers
        self._rated: tuple[int, float] | None = None

    @property
    def is_over(self) -> bool:
        state: State[Any] = self.match.game.state
        if len(self.answers) >= _MOST_ANSWERS * self.turns or state.result is not None:
            return True
        return self.match.decision is None and state.turn >= self.world.state.turn + self.turns

    @property
    def decision(self) -> Decision | None:
        while not self.is_over:
            if self.match.decision is not None:
                return self.match.decision
            self.match.resume()
        return None

    def value(self, seat: int) -> float:
        """From what that seat knows."""
        if self._rated is None or self._rated[0] != seat:
            self._rated = seat, self.world.judge.evaluator.value(self.match.game, seat)
        return self._rated[1]

    def branch(self) -> "Rollout":
        """A fork goes back to its step's snapshot, and the first step's has the true secrets."""
        world = self.world
        in_first_step = len(world.root.position.answers) + len(self.answers)
        if world.is_at_rest or len(self.match.position.answers) != in_first_step:
            return Rollout(world, self.match.fork(), self.turns, self.answers)
        rollout = world.enter(self.turns)
        for answer in self.answers:
            rollout.give(answer.move)
        return rollout

    def prolonged(self) -> "Rollout":
        """Play that has stopped at the end of a turn, taken up for one turn more."""
        if self.match.decision is not None:
            return self
        halt = self.world.halt(self.turns + 1)
        match = Match(self.match.rules, self.match.game.state, logged=False, halt=halt)
        return Rollout(self.world, match, self.turns + 1, self.answers)

    def give(self, move: Move) -> Self:
        decision, self._rated = self.match.decision or self.decision, None
        assert decision is not None
        self.answers += (Answer(decision.seat, decision.kind, move),)
        self.match.answer(move)
        return self

    def options(self) -> Sequence[Move]:
        """The answers worth trying, the usual one first so that it wins a tie."""
        decision, world, guides = self.decision, self.world, self.world.judge.guides
        assert decision is not None
        usual = decision.default
        if decision.kind in guides.free:
            return guides.worth_trying(decision.options)[::-1]
        unexpected = decision.seat != world.seat and (
            decision.kind in guides.unseen or (not world.wary and decision.kind in guides.surprises)
        )
        if usual and (decision.routine or unexpected):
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
        decision = self.match.decision
        return decision is None or decision.kind in self.world.judge.guides.free or self.is_over

    def settled(self, mover: int | None = None) -> "Rollout":
        """On to the next quiet position, each seat giving the answers that look best to it.

        Where the evaluator allows, a reply is the one that looks worst to `mover`.
        """
        rollout = self
        viewer = mover if self.world.judge.evaluator.is_zero_sum else None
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
            if viewer is None or viewer == seat:
                best = max(tried, key=lambda each: each.value(seat))
            else:
                best = min(tried, key=lambda each: each.value(1 - seat))
            rollout = (
                best if len(best.answers) == depth + 1 else rollout.give(best.answers[depth].move)
            )
        return rollout

    def give_best(self) -> Self:
        """The first answer that `settled` would give. The position must not be quiet."""
        settled = self.branch().settled(self.world.seat)
        return self.give(settled.answers[len(self.answers)].move)

    def after(self, move: Move) -> "Rollout":
        moved = self.branch().give(move)
        return moved.settled(moved.answers[-1].seat)

    def following(self, line: Sequence[Answer]) -> "Rollout":
        """Give a seat's planned answers for as long as they fit, with the other's best replies.

        A plan no longer fits once it has met a surprise, and may not end the turn after a draw.
        """
        seat, surprises = self.world.seat, self.world.judge.guides.surprises
        known = self.match.game.state.piles.learned[seat]
        for planned in (answer for answer in line if answer.seat == seat):
            while (asked := self.decision) and (asked.seat, asked.kind) != planned[:2]:
                if self.is_quiet():
                    return self
                reply = self.give_best().answers[-1]
                if reply.seat != seat and reply.kind in surprises and reply.move != PASS:
                    return self
            if asked is None or planned.move not in asked.options:
                break
            if planned.move == END and self.match.game.state.piles.learned[seat] != known:
                break
            self.give(planned.move)
        return self

    def hurried(self) -> Self:
        """On to the next quiet position, by the usual answers."""
        while not self.is_quiet():
            decision = self.match.decision
            assert decision is not None
            self.give(decision.suggested or decision.default or decision.options[0])
        return self
