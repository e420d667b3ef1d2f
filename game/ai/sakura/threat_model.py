"""What a side in a duel is likely to hold next turn, as far as one seat can tell, and its harm."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from math import sqrt
from typing import NamedTuple

from game.engine.zones import Audience
from game.sakura.rules import markers
from game.sakura.rules.attack_stats import TRACKING, AttackStats, Change, changed
from game.sakura.rules.board import (
    AURA,
    AURA_CAP,
    COVERED,
    DECK,
    DISCARD,
    DISTANCE_CAP,
    DRAWS_PER_TURN,
    HAND_LIMIT,
    MASTERY_RANGE,
    SPECIALS,
    UNPICKED,
)
from game.sakura.rules.declarations import GoddessZone
from game.sakura.rules.duel import Duel
from game.sakura.rules.faces import NORMAL, SPECIAL, Card, Face, Goddess
from game.sakura.rules.hooks import AURA_LIMIT, MAY, OUTLOOK, Opening, Outlook
from game.sakura.rules.state import Step

_IN_REACH = (0.9, 0.65, 0.3, 0.08)
"""The chance of coming into range, by the steps that vigor cannot pay for."""
_EACH_STEP = 0.93
_BY_A_CARD = 0.2
"""The chance of coming closer than basic actions can."""
_HAS_A_CONDITION = 0.5
_AFTER_A_FOCUS = 0.5
_NEGLIGIBLE = 0.02
_ANY_DISTANCE = tuple(range(2 * DISTANCE_CAP))


class Weapon(NamedTuple):
    stats: AttackStats
    worth: float
    cost: int
    mobile: bool
    """Its player may move first, as a full-power card does not allow."""
    chance: float
    openings: tuple[Opening, ...] = ()
    """Those that it would get, were it the first attack to qualify."""


class Prospect(NamedTuple):
    """An `Outlook` that can be a key."""

    shifts: tuple[int, ...] = (0,)
    aims: tuple[int, ...] = ()
    changes: tuple[tuple[str, Change], ...] = ()
    openings: tuple[Opening, ...] = ()
    no_full_power_normals: bool = False


_AS_PRINTED = Prospect()


class Harm(NamedTuple):
    """What one turn's attacks are expected to take."""

    life: float
    life_root: float
    aura: float
    lethal: float


class Forces(NamedTuple):
    """The worth of the attacks that are likely to be in range, by where they are."""

    held: float
    specials: float
    coming: float
    """All that is at hand next turn."""
    cycle: float
    """The normal cards, wherever they are."""


class ThreatModel:
    """Every figure is an expectation, so it is the same in all the worlds that a seat imagines."""

    def __init__(
        self,
        hand: Sequence[tuple[Face, float]],
        next_turn: Sequence[tuple[Face, float]],
        specials: Sequence[tuple[Face, float]],
        cycle: Sequence[tuple[Face, float]],
        prospect: Prospect,
    ) -> None:
        self.held = _weapons(hand, prospect)
        self.specials = _weapons(specials, prospect)
        self.coming = sorted(_weapons(next_turn, prospect) + self.specials, key=_lightest_first)
        self.cycle = _weapons(cycle, prospect)
        self.held_worth = sum(each.chance * each.worth for each in self.held)
        self.cycle_worth = sum(each.chance * each.worth for each in self.cycle)
        self.reactions = sum(chance for face, chance in hand if face.subtype == "reaction")
        self.special_costs = sum(chance * (face.cost or 0) for face, chance in specials)
        self.special_reactions = [
            (face.cost or 0, chance) for face, chance in specials if face.subtype == "reaction"
        ]
        self._harms: dict[tuple[int, ...], Harm] = {}
        self._forces: dict[tuple[int, ...], Forces] = {}

    def forces(self, distance: int, aura: int, vigor: int, flare: int, cap: int) -> Forces:
        key = (distance, aura, vigor, flare, cap)
        if key not in self._forces:
            self._forces[key] = Forces._make(
                sum([chance * weapon.worth for weapon, chance in _landing(weapons, *key)])
                for weapons in (self.held, self.specials, self.coming, self.cycle)
            )
        return self._forces[key]

    def harm(
        self, distance: int, aura: int, vigor: int, flare: int, cap: int, shield: int, life: int
    ) -> Harm:
        """Against a defender with so much aura and life, who blocks whenever it can."""
        key = (distance, aura, vigor, flare, cap, shield, life)
        if key not in self._harms:
            self._harms[key] = _harm(_landing(self.coming, *key[:5]), distance, shield, life)
        return self._harms[key]


