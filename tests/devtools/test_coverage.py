"""The course teaches every term, and the manual says where."""

from pathlib import Path

import pytest

from game.devtools.coverage import tables
from game.glossary import glossary
from game.lessons import library


@pytest.mark.parametrize("game", ["sakura", "spirit"])
def test_every_glossary_term_has_a_lesson(game):
    lessons = [e.level for each in library.chapters() if each.game == game for e in each.lessons]
    assert set(glossary(game)) - {term for level in lessons for term in level.teaches} == set()


def test_the_manuals_table_is_the_courses():
    page = (Path(__file__).parents[2] / "docs" / "course.md").read_text("utf-8")
    assert "\n".join(tables()) in page, "paste in the output of python -m game.devtools.coverage"
