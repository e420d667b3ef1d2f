"""Who sits at a match."""

from typing import Annotated

import msgspec

from game.engine.clocks import TimeControl


class Player(msgspec.Struct, frozen=True):
    label: str
    """The key, in the locale files, of what the player is called while they have no name."""
    name: str = ""
    """As typed. It is only ever text."""
    bot: str | None = None
    """The bot that answers for the seat, or "automa". None is a person."""


class Seating(msgspec.Struct, frozen=True):
    players: tuple[Player, Player]
    open_hands: bool = False
    series: str | None = None
    """The id of the series that this match is a duel of."""
    campaign: str | None = None
    """For a duel of a solo mode, its profile's number and the mode, as in "2/gauntlet"."""
    passed_round: bool = False
    """Two people pass the screen to and fro behind a full curtain, and share no table."""
    clock: TimeControl | None = None
    own_seat: Annotated[int, msgspec.Meta(ge=0, le=1)] | None = None
    """For a game between two computers, the seat that was played at this one."""

    @property
    def people(self) -> list[int]:
        """The seats that people played, with this computer's own first."""
        seats = (seat for seat, player in enumerate(self.players) if player.bot is None)
        return sorted(seats, key=lambda seat: seat != self.own_seat)


TWO_PEOPLE = Seating((Player("seat.one"), Player("seat.two")))
