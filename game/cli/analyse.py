"""`analyse`: ranks the ways to play a position's open decision."""

import json
from argparse import Namespace
from pathlib import Path
from typing import Any

from game.ai.coach.analysis import analyse
from game.ai.coach.depths import Outlook
from game.ai.coach.line_words import in_pieces, shown_share
from game.ai.worker import Moment
from game.cli.coach_words import notation, plain_words
from game.cli.secrecy import refuse_while_secret
from game.engine.faults import TerminalError
from game.engine.match import Match
from game.engine.reading import convert, fold, located, read_authored, unknown
from game.engine.scenarios import Case, is_forced, play_scenario
from game.engine.words import phrase
from game.engine.zones import SEAT_NAMES
from game.games import edition
from game.lessons.any_level import read_any_level
from game.lessons.file_kinds import FileKind, kind_of
from game.lessons.level import Level
from game.storage.match_files import looks_like_match
from game.storage.replays import read_replay

_MOST_LINES = 20


def run(options: Namespace) -> int:
    if not 1 <= options.lines <= _MOST_LINES:
        raise TerminalError(f"--lines must be 1 to {_MOST_LINES}, not {options.lines}")
    match, is_open = _position(options.file, options.turn)
    game, language = edition(match.rules.name), options.lang or "en"
    outlook = Outlook(seed=options.seed, sees_all=is_open)
    found = analyse(Moment.of(match.rules.name, match.position), outlook, options.lines)
    seat = SEAT_NAMES[found.seat]
    lines = [
        {
            "moves": notation(option.moves, game),
            "chance": round(option.chance, 4),
            "why": plain_words(option.why.says, game, language),
        }
        for option in found.options
    ]
    if options.json:
        print(
            json.dumps({"seat": seat, "chance": round(found.chance, 4), "lines": lines}, indent=1)
        )
        return 0
    share = f"{shown_share(found.chance):.0%}"
    heading = phrase("coach.analysis.chance", seat=seat.upper(), share=share)
    print(plain_words([heading], game, language))
    for rank, (option, line) in enumerate(zip(found.options, lines, strict=True), 1):
        moves = plain_words(in_pieces(option.moves, found.seat), game, language)
        print(f"{rank}. {shown_share(option.chance):4.0%}  {moves}\n         {line['why']}")
    return 0


def _position(path: Path, turn: int | None) -> tuple[Match[Any], bool]:
    """A match at a real choice, and whether its cards lie open."""
    if looks_like_match(path):
        return _in_replay(path, turn), False
    table = read_authored(path)
    kind = kind_of(table)
    with located(path):
        if kind not in (FileKind.LEVEL, FileKind.CASES):
            raise TerminalError("not a level, a scenario or a replay")
        if turn is not None:
            raise TerminalError("--turn is only for a replay")
        match, is_open = _in_level(table) if kind is FileKind.LEVEL else (_in_case(table), False)
        if not _comes_to_a_choice(match):
            raise TerminalError("the game is over, so there is nothing to decide")
    return match, is_open


def _in_replay(path: Path, turn: int | None) -> Match[Any]:
    replay = read_replay(path)
    refuse_while_secret(path, replay.summary.setup.seating)
    starts = {state.turn: state for state in reversed(replay.trail.values())}
    if (turn := min(starts) if turn is None else turn) not in starts:
        raise TerminalError(f"{path}: --turn must be {min(starts)} to {max(starts)}, not {turn}")
    match = Match(replay.edition.rules, starts[turn], logged=False)
    if not _comes_to_a_choice(match) or match.game.state.turn != turn:
        raise TerminalError(f"{path}: no player has anything to decide in turn {turn}")
    return match


def _in_level(table: dict[str, Any]) -> tuple[Match[Any], bool]:
    level = read_any_level(table)
    if not isinstance(level, Level):
        raise TerminalError("this level is not played on a table, so it has no position")
    return Match(level.edition.rules, level.start.state, logged=False), level.open_hands


def _in_case(table: dict[str, Any]) -> Match[Any]:
    """Play stops where the moves end, unless the case names a later stop."""
    for key in table.keys() - {"case"}:
        raise unknown("key", key, ["case"])
    if not isinstance(cases := table["case"], list) or not cases:
        raise TerminalError("holds no [[case]] table")
    with located("case 1"):
        case = convert(cases[0], Case)
        until = case.until if "until" in cases[0] else "decision"
        played = play_scenario(edition(fold(case.game)), case.start, case.moves, until)
    return Moment.of(played.rules.name, played.position).match()


def _comes_to_a_choice(match: Match[Any]) -> bool:
    """Plays on through the decisions that have only one answer."""
    while (asked := match.decision) is not None and is_forced(edition(match.rules.name), asked):
        match.answer(asked.options[0])
    return match.decision is not None
