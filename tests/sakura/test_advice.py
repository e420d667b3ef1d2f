from game.engine.decisions import Move
from game.sakura import advice
from tests.sakura.helpers import card_id, moment, scenario


def play(name):
    return Move("play", (card_id(name),))


def test_a_preview_stops_at_the_opponents_choice_and_changes_nothing():
    match = scenario(distance=4, a={"hand": ["Slash"]}, b={"hand": ["Cut Down"]})
    before = moment(match)
    flows, choice, *_ = advice.preview(match, play("Slash"))
    assert (flows, choice.aura, choice.life) == ((), 3, 1)
    assert moment(match) == before


def test_a_preview_shows_damage_that_leaves_no_choice():
    match = scenario(distance=4, a={"hand": ["Slash"]}, b={"aura": 2})
    (flow,), choice, *_ = advice.preview(match, play("Slash"))
    assert (flow.source, flow.target, flow.amount, choice) == ("b.life", "b.flare", 1, None)


def test_a_move_that_gives_up_the_full_power_action_is_warned_of():
    match = scenario(distance=4, a={"hand": ["Slash", "Art of Drawing"]})
    assert advice.warning(match, play("Slash")).key == "warn.full_power"
    assert advice.usual_play(match, card_id("Art of Drawing")).verb == "full"


def test_a_terminal_card_is_warned_of_only_while_something_else_could_be_done():
    for vigor, warned in ((1, True), (0, False)):
        match = scenario(distance=4, a={"hand": ["Sunny Stage"], "vigor": vigor})
        assert (advice.warning(match, play("Sunny Stage")) is not None) == warned
