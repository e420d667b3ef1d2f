"""Naming a goddess or a pair on a screen: in words, by her crest, or by her portrait."""

from collections.abc import Iterable

from game.client.base import theme
from game.client.games.sakura.crest import crest
from game.client.games.sakura.portraits import form_tag, portrait
from game.client.ui.context import Context
from game.client.ui.widgets import label, paragraph
from game.sakura.rules.faces import Goddess
from game.scene import Circle, Node


def pair_name(app: Context, pair: Iterable[Goddess]) -> str:
    return " / ".join(app.words.of(goddess.name) for goddess in pair)


def form_crest(app: Context, form: Goddess, radius: float, x: float, y: float) -> Circle:
    """Her crest, with a tag that tells an Another form from the original."""
    disc = crest(app, form, radius, x, y)
    disc.add(form_tag(app, form, max(14.0, radius * 0.46), 2 * radius + 5, 2 * radius + 2))
    return disc


def style_note(app: Context, form: Goddess, width: float, side: float) -> Node:
    """An opponent's portrait beside her name and her way of fighting."""
    words, row, left = app.words, Node(width), side + 16
    row.add(portrait(app, form, side, side, facing=-1))
    row.add(label(app, words.of(form.name), left, 16, 25, family="bold", width=width - left))
    style = paragraph(
        app, words.of(form.style), left, 34, width - left, 21, theme.MUTED, flows=True
    )
    row.height = max(side, row.add(style).y + style.height)
    return row
