"""How a goddess's own module of the client is found, and what it may say of her cards' faces."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import NamedTuple

from game.client.base.words import Rich
from game.sakura.rules.faces import Face
from game.scene import Colour

_PACKAGE = "game.client.games.sakura.goddesses"


class Sides(NamedTuple):
    """The two sides of her two-sided cards. Each is a glossary term with an icon of its name."""

    terms: tuple[str, str]
    flip: str = ""
    """The locale key of the deck builder's button for the second side, if her pool has any."""


class LiveText(NamedTuple):
    """Card text whose look follows some readings of the seat that holds the card."""

    reads: tuple[str, ...]
    restyle: Callable[[Rich, Mapping[str, int], Colour], Rich]
    """Takes the text, the readings, and the colour for whatever is not lit."""


@dataclass(frozen=True)
class CardLook:
    frames: Mapping[str, Colour] = field(default_factory=dict)
    """By card class, a frame's colour in place of that of the card's type."""
    motifs: tuple[str, ...] = ()
    """The card classes that wear a motif of their own name in place of hers."""
    sides: Sides | None = None
    disguises: Mapping[str, str] = field(default_factory=dict)
    """By key, the cards that take the name of what they count as, and the term that says so."""
    live_text: LiveText | None = None


@cache
def module_of(goddess: str) -> ModuleType | None:
    """`goddess` is her own id, not a form's. One with nothing to draw has no module."""
    name = f"{_PACKAGE}.{goddess.replace('-', '_')}"
    return import_module(name) if find_spec(name) else None


def card_look(goddess: str) -> CardLook:
    module = module_of(goddess)
    return module.look.cards if module else CardLook()


def sides_of(face: Face) -> Sides:
    if (sides := card_look(face.home).sides) is None:
        raise LookupError(f"{face.id} has two sides, which the look of {face.home} does not name")
    return sides


def live_text(face: Face, text: Rich, readings: Mapping[str, int], unlit: Colour) -> Rich:
    """The text of a card as it looks for a holder with these readings."""
    live = card_look(face.home).live_text
    if live is None or not readings.keys() >= set(live.reads):
        return text
    return live.restyle(text, readings, unlit)
