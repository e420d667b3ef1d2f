"""Adds what one copy of the game has changed in a stored value to what another has saved.

Tables are merged key by key, and structs field by field unless they are frozen. Where both copies
changed one thing, the later save stands, unless the field's type is annotated with a rule:

    stars: Annotated[dict[str, int], highest]
"""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, get_type_hints

import msgspec


@dataclass(frozen=True)
class Rule:
    """Settles (base, ours, theirs), where `base` is None for something new."""

    settle: Callable[[Any, Any, Any], Any]
    by_key: bool = True
    """On a table, it is for each of the values."""


def merged(base: Any, ours: Any, theirs: Any, rule: Rule | None = None) -> Any:
    """`theirs`, with the changes that lead from `base` to `ours`. None stands for nothing."""
    if ours == base:
        return theirs
    if theirs == base or theirs is None:
        return ours
    if ours is None:  # What one removed and the other changed is kept.
        return theirs
    if isinstance(ours, dict) and (rule is None or rule.by_key):
        was = base or {}
        values = {k: merged(was.get(k), ours.get(k), theirs.get(k), rule) for k in ours | theirs}
        return {key: value for key, value in values.items() if value is not None}
    if rule is not None:
        return rule.settle(base, ours, theirs)
    if isinstance(ours, msgspec.Struct) and type(theirs) is type(ours):
        return ours if ours.__struct_config__.frozen else _by_field(base, ours, theirs)
    return ours


def _by_field(base: Any, ours: msgspec.Struct, theirs: msgspec.Struct) -> msgspec.Struct:
    hints, changes = get_type_hints(type(ours), include_extras=True), {}
    for field in msgspec.structs.fields(ours):
        notes = getattr(hints[field.name], "__metadata__", ())
        rule = next((note for note in notes if isinstance(note, Rule)), None)
        was = getattr(base, field.name) if type(base) is type(ours) else _default(field)
        changes[field.name] = merged(
            was, getattr(ours, field.name), getattr(theirs, field.name), rule
        )
    return msgspec.structs.replace(ours, **changes)


def _default(field: msgspec.structs.FieldInfo) -> Any:
    if field.default_factory is not msgspec.NODEFAULT:
        return field.default_factory()
    return None if field.required else field.default


def _pooled(base: list[Any] | None, ours: list[Any], theirs: list[Any]) -> list[Any]:
    was, mine, others = (_numbered(items) for items in (base or [], ours, theirs))
    removed = was.keys() - (mine.keys() & others.keys())
    return [item for key, item in (mine | others).items() if key not in removed]


def _numbered(items: list[Any]) -> dict[tuple[bytes, int], Any]:
    """Each item under its content, and the count that tells it from its twins."""
    seen: Counter[bytes] = Counter()
    found = {}
    for item in items:
        content = msgspec.json.encode(item, order="sorted")
        seen[content] += 1
        found[content, seen[content]] = item
    return found


def keyed(field: str, rule: Rule | None = None) -> Rule:
    """For a list of structs that this field tells apart. Each is kept whole, or by the rule."""

    def settle(base: list[Any] | None, ours: list[Any], theirs: list[Any]) -> list[Any]:
        was, mine, others = (
            {getattr(item, field): item for item in items} for items in (base or [], ours, theirs)
        )
        return list(merged(was, mine, others, rule or Rule(whole.settle)).values())

    return Rule(settle)


highest = Rule(lambda base, ours, theirs: max(ours, theirs))
"""For a best result."""
tally = Rule(lambda base, ours, theirs: max(0, theirs + ours - (base or 0)))
"""For a count that both may add to."""
pooled = Rule(_pooled)
"""For a list that both may add to and take from. An item that both changed is kept both ways."""
whole = Rule(lambda base, ours, theirs: ours, by_key=False)
"""For a value whose parts only make sense together."""
