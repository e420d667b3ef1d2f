"""Playing on from a position of a replay, as a new match. The replay stays as it is."""

from functools import partial

from game.ai.bots import NAMES
from game.client.play.saved_match import new_match
from game.client.table.table import Table
from game.client.ui.dialogs import Way, menu_dialog
from game.client.ui.screen import Host
from game.engine.zones import SEAT_NAMES, SEATS
from game.storage.match_files import MatchSetup
from game.storage.replays import Replay
from game.storage.seating import Player, Seating

_PEOPLE = ("seat.one", "seat.two")


def play_on(app: Host, table: Table, replay: Replay, events: int) -> None:
    """Ask who takes which seat, unless one of them is the automa's."""
    words, setup = table.words, replay.summary.setup
    were = setup.seating.players

    def player(seat: int, people: tuple[int, ...]) -> Player:
        was = were[seat]
        if seat in people:
            label = _PEOPLE[seat] if people == SEATS else "seat.you"
            return Player(label, was.name if was.bot is None else "")
        return was if was.bot in (*NAMES, "automa") else Player("spirit.computer", bot="greedy")

    def begin(people: tuple[int, ...]) -> None:
        seating = Seating((player(0, people), player(1, people)), setup.seating.open_hands)
        agreed = MatchSetup(seating, setup.deck_names, setup.first)
        app.show(new_match(app, replay.take_up(events), agreed, branched=True).screen())

    if any(each.bot == "automa" for each in were):
        begin((table.seat,))
        return
    ways: list[Way] = [
        (f"as {SEAT_NAMES[seat]}", words("replay.play_as", who=seat), partial(begin, (seat,)))
        for seat in (table.seat, 1 - table.seat)
    ]
    ways.append(("as both", words("replay.play_both"), partial(begin, SEATS)))
    ways.append(("cancel", words("answer.cancel"), lambda: None))
    app.open(menu_dialog(app, words("replay.play_on_here"), ways, width=920))
