"""Vigor and flinch [5-1-2, 5-1-4]."""

from typing import TYPE_CHECKING

from game.sakura.rules.board import VIGOR_CAP
from game.sakura.rules.events import FlinchChanged, VigorChanged

if TYPE_CHECKING:
    from game.sakura.rules.duel import Duel


def gain(duel: "Duel", seat: int, amount: int) -> None:
    if duel.state.flinch[seat]:
        set_flinch(duel, seat, False)
    else:
        become(duel, seat, duel.state.vigor[seat] + amount)


def spend(duel: "Duel", seat: int) -> None:
    become(duel, seat, duel.state.vigor[seat] - 1)


def become(duel: "Duel", seat: int, vigor: int) -> None:
    """Not a gain, so a flinch neither stops it nor is cleared by it."""
    vigor = 0 if vigor < 0 else VIGOR_CAP if vigor > VIGOR_CAP else vigor
    if by := vigor - duel.state.vigor[seat]:
        duel.state.vigor[seat] = vigor
        if duel.log is not None:
            duel.emit(VigorChanged(seat, vigor, by))


def set_flinch(duel: "Duel", seat: int, flinch: bool) -> None:
    if duel.state.flinch[seat] != flinch:
        duel.state.flinch[seat] = flinch
        duel.emit(FlinchChanged(seat, flinch))
