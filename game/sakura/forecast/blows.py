"""Turning a card's printed numbers and its declaration into the most that it can do now."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from operator import attrgetter
from typing import NamedTuple

from msgspec.structs import replace

from game.sakura.forecast.amounts import Reader, value
from game.sakura.forecast.declarations import Declaration, Effect, Effects, declaration, each_of
from game.sakura.forecast.outlook import NO_BLOW, Blow, Hit, any_one, together
from game.sakura.rules import attack_stats
from game.sakura.rules.attack_stats import AttackStats, parse_range
from game.sakura.rules.faces import NORMAL, SPECIAL, Face
from game.sakura.rules.hooks import DISENCHANT

_AMOUNTS = ("damage", "strips", "closer", "away", "moves", "actions", "draws", "flare")
_NO_CHOICE = frozenset(
    (attack_stats.TAKES_BOTH, attack_stats.ATTACKER_CHOOSES, attack_stats.NO_AURA_CHOICE)
)
_DEEPEST = 2
"""A card that plays a card that plays a card is followed no further."""


def sides(face: Face) -> tuple[Face, ...]:
    return (face, face.reverse) if face.reverse else (face,)


@cache
def printed(attacks: tuple[AttackStats, ...]) -> Blow:
    hits, strips = [], 0
    for reach, aura, life, keywords in attacks:
        if not _NO_CHOICE.isdisjoint(keywords):
            aura, strips = None, strips + (aura or 0)
        hits.append(Hit(None if attack_stats.TRACKING in keywords else reach, aura, life or 0))
    return Blow(tuple(hits), strips=strips)


def for_the_other_side(blow: Blow) -> Blow:
    """What a seat's own card can do for its opponent: move them, and turn life into flare."""
    actions = blow.greatest(attrgetter("actions"))
    return Blow(
        strips=actions,
        closer=blow.greatest(attrgetter("closer")),
        away=blow.greatest(attrgetter("away")),
        moves=blow.greatest(attrgetter("moves")) + actions,
        flare=blow.greatest(lambda each: each.damage + sum(hit.life for hit in each.hits)),
        hastens=blow.hastens,
    )


class Cards(NamedTuple):
    """What an effect that plays another card might find."""

    own: Sequence[Face]
    own_pool: Sequence[Face]
    """With those that were left out of the deck."""
    theirs: Sequence[Face]
    their_pool: Sequence[Face]


