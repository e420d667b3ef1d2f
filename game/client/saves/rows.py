"""What is drawn on one row of a list of matches."""

import time

from game.client.base import theme
from game.client.base.words import Rich, Words
from game.client.games.sakura.crest import emblem
from game.client.play.lineups import pick_name, pick_picture
from game.client.ui.context import Context
from game.client.ui.names import seat_names, shortened
from game.client.ui.widgets import Align, glyph, label
from game.engine.plain_text import printable
from game.engine.zones import SEATS
from game.scene import Colour, Node, Panel, Span
from game.storage.match_files import MatchFileError, Summary
from game.storage.results import picks_of

_STATUS_WIDTH = 196


def moment(words: Words, seconds: float) -> str:
    try:
        then, now = time.localtime(seconds), time.localtime()
    except (OverflowError, OSError, ValueError):
        return ""
    clock = time.strftime("%H:%M", then)
    if then[:3] == now[:3]:
        return words("saves.today", time=clock)
    return f"{time.strftime('%Y-%m-%d', then)} {clock}"


def paint_match(app: Context, row: Node, summary: Summary) -> None:
    words, game, result = app.words, summary.game, summary.result
    _status(app, row, *_verdict(words, summary), summary.saved_at)
    middle = (_STATUS_WIDTH + row.width) / 2
    winner = None if result is None else result.winner
    for seat, name in zip(SEATS, seat_names(words, summary.setup.seating), strict=True):
        inward = 1 - 2 * seat
        edge = row.width - 10 if seat else _STATUS_WIDTH + 12
        brought = picks_of(summary, seat)[:2]
        for at, pick in enumerate(brought):
            picture = row.add(pick_picture(app, game, pick, 72, row.height - 20, inward))
            picture.anchor, picture.position = (seat, 0), (edge + inward * at * 76, 10)
        x = edge + inward * (len(brought) * 76 + 10)
        align: Align = "right" if seat else "left"
        room = abs(middle - x) - 70
        ink = theme.BRIGHT_GOLD if seat == winner else theme.PAPER
        top, *lines = (30, 64, 90) if len(brought) == 2 else (40, 80)
        row.add(label(app, name, x, top, 28, ink, family="bold", align=align, width=room))
        for pick, y in zip(brought, lines, strict=False):
            text = pick_name(words, game, pick)
            row.add(label(app, text, x, y, 21, theme.MUTED, align=align, width=room))
    first, second = (Span(str(max(0, life)), theme.PINK) for life in summary.life)
    score: Rich = [first, " – ", second]
    row.add(label(app, score, middle, 42, 40, family="serif", align="centre", width=130))
    if result is None:
        under = words.term("life")
    elif result.forfeit and not summary.branched:
        under = words(f"forfeit.brief.{result.forfeit}")
    else:
        under = words("saves.branched" if summary.branched else "saves.turn", turn=summary.turn)
    row.add(label(app, under, middle, 86, 20, theme.MUTED, align="centre", width=130))


def paint_series(
    app: Context, row: Node, title: str, detail: str, saved_at: float, status: str = "saves.series"
) -> None:
    _status(app, row, app.words(status), theme.GOLD, saved_at)
    row.add(emblem(app, "戦", theme.VERMILION, 38, _STATUS_WIDTH + 58, 58))
    _two_lines(app, row, title, detail)


def paint_fault(app: Context, row: Node, fault: MatchFileError, saved_at: float) -> None:
    _status(app, row, app.words("saves.cannot_open"), theme.EMBER, saved_at)
    row.add(glyph("lock", 52, _STATUS_WIDTH + 58, 58, theme.MUTED))
    _two_lines(app, row, fault.path.name, app.words(f"saves.cause.{fault.cause}"))


def _verdict(words: Words, summary: Summary) -> tuple[str, Colour]:
    """From the point of view of the person who played, if there was just one."""
    if summary.result is None:
        return words("saves.turn", turn=summary.turn), theme.GOLD
    winner, players = summary.result.winner, summary.setup.seating.players
    if winner is None:
        return words("result.draw"), theme.GREY
    if all(player.bot is None for player in players):
        return words("saves.two_people"), theme.GOLD
    if players[winner].bot is None:
        return words("result.victory"), theme.JADE
    return words("result.defeat"), theme.EMBER


def _status(app: Context, row: Node, text: str, colour: Colour, saved_at: float) -> None:
    room = _STATUS_WIDTH - 40
    row.add(
        Panel(
            _STATUS_WIDTH - 4,
            row.height - 8,
            theme.with_alpha(colour, 8),
            fill_to=theme.with_alpha(colour, 56),
            radius=11,
            x=4,
            y=4,
        )
    )
    row.add(Panel(6, row.height - 36, colour, radius=3, x=12, y=18))
    row.add(label(app, text, 32, 42, 30, colour, family="serif", width=room))
    row.add(label(app, moment(app.words, saved_at), 32, 82, 20, theme.MUTED, width=room))


def _two_lines(app: Context, row: Node, title: str, detail: str) -> None:
    x = _STATUS_WIDTH + 114
    room = row.width - x - 24
    row.add(label(app, printable(title, 80), x, 40, 28, family="bold", width=room))
    row.add(label(app, shortened(detail, 150), x, 80, 22, theme.MUTED, width=room))
