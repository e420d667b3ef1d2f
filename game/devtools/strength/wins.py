"""Who won, at what cost in thinking, and with which goddesses. A draw is not a win."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import ceil
from statistics import fmean

from game.ai.simulation import AUTOMA
from game.devtools.strength.rates import Rate
from game.devtools.strength.records import Record
from game.sakura.catalogue import catalogue


def report_wins(records: Sequence[Record]) -> Iterator[str]:
    for (game, *bots), games in _pairings(records).items():
        draws = sum(record.winner is None for record in games)
        yield f"{bots[0]} against {bots[1]} ({game}): won {first_bots_wins(games)}; {draws} drawn"
        yield f"  {fmean(record.turns for record in games):.1f} turns a game"
        for side, bot in enumerate(bots):
            if bot != AUTOMA:
                turns = [each for r in games for each in r.seconds[r.fixture.seat ^ side]]
                mean, slow = fmean(turns), percentile(turns, 95)
                yield f"  {bot}: {mean:.3f} CPU seconds a turn, 95th percentile {slow:.3f}"
        if "@" in bots[1]:
            yield from _disagreements(games)


def report_goddesses(records: Sequence[Record]) -> Iterator[str]:
    """The first bot's wins with each, the weakest first."""
    for (_, first, second), games in _pairings(records).items():
        held: dict[str, list[Record]] = defaultdict(list)
        for record in games:
            for goddess in _counted_for(record):
                held[goddess].append(record)
        rates = {goddess: first_bots_wins(hers) for goddess, hers in held.items()}
        yield f"{first} against {second}, by {first}'s goddess:"
        for goddess in sorted(rates, key=lambda each: (rates[each].share, each)):
            yield f"  {goddess:<9} {rates[goddess]}"


def first_bots_wins(records: Sequence[Record]) -> Rate:
    return Rate(sum(record.winner == record.fixture.seat for record in records), len(records))


def percentile(values: Sequence[float], percent: int) -> float:
    """By nearest rank."""
    return sorted(values)[ceil(len(values) * percent / 100) - 1]


def goddesses_of(record: Record, seat: int) -> list[str]:
    return [catalogue().goddess(form).base for form in record.fixture.decks[seat].goddesses]


def _counted_for(record: Record) -> list[str]:
    given = record.fixture.goddess
    return [given] if given else goddesses_of(record, record.fixture.seat)


def _pairings(records: Sequence[Record]) -> dict[tuple[str, str, str], list[Record]]:
    pairings = defaultdict(list)
    for record in records:
        fixture = record.fixture
        first, second = fixture.bots[fixture.seat], fixture.bots[1 - fixture.seat]
        pairings[fixture.game, first, second].append(record)
    return pairings


def _disagreements(games: Sequence[Record]) -> Iterator[str]:
    agreed = [record for record in games if not (record.resynced or record.stood_in)]
    resynced, stood_in = sum(r.resynced for r in games), sum(r.stood_in for r in games)
    yield (
        f"  the engines disagreed in {len(games) - len(agreed)} games: the other was set right "
        f"{resynced} times, and {stood_in} answers were given for it"
    )
    yield f"  where they always agreed: won {first_bots_wins(agreed)}"
