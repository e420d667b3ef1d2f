"""Where the editor fits onto each game's table, and how a seat's goddesses or deck are picked."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from pygame import FRect

from game.client.games.sakura.decks.goddess_picker import GoddessPicker
from game.client.games.sakura.duel import layout as duel_layout
from game.client.games.sakura.duel.table import DuelTable
from game.client.games.spirit import layout as spirit_layout
from game.client.games.spirit.table import SpiritTable
from game.client.ui.dialogs import Way, menu_dialog
from game.client.ui.screen import Screen
from game.editing.draft import key_for
from game.engine.zones import SEAT_NAMES, SEATS
from game.sakura.catalogue import catalogue
from game.scene import Node
from game.spirit.decks import starter_decks

Picked = Callable[[Sequence[str]], object]


class Fittings(NamedTuple):
    spreads: Callable[[Any], dict[str, FRect]]
    """By place, where a card is let go to join a pile that is not a heap."""
    handles: Callable[[Any], dict[Node, str]]
    """The parts of the table that stand for settings, each with a setting's key or a seat."""
    follow: Callable[[Any], object]
    """Keeps the handles with whatever has moved."""
    pick_lineup: Callable[[Screen, str, Sequence[str], Picked], object]
    """From the editor's screen, a title, and what the seat has now."""


def _duel_spreads(table: DuelTable) -> dict[str, FRect]:
    specials, foe = duel_layout.SPECIALS, duel_layout.FOE_CARDS
    hand, right = _split(foe, 0.5)
    boxes = {"a.hand": duel_layout.HAND.move(0, -16)}
    boxes["a.specials"], boxes["a.used"] = _split(specials, 0.5)
    if table.has_automa:
        boxes["b.queue"] = foe
    else:
        boxes["b.hand"] = hand
        boxes["b.specials"] = FRect(right.topleft, (right.width, right.height / 2))
        boxes["b.used"] = boxes["b.specials"].move(0, right.height / 2)
    for seat in SEATS:
        boxes[key_for(seat, "enhancements")] = duel_layout.shelf(4, seat == table.seat)
    return boxes


def _duel_handles(table: DuelTable) -> dict[Node, str]:
    handles: dict[Node, str] = {spot: part for part, spot in table.controls.explainer.spots.items()}
    handles |= {strip: key for key, strip in table.strips.items()}
    return handles | {chip: SEAT_NAMES[s] for s in SEATS for chip in table.racks[s].chips}


def _pick_pair(screen: Screen, title: str, held: Sequence[str], picked: Picked) -> None:
    app = screen.app

    def done(pair: Sequence[Any]) -> None:
        screen.show_again()
        picked([goddess.id for goddess in pair])

    note = app.words.rich("editor.pick_pair")
    picker = GoddessPicker(app, title=title, note=note, count=2, done=done, back=screen.show_again)
    forms = {form.base: form for form in map(catalogue().goddess, held) if form.number}
    picker.picked = list(forms.values())[:2]
    app.show(picker)


def _spirit_spreads(table: SpiritTable) -> dict[str, FRect]:
    return {
        "a.hand": spirit_layout.HAND.move(0, -16),
        "b.hand": spirit_layout.THEIR_HAND,
        **{key_for(seat, "field"): spirit_layout.field(seat == table.seat) for seat in SEATS},
    }


def _spirit_handles(table: SpiritTable) -> dict[Node, str]:
    handles: dict[Node, str] = {table.dial: "turn"}
    for seat, name in enumerate(SEAT_NAMES):
        handles |= {table.plates[seat]: name, table.heaps[key_for(seat, "mana")]: name}
    return handles


def _pick_deck(screen: Screen, title: str, held: Sequence[str], picked: Picked) -> None:
    app = screen.app
    ways: list[Way] = [
        (name, app.words.of(starter.name), partial(picked, [name]))
        for name, starter in starter_decks().items()
    ]
    ways.append(("cancel", app.words("answer.cancel"), lambda: None))
    app.open(menu_dialog(app, title, ways, width=860))


def _split(box: FRect, share: float) -> tuple[FRect, FRect]:
    width = box.width * share
    return FRect(box.topleft, (width, box.h)), FRect(box.x + width, box.y, box.w - width, box.h)


FITTINGS = {
    "sakura": Fittings(
        _duel_spreads,
        _duel_handles,
        lambda table: table.controls.explainer.place_spots(),
        _pick_pair,
    ),
    "spirit": Fittings(_spirit_spreads, _spirit_handles, lambda _: None, _pick_deck),
}
