"""Three languages, complete."""

import re
from pathlib import Path

import pytest
from fontTools.ttLib import TTFont

from game.client.words import Words, particle, sentences
from game.engine.words import LANGUAGES, Translated
from game.glossary import glossary
from game.resources import ASSETS, LEVELS

SOURCE = Path(__file__).parents[2] / "game"
BLANK = re.compile(r"\{(\w+)")
LINK = re.compile(r"\[([a-z_]+)[|\]]")
KEY_IN_CODE = re.compile(r'(?:phrase|words|\.rich)\(\s*"([a-z_]+\.[a-z_.-]+)"')


def game_of(key):
    return "spirit" if key.startswith("spirit.") else "sakura"


@pytest.mark.parametrize("language", ["ko", "ja"])
def test_every_sentence_is_translated_with_the_same_blanks(language):
    english = {key: text for key, text in sentences("en").items() if not key.endswith("_one")}
    translated = sentences(language)
    assert set(translated) == set(english)
    for key, text in english.items():
        assert set(BLANK.findall(translated[key])) == set(BLANK.findall(text)), key


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_link_leads_to_a_term(language):
    for key, text in sentences(language).items():
        assert set(LINK.findall(text)) <= set(glossary(game_of(key))), key


def test_every_key_that_the_code_names_has_a_sentence():
    named = {
        key for path in SOURCE.rglob("*.py") for key in KEY_IN_CODE.findall(path.read_text("utf-8"))
    }
    assert len(named) > 100
    assert named - set(sentences("en")) == set()


@pytest.mark.parametrize("font", ["sans", "sans-bold", "serif"])
def test_the_fonts_have_every_character_that_is_shipped(font):
    files = [*ASSETS.rglob("*.toml"), *LEVELS.rglob("*.toml"), *(SOURCE / "client").rglob("*.py")]
    used = {letter for path in files for letter in path.read_text("utf-8") if letter.isprintable()}
    have = TTFont(ASSETS / "fonts" / f"{font}.otf").getBestCmap()
    assert {letter for letter in used if ord(letter) not in have} == set()


@pytest.mark.parametrize(
    ("word", "closed", "expected"),
    [
        ("참", "을", "을"),
        ("자루치기", "을", "를"),
        ("거합", "으로", "으로"),
        ("레드 불", "으로", "로"),
        ("3", "이", "이"),
        ("2/2", "이", "가"),
        ("플레이어 1", "은", "은"),
        ("대응불가(통상패)", "과", "와"),
        ("쿠루룽~", "이", "이"),
        ("모듀르~", "을", "를"),
        ("Burning Steam", "을", "을"),
        ("Roaring", "이", "이"),
        ("Stunt", "을", "를"),
        ("Carol", "으로", "로"),
        ("けん", "은", "은"),
        ("★", "이", "가"),
    ],
)
def test_a_korean_particle_suits_the_word_before_it(word, closed, expected):
    assert particle(word, closed) == expected


def test_what_fills_a_blank_is_never_read_as_markup():
    words = Words("en", card_name=lambda _: Translated("{who} [life]"), seats=["{card}"])
    assert words("log.drew", who=0, card="x") == "{card} drew {who} [life]."


def test_english_has_a_singular():
    assert [Words("en")("table.turns_left", n=n) for n in (1, 2)] == ["1 turn", "2 turns"]


def test_the_english_log_reads_as_well_of_you_as_of_a_name():
    clumsy = re.compile(r"\{who\}('s| (is|was|has|does)\b)|\bof \{who\}")
    told = {key: text for key, text in sentences("en").items() if not key.endswith("their_turn")}
    assert [key for key, text in told.items() if clumsy.search(text)] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_nobody_is_asked_for_at_least_no_parts(language):
    assert "0" not in Words(language)("ask.take_apart", card="Papers", n=0)
    assert "2" in Words(language)("ask.take_apart", card="Papers", n=2)
