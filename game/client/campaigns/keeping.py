"""The running game's hold on the campaign profiles."""

from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from game.progress.travellers import Travellers

if TYPE_CHECKING:
    from game.client.app import App

_OPEN: WeakKeyDictionary["App", Travellers] = WeakKeyDictionary()


def travellers(app: "App") -> Travellers:
    if app not in _OPEN:
        _OPEN[app] = Travellers(app.folder, app.stores.append)
    return _OPEN[app]
