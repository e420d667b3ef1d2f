"""A briefing for Play Spirit. Where the opponent's colours are secret, any card may be feared."""

from collections.abc import Iterator, Sequence

from game.engine.words import phrase
from game.lessons.briefing.points import Briefing, Column, Matchup, Point, listing
from game.spirit.catalogue import catalogue
from game.spirit.decks import deck_of, starter_decks
from game.spirit.faces import Face

_CHEAP = 2
_MOST_NAMED = 5


def brief(matchup: Matchup) -> Briefing:
    deck = deck_of(matchup.cards)
    same = [s for s in starter_decks().values() if sorted(f.id for f in s.deck) == [*matchup.cards]]
    pool = [
        face
        for face in catalogue().faces.values()
        if face.cost is not None and (not matchup.foe or set(face.colours) <= set(matchup.foe))
    ]
    names, outline = tuple(s.name for s in same[:1]), tuple(s.plan for s in same[:1])
    return Briefing(
        Column(names, outline, tuple(_plan(deck))),
        Column((), (), tuple(_fears(pool, is_secret=not matchup.foe))),
    )


def _plan(deck: Sequence[Face]) -> Iterator[Point]:
    if cheap := [face for face in deck if face.is_anima and _cost(face) <= _CHEAP]:
        says = phrase("spirit.briefing.plan.early", count=len(cheap), cost=_CHEAP)
        yield listing(says, _named(cheap))
    if swift := [face for face in deck if "swift" in face.keywords]:
        yield listing(phrase("spirit.briefing.plan.swift"), _named(swift))
    yield from _strongest(deck, "spirit.briefing.plan.strongest")
    if answers := _named([face for face in deck if face.emergency]):
        yield listing(phrase("spirit.briefing.plan.emergency", cost=_cost(answers[0])), answers)
    else:
        yield Point(phrase("spirit.briefing.plan.no_emergency"))


def _fears(pool: Sequence[Face], *, is_secret: bool) -> Iterator[Point]:
    if is_secret:
        yield Point(phrase("spirit.briefing.fear.secret"))
    if swift := [face for face in pool if "swift" in face.keywords]:
        yield listing(phrase("spirit.briefing.fear.swift"), _named(swift))
    if answers := _named([face for face in pool if face.emergency]):
        yield listing(phrase("spirit.briefing.fear.emergency", cost=_cost(answers[0])), answers)
    if elusive := [face for face in pool if "unblockable" in face.keywords]:
        yield listing(phrase("spirit.briefing.fear.unblockable"), _named(elusive))
    yield from _strongest(pool, "spirit.briefing.fear.strongest")


def _strongest(cards: Sequence[Face], key: str) -> Iterator[Point]:
    attackers = (face for face in cards if face.is_anima and "cannot_attack" not in face.keywords)
    if best := max(attackers, key=lambda face: (face.power, -_cost(face)), default=None):
        yield Point(phrase(key, card=best.id, cost=_cost(best), power=best.power or 0), (best.id,))


def _named(cards: Sequence[Face]) -> list[Face]:
    """A few to mention, the cheapest first."""
    return sorted(dict.fromkeys(cards), key=_cost)[:_MOST_NAMED]


def _cost(face: Face) -> int:
    return face.cost or 0
