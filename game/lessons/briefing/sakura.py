"""A duel's briefing. Every figure is one that is printed on a card."""

import re
from collections.abc import Iterator, Sequence

from game.engine.words import Phrase, Value, phrase
from game.lessons.briefing.points import Briefing, Column, Matchup, Point, listing
from game.sakura.automa.kit import special_deck
from game.sakura.catalogue import catalogue
from game.sakura.decks.deck import Deck, ready_decks_for
from game.sakura.decks.figures import CONTESTED, DISTANCES, reach_of, usual_cost
from game.sakura.rules.attack_stats import LACERATED, TAKES_BOTH, TRACKING, range_text
from game.sakura.rules.board import AURA_CAP, MASTERY_RANGE
from game.sakura.rules.faces import NORMAL, SPECIAL, Face

_FIGURES = re.compile(r"[-–,/{}\d ]+")
_HEAVY = 2
"""The life damage from which one card is worth a warning."""
_MOST_POINTS = 6


def brief(matchup: Matchup) -> Briefing:
    cards = catalogue()
    pair, foes = (tuple(map(cards.goddess, ids)) for ids in (matchup.goddesses, matchup.foe))
    deck, unbuilt = Deck(pair, tuple(cards.faces[name] for name in matchup.cards)), Deck(foes, ())
    pool = Deck(foes, tuple(face for face in unbuilt.pool if face not in unbuilt.banned))
    ready = [each.plan for each in ready_decks_for(pair) if set(each.deck.cards) == set(deck.cards)]
    plan = tuple(_plan(deck, pool, matchup.is_automa))[:_MOST_POINTS]
    fears = tuple(_fears(pool, matchup.is_automa))[:_MOST_POINTS]
    return Briefing(
        Column(tuple(her.name for her in pair), tuple(ready[:1] or (h.style for h in pair)), plan),
        Column(tuple(her.name for her in foes), tuple(her.style for her in foes), fears),
    )


def _plan(deck: Deck, pool: Deck, is_automa: bool) -> Iterator[Point]:
    normals, specials = deck.of_class(NORMAL), deck.of_class(SPECIAL)
    yield from _home(normals, "briefing.plan.home")
    if gaps := [at for at in _gaps(pool) if at >= MASTERY_RANGE]:  # No advance leads closer.
        at, free = _busiest(normals, gaps)
        if free:
            yield listing(phrase("briefing.plan.unanswered", range=range_text(at)), free)
    if is_automa and (unblocked := [face for face in normals if _goes_to_life(face)]):
        yield listing(phrase("briefing.plan.past_aura"), unblocked)
    if finisher := _heaviest(specials):
        says = phrase("briefing.plan.finisher", cost=finisher.cost_text or 0, **_blow(finisher))
        yield _quoting(says, finisher)
    elif dearest := max(filter(_has_fixed_cost, specials), key=usual_cost, default=None):
        yield Point(
            phrase("briefing.plan.dearest", card=dearest.id, cost=usual_cost(dearest)),
            (dearest.id,),
        )
    if reactions := [face for face in deck.cards if face.subtype == "reaction"]:
        yield listing(phrase("briefing.plan.reactions"), reactions)
    else:
        yield Point(phrase("briefing.plan.no_reactions"))
    if slow := [face for face in deck.cards if face.subtype == "full_power"]:
        yield listing(phrase("briefing.plan.full_power"), slow)


