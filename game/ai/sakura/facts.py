"""What the coach counts in a view of the duel, and in a line played out."""

from collections import Counter
from collections.abc import Iterable, Iterator

from game.ai.coach.evidence import Fact, Tally
from game.ai.coach.traces import Trace
from game.engine.events import CardMoved, Event
from game.engine.zones import SEAT_NAMES, CardView
from game.sakura.catalogue import catalogue
from game.sakura.rules.attack_stats import LACERATED, TAKES_BOTH, TRACKING, AttackStats
from game.sakura.rules.board import AURA_CAP
from game.sakura.rules.events import (
    AttackReached,
    AttackView,
    CardPlayed,
    DamageDealt,
    PhaseBegan,
    TokensMoved,
)
from game.sakura.rules.turn_state import How
from game.sakura.rules.views import View


def faces(view: View, seat: int, zone: str) -> list[str]:
    return [card.face for card in _pile(view, seat, zone) if card.face]


def attacks_at_hand(view: View) -> list[AttackView]:
    """The viewer's, with their numbers as they are now."""
    ready = (view.live[card.tag].attack for card in _at_hand(view) if card.tag in view.live)
    return [attack for attack in ready if attack]


def printed(card: str) -> AttackStats | None:
    """A card's attack, if the printed range and damage are the whole story."""
    face = catalogue().faces.get(card)
    if face is None or face.changeable or face.stats is None or not face.stats.range:
        return None
    return None if {TRACKING, LACERATED, TAKES_BOTH} & face.stats.keywords else face.stats


def standing(view: View) -> Tally:
    seat = view.viewer
    assert seat is not None
    found = _table(view, seat)
    for card in (*view.sides[seat].pool, *view.sides[1 - seat].pool):
        found[Fact("cost", card)] = catalogue().faces[card].cost or 0
        if stats := printed(card):
            found[Fact("aura_damage", card)] = stats.aura or 0
            found[Fact("farthest", card)] = max(stats.range)
    for held in _at_hand(view):
        if held.face and held.tag in view.live:
            found[Fact("cost", held.face)] = view.live[held.tag].cost
    return found


def tally(trace: Trace) -> Tally:
    found = _table(trace.rest, trace.seat)
    for at, turn in enumerate(trace.turns):
        is_their_first = not turn.is_own and at <= 1
        if not at:
            _count_spending(found, turn.events, trace.seat, is_own=turn.is_own)
            _count_attacks(found, turn.events, trace)
        for event in turn.events:
            if isinstance(event, CardPlayed) and event.how == How.REACTION:
                if event.seat == trace.seat and is_their_first:
                    found[Fact("reacted", event.card)] = 1
                elif event.seat != trace.seat and not at:
                    found[Fact("answered", event.card)] = 1
        open_attack = trace.before.attacks[-1] if trace.before.attacks and not at else None
        blows = list(_blows(turn.events, open_attack))
        for damage, attack in blows:
            if damage.seat != trace.seat:
                name = "dealt" if not at else "dealt_next" if turn.is_own else ""
            else:
                is_open = open_attack is not None and damage is blows[0][0]
                name = "hurt" if is_their_first and not is_open else ""
            if name and damage.life:
                found[Fact(name)] += damage.life
                if attack:
                    found[Fact(name, attack.card)] += damage.life
        if trace.winner is not None and turn is trace.turns[-1] and blows:
            damage, attack = blows[-1]
            if attack and damage.life and damage.seat != trace.winner:
                name = "last_blow" if trace.winner == trace.seat else "lost_to"
                found[Fact(name, attack.card)] = 1
    return found


def _pile(view: View, seat: int, zone: str) -> tuple[CardView, ...]:
    return view.piles.get(f"{SEAT_NAMES[seat]}.{zone}", ())


def _at_hand(view: View) -> list[CardView]:
    assert view.viewer is not None
    beside = (zone.name for zone in catalogue().zones.values() if zone.shown == "hand")
    return [
        card for zone in ("hand", "specials", *beside) for card in _pile(view, view.viewer, zone)
    ]


def _attack_cards(cards: Iterable[str]) -> list[AttackStats]:
    """None at all if one cannot be read off its card, since a count of the rest would mislead."""
    known = catalogue().faces
    found = [printed(card) for card in cards if card in known and known[card].type == "attack"]
    return [stats for stats in found if stats] if all(found) else []


