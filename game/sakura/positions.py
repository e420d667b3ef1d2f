"""A duel's position as a scenario writes it: building one from `start`, and reading one back."""

from collections.abc import Mapping
from typing import Annotated, Any

import msgspec

from game.engine.edition import Cards, Counts, Facts
from game.engine.events import TraitValue
from game.engine.reading import InputError, located
from game.engine.starts import Start
from game.engine.state import Trait
from game.engine.zones import SEAT_NAMES, SEATS, Audience, Zone
from game.sakura import board
from game.sakura.automa import kit
from game.sakura.automa.seat import AUTOMA
from game.sakura.board import AREAS, ENHANCEMENTS, HAND, IN_USE, SPECIALS, UNPICKED, USED
from game.sakura.catalogue import Catalogue
from game.sakura.duel import Duel
from game.sakura.faces import SPECIAL, Face, Goddess
from game.sakura.seats import PLAYER, SeatRules
from game.sakura.setup import start_mechanisms
from game.sakura.state import DuelState, Step
from game.sakura.turn import MULLIGANS
from game.sakura.views import phase_of

MAX_TOKENS = 99
MAX_CARDS_IN_PILE = 40

_Tokens = Annotated[int, msgspec.Meta(ge=0, le=MAX_TOKENS)]
_Pile = Annotated[list[str], msgspec.Meta(max_length=MAX_CARDS_IN_PILE)]
_Loaded = Annotated[dict[str, _Tokens], msgspec.Meta(max_length=MAX_CARDS_IN_PILE)]
_Vigor = Annotated[int, msgspec.Meta(ge=0, le=board.VIGOR_CAP)]
_Distance = Annotated[int, msgspec.Meta(ge=0, le=board.DISTANCE_CAP)]

_STEPS = {"setup": Step.DEAL, "start": Step.START, "main": Step.MAIN}
_HOLDING_TOKENS = (ENHANCEMENTS, kit.STRANDED)
_SPECIALS_ONLY = (SPECIALS, USED, kit.WEAK, kit.STRONG, kit.STRANDED, kit.REPLACED)
_NORMALS_ONLY = (board.DECK, HAND, board.DISCARD, board.COVERED)


def build(cards: Catalogue, table: Mapping[str, Any]) -> DuelState:
    start = Start(table)
    seats = tuple(AUTOMA if start.get(f"{s}.automa", bool, False) else PLAYER for s in SEAT_NAMES)
    if PLAYER not in seats:
        raise InputError("the automa needs a player to face")
    goddesses = tuple(_goddesses(cards, start, seat, seats[seat]) for seat in SEATS)
    state = DuelState(start.get("seed", int, 0), seats, goddesses)
    state.active = start.seat("active")
    state.step = _STEPS[start.phase()]
    state.turn = start.turn()
    for area in AREAS:
        kind = _Distance if area is board.DISTANCE else _Tokens
        state.tokens[area] = start.get(area.key, kind, state.tokens[area])
    for seat, name in enumerate(SEAT_NAMES):
        second = state.step == Step.DEAL and seat != state.active
        state.vigor[seat] = start.get(f"{name}.vigor", _Vigor, int(second))
        state.flinch[seat] = start.get(f"{name}.flinch", bool, False)
        _lay_out(cards, start, state, seat)
        for trait in (MULLIGANS, *state.seat_traits(seat)):
            if trait is MULLIGANS or trait.audience is not Audience.NOBODY:
                state.traits[trait.keys[seat]] = _trait_value(start, trait, seat)
    start.finish()
    for life in board.LIFE:
        if not state.tokens[life]:
            raise InputError(f"{life.key}: a duel cannot start at 0 life")
    start_mechanisms(state)
    state.turn_start_distance = Duel(state).distance
    return state


