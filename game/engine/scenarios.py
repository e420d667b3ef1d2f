"""The scenario runner: a position, some moves, and what must follow (docs/scenarios.md)."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Literal

import msgspec

from game.engine.decisions import END, Decision, Move
from game.engine.edition import Edition
from game.engine.expectations import mismatches
from game.engine.faults import TerminalError
from game.engine.match import Match
from game.engine.reading import InputError, convert, fold, located, unknown
from game.engine.zones import SEAT_NAMES

MAX_MOVES = 10_000

Until = Literal["main", "turn-end", "decision"]
_Moves = Annotated[list[str], msgspec.Meta(max_length=MAX_MOVES)]


class Case(msgspec.Struct, forbid_unknown_fields=True):
    about: str = ""
    source: str = ""
    game: str = "sakura"
    start: dict[str, Any] = {}
    moves: _Moves = []
    until: Until = "main"
    expect: dict[str, Any] = {}
    illegal: _Moves = []


def run_case(table: object, editions: Mapping[str, Edition]) -> str | None:
    """Why a case fails, or None if it passes."""
    try:
        case = convert(table, Case)
        if fold(case.game) not in editions:
            raise unknown("game", case.game, editions)
        edition = editions[fold(case.game)]
        match = play_scenario(edition, case.start, case.moves, case.until)
        with located("expect"):
            faults = [
                each.in_words(edition) for each in mismatches(edition, match.game, case.expect)
            ]
        for text in case.illegal:
            with located("illegal"):
                seat, move = edition.read_move(text)
            if _accepts(match.decision, seat, move):
                faults.append(f"{text!r}: expected a refusal, got a legal move")
    except InputError as error:
        return str(error)
    return "; ".join(faults) or None


def play_scenario(
    edition: Edition, start: Mapping[str, Any], moves: Sequence[str], until: Until = "main"
) -> Match[Any]:
    with located("start"):
        state = edition.position(start)
    with located("moves"):
        script = [edition.read_move(text) for text in moves]
    halt = (lambda now: now.turn > state.turn) if until == "turn-end" else None
    match = Match(edition.rules, state, halt=halt)
    for number, (text, (seat, move)) in enumerate(zip(moves, script, strict=True), 1):
        with located(f"move {number}, {text!r}"):
            _give(edition, match, seat, move)
    with located("after the last move"):
        _run_on(edition, match, until)
    return match


def is_forced(edition: Edition, decision: Decision) -> bool:
    """Whether a decision is taken by itself, and so never written in a list of moves."""
    return len(decision.options) == 1 and decision.kind != edition.main_decision


def _accepts(decision: Decision | None, seat: int, move: Move) -> bool:
    return decision is not None and decision.seat == seat and decision.why_not(move) is None


def _give(edition: Edition, match: Match[Any], seat: int, move: Move) -> None:
    while (decision := match.decision) is not None:
        if is_forced(edition, decision):
            match.answer(decision.options[0])
        elif _accepts(decision, seat, move):
            match.answer(move)
            return
        else:
            reason = decision.why_not(move) if decision.seat == seat else None
            with located(f"refused ({edition.in_words(reason)})" if reason else "out of turn"):
                match.answer(_default(edition, decision))
    raise TerminalError("left over when play had stopped")


def _run_on(edition: Edition, match: Match[Any], until: Until) -> None:
    while (decision := match.decision) is not None:
        main = decision.kind == edition.main_decision
        if is_forced(edition, decision):
            match.answer(decision.options[0])
        elif until == "decision" or (main and until == "main"):
            return
        else:
            match.answer(END if main else _default(edition, decision))


def _default(edition: Edition, decision: Decision) -> Move:
    if decision.default is None:
        options = "; ".join(map(edition.move_in_words, decision.options[:12]))
        raise TerminalError(
            f"{SEAT_NAMES[decision.seat]} must answer the {decision.kind} decision: {options}"
        )
    return decision.default
