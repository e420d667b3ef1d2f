"""Links to the glossary, as authors write them."""

import pytest

from game.engine.languages import LANGUAGES
from game.engine.reading import read_authored
from game.glossary import Piece, glossary, pieces
from game.lessons.brackets import bracket_notes
from game.resources import ASSETS, LEVELS
from game.sakura.twists.library import read_twists


@pytest.mark.parametrize(
    "typed", ["[full_power]", "[Full Power]", "[ full-POWER ]", "[전력]", "[全力]", "［全力］"]
)
def test_a_term_is_linked_however_it_is_spelled(typed):
    assert pieces(typed, "sakura", "en") == [Piece("Full Power", "full_power")]
    assert pieces(typed, "sakura", "ko") == [Piece("전력", "full_power")]
    assert not list(bracket_notes({"say": typed}))


@pytest.mark.parametrize("game", ["sakura", "spirit"])
def test_every_name_leads_to_its_own_term(game):
    for key, term in glossary(game).items():
        for language in LANGUAGES:
            assert pieces(f"[{term.name[language]}|it]", game, "en") == [Piece("it", key)]


@pytest.mark.parametrize(
    "text", ["Press [Space].", "[1] and [2]", "[]", "[my own aside]", "[초안]"]
)
def test_plain_brackets_stay_and_get_no_note(text):
    assert pieces(text, "sakura", "en") == [Piece(text)]
    assert not list(bracket_notes({"say": text}))


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        ("[Ful Power]", " (did you mean [Full Power]?)"),
        ("[Reactions]", " (did you mean [Reaction]?)"),
        ("[집중럭]", " (did you mean [집중력]?)"),
        ("[anima]", " (it is a term of the other game)"),
        ("[zzz|words]", ""),
    ],
)
def test_a_near_miss_gets_a_note_with_its_place(typed, advice):
    table = {"step": [{"say": "Fine."}, {"say": {"ko": f"A {typed}."}}]}
    note = f"step 2: say: ko: {typed} is no glossary term, and shows as typed{advice}"
    assert list(bracket_notes(table)) == [note]


def test_a_level_in_a_campaign_goes_by_its_own_game():
    table = {"encounter": [{"level": {"game": "Spirit", "hint": "[anima] [Swif]"}}]}
    (note,) = bracket_notes(table)
    assert note.startswith("encounter 1: level: hint: [Swif]")


def test_titles_and_names_show_a_links_words(lesson):
    level = lesson('title = "On [全力] [1]"\nteaches = "Full Power"\ngoal = "win"').level
    assert (level.title.en, level.title.ko, level.teaches) == (
        "On Full Power [1]",
        "",
        ("full_power",),
    )
    twist = {"name": {"en": "No [aura]"}, "text": {"en": "x"}, "cards": [{"card": "Slash"}]}
    assert read_twists({"bare": twist})["bare"].name.en == "No Aura"


def test_nothing_shipped_gets_a_note():
    paths = [*LEVELS.rglob("*.toml"), *(ASSETS / "twists").glob("*.toml")]
    assert [note for path in paths for note in bracket_notes(read_authored(path))] == []
