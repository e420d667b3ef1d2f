"""Two people at one table, by input events: curtains, presses, sides, keys and pads."""

import pygame
import pytest

from game.client.play.saved_match import start_match
from game.client.table.hand_covers import WARNING_SECONDS
from game.client.ui.curtain import Curtain
from game.engine.rng import Rng
from game.games import edition
from game.storage.profile import INSTANT
from tests.client.helpers import MOVERS, User, assert_at_rest, hand_card, lively_move
from tests.sakura.helpers import card_id, fact, scenario
from tests.storage.helpers import FORMS, PEOPLE, dealt

START = {
    "distance": 3,
    "a": {"hand": ["Slash", "Brandish", "Hilt Slam"], "specials": ["Tsukikage Crush"]},
    "b": {"hand": ["Polite Return"], "aura": 5, "deck": ["Cut Down", "Shoot"]},
}


def at(match, **options):
    user = User(confirm_forfeits=False, confirm_end_turn=False, **options)
    start_match(user.app, match, PEOPLE)
    user.watch()
    return user


def attacked(start=START, **options):
    user = at(scenario(**start), **options)
    user.lift_curtain(user.click)
    user.click(hand_card(user, card_id("Slash")))
    user.watch()
    return user


def face_up(user):
    """The seats with a card of their hand on show."""
    hands = (user.table.cards.pile(f"{name}.hand") for name in "ab")
    return [seat for seat, hand in enumerate(hands) if any(card.picture.face for card in hand)]


@pytest.mark.parametrize("speed", [1.0, INSTANT])
def test_three_unanswered_attacks_take_one_curtain_and_one_press_for_each_decision(speed):
    user = at(scenario(**START), speed=speed)
    assert user.reads().startswith("Mina: your move") and user.table.visible and not face_up(user)
    user.press(pygame.K_SPACE)
    for answer in "KJJ":
        user.watch()
        assert user.dialog is None and face_up(user) == [0]
        user.press("1")
        user.watch()
        assert user.dialog is None and not face_up(user)
        assert "No reaction, Aura" in user.reads()
        user.press(answer)
        user.wait(WARNING_SECONDS - 0.3, step=0.1)
        assert "Haruto, look away" in user.reads() and not face_up(user)
        user.wait(1, step=0.5)
    user.watch()
    assert user.dialog is None and user.screen.port.decision.kind == "main"
    assert (fact(user.match, "b.life"), fact(user.match, "b.aura")) == (9, 1)


def test_the_defender_looks_behind_a_curtain_and_reacts_and_the_sides_stay():
    user = attacked()
    places = lambda: [n.x for n in (*user.table.bars, *user.table.arena.duellists)]  # noqa: E731
    before = places()
    user.press(pygame.K_SPACE)
    assert user.reads().startswith("Haruto: react?") and not face_up(user)
    user.watch()
    user.press(pygame.K_ESCAPE)  # They think better of it, and the question is still there.
    user.wait(0)
    assert user.lift_curtain(user.click) == 1
    assert face_up(user) == [1] and places() == before
    user.click(hand_card(user, card_id("Polite Return")))
    user.watch()
    assert user.dialog is None and not face_up(user)


def test_an_answer_counts_in_the_frame_in_which_the_curtain_is_taken_away():
    user = attacked()
    user.press(pygame.K_SPACE)
    user.watch()
    for key in (pygame.K_ESCAPE, pygame.K_k):
        user.post(pygame.KEYDOWN, key=key, mod=0)
    assert fact(user.match, "b.life") == 9


def test_the_second_seats_answers_can_be_rebound():
    user = attacked(keys={"second_seat.2": "/"})
    assert "/" in user.reads(user.find("life"))
    user.press("K")
    assert user.match.decision.kind == "reaction"
    user.press("/")
    assert fact(user.match, "b.life") == 9


def test_with_too_little_aura_the_one_answer_says_what_it_costs():
    user = attacked(START | {"b": START["b"] | {"aura": 2}})
    assert list(user.table.prompt.buttons) == ["pass", "look"]
    assert "Life −1" in user.reads(user.find("pass"))
    user.press("J")
    assert fact(user.match, "b.life") == 9


