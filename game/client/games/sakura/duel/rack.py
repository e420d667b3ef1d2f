"""Each side's rack: its goddesses' read-outs, and the token areas and piles that they bring."""

from collections.abc import Mapping

from pygame import FRect

from game.client.base.words import Words
from game.client.games.sakura.duel import layout
from game.client.games.sakura.duel.chips import AreaStrip, Chip, Tray
from game.client.games.sakura.duel.mechanism import Mechanism
from game.client.ui.context import Context
from game.engine.zones import SEAT_NAMES, SEATS
from game.sakura.catalogue import catalogue
from game.sakura.rules.declarations import GoddessArea
from game.sakura.rules.views import View
from game.scene import Node

_COMMON_TRAYS = {
    # The icon and the glossary term of each pile that any goddess may use.
    "set_aside": ("set-aside", "set_aside"),
    "sealed": ("seal", "seal"),
    "removed": ("removed", "removed"),
}


def zone_term(zone: str) -> str:
    """The glossary term that explains a zone."""
    if zone in catalogue().zones:
        return catalogue().zones[zone].term
    return _COMMON_TRAYS[zone][1] if zone in _COMMON_TRAYS else zone


class Rack:
    def __init__(
        self, table: Node, app: Context, words: Words, view: View, seat: int, mine: bool
    ) -> None:
        self._mine, name = mine, SEAT_NAMES[seat]
        goddesses = [catalogue().goddesses[each] for each in view.sides[seat].goddesses]
        self.mechanisms = [Mechanism(her, seat, view) for her in goddesses]
        self.chips = [
            table.add(Chip(app, words, each, read_out))
            for each in self.mechanisms
            if (read_out := each.look.read_outs.get(each.goddess.id, each.look.read_out))
        ]
        self.strips = {
            key: table.add(AreaStrip(app, words, key, area))
            for key, area in _areas(view, seat).items()
            if not area.on_board
        }
        self.token_boards = {
            area.spots[seat].key: chip
            for chip in self.chips
            for area in chip.known.goddess.areas
            if area.on_board
        }
        """The chip on which each area without a strip has its tokens."""
        zones = [zone for zone in catalogue().zones.values() if f"{name}.{zone.name}" in view.piles]
        icons = {zone.name: zone.icon for zone in zones if zone.shown == "tray" and zone.icon}
        icons |= {zone: icon for zone, (icon, _) in _COMMON_TRAYS.items()}
        self.trays = {
            f"{name}.{zone}": table.add(Tray(app, words, f"{name}.{zone}", icon))
            for zone, icon in icons.items()
        }
        self._always_shown = {zone.name for zone in zones if zone.always_shown}
        self.boards = {
            f"{name}.{zone.name}": chip
            for zone in zones
            for chip in self.chips
            if zone.shown in ("board", "hand") and zone.name in chip.known.look.reads
        }
        """The chip that holds each board zone's cards."""
        self.room = FRect(layout.RACK.topleft, (0, 0))
        """What its pieces take up at rest, as if it were on the viewer's side."""

    def lay_out(self, counts: Mapping[str, int]) -> None:
        """An empty pile takes no room, unless it is one that her mechanism keeps using."""
        for place, tray in self.trays.items():
            tray.visible = bool(counts[place]) or tray.zone in self._always_shown
        pieces = self._shown()
        heights = [piece.height for piece in pieces if not isinstance(piece, Tray)]
        trays = len(pieces) - len(heights)
        boxes, scale = layout.fill_rack(heights, trays)
        self.room = FRect(layout.RACK.topleft, (0, 0)).unionall(boxes)
        for piece, box in zip(pieces, boxes, strict=True):
            self._place(piece, box, scale)
        boxes, scale = layout.fill_rack(heights, trays + 1)
        for tray in self.trays.values():
            if not tray.visible:  # A lesson may point at where it would be.
                self._place(tray, boxes[-1], scale)

    def frame_bounds(self) -> FRect:
        if boxes := [piece.frame_bounds() for piece in self._shown()]:
            return boxes[0].unionall(boxes)
        return layout.mirrored_box(FRect(layout.RACK.topleft, layout.CHIP), self._mine)

    def _place(self, piece: Node, box: FRect, scale: float) -> None:
        box, (across, down) = layout.mirrored_box(box, self._mine), piece.anchor
        piece.position, piece.scale = (box.x + across * box.width, box.y + down * box.height), scale
        if isinstance(piece, Tray):
            piece.top_card, piece.card_scale = (box.width / 2, box.height / 2), 0.1 * scale

    def _shown(self) -> list[Node]:
        pieces: list[Node] = [*self.chips, *self.strips.values(), *self.trays.values()]
        return [piece for piece in pieces if piece.visible]


def _areas(view: View, seat: int) -> dict[str, GoddessArea]:
    """A seat's areas by key. One that both share is in the rack of the first seat to bring it."""
    keepers: dict[str, tuple[int, GoddessArea]] = {}
    for holder in SEATS:
        for goddess in view.sides[holder].goddesses:
            for area in catalogue().goddesses[goddess].areas:
                keepers.setdefault(area.spots[holder].key, (holder, area))
    return {key: area for key, (holder, area) in keepers.items() if holder == seat}
