"""A duel's position as a scenario writes it: building one from `start`, and reading one back."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import combinations
from typing import Annotated, Any, NamedTuple

import msgspec

from game.engine.edition import Cards, Counts, Facts
from game.engine.reading import InputError, convert, fold, located, unknown
from game.engine.starts import Start, split_copy
from game.engine.zones import SEAT_NAMES, SEATS, Audience, Zone
from game.sakura import declared_keys
from game.sakura.automa import kit
from game.sakura.automa.seat import AUTOMA
from game.sakura.catalogue import Catalogue
from game.sakura.rules import board, endings
from game.sakura.rules.board import (
    ENHANCEMENTS,
    HAND,
    IN_USE,
    SEALED,
    SPECIALS,
    UNPICKED,
    USED,
)
from game.sakura.rules.declarations import CappedArea, GoddessZone, holds_seals
from game.sakura.rules.duel import Duel
from game.sakura.rules.faces import NORMAL, SPECIAL, Card, Face, Goddess
from game.sakura.rules.seats import PLAYER, SeatRules
from game.sakura.rules.state import SPENT_TWISTS, DuelState, Step
from game.sakura.rules.twist_schema import Twist
from game.sakura.rules.views import phase_of
from game.sakura.setup import start_mechanisms
from game.sakura.twists.giving import MAX_TWISTS, give_twists
from game.sakura.twists.library import find_twists

MAX_TOKENS = 99
MAX_CARDS_IN_PILE = 40

_Tokens = Annotated[int, msgspec.Meta(ge=0, le=MAX_TOKENS)]
_Pile = Annotated[list[str], msgspec.Meta(max_length=MAX_CARDS_IN_PILE)]
_Loaded = Annotated[dict[str, _Tokens], msgspec.Meta(max_length=MAX_CARDS_IN_PILE)]
_Hosts = Annotated[dict[str, str], msgspec.Meta(max_length=MAX_CARDS_IN_PILE)]
_Twists = Annotated[list[str | Twist], msgspec.Meta(max_length=MAX_TWISTS)]
_Vigor = Annotated[int, msgspec.Meta(ge=0, le=board.VIGOR_CAP)]
_Distance = Annotated[int, msgspec.Meta(ge=0, le=board.DISTANCE_CAP)]

_STEPS = {"setup": Step.DEAL, "start": Step.START, "main": Step.MAIN}
_HOLDING_TOKENS = (ENHANCEMENTS, kit.STRANDED)
_COUNTED_APART = (*_HOLDING_TOKENS, kit.QUEUE)
_SPECIALS_ONLY = (SPECIALS, USED, kit.WEAK, kit.STRONG, kit.STRANDED, kit.REPLACED)
_MISPLACED = {NORMAL: "fault.position.normal", SPECIAL: "fault.position.special"}
_NORMALS_ONLY = (board.DECK, HAND, board.DISCARD, board.COVERED)
HOSTING = (*board.FACE_UP, SPECIALS)
"""The zones in which `sealed` looks for a card that another is under."""


class _Listed(NamedTuple):
    """A card that `start` puts in one of a seat's piles."""

    face: Face
    zone: Zone
    tokens: int
    owner: int
    bringer: int


def build(cards: Catalogue, table: Mapping[str, Any]) -> DuelState:
    start = Start(table)
    seats = tuple(AUTOMA if start.get(f"{s}.automa", bool, False) else PLAYER for s in SEAT_NAMES)
    if PLAYER not in seats:
        raise InputError("fault.position.two_automas")
    goddesses = tuple(_goddesses(cards, start, seat, seats[seat]) for seat in SEATS)
    state = DuelState(start.get("seed", int, 0), seats, goddesses)
    state.active = start.seat("active")
    state.step = _STEPS[start.phase()]
    state.turn = start.turn()
    for area in state.areas():
        state.tokens[area] = start.get(area.key, _tokens_in(area), state.tokens[area])
    listed = [_list_cards(cards, start, state, seat) for seat in SEATS]
    for seat, name in enumerate(SEAT_NAMES):
        second = state.step == Step.DEAL and seat != state.active
        state.vigor[seat] = start.get(f"{name}.vigor", _Vigor, int(second))
        state.flinch[seat] = start.get(f"{name}.flinch", bool, False)
        _lay_out(cards, start, state, seat, listed)
        declared_keys.read_traits(start, state, seat)
    for seat in SEATS:
        _lay_out_kit(start, state, seat)
    for seat in SEATS:
        _dress(cards, start, state, seat)
    for seat in SEATS:
        _twist(start, state, seat)
    declared_keys.finish_start(cards, start, state)
    began = start.get("turn_start_distance", _Tokens, None)
    start.finish()
    start_mechanisms(state)
    duel = Duel(state)
    for seat in endings.fallen(duel):
        if state.tokens[board.LIFE[seat]]:
            raise InputError("fault.position.lost").at(SEAT_NAMES[seat])
        raise InputError("fault.position.no_life").at(board.LIFE[seat].key)
    state.turn_start_distance = duel.distance if began is None else began
    return state


