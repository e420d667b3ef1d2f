"""Waiting for the worker to prove a position or check a level."""

from collections.abc import Callable

from game.ai.worker import Thinker
from game.client.ui.dialogs import notice_dialog
from game.client.ui.screen import Dialog, DialogHost
from game.client.ui.widgets import glyph, label
from game.engine.reading import InputError
from game.engine.words import Translated

_PATIENCE_SECONDS = 180


class CheckingDialog(Dialog):
    """Closing it gives the check up."""

    def __init__(
        self,
        app: DialogHost,
        thinker: Thinker,
        keys: tuple[str, str],
        find_fault: Callable[[], Translated | None],
        passed: Callable[[], object],
    ) -> None:
        """`keys` are the sentences for the wait and for a fault."""
        super().__init__(app, 900, 200)
        self.name, self._thinker = "checking", thinker
        self._passed, self._failed = passed, keys[1]
        self.add_close_button()
        self.panel.add(glyph("hourglass", 56, 450, 62))
        self.panel.add(label(app, app.words(keys[0]), 450, 138, 32, align="centre", width=840))
        self._thought = thinker.think(find_fault, _unchecked, _PATIENCE_SECONDS)

    def update(self, dt: float) -> None:
        super().update(dt)
        app = self.app
        if self._thought.done and app.dialogs[-1:] == [self]:
            self.close()
            if (fault := self._thought.value) is None:
                self._passed()
            else:
                app.open(notice_dialog(app, [app.words(self._failed, detail=fault)]))

    def remove(self) -> None:
        if self.parent is not None:  # A node is also removed just before it is added.
            self._thinker.drop(self._thought)
        super().remove()


def _unchecked() -> Translated | None:
    return InputError("fault.editor.unchecked").text
