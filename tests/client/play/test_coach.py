"""Hints, by mouse and by keys."""

import pygame
import pytest

from game.ai.coach import hints
from game.ai.registry import profile
from game.ai.search import Effort
from game.ai.worker import Thinker, Thought
from game.client.play.saved_match import start_match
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


def test_a_hint_is_numbered_on_the_controls_and_stays_while_it_is_followed():
    user = seated()
    user.click("hint")
    user.wait(0.3)
    assert "Advance, then Slash: that wins the game." in user.reads()
    assert user.find("step 1").bounds().colliderect(user.find("advance").bounds())
    user.press("a")
    user.watch()
    assert user.screen.find("step 1") is None and user.find("step 2")
    make_move(user, SLASH, user.click)
    user.watch()
    assert user.screen.guide is None and user.dialog.name == "result"


@pytest.mark.parametrize("key", ["h", pygame.K_ESCAPE, "e"])
def test_a_hint_goes_when_it_is_put_away_or_not_followed(key):
    user = seated()
    user.press("h")
    assert user.screen.guide is not None
    user.press(key)
    assert user.screen.guide is None and not user.dialog


def test_a_hint_at_the_spirit_table():
    user = seated("spirit")
    user.press("h")
    user.wait(0.3)
    assert "Attack with Hellhound: that wins the game." in user.reads()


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
    assert user.screen.guide is not None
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
    hasty = profile(game)._replace(hint_effort=Effort(3, 1, 1, 1))
    monkeypatch.setattr(hints, "profile", lambda _: hasty)
    user, rng, dealer = User(LANGUAGES[seed % len(LANGUAGES)]), Rng(seed), edition(game).dealer
    decks = [dealer.random_deck(rng), dealer.random_deck(rng)]
    state = dealer.lay_out(decks, seed, Conditions(first=0))
    start_match(user.app, match := Match(edition(game).rules, state), SOLO)
    user.screen.skip()
    while match.decision is not None:
        if user.screen.guide is None:
            user.wait(0)
            user.press("h")
            user.look()
        guide = user.screen.guide
        move = guide.advice.steps[guide.done].move
        if user.dialog is not None:
            user.dialog.close()
        user.screen.submit(move if rng.below(4) else rng.choice(match.decision.options))
        user.screen.skip()
    assert overflowing == set()
