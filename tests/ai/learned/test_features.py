"""The network's inputs say only what a seat knows, for any goddess, the automa and Play Spirit."""

import pytest

from game.ai.learned.features import thermometer
from game.ai.registry import profile, trained_judge
from game.ai.sakura.beliefs import beliefs
from game.engine.dealer import Conditions
from game.engine.match import Match
from game.engine.rng import Rng
from game.engine.zones import SEATS
from game.games import edition
from game.sakura.catalogue import catalogue
from game.sakura.decks.deck import random_deck, ready_deck, ready_decks
from game.sakura.rules.board import DECK, HAND, SPECIALS
from game.sakura.rules.duel import Duel
from game.sakura.setup import new_duel
from tests.sakura.helpers import eager_move, grant_set_aside, scenario


def assert_alike_in_every_world(match, rng, answers):
    value = trained_judge(match.rules.name).evaluator.value
    for _ in range(answers):
        if match.decision is None:
            break
        state = match.position.snapshot
        for seat in SEATS if rng.below(3) == 0 else ():
            world = state.copy()
            world.redeal(seat, rng)
            assert value(match.rules(world), seat) == value(match.rules(state.copy()), seat)
        match.answer(eager_move(match.decision.options, rng))


@pytest.mark.parametrize(
    ("form", "seed"),
    [
        pytest.param(form.id, seed, marks=pytest.mark.slow if seed or at % 3 else ())
        for at, form in enumerate(catalogue().every_form())
        for seed in range(8)
    ],
)
def test_no_hidden_card_or_secret_changes_a_duels_value(form, seed):
    rng, her = Rng(seed + sum(form.encode())), catalogue().goddess(form)
    partner = rng.choice([each for each in catalogue().roster() if each.base != her.base])
    decks = [random_deck(rng, (her, partner)), random_deck(rng)]
    automa = rng.choice((None, None, 0, 1))
    state = new_duel(decks, seed, automa=automa)
    if automa != 0:
        grant_set_aside(state, 0, rng)
    assert_alike_in_every_world(Match(Duel, state, logged=False), rng, 150)


@pytest.mark.parametrize("seed", range(6))
def test_no_hidden_card_changes_a_spirit_games_value(seed):
    rng, spirit = Rng(seed), edition("spirit")
    decks = [spirit.dealer.random_deck(rng) for _ in SEATS]
    state = spirit.dealer.lay_out(decks, seed, Conditions())
    assert_alike_in_every_world(Match(spirit.rules, state, logged=False), rng, 150)


def test_each_unseen_card_has_the_chance_that_a_fair_deal_gives_it():
    """Of 14 normal cards 7 are picked and 3 drawn, and of 8 specials 3 are picked."""
    name = next(name for name, ready in ready_decks().items() if len(ready.deck.pool) == 22)
    match = Match(Duel, new_duel([ready_deck(name).deck] * 2, 0), logged=False)
    state = match.game.state
    piles = state.piles.by_place.items()
    hidden = tuple(pile for pile in piles if 0 in pile[0].hidden_from)
    found = {(zone, chance) for _, zone, chance in beliefs(state, 0, hidden)[1].chances}
    expected = {HAND: 3 / 14, DECK: 4 / 14, SPECIALS: 3 / 8}
    assert dict(found) == pytest.approx(expected)
    assert len(found) == len(expected)


def test_a_thermometer_counts_to_its_limit_in_either_direction():
    assert [name for name, _ in thermometer("x", 5, 2)] == ["x 1+", "x 2+"]
    assert [name for name, _ in thermometer("x", -1, 2)] == ["x -1+"]


def test_a_twist_is_read_for_the_seat_that_holds_it():
    def groups(**a):
        game = scenario(distance=4, a=a).game
        return [len(side) for side in profile("sakura").senses.read(game, 0).sides]

    plain = groups()
    assert groups(twists=["long-reach"]) == [plain[0] + 1, plain[1]]
