import pytest

from game.client.duel.table import DuelTable
from game.client.match_screen import MatchScreen
from game.client.session import Session
from game.engine.match import Match
from game.sakura.duel import Duel
from game.sakura.edition import SakuraEdition
from tests.client.helpers import User


@pytest.fixture
def user():
    return User()


@pytest.fixture
def sit():
    """Sit down at a duel table with a scenario's position on it."""

    def sit(start, humans=(0,), **options):
        user = User(**options)

        def screen():
            match = Match(Duel, SakuraEdition().position(start))
            passive = lambda match, _: match.decision.default or match.decision.options[-1]  # noqa: E731
            bots = {seat: passive for seat in (0, 1) if seat not in humans}
            names = ("seat.one", "seat.two") if len(humans) == 2 else ("seat.you", "seat.opponent")
            return MatchScreen(user.app, Session(match, humans, names, bots), DuelTable, screen)

        user.app.show(screen())
        user.watch()
        return user

    return sit
