"""The screens around the tables."""

import pygame

from game.client.base.sounds import Sounds
from game.client.games.spirit.card_faces import SpiritPicture
from game.storage.profile import open_profile
from tests.client.helpers import User


def test_the_language_switches_in_mid_duel_and_is_kept(user):
    for control in ("solo", "free", "start"):
        user.click(control)
    user.watch()
    before = user.match.game.state.checksum()
    user.press(pygame.K_ESCAPE)
    for control in ("settings", "language:ko", "close"):
        user.click(control)
    user.watch()
    assert "멀리건" in user.reads(user.table.prompt)
    assert user.match.game.state.checksum() == before
    assert open_profile()[0].language == "ko"


def test_first_duel_decks_face_only_each_other_and_utsuro_goes_first(user):
    for control in ("versus", "quick", "0:hajimari-b"):
        user.click(control)
    assert [each.id for each in user.screen.decks] == ["hajimari-b", "hajimari-a"]
    user.click("start")
    assert user.match.game.state.active == 1


def test_the_variants_that_are_ticked_are_played(user):
    for control in ("solo", "free", "keen-counter", "last-stand", "start"):
        user.click(control)
    assert user.match.game.view(0).sides[1].traits["variants"] == ("last-stand",)


def test_the_glossary_is_searched_in_any_language(user):
    user.click("glossary")
    user.post(pygame.TEXTINPUT, text="終端")
    assert user.dialog.term == "terminal"
    for _ in "終端":
        user.press(pygame.K_BACKSPACE)
    user.post(pygame.TEXTINPUT, text="ＦＬＩＮＣＨ")
    assert user.dialog.term == "flinch"


def test_the_library_shows_a_goddesss_eleven_cards(user):
    for control in ("cards", "himika"):
        user.click(control)
    assert sum(node.name.startswith("03-himika") for node in user.screen.walk()) == 11
    user.click("03-himika-o-n-7")
    assert "Smoke" in user.reads() and "スモーク" in user.reads()


def test_the_library_shows_all_60_cards_of_play_spirit(user):
    for control in ("cards", "spirit"):
        user.click(control)
    seen = set()
    for colour in ("red", "blue", "green", "white", "black"):
        user.click(colour)
        user.look()
        seen |= {node.face for node in user.screen.walk() if isinstance(node, SpiritPicture)}
    assert len(seen) == 60
    user.click("glossary")
    assert "Emergency Cast" in user.reads()


def test_a_damaged_profile_is_reported(home):
    home.mkdir()
    (home / "profile.json").write_text("{")
    assert "profile.json was damaged" in User().reads()


def test_the_game_is_silent_with_no_audio_device(monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    Sounds().play("click")
    assert pygame.mixer.get_init() is None


def test_a_welcome_that_was_waved_away_does_not_come_back():
    user = User(newcomer=True)
    user.press(pygame.K_ESCAPE)
    assert User(newcomer=True).dialog is None


def test_a_name_keeps_an_input_methods_space_and_joins_loose_syllables(user):
    user.click("versus")
    user.click("name 0")
    for typed in ("高橋", "\u3000", "か", "\u3099", "\u1100\u1175\u11b7"):
        user.post(pygame.TEXTINPUT, text=typed)
    assert user.screen.players[0].name == "高橋 が김"
