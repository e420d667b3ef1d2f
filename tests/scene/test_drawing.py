import gzip

import pygame
import pytest

from game.scene import (
    CENTRE,
    Baked,
    Circle,
    Curve,
    Glow,
    Node,
    Panel,
    Particles,
    ParticleStyle,
    Svg,
    tween,
)
from game.scene.cache import SurfaceCache

WHITE, RED, BLUE, BLACK = (255, 255, 255), (255, 0, 0), (0, 0, 255), (0, 0, 0)


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def halves():
    return [Panel(50, 100, RED), Panel(50, 100, BLUE, x=50)]


def test_the_cache_forgets_the_least_recently_used():
    cache, made = SurfaceCache(100_000), []
    for key in "abacab":
        cache.get(key, lambda key=key: made.append(key) or pygame.Surface((100, 100), 0, 32))
        assert cache.used <= cache.limit
    assert made == list("abcb")


def test_a_panel_has_a_gradient_a_border_and_smooth_corners(stage, user):
    stage.root.add(Panel(200, 201, RED, fill_to=BLUE, radius=40, border=WHITE, border_width=4))
    assert user.colour((0, 0)) == BLACK
    assert user.colour((2, 100)) == WHITE
    assert user.colour((100, 100)) == pytest.approx((128, 0, 128), abs=2)
    surface = user.look()
    assert any(20 < surface.get_at((x, 3)).r < 235 for x in range(25))


def test_alpha_is_inherited(stage, user):
    stage.root.add(Node(alpha=0.5)).add(Panel(50, 50, WHITE, alpha=0.5))
    assert user.colour((9, 9)) == pytest.approx((64, 64, 64), abs=2)


def test_a_ring_is_hollow_and_a_glow_dies_away(stage, user):
    stage.root.add(Circle(50, border=RED, border_width=6, x=100, y=100))
    stage.root.add(Glow.radial(100, WHITE, x=500, y=500))
    assert user.colour((100, 100)) == BLACK
    assert user.colour((100, 53)) == RED
    near, far, outside = (user.colour((500 + x, 500))[0] for x in (5, 60, 101))
    assert near > far > outside == 0


def test_a_dashed_curve_has_gaps_and_an_arrow_a_wide_head(stage, user):
    stage.root.add(Curve((100, 100), (500, 100), WHITE, dash=20, head=40))
    stage.root.add(Curve((100, 400), (500, 400), WHITE, lift=100))
    assert [user.colour((x, 100))[0] > 200 for x in (110, 130, 150)] == [True, False, True]
    assert user.colour((472, 108))[0] > 200
    assert user.colour((300, 300))[0] > 200


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_an_svg_keeps_its_proportions_and_takes_a_tint(stage, user, square, pack):
    square.write_bytes(pack(square.read_bytes()))
    stage.root.add(Svg(square, 200, 100, tint=RED))
    assert [user.colour((x, 50)) for x in (40, 100, 160)] == [BLACK, RED, BLACK]


@pytest.mark.parametrize("opaque", [False, True])
@pytest.mark.parametrize(
    ("pose", "red_at"),
    [({}, (-25, 0)), ({"squash": -1}, (25, 0)), ({"rotation": 90}, (0, -25))],
)
def test_a_baked_picture_is_posed_whole(stage, user, pose, red_at, opaque):
    place = {"x": 200, "y": 200, "anchor": CENTRE, **pose}
    baked = stage.root.add(Baked(100, 100, "key", halves, opaque=opaque, **place))
    spot = (200 + red_at[0], 200 + red_at[1])
    assert user.colour(spot) == RED
    baked.dim = baked.alpha = 0.5
    assert user.colour(spot) == pytest.approx((64, 0, 0), abs=2)


def test_translucent_white_baked_and_turned_leaves_no_dark_fringe(stage, user):
    stage.background = WHITE

    def build():
        return [Glow(80, 80, WHITE), Circle(30, (255, 255, 255, 90), x=40, y=40)]

    stage.root.add(Baked(80, 80, "mist", build, bleed=30, x=200, y=200, rotation=17, squash=0.8))
    assert min(pixels(user.look().subsurface(100, 100, 300, 300))) >= 250


def test_a_zoom_bakes_only_at_rest_and_ends_crisp(stage, user):
    bakes = []
    card = stage.root.add(Baked(100, 100, "card", lambda: bakes.append(1) or halves()))
    stage.update(0)
    stage.animator.play(tween(card, {"scale": 1.3}, 0.2))
    for _ in range(10):
        stage.update(0.02)
        user.look()
    assert len(bakes) == 1
    stage.update(0.02)
    assert [user.colour((x, 50)) for x in (64, 65)] == [RED, BLUE]
    assert len(bakes) == 2


def test_drawing_twice_in_mid_motion_gives_the_same_picture(stage, user):
    for i in range(12):
        card = stage.root.add(Baked(100, 100, "card", halves, x=150 * i, y=300, scale=2))
        stage.animator.play(tween(card, {"rotation": 40 + i, "scale": 2.5}, 1))
    stage.update(0.1)
    stage.update(0.1)
    assert pixels(user.look()) == pixels(user.look())


def test_a_burst_is_seeded_and_dies_out(stage, user, square):
    pictures = []
    for _ in range(2):
        stage.root.clear()
        sparks = stage.root.add(Particles(ParticleStyle(square, RED, gravity=99, sway=9), seed=3))
        sparks.burst(20, (500, 500))
        stage.update(0.3)
        pictures.append(pixels(user.look()))
    assert pictures[0] == pictures[1]
    assert max(pictures[0]) > 200
    stage.update(2)
    assert sparks.count == 0


def test_steady_emission_keeps_its_rate_however_long_the_step(stage, square):
    petals = stage.root.add(Particles(ParticleStyle(square, life=(4, 4)), 100, 100, rate=10))
    for _ in range(8):
        stage.update(0.25)
    assert petals.count == 20
    stage.update(1000)
    assert petals.count == 40
