"""Play Spirit's moves by name."""

from collections.abc import Sequence

from game.ai.coach.wording import Step, Wording
from game.ai.spirit.facts import standing, tally
from game.ai.spirit.points import points, remedy
from game.engine.decisions import END, PASS, Decision, Move
from game.engine.words import Phrase, phrase
from game.spirit.aims import aims
from game.spirit.choices import Kind, parts
from game.spirit.spirit_game import SpiritGame
from game.spirit.views import View

_NAMED_PASSES = (Kind.MANA, Kind.BLOCK, Kind.EMERGENCY)
_TOPICS: dict[str, str] = {
    Kind.MANA: "mana",
    Kind.BLOCK: "battle",
    Kind.EMERGENCY: "emergency",
    Kind.TARGET: "choosing",
    Kind.CONFIRM: "spells",
}


def _step(game: SpiritGame, decision: Decision, move: Move) -> Step:
    sources, targets = aims(game, decision, decision.seat)[move]
    tags = targets[:1] if move.verb == "choose" else sources[:1]
    return Step(decision.kind, move, (_name(decision, move),), tags if move.cards else ())


def _name(decision: Decision, move: Move) -> Phrase:
    cards = [parts(name)[1] for name in move.cards]
    if move == PASS:
        named = decision.kind in _NAMED_PASSES
        return phrase(
            f"spirit.coach.step.pass.{decision.kind}" if named else "coach.step.pass.other"
        )
    if not cards:
        return phrase(f"coach.step.{move.verb}")
    if move.verb == "choose":
        return phrase("coach.step.pick", card=cards[0])
    if move.verb == "attack" and cards[1:]:
        return phrase("spirit.coach.step.attack_at", card=cards[0], card_target=cards[1])
    verb = move.verb if move.verb in ("attack", "block", "boost", "mana", "use") else "play"
    return phrase(f"spirit.coach.step.{verb}", card=cards[0])


def _supposing(step: Step) -> Phrase | None:
    move = step.move
    if move == END:
        return phrase("coach.if.end")
    if move == PASS and step.kind in _NAMED_PASSES:
        return phrase(f"spirit.coach.if.no_{step.kind}")
    if move.verb in ("attack", "block", "mana", "play") and len(move.cards) == 1:
        return phrase(f"spirit.coach.if.{move.verb}", card=parts(move.cards[0])[1])
    return None


def _tempting(view: View, options: Sequence[Move]) -> list[Move]:
    powers = {unit.face: unit.power or 0 for unit in view.units.values()}
    moves = (move for move in options if move.verb == "attack" and not move.cards[1:])
    return sorted(moves, key=lambda move: -powers.get(parts(move.cards[0])[1], 0))


def _topic(before: View, played: Step, better: Step, topic: str) -> str:
    if played.kind in _TOPICS:
        return _TOPICS[played.kind]
    if "boost" in (played.move.verb, better.move.verb):
        return "mana"
    return "battle" if played.move.verb == "attack" else topic or "spells"


WORDING = Wording(_step, _topic, _supposing, _tempting, standing, tally, points, remedy, "battle")
