"""How strong each computer player is. Menus read this, so it loads neither game nor NumPy."""

from functools import cache

from game.engine.reading import convert, located, read_toml
from game.resources import ASSETS

_FILE = ASSETS / "ai" / "ratings.toml"
_OTHER_BOTS = ("greedy", "automa")


def rating(game: str, bot: str) -> int:
    """On the Elo scale, with `greedy` at 1000. One game's ratings say nothing of the other's."""
    table = _ratings().get(game, {})
    with located(f"{_FILE}: {game}.{bot}"):
        return convert(table.get(bot), int)


def level_ratings(game: str) -> dict[str, int]:
    """Those of the rival's levels, the weakest first."""
    return {bot: rating(game, bot) for bot in _ratings()[game] if bot not in _OTHER_BOTS}


@cache
def _ratings() -> dict[str, dict[str, object]]:
    return read_toml(_FILE)
