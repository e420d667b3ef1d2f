"""Flourishes that leave nothing behind: banners, floating words and sparks."""

from typing import TYPE_CHECKING

from game.client import theme
from game.client.widgets import label
from game.scene import (
    CENTRE,
    EASE_IN,
    OVERSHOOT,
    WIDTH,
    Colour,
    Node,
    Particles,
    ParticleStyle,
    Point,
    Svg,
    Tween,
    call,
    sequence,
    tween,
    wait,
)

if TYPE_CHECKING:
    from game.client.app import App

_SPARK = ParticleStyle(theme.icon("spark"), size=(10, 26), life=(0.25, 0.6), drag=3)


class Effects(Node):
    inert = True

    def __init__(self, app: "App") -> None:
        super().__init__(z=40)
        self._app = app
        self._particles = self.add(Particles(_SPARK))

    def sparks(self, at: Point, colour: Colour, count: int, shape: str = "spark") -> None:
        if not self._app.sounds.hushed:
            speed = (60.0, 120.0 + 22 * count)
            style = ParticleStyle(
                theme.icon(shape), colour, (10, 26), (0.25, 0.7), speed, gravity=260, drag=2.5
            )
            self._particles.burst(count, at, style)

    def float_words(self, words: str, at: Point, colour: Colour, size: float = 40) -> None:
        text = label(
            self._app, words, *at, size, colour, family="bold", align="centre", outline=True
        )
        text.y += 24
        self._pass(
            text,
            tween(text, {"y": at[1]}, 0.25, OVERSHOOT),
            wait(0.55),
            tween(text, {"y": at[1] - 40, "alpha": 0.0}, 0.35, EASE_IN),
        )

    def flash(self, picture: Svg, to: Point, seconds: float) -> None:
        """A picture that sweeps to a point and fades."""
        self._pass(
            picture,
            tween(picture, {"position": to}, seconds),
            tween(picture, {"alpha": 0.0}, 0.14),
        )

    def banner(self, words: str, colour: Colour, y: float = 420) -> Tween:
        """A brush stroke across the table. The tween lasts until it starts to leave."""
        stroke = Svg(theme.art("effects/brush"), 900, 150, tint=colour, anchor=CENTRE, alpha=0)
        stroke.position = (WIDTH / 2 - 260, y)
        text = label(
            self._app, words, 450, 73, 60, theme.WHITE, family="serif", align="centre", width=680
        )
        stroke.add(text)
        self._pass(
            stroke,
            tween(stroke, {"x": WIDTH / 2, "alpha": 1.0}, 0.2),
            wait(0.5),
            tween(stroke, {"x": WIDTH / 2 + 260, "alpha": 0.0}, 0.2, EASE_IN),
        )
        return wait(0.75)

    def _pass(self, node: Node, *parts: Tween) -> None:
        self.add(node)
        self._app.stage.animator.play(sequence(*parts, call(node.remove)))
