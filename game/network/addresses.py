"""Addresses and codes, as people type them and as the screens show them."""

import ipaddress
import re
import secrets
import unicodedata
from typing import NamedTuple

from game.engine.faults import InputError
from game.engine.plain_text import printable

DEFAULT_PORT = 28735
EVERYWHERE = "0.0.0.0"
CODE_LENGTH = 6
LAST_PORT = 65535

_LABEL = r"[a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?"
_NAME = re.compile(rf"({_LABEL}\.)*(?=[a-z])(?!0x){_LABEL}\.?")
_HOST_AND_PORT = re.compile(r"(?:\[(.*)\]|([^:]*))(?::([0-9]{1,5}))?")
_LONGEST = 260
_DASHES = "-‐‑–—−ー"


class Address(NamedTuple):
    host: str
    port: int = DEFAULT_PORT

    def __str__(self) -> str:
        host = f"[{self.host}]" if ":" in self.host else self.host
        return host if self.port == DEFAULT_PORT else f"{host}:{self.port}"

    @property
    def is_loopback(self) -> bool:
        return self.host == "localhost" or (
            is_numeric(self.host) and ipaddress.ip_address(self.host).is_loopback
        )


def is_numeric(host: str) -> bool:
    try:
        ipaddress.ip_address(host)
    except ValueError:
        return False
    return "%" not in host  # An IPv6 scope may be any text at all.


def read_address(typed: str) -> Address:
    """An IP address or a computer's name, and perhaps a port. Raises `InputError`."""
    text = _plain(typed[:_LONGEST]).replace("。", ".").lower()
    if is_numeric(text):
        return Address(text)
    if found := _HOST_AND_PORT.fullmatch(text):
        host, port = found[1] or found[2] or "", int(found[3] or DEFAULT_PORT)
        if (is_numeric(host) or _NAME.fullmatch(host)) and 0 < port <= LAST_PORT:
            return Address(host, port)
    raise InputError("fault.network.address", text=repr(printable(typed, 60)))


def new_code() -> str:
    """Digits, which read the same in every language and under every input method."""
    return f"{secrets.randbelow(10**CODE_LENGTH):0{CODE_LENGTH}}"


def read_code(typed: str) -> str:
    """Raises `InputError`."""
    code = "".join(each for each in _plain(typed[:_LONGEST]) if each not in _DASHES)
    if not re.fullmatch(f"[0-9]{{{CODE_LENGTH}}}", code):
        raise InputError("fault.network.code", text=repr(printable(typed, 60)), n=CODE_LENGTH)
    return code


def spaced(code: str) -> str:
    return f"{code[: CODE_LENGTH // 2]} {code[CODE_LENGTH // 2 :]}"


def _plain(typed: str) -> str:
    return "".join(unicodedata.normalize("NFKC", typed).split())
