"""The briefing: the plan of the player's deck beside what to fear from the opponent."""

from hashlib import sha256

import msgspec
import pygame

from game.client.base import theme
from game.client.base.words import Rich
from game.client.cards.dialogs import zoomable
from game.client.play.skins import SKINS
from game.client.ui.screen import Dialog, DialogHost
from game.client.ui.widgets import Button, centre_lines, glyph, label, paragraph
from game.lessons.briefing.matchups import brief
from game.lessons.briefing.points import Column, Matchup, Point
from game.scene import Colour, Node, Panel, Span

_MARGIN, _COLUMN, _ROW, _OUTLINE = 40, 830, 102, 112
_TOP = 104
_FOOT = 116


def digest(matchup: Matchup) -> str:
    return sha256(msgspec.json.encode(matchup)).hexdigest()[:16]


def is_due(app: DialogHost, matchup: Matchup) -> bool:
    """It is not given twice running for the same decks."""
    return app.profile.tips and app.profile.last_briefing != digest(matchup)


def open_briefing(app: DialogHost, matchup: Matchup) -> None:
    app.change_profile(last_briefing=digest(matchup))
    app.open(BriefingDialog(app, matchup))


class BriefingDialog(Dialog):
    def __init__(self, app: DialogHost, matchup: Matchup) -> None:
        plan, fears = brief(matchup)
        self._picture = SKINS[matchup.game].picture
        self._words = words = self._picture.words(app)
        self._outline = max(len(plan.outline), len(fears.outline)) * _OUTLINE / 2
        body = 56 + self._outline + _ROW * max(len(plan.points), len(fears.points))
        width, height = 2 * _COLUMN + 3 * _MARGIN, _TOP + body + _FOOT
        super().__init__(app, width, height, words("briefing.title"))
        self.name = "briefing"
        sides = ((plan, "plan", "sword", theme.JADE), (fears, "fear", "eye", theme.EMBER))
        for at, side in enumerate(sides):
            self.panel.add(self._column(*side)).position = (
                _MARGIN + at * (width - _MARGIN) / 2,
                _TOP,
            )
        note = words("briefing.printed")
        self.panel.add(label(app, note, _MARGIN, height - 62, 21, theme.MUTED, width=width - 460))
        text = words("briefing.close")
        done = Button(app, text, self._done, 340, 68, look="primary", key="Space", name="briefed")
        done.position = (width - _MARGIN - 340, height - 96)
        self.first = self.panel.add(done)
        self.keys[pygame.K_SPACE] = done.press

    def _done(self) -> None:
        self.close()
        self.app.expect_double_press()  # Or the same key would keep the opening hand.

    def _column(self, column: Column, name: str, icon: str, colour: Colour) -> Node:
        app, words, node = self.app, self._words, Node(name=name)
        names = " / ".join(map(words.of, column.names))
        title = " · ".join(filter(None, (words(f"briefing.heading.{name}"), names)))
        node.add(glyph(icon, 32, 18, 24, colour))
        node.add(label(app, title, 46, 24, 29, colour, family="bold", width=_COLUMN - 50))
        lines: Rich = []
        for whose, text in zip(column.names, column.outline, strict=False):
            if len(column.outline) > 1:
                lines.append(Span(f"{words.of(whose)}  ", family="bold"))
            lines += [*words.markup(text), "\n"]
        if lines:
            node.add(paragraph(app, lines[:-1], 4, 50, _COLUMN - 8, 22, height=self._outline))
        for at, point in enumerate(column.points):
            node.add(self._row(point)).y = 56 + self._outline + at * _ROW
        return node

    def _row(self, point: Point) -> Node:
        app, words, height = self.app, self._words, _ROW - 8
        row = Panel(_COLUMN, height, (255, 255, 255, 12), radius=14)
        if point.cards:
            picture = zoomable(self._picture(app, point.cards[0], scale=0.27))
            row.add(picture).position = (46, height / 2)
        else:
            row.add(glyph("blossom", 36, 46, height / 2, theme.PINK))
        text = words.say(point.says)
        for at, card in enumerate(point.cards if point.lists else ()):
            text += words.rich("briefing.next_card" if at else "briefing.first_card", card=card)
        for keyword in point.keywords:
            text += [" ", *words.link(keyword)]
        centre_lines(row.add(paragraph(app, text, 94, 3, _COLUMN - 108, 24, height=height - 6)))
        return row
