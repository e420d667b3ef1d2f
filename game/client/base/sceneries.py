"""What each backdrop is made of: a scene, the layers that drift over it, and its weather."""

from typing import NamedTuple

from game.client.base import theme
from game.scene import Colour, ParticleStyle

SEASONS = ("spring", "summer", "autumn", "winter")


class Layer(NamedTuple):
    """A picture that drifts to and fro about a point. Nearer ones go farther and faster."""

    art: str
    x: float
    y: float
    width: float
    height: float
    tint: Colour | None
    reach: float
    period: float


class Fall(NamedTuple):
    style: ParticleStyle
    rate: float
    top: float
    height: float
    """Of the band that they appear in."""


class Scenery(NamedTuple):
    scene: str
    layers: tuple[Layer, ...]
    falls: tuple[Fall, ...]
    shade: Colour | None = None


def _air(cloud: Colour, mist: Colour, gleam: Colour) -> tuple[Layer, ...]:
    def thin(colour: Colour, alpha: int) -> Colour:
        return theme.with_alpha(colour, alpha)

    return (
        Layer("cloud-0", 700, 196, 520, 52, thin(cloud, 60), 60, 97),
        Layer("cloud-1", 1250, 250, 560, 56, thin(cloud, 110), -100, 109),
        Layer("cloud-2", 760, 304, 600, 60, thin(cloud, 125), 120, 113),
        Layer("cloud-0", 1130, 432, 660, 66, thin(cloud, 180), -150, 127),
        Layer("mist", 640, 520, 760, 76, thin(mist, 90), 190, 67),
        Layer("mist", 1300, 548, 700, 70, thin(mist, 70), -200, 59),
        Layer("ripples", 960, 730, 560, 56, thin(gleam, 80), 20, 17),
    )


def _falling(art: str, far: Colour, near: Colour, size: float, rate: float) -> tuple[Fall, ...]:
    path, spin = theme.art(art), (0, 0) if art == "weather/mote" else (-70, 70)
    small = ParticleStyle(
        path, far, (size, 1.6 * size), (7, 10), (45, 80), (95, 135), spin, sway=22
    )
    large = ParticleStyle(
        path, near, (2 * size, 2.6 * size), (5, 7), (130, 190), (110, 145), spin, sway=44
    )
    return Fall(small, rate, -40, 340), Fall(large, rate / 3, -40, 200)


def _rising(colour: Colour, top: float, height: float) -> Fall:
    path = theme.art("weather/mote")
    style = ParticleStyle(path, colour, (12, 26), (3, 6), (12, 36), (200, 340), (0, 0), sway=24)
    return Fall(style, 3, top, height)


_SPRING = Scenery(
    "spring",
    _air((214, 152, 190), (222, 160, 206), (240, 212, 200)),
    _falling("icons/petal", (255, 170, 200, 130), (255, 184, 208, 150), 10, 1.5),
)
_LANTERNS = (
    Layer("lantern", 560, 716, 60, 60, None, 50, 61),
    Layer("lantern", 1290, 728, 72, 72, None, -70, 53),
    Layer("lantern", 800, 768, 96, 96, None, 110, 47),
)

SCENERIES = {
    "spring": _SPRING,
    "summer": Scenery(
        "summer",
        _air((130, 200, 200), (130, 220, 200), (220, 244, 214)) + _LANTERNS,
        (_rising((214, 255, 130), 380, 400),),
    ),
    "autumn": Scenery(
        "autumn",
        _air((255, 170, 110), (255, 180, 110), (255, 220, 150)),
        _falling("weather/leaf", (255, 170, 70, 170), (240, 84, 48, 220), 14, 1.5),
    ),
    "winter": Scenery(
        "winter",
        _air((180, 204, 236), (210, 228, 255), (230, 240, 255)),
        _falling("weather/mote", (240, 246, 255, 200), (255, 255, 255, 220), 11, 2.2),
    ),
    "bridge": _SPRING,
    "dim": Scenery("spring", (), _SPRING.falls[:1], (10, 8, 24, 190)),
    "shrine": Scenery(
        "shrine",
        (
            Layer("mist", 900, 420, 900, 90, (92, 220, 208, 44), 220, 61),
            Layer("mist", 1240, 780, 900, 90, (120, 150, 230, 44), -240, 53),
        ),
        (_rising((110, 230, 214, 170), 200, 860),),
    ),
}
