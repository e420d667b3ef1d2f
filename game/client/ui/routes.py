"""The places that a screen can ask to go to, with `app.go(route)`.

A route holds ids, engine values and a way back, and never a screen. That is what lets one mode
lead to another without importing it. `shell/router.py` says what each opens.
"""

from collections.abc import Callable
from pathlib import Path
from typing import Any, Literal

from msgspec import Struct

from game.engine.match import Match
from game.engine.retracing import PlayedGame
from game.engine.words import Phrase
from game.engine.zones import Viewer
from game.storage import replays
from game.storage.seating import Seating

WayBack = Callable[[], object]
Leaving = Literal["quit", "leave"]


class Title(Struct, frozen=True):
    pass


class Course(Struct, frozen=True):
    """The map of lessons, opened among one game's if that is given."""

    game: str | None = None


class FirstLesson(Struct, frozen=True):
    pass


class PathLesson(Struct, frozen=True):
    """A lesson of the course, by its id. Its way onward is the path's next step."""

    level: str


class Campaign(Struct, frozen=True):
    """The way on in a shipped campaign, for the solo profile that is in use."""

    name: str


class TipLesson(Struct, frozen=True):
    """A shipped lesson, taken in the middle of a game."""

    path: Path
    back: WayBack


class Solo(Struct, frozen=True):
    pass


class LocalMatch(Struct, frozen=True):
    """Agreeing on a series."""


class FreeDuel(Struct, frozen=True):
    """Setting up one duel: between two people, or with none given, against the computer."""

    back: WayBack
    people: Seating | None = None
    level: str | None = None
    """The rival's level that is chosen as it opens."""


class FreeSpirit(Struct, frozen=True):
    level: str | None = None
    back: WayBack | None = None


class Training(Struct, frozen=True):
    """Its front page, or straight to the next puzzle, the daily one or the drills that are due."""

    start: Literal["hub", "puzzle", "daily", "drills"] = "hub"


class HostGame(Struct, frozen=True):
    """Setting a game up for someone at another computer. Nothing listens yet."""

    game: str
    back: WayBack | None = None


class JoinGame(Struct, frozen=True):
    back: WayBack | None = None


class MyDecks(Struct, frozen=True):
    pass


class CardLibrary(Struct, frozen=True):
    pass


class History(Struct, frozen=True):
    pass


class Unfinished(Struct, frozen=True):
    pass


class LatestGame(Struct, frozen=True):
    """The unfinished game that was played last, or their list if none can be opened."""


class Replay(Struct, frozen=True):
    match_id: str
    back: WayBack | None = None


class ReplayAt(Struct, frozen=True):
    """The viewer after so many events, through the eyes of a seat that may already see the game."""

    replay: replays.Replay
    events: int
    seat: int
    is_secret: bool
    """The other seat's cards must stay hidden."""
    back: WayBack


class Review(Struct, frozen=True):
    game: replays.Replay | str
    """A replay, or the id of a finished match."""
    back: WayBack


class Analysis(Struct, frozen=True):
    """The analysis board, with a match's answers as its main line. The match is left as it is."""

    match: Match[Any] | PlayedGame
    back: WayBack
    at: int | None = None
    """How many of the answers to stand after, if not all."""
    seating: Seating | None = None
    """Of a game that was really played. The board refuses one that is still on."""
    knowledge: Viewer = None
    names: tuple[str, str] = ("seat.one", "seat.two")
    """The seats' keys in the locale files, where there is no seating."""
    note: Phrase | None = None
    """Is shown as the board opens."""


class AnalysisStarts(Struct, frozen=True):
    """Choosing what to analyse."""


class DroppedFile(Struct, frozen=True):
    path: Path


class Recovery(Struct, frozen=True):
    """Bringing back the work that was saved in other folders."""

    folders: tuple[Path, ...]


class Crash(Struct, frozen=True):
    """Back to the title after an unexpected error, which is logged with the last input."""

    error: Exception
    inputs: tuple[str, ...]


class Glossary(Struct, frozen=True):
    game: str
    term: str | None = None


class TableReference(Struct, frozen=True):
    """The duel's rules on one page."""


class CardZoom(Struct, frozen=True):
    game: str
    card: str


class Settings(Struct, frozen=True):
    page: str = "general"


class UnsavedWork(Struct, frozen=True):
    """The question before leaving behind what the disk has refused."""

    leaving: Leaving
    action: Callable[[], object]


Route = (
    Title | Course | FirstLesson | TipLesson
    | Solo | LocalMatch | FreeDuel | FreeSpirit | MyDecks | CardLibrary
    | History | Unfinished | LatestGame | Replay | Review | DroppedFile | Recovery | Crash
    | ReplayAt | Analysis | AnalysisStarts | Training
    | HostGame | JoinGame
    | PathLesson | Campaign
    | TableReference | Glossary | CardZoom | Settings | UnsavedWork
)  # fmt: skip
"""Those of the last line open over the screen that is on show, and the rest take its place."""
