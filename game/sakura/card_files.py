"""A goddess's TOML file, and the faces and forms that it makes with her script."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Annotated, Any, Literal, TypeVar

import msgspec

from game.engine.faults import TerminalError
from game.engine.hooks import Hook, Listener, Rule
from game.engine.reading import convert, located, unknown
from game.engine.words import Translated
from game.sakura.declaration_checks import check_declaration
from game.sakura.rules import markers
from game.sakura.rules.attack_stats import TRACKING, parse_range, parse_stats
from game.sakura.rules.board import DISTANCE_CAP, SET_ASIDE
from game.sakura.rules.declarations import (
    CardCounter,
    GoddessArea,
    GoddessTrait,
    GoddessZone,
    ScenarioKey,
)
from game.sakura.rules.enhancements import UNGUARDED_TEXT
from game.sakura.rules.faces import (
    CLASSES,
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

_Range = Annotated[str, msgspec.Meta(pattern=r"^(X|\d+(-\d+)?(,\d+(-\d+)?)*)$")]
_Damage = Annotated[str, msgspec.Meta(pattern=r"^((\d+|[-XY])/(\d+|[-XY])|\{\d+/\d+\})$")]
_Share = Annotated[float, msgspec.Meta(ge=0, le=1)]
_Count = Annotated[int, msgspec.Meta(ge=0, le=4 * DISTANCE_CAP)]
_Part = TypeVar("_Part", GoddessZone, GoddessTrait[Any], GoddessArea, CardCounter, ScenarioKey)

KEYWORDS = (
    *("all_out", "no_normal_reactions", "no_reactions", "no_special_reactions"),
    *("overwhelm", "takes_both", "terminal", "unavoidable", "unguarded"),
)
"""Those that any card may have. A goddess declares her own."""


class _AttackEntry(msgspec.Struct, forbid_unknown_fields=True):
    range: _Range
    damage: _Damage
    keywords: list[str] = []


class _ReverseEntry(msgspec.Struct, forbid_unknown_fields=True):
    name: Translated | None = None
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
    usual_cost: _Count | None = None
    lacerated_cost: bool = False
    distance_limit: _Range | None = None
    keywords: list[str] = []
    numbers: dict[str, _Count] = {}
    attacks: list[_AttackEntry] = []
    back: str | None = msgspec.field(default=None, name="class")
    goddesses: list[str] | None = None
    extra: bool = False
    takes_name: bool = False
    stand_in: bool = False
    automa: Literal["weak", "strong", "aside", "never", "shunned", "dropped", "tried"] | None = None
    sidesteps: tuple[Literal[-1, 1], ...] = ()
    terms: tuple[str, ...] = ()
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
    reference: list[str] = []


class _FormEntry(msgspec.Struct, forbid_unknown_fields=True):
    name: Translated
    style: Translated
    swaps: dict[str, str] = {}
    pool: list[str] | None = None
    drops: list[str] = []
    kit: dict[str, list[str]] | None = None
    reference: list[str] = []


class _Layout(msgspec.Struct, forbid_unknown_fields=True):
    goddess: _GoddessEntry
    cards: dict[str, object]
    forms: dict[str, _FormEntry] = {}
    strangers: dict[str, Translated] = {}


def refers_to_others(table: Mapping[str, Any]) -> bool:
    """Whether a file may list other goddesses' cards as her reference, and so is read last."""
    goddess = table.get("goddess")
    return isinstance(goddess, dict) and "reference" in goddess


