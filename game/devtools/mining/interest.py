"""Which sound puzzles are too dull to keep."""

from collections.abc import Sequence

from game.engine.decisions import Move
from game.lessons.mined.proof import DEFENDING, Proof
from game.lessons.mined.texts import is_attack
from game.lessons.notation import OPPONENT
from game.lessons.search import Node

FEWEST_MOVES = 3
"""Of a win, in the main phase."""
_MOST_HASTY_CHANCE = 0.5
_MOST_ASIDES = 2
"""The other questions that a defence may ask."""


def is_dull(proof: Proof) -> bool:
    """A short or obvious attack, or a defence that is fiddly, or only lost on the spot."""
    if not is_attack(proof.theme):
        key = proof.own[0]
        asides = sum(each.node.kind not in DEFENDING for each in proof.own)
        return asides > _MOST_ASIDES or not any(
            _goes_on(key.node.children[move]) for move in key.wrong
        )
    moves = sum(each.node.kind == proof.level.edition.main_decision for each in proof.own)
    if proof.theme == "rebuild":
        return moves + 1 < FEWEST_MOVES
    return moves < FEWEST_MOVES or _plays_itself(proof)


def _plays_itself(proof: Proof) -> bool:
    """Whether playing cards in any order, for as long as there are any, usually wins."""
    hasty = proof.chance_among(lambda node: _card_plays(node.options) or node.options)
    return hasty > _MOST_HASTY_CHANCE


def _goes_on(node: Node) -> bool:
    """Whether the solver can make the opponent move again."""
    below = (node.children[move] for move in node.options if move in node.children)
    is_their_move = node.seat == OPPONENT and node.kind == "main"
    return is_their_move or any(map(_goes_on, below))


def _card_plays(moves: Sequence[Move]) -> tuple[Move, ...]:
    return tuple(move for move in moves if move.verb in ("play", "attack"))
