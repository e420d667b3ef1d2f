"""An SVG document limited to what NanoSVG, pygame's rasteriser, can draw."""

from collections.abc import Iterator, Sequence

from .shapes import circle, num, xy

INK = "#0c0916"
GOLD = "#d9b46a"
PAPER = "#f5ecd9"
VERMILION = "#cc4139"
WHITE = "#ffffff"

Stop = tuple[float, str] | tuple[float, str, float]
"""A gradient's offset, colour and optional opacity."""


def mix(first: str, second: str, share: float) -> str:
    pairs = zip(bytes.fromhex(first[1:]), bytes.fromhex(second[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


class Svg:
    """Shapes in painting order. Each costs a pass over the image: join paths that share paint."""

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self._gradients: list[str] = []
        self._shapes: list[str] = []

    def linear(self, start: complex, end: complex, *stops: Stop) -> str:
        ends = (
            f'x1="{num(start.real)}" y1="{num(start.imag)}" '
            f'x2="{num(end.real)}" y2="{num(end.imag)}"'
        )
        return self._gradient("linearGradient", ends, stops)

    def vertical(self, top: float, bottom: float, *stops: Stop) -> str:
        return self.linear(top * 1j, bottom * 1j, *stops)

    def radial(self, centre: complex, radius: float, *stops: Stop) -> str:
        disc = f'cx="{num(centre.real)}" cy="{num(centre.imag)}" r="{num(radius)}"'
        return self._gradient("radialGradient", disc, stops)

    def _gradient(self, tag: str, geometry: str, stops: Sequence[Stop]) -> str:
        name = f"g{len(self._gradients)}"
        body = "".join(
            f'<stop offset="{offset:g}" stop-color="{colour}"{_opacity("stop-opacity", *alpha)}/>'
            for offset, colour, *alpha in stops
        )
        self._gradients.append(
            f'<{tag} id="{name}" gradientUnits="userSpaceOnUse" {geometry}>{body}</{tag}>'
        )
        return f"url(#{name})"

    def fill(self, path: str, paint: str, opacity: float = 1, holes: bool = False) -> None:
        """Fill a path; with `holes`, its overlapping parts cut each other out."""
        rule = ' fill-rule="evenodd"' if holes else ""
        self._path(path, f'fill="{paint}"{rule}', opacity)

    def line(self, path: str, paint: str, width: float, opacity: float = 1) -> None:
        style = f'fill="none" stroke="{paint}" stroke-width="{width:g}"'
        self._path(path, f'{style} stroke-linecap="round" stroke-linejoin="round"', opacity)

    def shifted(self, path: str, paint: str, by: complex, opacity: float = 1) -> None:
        self._path(path, f'fill="{paint}" transform="translate({xy(by)})"', opacity)

    def glow(
        self, centre: complex, radius: float, colour: str, opacity: float, squash: float = 1
    ) -> None:
        """A soft pool of light, standing in for the blur that NanoSVG lacks."""
        falloff = ((0, 1), (0.2, 0.8), (0.45, 0.38), (0.7, 0.11), (1, 0))
        paint = self.radial(0, radius, *((at, colour, opacity * level) for at, level in falloff))
        move = f"translate({xy(centre)}) scale(1 {squash:g})"
        self._path(circle(0, radius), f'fill="{paint}" transform="{move}"', 1)

    def scale(self, about: complex, size: float) -> None:
        """Resize everything drawn so far."""
        move = f"translate({xy(about * (1 - size))}) scale({size:g})"
        self._shapes = [f'<g transform="{move}">', *self._shapes, "</g>"]

    def _path(self, path: str, style: str, opacity: float) -> None:
        if path:
            self._shapes.append(f'<path {style}{_opacity("opacity", opacity)} d="{path}"/>')

    def text(self) -> str:
        head = (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{self.width}" height="{self.height}" '
            f'viewBox="0 0 {self.width} {self.height}">'
        )
        definitions = ["<defs>", *self._gradients, "</defs>"] if self._gradients else []
        return "\n".join([head, *definitions, *self._shapes, "</svg>", ""])


def _opacity(attribute: str, value: float = 1) -> str:
    return "" if value == 1 else f' {attribute}="{round(value, 3):g}"'


Drawings = Iterator[tuple[str, Svg]]
"""Each drawing with its path under assets/art, without the suffix."""
