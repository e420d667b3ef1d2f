"""What hides, or is too small among, the things that the open decision needs.

Both checks read the scene graph in the order that it is painted, so no overlay has to be listed.
"""

import re
from itertools import pairwise
from typing import NamedTuple

from pygame import FRect

from game.client.base.words import plain
from game.client.cards.picture import PRINT, Picture
from game.client.cards.sprites import CardSprite
from game.client.table.match_screen import MatchScreen
from game.client.ui.key_caps import KeyCap
from game.client.ui.widgets import Button
from game.scene import Baked, Curve, Glow, Node, Panel, Particles, Svg, Text, Veil
from game.scene.enlarging import enlarge
from game.scene.geometry import apply, compose, enclose

LEAST_PIXELS = 11
_DENSITY = 720 / 1080
_GRAZE = 4
"""An overlap that is no deeper than this, in logical units, hides nothing."""
_SEE_THROUGH = 0.4
_ICON_INK = 0.8
_BAKED = {}


class Mark(NamedTuple):
    """A number, a card's rules or a button. `node` is the live node that paints it."""

    node: Node
    whole: Node
    what: str
    box: FRect
    size: float | None
    ink: FRect | None = None
    """The same box, in the coordinates of the baked picture that it is on."""


def painted(node, alpha=1.0):
    """Each shown node, bottom first, with its opacity."""
    alpha *= node.alpha
    if alpha > 0:
        yield node, alpha
        for child in node.shown_children():
            yield from painted(child, alpha)


def _baked_texts(baked):
    key = baked.key, baked.width, baked.height, baked.app.fonts.magnification
    if key not in _BAKED:
        group = Node(baked.width, baked.height)
        for part in baked.build():
            group.add(part)
        enlarge(group)
        _BAKED[key] = [each for each, _ in painted(group) if isinstance(each, Text)]
    return _BAKED[key]


def _mark(node, whole, text, outer):
    matrix = compose(outer, text.parent.world_matrix()) if outer else text.parent.world_matrix()
    scale = (matrix[2] ** 2 + matrix[3] ** 2) ** 0.5 * text.scale
    box = enclose(matrix, text.ink)
    return Mark(node, whole, repr(text.plain), box, text.font_size * scale, text.ink)


def _marks_of(whole, wanted):
    for node, _ in painted(whole):
        if any(isinstance(each, KeyCap) for each in node.lineage()):
            continue
        if isinstance(node, Text) and wanted(node):
            yield _mark(node, whole, node, None)
        elif isinstance(node, Baked) and hasattr(node, "app"):
            texts = filter(wanted, _baked_texts(node))
            yield from (_mark(node, whole, text, node.world_matrix()) for text in texts)


def _has_number(text):
    return any(map(str.isdigit, text.plain))


def _has_words(text):
    """A lone character that is no digit is an emblem, such as a boon's."""
    return len(text.plain.strip()) > 1 or _has_number(text)


def marks(screen):
    """The table says which cards and read-outs count. Every lit button does, wherever it is."""
    table, found = screen.table, []
    for node in table.room.needed():
        if isinstance(node, CardSprite):
            found += _marks_of(node.picture, lambda text: text.name == PRINT)
        elif not isinstance(node, Button):
            found += _marks_of(node, _has_words if node.parent is table.prompt else _has_number)
    for node, _ in painted(screen):
        if isinstance(node, Button) and node.enabled:
            found += _marks_of(node, _has_words)
            found.append(Mark(node, node, f"the button {node.name}", node.bounds(), None))
    for row in table.card_notes.rows.values():
        found += _marks_of(row, _has_words) if row.shown else ()
    return [mark._replace(box=_clipped(mark.node, mark.box)) for mark in found]


def _clipped(node, box):
    for each in node.lineage():
        box = box.clip(each.bounds()) if each.clips else box
    return box


def _solid_parts(node, alpha):
    """What a node hides. Light, shade, an outline and a faint tint can all be read through."""
    if type(node).paint is Node.paint or isinstance(node, Glow | Veil | Particles):
        return []
    if isinstance(node, Panel):
        alpha *= 0 if node.fill is None else (*node.fill, 255)[3] / 255
    if alpha < _SEE_THROUGH:
        return []
    if isinstance(node, Text):
        return [enclose(node.parent.world_matrix(), node.ink)]
    if isinstance(node, Curve):
        spots = (a.lerp(b, share) for a, b in pairwise(node.path()) for share in (0, 0.5))
        drawn = (at for at in spots if not any(gap.collidepoint(at) for gap in node.gaps))
        side, matrix = node.thickness + _GRAZE, node.world_matrix()
        return [FRect(apply(matrix, at), (0, 0)).inflate(side, side) for at in drawn]
    return [node.bounds().scale_by(_ICON_INK if isinstance(node, Svg) else 1)]


def _hides(part, box):
    common = part.clip(box)
    return min(common.size) > _GRAZE


