"""The results beside the finished games: by goddess or deck, by matchup, or by player."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from game.client.base import theme
from game.client.play.lineups import pick_emblem, pick_name
from game.client.ui.context import Context
from game.client.ui.names import shortened
from game.client.ui.ornaments import meter
from game.client.ui.widgets import Button, glyph, label, paragraph
from game.scene import Node, Scroller
from game.storage.match_files import Summary
from game.storage.results import GoddessOrDeck, Tally, by_matchup, by_player, results

_WIDTH = 444
_NAME_ROOM = 24


def add_results(
    app: Context,
    panel: Node,
    game: str,
    summaries: Sequence[Summary],
    counted_by: str,
    count_by: Callable[[str], None],
) -> None:
    words, width, height = app.words, panel.width, panel.height
    pitch = (width - 28) / len(_LISTS)
    for at, name in enumerate(_LISTS):
        text = words(f"results.by.{game if name == 'pick' else name}")
        tab = Button(app, text, partial(count_by, name), pitch - 6, 48, look="quiet", size=21)
        tab.position, tab.name, tab.selected = (
            (17 + at * pitch, 16),
            f"by {name}",
            name == counted_by,
        )
        panel.add(tab)
    rows, y = panel.add(Scroller(width - 24, height - 164, x=14, y=76)), 4.0
    for row in _LISTS[counted_by](app, game, summaries):
        row.focusable = True  # So that the keys can scroll the list.
        rows.content.add(row).position = (4, y)
        y += row.height + 6
    if not rows.content.children:
        panel.add(glyph("star-outline", 110, width / 2, 300, theme.UNLIT))
        text = words("results.no_names" if counted_by == "player" else "saves.no_results")
        panel.add(
            paragraph(app, text, 40, 380, width - 80, 25, theme.MUTED, height=110, align="centre")
        )
    note = words("saves.results.note")
    panel.add(paragraph(app, note, 24, height - 76, width - 48, 19, theme.MUTED, height=60))


def _picks(app: Context, game: str, summaries: Sequence[Summary]) -> Iterator[Node]:
    for pick, tally in results(summaries):
        row = _row(app, pick_name(app.words, game, pick), tally, 72)
        row.add(pick_emblem(app, game, pick, 27, 33, 33))
        yield row


def _matchups(app: Context, game: str, summaries: Sequence[Summary]) -> Iterator[Node]:
    def named(picks: Sequence[GoddessOrDeck]) -> str:
        return " / ".join(pick_name(app.words, game, pick) for pick in picks[:2]) or "?"

    for (own, other), tally in by_matchup(summaries):
        row, against = (
            Node(_WIDTH, 96, name="result"),
            app.words("results.against", name=named(other)),
        )
        row.add(label(app, named(own), 66, 20, 22, family="bold", width=372))
        row.add(label(app, against, 66, 48, 20, theme.MUTED, width=372))
        row.add(meter(tally.won / tally.games, 236, 12, theme.JADE, 66, 71))
        row.add(label(app, _score(app, tally), 438, 77, 21, align="right", width=126))
        for at, pick in enumerate(own[:2]):
            row.add(pick_emblem(app, game, pick, 21, 33, 47 if not own[1:] else 24 + 44 * at))
        yield row


def _players(app: Context, game: str, summaries: Sequence[Summary]) -> Iterator[Node]:
    for name, total, against in by_player(summaries):
        row = _row(app, shortened(name, _NAME_ROOM), total, 12)
        for other, tally in against:
            y, text = (
                row.height + 12,
                app.words("results.against", name=shortened(other, _NAME_ROOM)),
            )
            row.add(label(app, text, 32, y, 21, theme.MUTED, width=270))
            row.add(
                label(app, _score(app, tally), 438, y, 21, theme.MUTED, align="right", width=126)
            )
            row.height += 30
        yield row


def _row(app: Context, name: str, tally: Tally, left: float) -> Node:
    row, share = Node(_WIDTH, 66, name="result"), tally.won / tally.games
    row.add(label(app, name, left, 20, 23, family="bold", width=304 - left))
    row.add(label(app, _score(app, tally), 438, 20, 21, align="right", width=126))
    row.add(meter(share, 372 - left, 12, theme.JADE, left, 43))
    row.add(label(app, f"{share:.0%}", 438, 49, 20, theme.MUTED, align="right"))
    return row


def _score(app: Context, tally: Tally) -> str:
    key = "saves.results.with_draws" if tally.drawn else "saves.results.tally"
    return app.words(key, won=tally.won, lost=tally.lost, drawn=tally.drawn)


_LISTS = {"pick": _picks, "matchup": _matchups, "player": _players}
