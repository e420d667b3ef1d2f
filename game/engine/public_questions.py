"""What a seat can be asked, and can answer, with its opponent watching."""

from typing import Any, TypeVar

import msgspec

from game.engine.advice import OpenDecision
from game.engine.decisions import PASS, Move
from game.engine.game import Game
from game.engine.match import Match
from game.engine.rng import Rng
from game.engine.words import Phrase
from game.engine.zones import SEATS

G = TypeVar("G", bound=Game[Any])


class PublicQuestion(msgspec.Struct, frozen=True):
    """Neither that it is asked, nor anything in it, depends on a secret of either seat."""

    seat: int
    prompt: Phrase
    decision: OpenDecision | None
    """Its options are the answers. None where there is only the declining."""
    declines: str | None = None
    """The kind of a secret decision, such as a reaction, that every answer first passes up."""
    toll: Phrase | None = None
    """What declining costs, where it leaves no choice."""
    cards: dict[Move, int] = {}
    """The onlooker's tag for the card on the table that an answer stands for."""


def after_declining(match: Match[G]) -> Match[G]:
    """Where a pass would lead within this step, in a world that holds neither seat's secrets.

    Its log begins with the pass.
    """
    trial = match.fork(logged=True)
    for seat in SEATS:
        trial.game.state.redeal(seat, Rng(0))
    assert trial.log is not None
    trial.log.entries.clear()
    trial.halt = lambda _: True
    trial.answer(PASS)
    return trial
