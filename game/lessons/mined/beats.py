"""A line of a puzzle played with a log, so that each move can be told with what it did."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from game.ai.coach.line_words import in_pieces
from game.ai.coach.wording import Step, Told
from game.ai.registry import profile
from game.engine.decisions import Move
from game.engine.events import Event
from game.engine.words import Phrase
from game.lessons.level import Level
from game.lessons.level_runner import LevelRunner, Status
from game.lessons.mined.proof import opened
from game.lessons.notation import LEARNER

Sentence = tuple[Phrase, ...]
"""In pieces that are read one after another, with nothing between them."""


class Beat(NamedTuple):
    seat: int
    step: Step
    view: Any
    """The solver's, before the move."""
    events: list[Event]
    """Up to the next decision."""


def played(level: Level, moves: Iterable[Move], *, on: bool = False) -> list[Beat]:
    """Both seats' moves from the start. With `on`, a lost line goes on to its end."""
    runner = opened(level, logged=True)
    beats = [_take(runner, move) for move in moves]
    while on and runner.cursor.status is Status.PLAYING:
        assert runner.search is not None
        is_theirs = runner.cursor.awaits_reply
        move = runner.search.best_move(runner.match) if is_theirs else _holding_out(runner)
        beats.append(_take(runner, move))
    return beats


def told(beats: Iterable[Beat], seat: int = LEARNER) -> Sentence:
    """As one seat's moves, with the other's as replies."""
    return tuple(in_pieces([Told(beat.seat, beat.step) for beat in beats], seat))


def _take(runner: LevelRunner, move: Move) -> Beat:
    match = runner.match
    game, decision, log = match.game, match.decision, match.log
    assert decision is not None and log is not None
    step = profile(game.name).wording.step(game, decision, move)
    view, since = game.view(LEARNER), len(log)
    runner.take(move)
    return Beat(decision.seat, step, view, log.seen_by(None, since))


def _holding_out(runner: LevelRunner) -> Move:
    """Every answer loses. This is the first that does not lose at once, if there is one."""
    decision, mark = runner.match.decision, runner.mark()
    assert decision is not None
    for move in decision.options:
        runner.take(move)
        goes_on = runner.cursor.status is Status.PLAYING
        runner.return_to(mark)
        if goes_on:
            return move
    return decision.options[0]
