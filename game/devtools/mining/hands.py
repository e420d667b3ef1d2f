"""The hands to try on a board from a game: the one that was held, and others from the same deck.

Each card, vigor and special that can be used multiplies the proof, so few are left.
"""

from collections.abc import Callable, Iterator
from copy import deepcopy
from typing import Any

from game.devtools.mining.composing import with_aura
from game.devtools.mining.self_play import Start
from game.engine.rng import Rng
from game.sakura.catalogue import catalogue
from game.sakura.rules.board import HAND_LIMIT
from game.sakura.rules.faces import Face
from game.spirit.positions import MARKS

_PILES = ("hand", "deck", "discard", "covered")
_ATTACKS = 3
_DAMAGES = 3
_DEFENCES = 7
_REBUILDS = 3
"""How many hands are tried on one board."""
_MOST_TO_SPEND = 4
"""Cards and vigor."""
_MOST_MOVES = (4, 4, 4, 5)
"""Those, and the specials that can be paid for."""
_STEPS = 2
"""How far out of range an attack may be, and still be worth a place in a hand."""

_Side = dict[str, Any]


def for_attack(board: Start, rng: Rng) -> Iterator[Start]:
    """The first has the hand and the aura of the game."""
    if "vigor" not in board["a"]:
        yield from (_skirmish(board, rng) for _ in range(_ATTACKS))
        return
    for tried in range(_ATTACKS):
        start = deepcopy(board)
        side = start["a"]
        _spend_specials(side, rng.shuffled(_specials(side))[2:])
        if tried:
            attacks = _drawn(side, _reaching(start["distance"], _STEPS), rng)[: 1 + rng.below(3)]
            others = _drawn(side, lambda face: face.type != "attack", rng)[: rng.below(2)]
            _deal(side, "hand", attacks + others)
            start = with_aura(start, start["b"]["aura"] - rng.below(4))
        _thin(side, min(_MOST_TO_SPEND, rng.choice(_MOST_MOVES) - len(_specials(side))), rng)
        yield start


def for_damage(board: Start, rng: Rng) -> Iterator[Start]:
    """Seat a holds three attacks that reach, and seat b no reaction."""
    for _ in range(_DAMAGES):
        if "vigor" in board["a"] and (start := _assault(board, 3, 0, rng)):
            yield with_aura(start, board["b"]["aura"] + rng.below(3) - 1)


def for_defence(board: Start, rng: Rng) -> Iterator[Start]:
    """Seat a holds two or three attacks that reach. Seat b has reactions, and little aura."""
    if "vigor" not in board["a"]:
        yield from for_attack(board, rng)
        return
    for _ in range(_DEFENCES):
        if start := _assault(board, *rng.choice(((2, 1), (2, 1), (2, 2), (3, 1))), rng):
            yield with_aura(start, rng.choice((0, 1, 1, 2, 2)))


def for_rebuild(board: Start, rng: Rng) -> Iterator[Start]:
    """Seat a has an empty hand, a special attack, and so short a deck that it is all drawn."""
    if "vigor" not in board["a"] or board["a"]["life"] == 1:
        return
    reaches = _reaching(board["distance"], _STEPS + 1)
    finishers = [face for face in _specials(board["a"], 3) if reaches(face)]
    for _ in range(_REBUILDS if finishers else 0):
        start, finisher = deepcopy(board), rng.choice(finishers)
        side = start["a"]
        _spend_specials(side, [face for face in _specials(side, 3) if face is not finisher])
        _deal(side, "hand", [])
        _deal(side, "deck", _drawn(side, reaches, rng)[: rng.choice((0, 0, 1, 1, 1, 2))])
        side["vigor"] = 0
        yield with_aura(start, start["b"]["aura"] - rng.below(4))


def _skirmish(board: Start, rng: Rng) -> Start:
    """A board of Play Spirit, with only a few of the cards in each hand and field."""
    start = deepcopy(board)
    for seat, in_hand, on_field in (("a", 2, 3), ("b", 1, 2)):
        side = start[seat]
        side["hand"] = rng.shuffled(side.get("hand", ()))[:in_hand]
        side["field"] = rng.shuffled(side.get("field", ()))[:on_field]
        for mark in MARKS:
            side[mark] = [name for name in side.get(mark, ()) if name in side["field"]]
    return start


