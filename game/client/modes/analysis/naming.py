"""What a move of the tree is called, by someone who knows all and by the seat that only saw it."""

from typing import NamedTuple

from game.ai.registry import profile
from game.client.modes.analysis.positions import PositionNode
from game.engine.decisions import Move
from game.engine.match import Match
from game.engine.words import Phrase, phrase
from game.games import edition

_OPEN_VERBS = ("play", "full", "use", "attack", "block")
"""The moves that show their cards. Any other may name a hidden one, and is taken to."""


class MoveName(NamedTuple):
    whole: tuple[Phrase, ...]
    seen: tuple[Phrase, ...]


def move_name(node: PositionNode) -> MoveName:
    """Of the move that led to a node."""
    assert node.given is not None
    (snapshot, answers, _), move = node.given.position, node.given.move
    match = Match(node.rules, snapshot, logged=False)
    match.replay(answers)
    game, decision, step = match.game, match.decision, profile(node.rules.name).wording.step
    assert decision is not None
    whole = step(game, decision, move).says
    seen: tuple[Phrase, ...] = (phrase("analysis.move.unseen"),)
    if decision.labels:
        return MoveName(whole, seen)
    if not move.cards or move.verb in _OPEN_VERBS:
        seen = whole
    elif move.verb in edition(node.rules.name).bare_verbs:
        seen = (*step(game, decision, Move(move.verb)).says, phrase("analysis.move.covering"))
    elif move.verb in ("mana", "boost"):
        seen = (phrase(f"spirit.analysis.move.{move.verb}"),)
    return MoveName(whole, seen)
