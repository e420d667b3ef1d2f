"""A duel's position written back as a `start` table."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

import msgspec

from game.engine.edition import Written
from game.engine.starts import copy_names, differing, start_table, written, written_seed
from game.engine.zones import SEAT_NAMES, SEATS, Zone
from game.sakura import declared_keys, positions
from game.sakura.automa.kit import QUEUE, STRANDED
from game.sakura.automa.seat import AUTOMA
from game.sakura.catalogue import Catalogue
from game.sakura.rules.board import ENHANCEMENTS, FACE_UP, HAND, IN_USE, UNPICKED
from game.sakura.rules.declarations import holds_seals
from game.sakura.rules.duel import Duel
from game.sakura.rules.faces import Card
from game.sakura.rules.state import DuelState, Step
from game.sakura.rules.turn import MULLIGANS
from game.sakura.rules.turn_state import PHASES

_BEGINNINGS = (Step.DEAL, Step.START, Step.MAIN)


def write_start(cards: Catalogue, state: DuelState, seat: int) -> Written | None:
    if state.step not in _BEGINNINGS or state.result is not None:
        return None
    rebuilt = positions.build(cards, _start(state, 0))
    return Written(_start(state, seat), tuple(_lost(state, rebuilt)))


def _start(state: DuelState, learner: int) -> dict[str, Any]:
    facts = positions.facts(Duel(state.copy()))
    unwritten = ("current_distance", *declared_keys.expect_only(state))
    values = {key: written(fact) for key, fact in facts.items() if key not in unwritten}
    for seat in SEATS:
        _mend_side(values, state, seat, learner)
    filled = {  # Left out, these would get their usual cards.
        zone.places[seat].key
        for seat in SEATS
        for zone in (UNPICKED, *(zone for her in state.goddesses[seat] for _, zone in her.kit))
    }
    values = {key: value for key, value in values.items() if value not in ([], {}) or key in filled}
    if not state.trait(MULLIGANS, 0):
        values[MULLIGANS.name] = False
    values["seed"] = written_seed(state.rng)
    return start_table(values, learner)


def _mend_side(values: dict[str, Any], state: DuelState, seat: int, learner: int) -> None:
    """Where `start` is not simply the facts, which do not tell copies of a card apart."""

    def named(*zones: Zone, holder: int = seat) -> dict[Card, str]:
        there = [card for zone in zones for card in state.piles(zone, holder)]
        return dict(zip(there, copy_names(card.face.id for card in there), strict=True))

    def tokens(*zones: Zone, least: int = 1) -> dict[str, int]:
        held = ((name, state.tokens.get(card, 0)) for card, name in named(*zones).items())
        return {name: count for name, count in held if count >= least}

    def host_name(host: Card) -> str:
        holder = state.piles.place(host).seat
        return f"{SEAT_NAMES[holder ^ learner]}:{named(*positions.HOSTING, holder=holder)[host]}"

    automa = state.seats[seat] is AUTOMA
    for zone in (IN_USE, HAND) if automa else (IN_USE,):
        del values[zone.places[seat].key]
    marks, hosts = dict(state.marks), dict(state.seals)
    held = named(*positions.listed_zones(state, seat))
    side = {
        "twists": msgspec.to_builtins([rule.written for rule in state.twists(seat)]),
        "enhancements": tokens(ENHANCEMENTS, least=0),
        "borrowed": [name for c, name in named(ENHANCEMENTS).items() if state.owner(c) != seat],
        "adopted": [name for card, name in held.items() if positions.is_adopted(state, card)],
        "tokens": tokens(*positions.token_zones(state, seat)),
        "marked": {name: marks[card] for card, name in named(*FACE_UP).items() if card in marks},
    }
    for zone in filter(holds_seals, positions.listed_zones(state, seat)):
        side[zone.name] = {name: host_name(hosts[card]) for card, name in named(zone).items()}
    if automa:
        side |= {"carried": tokens(QUEUE), "stranded": tokens(STRANDED, least=0)}
    values |= {f"{SEAT_NAMES[seat]}.{key}": value for key, value in side.items()}


def _lost(state: DuelState, rebuilt: DuelState) -> Iterator[str]:
    acted = any(record.kind not in PHASES for record in state.turn_records)
    if acted or state.action is not None or any(state.terminal):
        yield "deeds"
    if state.boosts:
        yield "boosts"
    if len(state.lasting) != len(rebuilt.lasting):
        yield "lasting"
    if any(_glimpsed(state, seat) > _glimpsed(rebuilt, seat) for seat in SEATS):
        yield "seen"
    changed = differing(*(positions.facts(Duel(each.copy())) for each in (state, rebuilt)))
    if set(changed) - {"current_distance"} or _cards(state) != _cards(rebuilt):
        yield "other"


def _cards(state: DuelState) -> Counter[object]:
    """Where each card is, whose it is, and what lies on it."""
    return Counter(
        (
            card.face,
            state.piles.place(card),
            card.owner,
            state.owner(card),
            state.tokens.get(card, 0),
        )
        for card in state.piles.all()
    )


def _glimpsed(state: DuelState, seat: int) -> int:
    """How many cards a seat has seen that now lie where it cannot look."""
    piles = state.piles
    hidden = (card for card in piles.all() if seat in piles.place(card).hidden_from)
    return sum(piles.has_seen(seat, card) for card in hidden)
