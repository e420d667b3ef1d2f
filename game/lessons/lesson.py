"""A learner's attempt at a level: moves, hints, going back, and stars. No timers, no widgets."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from msgspec import UNSET

from game.ai.rival import LEVELS
from game.engine.decisions import Move
from game.engine.words import Phrase, Translated, phrase
from game.lessons.attempt import Scoring
from game.lessons.bookmark import VERSION, Bookmark
from game.lessons.level import Cue, Level, Remark, Star, Step
from game.lessons.level_runner import Action, LevelRunner, Mark, Status
from game.lessons.notation import any_match
from game.lessons.pacing import PacedMatch
from game.lessons.preface import Preface, preface
from game.lessons.search import TooLarge, Unfinished
from game.lessons.walkthrough import walkthrough

_SETBACKS = (Status.MISTAKEN, Status.FAILED)


class Hint(NamedTuple):
    words: Translated | Phrase
    move: Move | None


class Lesson(Scoring[Star]):
    """Any action that `search.within` cuts short leaves the lesson as it was."""

    def __init__(
        self, level: Level, bookmark: Bookmark | None = None, *, dictated: bool = False
    ) -> None:
        """In a `dictated` lesson, the opponent's moves are offered just as the learner's are."""
        self.level, self.dictated = level, dictated
        self.written = level
        """`level` differs from it while a game goes on against the level's former opponent."""
        self._heard = dict(bookmark.replies or ()) if bookmark and level.bot in LEVELS else {}
        """The rival's answers. They are kept, so that going back does not change its mind."""
        self._replies = self._heard | (walkthrough(level).replies if level.replies else {})
        self.generation = 0
        """Goes up whenever `match` is replaced or rewound, so that its log must be read anew."""
        self.remark: Remark | None = None
        self._begin()
        self.resumed = bookmark is not None and self._resume(bookmark)
        if bookmark is not None and not self.resumed:
            self.resumed = self._resume_at_a_start(bookmark) or self._resume_against_former(
                bookmark
            )
            if not self.resumed:
                self.restart()
        self.generation = 0

    @property
    def match(self) -> PacedMatch:
        return self._course.match

    @property
    def status(self) -> Status:
        return self._course.cursor.status

    @property
    def step(self) -> Step:
        return self._course.step

    @property
    def step_number(self) -> int:
        """From 1. The free play for the goal shares the last written step's number."""
        return min(self._course.cursor.index + 1, self.step_count)

    @property
    def step_count(self) -> int:
        return max(1, sum(not step.closing for step in self.level.steps))

    @property
    def moves(self) -> int:
        """The learner's moves since the position was laid out."""
        return self._course.cursor.moves

    @property
    def moves_in_step(self) -> tuple[Move, ...]:
        index = self._course.cursor.index
        return tuple(move for mark, move in self._trail if move and mark.cursor.index == index)

    @property
    def preface(self) -> Preface:
        return preface(self.level, self._course.cursor.index)

    @property
    def awaits_rival(self) -> bool:
        """The rival thinks too long to be asked here. Its answers come through `hear`."""
        return self._course.cursor.awaits_reply and not self.dictated

    @property
    def rivals_seed(self) -> int:
        return self._course.seed

    @property
    def can_rewind(self) -> bool:
        return bool(self._trail)

    @property
    def can_skip(self) -> bool:
        if self.status in (Status.READING, Status.WON):
            return self.status is Status.READING
        return bool(self.level.solution)

    def allows(self, move: Move) -> bool:
        return self._course.accepts(move)

    def offer(self, move: Move) -> Remark | None:
        """Play a move and all that follows from it, or else say why not and change nothing."""
        if objection := self._course.objection(move):
            if self.status is Status.PLAYING:
                self.remark = objection
            return self._course.cursor.verdict or objection
        self._take(move)
        return None

    def hear(self, answers: Mapping[str, Move]) -> None:
        """Take the rival's answers by fingerprint, the awaited one among them."""
        for fingerprint, move in answers.items():
            if fingerprint == self.match.fingerprint or fingerprint not in self._replies:
                self._heard[fingerprint] = self._replies[fingerprint] = move
        before = self.match
        self._course.take_reply()
        self.generation += self.match is not before
        self._speak()

    def proceed(self) -> None:
        """Next, or after a mistake or a failure, another try."""
        if self.status is Status.READING:
            self._take(None)
        elif self.status in _SETBACKS:
            self._go_back(self._retry_point())
            self.retries += 1

    def hint(self) -> Hint:
        if self.status is not Status.PLAYING or self.awaits_rival:
            return Hint(self.step.hint or phrase("lesson.no_hint"), None)
        hint = self._find_hint()
        self.hints += 1
        return hint

    def _find_hint(self) -> Hint:
        walk, spot = walkthrough(self.level), self._course.spot
        move = walk.actions.get(spot)
        if move is not None and (words := walk.hints.get(spot)):
            return Hint(words, move)
        if move is None and (search := self._course.search):
            with suppress(TooLarge):
                if not search.wins(self.match):
                    return Hint(phrase("lesson.hint_rewind"), None)
                move = search.best_move(self.match)
        if move is None or not self.allows(move):
            assert self.match.decision is not None
            allowed = list(filter(self.allows, self.match.decision.options))
            move = allowed[0] if len(allowed) == 1 else None
        return Hint(
            self.step.hint or phrase("lesson.hint_move" if move else "lesson.no_hint"), move
        )

    def rewind(self) -> None:
        """Take back the last move or Next. Taking back a move counts as a retry."""
        if self._trail:
            self.retries += self._trail[-1][1] is not None
            self._go_back(len(self._trail) - 1)

    def restart(self) -> None:
        if self.level is not self.written:
            self.level, self._replies = self.written, dict(walkthrough(self.written).replies)
        self._begin()

    def skip_step(self) -> None:
        """Play the solution through this step, going back to its line first if need be."""
        if self.status is Status.READING:
            self._take(None)
        elif self.can_skip and walkthrough(self.level).fault is None:
            self.skipped = True
            index, actions = self._course.cursor.index, walkthrough(self.level).actions
            if self.status in _SETBACKS or self._course.spot not in actions:
                known = [at for at, (mark, _) in enumerate(self._trail) if mark.spot in actions]
                self._go_back(known[-1])
            while self._course.cursor.index <= index and self.status is not Status.WON:
                if not self._follow(actions.get(self._course.spot)):
                    self._follow_from_start(index)
                    break

    def bookmark(self) -> Bookmark:
        return Bookmark(
            level=self.level.id,
            digest=self.level.digest,
            actions=tuple(action for _, action in self._trail),
            fingerprint=self.match.fingerprint,
            hints=self.hints,
            retries=self.retries,
            skipped=self.skipped,
            tips=tuple(sorted(self._tips_shown)),
            replies=tuple(self._heard.items()) or UNSET,
        )

    def _begin(self) -> None:
        self._course = LevelRunner(self.level, replies=self._replies, dictated=self.dictated)
        self._trail: list[tuple[Mark, Action]] = []
        self._retried: Mark | None = None
        self._tips_shown: set[int] = set()
        self._count_afresh()
        self.generation += 1
        self._speak()

    def _resume(self, bookmark: Bookmark) -> bool:
        if not all(map(self._follow, bookmark.actions)):
            return False
        self._count_from(bookmark)
        self._tips_shown.update(bookmark.tips)
        won = self.status is Status.WON
        return bookmark.fits(self.level.digest, self.match.fingerprint, won=won)

    def _resume_at_a_start(self, bookmark: Bookmark) -> bool:
        """Where an edit has changed one of a level's later positions, take that one up afresh."""
        steps, index = self.level.steps, self._course.cursor.index
        latest = next((at for at in range(index, 0, -1) if steps[at].start), None)
        if latest is None or bookmark.version != VERSION or self.level.digest == bookmark.digest:
            return False
        later = (at for at, (mark, _) in enumerate(self._trail) if mark.cursor.index >= latest)
        if (first := next(later, None)) is not None:
            self._go_back(first)
        self._count_from(bookmark)
        return self.status in (Status.READING, Status.PLAYING)

    def _resume_against_former(self, bookmark: Bookmark) -> bool:
        """The solution was not written for that opponent, so the game goes on without one."""
        if (former := self.level.former_opponent) is None:
            return False
        self.level = replace(
            self.level, script=former.script, bot=former.bot, replies=(), solution=()
        )
        self._replies = {}
        self._begin()
        return self._resume(bookmark)

    def _follow(self, action: Action) -> bool:
        accepted = self._course.accepts(action)
        if accepted:
            self._take(action)
        return accepted

    def _follow_from_start(self, index: int) -> None:
        """For a position that looked like the solution's, but with the script at another move."""
        self._go_back(0)
        for (at, _, _), action in walkthrough(self.level).actions.items():
            if at <= index:
                self._take(action)

    def _take(self, action: Action) -> None:
        mark = self._course.mark()
        try:
            self._course.take(action)
        except Unfinished:
            self._course.return_to(mark)
            raise
        self._trail.append((mark, action))
        self.generation += self.match is not mark.match
        self._speak()

    def _go_back(self, length: int) -> None:
        if self._trail:
            self._course.return_to(self._trail[length][0])
            del self._trail[length:]
            self.generation += 1
            self._speak()

    def _retry_point(self) -> int:
        """The start of the last step in which the learner moved.

        An earlier choice may have doomed that step. So a second retry from a start that the
        solution does not pass goes back to the last start that it does.
        """
        starts: dict[int, int] = {}
        for at, (mark, action) in enumerate(self._trail):
            if action is not None:
                starts.setdefault(mark.cursor.index, at)
        if not starts:
            return 0
        point = max(starts.values())
        mark, before = self._trail[point][0], self._retried
        if before is not None and before.spot == mark.spot and self.level.solution:
            actions = walkthrough(self.level).actions
            passed = (at for at in starts.values() if self._trail[at][0].spot in actions)
            point = max(passed, default=0)
        self._retried = mark
        return point

    def _speak(self) -> None:
        self.remark = self._course.cursor.verdict
        if self.status is Status.PLAYING and not self._course.cursor.awaits_reply:
            for number, tip in enumerate(self.level.tips):
                if number not in self._tips_shown and self._is_due(tip):
                    self._tips_shown.add(number)
                    self.remark = tip.remark
                    return

    def _is_due(self, tip: Cue) -> bool:
        decision = self.match.decision
        assert decision is not None
        if tip.decisions and decision.kind not in tip.decisions:
            return False
        if tip.moves and not any(any_match(tip.moves, decision, m) for m in decision.options):
            return False
        return self._course.holds(tip.when)

    def _extra_stars(self) -> Sequence[Star]:
        return self.level.stars

    def _earns(self, star: Star) -> bool:
        in_time = star.max_moves is None or self.moves <= star.max_moves
        return in_time and super()._earns(star) and self._course.holds(star.when)
