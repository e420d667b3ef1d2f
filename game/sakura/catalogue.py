"""All the cards: numbers and words from assets/cards, behaviour from each goddess's module."""

import importlib
from collections.abc import Iterable
from functools import cache
from typing import Annotated, Literal

import msgspec

from game.engine.hooks import Hook, Listener, Rule
from game.engine.names import Names
from game.engine.reading import InputError, convert, fold, located, read_toml, unknown
from game.engine.words import Translated
from game.resources import ASSETS
from game.sakura.board import DISTANCE_CAP
from game.sakura.enhancements import UNGUARDED_TEXT
from game.sakura.faces import NORMAL, SPECIAL, UNGUARDED, CardType, Face, Goddess, Subtype
from game.sakura.script import Script
from game.sakura.strikes import parse_range, parse_strike

PRACTICE = "practice"
"""The set of our own teaching cards, which are no part of the real game."""

_Range = Annotated[str, msgspec.Meta(pattern=r"^\d+(-\d+)?(,\d+(-\d+)?)*$")]
_Damage = Annotated[str, msgspec.Meta(pattern=r"^(\d+|[-XY])/(\d+|[-XY])$")]
_Count = Annotated[int, msgspec.Meta(ge=0, le=4 * DISTANCE_CAP)]
_Keyword = Literal[
    "all_out",
    "no_normal_reactions",
    "no_reactions",
    "no_special_reactions",
    "overwhelm",
    "takes_both",
    "terminal",
    "unavoidable",
    "unguarded",
]


class _AttackEntry(msgspec.Struct, forbid_unknown_fields=True):
    range: _Range
    damage: _Damage
    keywords: list[_Keyword] = []


class _CardEntry(msgspec.Struct, forbid_unknown_fields=True):
    key: str
    glyph: str
    type: CardType
    name: Translated
    text: Translated = Translated()
    subtype: Subtype | None = None
    range: _Range | None = None
    damage: _Damage | None = None
    charge: _Count | None = None
    cost: _Count | None = None
    distance_limit: _Range | None = None
    keywords: list[_Keyword] = []
    attacks: list[_AttackEntry] = []


class _GoddessEntry(msgspec.Struct, forbid_unknown_fields=True):
    id: str
    number: int
    art: str
    crest: str
    colour: str
    strike: Literal["slash", "shot"]
    name: Translated
    style: Translated


class _GoddessFile(msgspec.Struct, forbid_unknown_fields=True):
    goddess: _GoddessEntry
    cards: dict[str, object]


class Catalogue:
    def __init__(self) -> None:
        self.goddesses: dict[str, Goddess] = {}
        self.faces: dict[str, Face] = {}
        self.rules: dict[str, Rule] = {}
        self._names = Names()

    def add(self, table: object, script: Script) -> None:
        """Add the goddess that a TOML table and a script describe."""
        file = convert(table, _GoddessFile)
        entries = {}
        for name, card in file.cards.items():
            with located(f"cards.{name}"):
                entries[name] = convert(card, _CardEntry)
        keys = [entry.key for entry in entries.values()]
        for key in script.text:
            if key not in keys:
                raise unknown("card key", key, keys)
        her = file.goddess
        pool = tuple(_face(name, entry, her.id, script) for name, entry in entries.items())
        mechanism = Rule(her.id, script.mechanism)
        self.goddesses[her.id] = Goddess(
            **msgspec.structs.asdict(her),
            pool=pool,
            zones=script.zones,
            traits=script.traits,
            mechanism=mechanism,
        )
        self.rules |= {rule.name: rule for rule in (mechanism, *script.rules)}
        for face in pool:
            self.faces[face.id] = face
            self._names.add(face.id, face.name)

    def find(self, name: str) -> Face:
        """The card with this id, or with this name in any language."""
        return self.faces[self._names.id_of(name)]

    def goddess(self, name: str) -> Goddess:
        if fold(name) not in self.goddesses:
            raise unknown("goddess", name, self.goddesses)
        return self.goddesses[fold(name)]

    def goddesses_of(self, faces: Iterable[Face]) -> tuple[Goddess, ...]:
        names = {name for face in faces for name in face.goddesses}
        return tuple(each for each in self.roster(every_set=True) if each.id in names)

    def roster(self, *, every_set: bool = False) -> list[Goddess]:
        """The goddesses of normal play by number; `every_set` adds the teaching sets after them."""
        ordered = sorted(self.goddesses.values(), key=lambda g: (not g.number, g.number, g.id))
        return [goddess for goddess in ordered if goddess.number or every_set]


def _face(name: str, entry: _CardEntry, goddess: str, script: Script) -> Face:
    if (entry.type == "attack") != (entry.range is not None and entry.damage is not None):
        raise InputError(f"cards.{name}: attacks, and only attacks, have a range and damage")
    if (entry.type == "enhancement") != (entry.charge is not None):
        raise InputError(f"cards.{name}: enhancements, and only enhancements, have a charge")
    own: dict[Hook, tuple[Listener, ...]] = {}
    standing = [UNGUARDED_TEXT] if UNGUARDED in entry.keywords else []
    for zone, listener in script.text.get(entry.key, ()):
        if zone is None:
            own[listener.hook] = (*own.get(listener.hook, ()), listener)
        else:
            standing.append((zone, listener))
    strike = None
    if entry.range is not None and entry.damage is not None:
        strike = parse_strike(entry.range, entry.damage, entry.keywords)
    return Face(
        id=name,
        goddesses=(goddess,),
        back=NORMAL if entry.cost is None else SPECIAL,
        type=entry.type,
        subtype=entry.subtype,
        keywords=frozenset(entry.keywords),
        strike=strike,
        attacks=tuple(parse_strike(a.range, a.damage, a.keywords) for a in entry.attacks),
        charge=entry.charge,
        cost=entry.cost,
        distance_limit=parse_range(entry.distance_limit) if entry.distance_limit else None,
        range_text=entry.range,
        damage_text=entry.damage,
        glyph=entry.glyph,
        name=entry.name,
        text=entry.text,
        own=own,
        standing=tuple(standing),
    )


def load_catalogue() -> Catalogue:
    cards = Catalogue()
    for path in sorted((ASSETS / "cards").glob("*.toml")):
        module = importlib.import_module(f"game.sakura.goddesses.{path.stem.replace('-', '_')}")
        table = read_toml(path)
        with located(path):
            cards.add(table, module.cards)
    return cards


@cache
def catalogue() -> Catalogue:
    """The shipped cards, read once."""
    return load_catalogue()
