"""Hatsumi's wind, now and next turn, and her dive: on the rack, on the ruler and on her figure."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from game.client.base import theme
from game.client.games.sakura.duel.chips import Chip
from game.client.games.sakura.duel.looks import FOE, Badge, Look, ReadOut
from game.client.games.sakura.duel.mechanism import Mechanism
from game.client.ui.effects import sprite
from game.client.ui.widgets import glyph, label
from game.sakura.catalogue import catalogue
from game.sakura.goddesses.hatsumi import AFLOAT, DIVE, STEPS
from game.sakura.rules.events import Announced
from game.sakura.rules.views import View
from game.scene import EASE_IN, LINEAR, Node, Svg, Tween, tween, wait

if TYPE_CHECKING:
    from game.client.games.sakura.duel.table import DuelTable

_HEIGHT = 108
_SEA = 30
_WINDS = {False: ("tailwind", (140, 220, 255)), True: ("headwind", theme.EMBER)}
_WATER = (120, 200, 255)


def _weather(chip: Chip) -> Iterator[Node]:
    app, words, known = chip.app, chip.words, chip.known
    wind, ink = _WINDS[bool(known.value("headwind"))]
    yield glyph(wind, 44, 30, 28, ink)
    yield label(app, words("rack.wind_now"), 58, 14, 17, theme.MUTED, width=120)
    yield label(app, words.term(wind), 58, 36, 23, ink, family="bold", width=116)
    wind, ink = _WINDS[bool(known.value("headwind_next"))]
    yield label(app, words("rack.wind_next"), 10, 63, 17, theme.MUTED, width=88)
    yield label(app, words.term(wind), 176, 63, 17, ink, family="bold", align="right", width=78)
    dive = known.value("dive")
    tint = theme.mix(chip.colour, theme.NIGHT, 0.55 if dive == AFLOAT else 0.2)
    yield Svg(
        theme.art("effects/swell"), chip.width - 4, _SEA, tint=tint, x=2, y=_HEIGHT - _SEA - 2
    )
    if dive != AFLOAT:
        told = words("rack.submerged") if dive is None else words.term(f"dive_{dive}")
        yield glyph("bubbles", 20, 20, _HEIGHT - 14, theme.WHITE)
        yield label(app, told, 36, _HEIGHT - 14, 18, family="bold", width=140)


def _has_her_too(view: View, seat: int) -> bool:
    return any(DIVE in catalogue().goddesses[her].traits for her in view.sides[1 - seat].goddesses)


def _surfacing_places(known: Mechanism) -> Iterator[Badge]:
    """Where the distance will be once a diver surfaces. A secret dive may be either."""
    for read in ("dive",) if known.value("mirrored") else ("dive", FOE + "dive"):
        dive = known.value(read)
        for way, step in STEPS.items():
            if dive in (None, way):
                at = max(0, known.number("distance") + step)
                yield Badge(at, "bubbles", "submerge", "?" if dive is None else "")


def _blow(table: "DuelTable", event: Announced) -> Tween:
    """Streaks cross her figure, from behind her or into her face."""
    duellist = table.arena.duellists[event.seat]
    against = event.term == "headwind"
    way, (x, y), ink = duellist.facing * (-1 if against else 1), duellist.chest, _WINDS[against][1]
    gust = sprite("streaks", (420, 200), ink, (x - way * 170, y), way)
    table.effects.show(gust, tween(gust, {"x": x + way * 170, "alpha": 0.0}, 0.7, LINEAR))
    table.float_over(event.seat, table.words.term(event.term), ink, 34)
    table.effects.sound("wind-turns")
    return wait(0.25)


def _splash(table: "DuelTable", event: Announced, rising: bool) -> Tween:
    duellist = table.arena.duellists[event.seat]
    x, y = duellist.chest
    wave = sprite("breaker", (300, 225), _WATER, (x, y + (90 if rising else -10)), duellist.facing)
    fall = tween(wave, {"y": y + (-30 if rising else 110), "alpha": 0.0}, 0.5, EASE_IN)
    table.effects.show(wave, fall)
    table.effects.ring((x, y), _WATER, 1.2)
    table.effects.sparks((x, y + 60), _WATER, 22)
    table.effects.sound("splash")
    table.float_over(event.seat, table.words.term(event.term), _WATER, 38)
    return wait(0.6)


look = Look(
    reads=("headwind", "headwind_next", "dive", FOE + "dive"),
    derives={"distance": lambda view, _: view.distance, "mirrored": _has_her_too},
    read_out=ReadOut(("tailwind", "headwind", "submerge"), _weather, _HEIGHT),
    badges=_surfacing_places,
    figure=lambda known: None if known.value("dive") == AFLOAT else "submerged",
    announcements={
        "tailwind": _blow,
        "headwind": _blow,
        "submerge": partial(_splash, rising=False),
        **{f"dive_{way}": partial(_splash, rising=True) for way in STEPS},
    },
)
