"""The position editor and the making of levels, through the mouse, the keys and a pad."""

import time

import pygame
import pytest

from game.ai.worker import WorkerThinker
from game.client.base.words import Words
from game.client.modes.analysis.editor import names
from game.client.modes.analysis.editor.screen import EditorScreen
from game.client.modes.analysis.screen import BoardScreen
from game.client.modes.replay.screen import ReplayScreen
from game.client.modes.title import TitleScreen
from game.client.play.lessons.level_place import LevelPlace
from game.client.play.lessons.opening import level_screen
from game.client.ui import routes
from game.editing.editor import PositionEditor
from game.engine.expectations import mismatches
from game.engine.match import Match
from game.games import edition
from game.lessons.checking import check_level
from game.lessons.library import CustomLevels
from game.lessons.loading import read_level
from game.sakura.catalogue import catalogue
from tests.ai.coach.test_review import KUMA_SUKE
from tests.client.helpers import User, assert_at_rest, play_level
from tests.client.monkey import HastyThinker

SLASH = "a.hand:01-yurina-o-n-1"
LETHAL = {
    "distance": 5,
    "a": {"hand": ["Slash"], "vigor": 1, "deck": ["Brandish", "Overawe"]},
    "b": {"life": 1, "aura": 2, "deck": ["Shoot", "Smoke"]},
}


def slow(value):
    return pytest.param(value, marks=pytest.mark.slow)


def editing(start=LETHAL, game="sakura"):
    user = User()
    editor = PositionEditor(game, edition(game).position(start))
    user.app.show(EditorScreen(user.app, editor, lambda: user.app.go(routes.Title())))
    user.watch(step=1)
    return user


def shows(user, **expected):
    editor = user.screen.editor
    assert mismatches(editor.edition, editor.edition.rules(editor.state), expected) == []


def steps(user, *targets, use=None):
    for target in targets:
        (use or user.click)(target)
        user.watch(step=1)


def type_in(user, text):
    user.post(pygame.TEXTINPUT, text=text)


def test_cards_and_tokens_are_dragged_and_a_wrong_place_says_why():
    user = editing()
    user.drag(SLASH, user.find("a.discard"))
    user.watch(step=1)
    user.drag("about distance", user.find("about b.flare"))
    user.watch(step=1)
    user.drag("a.deck", (1600, 900))
    assert "Brandish is a normal card, and cannot be here." in user.reads()
    user.drag("a.deck", (1000, 950))
    user.watch(step=1)
    shows(user, distance=4, a={"discard": ["Slash"], "hand": ["Brandish"]}, b={"flare": 1})
    assert_at_rest(user.table, user.table.port.view())
    for key in "uur":
        user.press(key)
    shows(user, distance=4, a={"hand": 0})


@pytest.mark.parametrize("device", [slow("activate"), "choose"])
def test_the_keys_and_a_pad_do_the_same(device):
    user = editing()
    use = getattr(user, device)
    steps(user, SLASH, "to a.covered", "about b.aura", "to dust", "close", use=use)
    steps(user, "table", "active more", "close", use=use)
    shows(user, active="b", dust=1, a={"covered": ["Slash"]}, b={"aura": 1})


@pytest.mark.slow
def test_a_pair_is_picked_and_her_mechanism_set():
    user = editing()
    steps(user, "a lineup", "yukihi", "confirm", "a numbers", "a.umbrella more")
    assert "Umbrella" in user.reads()
    shows(user, a={"goddesses": ["yurina", "yukihi"], "umbrella": "open", "hand": ["Slash"]})


def test_play_spirits_cards_come_from_the_box():
    user = editing({}, "spirit")
    steps(user, "b cards", "hellhound", "to b.field", "close", "b.field:hellhound", "frozen more")
    steps(user, "close")
    user.drag("b.field:hellhound", (900, 640))
    shows(user, a={"frozen": ["Hellhound"]}, b={"field": 0})


def test_every_pile_setting_and_word_of_every_form_has_a_name_of_its_own(monkeypatch):
    unnamed, words = set(), Words("ja", seats=("a", "b"))
    monkeypatch.setattr(names, "_spaced", lambda name: unnamed.add(name) or name)
    editor = PositionEditor("sakura", edition("sakura").position({"b": {"automa": True}}))
    for form in catalogue().every_form():
        editor.set_lineup(0, [form.id, "saine" if form.base == "yurina" else "yurina"])
        places = [names.place_name(words, place) for place in editor.places if place[0] == "a"]
        called = [names.owned_name(words, setting) for setting in editor.settings]
        assert len(set(places)) == len(places) and len(set(called)) == len(called), form.id
        for setting in (each for each in editor.settings if not each.lists_cards):
            for value in setting.choices[:20]:
                names.value_name(words, setting, value)
    assert {name for name in unnamed if not name[0].isdigit()} == set()


def test_a_goddess_with_no_words_for_the_editor_is_set_all_the_same(visitor):
    user = editing({"a": {"goddesses": ["visitor", "yurina"]}})
    user.drag("about a.life", user.table.strips["a.well"])
    steps(user, "a numbers", "a.heading more")
    assert "Heading" in user.reads() and "East" in user.reads()
    shows(user, a={"well": 1, "life": 9, "heading": "east"})


def test_no_number_of_escapes_loses_an_edit():
    user = editing()
    steps(user, SLASH, "to a.discard")
    for _ in range(4):
        user.press(pygame.K_ESCAPE)
        user.watch(step=1)
    steps(user, "pause", "leave")
    user.press(pygame.K_ESCAPE)
    shows(user, a={"discard": ["Slash"]})
    user.watch(step=1)
    steps(user, "pause", "leave", "confirm")
    assert isinstance(user.screen, TitleScreen)


