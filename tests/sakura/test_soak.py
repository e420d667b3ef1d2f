"""Whole games of random play, audited after every decision."""

from collections import Counter

import pytest

from game.engine.rng import Rng
from game.sakura import board
from game.sakura.automa import kit
from game.sakura.duel import Duel
from tests.sakura.helpers import MAX_DECISIONS, random_move, seeded_duel

TOKENS = 36
HOLDING_TOKENS = (board.ENHANCEMENTS, board.IN_USE, kit.QUEUE, kit.STRANDED)


def audit(state, cards):
    tokens = state.tokens
    assert sum(tokens.values()) == TOKENS
    assert min(tokens.values()) >= 0
    assert tokens[board.DISTANCE] <= 10
    placed = Counter()
    for seat in (0, 1):
        assert tokens[board.AURA[seat]] <= 5
        assert 0 <= state.vigor[seat] <= 2
        assert 0 <= state.trait(kit.MOVEMENT, seat) <= 3
        for zone in state.zones(seat):
            for card in state.piles(zone, seat):
                placed[card] += 1
                assert state.piles.place(card) is zone.places[card.owner]
                # A game can end before a special has shed the tokens that it carried.
                assert zone in HOLDING_TOKENS or not tokens.get(card) or state.result
    assert placed == cards


def play_audited(seed, automa):
    state = seeded_duel(seed, automa=automa)
    cards = Counter(state.piles.all())
    rng = Rng(seed)
    allowance = iter(range(MAX_DECISIONS))

    def answer(decision):
        assert next(allowance, None) is not None, "the game does not finish"
        audit(state, cards)
        return random_move(decision, rng)

    result = Duel(state).play_out(answer)
    audit(state, cards)
    standing = [seat for seat in (0, 1) if state.tokens[board.LIFE[seat]]]
    assert standing == [result.winner]


@pytest.mark.parametrize("automa", [False, True], ids=["two players", "automa"])
@pytest.mark.parametrize("games", [48, pytest.param(2000, marks=pytest.mark.slow)])
def test_games_finish_with_every_token_and_card_accounted_for(games, automa):
    for seed in range(games):
        try:
            play_audited(seed, automa)
        except AssertionError as error:
            error.add_note(f"seed {seed}")
            raise
