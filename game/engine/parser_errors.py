"""The errors of the parsers, msgspec and the system, in the game's own sentences.

Their messages are English, so none is passed on. One that is not known here gets a general cause.
"""

import errno
import re
import unicodedata
from functools import reduce

from game.engine.faults import InputError
from game.engine.words import Phrase, Translated, phrase

_SYSTEM = {
    errno.ENOENT: "fault.system.missing",
    errno.EACCES: "fault.system.denied",
    errno.EPERM: "fault.system.denied",
    errno.EISDIR: "fault.system.folder",
    errno.ENOTDIR: "fault.system.in_the_way",
    errno.EEXIST: "fault.system.in_the_way",
    errno.ENOSPC: "fault.system.full",
    errno.EDQUOT: "fault.system.full",
    errno.EROFS: "fault.system.read_only",
    errno.ENAMETOOLONG: "fault.system.bad_name",
}
# By the start of tomli's or json's message.
_SYNTAX = {
    "Invalid value|Expecting value": "fault.syntax.value",
    "Invalid statement|Invalid initial character": "fault.syntax.key",
    "Expecting property name": "fault.syntax.quoted_key",
    "Expected '='": "fault.syntax.equals",
    "Expecting ':'": "fault.syntax.colon",
    "Expected newline": "fault.syntax.line_end",
    "Extra data": "fault.syntax.extra",
    "Cannot |Duplicate ": "fault.syntax.twice",
    r"Expected '\]": "fault.syntax.heading",
    "Unclosed |Expecting ','": "fault.syntax.comma",
    r"""Unterminated |Expected "'|.* character '\\n'""": "fault.syntax.quote",
    "(Illegal|Found invalid|Invalid control) character": "fault.syntax.control",
    r"Unescaped |Invalid hex|Escaped |Invalid \\": "fault.syntax.backslash",
}
_BOUNDS = {
    "`(?:int|float)` >= ": "fault.value.at_least",
    "`(?:int|float)` <= ": "fault.value.at_most",
    "`str` of length >= ": "fault.value.short_text",
    "`str` of length <= ": "fault.value.long_text",
    "`(?:array|object)` of (?:length >= |at least length )": "fault.value.few_items",
    "`(?:array|object)` of (?:length <= |at most length )": "fault.value.many_items",
    "`array` of length ": "fault.value.items",
}
_KINDS = {
    "int": "fault.value.int",
    "float": "fault.value.float",
    "str": "fault.value.str",
    "bool": "fault.value.bool",
    "array": "fault.value.array",
    "object": "fault.value.object",
    "null": "fault.value.null",
    "date": "fault.value.date",
    "time": "fault.value.date",
    "datetime": "fault.value.date",
}
_CURLY_QUOTE = re.compile("[“”„‟‘’＂]")


def system_fault(error: OSError) -> InputError:
    if error.errno in _SYSTEM:
        return InputError(_SYSTEM[error.errno])
    return InputError("fault.system.other", code=errno.errorcode.get(error.errno or 0, "?"))


def syntax_fault(notation: str, text: str, at: int, message: str) -> InputError:
    start = text.rfind("\n", 0, at) + 1
    line, cause = text.count("\n", 0, at) + 1, _likelier(notation, text, start, at)
    if cause is None:
        keys = (key for pattern, key in _SYNTAX.items() if re.match(pattern, message))
        cause = Phrase(next(keys, "fault.syntax.other"))
    column = at - start + 1
    return InputError("fault.syntax.at", notation=notation, line=line, column=column, cause=cause)


def _likelier(notation: str, text: str, start: int, at: int) -> Phrase | None:
    """What a parser cannot know: that a word processor, an IME or a full disk has been at work."""
    before, letter = text[start:at], text[at : at + 1]
    unclosed = letter in ("\n", "") and before.count('"') % 2
    if quote := _CURLY_QUOTE.search(before[before.rfind('"') :] if unclosed else letter):
        return phrase("fault.syntax.curly", quote=quote[0])
    if not letter.isascii() and (plain := unicodedata.normalize("NFKC", letter)).isascii():
        return phrase("fault.syntax.lookalike", code=f"{ord(letter):04X}", plain=repr(plain))
    if text.startswith("```", at):
        return phrase("fault.syntax.fence")
    if text.startswith("//", at):
        return phrase("fault.syntax.comment", notation=notation)
    if letter in ("}", "]") and text[:at].rstrip().endswith(","):
        return phrase("fault.syntax.last_comma")
    if not text.strip():
        return phrase("fault.syntax.empty")
    if unclosed:
        return phrase("fault.syntax.quote")
    return None if letter else phrase("fault.syntax.early_end")


def value_fault(message: str) -> InputError:
    """From the message of msgspec's `ValidationError`."""
    if missing := re.match("Object missing required field `(.+?)`", message):
        return InputError("fault.value.needs", key=missing[1])
    for pattern, key in _BOUNDS.items():
        if bound := re.match(rf"Expected {pattern}(-?\d+(?:\.\d*[1-9])?)", message):
            return InputError(key, n=bound[1])
    if kinds := re.match(r"Expected `(.+?)`, got `(?:datetime\.)?(\w+)`", message):
        # TOML has no null to write, and in JSON it is never what was meant.
        expected, got = kinds[1].removesuffix(" | null").split(" | "), kinds[2]
        if _KINDS.keys() >= {*expected, got}:
            wanted = reduce(_either, (InputError(_KINDS[each]).text for each in expected))
            return InputError("fault.value.kind", expected=wanted, got=Phrase(_KINDS[got]))
    return InputError("fault.value.other")


def _either(first: Translated, second: Translated) -> Translated:
    return InputError("fault.value.either", first=first, second=second).text
