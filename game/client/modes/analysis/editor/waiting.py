"""Waiting for the worker to prove a position or check a level."""

from collections.abc import Callable

from game.ai.worker import Thinker
from game.client.ui.dialogs import notice_dialog
from game.client.ui.screen import DialogHost
from game.client.ui.waiting import WaitingDialog
from game.engine.reading import InputError
from game.engine.words import Translated

_PATIENCE_SECONDS = 180


class CheckingDialog(WaitingDialog):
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
        thought = thinker.think(find_fault, _unchecked, _PATIENCE_SECONDS)

        def conclude() -> None:
            if thought.value is None:
                passed()
            else:
                app.open(notice_dialog(app, [app.words(keys[1], detail=thought.value)]))

        super().__init__(app, app.words(keys[0]), lambda: thought.done, conclude)
        self._thinker, self._thought = thinker, thought

    def remove(self) -> None:
        if self.parent is not None:  # A node is also removed just before it is added.
            self._thinker.drop(self._thought)
        super().remove()


def _unchecked() -> Translated | None:
    return InputError("fault.editor.unchecked").text
