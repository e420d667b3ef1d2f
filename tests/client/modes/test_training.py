"""Training's screens, through real input events."""

from datetime import date, timedelta
from functools import cache

import pygame
import pytest

from game.ai.coach.depths import QUICK, Outlook
from game.client.modes.review import screen as review_screen
from game.client.modes.training import drill, puzzle
from game.client.modes.training.drill_screen import DrillScreen
from game.client.modes.training.hub import TrainingScreen
from game.client.modes.training.puzzle import Course, open_puzzle
from game.client.ui import routes
from game.devtools.shots.review import HASTY
from game.devtools.shots.training import add_results
from game.engine.decisions import END
from game.lessons.mined.listing import THEMES, mined_puzzles
from game.lessons.mined.proof import Proof
from game.practice.agenda import agenda
from game.storage.drills import stored_drills
from game.storage.profile import INSTANT
from game.storage.stored_files import StoredFiles
from game.storage.training import stored_progress
from tests.client.helpers import MOVERS, User
from tests.client.modes.test_review_screens import lost, wait_for_review
from tests.practice.test_drills import BRANDISH, with_a_drill

DAY = date(2026, 4, 2)
PROVED_ONCE = cache(puzzle.load_level)


@pytest.fixture(autouse=True)
def hasty(monkeypatch):
    monkeypatch.setattr(review_screen, "LOOKS", HASTY)
    monkeypatch.setattr(drill, "OUTLOOK", Outlook(QUICK))
    monkeypatch.setattr(puzzle, "load_level", PROVED_ONCE)


def in_training(start="hub"):
    user = User(speed=INSTANT)
    user.app.today = lambda: DAY
    user.app.go(routes.Training(start))
    return rest(user)


def rest(user):
    user.watch()
    while type(user.dialog).__name__ == "ResumingDialog":
        user.watch()
    user.watch()
    return user


def at(puzzle):
    user = in_training()
    open_puzzle(user.app, puzzle, Course(user.screen.show_again, puzzle.game))
    return rest(user)


def easiest(theme):
    return min((each for each in mined_puzzles() if each.theme == theme), key=lambda p: p.rating)


def play(user, move):
    MOVERS[user.screen.port.setup.game](user, move, user.click)
    rest(user)


def solve(user, skip=0):
    for choice in Proof(user.lesson.level).own[skip:]:
        play(user, choice.move)


def go_wrong(user):
    """Gives the number of right moves that came first."""
    for made, choice in enumerate(Proof(user.lesson.level).own):
        if choice.wrong:
            user.screen.submit(choice.wrong[-1])
            rest(user)
            return made
        play(user, choice.move)
    raise AssertionError("no move goes wrong")


def outcomes(home):
    results = stored_progress(StoredFiles(home)).value.results
    return [each.outcome for table in results.values() for each in table.values()]


def test_a_solved_puzzle_is_rated_and_explained_and_leads_to_another_of_its_theme(home):
    user = in_training()
    user.activate("damage")
    first = rest(user).lesson.level
    user.press(pygame.K_ESCAPE)
    user.click("leave")
    user.click("damage")
    assert rest(user).lesson.level.id == first.id and outcomes(home) == []
    solve(user)
    assert outcomes(home) == ["won"]
    assert all(text in user.reads() for text in ("The idea", "model-estimated", "+"))
    user.click("onward")
    second = rest(user).lesson.level
    assert second.id != first.id and second.training.theme == "damage"


def check_refutation(puzzle, home):
    user = at(puzzle)
    made = go_wrong(user)
    state = user.match.game.state
    has_lost = state.result is not None and state.result.winner != 0
    assert has_lost or state.turn > user.lesson.level.start.state.turn
    assert "It slipped away here" in user.reads() and outcomes(home) == ["lost"]
    assert ("You lose" in user.reads()) == (has_lost and state.result.winner == 1)
    user.press(pygame.K_SPACE)
    solve(rest(user), skip=made)
    assert "Got there" in user.reads() and outcomes(home) == ["lost"]


@pytest.mark.parametrize(
    "theme",
    [pytest.param(t, marks=[] if t in ("win", "damage") else [pytest.mark.slow]) for t in THEMES],
)
def test_a_wrong_try_is_played_out_and_taken_up_again(theme, home):
    check_refutation(easiest(theme), home)


