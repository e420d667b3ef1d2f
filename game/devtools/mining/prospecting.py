"""Finding the puzzles in one game's turns. The cheap tests come first, and the proof last."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence

from game.ai.forced_win import ForcedWinSearch
from game.ai.judges import Judge
from game.ai.registry import profile
from game.ai.worlds import Answer, World
from game.devtools.mining import hands
from game.devtools.mining.composing import compact, turned_round, with_aura, with_life
from game.devtools.mining.interest import FEWEST_MOVES, is_dull
from game.devtools.mining.self_play import Start, Turn
from game.devtools.mining.sketch import Sketch
from game.engine.decisions import PASS, Move
from game.engine.match import Match
from game.engine.reading import InputError
from game.engine.rng import Rng
from game.engine.zones import SEATS
from game.games import edition
from game.lessons.conditions import SURVIVE_THIS_TURN, WIN_THIS_TURN
from game.lessons.level import Level
from game.lessons.loading import read_level
from game.lessons.mined.listing import Theme
from game.lessons.mined.proof import REBUILD, Proof, has_luck, opened
from game.lessons.notation import LEARNER, written
from game.lessons.schema import VERSION, Table
from game.lessons.search import Search, within

# The moves that each search may try.
_GLANCE = 100
_SKETCH = 600
_PROOF = 3600
_EVERY_DRAW = 4000
_AT_A_TIME = 300

_MOST_LIFE_TAKEN = 7
_OTHER_SHUFFLES = 3

_Line = Sequence[Answer]


class _Unwieldy(Exception):
    """A search is taking too long, or luck has come into it."""


class Prospector:
    def __init__(self, game: str, themes: Collection[Theme], rng: Rng) -> None:
        self._game, self._edition, self._rng = game, edition(game), rng
        self._themes, self._wanted = themes, set(themes)
        known = profile(game)
        self._judge = Judge(known.greedy.evaluator, known.guides, sees_all=True)

    def puzzles(self, turns: Sequence[Turn]) -> Iterator[tuple[Table, Proof]]:
        """At most one of each theme from each player's turns."""
        for seat in SEATS:
            self._wanted = set(self._themes)
            for turn in (each for each in turns if each.seat == seat):
                for themes, board, deal, tune in (
                    ({"survive", "react"}, turn.assault, hands.for_defence, self._defence),
                    ({"damage"}, turn.assault, hands.for_damage, self._defence),
                    ({"rebuild"}, turn.start, hands.for_rebuild, self._rebuild),
                    ({"win"}, turn.main, hands.for_attack, self._attack),
                ):
                    if board is not None and self._wanted & themes:
                        yield from self._first_sound(deal(board, self._rng), tune)

    def _first_sound(
        self, starts: Iterable[Start], tune: Callable[[Start], Start | None]
    ) -> Iterator[tuple[Table, Proof]]:
        for dealt in starts:
            try:
                start = tune(dealt)
                proof = start and _bounded(_PROOF, self._level(start))
            except InputError:  # Another hand or life can make a position that cannot be.
                continue
            except _Unwieldy:  # The board's other hands would be alike.
                return
            if start and proof and self._is_fit(proof):
                self._wanted.remove(proof.theme)
                moves = [written(self._edition, LEARNER, each.move) for each in proof.own]
                yield self._table(compact(self._edition, start)) | {"solution": moves}, proof
                return

    def _attack(self, start: Start) -> Start | None:
        """At the most life, and then the most aura, that a quick search can overcome."""
        life, line = self._most_taken(start)
        while self._is_deep(line) and "aura" in start["b"]:
            harder = with_aura(start, start["b"]["aura"] + 1)
            if harder == start or (longer := self._win(harder, life)) is None:
                break
            start, line = harder, longer
        return with_life(start, life) if self._is_deep(line) else None

    def _defence(self, start: Start) -> Start | None:
        """At the least life that makes a good sketch, unless a basic action would spoil it."""
        level = self._level(turned_round(start))
        sketch = Sketch(level)
        for life in _lives(start):
            sketch.suppose(life)
            proof = _bounded(_SKETCH, level, sketch)
            if proof.root.wins and proof.chance == 1:
                break
            if self._is_fit(proof) and self._win(start, life) is None:
                return turned_round(with_life(start, life))
        return None

    def _rebuild(self, start: Start) -> Start | None:
        """A win that only one of the two answers can force."""
        kept, line = self._most_taken(start, PASS)
        if kept and self._win(start, kept, REBUILD) is None:
            return with_life(start, kept) if self._is_deep(line) else None
        life = next((life for life in _lives(start) if life > kept), None)
        others = (start | {"seed": self._rng.seed()} for _ in range(_OTHER_SHUFFLES))
        if life and all(self._win(each, life, REBUILD) for each in (start, *others)):
            return with_life(start, life)
        return None

    def _most_taken(self, start: Start, first: Move | None = None) -> tuple[int, _Line]:
        most: tuple[int, _Line] = (0, ())
        for life in _lives(start):
            if (line := self._win(start, life, first)) is None:
                break
            most = life, line
        return most

    def _win(self, start: Start, life: int, first: Move | None = None) -> _Line | None:
        """Seat a's, by the rival's own quick search."""
        state = self._edition.position(with_life(start, life))
        match = Match(self._edition.rules, state, logged=False)
        if (first is not None and not match.replay([first])) or match.decision is None:
            return None
        search = ForcedWinSearch(match, self._judge, _GLANCE, self._rng, lambda: False)
        won = search.finish(World.sampled(match, self._judge, self._rng).enter())
        return None if won is None else won.answers

    def _is_deep(self, line: _Line) -> bool:
        return sum(each.kind == self._edition.main_decision for each in line) >= FEWEST_MOVES

    def _level(self, start: Start) -> Level:
        return read_level(self._table(start) | {"title": "?"})

    def _is_fit(self, proof: Proof) -> bool:
        if not proof.crucial or proof.theme not in self._wanted or is_dull(proof):
            return False
        faults: list[str | None] = []
        return within(_EVERY_DRAW, lambda: faults.append(proof.fault())) and faults == [None]

    def _table(self, start: Start) -> Table:
        goal = SURVIVE_THIS_TURN if start.get("active") == "b" else WIN_THIS_TURN
        game = {} if self._game == "sakura" else {"game": self._game}
        return {"version": VERSION, "kind": "puzzle", **game, "goal": goal, "start": start}


def _bounded(moves: int, level: Level, search: Search | None = None) -> Proof:
    search, found = search or opened(level).search, list[Proof]()
    assert search is not None
    for _ in range(moves // _AT_A_TIME):
        within(_AT_A_TIME, lambda: found.append(Proof(level, search)))
        if has_luck(search):
            break
        if found:
            return found[0]
    raise _Unwieldy


def _lives(start: Start) -> range:
    """Those that seat b may be given. In the duel, much less life would leave too much dust."""
    life = start["b"]["life"]
    return range(max(1, life - _MOST_LIFE_TAKEN) if "dust" in start else 1, life + 1)
