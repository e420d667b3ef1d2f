"""How the people at this computer have fared: by goddess or deck, by matchup and by name."""

import unicodedata
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from game.engine.zones import SEATS
from game.games import edition
from game.storage.match_files import Summary
from game.storage.seating import Player

K = TypeVar("K", bound=str | tuple[object, ...])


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


class Matchup(NamedTuple):
    """What a person brought, and what they faced."""

    own: tuple[GoddessOrDeck, ...]
    other: tuple[GoddessOrDeck, ...]


class Standing(NamedTuple):
    name: str
    total: Tally
    against: list[tuple[str, Tally]]
    """By the name of each person whom they have met."""


def picks_of(summary: Summary, seat: int) -> list[GoddessOrDeck]:
    lineup = summary.lineups[seat]
    if edition(summary.game).dealer.has_goddesses:
        return [GoddessOrDeck((goddess,)) for goddess in lineup]
    return [GoddessOrDeck(lineup, summary.setup.deck_names[seat])]


def results(summaries: Iterable[Summary]) -> list[tuple[GoddessOrDeck, Tally]]:
    return _tallies(summaries, picks_of)


def by_matchup(summaries: Iterable[Summary]) -> list[tuple[Matchup, Tally]]:
    def matchups(summary: Summary, seat: int) -> list[Matchup]:
        own, other = (tuple(sorted(picks_of(summary, each))) for each in (seat, 1 - seat))
        return [Matchup(own, other)]

    return _tallies(summaries, matchups)


def by_player(summaries: Sequence[Summary]) -> list[Standing]:
    """Those who typed a name. It is one name however it was capitalised or spaced."""
    spellings: dict[str, str] = {}
    for summary in sorted(summaries, key=lambda each: each.saved_at):
        spellings |= {_known_as(p): p.name.strip() for p in summary.setup.seating.players}

    def meeting(summary: Summary, seat: int) -> list[tuple[str, str]]:
        own, other = (_known_as(summary.setup.seating.players[each]) for each in (seat, 1 - seat))
        return [(own, other)] if own else []

    meetings = _tallies(summaries, meeting)
    totals = _tallies(summaries, lambda summary, seat: [own for own, _ in meeting(summary, seat)])
    return [
        Standing(
            spellings[name],
            total,
            [
                (spellings[other], tally)
                for (own, other), tally in meetings
                if own == name and other
            ],
        )
        for name, total in totals
    ]


def _known_as(player: Player) -> str:
    name = unicodedata.normalize("NFKC", player.name) if player.bot is None else ""
    return " ".join(name.casefold().split())


def _tallies(
    summaries: Iterable[Summary], keys: Callable[[Summary, int], Iterable[K]]
) -> list[tuple[K, Tally]]:
    """The most played first. Only seats that people played count, and only games played whole."""
    found: dict[K, Tally] = {}
    for summary in summaries:
        if summary.result is None or summary.branched:
            continue
        winner, players = summary.result.winner, summary.setup.seating.players
        for seat in (seat for seat in SEATS if players[seat].bot is None):
            for key in keys(summary, seat):
                tally = found.setdefault(key, Tally())
                tally.won += winner == seat
                tally.lost += winner == 1 - seat
                tally.drawn += winner is None
    return sorted(found.items(), key=lambda row: (-row[1].games, -row[1].won, row[0]))
