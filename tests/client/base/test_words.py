"""The sentences of every language, and the fonts that draw them."""

import re
from itertools import pairwise
from pathlib import Path

import pytest
from fontTools.ttLib import TTFont

from game.client.base import theme
from game.client.base.words import Words
from game.engine.languages import COMPLETE_LANGUAGES, LANGUAGE_TABLE, LANGUAGES
from game.engine.reading import read_toml
from game.engine.sentences import particle, sentences
from game.engine.words import Translated
from game.glossary import glossary, pieces
from game.resources import ASSETS, LEVELS

SOURCE = Path(__file__).parents[3] / "game"
BLANK = re.compile(r"\{(\w+)")
LINK = re.compile(r"\[([a-z_]+)[|\]]")
KEY_IN_CODE = re.compile(r'(?:phrase|words|\.rich)\(\s*"([a-z_]+\.[a-z_.-]+)"')
TRANSLATIONS = [language for language in LANGUAGES if language != "en"]
FONT_FACES = sorted({record.font_face for record in LANGUAGE_TABLE.values()})


def game_of(key):
    return "spirit" if key.startswith("spirit.") else "sakura"


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_every_sentence_is_translated_with_the_same_blanks(language):
    """A language that is not complete may lack any, but what it has must be right."""
    record, english, translated = LANGUAGE_TABLE[language], sentences("en"), sentences(language)
    ours, theirs = set(LANGUAGE_TABLE["en"].plural_endings.values()), record.plural_endings.values()
    needed = {key for key in english if not key.endswith(tuple(ours - set(theirs)))}
    assert not record.complete or needed - set(translated) == set()
    for key, text in translated.items():
        plain = next((key.removesuffix(each) for each in theirs if key.endswith(each)), key)
        blanks = set(BLANK.findall(text))
        if key in needed:
            assert blanks == set(BLANK.findall(english[key])), key
        else:
            assert plain != key and blanks <= set(BLANK.findall(english[plain])), key


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_link_leads_to_a_term(language):
    for key, text in sentences(language).items():
        if not key.startswith("fault."):  # Those are plain text, and quote TOML.
            assert set(LINK.findall(text)) <= set(glossary(game_of(key))), key


def test_every_key_that_the_code_names_has_a_sentence():
    named = {
        key for path in SOURCE.rglob("*.py") for key in KEY_IN_CODE.findall(path.read_text("utf-8"))
    }
    assert len(named) > 100
    assert named - set(sentences("en")) == set()


@pytest.mark.parametrize("face", FONT_FACES)
@pytest.mark.parametrize("font", ["sans", "sans-bold", "serif"])
def test_the_fonts_have_every_character_that_is_shipped(font, face):
    code = [path for each in ("client", "devtools") for path in (SOURCE / each).rglob("*.py")]
    files = [*ASSETS.rglob("*.toml"), *LEVELS.rglob("*.toml"), *code]
    used = {letter for path in files for letter in path.read_text("utf-8") if letter.isprintable()}
    have = TTFont(ASSETS / "fonts" / face / f"{font}.otf").getBestCmap()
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


PARTICLE = re.compile(r"(이|가|을|를|은|는|과|와|으로|로)(?![가-힣])")
CLOSED = {"가": "이", "를": "을", "는": "은", "와": "과", "로": "으로"}


def korean_texts():
    """Each with its game: the sentences, and whatever cards, terms and levels say."""

    def under(value):
        if isinstance(value, dict):
            yield from [value["ko"]] if isinstance(value.get("ko"), str) else ()
            value = list(value.values())
        for each in value if isinstance(value, list) else ():
            yield from under(each)

    yield from ((game_of(key), text) for key, text in sentences("ko").items())
    for path in (*ASSETS.rglob("*.toml"), *LEVELS.rglob("*.toml")):
        table = read_toml(path)
        spirit = "spirit" in path.relative_to(ASSETS.parent).as_posix()
        game = table.get("game", "spirit" if spirit else "sakura")
        yield from ((game, text) for text in under(table))


def test_every_particle_after_a_term_or_a_number_suits_it():
    found, wrong = 0, []
    for game, text in korean_texts():
        parts = pieces(text, game, "ko")
        pairs = [(a.words, b.words) for a, b in pairwise(parts) if a.term and not b.term]
        pairs += [(n[0], text[n.end() :]) for n in re.finditer(r"\d+", text)]
        for word, rest in pairs:
            if written := PARTICLE.match(rest):
                found += 1
                if written[0] != particle(word, CLOSED.get(written[0], written[0])):
                    wrong.append((word + written[0], text))
    assert found > 500
    assert wrong == []


def test_no_korean_particle_is_fixed_after_a_blank_or_left_to_the_reader():
    clumsy = re.compile(rf"\{{\w+\}}{PARTICLE.pattern}|\((이|가|을|를|은|는|과|와|으)\)")
    assert [text for _, text in korean_texts() if clumsy.search(text)] == []


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_no_sentence_is_left_in_english(language):
    wordy = re.compile(r"[A-Za-z]{2,} [a-z]{2,}")
    left = [key for key, text in sentences(language).items() if text == sentences("en").get(key)]
    assert [key for key in left if wordy.search(sentences("en")[key])] == []


@pytest.mark.parametrize("face", FONT_FACES)
@pytest.mark.parametrize("family", ["sans", "bold", "serif"])
def test_rare_names_can_be_drawn(family, face):
    fonts = theme.load_fonts(face)
    assert [c for c in "澪髙﨑𠮷凛喆玥赟镕陈劉똠뷁햏Ωễ" if not fonts.can_draw(c, family)] == []
    assert not fonts.can_draw("\u0e01", family)

    def pixels(text):
        return fonts.render(text, family, 32, 64, theme.WHITE)[0].get_buffer().raw

    assert len({pixels(name) for name in ("髙橋", "澪橋", "\u0e01橋")}) == 3


def test_pictures_and_crests_bear_simplified_characters_in_chinese():
    assert [Words(each).emblem("桜") for each in ("en", "ja", "zh")] == ["桜", "桜", "樱"]
    texts = (path.read_text("utf-8") for each in (ASSETS, LEVELS) for path in each.rglob("*.toml"))
    borne = {found for text in texts for found in re.findall(r'(?:glyph|crest) = "(.)"', text)}
    drawn = set(map(Words("zh").emblem, borne))
    assert {each for each in drawn if not each.encode("gb2312", "ignore")} == {"薙"}


def test_what_fills_a_blank_is_never_read_as_markup():
    words = Words("en", card_name=lambda _: Translated(en="{who} [life]"), seats=["{card}"])
    assert words("log.drew", who=0, card="x") == "{card} drew {who} [life]."


def test_english_has_a_singular():
    assert [Words("en")("table.turns_left", n=n) for n in (1, 2)] == ["1 turn", "2 turns"]


def test_the_english_log_reads_as_well_of_you_as_of_a_name():
    clumsy = re.compile(r"\{who\}('s| (is|was|has|does)\b)|\bof \{who\}")
    told = {key: text for key, text in sentences("en").items() if not key.endswith("their_turn")}
    assert [key for key, text in told.items() if clumsy.search(text)] == []


@pytest.mark.parametrize("language", COMPLETE_LANGUAGES)
def test_nobody_is_asked_for_at_least_no_parts(language):
    assert "0" not in Words(language)("ask.take_apart", card="Papers", n=0)
    assert "2" in Words(language)("ask.take_apart", card="Papers", n=2)
