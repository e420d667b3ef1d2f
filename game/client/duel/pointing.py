"""Where each named part of the table is, for lessons to point at."""

from typing import TYPE_CHECKING

from pygame import FRect

from game.campaign.vocabulary import Target
from game.client.duel import layout
from game.client.duel.card_faces import PARTS
from game.engine.zones import SEAT_NAMES

if TYPE_CHECKING:
    from game.client.duel.table import DuelTable


def locate(table: "DuelTable", target: Target) -> list[FRect]:
    if target.card is None:
        return [part_box(table, target.name)]
    return _card_boxes(table, target.card, target.part)


def _card_boxes(table: "DuelTable", card: str, part: str | None) -> list[FRect]:
    """A card that is spread on the table is preferred to a twin on top of a pile."""
    boxes = []
    found = [each for each in table.cards.sprites() if each.face_up == card]
    for sprite in [each for each in found if not each.inert] or found:
        if sprite.inert:
            boxes.append(table.cards.stacks[sprite.place])
        else:
            x, y, width, height = PARTS[part] if part else sprite.box
            corners = [sprite.to_world((x + dx, y + dy)) for dx in (0, width) for dy in (0, height)]
            boxes.append(FRect(corners[0], (0, 0)).unionall([FRect(c, (0, 0)) for c in corners]))
    return boxes


def part_box(table: "DuelTable", part: str) -> FRect:
    if part[1:2] == ".":
        return _seat_box(table, SEAT_NAMES.index(part[0]), part[2:])
    if part == "distance":
        width = max(210, 42 * table.arena.distance + 20)
        return FRect(layout.MIDDLE - width / 2, 514, width, 106)
    controls = table.controls
    nodes = {
        "turn": table.dial,
        "fate": table.fate,
        "end": controls.end_button,
        "log": controls.log_button,
        "prompt": table.prompt,
        **controls.basics.rows,
    }
    if part in nodes:
        return nodes[part].bounds()
    return {"dust": layout.DUST, "ruler": layout.RULER, "basics": layout.BASICS}[part]


def _seat_box(table: "DuelTable", seat: int, part: str) -> FRect:
    mine, foe, place = seat == table.seat, layout.FOE_PANEL, f"{SEAT_NAMES[seat]}.{part}"
    x = table.arena.duellists[seat].x
    if place in table.heaps:
        return table.heaps[place].bounds()
    match part:
        case "life":
            return layout.mirrored_box(FRect(200, 26, 616, 76), mine)
        case "flare":
            return layout.mirrored_box(FRect(200, 102, 330, 46), mine)
        case "ladder":
            return (
                table.heaps[place[:2] + "weak"]
                .bounds()
                .union(table.heaps[place[:2] + "used"].bounds())
            )
        case "aura":
            return FRect(x - 172 if mine else x + 2, 268, 170, 290)
        case "figure":
            return FRect(x - 110, 370, 220, 256)
        case "vigor":
            return table.gauges[seat].bounds()
        case "movement":
            return table.movement.bounds()
        case "enhancements":
            count = len(table.cards.piles[place])
            box = FRect(24, layout.ENHANCEMENTS_Y - 84, min(420, 120 * max(1, count)), 178)
            return layout.mirrored_box(box, mine)
        case "specials":
            return layout.SPECIALS if mine else FRect(foe.x + 228, foe.y, 228, 204)
        case "hand" if mine:
            boxes = [sprite.bounds() for sprite in table.cards.piles[place]]
            return boxes[0].unionall(boxes) if boxes else layout.HAND
    return FRect(foe.x, foe.y, foe.width if table.has_automa else 228, 204)
