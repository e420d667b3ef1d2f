"""Winning and losing [4-2]."""

from typing import TYPE_CHECKING

from game.engine.words import Phrase
from game.engine.zones import SEATS
from game.sakura.rules import triggers
from game.sakura.rules.board import LIFE
from game.sakura.rules.hooks import (
    CANNOT_LOSE,
    CANNOT_WIN,
    INSTEAD_OF_LOSING,
    LOSES,
    Bar,
    Defeat,
)

if TYPE_CHECKING:
    from game.sakura.rules.duel import Duel


def cannot_win(duel: "Duel", seat: int) -> str | None:
    """The card whose text says so, if any does."""
    return duel.query(CANNOT_WIN, Bar(seat)).card if duel.hears(CANNOT_WIN) else None


def cannot_lose(duel: "Duel", seat: int) -> str | None:
    return duel.query(CANNOT_LOSE, Bar(seat)).card if duel.hears(CANNOT_LOSE) else None


def spared_by(duel: "Duel", seat: int) -> str | None:
    """The card because of which a seat would play on with no life."""
    return cannot_lose(duel, seat) or cannot_win(duel, 1 - seat)


def standing_loss(duel: "Duel", seat: int) -> Phrase | None:
    """Why a rule says that a seat loses. The opponent's "cannot win" does not stop that [FAQ]."""
    if not duel.hears(LOSES) or cannot_lose(duel, seat):
        return None
    return duel.query(LOSES, Defeat(seat)).reason


def fallen(duel: "Duel") -> list[int]:
    """The seats that lose now, unless something happens instead. Life is judged first."""
    tokens = duel.state.tokens
    lifeless = [seat for seat in SEATS if not tokens[LIFE[seat]] and not spared_by(duel, seat)]
    return lifeless or [seat for seat in SEATS if standing_loss(duel, seat)]


def cause(duel: "Duel") -> Phrase | None:
    """Why a finished duel was lost, where a rule other than that of life did it."""
    result = duel.state.result
    if result is None or result.winner is None or result.forfeit:
        return None
    return standing_loss(duel, 1 - result.winner)


async def check(duel: "Duel") -> None:
    """Nobody loses while an "instead of losing" effect resolves [9-1-3-1]."""
    while not duel.reprieved and duel.may_be_decided and (seats := fallen(duel)):
        await _fall(duel, seats)
        duel.watch_for_loop()


async def lose(duel: "Duel", seat: int) -> None:
    """A "you lose" effect."""
    if not duel.reprieved and not cannot_lose(duel, seat):
        await _fall(duel, [seat])
        await duel.settle()


def win(duel: "Duel", seat: int) -> None:
    """A "you win" effect. The opponent's "cannot lose" and "instead of losing" do not stop it."""
    if not cannot_win(duel, seat):
        duel.finish(seat)


async def _fall(duel: "Duel", seats: list[int]) -> None:
    duel.reprieved = True
    lost = [s for s in seats if not await triggers.replaced(duel, INSTEAD_OF_LOSING, s, s)]
    duel.reprieved = False
    if lost:
        duel.finish(None if len(lost) == len(SEATS) else 1 - lost[0])
