"""What the editor's dialogs work with."""

from collections.abc import Callable
from dataclasses import dataclass

from game.client.base import theme
from game.client.base.words import Rich, Words, coloured
from game.client.cards.picture import Picture
from game.client.modes.analysis.editor import names
from game.client.ui.screen import DialogHost
from game.editing.editor import PositionEditor
from game.engine.reading import InputError


@dataclass(frozen=True)
class Desk:
    app: DialogHost
    editor: PositionEditor
    words: Words
    picture: type[Picture]
    show: Callable[[], object]
    """Brings the table up to date."""

    def attempt(self, change: Callable[[], object], sound: str = "tick") -> Rich:
        """Make a change and show it, or else give the reason why it cannot be made."""
        try:
            change()
        except InputError as error:
            self.app.sounds.play("deny")
            return coloured(names.refusal(self.words, error), theme.EMBER)
        self.app.sounds.play(sound)
        self.show()
        return []
