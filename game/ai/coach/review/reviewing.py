"""The order of a review's work: the graph, then mistakes, good moves, habits and turning points.

How much is looked at closely grows with the length of the game, and never with the time taken.
"""

from collections.abc import Callable, Generator, Iterator
from functools import partial
from typing import Any, NamedTuple, TypeVar

from game.ai.coach.review import habits, turning_points
from game.ai.coach.review.choices import Turn, turns_of
from game.ai.coach.review.findings import MISTAKE, Looks, Review, TurningPoint, accuracy
from game.ai.coach.review.glances import Glance, TurnGlance, glance_at
from game.ai.coach.review.long_looks import look_for_good_move, look_for_mistake
from game.ai.coach.review.turning_points import Swing
from game.ai.registry import profile
from game.engine.retracing import PlayedGame

T = TypeVar("T")

DEADLINE = 60.0
"""For each task."""

_USUAL_TURNS = 20
_LONG_LOOKS, _MISTAKES, _GOOD_MOVES, _HUNCHES, _SWINGS = 5, 4, 2, 12, 3
"""At most, in a game of up to the usual length."""
_DOUBTFUL = 0.5
"""The share of a mistake's least loss at which a glance calls for a long look."""
_SHORT_LOOK = 0.5
"""What a long look counts for if it ends before the longer search."""
_SHORTEST_WIN = 2
MISTAKES_FOUND = 0.82
"""From this progress on, the mistakes are final."""
_STAGES = (0.0, 0.5, MISTAKES_FOUND, 0.9, 0.96, 1.0)


class Task(NamedTuple):
    run: Callable[[], Any]
    """It pickles. None stands for the answer of one that fails."""
    progress: float
    review: Review
    """As far as it has come."""


Work = Generator[Task, Any, T]


def reviewing(played: PlayedGame, seat: int, looks: Looks) -> Work[Review]:
    """Yields tasks for a `Thinker`, and is sent the answer to each."""
    return _Reviewer(played, seat, looks).work()


def reviewed(played: PlayedGame, seat: int, looks: Looks) -> Review:
    """The whole review, on the spot."""
    work, answer = reviewing(played, seat, looks), None
    while True:
        try:
            answer = work.send(answer).run()
        except StopIteration as finished:
            review: Review = finished.value
            return review


def ending(played: PlayedGame, seat: int) -> float:
    """The chance with which the graph ends."""
    result = played.last.result
    return 0.5 if result is None or result.winner is None else float(result.winner == seat)


