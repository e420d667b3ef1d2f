"""The night scene behind every screen, and the petals that drift across it."""

from collections.abc import Iterator

from game.client import theme
from game.scene import CENTRE, HEIGHT, WIDTH, Baked, Node, Panel, Particles, ParticleStyle, Svg

_SCENE_WIDTH = 2560
_BRIDGE_TOP = 500

_DRIFT = ParticleStyle(
    theme.icon("petal"),
    (255, 170, 200, 130),
    size=(10, 20),
    life=(7, 11),
    speed=(50, 100),
    direction=(95, 140),
    spin=(-70, 70),
    sway=26,
)


class Backdrop(Node):
    """One opaque picture that covers the window, whatever its shape."""

    inert = True

    def __init__(self) -> None:
        super().__init__(z=-10)
        self.scenery = "bridge"
        self._picture = self.add(Baked(WIDTH, HEIGHT, None, self._paint, opaque=True))
        self._petals = self.add(Particles(_DRIFT, WIDTH + 400, 300, rate=2.5, y=-40))
        for _ in range(40):  # They are already falling when the window opens.
            self._petals.update(0.2)

    def update(self, dt: float) -> None:
        assert self.stage is not None
        window = self.stage.window.inflate(4, 4)
        picture = self._picture
        picture.position, (picture.width, picture.height) = window.topleft, window.size
        self._petals.visible = self.scenery != "shrine"
        picture.key = ("backdrop", self.scenery)

    def _paint(self) -> Iterator[Node]:
        width, height = self._picture.width, self._picture.height
        # A window that is taller than 16:9, or wider than the scene, enlarges the far scenery.
        zoom = max(width / _SCENE_WIDTH, height / HEIGHT)
        night = theme.art("scenery/shrine" if self.scenery == "shrine" else "scenery/night")
        yield Panel(width, height, theme.NIGHT)
        yield Svg(
            night, _SCENE_WIDTH * zoom, HEIGHT * zoom, x=width / 2, y=height / 2, anchor=CENTRE
        )
        if self.scenery == "shrine":
            return
        left, top = (width - WIDTH) / 2, (height - HEIGHT) / 2
        yield Svg(theme.art("scenery/bridge"), WIDTH, 300, x=left, y=top + _BRIDGE_TOP)
        if self.scenery == "dim":
            yield Panel(width, height, (10, 8, 24, 190))
