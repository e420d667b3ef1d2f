"""Innealra's row of fates: in the rack, on a board of its own, and as it resonates and moves."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from game.client.base import theme
from game.client.base.words import Rich, coloured
from game.client.cards.dialogs import zoomable
from game.client.games.sakura.card_faces import CardPicture
from game.client.games.sakura.card_looks import CardLook, Sides
from game.client.games.sakura.duel import layout
from game.client.games.sakura.duel.announcing import herald
from game.client.games.sakura.duel.chips import Chip
from game.client.games.sakura.duel.looks import Look, ReadOut
from game.client.games.sakura.duel.mechanism import Mechanism
from game.client.ui.screen import Dialog
from game.client.ui.widgets import glyph, label
from game.engine.zones import SEAT_NAMES
from game.sakura.catalogue import catalogue
from game.sakura.goddesses.innealra.fates import FATES, PLACES, RESONATED, place_of
from game.sakura.rules.events import Announced
from game.sakura.rules.faces import Face
from game.scene import CENTRE, Glow, Node, Panel, Point, Tween, arc, together, tween, wait

if TYPE_CHECKING:
    from game.client.games.sakura.duel.table import DuelTable

_HEIGHT = 78
_TILE, _TILES_Y = 40, 51
_PLAIN, _ENTWINED = (70, 66, 176), (150, 44, 120)
_SHOWN_AT = (500, 520)
_SHOWN_SECONDS, _SLIDE_SECONDS = 1.1, 0.45


def _row(known: Mechanism) -> list[Face]:
    """The side that is up of each fate, from the past to the unseen."""
    ids = known.value(FATES.name)
    fronts = [catalogue().faces[str(each)] for each in (ids if isinstance(ids, tuple) else ())]
    return [face.reverse or face for face in fronts] if known.number("entwined") else fronts


def _tile_at(place: int) -> Point:
    return 26 + 44 * place, _TILES_Y


def _tile(chip: Chip, fate: Face, place: int, lit: bool = False) -> Node:
    colour = _ENTWINED if chip.known.number("entwined") else _PLAIN
    fill = colour if lit else theme.mix(colour, theme.NIGHT, 0.55)
    border = theme.BRIGHT_GOLD if lit else theme.FAINT_LINE
    tile = Panel(_TILE, _TILE + 4, fill, radius=7, border=border, anchor=CENTRE)
    tile.position, ink = _tile_at(place), theme.WHITE if lit else theme.MUTED
    glyph = chip.app.words.emblem(fate.glyph)
    tile.add(label(chip.app, glyph, _TILE / 2, 22, 28, ink, family="serif", align="centre"))
    return tile


def _paint(chip: Chip) -> Iterator[Node]:
    mine = place_of(chip.known.goddess)
    for place, fate in enumerate(_row(chip.known)):
        yield _tile(chip, fate, place, lit=place == mine)
        if place == mine:
            yield glyph(PLACES[mine], 18, 17, 15, theme.BRIGHT_GOLD)
            yield label(chip.app, chip.words.of(fate.name), 30, 14, 19, family="bold", width=148)


def _explain(chip: Chip) -> list[Rich]:
    words, row, mine = chip.words, _row(chip.known), place_of(chip.known.goddess)
    past, present, future, unseen = (
        words.rich("rack.fate_at", term=place, card=fate.id)
        for place, fate in zip(PLACES, row, strict=True)
    )
    order: list[Rich] = [[*past, " · ", *present], [*future, " · ", *unseen]]
    coming = coloured(words.rich("rack.next_fate", card=row[mine].id), theme.BRIGHT_GOLD)
    return [*order, coming, words.markup(row[mine].text)]


def _board(table: "DuelTable", known: Mechanism) -> Dialog:
    """Each fate's side that is up, over the side that is not."""
    app, words, mine = table.app, table.words, place_of(known.goddess)
    title = words("viewer.pile", who=known.seat, name=words("table.pile.fates"))
    dialog = Dialog(app, 1320, 1000, title)
    dialog.name, panel = "fates", dialog.panel
    note = [words("viewer.note.fates"), "  ", words("rack.resonated", n=known.number(RESONATED))]
    panel.add(label(app, note, 660, 106, 24, theme.MUTED, align="centre", width=1240))
    for place, fate in enumerate(_row(known)):
        x, ink = 195 + 310 * place, theme.BRIGHT_GOLD if place == mine else theme.PAPER
        name = label(
            app, words.term(PLACES[place]), x + 18, 162, 27, ink, align="centre", width=230
        )
        panel.add(name)
        panel.add(glyph(PLACES[place], 30, x - 4 - name.text_width / 2, 162, ink))
        if place == mine:
            panel.add(Glow(274, 384, theme.BRIGHT_GOLD, spread=16, x=x, y=388, anchor=CENTRE))
            text = words("rack.resonates_here")
            panel.add(label(app, text, x, 612, 25, ink, family="bold", align="centre", width=280))
        if place:
            panel.add(label(app, "←", x - 155, 162, 30, theme.MUTED, align="centre"))
        other = fate.reverse or catalogue().faces[fate.id.partition(".")[0]]
        panel.add(zoomable(CardPicture(app, fate.id, scale=1.14))).position = (x, 388)
        under = panel.add(zoomable(CardPicture(app, other.id, scale=0.96)))
        under.position, under.alpha = (x, 806), 0.72
    dialog.add_close_button()
    return dialog


