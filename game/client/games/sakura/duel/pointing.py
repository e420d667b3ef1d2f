"""Where each named part of the table is, for lessons to point at."""

from typing import TYPE_CHECKING

from pygame import FRect

from game.client.games.sakura.duel import layout
from game.engine.zones import SEAT_NAMES

if TYPE_CHECKING:
    from game.client.games.sakura.duel.table import DuelTable


def part_box(table: "DuelTable", part: str) -> FRect | None:
    if part in table.heaps:
        return None
    if part[1:2] == ".":
        box = _seat_box(table, SEAT_NAMES.index(part[0]), part[2:])
        return box.unionall(table.markers.badge_boxes(part))
    if part == "distance":
        width = max(210, 42 * table.arena.distance + 20)
        return FRect(layout.MIDDLE - width / 2, 514, width, 106)
    basics = table.controls.basics
    if part.startswith("pay_"):
        return basics.card_buttons[part.removeprefix("pay_")].frame_bounds()
    if part in basics.rows:
        return basics.rows[part].frame_bounds().union(basics.card_buttons[part].frame_bounds())
    nodes = {"fate": table.fate, "cards": table.controls.tools["possible"]}
    if part in nodes:
        return nodes[part].frame_bounds()
    return {"dust": layout.DUST, "ruler": layout.RULER, "basics": layout.BASICS}.get(part)


def _seat_box(table: "DuelTable", seat: int, part: str) -> FRect:
    left, mine, place = seat == table.side, seat == table.seat, f"{SEAT_NAMES[seat]}.{part}"
    x = table.arena.duellists[seat].x
    match part:
        case "life":
            return layout.mirrored_box(FRect(204, 26, 612, 80), left)
        case "crest":
            return layout.mirrored_box(FRect(34, 24, 156, 128), left)
        case "flare":
            return layout.mirrored_box(FRect(204, 108, 326, 36), left)
        case "ladder" if table.has_automa:
            return (
                table.heaps[place[:2] + "weak"]
                .frame_bounds()
                .union(table.heaps[place[:2] + "used"].frame_bounds())
            )
        case "aura":
            return FRect(x - 200 if left else x + 2, 306, 198, 298)
        case "figure":
            return FRect(x - 110, 370, 220, 256)
        case "mechanism":
            return table.racks[seat].frame_bounds()
        case "vigor":
            return table.gauges[seat].frame_bounds()
        case "movement":
            return table.movement.frame_bounds()
        case "enhancements":
            return layout.shelf(len(table.cards.shelf(seat)), left)
        case "specials" if mine:
            return layout.SPECIALS
        case "hand" | "specials":
            cards = table.cards
            sprites = cards.pile(place) if part == "hand" else cards.row_of_specials(seat)
            if boxes := [sprite.frame_bounds() for sprite in sprites]:
                return boxes[0].unionall(boxes)
    return layout.HAND if mine else layout.mirrored_box(layout.FOE_CARDS, not left)
