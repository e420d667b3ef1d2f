import json

import pytest

from game.ai.bots import greedy_bot
from game.ai.pools import usable_cores
from game.ai.simulation import simulate
from game.cli import main
from game.devtools.balance import measure
from game.engine.match import Match
from game.engine.rng import Rng
from game.games import edition
from game.spirit.decks import deck_faults, random_deck, starter_decks
from game.spirit.setup import new_spirit_game
from game.spirit.spirit_game import SpiritGame

SPIRIT = edition("spirit")


def choice(start, *moves):
    match = Match(SpiritGame, SPIRIT.position(start))
    for text in moves:
        match.answer(SPIRIT.read_move(text)[1])
    return str(greedy_bot(match, Rng(0)))


def test_greedy_places_mana_and_summons():
    assert choice({"phase": "start", "a": {"deck": ["seraph"] * 9}}) == "mana seraph"
    assert choice({"a": {"mana": 5, "hand": ["jotunn", "acolyte"]}}) == "play jotunn"


def test_greedy_attacks_only_when_it_pays():
    assert choice({"a": {"field": ["tyr"]}}) == "attack a:tyr#1"
    assert choice({"a": {"field": ["tyr"]}, "b": {"field": ["acolyte", "jotunn"]}}) == "end"


def test_greedy_blocks_to_win_a_battle_or_to_stay_alive():
    a, attack = {"field": ["tyr"]}, "a attack tyr"
    assert choice({"a": a, "b": {"field": ["jotunn"]}}, attack) == "block b:jotunn#1"
    assert choice({"a": a, "b": {"field": ["berserker"]}}, attack) == "pass"
    assert choice({"a": a, "b": {"field": ["berserker"], "life": 4}}, attack) != "pass"


def test_greedy_does_not_burn_itself_out():
    assert choice({"a": {"mana": 3, "hand": ["inferno"], "deck": ["kasha"] * 3}}) == "end"


@pytest.mark.parametrize("seed", range(3))
def test_cards_that_greedy_cannot_know_never_change_its_move(seed):
    """The other world differs in both decks' order, and in the opponent's hand and deck list."""
    rng = Rng(seed)
    match = Match(
        SpiritGame, new_spirit_game([random_deck(rng), random_deck(rng)], seed), logged=False
    )
    while (decision := match.decision) is not None:
        other = match.fork()
        other.game.state.redeal(decision.seat, rng)
        if not other.position.answers:  # What the bot's own forks start from.
            other.position.snapshot.redeal(decision.seat, rng)
        luck = rng.seed()
        move = greedy_bot(match, Rng(luck))
        assert greedy_bot(other, Rng(luck)) == move
        match.answer(move)


def test_an_imagined_opponent_has_a_legal_deck_that_is_not_their_true_one():
    starters = [starter.deck for starter in starter_decks().values()]
    imagined = []
    for theirs in starters:
        state = Match(SpiritGame, new_spirit_game([starters[0], theirs], 0, first=0)).game.state
        state.redeal(0, Rng(1))
        deck = [c.face for c in state.piles.all() if c.owner == 1 and c.face.type != "token"]
        assert not deck_faults(deck)
        imagined.append(deck)
    assert all(deck == imagined[0] for deck in imagined)


def test_greedy_beats_random():
    outcomes = simulate(("greedy", "random"), (None, None), 6, 0, game="spirit")
    assert [outcome.winner for outcome in outcomes].count(0) >= 5


def test_more_processes_change_no_result():
    arguments, seconds = (("greedy", "random"), (None, None), 16, 5), {}
    spread = list(simulate(*arguments, game="spirit", workers=2, charge=seconds.__setitem__))
    assert spread == list(simulate(*arguments, game="spirit"))
    assert sum(seconds.values()) > 0


def test_the_command_plays_starter_decks(capsys):
    decks = ["--deck-a", "hellfire", "--deck-b", "northern-saga"]
    assert main(["simulate", "--game", "spirit", "--games", "10", "--json", *decks]) == 0
    report = json.loads(capsys.readouterr().out)
    assert report["a_wins"] + report["b_wins"] == 10 >= report["first_player_wins"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(["--b", "automa"], "spirit has no automa"), (["--deck-a", "yurina-saine"], "hellfire")],
)
def test_the_command_refuses_what_belongs_to_the_duel(arguments, cause, capsys):
    assert main(["simulate", "--game", "spirit", *arguments]) == 2
    assert cause in capsys.readouterr().err


@pytest.mark.slow
def test_each_starter_deck_wins_its_share():
    balance = measure(1000, 0, usable_cores())
    for deck in starter_decks():
        assert 0.42 <= balance.share(deck) <= 0.58, deck
