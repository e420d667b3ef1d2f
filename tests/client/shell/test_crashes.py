"""An unexpected error keeps the match, leaves a report that reproduces it, and goes home."""

import pygame
import pytest

from game.ai import registry
from game.cli import main
from game.client.games.sakura.duel.table import DuelTable
from game.client.modes.title import TitleScreen
from game.client.play.hints import asking
from game.client.play.saved_match import resume_match, start_match
from game.client.shell.crash_reports import reenactment
from game.client.shell.crashes import GuardedApp
from game.devtools.shots import SHOTS
from game.sakura.rules.duel import Duel
from game.scene import Panel
from game.storage import crash_logs
from game.storage.match_files import unpack_match
from game.storage.matches import MatchShelf
from tests.client import helpers
from tests.client.helpers import User
from tests.sakura.helpers import moment
from tests.storage.helpers import AUTOMA, dealt


class Bug(Exception):
    pass


def bug(*_, **__):
    raise Bug("{planted}")


@pytest.fixture
def guarded(monkeypatch):
    def make(language="en"):
        with monkeypatch.context() as patch:
            patch.setattr(helpers, "App", GuardedApp)
            return User(language)

    return make


@pytest.fixture
def duelling(guarded):
    """At the mulligan of a saved duel."""
    user = guarded()
    user.match_id = start_match(user.app, dealt("yurina", AUTOMA), AUTOMA)
    user.watch(step=1)
    return user


def break_the_rules_after_an_answer(patch):
    step = Duel.step

    async def faulty(duel):
        await step(duel)
        if duel.state.step != "deal":
            bug()

    patch.setattr(Duel, "step", faulty)


def assert_apologised(user):
    assert isinstance(user.screen, TitleScreen) and user.dialog.name == "crash"
    assert "planted" not in user.reads()


def test_an_error_in_the_rules_keeps_the_match_and_can_be_reproduced(duelling, home, monkeypatch):
    user, before = duelling, moment(duelling.match)
    with monkeypatch.context() as patch:
        break_the_rules_after_an_answer(patch)
        user.click("confirm")
        assert_apologised(user)
        (log,) = home.glob("crashes/*.txt")
        assert str(log) in user.reads() and "Your game is saved" in user.reads()
        for part in ("Bug: {planted}", "in faulty", "Screen: SavedMatchScreen", "MouseButtonUp"):
            assert part in log.read_text("utf-8")
        with pytest.raises(Bug):
            main(["play", str(log.with_suffix(".crash"))])
    user.watch()
    user.click("ok")
    user.app.matches = MatchShelf(home)
    assert resume_match(user.app, user.match_id)
    assert moment(user.match) == before


def test_an_error_in_an_animation_comes_again_when_the_report_is_played(
    duelling, home, monkeypatch
):
    monkeypatch.setattr(DuelTable, "animate", bug)
    duelling.click("confirm")
    duelling.watch()
    assert_apologised(duelling)
    (path,) = home.glob("crashes/*.crash")
    file, developer = unpack_match(path, path.read_bytes()), User()
    assert len(file.record.answers) == 1
    with pytest.raises(Bug):
        developer.app.show(reenactment(developer.app, crash_logs.relived(file), file.summary))
        developer.watch()


@pytest.mark.parametrize(
    ("pose", "match"),
    [("lesson", 1), pytest.param("replay", 1, marks=pytest.mark.slow), ("cards", 0)],
)
def test_an_error_in_drawing_any_screen_goes_home(guarded, home, pose, match):
    user = guarded()
    SHOTS[pose](user.app)
    user.screen.add(Panel(99, 99, (0, 0, 0), z=50)).paint = bug
    user.look()
    assert_apologised(user)
    assert "Your game is saved" not in user.reads()
    reports = [unpack_match(path, path.read_bytes()) for path in home.glob("crashes/*.crash")]
    assert [crash_logs.relived(each).rules for each in reports] == [Duel] * match


def test_with_nowhere_to_write_the_report_goes_to_the_terminal(guarded, home, capsys):
    user = guarded("ko")
    home.mkdir(exist_ok=True)
    (home / "crashes").touch()
    user.screen.on_key = bug
    user.press(pygame.K_F2)
    assert_apologised(user)
    assert user.app.words("crash.not_logged") in user.reads()
    assert "Bug: {planted}" in capsys.readouterr().err


def test_a_title_that_cannot_run_ends_the_game_instead_of_spinning(guarded, home, monkeypatch):
    user = guarded()
    monkeypatch.setattr(TitleScreen, "update", bug)
    with pytest.raises(Bug):
        user.wait(1)
    assert len(list(home.glob("crashes/*.txt"))) == 3


@pytest.mark.parametrize("damage", [lambda _: None, lambda whole: whole[:99] + whole[999:]])
def test_damaged_weights_are_named_and_the_match_is_kept(duelling, tmp_path, monkeypatch, damage):
    known, path = registry.profile("sakura"), tmp_path / "sakura.npz"
    if (left := damage(known.weights.read_bytes())) is not None:
        path.write_bytes(left)
    monkeypatch.setattr(registry, "profile", lambda _: known._replace(weights=path))
    monkeypatch.setattr(asking, "hint", lambda _: registry.trained_judge.__wrapped__("sakura"))
    duelling.press("h")
    told = duelling.reads(duelling.dialog)
    assert "sakura.npz: this file" in told and "Install the game again" in told
    assert "Your game is saved" in told and "error of its own" not in told


def test_only_the_latest_reports_are_kept(tmp_path):
    old = [tmp_path / "crashes" / f"2001-01-{day:02}-000000-001.txt" for day in range(1, 26)]
    old[0].parent.mkdir()
    for path in old:
        path.touch()
        path.with_suffix(".crash").touch()
    new = crash_logs.write_log(tmp_path, Bug(), [], b"")
    assert sorted(new.parent.glob("*.txt")) == [*old[-19:], new]
    assert len(list(new.parent.glob("*.crash"))) == 20
