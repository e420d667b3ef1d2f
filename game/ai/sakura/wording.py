"""The duel's moves by name, and what a line of them comes to."""

from collections.abc import Sequence

from game.ai.coach.line_outcomes import Outcome
from game.ai.coach.wording import Reason, Step, Wording, common
from game.engine.decisions import END, PASS, Decision, Move
from game.engine.words import Phrase, phrase
from game.engine.zones import SEAT_NAMES, CardView
from game.sakura.catalogue import catalogue
from game.sakura.rules.attack_stats import LACERATED, damage_text
from game.sakura.rules.board import AURA_CAP
from game.sakura.rules.choices import Kind
from game.sakura.rules.duel import Duel
from game.sakura.rules.events import AttackReached, AttackView, DamageDealt, TokensMoved
from game.sakura.rules.views import View

_DEALT = "coach.step.deal"
_NAMED_PASSES = (Kind.MULLIGAN, Kind.REBUILD, Kind.REACTION)
_NAMED_VERBS = ("end", "aura", "life", "rebuild", "yes", "standard", "full-power")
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


def _area(view: View, seat: int, zone: str) -> int:
    return view.areas[f"{SEAT_NAMES[seat]}.{zone}"]


def _faces(view: View, seat: int, zone: str) -> list[str]:
    return [card.face for card in view.piles[f"{SEAT_NAMES[seat]}.{zone}"] if card.face]


def _attacks(outcome: Outcome, seat: int, *stages: str) -> list[AttackView]:
    reached = (event for event in outcome.events if isinstance(event, AttackReached))
    return [e.attack for e in reached if e.stage in stages and e.attack.seat == seat]


def _forced(before: View, outcome: Outcome, foe: int) -> list[tuple[str, int]]:
    """Each attack that hit life for want of aura, with the aura that there was."""
    place, attack, found = f"{SEAT_NAMES[foe]}.aura", None, []
    aura = before.areas[place]
    for event in outcome.events:
        if isinstance(event, TokensMoved):
            aura += event.amount * ((event.target == place) - (event.source == place))
        elif isinstance(event, AttackReached):
            attack = event.attack
        elif isinstance(event, DamageDealt) and (event.seat, event.harm) == (foe, "attack"):
            short = attack is not None and aura < min(attack.aura or 0, AURA_CAP)
            if attack is not None and short and event.aura is None and event.life:
                found.append((attack.card, aura))
    return found


def _reason(before: View, steps: Sequence[Step], outcomes: Sequence[Outcome]) -> Reason:
    seat = before.viewer
    assert seat is not None
    return (
        _answering(before, seat, steps[0], outcomes)
        or _attacking(before, seat, outcomes)
        or _preparing(before, seat, [each.view for each in outcomes])
        or _waiting(steps[0])
    )


def _answering(before: View, seat: int, step: Step, outcomes: Sequence[Outcome]) -> Reason | None:
    topic, views = _TOPICS.get(step.kind, ""), [each.view for each in outcomes]
    if step.kind == Kind.MULLIGAN:
        key = "coach.why.redraw" if step.move.cards else "coach.why.kept_hand"
        return Reason(phrase(key), topic, foretells=False)
    if step.kind == Kind.REBUILD:
        deck = len(before.piles[f"{SEAT_NAMES[seat]}.deck"])
        key = "coach.why.no_rebuild" if step.move == PASS else "coach.why.rebuild"
        return Reason(phrase(key, n=deck), topic, foretells=False)
    if step.kind not in (Kind.REACTION, Kind.DAMAGE) or any(view.result for view in views):
        return None
    if step.says[0].key == _DEALT:
        return None
    if step.move == PASS:
        return Reason(phrase("coach.why.no_reaction"), topic, foretells=False)
    if all(_attacks(each, 1 - seat, "missed", "cancelled") for each in outcomes):
        return Reason(phrase("coach.why.dodged"), topic)
    left = {(_area(view, seat, "life"), _area(view, seat, "aura")) for view in views}
    if any(LACERATED in attack.keywords for attack in before.attacks):
        return None  # What is left now says nothing of what the lacerations will take.
    if len(left) == 1 and (step.kind == Kind.DAMAGE or not _attacks(outcomes[0], seat, "hit")):
        life, aura = left.pop()
        return Reason(phrase("coach.why.left_with", life=life, aura=aura), topic)
    return None


