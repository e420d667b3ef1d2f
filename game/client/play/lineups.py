"""The names and emblems of what was brought to a match, and of who brought it."""

from game.client.base import theme
from game.client.base.words import Words
from game.client.games.sakura.crest import emblem
from game.client.play.skins import SKINS
from game.client.ui.context import Context
from game.engine.plain_text import printable
from game.scene import Circle, Node
from game.storage.results import GoddessOrDeck

_LONGEST_NAME = 40


def pick_name(words: Words, game: str, pick: GoddessOrDeck) -> str:
    """An id that this version does not know is shown as it is."""
    if pick.name.strip():
        return printable(pick.name, _LONGEST_NAME)
    name = SKINS[game].emblems.name
    names = (name(words, each) or printable(each, _LONGEST_NAME) for each in pick.ids[:2])
    return " / ".join(names) or "?"


def pick_emblem(
    app: Context, game: str, pick: GoddessOrDeck, radius: float, x: float, y: float
) -> Circle:
    disc = SKINS[game].emblems.disc(app, pick.ids, radius, x, y) if pick.ids else None
    return emblem(app, "?", theme.MUTED, radius, x, y) if disc is None else disc


def pick_picture(
    app: Context, game: str, pick: GoddessOrDeck, width: float, height: float, facing: int
) -> Node:
    """A goddess's portrait or a starter deck's cover, or else the emblem in a box of that size."""
    first = next(iter(pick.ids), "")
    if (picture := SKINS[game].emblems.picture(app, first, width, height, facing)) is not None:
        return picture
    box = Node(width, height)
    box.add(pick_emblem(app, game, pick, min(width, height) / 2, width / 2, height / 2))
    return box