@pytest.mark.slow
@pytest.mark.parametrize(
    "puzzle", (mined_puzzles() + mined_puzzles("spirit"))[::12], ids=lambda each: each.id
)
def test_a_sample_of_the_puzzles_is_refuted_and_solved_on_the_table(puzzle, home):
    check_refutation(puzzle, home)


def test_a_wrong_move_is_called_wrong_before_the_answer_has_played_out():
    user = at(easiest("damage"))
    user.app.change_profile(speed=1)
    user.screen.submit(Proof(user.lesson.level).own[0].wrong[0])
    user.wait(0.2)
    assert user.screen.busy and "That lets it slip" in user.reads()


def test_advice_is_free_and_a_lit_move_is_asked_about(home):
    user = at(easiest("win"))
    user.press("h")
    user.press("h")
    user.click("cancel")
    assert outcomes(home) == [] and "Ask again" in user.reads()
    user.press("h")
    user.click("confirm")
    user.wait(20)
    assert outcomes(home) == ["lost"] and user.screen.find("spotlight").framed


def test_the_daily_puzzle_is_done_by_solving_it_and_not_by_watching(home):
    user = in_training("daily")
    user.choose("solution")
    user.click("confirm")
    assert "The solution" in rest(user).reads() and not agenda(user.app.files, DAY).daily_done
    user.click("look")
    user.press(pygame.K_ESCAPE)
    user.click("restart")
    user.app.today = lambda: DAY + timedelta(days=1)
    solve(rest(user))
    assert agenda(StoredFiles(home), DAY).daily_done and outcomes(home) == ["lost"]
    user.click("leave")
    assert "1 day so far" in user.reads() and user.screen.find("daily done") is None


def test_a_reviews_mistake_comes_back_tomorrow_without_its_replay(home):
    user = lost()
    user.app.today, name = lambda: DAY - timedelta(days=1), user.session.id
    user.activate("review")
    found = len(wait_for_review(user).mistakes)
    assert found and agenda(user.app.files, user.app.today()).drills_due == 0
    user.app.matches.delete(name)
    user.app.flush()
    user = in_training()
    assert f"{found} due today" in user.reads() and not list(home.glob("replays/*"))
    user.click("drill")
    assert isinstance(rest(user).screen, DrillScreen) and "You chose" not in user.reads()


@pytest.mark.parametrize(
    ("move", "title", "days"), [(BRANDISH, "found the win", 2), (END, "still there", 1)]
)
def test_a_drills_first_try_sets_its_next_day(home, move, title, days):
    _, key = with_a_drill(home)
    user = in_training("drills")
    play(user, move)
    assert title in user.reads()
    user.click("restart")
    play(rest(user), BRANDISH)
    assert stored_drills(StoredFiles(home)).value.drills[key].days_left(DAY) == days
    user.click("leave")
    assert isinstance(user.screen, TrainingScreen) and "None due today" in user.reads()


def test_asking_for_a_drills_line_is_a_miss(home):
    _, key = with_a_drill(home)
    user = in_training("drills")
    user.click("show line")
    play(user, rest(user).screen.guide.step.move)
    assert stored_drills(StoredFiles(home)).value.drills[key].interval == 1


def test_a_damaged_drill_is_named_and_can_be_removed(home):
    with_a_drill(home)
    path = home / "drills.json"
    path.write_text(path.read_text().replace("snapshot", "snapshoot"))
    user = in_training("drills")
    assert "cannot be laid out" in user.reads()
    user.click("drop")
    assert "None due today" in user.reads()


def test_the_graph_is_read_by_pad_and_the_duel_opens_on_the_suited_level():
    user = User(speed=INSTANT)
    add_results(user.app)
    user.activate("training")
    user.watch()
    graph = user.find("duel graph")
    user.steer_to(graph.find("result 24"))
    assert "2026-04-11 · " in user.reads(graph)
    offered = user.reads(user.find("duel"))
    user.click("duel")
    assert user.screen.level.title() in offered
    user.press(pygame.K_ESCAPE)
    user.click("spirit")
    user.click("duel")
    assert user.screen.level == "novice" and "Spirit" in user.reads()
