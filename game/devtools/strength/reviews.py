"""Whether the review finds a planted blunder, and how often it faults an unspoilt game."""

from collections.abc import Iterator, Sequence
from typing import Any

import msgspec

from game.ai.coach.review.findings import Looks, Review
from game.ai.coach.review.reviewing import MISTAKES_FOUND, reviewing
from game.devtools.strength.blunders import pick_blunder, spoilt
from game.devtools.strength.rates import Rate
from game.devtools.strength.records import Fixture, Record
from game.engine.retracing import PlayedGame


class Reviewed(msgspec.Struct, frozen=True):
    """One game, reviewed as it was and as it was spoilt."""

    fixture: Fixture
    place: str
    bots: tuple[str, str]
    """The one that was reviewed, and the one that played on after the blunder."""
    turns: int
    """The reviewed seat's own."""
    faulted: list[tuple[int, str, float, float]]
    """Each mistake called in the unspoilt game: its turn, its move and its two chances."""
    kind: str | None = None
    """None if no blunder had a place in the game."""
    turn: int = 0
    found: bool = False


def review_game(record: Record, bot: str, then: str, looks: Looks) -> Reviewed:
    fixture, match = record.fixture, record.fixture.match(logged=True)
    for _ in record.replay(match):
        pass
    seats, answers = fixture.seats_of(bot), dict[str, Any]()
    seat, played = fixture.seat if fixture.seat in seats else seats[0], PlayedGame.of(match)
    review = _mistakes(played, seat, looks, answers)
    faulted = [
        (each.turn, str(each.played.move), round(each.before, 3), round(each.after, 3))
        for each in review.mistakes
    ]
    done = Reviewed(fixture, record.place, (bot, then), review.own_turns, faulted)
    if (blunder := pick_blunder(played, seat, fixture.number)) is None:
        return done
    review = _mistakes(PlayedGame.of(spoilt(record, blunder, then)), seat, looks, answers)
    found = any(m.turn == blunder.turn and m.choice.at >= blunder.at for m in review.mistakes)
    return msgspec.structs.replace(done, kind=blunder.kind, turn=blunder.turn, found=found)


def report_reviews(games: Sequence[Reviewed], *, listed: bool) -> Iterator[str]:
    planted = [each for each in games if each.kind is not None]
    yield f"planted blunders found: {_found(planted)}"
    for kind in sorted({each.kind or "" for each in planted}):
        yield f"  {kind}: {_found([each for each in planted if each.kind == kind])}"
    called = Rate(sum(len(each.faulted) for each in games), sum(each.turns for each in games))
    yield f"turns called mistakes in {len(games)} unspoilt games: {called}"
    for game in games if listed else ():
        if game.kind is not None and not game.found:
            yield f"  {game.place}, turn {game.turn}: {game.kind} was not found"
        for turn, move, before, after in game.faulted:
            yield f"  {game.place}, turn {turn}: {move} was faulted, {before:.0%} to {after:.0%}"


def _found(games: Sequence[Reviewed]) -> Rate:
    return Rate(sum(each.found for each in games), len(games))


def _mistakes(played: PlayedGame, seat: int, looks: Looks, answers: dict[str, Any]) -> Review:
    """A review as far as its mistakes. The turns that two games share are thought over once."""
    work, answer = reviewing(played, seat, looks), None
    try:
        while (task := work.send(answer)).progress < MISTAKES_FOUND:
            if (key := repr(task.run)) not in answers:
                answers[key] = task.run()
            answer = answers[key]
    except StopIteration as finished:
        review: Review = finished.value
        return review
    return task.review