def _fears(pool: Deck, is_automa: bool) -> Iterator[Point]:
    normals, specials = pool.of_class(NORMAL), pool.of_class(SPECIAL)
    yield from _home(normals, "briefing.fear.home")
    if gaps := _gaps(pool):
        yield Point(phrase("briefing.fear.gaps", range=range_text(gaps)))
    if blow := _heaviest(normals):
        key = "briefing.fear.normal"
        if blow.subtype == "full_power":
            key += "_automa" if is_automa else "_slow"
        yield _quoting(phrase(key, **_blow(blow)), blow)
    if worst := _heaviest(specials):
        if is_automa:
            says = phrase(f"briefing.fear.{special_deck(worst).name}_special", **_blow(worst))
        else:
            says = phrase("briefing.fear.special", cost=worst.cost_text or 0, **_blow(worst))
        yield _quoting(says, worst)
    others = [face for face in specials if face is not worst and reach_of(face)]
    if others:
        others.sort(key=lambda face: (_damage(face)[0], usual_cost(face)), reverse=True)
        yield listing(phrase(f"briefing.fear.{'other_' * bool(worst)}specials"), others)
    if reactions := [face for face in pool.cards if face.subtype == "reaction"]:
        yield listing(phrase("briefing.fear.reactions" + "_automa" * is_automa), reactions)


def _home(normals: Sequence[Face], key: str) -> Iterator[Point]:
    at, cards = _busiest(normals, DISTANCES)
    if cards:
        yield listing(phrase(key, range=range_text(at)), cards)


def _busiest(cards: Sequence[Face], among: Sequence[int]) -> tuple[list[int], list[Face]]:
    """The distances at which the most attack cards reach, and those cards, the heaviest first."""
    reaching = {
        at: [face for face in cards if reach_of(face).get(at) == "normal" and not _tracks(face)]
        for at in among
    }
    best = max(
        among,
        key=lambda at: (
            len(reaching[at]),
            sum(_damage(f)[0] for f in reaching[at]),
            at in CONTESTED,
        ),
    )
    same = [at for at in among if reaching[at] == reaching[best]]
    return same, sorted(reaching[best], key=_damage, reverse=True)


def _gaps(pool: Deck) -> list[int]:
    """Where only a special attacks. There is no such place if some range is not a plain one."""
    extras = (face for her in pool.goddesses for face, _ in her.kit)
    normals = [face for face in (*pool.cards, *extras) if face.back != SPECIAL]
    if any(_tracks(face) or not _FIGURES.fullmatch(face.range_text or "0") for face in normals):
        return []
    return [at for at in DISTANCES if not any(at in reach_of(face) for face in normals)]


def _tracks(face: Face) -> bool:
    return any(TRACKING in stats.keywords for stats in (face.stats, *face.attacks) if stats)


def _has_figures(face: Face) -> bool:
    """Whether it is one attack, whose printed range and damage can be quoted as they stand."""
    printed = f"{face.range_text} {face.damage_text}"
    return bool(_FIGURES.fullmatch(printed)) and face.reverse is None and not _tracks(face)


def _has_fixed_cost(face: Face) -> bool:
    return face.usual_cost is None and bool(face.cost) and face.cost_text == str(face.cost)


def _damage(face: Face) -> tuple[int, int]:
    """To life, and then to aura. A side that cannot be blocked is the worst."""
    if face.stats is None:
        return 0, 0
    return face.stats.life or 0, AURA_CAP + 1 if face.stats.aura is None else face.stats.aura


def _heaviest(cards: Sequence[Face]) -> Face | None:
    """A card with a condition, or with more attacks in its text, is not told by its figures."""
    plain = (face for face in cards if face.is_plain and _has_figures(face) and not face.attacks)
    heavy = (face for face in plain if _damage(face)[0] >= _HEAVY)
    return max(heavy, key=_damage, default=None)


def _blow(face: Face) -> dict[str, Value]:
    return {"card": face.id, "damage": face.damage_text or "", "range": face.range_text or ""}


def _quoting(says: Phrase, face: Face) -> Point:
    return Point(
        says, (face.id,), keywords=tuple(sorted(face.stats.keywords if face.stats else ()))
    )


def _goes_to_life(face: Face) -> bool:
    """The automa takes the smaller of the aura damage and twice the life damage (R10)."""
    stats = face.stats
    if stats is None or not _has_figures(face) or stats.keywords & {LACERATED, TAKES_BOTH}:
        return False
    return 0 < 2 * (stats.life or 0) < min(stats.aura or 0, AURA_CAP)
