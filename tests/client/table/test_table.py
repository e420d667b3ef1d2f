"""What the duel table shows and does."""

import pygame
import pytest

from game.client.games.sakura.duel import layout
from game.client.table.match_dialogs import Curtain
from game.client.table.table import LOG
from game.engine.decisions import Move
from game.scene import Curve
from tests.client.helpers import assert_at_rest, hand_card

SLASH, BRANDISH, DRAWING = "01-yurina-o-n-1", "01-yurina-o-n-2", "01-yurina-o-n-4"
SUNNY_STAGE, SMOKE, CUT_DOWN = "04-tokoyo-o-n-7", "03-himika-o-n-7", "02-saine-o-n-2"


def caption(user):
    return user.reads(user.table.caption)


def areas(user):
    return user.match.game.view(0).areas


def test_a_dimmed_card_says_why_and_lights_its_range(sit):
    user = sit({"distance": 6, "a": {"hand": [SLASH]}})
    card = hand_card(user, SLASH)
    assert card.picture.dim > 0
    user.point(card)
    assert "Reaches 3-4; you are at 6." in caption(user)
    assert user.table.arena.lit == (3, 4)
    user.click(card)
    assert not user.match.history


@pytest.mark.parametrize(
    ("control", "start", "reason"),
    [
        ("advance", {"distance": 2, "a": {"vigor": 1}}, "cannot advance at distance 2 or less"),
        ("advance", {"a": {"vigor": 1, "aura": 5}}, "Aura is full"),
        ("recover", {"a": {"vigor": 1}}, "no token in Dust"),
        ("focus", {}, "you have neither"),
        ("focus:cover", {"a": {"vigor": 1}}, "no card in hand"),
        ("undo", {}, "Nothing to take back"),
    ],
)
def test_a_dimmed_button_says_why(sit, control, start, reason):
    user = sit(start)
    assert not user.find(control).enabled
    user.point(control)
    assert reason in caption(user)


def test_pointing_at_an_attack_previews_life_going_to_flare(sit):
    user = sit({"distance": 4, "a": {"hand": [SLASH]}, "b": {"aura": 2}})
    user.point(hand_card(user, SLASH))
    assert "Life (Opponent) → Flare (Opponent): 1" in caption(user)
    assert any(isinstance(node, Curve) for node in user.table.controls.explainer.children)
    assert areas(user)["b.life"] == 10


def test_each_damage_choice_previews_its_own_petals(sit):
    user = sit({"distance": 4, "active": "b", "b": {"hand": [SLASH]}}, humans=(0, 1))
    user.lift_curtain(user.click)
    user.click(hand_card(user, SLASH))
    user.watch()
    user.lift_curtain(user.click)
    user.point("aura")
    assert "Aura (Player 1) → Dust: 3" in caption(user)
    user.point("life")
    assert "Life (Player 1) → Flare (Player 1): 1" in caption(user)


def test_a_token_flies_and_the_figures_close_in(sit):
    user = sit({"a": {"vigor": 1}})
    petal = user.table.petals.groups["distance"][0]
    start, before = petal.position, [each.x for each in user.table.arena.duellists]
    user.press("A")
    path = []
    for _ in range(40):
        user.wait(0.02, step=0.02)
        path.append(petal.position)
    user.watch()
    assert petal in user.table.petals.groups["a.aura"]
    assert len(set(path)) > 15 and start != petal.position
    left, right = (each.x for each in user.table.arena.duellists)
    assert left > before[0] and right < before[1]


def test_shortcut_keys_pay_with_vigor_or_with_a_card(sit):
    user = sit({"distance": 6, "a": {"vigor": 1, "hand": [SLASH, BRANDISH]}})
    user.press("A", shift=True)
    user.press("2")
    user.press("A")  # Pressed in mid-animation: input never waits.
    user.press("1")
    moves = [each.move for each in user.match.history if each.seat == 0]
    assert moves == [Move("advance", (BRANDISH,)), Move("advance"), Move("play", (SLASH,))]


def test_a_half_made_choice_is_cancelled_at_no_cost(sit):
    user = sit({"dust": 2, "a": {"hand": [SMOKE, SLASH]}})
    before = user.match.game.state.checksum()
    user.click("advance")
    assert "Pick a card to cover" in user.reads(user.table.prompt)
    user.press(pygame.K_ESCAPE)
    assert not user.table.prompt.visible and user.dialog is None
    user.click(hand_card(user, SMOKE))
    user.watch()
    assert user.match.decision.kind == "charge"
    user.click("cancel")
    user.watch()
    assert user.match.game.state.checksum() == before
    assert_at_rest(user.table, user.match.game.view(0))


def test_a_log_with_no_lines_says_so(sit):
    user = sit({"a": {"vigor": 1}})
    user.press("L")
    assert "Nothing has happened yet." in user.reads()
    for key in "LAL":
        user.press(key)
        user.watch()
    assert "Advance" in user.reads(user.dialog) and "Nothing has" not in user.reads()


