"""The sums in a threat's declaration, such as "2 * (foe.hand + 1)", and the figures they read.

Every figure is public, so a sum gives no secret away.
"""

import ast
import operator
from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

from game.engine.faults import TerminalError
from game.engine.zones import Audience
from game.sakura.catalogue import catalogue
from game.sakura.rules.board import (
    AURA,
    COVERED,
    DECK,
    DISCARD,
    DUST,
    ENHANCEMENTS,
    FLARE,
    LIFE,
    USED,
)
from game.sakura.rules.duel import Duel
from game.sakura.rules.turn_state import ATTACKED

Amount = int | str


class Reader(NamedTuple):
    """Whose side the figures are read from."""

    duel: Duel
    seat: int
    tokens: int = 0
    """On the card in question."""
    can_draw: bool = True
    """Whether a card might be drawn in the middle of the turn."""


_Sum = Callable[[Reader], int]
_AREAS = {"life": LIFE, "aura": AURA, "flare": FLARE, "dust": (DUST, DUST)}
_PILES = {zone.name: zone for zone in (DECK, DISCARD, COVERED, ENHANCEMENTS, USED)}
_FIGURES: dict[str, _Sum] = {
    "tokens": lambda at: at.tokens,
    "can_draw": lambda at: at.can_draw,
    "hand": lambda at: len(at.duel.hand(at.seat)),
    "attacks": lambda at: len(at.duel.state.did(at.seat, ATTACKED)),
    "active": lambda at: at.duel.state.active == at.seat,
    "automa": lambda at: not at.duel.state.seats[at.seat].pays_costs,
}
_OPERATORS: dict[type, Callable[[int, int], Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.FloorDiv: operator.floordiv,
    ast.LtE: operator.le,
    ast.GtE: operator.ge,
    ast.Gt: operator.gt,
}


def value(amount: Amount, reader: Reader) -> int:
    return amount if isinstance(amount, int) else int(compiled(amount)(reader))


@cache
def compiled(text: str) -> _Sum:
    try:
        return _compiled(ast.parse(text, mode="eval").body)
    except (SyntaxError, KeyError) as error:
        raise TerminalError(f"{text!r} is not a sum of known figures") from error


def _compiled(node: ast.expr) -> _Sum:
    match node:
        case ast.Constant(value=int(number)):
            return lambda _: number
        case ast.Name(id=name):
            return _figure(name)
        case ast.Attribute(value=ast.Name(id=owner), attr=name):
            return _dotted(owner, name)
        case (
            ast.BinOp(left=left, op=sign, right=right)
            | ast.Compare(left=left, ops=[sign], comparators=[right])
        ):
            return _combined(_OPERATORS[type(sign)], left, right)
        case ast.Call(func=ast.Name(id="min" | "max" as name), args=[left, right]):
            return _combined(min if name == "min" else max, left, right)
    raise SyntaxError


def _combined(combine: Callable[[int, int], Any], left: ast.expr, right: ast.expr) -> _Sum:
    first, second = _compiled(left), _compiled(right)
    return lambda at: combine(first(at), second(at))


def _dotted(owner: str, name: str) -> _Sum:
    if owner == "foe":
        theirs = _figure(name)
        return lambda at: theirs(at._replace(seat=1 - at.seat))
    if owner == "lying":
        return lambda at: any(
            card.face.key == name
            for zone in (ENHANCEMENTS, USED)
            for card in at.duel.state.piles(zone, at.seat)
        )
    trait, word = catalogue().traits[owner], name.removeprefix("is_")
    if trait.audience is Audience.HOLDER:
        raise KeyError(owner)
    return lambda at: at.duel.state.trait(trait, at.seat) == word


def _figure(name: str) -> _Sum:
    cards = catalogue()
    if name in _FIGURES:
        return _FIGURES[name]
    if name in _AREAS or name in cards.areas:
        spots = _AREAS.get(name) or cards.areas[name].spots
        return lambda at: at.duel.state.tokens.get(spots[at.seat], 0)
    if name in _PILES or name in cards.zones:
        zone = _PILES.get(name) or cards.zones[name]
        return lambda at: len(at.duel.state.piles(zone, at.seat))
    trait = cards.traits[name]
    if trait.audience is Audience.HOLDER:  # All that shows is whether there is a secret.
        return lambda at: at.duel.state.trait(trait, at.seat) not in trait.open_values
    return lambda at: int(at.duel.state.trait(trait, at.seat))
