"""A player's settings and what they have achieved."""

from pathlib import Path
from typing import Annotated, Literal

import msgspec

from game.engine.languages import Language
from game.lessons.bookmark import Bookmark
from game.storage.folders import data_folder
from game.storage.merging import highest
from game.storage.store import Store

VERSION = 1
INSTANT = 1000.0
"""The speed at which every animation is over within a frame."""
LARGEST_TEXT = 1.5

Volume = Annotated[float, msgspec.Meta(ge=0, le=1)]
ThinkingTime = Literal["usual", "longer", "longest"]


class Profile(msgspec.Struct):
    language: Language | None = None
    """None follows the system."""
    full_screen: bool = False
    music_volume: Volume = 0.9
    effects_volume: Volume = 0.9
    speed: Annotated[float, msgspec.Meta(ge=0.1, le=INSTANT)] = 1.0
    """How fast animations play."""
    reduced_motion: bool = False
    """No shake, no flash and no drifting scenery."""
    text_scale: Annotated[float, msgspec.Meta(ge=1, le=LARGEST_TEXT)] = 1.0
    colour_blind: bool = False
    confirm_forfeits: bool = True
    """Ask before a move that gives up full power, or ends the turn by Terminal."""
    confirm_end_turn: bool = False
    """Ask before ending a turn in which a card could still be played."""
    confirm_leaving: bool = True
    confirm_deleting: bool = True
    tips: bool = True
    """Give first-encounter tips, and a briefing before a duel against the computer."""
    tips_seen: dict[str, bool] = {}
    """The names of those that have been on show. It is a table so that two copies' are merged."""
    last_briefing: str = ""
    """A digest of the decks that the last briefing was about, which a rematch does not repeat."""
    shows_forecast: bool = False
    """Against the computer. Two people agree to it game by game."""
    master_time: ThinkingTime = "usual"
    """How long the rival thinks at its highest level."""
    keys: dict[str, str] = {}
    """The key of each action that has been rebound, by name."""
    pad_buttons: dict[str, str] = {}
    welcomed: bool = False
    """The first launch's offer of the tutorial has been seen."""
    spirit_welcomed: bool = False
    """So has the offer of Play Spirit's first lesson."""
    knows_game: bool = False
    """The player has said so, and the path does not begin with the lessons."""
    revisited: dict[str, tuple[str, ...]] = {}
    """Each lesson that the path has led back to, with the reviews that there were by then."""
    stars: Annotated[dict[str, Annotated[int, msgspec.Meta(ge=0, le=3)]], highest] = {}
    bookmark: Bookmark | None = None

    def award(self, level: str, stars: int) -> bool:
        """Keep a level's best result, and say whether this is a new one."""
        better = stars > self.stars.get(level, 0)
        if better:
            self.stars[level] = stars
        return better

    def bookmark_in(self, level: str) -> Bookmark | None:
        return self.bookmark if self.bookmark and self.bookmark.level == level else None


def open_profile(folder: Path | None = None) -> tuple[Profile, Store[Profile]]:
    """The saved profile or a new one, and the store to save it in."""
    store = Store((folder or data_folder()) / "profile.json", Profile, VERSION)
    return store.load() or Profile(), store