def test_undo_takes_back_a_whole_move_and_its_log_lines(sit):
    user = sit({"dust": 2, "a": {"hand": [SMOKE]}})
    user.click(hand_card(user, SMOKE))
    user.watch()
    user.click("charge 2")
    user.watch()
    assert areas(user)["a.aura"] == 1 and user.screen.journal.lines
    user.press("U")
    user.watch()
    assert areas(user)["a.aura"] == 3 and not user.screen.journal.lines
    assert_at_rest(user.table, user.match.game.view(0))


@pytest.mark.parametrize(
    ("hand", "key", "words"),
    [([DRAWING], "F", "cannot play Art of Drawing"), ([SUNNY_STAGE], "1", "has Terminal")],
)
def test_a_warning_comes_before_a_move_that_gives_something_up(sit, hand, key, words):
    user = sit({"distance": 3, "a": {"vigor": 1, "hand": hand}})
    user.press(key)
    assert words in user.reads()
    user.click("cancel")
    assert not user.match.history
    user.press(key)
    user.click("confirm")
    assert len(user.match.history) == 1


def test_a_click_that_skips_the_opponents_turn_answers_nothing(sit):
    user = sit({"a": {"deck": [SLASH, BRANDISH]}, "b": {"automa": True}})
    at = user.point("end")
    user.click_at(at)
    assert user.screen.busy
    user.click_at(at)
    assert not user.screen.busy
    assert [each.move for each in user.match.history] == [Move("end")]


def test_the_automa_gives_its_reason(sit):
    start = {"distance": 4, "a": {"hand": [SLASH]}, "b": {"automa": True, "deck": [BRANDISH]}}
    user = sit(start)
    user.press("1")
    user.watch()
    assert "would rather lose 1 life than 3 aura" in caption(user)
    user.press("L")
    assert "Brandish is not a reaction" in user.reads()


def test_a_keyword_leads_from_a_card_to_its_glossary_entry(sit):
    user = sit({"a": {"hand": [SUNNY_STAGE]}})
    user.click(hand_card(user, SUNNY_STAGE), pygame.BUTTON_RIGHT)
    user.click(next(n for n in user.dialog.walk() if n.name == "link"))
    assert all(name in user.reads() for name in ("Terminal", "終端", "종단"))


def test_pile_viewers_show_only_what_the_seat_may_know(sit):
    piles = {"deck": [SLASH], "discard": [BRANDISH], "covered": [DRAWING]}
    user = sit({"a": piles, "b": piles})
    seen = {}
    for place in (place for place, heap in user.table.heaps.items() if heap.visible):
        user.click(place)
        seen[place] = [picture.face for picture in user.dialog.pictures]
        user.press(pygame.K_ESCAPE)
    assert seen == {
        "a.deck": [None],
        "a.discard": [BRANDISH],
        "a.covered": [DRAWING],
        "b.deck": [None],
        "b.discard": [BRANDISH],
        "b.covered": [None],
    }


def test_the_opponents_possible_cards_mark_those_seen(sit):
    user = sit({"b": {"goddesses": ["yurina", "saine"], "hand": [SLASH], "discard": [CUT_DOWN]}})
    user.press("P")
    assert len(user.dialog.pictures) == 22
    assert [picture.face for picture in user.dialog.pictures if picture.children] == [CUT_DOWN]


def test_the_curtain_hides_the_table_and_a_double_click_cannot_lift_it(sit):
    user = sit({"a": {"hand": [SLASH]}, "b": {"deck": [BRANDISH, CUT_DOWN]}}, humans=(0, 1))
    user.lift_curtain(user.click)
    user.press("E")
    user.press(pygame.K_SPACE)
    assert isinstance(user.dialog, Curtain) and not user.table.shown
    user.click("ready")
    user.press(pygame.K_SPACE)
    user.press(pygame.K_ESCAPE)
    assert isinstance(user.dialog, Curtain)
    user.lift_curtain(user.click)
    assert user.screen.seat == 1
    assert [sprite.picture.face for sprite in user.table.cards.piles["a.hand"]] == [None]


def test_the_attacker_sees_the_same_whatever_the_defender_holds(sit):
    pictures = []
    for held in (CUT_DOWN, BRANDISH):
        b = {"goddesses": ["yurina", "saine"], "hand": [held]}
        user = sit({"distance": 4, "a": {"hand": [SLASH]}, "b": b}, humans=(0, 1))
        user.lift_curtain(user.click)
        user.point(hand_card(user, SLASH))
        user.watch()
        frames = [user.look()]
        user.press("1")
        while user.dialog is None:
            user.wait(0.25, step=0.25)
            frames.append(user.look())
        pictures.append([pygame.image.tobytes(frame, "RGB") for frame in frames])
    assert pictures[0] == pictures[1]


def test_controls_still_work_after_a_resize_in_mid_animation(sit):
    user = sit({"a": {"vigor": 2}})
    user.click("advance")
    user.wait(0.1)
    user.post(pygame.WINDOWSIZECHANGED, x=2560, y=1080)
    user.watch()
    user.click("advance")
    assert areas(user)["distance"] == 8


def test_a_tall_caption_leaves_the_figures_in_sight(sit):
    user = sit({})
    shown = user.table.caption
    shown.explain(["One line"])
    assert shown.bounds().centerx == pytest.approx(layout.MIDDLE)
    shown.explain(*[[f"Line {number}"] for number in range(6)])
    assert shown.bounds() == LOG