class Blows:
    """Reads declarations for one seat."""

    def __init__(self, reader: Reader, cards: Cards, *, fades_at_once: bool) -> None:
        """`fades_at_once`: an enhancement might be disenchanted in the turn that it is played."""
        self.reader, self._cards, self._fades_at_once = reader, cards, fades_at_once
        self._played: dict[tuple[Face, int, bool], Blow] = {}

    def played(self, face: Face, tokens: int = 0, *, all_out: bool = False, depth: int = 0) -> Blow:
        """All that can come of playing it, with either side up."""
        key = (face, depth, all_out)
        if key not in self._played or tokens:
            self._played[key] = any_one(
                self._side_played(side, tokens, all_out, depth) for side in sides(face)
            )
        return self._played[key]

    def plain(self, face: Face) -> Blow:
        """Its printed attacks, the steps and cards that it gives, and whatever else is usual."""
        entry = declaration(face)
        own = self.of(entry, depth=_DEEPEST)
        attacks = (face.stats,) if face.stats else face.attacks if face.type == "action" else ()
        if entry.hits == () and face.stats is None:
            attacks = ()
        gives = Blow(closer=own.closer, away=own.away, moves=own.moves)
        if face.stats is None:
            gives = replace(gives, actions=own.actions, draws=own.draws, flare=own.flare)
        if not entry.usual:
            return together((printed(attacks), gives))
        blow = _raised(printed(attacks), entry.plus, self.reader)
        return together((blow, replace(gives, damage=own.damage, strips=own.strips)))

    def fading(self, face: Face, tokens: int, depth: int = 0) -> Blow:
        entry = declaration(face)
        attacks = face.attacks if DISENCHANT in face.own and not _lists_hits(entry) else ()
        return together((printed(attacks), self.of(entry.fade, tokens, depth)))

    def of(self, effects: Effects, tokens: int = 0, depth: int = 0) -> Blow:
        if not effects:
            return NO_BLOW
        reader = self.reader._replace(tokens=tokens)
        return together(self._blow(each, reader, depth) for each in _holding(effects, reader))

    def _side_played(self, face: Face, tokens: int, all_out: bool, depth: int) -> Blow:
        entry, reader = declaration(face), self.reader._replace(tokens=tokens)
        if not value(entry.needs, reader) and face.subtype != "reaction":
            return NO_BLOW
        effects = (
            entry,
            *each_of(entry.also),
            *each_of(entry.held),
            *(each_of(entry.all_out) if all_out else ()),
        )
        attacks: tuple[AttackStats, ...] = ()
        if face.stats and entry.hits is None:
            attacks = (face.stats,)
        if not (_lists_hits(entry) or DISENCHANT in face.own):
            attacks += face.attacks
        fading = self.fading(face, 0, depth) if self._fades_at_once else NO_BLOW
        blow = together((printed(attacks), self.of(effects, tokens, depth), fading))
        for effect in _holding(effects, reader):
            blow = _raised(blow, effect.plus, reader)
        return blow

    def _blow(self, effect: Effect, reader: Reader, depth: int) -> Blow:
        aura, life = _pair(effect.each, reader) if effect.each else (0, 0)
        blow = Blow(
            tuple(hit for text in effect.hits or () for hit in _hits(text, reader)),
            each_aura=aura or 0,
            each_life=life,
            swaps=effect.swaps,
            hastens=effect.hastens,
            unbounded=effect.unbounded,
        )
        blow = replace(blow, **{name: value(getattr(effect, name), reader) for name in _AMOUNTS})
        if depth >= _DEEPEST or not (effect.plays or effect.borrows):
            return blow
        cards = self._cards
        own = cards.own_pool if effect.from_pool else cards.own
        theirs = cards.their_pool if effect.from_pool else cards.theirs
        faces = [*_matching(own, effect.plays), *_matching(theirs, effect.borrows)]
        other = any_one((NO_BLOW, *(self._paid(face, effect, depth + 1) for face in faces)))
        return together((blow, *[other] * effect.copies))

    def _paid(self, face: Face, effect: Effect, depth: int) -> Blow:
        blow, cost = self.played(face, depth=depth), self.cost(face) * effect.pays
        return replace(blow, spends=blow.spends + effect.from_hand, flare=blow.flare - cost)

    def cost(self, face: Face) -> int:
        least = declaration(face).cost
        return (face.cost or 0) if least is None else value(least, self.reader)


def _holding(effects: Effects, reader: Reader) -> Iterator[Effect]:
    return (each for each in each_of(effects) if value(each.condition, reader))


def _raised(blow: Blow, plus: str | None, reader: Reader) -> Blow:
    if plus is None or not blow.hits:
        return blow
    (aura, life), (first, *rest) = _pair(plus, reader), blow.hits
    raised = None if first.aura is None else first.aura + (aura or 0)
    return replace(blow, hits=(Hit(first.range, raised, first.life + life), *rest))


def _lists_hits(entry: Declaration) -> bool:
    effects = (entry, *each_of(entry.held), *each_of(entry.start))
    return any(each.hits is not None for each in effects)


def _matching(faces: Iterable[Face], kinds: tuple[str, ...]) -> Iterator[Face]:
    """A full-power normal card is not "normal" here, since most such effects leave it out."""
    for face in faces if kinds else ():
        is_heavy = face.subtype == "full_power"
        has = {face.back, *face.keywords}
        if face.back == NORMAL:
            has = {*face.keywords, face.type, "full_power" if is_heavy else NORMAL}
        elif face.back == SPECIAL and face.type == "enhancement":
            has.add(face.type)
        if not has.isdisjoint(kinds):
            yield face


def _pair(text: str, reader: Reader) -> tuple[int | None, int]:
    aura, life = text.split("/")
    return None if aura == "-" else value(aura, reader), value(life, reader)


def _hits(text: str, reader: Reader) -> list[Hit]:
    reach, damage, *times = text.split()
    hit = Hit(None if reach == "*" else parse_range(reach), *_pair(damage, reader))
    return [hit] * (value(times[0].removeprefix("x"), reader) if times else 1)