def _table(view: View, seat: int) -> Tally:
    side, distance, found = view.sides[seat], view.distance, Counter[Fact]()
    counts = {"distance": distance, "vigor": side.vigor, "flinch": int(side.flinch)}
    for zone in ("life", "aura", "flare"):
        counts[zone] = view.areas[f"{SEAT_NAMES[seat]}.{zone}"]
        counts[f"their_{zone}"] = view.areas[f"{SEAT_NAMES[1 - seat]}.{zone}"]
    counts |= {zone: len(_pile(view, seat, zone)) for zone in ("hand", "deck")}
    counts["spent"] = len(_pile(view, seat, "discard") + _pile(view, seat, "covered"))
    own = {*(card for card, seen in side.pool.items() if seen), *faces(view, seat, "hand")}
    ours, theirs = _attack_cards(own), _attack_cards(view.sides[1 - seat].pool)
    counts["reaching"] = sum(distance in each.range for each in ours)
    counts["short"] = sum(distance > max(each.range) for each in ours)
    counts["their_reaching"] = sum(distance in each.range for each in theirs)
    counts["their_piercing"] = sum(
        bool(each.life) and min(each.aura or 0, AURA_CAP) > counts["aura"] for each in theirs
    )
    found.update({Fact(name): count for name, count in counts.items()})
    for name, zone in (("holds", "hand"), ("unused", "specials"), ("in_play", "enhancements")):
        found.update(Fact(name, card) for card in faces(view, seat, zone))
    for attack in attacks_at_hand(view):
        found[Fact("reaches", attack.card)] = int(attack.reaches(distance))
    return found


def _blows(
    events: list[Event], open_attack: AttackView | None
) -> Iterator[tuple[DamageDealt, AttackView | None]]:
    """Each damage, with the attack that dealt it if one did."""
    attack = open_attack
    for event in events:
        if isinstance(event, AttackReached) and event.stage == "hit":
            attack = event.attack
        elif isinstance(event, DamageDealt):
            is_its = event.harm == "attack" and attack is not None and attack.seat != event.seat
            yield event, attack if is_its else None


def _count_attacks(found: Tally, events: list[Event], trace: Trace) -> None:
    """Of the turn in which the decision lies."""
    seat = trace.seat
    guard = f"{SEAT_NAMES[1 - seat]}.aura"
    aura, attack = trace.before.areas[guard], None
    for event in events:
        if isinstance(event, TokensMoved):
            aura += event.amount * ((event.target == guard) - (event.source == guard))
        elif isinstance(event, AttackReached):
            made = event.attack
            if made.seat != seat and event.stage in ("missed", "cancelled"):
                found[Fact("dodged", made.card)] = 1
            elif made.seat == seat and event.stage == "hit":
                attack = None if {LACERATED, TAKES_BOTH} & set(made.keywords) else made
        elif isinstance(event, DamageDealt) and attack and event.seat != seat:
            card = attack.card
            if event.harm == "attack" and not found[Fact("forced", card)]:
                is_forced = bool(event.life) and aura < min(attack.aura or 0, AURA_CAP)
                found[Fact("hit", card)] = 1
                found[Fact("hit_aura", card)] = attack.aura or 0
                found[Fact("hit_life", card)] = attack.life or 0
                found[Fact("direct", card)] = int(attack.aura is None and bool(event.life))
                found[Fact("forced", card)] = int(is_forced)
                found[Fact("guard", card)] = aura
            attack = None


def _count_spending(found: Tally, events: list[Event], seat: int, *, is_own: bool) -> None:
    name, phase = SEAT_NAMES[seat], ""
    for event in events:
        if isinstance(event, PhaseBegan):
            phase = event.phase
        elif isinstance(event, CardMoved):
            way = event.source, event.target
            is_ending = is_own and phase == "end"
            found[Fact("over_limit")] += is_ending and way == (f"{name}.hand", f"{name}.covered")
        elif isinstance(event, DamageDealt) and event.seat == seat:
            found[Fact("impatience")] += event.harm == "impatience"
            found[Fact(f"{event.harm}_life")] += event.life or 0
        elif isinstance(event, TokensMoved) and event.cause == "charge":
            card = event.target.face if isinstance(event.target, CardView) else None
            source = "from_dust" if event.source == "dust" else "from_aura"
            found[Fact(source, card or "")] += event.amount
