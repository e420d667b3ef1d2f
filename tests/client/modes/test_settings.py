"""The settings: each takes effect at once, and is still there on the next run."""

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.client.base import bindings, palette, theme
from game.client.modes.title import TitleScreen
from game.client.shell.window import system_language
from game.client.ui import routes
from game.scene import Scroller
from game.storage.profile import INSTANT, Profile, open_profile
from tests.client.helpers import User, hand_card

SLASH = "01-yurina-o-n-1"
IN_REACH = {"distance": 4, "a": {"hand": ["Slash"], "vigor": 1}, "b": {"aura": 0}}


def settle_on(user, *controls, use=None):
    user.app.go(routes.Settings())
    for control in controls:
        (use or user.click)(control)


def rebind(user, action, key):
    settle_on(user, "page:keys", f"keys:{action}")
    user.press(key)
    user.press(pygame.K_ESCAPE)
    assert user.dialog is None


@pytest.mark.parametrize("device", ["click", "activate", "choose"])
def test_every_setting_is_kept(user, device):
    settle_on(
        user,
        *("language:ja", "full_screen", f"speed:{INSTANT}"),
        *("page:rival", "master_time:longest"),
        *("page:comfort", "text_scale:1.3", "reduced_motion", "colour_blind"),
        *("page:help", "tips"),
        *("page:asking", "confirm_forfeits", "confirm_end_turn"),
        *("confirm_leaving", "confirm_deleting"),
        use=getattr(user, device),
    )
    assert open_profile()[0] == Profile(
        language="ja",
        full_screen=True,
        speed=INSTANT,
        master_time="longest",
        tips=True,
        spirit_welcomed=True,  # As every `User` is.
        text_scale=1.3,
        reduced_motion=True,
        colour_blind=True,
        confirm_forfeits=False,
        confirm_end_turn=True,
        confirm_leaving=False,
        confirm_deleting=False,
    )


def test_the_focus_stays_on_a_setting_as_it_changes(user):
    settle_on(user, "language:ko", use=user.choose)
    assert user.app.stage.focus.focused.name == "language:ko"


def test_the_volumes_are_set_apart_by_dragging_or_by_steps(user, monkeypatch):
    heard = []
    monkeypatch.setattr(user.app.sounds, "set_volumes", lambda **volumes: heard.append(volumes))
    settle_on(user)
    user.drag("music_volume", (0, 0))
    user.steer_to("effects_volume")
    user.push(*["right"] * 4, *["left"] * 3)
    assert heard[-1] == {"music": 0, "effects": 0.85}
    assert (open_profile()[0].music_volume, open_profile()[0].effects_volume) == (0, 0.85)


def test_f11_is_the_full_screen_switch(user):
    settle_on(user)
    user.press(pygame.K_F11)
    assert user.find("full_screen").on and open_profile()[0].full_screen


@pytest.mark.parametrize(
    ("preferred", "guess"),
    [
        (["ko", "en"], "ko"),
        (["fr", "ja"], "ja"),
        (["de", "kok"], "en"),
        ([], "en"),
        *(([each, "en"], "zh") for each in ("zh", "zh-Hans", "zh-Hant", "yue-Hant", "cmn")),
        (["Chinese (Simplified)"], "zh"),
    ],
)
def test_the_language_is_first_guessed_from_the_system(monkeypatch, preferred, guess):
    locales = [{"language": each, "country": None} for each in preferred]
    monkeypatch.setattr(pygame.system, "get_pref_locales", lambda: locales)
    assert system_language() == guess


def test_at_instant_speed_a_move_is_over_in_a_frame(sit):
    user = sit(IN_REACH, speed=INSTANT)
    user.press("1")
    user.app.update(1 / 60)
    assert not user.screen.busy and user.table.bars[1].life == 9


