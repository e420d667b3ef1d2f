"""A goddess's TOML file, and the faces and forms that it makes with her script."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Annotated, Literal

import msgspec

from game.engine.faults import TerminalError
from game.engine.hooks import Hook, Listener, Rule
from game.engine.reading import convert, located, unknown
from game.engine.words import Translated
from game.sakura.rules.attack_stats import parse_range, parse_stats
from game.sakura.rules.board import DISTANCE_CAP, SET_ASIDE
from game.sakura.rules.enhancements import UNGUARDED_TEXT
from game.sakura.rules.faces import (
    NORMAL,
    REVERSE,
    SPECIAL,
    UNGUARDED,
    CardType,
    Face,
    Goddess,
    Season,
    Subtype,
    Trail,
)
from game.sakura.rules.hooks import COST, IDENTITY, MAY
from game.sakura.rules.script import Script

_Range = Annotated[str, msgspec.Meta(pattern=r"^\d+(-\d+)?(,\d+(-\d+)?)*$")]
_Damage = Annotated[str, msgspec.Meta(pattern=r"^(\d+|[-XY])/(\d+|[-XY])$")]
_Share = Annotated[float, msgspec.Meta(ge=0, le=1)]
_Count = Annotated[int, msgspec.Meta(ge=0, le=4 * DISTANCE_CAP)]
_Keyword = Literal[
    "all_out",
    "centrifuge",
    "combust",
    "no_normal_reactions",
    "no_reactions",
    "no_special_reactions",
    "overwhelm",
    "takes_both",
    "terminal",
    "trap",
    "unavoidable",
    "unguarded",
]


class _AttackEntry(msgspec.Struct, forbid_unknown_fields=True):
    range: _Range
    damage: _Damage
    keywords: list[_Keyword] = []


class _ReverseEntry(msgspec.Struct, forbid_unknown_fields=True):
    text: Translated = Translated()
    range: _Range | None = None
    damage: _Damage | None = None
    attacks: list[_AttackEntry] = []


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
    cost: _Count | Literal["X"] | None = None
    distance_limit: _Range | None = None
    keywords: list[_Keyword] = []
    attacks: list[_AttackEntry] = []
    back: str | None = msgspec.field(default=None, name="class")
    goddesses: list[str] | None = None
    extra: bool = False
    automa: Literal["weak", "strong", "aside", "never"] | None = None
    sidesteps: tuple[Literal[-1, 1], ...] = ()
    reverse: _ReverseEntry | None = None


class _GoddessEntry(msgspec.Struct, forbid_unknown_fields=True):
    id: str
    number: int
    art: str
    crest: str
    colour: str
    trail: Trail
    season: Season
    portrait_centre: tuple[_Share, _Share]
    label_offset: float
    name: Translated
    style: Translated
    kit: dict[str, list[str]] = {}


class _FormEntry(msgspec.Struct, forbid_unknown_fields=True):
    name: Translated
    style: Translated
    swaps: dict[str, str]
    kit: dict[str, list[str]] | None = None
    reference: list[str] = []


class _Layout(msgspec.Struct, forbid_unknown_fields=True):
    goddess: _GoddessEntry
    cards: dict[str, object]
    forms: dict[str, _FormEntry] = {}


class GoddessFile:
    def __init__(self, table: object, script: Script) -> None:
        self._layout = convert(table, _Layout)
        self._script = script
        self._entries = {}
        for name, card in self._layout.cards.items():
            with located(f"cards.{name}"):
                self._entries[name] = convert(card, _CardEntry)
        keys = [entry.key for entry in self._entries.values()]
        keys += [entry.key + REVERSE for entry in self._entries.values() if entry.reverse]
        for key in script.text:
            if key not in keys:
                raise unknown("key", key, keys)
        self.mechanism = Rule(self._layout.goddess.id, script.mechanism, script.dormant)
        self.faces = {name: self._face(name, entry) for name, entry in self._entries.items()}

    def forms(self, faces: Mapping[str, Face]) -> Iterator[Goddess]:
        """The original, then each Another form. `faces` has any card they share with others."""
        her, script, forms = self._layout.goddess, self._script, self._layout.forms
        swapped_in = {new for form in forms.values() for new in form.swaps.values()}
        pool = [n for n, entry in self._entries.items() if not entry.extra and n not in swapped_in]

        def find(name: str) -> Face:
            if name not in faces:
                raise unknown("card", name, faces)
            return faces[name]

        def form(suffix: str, entry: _FormEntry) -> Goddess:
            zones = (*script.zones, *script.form_zones.get(suffix, ()))
            named = {zone.name: zone for zone in (SET_ASIDE, *zones)}
            kit = her.kit if entry.kit is None else entry.kit
            for name in kit.keys() - named.keys():
                raise unknown("zone", name, named)
            for name in entry.swaps.keys() - pool:
                raise unknown("card", name, pool)
            return Goddess(
                id=f"{her.id}-{suffix}" if suffix else her.id,
                base=her.id,
                number=her.number,
                name=entry.name,
                style=entry.style,
                art=her.art,
                crest=her.crest,
                colour=her.colour,
                trail=her.trail,
                season=her.season,
                portrait_centre=her.portrait_centre,
                label_offset=her.label_offset,
                pool=tuple(find(entry.swaps.get(name, name)) for name in pool),
                kit=tuple((find(name), named[zone]) for zone in kit for name in kit[zone]),
                reference=tuple(map(find, entry.reference)),
                zones=zones,
                traits=script.traits,
                marks=script.marks,
                mechanism=self.mechanism,
                readings=script.readings,
            )

        yield form("", _FormEntry(her.name, her.style, {}))
        for suffix, entry in forms.items():
            with located(f"forms.{suffix}"):
                yield form(suffix, entry)

    def _face(self, name: str, entry: _CardEntry) -> Face:
        face = self._side(name, entry)
        if entry.reverse is None:
            return face
        changed = msgspec.structs.asdict(entry.reverse) | {"key": entry.key + REVERSE}
        reverse = self._side(name + REVERSE, msgspec.structs.replace(entry, **changed))
        front, back = (side.stats.range if side.stats else () for side in (face, reverse))
        return replace(face, other_range=back, reverse=replace(reverse, other_range=front))

    def _side(self, name: str, entry: _CardEntry) -> Face:
        goddess, script = self._layout.goddess.id, self._script
        if (entry.type == "attack") != (entry.range is not None and entry.damage is not None):
            raise TerminalError(f"cards.{name}: attacks, and only attacks, have a range and damage")
        if (entry.type == "enhancement") != (entry.charge is not None):
            raise TerminalError(f"cards.{name}: enhancements, and only enhancements, have a charge")
        own: dict[Hook, tuple[Listener, ...]] = {}
        standing = [UNGUARDED_TEXT] if UNGUARDED in entry.keywords else []
        for zone, listener in script.text.get(entry.key, ()):
            if zone is None:
                own[listener.hook] = (*own.get(listener.hook, ()), listener)
            else:
                standing.append((zone, listener))
        stats = None
        if entry.range is not None and entry.damage is not None:
            stats = parse_stats(entry.range, entry.damage, entry.keywords)
        return Face(
            id=name,
            key=entry.key,
            home=goddess,
            goddesses=(goddess,) if entry.goddesses is None else tuple(entry.goddesses),
            back=entry.back or (NORMAL if entry.cost is None else SPECIAL),
            type=entry.type,
            subtype=entry.subtype,
            keywords=frozenset(entry.keywords),
            stats=stats,
            attacks=tuple(parse_stats(a.range, a.damage, a.keywords) for a in entry.attacks),
            charge=entry.charge,
            cost=0 if entry.cost == "X" else entry.cost,
            cost_text=None if entry.cost is None else str(entry.cost),
            distance_limit=parse_range(entry.distance_limit) if entry.distance_limit else None,
            range_text=entry.range,
            damage_text=entry.damage,
            glyph=entry.glyph,
            name=entry.name,
            text=entry.text,
            own=own,
            standing=tuple(standing),
            is_plain=own.keys().isdisjoint((COST, MAY))
            and entry.type != "undefined"
            and entry.distance_limit is None,
            changeable=IDENTITY in own,
            automa=entry.automa,
            sidesteps=entry.sidesteps,
        )
