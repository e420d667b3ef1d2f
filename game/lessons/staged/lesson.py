"""A learner's attempt at a staged level: choices, hints, going back, and stars."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from game.engine.reading import InputError
from game.engine.words import Phrase, Translated, phrase
from game.lessons.attempt import Scoring
from game.lessons.bookmark import Bookmark
from game.lessons.level_runner import Action, Status
from game.lessons.staged.level import StagedLevel, Star, Step, Until
from game.lessons.staged.level_runner import CONFIRM, Place
from game.lessons.staged.scenes import Scene
from game.lessons.staged.solving import Line, next_touch, solution_of, through_step
from game.lessons.vocabulary import Target


class Note(NamedTuple):
    sentences: tuple[Translated | Phrase, ...]
    point_at: tuple[Target, ...] = ()


class StagedLesson(Scoring[Star]):
    def __init__(self, level: StagedLevel, bookmark: Bookmark | None = None) -> None:
        self.level = level
        self.restart()
        self.resumed = bookmark is not None and self._resume(bookmark)
        if not self.resumed:
            self.restart()

    @property
    def place(self) -> Place:
        return self._line[-1][1] if self._line else self._first

    @property
    def status(self) -> Status:
        return self.place.status

    @property
    def step(self) -> Step:
        return self.place.step

    @property
    def scene(self) -> Scene:
        return self.place.scene

    @property
    def step_number(self) -> int:
        return self.place.index + 1

    @property
    def step_count(self) -> int:
        return len(self.level.steps)

    @property
    def checklist(self) -> list[tuple[Translated, bool | None]]:
        """Each goal and whether it is met. One that Confirm judges is not told beforehand."""
        told = self.step.until is not Until.CONFIRM or self.status is not Status.PLAYING
        missed = self.place.missed
        return [(g.text, g not in missed if told else None) for g in self.step.goals if g.text]

    @property
    def verdict(self) -> Note | None:
        """Why what was confirmed is wrong."""
        if self.status is not Status.FAILED:
            return None
        goal = self.place.missed[0]
        detail = next(filter(None, (fact.detail(self.scene) for fact in goal.facts)), None)
        return Note((detail, goal.say) if detail else (goal.say,), goal.point_at)

    @property
    def can_rewind(self) -> bool:
        return bool(self._line)

    @property
    def can_skip(self) -> bool:
        return self.status is not Status.WON

    def offer(self, action: Action) -> bool:
        """Take an action, if it can be taken. Each wrong Confirm counts as a retry."""
        place = self.place.after(action)
        if place is not None and place != self.place:
            self.retries += action == CONFIRM and place.status is Status.FAILED
            self._line.append((action, place))
        return place is not None

    def proceed(self) -> None:
        """Next, or after a failure, back to the same choice to mend it."""
        self.offer(None)

    def hint(self) -> Note:
        self.hints += self.status is Status.PLAYING
        touch = next_touch(self.place)
        words = self.step.hint or phrase("lesson.hint_move" if touch else "lesson.not_yet")
        return Note((words,), (touch,) if touch else ())

    def rewind(self) -> None:
        del self._line[-1:]

    def restart(self) -> None:
        self._first, self._line = Place.first(self.level), Line()
        self._count_afresh()

    def skip_step(self) -> None:
        """Play the step's solution, or if earlier choices rule that out, the level's so far."""
        if not self.can_skip:
            return
        index, played = self.place.index, self.status is not Status.READING
        with suppress(InputError):
            try:
                self._line += through_step(self.place)
            except InputError:
                line = solution_of(self.level)
                self._line = line[: 1 + sum(place.index <= index for _, place in line)]
            self.skipped |= played

    def bookmark(self) -> Bookmark:
        return Bookmark(
            level=self.level.id,
            digest=self.level.digest,
            actions=tuple(action for action, _ in self._line),
            fingerprint=self._fingerprint,
            hints=self.hints,
            retries=self.retries,
            skipped=self.skipped,
        )

    @property
    def _fingerprint(self) -> str:
        return f"{self.step_number} {self.status}"

    def _resume(self, bookmark: Bookmark) -> bool:
        if not all(map(self.offer, bookmark.actions)):
            return False
        self._count_from(bookmark)
        return bookmark.fits(self.level.digest, self._fingerprint, won=self.status is Status.WON)

    def _extra_stars(self) -> Sequence[Star]:
        return self.level.stars
