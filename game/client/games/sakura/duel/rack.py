"""Each side's rack: its goddesses' mechanisms, and the further piles that they bring."""

from collections.abc import Iterator, Mapping

from pygame import FRect

from game.client.base import theme
from game.client.base.words import Words
from game.client.cards.pile_box import PileBox
from game.client.games.sakura.duel import layout
from game.client.games.sakura.duel.mechanisms import MECHANISMS, SIZE, Chip
from game.client.ui.context import Context
from game.client.ui.widgets import glyph, label
from game.engine.events import TraitValue
from game.engine.zones import SEAT_NAMES
from game.sakura.catalogue import catalogue
from game.sakura.rules.views import View
from game.scene import Node, Panel

TRAYS = {
    # Each zone's icon, and the glossary term that explains it.
    "pouch": ("pouch", "pouch"),
    "parts": ("part", "part"),
    "assembled": ("gear", "assemble"),
    "set_aside": ("set-aside", "set_aside"),
    "sealed": ("seal", "seal"),
    "removed": ("removed", "removed"),
}
_ALWAYS_SHOWN = ("pouch", "parts", "assembled")
_TRAY = (58, 42)
_TRAYS_A_ROW = 3
_GAP = 5


class Tray(PileBox):
    """A small pile. Its cards fly to it and slip underneath."""

    def __init__(self, app: Context, words: Words, place: str) -> None:
        super().__init__(app, words, FRect((0, 0), _TRAY), place, place[2:], large=False)
        self.top_card, self.card_scale, self.z = (_TRAY[0] / 2, _TRAY[1] / 2), 0.1, 11

    def draw(self) -> Iterator[Node]:
        yield Panel(*_TRAY, theme.SOLID_LACQUER, radius=11, border=theme.GOLD_LINE)
        yield glyph(TRAYS[self.zone][0], 26, 19, 21, theme.GOLD if self.count else theme.UNLIT)
        yield label(self.app, str(self.count), 44, 21, 22, family="bold", align="centre", width=24)


class Rack:
    def __init__(
        self, table: Node, app: Context, words: Words, view: View, seat: int, mine: bool
    ) -> None:
        self._seat, self._mine, name = seat, mine, SEAT_NAMES[seat]
        goddesses = (catalogue().goddesses[each] for each in view.sides[seat].goddesses)
        self.chips = {
            her.base: table.add(Chip(app, words, her, f"{name}.{her.base}"))
            for her in goddesses
            if her.base in MECHANISMS
        }
        for at, chip in enumerate(self.chips.values()):
            box = FRect((layout.RACK.x, layout.RACK.y + at * (SIZE[1] + _GAP)), SIZE)
            chip.position, chip.z = layout.mirrored_box(box, mine).center, 11
        places = (place for zone in TRAYS if (place := f"{name}.{zone}") in view.piles)
        self.trays = {place: table.add(Tray(app, words, place)) for place in places}

    def take(self, values: Mapping[str, TraitValue | None]) -> list[Chip]:
        """Note some traits or readings. Returns the chips that have changed."""
        return [chip for chip in self.chips.values() if chip.take(values)]

    def sync(self, view: View) -> None:
        side, name = view.sides[self._seat], SEAT_NAMES[self._seat]
        for chip in self.chips.values():
            chip.known.clear()
        self.take({**side.traits, **side.readings, "traps": _traps(view, f"{name}.covered")})
        self.lay_out({place: len(view.piles[place]) for place in self.trays})

    def lay_out(self, counts: Mapping[str, int]) -> None:
        """An empty pile takes no room, unless it is one that her mechanism keeps using."""
        top = layout.RACK.y + len(self.chips) * (SIZE[1] + _GAP)
        shown = 0
        for place, tray in self.trays.items():
            tray.visible = bool(counts[place]) or tray.zone in _ALWAYS_SHOWN
            row, column = divmod(shown, _TRAYS_A_ROW)
            corner = (layout.RACK.x + column * (_TRAY[0] + _GAP), top + row * (_TRAY[1] + _GAP))
            tray.position = layout.mirrored_box(FRect(corner, _TRAY), self._mine).topleft
            shown += tray.visible

    def bounds(self) -> FRect:
        boxes = [n.bounds() for n in (*self.chips.values(), *self.trays.values()) if n.visible]
        return boxes[0].unionall(boxes) if boxes else layout.mirrored_box(layout.RACK, self._mine)


def _traps(view: View, place: str) -> int | None:
    """How many covered cards are Traps, if the viewer knows them all."""
    cards = view.piles[place]
    faces = [view.counts_as.get(card.tag) or card.face for card in cards]
    if not all(faces):
        return None
    return sum("trap" in catalogue().side(face).keywords for face in faces if face)


class SteamMarkers(Node):
    """Steam on the distance. A -1 marker rides on a petal, and a +1 marker stands beside them."""

    inert = True

    def __init__(self, app: Context, seat: int) -> None:
        super().__init__(z=21)
        self._app, self._seat = app, seat
        self.counts = [{"forward": 0, "back": 0} for _ in SEAT_NAMES]
        self._drawn: object = None

    def show(self, petals: int) -> None:
        wanted = (petals, *(count for side in self.counts for count in side.values()))
        if wanted == self._drawn:
            return
        self._drawn = wanted
        self.clear()
        for seat, counts in enumerate(self.counts):
            slots = [(at, "−1") for at in range(counts["forward"])]
            for at, text in slots + [(-1 - at, "+1") for at in range(counts["back"])]:
                x, y = layout.distance_slot(at, petals)
                x = layout.mirrored(x, seat == self._seat)
                self.add(glyph("steam", 44, x, y, (214, 222, 232)))
                ink = theme.SEAT_COLOURS[seat]
                self.add(
                    label(
                        self._app,
                        text,
                        x,
                        y + 4,
                        22,
                        ink,
                        family="bold",
                        align="centre",
                        outline=True,
                    )
                )
