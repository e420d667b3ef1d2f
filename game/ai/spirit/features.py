"""A game of Play Spirit as the network reads it, from only what one seat knows."""

from typing import NamedTuple

from game.ai.learned.features import Feature, Parts, Reading, thermometer
from game.engine.zones import SEATS
from game.spirit.board import BOOSTED, DECK, FIELD, GRAVEYARD, HAND, MANA, STARTING_LIFE
from game.spirit.faces import Card, Face
from game.spirit.spirit_game import SpiritGame
from game.spirit.state import Step, Unit

_BEFORE_MOVING = (Step.DEAL, Step.DRAW)
_MOST_POWER = 12
_MOST_MANA = 11
_MOST_LIFE = 26
_MOST_CARDS = 8


class _Army(NamedTuple):
    """The powers of a side's anima, the greatest first, by what they can do in the next fight."""

    attackers: tuple[int, ...]
    evasive: int
    """The total power of the attackers that cannot be blocked, which are not among the others."""
    blockers: tuple[int, ...]
    resting: tuple[int, ...]
    """Inactive ones, which can be attacked."""


def read(game: SpiritGame, viewer: int) -> Reading:
    state = game.state
    piles = state.piles
    mover = 1 - state.active if state.step in _BEFORE_MOVING else state.active
    sides: tuple[list[Feature], list[Feature]] = ([], [])
    armies = []
    for seat, found in enumerate(sides):
        moves, moving = seat == mover, seat == mover == state.active
        total = state.mana[seat] + state.spent[seat] - len(piles(BOOSTED, seat))
        hand = piles(HAND, seat)
        shown = hand if seat == viewer else [card for card in hand if piles.knows(viewer, card)]
        found += (
            (_moment, state.step, moves, seat == viewer),
            (_lives, state.life[seat], state.life[1 - seat]),
            (_means, total, state.mana[seat], moving, state.boost[seat]),
            (_piles, len(hand), len(hand) - len(shown), len(piles(DECK, seat))),
            (_graveyard, piles(GRAVEYARD, seat)),
            (_colours, piles(MANA, seat)),
        )
        found += [(_held, card.face, total, state.mana[seat], moving) for card in shown]
        units = [(state.units[card], _power(game, card)) for card in piles(FIELD, seat)]
        found += [(_unit, unit, power, moves) for unit, power in units]
        armies.append(_army(units, moving))
    for seat in SEATS:
        role = "now" if seat == mover == state.active else "later" if seat == mover else "next"
        sides[seat].append((_fight, role, armies[seat], armies[1 - seat], state.life[1 - seat]))
    for effect in state.lasting:
        sides[effect.seat].append(f"rule {effect.rule.name}")
    return Reading(mover, (sides[mover], sides[1 - mover]))


def _power(game: SpiritGame, card: Card) -> int | None:
    return None if game.face(card).power is None else game.power(card)


def _army(units: list[tuple[Unit, int | None]], moving: bool) -> _Army:
    attackers, evasive, blockers, resting = [], 0, [], []
    for unit, power in units:
        if power is None:
            continue
        keywords = unit.face.keywords if unit.has_text else frozenset()
        if unit.inactive:
            resting.append(power)
        elif "cannot_block" not in keywords:
            blockers.append(power)
        waits = unit.inactive or (unit.fresh and "swift" not in keywords)
        if "cannot_attack" in keywords or (waits if moving else unit.frozen):
            continue
        if "unblockable" in keywords:
            evasive += power
        else:
            attackers.append(power)
    return _Army(_ranked(attackers), evasive, _ranked(blockers), _ranked(resting))


def _ranked(powers: list[int]) -> tuple[int, ...]:
    return tuple(sorted(powers, reverse=True))


