"""Flourishes that leave nothing behind: banners, floating words, sparks, shakes and storms."""

import math
from functools import partial

from game.client.base import theme
from game.client.base.prewarm import Prewarmer
from game.client.ui.context import Context
from game.client.ui.widgets import label
from game.scene import (
    CENTRE,
    EASE_IN,
    HEIGHT,
    LINEAR,
    OVERSHOOT,
    WIDTH,
    Animator,
    Colour,
    Node,
    Panel,
    Particles,
    ParticleStyle,
    Point,
    Svg,
    Tween,
    Veil,
    call,
    sequence,
    shake,
    stagger,
    tween,
    wait,
)

_SPARK = ParticleStyle(theme.icon("spark"))
_STORM_PETALS = 110
_SLOW_TEMPO, _SLOW_SECONDS = 0.22, 1.1


def sprite(art: str, size: Point, tint: Colour | None, at: Point, facing: float = 1) -> Svg:
    """One of assets/art/effects, to be shown in passing."""
    picture = Svg(theme.art(f"effects/{art}"), *size, tint=tint, anchor=CENTRE, squash=facing)
    picture.position, picture.fleeting = at, True
    return picture


def _brush(colour: Colour) -> Svg:
    return Svg(theme.art("effects/brush"), 1020, 170, tint=colour, anchor=CENTRE)


def _burst(colour: Colour, at: Point) -> Svg:
    return sprite("burst", (240, 240), colour, at)


def _ring(colour: Colour, at: Point) -> Svg:
    return sprite("ring", (256, 256), colour, at)


def _repertoire() -> list[Node]:
    return [_brush(theme.WHITE), _burst(theme.WHITE, (0, 0)), _ring(theme.WHITE, (0, 0))]


