"""What a move of the tree is called, by someone who knows all and by the seat that only saw it."""

from typing import Any, NamedTuple

from msgspec.structs import replace

from game.ai.registry import profile
from game.client.modes.analysis.positions import PositionNode
from game.engine.decisions import PASS, Decision, Move
from game.engine.game import Game
from game.engine.match import Match
from game.engine.words import Phrase, phrase
from game.games import edition

_OPEN_VERBS = ("play", "full", "use", "attack", "block")
"""The moves that show their cards. Any other may name a hidden one, and is taken to."""
_FACE_DOWN_VERBS = ("mana", "boost")


class MoveName(NamedTuple):
    whole: tuple[Phrase, ...]
    seen: tuple[Phrase, ...]


def move_name(node: PositionNode) -> MoveName:
    """Of the move that led to a node."""
    assert node.given is not None
    (snapshot, answers, _), move = node.given.position, node.given.move
    match = Match(node.rules, snapshot, logged=False)
    match.replay(answers)
    game, decision = match.game, match.decision
    assert decision is not None
    return MoveName(_named(game, decision, move), _as_seen(game, decision, move))


def _named(game: Game[Any], decision: Decision, move: Move) -> tuple[Phrase, ...]:
    return profile(game.name).wording.step(game, decision, move).says


def _as_seen(game: Game[Any], decision: Decision, move: Move) -> tuple[Phrase, ...]:
    if move.verb in _OPEN_VERBS or (move == PASS and decision.kind == "reaction"):
        # Whether such answers have labels of their own may hang on a hidden card.
        return _named(game, replace(decision, labels=()), move)
    if move.verb in _FACE_DOWN_VERBS:
        return (phrase(f"spirit.analysis.move.{move.verb}"),)
    if decision.labels or (move.cards and move.verb not in edition(game.name).bare_verbs):
        return (phrase("analysis.move.unseen"),)
    covering = [phrase("analysis.move.covering")] * len(move.cards)
    return (*_named(game, decision, move._replace(cards=())), *covering)
