"""What Misora's cards show and hide, and what bots make of her aim."""

from dataclasses import replace

import pytest

from game.ai.registry import profile
from game.ai.sakura.threat_model import threats
from game.client.base.words import plain
from game.client.games.sakura.card_words import duel_words
from game.client.games.sakura.duel.narration import describe
from game.engine.decisions import Move
from game.engine.events import CardsShown
from game.engine.rng import Rng
from game.sakura.goddesses.renri.claims import SEALED_FACE_DOWN
from game.sakura.rules.duel import Duel
from tests.sakura.helpers import EDITION, card_id, scenario

PAIR = ["misora", "yurina"]
BLANKS = ["Smoke", "Backstep"]


@pytest.mark.parametrize(
    ("aim", "reason"), [("none", "why.no_aim"), (4, "why.off_aim"), (16, "why.off_aim")]
)
def test_a_tracking_attack_is_refused_for_its_aim_and_not_the_distance(aim, reason):
    match = scenario(distance=6, a={"aim": aim, "hand": ["Paired Arrows"]})
    assert match.decision.why_not(Move("full", (card_id("Paired Arrows"),))).key == reason


@pytest.mark.parametrize(("unpicked", "shown"), [(["Overawe"], 2), (["Slash"], 0)])
def test_tracking_shot_shows_both_piles_only_when_it_finds_nothing(unpicked, shown):
    a = {"goddesses": PAIR, "aim": 9, "hand": ["Tracking Shot"], "covered": ["Body Shift"]}
    match = scenario("a play Tracking Shot", until="main", a=a | {"unpicked": unpicked})
    assert sum(isinstance(each, CardsShown) for each in match.log.seen_by(1)) == shown


def test_the_aim_is_not_asked_about_when_it_is_the_distance_already():
    a = {"goddesses": PAIR, "aim": 6}
    assert scenario("a end", distance=6, a=a).decision.routine
    assert not scenario("a end", distance=5, a=a).decision.routine


def sealed_as_compound(card):
    a = {"aim": 3, "flare": 2, "specials": ["Raised Shadow"]}
    b = {"goddesses": ["renri", "yurina"], "hand": [card], "deck": ["Hilt Strike", "Charm"]}
    moves = (f"b perjure {card}, Compound", "a pass", "a play Raised Shadow")
    return scenario(*moves, until="main", active="b", distance=4, dust=1, a=a, b=b)


def test_a_card_that_is_sealed_face_down_stays_a_secret():
    slash, shift = map(sealed_as_compound, ("Slash", "Body Shift"))
    assert slash.log.seen_by(0) == shift.log.seen_by(0)
    assert slash.game.view(0) == shift.game.view(0)
    by, world = profile("sakura").greedy.evaluator, slash.game.state.copy()
    world.redeal(0, Rng(2))
    for other in (shift.game, Duel(world)):
        assert by.terms(other, 0) == pytest.approx(by.terms(slash.game, 0))


def test_a_face_down_seal_keeps_its_host_in_a_redeal_and_a_written_position():
    state, imagined = sealed_as_compound("Slash").game.state, set()
    ((_, shadow),) = state.seals
    for seed in range(8):
        world, taker = state.copy(), state.copy()
        world.redeal(0, Rng(seed))
        taker.take_deal(world)
        (card,) = world.piles(SEALED_FACE_DOWN, 1)
        assert world.seals == taker.seals == ((card, shadow),)
        assert Duel(world).view(0) == Duel(state).view(0)
        imagined.add(card)
    assert len(imagined) > 1
    again = EDITION.position(EDITION.write_start(state, 0).start)
    assert [(card.face.key, host.face.key) for card, host in again.seals] == [
        ("slash", "raised_shadow")
    ]


@pytest.mark.parametrize(("viewer", "card"), [(0, "A card"), (1, "Slash")])
def test_the_log_tells_of_sealing_face_down(viewer, card):
    words = replace(duel_words("en"), seats=["Aki", "Ren"])
    events = sealed_as_compound("Slash").log.seen_by(viewer)
    lines = [plain(line) for each in events if (line := describe(words, each))]
    assert [line for line in lines if "sealed" in line] == [f"{card} (Ren) was sealed face down."]


@pytest.mark.parametrize(("aim", "distance", "lethal"), [(6, 1, 1), (3, 6, 0), ("none", 6, 0)])
def test_bots_judge_a_tracking_attack_by_the_aim(aim, distance, lethal):
    duel = scenario(
        distance=distance, b={"aim": aim, "hand": ["Paired Arrows"], "deck": BLANKS}
    ).game
    assert threats(duel, 1, 1).harm(distance, 3, 1, 0, 5, 3, 1).lethal == lethal


@pytest.mark.parametrize(("aim", "lethal"), [(5, 1), (3, 0)])
def test_bots_know_how_far_endless_end_has_come_to_reach(aim, lethal):
    b = {"aim": aim, "specials": ["Endless End"], "tokens": {"Endless End": 1}, "unpicked": []}
    duel = scenario(b=b).game
    assert threats(duel, 1, 0).harm(10, 3, 1, 2, 5, 3, 1).lethal == lethal