def facts(duel: Duel) -> Facts:
    state = duel.state
    found: Facts = {area.key: state.tokens[area] for area in state.areas()}
    found |= {"active": SEAT_NAMES[state.active], "phase": phase_of(state), "turn": state.turn}
    found |= {"current_distance": duel.distance, "turn_start_distance": state.turn_start_distance}
    for seat, name in enumerate(SEAT_NAMES):
        found[f"{name}.goddesses"] = tuple(goddess.id for goddess in state.goddesses[seat])
        found[f"{name}.automa"] = state.seats[seat] is AUTOMA
        found[f"{name}.vigor"] = state.vigor[seat]
        found[f"{name}.flinch"] = state.flinch[seat]
        found[f"{name}.twists"] = tuple(rule.twist.id for rule in state.twists(seat))
        found[SPENT_TWISTS.keys[seat]] = state.trait(SPENT_TWISTS, seat)
        hers = [card for card in state.piles.all() if state.piles.place(card).seat == seat]
        keyless = [zone for zone in state.goddess_zones(seat) if not zone.has_key]
        apart = (*_COUNTED_APART, *keyless)
        loaded = (card for card in hers if state.piles.place(card).zone not in apart)
        found[f"{name}.tokens"] = Counts(
            {card.face.id: n for card in loaded if (n := state.tokens.get(card))}
        )
        marked = (card.face.id for card, _ in state.marks if card in hers)
        found[f"{name}.marked"] = Cards(tuple(marked))
        borrowed = (card for card in hers if state.owner(card) != seat)
        found[f"{name}.borrowed"] = Cards(tuple(card.face.id for card in borrowed))
        found[f"{name}.adopted"] = Cards(tuple(c.face.id for c in hers if is_adopted(state, c)))
        for zone in (each for each in state.zones(seat) if each not in keyless):
            pile = state.piles(zone, seat)
            held = {card.face.id: state.tokens.get(card, 0) for card in pile}
            ids = Cards(tuple(card.face.id for card in pile), zone.ordered)
            found[zone.places[seat].key] = Counts(held) if zone in _HOLDING_TOKENS else ids
            if zone is kit.QUEUE:
                found[f"{name}.carried"] = Counts({card: n for card, n in held.items() if n})
    return found | declared_keys.facts(duel)


def _up_to(most: int) -> Any:
    return Annotated[int, msgspec.Meta(ge=0, le=most)]


def _tokens_in(area: board.Area) -> Any:
    if isinstance(area, CappedArea):
        return _up_to(area.capacity)
    return _Distance if area is board.DISTANCE else _Tokens


def is_adopted(state: DuelState, card: Card) -> bool:
    """Whether `adopted` has to name a card. One that is only ever given needs no word."""
    return card in state.adopted and not is_given(card.face)


def is_given(face: Face) -> bool:
    """Whether it has come from the other side, unless it lies in one of its goddess's piles."""
    return not (face.goddesses or face.card_class.stays_home)


def listed_zones(state: DuelState, seat: int) -> list[Zone]:
    """The piles that hold a seat's cards, in the order in which `adopted` counts copies."""
    return _zones(state.seats[seat]) + _own_zones(state, seat)


def token_zones(state: DuelState, seat: int) -> list[Zone]:
    """The zones in which `tokens` looks for a card."""
    return [USED, SPECIALS, *(z for z in _own_zones(state, seat) if z.audience is Audience.BOTH)]


def _own_zones(state: DuelState, seat: int) -> list[Zone]:
    return [zone for zone in state.goddess_zones(seat) if zone.has_key]


def _zones(rules: SeatRules) -> list[Zone]:
    absent = (IN_USE, UNPICKED) if rules is PLAYER else (IN_USE, UNPICKED, HAND)
    return [zone for zone in (*board.ZONES, *rules.zones) if zone not in absent]


