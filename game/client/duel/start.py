"""Starting a duel from what was chosen at set-up."""

from typing import TYPE_CHECKING, NamedTuple

from game.client.duel.table import DuelTable
from game.client.match_screen import MatchScreen
from game.client.session import Session
from game.engine.match import Match
from game.engine.zones import SEATS
from game.sakura.decks import ReadyDeck
from game.sakura.duel import Duel
from game.sakura.setup import first_seat, new_duel

if TYPE_CHECKING:
    from game.client.app import App


class DuelChoice(NamedTuple):
    decks: tuple[ReadyDeck, ReadyDeck]
    solo: bool
    variants: tuple[str, ...] = ()


def duel_screen(app: "App", choice: DuelChoice) -> MatchScreen:
    state = new_duel(
        [ready.deck for ready in choice.decks],
        app.seeds.seed(),
        first=first_seat(choice.decks),
        automa=1 if choice.solo else None,
        variants=choice.variants,
    )
    names = ("seat.you", "seat.automa") if choice.solo else ("seat.one", "seat.two")
    session = Session(Match(Duel, state), SEATS[:1] if choice.solo else SEATS, names)
    return MatchScreen(app, session, DuelTable, lambda: duel_screen(app, choice))
