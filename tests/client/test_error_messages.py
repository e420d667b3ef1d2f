"""Each way in which a bad file reaches the window, in the languages other than English."""

import re

import pygame
import pytest

from game.storage.match_files import SUFFIX
from tests.client.helpers import User
from tests.lessons.samples import duel, road
from tests.storage.samples import STORED

MISSPELT = 'title = "x"\ngoal = "win"\nstart.a.hand = ["Slosh"]'
NO_SUCH_CARD = {
    "ko": "start: a.hand: 알 수 없는 카드입니다: 'Slosh' (혹시 'slash'인가요?)",
    "ja": "start: a.hand: 'Slosh' というカードはありません（'slash' ではありませんか？）",
}

pytestmark = pytest.mark.parametrize("language", ["ko", pytest.param("ja", marks=pytest.mark.slow)])


def write(path, data):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data if isinstance(data, bytes) else data.encode())
    return path


def reads(user, *buttons):
    for name in buttons:
        user.click(name)
        user.watch(step=1)
    user.watch(step=1)
    assert not re.search("[a-z]{2,} [a-z]{2,}", user.reads())
    return user.reads()


def test_a_dropped_level_and_an_edit_that_breaks_it(tmp_path, language):
    user, path = User(language), write(tmp_path / "level.toml", MISSPELT)
    user.post(pygame.DROPFILE, file=str(path))
    assert f"{path}: {NO_SUCH_CARD[language]}" in reads(user)
    user.click("ok")
    user.post(pygame.DROPFILE, file=str(write(path, MISSPELT.replace("Slosh", "斬"))))
    user.watch(step=1)
    write(path, MISSPELT)
    assert NO_SUCH_CARD[language] in reads(user)


def test_a_campaign_in_its_list(home, language):
    write(home / "levels/campaigns/a.toml", road("x", duel("one", "saine oboro", "boss = 1")))
    cause = {"ko": "참·거짓 값이 와야 하는데 정수가", "ja": "真偽値が必要ですが、整数に"}[language]
    user = User(language)
    assert f"encounter 1: boss: {cause}" in reads(user, "solo", "own")
    assert f"a.toml: encounter 1: boss: {cause}" in reads(user, "custom/a.toml")


def test_settings_and_a_replay_that_are_cut_short(home, tmp_path, language):
    write(home / "profile.json", '{"version": 1,\n')
    user = User(language)
    cause = {"ko": "파일이 도중에 끝났습니다", "ja": "ファイルが途中で終わっています"}[language]
    assert cause in reads(user)
    user.click("ok")
    cut = write(tmp_path / f"cut{SUFFIX}", (STORED / "replay-sakura-1.sakura").read_bytes()[:900])
    user.post(pygame.DROPFILE, file=str(cut))
    assert {"ko": "도중에 잘려 있습니다", "ja": "途中で切れています"}[language] in reads(user)
