"""What a review says, and the bars that a finding must clear."""

from collections.abc import Iterable
from math import log
from typing import Literal, NamedTuple

from game.ai.coach.analysis import Option
from game.ai.coach.depths import CAREFUL, QUICK, SEED, STANDARD, Outlook
from game.ai.coach.review.choices import Choice
from game.ai.coach.wording import Step
from game.engine.words import Phrase

MISTAKE = 0.05
"""The least loss of winning chance that is always called one."""
BLUNDER = 0.15
_LEAST_LOSS, _ODDS_LOST = 0.02, 0.35
"""Far from even chances, a smaller loss is a mistake if it costs so much in log-odds."""
_HALVING_LOSS = 0.1
_LEAST_WEIGHT = 0.1
_NEVER_SURE = 1e-6


class Looks(NamedTuple):
    """The searches of a review. Each has a seed of its own, so none is the luck of another."""

    glance: Outlook
    shown: Outlook
    """Every chance that the player sees comes from this one."""
    check: Outlook

    @classmethod
    def of(
        cls, seed: int = SEED, depths: tuple[int, int, int] = (QUICK, STANDARD, CAREFUL)
    ) -> "Looks":
        glance, shown, check = depths
        return cls(Outlook(glance, seed + 1), Outlook(shown, seed), Outlook(check, seed + 2))


class Mistake(NamedTuple):
    choice: Choice
    played: Step
    better: Option
    before: float
    """The position's chance."""
    after: float
    """The chance of the best way on from the move played."""
    topic: str
    is_missed_win: bool = False
    question: Phrase | None = None
    """What was asked, unless it was simply the player's move."""

    @property
    def turn(self) -> int:
        return self.choice.turn

    @property
    def chances(self) -> tuple[float, ...]:
        return self.before, self.after

    @property
    def kind(self) -> Literal["missed_win", "blunder", "mistake"]:
        if self.is_missed_win:
            return "missed_win"
        return "blunder" if self.before - self.after >= BLUNDER else "mistake"


class GoodMove(NamedTuple):
    choice: Choice
    played: Option
    chance: float
    """The position's chance, or the line's if the player saw more than the search."""
    next_best: float | None
    """None for a forced win that was found."""

    @property
    def turn(self) -> int:
        return self.choice.turn

    @property
    def chances(self) -> tuple[float, ...]:
        return (self.chance,)

    @property
    def kind(self) -> Literal["found_win", "good"]:
        return "found_win" if self.next_best is None else "good"


class TurningPoint(NamedTuple):
    """A turn over which the graph swings."""

    turn: int
    before: float
    after: float
    kind: Literal["own", "luck", "opponent"]
    says: tuple[Phrase, ...] = ()
    """Empty for one of the player's own making, which its mistake or good move tells."""

    @property
    def chances(self) -> tuple[float, ...]:
        return self.before, self.after


class Habit(NamedTuple):
    id: str
    turns: tuple[int, ...]
    why: Phrase


Episode = Mistake | GoodMove | TurningPoint


class Review(NamedTuple):
    """It is filled in from the top, and can be shown at any stage."""

    chances: tuple[tuple[int, float], ...] = ()
    """By turn, at its start."""
    mistakes: tuple[Mistake, ...] = ()
    """Missed wins first, and then the costliest."""
    good_moves: tuple[GoodMove, ...] = ()
    habits: tuple[Habit, ...] = ()
    turning_points: tuple[TurningPoint, ...] = ()
    accuracy: float | None = None
    """None until the end, and if the seat never had a choice."""
    own_turns: int = 0
    judged: int = 0
    unchecked: int = 0
    """Turns that looked doubtful at a glance, but less so than those that got a long look."""
    failed: int = 0
    """Tasks that gave no answer in time."""

    def story(self) -> list[Episode]:
        """In the order of play."""
        told = (each for each in self.turning_points if each.kind != "own")
        episodes: list[Episode] = [*self.good_moves, *self.mistakes, *told]
        return sorted(episodes, key=lambda each: each.turn)

    def is_turning(self, episode: Episode) -> bool:
        if isinstance(episode, TurningPoint):
            return True
        rises = isinstance(episode, GoodMove)
        return any(
            (each.turn, each.kind, each.after > each.before) == (episode.turn, "own", rises)
            for each in self.turning_points
        )


def odds_lost(before: float, after: float) -> float:
    """In log-odds, which still tell moves apart in a game that is as good as decided."""
    was, now = (min(max(each, _NEVER_SURE), 1 - _NEVER_SURE) for each in (before, after))
    return log(was / (1 - was)) - log(now / (1 - now))


def gravity(before: float, after: float) -> float:
    """A loss as a multiple of the least that is called a mistake."""
    loss = before - after
    return max(loss / MISTAKE, min(loss / _LEAST_LOSS, odds_lost(before, after) / _ODDS_LOST))


def accuracy(turns: Iterable[tuple[float, float]]) -> float | None:
    """From each turn's chance at its first choice, and what its choices lost in all.

    A turn's score halves with every ten points lost. It counts for less the further the game was
    from even, where nothing that is played can lose much.
    """
    scores = weights = 0.0
    for before, loss in turns:
        middle = min(1.0, max(0.0, before - loss / 2))
        weight = max(_LEAST_WEIGHT, 4 * middle * (1 - middle))
        scores += weight * 0.5 ** (loss / _HALVING_LOSS)
        weights += weight
    return scores / weights if weights else None
