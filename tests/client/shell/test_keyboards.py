"""Chords, keyboard layouts and the number pad."""

import sys
from collections import defaultdict

import pygame
import pytest

from game.client.base import clipboard, layouts
from game.client.ui import routes
from game.devtools.shots import SHOTS
from game.engine.decisions import END, Move
from tests.client.monkey import KEYS

SLASH, SWING = "01-yurina-o-n-1", "02-saine-o-n-1"
START = {"distance": 4, "a": {"hand": [SLASH, SWING], "vigor": 2, "aura": 2}, "b": {"aura": 0}}
CTRL, CMD, ALT = pygame.KMOD_LCTRL, pygame.KMOD_LGUI, pygame.KMOD_LALT
ALT_GRS = [pygame.KMOD_RALT, pygame.KMOD_MODE, pygame.KMOD_RALT | CTRL]


def strike(user, key, mod=0, place=None, text=None):
    """`place` is what the key would be on a US keyboard, and `text` what the system types."""
    fields = {"key": ord(key) if isinstance(key, str) else key, "mod": mod}
    fields["scancode"] = getattr(pygame, f"KSCAN_{place}") if place else 0
    user.post(pygame.KEYDOWN, **fields)
    if text:
        user.post(pygame.TEXTINPUT, text=text)
    user.post(pygame.KEYUP, **fields)
    user.watch()


def moves(user):
    return [each.move for each in user.match.history if each.seat == 0]


@pytest.fixture
def duel(sit):
    return sit(START)


@pytest.fixture
def naming(user):
    user.click("versus")
    user.click("name 0")
    return user


def name(user):
    return user.screen.players[0].name


@pytest.mark.parametrize("pose", ["title", "mulligan", "picker", "warning", "pause", "replay"])
def test_no_chord_reaches_a_screen_as_its_plain_key(user, pose, monkeypatch):
    SHOTS[pose](user.app)
    user.wait(1, step=1)
    heard = []
    monkeypatch.setattr(user.app.stage, "handle", heard.append)
    monkeypatch.setattr(user.screen, "intercept", heard.append)
    enters = (pygame.K_RETURN, pygame.K_KP_ENTER)
    for mod in (CTRL, CMD, ALT, *ALT_GRS, pygame.KMOD_RCTRL | pygame.KMOD_NUM):
        shortcuts = enters if mod in (ALT, *ALT_GRS) else (*b"zcv", pygame.K_BACKSPACE)
        for key in {*KEYS, pygame.K_KP_2} - {*shortcuts, pygame.K_LSHIFT}:
            user.post(pygame.KEYDOWN, key=key, mod=mod)
    assert not heard and not user.app.profile.full_screen


@pytest.mark.parametrize("mod", [CTRL, CMD])
def test_no_shortcut_plays_a_special_and_z_undoes(sit, mod):
    duel = sit({**START, "a": {**START["a"], "flare": 9, "specials": ["01-yurina-o-s-1"]}})
    strike(duel, "s")
    for key in ("c", "v", pygame.K_BACKSPACE):
        strike(duel, key, mod)
    strike(duel, "z", mod | pygame.KMOD_LSHIFT)
    assert moves(duel) == [Move("retreat")]
    for _ in range(2):
        strike(duel, "z", mod)
        assert moves(duel) == [] and duel.dialog is None


def test_ctrl_z_undoes_wherever_the_keys_have_been_moved(sit):
    duel = sit(START, keys={"undo": "S", "special.1": "J"})
    strike(duel, "u")
    assert moves(duel) == [Move("retreat")]
    strike(duel, "z", CTRL)
    assert moves(duel) == []


def test_locks_and_shift_make_no_chord(duel):
    strike(duel, "s", pygame.KMOD_CAPS | pygame.KMOD_NUM)
    assert moves(duel) == [Move("retreat")]


@pytest.mark.parametrize("enter", [pygame.K_RETURN, pygame.K_KP_ENTER])
def test_alt_enter_is_full_screen_and_presses_nothing(duel, enter):
    duel.tab_to("end")
    for expected in (True, False):
        strike(duel, enter, ALT)
        assert duel.app.profile.full_screen is expected and moves(duel) == []


