"""What each goddess must bring besides her rules. Each failure names her."""

import pytest

from game.client.ui.figures import POSES
from game.engine.faults import InputError
from game.engine.languages import LANGUAGES
from game.engine.reading import fold, read_toml
from game.resources import ASSETS
from game.sakura.card_files import GoddessFile
from game.sakura.catalogue import catalogue
from game.sakura.goddesses import yurina

each_goddess = pytest.mark.parametrize("her", catalogue().roster(), ids=lambda her: her.id)


@pytest.mark.parametrize("key", ["trail", "season", "portrait_centre", "label_offset"])
def test_a_look_that_is_left_out_is_refused_by_name(key):
    table = read_toml(ASSETS / "cards" / "yurina.toml")
    del table["goddess"][key]
    with pytest.raises(InputError, match=key):
        GoddessFile(table, yurina.cards, {})


def test_no_later_card_takes_a_name_by_which_a_level_could_call_a_released_one():
    cards, names = catalogue(), {True: set(), False: set()}
    numbers = {form.base: form.number for form in cards.goddesses.values()}
    for face in cards.faces.values():
        names[numbers[face.home] <= 14] |= {fold(face.name[each]) for each in LANGUAGES}
    assert "slash" in names[True] and names[True] & names[False] == set()


@each_goddess
def test_she_has_her_pictures_and_her_sound(her):
    pictures = [f"motifs/{her.art}", f"effects/{her.trail.art}"]
    pictures += [f"figures/{her.art}-{pose}" for pose in POSES]
    files = [*(f"art/{name}.svg" for name in pictures), f"sounds/strike-{her.art}.ogg"]
    assert [name for name in files if not (ASSETS / name).is_file()] == []


@each_goddess
@pytest.mark.parametrize("look", ["number", "art", "crest", "colour", "trail"])
def test_nobody_shares_her_looks(her, look):
    alike = [each.id for each in catalogue().roster() if getattr(each, look) == getattr(her, look)]
    assert alike == [her.id]
