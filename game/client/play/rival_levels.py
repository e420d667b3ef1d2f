"""The rival's levels, as the set-up screens offer them."""

from collections.abc import Callable

from game.ai.rival import LEVELS
from game.client.base import theme
from game.client.base.words import Words
from game.client.ui.context import Context
from game.client.ui.widgets import Button, glyph
from game.storage.seating import Player

FIRST_LEVEL = next(iter(LEVELS))


def rival_player(level: str) -> Player:
    return Player(f"seat.{level}", bot=level)


def rival_name(words: Words, level: str, name: str = "") -> str:
    """With its level. `name` is one that was typed for it."""
    return words(
        "rival.named", name=name or words("rival.title"), level=words(f"rival.name.{level}")
    )


def level_button(
    app: Context, level: str, action: Callable[[], object], width: float, height: float = 56
) -> Button:
    """Its name over its stars. It is called by its level."""
    button = Button(app, app.words(f"rival.name.{level}"), action, width, height, size=22)
    button.name, button.text.y = level, height * 0.37
    rank = list(LEVELS).index(level)
    for at in range(len(LEVELS)):
        x, lit = width / 2 + (at - (len(LEVELS) - 1) / 2) * 18, at <= rank
        button.add(glyph("star", 15, x, height * 0.76, theme.BRIGHT_GOLD if lit else theme.UNLIT))
    return button


def name_of(words: Words, player: Player) -> str:
    """The rival's level is part of its name, even of one that was typed for it."""
    if player.name and player.bot in LEVELS:
        return rival_name(words, player.bot, player.name)
    return player.name or words(player.label)
