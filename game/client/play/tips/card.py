"""The sheet of paper that a tip is written on, and the ring round what it is about."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.client.base import theme
from game.client.base.words import Words
from game.client.play.tips.wording import heading, saying
from game.client.table.table import LOG
from game.client.ui import routes
from game.client.ui.screen import DialogHost
from game.client.ui.widgets import Button, glyph, label, paragraph
from game.lessons.tips.topic import Topic
from game.scene import Node, Panel, Point

_Run = Callable[[], object]
_BUTTON = 42
_RING_GAP = 7


class TipCard(Panel):
    """It is usually as large as the log, whose place it takes."""

    blocks = True

    def __init__(
        self,
        app: DialogHost,
        words: Words,
        topic: Topic,
        onward: _Run,
        lesson: _Run | None,
        shape: Point = LOG.size,
        *,
        keys: bool = True,
    ) -> None:
        width, height = shape
        super().__init__(
            width, height, theme.PAPER, fill_to=(236, 223, 198), radius=18, border=theme.GOLD
        )
        self.topic, self._words = topic, words
        self.z, self.name = 54, "tip"
        self.add(glyph("blossom", 28, 32, 29, theme.VERMILION))
        title = heading(words, topic)
        self.add(label(app, title, 54, 29, 24, theme.VERMILION, family="bold", width=width - 116))
        text = saying(words.paper, topic, app.devices)
        foot = height - _BUTTON - 10
        self.text = paragraph(app, text, 18, 50, width - 34, 24, theme.INK, height=foot - 54)
        self.add(self.text)

        settings = partial(app.go, routes.Settings("help"))
        gear = Button(app, "", settings, 38, 38, look="paper", icon="gear", name="tip settings")
        self.add(gear).position = (width - 50, 10)
        half = (width - 36) / 2
        button = partial(Button, app, width=half, height=_BUTTON, look="paper", size=21, y=foot)
        next_key, lesson_key = ("K", "J") if keys else (None, None)
        self._onward = self.add(button("", onward, key=next_key, x=half + 24, name="tip next"))
        if lesson is not None:
            self.add(button(words("tips.lesson"), lesson, key=lesson_key, x=12, name="tip lesson"))

    def tell_of_more(self, is_more: bool) -> None:
        self._onward.text.content = self._words("tips.next" if is_more else "tips.done")


class Rings(Node):
    inert = True

    def __init__(self) -> None:
        super().__init__(z=49, name="tip ring")
        self._boxes: Sequence[FRect] = ()

    def surround(self, boxes: Sequence[FRect]) -> None:
        if boxes != self._boxes:
            self._boxes = boxes
            self.clear()
            for box in (each.inflate(2 * _RING_GAP, 2 * _RING_GAP) for each in boxes):
                ring = Panel(*box.size, radius=16, border=theme.WHITE, border_width=3)
                self.add(ring).position = box.topleft
