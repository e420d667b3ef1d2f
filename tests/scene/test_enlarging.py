"""Text that grows into the room around it."""

import pygame
import pytest

from game.scene import CENTRE, Node, Panel, Scroller, Text, TextStyle

STYLE = TextStyle(20)


@pytest.fixture(autouse=True)
def largest(fonts):
    fonts.magnification = 1.5
    yield
    fonts.magnification = 1.0


def line(stage, parent, words="Advance", x=100, y=100, **options):
    return parent.add(Text(stage.fonts, words, STYLE, x=x, y=y, anchor=(0, 0.5), **options))


def test_a_text_with_room_takes_its_full_size_and_a_heading_keeps_its_own(stage):
    text = line(stage, stage.root)
    heading = stage.root.add(Text(stage.fonts, "Title", TextStyle(60), y=400))
    stage.update(0)
    assert (text.font_size, heading.font_size) == (pytest.approx(30), 60)


def test_a_text_stays_inside_its_panel_to_the_pixel(stage, user):
    panel = stage.root.add(Panel(110, 60, x=100, y=100))
    text = panel.add(Text(stage.fonts, "Advance", STYLE, x=55, y=30, anchor=CENTRE))
    stage.update(0)
    assert 20 < text.font_size < 30
    inked = pygame.mask.from_threshold(user.look(), (255, 255, 255), (200, 200, 200))
    first, *rest = inked.get_bounding_rects()
    assert panel.bounds().contains(first.unionall(rest))
    assert text.ink.move(100, 100).inflate(2, 2).contains(first.unionall(rest))


def test_neighbours_share_the_room_between_them(stage):
    upper, lower = line(stage, stage.root, y=100), line(stage, stage.root, y=130)
    stage.update(0)
    assert 24 <= lower.font_size <= upper.font_size <= lower.font_size + 1 < 30
    assert upper.ink.bottom < lower.ink.top


def test_a_hidden_neighbour_keeps_its_place(stage):
    text = line(stage, stage.root)
    icon = stage.root.add(Panel(40, 40, x=text.x + text.width + 24, y=80, visible=False))
    stage.update(0)
    assert text.font_size > 20 and text.ink.right < icon.x


def test_room_is_given_back_when_a_neighbour_comes_to_need_it(stage):
    first, second = line(stage, stage.root), line(stage, stage.root, "", y=122)
    stage.update(0)
    assert first.font_size == pytest.approx(30)
    second.content = "Retreat"
    stage.update(0)
    assert not first.ink.colliderect(second.ink)


def test_a_paragraph_wraps_afresh_and_stops_above_what_follows(stage):
    words = "one two three four five six seven eight nine ten"
    holder = stage.root.add(Node(400, 400))
    text = holder.add(Text(stage.fonts, words, STYLE, width=300, x=20, y=20))
    holder.add(Panel(300, 40, x=20, y=20 + text.height + 50))
    floor = holder.children[-1].y
    stage.update(0)
    assert 20 < text.font_size < 30 and text.ink.bottom < floor and text.text_width <= 300


def test_a_text_that_flows_or_has_a_box_of_its_own_is_large_at_once(fonts):
    assert Text(fonts, "Advance", STYLE, width=300, flows=True).height == 39
    boxed = Text(fonts, "Advance", STYLE, width=300, height=33)
    assert 24 < boxed.font_size <= 33 / 1.3 and not boxed.overflows


def test_a_row_that_is_scrolled_out_of_sight_grows_too(stage):
    scroller = stage.root.add(Scroller(400, 100))
    text = line(stage, scroller.content, y=900)
    stage.update(0)
    assert text.font_size == pytest.approx(30)


def buttons(stage, *captions):
    boxes = [stage.root.add(Panel(120, 60, x=130 * at)) for at in range(len(captions))]
    return [
        box.add(Text(stage.fonts, caption, STYLE, x=60, y=30, anchor=CENTRE))
        for box, caption in zip(boxes, captions, strict=True)
    ]


def test_a_row_of_buttons_takes_the_size_of_its_most_crowded_for_as_long_as_it_is(stage):
    short, long = buttons(stage, "Go", "Advance")
    apart = line(stage, stage.root, "Go", y=500)
    stage.update(0)
    assert 20 < short.font_size == long.font_size < 30 == pytest.approx(apart.font_size)
    long.content = "Run"
    stage.update(0)
    assert short.font_size == long.font_size == pytest.approx(30)


def test_one_long_name_does_not_hold_back_a_long_list(stage):
    *others, long = buttons(stage, *["Go"] * 9, "Advance")
    stage.update(0)
    assert long.font_size < 30 and [each.font_size for each in others] == pytest.approx([30] * 9)
