"""A card in words, for where its own print is too small."""

import re
from functools import partial

from game.client.base import theme
from game.client.base.words import Rich
from game.client.cards.picture import Picture
from game.client.ui.context import Context
from game.scene import Colour, Content, Node, Panel, Span, Text, TextStyle

_PAD = 18, 3


def in_words(
    picture: Picture, ink: Colour, *, numbers: bool = True, rules: bool = True, gap: str = "  "
) -> Rich:
    """Its name in `ink`, and then what is wanted of the rest. `gap` parts numbers from rules."""
    name, facts, text = picture.written_out()
    parts: Rich = [Span(name, ink, "bold")]
    if shows_facts := bool(facts and numbers):
        parts += ["  ", Span(" · ".join(facts), theme.WHITE, "bold")]
    if text and rules:
        parts.append(gap if shows_facts else "  ")
        parts += (_run_in(part) if isinstance(part, str) else part for part in text)
    return parts


def _run_in(words: str) -> str:
    """A line that does not end in a stop of its own is ended by a dot."""
    return re.sub(r"(?<=[.,:;。、：，；])\n", " ", words).replace("\n", " · ")


class Reader(Panel):
    """A strip that writes out the card that is pointed at. It grows before its words shrink."""

    inert = True

    def __init__(self, app: Context, width: float, height: float, size: float = 21) -> None:
        fill, border = theme.SOLID_LACQUER, theme.FAINT_LINE
        super().__init__(width, height, fill, radius=12, border=border, z=5, name="reader")
        self._app, self._least_height = app, height
        self._style = TextStyle(size, theme.PAPER, align="centre", valign="top", spacing=1.15)

    def follow(self, root: Node, *, lingers: bool = True) -> None:
        """Read whichever of the face-up cards under a node is pointed at.

        Unless it `lingers`, it hides when the card is left.
        """
        for each in root.walk():
            if isinstance(each, Picture) and each.face is not None:
                each.on_enter = partial(self._point_at, each)
                if not lingers:
                    each.on_leave = partial(self._leave, each)

    def invite(self) -> None:
        self.say([Span(self._app.words("viewer.point_to_read"), theme.MUTED)])

    def _point_at(self, picture: Picture) -> None:
        picture.swell = 1.05
        self.read(picture)

    def _leave(self, picture: Picture) -> None:
        picture.swell, self.visible = 1.0, False

    def read(self, picture: Picture) -> None:
        self.say(in_words(picture, theme.BRIGHT_GOLD))

    def say(self, words: Content) -> None:
        self.clear()
        width = self.width - 2 * _PAD[0]
        text = self.add(Text(self._app.fonts, words, self._style, width=width, flows=True))
        self.height = max(self._least_height, text.height + 2 * _PAD[1])
        text.position = _PAD[0], (self.height - text.height) / 2
        self.visible = True