def _chip(table: "DuelTable", seat: int) -> Node:
    return table.boards[f"{SEAT_NAMES[seat]}.{FATES.name}"]


def _hold_up(table: "DuelTable", event: Announced) -> Tween:
    """The fate comes out of the row, large enough to read, and goes back."""
    chip, effects = _chip(table, event.seat), table.effects
    duellist = table.arena.duellists[event.seat]
    card = CardPicture(table.app, str(event.says.values["card"]), scale=0.1)
    card.position = chip.position
    out = (layout.mirrored(_SHOWN_AT[0], event.seat == table.side), _SHOWN_AT[1])
    effects.sound("resonance")
    effects.ring(duellist.chest, theme.from_hex(duellist.goddess.colour), 1.3)
    if effects.calm:
        card.position, card.scale = out, 1.0
        effects.show(card, wait(_SHOWN_SECONDS))
    else:
        shown = tween(card, {"position": out, "scale": 1.0}, 0.25)
        back = tween(card, {"position": chip.position, "scale": 0.1, "alpha": 0.0}, 0.2)
        effects.show(card, shown, wait(_SHOWN_SECONDS - 0.25), back)
    return wait(_SHOWN_SECONDS)


def _slide(table: "DuelTable", event: Announced) -> Tween:
    """One tile hops to the end as those behind it close up, over a cover for the painted row."""
    chip, gone = _chip(table, event.seat), PLACES.index(str(event.says.values["term"]))
    assert isinstance(chip, Chip)
    if table.effects.calm:
        return wait(0.1)
    row = Node(chip.width, chip.height, anchor=CENTRE, scale=chip.scale, x=chip.x, y=chip.y)
    cover = theme.mix(chip.colour, theme.NIGHT, 0.84)
    row.add(Panel(chip.width - 6, _TILE + 8, cover, radius=9, x=3, y=_TILES_Y - 24))
    tiles = [row.add(_tile(chip, f, at, at == gone)) for at, f in enumerate(_row(chip.known))]
    tiles[gone].z = 1
    moves = [
        tween(tile, {"position": _tile_at(at)}, _SLIDE_SECONDS)
        for at, tile in enumerate(tiles[gone + 1 :], gone)
    ]
    hop = arc(tiles[gone], _tile_at(len(PLACES) - 1), _SLIDE_SECONDS, lift=40)
    table.effects.show(row, together(hop, *moves), wait(0.05))
    return wait(_SLIDE_SECONDS)


look = Look(
    reads=(FATES.name, "entwined", RESONATED),
    read_out=ReadOut(("resonance",), _paint, _HEIGHT, _board, explain=_explain),
    figure=lambda known: PLACES[at] if (at := place_of(known.goddess)) else None,
    announcements={
        "resonance": _hold_up,
        "fate_card": _hold_up,
        "unseen": _slide,
        "entwined": herald,
    },
    cards=CardLook(
        frames={"fate": _PLAIN}, motifs=("fate",), sides=Sides(("unentwined", "entwined"))
    ),
)