def test_the_attackers_keys_and_a_press_too_many_answer_nothing():
    user = attacked(speed=INSTANT)
    for key in ("Q", "W", "1", "A", "E", "H", "U"):
        user.press(key)
    assert user.match.decision.kind == "reaction" and not face_up(user) and not user.dialog
    for key in ("J", "J", "K", "1"):
        user.press(key)
    assert not face_up(user) and fact(user.match, "b.aura") == 2
    user.wait(0.7)
    user.press("1")  # The attacker need not wait for the warning to run out.
    assert user.match.decision.kind == "reaction"


def test_either_player_can_keep_the_hand_down():
    user = attacked()
    user.press("K")
    user.press(pygame.K_SPACE)
    user.watch()
    user.wait(5, step=1)
    assert isinstance(user.dialog, Curtain) and not face_up(user)
    user.lift_curtain(user.click)
    user.press("O")
    user.watch()
    assert isinstance(user.dialog, Curtain) and not face_up(user)


def test_a_public_decision_at_the_start_of_a_turn_has_no_curtain():
    user = at(scenario(**START | {"turn": 3, "a": {"hand": ["Slash"]}}))
    user.lift_curtain(user.click)
    user.press("E")
    user.watch()
    assert user.match.decision.kind == "rebuild" and user.dialog is None and not face_up(user)
    user.press("J")
    user.watch()
    assert user.reads().startswith("Haruto: your move") and not face_up(user)


def test_each_player_has_their_own_pad():
    user = at(scenario(**START))
    user.push("x", pad=0)
    user.watch()
    user.push("down", pad=1)  # The second pad is plugged in.
    user.choose(hand_card(user, card_id("Slash")), pad=0)
    user.watch()
    user.push("lb", pad=0)
    assert user.match.decision.kind == "reaction"
    user.push("rb", pad=1)
    user.watch()
    user.wait(WARNING_SECONDS, step=1)
    user.push("y", pad=1)
    assert (user.match.decision.kind, fact(user.match, "b.life")) == ("main", 9)
    user.push("y", pad=0)
    assert user.match.game.state.active == 1


@pytest.mark.parametrize("how", ["key", "card"])
def test_in_play_spirit_one_press_declines_to_cast_and_blocks(how):
    start = {
        "a": {"field": ["jotunn"], "hand": ["tyr"]},
        "b": {"field": ["temple-guard"], "hand": ["divine-punishment"], "mana": 5},
    }
    user = at(scenario(edition=edition("spirit"), **start))
    user.lift_curtain(user.click)
    user.press("A")
    user.watch()
    assert user.match.decision.kind == "emergency" and user.dialog is None and not face_up(user)
    if how == "key":
        user.press("K")
    else:
        user.click(user.table.cards.pile("b.field")[0])
    assert [each.move.verb for each in user.match.history] == ["attack", "pass", "block"]


def test_in_play_spirit_the_far_seat_attacks_by_dragging_toward_the_near_one():
    start = {"active": "b", "a": {"life": 20}, "b": {"field": ["jotunn"]}}
    user = at(scenario(edition=edition("spirit"), **start))
    user.lift_curtain(user.click)
    (jotunn,) = user.table.cards.pile("b.field")
    assert user.table.plates[1].y < jotunn.y < 540 < user.table.plates[0].y
    user.drag(jotunn, (900, 640))
    assert user.match.game.state.life[0] == 14


@pytest.mark.parametrize(
    ("kind", "most"),
    [
        ("renri", 12),
        ("spirit", 12),
        *(pytest.param(kind, 150, marks=pytest.mark.slow) for kind in ("spirit", *FORMS[::9])),
    ],
)
def test_a_game_is_played_on_the_shared_table(kind, most):
    user, rng = at(dealt(kind, PEOPLE, 2), size=(640, 360)), Rng(1)
    while most and user.match.decision is not None:
        most -= 1
        if (bar := user.screen.shared.bar) and rng.below(4):
            if kind != "spirit":
                assert_at_rest(user.table, user.screen.port.view())
            names = [name for name in user.table.prompt.buttons if name not in ("look", "choose")]
            if names:
                given = len(user.match.history)
                user.click(rng.choice(names))
                assert user.match.history[given].seat == bar.question.seat
                user.watch(step=1)
                continue
        user.lift_curtain(user.click)
        options = user.match.decision.options
        move = rng.choice(options) if kind == "spirit" else lively_move(user, rng)
        MOVERS[user.match.rules.name](user, move, user.click)
        user.watch(step=1)
