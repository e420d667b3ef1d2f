"""A language is added by data alone, and may be far from complete.

The table is read on import, so `with_esperanto.py` runs in a process of its own, on a copy of the
assets to which this file adds a little Esperanto.
"""

import shutil
import subprocess
import sys
from pathlib import Path

from game.engine.match import Match
from game.engine.records import Recorder, pack
from game.resources import ASSETS
from game.sakura.decks.deck import ready_deck
from game.sakura.rules.duel import Duel
from game.sakura.setup import new_duel
from game.sakura.twists.giving import give_twists
from game.sakura.twists.library import find_twists, read_twists

RECORD = """
[eo]
name = "Esperanto"
complete = false
word_separator = " "
plural_endings = { 2 = "_two" }
seconds_per_letter = 0.02
card_text_limit = 120
keyboard_page = "kana"
font_face = "hk"
"""
SENTENCES = """
menu.learn = "Lerni"
table.turns_left = "Vicoj: {n}"
table.turns_left_two = "Du vicoj"
"""
RUN = """
import pathlib, sys, pytest, game.resources
game.resources.ASSETS = pathlib.Path(sys.argv[1])
sys.exit(pytest.main(["-q", "-n0", "-p", "no:cacheprovider", *sys.argv[2:]]))
"""
CHECKS = (
    "tests/client/with_esperanto.py",
    "tests/client/base/test_words.py::test_every_sentence_is_translated_with_the_same_blanks",
)


def add_esperanto(assets):
    with (assets / "locale/languages.toml").open("a", encoding="utf-8") as table:
        table.write(RECORD)
    (assets / "locale/eo").mkdir()
    (assets / "locale/eo/common.toml").write_text(SENTENCES, "utf-8")
    shutil.copytree(assets / "fonts/jp", assets / "fonts/hk")
    shutil.copy(assets / "fonts/hk/serif.otf", assets / "fonts/hk/sans.otf")
    for file, english, esperanto in (
        ("twists/road.toml", 'name.en = "Wounded"', 'name.eo = "Vundita"'),
        ("glossary/sakura.toml", 'name.en = "Aura"', 'name.eo = "Aŭro"'),
    ):
        text = (assets / file).read_text("utf-8")
        assert text.count(english) == 1
        (assets / file).write_text(text.replace(english, f"{english}\n{esperanto}"), "utf-8")


def duel_with_twists():
    """One twist is shipped, and the other is a player's, which a record holds whole."""
    own = {"name": {"en": "Own"}, "text": {"ja": "文"}, "cards": [{"card": "Slash"}]}
    decks = [ready_deck(name).deck for name in ("yurina-saine", "himika-tokoyo")]
    state = new_duel(decks, 1, first=0)
    give_twists(state, 0, find_twists(["wounded", "own"], read_twists({"own": own})))
    match = Match(Duel, state)
    while match.game.state.turn < 2:
        match.answer(match.decision.default or match.decision.options[-1])
    return pack(Recorder(match).text())


def test_a_partial_language_needs_no_code(tmp_path):
    assets = shutil.copytree(ASSETS, tmp_path / "assets", ignore=shutil.ignore_patterns("tools"))
    add_esperanto(assets)
    (tmp_path / "older.record").write_bytes(duel_with_twists())
    command = [sys.executable, "-c", RUN, assets, *CHECKS, f"--basetemp={tmp_path / 'inner'}"]
    subprocess.run(command, cwd=Path(__file__).parents[2], check=True)