def _assault(board: Start, attacks: int, reactions: int, rng: Rng) -> Start | None:
    """None if the decks have too few of either. Specials count among them."""
    start, in_range = deepcopy(board), _reaching(board["distance"], 0)

    def reaches(face: Face) -> bool:
        """An attack that is harmless on one side would ask no real question."""
        return bool(face.stats and in_range(face) and 0 not in (face.stats.aura, face.stats.life))

    side, theirs = start["a"], start["b"]
    ready = [face for face in rng.shuffled(_specials(side, 0)) if reaches(face)]
    normal = _drawn(side, reaches, rng)
    kept = ready[: max(rng.below(2), attacks - len(normal))]
    specials = list(filter(_is_reaction, _specials(theirs)))
    answers = [*_drawn(theirs, _is_reaction, rng), *(face.id for face in specials)]
    if len(normal) + len(kept) < attacks or len(answers) < reactions:
        return None
    _spend_specials(side, [face for face in _specials(side) if face not in kept])
    _deal(side, "hand", normal[: attacks - len(kept)])
    side["vigor"] = 0
    held = rng.shuffled(answers)[:reactions]
    _spend_specials(theirs, [face for face in specials if face.id not in held])
    others = [c for c in theirs.get("hand", ()) if c not in answers and not _is_burden(c)]
    _deal(theirs, "hand", ([c for c in held if _face(c) not in specials] + others)[:HAND_LIMIT])
    return start


def _face(card: str) -> Face:
    return catalogue().faces[card]


def _is_reaction(face: Face) -> bool:
    return face.subtype == "reaction"


def _is_burden(card: str) -> bool:
    return _face(card).card_class.burden


def _reaching(distance: int, steps: int) -> Callable[[Face], bool]:
    def reaches(face: Face) -> bool:
        is_plain = face.stats is not None and face.subtype != "full_power"
        ranges = face.stats.range if face.stats and is_plain else ()
        return any(abs(each - distance) <= steps for each in ranges)

    return reaches


def _specials(side: _Side, gain: int = 1) -> list[Face]:
    """Those that could be paid for, with a little more flare."""
    faces = map(_face, side.get("specials", ()))
    return [face for face in faces if (face.cost or 0) <= side["flare"] + gain]


def _spend_specials(side: _Side, faces: list[Face]) -> None:
    for face in faces:
        side["specials"].remove(face.id)
        side.setdefault("used", []).append(face.id)


def _drawn(side: _Side, fits: Callable[[Face], bool], rng: Rng) -> list[str]:
    cards = sorted({card for pile in _PILES for card in side.get(pile, ())})
    return rng.shuffled(card for card in cards if fits(_face(card)) and not _is_burden(card))


def _deal(side: _Side, name: str, cards: list[str]) -> None:
    """Make them a pile's cards. Those that leave it take their places, or else are covered."""
    held = side.setdefault(name, [])
    leaving = [card for card in held if card not in cards and not _is_burden(card)]
    for card in (card for card in cards if card not in held):
        pile = next(side[each] for each in _PILES if card in side.get(each, ()))
        swapped, at = leaving[:1], pile.index(card)
        pile[at : at + 1], leaving = swapped, leaving[1:]
    side.setdefault("covered", []).extend(leaving)
    side[name] = cards + [card for card in held if card not in cards and _is_burden(card)]


def _thin(side: _Side, most: int, rng: Rng) -> None:
    """Spend vigor or cover cards, and attacks last of all."""
    hand = sorted(rng.shuffled(side.get("hand", ())), key=lambda card: _face(card).type != "attack")
    while len(hand) + side["vigor"] > most:
        is_spare = bool(hand) and _face(hand[-1]).type != "attack"
        if side["vigor"] > 1 or (side["vigor"] and (not is_spare or rng.below(2))):
            side["vigor"] -= 1
        else:
            hand.pop()
    _deal(side, "hand", rng.shuffled(hand))
