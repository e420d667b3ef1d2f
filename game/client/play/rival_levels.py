"""The rival's levels, as a player is offered them."""

from collections.abc import Callable

from game.ai.ratings import rating
from game.ai.rival import LEVELS
from game.client.base import theme
from game.client.base.words import Words
from game.client.ui.context import Context
from game.client.ui.widgets import Button, glyph, label
from game.scene import Text
from game.storage.profile import Profile, ThinkingTime
from game.storage.seating import Player

FIRST_LEVEL = LEVELS[0]
PATIENCE: dict[ThinkingTime, int] = {"usual": 1, "longer": 4, "longest": 12}

_RATING_WIDTH = 42


def rival_player(level: str) -> Player:
    return Player(f"seat.{level}", bot=level)


def patience(profile: Profile, level: str) -> int:
    """How many times as long as usual the settings let a level think."""
    return PATIENCE[profile.master_time] if level == "master" else 1


def rival_name(words: Words, level: str, name: str = "") -> str:
    """With its level. `name` is one that was typed for it."""
    return words(
        "rival.named", name=name or words("rival.title"), level=words(f"rival.name.{level}")
    )


def rating_note(words: Words, game: str, bot: str) -> str:
    """A rating, and how to read it."""
    return words("rival.rated", rating=rating(game, bot))


def level_button(
    app: Context,
    game: str,
    level: str,
    action: Callable[[], object],
    width: float,
    height: float = 56,
) -> Button:
    """Its name over its stars and its rating in a game. It is called by its level."""
    button = _named_button(app, level, app.words(f"rival.name.{level}"), action, width, height)
    pitch = min(15, (width - _RATING_WIDTH - 16) / len(LEVELS))
    left, y = (width - _RATING_WIDTH - pitch * len(LEVELS)) / 2, height * 0.75
    for at in range(len(LEVELS)):
        tint = theme.BRIGHT_GOLD if at <= LEVELS.index(level) else theme.UNLIT
        button.add(glyph("star", pitch, left + (at + 0.5) * pitch, y, tint))
    button.add(_rating_label(app, game, level, width - left, y))
    return button


def automa_button(
    app: Context, action: Callable[[], object], width: float, height: float
) -> Button:
    """To stand beside the levels' buttons, with a gear in place of stars."""
    button = _named_button(app, "automa", app.words("seat.automa"), action, width, height)
    left, y = (width - _RATING_WIDTH - 18) / 2, height * 0.75
    button.add(glyph("gear", 18, left + 9, y, theme.BRIGHT_GOLD))
    button.add(_rating_label(app, "sakura", "automa", width - left, y))
    return button


def _named_button(
    app: Context, name: str, text: str, action: Callable[[], object], width: float, height: float
) -> Button:
    button = Button(app, text, action, width, height, size=22, name=name)
    button.text.y = height * 0.33
    button.text.fit(width - 12)
    return button


def _rating_label(app: Context, game: str, bot: str, right: float, y: float) -> Text:
    return label(app, str(rating(game, bot)), right, y, 17, align="right", width=_RATING_WIDTH - 2)


def name_of(words: Words, player: Player) -> str:
    """The rival's level is part of its name, even of one that was typed for it."""
    if player.name and player.bot in LEVELS:
        return rival_name(words, player.bot, player.name)
    return player.name or words(player.label)
