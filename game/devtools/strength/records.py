"""A finished game as it is stored, and playing it through again."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import msgspec

from game.ai.simulation import AUTOMA
from game.devtools.strength.line_files import read_lines
from game.engine.dealer import Conditions, Lineup
from game.engine.decisions import Decision, Move
from game.engine.faults import TerminalError
from game.engine.match import Match
from game.engine.zones import SEATS, StoredSeat
from game.games import edition


class Fixture(msgspec.Struct, frozen=True, omit_defaults=True):
    """A game to be played. Bots and decks are by seat."""

    number: int
    """Its line in the file."""
    game: str
    bots: tuple[str, str]
    decks: tuple[Lineup, Lineup]
    seed: int
    seat: StoredSeat
    """That of the first bot, the one being measured."""
    goddess: str | None = None
    """The one that the first bot was made to take."""

    def match(self, *, logged: bool = False) -> Match[Any]:
        """The first seat goes first, unless it is the automa's."""
        rules = edition(self.game)
        decks = [rules.dealer.unpack(lineup) for lineup in self.decks]
        automa = self.bots.index(AUTOMA) if AUTOMA in self.bots else None
        state = rules.dealer.lay_out(decks, self.seed, Conditions(first=0, automa=automa))
        return Match(rules.rules, state, logged=logged)

    def seats_of(self, bot: str) -> list[int]:
        return [seat for seat in SEATS if self.bots[seat] == bot]


class Record(msgspec.Struct, frozen=True, omit_defaults=True):
    fixture: Fixture
    answers: list[str]
    winner: StoredSeat | None
    turns: int
    seconds: tuple[list[float], list[float]]
    """By seat, the CPU time of each of its own turns, with its answers in the turn before."""
    weights: str = ""
    """A digest of the network, if a bot used it."""
    resynced: int = 0
    """How often another checkout's game had gone its own way, and was set right."""
    stood_in: int = 0
    """How many answers it could not give even then, which this checkout's bot gave for it."""
    file: str = ""
    """Filled in on reading."""

    @property
    def place(self) -> str:
        return f"{self.file}: game {self.fixture.number}"

    def replay(self, match: Match[Any]) -> Iterator[tuple[Decision, Move]]:
        """Play the fixture's match through, stopping before each answer."""
        changed = TerminalError("the rules have changed since it was played").at(self.place)
        for text in self.answers:
            decision = match.decision
            if decision is None or (move := option_called(decision, text)) is None:
                raise changed
            yield decision, move
            match.answer(move)
        result = match.game.state.result
        if result is None or result.winner != self.winner:
            raise changed


def option_called(decision: Decision, text: str | None) -> Move | None:
    return next((move for move in decision.options if str(move) == text), None)


def read_records(paths: Iterable[Path]) -> list[Record]:
    records = [
        msgspec.structs.replace(record, file=str(path))
        for path in dict.fromkeys(paths)
        for record in read_lines(path, Record)
    ]
    if not records:
        raise TerminalError("there are no games to count")
    return records
