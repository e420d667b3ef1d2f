"""A twist as it is written. A boon is a twist that a Gauntlet offers as a reward."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from game.engine.faults import InputError
from game.engine.hooks import Rule
from game.engine.languages import LANGUAGES
from game.engine.words import Translated

RULE_PREFIX = "twist:"
MAX_NAME = 40
MAX_TEXT = 320

Who = Literal["you", "foe", "both"]
Basic = Literal["advance", "retreat", "recover", "focus", "breakaway"]
Pool = Literal["life", "aura", "flare", "distance", "dust"]
End = Literal[Pool, "outside", "other.life", "other.aura", "other.flare"]
Keyword = Literal[
    "overwhelm",
    "unavoidable",
    "takes_both",
    "no_reactions",
    "no_normal_reactions",
    "no_special_reactions",
    "uncancellable",
    "attacker_chooses",
]
Moment = Literal[
    "setup",
    "start_phase",
    "main_phase",
    "end_phase",
    "played",
    "basic",
    "hit",
    "evaded",
    "damaged",
    "rebuilt",
    "disenchanted",
    "losing",
]

_Count = Annotated[int, Meta(ge=0, le=99)]
_Tokens = Annotated[int, Meta(ge=0, le=20)]
_Few = Annotated[int, Meta(ge=0, le=5)]
_Shift = Annotated[int, Meta(ge=-10, le=10)]
_Damage = Annotated[str, Meta(pattern=r"\A[-0-9]/[-0-9]\Z")]

_ID = re.compile(r"[a-z0-9][a-z0-9-]{0,39}")
_OF_A_CARD = ("type", "rank", "how")
_OF_AN_ATTACK = (*_OF_A_CARD, "nth")
_ASKABLE: dict[str, tuple[str, ...]] = {
    "played": _OF_A_CARD,
    "disenchanted": ("rank",),
    "basic": ("basic",),
    "hit": (*_OF_AN_ATTACK, "taken"),
    "evaded": _OF_AN_ATTACK,
    "damaged": ("taken", "harm"),
    "attack": _OF_AN_ATTACK,
    "cost": ("type",),
    "charge": ("rank",),
    "react": ("type", "rank"),
    "forbid card": _OF_A_CARD,
    "forbid reaction": ("type", "rank"),
    "forbid attack": _OF_AN_ATTACK,
}
"""What a condition may ask about the event, for each kind of rule that has one."""
_OF_AN_EVENT = frozenset(key for keys in _ASKABLE.values() for key in keys)


class _Table(msgspec.Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    def given(self) -> Iterator[str]:
        """The fields that are not at their defaults."""
        for field in msgspec.structs.fields(self):
            if getattr(self, field.name) != field.default:
                yield field.name

    def the_one_of(self, *names: str) -> str:
        found = [name for name in self.given() if name in names]
        if len(found) != 1:
            raise InputError("fault.twist.one_of", keys=", ".join(names))
        return found[0]


class Bounds(_Table, frozen=True):
    at_least: _Count = 0
    at_most: _Count | None = None

    def __post_init__(self) -> None:
        if self.at_most is not None and self.at_most < self.at_least:
            raise InputError("fault.twist.never")


Number = _Count | Bounds | None


class Count(Bounds, frozen=True, kw_only=True):
    """Bounds on a figure of a goddess's mechanism."""

    of: str


class Fighter(_Table, frozen=True):
    """Tests of one fighter. All are of public facts, so a twist gives no secret away."""

    life: Number = None
    aura: Number = None
    flare: Number = None
    vigor: Number = None
    hand: Number = None
    deck: Number = None
    discard: Number = None
    enhancements: Number = None
    used: Number = None
    attacks: Number = None
    cards: Number = None
    basics: Number = None
    count: Count | None = None


class Condition(Fighter, frozen=True):
    other: Fighter | None = None
    distance: Number = None
    dust: Number = None
    turn: Number = None
    """Counts each fighter's own turns."""
    every: Annotated[int, Meta(ge=2, le=99)] | None = None
    own_turn: bool | None = None
    behind: bool | None = None
    type: Literal["attack", "action", "enhancement"] | None = None
    rank: Literal["normal", "special"] | None = None
    how: Literal["normal", "full_power", "reaction", "effect"] | None = None
    nth: Number = None
    basic: Basic | None = None
    taken: Literal["aura", "life"] | None = None
    harm: Literal["attack", "rebuild", "impatience", "effect"] | None = None


