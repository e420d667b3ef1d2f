"""A duellist on the bridge."""

from game.client.base import theme
from game.scene import Svg

BRIDGE_Y = 622.0
POSES = ("idle", "step", "attack", "hit", "fall", "win")

_WIDTH, _HEIGHT = 520, 400
_FEET = (220 / _WIDTH, 380 / _HEIGHT)


class Figure(Svg):
    """Stands with her feet on (x, y), in one of the poses in assets/art/figures."""

    def __init__(self, who: str, x: float, *, facing: int, size: float = 0.86) -> None:
        super().__init__(
            theme.art(f"figures/{who}-idle"),
            _WIDTH * size,
            _HEIGHT * size,
            x=x,
            y=BRIDGE_Y,
            anchor=_FEET,
            squash=facing,
        )
        self.who = who
        self.pose = "idle"

    def strike_pose(self, pose: str) -> None:
        self.pose = pose
        self.path = theme.art(f"figures/{self.who}-{pose}")
