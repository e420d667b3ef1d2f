"""Random duels of every form, each decision answered on the real table by mouse or by keys."""

from dataclasses import replace

import pytest

from game.client.base.words import plain
from game.client.games.sakura.card_words import duel_words
from game.client.games.sakura.duel.narration import describe
from game.client.games.sakura.duel.table import DuelTable
from game.client.play.session import Session
from game.client.table.match_screen import MatchScreen
from game.client.table.ways import starting_again
from game.engine.languages import LANGUAGES
from game.engine.match import Match
from game.engine.rng import Rng
from game.sakura.catalogue import catalogue
from game.sakura.decks.deck import random_deck
from game.sakura.rules.duel import Duel
from game.sakura.setup import new_duel
from tests.client.helpers import User, assert_at_rest, assert_table_shows, make_move, offered_moves
from tests.sakura.helpers import eager_move, grant_set_aside, scenario

FORMS = catalogue().every_form()
QUICK = ("oboro-a2", "yukihi", "thallya", "raira-a1")


@pytest.fixture(autouse=True)
def events_alone_lead_to_the_view(check_before_each_sync):
    check_before_each_sync(DuelTable, assert_table_shows)


def play(form, seed, most_moves):
    """Odd seeds use the keys. Half the duels are against the automa."""
    rng, solo = Rng(seed), seed % 4 in (0, 3)
    user = User(LANGUAGES[seed % len(LANGUAGES)], seed=seed)
    use = user.activate if seed % 2 else user.click
    partner = rng.choice([each for each in FORMS if each.base != form.base])
    decks = [random_deck(rng, (form, partner)), random_deck(rng)]
    state = new_duel(decks, rng.seed(), automa=1 if solo else None)
    grant_set_aside(state, 0, rng)
    session = Session(Match(Duel, state), (0,) if solo else (0, 1), ("seat.one", "seat.two"))
    user.app.show(MatchScreen(user.app, session.ports(), DuelTable, starting_again(None)))
    for moves in range(most_moves):
        user.watch(step=1)
        user.lift_curtain(use)
        assert_at_rest(user.table, user.match.game.view(user.screen.seat))
        if user.match.decision is None:
            assert user.dialog.name == "result"
            return
        given, move = len(user.match.history), eager_move(offered_moves(user), rng)
        if moves % 10 == 0 or user.table.prompt.visible:
            user.glance()
        make_move(user, move, use)
        assert user.match.history[given].move == move


@pytest.mark.parametrize(("seed", "form"), list(enumerate(QUICK)))
def test_the_opening_of_a_duel(seed, form, overflowing):
    play(catalogue().goddess(form), seed, most_moves=30)
    assert overflowing == set()


@pytest.mark.slow
@pytest.mark.parametrize("keys", [False, True], ids=["mouse", "keys"])
@pytest.mark.parametrize("form", FORMS, ids=lambda form: form.id)
def test_a_whole_duel_of_each_form(form, keys, overflowing):
    play(form, 2 * FORMS.index(form) + keys, most_moves=2000)
    assert overflowing == set()


def test_the_log_tells_a_gauges_rise_and_the_burning_of_steam():
    a = {"goddesses": ["raira", "thallya"], "hand": ["Turbo Switch"]}
    match = scenario("a play Turbo Switch", "a thunder", distance=4, a=a)
    words = replace(duel_words("en"), seats=["Aki", "Ren"])
    lines = [plain(line) for each in match.log.seen_by(1) if (line := describe(words, each))]
    assert lines[1:] == ["Aki: Machine is now 4.", "Aki: Thunder Gauge is now 1."]
