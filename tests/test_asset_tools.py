"""The tools that make each goddess's pictures and sounds, against the files that are shipped."""

from collections import Counter

import pytest

from assets.tools.art import cast as art
from assets.tools.sounds import cast as sounds
from game.resources import ASSETS
from game.sakura.catalogue import catalogue

ROSTER = [her.base for her in catalogue().roster()]


@pytest.mark.parametrize("her", ROSTER)
def test_her_pictures_are_those_that_her_module_draws(her):
    drawn = {f"{name}.svg": svg.text() for name, svg in art.drawings_of(her)}
    stale = [name for name in drawn if (ASSETS / "art" / name).read_text("utf-8") != drawn[name]]
    assert stale == [], f"run: python -m assets.tools.art {her}"


@pytest.mark.parametrize("her", ROSTER)
def test_her_module_makes_the_sound_of_her_weapon(her):
    assert f"strike-{her}" in dict(sounds.sounds_of(her))


def test_no_two_goddesses_make_the_same_sound_file():
    made = Counter(name for her in ROSTER for name, _ in sounds.sounds_of(her))
    assert [name for name, times in made.items() if times > 1] == []
