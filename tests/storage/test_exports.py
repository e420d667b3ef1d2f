"""Positions written back as levels."""

import pytest

from game.engine.match import Match
from game.engine.starts import differing
from game.engine.words import Translated
from game.lessons.lesson import Lesson
from game.lessons.level_runner import Status
from game.lessons.loading import load_level
from game.storage.exports import export_level, writable_position
from game.storage.matches import MatchShelf
from tests.sakura.helpers import EDITION, scenario
from tests.storage.helpers import AUTOMA, dealt, replay_of, sampled

GAMES = list(sampled(["shinra-people", "oboro-automa", "spirit-people-0"]))
GAMES.append(pytest.param("mizuki", AUTOMA, 3, id="mizuki-known-hand", marks=pytest.mark.slow))
TITLE = Translated(en="A position")


def first_choice(match):
    """A question with one answer is put for secrecy, and an export forgets who saw what."""
    while match.decision is not None and len(match.decision.options) == 1:
        match.answer(match.decision.options[0])
    return match.decision


@pytest.mark.parametrize(("kind", "seating", "seed"), GAMES)
def test_every_position_is_written_whole_or_says_what_is_lost(kind, seating, seed):
    replay = replay_of(MatchShelf(None), dealt(kind, seating, seed), seating)
    edition = replay.edition
    for state in replay.trail.values():
        if (written := edition.write_start(state, 0)) is not None:
            again = edition.position(written.start)
            assert again.rng.state == state.rng.state
            if not set(written.lost) - {"seen", "mana_cards"}:
                facts = (edition.facts(edition.rules(each.copy())) for each in (state, again))
                assert [key for key in differing(*facts) if "unpicked" not in key] == []
                asked = [first_choice(Match(edition.rules, each)) for each in (state, again)]
                assert len({each and frozenset(each.options) for each in asked}) == 1


@pytest.mark.parametrize(("kind", "seating", "seed"), GAMES)
def test_an_exported_level_opens_and_plays_from_either_seat(kind, seating, seed, home):
    replay = replay_of(MatchShelf(None), dealt(kind, seating, seed), seating)
    marks = list(replay.trail)
    for at, events in enumerate([*marks[:-1:9], marks[-1]]):
        seat = 0 if seating is AUTOMA else at % 2
        position = writable_position(replay, events, seat)
        level = load_level(export_level(home, replay.summary.game, position, TITLE, TITLE))
        if "moment" not in position.lost:
            then, now = (
                replay.edition.facts(replay.edition.rules(state.copy()))
                for state in (replay.trail[events], level.start.state)
            )
            assert now["a.life"] == then["ab"[seat] + ".life"]
            assert (now["active"] == "a") == (then["active"] == "ab"[seat])
        lesson = Lesson(level)
        for _ in range(4):
            if lesson.status is Status.PLAYING:
                lesson.hint()
                lesson.offer(lesson.match.decision.options[-1])
        assert lesson.status in (Status.PLAYING, Status.WON, Status.FAILED)


def test_a_bonus_that_waits_for_an_attack_is_reported():
    match = scenario("a play Body Shift", a={"hand": ["Body Shift"]})
    assert {"boosts", "deeds"} <= set(EDITION.write_start(match.position.snapshot, 0).lost)
