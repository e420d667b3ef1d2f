"""A frame that repaints only what changed must equal one painted from nothing."""

import math
import random

import pygame
import pytest

from game.scene import Baked, Glow, Node, Panel, Particles, ParticleStyle, Veil, budget, tween

SIZE = (480, 270)


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def from_nothing(stage):
    surface = pygame.Surface(stage.size)
    stage.caches.era += 1
    stage.draw(surface)
    return pixels(surface)


@pytest.fixture
def window(stage):
    stage.resize(SIZE)
    return pygame.Surface(SIZE)


@pytest.mark.parametrize("seed", range(6))
def test_any_changes_leave_the_picture_that_a_full_repaint_gives(
    stage, window, square, seed, monkeypatch
):
    monkeypatch.setattr(budget, "SPARE_SECONDS", math.inf)
    rng = random.Random(seed)
    sparks = stage.root.add(Particles(ParticleStyle(square, size=(30, 60))))
    nodes = [stage.root.add(Node())]

    def colour():
        return (*(rng.randrange(256) for _ in range(3)), rng.choice([120, 255]))

    def add():
        size, fill = (rng.randrange(40, 900), rng.randrange(40, 700)), colour()
        node = rng.choice(
            [
                Panel(*size, fill, radius=20),
                Glow(*size, fill),
                Baked(*size, fill, lambda: [Panel(*size, fill[:3])], opaque=True),
                Veil((0, 0, 40, 60), [pygame.FRect(300, 200, *size)]),
            ]
        )
        node.position, node.clips = (rng.randrange(900), rng.randrange(500)), rng.random() < 0.2
        nodes.append(rng.choice([stage.root, *nodes[-3:]]).add(node))

    def assign(name, value):
        return lambda: setattr(rng.choice(nodes), name, value())

    changes = [
        *[add] * 3,
        lambda: rng.choice(nodes).remove(),
        lambda: sparks.burst(5, (900, 500)),
        assign("x", lambda: rng.randrange(900)),
        assign("z", lambda: rng.randrange(3)),
        assign("visible", lambda: rng.random() < 0.7),
        assign("alpha", lambda: rng.choice([0, 0.5, 1])),
        assign("rotation", lambda: rng.choice([0, 30])),
        assign("fill", colour),
    ]
    stage.draw(window)
    for _ in range(50):
        rng.choice(changes)()
        stage.update(0.05)
        stage.draw(window)
    assert stage.caches.canvas.frames == 51
    assert pixels(window) == from_nothing(stage)


def test_a_still_frame_repaints_nothing_and_a_move_only_its_own_ground(stage, window):
    stage.root.add(Panel(1920, 1080, (0, 0, 90)))
    token = stage.root.add(Panel(40, 40, (255, 0, 0), x=400, y=400))
    for _ in range(2):
        stage.update(0.1)
        stage.draw(window)
    assert stage.caches.canvas.changed == []
    token.x += 8
    stage.draw(window)
    assert stage.caches.canvas.changed == [pygame.Rect(100, 100, 12, 10)]


def test_with_no_time_to_spare_a_picture_keeps_its_old_look_but_not_for_long(
    stage, window, monkeypatch
):
    monkeypatch.setattr(budget, "SPARE_SECONDS", -1)
    panel = stage.root.add(Panel(400, 400, (255, 0, 0)))
    stage.draw(window)
    panel.fill, seen = (0, 0, 255), []
    for _ in range(budget.MOST_FRAMES_BEHIND + 1):
        stage.update(0.1)
        stage.draw(window)
        seen.append(window.get_at((50, 50))[:3])
    assert seen == [(255, 0, 0)] * budget.MOST_FRAMES_BEHIND + [(0, 0, 255)]


def test_a_chore_waits_only_in_a_running_window_and_not_for_long(stage, window, monkeypatch):
    monkeypatch.setattr(budget, "SPARE_SECONDS", -1)
    done = []
    stage.soon(lambda: done.append("at once"))
    for _ in range(2):
        stage.draw(window)
    stage.soon(lambda: done.append("later"))
    for _ in range(budget.MOST_FRAMES_BEHIND + 1):
        assert done == ["at once"]
        stage.update(0.1)
    assert done == ["at once", "later"]


def test_artwork_waits_only_while_it_is_hidden(stage, window, monkeypatch):
    monkeypatch.setattr(budget, "HIDDEN_SECONDS", -1)
    stage.draw(window)
    stage.root.add(Baked(400, 400, "art", lambda: [Panel(400, 400, (255, 0, 0))]))
    for hidden, colour in ((True, (0, 0, 0)), (False, (255, 0, 0))):
        stage.update(0.1)
        stage.caches.budget.hidden = hidden
        stage.draw(window)
        assert window.get_at((50, 50))[:3] == colour


def test_a_dilation_stops_or_slows_tweens_for_its_own_time_only(stage):
    node = Node()
    stage.animator.play(tween(node, {"x": 100.0}, 1, lambda share: share))
    stage.animator.dilate(0, 0.2)
    stage.animator.dilate(0.5, 0.4)
    places = []
    for _ in range(4):
        stage.update(0.2)
        places.append(node.x)
    assert places == pytest.approx([0, 10, 20, 40])
    stage.animator.dilate(0, 9)
    stage.animator.finish_all()
    assert (node.x, stage.animator.tempo) == (100, 1)