def _card_of(node):
    return next((each for each in node.lineage() if isinstance(each, CardSprite)), None)


def _is_written_out(table, key):
    """In sight, or behind the button that opens what has no room."""
    notes = table.card_notes
    if key in notes.rows:
        return notes.rows[key].shown
    waits = any(note.card == key for note in notes.left_over)
    return waits and notes.find("more notes") is not None


def _is_excused(table, mark, node):
    """A card may lie under another card, if it is written out or the other is pointed at."""
    card, other = _card_of(mark.node), _card_of(node)
    if mark.whole in node.lineage():
        return True
    if card is None or other is None:
        return False
    if card is other:  # On a tilted card, upright boxes overlap where the shapes do not.
        tag = next(each for each in node.lineage() if each.parent is card)
        return not _hides(enclose(tag.matrix(), tag.box), mark.ink)
    is_read = not table.bears_on_decision(card) or _is_written_out(table, card.picture.key)
    return is_read or any(each.raised for each in table.cards.sprites())


def _describe(node):
    names = (each.name or type(each).__name__ for each in node.lineage())
    return " in ".join(list(names)[:3])


def _is_deciding(app):
    """A dialog has the player's whole attention, so what lies behind it does not count."""
    return not (app.dialogs or app.screen.busy or app.screen.port.is_over)


def covered(app):
    if not _is_deciding(app):
        return set()
    table, nodes = app.screen.table, list(painted(app.stage.root))
    order = {node: at for at, (node, _) in enumerate(nodes)}
    parts = [(node, _clipped(node, part)) for node, a in nodes for part in _solid_parts(node, a)]
    boxes, faults = [part for _, part in parts], set()
    for mark in marks(app.screen):
        for node, part in (parts[at] for at in mark.box.collidelistall(boxes)):
            is_over = order[node] > order[mark.node] and _hides(part, mark.box)
            if is_over and not _is_excused(table, mark, node):
                faults.add(f"{_describe(node)} rests on {mark.what}")
    return faults


def too_small(app):
    """As it would be at 1280x720. A card may be small if it is written out, or is of no use now."""
    table, faults = app.screen.table, set()
    for mark in marks(app.screen) if _is_deciding(app) else ():
        if mark.whole in table.controls.tools.values():  # No decision is made by Undo or Log.
            continue
        if mark.size is None or mark.size * _DENSITY >= LEAST_PIXELS - 1e-3:
            continue
        if isinstance(mark.node, Picture):
            is_idle = not table.bears_on_decision(mark.node.parent)
            if is_idle or _is_written_out(table, mark.node.key):
                continue
        elif _is_written_out(table, mark.node):
            continue
        faults.add(f"{mark.what} in {_describe(mark.whole)} is {mark.size * _DENSITY:.1f} pixels")
    return faults


def table_faults(app):
    """Both, on any screen at which a match is played."""
    return covered(app) | too_small(app) if isinstance(app.screen, MatchScreen) else set()


def _pixels(text):
    matrix = text.world_matrix()
    return text.font_size * (matrix[2] ** 2 + matrix[3] ** 2) ** 0.5 * _DENSITY + 1e-3


def small_labels(app):
    """On any screen or dialog: each text that is too small, but for cards, keys and badges."""
    scope = app.stage.focus.scope
    return {
        f"{node.plain!r} in {_describe(node.parent)} is {_pixels(node):.1f} pixels"
        for node, _ in painted(scope)
        if isinstance(node, Text)
        and _has_words(node)
        and not re.fullmatch(r"[AO]+\d", node.plain)  # A form's badge.
        and not any(isinstance(each, KeyCap | Picture) for each in node.lineage())
        and _pixels(node) < LEAST_PIXELS
    }


def _is_legible(picture):
    matrix = picture.world_matrix()
    scale = (matrix[2] ** 2 + matrix[3] ** 2) ** 0.5 * _DENSITY
    return all(each.size * scale + 1e-3 >= LEAST_PIXELS for each in picture.print())


def unread_cards(user):
    """Off the table: the cards that, when pointed at, are nowhere large enough or written out."""
    scope, faults = user.app.stage.focus.scope, set()
    for card in [each for each, _ in painted(scope) if isinstance(each, Picture)]:
        if card.face and card.on_enter and not _is_legible(card):
            user.point(card)
            shown = [each for each, _ in painted(scope)]
            twins = (e for e in shown if isinstance(e, Picture) and e.face == card.face)
            name, _, text = card.written_out()
            wanted = re.findall(r"\w+", f"{name} {plain(text)}")
            texts = (e.plain for e in shown if isinstance(e, Text) and _pixels(e) >= LEAST_PIXELS)
            is_written = any(all(word in each for word in wanted) for each in texts)
            if not is_written and not any(map(_is_legible, twins)):
                faults.add(f"{name} cannot be read")
    return faults
