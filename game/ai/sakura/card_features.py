"""The duel's cards as features: each by its id, and by the facts that it shares with others.

The ids learn what a card's text is worth. The shared facts carry what was learnt from one card to
the next, and to cards that were never trained on.
"""

from game.ai.learned.features import Parts, thermometer
from game.ai.sakura.beliefs import Belief
from game.engine.zones import Zone
from game.sakura.rules.attack_stats import AttackStats
from game.sakura.rules.board import (
    AURA_CAP,
    COVERED,
    DECK,
    DISCARD,
    DRAWS_PER_TURN,
    ENHANCEMENTS,
    HAND,
    SPECIALS,
)
from game.sakura.rules.faces import NORMAL, Face

_SPENT = (DISCARD, COVERED)
_CYCLE = (HAND, DECK, ENHANCEMENTS, *_SPENT)
_FARTHEST = 4
_DEAREST = 3
_A_POINT = 0.5
"""The amount of a point of damage, cost or charge."""


def pile(zone: Zone, faces: tuple[Face, ...]) -> Parts:
    for face in faces:
        yield (_card, zone, face), 1


def hidden_piles(belief: Belief) -> Parts:
    for face, zone, chance in belief.chances:
        yield (_card, zone, face), chance
    for face, chance in belief.unproven:
        yield f"unproven {face.id}", chance
    for face, zone, depth in belief.on_top:
        if zone is DECK and depth < DRAWS_PER_TURN:
            yield (_facts, "next", face), 1


def _card(zone: Zone, face: Face) -> Parts:
    if zone in _CYCLE and face.back == NORMAL:
        yield f"cycle {face.id}", 1
        yield (_facts, "cycle", face), 0.5
        if face.stats:
            worth = _aura_damage(face.stats) + 2 * (face.stats.life or 0)
            yield from ((f"cycle hits at {at}", worth / 16) for at in face.stats.range if at < 9)
    if zone not in _SPENT or face.standing or face.back != NORMAL or face.keywords:
        yield f"{zone.name} {face.id}", 1
    yield (_facts, zone.name, face), 1


def _facts(role: str, face: Face) -> Parts:
    yield f"{role}: {face.back} {face.type}", 1
    for word in filter(None, (face.subtype, *sorted(face.keywords))):
        yield f"{role}: {word}", 1
    if face.sidesteps:
        yield f"{role}: sidestep", 1
    if face.standing:
        yield f"{role}: standing text", 1
    if face.cost:
        yield f"{role}: cost", face.cost * _A_POINT
    if stats := _attack(face):
        yield f"{role}: aura damage", _aura_damage(stats) * _A_POINT
        yield f"{role}: life damage", (stats.life or 0) * _A_POINT


def at_hand(faces: tuple[Face, ...], distance: int, shield: int) -> Parts:
    """Cards that can be played, against a defender with so much aura."""
    for face in faces:
        if face.stats or face.attacks:
            yield (_ready, "hand", face, distance, shield), 1


def specials(faces: tuple[Face, ...], distance: int, shield: int, flare: int) -> Parts:
    for face in faces:
        yield (_special, face, distance, shield, max(0, (face.cost or 0) - flare)), 1


def to_draw(faces: tuple[Face, ...], distance: int, chance: float) -> Parts:
    """Spent cards, which a rebuild may bring to hand next turn."""
    for face in faces:
        if stats := _attack(face):
            yield (_later, stats, distance, chance), 1


def hidden_attacks(
    belief: Belief, distance: int, shield: int, flare: int, drawn: float, redrawn: float
) -> Parts:
    """`drawn` and `redrawn`: the chances of drawing a given card of the deck, and a spent one."""
    for face, zone, chance in belief.chances:
        if zone is SPECIALS:
            yield (_special, face, distance, shield, max(0, (face.cost or 0) - flare)), chance
        elif stats := _attack(face):
            if zone is DECK or zone is COVERED:
                yield (_later, stats, distance, drawn if zone is DECK else redrawn), chance
            elif zone is HAND or getattr(zone, "shown", None) == "hand":
                yield (_ready, "hand", face, distance, shield), chance


def enhancement(face: Face, tokens: int, distance: int, shield: int) -> Parts:
    yield from thermometer("enhancement tokens", tokens, 5)
    yield f"tokens on {face.id}", tokens * _A_POINT
    if tokens <= 1:
        yield f"last token on {face.id}", 1
    for stats in face.attacks[:1]:
        yield (_blow, "fading" if tokens <= 1 else "brewing", stats, distance, shield), 1


def _special(face: Face, distance: int, shield: int, lacking: int) -> Parts:
    yield f"special {face.subtype or face.type} lacks {min(lacking, _DEAREST)}", 1
    if lacking < _DEAREST:
        yield f"affordable {face.id}", 0.5**lacking
        if _attack(face):
            role = "dear special" if lacking else "special"
            yield (_ready, role, face, distance, shield), 1 / max(1, lacking)


def _ready(role: str, face: Face, distance: int, shield: int) -> Parts:
    stats = _attack(face)
    assert stats is not None
    if abs(gap := _gap(stats, distance)) <= 1:
        yield f"in range {face.id}", (0.5 if gap else 1) * (0.5 if role == "dear special" else 1)
    if face.subtype == "reaction" and not gap:
        yield f"{role}: counter in range", 1
    yield (_blow, "slow" if face.subtype == "full_power" else role, stats, distance, shield), 1


def _later(stats: AttackStats, distance: int, chance: float) -> Parts:
    yield (_blow, "cycle", stats, distance, AURA_CAP), 0.5
    if chance:
        yield (_blow, "coming", stats, distance, AURA_CAP), chance


def _blow(role: str, stats: AttackStats, distance: int, shield: int) -> Parts:
    gap, life = _gap(stats, distance), stats.life or 0
    yield f"{role}: aura damage {gap} off", _aura_damage(stats) * _A_POINT
    yield f"{role}: life damage {gap} off", life * _A_POINT
    if abs(gap) <= 2:
        nearness = 0.6 ** abs(gap)
        if stats.aura is None or stats.aura > shield:
            yield f"{role}: pierces {gap} off", life * _A_POINT
        yield f"{role}: attack for {life} life", nearness
        if stats.keywords:
            yield f"{role}: attack with a keyword", nearness


def _attack(face: Face) -> AttackStats | None:
    return face.stats or (face.attacks[0] if face.attacks else None)


def _aura_damage(stats: AttackStats) -> int:
    return min(AURA_CAP, 2 * (stats.life or 0) if stats.aura is None else stats.aura)


def _gap(stats: AttackStats, distance: int) -> int:
    """How many steps forward it takes to come into range. Steps back are negative."""
    gap = min((distance - at for at in stats.range), key=abs, default=_FARTHEST)
    return max(-_FARTHEST, min(_FARTHEST, gap))
