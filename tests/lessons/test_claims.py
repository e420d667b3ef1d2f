"""A lesson that states a rule states its limit too, and so do its Korean and Japanese."""

import pytest

from game.lessons.any_level import load_any_level
from game.resources import LEVELS


@pytest.mark.parametrize(
    ("lesson", "about", "limit"),
    [
        ("2-deeper/03-enhancements", "But it is [unguarded]", ("1 or more", "1 이상", "1以上")),
        ("2-deeper/03-enhancements", "Broken:", ("0 is not enough", "데미지가 0", "0のダメージ")),
        ("2-deeper/12-third-duel", "Unguarded", ("1 or more", "1 이상", "1以上")),
        ("2-deeper/09-resurgence", "[used]", ("an enhancement", "부여라면", "付与なら")),
        ("7-goddesses/04-tokoyo", "Polite Return", ("[uncancellable",) * 3),
        ("7-goddesses/05-oboro", "The Final Petal", ("you win", "승리 효과", "勝利効果")),
        (
            "7-goddesses/09-chikage",
            "Poison can never",
            ("card's effect", "카드 효과", "カードの効果"),
        ),
        ("7-goddesses/11-thallya", "Alpha-Edge hits", ("1, 3, 5 or 7", "1, 3, 5, 7", "1、3、5、7")),
    ],
)
def test_a_rule_comes_with_its_limit(lesson, about, limit):
    level = load_any_level(LEVELS / "tutorial" / f"{lesson}.toml")
    (text,) = (text for place, text in level.texts if place.endswith("say") and about in text.en)
    for language, words in zip(("en", "ko", "ja"), limit, strict=True):
        assert words in text[language]