def facts(duel: Duel) -> Facts:
    state = duel.state
    found: Facts = {area.key: state.tokens[area] for area in AREAS}
    found |= {"active": SEAT_NAMES[state.active], "phase": phase_of(state), "turn": state.turn}
    for seat, name in enumerate(SEAT_NAMES):
        found[f"{name}.goddesses"] = tuple(goddess.id for goddess in state.goddesses[seat])
        found[f"{name}.automa"] = state.seats[seat] is AUTOMA
        found[f"{name}.vigor"] = state.vigor[seat]
        found[f"{name}.flinch"] = state.flinch[seat]
        found |= {trait.keys[seat]: state.trait(trait, seat) for trait in state.seat_traits(seat)}
        for zone in state.zones(seat):
            pile = state.piles(zone, seat)
            held = {card.face.id: state.tokens.get(card, 0) for card in pile}
            ids = Cards(tuple(card.face.id for card in pile), zone.ordered)
            found[zone.places[seat].key] = Counts(held) if zone in _HOLDING_TOKENS else ids
            if zone is kit.QUEUE:
                found[f"{name}.carried"] = Counts({card: n for card, n in held.items() if n})
    return found


def _zones(rules: SeatRules) -> list[Zone]:
    absent = (IN_USE, UNPICKED) if rules is PLAYER else (IN_USE, UNPICKED, HAND, SPECIALS)
    return [zone for zone in (*board.ZONES, *rules.zones) if zone not in absent]


def _pile(cards: Catalogue, start: Start, zone: Zone, seat: int) -> list[tuple[Face, int]]:
    key = zone.places[seat].key
    if zone in _HOLDING_TOKENS:
        named = list(start.get(key, _Loaded, {}).items())
    else:
        named = [(name, 0) for name in start.get(key, _Pile, [])]
    with located(key):
        pile = [(cards.find(name), tokens) for name, tokens in named]
        for face, tokens in pile:
            if zone in (_NORMALS_ONLY if face.back == SPECIAL else _SPECIALS_ONLY):
                raise InputError(f"{face.id} is a {face.back} card, and cannot be here")
            if zone is ENHANCEMENTS and (face.type != "enhancement" or not tokens):
                raise InputError(f"{face.id} is not an enhancement with tokens on it")
    return pile


def _goddesses(cards: Catalogue, start: Start, seat: int, rules: SeatRules) -> tuple[Goddess, ...]:
    key = f"{SEAT_NAMES[seat]}.goddesses"
    if (names := start.get(key, _Pile, None)) is not None:
        with located(key):
            return tuple(map(cards.goddess, names))
    piles = [_pile(cards, start, zone, seat) for zone in _zones(rules)]
    return cards.goddesses_of(face for pile in piles for face, _ in pile)


def _lay_out(cards: Catalogue, start: Start, state: DuelState, seat: int) -> None:
    hers = [zone for goddess in state.goddesses[seat] for zone in goddess.zones]
    placed = []
    for zone in _zones(state.seats[seat]) + hers:
        for face, tokens in _pile(cards, start, zone, seat):
            placed.append(face)
            state.tokens[state.piles.create(face, seat, zone)] = tokens
    for goddess in state.goddesses[seat]:
        for face in goddess.pool if goddess.number else ():
            if face not in placed:
                state.piles.create(face, seat, UNPICKED)
    if state.seats[seat] is AUTOMA:
        key = f"{SEAT_NAMES[seat]}.carried"
        queue = {card.face: card for card in state.piles(kit.QUEUE, seat)}
        for name, tokens in start.get(key, _Loaded, {}).items():
            with located(key):
                face = cards.find(name)
                if face not in queue or face.back != SPECIAL:
                    raise InputError(f"{face.id} is not a special in the queue")
            state.tokens[queue[face]] = tokens


def _trait_value(start: Start, trait: Trait[Any], seat: int) -> TraitValue:
    key, several = trait.keys[seat], isinstance(trait.default, tuple)
    value: TraitValue = start.get(
        key, tuple[str, ...] if several else type(trait.default), trait.default
    )
    for each in value if isinstance(value, tuple) else (value,):
        if trait.choices and each not in trait.choices:
            allowed = ", ".join(map(str, trait.choices))
            raise InputError(f"{key}: {each!r} is not one of {allowed}")
    return value
