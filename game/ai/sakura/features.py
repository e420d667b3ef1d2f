"""A duel as the network reads it, from only what one seat knows.

It names no goddess. Her zones, traits, areas, counters and lasting rules become features under the
names that she declares, so that training alone teaches what they are worth.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

import msgspec

from game.ai.learned.features import Feature, Parts, Reading, thermometer
from game.ai.sakura import card_features as cards
from game.ai.sakura.beliefs import beliefs
from game.ai.sakura.mechanisms import life_ahead
from game.engine.hooks import Rule
from game.engine.state import Trait
from game.engine.zones import Audience
from game.sakura.rules.board import (
    AURA,
    COVERED,
    DECK,
    DISCARD,
    DRAWS_PER_TURN,
    DUST,
    ENHANCEMENTS,
    FLARE,
    SPECIALS,
    UNPICKED,
    Area,
)
from game.sakura.rules.duel import Duel
from game.sakura.rules.faces import Card, Face, Goddess
from game.sakura.rules.seats import SeatRules
from game.sakura.rules.state import SPENT_TWISTS, DuelState, Step
from game.sakura.rules.turn_state import ATTACKED, BASIC, PLAYED
from game.sakura.rules.twist_schema import TwistRule
from game.sakura.twists.reserves import spare_life

_BEFORE_MOVING = (Step.DEAL, Step.MULLIGAN, Step.START)
_SECRET = "secret"
_MOST_POINTS = 20
_MOST_LIFE = 14


def read(duel: Duel, viewer: int) -> Reading:
    state, distance = duel.state, duel.distance
    tokens, piles, step = state.tokens, state.piles.by_place, state.step
    mover = 1 - state.active if step in _BEFORE_MOVING else state.active
    aura, life = (tokens[AURA[0]], tokens[AURA[1]]), lives(duel)
    sides: tuple[list[Feature], list[Feature]] = ([], [])
    hidden = []
    draws = (_draw_chances(state, 0), _draw_chances(state, 1))

    for place, pile in piles.items():
        if not pile:
            continue
        if viewer in place.hidden_from:
            hidden.append((place, pile))
        elif (zone := place.zone) is not UNPICKED:
            seat, faces = place.seat, _printed(pile) or tuple(map(duel.face, pile))
            found, shield = sides[seat], aura[1 - seat]
            found.append((cards.pile, zone, faces))
            if zone is DISCARD or zone is COVERED:
                found.append((cards.to_draw, faces, distance, draws[seat][1]))
            elif zone is SPECIALS:
                found.append((cards.specials, faces, distance, shield, tokens[FLARE[seat]]))
            elif zone is state.seats[seat].hand_zone or zone in state.beside_hand[seat]:
                found.append((cards.at_hand, faces, distance, shield))
            elif zone is ENHANCEMENTS:
                for card, each in zip(pile, faces, strict=True):
                    found.append((cards.enhancement, each, tokens.get(card, 0), distance, shield))
            else:
                for card in pile:
                    if count := tokens.get(card):
                        found.append((_count, f"tokens on {card.face.id}", count))

    board = (_board, distance, tokens[DUST])
    for seat, unseen in enumerate(beliefs(state, viewer, tuple(hidden))):
        flare, shield, pair = tokens[FLARE[seat]], aura[1 - seat], state.goddesses[seat]
        sides[seat].extend(
            (
                board,
                (_moment, step, seat == mover, seat == viewer, min(state.turn, 5)),
                (_vitals, "own", life[seat], aura[seat]),
                (_vitals, "foe's", life[1 - seat], shield),
                (_means, flare, state.vigor[seat], state.flinch[seat], len(duel.hand(seat))),
                (_deck, len(piles.get(DECK.places[seat], ())), len(state.piles(COVERED, seat))),
                (_player, pair, state.seats[seat].name, state.seats[1 - seat].name),
                (cards.hidden_piles, unseen),
                (cards.hidden_attacks, unseen, distance, shield, flare, *draws[seat]),
            )
        )
        _add_mechanisms(state, seat, viewer, sides[seat])
    _add_effects(state, sides)
    if step not in _BEFORE_MOVING:
        kinds = tuple([each.kind for each in state.turn_records if each.seat == mover])
        sides[mover].append((_turn, kinds, state.action, state.terminal[mover]))
    return Reading(mover, (sides[mover], sides[1 - mover]))


@lru_cache(1024)
def _printed(pile: tuple[Card, ...]) -> tuple[Face, ...]:
    """Empty if text can turn any of the cards into another."""
    faces = tuple([card.face for card in pile])
    return () if any(face.changeable for face in faces) else faces


def _draw_chances(state: DuelState, seat: int) -> tuple[float, float]:
    """Of drawing a given card of the deck next turn, and a given spent one."""
    piles = state.piles
    if (deck := len(piles.by_place.get(DECK.places[seat], ()))) >= DRAWS_PER_TURN:
        return DRAWS_PER_TURN / deck, 0
    rebuilt = deck + len(piles(COVERED, seat)) + len(piles(DISCARD, seat))
    return (DRAWS_PER_TURN / max(DRAWS_PER_TURN, rebuilt),) * 2


def _add_mechanisms(state: DuelState, seat: int, viewer: int, found: list[Feature]) -> None:
    traits, areas = _declared(state.goddesses, state.seats[seat], seat)
    for trait in traits:
        value = state.traits.get(trait.keys[seat], trait.default)
        if trait.audience is Audience.HOLDER and seat != viewer:
            value = value if state.audience(trait, seat) is Audience.BOTH else _SECRET
        found.append((_trait, trait.name, value))
    for area in areas:
        found.append((_count, f"area {area.name}", state.tokens[area]))


@lru_cache(64)
def _declared(
    pairs: tuple[tuple[Goddess, ...], ...], rules: SeatRules, seat: int
) -> tuple[list[Trait[Any]], list[Area]]:
    state = DuelState(0, (rules, rules), pairs)
    traits = dict.fromkeys((*state.seat_traits(seat), *state.traits_on_loan(seat)))
    return (
        [trait for trait in traits if trait.audience is not Audience.NOBODY],
        [area for area in state.goddess_areas() if area.seat in (seat, None)],
    )


def _add_effects(state: DuelState, sides: tuple[list[Feature], list[Feature]]) -> None:
    for rule, seat, _, _, amount in state.lasting:
        if isinstance(rule, TwistRule):
            sides[seat].append((_twist, rule, rule.twist.id in state.trait(SPENT_TWISTS, seat)))
        else:
            sides[seat].append((_lasting, rule, amount))
    for boost in state.boosts:
        sides[boost.seat].append((_boost, boost.source, boost.change.aura, boost.change.life))
    for (card, counter), count in state.counters.items():
        sides[state.piles.place(card).seat].append((_count, f"counter {counter.name}", count))
    for card, mark in state.marks:
        sides[state.piles.place(card).seat].append(f"mark {mark}")


def _board(distance: int, dust: int) -> Parts:
    yield from thermometer("distance", distance, 10)
    yield f"distance {min(distance, 10)}", 1
    yield from thermometer("dust", dust, 4)
    yield from thermometer("dust in threes", dust // 3, 6)


def _moment(step: str, moves: bool, views: bool, turn: int) -> Parts:
    moment = f"{step} {'mover' if moves else 'waiter'}"
    yield "always", 1
    yield moment, 1
    yield "mover" if moves else "waiter", 1
    yield f"{moment} {'knowing' if views else 'guessed at'}", 1
    if turn < 5:
        yield f"turn {turn}", 1


def _vitals(whose: str, life: int, aura: int) -> Parts:
    yield from thermometer(f"{whose} life", life, _MOST_LIFE)
    yield from thermometer(f"{whose} aura", aura, 7)


def _means(flare: int, vigor: int, flinch: bool, hand: int) -> Parts:
    yield from thermometer("flare", flare, 10)
    yield from thermometer("vigor", vigor, 2)
    yield from thermometer("hand", hand, 6)
    yield from thermometer("vigor and hand", vigor + hand, 7)
    if flinch:
        yield "flinch", 1


def _deck(deck: int, covered: int) -> Parts:
    yield from thermometer("deck", deck, 8)
    yield from thermometer("covered", covered, 6)


def _player(pair: tuple[Goddess, ...], own: str, other: str) -> Parts:
    yield f"{own} against {other}", 1
    for form in pair:
        yield f"goddess {form.base}", 1
        yield f"form {form.id}", 1


def _turn(kinds: tuple[str, ...], action: str | None, terminal: bool) -> Parts:
    yield from thermometer("cards played", kinds.count(PLAYED), 4)
    yield from thermometer("attacks made", kinds.count(ATTACKED), 3)
    for kind in dict.fromkeys(kinds):
        if kind.startswith(BASIC):
            yield f"took {kind}", 0.25
    yield f"action {action}", 1
    if terminal:
        yield "terminal", 1


def _count(name: str, count: int) -> Parts:
    return thermometer(name, count, _MOST_POINTS)


def _trait(name: str, value: object) -> Parts:
    if isinstance(value, tuple):
        yield from thermometer(f"trait {name}", len(value), _MOST_POINTS)
        yield from ((f"trait {name} has {each}", 1) for each in value)
    elif isinstance(value, int):
        yield from thermometer(f"trait {name}", value, _MOST_POINTS)
    else:
        yield f"trait {name} is {value}", 1


def _lasting(rule: Rule, amount: int) -> Parts:
    yield f"rule {rule.name}", 1
    yield from thermometer(f"rule {rule.name}", amount, 4)


def _boost(source: str, aura: int, life: int) -> Parts:
    yield f"boost from {source}", 1
    yield "boost to aura damage", aura
    yield "boost to life damage", life


def _twist(rule: TwistRule, spent: bool) -> Parts:
    """By its clauses as well as its id, so that a player's own is read like the shipped ones."""
    state = "spent twist" if spent else "twist"
    if isinstance(rule.written, str):
        yield f"{state} {rule.twist.id}", 1
    for clause in rule.twist.rules:
        table = msgspec.to_builtins(clause)
        head = f"{state} for {table.pop('who', 'you')} on {table.pop('on', None)}"
        yield from ((f"{head}:{path}", 0.5) for path in _leaves(table))


def _leaves(value: object) -> Iterator[str]:
    if isinstance(value, dict):
        yield from (f" {key}{path}" for key, each in value.items() for path in _leaves(each))
    elif isinstance(value, list | tuple):
        yield from (path for each in value for path in _leaves(each))
    elif value:
        yield f" {value}"


def lives(duel: Duel) -> list[int]:
    """Less what is already doomed, and with what a twist holds in reserve."""
    return [life_ahead(duel.state, seat) + more for seat, more in enumerate(spare_life(duel.state))]
