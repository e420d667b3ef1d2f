"""A player's settings and what they have achieved."""

from pathlib import Path
from typing import Annotated

import msgspec

from game.campaign.bookmark import Bookmark
from game.engine.words import Language
from game.progress.folders import data_folder
from game.progress.store import Store

VERSION = 1


class Profile(msgspec.Struct):
    language: Language | None = None
    sound: bool = True
    speed: Annotated[float, msgspec.Meta(gt=0)] = 1.0
    """How fast animations play."""
    confirm_forfeits: bool = True
    welcomed: bool = False
    """The first launch's offer of the tutorial has been seen."""
    stars: dict[str, Annotated[int, msgspec.Meta(ge=0, le=3)]] = {}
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
