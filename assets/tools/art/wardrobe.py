"""Anatomy, garments and hair that fit any pose. A costume is a choice of these, in order."""

from collections.abc import Sequence
from itertools import pairwise

from .easel import Easel, cloth, grounded, trailing
from .poses import FLOOR, Body, Limb
from .shapes import (
    blob,
    circle,
    curve,
    heading,
    hull,
    lerp,
    place,
    points,
    polar,
    rounded,
    spline,
    stream,
    taper,
    unit,
)
from .svg import GOLD, INK, PAPER, mix


def along(limb: Limb, shares: Sequence[float]) -> list[complex]:
    """Points on a limb: 0 is its root, 1 its middle joint and 2 its end."""
    root, joint, end = limb
    return [lerp(root, joint, s) if s <= 1 else lerp(joint, end, s - 1) for s in shares]


def _down(body: Body, blown: float) -> complex:
    """The direction in which cloth hangs, given the share of the wind that it catches."""
    return polar(1, 90 + (body.wind - 90) * blown)


def one_leg(easel: Easel, body: Body, side: int, boots: bool = False) -> None:
    leg = body.legs[side]
    foot = points("-3.6,-6 -5.4,4 -4.6,10! 7,10 19,10! 16,7 8,2.6 3.6,-6")
    easel.solid(cloth(place(foot, leg[2], body.pose.toes[side])))
    spine = along(leg, (0, 0.3, 0.65, 1, 1.3, 1.65, 2.02))
    easel.solid(taper(spine, (13, 13.5, 10.5, 7, 8.2, 5.6, 3.6), FLOOR))
    if boots:
        easel.flat(taper(along(leg, (1.12, 1.16, 1.2)), (8.6, 9)), easel.colour)
        easel.flat(taper(along(leg, (1.8, 1.82, 1.84)), (5.2, 5)), GOLD)


def legs(easel: Easel, body: Body, boots: bool = False) -> None:
    for side in (0, 1):
        one_leg(easel, body, side, boots)


def hakama(easel: Easel, body: Body) -> None:
    back, front = body.torso("-11,-24 11,-24")
    if body.pose.kneeling:  # cloth bunches between thigh and calf
        hip, knee, ankle = body.legs[0]
        easel.solid(rounded([hip - 16, knee - 8, ankle - 8], 4), easel.deep)
    for leg in body.legs:
        hip, knee, ankle = leg
        thigh, shin = unit(knee - hip), unit(ankle - knee)
        across, hem = unit(thigh + shin) * -1j, ankle - shin * 3
        blown = _down(body, 1) * 9
        toe, heel = hem - shin * 15j, hem + shin * 27j + blown
        outline = [
            *(front, front, lerp(hip, knee, 0.3) - thigh * 17j, knee + across * 15),
            *(toe, toe, lerp(toe, heel, 0.5) + shin * 4, heel, heel),
            *(knee - across * 24, hip + thigh * 16j, back, back),
        ]
        if body.pose.kneeling:  # a corner, or the curve round the knee would dip below the floor
            outline.insert(4, complex(knee.real + 6, FLOOR))
            outline.insert(4, outline[4])
        easel.solid(cloth(outline), easel.dye(knee - shin * 20, hem + shin * 14, 0.62))
        pleats = ""
        for share in (0.2, 0.48, 0.76):
            fold = [
                lerp(front, back, share),
                knee + across * (15 - 39 * share),
                lerp(toe, heel, share),
            ]
            pleats += "" if body.pose.kneeling else taper(grounded(fold), (0, 0.5, 1.1))
        easel.flat(pleats, easel.colour, 0.42)
        easel.line(curve(grounded([toe, lerp(toe, heel, 0.5) + shin * 4, heel])), easel.colour, 2)


