"""The title's offer of the next step, with a way to see the other steps."""

from collections.abc import Callable, Iterator
from itertools import islice
from typing import NamedTuple

from game.client.base import theme
from game.client.ui.context import Context
from game.client.ui.widgets import Button, Look, glyph, label
from game.scene import Circle, Node, tween

HEIGHT = 112

_ON_OFFER = 4
_OTHER_WIDTH = 124


class Offer(NamedTuple):
    icon: str
    name: str
    reason: str
    take: Callable[[], object]


Offers = Callable[[], Iterator[Offer]]
"""The best first."""


class NextStepCard(Node):
    """The step is worked out just after the first frame, so that the launch does not wait."""

    def __init__(self, app: Context, offers: Offers, width: float, look: Look) -> None:
        super().__init__(width, HEIGHT)
        self._app, self._offers, self._at = app, offers, 0
        room = width - _OTHER_WIDTH - 12
        self.button = self.add(Button(app, "", self._take, room, HEIGHT, look=look))
        self.button.name = "next step"
        self._other = self.add(Button(app, "", self._turn, _OTHER_WIDTH, HEIGHT, look="quiet"))
        self._other.x, self._other.name, self._other.sound = room + 12, "other step", "page"
        self._face = self.button.add(Node())
        self._frames = 0

    def _offer(self) -> Offer:
        """Past the last one comes the best again."""
        offers = list(islice(self._offers(), min(self._at + 1, _ON_OFFER)))
        self._at %= len(offers)
        return offers[self._at]

    def _take(self) -> None:
        self._offer().take()

    def _turn(self) -> None:
        self._at += 1
        self._show()

    def count_frame(self) -> None:
        self._frames += 1
        if self._frames == 2:
            app, middle = self._app, _OTHER_WIDTH / 2
            self._other.add(glyph("swirl", 40, middle, 40, theme.GOLD))
            text = app.words("path.other")
            self._other.add(label(app, text, middle, 84, 20, align="centre", width=112))
            self._show()

    def _show(self) -> None:
        app, face, (icon, name, reason, _) = self._app, self._face, self._offer()
        face.clear()
        seal = Circle(38, theme.INDIGO, fill_to=theme.NIGHT, border=theme.GOLD, border_width=3)
        seal.add(glyph(icon, 44, 38, 38, theme.BRIGHT_GOLD))
        face.add(seal).position = (58, HEIGHT / 2)
        room = self.button.width - 136
        heading = app.words("path.instead" if self._at else "path.next")
        face.add(label(app, heading, 114, 20, 19, theme.BRIGHT_GOLD, family="bold", width=room))
        face.add(label(app, name, 114, 52, 33, theme.WHITE, family="bold", width=room))
        face.add(label(app, reason, 114, 89, 23, width=room))
        if not app.profile.reduced_motion:
            face.alpha = 0.0
            app.stage.animator.play(tween(face, {"alpha": 1.0}, 0.2))
