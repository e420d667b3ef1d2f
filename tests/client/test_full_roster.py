"""The screens that list the goddesses hold all 26, with up to four forms each."""

from itertools import combinations

import pygame
import pytest

from game.client.modes.course import map as course_map
from game.client.modes.course.map import MapScreen
from game.client.play.lessons.shelves import shelves
from game.client.shell.window import MIN_SIZE
from game.client.ui.widgets import Button
from game.devtools.shots import SHOTS
from game.engine.languages import LANGUAGES
from game.sakura.catalogue import catalogue
from game.storage.profile import LARGEST_TEXT
from tests.client import audits
from tests.client.full_roster import MOST_CARDS, WHOLE_ROSTER, fill_roster
from tests.client.games.test_decks import pick
from tests.client.helpers import User

_BAKED = set()
devices = pytest.mark.parametrize("device", ["click", "activate", "choose"])


@pytest.fixture(autouse=True)
def last(monkeypatch):
    """The last form of the last goddess."""
    fill_roster(monkeypatch)
    return catalogue().every_form()[-1]


def long_shelf(monkeypatch):
    """The goddesses' chapter, with a lesson for each of them."""
    found = shelves(User().app.words)
    short = next(each for each in found if each.is_by_goddess)
    models = [short.entries[at % len(short.entries)] for at in range(WHOLE_ROSTER)]
    entries = [
        each._replace(id=f"level {number}", path=each.path.with_name(f"{number:02}-hers.toml"))
        for number, each in enumerate(models, 1)
    ]
    long = short._replace(entries=entries)
    monkeypatch.setattr(course_map, "shelves", lambda _: [long if s is short else s for s in found])
    return long


def open_picker(user, last):
    pick(user, 6)
    user.press("r")
    user.click(last.id)


def open_library(user, last):
    user.click("cards")
    user.click(catalogue().first_form(last.base).id)
    user.click(f"form {last.id}")
    user.watch()


def open_companions(user, last):
    audits.pose(user, "pilgrimage-pair")


screens = pytest.mark.parametrize("open_screen", [open_picker, open_library, open_companions])


@screens
@pytest.mark.parametrize(
    ("language", "scale"),
    [
        pytest.param(language, scale, marks=[pytest.mark.slow] if scale > 1 else [])
        for language in LANGUAGES
        for scale in (1, LARGEST_TEXT)
    ],
)
def test_every_text_fits(open_screen, language, scale, last):
    user = User(language, text_scale=scale)
    open_screen(user, last)
    user.wait(0.1)
    assert audits.text_faults(user.app) == set()


@screens
def test_every_button_stands_clear_and_can_be_reached(open_screen, last):
    user = User(size=MIN_SIZE)
    open_screen(user, last)
    buttons = [node for node in user.screen.walk() if isinstance(node, Button)]
    shown = {her.number for her in catalogue().roster() if her.id in {b.name for b in buttons}}
    # The Pilgrimage shows nobody who could never join it.
    assert shown == set(range(1, 15 if open_screen is open_companions else WHOLE_ROSTER + 1))
    boxes = [(each.name, each.bounds()) for each in buttons]
    assert [
        (a, b) for (a, one), (b, other) in combinations(boxes, 2) if one.colliderect(other)
    ] == []
    assert min(min(box.size) for _, box in boxes) >= 36
    assert audits.unclickable(user) == audits.unseen_focus(user.app) == []
    assert audits.missed_by_arrows(user.app) == []


@devices
def test_the_last_form_is_picked(user, last, device):
    results = pick(user, 1)
    for name in (last.id, "confirm"):
        getattr(user, device)(name)
    assert results == [(last,)]


@devices
def test_all_her_cards_are_in_the_library(user, last, device):
    user.click("cards")
    for name in (catalogue().first_form(last.base).id, f"form {last.id}"):
        getattr(user, device)(name)
    user.watch()
    screen = pygame.FRect(0, 300, 1920, 780)
    assert sum(screen.contains(user.find(face.id).bounds()) for face in last.cards) >= MOST_CARDS


def test_the_way_up_to_her_cards_crosses_the_row_above_and_changes_nothing(user):
    pick(user, 2)
    roster = catalogue().roster()
    above, her = roster[0], roster[WHOLE_ROSTER // 2]
    showcase = user.find("showcase")
    user.tab_to(her.id)
    while user.app.stage.focus.focused.parent.name == "roster":
        user.press(pygame.K_UP)
        user.wait(0.1)
    user.wait(1)
    assert showcase.form is her
    for name in (her.id, above.id, her.pool[0].id):
        user.point(name)
        user.wait(0.1)
    user.wait(1)
    assert showcase.form is her
    user.point(above.id)
    user.wait(1)
    assert showcase.form is above


def test_her_cards_open_from_her_tile(user, last):
    pick(user, 2)
    user.steer_to(last.id)
    user.press("i")
    assert all(user.dialog.find(face.id) for face in last.pool)
    user.press(pygame.K_ESCAPE)
    assert user.app.stage.focus.focused.name == last.id


@devices
def test_a_long_chapter_is_walked_in_legs(user, monkeypatch, device):
    shelf, use = long_shelf(monkeypatch), getattr(user, device)
    user.app.show(MapScreen(user.app, shelf.id))

    def on_show():
        user.watch()
        assert audits.text_faults(user.app) == set()
        return [at + 1 for at, each in enumerate(shelf.entries) if user.screen.find(each.id)]

    assert on_show() == list(range(1, 14))
    use("later levels")
    assert on_show() == list(range(14, 27))
    use("earlier levels")
    assert on_show() == list(range(1, 14))


def test_a_level_leads_back_to_its_own_leg(user, monkeypatch):
    shelf = long_shelf(monkeypatch)
    monkeypatch.setattr(course_map.opening, "open_level", lambda _, on, at, back, on_path: back(on))
    user.app.show(MapScreen(user.app, shelf.id, near=20))
    before = user.screen
    user.click("level 21")
    assert user.screen is not before and user.screen.find("level 21")


@pytest.mark.slow
@pytest.mark.parametrize("name", SHOTS)
def test_the_texts_of_every_other_screen_still_fit(user, name):
    audits.pose(user, name)
    assert audits.text_faults(user.app, _BAKED) == set()
