"""A recorded game's decisions are found again from its snapshots."""

import pytest

from game.engine.retracing import retraced
from game.sakura.catalogue import catalogue
from game.storage.match_files import read_start, unpack_match
from game.storage.replays import read_replay
from tests.helpers import ROOT
from tests.sakura.helpers import card_id, changed
from tests.storage.samples import STORED

KUMA_SUKE = ROOT / "tests" / "ai" / "coach" / "kuma-suke.sakura"


def decisions(played):
    return [
        (each.seat, each.move, each.position.snapshot.checksum(), *each.position[1:])
        for each in played.history
    ]


@pytest.mark.parametrize(
    "path", [KUMA_SUKE, *sorted(STORED.glob("replay-*"))], ids=lambda p: p.stem
)
def test_step_by_step_gives_the_same_decisions_as_playing_the_game_through(path):
    replay, answers = read_replay(path), unpack_match(path, read_start(path)).record.answers
    found = retraced(replay.edition, answers, replay.log, replay.trail)
    assert not replay.outdated and not found.lost_turns
    assert decisions(found) == decisions(replay.played())


def test_a_changed_card_loses_only_the_step_in_which_it_was_played():
    """Slash is played once, in turn 5, and is answered twice."""
    whole, slash = decisions(read_replay(KUMA_SUKE).played()), catalogue().faces[card_id("Slash")]
    at = next(n for n, each in enumerate(whole) if each[1] == ("play", (slash.id,), None))
    with changed(slash, stats=slash.stats._replace(life=2)):
        replay = read_replay(KUMA_SUKE)
        played = replay.played()
    assert replay.outdated and played.lost_turns == {5}
    assert decisions(played) == whole[:at] + whole[at + 3 :]
