"""Refusing a goddess whose declaration is incomplete, or clashes with the rest of the game."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import Any, get_args

from game.engine.faults import TerminalError
from game.engine.zones import Audience
from game.sakura.rules import notation
from game.sakura.rules.declarations import (
    CardClass,
    CardCounter,
    GoddessArea,
    GoddessTrait,
    GoddessZone,
    KeptBy,
    Marker,
    ScenarioKey,
    Shown,
)
from game.sakura.rules.faces import CLASSES
from game.sakura.rules.script import Script

_NAME = re.compile(r"[a-z][a-z0-9_]*")
_GAME = "the game itself"
_OPEN_TERMS = ("stores", "upgrades")
_MARKED_AREAS = ("distance", "aura", "flare", "life")

_Names = dict[tuple[str, str], str]
"""Whose each name is, by its kind and the name."""


def check_declaration(
    goddess: str, script: Script, forms: Collection[str], others: Mapping[str, Script]
) -> None:
    """`forms` are the suffixes of her forms, and `others` the scripts already loaded, by id."""
    for kind, part, expected in _parts(script):
        if not isinstance(part, expected):
            faults: Iterable[str] = (f"it must be a {expected.__name__}",)
        else:
            faults = _faults(part, forms)
        for fault in faults:
            raise TerminalError(f"{goddess}: the {kind} {getattr(part, 'name', part)!r}: {fault}")
    _check_names(goddess, script, others)
    _check_verbs(goddess, script, others)


def _parts(script: Script) -> Iterator[tuple[str, Any, type]]:
    yield from (("zone", each, GoddessZone) for each in script.zones)
    yield from (("trait", each, GoddessTrait) for each in script.traits)
    yield from (("area", each, GoddessArea) for each in script.areas)
    yield from (("counter", each, CardCounter) for each in script.counters)
    yield from (("scenario key", each, ScenarioKey) for each in script.scenario_keys)
    yield from (("class", each, CardClass) for each in script.classes)


def _faults(part: Any, forms: Collection[str]) -> Iterator[str]:
    if not _NAME.fullmatch(part.name):
        yield "a name has only small letters, digits and underscores"
    for suffix in getattr(part, "forms", None) or ():
        if suffix not in forms:
            yield f"she has no form {suffix!r}"
    if (worth := getattr(part, "worth", None)) and worth.term not in _OPEN_TERMS:
        yield f"its worth must be among {' or '.join(_OPEN_TERMS)}"
    if isinstance(part, GoddessZone | CardCounter | CardClass) and not part.term:
        yield "it needs a glossary term"
    match part:
        case GoddessZone(shown=shown) if shown not in get_args(Shown):
            yield f"it must be shown as one of {', '.join(get_args(Shown))}"
        case GoddessZone(shown="tray") | GoddessArea() | CardCounter() if not part.icon:
            yield "it needs an icon"
        case GoddessZone(shown="shelf") if part.audience is not Audience.BOTH:
            yield "a shelf shows its cards to both players"
        case CardCounter(zone=zone) if zone.audience is not Audience.BOTH:
            yield "it must lie on cards that both players see"
        case CardCounter() if (part.supply or part.stock) and not (
            part.supply and part.stock and part.among_tokens
        ):
            yield "`supply` and `stock` go together, for a count that is `among_tokens`"
        case ScenarioKey() if (part.kind is None) != (part.lay is None):
            yield "`kind` and `lay` go together"
        case GoddessTrait():
            yield from _trait_faults(part)


def _trait_faults(trait: GoddessTrait[Any]) -> Iterator[str]:
    secret = trait.audience is Audience.HOLDER
    if (
        trait.choices
        and not isinstance(trait.default, tuple)
        and trait.default not in trait.choices
    ):
        yield "its default is not among its choices"
    if secret and not set(trait.choices) - set(trait.open_values):
        yield "a secret needs the choices that the opponent can imagine for it"
    if trait.open_values and not (secret and set(trait.open_values) <= set(trait.choices)):
        yield "open values are some of a secret's choices"
    if trait.shared and (secret or trait.marker or trait.worth or trait.trial_worth):
        yield "one that is shared has no holder to keep it secret, place it or profit by it"
    if trait.marker or trait.worth or trait.trial_worth or trait.logged:
        counted = trait.marker or trait.trial_worth or trait.logged
        values = (trait.default, *trait.choices) if counted else ()
        if trait.audience is not Audience.BOTH or any(type(each) is not int for each in values):
            yield "only a public count can be logged, have a worth or be a marker"
    if trait.marker:
        yield from _marker_faults(trait, trait.marker)


def _marker_faults(trait: GoddessTrait[Any], marker: Marker) -> Iterator[str]:
    if marker.on not in _MARKED_AREAS:
        yield f"a marker lies on one of {', '.join(_MARKED_AREAS)}"
    if not (marker.icon and marker.term):
        yield "a marker needs an icon and a glossary term"
    if trait.default:
        yield "a game begins with no markers"
    if (marker.pins or marker.step) and marker.on != "distance":
        yield "only a marker on the distance pins a token or has a step"
    if marker.fills and marker.on not in ("distance", "aura"):
        yield "only the distance and an aura have spaces to fill"
    if (marker.fills or marker.pins or marker.step) and not trait.bears_on_text:
        yield "a marker that changes a rule bears on text"
    if (marker.fills or marker.pins or marker.step) and trait.kept_by is KeptBy.BORROWER:
        yield "a marker that changes a rule is kept by her player or by both"


def _names(script: Script) -> Iterator[tuple[str, str]]:
    """All but a class are keys of one scenario table, and so must differ from each other."""
    for kind, part, _ in _parts(script):
        yield "class" if kind == "class" else "name", part.name
    yield from (("rule", rule.name) for rule in script.rules)


def _check_names(goddess: str, script: Script, others: Mapping[str, Script]) -> None:
    taken: _Names = {("name", key): _GAME for key in notation.KEYS}
    taken |= {("class", each.name): _GAME for each in CLASSES}
    taken |= {name: her for her, other in others.items() for name in _names(other)}
    taken |= {("rule", her): her for her in others}
    for kind, name in (("rule", goddess), *_names(script)):
        if (kind, name) in taken:
            raise TerminalError(f"{goddess}: the {kind} {name!r} is taken by {taken[kind, name]}")
        taken[kind, name] = goddess


def _verbs(script: Script) -> Iterator[tuple[str, str]]:
    yield from ((verb, "nothing") for verb in (*script.bare_verbs, *script.basic_verbs))
    yield from ((verb, "cards") for verb in script.card_verbs)
    yield from ((verb, "a number") for verb in script.number_verbs)


def _check_verbs(goddess: str, script: Script, others: Mapping[str, Script]) -> None:
    """Two goddesses may use one move word, if the same kind of thing follows it."""
    core = (
        ("nothing", notation.BARE_VERBS),
        ("cards", notation.CARD_VERBS),
        ("a number", notation.NUMBER_VERBS),
    )
    taken = {verb: (takes, _GAME) for takes, verbs in core for verb in verbs}
    taken |= {verb: (takes, her) for her, other in others.items() for verb, takes in _verbs(other)}
    for verb, takes in _verbs(script):
        before, whose = taken.setdefault(verb, (takes, goddess))
        if before != takes:
            raise TerminalError(f"{goddess}: the move {verb!r} already takes {before}, for {whose}")
