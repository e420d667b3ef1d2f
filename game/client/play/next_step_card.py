"""The title's offer of the next step, with a way to see the other steps."""

from itertools import islice
from typing import TYPE_CHECKING

from game.client.base import theme
from game.client.ui.screen import Host
from game.client.ui.widgets import Button, Look, glyph, label
from game.scene import Circle, Node, call, sequence, tween, wait

if TYPE_CHECKING:
    from game.path.choosing import Step

HEIGHT = 112

_ICONS = {
    "lesson": "hint",
    "drills": "restart",
    "daily": "spark",
    "encounter": "journey",
    "rival": "sword",
}
_ON_OFFER = 4
_OTHER_WIDTH = 124


class NextStepCard(Node):
    """The step is worked out just after the first frame, so that the launch does not wait."""

    def __init__(self, app: Host, width: float, look: Look) -> None:
        super().__init__(width, HEIGHT)
        self._app, self._at = app, 0
        room = width - _OTHER_WIDTH - 12
        self.button = self.add(Button(app, "", self._take, room, HEIGHT, look=look))
        self.button.name = "next step"
        self._other = self.add(Button(app, "", self._turn, _OTHER_WIDTH, HEIGHT, look="quiet"))
        self._other.x, self._other.name, self._other.sound = room + 12, "other step", "page"
        self._face = self.button.add(Node())
        app.stage.animator.play(sequence(wait(0.06), call(self._arrive)))

    def _step(self) -> "Step":
        from game.client.play.next_step import steps_for

        steps = list(islice(steps_for(self._app), self._at % _ON_OFFER + 1))
        if len(steps) <= self._at % _ON_OFFER:
            self._at = 0
        return steps[self._at % _ON_OFFER]

    def _take(self) -> None:
        from game.client.play.next_step import take

        take(self._app, self._step())

    def _turn(self) -> None:
        self._at += 1
        self._show()

    def _arrive(self) -> None:
        if self.parent is not None:
            app, middle = self._app, _OTHER_WIDTH / 2
            self._other.add(glyph("swirl", 40, middle, 40, theme.GOLD))
            text = app.words("path.other")
            self._other.add(label(app, text, middle, 84, 20, align="centre", width=112))
            self._show()

    def _show(self) -> None:
        from game.client.play.next_step import in_words

        app, face, step = self._app, self._face, self._step()
        name, reason = in_words(app.words, step)
        face.clear()
        seal = Circle(38, theme.INDIGO, fill_to=theme.NIGHT, border=theme.GOLD, border_width=3)
        seal.add(glyph(_ICONS[step.kind], 44, 38, 38, theme.BRIGHT_GOLD))
        face.add(seal).position = (58, HEIGHT / 2)
        room = self.button.width - 136
        heading = app.words("path.instead" if self._at % _ON_OFFER else "path.next")
        face.add(label(app, heading, 114, 20, 19, theme.BRIGHT_GOLD, family="bold", width=room))
        face.add(label(app, name, 114, 52, 33, theme.WHITE, family="bold", width=room))
        face.add(label(app, reason, 114, 89, 23, width=room))
        if not app.profile.reduced_motion:
            face.alpha = 0.0
            app.stage.animator.play(tween(face, {"alpha": 1.0}, 0.2))
