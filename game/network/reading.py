"""Reading a peer's bytes: each message is typed, bounded and checked before anything uses it."""

import functools
import operator
import re
from enum import Enum
from typing import Any

import msgspec

from game.engine.events import SHARED_EVENTS
from game.engine.faults import InputError
from game.engine.languages import ENGLISH, LANGUAGES
from game.engine.record_limits import MAX_ITEMS, vet
from game.engine.sentences import BLANK, sentences
from game.engine.words import Phrase, Translated
from game.engine.zones import SEATS, CardView
from game.games import edition
from game.glossary import glossary
from game.network import messages as m
from game.network.dialects import DIALECTS
from game.network.messages import AnySheet, Message, ProtocolError
from game.network.transport import GUEST_BYTES, HOST_BYTES

_MOST_OPTIONS = 50_000
_DEEPEST = 100
"""A forecast nests three levels for each choice that a card offers."""
_MOST_BLANKS = 16
_WORD = re.compile(r"[\w .,:;#+=@|-]{0,200}", re.ASCII)
"""Ids and keys. Some pick a picture by its name, so none has a slash, and none has brackets."""

_FROM_GUEST = msgspec.msgpack.Decoder(m.Unlike | m.Join | m.Claim | m.Act | m.Goodbye)
_AT_THE_DOOR = msgspec.msgpack.Decoder(m.Hello | m.Refused | m.Ticket | m.Welcome)


def read_from_guest(data: bytes) -> Message:
    """Raises `ProtocolError`."""
    return _decoded(_FROM_GUEST, data, GUEST_BYTES)


def read_from_host(data: bytes, game: str | None) -> Message:
    """`game` is None until the guest has its seat. Raises `ProtocolError`."""
    if game is None:
        return _decoded(_AT_THE_DOOR, data, GUEST_BYTES)
    message = _decoded(_seated(game), data, HOST_BYTES)
    if isinstance(message, m.Sheet):
        try:
            _Checker(game).sheet(message)
        except InputError as error:
            raise ProtocolError(str(error)) from None
    return message


def _decoded(decoder: msgspec.msgpack.Decoder[Any], data: bytes, most: int) -> Message:
    if len(data) > most:
        raise ProtocolError("too large")
    try:
        message: Message = decoder.decode(data)
    except (msgspec.DecodeError, ValueError, TypeError, OverflowError, RecursionError) as error:
        raise ProtocolError(str(error)) from None
    return message


@functools.cache
def _seated(game: str) -> msgspec.msgpack.Decoder[Any]:
    view, aims, preview, outlook, retold, *_ = DIALECTS[game]
    event = functools.reduce(operator.or_, (*SHARED_EVENTS, *edition(game).events, *retold))
    generic: Any = m.Sheet
    sheet = generic[view, event, aims, preview, outlook]
    return msgspec.msgpack.Decoder(sheet | m.Progress | m.Played | m.Goodbye)


@functools.cache
def _cards(game: str) -> frozenset[str]:
    return frozenset(card.id for card in edition(game).listing())


def _require(holds: object, what: str) -> None:
    if not holds:
        raise ProtocolError(what)


class _Checker:
    """Holds a sheet to the limits of a stranger's record, and to the names that this game has."""

    def __init__(self, game: str) -> None:
        self._game = game

    def sheet(self, sheet: AnySheet) -> None:
        for part in (sheet.view, sheet.first_view, sheet.result, *sheet.events):
            self._check(part)
        _require(sheet.result == sheet.view.result, "two results")
        _require(sheet.result is None or sheet.advice is None, "a question after the end")
        self._check(sheet.advice)

    def _check(self, value: Any, key: str = "", depth: int = 0) -> None:
        _require(depth < _DEEPEST, "too deep")
        if isinstance(value, Enum | bool) or value is None:
            return
        if isinstance(value, str):
            _require(_WORD.fullmatch(value) and ".." not in value, f"{key} is no id")
        elif isinstance(value, int):
            vet(value, key)
        elif isinstance(value, float):
            _require(0 <= value <= 1, f"{key} is no chance")
        elif isinstance(value, Translated):
            self._name(value)
        elif isinstance(value, Phrase):
            self._phrase(value)
        elif isinstance(value, msgspec.Struct):
            if isinstance(value, CardView):
                _require(value.face is None or value.face in _cards(self._game), "unknown card")
            for name in value.__struct_fields__:
                self._check(getattr(value, name), name, depth + 1)
        elif isinstance(value, dict):
            _require(len(value) <= MAX_ITEMS, f"{key} is too long")
            for name, item in value.items():
                self._check(name, "tag", depth + 1)
                self._check(item, name if isinstance(name, str) else key, depth + 1)
        else:
            _require(len(value) <= (_MOST_OPTIONS if key == "options" else MAX_ITEMS), "too long")
            names = getattr(value, "_fields", None) or [key] * len(value)
            for name, item in zip(names, value, strict=True):
                self._check(item, name, depth + 1)

    def _name(self, name: Translated) -> None:
        for language in LANGUAGES:
            vet(text := name.written(language), language)
            _require("[" not in text, "a link in a name")

    def _phrase(self, phrase: Phrase) -> None:
        sentence = sentences(ENGLISH).get(phrase.key)
        _require(sentence is not None and len(phrase.values) <= _MOST_BLANKS, "unknown sentence")
        blanks = {blank[1] for blank in BLANK.finditer(sentence or "")}
        _require(blanks <= phrase.values.keys(), "an empty blank")
        for name, value in phrase.values.items():
            if isinstance(value, Translated):
                self._name(value)
                continue
            vet(value, name)
            if name.startswith("term"):
                _require(value in glossary(self._game), "unknown term")
            elif name.startswith("who"):
                _require(value in SEATS, "unknown seat")
            elif name.startswith("card"):
                self._check(value, name)
