"""A review's mistakes made into drills, and a drill laid out again."""

from collections.abc import Iterable
from datetime import date
from typing import Any, NamedTuple

import msgspec

from game.ai.coach.review.findings import Mistake
from game.ai.coach.review.redealing import dealt_anew
from game.ai.search import Line
from game.ai.worlds import Answer
from game.engine.match import Match
from game.engine.reading import InputError, convert, unknown
from game.engine.record_limits import vet
from game.engine.records import restored
from game.engine.retracing import PlayedGame
from game.games import edition, editions
from game.practice.duels import deal_of
from game.practice.schedule import rescheduled
from game.storage.drills import Drill, Slip, fresh_drills
from game.storage.stored_files import StoredFiles

MAX_DRILLS = 500
MISSED_WIN = "missed_win"


class LaidOut(NamedTuple):
    match: Match[Any]
    """It stands at the decision."""
    played: Line


def add_drills(
    files: StoredFiles, game: PlayedGame, mistakes: Iterable[Mistake], today: date, *, redeal: bool
) -> int:
    """Say how many are new. With `redeal`, the cards that the seat did not know are others."""
    stored, added = fresh_drills(files), 0
    first, room = game.trail[min(game.trail)], MAX_DRILLS - len(stored.value.live(today))
    for mistake in mistakes:
        given = game.history[mistake.choice.at]
        key = f"{deal_of(game.game, first)}-{given.seat}-{mistake.turn}"
        if key in stored.value.drills or added >= room:
            continue
        position = given.position
        deal = dealt_anew(game, mistake.choice.at) if redeal else position[:2]
        if deal is None:
            continue
        played = tuple((answer.kind, answer.move) for answer in mistake.choice.line)
        slip = Slip(given.seat, deal[0].store(), tuple(deal[1]), played)
        lineup = edition(game.game).lineup
        stored.value.drills[key] = Drill(
            game=game.game,
            turn=mistake.turn,
            topic=MISSED_WIN if mistake.is_missed_win else mistake.topic,
            lineups=(lineup(first, given.seat), lineup(first, 1 - given.seat)),
            slip=msgspec.json.encode(slip).decode(),
            seen=today,
        )
        added += 1
    if added:
        stored.save()
    return added


def laid_out(drill: Drill) -> LaidOut:
    """Raises `InputError` if it is damaged, or today's rules do not come to its decision."""
    if drill.game not in editions():
        raise unknown("game", drill.game, editions())
    try:
        plain = msgspec.json.decode(drill.slip)
        vet(plain)
    except (msgspec.DecodeError, RecursionError):
        raise InputError("fault.record.garbled") from None
    slip, rules = convert(plain, Slip), edition(drill.game)
    match = Match(rules.rules, restored(rules, slip.snapshot))
    given, asked, (kind, move) = match.replay(slip.answers), match.decision, slip.played[0]
    if (
        given < len(slip.answers)
        or asked is None
        or (asked.seat, asked.kind) != (slip.seat, kind)
        or asked.why_not(move)
    ):
        raise InputError("fault.drill.changed")
    return LaidOut(match, tuple(Answer(slip.seat, *each) for each in slip.played))


def note_try(files: StoredFiles, key: str, today: date, *, passed: bool) -> Drill | None:
    """Gives the drill as it now stands. Only a try at one that is due moves it."""
    stored = fresh_drills(files)
    drill = stored.value.drills.get(key)
    if drill is not None and not drill.is_retired and not drill.days_left(today):
        drill = stored.value.drills[key] = rescheduled(drill, today, passed=passed)
        stored.save()
    return drill


def drop_drill(files: StoredFiles, key: str) -> None:
    stored = fresh_drills(files)
    if key in stored.value.drills:
        stored.value.drills[key] = msgspec.structs.replace(stored.value.drills[key], slip="")
        stored.save()