def _attacking(before: View, seat: int, outcomes: Sequence[Outcome]) -> Reason | None:
    foe = 1 - seat

    def least_lost(zone: str) -> int:
        return _area(before, foe, zone) - max(_area(each.view, foe, zone) for each in outcomes)

    if least_lost("life") > 1:
        return Reason(phrase("coach.why.life", n=least_lost("life")), "attack")
    if forced := common(_forced(before, each, foe) for each in outcomes):
        card, aura = forced[-1]
        return Reason(phrase("coach.why.forced", card=card, aura=aura), "attack")
    for zone in ("life", "aura"):
        if least_lost(zone) > 0:
            return Reason(phrase(f"coach.why.{zone}", n=least_lost(zone)), "attack")
    for hit in common(_attacks(each, seat, "hit") for each in outcomes):
        if hit.aura and hit.life:
            damage = damage_text(hit.aura, hit.life, hit.keywords)
            return Reason(phrase("coach.why.hit", card=hit.card, damage=damage), "attack")
    return None


def _preparing(before: View, seat: int, views: Sequence[View]) -> Reason | None:
    for card in common(_faces(view, seat, "enhancements") for view in views):
        if card not in _faces(before, seat, "enhancements"):
            return Reason(phrase("coach.why.enhancement", card=card), "enhancement")
    distance = views[0].distance
    if distance != before.distance and all(view.distance == distance for view in views):
        for card in common(_in_reach(view, seat) for view in views):
            return Reason(phrase("coach.why.reach", distance=distance, card=card), "range")
        aura = min(_area(view, seat, "aura") for view in views)
        return Reason(phrase("coach.why.distance", distance=distance, aura=aura), "range")
    for zone, topic in (("aura", "basics"), ("flare", "special")):
        if (least := min(_area(view, seat, zone) for view in views)) > _area(before, seat, zone):
            return Reason(phrase(f"coach.why.own_{zone}", n=least), topic)
    return None


def _at_hand(view: View, seat: int) -> list[CardView]:
    beside = (zone.name for zone in catalogue().zones.values() if zone.shown == "hand")
    piles = (view.piles.get(f"{SEAT_NAMES[seat]}.{zone}", ()) for zone in ("hand", *beside))
    return [card for pile in piles for card in pile]


def _in_reach(view: View, seat: int) -> list[str]:
    attacks = (view.live[card.tag].attack for card in _at_hand(view, seat) if card.tag in view.live)
    return [attack.card for attack in attacks if attack and attack.reaches(view.distance)]


def _waiting(step: Step) -> Reason:
    if step.move == END:
        return Reason(phrase("coach.why.wait"), "patience", foretells=False)
    return Reason(phrase("coach.why.best"), "basics", foretells=False)


def _topic(before: View, played: Step, better: Step, topic: str) -> str:
    assert before.viewer is not None
    if played.kind in _TOPICS:
        return _TOPICS[played.kind]
    if "full" in (played.move.verb, better.move.verb):
        return "full_power"
    if {*played.move.cards, *better.move.cards} & {*_faces(before, before.viewer, "specials")}:
        return "special"
    if played.move.verb == "play" and topic != "attack":
        held = _at_hand(before, before.viewer)
        live = (before.live.get(card.tag) for card in held if card.face in played.move.cards)
        if any(each and each.attack for each in live):
            return "patience"
    return topic


def _unseen_reply(before: View, outcomes: Sequence[Outcome]) -> bool:
    """The automa draws a card at each attack, and that card may react."""
    seat = before.viewer
    assert seat is not None
    automa = before.sides[1 - seat].rules != "player"
    return automa and any(_attacks(each, seat, "made") for each in outcomes)


WORDING = Wording(_step, _reason, _topic, _unseen_reply)
