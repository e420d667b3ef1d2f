"""What steers a search through a game of Play Spirit."""

from game.ai.judges import Guides
from game.spirit.board import FIELD, HAND
from game.spirit.choices import Kind
from game.spirit.spirit_game import SpiritGame
from game.spirit.state import SpiritState, Step

_A_TRICK = 3


def may_finish(game: SpiritGame, seat: int) -> bool:
    """Every anima is taken to get through, and its text and the hand to add to that."""
    state = game.state
    anima = [card for card in state.piles(FIELD, seat) if card.face.power is not None]
    most = sum(map(game.power, anima)) + _A_TRICK * (1 + bool(state.piles(HAND, seat)))
    return state.life[1 - seat] <= most


def rests(state: SpiritState) -> bool:
    return state.step == Step.MAIN


GUIDES = Guides(
    free=frozenset((Kind.MAIN,)),
    surprises=frozenset((Kind.EMERGENCY,)),
    rests=rests,
    may_finish=may_finish,
)
GREEDY_GUIDES = Guides(GUIDES.free, GUIDES.surprises)
