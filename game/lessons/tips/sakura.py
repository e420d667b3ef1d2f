"""What a duel brings up. A goddess's terms come from her declarations and her cards' texts."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from game.engine.advice import OpenDecision
from game.engine.events import Event, Explained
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
from game.sakura.automa.kit import QUEUE, STRANDED, VARIANTS
from game.sakura.automa.seat import PassiveAutoma
from game.sakura.catalogue import catalogue
from game.sakura.rules import board, events
from game.sakura.rules.choices import Kind
from game.sakura.rules.faces import ALL_OUT, BLANK, REVERSE, SPECIAL, TERMINAL, Face, Goddess
from game.sakura.rules.views import View

GAME = "sakura"

_KIND_TERMS: dict[str, tuple[str, ...]] = {
    Kind.MULLIGAN: ("mulligan",),
    Kind.REBUILD: ("rebuild",),
    Kind.MAIN: ("basic_action", "vigor"),
    Kind.REACTION: ("reaction",),
    Kind.DAMAGE: ("damage",),
    Kind.CHARGE: ("enhancement", "charge"),
}
"""Both players know when one of these is asked, and whatever is held."""
_TYPE_TERMS = {"attack": ("range", "damage"), "enhancement": ("charge",)}
_NOTATION = {"arrow": re.compile("[→⇔]"), "damage_bonus": re.compile(r"[+-]\w+/[+-]\w+")}
_SHOWN_ZONES = (board.HAND, QUEUE, board.IN_USE, board.ENHANCEMENTS, board.SPECIALS, board.USED)
_PILE_TERMS = {
    board.COVERED: "covered",
    board.USED: "used",
    board.SET_ASIDE: "set_aside",
    board.SEALED: "seal",
    board.REMOVED: "removed",
    STRANDED: "stranded",
}
_REASONS = {
    "damage": "automa.damage",
    "attacked": "automa.attacked",
    "rebuilds": "automa.rebuild",
    "edge": "automa.free_step",
    "fallback": "automa.fallback",
    "closing_retreat": "automa.closing_retreat",
    "cost_zero": "automa.cost_zero",
    "ladder": "flare_ladder",
    "steps": "movement_token",
    "saves_up": "movement_token",
    "full_vigor": "fate_token",
    "option": "fate_token",
}
"""By the first word of a reason that the automa gives, the tip that explains it."""
_WAIVED = {
    "full_power": "automa.full_power",
    TERMINAL: "automa.terminal",
    ALL_OUT: "automa.all_out",
    "resurgence": "automa.resurgence",
    "immediate_resurgence": "automa.resurgence",
}
"""The words on a card that mean something else in the automa's queue (R15, R16, R23)."""


@cache
def card_terms(face: Face) -> tuple[str, ...]:
    """What must be known in order to read a card, its kind first."""
    found = [face.type, *_TYPE_TERMS.get(face.type, ()), face.subtype, face.card_class.term]
    found += ["cost"] * (face.back == SPECIAL)
    for side in filter(None, (face, face.reverse)):
        attacks = [*filter(None, [side.stats]), *side.attacks]
        found += [*sorted(side.keywords), *side.numbers, *linked_terms(side.text.en, GAME)]
        found += [*side.terms, *(word for each in attacks for word in sorted(each.keywords))]
        found += ["dash_damage"] * any(None in (each.aura, each.life) for each in attacks)
        found += ["generated_attack"] * bool(side.attacks)
        found += ["distance_limit"] * (side.distance_limit is not None)
        found += [term for term, sign in _NOTATION.items() if sign.search(side.text.en)]
    return tuple(dict.fromkeys(filter(None, found)))


def asked(view: View, decision: OpenDecision, public: bool) -> Iterator[Topic]:
    yield from map(Topic, _KIND_TERMS.get(decision.kind, ()))
    if not public:
        yield from worded_terms(decision, GAME)
    for attack in view.attacks[-1:]:
        yield from _of_cards([attack.card])
        yield from (on_card(keyword, attack.card) for keyword in attack.keywords)
    if not public:
        plays = (move for move in decision.options if move.verb in ("play", "full"))
        yield from _of_cards([*worded_cards(decision), *(c for m in plays for c in m.cards[:1])])
        verbs = {move.verb for move in decision.options}
        yield from (Topic(name) for name in view.sides[decision.seat].basics if name in verbs)