def _fight(role: str, own: _Army, foe: _Army, life: int) -> Parts:
    through = own.evasive + sum(own.attackers[len(foe.blockers) :])
    wall, strongest = max(foe.blockers, default=0), max(own.attackers, default=0)
    prey = max((power for power in foe.resting if power < strongest), default=0)
    outclassed = max((power for power in own.attackers if power < wall), default=0)
    yield (thermometer, f"{role}: attackers", len(own.attackers), 5), 1
    yield (thermometer, f"{role}: blockers facing", len(foe.blockers), 5), 1
    yield (thermometer, f"{role}: gets through", through, 16), 0.5
    yield (thermometer, f"{role}: leaves under 9 life by", max(0, 9 - max(0, life - through)), 9), 1
    yield (thermometer, f"{role}: lead over the best blocker", strongest - wall, 2), 1
    yield f"{role}: prey", prey / 4
    yield f"{role}: prey left unguarded", prey / 4 * (len(own.attackers) > len(foe.blockers))
    yield f"{role}: outclassed", outclassed / 4
    yield f"{role}: unmatched", sum(power for power in own.attackers if power > wall) / 4
    yield f"{role}: lethal", through >= life
    yield f"{role}: lethal if unblocked", own.evasive + sum(own.attackers) >= life


def _moment(step: str, moves: bool, views: bool) -> Parts:
    moment = f"{step} {'mover' if moves else 'waiter'}"
    yield "always", 1
    yield moment, 1
    yield f"{moment} {'knowing' if views else 'guessed at'}", 1


def _lives(own: int, foe: int) -> Parts:
    yield from thermometer("own life", own, _MOST_LIFE)
    yield from thermometer("foe's life in twos", foe // 2, _MOST_LIFE // 2)


def _means(total: int, active: int, moving: bool, boost: bool) -> Parts:
    yield from thermometer("mana", total, _MOST_MANA)
    yield from thermometer("mana to spend" if moving else "mana held back", active, _MOST_MANA)
    if boost:
        yield "boost", 1


def _piles(hand: int, unseen: int, deck: int) -> Parts:
    yield from thermometer("hand", hand, _MOST_CARDS)
    yield "unseen cards", unseen / 2
    yield from thermometer("deck in threes", deck // 3, 6)
    yield from thermometer("deck", deck, 3)


def _graveyard(cards: tuple[Card, ...]) -> Parts:
    for card in cards:
        yield f"graveyard {card.face.type}", 0.25
        if card.face.use_zone is GRAVEYARD:
            yield f"graveyard {card.face.id}", 1


def _colours(mana: tuple[Card, ...]) -> Parts:
    """They say which cards the rest of the deck may hold."""
    for colour in sorted({colour for card in mana for colour in card.face.colours}):
        yield f"plays {colour}", 1


def _held(face: Face, total: int, active: int, moving: bool) -> Parts:
    cost = face.cost or 0
    yield f"hand {face.id}", 1
    yield f"hand {face.type}", 1
    yield f"hand {face.type} lacks {max(-2, min(4, cost - total))}", 1
    if cost <= active and (moving or face.emergency):
        yield f"castable {face.id}", 1
        yield f"castable {face.type}" if moving else "castable emergency", 1
        yield "castable cost", cost / 4
    elif cost <= total + 1:
        yield f"soon {face.id}", 1


def _unit(unit: Unit, power: int | None, moves: bool) -> Parts:
    face = unit.face
    if unit.has_text:
        yield f"field {face.id}", 1
        yield from ((f"field {keyword}", 1) for keyword in sorted(face.keywords))
        if face.use_cost is not None and not unit.used and moves:
            yield f"unused {face.id}", 1
    if power is None:
        yield "object", 1
        return
    yield "anima", 1
    yield from thermometer("power", power, _MOST_POWER)
    for mark in ("inactive", "frozen", "fresh", "sheltered"):
        if getattr(unit, mark):
            yield f"{mark} anima", 1
            yield f"{mark} power", power / 4


def lives(game: SpiritGame) -> list[float]:
    return [10 * life / STARTING_LIFE for life in game.state.life]
