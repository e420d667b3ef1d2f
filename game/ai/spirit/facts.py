"""What the coach counts in a view of Play Spirit, and in a line played out."""

from collections import Counter
from collections.abc import Iterator

from game.ai.coach.evidence import Fact, Tally
from game.ai.coach.traces import Trace
from game.engine.events import Event
from game.engine.zones import SEAT_NAMES
from game.spirit.catalogue import catalogue
from game.spirit.events import (
    AttackDeclared,
    AttackEnded,
    Battled,
    CardPlayed,
    Destroyed,
    EffectActivated,
    LifeChanged,
    UnitView,
)
from game.spirit.views import View

Source = tuple[int, str]
"""A seat and its card."""


def standing(view: View) -> Tally:
    assert view.viewer is not None
    found = _table(view, view.viewer)
    for face in catalogue().faces.values():
        found[Fact("cost", face.id)] = face.cost or 0
    held = (fact.card for fact in found if fact.name == "holds")
    found[Fact("dearest")] = max((catalogue().faces[card].cost or 0 for card in held), default=0)
    return found


def tally(trace: Trace) -> Tally:
    seat, found = trace.seat, _table(trace.rest, trace.seat)
    for at, turn in enumerate(trace.turns):
        is_their_first = not turn.is_own and at <= 1
        blows = list(_blows(turn.events, None if at else _open_attack(trace.before)))
        for change, card in blows:
            if change.seat != seat:
                name = "dealt" if not at else "dealt_next" if turn.is_own else ""
            else:
                name = "hurt" if is_their_first else ""
            for fact in {Fact(name), Fact(name, card)} if name else ():
                found[fact] -= change.by
            if change.life <= 0 and card and trace.winner is not None:
                found[Fact("last_blow" if trace.winner == seat else "lost_to", card)] = 1
        if not at:
            _count_this_turn(found, turn.events, trace)
        for event in turn.events if is_their_first else ():
            if isinstance(event, CardPlayed) and event.seat == seat and event.card.face:
                found[Fact("reacted", event.card.face)] = 1
            elif isinstance(event, Destroyed) and event.seat == seat and event.card.face and at:
                found[Fact("falls_next", event.card.face)] += 1
    return found


def _units(view: View, seat: int) -> list[tuple[str, UnitView]]:
    """A card that has Transformed goes by its first name, as it does in events."""
    cards = view.piles[f"{SEAT_NAMES[seat]}.field"]
    return [(card.face, view.units[card.tag]) for card in cards if card.face]


def _can_block(unit: UnitView) -> bool:
    is_barred = "cannot_block" in catalogue().faces[unit.face].keywords and not unit.purified
    return unit.power is not None and not unit.inactive and not is_barred


def _table(view: View, seat: int) -> Tally:
    side, found = view.sides[seat], Counter[Fact]()
    guards = [unit.power or 0 for _, unit in _units(view, 1 - seat) if _can_block(unit)]
    counts = {
        "life": side.life,
        "their_life": view.sides[1 - seat].life,
        "mana": side.mana + side.spent,
        "unspent": side.mana,
        "hand": len(view.piles[f"{SEAT_NAMES[seat]}.hand"]),
        "boost": int(side.boost),
        "their_blockers": len(guards),
        "their_guard": max(guards, default=0),
    }
    found.update({Fact(name): count for name, count in counts.items()})
    hand = view.piles[f"{SEAT_NAMES[seat]}.hand"]
    found.update(Fact("holds", card.face) for card in hand if card.face)
    for whose, holder in (("", seat), ("their_", 1 - seat)):
        for card, unit in _units(view, holder):
            found[Fact(f"{whose}fielded", card)] += 1
            found[Fact(f"{whose}ready", card)] += _can_block(unit)
            found[Fact(f"{whose}frozen", card)] += unit.frozen
            power = Fact(f"{whose}power", card)
            found[power] = max(found[power], unit.power or 0)
    return found


def _open_attack(view: View) -> Source | None:
    if view.attack is None:
        return None
    field = view.piles[f"{SEAT_NAMES[view.attack.seat]}.field"]
    face = next((card.face for card in field if card.tag == view.attack.attacker), None)
    return (view.attack.seat, face) if face else None


def _blows(events: list[Event], attack: Source | None) -> Iterator[tuple[LifeChanged, str]]:
    """Each loss of life, with the other seat's card that caused it, if that is plain."""
    effect: Source | None = None
    for event in events:
        if isinstance(event, AttackDeclared):
            attack, effect = (event.seat, event.attacker.face or ""), None
        elif isinstance(event, AttackEnded):
            attack = effect = None
        elif isinstance(event, EffectActivated):
            effect = event.seat, event.card.face or ""
        elif isinstance(event, LifeChanged) and event.by < 0:
            source = attack or effect
            yield event, source[1] if source and source[0] != event.seat else ""


def _count_this_turn(found: Tally, events: list[Event], trace: Trace) -> None:
    seat, is_own = trace.seat, trace.turns[0].is_own
    ended = [event.outcome for event in events if isinstance(event, AttackEnded)]
    found[Fact("stopped")] = int(trace.before.attack is not None and ended[:1] == ["stopped"])
    for event in events:
        if isinstance(event, CardPlayed) and event.card.face:
            if event.seat == seat or event.emergency:
                found[Fact("played" if event.seat == seat else "answered", event.card.face)] = 1
        elif isinstance(event, AttackDeclared) and event.seat == seat:
            target = event.target.face if event.target else None
            found[
                Fact("sent" if target else "attacked", event.attacker.face or "", target or "")
            ] = 1
        elif isinstance(event, Destroyed) and event.card.face:
            found[Fact("falls" if event.seat == seat else "destroyed", event.card.face)] += 1
        elif isinstance(event, Battled):
            order = 1 if is_own else -1
            own, theirs = (each.face or "" for each in (event.attacker, event.defender)[::order])
            powers = event.powers[::order]
            found[Fact("battled", own, theirs)] = 1
            found[Fact("fought_with", own, theirs)] = powers[0]
            found[Fact("fought_against", own, theirs)] = powers[1]
