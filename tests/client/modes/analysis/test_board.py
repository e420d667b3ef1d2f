"""The analysis board, through real input events."""

import time

import pygame
import pytest

from game.ai.coach.depths import DEEPEST, STANDARD
from game.ai.worker import Thinker, WorkerThinker
from game.client.modes.title import TitleScreen
from game.engine.decisions import END, Move
from game.games import edition
from game.scene import Text
from tests.client.audits import text_faults
from tests.client.helpers import MOVERS, User, assert_at_rest, hand_card
from tests.client.modes.analysis.boards import (
    STARTS,
    answered,
    at_the_board,
    laid_out,
    score,
    with_coach,
)
from tests.client.sittings import click

SLASH = edition("sakura").card_id("Slash")


def press(user, *keys):
    for key in keys:
        user.press(key)
        user.watch(step=1)
    return user


def distance(user):
    assert_at_rest(user.table, user.screen.port.view())
    return user.table.view.distance


def test_moves_make_variations_that_are_stepped_through_promoted_and_deleted():
    user = at_the_board(laid_out("sakura", None, "a advance", "a advance"), at=0)
    assert (score(user), distance(user)) == (["Advance", "Advance"], 5)
    press(user, pygame.K_RIGHT, "s", "e")
    assert score(user) == ["Advance", "Advance", "-Retreat", "-end your turn"]
    assert distance(press(user, pygame.K_HOME)) == 5
    assert distance(press(user, "a")) == 4 and len(score(user)) == 4  # It is the game's own move.
    assert distance(press(user, pygame.K_RIGHT)) == 5  # Back into the variation that was left.
    assert distance(press(user, pygame.K_UP)) == 3
    press(user, pygame.K_DELETE)
    assert "Only moves that you added" in user.reads(user.table.caption)
    press(user, pygame.K_DOWN, pygame.K_EQUALS)
    assert score(user) == ["Advance", "Retreat", "-Advance", "end your turn"]
    assert "2 in all" in press(user, pygame.K_DELETE).reads()
    click(user, "confirm")
    assert (score(user), distance(user)) == (["Advance", "Advance"], 4)
    click(user, f"move {user.screen.board.rows()[-1].id}")
    assert distance(user) == 3
    assert isinstance(click(user, "back").screen, TitleScreen)


def test_the_table_turns_to_whoever_answers_unless_it_is_held():
    match = laid_out("sakura", None, "a advance")
    user = at_the_board(match)
    user.drag(hand_card(user, SLASH), (700.0, 400.0))
    user.watch(step=1)
    assert (user.table.seat, user.screen.port.decision.kind) == (1, "damage")
    click(user, "life")
    assert user.table.seat == 0 and user.table.view.areas["b.life"] == 9
    press(user, pygame.K_LEFT)  # Stepping through a turn does not turn the table for a reply.
    assert user.table.seat == 0 and "Player 2" in user.reads(user.table.prompt)
    click(user, "take seat", "aura")
    assert score(user)[-2:] == ["take it on life", "-take it on aura"]
    click(user, "hold", "end")
    assert user.table.seat == 0 and user.find("take seat")
    assert len(match.history) == 1 and match.game.view(0).areas["b.life"] == 10


def test_a_card_let_go_over_the_panels_is_not_played():
    user = at_the_board(laid_out("sakura", None, "a advance"))
    user.drag(hand_card(user, SLASH), (1700.0, 400.0))
    user.watch()
    assert score(user) == ["Advance"]


def test_the_wheel_steps_over_the_table_and_scrolls_over_the_list():
    user = at_the_board(laid_out("sakura", None, "a advance", "a advance", "a end", "b pass"), at=0)
    user.screen.side.moves.height = 100
    for target, steps in (("advance", 1), ("moves", 0)):
        before = len(user.match.log)
        user.point(target)
        user.post(pygame.MOUSEWHEEL, x=0, y=-1)
        user.watch(step=1)
        assert (len(user.match.log) > before) == bool(steps)
        assert (user.screen.side.moves.top > 0) != bool(steps)


def test_play_spirit_is_played_with_its_own_controls():
    user = at_the_board(laid_out("spirit"))
    for move in (Move("play", ("kasha",)), END):
        MOVERS["spirit"](user, move, user.click)
        user.watch(step=1)
    assert user.table.seat == 1 and score(user)[:2] == ["play Kasha", "end your turn"]
    assert press(user, pygame.K_PAGEUP).table.seat == 0
    assert [card.face for card in user.table.view.piles["a.hand"]] == ["kasha"]


def test_leaving_asks_before_variations_are_lost():
    user = press(at_the_board(laid_out("sakura")), "a", "a", pygame.K_ESCAPE)
    assert "2 moves" in click(user, "leave").reads()
    assert len(score(click(user, "cancel"))) == 2
    assert isinstance(click(user, "back", "confirm").screen, TitleScreen)


@pytest.mark.parametrize("game", STARTS)
def test_pointing_at_a_line_shows_its_next_move_and_choosing_it_plays_it(game):
    user = answered(at_the_board(laid_out(game)))
    assert "Player 1  70%" in user.reads(user.find("chance bar"))
    assert ["60%" in user.reads(user.find(f"line {n}")) for n in (1, 2, 3)] == [False, True, False]
    move = user.screen.board.reading.options[1].moves[0].step.move
    user.point("line 2")
    user.wait(0.3)
    framed = user.table.find("move frames").framed
    controls = user.table.controls.nodes_for(move)
    assert len(framed) == len(controls) > 0
    assert all(box.contains(n.frame_bounds()) for box, n in zip(framed, controls, strict=True))
    click(user, "line 2")
    assert user.match.history[0].move == move
    press(user, pygame.K_HOME)
    click(user, "whole line 1")
    first = next(each for each in user.match.history if not each.routine)
    assert first.move == laid_out(game).decision.options[0]