def threats(duel: Duel, seat: int, viewer: int) -> ThreatModel:
    piles = duel.state.piles
    held: tuple[tuple[Card, ...], ...] = (
        *(duel.hand(seat), piles(DECK, seat), piles(COVERED, seat)),
        *(piles(DISCARD, seat), piles(SPECIALS, seat), piles(UNPICKED, seat)),
    )
    if zones := _out_of_reach(duel.state.goddesses[seat]):
        away = [card for zone in zones for card in piles(zone, seat) if card.face.back == NORMAL]
        held = (*held[:_UNPICKED], (*held[_UNPICKED], *away))
    if zones := duel.state.beside_hand[seat]:
        feeding = [card for zone in zones if zone.fed_from for card in piles(zone.fed_from, seat)]
        held += (duel.beside_hand(seat), tuple(feeding))
    if stock := _stock(duel.state.goddesses[seat]) if viewer != seat else None:
        held = _without_secrets(duel, seat, viewer, stock, held)
    cards = sum(held, ())
    tags = piles.acquaintance(viewer, cards)
    if stock:  # One that has left it is in the game, seen or not.
        tags = tuple(t or 0 if c.face in stock else t for c, t in zip(cards, tags, strict=True))
    turned = tuple([duel.face(card) for card in cards if card.face.changeable])
    prospect = _AS_PRINTED
    if OUTLOOK in duel.listeners:
        moves_next = (seat == duel.state.active) == (duel.state.step == Step.START)
        seen = duel.query(OUTLOOK, Outlook(seat, viewer, 1 if moves_next else 2))
        prospect = Prospect(
            seen.shifts, seen.aims, seen.changes, seen.openings, seen.no_full_power_normals
        )
    return _threats(held, tags, turned, prospect)


@lru_cache(64)
def _out_of_reach(pair: tuple[Goddess, ...]) -> tuple[GoddessZone, ...]:
    """Hidden piles that hold cards of the deck. Left out, they would tell which those are."""
    stocked = [zone for her in pair for _, zone in her.kit]
    return tuple(
        zone
        for her in pair
        for zone in her.zones
        if zone.audience is not Audience.BOTH and zone.shown != "hand" and zone not in stocked
    )


@lru_cache(64)
def _stock(pair: tuple[Goddess, ...]) -> frozenset[Face]:
    return frozenset(
        face
        for her in pair
        for face, zone in her.kit
        if isinstance(zone, GoddessZone) and zone.own_stock
    )


def _without_secrets(
    duel: Duel, seat: int, viewer: int, stock: frozenset[Face], held: tuple[tuple[Card, ...], ...]
) -> tuple[tuple[Card, ...], ...]:
    """The viewer knows how many cards have left a stock but not which, and takes the first."""
    piles = duel.state.piles
    hers = (card for card in piles.all() if card.face in stock and card.owner == seat)
    unknown = [card for card in hers if not piles.knows(viewer, card)]
    guesses = iter(unknown)
    return tuple(tuple([next(guesses) if c in unknown else c for c in pile]) for pile in held)


def aura_cap(duel: Duel, seat: int) -> int:
    """How many tokens an aura has space for, beside the markers that fill it.

    A twist's change to the cap is left out, since `greedy` has always played without knowing it.
    """
    if AURA_LIMIT not in duel.listeners:
        return AURA_CAP
    return max(0, AURA_CAP - markers.filled(duel.state, AURA[seat]))


@cache
def worth(stats: AttackStats) -> float:
    """In aura, of which a life is two."""
    aura, life = stats.aura, stats.life
    if aura is None or life is None:
        return aura or 2 * (life or 0)
    return (min(aura, 2 * life) * 3 + max(aura, 2 * life)) / 4


@cache
def reach(ranges: tuple[int, ...], distance: int, aura: int, vigor: int, cap: int) -> float:
    """The chance of being able to attack in some range, in a turn begun at a distance."""
    return max((_reach(at, distance, aura, vigor, cap) for at in ranges), default=0.0)


