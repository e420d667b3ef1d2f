"""The files of a language, read as one table."""

import pytest

from game.engine.sentences import read_sentences


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "goddesses").mkdir()
    (tmp_path / "duel.toml").write_text('ask.draw = "Draw?"')
    return tmp_path


def test_a_goddess_adds_to_the_shared_tables_from_her_own_file(folder):
    (folder / "goddesses" / "newcomer.toml").write_text('ask.freeze = "Freeze?"')
    assert read_sentences(folder) == {"ask.draw": "Draw?", "ask.freeze": "Freeze?"}


def test_a_key_in_two_files_is_refused_by_name(folder):
    (folder / "goddesses" / "newcomer.toml").write_text('ask.draw = "Draw two?"')
    with pytest.raises(ValueError, match=r"ask\.draw is in both .*duel\.toml and .*newcomer\.toml"):
        read_sentences(folder)