def _pile(cards: Catalogue, start: Start, zone: Zone, seat: int) -> list[tuple[Face, int]]:
    automa = start.get(f"{SEAT_NAMES[seat]}.automa", bool, False)
    key = zone.places[seat].key
    if zone in _HOLDING_TOKENS:
        named = [(split_copy(name)[0], n) for name, n in start.get(key, _Loaded, {}).items()]
    elif holds_seals(zone):
        named = [(split_copy(name)[0], 0) for name in start.get(key, _Hosts, {})]
    else:
        named = [(name, 0) for name in start.get(key, _Pile, [])]
    with located(key):
        pile = [(cards.find(name), tokens) for name, tokens in named]
        for face, tokens in pile:
            barred: tuple[Zone, ...] = _NORMALS_ONLY if face.back == SPECIAL else _SPECIALS_ONLY
            if face.is_component:
                barred = (*_NORMALS_ONLY, *_SPECIALS_ONLY, kit.QUEUE)
            if zone in barred or (zone is SPECIALS and face.automa != "aside" and automa):
                raise InputError(
                    _MISPLACED.get(face.back, "fault.position.misplaced"), card=face.name
                )
            # Such a card may copy whatever lies here, and would then copy itself without end.
            fits = zone.holds if face.changeable and isinstance(zone, GoddessZone) else None
            if fits is not None and not fits(face):
                raise InputError("fault.position.misplaced", card=face.name)
            if zone is ENHANCEMENTS and (face.type != "enhancement" or not tokens):
                raise InputError("fault.position.not_charged", card=face.name)
    return pile


def _goddesses(cards: Catalogue, start: Start, seat: int, rules: SeatRules) -> tuple[Goddess, ...]:
    key = f"{SEAT_NAMES[seat]}.goddesses"
    if (names := start.get(key, _Pile, None)) is not None:
        with located(key):
            forms = tuple(map(cards.goddess, names))
            for one, other in combinations(forms, 2):
                if one.base == other.base and _has_single_kit(one):
                    raise InputError("fault.position.goddess_twice", goddess=one.base_name)
            return forms
    hers = {zone: None for form in cards.every_form() for zone in form.zones if zone.has_key}
    zones = [*_zones(rules), *(zone for zone in hers if zone.places[seat].key in start.values)]
    piles = [_pile(cards, start, zone, seat) for zone in zones if zone is not SEALED]
    faces = Counter(face for pile in piles for face, _ in pile)
    faces -= _foreign(cards, start, seat)
    return cards.goddesses_of(faces + _foreign(cards, start, 1 - seat))


def _has_single_kit(form: Goddess) -> bool:
    """Whether her rules need exactly one set of some pieces of hers."""
    fixed = [zone for zone in form.zones if zone.holds_kit or not zone.has_key]
    return any(zone in fixed for _, zone in form.kit)


def _foreign(cards: Catalogue, start: Start, seat: int) -> Counter[Face]:
    """The cards in a seat's piles that come from the other player's goddesses."""
    faces: Counter[Face] = Counter()
    for key in (f"{SEAT_NAMES[seat]}.borrowed", f"{SEAT_NAMES[seat]}.adopted"):
        names = start.get(key, _Pile, [])
        with located(key):
            faces.update(cards.find(split_copy(name)[0]) for name in names)
    return faces


def _position_of(cards: Catalogue, name: str, faces: Sequence[Face], zones: Sequence[Zone]) -> int:
    """Which of the cards in some zones a name means."""
    card, copy = split_copy(name)
    face = cards.find(card)
    found = [at for at, each in enumerate(faces) if each is face]
    if copy >= len(found):
        names = ", ".join(zone.name for zone in zones)
        card_name = f"{card}#{copy + 1}" if found else face.name
        raise InputError("fault.position.absent", card=card_name, zones=names)
    return found[copy]


def _list_cards(cards: Catalogue, start: Start, state: DuelState, seat: int) -> list[_Listed]:
    zones, hers = listed_zones(state, seat), _own_zones(state, seat)
    found = [(face, zone, n) for zone in zones for face, n in _pile(cards, start, zone, seat)]

    def named(kind: str, among: Sequence[Zone]) -> list[int]:
        key = f"{SEAT_NAMES[seat]}.{kind}"
        there = [at for at, (_, zone, _) in enumerate(found) if zone in among]
        faces, names = [found[at][0] for at in there], start.get(key, _Pile, [])
        with located(key):
            return [there[_position_of(cards, name, faces, among)] for name in names]

    borrowed, adopted = named("borrowed", (ENHANCEMENTS,)), named("adopted", zones)
    listed = []
    for at, (face, zone, tokens) in enumerate(found):
        owner = 1 - seat if at in borrowed else seat
        foreign = at in adopted or (is_given(face) and zone not in hers)
        listed.append(_Listed(face, zone, tokens, owner, 1 - owner if foreign else owner))
    return listed


