"""What counts in a duel. The terms are here, and their weights under assets/ai/.

A position is read as if its turn ended now, so one side has just moved and the other is to move.
Each role has weights of its own. The terms read only what the judging seat knows.

`greedy` plays by these terms, so none may change its value for a position that a release can reach.
"""

from collections.abc import Sequence
from math import sqrt

from game.ai.sakura.mechanisms import life_ahead, stores_and_upgrades
from game.ai.sakura.threat_model import Forces, ThreatModel, aura_cap, reach, threats, worth
from game.sakura.rules.board import (
    AURA,
    AURA_CAP,
    DECK,
    DRAWS_PER_TURN,
    DUST,
    ENHANCEMENTS,
    FLARE,
    HAND_LIMIT,
    MASTERY_RANGE,
    SPECIALS,
    USED,
    VIGOR_CAP,
)
from game.sakura.rules.duel import Duel
from game.sakura.rules.faces import UNGUARDED
from game.sakura.rules.state import Step
from game.sakura.twists.reserves import spare_life

SIDE_TERMS = (
    *("life", "life_root", "aura", "aura_first_two", "aura_full", "aura_starved"),
    *("flare", "flare_needed", "vigor_next", "vigor", "hand", "burdens", "burdens_to_come"),
    *("reactions", "special_reactions", "deck", "draws_left", "rebuild_due", "rebuild_fatal"),
    *("enhancements", "enhancement_tokens", "brewing", "unused_specials", "special_costs"),
    *("lasting_specials", "held_attacks", "held_in_reach", "specials_in_reach", "coming_in_reach"),
    *("deck_attacks", "deck_in_reach", "stores", "upgrades"),
    *("exposed", "aura_short", "hand_at_rebuild", "unguarded", "engaged"),
)
THREAT_TERMS = ("life", "life_root", "aura", "lethal", "parried")
TERMS = (
    "tempo",
    *(f"{role}.{term}" for role in ("moved", "waiting") for term in SIDE_TERMS),
    *(f"threat.{term}" for term in THREAT_TERMS),
)

_USUAL_LIVES = 14
_LIVES_TO_SPARE = 4
_HALF_WAY = 6


def terms(duel: Duel, seat: int) -> list[float]:
    """Signed so that, times the weights, they add up to the log-odds that `seat` wins."""
    state, distance = duel.state, duel.distance
    tokens = state.tokens
    moved = 1 - state.active if state.step == Step.START else state.active
    waiting = 1 - moved
    lives = [life_ahead(state, each) + spare for each, spare in enumerate(spare_life(state))]
    first, second = threats(duel, moved, seat), threats(duel, waiting, seat)
    caps = (aura_cap(duel, 0), aura_cap(duel, 1))
    life, root, aura, lethal = second.harm(
        *(distance, tokens[AURA[waiting]], _vigor_next(duel, waiting), tokens[FLARE[waiting]]),
        *(caps[waiting], tokens[AURA[moved]], lives[moved]),
    )
    answers = min(1.0, first.reactions + _special_reactions(first, tokens[FLARE[moved]]))
    # The less life is left, the less time there is to undo any lead.
    stakes = sqrt(_USUAL_LIVES / (sum(lives) + _LIVES_TO_SPARE))
    pro = stakes if seat == moved else -stakes
    con = -pro
    # Whatever pays a little each turn, or can wait, is worth more the longer the game will last.
    time = sqrt(min(lives) / _HALF_WAY)
    forces = [
        _forces(duel, moved, first, distance, caps[moved]),
        _forces(duel, waiting, second, distance, caps[waiting]),
    ]
    return [
        con,
        *[pro * term for term in _side(duel, moved, first, forces, lives, time, caps[moved])],
        *[
            con * term
            for term in _side(duel, waiting, second, forces[::-1], lives, time, caps[waiting])
        ],
        *(con * life, con * root, con * aura, con * lethal, pro * root * answers),
    ]


def _vigor_next(duel: Duel, seat: int) -> int:
    return min(VIGOR_CAP, duel.state.vigor[seat] + (not duel.state.flinch[seat]))


def _special_reactions(cards: ThreatModel, flare: int) -> float:
    return sum([chance for cost, chance in cards.special_reactions if cost <= flare])


def _forces(duel: Duel, seat: int, cards: ThreatModel, distance: int, cap: int) -> Forces:
    tokens = duel.state.tokens
    return cards.forces(
        distance, tokens[AURA[seat]], _vigor_next(duel, seat), tokens[FLARE[seat]], cap
    )


def _side(
    duel: Duel,
    seat: int,
    cards: ThreatModel,
    forces: Sequence[Forces],
    lives: list[int],
    time: float,
    cap: int,
) -> tuple[float, ...]:
    """`forces` are the side's own, and then its opponent's."""
    state, distance = duel.state, duel.distance
    piles, tokens = state.piles, state.tokens
    life, aura, flare = lives[seat], tokens[AURA[seat]], tokens[FLARE[seat]]
    vigor, hand = _vigor_next(duel, seat), duel.hand(seat)
    deck, in_play = piles(DECK, seat), piles(ENHANCEMENTS, seat)
    burdens = [card.face.card_class.burden for card in hand].count(True)
    held, specials, coming, cycle = forces[0]
    stores, upgrades = stores_and_upgrades(state, seat)
    charge = brewing = unguarded = 0.0
    for card in in_play:
        charge += tokens.get(card, 0)
        unguarded += UNGUARDED in card.face.keywords
        for stats in card.face.attacks[:1]:
            brewing += worth(stats) * reach(stats.range, distance, aura, 0, cap)
    return (
        life,
        sqrt(life),
        aura,
        min(aura, 2),
        aura >= cap,
        max(0, cap - aura - tokens[DUST]),
        flare,
        min(flare, cards.special_costs),
        vigor,
        state.vigor[seat],
        min(len(hand) - burdens, HAND_LIMIT),
        burdens,
        [card.face.card_class.burden for card in deck].count(True),
        cards.reactions,
        _special_reactions(cards, flare),
        len(deck),
        len(deck) // DRAWS_PER_TURN,
        len(deck) < DRAWS_PER_TURN,
        life == 1 and len(deck) < DRAWS_PER_TURN,
        len(in_play),
        charge,
        brewing,
        time * len(piles(SPECIALS, seat)),
        time * cards.special_costs,
        time * sum([bool(card.face.standing) for card in piles(USED, seat)]),
        cards.held_worth,
        held,
        specials,
        coming,
        time * cards.cycle_worth,
        cycle,
        stores,
        time * upgrades,
        (AURA_CAP - aura) * forces[1].cycle / AURA_CAP,
        max(0, AURA_CAP - 1 - aura - vigor),
        min(len(hand), HAND_LIMIT) * (len(deck) < DRAWS_PER_TURN),
        unguarded * forces[1].coming,
        time * cycle * (distance <= MASTERY_RANGE),
    )