class Effects(Node):
    """None is made while the table is being skipped. With reduced motion, none shakes or flashes.

    With an `animator` of its own it runs apart from the stage, and in silence.
    """

    inert = True

    def __init__(self, app: Context, animator: Animator | None = None) -> None:
        super().__init__(z=40)
        self.app, self._silent = app, animator is not None
        self.animator = animator or app.stage.animator
        self._particles = self.add(Particles(_SPARK, z=1))
        self.add(Prewarmer(_repertoire))

    @property
    def unseen(self) -> bool:
        return self.app.sounds.hushed or self.animator.instant

    @property
    def calm(self) -> bool:
        return self.app.profile.reduced_motion

    def update(self, dt: float) -> None:
        self._particles.tempo = self.animator.tempo * self.animator.speed

    def sound(self, name: str) -> None:
        if not self._silent:
            self.app.sounds.play(name)

    def show(self, node: Node, *parts: Tween, on: Node | None = None) -> None:
        """Have a node on the table for as long as some tweens take, one after another."""
        if not self.unseen:
            (on or self).add(node)
            self.animator.play(sequence(*parts, call(node.remove)))

    # Particles

    def sparks(self, at: Point, colour: Colour, count: int, shape: str = "spark") -> None:
        speed = (60.0, 120.0 + 22 * count)
        style = ParticleStyle(
            theme.icon(shape), colour, (10, 26), (0.25, 0.7), speed, gravity=260, drag=2.5
        )
        self.scatter(style, count, at)

    def scatter(self, style: ParticleStyle, count: int, at: Point) -> None:
        if not self.unseen:
            self._particles.burst(count // 3 if self.calm else count, at, style)

    def shatter(self, centre: Point, radius: float, angles: range, colour: Colour) -> None:
        """Part of a sphere breaks into shards, which fly outward and fall."""
        for angle in angles[:: 3 if self.calm else 1] if not self.unseen else ():
            heading = (angle - 25.0, angle + 25.0)
            style = ParticleStyle(
                theme.icon("shard"), colour, (18, 42), (0.45, 0.8), (120, 420), heading, (-400, 400)
            )
            x, y = math.cos(math.radians(angle)), math.sin(math.radians(angle))
            at = (centre[0] + radius * x, centre[1] + radius * y)
            self._particles.burst(1, at, style._replace(gravity=900, drag=1.5))

    def storm(self, colour: Colour, facing: int) -> None:
        """A gale of petals across the whole table, from behind the winner."""
        self.sound("storm")
        if self.calm or self.unseen:
            return
        heading = (-22.0, 6.0) if facing > 0 else (174.0, 202.0)
        gale = ParticleStyle(
            theme.icon("petal"), None, (22, 58), (1.1, 1.7), (1000, 1750), heading, (-420, 420)
        )._replace(gravity=260, drag=0.25, fade=0.2)
        tints = ((255, 170, 200), theme.mix(colour, theme.WHITE, 0.3), (255, 226, 234))

        def blow(number: int) -> None:
            at = (WIDTH / 2 - facing * (WIDTH / 2 + 40), 120 + number * 0.618 % 1 * (HEIGHT - 160))
            self.scatter(gale._replace(tint=tints[number % 3]), 1, at)

        self.animator.play(stagger((call(partial(blow, n)) for n in range(_STORM_PETALS)), 0.014))

    # Impacts

    def impact(self, at: Point, colour: Colour, size: float = 1.0) -> None:
        """A star of light and a ring that spreads from it."""
        if not self.calm:
            burst = _burst(colour, at)
            burst.scale = size
            self.show(burst, wait(0.05), tween(burst, {"scale": size / 2, "alpha": 0.0}, 0.16))
            self.ring(at, colour, min(size * 1.2, 1.3))

    def ring(self, at: Point, colour: Colour, size: float = 1.0) -> None:
        if not self.calm:
            ring = _ring(colour, at)
            ring.scale = size * 0.3
            self.show(ring, tween(ring, {"scale": size, "alpha": 0.0}, 0.26))

    def shake(self, node: Node, distance: float, seconds: float = 0.3) -> Tween:
        return wait(seconds) if self.calm else shake(node, distance, seconds)

    def quake(self, distance: float, *nodes: Node) -> None:
        """Shake some of the table, while what comes next goes ahead."""
        for node in nodes:
            self.animator.play(self.shake(node, distance, 0.26), key=(node, "quake"))

    def hit_stop(self, seconds: float) -> None:
        """Everything holds still for an instant, so that the blow is felt."""
        if not (self.unseen or self.calm):
            self.animator.dilate(0.0, seconds)

    def final_blow(self, at: Point) -> None:
        """One flash, and a cut across the whole table as time slows down."""
        self.sound("final-blow")
        self.hit_stop(0.14)
        if self.unseen:
            return
        self.animator.dilate(_SLOW_TEMPO, _SLOW_SECONDS)
        if not self.calm:
            light = Veil((255, 214, 226, 170), name="flash")
            self.show(light, tween(light, {"alpha": 0.0}, 0.03, LINEAR))
            cut = Panel(2 * WIDTH, 14, theme.WHITE, x=at[0], y=at[1], anchor=CENTRE)
            self.show(cut, tween(cut, {"height": 0.0}, 0.2, EASE_IN))

    # Words

    def float_words(
        self, words: str, at: Point, colour: Colour, size: float = 40, *, plated: bool = False
    ) -> None:
        if self.unseen:
            return
        text: Node = label(
            self.app, words, *at, size, colour, family="bold", align="centre", outline=not plated
        )
        if plated:
            box = (text.width + size, size * 1.5)
            plate = Panel(*box, theme.SOLID_LACQUER, radius=size * 0.75, border=theme.GOLD)
            plate.anchor, plate.position = CENTRE, at
            plate.add(text).position = (box[0] / 2, box[1] / 2)
            text = plate
        text.z = 2
        if self.calm:
            self.show(text, wait(0.8), tween(text, {"alpha": 0.0}, 0.35, EASE_IN))
            return
        text.y += 24
        text.scale, text.fleeting = (1.0, False) if plated else (1.3, True)
        self.show(
            text,
            tween(text, {"y": at[1], "scale": 1.0}, 0.25, OVERSHOOT),
            wait(0.55),
            tween(text, {"y": at[1] - 40, "alpha": 0.0}, 0.35, EASE_IN),
        )

    def banner(self, words: str, colour: Colour, note: str = "", facing: int = 1) -> Tween:
        """A brush stroke across the table. The tween lasts until it starts to leave."""
        if not self.unseen:
            self._sweep(words, colour, note, 0 if self.calm else 320 * facing)
        return wait(0.75)

    def _sweep(self, words: str, colour: Colour, note: str, run: float) -> None:
        app, y = self.app, 410
        stroke = _brush(colour)
        stroke.y, stroke.z = y, 3
        text = Node(y=y, z=4)
        text.add(
            label(
                app,
                words,
                0,
                14 * bool(note),
                66,
                theme.WHITE,
                family="serif",
                align="centre",
                width=760,
            )
        )
        if note:
            gold = theme.BRIGHT_GOLD
            text.add(label(app, note, 0, -42, 25, gold, family="bold", align="centre", width=600))
        for node, way in ((stroke, run), (text, run * -0.5)):
            node.x, node.alpha = WIDTH / 2 - way, 0.0
            self.show(
                node,
                tween(node, {"x": WIDTH / 2, "alpha": 1.0}, 0.2),
                wait(0.5),
                tween(node, {"x": WIDTH / 2 + way, "alpha": 0.0}, 0.18, EASE_IN),
            )
        if run:
            heading = (-14.0, 14.0) if run > 0 else (166.0, 194.0)
            style = ParticleStyle(
                theme.icon("petal"), (255, 190, 210), (14, 30), (0.5, 0.9), (500, 2000), heading
            )
            self.scatter(style._replace(drag=2), 12, (WIDTH / 2 - 1.4 * run, y))
