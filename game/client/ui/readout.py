"""A picture of some values, painted again only when they change."""

from collections.abc import Iterator

from pygame import FRect

from game.client.base.words import Words
from game.client.ui.context import Context
from game.scene import Baked, Node


class Readout(Baked):
    """A picture of some values, painted again only when they change."""

    costly = polls = False

    def __init__(self, app: Context, words: Words, box: FRect, *identity: object) -> None:
        super().__init__(box.width, box.height, None, self.draw, x=box.x, y=box.y, bleed=4)
        self.app, self.words = app, words
        self._identity = (type(self).__name__, words.language, *identity)

    def values(self) -> tuple[object, ...]:
        raise NotImplementedError

    def draw(self) -> Iterator[Node]:
        raise NotImplementedError

    def update(self, dt: float) -> None:
        self.key = (*self._identity, *self.values())
