"""Someone at one of two computers, who does whatever the screen asks by input events alone."""

import pygame

from game.client.games.sakura.decks.builder import BuilderScreen
from game.client.games.sakura.decks.goddess_picker import GoddessPicker
from game.client.games.sakura.versus import VersusScreen
from game.client.modes.network.deck_screen import DeckScreen
from game.client.modes.network.table_screen import RemoteTableScreen
from game.sakura.decks.deck import stock_deck
from tests.client.helpers import MOVERS

WEIGHTS = {"play": 12, "full": 4, "advance": 4, "attack": 8, "mana": 4}


def write(user, field, text):
    user.click(field)
    user.press(pygame.K_CLEAR)
    user.post(pygame.TEXTINPUT, text=text)


def prepare(user):
    """Make the pick or the deck that is asked for, if one is."""
    screen = user.screen
    if isinstance(screen, GoddessPicker):
        if screen.count > 1 and screen._is_open:
            user.press("r")
        for button in list(screen._roster.buttons.values())[: screen.count - len(screen.picked)]:
            user.click(button)
    elif isinstance(screen, BuilderScreen):
        for face in stock_deck(screen.deck.goddesses).cards:
            if face not in screen.deck.cards:
                user.click(screen._pool._pictures[face])
    elif isinstance(screen, VersusScreen):
        user.press(pygame.K_SPACE)
        return
    elif not isinstance(screen, DeckScreen):
        return
    user.press("c")


def open_decision(user):
    screen = user.screen
    is_ready = isinstance(screen, RemoteTableScreen) and not screen.busy
    return screen.port.decision if is_ready and screen.table.controls.decision else None


def play(user, rng):
    """A lively move, of those that the table has a control for."""
    port = user.screen.port
    plays = getattr(port.aims(), "plays", {})
    ways = {way for each in plays.values() for way in each[:2]}
    moves = [m for m in port.decision.options if m.verb != "full" or m in ways or not plays]
    move = rng.choice([each for each in moves for _ in range(WEIGHTS.get(each.verb, 1))])
    MOVERS[port.setup.game](user, move, user.click)
    return move
