import math

import pygame
from pygame import FRect

from game.scene import CENTRE, Node, Panel, Scroller, Veil


def test_the_topmost_node_is_clicked_and_decoration_is_passed_through(stage, user):
    user.button("high", z=1)
    user.button("earlier")
    user.button("later", size=(200, 50))
    stage.root.add(Panel(500, 500, (9, 9, 9), z=5))
    user.click((10, 10))
    stage.root.find("high").visible = False
    user.click((10, 10))
    assert user.log == ["click high", "click later"]


def test_a_turned_node_is_hit_where_it_is_drawn(user):
    user.button("bar", 500, 500, size=(200, 20), anchor=CENTRE, rotation=45)
    user.click((560, 440))
    assert user.log == []
    user.click((560, 560))
    assert user.log == ["click bar"]


def test_a_node_seen_edge_on_is_not_hit(user):
    user.button("card", squash=0)
    user.click((0, 10))
    assert user.log == []


def test_a_click_needs_press_and_release_on_one_node(user):
    user.button("a")
    user.button("b", 200)
    user.send(pygame.MOUSEBUTTONDOWN, pos=(10, 10), button=1)
    user.send(pygame.MOUSEBUTTONUP, pos=(210, 10), button=1)
    assert user.log == []


def test_clicks_rise_to_an_ancestor_unless_blocked(user):
    card = user.button("card")
    card.on_right_click = lambda: user.log.append("inspect")
    badge = card.add(Node(20, 20))
    badge.on_enter = lambda: None
    user.click((5, 5))
    user.click((5, 5), pygame.BUTTON_RIGHT)
    badge.blocks = True
    user.click((5, 5))
    assert user.log == ["click card", "inspect"]


def test_hover_follows_the_tree_under_a_still_pointer(stage, user):
    user.watch(user.button("low"))
    user.move((10, 10))
    high = user.watch(user.button("high"))
    stage.update(0)
    high.remove()
    stage.update(0)
    user.send(pygame.WINDOWLEAVE)
    assert ", ".join(user.log) == (
        "enter low, leave low, enter high, leave high, enter low, leave low"
    )


def test_only_a_hole_in_the_veil_lets_clicks_and_light_through(stage, user):
    stage.root.add(Panel(1920, 1080, (200, 200, 200)))
    user.button("lit")
    user.button("dark", 300)
    stage.root.add(Veil((0, 0, 0, 128), [FRect(0, 0, 100, 50)]))
    user.click((50, 25))
    user.click((350, 25))
    assert user.log == ["click lit"]
    assert user.colour((50, 25)) == (200, 200, 200)
    assert user.colour((350, 25)) == user.colour((0, 0)) == (100, 100, 100)


def test_a_scroller_scrolls_clips_and_culls(stage, user):
    scroller = stage.root.add(Scroller(200, 100, y=100))
    for row in range(300):
        user.button(str(row), y=50 * row, parent=scroller.content).add(Panel(100, 50, (255, 0, 0)))
    user.move((10, 110))
    user.send(pygame.MOUSEWHEEL, y=-1)
    user.click((10, 110))
    user.click((10, 90))
    assert user.log == ["click 1"]
    assert [user.colour((10, y))[0] for y in (99, 100, 199, 200)] == [0, 255, 255, 0]
    assert len(scroller.content.shown_children()) < 6
    scroller.scroll_to(math.inf)
    assert scroller.offset == 300 * 50 - 100
    scroller.content.clear()
    stage.update(0)
    assert scroller.offset == 0


def test_a_still_pointer_finds_whatever_comes_under_it_however_deep(stage, user):
    middle = stage.root.add(Node()).add(Node())
    button, plain = user.button("deep", 300, 0, middle), middle.add(Node(100, 50, z=1))
    user.move((10, 10))
    changes = [
        (button, "x", 0, button),
        (middle, "inert", True, None),
        (middle, "inert", False, button),
        (plain, "blocks", True, plain),
        (plain, "z", -1, button),
        (button, "visible", False, plain),
        (middle.parent, "y", 200, None),
    ]
    for node, name, value, expected in changes:
        setattr(node, name, value)
        stage.update(0)
        assert stage.focus.hovered is expected, name
