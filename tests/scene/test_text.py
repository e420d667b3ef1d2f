import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.scene import Icon, Span, Stage, Text, TextStyle

STYLE = TextStyle(20)
JAPANESE = "【攻撃後】間合が3-4ならば、次の「ショット」は+1/+0となる。カード（3/2か-/1）を使う。"


@pytest.mark.parametrize(
    "words",
    ["Slash deals 3/1 to aura or life at range 3-4.", "「참격」은 오라에 3 데미지를 줍니다."],
)
def test_english_and_korean_break_at_spaces(fonts, words):
    for width in range(110, 220, 7):
        text = Text(fonts, words, STYLE, width=width)
        assert len(text.lines) > 1
        assert " ".join(text.lines) == words
        assert not text.overflows


def test_a_number_stays_with_its_japanese_counter(fonts):
    for width in range(60, 200, 12):
        lines = Text(fonts, "カードを1枚引いて2回攻撃", TextStyle(24), width=width).lines
        assert not any(line[-1].isdigit() for line in lines)


def test_japanese_obeys_kinsoku_and_keeps_figures_whole(fonts):
    for width in range(85, 400, 5):
        lines = Text(fonts, JAPANESE, STYLE, width=width).lines
        assert "".join(lines) == JAPANESE
        assert not any(line[0] in "、。）」】ーョッ" or line[-1] in "「（【" for line in lines)
        for figure in ("3-4", "+1/+0", "3/2", "-/1"):
            assert any(figure in line for line in lines)


def test_a_line_may_end_in_a_slash_between_two_names(fonts):
    text = Text(fonts, "Yurina / Himika", STYLE, width=Text(fonts, "Yurina / Hi", STYLE).width)
    assert text.lines == ["Yurina /", "Himika"]


def test_chinese_obeys_its_punctuation_and_keeps_figures_whole(fonts):
    words = "第3回合，“斩”（攻击距离3-4、3/2）获得+1/+0……抽2张牌——若距离为10，则装/命各减半！结束。"
    for width in range(105, 400, 5):
        lines = Text(fonts, words, STYLE, width=width).lines
        assert "".join(lines) == words
        assert not any(line[0] in "，。、！）”…—/" or line[-1] in "“（/" for line in lines)
        for whole in ("第3回", "3-4", "3/2", "+1/+0", "2张", "为10，", "结束。"):
            assert any(whole in line for line in lines)


def test_chinese_fills_its_lines_but_leaves_no_character_alone(fonts):
    words = "选择手牌中的一张牌并将其盖伏。"
    assert Text(fonts, words, STYLE, width=101).lines == ["选择手牌中", "的一张牌并", "将其盖伏。"]
    assert Text(fonts, words, STYLE, width=261).lines == ["选择手牌中的一张牌并将其", "盖伏。"]
    assert Text(fonts, "再用“月影落”收尾。", STYLE, width=90).lines[1] == "“月影落”"


def test_an_icon_stays_with_the_word_after_it(fonts, square):
    for width in range(80, 200, 5):
        lines = Text(fonts, ["Move one ", Icon(square), " aura now"], STYLE, width=width).lines
        assert any("\ufffc aura" in line for line in lines)


def test_long_words_are_split_and_newlines_kept(fonts):
    text = Text(fonts, "a\r\n\n" + "w" * 30, STYLE, width=100)
    assert text.lines[:2] == ["a", ""]
    assert "".join(text.lines[2:]) == "w" * 30
    assert not text.overflows


def test_a_string_is_never_markup(fonts):
    assert Text(fonts, "<b>{aura}</b> [x] *y*", STYLE).lines == ["<b>{aura}</b> [x] *y*"]


