"""The sign and the colour of each kind of episode, on the graph, in the list and on its card."""

from collections.abc import Sequence

from game.client.base import theme
from game.client.base.words import Rich
from game.client.play.hints.advice_text import percent
from game.client.ui.context import Context
from game.client.ui.widgets import glyph, label
from game.scene import Circle, Colour, Span

_LETTERS = {"good": "!", "mistake": "?", "blunder": "??"}
_ICONS = {"found_win": "star", "missed_win": "star-outline", "luck": "cards", "opponent": "sword"}


def colour_of(kind: str) -> Colour:
    if kind in ("good", "found_win"):
        return theme.JADE
    if kind in ("luck", "opponent"):
        return theme.BLUE
    return theme.BRIGHT_GOLD if kind == "mistake" else theme.EMBER


def mark(app: Context, kind: str, x: float, y: float, radius: float = 20) -> Circle:
    disc = Circle(radius, colour_of(kind), border=theme.NIGHT, x=x, y=y)
    if kind in _LETTERS:
        text, size = _LETTERS[kind], radius * 1.2
        disc.add(label(app, text, radius, radius, size, theme.NIGHT, family="bold", align="centre"))
    else:
        disc.add(glyph(_ICONS[kind], radius * 1.35, radius, radius, theme.NIGHT))
    return disc


def chances_text(chances: Sequence[float]) -> Rich:
    if not chances[1:]:
        return [percent(chances[0])]
    before, after = chances
    ink = theme.JADE if after > before else theme.EMBER
    return [percent(before), " → ", Span(percent(after), ink)]
