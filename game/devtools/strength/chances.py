"""Whether the network's chances are honest: what it said at each turn's start, and what came."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from statistics import fmean
from typing import NamedTuple

from game.ai.evaluators import Evaluator, chance
from game.ai.simulation import AUTOMA
from game.devtools.strength.rates import with_interval
from game.devtools.strength.records import Record


class Forecast(NamedTuple):
    game: str
    chance: float
    won: bool


def forecasts(record: Record, evaluator: Evaluator) -> list[Forecast]:
    """For each seat but the automa's, from the second turn on. A drawn game gives none."""
    if record.winner is None:
        return []
    match = record.fixture.match()
    deque(record.replay(match), 0)
    games = [match.rules(state.copy()) for turn, state in match.turns.items() if turn > 1]
    return [
        Forecast(record.place, chance(evaluator.value(game, seat)), seat == record.winner)
        for game in games
        if game.state.result is None
        for seat, bot in enumerate(record.fixture.bots)
        if bot != AUTOMA
    ]


def report_chances(made: Iterable[Forecast]) -> Iterator[str]:
    """One game's forecasts stand or fall together, so an interval counts games, not forecasts."""
    tenths: list[list[Forecast]] = [[] for _ in range(10)]
    for forecast in made:
        tenths[min(int(forecast.chance * 10), 9)].append(forecast)
    yield "tenth    forecasts  games    said    gap  won"
    for at, tenth in enumerate(tenths):
        row = f"{f'{10 * at}-{10 * at + 10}%':<8} {len(tenth):>9}"
        if tenth:
            games, (said, won) = len({each.game for each in tenth}), _said_and_won(tenth)
            row += f" {games:>6} {said:>7.1%} {100 * (won - said):>+6.1f}"
            row += f"  {with_interval(won, games)}"
        yield row
    gaps = [abs(said - won) for said, won in map(_said_and_won, filter(None, tenths))]
    yield f"the widest gap is {100 * max(gaps, default=0):.1f} points"


def _said_and_won(tenth: Sequence[Forecast]) -> tuple[float, float]:
    return fmean(each.chance for each in tenth), fmean(each.won for each in tenth)
