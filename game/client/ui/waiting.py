"""Waiting for a short task in the worker, with the window alive and the screen held as it is."""

from collections.abc import Callable
from typing import TypeVar

from game.ai.worker import Thought
from game.client.base import theme
from game.client.ui.screen import Dialog, DialogHost, Host
from game.client.ui.widgets import Button, glyph, label

T = TypeVar("T")

_DEADLINE = 10.0
_UNSEEN = 0.3
"""Seconds. A shorter wait shows nothing, since a panel would only flash."""
_FADE = 0.2
_DEGREES_A_SECOND = 90


class WaitingDialog(Dialog):
    """Closes and calls `then` once `is_over` says so. If it is cancelled, it calls `cancelled`."""

    def __init__(
        self,
        app: DialogHost,
        text: str,
        is_over: Callable[[], bool],
        then: Callable[[], object],
        cancelled: Callable[[], object] = lambda: None,
    ) -> None:
        super().__init__(app, 720, 220)
        self.name = "waiting"
        self._is_over, self._then, self._cancelled = is_over, then, cancelled
        self._waited = 0.0
        self.veil.on_click = self.veil.on_right_click = lambda: None
        self.veil.alpha = self.panel.alpha = 0
        self._blossom = self.panel.add(glyph("blossom", 48, 70, 68, theme.PINK))
        self.panel.add(label(app, text, 360, 68, 32, family="serif", align="centre", width=500))
        cancel = Button(app, app.words("answer.cancel"), self.dismiss, 260, 60, key="Esc")
        cancel.position, cancel.name, cancel.visible = (230, 130), "cancel", False
        self._cancel = self.panel.add(cancel)

    def update(self, dt: float) -> None:
        self._waited += dt
        self.veil.alpha = self.panel.alpha = min(1.0, max(0.0, (self._waited - _UNSEEN) / _FADE))
        self._cancel.visible = self._waited > _UNSEEN
        if not self.app.profile.reduced_motion:
            self._blossom.rotation = self._waited * _DEGREES_A_SECOND
        if self.app.dialogs[-1:] == [self] and self._is_over():
            self.close()
            self._then()

    def dismiss(self) -> None:
        super().dismiss()
        self._cancelled()


def think(app: Host, task: Callable[[], T]) -> Thought[T]:
    """If the worker fails, the task is run here as a last resort, and gives the same answer."""
    return app.thinker.think(task, task, _DEADLINE)


def wait_for(app: Host, text: str, task: Callable[[], T], then: Callable[[T], object]) -> None:
    """A cancelled task is left to finish, which is quicker than starting another worker."""
    thought = think(app, task)
    if thought.done:
        then(thought.value)
    else:
        app.open(WaitingDialog(app, text, lambda: thought.done, lambda: then(thought.value)))
