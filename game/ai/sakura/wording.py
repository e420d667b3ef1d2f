"""The duel's moves by name."""

from collections.abc import Sequence

from game.ai.coach.wording import Step, Wording
from game.ai.sakura.facts import attacks_at_hand, faces, standing, tally
from game.ai.sakura.points import points, remedy
from game.engine.decisions import PASS, Decision, Move
from game.engine.words import Phrase, phrase
from game.sakura.rules.choices import Kind
from game.sakura.rules.duel import Duel
from game.sakura.rules.views import View

_DEALT = "coach.step.deal"
_NAMED_PASSES = (Kind.MULLIGAN, Kind.REBUILD, Kind.REACTION)
_NAMED_VERBS = ("end", "aura", "life", "rebuild", "yes", "standard", "full-power")
_SUPPOSED: dict[tuple[str, str], str] = {
    (Kind.MAIN, "end"): "coach.if.end",
    (Kind.DAMAGE, "aura"): "coach.if.aura",
    (Kind.DAMAGE, "life"): "coach.if.life",
    (Kind.REBUILD, "rebuild"): "coach.if.rebuild",
    (Kind.REBUILD, "pass"): "coach.if.no_rebuild",
    (Kind.REACTION, "pass"): "coach.if.no_reaction",
}
_TOPICS: dict[str, str] = {
    Kind.MULLIGAN: "mulligan",
    Kind.REBUILD: "rebuild",
    Kind.REACTION: "reaction",
    Kind.DAMAGE: "damage",
    Kind.CHARGE: "enhancement",
    Kind.ACTION: "full_power",
}


def _step(duel: Duel, decision: Decision, move: Move) -> Step:
    return Step(decision.kind, move, _name(duel.view(decision.seat), decision, move))


def _name(view: View, decision: Decision, move: Move) -> tuple[Phrase, ...]:
    verb, cards = move.verb, move.cards
    if decision.labels:
        return (decision.labels[decision.options.index(move)],)
    if verb in view.sides[decision.seat].basics:
        paid = [phrase("coach.step.covering", card=card) for card in cards]
        return (phrase("coach.step.term", term=verb), *paid)
    if decision.prompt is not None and decision.prompt.key.endswith(".theirs"):
        return (phrase(_DEALT, term=verb),)
    if verb in ("play", "full"):
        return (phrase(f"coach.step.{verb}", card=cards[0]),)
    if move == PASS:
        kind = decision.kind if decision.kind in _NAMED_PASSES else "other"
        return (phrase(f"coach.step.pass.{kind}"),)
    if cards[1:] and decision.pick is None:
        return (phrase(f"coach.step.{verb}", card=cards[0], card_as=cards[1]),)
    if cards:
        key = "coach.step.redraw" if decision.kind == Kind.MULLIGAN else "coach.step.pick"
        more = (phrase("coach.step.also", card=card) for card in cards[1:])
        return (phrase(key, card=cards[0]), *more)
    if verb in ("charge", "take"):
        return (phrase(f"coach.step.{verb}", n=move.number or 0),)
    return (phrase(f"coach.step.{verb}" if verb in _NAMED_VERBS else "coach.step.lit"),)


def _supposing(step: Step) -> Phrase | None:
    if step.says[0].key == _DEALT:
        return None
    if step.move.verb in ("play", "full") and step.kind == Kind.MAIN:
        return phrase("coach.if.play", card=step.move.cards[0])
    key = _SUPPOSED.get((step.kind, step.move.verb))
    return None if key is None else phrase(key)


def _tempting(view: View, options: Sequence[Move]) -> list[Move]:
    blows = {each.card: (each.life or 0, each.aura or 0) for each in attacks_at_hand(view)}
    moves = (move for move in options if move.verb == "play" and move.cards[0] in blows)
    return sorted(moves, key=lambda move: blows[move.cards[0]], reverse=True)


def _topic(before: View, played: Step, better: Step, topic: str) -> str:
    assert before.viewer is not None
    if played.kind in _TOPICS:
        return _TOPICS[played.kind]
    if "full" in (played.move.verb, better.move.verb):
        return "full_power"
    if {*played.move.cards, *better.move.cards} & {*faces(before, before.viewer, "specials")}:
        return "special"
    is_attack = any(each.card in played.move.cards for each in attacks_at_hand(before))
    if played.move.verb == "play" and topic != "attack" and is_attack:
        return "patience"
    return topic or "basics"


WORDING = Wording(_step, _topic, _supposing, _tempting, standing, tally, points, remedy, "range")
