"""The running game's hold on the saved series."""

import time
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from game.client.words import Words
from game.progress.seating import Player
from game.progress.series import SavedSeries, Series, series_store

if TYPE_CHECKING:
    from game.client.app import App


class Keeper:
    def __init__(self, app: "App") -> None:
        self._store = series_store(app.folder) if app.folder else None
        if self._store is not None:
            app.stores.append(self._store)
        self.saved = (self._store.load() if self._store else None) or SavedSeries()

    def find(self, name: str) -> Series | None:
        return next((each for each in self.saved.series if each.id == name), None)

    def keep(self, series: Series) -> None:
        series.saved_at = time.time()
        if self.find(series.id) is None:
            self.saved.series.append(series)
        self._write()

    def forget(self, name: str) -> None:
        self.saved.series = [each for each in self.saved.series if each.id != name]
        self._write()

    def _write(self) -> None:
        if self._store is not None:
            self._store.save(self.saved)


_KEEPERS: WeakKeyDictionary["App", Keeper] = WeakKeyDictionary()


def keeper(app: "App") -> Keeper:
    if app not in _KEEPERS:
        _KEEPERS[app] = Keeper(app)
    return _KEEPERS[app]


def name_of(words: Words, player: Player) -> str:
    """The rival's level is part of its name, even of one that was typed for it."""
    # The title needs this module, and must not wait for the rival.
    from game.ai.rival import LEVELS
    from game.client.rival_levels import rival_name

    if player.name and player.bot in LEVELS:
        return rival_name(words, player.bot, player.name)
    return player.name or words(player.label)
