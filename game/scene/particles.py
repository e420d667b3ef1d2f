"""Many small sprites, simulated and drawn by a single node."""

import math
import random
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import NamedTuple, Unpack

from pygame import Surface

from game.scene import raster
from game.scene.cache import Caches
from game.scene.geometry import Matrix, Point
from game.scene.node import Node, Placement
from game.scene.painter import Painter
from game.scene.raster import Colour

Range = tuple[float, float]

# A particle is drawn as one of a few cached frames.
SIZES, ANGLES, SHADES = 3, 30, 8
FADE_IN = 0.25  # Seconds for a steadily emitted particle to appear.


class ParticleStyle(NamedTuple):
    """Each particle draws its own value from every range. Units are per second."""

    path: Path
    tint: Colour | None = None
    size: Range = (12.0, 24.0)
    life: Range = (0.6, 1.2)
    speed: Range = (80.0, 320.0)
    direction: Range = (0.0, 360.0)
    """Degrees clockwise from the right: 90 is down."""
    spin: Range = (-180.0, 180.0)
    gravity: float = 0.0
    drag: float = 0.0
    sway: float = 0.0
    """How far it swings from side to side."""
    fade: float = 0.4
    """The share of its life that it spends fading out."""


@dataclass(slots=True)
class _Particle:
    style: ParticleStyle
    sprite: str
    size: float
    x: float
    y: float
    vx: float
    vy: float
    angle: float
    spin: float
    phase: float
    life: float
    fade_in: float
    age: float = 0.0


class Particles(Node):
    """Emits `rate` particles a second from anywhere in its box, and bursts on demand."""

    def __init__(
        self,
        style: ParticleStyle,
        width: float = 0.0,
        height: float = 0.0,
        *,
        rate: float = 0.0,
        seed: int = 0,
        **place: Unpack[Placement],
    ) -> None:
        super().__init__(width, height, **place)
        self.style, self.rate = style, rate
        self._random = random.Random(seed)
        self._particles: list[_Particle] = []
        self._owed = 0.0
        self.tempo = 1.0
        """How fast their time runs."""

    @property
    def count(self) -> int:
        return len(self._particles)

    def burst(self, count: int, at: Point = (0.0, 0.0), style: ParticleStyle | None = None) -> None:
        for _ in range(count):
            self._emit(style or self.style, at, 0.0)
        self.touch()

    def update(self, dt: float) -> None:
        dt *= self.tempo
        if not dt or not (self._particles or self.rate):
            return
        self._particles[:] = [each for each in self._particles if _fly(each, dt)]
        self.touch()
        # After a long step, those born early in it have flown on or died, and are not all new.
        window = min(dt, self.style.life[1])
        self._owed += self.rate * window
        uniform = self._random.uniform
        while self._owed >= 1:
            self._owed -= 1
            self._emit(self.style, (uniform(0, self.width), uniform(0, self.height)), FADE_IN)
            if not _fly(self._particles[-1], uniform(0, window)):
                self._particles.pop()

    def _emit(self, style: ParticleStyle, at: Point, fade_in: float) -> None:
        uniform = self._random.uniform
        small, large = style.size
        speed, heading = uniform(*style.speed), math.radians(uniform(*style.direction))
        particle = _Particle(
            style,
            sprite=f"{style.path} {style.tint}",
            size=small + (large - small) * self._random.randrange(SIZES) / (SIZES - 1),
            x=at[0],
            y=at[1],
            vx=speed * math.cos(heading),
            vy=speed * math.sin(heading),
            angle=uniform(0, 360) if any(style.spin) else 0,
            spin=uniform(*style.spin),
            phase=uniform(0, math.tau),
            life=max(1e-3, uniform(*style.life)),
            fade_in=fade_in,
        )
        self._particles.append(particle)

    def paint(self, painter: Painter, matrix: Matrix, alpha: float) -> None:
        a, b, c, d, e, f = matrix
        scale, cache = math.hypot(c, d), painter.caches.particles
        for each in self._particles:
            style, age = each.style, each.age
            opacity = min(1.0, (1 - age / each.life) / style.fade) if style.fade else 1.0
            if age < each.fade_in:
                opacity *= age / each.fade_in
            if shade := round(opacity * alpha * SHADES):
                side = max(1, round(each.size * scale))
                turn = round(each.angle * ANGLES / 360) % ANGLES
                key = (each.sprite, side, turn, shade)
                frame = cache.peek(key) or cache.get(
                    key, partial(_frame, painter.caches, style, side, turn, shade)
                )
                x, y = each.x, each.y
                if style.sway:
                    x += style.sway * (math.sin(each.phase + 2 * age) - math.sin(each.phase))
                left, top = a * x + c * y + e, b * x + d * y + f
                painter.stamp(frame, int(left - frame.width / 2), int(top - frame.height / 2))


def _fly(particle: _Particle, dt: float) -> bool:
    """Move a particle on; False once it has died."""
    style = particle.style
    kept = math.exp(-style.drag * dt)
    particle.vx *= kept
    particle.vy = particle.vy * kept + style.gravity * dt
    particle.x += particle.vx * dt
    particle.y += particle.vy * dt
    particle.angle += particle.spin * dt
    particle.age += dt
    return particle.age < particle.life


def _frame(caches: Caches, style: ParticleStyle, side: int, turn: int, shade: int) -> Surface:
    """Every tint and shade is made from the same turned picture."""
    key, size = ("particle", str(style.path), side), (side, side)

    def turned() -> Surface:
        upright = caches.artwork.get(key, partial(raster.load_svg, style.path, size))
        return raster.posed(upright, size, False, turn * 360 / ANGLES, smooth=True)

    plain = caches.pictures.get((key, turn), turned)
    return raster.tint(raster.copy(plain), style.tint or raster.WHITE, shade / SHADES)
