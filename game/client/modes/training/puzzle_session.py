"""A training puzzle being tried: each move is judged at once, and a wrong one is played out."""

from collections.abc import Callable
from functools import partial

from game.ai.bots import greedy_bot
from game.ai.registry import profile
from game.client.modes.training.puzzle_port import (
    Phase,
    PuzzlePort,
    PuzzleStatus,
    PuzzleTexts,
    Sentence,
)
from game.client.play.lessons.port import MOVES_A_FRAME
from game.client.play.lessons.session import LessonSession
from game.engine.decisions import YES, Decision, Move
from game.engine.rng import Rng
from game.engine.words import Phrase, phrase
from game.lessons.conditions import WIN_THIS_TURN, is_lost
from game.lessons.lesson import Lesson
from game.lessons.level import Level
from game.lessons.level_runner import Status
from game.lessons.mined.explaining import Explanation, explain
from game.lessons.mined.proof import Proof
from game.lessons.pacing import plain_answer
from game.lessons.search import search_for, within

_LONGEST_REFUTATION = 30
"""After so many moves the player's side does as little as it can, so that the turn ends."""
_IN_THE_BACKGROUND = MOVES_A_FRAME // 3


class PuzzleSession(LessonSession):
    """Making one may need a search, which `search.within` can cut short."""

    why_idle = "training.puzzle.over"

    def __init__(self, level: Level) -> None:
        lesson = Lesson(level)
        while lesson.status is Status.READING:
            lesson.proceed()
        super().__init__(lesson)
        search = search_for(level, lesson.step, level.start.state.turn)
        assert search is not None
        self._search = search
        self.phase: Phase = "trying"
        self.is_clean = True
        self.slip: Sentence = ()
        self.explanation: Explanation | None = None
        self.on_verdict: Callable[[bool], object] = lambda solved: None
        """Called once: at the first wrong move or help, or else when the puzzle is solved."""
        self.on_solved: Callable[[], object] = lambda: None
        """Called whenever the player's own moves reach the goal."""
        self._has_verdict = False
        self._solution: list[Move] = []
        self._made: list[Move] = []
        self._right = 0
        """How many of the moves that were made came before the wrong one."""
        self._unjudged: Sentence | None = None
        self._coming: Move | None = None

    def puzzle_port(self) -> PuzzlePort:
        level, step = self.lesson.level, self.lesson.step
        return PuzzlePort(
            PuzzleTexts(level.title, level.summary, step.task, step.hint),
            self.status,
            self.ponder,
            self.coming_move,
            self.upshot,
            self.hint,
            self.try_again,
            self.show_solution,
        )

    def status(self) -> PuzzleStatus:
        moved = bool(self._made)
        return PuzzleStatus(self.phase, self.is_clean, moved, self.slip, self.explanation)

    @property
    def asking(self) -> Decision | None:
        return super().asking if self.phase == "trying" else None

    @property
    def is_thinking(self) -> bool:
        needs_proof = self.phase != "trying" and self.explanation is None
        return super().is_thinking or self._unjudged is not None or needs_proof

    def ponder(self) -> None:
        """The whole proof is worked out while the player thinks."""
        if self._pending is not None:
            super().ponder()
        if self._pending is None and self._unjudged is not None:
            within(MOVES_A_FRAME, self._judge)
        elif self._pending is None and self.explanation is None:
            within(MOVES_A_FRAME if self.is_thinking else _IN_THE_BACKGROUND, self._prove)

    def submit(self, move: Move) -> None:
        self._pending = partial(self._offer, move, self._name_of(move))
        self.ponder()

    def advance(self) -> bool:
        if super().advance():
            return True
        if self.phase not in ("refuting", "showing"):
            return False
        if self.lesson.status is not Status.PLAYING:
            self.phase = "refuted" if self.phase == "refuting" else "shown"
            return False
        move, self._coming = self._next_move(), None
        self._pending = partial(self._make, move)
        self.ponder()
        return True

    def can_undo(self) -> bool:
        return self.phase == "refuted" or (self.phase == "trying" and bool(self._made))

    def undo(self) -> None:
        self._go_back(self._right if self.phase == "refuted" else len(self._made) - 1, "trying")

    def coming_move(self) -> Sentence:
        is_on = self.phase in ("refuting", "showing") and self.lesson.status is Status.PLAYING
        return self._name_of(self._next_move()) if is_on else ()

    def upshot(self) -> Phrase:
        level, game = self.lesson.level, self.lesson.match.game
        if is_lost(game):
            return phrase("training.puzzle.you_lose")
        life = level.edition.facts(game)["b.life"]
        if level.goal and level.goal.name == WIN_THIS_TURN and isinstance(life, int) and life > 0:
            return phrase("training.puzzle.they_live", n=life)
        return phrase("training.puzzle.falls_short")

    def hint(self) -> Move | None:
        self._miss()
        return None if self.explanation is None else self._search.best_move(self.lesson.match)

    def try_again(self) -> None:
        """From just before the wrong move, or after the solution from the start."""
        self._go_back(self._right if self.phase in ("refuting", "refuted") else 0, "trying")

    def show_solution(self) -> None:
        self._miss()
        self._go_back(0, "showing")

    def _prove(self) -> None:
        level = self.lesson.level
        self._solution = [each.move for each in Proof(level).own]
        self.explanation = explain(level)

    def _make(self, move: Move) -> bool:
        if is_taken := self.lesson.offer(move) is None:
            self._made.append(move)
        return is_taken

    def _offer(self, move: Move, name: Sentence) -> None:
        if self._make(move):
            self._unjudged = name

    def _judge(self) -> None:
        lesson, name = self.lesson, self._unjudged or ()
        if lesson.status is Status.WON:
            self.phase = "solved"
            if not self._has_verdict:
                self._has_verdict = True
                self.on_verdict(True)
            self.on_solved()
        elif lesson.status is not Status.PLAYING or not self._search.wins(lesson.match):
            self.phase, self.slip, self._right = "refuting", name, len(self._made) - 1
            self._miss()
        self._unjudged = None

    def _miss(self) -> None:
        self.is_clean = False
        if not self._has_verdict:
            self._has_verdict = True
            self.on_verdict(False)

    def _go_back(self, moves: int, phase: Phase) -> None:
        def rewind() -> None:
            while len(self._made) > moves:
                self.lesson.rewind()
                self._made.pop()

        self.phase, self._coming, self._unjudged = phase, None, None
        self.act(rewind)

    def _next_move(self) -> Move:
        if self._coming is None:
            match = self.lesson.match
            is_shown = self.phase == "showing"
            self._coming = self._search.best_move(match) if is_shown else self._likeliest_try()
        return self._coming

    def _likeliest_try(self) -> Move:
        """The rest of the solution, to show why it no longer works, and then the best in sight."""
        match, left = self.lesson.match, self._solution.copy()
        assert match.decision is not None
        if len(self._made) - self._right > _LONGEST_REFUTATION:
            return plain_answer(match.decision)
        for move in self._made:
            if move in left:
                left.remove(move)
        still_legal = (move for move in left if move in match.decision.options)
        return next(still_legal, None) or greedy_bot(match, Rng(0))

    def _name_of(self, move: Move) -> Sentence:
        match = self.lesson.match
        assert match.decision is not None
        says = profile(match.rules.name).wording.step(match.game, match.decision, move).says
        question = match.decision.prompt
        if question and YES in match.decision.options:  # A bare yes or no would mean nothing.
            return question, phrase("training.puzzle.answer"), *says
        return says
