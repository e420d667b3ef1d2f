import pygame
import pytest

from game.scene import CENTRE, Node


def test_adding_a_node_takes_it_from_its_old_parent():
    first, second = Node(), Node()
    child = first.add(Node(name="child"))
    second.add(child)
    assert first.find("child") is None
    assert list(second.walk()) == [second, child]
    with pytest.raises(ValueError, match="own descendant"):
        child.add(second)


def test_points_convert_through_nested_transforms(stage):
    outer = stage.root.add(Node(x=100, y=100, scale=2, rotation=90))
    inner = outer.add(Node(20, 10, x=50, anchor=CENTRE, squash=-1))
    other = stage.root.add(Node(x=90, y=190))
    assert inner.centre() == pytest.approx((100, 200))
    assert inner.to_world((0, 5)) == pytest.approx((100, 220))
    assert other.from_world(inner.to_world((10, 5))) == pytest.approx((10, 10))
    assert tuple(inner.bounds()) == pytest.approx((90, 180, 20, 40))


def test_a_wide_window_centres_the_stage_and_shows_its_margins(stage, user):
    user.send(pygame.WINDOWSIZECHANGED, x=1280, y=540)
    button = user.button("a", 100, 100)
    assert tuple(stage.window) == (-320, 0, 2560, 1080)
    assert stage.pixel_bounds(button) == (210, 50, 50, 25)
    user.click(stage.pixel_centre(button))
    assert user.log == ["click a"]


def test_a_node_may_remove_a_sibling_while_updating(stage):
    seen = []
    first, second, third = (stage.root.add(Node()) for _ in range(3))
    first.update = lambda dt: second.remove()
    second.update = lambda dt: seen.append("second")
    third.update = seen.append
    stage.update(0.5)
    assert seen == [0.5]
