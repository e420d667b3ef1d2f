"""Typing with an input method, and on the on-screen keyboard."""

from functools import reduce

import pygame
import pytest

from game.client.base.composing import next_kana_form, with_letter
from game.devtools.shots import SHOTS
from game.sakura.decks.codes import write_code
from game.sakura.decks.deck import ready_decks
from tests.client.audits import text_faults
from tests.client.helpers import User


@pytest.fixture
def naming(user):
    user.click("versus")
    return user


@pytest.fixture
def text_input(monkeypatch):
    """Whether the system's text input is on."""
    state = [False]
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: state.__setitem__(0, True))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: state.__setitem__(0, False))
    return lambda: state[0]


def name(user):
    return user.screen.players[0].name


def test_text_input_is_on_only_while_a_field_is_typed_in(naming, text_input):
    for leave in (
        lambda: naming.press(pygame.K_TAB, shift=True),
        lambda: naming.click_at((640, 4)),
        lambda: naming.press(pygame.K_ESCAPE),
    ):
        assert not text_input()
        naming.click("name 0")
        assert text_input()
        leave()
    assert not text_input()


def test_while_a_word_is_composed_its_keys_belong_to_the_input_method(naming):
    screen = naming.screen
    naming.click("name 0")
    naming.post(pygame.TEXTEDITING, text="みお", start=2, length=0)
    for key in (pygame.K_DOWN, pygame.K_TAB, pygame.K_RETURN, pygame.K_ESCAPE):
        naming.press(key)
    assert naming.screen is screen and "みお" in naming.reads(naming.find("name 0"))
    naming.post(pygame.TEXTINPUT, text="澪")
    assert name(naming) == "澪"
    naming.press(pygame.K_ESCAPE)
    assert naming.screen is not screen


def test_the_last_syllable_is_kept_when_the_field_is_left_by_a_click(naming):
    naming.click("name 0")
    naming.post(pygame.TEXTINPUT, text="민")
    naming.post(pygame.TEXTEDITING, text="준", start=0, length=1)
    naming.click("name 1")
    assert [player.name for player in naming.screen.players[:2]] == ["민준", ""]


def test_a_letter_that_is_typed_is_no_shortcut_and_no_rebound_arrow(naming):
    naming.app.change_profile(keys={"down": "S"})
    naming.click("name 0")
    naming.press("S")
    assert naming.find("name 0").active
    naming.press(pygame.K_DOWN)
    assert not naming.find("name 0").active


@pytest.mark.parametrize("letter", ["W", "髙"])
def test_a_long_text_shows_its_end(naming, letter):
    naming.click("name 0")
    naming.post(pygame.TEXTINPUT, text=letter * (naming.find("name 0").limit - 1) + "z")
    naming.wait(0)
    assert "z|" in naming.reads(naming.find("name 0"))
    assert text_faults(naming.app, root=naming.find("name 0")) == set()


@pytest.mark.parametrize(
    ("keys", "written"),
    [
        ("ㅎㅏㄴㄱㅡㄹ", "한글"),
        ("ㅇㅠㄹㅣㄴㅏ", "유리나"),
        ("ㄷㅏㄹㄱ", "닭"),
        ("ㄷㅏㄹㄱㅑㄹ", "달걀"),
        ("ㄱㅗㅏㄴ", "관"),
        ("ㅇㅡㅣㅅㅏ", "의사"),
        ("ㄸㅗㅁ", "똠"),
        ("ㅇㅗㅃㅏ", "오빠"),
        ("ㅇㅣㅆㅇㅓ", "있어"),
        ("ㅋㅋㅏㅏ1a", "ㅋ카ㅏ1a"),
    ],
)
def test_hangul_letters_gather_into_syllables(keys, written):
    assert reduce(with_letter, keys, "") == written


def test_a_kana_goes_through_its_forms():
    assert [next_kana_form(t) for t in ("は", "ば", "ぱ", "ツ", "ん", "")] == [*"ばぱはッん", ""]


def test_a_name_by_pad_alone(naming):
    naming.choose("name 0")
    for key in ("hangul", *"ㅁㅣㄴ"):
        naming.choose(key)
    naming.push("x")
    for key in ("kana", "か", "゛", "あ"):
        naming.choose(key)
    naming.push("y", "lt")
    naming.choose("ナ")
    naming.push("b")
    assert naming.dialog is None and name(naming) == "민 がナ"


def test_a_deck_code_by_mouse_alone():
    user, deck = User(), ready_decks()["yurina-saine"]
    SHOTS["decks-import"](user.app)
    importing = user.dialog
    user.click("on-screen keyboard")
    user.click("clear")
    code = write_code(deck.deck)
    for letter in code:
        if user.dialog.find(letter) is None:
            user.click("shift")
        user.click(letter)
    user.click("done")
    assert user.dialog is importing and importing.field.text == code and importing.accept.enabled


def test_the_real_keys_still_type_while_the_keyboard_is_up(naming, text_input):
    naming.choose("name 0")
    naming.post(pygame.TEXTINPUT, text="cu")
    for key in ("C", "U"):
        naming.press(key)
    assert text_input() and name(naming) == "cu"


def test_a_character_that_no_font_has_is_left_out_and_the_player_is_told(naming):
    naming.click("name 0")
    naming.post(pygame.TEXTINPUT, text="Zoë 똠 髙")
    assert name(naming) == "Zoë 똠 髙" and naming.app.stage.root.find("toast") is None
    naming.post(pygame.TEXTINPUT, text="กم!")
    assert name(naming) == "Zoë 똠 髙!"
    assert "fonts lack that character" in naming.reads(naming.app.stage.root.find("toast"))
