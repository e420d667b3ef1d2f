"""What each game adds to the protocol: its records, and the moves that its table may ask about.

Those moves are worked out from a seat's view and aims, so their list gives nothing away.
"""

from collections.abc import Callable, Iterator
from itertools import product
from typing import Any, NamedTuple

from game.engine.advice import OpenDecision
from game.engine.decisions import END, PASS, YES, Move
from game.engine.events import Event
from game.engine.zones import SEAT_NAMES
from game.sakura import advice
from game.sakura.forecast.outlook import Outlook
from game.sakura.rules import views as duel_views
from game.sakura.rules.events import DamageResumed, TokensMoved
from game.spirit import aims as spirit_aims
from game.spirit import views as spirit_views


class Dialect(NamedTuple):
    view: type
    aims: type
    preview: type | None
    outlook: type | None
    retold: tuple[type[Event], ...]
    """The events that a seat is told although they are never logged."""
    attempts: Callable[[Any, Any, OpenDecision], Iterator[Move]]
    """From a view and its aims: the moves that a player can try, legal or not."""
    plain: Callable[[Any], Any] = lambda preview: preview
    """A preview with nothing in it but the types that it declares."""


def _duel_attempts(view: duel_views.View, aims: advice.Aims, asked: OpenDecision) -> Iterator[Move]:
    yield from (END, PASS, *aims.refused)
    for plays in aims.plays.values():
        yield from filter(None, (plays.usual, plays.all_out))
    own = (cards for place, cards in view.piles.items() if place[0] == SEAT_NAMES[asked.seat])
    faces = sorted({card.face for cards in own for card in cards if card.face})
    for name in aims.no_cover:
        yield Move(name)
        yield from (Move(name, (face,)) for face in faces)
    named = {(each.verb, each.cards[1]): None for each in asked.options if each.cards[1:]}
    for (verb, name), face in product(() if asked.pick else named, faces):
        yield Move(verb, (face, name))


def _plain_preview(preview: advice.Preview) -> advice.Preview:
    return preview._replace(
        flows=tuple(TokensMoved(f.source, f.target, f.amount, f.cause) for f in preview.flows),
        cases=tuple((term, _plain_preview(case)) for term, case in preview.cases),
    )


def _spirit_attempts(
    view: spirit_views.View, aims: spirit_aims.Aims, asked: OpenDecision
) -> Iterator[Move]:
    own, other = SEAT_NAMES[asked.seat], SEAT_NAMES[1 - asked.seat]
    hand, ours, theirs = (
        [card.tag for card in view.piles[place]]
        for place in (f"{own}.hand", f"{own}.field", f"{other}.field")
    )
    yield from (END, PASS, YES, Move("boost"))
    for verb, tag in (
        *product(("mana", "play", "boost"), hand),
        *product(("attack", "use", "block", "choose"), ours),
        *product(("choose",), theirs),
    ):
        yield aims.move_with(verb, tag)
    for attacker, target in product(ours, theirs):
        yield aims.move_with("attack", attacker, target)


DIALECTS = {
    "sakura": Dialect(
        view=duel_views.View,
        aims=advice.Aims,
        preview=advice.Preview,
        outlook=Outlook,
        retold=(DamageResumed,),
        attempts=_duel_attempts,
        plain=_plain_preview,
    ),
    "spirit": Dialect(spirit_views.View, spirit_aims.Aims, None, None, (), _spirit_attempts),
}
