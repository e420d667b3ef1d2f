"""What counts in a duel. The terms are here, and their weights in assets/ai/sakura.toml.

A position is read as if its turn ended now, so one side has just moved and the other is to move.
Each role has weights of its own. The terms read both hands, so they are for imagined worlds only.
"""

from collections.abc import Sequence
from functools import cache
from math import sqrt

from game.engine.decisions import Move
from game.sakura import attacks
from game.sakura.board import (
    AURA,
    AURA_CAP,
    COVERED,
    DECK,
    DISCARD,
    DRAWS_PER_TURN,
    ENHANCEMENTS,
    FLARE,
    HAND_LIMIT,
    LIFE,
    SPECIALS,
    USED,
)
from game.sakura.catalogue import catalogue
from game.sakura.duel import Duel
from game.sakura.faces import ALL_OUT, POISON, Card, Face
from game.sakura.hooks import ATTACK_BASE
from game.sakura.state import Attack, How, Step
from game.sakura.strikes import Strike

SIDE_TERMS = (
    *("life", "life_root", "aura", "aura_first_two", "aura_full", "flare", "flare_needed"),
    *("vigor", "vigor_full", "flinch", "hand", "reactions", "poison", "deck", "short_deck"),
    *("enhancements", "enhancement_tokens", "unused_specials", "lasting_specials"),
    *(
        "held_attacks",
        "ready_attacks",
        "deck_gap",
        "blocked",
        "threat",
        "lethal",
        "stores",
        "upgrades",
    ),
)
ROLES = ("moved", "waiting")
TERMS = ("tempo", *(f"{role}.{term}" for role in ROLES for term in SIDE_TERMS))

_FARTHEST = 14
_WIDEST_GAP = 5
_NEARNESS = (1.0, 0.7, 0.42, 0.2, 0.08, 0.0)
"""What an attack is worth, by the steps it would take to come into its range."""
_STORES = {"wind": 0.5, "thunder": 0.5, "machine": 1.0}
_UPGRADES = ("forms", "anvil", "assembled")


def terms(duel: Duel, seat: int) -> list[float]:
    """Signed so that, times the weights, they add up to the log-odds that `seat` wins."""
    state = duel.state
    moved = 1 - state.active if state.step == Step.START else state.active
    distance = min(duel.distance, _FARTHEST)
    found = [-1.0, *_side(duel, moved, distance), *(-x for x in _side(duel, 1 - moved, distance))]
    return found if seat == moved else [-x for x in found]


def worth_trying(options: Sequence[Move]) -> list[Move]:
    """The full-power action with a card that gains nothing by it only cuts the turn short."""
    plain = {move.cards for move in options if move.verb == "play"}
    faces = catalogue().faces
    return [
        move
        for move in options
        if move.verb != "full"
        or move.cards not in plain
        or ALL_OUT in faces[move.cards[0]].keywords
    ]


@cache
def _profile(strike: Strike) -> tuple[float, tuple[int, ...]]:
    """An attack's worth in aura, of which a life is two, and its gap at each distance."""
    aura, life = strike.aura, strike.life
    worth = (
        (aura or 0)
        if life is None
        else 2 * life
        if aura is None
        else (min(aura, 2 * life) * 3 + max(aura, 2 * life)) / 4
    )
    gaps = (
        min((abs(at - d) for at in strike.range), default=_WIDEST_GAP) for d in range(_FARTHEST + 1)
    )
    return worth, tuple(min(gap, _WIDEST_GAP) for gap in gaps)


def _strike(duel: Duel, seat: int, card: Card, face: Face) -> Strike | None:
    if face.strike is not None and ATTACK_BASE in face.own:
        return attacks.values(duel, Attack(seat, card, face, face.strike, How.NORMAL))
    return face.strike


def _side(duel: Duel, seat: int, distance: int) -> tuple[float, ...]:
    state = duel.state
    piles, tokens = state.piles, state.tokens
    life, aura, flare = tokens[LIFE[seat]], tokens[AURA[seat]], tokens[FLARE[seat]]
    vigor, hand, specials = state.vigor[seat], duel.hand(seat), piles(SPECIALS, seat)
    deck, in_play = piles(DECK, seat), piles(ENHANCEMENTS, seat)

    reactions = poison = needed = 0
    held: list[float] = []
    ready: list[float] = []
    near: list[Strike] = []
    for card in (*hand, *specials):
        face = duel.face(card)
        if face.back == POISON:
            poison += 1
            continue
        needed += face.cost or 0
        if face.cost is not None and face.cost > flare:
            continue
        reactions += face.subtype == "reaction"
        if (strike := _strike(duel, seat, card, face)) is not None:
            worth, gaps = _profile(strike)
            if face.cost is None:
                held.append(worth)
                ready.append(worth * _NEARNESS[gaps[distance]])
            if gaps[distance] <= min(2, vigor + 1):
                near.append(strike)
    if len(held) > HAND_LIMIT:
        held, ready = sorted(held)[-HAND_LIMIT:], sorted(ready)[-HAND_LIMIT:]

    total = away = away_if_closer = 0.0
    for card in (*hand, *deck, *piles(DISCARD, seat), *piles(COVERED, seat)):
        if (strike := duel.face(card).strike) is not None:
            worth, gaps = _profile(strike)
            total += worth
            away += worth * gaps[distance]
            away_if_closer += worth * gaps[max(0, distance - 1)]
    threat = _life_taken(near, tokens[AURA[1 - seat]])

    stores = upgrades = 0.0
    for goddess in state.goddesses[seat]:
        for trait in goddess.traits:
            if trait.name in _STORES:
                stores += _STORES[trait.name] * min(12, state.trait(trait, seat) - trait.default)
        for zone in goddess.zones:
            if zone.name in _UPGRADES:
                upgrades += min(2, len(piles(zone, seat)))
        for face, zone in goddess.kit:
            if zone.name == "set_aside" and face.cost is None and face.type != "undefined":
                upgrades += 0.5 * all(card.face is not face for card in piles(zone, seat))
    return (
        life,
        sqrt(life),
        aura,
        min(aura, 2),
        aura >= AURA_CAP,
        flare,
        min(flare, needed),
        vigor,
        vigor == 2,
        state.flinch[seat],
        min(len(hand) - poison, HAND_LIMIT),
        min(reactions, 2),
        poison,
        len(deck),
        max(0, DRAWS_PER_TURN - len(deck)),
        len(in_play),
        sum(tokens.get(card, 0) for card in in_play),
        len(specials),
        sum(bool(card.face.standing) for card in piles(USED, seat)),
        sum(held),
        sum(ready),
        away / total if total else 0.0,
        aura >= AURA_CAP and away_if_closer < away,
        min(threat, 6),
        threat >= tokens[LIFE[1 - seat]],
        stores,
        upgrades,
    )


def _life_taken(strikes: list[Strike], aura: int) -> int:
    """The life that some attacks take, lightest first, if aura blocks whenever it can."""
    taken = 0
    for strike in sorted(strikes, key=lambda strike: strike.life or 0):
        if strike.aura is not None and (strike.life is None or strike.aura <= aura):
            aura = max(0, aura - strike.aura)
        else:
            taken += strike.life or 0
    return taken
