"""An attempt at a level and what it is worth, whether it is played on a table or staged."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, Protocol, TypeVar

from game.engine.words import Translated
from game.lessons.bookmark import Bookmark
from game.lessons.level import MAX_STARS
from game.lessons.level_runner import Status


class LevelLabel(Protocol):
    """What names a level, and none of the positions in it."""

    @property
    def id(self) -> str: ...

    @property
    def title(self) -> Translated: ...

    @property
    def kind(self) -> str: ...

    @property
    def game(self) -> str: ...


class _Step(Protocol):
    @property
    def say(self) -> Translated: ...

    @property
    def task(self) -> Translated: ...


class Attempt(Protocol):
    """What the coach's panel, the outcome and the profile need of a lesson of either sort."""

    @property
    def level(self) -> LevelLabel: ...

    @property
    def status(self) -> Status: ...

    @property
    def step(self) -> _Step: ...

    @property
    def step_number(self) -> int: ...

    @property
    def step_count(self) -> int: ...

    @property
    def can_rewind(self) -> bool: ...

    @property
    def can_skip(self) -> bool: ...

    @property
    def criteria(self) -> list[tuple[Translated, bool]]: ...

    @property
    def stars(self) -> int: ...

    @property
    def hints(self) -> int:
        """How many have been given."""

    def bookmark(self) -> Bookmark: ...


class _Star(Protocol):
    @property
    def text(self) -> Translated: ...

    @property
    def no_hints(self) -> bool: ...

    @property
    def no_retries(self) -> bool: ...


S = TypeVar("S", bound=_Star)


class Scoring(ABC, Generic[S]):
    """Counts the help that an attempt has had, and the stars that it earns."""

    hints: int
    retries: int
    skipped: bool

    @property
    @abstractmethod
    def status(self) -> Status: ...

    @property
    def criteria(self) -> list[tuple[Translated, bool]]:
        """Each extra star's text, and whether it would be earned if the level ended now."""
        return [(star.text, self._earns(star)) for star in self._extra_stars()]

    @property
    def stars(self) -> int:
        if self.status is not Status.WON:
            return 0
        return 1 if self.skipped else MAX_STARS - sum(not met for _, met in self.criteria)

    def take_outside_help(self) -> None:
        """It counts as a hint, unless the level has been won."""
        self.hints += self.status is not Status.WON

    @abstractmethod
    def _extra_stars(self) -> Sequence[S]: ...

    def _earns(self, star: S) -> bool:
        hinted, retried = star.no_hints and self.hints, star.no_retries and self.retries
        return not (self.skipped or hinted or retried)

    def _count_afresh(self) -> None:
        self.hints, self.retries, self.skipped = 0, 0, False

    def _count_from(self, bookmark: Bookmark) -> None:
        self.hints, self.retries, self.skipped = bookmark.hints, bookmark.retries, bookmark.skipped
