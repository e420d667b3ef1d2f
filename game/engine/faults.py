"""The error for input that cannot be used, which names the file, the place and the cause."""

import difflib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from game.engine.plain_text import fold, printable

_LONGEST_MESSAGE = 2000
_LONGEST_PLACE = 400
_LONGEST_NAME = 80


class InputError(Exception):
    """Input that cannot be used. Its message is one line, ready to show."""

    def __init__(self, message: str) -> None:
        super().__init__(printable(message, _LONGEST_MESSAGE))


@contextmanager
def located(place: object) -> Iterator[None]:
    """Put a file name or a key in front of any input error raised inside."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{printable(place, _LONGEST_PLACE)}: {error}") from None


def unknown(what: str, name: str, known: Iterable[str]) -> InputError:
    name, names = printable(name, _LONGEST_NAME), {fold(each): each for each in known}
    if nearest := difflib.get_close_matches(fold(name), names, n=1):
        advice = f" (did you mean {names[nearest[0]]!r}?)"
    else:
        advice = f" (expected one of {', '.join(names.values())})" * (0 < len(names) <= 8)
    return InputError(f"unknown {what} {name!r}{advice}")
