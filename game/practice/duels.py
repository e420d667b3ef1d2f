"""Which games count for a duel rating, and counting them."""

from datetime import date
from typing import Any, NamedTuple

from game.ai.ratings import level_ratings, rating
from game.engine.state import State
from game.engine.zones import SEATS
from game.games import edition
from game.practice.ratings import Change, book
from game.sakura.rules.state import DuelState
from game.storage.seating import Seating
from game.storage.stored_files import StoredFiles
from game.storage.training import Outcome, Standing, fresh_progress


def deal_of(game: str, first: State[Any]) -> str:
    """The same for every copy of a game's file, under whatever name."""
    return f"{game}-{first.rng.state:x}"


class RatedDuel(NamedTuple):
    """A game of one person against a level of the rival, on level terms."""

    files: StoredFiles
    game: str
    deal: str
    seat: int
    level: str

    @classmethod
    def of(
        cls, files: StoredFiles, game: str, first: State[Any], seating: Seating
    ) -> "RatedDuel | None":
        """None for any other kind of game. `first` is the state before its first event."""
        bots = [player.bot for player in seating.players]
        if None not in bots or seating.open_hands or seating.campaign is not None:
            return None
        seat = bots.index(None)
        level = bots[1 - seat]
        if level is None or level not in level_ratings(game):
            return None
        has_twists = isinstance(first, DuelState) and any(map(first.twists, SEATS))
        began_midway = edition(game).deal_again(first, 0, None) is first
        if has_twists or began_midway:
            return None
        return cls(files, game, deal_of(game, first), seat, level)

    @property
    def standing(self) -> Standing | None:
        """None if it has been counted, or was not begun here."""
        return fresh_progress(self.files).value.duels.get(self.deal)

    def begin(self) -> None:
        stored = fresh_progress(self.files)
        if self.deal not in stored.value.results.get(self.game, ()):
            stored.value.duels.setdefault(self.deal, "fair")
            stored.save()

    def spoil(self, cause: Standing) -> bool:
        """Say whether it would have counted until now."""
        stored = fresh_progress(self.files)
        if was_fair := stored.value.duels.get(self.deal) == "fair":
            stored.value.duels[self.deal] = cause
            stored.save()
        return was_fair

    def end(self, outcome: Outcome | None, today: date) -> Change | None:
        """With no outcome it is called off."""
        stored, change = fresh_progress(self.files), None
        if (standing := stored.value.duels.pop(self.deal, None)) is None:
            return None
        if standing == "fair" and outcome is not None:
            opponent = rating(self.game, self.level)
            change = book(stored.value, self.game, self.deal, opponent, outcome, today)
        stored.save()
        return change
