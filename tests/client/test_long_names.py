"""Every place that names a form or a pair has room for the longest name, twice over."""

import pytest

from game.client.base.words import Words
from game.client.table import splashes
from game.engine.languages import LANGUAGES
from game.sakura.catalogue import catalogue
from game.scene import Text
from tests.client.audits import pose, text_faults
from tests.client.helpers import User

QUICK = ("table", "gauntlet-briefing", "gauntlet-stage", "decks", "setup")
OTHERS = (
    "table-two-players", "setup-rival", "setup-two-players", "builder", "builder-rival",
    "builder-decks", "decks-import", "possible-cards", "reveal", "scoreboard", "history",
    "gauntlet-pairs", "gauntlet-records", "gauntlet-cleared", "voyage-isles", "voyage-briefing",
    "pilgrimage-victory",
)  # fmt: skip
ROSTERS = ("goddesses", "pilgrimage-pair", "cards-another-form")
"""Their small tiles show only a goddess's own short name."""


def lengthen(monkeypatch, language, *, but_tiles=False):
    forms, usual = list(catalogue().every_form()), Words.of
    longest = max((form.name[language] for form in forms), key=len)
    names = {id(form.name) for form in forms if not (but_tiles and form.name is form.base_name)}
    monkeypatch.setattr(
        Words, "of", lambda words, text: longest if id(text) in names else usual(words, text)
    )
    return longest


@pytest.mark.parametrize(
    ("language", "name"),
    [
        pytest.param(each, name, marks=[] if each == "en" and name in QUICK else [pytest.mark.slow])
        for each in LANGUAGES
        for name in QUICK + OTHERS + ROSTERS
    ],
)
def test_a_screen_has_room(language, name, monkeypatch):
    lengthen(monkeypatch, language, but_tiles=name in ROSTERS)
    user = User(language, size=(320, 180))
    pose(user, name)
    assert text_faults(user.app) == set()


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_splash_that_opens_a_duel_has_room(language, monkeypatch):
    longest = lengthen(monkeypatch, language)
    user = User(language, size=(320, 180))
    pose(user, "table")
    table = user.screen.table
    user.app.stage.animator.play(splashes.versus(table.effects, *table.banners()))
    user.app.update(0.5)
    bands = [node for node in table.effects.parent.walk() if node.name == "band"]
    texts = [node for band in bands for node in band.walk() if isinstance(node, Text)]
    assert [text.overflows for text in texts if longest in text.plain] == [False, False]
