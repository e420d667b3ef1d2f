"""The limits on a TOML file's shape, tested before it is parsed.

The parser spends a kilobyte on each table that a key names, and more the deeper it lies, so a few
megabytes of dotted keys would take all the memory there is.
"""

import re

from game.engine.faults import InputError

MAX_NESTING = 32
MAX_TABLES = 300_000

# A string or a comment, which is passed over whole even if it is never closed, or punctuation.
_TOKEN = re.compile(
    r'"""[^"\\]*(?:(?:\\.|"(?!""))[^"\\]*)*"{0,5}'
    r'|"[^"\\\n]*(?:\\.[^"\\\n]*)*"?'
    r"|'''.*?(?:'{3,5}|\Z)"
    r"|'[^'\n]*'?"
    r"|#[^\n]*"
    r"|[][{}.,=\n]",
    re.DOTALL,
)


def too_deep() -> InputError:
    return InputError("fault.file.too_deep", most=MAX_NESTING)


def check_shape(text: str) -> None:
    """A heading does not show which of its parents are lists, so a depth may be counted short."""
    section = depth = tables = 0
    in_key, in_heading = True, False
    opened: list[tuple[str, int]] = []
    for token in _TOKEN.finditer(text):
        match mark := token[0]:
            case "." if in_key:
                depth, tables = depth + 1, tables + 1
            case "[" if in_key and not opened:
                depth, tables, in_heading = depth + 1 if in_heading else 1, tables + 1, True
            case "[" | "{":
                depth, tables, in_key = depth + 1, tables + 1, mark == "{"
                opened.append((mark, depth))
            case "]" | "}" if opened:
                depth, in_key = opened.pop()[1] - 1, False
            case "=":
                in_key = False
            case "," if opened:
                depth, in_key = opened[-1][1], opened[-1][0] == "{"
            case "\n" if not opened:
                section = depth if in_heading else section
                depth, in_key, in_heading = section, True, False
        if depth > MAX_NESTING:
            raise too_deep()
        if tables > MAX_TABLES:
            raise InputError("fault.file.too_many_tables", most=MAX_TABLES)
