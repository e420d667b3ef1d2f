"""A table written in several files."""

import pytest

from game.engine.faults import InputError
from game.engine.split_files import read_split


@pytest.fixture
def shared(tmp_path):
    (tmp_path / "terms").mkdir()
    (tmp_path / "terms.toml").write_text("life = 1")
    return tmp_path / "terms.toml"


def test_the_shared_file_comes_first_and_the_rest_by_name(shared, tmp_path):
    (tmp_path / "terms" / "15-later.toml").write_text("ice = 3")
    (tmp_path / "terms" / "05-earlier.toml").write_text("trap = 2")
    assert list(read_split(shared, dict).items()) == [("life", 1), ("trap", 2), ("ice", 3)]


def test_a_key_in_two_files_is_refused_with_both_their_names(shared, tmp_path):
    (tmp_path / "terms" / "15-later.toml").write_text("life = 2")
    with pytest.raises(InputError, match=r"15-later\.toml.*life is already in terms\.toml"):
        read_split(shared, dict)
