"""The duellists. To add one, give her a colour, a weapon and a costume here, then a motif."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise

from . import wardrobe as wear
from . import weapons
from .easel import Easel, grounded
from .poses import Body
from .shapes import blob, blossom, circle, curve, glint, star, stream, taper
from .svg import GOLD, INK, PAPER


@dataclass(frozen=True)
class Duellist:
    colour: str
    deep: str  # the same colour in shadow
    weapon: weapons.Weapon
    behind: Callable[[Easel, Body], None]  # what streams behind her
    costume: Callable[[Easel, Body], None]  # everything else but her arms
    sleeve: float  # how far the sleeves hang; 0 for bracers
    stance: float = 1  # how wide she stands when idle


def _yurina_behind(easel: Easel, body: Body) -> None:
    wear.tresses(easel, body, "-10,-16", 226, 150, 7.5)
    waist = body.torso("-12,-26")[0]
    easel.solid(taper(body.torso("18,-26 -34,-8 -88,4"), (2.8, 2.8, 2.4)))
    wear.ribbon(easel, body, waist, 104, 5, 8)
    wear.ribbon(easel, body, waist, 78, 4, -12)


def _yurina(easel: Easel, body: Body) -> None:
    wear.legs(easel, body)
    wear.bodice(easel, body)
    wear.hakama(easel, body)
    wear.obi(easel, body)
    wear.head(easel, body, 36)
    wear.bow(easel, body.head("-9,-16")[0], 13, 250 + body.pose.nod)


def _saine_behind(easel: Easel, body: Body) -> None:
    braid = grounded(stream(body.head("-13,4")[0], 150, body.wind - 6, 128, 20, 2))
    plaits = "".join(
        taper([a, (a + b) / 2, b + (b - a) * 0.2], (2.4, 5.8 - i * 0.3, 2.2))
        for i, (a, b) in enumerate(pairwise(braid))
    )
    easel.solid(plaits, INK)
    wear.ribbon(easel, body, braid[-1], 30, 3.4)
    easel.flat(circle(braid[-1], 3.2), PAPER)
    wear.panel(easel, body, "-6,-22", 150, 19, 0.62)


def _saine(easel: Easel, body: Body) -> None:
    wear.legs(easel, body, boots=True)
    wear.bodice(easel, body)
    wear.panel(easel, body, "5,-22", 118, 12, 0.12)
    for plate in ("-13,-20! 0,-19! -3,12! -25,7!", "2,-19! 13,-20! 26,5! 6,12!"):
        corners = body.torso(plate)[::2]
        easel.solid(blob(body.torso(plate)), easel.dye(corners[0], corners[2], 0.4))
        for share in (0.4, 0.7, 1):
            lace = [a + (b - a) * share for a, b in ((corners[0], corners[3]), corners[1:3])]
            easel.line(curve(lace), easel.colour, 1.3)
    wear.obi(easel, body, -32)
    wear.head(easel, body, 44)
    comb = body.head("-8,-11")[0]
    easel.flat(star(comb, 7.5, 3, 8) + glint(comb, 13), easel.bright)
    easel.flat(circle(comb, 2.2), easel.deep)
    easel.flat(taper(body.head("-1,9 -1,13 -1,19"), (0, 1.8, 0)), easel.bright)


def _himika_behind(easel: Easel, body: Body) -> None:
    wear.panel(easel, body, "-8,-24", 128, 16, 0.95)
    wear.panel(easel, body, "-3,-22", 122, 15, 0.5)
    wear.ribbon(easel, body, body.neck - 4, 132, 7.5, 14)
    wear.ribbon(easel, body, body.neck - 4, 90, 5.5, -6)
    wear.tresses(easel, body, "-7,-4", 150, 48, 7, 5)


def _himika(easel: Easel, body: Body) -> None:
    wear.legs(easel, body, boots=True)
    wear.bodice(easel, body)
    wear.obi(easel, body, -28)
    easel.line(curve(body.torso("-17,-14 0,-6 16,-1")), GOLD, 2.6)
    scarf = blob(body.torso("-9,-86 1,-84 11,-84 13,-75 2,-70 -11,-76"))
    easel.solid(scarf, easel.silk(*body.torso("-12,-72 16,-86")), 0)
    wear.head(easel, body, 22)
    easel.solid(blob(body.head("-35,-7! -16,-17 -2,-29! 14,-19 36,-12! 0,-7")))
    easel.flat(taper(body.head("-35,-7 0,-7.5 36,-12"), (0.5, 1.5, 0.5)), easel.colour)
    easel.line(
        "".join(curve(body.head(f"-2,-28 {x},-10")) for x in (-16, 2, 19)), easel.colour, 0.7, 0.5
    )


def _tokoyo_behind(easel: Easel, body: Body) -> None:
    knot = body.torso("-13,-32")[0]
    wear.ribbon(easel, body, knot, 112, 8, -14)
    wear.bow(easel, knot, 28, 186 + body.pose.lean)


def _tokoyo(easel: Easel, body: Body) -> None:
    wear.legs(easel, body)
    wear.bodice(easel, body)
    wear.skirt(easel, body, 1.98, 46)
    wear.obi(easel, body, -43)
    for pin in ("-32,-30 8,-14", "-35,-14 6,-26"):
        easel.line(curve(body.head(pin)), GOLD, 1.6)
        easel.flat(circle(body.head(pin)[0], 2.6), easel.bright)
    easel.solid(blob(body.head("-21,-16 -19,-28 -7,-32 2,-24 0,-12 -12,-8")), INK)
    easel.solid(blob(body.head("-20,0 -16,-9 -6,-6 -5,9 -14,9")), INK)
    wear.head(easel, body, 18)
    flower = body.head("-5,-12")[0]
    easel.flat(
        "".join(circle(flower - 3 + (9 + 5 * i) * 1j - i, 1.6) for i in range(4)), easel.bright
    )
    easel.flat(blossom(flower, 7.5), PAPER)


def _utsuro_behind(easel: Easel, body: Body) -> None:
    for length, blown in ((150, 1), (186, 0.72), (170, 0.42)):
        wear.panel(easel, body, "-10,-70", length, 14, blown)
    wear.tresses(easel, body, "-6,-7", 165, 150, 10, 5)


def _utsuro(easel: Easel, body: Body) -> None:
    wear.legs(easel, body)
    wear.bodice(easel, body)
    wear.skirt(easel, body, 1.05, 16, ragged=True)
    wear.obi(easel, body, -28)
    mantle = (
        "-7,-85! 9,-81! 19,-70 25,-50! 15,-57! 10,-44! 2,-56! -8,-43! -13,-55! -25,-47! -21,-72"
    )
    easel.solid(blob(body.torso(mantle)), easel.dye(body.neck, body.torso("0,-40")[0]))
    easel.flat(circle(body.torso("7,-74")[0], 2.8), easel.bright)
    halo = body.head("14,-27 0,-33 -16,-28 -26,-15 -26,1")
    easel.flat(taper(halo, (0, 1.4, 2.2, 1.2, 0)), easel.bright)
    wear.head(easel, body, 58)


def _honoka_behind(easel: Easel, body: Body) -> None:
    wear.tresses(easel, body, "-13,-4", 160, 92, 7, 3)
    waist = body.torso("-12,-28")[0]
    wear.ribbon(easel, body, waist, 128, 4.5, 4)
    wear.ribbon(easel, body, waist, 104, 4, -22)
    wear.bow(easel, waist, 20, 184 + body.pose.lean)


def _honoka(easel: Easel, body: Body) -> None:
    wear.legs(easel, body, boots=True)
    wear.bodice(easel, body)
    wear.skirt(easel, body, 0.72, 16)
    wear.obi(easel, body)
    for bun in body.head("3,-20 -13,-15"):
        easel.solid(circle(bun, 7.6), INK)
    wear.head(easel, body, 26)
    easel.flat(blossom(body.head("-7,-12")[0], 7), easel.bright)
    easel.flat(circle(body.head("-7,-12")[0], 1.8), "#e87c94")


CAST = {
    "yurina": Duellist("#ff7a9c", "#98204e", weapons.KATANA, _yurina_behind, _yurina, 40),
    "saine": Duellist("#5fc4d8", "#14587e", weapons.NAGINATA, _saine_behind, _saine, 0, 1.1),
    "himika": Duellist("#ff9440", "#a03216", weapons.PISTOLS, _himika_behind, _himika, 0, 0.8),
    "tokoyo": Duellist("#7fd08a", "#126048", weapons.FANS, _tokoyo_behind, _tokoyo, 78, 0.35),
    "utsuro": Duellist("#a493d6", "#4a3488", weapons.SCYTHE, _utsuro_behind, _utsuro, 0, 0.6),
    "honoka": Duellist("#ffd0b0", "#b05460", weapons.BANNER, _honoka_behind, _honoka, 46, 0.6),
}