class Effect(_Table, frozen=True):
    move: End | None = None
    to: End | None = None
    set: Pool | None = None
    n: _Tokens | None = None
    draw: _Few = 0
    vigor: Annotated[int, Meta(ge=-2, le=2)] = 0
    damage: _Damage | None = None
    basic: Basic | None = None
    basics: _Few = 0
    cover: _Few = 0
    recall: _Few = 0
    regain: _Few = 0
    flinch: bool = False
    rebuild: bool = False
    reveal: bool = False
    act: str | None = None
    """Something that a goddess's mechanism does, by the name that she declares."""
    win: bool = False
    lose: bool = False
    other: bool = False
    """It is done to the other fighter."""

    @property
    def verb(self) -> str:
        return self.the_one_of(
            *(f for f in self.__struct_fields__ if f not in ("to", "n", "other"))
        )

    def __post_init__(self) -> None:
        verb = self.verb
        if (verb == "move") != (self.to is not None):
            raise InputError("fault.twist.together", first="move", second="to")
        if verb == "move" and self.move == self.to:
            raise InputError("fault.twist.same_place")
        if verb == "set" and self.n is None:
            raise InputError("fault.twist.needs_n")
        if verb not in ("move", "set") and self.n is not None:
            raise InputError("fault.twist.no_n", verb=verb)
        if self.set == "life" and not self.n:
            raise InputError("fault.twist.no_life")


class AttackChange(_Table, frozen=True):
    aura: _Shift = 0
    life: _Shift = 0
    near: _Shift = 0
    """Extends the range, or below 0 shrinks it."""
    far: _Shift = 0
    gains: tuple[Keyword, ...] = ()
    loses: tuple[Keyword, ...] = ()
    swap: bool = False


class Adjustment(_Table, frozen=True):
    cost: _Shift = 0
    charge: _Shift = 0
    hand_limit: _Shift = 0
    aura_cap: Annotated[int, Meta(ge=-5, le=3)] = 0
    distance_cap: Annotated[int, Meta(ge=-10, le=0)] = 0
    mastery: _Shift = 0


class Clause(_Table, frozen=True):
    """One rule of a twist. It is about the fighters that `who` names, seen from its holder."""

    who: Who = "you"
    condition: Condition | None = msgspec.field(default=None, name="if")
    on: Moment | None = None
    do: Annotated[tuple[Effect, ...], Meta(max_length=6)] = ()
    once: Literal["turn", "duel"] | None = None
    may: bool = False
    attack: AttackChange | None = None
    adjust: Adjustment | None = None
    forbid: tuple[Literal[Basic, "attack", "reaction", "card"], ...] = ()
    react: bool = False

    def __post_init__(self) -> None:
        kind = self.the_one_of("on", "attack", "adjust", "forbid", "react")
        if (kind == "on") != bool(self.do):
            raise InputError("fault.twist.together", first="on", second="do")
        if kind != "on" and (self.once or self.may):
            raise InputError("fault.twist.needs_on")
        if self.on == "losing" and self.once != "duel":
            raise InputError("fault.twist.endless")
        if self.on == "setup" and any(effect.win or effect.lose for effect in self.do):
            raise InputError("fault.twist.at_setup")
        if any(table and not any(table.given()) for table in (self.attack, self.adjust)):
            raise InputError("fault.twist.idle", key=kind)
        asked = [key for key in (self.condition or Condition()).given() if key in _OF_AN_EVENT]
        for about in self._abouts(kind):
            for key in asked:
                if key not in _ASKABLE.get(about, ()):
                    raise InputError("fault.twist.meaningless", key=key, about=about)

    def _abouts(self, kind: str) -> list[str]:
        if self.adjust:
            return list(self.adjust.given())
        return [f"forbid {each}" for each in self.forbid] or [self.on or kind]


class Gift(_Table, frozen=True):
    """An extra card. With tokens it starts in play."""

    card: str
    who: Who = "you"
    tokens: _Tokens = 0


class Twist(_Table, frozen=True):
    id: str
    name: Translated
    text: Translated
    glyph: Annotated[str, Meta(min_length=1, max_length=1)] = "変"
    rules: Annotated[tuple[Clause, ...], Meta(max_length=8)] = ()
    cards: Annotated[tuple[Gift, ...], Meta(max_length=3)] = ()

    def __post_init__(self) -> None:
        if not _ID.fullmatch(self.id):
            raise InputError("fault.twist.id")
        if not self.glyph.isprintable() or self.glyph.isspace():
            raise InputError("fault.twist.glyph")
        for key, words, limit in (("name", self.name, MAX_NAME), ("text", self.text, MAX_TEXT)):
            if not words or any(len(words[language]) > limit for language in LANGUAGES):
                raise InputError("fault.value.length", most=limit).at(key)
        if not (self.rules or self.cards):
            raise InputError("fault.twist.empty")

    @property
    def deadline(self) -> int | None:
        """The turn in which it first decides the duel, if it does so by the clock."""
        turns = (
            rule.condition.turn
            for rule in self.rules
            if rule.condition and any(effect.win or effect.lose for effect in rule.do)
        )
        firsts = (turn.at_least if isinstance(turn, Bounds) else turn for turn in turns)
        return min(filter(None, firsts), default=None)


@dataclass(frozen=True, slots=True, eq=False, kw_only=True)
class TwistRule(Rule):
    """A twist as the engine hears it."""

    twist: Twist
    written: str | Twist
    """How a position names it: a shipped one by its id, and any other in full."""
