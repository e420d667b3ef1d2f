"""A player's file that was written before a language came is as sound as it was."""

import pytest
import tomli
import tomli_w

from game.cli import main
from game.resources import LEVELS


def without(language, value):
    if isinstance(value, dict):
        return {key: without(language, item) for key, item in value.items() if key != language}
    return [without(language, item) for item in value] if isinstance(value, list) else value


@pytest.mark.parametrize(
    "name", ["tutorial/1-duel/01-*.toml", "campaigns/gauntlet.toml", "campaigns/spirit-cup.toml"]
)
def test_a_players_file_in_three_languages_passes(name, tmp_path, capsys):
    (shipped,) = LEVELS.glob(name)
    table = without("zh", tomli.loads(shipped.read_text("utf-8")))
    assert table["title"].keys() == {"en", "ko", "ja"}
    (tmp_path / "mine.toml").write_text(tomli_w.dumps(table), "utf-8")
    assert main(["check", str(tmp_path / "mine.toml")]) == 0
    assert capsys.readouterr().out == "1 passed, 0 failed\n"