def _reach(at: int, distance: int, aura: int, vigor: int, cap: int) -> float:
    if at == distance:
        return 1.0
    if at < min(distance, MASTERY_RANGE):
        return _BY_A_CARD * _reach(at + 1, distance, aura, vigor, cap)
    steps = abs(at - distance)
    if at < distance:  # A full aura must be focused before each advance.
        steps += max(0, aura + steps - cap)
    else:  # An empty one must be recovered before each retreat.
        steps += max(0, steps - aura - max(0, MASTERY_RANGE + 1 - distance))
    unpaid = max(0, steps - vigor)
    return _IN_REACH[unpaid] * _EACH_STEP**steps if unpaid < len(_IN_REACH) else 0.0


def _landing(
    weapons: Sequence[Weapon], distance: int, aura: int, vigor: int, flare: int, cap: int
) -> Iterator[tuple[Weapon, float]]:
    for weapon in weapons:
        stats, _, cost, mobile, chance, _ = weapon
        if not mobile:
            if cost <= flare and distance in stats.range:
                yield weapon, chance
        elif cost <= flare + 1:
            chance *= reach(stats.range, distance, aura, vigor, cap)
            yield weapon, chance if cost <= flare else chance * _AFTER_A_FOCUS


def _harm(attacks: Iterator[tuple[Weapon, float]], distance: int, shield: int, life: int) -> Harm:
    ends: dict[tuple[int, int, tuple[Opening, ...]], float] = {(shield, life, ()): 1.0}
    for weapon, chance in attacks:
        if chance < _NEGLIGIBLE:
            continue
        _, to_aura, to_life, _ = weapon.stats
        before, ends = ends, {end: share * (1 - chance) for end, share in ends.items()}
        for (aura, left, spent), share in before.items():
            if weapon.openings:
                still = distance in weapon.stats.range
                due = [o for o in weapon.openings if o not in spent and (still or not o.unmoved)]
                _, to_aura, to_life, _ = changed(weapon.stats, tuple(o.change for o in due))
                spent += tuple(due)
            if to_aura is not None and (to_life is None or to_aura <= aura):
                end = (max(0, aura - to_aura), left, spent)
            else:
                end = (aura, max(0, left - (to_life or 0)), spent)
            ends[end] = ends.get(end, 0.0) + share * chance
    aura_left = life_left = root_left = lethal = 0.0
    for (aura, left, _), share in ends.items():
        aura_left += share * aura
        life_left += share * left
        root_left += share * sqrt(left)
        lethal += share * (not left)
    return Harm(life - life_left, sqrt(life) - root_left, shield - aura_left, lethal)


def _lightest_first(weapon: Weapon) -> int:
    return weapon.stats.life or 0


def _weapons(faces: Sequence[tuple[Face, float]], prospect: Prospect) -> list[Weapon]:
    return [
        Weapon(*weapon[:4], chance * weapon.chance, weapon.openings)
        for face, chance in faces
        if chance
        for weapon in _foreseen(face, prospect)
    ]


@lru_cache(4096)
def _foreseen(face: Face, prospect: Prospect) -> tuple[Weapon, ...]:
    """A card's attack for each distance that may come about, with its range as seen from here."""
    if (printed := _printed(face)) is None:
        return ()
    stats = printed.stats
    if changes := tuple(change for key, change in prospect.changes if key == face.key):
        stats = changed(stats, changes)
    if TRACKING in stats.keywords:
        ranges = [_ANY_DISTANCE if set(prospect.aims) & set(stats.range) else ()]
    else:
        ranges = [
            tuple(at - shift for at in stats.range if at >= shift) for shift in prospect.shifts
        ]
    share = printed.chance / len(ranges)
    mobile = printed.mobile or (prospect.no_full_power_normals and face.back == NORMAL)
    openings = tuple(each for each in prospect.openings if _opens(each, face, printed.stats.aura))
    return tuple(
        Weapon(stats._replace(range=each), worth(stats), printed.cost, mobile, share, openings)
        for each in ranges
    )


def _opens(opening: Opening, face: Face, aura: int | None) -> bool:
    if opening.no_specials and face.back == SPECIAL and face.stats:
        return False
    return opening.aura_at_most is None or (aura is not None and aura <= opening.aura_at_most)


