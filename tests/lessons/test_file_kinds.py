import pytest

from game.engine.reading import read_authored
from game.lessons.file_kinds import FileKind, kind_of
from game.resources import LEVELS


@pytest.mark.parametrize(
    ("name", "kind"),
    [
        ("campaigns/gauntlet.toml", FileKind.GAUNTLET),
        ("campaigns/pilgrimage.toml", FileKind.CAMPAIGN),
        ("tutorial/chapters.toml", FileKind.CHAPTERS),
        ("../tests/cases/core.toml", FileKind.CASES),
    ],
)
def test_a_shipped_file_is_told_by_its_keys(name, kind):
    assert kind_of(read_authored(LEVELS / name)) is kind


@pytest.mark.parametrize(
    ("table", "kind"),
    [
        ({"title": "Half written"}, FileKind.LEVEL),
        ({"title": "Half written", "kind": "Gauntlet"}, FileKind.GAUNTLET),
        ({"title": "Half written", "region": []}, FileKind.CAMPAIGN),
        ({"title": "Misplaced", "case": []}, FileKind.CASES),
        ({"colour": "red"}, None),
    ],
)
def test_an_unsound_file_is_told_by_what_it_has(table, kind):
    assert kind_of(table) is kind
