"""Megumi's soil: seeds in the earth, and those that have sprouted standing above it."""

from collections.abc import Iterator, Mapping

from game.client.base import theme
from game.client.games.sakura.duel.announcing import herald
from game.client.games.sakura.duel.chips import Chip
from game.client.games.sakura.duel.looks import FOE, Badge, Look, ReadOut, TokenRow
from game.client.games.sakura.duel.mechanism import Mechanism
from game.client.ui.widgets import glyph, label
from game.sakura.goddesses.megumi import ALL_SEEDS
from game.sakura.rules.basics import FIVE
from game.scene import Node, Panel

_EARTH, _FURROW, _HUSK = (74, 50, 30), (46, 30, 18), (232, 200, 132)
_ROWS = {
    "sprouted": TokenRow((22, 45), 28, 30, theme.JADE),
    "unsprouted": TokenRow((22, 80), 28, 21, _HUSK),
}


def _soil(chip: Chip) -> Iterator[Node]:
    app, known = chip.app, chip.known
    title, ink = chip.words.term("soil"), theme.MUTED
    if known.number("ripe"):
        title, ink = chip.words.term("ripe"), theme.BRIGHT_GOLD
    if growth := known.number("growth_waiting"):
        title, ink = chip.words("rack.growth_waiting", n=growth), theme.BRIGHT_GOLD
    yield label(app, title, 92, 14, 18, ink, family="bold", align="centre", width=168)
    yield Panel(176, 37, _EARTH, radius=11, x=4, y=61)
    yield Panel(176, 5, chip.colour, radius=2, x=4, y=59)
    for name, row in _ROWS.items():
        (left, y), count = row.first, known.number(name)
        for at in range(ALL_SEEDS):
            icon, tint = (
                ("sprout", (255, 255, 255, 22)) if name == "sprouted" else ("seed", _FURROW)
            )
            yield glyph(icon, row.size, left + at * row.pitch, y, tint)
        ink = theme.WHITE if count else theme.MUTED
        yield label(app, str(count), 165, y, 23, ink, family="bold", align="centre")


def _tripped(known: Mechanism, seat: int) -> Mapping[str, str]:
    tripped = seat != known.seat and known.number("foe_tripped")
    return dict.fromkeys(FIVE, "tripped") if tripped else {}


def _badges(known: Mechanism) -> Iterator[Badge]:
    if known.number("foe_tripped"):
        yield Badge(FOE + "aura", "step", "tripped")
    if known.number("ripe"):
        yield Badge(5, "sprout", "ripe")


look = Look(
    reads=(*_ROWS, "growth_waiting", "foe_tripped", "ripe"),
    read_out=ReadOut(("soil", "seed"), _soil, 102, token_rows=_ROWS),
    badges=_badges,
    sounds={"seeds": "sprout"},
    basics=_tripped,
    announcements={"ripe": herald},
)
