"""Giving a match up, and saying how a match was given up or lost on time."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from game.client.base.words import Rich, Words
from game.client.table.port import SeatPort
from game.client.ui.dialogs import Way, message_dialog
from game.client.ui.screen import Dialog
from game.engine.events import Result

if TYPE_CHECKING:
    from game.client.table.match_screen import MatchScreen


def concede_dialog(screen: "MatchScreen", ports: Sequence[SeatPort]) -> Dialog:
    """Either player may concede, whoever is asked."""
    words = screen.table.words

    def concede(port: SeatPort) -> None:
        if port.can_concede:
            port.concede()
            screen.break_off()

    ways: list[Way] = [("cancel", words("menu.keep_playing"), lambda: None)]
    for port in ports:
        text = words("forfeit.concedes", who=port.seat) if ports[1:] else words("forfeit.concede")
        ways.append((f"concede {port.seat}", text, partial(concede, port)))
    return message_dialog(screen.app, words("forfeit.warning"), 420 + 340 * len(ports), *ways)


def forfeit_line(words: Words, result: Result) -> Rich:
    """Empty unless the match was forfeited."""
    if result.forfeit is None or result.winner is None:
        return []
    return words.rich(f"forfeit.{result.forfeit}", who=1 - result.winner)


def victory_line(words: Words, result: Result) -> Rich:
    """For the log."""
    if result.winner is None:
        return words.rich("result.draw")
    how, won = forfeit_line(words, result), words.rich("log.won", who=result.winner)
    return [*how, words.record.word_separator, *won] if how else won
