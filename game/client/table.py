"""What a game's table must do for the screen that runs a match on it."""

from collections.abc import Callable
from typing import Any, NamedTuple

import pygame

from game.campaign.vocabulary import Target
from game.client.caption import Caption
from game.client.screen import Dialog
from game.client.words import Rich, Words
from game.engine.decisions import Decision, Move
from game.engine.events import Event
from game.scene import HEIGHT, WIDTH, Node, Tween


class Commands(NamedTuple):
    """What the controls on a table can ask of its screen."""

    submit: Callable[[Move], None]
    undo: Callable[[], None]
    open_log: Callable[[], None]
    pause: Callable[[], None]


class Table(Node):
    """Shows a match from one seat. Events animate it, and the view has the last word."""

    words: Words
    caption: Caption
    note_box: pygame.FRect
    """The place that it leaves free for the latest log lines, or for a lesson's coach."""

    def __init__(self) -> None:
        super().__init__(WIDTH, HEIGHT)

    def sync(self, view: Any) -> None:
        """Make everything on the table agree with a view."""
        raise NotImplementedError

    def animate(self, event: Event) -> Tween | None:
        """Apply an event. The next one waits until the tween is done."""
        raise NotImplementedError

    def describe(self, event: Event) -> Rich | None:
        """The event's line in the log."""
        raise NotImplementedError

    def offer(self, decision: Decision | None) -> None:
        """Set the controls up for a decision, or put them to rest."""
        raise NotImplementedError

    def on_key(self, event: pygame.Event) -> bool:
        raise NotImplementedError

    def locate(self, target: Target) -> list[pygame.FRect]:
        """Where something that a lesson points at is, in logical units."""
        raise NotImplementedError

    def locate_move(self, move: Move) -> list[pygame.FRect]:
        """Where the controls are that would make a move."""
        raise NotImplementedError

    def help(self) -> Dialog:
        """The table's keys."""
        raise NotImplementedError
