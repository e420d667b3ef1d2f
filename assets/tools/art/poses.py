"""The skeleton that every duellist shares, and its six poses. She faces right."""

import math
from dataclasses import dataclass

from .shapes import heading, place, points, polar, unit

FLOOR, CENTRE = 380, 220
THIGH, SHIN, UPPER_ARM, FOREARM = 74, 72, 45, 42
HEAD_SCALE = 1.12

Limb = tuple[complex, complex, complex]
"""Root, middle joint and end: shoulder, elbow and wrist, or hip, knee and ankle."""


@dataclass(frozen=True)
class Pose:
    hip: complex
    lean: float  # of the torso, forwards from upright
    nod: float  # of the head, likewise
    ankles: tuple[complex, complex]  # rear, front
    toes: tuple[float, float]  # how far each foot points down
    wind: float  # where hair and cloth drift: 90 is straight down, 180 straight behind her
    kneeling: bool = False
    eyes_shut: bool = False


POSES = {
    "idle": Pose(217 + 239j, 3, 3, (160 + 369j, 268 + 369j), (0, 0), 146),
    "step": Pose(214 + 248j, 21, 6, (116 + 340j, 276 + 369j), (68, 0), 176),
    "attack": Pose(232 + 278j, 27, 6, (114 + 357j, 308 + 369j), (38, 0), 190),
    "hit": Pose(214 + 252j, -25, -32, (176 + 369j, 298 + 360j), (0, -24), 168, eyes_shut=True),
    "fall": Pose(
        192 + 326j, 32, 54, (174 + 371j, 184 + 371j), (158, 158), 104, kneeling=True, eyes_shut=True
    ),
    "win": Pose(222 + 225.5j, -4, -9, (186 + 367j, 244 + 369j), (8, 0), 156),
}


@dataclass(frozen=True)
class Grip:
    """A hand's place, measured from the base of the neck, and the angle of what it holds."""

    at: complex
    angle: float = 0
    firing: bool = False


def _reach(root: complex, goal: complex, first: float, second: float, bend: int) -> Limb:
    span = min(abs(goal - root), first + second - 0.5)
    cosine = (first**2 + span**2 - second**2) / (2 * first * span)
    joint = root + polar(first, heading(goal - root) + bend * math.degrees(math.acos(cosine)))
    return root, joint, root + unit(goal - root) * span


class Body:
    """A pose with its joints solved. Pairs run from the left of the picture to the right."""

    def __init__(self, action: str, pose: Pose, grips: tuple[Grip, Grip]) -> None:
        self.action, self.pose, self.wind, self.grips = action, pose, pose.wind, grips
        self.neck, *shoulders = self.torso("1,-80 -11,-69 10,-69")
        goals = [self.neck + grip.at for grip in grips]
        # An arm flung far behind her turns its elbow down.
        self.arms = [
            _reach(
                shoulder, hand, UPPER_ARM, FOREARM + 4, -1 if (hand - shoulder).real < -52 else 1
            )
            for shoulder, hand in zip(shoulders, goals, strict=True)
        ]
        self.hands = [arm[2] for arm in self.arms]
        self.legs = [
            _reach(pose.hip + side, ankle, THIGH, SHIN, -1)
            for side, ankle in zip((-5, 4), pose.ankles, strict=True)
        ]

    def torso(self, shape: str) -> list[complex]:
        """Place points drawn on an upright torso: the hip is at 0,0 and the neck at 1,-80."""
        return [
            self.pose.hip + point * polar(1, self.pose.lean * min(1, 0.6 - point.imag / 160))
            for point in points(shape)
        ]

    def head(self, shape: str) -> list[complex]:
        """Place points drawn on an upright head: its middle is at 0,0 and the chin at 10,16."""
        tilt = (self.pose.lean + self.pose.nod) / 2
        middle = self.neck + (3 - 23j) * polar(1, tilt)
        return place(points(shape), middle, self.pose.nod, HEAD_SCALE)
