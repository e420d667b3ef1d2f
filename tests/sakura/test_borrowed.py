"""What copies and borrowed cards leave behind must outlast saving and exporting."""

import msgspec
import pytest

from game.engine.match import Match
from game.sakura.rules.duel import Duel
from game.sakura.rules.side import Side
from tests.sakura.helpers import EDITION, card_id, fact, give, scenario


def stored_and_restored(match):
    return EDITION.restore(msgspec.to_builtins(match.position.snapshot.store()))


def test_a_saved_turn_remembers_what_a_dupligear_was_played_as():
    match = scenario(
        "a play Dupligear",
        "a play Windbeast Reincarnation",
        "a choose Industria",
        distance=4,
        turn_start_distance=2,
        a={
            "goddesses": ["kururu", "hagane"],
            "hand": ["Dupligear"],
            "specials": ["Windbeast Reincarnation"],
            "flare": 1,
            "used": ["Industria", "Grand Gravity Attract"],
            "sealed": {"Waltz of Steel": "Industria"},
        },
    )
    state = stored_and_restored(match)
    assert state.checksum() == match.position.snapshot.checksum()
    resumed = Match(Duel, state)
    give(resumed, "a end")
    assert card_id("Grand Gravity Attract") in fact(resumed, "a.specials").ids


def test_a_saved_turn_remembers_that_a_tempered_attack_was_haganes():
    match = scenario(
        "a play Tempered Attack",
        until="main",
        distance=4,
        a={"hand": ["Tempered Attack"], "anvil": ["Slash"]},
    )
    ((_, face),) = Side(Duel(stored_and_restored(match)), 0).played
    assert (face.id, face.goddesses) == (card_id("Slash"), ("hagane",))


@pytest.mark.parametrize("seat", [0, 1])
def test_an_export_keeps_the_transforms_of_a_player_with_no_machine(seat):
    match = scenario(
        "a play 10-kururu-o-s-4",
        "a choose Julia's BlackBox",
        a={"specials": ["10-kururu-o-s-4"], "flare": 3},
        b={"used": ["Julia's BlackBox"]},
    )
    start, _ = EDITION.write_start(stored_and_restored(match), seat)
    assert fact(Match(Duel, EDITION.position(start)), f"{'ab'[seat]}.transforms") == 1
