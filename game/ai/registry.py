"""Each game's profile, by the game's name. Asking for one does not load the other."""

from collections.abc import Callable
from functools import cache
from typing import Any

from game.ai.judges import Judge
from game.ai.profile import Profile
from game.engine.decisions import Move
from game.engine.faults import InputError
from game.engine.match import Match


def _sakura() -> Profile:
    from game.ai.sakura.profile import load_profile

    return load_profile()


def _spirit() -> Profile:
    from game.ai.spirit.profile import load_profile

    return load_profile()


@cache
def profile(game: str) -> Profile:
    return {"sakura": _sakura, "spirit": _spirit}[game]()


def sparring_partner() -> Callable[[Match[Any]], Move | None]:
    """The bot of the course's duels. Play Spirit has none."""
    from game.ai.sakura.sparring import sparring_move

    return sparring_move


@cache
def trained_judge(game: str) -> Judge:
    """The shipped network, for the rival and the coach. NumPy is loaded only now."""
    from game.ai.learned.network import Network
    from game.ai.learned.weights import Weights

    known = profile(game)
    try:
        weights = Weights.read(known.weights)
    except InputError as error:
        raise InputError("fault.weights").at(known.weights.name) from error
    return Judge(Network(known.senses, weights), known.guides)
