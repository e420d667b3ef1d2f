"""The history and the replay viewer, through real input events."""

import pygame
import pytest

from game.cli import main, window
from game.client.base.words import plain
from game.client.modes.replay.screen import ReplayScreen
from game.client.modes.title import TitleScreen
from game.client.play.lessons.screen import LessonScreen
from game.client.saves.history import HistoryScreen
from game.engine.match import Match
from game.engine.zones import SEAT_NAMES
from game.games import edition
from game.sakura.catalogue import catalogue
from game.spirit.catalogue import catalogue as spirit_catalogue
from tests.client.helpers import assert_at_rest
from tests.client.test_monkey import rampage
from tests.sakura.helpers import changed, give, scenario
from tests.storage.helpers import AUTOMA, COMPUTER, PEOPLE, dealt, sampled, saved_session
from tests.storage.samples import STORED


def watch(user, match, seating=PEOPLE):
    saved_session(user.app.matches, match, seating)
    user.click("history")
    user.click("open 0")
    return user.screen.playback


def run(user):
    while user.screen.playback.busy:
        user.app.update(2)
    user.watch(step=2)


def drop(user, path):
    user.post(pygame.DROPFILE, file=str(path))
    user.wait(0)


def log_of(user):
    return [plain(line.words) for line in user.screen.playback.journal.lines]


@pytest.mark.parametrize(("kind", "seating", "seed"), list(sampled(["thallya-automa"])))
def test_a_replay_shows_each_position_as_it_stood_in_every_view(user, kind, seating, seed):
    match = dealt(kind, seating, seed)
    playback = watch(user, match, seating)
    assert not user.session.outdated
    while playback.at < playback.last:
        if playback.at % 8 == 7:
            user.press("v")
        user.press(pygame.K_RIGHT)
        run(user)
        session = user.session
        truth = match.rules(match.trail[session.stops[playback.at].events].copy())
        if kind != "spirit":
            truth.state.attacks.clear()  # The winning one is never over, and is not shown.
        assert user.table.view == truth.view(session.eyes)
        if kind != "spirit":
            assert_at_rest(user.table, user.table.view)
    assert user.table.view.result == match.game.state.result


def test_a_replay_made_before_a_cards_damage_changed_plays_back_as_it_was(user):
    slash = catalogue().find("Slash")
    with changed(slash, stats=slash.stats._replace(life=4)):
        match = scenario(distance=3, a={"hand": ["Slash", "Brandish"]}, b={"life": 6})
        give(match, "a play Slash", "b life", "a play Brandish", "b life")
        playback = watch(user, match)
        user.press(pygame.K_END)
        as_it_was = log_of(user)
    drop(user, user.session.path)
    playback = user.screen.playback
    assert "has changed since" in user.reads()
    user.click("forward")
    user.app.update(0)
    strikes = set()
    while playback.busy:
        user.app.update(0.05)
        strikes |= {(attack.aura, attack.life) for attack in user.table.attacks}
    user.watch()
    assert strikes == {(3, 4)} and user.table.bars[1].life == 2
    user.press(pygame.K_SPACE)
    run(user)
    assert log_of(user) == as_it_was and user.table.view.result.winner == 0


def test_a_replay_made_before_an_animas_power_changed_shows_the_old_power(user):
    spirit = edition("spirit")
    face = spirit_catalogue().find("Wolf Cub")
    with changed(face, power=9):
        deck = ["Wolf Cub"] * 2
        start = {"a": {"hand": ["Wolf Cub"], "mana": 5, "deck": deck}, "b": {"deck": deck}}
        match = Match(spirit.rules, spirit.position(start))
        give(match, "a play Wolf Cub", edition=spirit)
        saved_session(user.app.matches, match, PEOPLE)
    for control in ("history", "open 0", "next_turn"):
        user.click(control)
    assert next(iter(user.table.view.units.values())).power == 9


def test_the_transport_by_mouse(user):
    playback = watch(user, dealt("yurina", AUTOMA), AUTOMA)
    starts = user.session.turn_starts()
    for control in ("next_turn", "next_turn", "previous_turn"):
        user.click(control)
    assert playback.at == starts[2]
    for _ in range(3):  # In haste, and each counts.
        user.click("forward")
    run(user)
    user.click("backward")
    assert playback.at == starts[2] + 2
    user.click("speed")
    assert user.app.stage.animator.speed == 2 and "2×" in user.reads()
    user.click("play")
    user.wait(3)
    user.click("play")
    paused = playback.at
    user.wait(3)
    assert starts[2] + 2 < paused == playback.at
    user.click("pause")
    user.click("leave")
    assert isinstance(user.screen, HistoryScreen) and user.app.stage.animator.speed == 1


