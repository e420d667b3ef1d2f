"""The games with another computer that are under way, as the host or the guest keeps them."""

import time
from typing import Annotated

import msgspec

from game.engine.clocks import Clocks, TimeControl
from game.engine.decisions import Move
from game.engine.events import Forfeit
from game.storage.merging import Rule, keyed
from game.storage.stored_files import StoredFiles, StoredValue

VERSION = 1
NAME_LENGTH = 12
READY_DECKS = "ready_decks"
"""The format in which each player brings a whole deck. It is Play Spirit's only one."""

Port = Annotated[int, msgspec.Meta(ge=0, le=65535)]
Seat = Annotated[int, msgspec.Meta(ge=0, le=1)]
Name = Annotated[str, msgspec.Meta(max_length=NAME_LENGTH)]
Token = Annotated[str, msgspec.Meta(pattern=r"\A[0-9a-f]{32}\Z")]
Answers = dict[str, list[str]]


class Terms(msgspec.Struct, frozen=True):
    game: str = "sakura"
    format: str = "pick_three"
    clock: TimeControl | None = None
    forecast: bool = False
    """The host's wish at first, and once the guest has come, whether both want it."""


class DuelLog(msgspec.Struct):
    """With the decks, it is the whole of a duel. The seed is as secret as the cards."""

    seed: Annotated[int, msgspec.Meta(ge=0)]
    first: Seat | None = None
    moves: list[Move] = []
    forfeit: tuple[Seat, Forfeit] | None = None
    """Who gave the duel up after those moves, and how."""
    clocks: Clocks | None = None


class NetworkGame(msgspec.Struct):
    id: Token
    seat: Seat
    """The host has seat 0."""
    terms: Terms
    names: tuple[Name, Name]
    host: str
    """The address that the host listens on, or at which the guest last reached it."""
    port: Port
    key: Token | None = None
    """Whoever shows that they know it may take the guest's seat."""
    saved_at: Annotated[float, msgspec.Meta(ge=0, le=32_000_000_000)] = 0
    saves: int = 0
    number: int = 1
    """Counts the matches, since a rematch goes on in the same record."""
    answers: Answers = {}
    """By the key of the task answered. The guest has none."""
    duels: dict[str, DuelLog] = {}
    """By the key of the task. The guest has none."""
    first: Seat | None = None
    """The seat that a rematch sends first."""
    shown: int = 1
    """The number of the match that the rest are about, which are this player's own."""
    drafts: Answers = {}
    seen: list[str] = []
    """The keys of the reveals, results and scoreboards that this player has gone on from."""
    replays: dict[str, str] = {}
    """The ids of the replays that have been saved here, by the keys of their duels."""

    @property
    def name(self) -> str:
        """Two windows with one data folder may hold both sides of a game."""
        return f"{self.id}-{self.seat}"


_further = Rule(lambda base, ours, theirs: theirs if theirs.saves > ours.saves else ours)


class NetworkGames(msgspec.Struct):
    games: Annotated[list[NetworkGame], keyed("name", _further)] = []
    player: Name = ""
    """What this player last called themselves."""
    terms: Terms = Terms()
    address: str = ""
    """The last that was typed to join a game."""

    def find(self, game_id: str, seat: int) -> NetworkGame | None:
        return next((each for each in self.games if (each.id, each.seat) == (game_id, seat)), None)


def stored_network_games(files: StoredFiles) -> StoredValue[NetworkGames]:
    return files.open("network.json", NetworkGames, VERSION)


def keep_game(files: StoredFiles, game: NetworkGame) -> None:
    """It is on the disk when this returns, if the disk will have it."""
    stored = stored_network_games(files)
    game.saved_at, game.saves = time.time(), game.saves + 1
    stored.value.games = [*(each for each in stored.value.games if each.name != game.name), game]
    stored.save()


def forget_game(files: StoredFiles, game: NetworkGame) -> None:
    stored = stored_network_games(files)
    if stored.value.find(game.id, game.seat) is not None:
        stored.value.games = [each for each in stored.value.games if each.name != game.name]
        stored.save()
