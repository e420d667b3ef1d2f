"""Which habits are fading over the player's reviewed games."""

from collections.abc import Callable, Sequence
from functools import partial
from statistics import fmean

from game.client.base import theme
from game.client.modes.review.lessons import lesson_for
from game.client.play.hints.advice_text import percent
from game.client.ui.screen import Host
from game.client.ui.widgets import Button, glyph, label, paragraph
from game.engine.sentences import sentences
from game.scene import Colour, Node, Panel, Scroller
from game.storage.reviews import RECENT, ReviewSummary, Trend, trends

_ROW, _BARS, _TALLEST = 86, 200, 30


def trends_list(
    app: Host,
    game: str,
    summaries: Sequence[ReviewSummary],
    size: tuple[float, float],
    back: Callable[[], object],
) -> Node:
    """From reviews with the oldest first. A habit's lesson leads `back` when it is left."""
    words, (width, height), group = app.words, size, Node()
    lately = [each.accuracy for each in summaries[-RECENT:] if each.accuracy is not None]
    if lately:
        text = words("review.trend.accuracy", share=percent(fmean(lately)))
        group.add(label(app, text, 10, 24, 24, family="bold", width=width - 20))
    # A later release may have noted habits that this one does not know.
    known = [t for t in trends(summaries) if f"review.habit.{t.habit}.name" in sentences("en")]
    rows = group.add(Scroller(width, height - 52, y=52))
    for at, trend in enumerate(known):
        rows.content.add(_row(app, game, trend, width - 20, back)).position = (
            4,
            4 + at * (_ROW + 8),
        )
    if not known:
        group.add(glyph("hint", 110, width / 2, 224, theme.UNLIT))
        text = words("review.trend.clean" if summaries else "review.trend.none")
        group.add(
            paragraph(app, text, 26, 304, width - 52, 25, theme.MUTED, height=140, align="centre")
        )
    return group


def _row(app: Host, game: str, trend: Trend, width: float, back: Callable[[], object]) -> Node:
    words, ink = app.words, _ink(trend)
    row = Button(app, "", partial(_study, app, game, trend.habit, back), width, _ROW, look="quiet")
    row.name = f"habit {trend.habit}"
    name = words(f"review.habit.{trend.habit}.name")
    row.add(label(app, name, 14, 23, 23, family="bold", width=width - 64))
    row.add(glyph("book", 24, width - 26, 23, theme.MUTED))
    change = words(f"review.trend.{trend.change}")
    row.add(label(app, change, width - 14, 62, 21, ink, align="right", width=width - _BARS - 40))
    pitch, most = min(24.0, _BARS / len(trend.counts)), max(trend.counts)
    for at, count in enumerate(trend.counts):
        tall = max(3.0, _TALLEST * count / most)
        row.add(
            Panel(pitch - 3, tall, ink if count else theme.UNLIT, x=14 + at * pitch, y=76 - tall)
        )
    return row


def _ink(trend: Trend) -> Colour:
    if trend.change in ("fading", "gone"):
        return theme.JADE
    return theme.EMBER if trend.change == "growing" else theme.GOLD


def _study(app: Host, game: str, habit: str, back: Callable[[], object]) -> None:
    if (lesson := lesson_for(app.words, game, habit)) is not None:
        lesson.open(app, back)