def test_the_timeline_is_scrubbed_by_turn(user):
    playback = watch(user, dealt("yurina", AUTOMA), AUTOMA)
    starts = list(user.session.turn_starts().values())
    box = user.app.stage.pixel_bounds(user.find("timeline"))

    def over(turn):
        return box.x + (turn + 0.5) * box.width / len(starts), box.centery

    user.post(pygame.MOUSEBUTTONDOWN, pos=over(3), button=pygame.BUTTON_LEFT)
    assert playback.at == starts[3]
    user.post(pygame.MOUSEMOTION, pos=(box.right + 50, 0))
    assert playback.at == playback.last
    user.post(pygame.MOUSEMOTION, pos=over(1))
    user.post(pygame.MOUSEBUTTONUP, pos=over(1), button=pygame.BUTTON_LEFT)
    user.post(pygame.MOUSEMOTION, pos=over(4))
    assert playback.at == starts[1]


@pytest.mark.parametrize(("view", "shown"), [("a", "a"), ("b", "b"), ("both", "ab")])
def test_a_seats_view_hides_the_other_hand(user, view, shown):
    watch(user, dealt("yurina", PEOPLE))
    user.click("forward")
    run(user)
    user.click(f"view {view}")
    for name in SEAT_NAMES:
        faces = [sprite.picture.face for sprite in user.table.cards.pile(f"{name}.hand")]
        assert faces and all((face is not None) == (name in shown) for face in faces)


@pytest.mark.parametrize(("choice", "humans"), [("as b", (1,)), ("as both", (0, 1))])
def test_playing_on_starts_a_new_match_and_leaves_the_replay(user, choice, humans):
    playback = watch(user, dealt("yurina", PEOPLE))
    for _ in range(3):
        user.press(pygame.K_PAGEDOWN)
    replay, stop = user.session._replay, user.session.stops[playback.at]
    before = replay.path.read_bytes()
    user.press("c")
    user.activate(choice)
    user.watch(step=1)
    assert user.session.humans == humans
    assert (user.screen.shared is not None) == (len(humans) == 2)
    assert user.match.trail[stop.events].checksum() == replay.trail[stop.events].checksum()
    assert user.match.log.entries[: stop.events] == replay.log.entries[: stop.events]
    assert len(user.app.matches.listing(finished=False)) == 1
    assert replay.path.read_bytes() == before


def test_there_is_no_playing_on_from_the_end(user):
    watch(user, dealt("yurina", AUTOMA), AUTOMA)
    user.press(pygame.K_END)
    user.click("play_on")
    assert isinstance(user.screen, ReplayScreen) and "Step back" in user.reads()


@pytest.mark.parametrize(("kind", "seating"), [("yurina", AUTOMA), ("spirit", COMPUTER)])
def test_an_exported_position_is_a_level_that_can_be_played_at_once(user, home, kind, seating):
    watch(user, dealt(kind, seating), seating)
    for control in ("next_turn", "next_turn", "next_turn", "next_turn", "export"):
        user.click(control)
    (path,) = (home / "levels").iterdir()
    assert str(path) in user.reads() and "differs from the replay" in user.reads()
    user.click("try")
    user.watch(step=1)
    assert isinstance(user.screen, LessonScreen) and user.session.asking is not None


def test_the_history_shows_results_and_where_a_replay_is_and_can_delete_it(user, home):
    saved_session(user.app.matches, dealt("yurina", AUTOMA), AUTOMA)
    user.click("history")
    assert "Yurina" in user.reads(user.find("result").parent)
    user.click("spirit")
    assert "Nothing here yet" in user.reads()
    for control in ("sakura", "send 0", "copy"):
        user.click(control)
    assert str(home / "replays" / "game.sakura") in user.reads()
    for control in ("ok", "delete 0", "confirm"):
        user.click(control)
    assert "Nothing here yet" in user.reads() and not any((home / "replays").iterdir())


@pytest.mark.parametrize("sample", sorted(STORED.glob("replay-*")), ids=lambda path: path.stem)
def test_a_stored_replay_that_is_dropped_on_the_window_plays_to_its_end(user, sample):
    drop(user, sample)
    user.press(pygame.K_SPACE)
    run(user)
    assert user.table.view.result == user.session.summary.result


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        (STORED / "match-sakura-1.sakura", "is not finished"),
        (STORED / "profile-1.json", "is not a Sakura Duel match"),
        (STORED, "is not a Sakura Duel match"),
        (STORED / "gone.sakura", "cannot be read"),
    ],
)
def test_dropping_anything_else_says_why_it_does_not_open(user, path, cause):
    drop(user, path)
    assert isinstance(user.screen, TitleScreen)
    assert str(path) in user.reads() and cause in user.reads()


def test_the_play_command_opens_a_replay_but_no_unfinished_match(monkeypatch, capsys):
    shown = []
    monkeypatch.setattr(window.Window, "run", lambda _, app: shown.append(app.screen))
    assert main(["play", str(STORED / "replay-sakura-1.sakura")]) == 0
    assert isinstance(shown[0], ReplayScreen)
    assert main(["play", str(STORED / "match-sakura-1.sakura")]) == 2
    assert "match-sakura-1.sakura is a match that is not finished" in capsys.readouterr().err


def test_a_short_rampage_in_a_replay():
    rampage("replay", 3, 200)