@pytest.mark.parametrize("alt_gr", ALT_GRS)
def test_alt_gr_types_its_character_and_pastes_nothing(naming, alt_gr, monkeypatch):
    monkeypatch.setattr(clipboard, "paste", lambda: "pasted")
    strike(naming, "v", alt_gr, "V", "@")
    assert name(naming) == "@"


def test_a_chord_neither_types_nor_erases_its_letter(naming):
    strike(naming, "a", text="a")
    strike(naming, "a", ALT, text="a")
    strike(naming, "1", CTRL, text="1")
    strike(naming, pygame.K_BACKSPACE, ALT)
    strike(naming, "z", CTRL)
    strike(naming, "1", text="1")
    assert name(naming) == "a1"
    strike(naming, pygame.K_BACKSPACE, CTRL)
    assert name(naming) == ""


@pytest.mark.parametrize(("s", "z", "v"), ["ыям", "ㄴㅋㅍ", "σζω"])
def test_another_script_has_the_letters_and_shortcuts_of_its_places(sit, s, z, v, monkeypatch):
    user = sit(START)
    strike(user, s, place="S")
    assert moves(user) == [Move("retreat")]
    strike(user, z, CTRL, "Z")
    assert moves(user) == []
    monkeypatch.setattr(clipboard, "paste", lambda: "Mio")
    user.app.go(routes.Title())
    user.click("versus")
    user.click("name 0")
    strike(user, v, CMD, "V")
    assert name(user) == "Mio"


def test_a_latin_layout_keeps_its_own_letters(duel):
    for key, place in (("q", "A"), (",", "S"), ("é", "E"), ("ı", "D")):
        strike(duel, key, place=place)
    assert moves(duel) == []
    strike(duel, "s", place="SEMICOLON")
    strike(duel, "w", CTRL, "Z")
    assert moves(duel) == [Move("retreat")]
    strike(duel, "z", CTRL, "W")
    assert moves(duel) == []


def test_a_sign_stands_for_a_digit_that_the_layout_lacks(duel, monkeypatch):
    monkeypatch.setattr(layouts, "_SCANCODES", defaultdict(lambda: 1, {ord("1"): 0}))
    strike(duel, "&", place="1")
    assert moves(duel)[0] == Move("play", (SLASH,))


def test_a_key_is_rebound_by_its_latin_name_and_never_by_a_chord(user):
    user.app.go(routes.Settings("keys"))
    user.click("keys:finish")
    strike(user, "k", CTRL, "K")
    assert user.dialog.name == "listening"
    strike(user, "ь", place="M")
    assert user.app.profile.keys == {"finish": "M"}


@pytest.mark.parametrize(
    ("bound", "key", "place"),
    [("J", "о", "J"), ("ы", "ы", "S"), ("Keypad 1", pygame.K_KP_1, None)],
)
def test_a_stored_binding_goes_on_working(sit, bound, key, place):
    duel = sit(START, keys={"finish": bound})
    strike(duel, key, pygame.KMOD_NUM, place)
    assert moves(duel)[0] == END


@pytest.mark.parametrize(("system", "mod"), [("win32", pygame.KMOD_NUM), ("darwin", 0)])
def test_the_number_pad_plays_cards(duel, system, mod, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", system)
        strike(duel, pygame.K_KP_2, mod)
    assert moves(duel)[0] == Move("play", (SWING,))


@pytest.mark.skipif(sys.platform == "darwin", reason="a Mac has no Num Lock")
def test_without_num_lock_the_number_pad_steers(duel):
    strike(duel, pygame.K_KP_2)
    assert moves(duel) == [] and duel.app.stage.focus.using_keys


def test_the_key_list_names_the_shortcuts(duel):
    strike(duel, pygame.K_F1)
    assert "+Z" in duel.reads() and "+Enter" in duel.reads()


def test_ctrl_z_undoes_in_the_deck_builder(user):
    SHOTS["builder"](user.app)
    before = user.screen.deck
    user.click(before.cards[0].id)
    assert user.screen.deck != before
    strike(user, "z", CTRL)
    assert user.screen.deck == before
