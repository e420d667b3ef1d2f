"""Where the keys and a pad point on a table, as one question follows another."""

from typing import TYPE_CHECKING

from game.client.cards.sprites import CardSprite
from game.engine.advice import OpenDecision
from game.scene import Node

if TYPE_CHECKING:
    from game.client.table.table import Table


class FocusGuide:
    def __init__(self, table: "Table") -> None:
        self._table = table
        self._asked: tuple[OpenDecision | None, bool] = (None, False)

    def starting_point(self) -> Node | None:
        """The likeliest thing to use next. End turn comes last, so that haste ends no turn."""
        table, controls = self._table, self._table.controls
        answers = [b for b in table.prompt.buttons.values() if b.enabled]
        usual = [each for each in answers if each.is_primary]
        specific = [each for each in answers if each not in usual and each.name != "cancel"]
        x = table.app.stage.focus.last_seen[0]
        hand = table.cards.hand_row(table.seat)
        cards = sorted(controls.usable, key=lambda each: (each not in hand, abs(each.x - x)))
        if controls.decision is not None and not self._is_asking(controls.decision):
            return next(iter((*cards, *controls.other_moves(), *answers, controls.end_button)))
        nodes = (*usual, *specific) if specific else (*cards, *answers)
        return next(iter(nodes), controls.tools["pause"])

    def lead(self, decision: OpenDecision) -> None:
        """Keys and pads go to a new question, and leave a card that has been played."""
        table, controls, focus = self._table, self._table.controls, self._table.app.stage.focus
        (last, could_cancel), can_cancel = self._asked, "cancel" in table.prompt.buttons
        is_new = decision is not last or can_cancel != could_cancel
        self._asked = decision, can_cancel
        if not focus.using_keys or table.app.dialogs:
            return
        on = focus.focused
        is_dim = isinstance(on, CardSprite) and on not in controls.usable
        spent = on is controls.end_button or is_dim
        if not focus.reaches(on) or (is_new and (spent or self._is_asking(decision))):
            focus.set(self.starting_point())

    def _is_asking(self, decision: OpenDecision) -> bool:
        return decision.kind != "main" or "cancel" in self._table.prompt.buttons
