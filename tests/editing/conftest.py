import pytest

from game.editing.editor import PositionEditor
from game.games import edition


@pytest.fixture
def edit():
    return lambda start, game="sakura": PositionEditor(game, edition(game).position(start))
