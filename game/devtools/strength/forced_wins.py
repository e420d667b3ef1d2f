"""Finding forced wins in stored games, and seeing whether a bot takes them."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any, NamedTuple

import msgspec

from game.ai.bots import Bot, greedy_bot, new_bot
from game.devtools.strength.prover import Prover, TooLong
from game.devtools.strength.rates import Rate
from game.devtools.strength.records import Record
from game.engine.decisions import Move
from game.engine.match import Match
from game.engine.rng import Rng
from game.engine.zones import SEAT_NAMES
from game.games import edition


class Limits(msgspec.Struct, frozen=True):
    life: int
    """A turn is searched only if the defender has no more than this."""
    moves: int
    """For each search."""


class Searched(msgspec.Struct, frozen=True):
    """One game, once it has been searched."""

    record: Record
    limits: Limits
    turns: int
    given_up: int
    wins: list[int]
    """For each forced win, how many answers came before it."""


class Attempt(NamedTuple):
    place: str
    won: bool
    answers: list[str]


def search_game(record: Record, limits: Limits) -> Searched:
    """At the start of each main phase."""
    rules, match = edition(record.fixture.game), record.fixture.match()
    last_turn, turns, given_up, wins = 0, 0, 0, []
    for at, (decision, _) in enumerate(record.replay(match)):
        turn = match.game.state.turn
        if decision.kind != rules.main_decision or turn == last_turn or match.position.answers:
            continue
        last_turn = turn
        life = rules.facts(match.game)[f"{SEAT_NAMES[1 - decision.seat]}.life"]
        if isinstance(life, int) and life <= limits.life:
            turns += 1
            try:
                if Prover(match, limits.moves).is_sure_win(match, Rng(record.fixture.seed + at)):
                    wins.append(at)
            except TooLong:
                given_up += 1
    return Searched(record, limits, turns, given_up, wins)


def attempt_wins(searched: Searched, bot: str) -> list[Attempt]:
    record, attempts = searched.record, []
    for at in searched.wins:
        match = record.fixture.match()
        next(islice(record.replay(match), at, None))
        place = f"{record.place}, turn {match.game.state.turn}"
        won = wins_the_turn(match, new_bot(bot), searched.limits.moves, Rng(record.fixture.seed))
        answers = [f"{SEAT_NAMES[each.seat]} {each.move}" for each in match.history[at:]]
        attempts.append(Attempt(place, won, answers))
    return attempts


def wins_the_turn(match: Match[Any], bot: Bot, moves: int, rng: Rng) -> bool:
    """Play the turn out against a defender who sees everything, and searches so many moves."""
    mover, turn = match.game.state.active, match.game.state.turn
    while (decision := match.decision) is not None and match.game.state.turn == turn:
        mine = decision.seat == mover
        match.answer(bot(match, rng) if mine else _best_defence(match, moves, rng))
    state = match.game.state
    return state.turn == turn and state.result is not None and state.result.winner == mover


def report_search(games: Sequence[Searched]) -> str:
    return (
        f"{sum(len(game.wins) for game in games)} forced wins in {len(games)} games: "
        f"{sum(game.turns for game in games)} turns were searched, "
        f"and {sum(game.given_up for game in games)} of those were too long"
    )


def report_attempts(bot: str, attempts: Sequence[Attempt]) -> Iterator[str]:
    yield f"{bot} won {Rate(sum(each.won for each in attempts), len(attempts))}"
    for place, won, answers in attempts:
        if not won:
            yield f"  {place}: {'; '.join(answers)}"


def _best_defence(match: Match[Any], moves: int, rng: Rng) -> Move:
    """One that escapes, or else one that may, or else what `greedy` would do."""
    assert match.decision is not None
    sensible, unproven = greedy_bot(match, rng), []
    if len(match.decision.options) == 1:
        return sensible
    for move in dict.fromkeys((sensible, *match.decision.options)):
        try:
            if not Prover(match, moves).wins_after(match, move):
                return move
        except TooLong:
            unproven.append(move)
    return unproven[0] if unproven else sensible