def test_text_shrinks_to_fit_and_says_when_it_cannot(fonts):
    text = Text(fonts, "Rhythmic Arc", STYLE, width=100, one_line=True, min_size=12)
    assert 12 < text.font_size < 20
    assert text.text_width <= 100
    assert not text.overflows
    text.content = "Rhythmic Arc of the Eternal Moon"
    assert (text.font_size, len(text.lines), text.overflows) == (12, 1, True)
    boxed = Text(fonts, JAPANESE, STYLE, width=200, height=80, min_size=10)
    assert boxed.text_height <= 80 < Text(fonts, JAPANESE, STYLE, width=200).height


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080), (2560, 1440)])
def test_a_label_is_centred_in_its_box_at_any_resolution(stage, user, size):
    stage.resize(size)
    style = TextStyle(30, align="centre")
    label = stage.root.add(Text(stage.fonts, "国H国", style, width=300, height=60, x=90, y=90))
    surface = user.look()
    surface.set_colorkey((0, 0, 0))
    ink = surface.get_bounding_rect()
    assert ink.center == pytest.approx(stage.pixel_centre(label), abs=1.5 * stage.density)
    assert ink.width == pytest.approx(label.text_width * stage.density, rel=0.1)


def test_only_the_linked_span_is_clickable(stage, user):
    content = ["Gain one ", Span("vigor", link="glossary.vigor"), " now."]
    text = stage.root.add(Text(stage.fonts, content, STYLE, on_link=user.log.append))
    user.click((5, 10))
    user.click(stage.pixel_centre(text.links[0]))
    assert user.log == ["glossary.vigor"]
    text.content = "Nothing to follow"
    assert text.children == []


def test_spans_icons_outline_and_shadow_show_in_their_colours(stage, user, square):
    red, green, blue, grey = (255, 0, 0), (0, 255, 0), (0, 0, 255), (99, 99, 99)
    style = TextStyle(80, outline=blue, outline_width=4, shadow=grey, shadow_offset=(0, 9))
    stage.root.add(Text(stage.fonts, [Span("H", red, "bold"), Icon(square, green)], style, x=20))
    surface = user.look()
    for colour in (red, green, blue, grey):
        assert pygame.mask.from_threshold(surface, colour, (8, 8, 8)).count() > 100


@given(st.text(st.characters() | st.sampled_from("\0\x1b\n\t \u200b\u0301\ud800"), max_size=30))
def test_any_string_can_be_laid_out_and_drawn(fonts, words):
    stage = Stage(fonts, (320, 180))
    text = stage.root.add(Text(fonts, words, STYLE, width=120))
    stage.draw(pygame.Surface(stage.size))
    assert len(text.lines) > words.count("\n")
    assert not text.overflows


def test_japanese_breaks_between_phrases(fonts):
    phrases = ["カードを", "クリックして", "手札に", "加えます。"]
    for width in range(150, 400, 17):
        lines = Text(fonts, "".join(phrases), TextStyle(24), width=width).lines
        ends = {"".join(phrases[:count]) for count in range(1, 5)}
        assert {"".join(lines[: at + 1]) for at in range(len(lines))} <= ends


def test_japanese_parts_a_phrase_rather_than_overflow(fonts):
    text = Text(fonts, "カードをクリックして手札に加えます。", TextStyle(20), width=181, height=52)
    assert text.lines == ["カードをクリックし", "て手札に加えます。"] and not text.overflows


def test_no_line_starts_with_an_arrow_or_is_a_lone_amount(fonts):
    for words in (
        "Your aura → your flare: 1",
        "自分のオーラ → 間合：2",
        "Draw 1. Dust ⇔ aura: 2",
    ):
        for width in range(110, 300, 3):
            for line in Text(fonts, words, STYLE, width=width).lines:
                assert line[0] not in "→⇔12", (width, line)


def test_a_linked_term_and_a_move_between_two_stay_whole_where_they_fit(fonts):
    aura, dust = Span("your aura", link="aura"), Span("the dust", link="dust")
    content = ["After Attack: ", aura, " → ", dust, ": 2"]
    move = Text(fonts, "your aura → the dust: 2", STYLE).width
    assert Text(fonts, content, STYLE, width=move + 60).lines == [
        "After Attack:",
        "your aura → the dust: 2",
    ]
    assert Text(fonts, content, STYLE, width=move - 30).lines[-1] == "the dust: 2"
