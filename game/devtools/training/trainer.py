"""A run of training: batches of self-play on every core, learning from each, and a match to end
each round. All that it needs in order to go on after a break is kept in one folder.
"""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor, Future
from pathlib import Path
from typing import NamedTuple

import msgspec
import numpy as np

from game.ai.learned.weights import Weights
from game.devtools.training.learner import Learner
from game.devtools.training.samples import Samples
from game.devtools.training.self_play import compete, practise
from game.engine.rng import Rng

_BATCH = 100
"""Games between two passes of the learner. The next batch is played during each pass."""
_TASK = 20
_KEPT_BATCHES = 80
_REVISED = 10
"""How many earlier batches are studied again with each new one, but never over half of them."""
_LONGEST_MATCH = 400


class Plan(msgspec.Struct, frozen=True):
    game: str
    games: int
    """In each round."""
    rounds: int
    seed: int


class _Progress(msgspec.Struct):
    plan: Plan
    played: int = 0
    judged: int = 0
    """How many rounds have had their match."""
    batches: int = 0


class Verdict(NamedTuple):
    round: int
    weights: Weights
    wins: int
    losses: int

    @property
    def is_better(self) -> bool:
        return self.wins > self.losses


class Trainer:
    def __init__(self, plan: Plan, champion: Weights, folder: Path) -> None:
        """It goes on from the weights in `folder`, if any, even those that lost their match."""
        self._plan, self._champion, self._folder = plan, champion, folder
        self._latest, self._notes = folder / f"{plan.game}.npz", folder / f"{plan.game}.json"
        self._progress = _Progress(plan)
        folder.mkdir(exist_ok=True)
        if resumed := self._notes.exists():
            before = msgspec.json.decode(self._notes.read_bytes(), type=_Progress)
            unfinished = before.plan == plan and before.judged < plan.rounds
            self._progress = before if unfinished else _Progress(plan, batches=before.batches)
        self._learner = Learner(Weights.read(self._latest) if resumed else champion)

    @property
    def played(self) -> int:
        return self._progress.played

    def rounds(self, pool: Executor, tell: Callable[[int, float], None]) -> Iterator[Verdict]:
        """`tell` gets the size of each batch, and the typical error of the chances in it."""
        progress, plan = self._progress, self._plan
        while progress.judged < plan.rounds:
            left = (progress.judged + 1) * plan.games - progress.played
            sizes = [min(_BATCH, left - at) for at in range(0, left, _BATCH)]
            playing = self._deal(pool, sizes[:1], 0)
            for at, size in enumerate(sizes, 1):
                played, playing = playing, self._deal(pool, sizes[at : at + 1], size)
                tell(size, self._study([task.result() for task in played], size))
            verdict = self._match(pool)
            yield verdict
            if verdict.is_better:
                self._champion = verdict.weights
            progress.judged += 1
            self._save()

    def _deal(
        self, pool: Executor, sizes: Sequence[int], ahead: int
    ) -> list[Future[tuple[list[str], Samples]]]:
        weights = self._learner.weights()
        tasks = self._seeds(weights.games + ahead, sum(sizes), _TASK)
        return [pool.submit(practise, self._plan.game, weights, seeds) for seeds in tasks]

    def _study(self, played: Sequence[tuple[list[str], Samples]], games: int) -> float:
        learner, progress = self._learner, self._progress
        fresh = Samples.joined([learner.adopt(*each) for each in played])
        dice = np.random.default_rng([abs(self._plan.seed), learner.games])
        kept = range(max(0, progress.batches - _KEPT_BATCHES + 1), progress.batches)
        chosen = dice.permutation(kept)[: min(_REVISED, len(kept) // 2)]
        revised = [Samples.read(self._batch(at)) for at in chosen]
        errors = learner.learn(Samples.joined([fresh, *revised]), dice)
        fresh.write(self._batch(progress.batches))
        learner.games += games
        progress.played += games
        progress.batches += 1
        self._save()
        return float(np.sqrt(np.mean(errors[: len(fresh.signs)] ** 2)))

    def _match(self, pool: Executor) -> Verdict:
        new, plan = self._learner.weights(), self._plan
        deals = max(1, min(plan.games, _LONGEST_MATCH) // 2)
        tasks = [
            pool.submit(compete, plan.game, new, self._champion, seeds)
            for seeds in self._seeds(-new.games, deals, _TASK // 2)
        ]
        winners = [winner for task in tasks for winner in task.result()]
        return Verdict(self._progress.judged + 1, new, winners.count(0), winners.count(1))

    def _seeds(self, stream: int, count: int, each: int) -> list[list[int]]:
        rng = Rng(Rng(self._plan.seed).seed() ^ Rng(stream).seed())
        return [[rng.seed() for _ in range(min(each, count - at))] for at in range(0, count, each)]

    def _batch(self, number: int) -> Path:
        return self._folder / f"{self._plan.game}-games-{number % _KEPT_BATCHES}.npz"

    def _save(self) -> None:
        self._learner.weights().write(self._latest)
        unfinished = self._notes.with_suffix(".part")
        unfinished.write_bytes(msgspec.json.encode(self._progress))
        unfinished.replace(self._notes)
