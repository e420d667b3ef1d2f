"""Play Spirit's moves by name, and what a line of them comes to."""

from collections.abc import Sequence

from game.ai.coach.line_outcomes import Outcome
from game.ai.coach.wording import Reason, Step, Wording, common
from game.engine.decisions import END, PASS, Decision, Move
from game.engine.words import Phrase, phrase
from game.engine.zones import SEAT_NAMES
from game.spirit.aims import aims
from game.spirit.choices import Kind, parts
from game.spirit.events import AttackEnded, Destroyed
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


def _field(view: View, seat: int) -> list[tuple[int, str]]:
    return [(c.tag, view.units[c.tag].face) for c in view.piles[f"{SEAT_NAMES[seat]}.field"]]


def _destroyed(outcome: Outcome, seat: int) -> list[int]:
    return [e.card.tag for e in outcome.events if isinstance(e, Destroyed) and e.seat == seat]


def _reason(before: View, steps: Sequence[Step], outcomes: Sequence[Outcome]) -> Reason:
    seat, first = before.viewer, steps[0]
    assert seat is not None
    foe, views = 1 - seat, [each.view for each in outcomes]
    if first.move == PASS and first.kind in _NAMED_PASSES:
        return Reason(phrase(f"spirit.coach.why.pass.{first.kind}"), "", foretells=False)
    if first.kind == Kind.MANA:
        return Reason(phrase("spirit.coach.why.mana"), "mana", foretells=False)
    lost = before.sides[foe].life - max(view.sides[foe].life for view in views)
    if lost > 0:
        return Reason(phrase("spirit.coach.why.life", n=lost), "attack")
    theirs = dict(_field(before, foe))
    for tag in common(_destroyed(each, foe) for each in outcomes):
        if tag in theirs:
            return Reason(phrase("spirit.coach.why.destroys", card=theirs[tag]), "battle")
    if all(AttackEnded("stopped") in each.events for each in outcomes) and before.active == foe:
        return Reason(phrase("spirit.coach.why.stopped"), "emergency")
    life = before.sides[seat].life
    if first.kind == Kind.BLOCK and all(view.sides[seat].life >= life for view in views):
        return Reason(phrase("spirit.coach.why.shielded", n=life), "battle")
    if len(theirs) > max(len(_field(view, foe)) for view in views):
        return Reason(phrase("spirit.coach.why.clears"), "battle")
    for tag, face in reversed(common(_field(view, seat) for view in views)):
        if tag not in before.units:
            return Reason(phrase("spirit.coach.why.fields", card=face), "summon")
    if any(step.move.verb == "attack" and not step.move.cards[1:] for step in steps):
        return Reason(phrase("spirit.coach.why.presses"), "attack", foretells=False)
    key = "coach.why.wait" if first.move == END else "coach.why.best"
    return Reason(phrase(key), "spells", foretells=False)


def _topic(before: View, played: Step, better: Step, topic: str) -> str:
    if played.kind in _TOPICS:
        return _TOPICS[played.kind]
    if "boost" in (played.move.verb, better.move.verb):
        return "mana"
    return "battle" if played.move.verb == "attack" else topic


WORDING = Wording(_step, _reason, _topic)
