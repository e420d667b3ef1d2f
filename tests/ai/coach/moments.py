"""Positions to ask the coach about."""

from functools import cache

from game.ai.bots import greedy_bot
from game.ai.worker import Moment
from game.ai.worlds import Answer
from game.engine.dealer import Conditions
from game.engine.match import Match, Position
from game.engine.rng import Rng
from game.games import edition
from tests.sakura.helpers import scenario, seeded_duel


@cache
def choices_in_a_game(kind, seed):
    """Between random decks, with one answer in six made at random. Seed 0 has only the opening."""
    game = "sakura" if kind == "automa" else kind
    rng, dealer = Rng(seed), edition(game).dealer
    decks = [dealer.random_deck(rng), dealer.random_deck(rng)]
    state = dealer.lay_out(decks, seed, Conditions(first=0))
    if kind == "automa":
        state = seeded_duel(seed, automa=True)
    match = Match(edition(game).rules, state, logged=False)
    while match.decision is not None and (seed or len(match.history) < 36):
        is_lapse = rng.below(6) == 0
        match.answer(rng.choice(match.decision.options) if is_lapse else greedy_bot(match, rng))
    made = (each for each in match.history if each.choices > 1 and not each.routine)
    return [Moment.of(game, each.position) for each in made]


def at(*moves, game="sakura", **start):
    return Moment.of(game, scenario(*moves, edition=edition(game), **start).position)


def line(moment, *moves):
    """The deciding seat's moves, the first of them an answer to the open decision."""
    decision = moment.match().decision
    read = [edition(moment.game).read_move(text) for text in moves]
    kinds = [decision.kind, *["main"] * len(moves)]
    first = [decision.spelled(read[0][1]), *(move for _, move in read[1:])]
    return tuple(Answer(decision.seat, *each) for each in zip(kinds, first, strict=False))


def redealt(moment, seat, seed):
    """A moment that opens a step, with every card that a seat cannot know dealt anew."""
    state = edition(moment.game).restore(moment.snapshot)
    state.redeal(seat, Rng(seed))
    return Moment.of(moment.game, Position(state, (), 0))