def test_the_palette_and_the_text_size_change_in_mid_duel(sit):
    user = sit(IN_REACH)
    usual, before = user.find("end").text.font_size, user.match.game.state.checksum()
    user.press(pygame.K_ESCAPE)
    for control in ("settings", "page:comfort", "colour_blind", "text_scale:1.5", "close"):
        user.click(control)
    user.watch()
    assert {petal.tint for petal in user.table.petals.groups["a.life"]} == {palette.SAFE.petals[0]}
    assert user.find("end").text.font_size > usual
    assert user.match.game.state.checksum() == before
    User(colour_blind=False)
    assert theme.ZONE_COLOURS["life"] == palette.USUAL.petals[0]


def test_ending_a_turn_with_a_card_to_play_is_questioned_if_wanted(sit):
    user = sit(IN_REACH, confirm_end_turn=True)
    user.press("E")
    assert "still play Slash" in user.reads() and not user.match.history
    user.click("never")
    assert str(user.match.history[0].move) == "end"
    assert (user.app.profile.confirm_end_turn, user.app.profile.confirm_forfeits) == (False, True)


@pytest.mark.parametrize("asks", [True, False])
def test_leaving_is_questioned_if_wanted(sit, asks):
    user = sit(IN_REACH, confirm_leaving=asks)
    user.click("pause")
    user.click("leave")
    assert isinstance(user.screen, TitleScreen) != asks


def test_a_rebound_key_works_shows_and_is_kept(sit):
    user = sit(IN_REACH)
    rebind(user, "card.1", "K")
    user.press("1")
    assert not user.match.history and "K" in user.reads(hand_card(user, SLASH))
    user = sit(IN_REACH)
    user.press("K")
    assert user.match.history[0].move.cards == (SLASH,)


def test_a_key_that_is_taken_changes_places(sit):
    user = sit(IN_REACH)
    rebind(user, "finish", "A")
    assert user.app.profile.keys == {"finish": "A", "basic.1": "E"}
    assert "A" in user.reads(user.find("end")).split("\n")
    user.press("E")
    assert user.match.history[0].move.verb == "advance"


def test_escape_cancels_and_a_fixed_key_is_refused(user):
    settle_on(user, "page:keys", "keys:undo")
    user.press(pygame.K_TAB)
    assert "cannot be changed" in user.reads()
    user.press(pygame.K_ESCAPE)
    assert user.dialog.name == "settings" and user.app.profile.keys == {}


def test_a_pad_rebinds_its_own_buttons_and_restores_them(user):
    settle_on(user, "page:pad", "pad:use", use=user.choose)
    user.push("b")
    assert open_profile()[0].pad_buttons == {"use": "b", "back": "a"}
    assert user.app.devices.legend("Esc").text == "A"
    assert user.app.stage.focus.focused.name == "pad:use"
    user.push("b")
    user.wait(9, step=1)
    user.steer_to("pad:restore")
    user.push("b")
    assert open_profile()[0].pad_buttons == {}


KEYS = [*bindings.USUAL_KEYS.values(), "O", "T", "Keypad 1", "É".lower(), "Home"]


@given(st.lists(st.tuples(st.sampled_from(list(bindings.USUAL_KEYS)), st.sampled_from(KEYS))))
def test_no_run_of_rebindings_loses_a_key_or_doubles_one(changes):
    pygame.display.init()
    swaps = bindings.key_swaps({})
    for action, key in changes:
        swaps = bindings.key_swaps(swaps.with_binding(action, key))
        assert swaps.of(action) == key and swaps.action(key) == action
    assert sorted(map(swaps.meaning, KEYS)) == sorted(KEYS)


def test_bindings_that_make_no_sense_leave_the_usual_keys():
    nonsense = {"finish": "No Such Key", "dance": "K", "undo": "Escape", "log": "", "hint": "a\0"}
    devices = User(keys=nonsense, pad_buttons={"use": "up"}).app.devices
    assert [devices.legend(key).text for key in "EULH"] == [*"EULH"]
    assert devices.pad_legend("use").text == "A"


def test_a_list_is_scrolled_by_its_bar_without_a_wheel(user):
    user.click("glossary")
    user.wait(0)
    scroller = next(node for node in user.dialog.walk() if isinstance(node, Scroller))
    user.drag("scroll bar", (0, 1080))
    assert scroller.offset == scroller.max_offset > 0
