"""Where a learner is in a level, as plain data."""

import msgspec

from game.engine.decisions import Move

VERSION = 1


class Bookmark(msgspec.Struct, frozen=True):
    level: str
    digest: str
    actions: tuple[Move | None, ...]
    """Each move made, with None for each Next."""
    fingerprint: str
    """Of the position reached, which a change to the rules could alter."""
    hints: int = 0
    retries: int = 0
    skipped: bool = False
    tips: tuple[int, ...] = ()
    version: int = VERSION

    def fits(self, digest: str) -> bool:
        """Whether it was made in this format, in the level as it is now written."""
        return (self.version, self.digest) == (VERSION, digest)