@cache
def _printed(face: Face) -> Weapon | None:
    generated = face.attacks[0] if face.attacks and face.type == "action" else None
    stats = face.stats or generated
    if stats is None:
        return None
    sure = generated is None and MAY not in face.own
    mobile = face.subtype != "full_power"
    return Weapon(stats, worth(stats), face.cost or 0, mobile, 1.0 if sure else _HAS_A_CONDITION)


def _keeping(held: tuple[Face, float]) -> tuple[float, str]:
    printed = _printed(held[0])
    return -(printed.worth if printed else 0.0), held[0].id


_HAND, _DECK, _COVERED, _DISCARD, _SPECIALS, _UNPICKED, _BESIDE, _FEEDING = range(8)


@lru_cache(2048)
def _threats(
    held: tuple[tuple[Card, ...], ...],
    tags: tuple[int | None, ...],
    turned: tuple[Face, ...],
    prospect: Prospect,
) -> ThreatModel:
    """`tags` and `turned` follow the cards: how well each is known, and any changeable's face."""
    known: list[tuple[Face, int]] = []
    hidden: dict[str, list[tuple[Face, bool]]] = {NORMAL: [], SPECIAL: []}
    slots = {back: [0] * (_FEEDING + 1) for back in hidden}
    reserves: list[tuple[Face, int]] = []
    tag, sides = iter(tags), iter(turned)
    for pile, cards in enumerate(held):
        for card in cards:
            face, seen = next(sides) if card.face.changeable else card.face, next(tag)
            if seen:
                known.append((face, pile))
            elif (back := card.face.back) in hidden:
                hidden[back].append((face, seen is not None))
                slots[back][pile] += 1
            elif pile >= _BESIDE:
                reserves.append((face, pile))

    drawn = [1.0, 0.0, 0.0, 0.0, 0.0, 0.0]
    if (deck := len(held[_DECK])) >= DRAWS_PER_TURN:
        drawn[_DECK] = DRAWS_PER_TURN / deck
    else:
        rebuilt = max(DRAWS_PER_TURN, deck + len(held[_COVERED]) + len(held[_DISCARD]))
        drawn[_DECK] = drawn[_COVERED] = drawn[_DISCARD] = DRAWS_PER_TURN / rebuilt

    hand = [(face, 1.0) for face, pile in known if pile == _HAND]
    if len(hand) > HAND_LIMIT:
        hand = sorted(hand, key=_keeping)[:HAND_LIMIT]
    next_turn = hand + [(face, drawn[pile]) for face, pile in known if _HAND < pile < _SPECIALS]
    specials = [(face, 1.0) for face, pile in known if pile == _SPECIALS]
    cycle = [(face, 1.0) for face, pile in known if pile < _SPECIALS]
    if len(held) > _BESIDE:  # No hand limit takes these, and any hidden reserve may be among them.
        share = sum(pile == _BESIDE for _, pile in reserves) / max(1, len(reserves))
        beside = [(face, 1.0) for face, pile in known if pile == _BESIDE]
        beside += sorted([(face, share) for face, _ in reserves], key=lambda each: each[0].id)
        hand, next_turn = hand + beside, next_turn + beside
    if picked := sum(slots[NORMAL][:_SPECIALS]) + slots[NORMAL][_BESIDE]:
        in_hand = (min(slots[NORMAL][_HAND], HAND_LIMIT) + slots[NORMAL][_BESIDE]) / picked
        to_draw = sum(slots[NORMAL][pile] * drawn[pile] for pile in (_DECK, _COVERED)) / picked
        normals = _picked(hidden[NORMAL], picked)
        hand += [(face, chance * in_hand) for face, chance in normals if in_hand]
        next_turn += [(face, chance * (in_hand + to_draw)) for face, chance in normals]
        cycle += normals
    specials += _picked(hidden[SPECIAL], slots[SPECIAL][_SPECIALS])
    return ThreatModel(hand, next_turn, specials, cycle, prospect)


def _picked(hidden: list[tuple[Face, bool]], slots: int) -> list[tuple[Face, float]]:
    """A card that has been seen is in the game. The unseen ones share the other slots."""
    seen = sum([was for _, was in hidden])
    share = max(0, slots - seen) / max(1, len(hidden) - seen)
    return [(face, 1.0 if was else share) for face, was in sorted(hidden, key=lambda h: h[0].id)]
