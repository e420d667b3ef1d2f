from pathlib import Path

import pygame
import pytest

from game.scene import Fonts, Node, Stage

FONTS = Path(__file__).parents[2] / "assets" / "fonts" / "jp"


class User:
    """Drives a stage with real events and looks at what it draws."""

    def __init__(self, stage):
        self.stage = stage
        self.log = []

    def button(self, name, x=0, y=0, parent=None, size=(100, 50), **place):
        node = (parent or self.stage.root).add(Node(*size, x=x, y=y, name=name, **place))
        node.focusable = True
        node.on_click = lambda: self.log.append(f"click {name}")
        return node

    def watch(self, node):
        node.on_enter = lambda: self.log.append(f"enter {node.name}")
        node.on_leave = lambda: self.log.append(f"leave {node.name}")
        return node

    def send(self, kind, **fields):
        return self.stage.handle(pygame.Event(kind, fields))

    def move(self, pos):
        self.send(pygame.MOUSEMOTION, pos=pos)

    def click(self, pos, button=pygame.BUTTON_LEFT):
        self.send(pygame.MOUSEBUTTONDOWN, pos=pos, button=button)
        self.send(pygame.MOUSEBUTTONUP, pos=pos, button=button)

    def press(self, key, mod=0):
        return self.send(pygame.KEYDOWN, key=key, mod=mod)

    def look(self):
        surface = pygame.Surface(self.stage.size)
        self.stage.draw(surface)
        return surface

    def colour(self, pos):
        return tuple(self.look().get_at(pos))[:3]


@pytest.fixture(scope="module")
def fonts():
    return Fonts(FONTS / "sans.otf", FONTS / "sans-bold.otf", FONTS / "serif.otf")


@pytest.fixture
def stage(fonts):
    return Stage(fonts, ring=(255, 200, 0))


@pytest.fixture
def user(stage):
    return User(stage)


@pytest.fixture
def square(tmp_path):
    path = tmp_path / "square.svg"
    path.write_text('<svg viewBox="0 0 10 10"><rect width="10" height="10" fill="#fff"/></svg>')
    return path
