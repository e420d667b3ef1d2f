"""Changing one seat's hidden cards changes no pixel, log line, prompt or pause for the other."""

import pygame
import pytest

from game.client.games.sakura.duel.table import DuelTable
from game.client.play.session import Session
from game.client.table.match_screen import MatchScreen
from game.client.table.ways import starting_again
from game.engine.match import Match
from game.engine.rng import Rng
from game.sakura.decks.deck import random_deck
from game.sakura.rules.duel import Duel
from game.sakura.setup import new_duel
from tests.client.helpers import User
from tests.sakura.helpers import eager_move


def positions(seed):
    """Main-phase positions of a random duel, each with the move about to be made."""
    rng = Rng(seed)
    match = Match(Duel, new_duel([random_deck(rng), random_deck(rng)], seed), logged=False)
    while match.decision is not None:
        move = eager_move(match.decision.options, rng)
        if match.decision.kind == "main":
            yield match.position.snapshot, move
        match.answer(move)


def twin(state, seed):
    """The same to the active seat, with all that it cannot know dealt anew."""
    other = state.copy()
    other.redeal(state.active, Rng(seed))
    other.rng = Rng(state.rng.state)
    return other


def experience(state, move):
    """Frames and words from a move until the screen changes hands, or has a question again."""
    user, seat = User(size=(640, 360)), state.active
    session = Session(Match(Duel, state), (0, 1), ("seat.one", "seat.two"))
    user.app.show(MatchScreen(user.app, session.ports(), DuelTable, starting_again(None)))
    user.wait(0)
    user.lift_curtain(user.click)
    user.post(pygame.MOUSEMOTION, pos=(0, 0))
    frames = []

    def note():
        frames.append((user.reads(), hash(pygame.image.tobytes(user.look(), "RGB"))))

    for sprite in [each for each in user.table.cards.sprites() if each.on_enter and not each.inert]:
        sprite.on_enter()
        frames.append(user.reads(user.table.caption))
        sprite.on_leave()
    user.press("P")
    note()
    user.press(pygame.K_ESCAPE)
    user.screen.submit(move)
    while user.screen.busy and not user.dialog:
        user.wait(0.3, step=0.1)
        note()
    note()
    asked = user.match.decision
    return frames, asked and (asked.seat, asked.seat == seat and asked.options)


def fair_trials(seed):
    """Two such worlds and a move, unless the rules have that move turn up a hidden card."""

    def reveals(state, move):
        match, seat = Match(Duel, state, logged=False), state.active
        match.answer(move)
        return match.game.state.horizon(seat)[:2] != state.horizon(seat)[:2]

    for state, move in positions(seed):
        worlds = (state, twin(state, seed))
        if not any(reveals(world, move) for world in worlds):
            yield *worlds, move


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in range(1, 25))]
)
def test_the_other_seats_secrets_change_nothing_on_the_screen(seed):
    fair = list(fair_trials(seed))
    plays = [each for each in fair if each[2].verb in ("play", "full")]
    differed = False
    for state, other, move in [*Rng(seed).shuffled(plays)[:2], Rng(seed).choice(fair)]:
        differed |= Duel(other.copy()).view(None) != Duel(state.copy()).view(None)
        assert experience(other, move) == experience(state, move), move
    assert differed


@pytest.mark.parametrize(
    "seed", [*range(4), *(pytest.param(n, marks=pytest.mark.slow) for n in range(4, 300))]
)
def test_nor_in_the_events_and_questions_of_any_move(seed):
    for *worlds, move in fair_trials(seed):
        told = []
        for world in worlds:
            match, seat = Match(Duel, world), world.active
            match.answer(move)
            asked = match.decision
            own = asked and asked.seat == seat and (asked.prompt, asked.options)
            told.append((match.log.seen_by(seat), match.game.view(seat), asked and asked.seat, own))
        assert told[0] == told[1], move
