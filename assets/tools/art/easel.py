"""Paints a duellist as near-black layers, each edged with light in her colour."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from .poses import FLOOR
from .shapes import blob
from .svg import INK, WHITE, Svg, mix

Crest = Callable[[complex, float, float], str]
"""A small pattern's path, given its centre, radius and angle."""


def grounded(shape: Sequence[complex]) -> list[complex]:
    """Let whatever would sink through the floor lie on it instead."""
    return [complex(point.real, min(point.imag, FLOOR - 1)) for point in shape]


def trailing(spine: Sequence[complex]) -> list[complex]:
    """Lay the part of a spine that would sink through the floor along it, behind her."""
    return [point - max(0, point.imag - FLOOR + 4) * (1 + 1j) for point in spine]


def cloth(shape: Sequence[complex]) -> str:
    return blob(grounded(shape))


@dataclass(frozen=True)
class _Layer:
    path: str
    paint: Callable[[], None]
    outlined: bool


class Easel:
    def __init__(self, colour: str, deep: str, crest: Crest) -> None:
        self.svg = Svg(520, 400)
        self.colour, self.crest = colour, crest
        self.bright = mix(colour, WHITE, 0.45)
        self.deep = deep
        self.dark = mix(INK, deep, 0.1)
        self.skin = mix("#281a34", deep, 0.25)
        self._layers: list[_Layer] = []

    def dye(self, start: complex, end: complex, strength: float = 0.8) -> str:
        """Black cloth that takes her colour towards `end`."""
        tip = mix(self.deep, self.colour, strength - 0.2)
        middle = mix(self.dark, self.deep, strength * 0.7)
        return self.svg.linear(start, end, (0, self.dark), (0.55, middle), (1, tip))

    def silk(self, start: complex, end: complex) -> str:
        return self.svg.linear(start, end, (0, self.deep), (0.45, self.colour), (1, self.bright))

    def solid(self, path: str, paint: str = "", rim: float = 1) -> None:
        """A part of the silhouette, lit from the front and above."""

        def draw() -> None:
            if rim:
                self.svg.shifted(path, self.colour, 1.2 - 0.8j, rim)
            self.svg.fill(path, paint or self.dark)

        self._layers.append(_Layer(path, draw, True))

    def flat(self, path: str, paint: str, opacity: float = 1) -> None:
        self._layers.append(_Layer(path, lambda: self.svg.fill(path, paint, opacity), False))

    def line(self, path: str, paint: str, width: float, opacity: float = 1) -> None:
        self._layers.append(_Layer(path, lambda: self.svg.line(path, paint, width, opacity), False))

    def edged(self, path: str, paint: str, edge: str, width: float = 1.2) -> None:
        """A hard object, which keeps its own outline even in front of her."""
        self.flat(path, paint)
        self.line(path, edge, width)

    def pierced(self, path: str, paint: str) -> None:
        """A shape whose overlapping parts are holes."""
        self._layers.append(_Layer(path, lambda: self.svg.fill(path, paint, holes=True), False))

    def glow(self, centre: complex, radius: float, colour: str, opacity: float) -> None:
        self._layers.append(
            _Layer("", lambda: self.svg.glow(centre, radius, colour, opacity), False)
        )

    def metal(self, start: complex, end: complex, shade: str, light: str) -> str:
        """A polished cylinder, seen across its width."""
        shine = mix(light, WHITE, 0.65)
        return self.svg.linear(start, end, (0, shade), (0.55, light), (0.78, shine), (1, light))

    def finish(self) -> Svg:
        outline = "".join(layer.path for layer in self._layers if layer.outlined)
        self.svg.line(outline, mix(self.colour, WHITE, 0.15), 2, 0.85)
        for layer in self._layers:
            layer.paint()
        return self.svg
