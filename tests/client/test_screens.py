"""Every screen, in every language."""

import pygame
import pytest

from game.client.duel.card_faces import CardPicture
from game.client.shots import SHOTS, photograph
from game.engine.words import LANGUAGES
from game.sakura.catalogue import catalogue
from game.scene import Text
from tests.client.helpers import User


@pytest.fixture
def overflowing(monkeypatch):
    """The texts that were drawn, baked ones included, although they did not fit their boxes."""
    found, paint = set(), Text.paint

    def checked(text, *arguments):
        if text.overflows and text.plain:
            found.add(text.plain)
        paint(text, *arguments)

    monkeypatch.setattr(Text, "paint", checked)
    return found


@pytest.mark.parametrize("language", LANGUAGES)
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
    user.look()
    assert overflowing == set()
