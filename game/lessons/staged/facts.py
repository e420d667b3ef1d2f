"""What a staged level can ask of a deck or of some picks."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import combinations
from typing import Annotated, Any, NamedTuple

import msgspec

from game.engine.reading import InputError, convert, located, unknown
from game.engine.words import Phrase, phrase
from game.lessons.schema import Names, Table
from game.lessons.staged.scenes import Building, Scene
from game.sakura.catalogue import catalogue
from game.sakura.decks.advice import normal_cards_of
from game.sakura.decks.figures import DISTANCES, coverage, flare_needed
from game.sakura.rules.faces import NORMAL, SPECIAL, Face, Goddess

_AT_HOME = 2
"""A goddess is at home at a distance where this many of her normal cards attack."""

_Count = Annotated[int, msgspec.Meta(ge=0)]
_COUNTS: dict[str, Callable[[Sequence[Face]], int]] = {
    "normals": lambda cards: sum(face.back == NORMAL for face in cards),
    "specials": lambda cards: sum(face.back == SPECIAL for face in cards),
    "reactions": lambda cards: sum(face.subtype == "reaction" for face in cards),
    "full_power": lambda cards: sum(face.subtype == "full_power" for face in cards),
    "flare": lambda cards: flare_needed(cards).total,
}
_OF_A_DECK = ("has", "lacks", "reach", *_COUNTS)
_OF_PICKS = ("has", "lacks", "reach", "shared", "rest")


class Bound(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    at_least: _Count = 0
    at_most: _Count | None = None

    def admits(self, number: int) -> bool:
        return self.at_least <= number and (self.at_most is None or number <= self.at_most)


class Fact(NamedTuple):
    """A count and its bound. `has` counts one card or goddess, and `reach` one distance."""

    name: str
    bound: Bound
    subject: str = ""
    of_rest: bool = False
    """It is about the goddesses on offer that were not picked."""

    def holds(self, scene: Scene) -> bool:
        return self.bound.admits(self._count(scene))

    def detail(self, scene: Scene) -> Phrase | None:
        """What a level's own words cannot know of a miss: which two goddesses are to blame."""
        if self.name == "shared":
            for one, other in combinations(self._goddesses(scene), 2):
                if self.bound.at_least and not _shared(one, other):
                    return phrase("lesson.odd_pair", card_one=one.id, card_other=other.id)
        return None

    def _goddesses(self, scene: Scene) -> Sequence[Goddess]:
        if isinstance(scene, Building):
            return ()
        if self.of_rest:
            return [each for each in scene.offered if each not in scene.picked]
        return scene.picked

    def _count(self, scene: Scene) -> int:
        goddesses = self._goddesses(scene)
        if self.name == "shared":
            return min((_shared(*pair) for pair in combinations(goddesses, 2)), default=0)
        if isinstance(scene, Building):
            cards, names = list(scene.cards), list(scene.held)
        else:
            cards = normal_cards_of(goddesses)
            names = [name for each in goddesses for name in (each.id, each.base)]
        if self.name == "has":
            return self.subject in names
        if self.name == "reach":
            return len(coverage(f for f in cards if f.back == NORMAL)[int(self.subject)])
        return _COUNTS[self.name](cards)


def _shared(one: Goddess, other: Goddess) -> int:
    columns = zip(*(coverage(normal_cards_of([each])) for each in (one, other)), strict=True)
    return sum(min(len(hers), len(others)) >= _AT_HOME for hers, others in columns)


def read_facts(table: Mapping[str, Any], scene: Scene, of_rest: bool = False) -> Iterator[Fact]:
    known = _OF_A_DECK if isinstance(scene, Building) else _OF_PICKS
    if not table:
        raise InputError("fault.level.no_fact")
    for name, value in table.items():
        if name not in known or (name == "rest" and of_rest):
            raise unknown("fact", name, set(known) - {name})
        with located(name):
            if name == "rest":
                yield from read_facts(convert(value, Table), scene, of_rest=True)
            elif name in ("has", "lacks"):
                names: Names = value if isinstance(value, str) else convert(value, list[str])
                bound = _bound(int(name == "has"))
                for each in [names] if isinstance(names, str) else names:
                    yield Fact("has", bound, read_id(each, scene), of_rest)
            elif name == "reach":
                if not convert(value, Table):
                    raise InputError("fault.staged.no_distance")
                for span, count in value.items():
                    with located(span):
                        yield from (Fact(name, _bound(count), d, of_rest) for d in _span(span))
            else:
                yield Fact(name, _bound(value), of_rest=of_rest)


def read_id(name: str, scene: Scene) -> str:
    """A card of the pair that is being built for, or else a goddess."""
    if not isinstance(scene, Building):
        return catalogue().goddess(name).id
    face = catalogue().find(name)
    if not scene.can_hold((face.id,)):
        first, second = (each.name for each in scene.pair)
        raise InputError("fault.staged.foreign", card=face.name, first=first, second=second)
    return face.id


def _bound(value: object) -> Bound:
    if not isinstance(value, dict):
        exactly = convert(value, int)
        value = {"at_least": exactly, "at_most": exactly}
    bound = convert(value, Bound)
    if not value or not bound.admits(bound.at_least):
        raise InputError("fault.staged.bounds")
    return bound


def _span(text: str) -> list[str]:
    names = [str(distance) for distance in DISTANCES]
    near, dash, far = text.partition("-")
    far = far if dash else near
    if near not in names or far not in names or int(near) > int(far):
        raise InputError("fault.staged.span", most=names[-1])
    return names[int(near) : int(far) + 1]