class _Reviewer:
    def __init__(self, played: PlayedGame, seat: int, looks: Looks) -> None:
        self._turns, self._looks = turns_of(played, seat), looks
        result = played.last.result
        self._ending = None if result is None or result.forfeit else ending(played, seat)
        """No move brought a forfeit about, so it is no turning point."""
        self._chronicle = profile(played.game).chronicle
        self._review = Review(own_turns=sum(turn.is_own for turn in self._turns))
        self._seen: dict[int, TurnGlance] = {}
        self._losses: dict[int, float] = {}
        """By a choice's place in the history, from the longest look that it has had."""
        self._progress = 0.0

    def work(self) -> Work[Review]:
        yield from self._glance()
        yield from self._find_mistakes()
        yield from self._find_good_moves()
        yield from self._find_habits()
        yield from self._find_turning_points()
        judged = (seen.glances for seen in self._seen.values() if seen.glances)
        turns = ((glances[0].before, self._loss(glances[0].choice.turn)) for glances in judged)
        return self._review._replace(accuracy=accuracy(turns))

    def _glance(self) -> Work[None]:
        for turn in self._paced(0, self._turns):
            if seen := (yield from self._ask(partial(glance_at, turn, self._looks))):
                self._seen[turn.number] = seen
                self._losses |= {each.choice.at: each.loss for each in seen.glances}
                chances = (*self._review.chances, (turn.number, seen.chance))
                self._note(chances=chances, judged=len(self._losses))

    def _find_mistakes(self) -> Work[None]:
        """One slip often spoils the rest of its turn, and is then still only one."""
        lost = (each for each in self._turns if not each.is_won and each.number in self._seen)
        doubtful = [each for turn in lost for each in self._doubts(turn)]
        doubtful.sort(key=lambda each: (not each.had_win, -each.gravity))
        looks_left, unchecked = float(self._allowed(_LONG_LOOKS)), set()
        for seen in self._paced(1, doubtful):
            found = self._review.mistakes
            if any(each.turn == seen.choice.turn for each in found):
                continue
            if looks_left <= 0 or len(found) >= self._allowed(_MISTAKES):
                unchecked.add(seen.choice.turn)
                continue
            task = partial(look_for_mistake, seen, self._reached(seen), self._looks)
            finding = yield from self._ask(task)
            looks_left -= _SHORT_LOOK if finding and not finding.was_checked else 1
            if finding:
                self._revise(seen, finding.loss)
                mistakes = [*found, *filter(None, [finding.mistake])]
                mistakes.sort(key=lambda each: (not each.is_missed_win, each.after - each.before))
                self._note(mistakes=tuple(mistakes))
        self._note(unchecked=len(unchecked))

    def _doubts(self, turn: Turn) -> list[Glance]:
        """Small slips that add up to a mistake are studied as one, unless a draw came between."""
        glances, free = self._seen[turn.number].glances, profile(turn.start.game).guides.free
        doubts = [each for each in glances if each.had_win or each.gravity >= _DOUBTFUL]
        first = next((each for each in glances if each.choice.line[0].kind in free), None)
        if first is None or first.then_drew or any(e.had_win or e.gravity >= 1 for e in doubts):
            return doubts
        loss = sum(each.loss for each in glances if each.choice.at >= first.choice.at)
        whole = first._replace(after=max(0.0, first.before - loss), is_whole=True)
        if whole.gravity < 1:
            return doubts
        return [*(each for each in doubts if each.choice.at < first.choice.at), whole]

    def _revise(self, seen: Glance, loss: float) -> None:
        for each in self._seen[seen.choice.turn].glances if seen.is_whole else ():
            if each.choice.at > seen.choice.at:
                self._losses[each.choice.at] = 0.0
        self._losses[seen.choice.at] = loss

    def _find_good_moves(self) -> Work[None]:
        last, free = self._turns[-1], profile(self._turns[0].start.game).guides.free
        wins = [
            each
            for each in self._glances()
            if each.had_win and last.is_won and each.choice.turn == last.number
            if sum(answer.kind in free for answer in each.choice.line) >= _SHORTEST_WIN
        ]
        clear = (each for each in self._glances() if each.lead >= MISTAKE)
        clean = (each for each in clear if self._loss(each.choice.turn) < MISTAKE / 2)
        likely = [*wins, *sorted(clean, key=lambda each: -each.lead)]
        for seen in self._paced(2, likely[: self._allowed(_GOOD_MOVES)]):
            if all(each.turn != seen.choice.turn for each in self._review.story()):
                task = partial(_listed, look_for_good_move, seen, self._looks)
                found = yield from self._ask(task)
                self._note(good_moves=(*self._review.good_moves, *(found or ())))

    def _find_habits(self) -> Work[None]:
        found = (hunch for seen in self._seen.values() for hunch in seen.hunches)
        hunches = habits.worth_checking(found, self._chronicle)
        upheld = [hunch for hunch in hunches if not hunch.better]
        doubtful = [hunch for hunch in hunches if hunch.better][: self._allowed(_HUNCHES)]
        for hunch in self._paced(3, doubtful):
            if (yield from self._ask(partial(habits.bears_out, hunch, self._looks))):
                upheld.append(hunch)
        self._note(habits=habits.habits_of(upheld, self._turns, self._chronicle))

    def _find_turning_points(self) -> Work[None]:
        found = turning_points.swings(self._turns, dict(self._review.chances), self._ending)
        for swing in self._paced(4, found[: self._allowed(_SWINGS)]):
            point = (
                turning_points.of_own_making(swing, self._review)
                or (yield from self._by_luck(swing))
                or turning_points.by_opponent(swing, self._loss(swing.turn.number))
            )
            if point is not None:
                self._note(turning_points=(*self._review.turning_points, point))

    def _by_luck(self, swing: Swing) -> Work[TurningPoint | None]:
        """A card that is drawn before a turn's first choice belongs to the swing before."""
        for turn in self._turns:
            draw = self._seen[turn.number].draw if turn.number in self._seen else None
            if draw is not None and turn.number - (not draw.choices) == swing.turn.number:
                task = partial(turning_points.luck_of, turn, draw, self._looks)
                return turning_points.by_luck(swing, draw, (yield from self._ask(task)) or 0.0)
        return None

    def _ask(self, task: Callable[[], T]) -> Work[T | None]:
        answer: T | None = yield Task(task, self._progress, self._review)
        self._note(failed=self._review.failed + (answer is None))
        return answer

    def _paced(self, stage: int, items: list[T]) -> Iterator[T]:
        begun, ended = _STAGES[stage : stage + 2]
        for done, item in enumerate(items):
            self._progress = begun + (ended - begun) * done / len(items)
            yield item

    def _note(self, **found: Any) -> None:
        self._review = self._review._replace(**found)

    def _allowed(self, usual: int) -> int:
        return usual * max(_USUAL_TURNS, len(self._turns)) // _USUAL_TURNS

    def _glances(self) -> Iterator[Glance]:
        return (each for seen in self._seen.values() for each in seen.glances)

    def _reached(self, seen: Glance) -> float | None:
        """The graph's next point, if it is the seat's own line alone that led there."""
        is_own = any(turn.is_own for turn in self._turns if turn.number == seen.choice.turn)
        after = self._seen.get(seen.choice.turn + 1)
        return after.chance if after and is_own and not seen.then_drew else None

    def _loss(self, turn: int) -> float:
        return sum(self._losses[each.choice.at] for each in self._seen[turn].glances)


def _listed(task: Callable[..., T | None], *arguments: object) -> list[T]:
    """So that finding nothing is not taken for a failure."""
    return list(filter(None, [task(*arguments)]))
