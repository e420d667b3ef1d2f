"""Every screen, in every language."""

import pygame
import pytest

from game.client.caption import Choice
from game.client.duel.card_faces import CardPicture
from game.client.shots import SHOTS, photograph
from game.client.shots.posing import sit
from game.client.spirit.card_faces import SpiritPicture
from game.engine.reading import read_toml
from game.engine.words import LANGUAGES
from game.resources import ASSETS
from game.sakura.catalogue import catalogue
from game.spirit.catalogue import catalogue as spirit_catalogue
from tests.client.helpers import User


@pytest.mark.parametrize("language", ["en", "ja", pytest.param("ko", marks=pytest.mark.slow)])
def test_no_text_overflows_on_any_screen(language, overflowing):
    user = User(language)
    pictures = set()
    for shot in SHOTS.values():
        user.post(pygame.MOUSEMOTION, pos=(0, 0))
        shot(user.app)
        pictures.add(hash(pygame.image.tobytes(photograph(user.app), "RGB")))
    assert overflowing == set()
    assert len(pictures) == len(SHOTS)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_cards_text_fits_on_it(language, overflowing):
    user = User(language)
    for card in catalogue().faces:
        user.screen.add(CardPicture(user.app, card, scale=0.3))
    for card in spirit_catalogue().faces:
        user.screen.add(SpiritPicture(user.app, card, scale=0.3))
    user.look()
    assert overflowing == set()


@pytest.mark.parametrize("position", read_toml(ASSETS / "shots" / "sakura.toml"))
def test_a_pictured_duel_has_36_tokens(user, position):
    sit(user.app, "sakura", position)
    assert sum(user.match.game.state.tokens.values()) == 36


def test_a_long_answer_gives_its_key_up_for_room(overflowing):
    user = User("ja")
    prompt = sit(user.app, "sakura", "two_players").prompt
    text = user.table.words.rich("answer.charge", dust=3, aura=0)
    prompt.ask(["?"], [Choice(name, text, print, usual=name == "a") for name in "abc"])
    user.look()
    assert overflowing == set()
    assert "Space" in user.reads(prompt.buttons["a"])


def test_a_rematch_of_a_pictured_duel_starts_over(user):
    SHOTS["result"](user.app)
    finished = user.match
    user.watch()
    user.click("again")
    assert user.match is not finished
    assert sum(node.name == "pause" for node in user.screen.walk()) == 1
