"""A short note at the top of the window, which needs no answer and goes by itself."""

from game.client.base import theme
from game.client.ui.context import Context
from game.client.ui.widgets import label
from game.scene import WIDTH, Panel

TO_READ = 6.0
"""Seconds for a note that the player did not bring about, and so is not looking for."""
_SECONDS, _FADE = 2.6, 0.3


class _Toast(Panel):
    inert = True

    def __init__(self, app: Context, text: str, seconds: float) -> None:
        words = label(app, text, 36, 34, 28)
        super().__init__(words.width + 72, 68, theme.SOLID_LACQUER, radius=34, border=theme.GOLD)
        self.position, self.anchor, self.z, self.name = (WIDTH / 2, 20), (0.5, 0), 900, "toast"
        self.add(words)
        self._left = seconds

    def update(self, dt: float) -> None:
        self._left -= dt
        self.alpha = min(1.0, self._left / _FADE)
        if self._left <= 0:
            self.remove()


def toast(app: Context, text: str, seconds: float = _SECONDS) -> None:
    """It takes the place of any other."""
    root = app.stage.root
    for other in [each for each in root.children if isinstance(each, _Toast)]:
        other.remove()
    root.add(_Toast(app, text, seconds))
