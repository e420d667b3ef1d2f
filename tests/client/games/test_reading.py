"""Away from the table, a card that is pointed at can be read, however small it is printed."""

import pytest

from game.client.cards.dialogs import CardGrid
from game.client.games.sakura.card_faces import CardPicture
from game.devtools.shots import SHOTS
from game.engine.zones import CardView
from game.sakura.catalogue import catalogue
from tests.client.coverings import small_labels, unread_cards
from tests.client.helpers import User


@pytest.mark.parametrize("pose", ["builder", "builder-rival", "spirit-builder", "goddesses"])
def test_the_builders_and_the_picker(pose):
    user = User()
    SHOTS[pose](user.app)
    user.watch()
    assert unread_cards(user) | small_labels(user.app) == set()


@pytest.mark.parametrize(
    ("language", "count"),
    [("en", 8), *(pytest.param(each, 44, marks=pytest.mark.slow) for each in ("en", "ja", "ko"))],
)
def test_a_dialog_of_the_wordiest_cards(language, count):
    user = User(language)
    faces = [face for face in catalogue().faces.values() if face.text]
    faces.sort(key=lambda face: -len(face.text[language]))
    cards = [CardView(face.back, face.id) for face in faces[:count]]
    user.app.open(CardGrid(user.app, CardPicture, "", [], cards))
    user.watch()
    assert unread_cards(user) == set()
    user.point(user.dialog.pictures[0])
    assert user.dialog.panel.bounds().contains(user.find("reader").bounds())


def test_the_check_finds_a_card_that_is_not_written_out(user):
    cards = [CardView("", "22-renri-o-s-3")] * 8
    user.app.open(CardGrid(user.app, CardPicture, "", [], cards))
    user.watch()
    user.find("reader").remove()
    assert len(unread_cards(user)) == 1
