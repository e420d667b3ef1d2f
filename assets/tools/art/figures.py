"""A duellist in every pose."""

import math
from dataclasses import replace

from . import wardrobe
from .duellist import Duellist
from .easel import Easel
from .poses import CENTRE, FLOOR, POSES, SHIN, THIGH, Body, Pose
from .svg import Drawings, Svg


def _standing(pose: Pose, stance: float) -> Pose:
    """Narrow or widen her stance, keeping the rear leg all but straight."""
    rear, front = (complex(CENTRE + (a.real - CENTRE) * stance, a.imag) for a in pose.ankles)
    rise = math.sqrt((THIGH + SHIN - 1.5) ** 2 - (pose.hip.real - 5 - rear.real) ** 2)
    return replace(pose, hip=complex(pose.hip.real, rear.imag - rise), ankles=(rear, front))


def _figure(duellist: Duellist, action: str) -> Svg:
    pose, weapon = duellist.poses.get(action, POSES[action]), duellist.weapon
    if pose is POSES["idle"]:
        pose = _standing(pose, duellist.stance)
    easel = Easel(duellist.colour, duellist.deep, duellist.crest)
    body = Body(action, pose, weapon.grips[action])
    duellist.behind(easel, body)
    if weapon.paired:
        weapon.draw(easel, body, 1)
    wardrobe.arm(easel, body, 1, duellist.sleeve)
    duellist.costume(easel, body)
    weapon.draw(easel, body, 0 if weapon.paired else 1)
    if not weapon.paired:
        wardrobe.fist(easel, body, 1)  # again, to close over the haft
    wardrobe.arm(easel, body, 0, duellist.sleeve)
    if duellist.mantle:
        duellist.mantle(easel, body)
    svg = easel.finish()
    if duellist.size != 1:
        svg.scale(complex(CENTRE, FLOOR), duellist.size)
    return svg


def in_every_pose(name: str, duellist: Duellist) -> Drawings:
    for action in POSES:
        yield f"figures/{name}-{action}", _figure(duellist, action)
