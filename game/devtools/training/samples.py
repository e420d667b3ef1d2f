"""Played games as the rows of numbers that the learner reads."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple, Self

import numpy as np
from scipy import sparse

from game.ai.learned.features import TERM_AMOUNT, Feature, Senses, parts
from game.ai.learned.weights import Array
from game.engine.game import Game
from game.engine.zones import SEATS

FORECAST_TURNS = (1, 3)
"""The network also foretells each side's loss of life by the end of so many more turns."""


class Samples(NamedTuple):
    """Positions in the order played, each game once for each seat that is not the automa."""

    features: sparse.csr_array
    """Two rows for each position: the mover's side and the other's."""
    guesses: Array
    """The first guess at the mover's log-odds."""
    signs: Array
    """1 where the seat is the mover, and otherwise -1."""
    cuts: Array
    """What followed says nothing of the position: a move was made to explore, or play stopped."""
    scores: Array
    """The seat's result at its game's last position, and elsewhere NaN."""
    losses: Array
    """The life that each side went on to lose, for each of `FORECAST_TURNS`."""

    @classmethod
    def joined(cls, several: Sequence[Self]) -> Self:
        width = max(each.features.shape[1] for each in several)
        for each in several:
            each.features.resize(each.features.shape[0], width)
        features, *columns = zip(*several, strict=True)
        return cls(sparse.vstack(features, format="csr"), *map(np.concatenate, columns))

    @classmethod
    def read(cls, path: Path) -> Self:
        with np.load(path) as file:
            held = (file["amounts"].astype(np.float32), file["names"], file["starts"])
            return cls(sparse.csr_array(held), *(file[name] for name in cls._fields[1:]))

    def write(self, path: Path) -> None:
        arrays, held = self._asdict(), self.features
        del arrays["features"]
        amounts, names = held.data.astype(np.float16), held.indices.astype(np.uint16)
        with path.open("wb") as file:
            np.savez(file, amounts=amounts, names=names, starts=held.indptr, **arrays)

    def renumbered(self, columns: Array) -> Self:
        held = self.features
        indices, starts = columns[held.indices].astype(np.int32), held.indptr.astype(np.int32)
        return self._replace(features=sparse.csr_array((held.data, indices, starts)))


class _Columns(dict[Feature, int]):
    """Numbers the features met, and notes how much of each part a group holds."""

    def __init__(self) -> None:
        self._starts, self._members, self._amounts = [0], list[int](), list[float]()

    def __missing__(self, feature: Feature) -> int:
        if not isinstance(feature, str):
            found = [(self[part], amount) for part, amount in parts(feature)]
            self._members += [column for column, _ in found]
            self._amounts += [amount for _, amount in found]
        self._starts.append(len(self._members))
        column = self[feature] = len(self)
        return column

    def names(self) -> list[str]:
        return [feature for feature in self if isinstance(feature, str)]

    def spelled_out(self) -> sparse.csr_array:
        """For each feature, the amount of each name that it comes to."""
        held = (self._amounts, self._members, self._starts)
        links = sparse.csr_array(held, (len(self), len(self)), dtype=np.float32)
        named = [column for feature, column in self.items() if isinstance(feature, str)]
        whole = level = sparse.eye_array(len(self), dtype=np.float32, format="csr")[:, named]
        while (level := links @ level).nnz:
            whole = whole + level
        return whole


class _Position(NamedTuple):
    sides: dict[int, list[list[int]]]
    """By viewer, the columns of each side."""
    terms: dict[int, list[float]]
    mover: int
    turn: int
    lives: Sequence[float]


class Recorder:
    """Reads the positions of some games as they go by."""

    def __init__(self, senses: Senses) -> None:
        self._senses, self._columns = senses, _Columns()
        self._term_columns = [self._columns[name] for name in senses.first_guess.names]
        self._game: list[_Position] = []
        self._strayed: set[int] = set()
        self._rows: list[list[int]] = []
        self._terms: list[Array] = []
        self._labels: list[tuple[Array, ...]] = []

    def see(self, game: Game[Any], viewers: Sequence[int]) -> None:
        readings = {seat: self._senses.read(game, seat) for seat in viewers}
        sides = {
            seat: [list(map(self._columns.__getitem__, side)) for side in reading.sides]
            for seat, reading in readings.items()
        }
        mover = readings[viewers[0]].mover
        terms = {seat: self._senses.first_guess.terms(game, seat) for seat in viewers}
        self._game.append(_Position(sides, terms, mover, game.state.turn, self._senses.lives(game)))

    def stray(self) -> None:
        """A move that was not the best has been made since the last position."""
        self._strayed.add(len(self._game) - 1)

    def finish(self, end: Game[Any]) -> None:
        game, result = self._game, end.state.result
        movers, losses = np.array([each.mover for each in game]), self._losses(end)
        cuts = np.array([at in self._strayed for at in range(len(game))])
        cuts[-1] |= result is None
        for seat in game[0].sides:
            self._rows += [side for position in game for side in position.sides[seat]]
            scores = np.full(len(game), np.nan, np.float32)
            if result is not None:
                scores[-1] = 0.5 if result.winner is None else result.winner == seat
            signs = np.where(movers == seat, 1, -1).astype(np.float32)
            terms = np.array([each.terms[seat] for each in game]) * signs[:, None]
            guesses = (terms @ self._senses.first_guess.weights).astype(np.float32)
            self._terms.append(terms)
            self._labels.append((guesses, signs, cuts, scores, losses))
        self._game, self._strayed = [], set()

    def samples(self) -> tuple[list[str], Samples]:
        """Of the finished games, with the name of each column."""
        spelled, rows = self._columns.spelled_out(), self._rows
        starts, columns = np.cumsum([0, *map(len, rows)]), np.concatenate(rows)
        ones = np.ones(len(columns), np.float32)
        held = sparse.csr_array((ones, columns, starts), (len(rows), spelled.shape[0]))
        terms = np.zeros((len(rows), len(self._term_columns)), np.float32)
        terms[::2] = np.concatenate(self._terms) * TERM_AMOUNT
        beside = sparse.csr_array(terms)
        beside.resize(held.shape)  # The terms were the first features to be numbered.
        labels = map(np.concatenate, zip(*self._labels, strict=True))
        return self._columns.names(), Samples((held + beside) @ spelled, *labels)

    def _losses(self, end: Game[Any]) -> Array:
        _, _, movers, turns, lives = zip(*self._game, strict=True)
        life, each = np.array([*lives, self._senses.lives(end)]), np.arange(len(turns))
        # A turn's first position still counts as the end of the turn before.
        moving = np.array(turns) - (np.diff(turns, prepend=0) > 0)
        later = [np.searchsorted(turns, moving + ahead + 1) for ahead in FORECAST_TURNS]
        seats = [np.array(movers) ^ side for side in SEATS]
        lost = [life[each, seat] - life[at, seat] for at in later for seat in seats]
        return np.array(lost, np.float32).T
