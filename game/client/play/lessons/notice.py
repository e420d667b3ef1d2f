"""The sheet that comes with a step: a new position, words not yet taught, and the star goals."""

from game.client.base import theme
from game.client.base.words import Rich, Words
from game.client.play.lessons.coach import HINT_INK
from game.client.ui.context import Context
from game.client.ui.widgets import glyph, paragraph
from game.glossary import glossary
from game.lessons.attempt import Attempt
from game.lessons.preface import Preface
from game.scene import Node, Panel, Span

_LEFT, _RIGHT, _PAD, _GAP = 52, 18, 12, 2
_SIZE = 22


class Notice(Node):
    blocks = True

    def __init__(self, app: Context, lesson: Attempt) -> None:
        super().__init__(anchor=(0.5, 0), z=56, visible=False, name="notice")
        self._app, self._lesson = app, lesson
        self._rows: list[tuple[str, Rich]] = []
        self.shows_stars = False

    def hide(self) -> None:
        self.clear()
        self.visible = False

    def write(self, words: Words, preface: Preface) -> bool:
        """Says whether there is anything to lay out."""
        paper, self._rows, self.shows_stars = words.paper, [], preface.shows_stars
        if preface.is_new_position:
            heading = Span(paper("lesson.new_position"), theme.VERMILION, "bold")
            self._rows.append(("restart", [heading, "  ", paper("lesson.new_position_note")]))
        for term in preface.terms:
            meaning = paper.markup(glossary(words.game)[term].text)
            self._rows.append(("book", [*paper.link(term), "  ", *meaning]))
        if preface.shows_stars:
            self._rows.append(("star", paper.rich("lesson.star_finish")))
            self._rows += [("star", paper.markup(text)) for text, _ in self._lesson.criteria]
        self.hide()
        return bool(self._rows)

    def lay_out(self, most_width: float, *, fills: bool = False) -> None:
        """It is as wide as its words, unless it `fills` the width."""
        self.clear()
        self.visible, y, widest = True, float(_PAD), 0.0
        for icon, words in self._rows:
            room = most_width - _LEFT - _RIGHT
            text = paragraph(self._app, words, _LEFT, y, room, _SIZE, theme.INK, flows=True)
            self.add(glyph(icon, 26, 28, y + text.font_size * 0.68, HINT_INK))
            y, widest = y + self.add(text).height + _GAP, max(widest, text.text_width)
        self.width = most_width if fills else widest + _LEFT + _RIGHT
        self.height = y - _GAP + _PAD
        self.add(Panel(self.width, self.height, theme.PAPER, radius=18, border=theme.GOLD, z=-1))
