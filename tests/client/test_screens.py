"""Every screen, in every language."""

import pygame
import pytest

from game.client.duel.card_faces import CardPicture
from game.client.shots import SHOTS, photograph
from game.client.spirit.card_faces import SpiritPicture
from game.engine.words import LANGUAGES
from game.sakura.catalogue import catalogue
from game.spirit.catalogue import catalogue as spirit_catalogue
from tests.client.helpers import User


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
    for card in spirit_catalogue().faces:
        user.screen.add(SpiritPicture(user.app, card, scale=0.3))
    user.look()
    assert overflowing == set()
