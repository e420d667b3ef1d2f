import sys

import pytest

from game.ai.ratings import rating
from game.ai.rival import LEVELS
from game.engine.reading import InputError
from game.games import editions
from tests.helpers import run


@pytest.mark.parametrize("game", editions())
def test_each_level_is_rated_above_the_one_below_on_a_scale_that_greedy_fixes(game):
    ratings = [rating(game, level) for level in LEVELS]
    assert ratings == sorted(set(ratings))
    assert rating(game, "greedy") == 1000


def test_only_the_duel_rates_an_automa():
    assert rating("sakura", "automa") > 0
    with pytest.raises(InputError, match=r"ratings\.toml: spirit\.automa"):
        rating("spirit", "automa")


def test_reading_a_rating_loads_neither_game_nor_numpy():
    script = (
        "import sys; from game.ai.ratings import rating; rating('sakura', 'master');"
        "assert not {'numpy', 'game.sakura', 'game.spirit'} & set(sys.modules)"
    )
    run(sys.executable, "-c", script)
