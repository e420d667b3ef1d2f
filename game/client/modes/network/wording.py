"""What a game between two computers, and its players, are called."""

from game.client.base.words import Words
from game.client.ui.names import seat_names
from game.network.party import seating_of
from game.storage.network_games import NetworkGame


def kind_of(game: str, format_name: str) -> str:
    """Its key under `format`."""
    return "spirit" if game == "spirit" else format_name


def title_of(words: Words, game: NetworkGame) -> str:
    return words(f"format.{kind_of(game.terms.game, game.terms.format)}.name")


def names_of(words: Words, game: NetworkGame) -> list[str]:
    return seat_names(words, seating_of(game))


def other_of(words: Words, game: NetworkGame) -> str:
    return names_of(words, game)[1 - game.seat]
