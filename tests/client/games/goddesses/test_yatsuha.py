"""Yatsuha on the real table: each of her questions, her mirrors and her map."""

import pytest

from game.client.games.sakura.duel.table import DuelTable
from tests.client.helpers import assert_at_rest, assert_table_shows, make_move
from tests.sakura.helpers import EDITION

REALIZED = {"goddesses": ["yatsuha-aa1", "yurina"]}
DECK = {"deck": ["Shoot", "Magnum"]}
TRAVELLING = REALIZED | {"used": ["A World of Hope"]}

SCENES = {
    "one or both, and a lullaby": (
        {
            "a": {"hand": ["Determination"], "flare": 2, "specials": ["16-yatsuha-o-s-2"]}
            | {"enhancements": {"Smoke": 1}},
            "b": {"enhancements": {"Smoke": 3}},
        },
        "play Determination; option 2; pass; option 1; play 16-yatsuha-o-s-2; choose Smoke#2; yes",
    ),
    "setting out": (
        {"a": REALIZED | {"flare": 2, "specials": ["A World of Hope"]}},
        "play A World of Hope; option 3",
    ),
    "location 2": (
        {
            "phase": "start",
            "a": TRAVELLING | {"journey": 2, "journey_left": 3, "enhancements": {"Overawe": 3}},
            "b": {"enhancements": {"Smoke": 3}},
        },
        "choose Smoke; option 1",
    ),
    "homecoming and memory": (
        {
            "phase": "start",
            "a": TRAVELLING
            | {"journey": 1, "hand": ["Slash", "Astral Claw"], "deck": ["Brandish"]},
        },
        "choose Slash; pass; aura; aura; play Her Ideology; choose Astral Claw; yes",
    ),
    "a rebuild paid from memory": (
        {
            "phase": "start",
            "a": REALIZED
            | {"used": ["Her Ideology"], "discard": ["Brandish"]}
            | {"memory": ["Slash", "Grim Edict", "Astral Claw"]},
        },
        "rebuild; choose Grim Edict; choose Slash; pass",
    ),
    "her identity": (
        {
            "distance": 4,
            "a": REALIZED
            | {"flare": 4, "specials": ["Her Identity"], "hand": ["Slash"]}
            | {"covered": ["Grim Edict"], "deck": ["Brandish"]},
            "b": DECK | {"enhancements": {"Overawe": 1}},
        },
        "play Her Identity; choose Grim Edict; yes; end; choose Slash",
    ),
    "a first card, and a stride": (
        {"a": REALIZED | {"has_played": False, "hand": ["A World Unknown", "Phantom Stride"]}},
        "play A World Unknown; yes; play Phantom Stride; option 2",
    ),
    "location 3": (
        {
            "phase": "start",
            "a": TRAVELLING
            | {"journey": 3, "journey_left": 2, "discard": ["Slash"], "covered": ["Brandish"]},
        },
        "choose Brandish",
    ),
}
WAYS = ("click", "activate", "choose")


@pytest.fixture(autouse=True)
def events_alone_lead_to_the_view(check_before_each_sync):
    check_before_each_sync(DuelTable, assert_table_shows)


def ways():
    """Each scene is quick by one of mouse, keys and pad, and long by the other two."""
    for at, scene in enumerate(SCENES):
        for way in WAYS:
            yield pytest.param(scene, way, marks=() if way == WAYS[at % 3] else pytest.mark.slow)


@pytest.mark.parametrize(("scene", "way"), list(ways()))
def test_her_questions_are_answered_on_the_table(sit, overflowing, scene, way):
    start, moves = SCENES[scene]
    user = sit(start)
    for text in moves.split("; "):
        (_, move), given = EDITION.read_move(f"a {text}"), len(user.match.history)
        user.look()
        make_move(user, move, getattr(user, way))
        assert user.match.history[given].move == move
        user.watch(step=1)
        assert_at_rest(user.table, user.match.game.view(0))
    assert overflowing == set()


def test_her_marker_lies_on_the_map_which_opens_large(sit):
    user = sit({"a": TRAVELLING | {"journey": 3, "journey_left": 2}, "b": {"aura": 2}})
    chip, (marker,) = user.find("a.yatsuha"), user.table.petals.groups["a.journey_marker"]
    x, y = marker.position
    assert chip.bounds().collidepoint(x, y)
    assert x > chip.bounds().centerx and y > chip.bounds().centery  # The harbour.
    user.point(chip)
    assert "same for both players" in user.reads(user.table.caption)
    user.activate(chip)
    assert "Locations still to visit: 2" in user.reads()


def test_only_her_own_memory_shows_its_faces(sit):
    side = REALIZED | {"used": ["Her Ideology"], "memory": ["Slash", "Astral Claw"]}
    for chip, known in (("a.yatsuha", 2), ("b.yatsuha", 0)):
        user = sit({"a": side, "b": side})
        user.click(chip)
        assert len(user.dialog.pictures) == 2
        assert sum(bool(picture.face) for picture in user.dialog.pictures) == known
