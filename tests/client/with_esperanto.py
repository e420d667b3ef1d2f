"""What holds once `test_new_language.py` has added its language. Only that file runs these."""

import pygame
import pytest

from game.cli import main
from game.client.base.words import Words
from game.client.shell.window import system_language
from game.client.ui import routes
from game.engine.faults import InputError
from game.engine.languages import COMPLETE_LANGUAGES, LANGUAGES
from game.engine.records import read_record, recorded_log, retold
from game.engine.words import Translated
from game.lessons.any_level import load_any_level
from game.resources import ASSETS, LEVELS
from game.scene import WIDTH
from game.storage.profile import open_profile
from tests.client.audits import pose, text_faults
from tests.client.helpers import User
from tests.lessons.samples import duel, road
from tests.sakura.helpers import EDITION


def test_it_is_listed_but_not_complete():
    assert LANGUAGES[-1] == "eo" and "eo" not in COMPLETE_LANGUAGES


def test_a_missing_sentence_is_english_with_the_english_singular():
    words = Words("eo")
    assert (words("menu.learn"), words("menu.quit")) == ("Lerni", "Quit")
    assert [words("table.turns_left", n=n) for n in (1, 2)] == ["Vicoj: 1", "Du vicoj"]
    assert words("decks.why.more_normal", n=1) == "Take 1 more normal card."
    error = InputError("fault.file.too_large", mib=4)
    assert error.text["eo"] == str(error)


def test_a_missing_text_is_english_or_else_any():
    assert Translated(en="Slash", ja="斬")["eo"] == "Slash"
    assert Translated(eo="Hako")["ko"] == "Hako"
    assert (Words("eo").term("aura"), Words("eo").term("life")) == ("Aŭro", "Life")


def test_the_title_offers_it_in_its_own_face_and_the_choice_is_kept():
    user = User()
    usual = user.app.fonts.width("Lerni", "sans", 30)
    button = user.find("eo")
    assert user.reads(button) == "Esperanto" and button.x + button.width < WIDTH
    user.click("eo")
    assert user.reads(user.find("learn")) == "Lerni" and user.reads(user.find("quit")) == "Quit"
    assert user.app.fonts.width("Lerni", "sans", 30) != usual
    assert open_profile()[0].language == "eo"
    user.click("en")
    assert user.app.fonts.width("Lerni", "sans", 30) == usual


def test_it_is_guessed_from_the_system(monkeypatch):
    monkeypatch.setattr(pygame.system, "get_pref_locales", lambda: [{"language": "eo"}])
    assert system_language() == "eo"


@pytest.mark.parametrize("screen", ["welcome", "settings", "zoom"])
def test_a_screen_can_be_read_in_it(screen):
    user = User("eo")
    pose(user, screen)
    assert text_faults(user.app) == set()


def test_the_keyboard_opens_at_its_page():
    user = User("eo")
    pose(user, "on-screen-keyboard")
    assert user.find("kana").selected


def test_the_glossary_has_room_for_its_name_of_a_term():
    user = User()
    user.app.go(routes.Glossary("sakura", "aura"))
    user.watch()
    assert {"Esperanto", "Aŭro", "日本語", "한국어"} <= set(user.reads().splitlines())
    assert text_faults(user.app) == set()


def test_a_command_takes_it(capsys):
    assert main(["cards", "--game", "spirit", "--lang", "eo"]) == 0
    assert "Fenrir" in capsys.readouterr().out


def test_check_demands_it_of_no_file(tmp_path, capsys):
    campaign = tmp_path / "road.toml"
    text = road("Road", duel("one", "saine oboro"))
    campaign.write_text(text.replace('title = "Road"', 'title = { en = "Road", eo = "Vojo" }'))
    lesson = min((LEVELS / "tutorial").glob("*/*.toml"))
    assert not load_any_level(lesson).title.written("eo")
    gauntlet = LEVELS / "campaigns" / "gauntlet.toml"
    assert main(["check", *map(str, (campaign, lesson, gauntlet))]) == 0
    assert capsys.readouterr().out == "3 passed, 0 failed\n"


def test_a_duel_recorded_before_it_came_is_still_played_again_from_its_answers():
    record = read_record((ASSETS.parent / "older.record").read_bytes(), {"sakura": EDITION})
    match = retold(record, EDITION, recorded_log(record, EDITION), {})
    assert match is not None and "Vundita" in repr(match.log.entries)
