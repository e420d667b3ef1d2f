"""The opponent's last turn in a few lines, each with the life that it cost."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame

from game.client.base import theme
from game.client.base.words import Rich
from game.client.table.table import Table
from game.client.ui.screen import Dialog, scroll_keys
from game.client.ui.widgets import glyph, label, paragraph
from game.engine.events import Event, TurnBegan
from game.scene import Panel, Scroller

_WIDTH, _TALLEST = 1100, 700
_TEXT_X = 130


class Moment(NamedTuple):
    words: Rich
    life: int = 0


def their_turn_began(events: Sequence[Event], seat: int) -> int | None:
    """The index of the start of the opponent's latest turn."""
    for at in reversed(range(len(events))):
        if isinstance(event := events[at], TurnBegan) and event.seat != seat:
            return at
    return None


def recap_dialog(table: Table, moments: Sequence[Moment]) -> Dialog:
    app, words, lost = table.app, table.words, sum(moment.life for moment in moments)
    moments = moments or [Moment(words.rich("recap.quiet"))]
    width = _WIDTH - 90 - _TEXT_X
    texts = [paragraph(app, each.words, _TEXT_X, 0, width, 26, flows=True) for each in moments]
    height = min(_TALLEST, sum(text.height + 30 for text in texts))
    title = words("recap.title", n=lost) if lost else words("recap.title_unhurt")
    dialog = Dialog(app, _WIDTH, height + 150, title)
    dialog.name = "recap dialog"
    dialog.add_close_button()
    scroller = dialog.panel.add(Scroller(_WIDTH - 70, height, x=40, y=112))
    y = 0.0
    for moment, text in zip(moments, texts, strict=True):
        fill = theme.with_alpha(theme.VERMILION, 70) if moment.life else theme.SHADE
        row = scroller.content.add(Panel(_WIDTH - 80, text.height + 22, fill, radius=12, y=y))
        row.add(text).y, middle = 11, row.height / 2
        if moment.life:
            row.add(glyph("petal", 34, 32, middle, theme.PINK))
            row.add(label(app, f"-{moment.life}", 56, middle, 32, theme.PINK, family="bold"))
        else:
            row.add(glyph("dot", 24, 60, middle, theme.MUTED))
        y += row.height + 8
    scroll_keys(dialog, scroller)
    dialog.keys[pygame.K_n] = dialog.close
    return dialog
