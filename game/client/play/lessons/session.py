"""A lesson as a session."""

from collections.abc import Callable
from functools import partial

from game.ai.rival import DEADLINE
from game.ai.worker import Moment, Thinker, Thought
from game.client.play.lessons.port import MOVES_A_FRAME
from game.client.play.session import Session
from game.engine.decisions import Decision, Move
from game.engine.zones import SEATS
from game.lessons.lesson import Lesson
from game.lessons.level_runner import Status
from game.lessons.notation import LEARNER, any_match
from game.lessons.rival_answers import quick_answer, rivals_answers
from game.lessons.search import within


class LessonSession(Session):
    """The lesson answers for the opponent, and judges every move itself."""

    warns = False
    judges_moves = True
    why_idle = "lesson.read_first"

    def __init__(self, lesson: Lesson) -> None:
        humans = SEATS if lesson.dictated else (LEARNER,)
        super().__init__(lesson.match, humans, ("seat.you", "seat.opponent"))
        self.lesson = lesson
        self.open_hands = lesson.level.open_hands
        self.from_the_top = not lesson.resumed
        self._pending: Callable[[], object] | None = None
        self._answers: Thought[dict[str, Move]] | None = None

    @property
    def is_thinking(self) -> bool:
        answered = self._answers is not None and self._answers.done
        return self._pending is not None or (self._awaits_rival and not answered)

    @property
    def _awaits_rival(self) -> bool:
        return self.lesson.awaits_rival and not self.is_moving_on

    def think(self, thinker: Thinker) -> None:
        """Only for the rival. A puzzle's search is in this process, so `ponder` shares it out."""
        lesson, match, bot = self.lesson, self.lesson.match, self.lesson.level.bot
        if self._answers is None and self._awaits_rival and bot is not None:
            moment, seed = Moment.of(lesson.level.game, match.position), lesson.rivals_seed

            def in_haste() -> dict[str, Move]:
                self.on_failed_thought()
                return quick_answer(bot, moment, seed)

            task = partial(rivals_answers, bot, moment, seed)
            self._answers = thinker.think(task, in_haste, DEADLINE)

    def stop_thinking(self, thinker: Thinker) -> None:
        if self._answers is not None:
            thinker.drop(self._answers)
            self._answers = None

    def ponder(self) -> None:
        if self._pending is not None and within(MOVES_A_FRAME, self._pending):
            self._pending = None

    @property
    def asking(self) -> Decision | None:
        """A question stays on show while a step about it is being read."""
        decision, status = super().asking, self.lesson.status
        if decision is None or status is Status.PLAYING:
            return decision
        about_it = status is Status.READING and decision.kind != "main" and decision.pick is None
        return decision if about_it else None

    @property
    def is_moving_on(self) -> bool:
        return self._match is not self.lesson.match

    def advance(self) -> bool:
        if self.is_moving_on:
            self._jump(from_the_top=True)
            return True
        awaited, thought = self.lesson.awaits_rival, self._answers
        if thought is not None and thought.done:
            self._answers = None
            if awaited:
                self.lesson.hear(thought.value)
        return awaited

    def allows(self, move: Move) -> bool:
        """A mistake that the step has a remark for stays on offer, or it would be no choice."""
        lesson, decision = self.lesson, self.asking
        if lesson.status is not Status.PLAYING or decision is None:
            return False
        tempting = (any_match(cue.moves, decision, move) for cue in lesson.step.mistakes)
        return lesson.allows(move) or any(tempting)

    def submit(self, move: Move) -> None:
        self._pending = partial(self.lesson.offer, move)
        self.ponder()

    def can_undo(self) -> bool:
        return self.lesson.can_rewind

    def can_cancel(self) -> bool:
        return super().can_cancel() and self.can_undo()

    def undo(self) -> None:
        self.act(self.lesson.rewind)

    def act(self, action: Callable[[], None]) -> None:
        """Do something to the lesson, and follow it if it has gone back."""
        self._pending = partial(self._follow, action)
        self.ponder()

    def _follow(self, action: Callable[[], None]) -> None:
        lesson = self.lesson
        generation, step, retries = lesson.generation, lesson.step_number, lesson.retries
        action()
        onward = self.is_moving_on and lesson.step_number > step and lesson.retries == retries
        if lesson.generation != generation and not onward:
            self._jump(from_the_top=not lesson.can_rewind and self.is_moving_on)

    def _jump(self, *, from_the_top: bool) -> None:
        self.layout += self.is_moving_on
        self._match, self.from_the_top = self.lesson.match, from_the_top
        self.generation += 1
