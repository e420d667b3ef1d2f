"""A duel's position written back as a `start` table."""

from collections.abc import Iterator
from typing import Any

import msgspec

from game.engine.edition import Written
from game.engine.starts import differing, start_table, written, written_seed
from game.engine.zones import SEAT_NAMES, SEATS, Audience
from game.sakura import positions
from game.sakura.automa.seat import AUTOMA
from game.sakura.board import HAND, IN_USE, UNPICKED
from game.sakura.catalogue import Catalogue
from game.sakura.duel import Duel
from game.sakura.state import PHASES, DuelState, Step

_BEGINNINGS = (Step.DEAL, Step.START, Step.MAIN)


def write_start(cards: Catalogue, state: DuelState, seat: int) -> Written | None:
    if state.step not in _BEGINNINGS or state.result is not None:
        return None
    facts = positions.facts(Duel(state.copy()))
    values = {key: written(fact) for key, fact in facts.items() if key != "current_distance"}
    for each in SEATS:
        _mend_side(values, state, each)
    kit = {zone.places[s].key for s in SEATS for her in state.goddesses[s] for _, zone in her.kit}
    values = {key: value for key, value in values.items() if value not in ([], {}) or key in kit}
    values["seed"] = written_seed(state.rng)
    rebuilt = positions.build(cards, start_table(values, 0))
    lost = list(_lost(state, rebuilt))
    changed = differing(facts, positions.facts(Duel(rebuilt)))
    if any(not key.endswith((UNPICKED.name, "current_distance")) for key in changed):
        lost.append("other")
    return Written(start_table(values, seat), tuple(lost))


def _mend_side(values: dict[str, Any], state: DuelState, seat: int) -> None:
    """Where `start` is not simply the facts."""
    name, place = SEAT_NAMES[seat], state.piles.place
    for zone in (IN_USE, UNPICKED, HAND) if state.seats[seat] is AUTOMA else (IN_USE, UNPICKED):
        del values[zone.places[seat].key]
    for trait in state.seat_traits(seat):
        if trait.audience is Audience.NOBODY:
            del values[trait.keys[seat]]
    values[f"{name}.twists"] = msgspec.to_builtins([rule.written for rule in state.twists(seat)])
    values[f"{name}.marked"] = {
        card.face.id: mark for card, mark in state.marks if place(card).seat == seat
    }
    values[f"{name}.sealed"] = {
        card.face.id: host.face.id for card, host in state.seals if place(card).seat == seat
    }


def _lost(state: DuelState, rebuilt: DuelState) -> Iterator[str]:
    acted = any(deed.kind not in PHASES for deed in state.deeds)
    if acted or state.action is not None or any(state.terminal):
        yield "deeds"
    if state.boosts:
        yield "boosts"
    if len(state.lasting) != len(rebuilt.lasting):
        yield "lasting"
    if any(_glimpsed(state, seat) > _glimpsed(rebuilt, seat) for seat in SEATS):
        yield "seen"


def _glimpsed(state: DuelState, seat: int) -> int:
    """How many cards a seat has seen that now lie where it cannot look."""
    piles = state.piles
    hidden = (card for card in piles.all() if seat in piles.place(card).hidden_from)
    return sum(piles.has_seen(seat, card) for card in hidden)
