"""What a game of Play Spirit brings up."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from game.engine.advice import OpenDecision
from game.engine.events import Event
from game.engine.zones import SEAT_NAMES, SEATS
from game.lessons.tips.topic import (
    Topic,
    linked_terms,
    on_card,
    own_seat,
    worded_cards,
    worded_terms,
)
from game.lessons.vocabulary import Target
from game.spirit import events
from game.spirit.catalogue import catalogue
from game.spirit.choices import Kind, parts
from game.spirit.faces import Face
from game.spirit.views import View

GAME = "spirit"

_KIND_TERMS: dict[str, tuple[str, ...]] = {Kind.MANA: ("mana",), Kind.BLOCK: ("block", "battle")}
"""Both players know when one of these is asked, and whatever is held."""
_EVENT_TERMS: dict[type[Event], str] = {
    events.AttackDeclared: "attack",
    events.Blocked: "block",
    events.Battled: "battle",
    events.Destroyed: "destroy",
    events.Burned: "burn",
}
_MARK_TERMS = {"inactive": "inactive", "frozen": "freeze", "purified": "purify"}


@cache
def card_terms(face: Face) -> tuple[str, ...]:
    """What must be known in order to read a card, its kind first."""
    numbers = ["cost"] * (face.cost is not None) + ["power"] * face.is_anima
    return tuple(dict.fromkeys((face.type, *numbers, *linked_terms(face.text.en, GAME))))


def asked(view: View, decision: OpenDecision, public: bool) -> Iterator[Topic]:
    yield from map(Topic, _KIND_TERMS.get(decision.kind, ()))
    if not public:
        yield from worded_terms(decision, GAME)
        yield from _of_cards(worded_cards(decision))
        for move in decision.options if decision.kind != Kind.MANA else ():
            yield Topic(move.verb)
            if move.verb != "boost":
                yield from _of_cards(parts(name)[1] for name in move.cards[:1])


def in_sight(view: View, news: Sequence[Event], public: bool) -> Iterator[Topic]:
    me = SEAT_NAMES[own_seat(view.viewer, view.active)]
    yield Topic("life", Target(f"{me}.life"))
    for event in reversed(news):
        if type(event) in _EVENT_TERMS:
            yield Topic(_EVENT_TERMS[type(event)])
        elif isinstance(event, events.CardPlayed) and event.card.face:
            yield from _of_cards([event.card.face])
    for unit in view.units.values():
        yield from (on_card(t, unit.face) for mark, t in _MARK_TERMS.items() if getattr(unit, mark))
        yield from _of_cards([unit.face])
    if any(view.piles[f"{SEAT_NAMES[seat]}.graveyard"] for seat in SEATS):
        yield Topic("graveyard")
    if any(side.boost for side in view.sides):
        yield Topic("boost")
    if not public:
        yield from _of_cards(card.face for card in view.piles[f"{me}.hand"] if card.face)


def _of_cards(cards: Iterable[str]) -> Iterator[Topic]:
    faces = catalogue().faces
    for face in (faces[card] for card in cards if card in faces):
        yield from (on_card(term, face.id) for term in card_terms(face))
