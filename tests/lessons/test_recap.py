"""The recap of a duel, against figures worked out from the cards."""

from game.engine.scenarios import play_scenario
from game.games import edition
from game.lessons.recap import Blow, recap_of

SLASH, FEINT, FLANK_CUT = "01-yurina-o-n-1", "00-hajimari-a-n-3", "00-hajimari-a-n-2"
START = {
    "distance": 3,
    "a": {"goddesses": ["hajimari-a"], "hand": ["Feint", "Flank Cut"], "deck": ["Hurl"]},
    "b": {"life": 4, "aura": 2, "hand": ["Slash"], "discard": ["Brandish", "Hilt Strike"]},
}


def recap(start, *moves):
    match = play_scenario(edition("sakura"), start, list(moves), "main")
    return recap_of(3, (10, start["b"]["life"]), match.log.seen_by(0))


def test_each_blow_is_told_with_its_cause_and_each_turn_with_its_lives():
    told = recap(
        START,
        *("a play Feint", "b aura", "a play Flank Cut", "a end"),
        *("b rebuild", "b play Slash", "a life"),
    )
    first, slash = Blow(3, 1, "attack", FLANK_CUT, 0, 2), Blow(4, 0, "attack", SLASH, 0, 1)
    feint, rebuild = Blow(3, 1, "attack", FEINT, 2, 0), Blow(4, 1, "rebuild", None, 0, 1)
    assert told.blows == (feint, first, rebuild, slash)
    assert told.lives == {2: (10, 4), 3: (10, 2), 4: (9, 1)}
    assert told.life_lost(1) == {"attack": 2, "rebuild": 1}
    assert told.highlights(0) == [("first", first), ("suffered", slash)]


def test_the_final_blow_takes_only_the_life_that_was_left():
    start = START | {"b": {"life": 2, "aura": 0}}
    told = recap(start, "a play Feint", "a play Flank Cut")
    assert [(kind, blow.card, blow.life) for kind, blow in told.highlights(0)] == [
        ("first", FEINT, 1),
        ("last", FLANK_CUT, 1),
    ]
