"""The table of a profile's best runs."""

from collections.abc import Callable
from functools import partial

from game.client.base import theme
from game.client.games.sakura.crest import crest
from game.client.games.sakura.portraits import waiting
from game.client.ui import cast
from game.client.ui.context import Context
from game.client.ui.ornaments import empty_state
from game.client.ui.widgets import Button, label, lacquer
from game.sakura.catalogue import catalogue
from game.scene import Panel
from game.storage.gauntlet import GauntletBook, Record

_WIDTH = 760
_SHOWN = 8


def records_panel(
    app: Context, book: GauntletBook, gauntlet: str, pick_seed: Callable[[str], object]
) -> Panel:
    panel, words, best = lacquer(_WIDTH, 912), app.words, book.best(gauntlet)
    panel.add(label(app, words("gauntlet.records"), 28, 44, 34, family="serif", width=300))
    counts = words("gauntlet.counts", runs=book.runs, clears=book.clears)
    panel.add(label(app, counts, _WIDTH - 28, 46, 22, theme.MUTED, align="right", width=380))
    for at, record in enumerate(best[:_SHOWN]):
        row = _row(app, at + 1, record, partial(pick_seed, record.seed))
        panel.add(row).position = (20, 88 + at * 96)
    if best:
        note = words("gauntlet.records_note")
        panel.add(label(app, note, _WIDTH / 2, 880, 21, theme.MUTED, align="centre", width=700))
    else:
        title, hope = words("gauntlet.untried"), words.rich("gauntlet.no_records")
        panel.add(empty_state(app, waiting(cast.HEROINE), title, hope, _WIDTH, 170))
    return panel


def _row(app: Context, rank: int, record: Record, pick: Callable[[], object]) -> Button:
    words, goddesses, width = app.words, catalogue().goddesses, _WIDTH - 40
    row = Button(app, "", pick, width, 88, look="quiet", name=f"record {rank}")
    colour = theme.BRIGHT_GOLD if rank == 1 else theme.PAPER
    row.add(label(app, str(rank), 34, 44, 34, colour, family="serif", align="centre"))
    for at, name in enumerate(name for name in record.goddesses[:2] if name in goddesses):
        row.add(crest(app, goddesses[name], 27, 98 + at * 58, 44))
    row.add(label(app, record.seed, 204, 29, 25, family="bold", width=210))
    row.add(label(app, record.day, 204, 62, 20, theme.MUTED, width=210))
    tint = theme.JADE if record.wins == record.stages else theme.PAPER
    wins = words("gauntlet.wins", wins=record.wins, of=record.stages)
    row.add(label(app, wins, 490, 44, 24, tint, align="centre", width=140))
    score = str(record.score)
    row.add(label(app, score, width - 20, 44, 36, colour, family="serif", align="right", width=130))
    return row