def _lay_out(
    cards: Catalogue, start: Start, state: DuelState, seat: int, listed: list[list[_Listed]]
) -> None:
    for face, zone, tokens, owner, bringer in listed[seat]:
        card = state.piles.create(face, bringer, zone, seat)
        state.set_owner(card, owner)
        state.tokens[card] = tokens
    brought = [each.face for side in listed for each in side if each.bringer == seat]
    pool = dict.fromkeys(face for her in state.goddesses[seat] if her.number for face in her.pool)
    unpicked = [face for face in pool if face not in brought]
    if UNPICKED.places[seat].key in start.values:
        unpicked = [face for face, _ in _pile(cards, start, UNPICKED, seat)]
    for face in unpicked:
        state.piles.create(face, seat, UNPICKED)
    if state.seats[seat] is AUTOMA:
        key = f"{SEAT_NAMES[seat]}.carried"
        for name, tokens in start.get(key, _Loaded, {}).items():
            with located(key):
                card_name, copy = split_copy(name)
                face = cards.find(card_name)
                queued = [card for card in state.piles(kit.QUEUE, seat) if card.face is face]
                if copy >= len(queued) or face.back != SPECIAL:
                    raise InputError("fault.position.not_queued", card=face.name)
            state.tokens[queued[copy]] = tokens


def _lay_out_kit(start: Start, state: DuelState, seat: int) -> None:
    """A pile that `start` leaves out has its usual cards, less those that were put elsewhere."""
    placed = [card.face for card in state.piles.all() if card.owner == seat]
    for goddess in state.goddesses[seat]:
        for face, zone in goddess.kit:
            if face in placed:
                placed.remove(face)
            elif zone.places[seat].key not in start.values:
                state.piles.create(face, seat, zone)
        for zone in (each for each in goddess.zones if each.holds_kit):
            wanted = [face.id for face, home in goddess.kit if home is zone]
            if sorted(card.face.id for card in state.piles(zone, seat)) != sorted(wanted):
                fault = InputError("fault.position.not_her_kit", names=", ".join(wanted))
                raise fault.at(zone.places[seat].key)


def _dress(cards: Catalogue, start: Start, state: DuelState, seat: int) -> None:
    """What lies on or under the cards: tokens, counters, marks and seals."""

    def on_table(name: str, zones: Sequence[Zone], seats: Sequence[int] = (seat,)) -> Card:
        there = [card for s in seats for zone in zones for card in state.piles(zone, s)]
        return there[_position_of(cards, name, [card.face for card in there], zones)]

    def host_of(name: str) -> Card:
        whose, colon, card = fold(name).partition(":")
        if colon and whose in SEAT_NAMES:
            return on_table(card, HOSTING, (SEAT_NAMES.index(whose),))
        return on_table(name, HOSTING, (seat, 1 - seat))

    name = SEAT_NAMES[seat]
    for card, count in start.get(f"{name}.tokens", _Loaded, {}).items():
        with located(f"{name}.tokens"):
            loaded = on_table(card, token_zones(state, seat))
        state.tokens[loaded] = count
        state.piles.learn(1 - seat, loaded)
    for counter in (each for her in state.goddesses[seat] for each in her.counters):
        for card, count in start.get(f"{name}.{counter.name}", _Loaded, {}).items():
            with located(f"{name}.{counter.name}"):
                loaded = on_table(card, (counter.zone,))
                if counter.among_tokens:
                    convert(count, _up_to(state.tokens.get(loaded, 0)))
            if count:
                state.counters = {**state.counters, (loaded, counter): count}
    for card, mark in start.get(f"{name}.marked", _Hosts, {}).items():
        with located(f"{name}.marked"):
            known = [each for her in state.goddesses[seat] for each in her.marks]
            if fold(mark) not in known:
                raise unknown("mark", mark, known)
            state.marks += ((on_table(card, board.FACE_UP), fold(mark)),)
    for zone in filter(holds_seals, listed_zones(state, seat)):
        key = zone.places[seat].key
        for card, host in start.get(key, _Hosts, {}).items():
            with located(key):
                under = host_of(host)
                state.seals += ((on_table(card, (zone,)), under),)
            for each in SEATS:
                state.piles.learn(each, under)


def _twist(start: Start, state: DuelState, seat: int) -> None:
    key = f"{SEAT_NAMES[seat]}.twists"
    if written := start.get(key, _Twists, []):
        with located(key):
            give_twists(state, seat, find_twists(written), stacked=True)
    key, held = SPENT_TWISTS.keys[seat], [rule.twist.id for rule in state.twists(seat)]
    for name in map(fold, start.get(key, _Pile, [])):
        if name not in held:
            raise InputError("fault.position.not_held", name=repr(name)).at(key)
        state.traits[key] = (*state.trait(SPENT_TWISTS, seat), name)