class GoddessFile:
    def __init__(self, table: object, script: Script, others: Mapping[str, Script]) -> None:
        """`others` are the scripts of the goddesses that she must not clash with, by id."""
        self._layout = convert(table, _Layout)
        self.id = self._layout.goddess.id
        forms = self._layout.forms
        self._has_original = not forms or any(form.pool is None for form in forms.values())
        check_declaration(self.id, script, ("", *forms) if self._has_original else forms, others)
        self._script = script
        self.strangers = self._layout.strangers
        self._entries = {}
        for name, card in self._layout.cards.items():
            with located(f"cards.{name}"):
                self._entries[name] = convert(card, _CardEntry)
        keys = [entry.key for entry in self._entries.values()]
        keys += [entry.key + REVERSE for entry in self._entries.values() if entry.reverse]
        for key in script.text:
            if key not in keys:
                raise unknown("key", key, keys)
        self._classes = {each.name: each for each in (*CLASSES, *script.classes)}
        dormant = [*markers.listeners(script.traits), *script.dormant]
        self.mechanism = Rule(self.id, script.mechanism, dormant)
        self.faces = {name: self._face(name, entry) for name, entry in self._entries.items()}

    def forms(self, faces: Mapping[str, Face]) -> Iterator[Goddess]:
        """The original, then each Another form. `faces` has any card they share with others.

        She has no original if every form lists a pool of its own.
        """
        her, script, forms = self._layout.goddess, self._script, self._layout.forms
        swapped_in = {new for form in forms.values() for new in form.swaps.values()}
        usual = [n for n, entry in self._entries.items() if not entry.extra and n not in swapped_in]

        def find(name: str) -> Face:
            if name not in faces:
                raise unknown("card", name, faces)
            return faces[name]

        def form(suffix: str, entry: _FormEntry) -> Goddess:
            zones = _in_form(script.zones, suffix)
            named = {zone.name: zone for zone in (SET_ASIDE, *zones)}
            pool = usual if entry.pool is None else entry.pool
            kit = her.kit if entry.kit is None else entry.kit
            for name in kit.keys() - named.keys():
                raise unknown("zone", name, named)
            for name in {*entry.swaps, *entry.drops}.difference(pool):
                raise unknown("card", name, pool)
            kept = [name for name in pool if name not in entry.drops]
            return Goddess(
                id=f"{her.id}-{suffix}" if suffix else her.id,
                base=her.id,
                base_name=her.name,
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
                pool=tuple(find(entry.swaps.get(name, name)) for name in kept),
                kit=tuple((find(name), named[zone]) for zone in kit for name in kit[zone]),
                reference=tuple(map(find, entry.reference)),
                zones=zones,
                traits=_in_form(script.traits, suffix),
                areas=_in_form(script.areas, suffix),
                counters=_in_form(script.counters, suffix),
                scenario_keys=_in_form(script.scenario_keys, suffix),
                marks=script.marks,
                mechanism=self.mechanism,
                readings=script.readings,
            )

        if self._has_original:
            yield form("", _FormEntry(her.name, her.style, reference=her.reference))
        for suffix, entry in forms.items():
            with located(f"forms.{suffix}"):
                yield form(suffix, entry)

    def _face(self, name: str, entry: _CardEntry) -> Face:
        face = self._side(name, entry)
        if entry.reverse is None:
            return face
        changed = msgspec.structs.asdict(entry.reverse) | {"key": entry.key + REVERSE}
        changed["name"] = entry.reverse.name or entry.name
        reverse = self._side(name + REVERSE, msgspec.structs.replace(entry, **changed))
        front, back = (side.stats.range if side.stats else () for side in (face, reverse))
        return replace(face, other_range=back, reverse=replace(reverse, other_range=front))

    def _side(self, name: str, entry: _CardEntry) -> Face:
        goddess, script = self.id, self._script
        if (entry.type == "attack") != (entry.range is not None and entry.damage is not None):
            raise TerminalError(f"cards.{name}: attacks, and only attacks, have a range and damage")
        if (entry.type == "enhancement") != (entry.charge is not None):
            raise TerminalError(f"cards.{name}: enhancements, and only enhancements, have a charge")
        back = entry.back or (NORMAL if entry.cost is None else SPECIAL)
        keywords = [word for each in entry.attacks for word in each.keywords] + entry.keywords
        with located(f"cards.{name}"):
            _require("class", (back,), self._classes)
            _require("keyword", keywords, (*KEYWORDS, *script.keywords))
            _require("keyword", entry.numbers, script.numbers)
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
            back=back,
            card_class=self._classes[back],
            type=entry.type,
            subtype=entry.subtype,
            keywords=frozenset(entry.keywords),
            numbers=entry.numbers,
            stats=stats,
            attacks=tuple(parse_stats(a.range, a.damage, a.keywords) for a in entry.attacks),
            charge=entry.charge,
            cost=0 if entry.cost == "X" else entry.cost,
            cost_text=_cost_text(entry),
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
            and TRACKING not in entry.keywords
            and entry.distance_limit is None,
            changeable=IDENTITY in own,
            automa=entry.automa,
            sidesteps=entry.sidesteps,
            usual_cost=entry.usual_cost,
            terms=entry.terms,
            takes_name=entry.takes_name,
            stand_in=entry.stand_in,
        )


def _cost_text(entry: _CardEntry) -> str | None:
    if entry.cost is None:
        return None
    return f"{{{entry.cost}}}" if entry.lacerated_cost else str(entry.cost)


def _in_form(parts: Iterable[_Part], suffix: str) -> tuple[_Part, ...]:
    return tuple(part for part in parts if part.forms is None or suffix in part.forms)


def _require(kind: str, names: Iterable[str], known: Collection[str]) -> None:
    for name in names:
        if name not in known:
            raise TerminalError(f"the {kind} {name!r} is neither the game's nor declared by her")
