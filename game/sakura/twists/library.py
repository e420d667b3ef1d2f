"""Reading twists, and finding the shipped ones by id."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any

from msgspec.structs import replace

from game.engine.reading import InputError, convert, fold, located, read_toml, unknown
from game.engine.words import Translated
from game.glossary import unlinked
from game.resources import ASSETS
from game.sakura.catalogue import catalogue
from game.sakura.rules.faces import Face
from game.sakura.rules.twist_schema import RULE_PREFIX, Clause, Gift, Twist
from game.sakura.twists.mechanisms import acts, counters


def read_twists(tables: object) -> dict[str, Twist]:
    """The twists of a file's `[twists.ID]` tables."""
    with located("twists"):
        named = convert(tables, dict[str, dict[str, Any]])
    found = {}
    for name, table in named.items():
        with located(f"twists.{name}"):
            twist = convert(table | {"id": fold(name)}, Twist)
            found[twist.id] = _checked(replace(twist, name=unlinked(twist.name, "sakura")))
    return found


@cache
def shipped() -> Mapping[str, Twist]:
    found: dict[str, Twist] = {}
    for path in sorted((ASSETS / "twists").glob("*.toml")):
        table = read_toml(path)
        with located(path):
            found |= read_twists(table["twists"])
    return found


def find_twists(
    written: Iterable[str | Twist], own: Mapping[str, Twist] | None = None
) -> list[Twist]:
    """Twists given in full or by id. A file's `own` come before the shipped ones."""
    found = []
    for each in written:
        if isinstance(each, Twist):
            found.append(_checked(each))
        elif twist := (own or {}).get(fold(each)) or shipped().get(fold(each)):
            found.append(twist)
        else:
            raise unknown("twist", each, [*(own or ()), *shipped()])
    return found


def name_of_rule(rule: str) -> Translated:
    """For a question that knows a twist only as `twist:ID`. A player's own goes by its id."""
    name = rule.removeprefix(RULE_PREFIX)
    return shipped()[name].name if name in shipped() else Translated(en=name)


def gift_face(gift: Gift) -> Face:
    cards = catalogue()
    face = cards.find(gift.card)
    if not any(face in goddess.pool for goddess in cards.goddesses.values()):
        raise InputError("fault.twist.not_for_decks", card=face.name)
    if gift.tokens and face.type != "enhancement":
        raise InputError("fault.twist.no_tokens", card=face.name)
    return face


def _checked(twist: Twist) -> Twist:
    with located("cards"):
        for gift in twist.cards:
            gift_face(gift)
    for number, rule in enumerate(twist.rules, 1):
        with located(f"rules {number}"):
            _check_mechanisms(rule)
    return twist


def _check_mechanisms(rule: Clause) -> None:
    for fighter in (rule.condition, rule.condition and rule.condition.other):
        if fighter and fighter.count and fighter.count.of not in counters():
            raise unknown("count", fighter.count.of, counters())
    for effect in rule.do:
        if effect.act is not None and effect.act not in acts():
            raise unknown("act", effect.act, acts())
