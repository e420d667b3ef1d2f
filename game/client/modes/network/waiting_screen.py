"""What is on show while there is nothing to do but wait for the other computer."""

from collections.abc import Callable

from game.client.games.sakura.portraits import waiting
from game.client.ui import cast
from game.client.ui.dialogs import Way
from game.client.ui.ornaments import empty_state
from game.client.ui.screen import Host, Screen
from game.client.ui.widgets import Button, lacquer
from game.engine.words import Phrase
from game.scene import WIDTH

_PANEL = (1240, 760)


class WaitingScreen(Screen):
    scenery = "dim"

    def __init__(
        self,
        app: Host,
        heading: Callable[[], str],
        title: Phrase,
        note: Phrase,
        way: Way | None = None,
    ) -> None:
        """The way's text is the key of its sentence."""
        super().__init__(app)
        self._heading, self._title, self._note, self._way = heading, title, note, way

    def build(self) -> None:
        app, words = self.app, self.app.words
        self.add_heading(self._heading())
        panel = self.add(lacquer(*_PANEL, (WIDTH - _PANEL[0]) / 2, 160))
        title, note = words(self._title.key, **self._title.values), words.say(self._note)
        panel.add(empty_state(app, waiting(cast.HEROINE), title, note, _PANEL[0], 90))
        if self._way is not None:
            name, key, action = self._way
            self.add(Button(app, words(key), action, 520, 72, x=700, y=950, name=name))