def skirt(easel: Easel, body: Body, reach: float, flare: float, ragged: bool = False) -> None:
    """One piece over both legs, down to `reach` (1 is the knee, 2 the ankle)."""
    back, front, seat = body.torso("-11,-24 11,-24 -21,2")
    rear, fore = (along(leg, (reach * 0.5, reach)) for leg in body.legs)
    lap = along(body.legs[1], (0.3,))[0] - unit(body.legs[1][1] - body.legs[1][0]) * 16j
    toe = fore[1] + 13 - 2j
    heel = rear[1] - 12 + polar(flare, body.wind + 20)
    if body.pose.kneeling and reach > 0.6:  # it spreads on the floor
        fore[0], toe = body.legs[1][1] - 10j, complex(body.legs[1][1].real + 16, FLOOR)
        heel = complex(seat.real - 20 - flare, FLOOR - 2)
        rear[0] = lerp(seat, heel, 0.6) + 18
    sag = 10 if reach < 1.5 else 16
    hem = [lerp(toe, heel, i / 10) + sag * 1j * (1 - (i / 5 - 1) ** 2) for i in range(11)]
    if ragged:
        tails = (5, 22, 12, 28, 16)
        edge = [p + _down(body, 0.6) * (tails[i // 2] if i % 2 else -9) for i, p in enumerate(hem)]
        edge = [p for p in edge for _ in range(2)]
    else:
        edge = [
            toe,
            toe,
            *(p + (-1j if i % 2 else 2j) for i, p in enumerate(hem[1:-1])),
            heel,
            heel,
        ]
    sides = [lap, fore[0] + 13 - 5j] if reach > 1 else [lap]
    outline = [
        front,
        front,
        *sides,
        *edge,
        lerp(rear[0] - 20, lerp(seat, heel, 0.5), 0.6),
        seat,
        back,
        back,
    ]
    easel.solid(cloth(outline), easel.dye(lerp(body.pose.hip, hem[5], 0.25), hem[5] + 12j, 0.75))
    folds = ""
    for i in (2, 4, 6, 8):
        top = lerp(front, back, i / 10)
        folds += taper(grounded([top, lerp(top, hem[i], 0.5) + 9 - i * 1.4, hem[i]]), (0, 0.5, 1.2))
    easel.flat(folds, easel.colour, 0.35)
    if not ragged:
        easel.line(curve(grounded(edge)), easel.bright, 2)
        spots = grounded([hem[i] - rise * 1j for i, rise in ((2, 14), (4, 24), (6, 13), (8, 20))])
        easel.flat("".join(easel.crest(at, 5, at.real) for at in spots), easel.bright, 0.7)


def panel(easel: Easel, body: Body, anchor: str, length: float, width: float, blown: float) -> None:
    """A coat tail, apron or strip of cloak, hanging from a point on the torso."""
    drift = 90 + (body.wind - 90) * blown
    spine = trailing(stream(body.torso(anchor)[0], 104 + body.pose.lean, drift, length, 13, length))
    shape = taper(spine, (width * 0.45, width * 0.8, width, width * 0.85, 0), FLOOR)
    easel.solid(shape, easel.dye(spine[2], spine[-1], 0.95))
    easel.flat(taper(spine, (0, 0.4, 0.9, 0)), easel.colour, 0.5)


def bodice(easel: Easel, body: Body) -> None:
    nape, throat = body.head("-5,8 4,13")
    left, right = body.torso("-5,-76 6,-74")
    easel.solid(blob([nape, nape, throat, throat, right, right, left, left]), easel.skin)
    shape = (
        "-18,6! -17,-8 -10,-24 -12,-44 -17,-64 -15,-74 -5,-82! "
        "6,-77! 13,-73 16,-64 20,-53 18,-44 12,-36 10,-24 14,-8 16,4! 0,12"
    )
    easel.solid(blob(body.torso(shape)), rim=0.8)
    easel.flat(blob(body.torso("-4,-81! 6,-78! 9,-63!")), easel.skin)
    easel.flat(taper(body.torso("-5,-83 1,-72 10,-61"), (1.6, 1.9, 1)), PAPER, 0.9)
    easel.flat(taper(body.torso("7,-79 11,-66 9,-53 1,-39"), (1.2, 1.7, 1.4, 0.5)), easel.colour)


def obi(easel: Easel, body: Body, top: int = -36) -> None:
    band = body.torso(f"-12.5,{top}! 0,{top + 1} 13,{top}! 12,-27 13,-19! 0,-18 -13,-20! -11.5,-28")
    easel.solid(blob(band), easel.silk(*body.torso("-16,-28 18,-28")), 0)
    middle = (top - 19) / 2
    easel.line(curve(body.torso(f"-11,{middle} 0,{middle + 1.5} 12,{middle}")), INK, 1.4, 0.75)
    easel.flat(circle(body.torso(f"6,{middle + 1}")[0], 2.2), PAPER)


def ribbon(
    easel: Easel, body: Body, start: complex, length: float, width: float, lift: float = 0
) -> None:
    spine = trailing(stream(start, 160 + lift, body.wind + lift, length, 30, length / 9))
    radii = (width * 0.5, width, width * 0.35, width * 1.1, width * 0.8, 0)
    easel.solid(taper(spine, radii, FLOOR), easel.silk(spine[0], spine[-1]), 0)


def bow(easel: Easel, at: complex, size: float, angle: float) -> None:
    loop = points("0,0! .5,-.34 1,-.3 1.02,.16 .5,.2")
    for turn in (-48, 42):
        paint = easel.silk(at, at + polar(size * 1.4, angle + turn))
        easel.solid(blob(place(loop, at, angle + turn, size)), paint, 0)


def fist(easel: Easel, body: Body, side: int) -> None:
    _, elbow, hand = body.arms[side]
    shape = points("-6,-2.4 -1,-4.4 4,-3.8 5.6,0 3,4 -2,3.8 -6,2.4")
    easel.solid(blob(place(shape, hand, heading(hand - elbow))), easel.skin)


def arm(easel: Easel, body: Body, side: int, drop: float = 0) -> None:
    """An arm and its hand, in a sleeve that hangs by `drop`, or a bracer if that is 0."""
    limb = body.arms[side]
    spine = along(limb, (-0.08, 0.2, 0.6, 1, 1.3, 1.65, 1.92))
    easel.solid(taper(spine, (4.5, 6.6, 5.4, 4.2, 4.8, 3.4, 2.6)), "" if not drop else easel.skin)
    fist(easel, body, side)
    if drop:
        _sleeve(easel, body, limb, drop)
    else:
        easel.flat(taper(along(limb, (1.35, 1.55, 1.78)), (5, 3.4)), easel.deep)
        easel.flat(taper(along(limb, (1.3, 1.34, 1.38)), (5.4, 5.2)), easel.colour)


def _sleeve(easel: Easel, body: Body, limb: Limb, drop: float) -> None:
    shoulder, elbow, hand = limb
    raised = max(0, -unit(hand - elbow).imag)
    cuff = lerp(elbow, hand, 0.66 - 0.5 * raised**2)  # it slips down a raised arm
    upper = lerp(shoulder, elbow, 0.35)
    spine = [shoulder - unit(elbow - shoulder) * 5, upper, elbow, cuff]
    easel.solid(taper(spine, (4, 7, 7, 6.4)))
    down = _down(body, 0.16)
    tip, corner = grounded(
        [cuff + down * drop, lerp(shoulder, elbow, 0.7) + down * drop * 0.95 - 6]
    )
    low = lerp(tip, corner, 0.4)
    dye = easel.dye(low - down * drop * 0.75, low + down * 6, 0.9)
    hem = [tip + down * 4, low + down * 8, corner]
    bag = hull(grounded([lerp(shoulder, elbow, 0.6), elbow, cuff, *hem]))
    easel.solid(rounded(bag, 13), dye, 0)
    opening = [cuff - down * 6, cuff + down * drop * 0.3, cuff + down * drop * 0.8]
    easel.flat(taper(opening, (1, 1.7, 0), FLOOR), easel.bright)
    fold = [elbow, lerp(elbow, low, 0.5) + 2, low + down * 4]
    easel.flat(taper(fold, (0, 0.7, 0), FLOOR), easel.colour, 0.5)
    spots = [lerp(tip, corner, 0.3) - down * 8, lerp(tip, corner, 0.68) - down * 13]
    spots = [complex(at.real, min(at.imag, FLOOR - 7)) for at in spots]
    easel.flat(easel.crest(spots[0], 5, 10) + easel.crest(spots[1], 3.6, 40), easel.bright, 0.8)


def head(easel: Easel, body: Body, sidelock: float = 30) -> None:
    """Her profile, with the cap of hair and the fringe that every style starts from."""
    face = (
        "-10,-4 0,-13 11,-9 13,-3 12.6,1.6 15,6.2! "
        "13,7.8! 13.2,9.8 12.2,10.8! 12.3,11.8 11.2,13.2 9.6,15.8 5,14.6 -1,10.5 -8,6"
    )
    easel.solid(blob(body.head(face)), easel.skin)
    if body.pose.eyes_shut:
        easel.flat(taper(body.head("5.5,1 8.5,2.4 11.5,2"), (0.2, 0.7, 0.2)), easel.bright)
    else:
        easel.flat(blob(body.head("4,.4! 8,-.1 11,2! 7.8,3.2")), easel.bright)
    cap = (
        "-6,13! -14,4 -15,-8 -7,-17 5,-17 14,-11 16.5,-2! "
        "12.5,-6! 11.5,-1.5! 8,-6.5! 5,-2! 2,-4! 0,5"
    )
    easel.solid(blob(body.head(cap)), INK)
    easel.flat(taper(body.head("-11,-7 -5,-12 3,-13 11,-9"), (0, 1.1, 1.4, 0)), easel.colour, 0.6)
    if sidelock:
        spine = stream(body.head("1,-5")[0], 88, 90 + (body.wind - 90) * 0.35, sidelock, 10)[::2]
        easel.solid(taper(spine, (2.6, 3, 2, 0)), INK, 0.4)


def tresses(
    easel: Easel, body: Body, root: str, leave: float, length: float, width: float, locks: int = 4
) -> None:
    """Long hair from a point on the head, parting into locks as it streams."""
    start = body.head(root)[0]
    leave += body.pose.nod * 0.6
    spines = []
    for i in range(locks):
        fan = i - (locks - 1) / 2
        reach = length * (1 - 0.11 * ((i * 3 + 2) % locks))
        spine = stream(start, leave + fan * 5, body.wind - 8 + fan * 9, reach, 21, 2.4 + i * 0.35)
        spines.append(grounded(spine))
    hair = "".join(taper(s, (width * 0.5, width, width * 0.85, width * 0.4, 0)) for s in spines)
    easel.solid(hair, easel.dye(spines[1][3], spines[1][-1], 0.6))
    shine = "".join(taper(s[1:-1], (0, 0.7, 0.4, 0)) for s in spines)
    easel.flat(shine, mix(easel.colour, INK, 0.2), 0.6)


def breeches(easel: Easel, body: Body, girth: float) -> None:
    """Trousers that balloon to below the knee, over bound shins."""
    for limb in body.legs:
        turns = (along(limb, (share, share + 0.07)) for share in (1.36, 1.5, 1.64, 1.78))
        bindings = "".join(
            taper([a - side, (a + b) / 2, b + side], (0.5, 1.1, 0.5), FLOOR)
            for i, (a, b) in enumerate(turns)
            for side in [unit(b - a) * (7.4 - i) * 1j]
        )
        easel.flat(bindings, easel.bright, 0.85)
        spine = along(limb, (-0.12, 0.3, 0.62, 0.9, 1.1, 1.3))
        radii = (12, girth * 0.92, girth, girth * 0.95, girth * 0.75, 7)
        easel.solid(taper(spine, radii, FLOOR), easel.dye(spine[1], spine[-1], 0.7))
        across = unit(limb[1] - limb[0]) * girth * 0.42j
        folds = (
            grounded([spine[1] + by * 0.6, spine[2] + by, spine[4] + by * 0.5])
            for by in (across, -across)
        )
        easel.flat("".join(taper(fold, (0, 0.8, 0)) for fold in folds), easel.colour, 0.5)


def fur(easel: Easel, spine: Sequence[complex], width: float, paint: str) -> None:
    """A shaggy trim along a spine, hanging to its right."""
    marks = spline(spine, width * 0.7)
    tufts = "".join(
        taper(
            [a - out * 0.7, a + out * 0.2, b + out * (1.5 - i % 2 * 0.4)],
            (width * 0.3, width * 0.62, 0),
            FLOOR,
        )
        for i, (a, b) in enumerate(pairwise(marks))
        for out in [unit(b - a) * width * 1j]
    )
    easel.solid(tufts, paint, 0)
