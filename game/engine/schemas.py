"""Checking plain data against a schema, whatever the letter case of its keys and fixed words.

msgspec does the checking, but wants exact spelling and cannot say under which key of a table a
fault lies. So data that it refuses is gone through again, a value at a time.
"""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from enum import EnumMeta
from functools import cache
from types import UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin

import msgspec

from game.engine.faults import InputError, unknown
from game.engine.parser_errors import value_fault
from game.engine.plain_text import fold

T = TypeVar("T")
_Place = tuple[str, ...]


def convert(data: object, kind: type[T], stray: Callable[[InputError], object] | None = None) -> T:
    """`stray` is told of each unknown key that the schema would pass over in silence."""
    if stray is None:
        with suppress(msgspec.ValidationError, InputError):
            return msgspec.convert(data, kind, str_keys=True)
    return msgspec.convert(_Speller(stray).respelt(data, kind, ()), kind, str_keys=True)


class _Speller:
    def __init__(self, stray: Callable[[InputError], object] | None) -> None:
        self._stray = stray

    def respelt(self, data: Any, kind: Any, place: _Place) -> Any:
        """The data as the schema spells it. The innermost fault is the one that is raised."""
        members = _members(kind)
        if isinstance(data, dict):
            data = self._table(data, members, place)
        elif isinstance(data, list):
            data = self._items(data, members, place)
        elif isinstance(data, str) and str not in members and (words := _words(members)):
            data = _one_of(words, data, place)
        try:
            msgspec.convert(data, kind, str_keys=True)
        except msgspec.ValidationError as error:
            raise value_fault(str(error)).at(*place) from None
        except InputError as error:  # From a struct's own `__post_init__`.
            raise error.at(*place) from None
        return data

    def _table(self, table: dict[str, Any], members: Sequence[Any], place: _Place) -> Any:
        for each in members:
            if get_origin(each) in (dict, Mapping):
                inner = get_args(each)[1]
                return {key: self.respelt(v, inner, (*place, key)) for key, v in table.items()}
        structs = [each for each in members if isinstance(each, msgspec.StructMeta)]
        return self._struct(table, structs, place) if structs else table

    def _struct(self, table: dict[str, Any], structs: Sequence[Any], place: _Place) -> Any:
        struct, found = structs[0], {}
        if tag_key := struct.__struct_config__.tag_field:
            tags = {each.__struct_config__.tag: each for each in structs}
            if not isinstance(tag := table.get(tag_key), str):
                return table
            found[tag_key] = _one_of(list(tags), tag, (*place, tag_key))
            struct = tags[found[tag_key]]
        fields = _fields(struct)
        for key, value in table.items():
            if field := fields.get(fold(key)):
                name = field.encode_name
                found[name] = self.respelt(value, field.type, (*place, name))
            elif key != tag_key:
                fault = unknown("key", key, fields).at(*place)
                if struct.__struct_config__.forbid_unknown_fields:
                    raise fault
                if self._stray is not None:
                    self._stray(fault)
        return found

    def _items(self, items: list[Any], members: Sequence[Any], place: _Place) -> Any:
        for each in members:
            if get_origin(each) in (list, tuple, set, frozenset, Sequence):
                kinds = get_args(each)
                if get_origin(each) is not tuple or kinds[-1] is ...:
                    kinds = kinds[:1] * len(items)
                if len(kinds) == len(items):
                    *outer, name = (*place[:-1], f"{place[-1]} ") if place else ("#",)
                    return [
                        self.respelt(item, kinds[at], (*outer, f"{name}{at + 1}"))
                        for at, item in enumerate(items)
                    ]
        return items


def _members(kind: Any) -> list[Any]:
    """The types of a union, or the one type, without their constraints."""
    if get_origin(kind) is Annotated:
        return _members(get_args(kind)[0])
    if get_origin(kind) in (Union, UnionType):
        return [member for each in get_args(kind) for member in _members(each)]
    return [kind]


@cache
def _fields(struct: type[msgspec.Struct]) -> dict[str, msgspec.structs.FieldInfo]:
    return {fold(field.encode_name): field for field in msgspec.structs.fields(struct)}


def _words(members: Sequence[Any]) -> list[str]:
    """The only strings that these types admit."""
    values: list[object] = []
    for each in members:
        if get_origin(each) is Literal:
            values += get_args(each)
        elif isinstance(each, EnumMeta):
            members_by_name: Mapping[str, Any] = each.__members__
            values += (member.value for member in members_by_name.values())
    return [value for value in values if isinstance(value, str)]


def _one_of(words: Sequence[str], typed: str, place: _Place) -> str:
    for word in words:
        if fold(word) == fold(typed):
            return word
    raise unknown("value", typed, words).at(*place)
