"""Where a match leads. The mode that shows a match passes these in to its screen."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from game.client.base.words import Rich
from game.client.table.match_dialogs import abandoning
from game.client.ui.dialogs import Way
from game.client.ui.screen import Screen

if TYPE_CHECKING:
    from game.client.table.match_screen import MatchScreen


class Ways(NamedTuple):
    """The lists are asked for whenever a menu opens, since they change when the match ends."""

    onward: Callable[["MatchScreen"], list[Way]]
    """What the result offers, besides a look at the table and leaving."""
    out: Callable[["MatchScreen"], list[Way]]
    """The end of the pause menu."""
    back: Callable[[], object] | None = None
    """Where leaving leads, if not to the title."""
    result_note: Callable[[], Rich] = list
    """What the result meant for the player, such as a change of rating."""


def starting_again(again: Callable[[], Screen], back: Callable[[], object] | None = None) -> Ways:
    """For a match that is not saved: it can be given up, or begun afresh."""

    def onward(screen: "MatchScreen") -> list[Way]:
        app = screen.app
        return [("again", app.words("menu.rematch"), lambda: app.show(again()))]

    def out(screen: "MatchScreen") -> list[Way]:
        app, words = screen.app, screen.app.words
        return [
            ("restart", words("menu.restart"), abandoning(screen, lambda: app.show(again()))),
            ("leave", words("menu.leave"), abandoning(screen, screen.back)),
        ]

    return Ways(onward, out, back)
