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
    replies: tuple[tuple[str, Move], ...] | msgspec.UnsetType = msgspec.UNSET
    """What the rival answered, by fingerprint, since a later release's would answer otherwise."""

    def fits(self, digest: str, fingerprint: str, *, won: bool) -> bool:
        """Whether it holds, now that its actions have been taken again.

        It outlasts any edit of the level that leaves the position as it was, unless the edit would
        hand the learner the win.
        """
        same_place = (self.version, self.fingerprint) == (VERSION, fingerprint)
        return same_place and (self.digest == digest or not won)
