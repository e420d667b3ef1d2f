"""Every control of every screen can be reached by the mouse, by the keys and by a pad."""

import pygame
import pytest

from game.client.ui.widgets import Button
from game.devtools.shots import SHOTS
from game.scene import Panel
from tests.client import audits
from tests.client.helpers import hand_card

SAMPLE = ("title", "table", "spirit-table", "settings", "builder", "on-screen-keyboard")
poses = pytest.mark.parametrize(
    "name", [pytest.param(n, marks=[] if n in SAMPLE else [pytest.mark.slow]) for n in SHOTS]
)


def resize(user, size):
    user.post(pygame.WINDOWSIZECHANGED, x=size[0], y=size[1])
    assert user.app.stage.size == size


@poses
def test_every_control_can_be_reached(user, name):
    audits.pose(user, name)
    for size in audits.WINDOWS:
        resize(user, size)
        assert audits.unclickable(user) == [], size
    assert audits.unseen_focus(user.app) == []
    assert audits.missed_by_arrows(user.app) == []
    tab = lambda: user.post(pygame.KEYDOWN, key=pygame.K_TAB, mod=0)  # noqa: E731
    shoulder = lambda: user.post(  # noqa: E731
        pygame.CONTROLLERBUTTONDOWN, instance_id=0, button=pygame.CONTROLLER_BUTTON_RIGHTSHOULDER
    )
    if name != "settings-new-key":  # It is waiting for a key.
        assert audits.missed_by_cycling(user, tab) == []
    if not getattr(getattr(user.screen, "shared", None), "bar", None):  # There it is an answer.
        assert audits.missed_by_cycling(user, shoulder) == []


def test_the_audits_find_a_covered_control_and_one_off_the_screen(user):
    user.screen.add(Panel(400, 200, x=0, y=0, z=90)).blocks = True
    covered = user.screen.add(Button(user.app, "a", print, x=20, y=20, z=80))
    astray = user.screen.add(Button(user.app, "b", print, x=2000, y=500))
    assert audits.unclickable(user) == [covered, astray]
    assert audits.unseen_focus(user.app) == [astray]


@pytest.mark.parametrize("size", [(1920, 1080), (2560, 1080), (3840, 2160), (1281, 1003)])
def test_a_resize_in_mid_animation_leaves_every_control_under_the_pointer(sit, size):
    user = sit({"distance": 4, "a": {"hand": ["Slash", "Brandish"], "vigor": 1}, "b": {"aura": 0}})
    user.click(hand_card(user, "01-yurina-o-n-1"))
    user.wait(0.3)
    assert user.screen.busy
    resize(user, size)
    user.wait(0.1)
    user.click_at(user.app.stage.pixel_centre(user.find("pause")))
    assert user.screen.busy
    user.click("resume")
    user.watch()
    assert audits.unclickable(user) == []
    user.click("advance")
    user.watch()
    assert user.match.game.view(0).distance == 3
    assert user.match.game.view(0).areas["b.life"] == 9