def test_closing_the_window_asks_once_while_an_edit_is_unsaved_even_from_the_board():
    user = editing()
    user.app.thinker = HastyThinker()
    steps(user, SLASH, "to a.discard", "analyse")
    user.post(pygame.QUIT)
    user.post(pygame.QUIT)
    assert user.app.running and [each.name for each in user.app.dialogs] == ["quitting"]
    steps(user, "cancel")
    assert user.app.running
    user.post(pygame.QUIT)
    steps(user, "confirm")
    assert not user.app.running


def test_a_dropped_file_leads_back_to_the_recording_and_what_is_given_up_is_not_asked_about():
    user = editing()
    steps(user, "make", "lesson", "advance")
    user.post(pygame.DROPFILE, file=str(KUMA_SUKE))
    assert isinstance(user.screen, ReplayScreen)
    user.screen.back()
    user.watch(step=1)
    assert "Lesson: move 2" in user.reads() and user.table.view == user.screen.port.view()
    steps(user, "pause", "leave", "confirm")
    user.post(pygame.QUIT)
    assert not user.app.running


def test_the_board_and_the_editor_lead_to_each_other():
    user = User()
    user.app.thinker = HastyThinker()
    match = Match(edition("sakura").rules, edition("sakura").position(LETHAL))
    user.app.go(routes.Analysis(match, print))
    user.watch(step=1)
    steps(user, "advance", "edit")
    shows(user, distance=4)
    editor = user.screen
    steps(user, SLASH, "to a.discard", "analyse")
    assert isinstance(user.screen, BoardScreen) and not user.table.cards.pile("a.hand")
    steps(user, "pause", "leave")
    assert user.screen is editor


@pytest.mark.parametrize("bot", [slow("master"), slow("greedy"), "automa"])
def test_a_position_is_played_out_and_come_back_to(bot):
    user = editing()
    editor = user.screen
    steps(user, "play", bot, "advance", SLASH)
    assert (user.session.setup.seating.players[1].bot, user.dialog.name) == (bot, "result")
    steps(user, "again", "pause", "leave")
    assert user.screen is editor


@pytest.mark.parametrize("kind", ["lesson", slow("puzzle")])
def test_a_level_is_made_with_no_toml_and_played_at_once(kind, home):
    user, typed = editing(), "../{n} [aura] 斬"
    steps(user, "make", kind, "remark")
    type_in(user, typed)
    user.post(pygame.TEXTEDITING, text="한", start=0, length=0)
    steps(user, "back", "advance", SLASH, "finish")
    type_in(user, typed)
    user.press(pygame.K_ESCAPE)
    user.watch(step=1)
    steps(user, "finish", "save")
    (entry,) = CustomLevels(home / "levels")
    check_level(entry.level)
    assert (entry.level.kind, entry.level.title.en) == (kind, typed)
    steps(user, "try")
    if kind == "puzzle":
        user.press("h")
    assert typed + "한" in user.reads()
    play_level(user, user.click)
    assert user.app.profile.stars == {entry.id: 3}


@pytest.mark.slow
def test_what_cannot_be_a_level_is_explained_and_the_moves_are_kept(home):
    user = editing({**LETHAL, "distance": 9})
    steps(user, "make", "puzzle")
    assert "no line wins this turn" in user.reads()
    steps(user, "ok", "make", "lesson", "finish")
    assert "at least one move" in user.reads()
    home.mkdir(exist_ok=True)
    (home / "levels").write_text("in the way")
    steps(user, "advance", "finish", "save")
    assert "could not be written" in user.reads()
    steps(user, "ok", "pause", "leave")
    assert "will be lost" in user.reads()
    steps(user, "cancel")
    assert "Lesson: move 2" in user.reads()


def test_a_challenge_waits_for_the_rival_without_stopping_the_window(home):
    user = editing({**LETHAL, "distance": 4, "b": {**LETHAL["b"], "aura": 3, "life": 5}})
    user.app.thinker = thinker = HastyThinker()
    steps(user, "make", "challenge", "adept")
    user.click(SLASH)
    assert user.lesson.awaits_rival and thinker.thoughts and user.screen.busy
    user.watch(step=1)
    assert user.screen.port.decision.kind == "main"
    assert user.match.history[-1].seat == 1 and not thinker.thoughts


def test_a_proof_is_waited_for_until_its_dialog_is_closed():
    user = editing()
    user.app.thinker = thinker = HastyThinker()
    steps(user, "make")
    user.click("puzzle")
    assert thinker.thoughts
    user.press(pygame.K_ESCAPE)
    assert not thinker.thoughts and user.dialog is None


@pytest.mark.slow
def test_the_real_worker_proves_a_puzzle_and_plays_a_levels_rival(home):
    user = editing()
    user.app.thinker = WorkerThinker()

    def wait_until(done):
        deadline = time.monotonic() + 90
        while not done():
            assert time.monotonic() < deadline
            time.sleep(0.05)
            user.app.update(0.5)

    try:
        steps(user, "make", "puzzle")
        wait_until(lambda: user.dialog is None and not user.screen.busy)
        steps(user, "advance", SLASH, "finish", "save")
        wait_until(lambda: user.dialog.name == "saved")
        start = {**LETHAL, "active": "b", "b": {**LETHAL["b"], "vigor": 2}}
        table = {"title": "T", "goal": "win", "opponent": {"bot": "expert"}, "start": start}
        user.app.show(level_screen(user.app, read_level(table), LevelPlace(None, print)))
        wait_until(lambda: not user.screen.busy)
        assert user.match.game.state.turn == 4 and user.screen.port.decision is not None
    finally:
        user.app.thinker.close()
