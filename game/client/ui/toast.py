"""A short note over the screen, which needs no answer and goes by itself."""

from pygame import FRect

from game.client.base import theme
from game.client.ui.context import Context
from game.client.ui.screen import Screen
from game.client.ui.widgets import label
from game.scene import WIDTH, Panel, Text

TOP = 20
_SECONDS, _NEWS_SECONDS, _FADE = 2.6, 6.0, 0.3
_NEWS_WIDTH = 860


class _Toast(Panel):
    inert = True

    def __init__(self, words: Text, seconds: float, y: float) -> None:
        super().__init__(words.width + 72, 68, theme.SOLID_LACQUER, radius=34, border=theme.GOLD)
        self.position, self.anchor, self.z, self.name = (WIDTH / 2, y), (0.5, 0), 900, "toast"
        self.add(words)
        self._left, self._home = (
            seconds,
            FRect((WIDTH - self.width) / 2, y, self.width, self.height),
        )

    def update(self, dt: float) -> None:
        self._left -= dt
        for screen in self.parent.children if self.parent else ():
            if isinstance(screen, Screen) and not screen.busy:
                self.position = screen.place_for(self._home).midtop
        self.alpha = min(1.0, self._left / _FADE)
        if self._left <= 0:
            self.remove()


def toast(app: Context, text: str) -> None:
    _show(app, _Toast(label(app, text, 36, 34, 28), _SECONDS, TOP))


def news_toast(app: Context, text: str, y: float = TOP) -> None:
    """For what the player did not bring about, and so is not looking for. It stays longer."""
    words = label(app, text, 36, 34, 26)
    if words.width > _NEWS_WIDTH:
        words.fit(_NEWS_WIDTH)
    _show(app, _Toast(words, _NEWS_SECONDS, y))


def _show(app: Context, note: _Toast) -> None:
    """It takes the place of any other."""
    root = app.stage.root
    for other in [each for each in root.children if isinstance(each, _Toast)]:
        other.remove()
    root.add(note)
