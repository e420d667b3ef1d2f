"""Renri's claims, and the moment at which one is doubted."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from game.client.base import theme
from game.client.cards.dialogs import CardGrid
from game.client.games.sakura.card_faces import CardPicture
from game.client.games.sakura.card_looks import CardLook
from game.client.games.sakura.duel.announcing import herald, remark
from game.client.games.sakura.duel.chips import Chip
from game.client.games.sakura.duel.looks import Look, ReadOut
from game.client.games.sakura.duel.mechanism import Mechanism
from game.client.games.sakura.duel.viewers import add_plate
from game.client.ui.screen import Dialog
from game.client.ui.widgets import label
from game.engine.zones import SEAT_NAMES, CardView
from game.sakura.goddesses.renri.claims import claims_of
from game.sakura.rules.events import Announced
from game.scene import Colour, Node, Panel, Tween, pulse, together, wait

if TYPE_CHECKING:
    from game.client.games.sakura.duel.table import DuelTable

_SLIP = (26, 29)
_PITCH = 29


def _has(known: Mechanism, reading: str, claim: int) -> bool:
    return bool(known.number(reading) >> claim & 1)


def _slips(chip: Chip) -> Iterator[Node]:
    """A slip for each claim, which goes dark once it is made, or gold if it was proved true."""
    app, words, known = chip.app, chip.words, chip.known
    proved = known.number("claims_proved")
    title = words("rack.disproof_failed") if proved else words.term("claim")
    ink = theme.BRIGHT_GOLD if proved else theme.MUTED
    yield label(app, title, chip.width / 2, 12, 17, ink, align="centre", width=chip.width - 20)
    claims = claims_of((known.goddess,))
    for at, face in enumerate(claims):
        x = chip.width / 2 + (at - (len(claims) - 1) / 2) * _PITCH
        fill, ink = theme.TYPE_COLOURS[face.type], theme.WHITE
        if _has(known, "claims_proved", at):
            fill, ink = theme.GOLD, theme.INK
        elif _has(known, "claims_made", at):
            fill, ink = theme.NIGHT, theme.UNLIT
        yield Panel(*_SLIP, fill, radius=5, x=x - _SLIP[0] / 2, y=23)
        yield label(
            app, app.words.emblem(face.glyph), x, 37, 20, ink, family="serif", align="centre"
        )


def _claims_dialog(table: "DuelTable", known: Mechanism) -> Dialog:
    words = table.words
    cards = [CardView(face.back, face.id) for face in claims_of((known.goddess,))]
    title = words("viewer.pile", who=known.seat, name=words("table.pile.stand_in"))
    dialog = CardGrid(table.app, CardPicture, title, words.rich("viewer.note.stand_in"), cards)
    for at, picture in enumerate(dialog.pictures):
        if _has(known, "claims_made", at):
            proved = _has(known, "claims_proved", at)
            add_plate(picture, words("rack.claim_proved" if proved else "rack.claim_spent"))
    return dialog


def _declare(blank: str, table: "DuelTable", event: Announced) -> Tween:
    """The card that is about to fly into use arrives as the one named."""
    table.played_as = str(event.says.values[blank])
    return remark(table, event, sound="whisper", particle="petal")


def _let_pass(table: "DuelTable", event: Announced) -> Tween:
    table.effects.sound("tick")
    table.float_over(event.seat, table.words("rack.let_pass"), theme.PAPER, 30)
    return wait(0.35)


def _verdict(table: "DuelTable", seat: int, zone: str, text: str, colour: Colour) -> Tween:
    """The words burst from the card that they are about."""
    table.effects.sound("verdict")
    sprites = table.cards.pile(f"{SEAT_NAMES[seat]}.{zone}")[-1:]
    for sprite in sprites:
        table.effects.ring(sprite.position, colour, 1.1)
        table.effects.sparks(sprite.position, colour, 22)
        table.effects.float_words(text, (sprite.x, sprite.y + 190), colour, 58)
    return together(wait(0.8), *(pulse(sprite, 1.15, 0.4) for sprite in sprites))


def _lie(table: "DuelTable", event: Announced) -> Tween:
    return _verdict(table, event.seat, "perjured", table.words.term("lie"), theme.EMBER)


def _truth(table: "DuelTable", event: Announced) -> Tween:
    return _verdict(table, event.seat, "perjured", table.words("rack.genuine"), theme.BRIGHT_GOLD)


def _guise(table: "DuelTable", event: Announced) -> Tween:
    """It is put on, or else seen through."""
    if "card_as" in event.says.values:
        return _declare("card_as", table, event)
    return _verdict(table, event.seat, "in_use", table.words("rack.seen_through"), theme.EMBER)


look = Look(
    reads=("claims_made", "claims_proved", "stand_in"),
    read_out=ReadOut(("perjury", "disproof"), _slips, dialog=_claims_dialog),
    announcements={
        "claim": partial(_declare, "card"),
        "perjured": _let_pass,
        "disproof": herald,
        "lie": _lie,
        "perjury": _truth,
        "guise": _guise,
    },
    cards=CardLook(
        disguises={"claimed_card": "claim", "fog_of_deception": "guise", "sigiled_robe": "copy"}
    ),
)
