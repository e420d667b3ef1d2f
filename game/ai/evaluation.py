"""A rough measure of how well a duel stands for one seat."""

from game.sakura import attacks, plays
from game.sakura.board import (
    AURA,
    DECK,
    DRAWS_PER_TURN,
    ENHANCEMENTS,
    FLARE,
    HAND_LIMIT,
    LIFE,
    SPECIALS,
)
from game.sakura.duel import Duel
from game.sakura.faces import Card
from game.sakura.state import How

_WIN = 1000.0
_LIFE = 3.0
_AURA = 1.0
_FLARE = 0.55
_SPARE_FLARE = 0.1
_VIGOR = 0.5
_SECOND_VIGOR = 0.3
_CARD = 0.7
_CARD_OVER_LIMIT = 0.1
_ENHANCEMENT_TOKEN = 0.4
_MISSING_DRAW = 1.4
_REACH = 0.45


def evaluate(duel: Duel, seat: int) -> float:
    """Reads the faces of that seat's own cards only."""
    result = duel.state.result
    if result is not None:
        return 0.0 if result.winner is None else _WIN if result.winner == seat else -_WIN
    return _material(duel, seat) - _material(duel, 1 - seat) + _prospects(duel, seat)


def _material(duel: Duel, seat: int) -> float:
    state = duel.state
    held, vigor = len(duel.hand(seat)), state.vigor[seat]
    return (
        _LIFE * state.tokens[LIFE[seat]]
        + _AURA * state.tokens[AURA[seat]]
        + (_FLARE if state.piles(SPECIALS, seat) else _SPARE_FLARE) * state.tokens[FLARE[seat]]
        + _VIGOR * (min(vigor, 1) - state.flinch[seat])
        + _SECOND_VIGOR * max(0, vigor - 1)
        + _CARD * min(held, HAND_LIMIT)
        + _CARD_OVER_LIMIT * max(0, held - HAND_LIMIT)
        + _ENHANCEMENT_TOKEN * sum(state.tokens[card] for card in state.piles(ENHANCEMENTS, seat))
    )


def _prospects(duel: Duel, seat: int) -> float:
    """Standing near the range of its attacks, and having cards left to draw."""
    deck = duel.state.piles(DECK, seat)
    gaps = [_gap(duel, seat, card) for card in duel.hand(seat) if card.face.strike]
    later = [_gap(duel, seat, card) for card in deck if card.face.strike]
    away = sum(min(gap, 4) for gap in gaps) + (sum(later) / len(later) if later else 0)
    return -_REACH * away - _MISSING_DRAW * max(0, DRAWS_PER_TURN - len(deck))


def _gap(duel: Duel, seat: int, card: Card) -> int:
    attack = plays.attack_of(duel, seat, card, How.NORMAL)
    reach = () if attack is None else attacks.values(duel, attack).range
    return min((abs(value - duel.distance) for value in reach), default=0)