def test_a_pad_plays_a_line_and_steps_with_its_stick():
    user = answered(at_the_board(laid_out("sakura", None, "a advance")))
    user.push("lt")
    user.watch(step=1)
    assert distance(answered(user)) == 5
    for value in (32767, 0):
        user.tilt(pygame.CONTROLLER_AXIS_RIGHTY, value)
    user.watch(step=1)
    assert distance(user) == 4
    user.choose("line 2")
    user.watch(step=1)
    assert len(score(user)) == 2
    user.choose("know a")
    assert user.screen.board.knowledge == 0


def test_the_coach_looks_deeper_while_the_player_waits_and_no_further_than_it_can():
    user = at_the_board(laid_out("sakura"))
    coach, depths = user.app.thinker, []
    while coach.waiting:
        depths.append(coach.outlook.depth)
        coach.answer(len(depths) / 10 + 0.3)
        user.wait(1, step=0.5)
        assert f"Depth {len(depths)} of" in user.reads(user.find("coach"))
        assert f"{len(depths) + 3}0%" in user.reads(user.find("line 1"))
    assert depths == list(range(STANDARD, DEEPEST + 1))


def test_a_reading_never_shows_at_another_position_or_with_other_knowledge():
    user = at_the_board(laid_out("sakura"))
    coach = user.app.thinker
    assert coach.outlook.sees_all
    user.press("a")
    coach.answer(0.9)  # It is of the position that has been left.
    user.wait(0)
    assert "%" not in user.reads(user.find("lines")) and not user.screen.lines.cards[0].shown
    assert "30%" in answered(user, 0.3).reads(user.find("line 1"))
    assert "90%" in press(user, pygame.K_LEFT).reads(user.find("line 1"))
    click(user, "know a")
    assert "%" not in user.reads(user.screen) and not coach.outlook.sees_all


@pytest.mark.parametrize("way", ["advance", "coach", "back"])
def test_a_deep_look_ends_when_it_is_no_longer_wanted(way):
    user = answered(at_the_board(laid_out("sakura")))
    user.wait(1, step=0.5)
    (deep,) = user.app.thinker.waiting
    click(user, way)
    assert user.app.thinker.dropped == [deep]
    assert len(user.app.thinker.waiting) == (way == "advance")


def test_a_first_look_at_a_position_that_was_left_holds_up_the_next_only_briefly():
    user = at_the_board(laid_out("sakura"))
    (first,) = user.app.thinker.waiting
    user.press("a")
    assert user.app.thinker.waiting == [first]
    user.wait(1, step=0.5)
    assert user.app.thinker.dropped == [first] and user.app.thinker.outlook.depth == STANDARD


@pytest.mark.slow
def test_the_worker_deepens_the_lines_and_is_ended_when_the_board_is_left():
    user = User()
    user.app.thinker = worker = WorkerThinker()
    try:
        board, deadline = at_the_board(laid_out("sakura"), user).screen.board, time.monotonic() + 90
        while board.reading is None or board.reading.depth == STANDARD:
            assert time.monotonic() < deadline and board.coach_state == "thinking"
            time.sleep(0.2)
            user.app.update(0.2)
        process = worker.process
        assert all(card.shown for card in user.screen.lines.cards) and process.is_alive()
        click(user, "back")
        assert not process.is_alive()
    finally:
        worker.close()


def test_a_look_that_fails_is_told_of_and_not_repeated():
    user = at_the_board(laid_out("sakura"))
    thought = user.app.thinker.waiting.pop()
    thought.finish(thought.fallback())
    user.wait(2, step=0.5)
    assert "could not be worked out" in user.reads() and not user.app.thinker.waiting


@pytest.mark.parametrize("language", ["en", pytest.param("ja", marks=pytest.mark.slow)])
def test_a_reason_too_long_to_read_is_cut_and_told_whole_when_pointed_at(language):
    user = at_the_board(laid_out("sakura"), with_coach(User(language)))
    answered(user, why=["analysis.about.guess"] * 5)
    texts = [n for n in user.find("line 1").walk() if isinstance(n, Text) and len(n.plain) > 5]
    assert min(text.font_size for text in texts) * 720 / 1080 >= 11
    assert not [fault for fault in text_faults(user.app) if "no font" not in fault]
    user.point("line 1")
    assert user.reads(user.table.caption).count(user.app.words("analysis.about.guess")) == 5


def test_the_real_coach_finds_a_forced_win_which_is_then_played_out():
    start = {"distance": 5, "a": {"hand": ["Slash"], "vigor": 1}, "b": {"life": 1, "aura": 0}}
    user = at_the_board(laid_out("sakura", start))
    thought = user.app.thinker.waiting.pop()
    thought.finish(Thinker().think(thought.task, thought.fallback, 0).value)
    user.wait(0)
    assert "Wins" in user.reads(user.find("line 1"))
    user.press("h", shift=True)
    user.watch(step=1)
    assert user.screen.port.result.winner == 0 and user.dialog is None
    assert "Player 1  100%" in user.reads(user.find("chance bar"))
