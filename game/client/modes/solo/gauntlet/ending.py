"""The page at the end of a run: its score, line by line, and the result to share."""

from collections.abc import Callable

from game.campaigns.gauntlet.runs import Run
from game.client.base import clipboard, theme
from game.client.games.sakura.goddess_labels import pair_name
from game.client.games.sakura.portraits import standing
from game.client.modes.solo.gauntlet.holdings import boon_shelf
from game.client.ui.celebration import petal_storm
from game.client.ui.context import Context
from game.client.ui.ornaments import stripe
from game.client.ui.screen import DialogHost
from game.client.ui.widgets import Button, label, lacquer, paragraph
from game.scene import CENTRE, Colour, Node, Panel, Svg
from game.storage.gauntlet import GauntletBook

_COLUMNS = (560, 720, 880, 1040)
_ROW = 50


def shared_result(app: Context, run: Run) -> str:
    """Pasted into the seed's field, it gives the seed."""
    words = app.words
    result = words(
        "gauntlet.result",
        title=words.of(run.gauntlet.title),
        wins=run.wins,
        of=len(run.foes),
        score=run.score,
        pair=pair_name(app, run.deck.goddesses),
    )
    return f"{result} [{run.seed}]"


def ending_page(
    app: DialogHost,
    run: Run,
    book: GauntletBook,
    again: Callable[[], object],
    done: Callable[[], object],
) -> Node:
    page, words = Node(), app.words
    key, her = "cleared" if run.cleared else "fallen", run.deck.goddesses[0]
    colour, pose = (theme.VERMILION, "win") if run.cleared else ((70, 62, 110), "fall")
    page.add(standing(her.art, theme.from_hex(her.colour), 400, 820, 1.05, pose=pose))
    page.add(Svg(theme.art("effects/brush"), 740, 130, tint=colour, x=400, y=368, anchor=CENTRE))
    title = words(f"gauntlet.{key}")
    page.add(
        label(app, title, 400, 366, 56, theme.WHITE, family="serif", align="centre", width=560)
    )
    story = words(f"gauntlet.{key}_story")
    page.add(paragraph(app, story, 60, 856, 680, 25, height=104, align="centre"))
    if run.boons:
        shelf = page.add(boon_shelf(app, run.boons, 0, 970))
        shelf.x = 400 - shelf.width / 2
    page.add(_sheet(app, run, book))
    if run.cleared:
        page.add(petal_storm(app)).z = -1

    def copy() -> None:
        copied = clipboard.copy(shared_result(app, run))
        buttons[0].text.content = words("gauntlet.copied" if copied else "gauntlet.not_copied")

    buttons = [
        Button(app, words("gauntlet.copy"), copy, 346, 76, icon="export", name="copy"),
        Button(app, words("gauntlet.same_seed"), again, 346, 76, icon="restart", name="again"),
        Button(app, words("gauntlet.done"), done, 346, 76, look="primary", name="done"),
    ]
    for at, button in enumerate(buttons):
        page.add(button).position = (800 + at * 367, 968)
    return page


def _sheet(app: Context, run: Run, book: GauntletBook) -> Panel:
    words, sheet = app.words, lacquer(1080, 646, 800, 300)

    def line(y: float, name: str, cells: list[str], colour: Colour, size: float = 25) -> None:
        sheet.add(label(app, name, 36, y, size, colour, width=390))
        for x, cell in zip(_COLUMNS[-len(cells) :], cells, strict=True):
            sheet.add(label(app, cell, x, y, size, colour, align="right", width=140))

    heads = [words(f"gauntlet.column.{key}") for key in ("win", "life", "speed", "total")]
    line(38, "", heads, theme.GOLD, 22)
    for at, foe in enumerate(run.foes):
        y, name = 88 + at * _ROW, f"{at + 1}  {words.of(foe.stage.title)}"
        if at % 2 == 0:
            sheet.add(stripe(1040, _ROW, 20, y))
        if at < run.wins:
            points = run.points(at)
            line(y, name, [*map(str, points), str(sum(points))], theme.PAPER)
        elif at == run.wins:
            line(y, name, [words("gauntlet.lost")], theme.EMBER)
        else:
            line(y, name, ["-"], theme.UNLIT)
    bonus, ink = (str(run.gauntlet.score.clear), theme.JADE) if run.cleared else ("-", theme.UNLIT)
    line(88 + len(run.foes) * _ROW, words("gauntlet.clear_bonus"), [bonus], ink)
    sheet.add(Panel(1008, 2, theme.GOLD_LINE, x=36, y=482))
    gold, total = theme.BRIGHT_GOLD, str(run.score)
    sheet.add(label(app, words("gauntlet.score"), 36, 538, 40, family="serif", width=400))
    sheet.add(label(app, total, 1040, 538, 76, gold, family="serif", align="right", width=500))
    scores = [record.score for record in book.best(run.gauntlet.id)]
    if run.score and scores[:1] == [run.score] and scores.count(run.score) == 1:
        sheet.add(label(app, words("gauntlet.new_best"), 36, 606, 26, theme.JADE, width=1000))
    elif scores and scores[0]:
        best = words("gauntlet.best", score=scores[0])
        sheet.add(label(app, best, 36, 606, 24, theme.MUTED, width=1000))
    return sheet
