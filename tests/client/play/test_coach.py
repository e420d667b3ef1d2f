"""Hints, by mouse and by keys."""

import pygame
import pytest

from game.ai.coach.analysis import analyse
from game.ai.coach.hints import quick_hint
from game.ai.worker import Moment, Thinker, Thought
from game.client.play.hints import asking
from game.client.play.hints.asking import hint_source
from game.client.play.hints.hinted_screen import HintedScreen
from game.client.play.saved_match import start_match
from game.client.play.session import Session
from game.client.play.skins import SKINS
from game.client.table.ways import starting_again
from game.client.ui import routes
from game.engine.dealer import Conditions
from game.engine.decisions import Move
from game.engine.languages import LANGUAGES
from game.engine.match import Match
from game.engine.rng import Rng
from game.games import edition, editions
from game.storage.seating import Player, Seating
from tests.client.helpers import User, make_move
from tests.sakura.helpers import card_id

SOLO = Seating((Player("seat.you"), Player("seat.opponent", bot="greedy")))
FRIENDS = Seating((Player("seat.one"), Player("seat.two")))
SEATS = ("seat.you", "seat.opponent")
SLASH = Move("play", (card_id("Slash"),))
A_WIN = {
    "sakura": {
        "distance": 5,
        "turn": 5,
        "a": {"hand": ["Slash"], "vigor": 1, "life": 1, "aura": 0},
        "b": {"life": 1, "aura": 0, "vigor": 2, "deck": ["Slash", "Brandish"]},
    },
    "spirit": {
        "turn": 5,
        "a": {"field": ["hellhound"], "life": 1},
        "b": {"life": 1, "deck": ["kasha"] * 3},
    },
}


class Slow(Thinker):
    """Never answers."""

    def __init__(self):
        self.open = []

    def think(self, task, fallback, seconds):
        self.open.append(Thought(task, fallback, seconds))
        return self.open[-1]

    def drop(self, thought):
        self.open.remove(thought)


def seated(game="sakura", seating=SOLO):
    user = User()
    start_match(user.app, Match(edition(game).rules, edition(game).position(A_WIN[game])), seating)
    user.watch()
    user.lift_curtain(user.click)
    return user


def lit(user):
    user.wait(0.3)
    return user.find("spotlight").framed if user.find("spotlight").alpha else []


def test_a_hint_gives_the_reason_and_then_the_moves_one_at_a_time():
    user = seated()
    user.click("hint")
    assert not lit(user)
    assert "You can force a win" in user.reads() and "Step 1" not in user.reads()
    user.click("hint")
    (box,) = lit(user)
    assert box.contains(user.find("advance").bounds()) and "Step 1 of 2: Advance" in user.reads()
    advice = user.screen.guide.advice
    user.press("a")
    user.watch()
    (box,) = lit(user)
    assert not box.contains(user.find("advance").bounds()) and "Step 2 of 2: Slash" in user.reads()
    assert user.screen.guide.advice is advice
    make_move(user, SLASH, user.click)
    user.watch()
    assert user.screen.guide is None and user.dialog.name == "result"


@pytest.mark.parametrize("keys", ["hh", [pygame.K_ESCAPE], "e", "he"])
def test_a_hint_goes_when_it_is_put_away_or_not_followed(keys):
    user = seated()
    user.press("h")
    assert user.screen.guide is not None
    for key in keys:
        user.press(key)
    assert user.screen.guide is None and not user.dialog


def test_a_hint_at_the_spirit_table():
    user = seated("spirit")
    user.press("h")
    user.press("h")
    assert lit(user) and "Attack with Hellhound" in user.reads()


def test_a_hint_thinks_again_when_the_reply_is_not_the_one_expected():
    def contrary(match, rng):
        expected = next(step.move for seat, step in first.moves if seat == 1 and step.is_choice)
        return next((move for move in match.decision.options if move != expected), expected)

    a = {"hand": ["Slash", "Brandish", "Hilt Strike"], "vigor": 2}
    start = {"distance": 4, "a": a, "b": {"life": 2, "aura": 3, "deck": ["Slash"] * 2}}
    game, user = edition("sakura"), User()
    session = Session(Match(game.rules, game.position(start)), (0,), SEATS, {1: contrary})
    first = analyse(Moment.of("sakura", session.match.position)).options[0]
    table, ways = SKINS["sakura"].table, starting_again(lambda: None)
    user.app.show(HintedScreen(user.app, session.ports(), table, ways, hint_source(session)))
    user.watch()
    user.press("h")
    user.press("h")
    plans = []
    while session.match.decision is not None:
        guide = user.screen.guide
        assert guide.shows_moves and session.match.game.state.turn == 3
        plans += [guide.advice] * (guide.advice not in plans)
        make_move(user, guide.step.move, user.click)
        user.watch()
    assert len(plans) > 1 and session.match.game.state.result.winner == 0


def test_a_quick_hint_comes_when_the_worker_fails():
    user = seated()
    user.app.thinker = thinker = Slow()
    user.press("h")
    thinker.open[0].finish(thinker.open[0].fallback())
    user.wait(0.1)
    assert "You can force a win" in user.reads()


@pytest.mark.parametrize("leave", [lambda u: u.press("a"), lambda u: u.app.go(routes.Title())])
def test_a_hint_still_on_its_way_is_dropped_when_the_position_moves_on(leave):
    user = seated()
    user.app.thinker = thinker = Slow()
    user.press("h")
    assert thinker.open and "Thinking" in user.reads()
    leave(user)
    assert not thinker.open


def test_two_people_agree_to_hints_first_and_neither_sees_the_others():
    user = seated(seating=FRIENDS)
    user.press("h")
    user.click("cancel")
    assert user.screen.guide is None
    user.press("h")
    user.click("confirm")
    user.wait(0.1)
    assert user.screen.guide is not None and not user.find("forecast").selected
    user.press("e")
    user.watch()
    user.lift_curtain(user.click)
    assert user.screen.seat == 1 and user.screen.guide is None
    user.press("h")
    assert user.screen.guide is not None and not user.dialog


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("game", editions())
def test_a_whole_game_of_hints(game, seed, monkeypatch, overflowing):
    monkeypatch.setattr(asking, "hint", quick_hint)
    user, rng, dealer = User(LANGUAGES[seed % len(LANGUAGES)]), Rng(seed), edition(game).dealer
    decks = [dealer.random_deck(rng), dealer.random_deck(rng)]
    state = dealer.lay_out(decks, seed, Conditions(first=0))
    start_match(user.app, match := Match(edition(game).rules, state), SOLO)
    user.screen.skip()
    while match.decision is not None:
        user.wait(0)
        while user.screen.guide is None or not user.screen.guide.shows_moves:
            user.press("h")
        user.look()
        move = user.screen.guide.step.move
        if user.dialog is not None:
            user.dialog.close()
        user.screen.submit(move if rng.below(4) else rng.choice(match.decision.options))
        user.screen.skip()
    assert overflowing == set()
