"""How the people at this computer have fared with each goddess, or each Play Spirit deck."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from game.engine.zones import SEATS
from game.games import edition
from game.storage.match_files import Summary


class GoddessOrDeck(NamedTuple):
    """A goddess, a starter deck, or the colours and typed name of a deck that a player built."""

    ids: tuple[str, ...]
    name: str = ""


@dataclass
class Tally:
    won: int = 0
    lost: int = 0
    drawn: int = 0

    @property
    def games(self) -> int:
        return self.won + self.lost + self.drawn


def picks_of(summary: Summary, seat: int) -> list[GoddessOrDeck]:
    lineup = summary.lineups[seat]
    if edition(summary.game).dealer.has_goddesses:
        return [GoddessOrDeck((goddess,)) for goddess in lineup]
    return [GoddessOrDeck(lineup, summary.setup.deck_names[seat])]


def results(summaries: Iterable[Summary]) -> list[tuple[GoddessOrDeck, Tally]]:
    """The most played first. Only seats that people played count, and only games played whole."""
    found: dict[GoddessOrDeck, Tally] = {}
    for summary in summaries:
        if summary.result is None or summary.branched:
            continue
        winner, players = summary.result.winner, summary.setup.seating.players
        for seat in (seat for seat in SEATS if players[seat].bot is None):
            for pick in picks_of(summary, seat):
                tally = found.setdefault(pick, Tally())
                tally.won += winner == seat
                tally.lost += winner == 1 - seat
                tally.drawn += winner is None
    return sorted(found.items(), key=lambda row: (-row[1].games, -row[1].won, row[0]))
