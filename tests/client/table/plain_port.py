"""A second `SeatPort`, which has no match behind it: only what one seat was told, as bytes."""

import io
import pickle
from enum import Enum
from itertools import product
from typing import NamedTuple

from msgspec import Struct

from game.client.table.port import SeatPort, Timeline
from game.engine.decisions import Decision, Move
from game.games import edition


class _PlainPickler(pickle.Pickler):
    """Refuses all but built-in values, enums, named tuples and frozen structs."""

    def reducer_override(self, value):
        kind = value if isinstance(value, type) else type(value)
        frozen = issubclass(kind, Struct) and kind.__struct_config__.frozen
        rebuilds_a_struct = getattr(value, "__module__", "").startswith("msgspec.")
        if issubclass(kind, Decision) or not (
            frozen or rebuilds_a_struct or issubclass(kind, tuple | Enum)
        ):
            raise TypeError(f"not plain data: {value!r}")
        return NotImplemented


def sent(value):
    """A copy that has been through bytes."""
    wire = io.BytesIO()
    _PlainPickler(wire).dump(value)
    return pickle.loads(wire.getvalue())


class Sheet(NamedTuple):
    """All that a port says at one moment."""

    view: object
    events: list
    decision: object
    aims: object
    outlook: object
    reasons: dict
    warnings: dict
    previews: dict
    flags: dict


def sheet_of(port):
    decision, aims, rules = port.decision, port.aims(), edition(port.setup.game)
    options = decision.options if decision else ()
    piles = port.view().piles.values()
    names = sorted({card.face for pile in piles for card in pile if card.face})
    names += getattr(aims, "names", {}).values()
    verbs = (*rules.bare_verbs, *rules.card_verbs)
    moves = [Move(verb, cards) for verb, cards in product(verbs, [(), *zip(names)])]
    moves += [Move("attack", pair) for pair in product([n for n in names if ":" in n], repeat=2)]
    return Sheet(
        port.view(),
        port.events(0),
        decision,
        aims,
        port.outlook(),
        {move: port.why_not(move) for move in (*moves, *options)} if decision else {},
        {move: port.warning(move) for move in options},
        {move: port.preview(move) for move in options},
        {name: getattr(port, name) for name in ("is_over", "result", "revelations", "is_mid_turn")},
    )


class PlainPort(SeatPort):
    """It knows one line of play: a sheet for each decision, and the move that was made there."""

    seat = setup = None
    timeline, is_thinking = Timeline(), False

    def __init__(self, seat, setup, first_view, sheets, moves):
        self.seat, self.setup, self._first, self._sheets, self.moves = sent(
            (seat, setup, first_view, sheets, moves)
        )
        self.at = 0

    @property
    def sheet(self):
        return self._sheets[self.at]

    event_count = property(lambda self: len(self.sheet.events))
    decision = property(lambda self: self.sheet.decision)
    is_over = property(lambda self: self.sheet.flags["is_over"])
    result = property(lambda self: self.sheet.flags["result"])
    revelations = property(lambda self: self.sheet.flags["revelations"])
    is_mid_turn = property(lambda self: self.sheet.flags["is_mid_turn"])

    def view(self):
        return self.sheet.view

    def first_view(self):
        return self._first

    def events(self, since, until=None):
        return self.sheet.events[since:until]

    def allows(self, move):
        return True

    def why_not(self, move):
        return self.sheet.reasons[move]

    def warning(self, move):
        return self.sheet.warnings[move]

    def preview(self, move):
        return self.sheet.previews[move]

    def aims(self):
        return self.sheet.aims

    def outlook(self):
        return self.sheet.outlook

    def submit(self, move):
        assert move == self.moves[self.at]
        self.at += 1

    def can_undo(self):
        return self.is_mid_turn

    def can_cancel(self):
        return False

    def undo(self):
        self.at -= 1
        self.timeline = Timeline(self.timeline.generation + 1, from_the_top=False)

    def think(self, thinker):
        pass

    def stop_thinking(self, thinker):
        pass

    def advance(self):
        return False
