"""The signs of a learner's habits in a duel."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import dropwhile

from game.ai.coach.review.signs import (
    NEVER_ATTACKING,
    Chronicle,
    Cure,
    Deeds,
    Faced,
    Passage,
    Sign,
    avoids,
    begins_otherwise,
    begins_with,
    includes,
)
from game.engine.decisions import END, PASS, Move
from game.engine.events import CardMoved, Event
from game.engine.zones import SEAT_NAMES
from game.sakura.catalogue import catalogue
from game.sakura.rules.board import DRAWS_PER_TURN, HAND_LIMIT, VIGOR_CAP
from game.sakura.rules.choices import Kind
from game.sakura.rules.damage import TO_AURA, TO_LIFE
from game.sakura.rules.events import (
    AttackReached,
    AttackView,
    CardPlayed,
    DamageDealt,
    PhaseBegan,
    TokensMoved,
)
from game.sakura.rules.faces import SPECIAL, Face
from game.sakura.rules.seats import REBUILD
from game.sakura.rules.views import View

HABITS = {
    "needless-rebuild": 1,
    "late-rebuild": 2,
    "wasted-vigor": 2,
    "wasted-cards": 2,
    "in-finisher-range": 1,
    "feeding-flare": 1,
    "open-guard": 2,
    "unplayed-attacks": 2,
    "lone-attacks": 2,
    "unused-specials": 2,
    "unused-reactions": 2,
    "life-before-aura": 2,
    "aura-before-life": 2,
    NEVER_ATTACKING: 1,
}
_HEAVY = 2
"""So much life lost to one card, or in one turn, is a heavy blow."""
_THIN_AURA = 1


def _signs(passage: Passage) -> Iterator[Sign]:
    for faced in passage.faced:
        yield from _answering(passage.seat, faced)
    if moves := [each for each in passage.faced if each.kind == Kind.MAIN]:
        yield from _wasting(passage, moves[-1])
        yield from _attacking(passage, moves)
        yield from _exposing(passage, moves[0])


def _answering(seat: int, faced: Faced) -> Iterator[Sign]:
    view, move = faced.view, faced.move
    if faced.kind == Kind.REBUILD:
        left = len(view.piles[f"{SEAT_NAMES[seat]}.deck"])
        if move == REBUILD and left >= DRAWS_PER_TURN:
            yield Sign("needless-rebuild", faced, begins_with(PASS))
        elif move == PASS and not left:
            yield Sign("late-rebuild", faced, begins_with(REBUILD))
    elif faced.kind == Kind.REACTION and move == PASS and faced.options[1:]:
        yield Sign("unused-reactions", faced, begins_otherwise(PASS))
    elif faced.kind == Kind.DAMAGE and view.attacks and view.attacks[-1].seat != seat:
        if move == TO_LIFE:
            yield Sign("life-before-aura", faced, begins_with(TO_AURA))
        elif move == TO_AURA:
            yield Sign("aura-before-life", faced, begins_with(TO_LIFE))


def _wasting(passage: Passage, last: Faced) -> Iterator[Sign]:
    """What was left as the turn was ended."""
    if last.move != END:
        return
    seat, name, side = passage.seat, SEAT_NAMES[passage.seat], last.view.sides[passage.seat]
    by_vigor = [move for move in last.options if move.verb in side.basics and not move.cards]
    if side.vigor == passage.end.sides[seat].vigor == VIGOR_CAP and by_vigor and not side.flinch:
        yield Sign("wasted-vigor", last, includes(by_vigor))
    hand = last.view.piles[f"{name}.hand"]
    ending = dropwhile(lambda each: each != PhaseBegan("end"), last.events)
    moved = ((each.source, each.target) for each in ending if isinstance(each, CardMoved))
    if len(hand) > HAND_LIMIT and (f"{name}.hand", f"{name}.covered") in moved:
        held = {card.face for card in hand}
        uses = [move for move in last.options if move.cards and move.cards[0] in held]
        yield Sign("wasted-cards", last, includes(uses))
    if specials := [move for move, face in _plays(last) if face.back == SPECIAL]:
        yield Sign("unused-specials", last, includes(specials))


def _attacking(passage: Passage, moves: Sequence[Faced]) -> Iterator[Sign]:
    made = _attacks(passage.events, passage.seat, "made")
    is_blocked = len(made) == 1 and not _life_taken(passage.events, passage.seat)
    for faced in moves:
        attacks = [move for move, face in _plays(faced) if face.type == "attack"]
        if not made and attacks:
            yield Sign("unplayed-attacks", faced, includes(attacks))
            return
        if is_blocked and faced.move in attacks:
            yield Sign("lone-attacks", faced, avoids(attacks))


def _exposing(passage: Passage, first: Faced) -> Iterator[Sign]:
    """What the turn left open to the blows of the next."""
    seat, foe, end = passage.seat, 1 - passage.seat, passage.end
    if end.result is not None:
        return
    flare, aura = _area(end, foe, "flare"), _area(end, seat, "aura")
    losses = _life_taken(passage.sequel, foe)
    if losses.total() >= _HEAVY and aura <= _THIN_AURA:
        yield Sign("open-guard", first, lambda _, view: _area(view, seat, "aura") > aura)
    for attack in _attacks(passage.sequel, foe, "hit"):
        face = catalogue().faces.get(attack.card)
        if face is None or face.back != SPECIAL or face.id not in end.sides[foe].pool:
            continue
        cost, card = face.cost or 0, {"card": face.id}
        if losses[face.id] < _HEAVY or flare < cost or end.sides[foe].rules != "player":
            continue
        if _area(first.view, foe, "flare") < cost:
            yield Sign("feeding-flare", first, _below(foe, cost), card)
        if attack.reaches(end.distance):
            yield Sign("in-finisher-range", first, _out_of_reach(attack), card)
        return


def _below(foe: int, cost: int) -> Cure:
    return lambda _, view: _area(view, foe, "flare") < cost


def _out_of_reach(attack: AttackView) -> Cure:
    return lambda _, view: not attack.reaches(view.distance)


def _area(view: View, seat: int, zone: str) -> int:
    return view.areas[f"{SEAT_NAMES[seat]}.{zone}"]


def _plays(faced: Faced) -> list[tuple[Move, Face]]:
    faces = catalogue().faces
    plays = (move for move in faced.options if move.verb in ("play", "full") and move.cards)
    return [(move, faces[move.cards[0]]) for move in plays if move.cards[0] in faces]


def _attacks(events: Sequence[Event], seat: int, stage: str) -> list[AttackView]:
    reached = (each for each in events if isinstance(each, AttackReached) and each.stage == stage)
    return [each.attack for each in reached if each.attack.seat == seat]


def _life_taken(events: Sequence[Event], seat: int) -> Counter[str]:
    """From the other seat, by the card whose attack took it. Effects come under no name."""
    life, card, harm, taken = f"{SEAT_NAMES[1 - seat]}.life", "", "", Counter[str]()
    for event in events:
        if isinstance(event, AttackReached) and event.stage == "hit" and event.attack.seat == seat:
            card = event.attack.card
        elif isinstance(event, DamageDealt):
            harm = event.harm
        elif isinstance(event, TokensMoved) and harm in ("attack", "effect"):
            is_lost = (event.source, event.cause) == (life, "damage")
            taken[card if harm == "attack" else ""] += event.amount * is_lost
    return +taken


def _deeds(events: Sequence[Event], seat: int) -> Deeds:
    taken, faces = _life_taken(events, seat), catalogue().faces
    plays = (each for each in events if isinstance(each, CardPlayed) and each.seat == seat)
    cards = [each.card for each in plays if each.card in faces]
    card = max(cards, key=lambda each: (taken[each], faces[each].cost or 0), default=None)
    return Deeds(bool(_attacks(events, seat, "made")), taken.total(), card)


CHRONICLE = Chronicle(HABITS, _signs, _deeds)
