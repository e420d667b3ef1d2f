"""What choosing or dragging each part of the table does while a position is being edited."""

from collections.abc import Callable
from functools import partial

from game.client.base import theme
from game.client.cards.pile_box import PileBox
from game.client.cards.sprites import CardSprite
from game.client.modes.analysis.editor import names
from game.client.modes.analysis.editor.card_dialog import CardDialog
from game.client.modes.analysis.editor.carrying import Carrier, Landing, Load
from game.client.modes.analysis.editor.desk import Desk
from game.client.modes.analysis.editor.fittings import Fittings
from game.client.modes.analysis.editor.piles_dialog import PilesDialog
from game.client.modes.analysis.editor.settings_dialog import SettingsDialog
from game.client.table.table import NOTES, Table
from game.client.ui.widgets import glyph
from game.editing.draft import BOX, CardAt, Setting, key_for, seat_of
from game.engine.zones import SEAT_NAMES
from game.scene import Node

_REFUSAL_SECONDS = 5


class Handling:
    def __init__(self, desk: Desk, table: Table, fittings: Fittings) -> None:
        self._desk, self._editor, self._table, self._fittings = desk, desk.editor, table, fittings
        self.carrier = table.add(Carrier(desk.app, self._lift))
        wire = table.cards.on_new

        def wire_card(sprite: CardSprite) -> None:
            wire(sprite)
            sprite.on_click = partial(self._choose_card, sprite)

        table.cards.on_new = wire_card
        for place, heap in table.heaps.items():
            heap.on_click = partial(self.open_piles, place)
        self._handles = fittings.handles(table)
        for node, key in self._handles.items():
            node.on_click = partial(self._choose_handle, key)
            node.focusable = node.focusable or self._tokens_at(key) is not None

    def change(self, change: Callable[[], object], sound: str = "card") -> None:
        """A refusal is told on the table."""
        if refusal := self._desk.attempt(change, sound):
            self._table.caption.announce(refusal, seconds=_REFUSAL_SECONDS)

    def open_piles(self, place: str) -> None:
        self._desk.app.open(PilesDialog(self._desk, place))

    def open_settings(self, seat: int | None) -> None:
        """A seat's, or those that are neither's."""
        words = self._desk.words
        title = words("editor.table") if seat is None else words("editor.numbers_of", who=seat)
        settings = [each for each in self._editor.settings if each.seat == seat]
        self._desk.app.open(SettingsDialog(self._desk, title, settings))

    def _choose_card(self, sprite: CardSprite) -> None:
        if (at := self._card_at(sprite)) is None:  # One of its seat's settings put it there.
            self.open_settings(sprite.seat)
        else:
            self._desk.app.open(CardDialog(self._desk, at))

    def _choose_handle(self, key: str) -> None:
        if (source := self._tokens_at(key)) is None:
            self.open_settings(seat_of(key) if key.partition(".")[0] in SEAT_NAMES else None)
            return
        targets = [each for each in self._editor.settings if each.holds_tokens and each != source]
        title = names.owned_name(self._desk.words, source)
        self._desk.app.open(SettingsDialog(self._desk, title, [source], targets))

    def _tokens_at(self, key: str) -> Setting | None:
        return next((s for s in self._editor.settings if s.key == key and s.holds_tokens), None)

    def _card_at(self, sprite: CardSprite) -> CardAt | None:
        alike = [each for each in self._table.cards.pile(sprite.place) if each.face == sprite.face]
        pieces = enumerate(self._editor.draft.pile(sprite.place))
        numbers = [number for number, piece in pieces if piece.card == sprite.face]
        found = dict(zip(alike, numbers, strict=False)).get(sprite)
        return None if found is None else CardAt(sprite.place, found)

    def _lift(self, node: Node) -> Load | None:
        if (key := self._handles.get(node)) is not None:
            source = self._tokens_at(key)
            return None if source is None else self._lift_token(source)
        if isinstance(node, PileBox) and (pile := self._editor.draft.pile(node.name)):
            top = 0 if self._editor.is_ordered(node.name) else len(pile) - 1
            return self._lift_card(CardAt(node.name, top))
        at = self._card_at(node) if isinstance(node, CardSprite) else None
        return None if at is None else self._lift_card(at)

    def _lift_card(self, at: CardAt) -> Load:
        desk, editor, table = self._desk, self._editor, self._table
        boxes = {place: heap.bounds() for place, heap in table.heaps.items() if heap.visible}
        boxes |= self._fittings.spreads(table) | {key_for(seat_of(at.place), BOX): NOTES}
        landings = [
            Landing(
                boxes[place],
                "" if place in table.heaps else names.target_name(desk.words, place),
                partial(self.change, partial(editor.move, at, place)),
                editor.why_not_move(at, place) is None,
            )
            for place in editor.places
            if place in boxes and place != at.place
        ]
        return Load(desk.picture(desk.app, editor.draft.piece(at).card, scale=0.5), landings)

    def _lift_token(self, source: Setting) -> Load:
        editor = self._editor
        targets = {node: self._tokens_at(key) for node, key in self._handles.items()}
        for sprite in self._table.cards.sprites():
            if not sprite.inert and (at := self._card_at(sprite)) is not None:
                on_card = (each for each in editor.card_settings(at) if each.holds_tokens)
                targets[sprite] = next(on_card, None)
        landings = [
            Landing(
                node.bounds(),
                "",
                partial(self.change, partial(editor.move_token, source, target), "tick"),
                is_open=True,
            )
            for node, target in targets.items()
            if target is not None and target != source
        ]
        return Load(glyph("petal", 64, 0, 0, theme.PINK), landings)
