"""Whole games between random players, and what must hold all through them."""

from collections import Counter

import pytest

from game.engine.events import CardMoved
from game.engine.match import Match
from game.engine.records import read_record, recorded_log, resume
from game.engine.rng import Rng
from game.engine.zones import SEAT_NAMES, SEATS
from game.games import edition, editions
from game.spirit import board
from game.spirit.aims import SpiritAdviser
from game.spirit.decks import random_deck
from game.spirit.events import LifeChanged, ManaChanged, UnitChanged
from game.spirit.setup import new_spirit_game
from game.spirit.spirit_game import SpiritGame
from tests.engine.helpers import write_record


def dealt(seed):
    rng = Rng(seed)
    decks = [random_deck(rng), random_deck(rng)]
    return new_spirit_game(decks, rng.seed()), decks, rng


def moments(seed):
    state, _, rng = dealt(seed)
    match = Match(SpiritGame, state)
    while match.decision is not None:
        yield match
        match.answer(rng.choice(match.decision.options))


def account_for_every_card(seed):
    state, decks, rng = dealt(seed)
    piles = state.piles

    def answer(decision):
        for seat in SEATS:
            anima = sum(card.face.is_anima for card in piles(board.FIELD, seat))
            assert anima <= 5 and len(piles(board.FIELD, seat)) - anima <= 3
            mana = piles(board.MANA, seat) + piles(board.BOOSTED, seat)
            assert state.mana[seat] + state.spent[seat] == len(mana)
            assert min(state.mana[seat], state.spent[seat]) >= 0 < state.life[seat] <= 20
        assert state.units.keys() == set(piles.both(board.FIELD))
        return rng.choice(decision.options)

    assert SpiritGame(state).play_out(answer).winner in SEATS
    for seat in SEATS:
        held = [(card, zone) for zone in board.TABLE for card in piles(zone, seat)]
        assert all(zone is board.FIELD for card, zone in held if card.face.type == "token")
        assert len({card for card, _ in held}) == len(held)
        faces = Counter(card.face for card, _ in held if card.face.type != "token")
        assert faces == Counter(decks[seat])


def test_random_games_account_for_every_card():
    for seed in range(100):
        account_for_every_card(seed)


@pytest.mark.slow
def test_2000_random_games_account_for_every_card():
    for seed in range(2000):
        account_for_every_card(seed)


@pytest.mark.parametrize("seed", range(4))
def test_a_view_is_the_same_in_any_world_that_the_seat_cannot_tell_apart(seed):
    for match in moments(seed):
        seat = match.decision.seat
        other = match.fork()
        other.game.state.redeal(seat, Rng(seed))
        assert other.game.view(seat) == match.game.view(seat)


@pytest.mark.parametrize("seed", range(6))
def test_the_events_alone_keep_a_table_true(seed):
    units, life, mana, seen = {}, [20, 20], [(0, 0), (0, 0)], 0
    for match in moments(seed):
        for event in match.log.seen_by(0, seen):
            match event:
                case UnitChanged(card, before, after):
                    assert units.get(card.tag) == before
                    units[card.tag] = after
                case CardMoved(card, source) if source.endswith(".field"):
                    del units[card.tag]
                case LifeChanged(seat, now):
                    life[seat] = now
                case ManaChanged(seat, active, spent):
                    mana[seat] = (active, spent)
        seen, view = len(match.log), match.game.view(0)
        assert units == view.units
        assert life == [side.life for side in view.sides]
        assert mana == [(side.mana, side.spent) for side in view.sides]


@pytest.mark.parametrize("seed", range(4))
def test_every_option_can_be_written_and_pointed_at_and_every_refusal_explained(seed):
    for match in moments(seed):
        game, decision = match.game, match.decision
        seat = decision.seat
        assert decision.prompt.key.startswith("spirit.ask.")
        aims = SpiritAdviser().aims(match, seat)
        for move, aim in aims.by_move.items():
            assert edition("spirit").read_move(f"{SEAT_NAMES[seat]} {move}") == (seat, move)
            if move.cards and decision.zone is not board.DECK:
                tags = {"choose": aim.targets[-1:], "attack": aim.sources + aim.targets}
                assert aims.move_with(move.verb, *tags.get(move.verb, aim.sources[-1:])) == move
        view = game.view(seat)
        for tag in (*view.units, *(card.tag for card in view.piles[f"{SEAT_NAMES[seat]}.hand"])):
            for verb in edition("spirit").card_verbs:
                reason = decision.why_not(aims.move_with(verb, tag))
                assert reason is None or reason.key.startswith("spirit.why.")


@pytest.mark.parametrize("seed", range(2))
def test_a_record_resumes_at_any_moment(seed):
    spirit = edition("spirit")
    for at, match in enumerate(moments(seed)):
        if at % 11 == 0:
            record = read_record(write_record(match), editions())
            resumed = resume(record, spirit)
            assert len(resumed.history) == len(match.history)
            assert resumed.game.view(None) == match.game.view(None)
            assert resumed.decision.options == match.decision.options
            assert recorded_log(record, spirit).entries == match.log.entries
            snapshot = spirit.restore(record.latest.snapshot)
            assert snapshot.checksum() == match.position.snapshot.checksum()