def in_sight(view: View, news: Sequence[Event], public: bool) -> Iterator[Topic]:
    automas = [seat for seat in SEATS if view.sides[seat].rules == PassiveAutoma.name]
    played = [each for each in news if isinstance(each, events.CardPlayed)]
    yield from _of_the_board(view)
    for seat in automas:
        yield from _of_the_automa(view, seat, [each.card for each in played if each.seat == seat])
    yield from _of_events(news)
    for seat in SEATS:
        yield from _of_a_side(view, seat)
    yield from _of_cards(each.card for each in played)
    if not public:
        hers = (zone for zone in catalogue().zones.values() if zone.shown in ("hand", "shelf"))
        for zone in (*_SHOWN_ZONES, *hers):
            for seat in SEATS:
                yield from _of_cards(_known(view, zone.places[seat].key))
    for seat in automas:
        yield Topic("flare_ladder", Target(f"{SEAT_NAMES[seat]}.flare"))


def _known(view: View, place: str) -> list[str]:
    return [card.face for card in view.piles.get(place, ()) if card.face]


def _of_cards(cards: Iterable[str]) -> Iterator[Topic]:
    faces = catalogue().faces
    for card in cards:
        if face := faces.get(card.removesuffix(REVERSE).removesuffix(BLANK)):
            yield from (on_card(term, face.id) for term in card_terms(face))


def _of_the_board(view: View) -> Iterator[Topic]:
    seat = own_seat(view.viewer, view.active)
    me = SEAT_NAMES[seat]
    if len(view.sides[seat].goddesses) > 1:
        yield Topic("goddess", Target(f"{me}.crest"))
    yield Topic("distance", Target("distance"))
    yield from (Topic(name, Target(f"{me}.{name}")) for name in ("life", "aura", "flare"))
    if view.areas[board.DUST.key]:
        yield Topic("dust", Target("dust"))
    if view.distance <= view.mastery:
        yield Topic("mastery_range", Target("ruler"))
    if view.phase == "main" and len(view.piles[f"{me}.hand"]) > board.HAND_LIMIT:
        yield Topic("hand_limit")


def _of_the_automa(view: View, seat: int, played: list[str]) -> Iterator[Topic]:
    name = SEAT_NAMES[seat]
    yield Topic("automa", Target(f"{name}.crest"))
    yield Topic("queue", Target(f"{name}.hand"))
    for each in _of_cards([*_known(view, QUEUE.places[seat].key), *played]):
        if each.id in _WAIVED:
            yield each._replace(id=_WAIVED[each.id])
    yield Topic("movement_token", Target(f"{name}.movement"))
    yield Topic("fate_token", Target("fate"))
    variants = view.sides[seat].traits.get(VARIANTS.name)
    for variant in variants if isinstance(variants, tuple) else ():
        yield Topic(str(variant).replace("-", "_"))


def _of_events(news: Sequence[Event]) -> Iterator[Topic]:
    for event in reversed(news):
        match event:
            case Explained(reason=reason) if tip := _REASONS.get(reason.key.split(".")[1]):
                yield Topic(tip)
            case events.Announced(term=term) | events.CardMarked(mark=str(term)):
                yield Topic(term)
            case events.CardTurned(card=card, keyword=keyword):
                yield on_card(keyword, card)
            case events.AttackReached(stage="cancelled"):
                yield Topic("cancel")
            case events.FlinchChanged(flinch=True):
                yield Topic("flinch")


def _of_a_side(view: View, seat: int) -> Iterator[Topic]:
    side = view.sides[seat]
    if side.flinch:
        yield Topic("flinch", Target(f"{SEAT_NAMES[seat]}.vigor"))
    for goddess in map(catalogue().goddess, side.goddesses):
        yield from map(Topic, _of_a_mechanism(view, seat, goddess))
    for zone, term in _PILE_TERMS.items():
        if view.piles.get(zone.places[seat].key):
            yield Topic(term)


def _of_a_mechanism(view: View, seat: int, goddess: Goddess) -> Iterator[str]:
    """The parts of it that are on the table. A name that is no glossary term is dropped later."""
    for zone in goddess.zones:
        if zone.always_shown or view.piles.get(zone.places[seat].key):
            yield zone.term
    yield from (area.name for area in goddess.areas)
    placed = {marker.trait for markers in view.markers.values() for marker in markers}
    for trait in goddess.traits:
        if trait.marker is None:
            yield trait.name
        elif trait.name in placed:
            yield trait.marker.term
    yield from view.sides[seat].readings
    counted = {name for counts in view.counters.values() for name in counts}
    yield from (counter.term for counter in goddess.counters if counter.name in counted)
    if goddess.suffix and catalogue().first_form(goddess.base).id == goddess.base:
        yield "another_form"
