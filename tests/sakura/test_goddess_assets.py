"""What each goddess must bring besides her rules. Each failure names her."""

import pytest

from game.client.ui.figures import POSES
from game.engine.faults import InputError
from game.engine.reading import read_toml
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
