"""The window's loop: resting, hiding, held keys, sizes, full screen and devices."""

from types import SimpleNamespace

import pygame
import pytest

from game.client.base import pads
from game.client.shell import full_screen, pacing, window
from game.client.ui import routes
from game.client.ui.text_field import TextField


@pytest.fixture
def loop(user, monkeypatch):
    """A frame of the real loop, which says how long it would have slept and whether it drew."""
    monkeypatch.setattr(pacing, "calm_collector", lambda: None)
    monkeypatch.setattr(pads, "start", lambda: None)
    made, notes = window.Window((1280, 720)), {}
    pygame.event.clear()
    monkeypatch.setattr(pygame.time, "wait", lambda ms: notes.update(slept=notes["slept"] + ms))
    monkeypatch.setattr(user.app, "draw", lambda _: notes.update(drew=True))

    def frame(*events):
        notes.update(slept=0, drew=False)
        for kind, fields in events:
            pygame.event.post(pygame.Event(kind, fields))
        made.frame(user.app)
        return notes["slept"], notes["drew"]

    user.app.go(routes.Settings("keys"))
    yield frame
    pygame.key.set_repeat()
    made._window.destroy()


class SystemWindow:
    """SDL's window on a desktop, with a full-screen button that SDL is not told of."""

    desktop = (1440, 900)

    def __init__(self):
        self.ratio, self.size, self.flagged, self.refuses = 1, (1280, 720), False, False
        self.set_icon = self.flip = lambda *_: None

    def open(self, title, size, *, resizable, allow_high_dpi=False):
        self.size, self.sharp = size, allow_high_dpi
        return self

    def get_surface(self):
        ratio = self.ratio if self.sharp else 1
        return SimpleNamespace(get_size=lambda: tuple(round(each * ratio) for each in self.size))

    def set_fullscreen(self, desktop):
        if self.refuses:
            raise pygame.error("refused")
        if not self.flagged:
            self.flagged, self.size = True, self.desktop

    def set_windowed(self):
        if self.flagged:
            self.flagged, self.size = False, (1280, 720)

    def destroy(self):
        pass


@pytest.fixture
def system(monkeypatch):
    """Ask for it before `loop`. Every frame then takes a tenth of a second."""
    system = SystemWindow()
    monkeypatch.setattr(pygame, "Window", system.open)
    monkeypatch.setattr(pygame, "Clock", lambda: SimpleNamespace(tick=lambda _: 100))
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [system.desktop, (800, 600)])
    return system


def a_second(loop):
    for _ in range(10):
        loop()


def test_an_idle_window_rests_until_it_is_touched(user, loop):
    assert loop() == (0, True)
    user.wait(pacing.RESTFUL + 1, step=1)
    assert loop() == (250, True)
    loop((pygame.CONTROLLERAXISMOTION, {"instance_id": 0, "axis": 0, "value": 900}))
    assert loop() == (250, True)
    loop((pygame.MOUSEMOTION, {"pos": (9, 9)}))
    assert loop() == (0, True)


def test_a_minimised_window_draws_nothing(loop):
    loop((pygame.WINDOWMINIMIZED, {}))
    assert loop() == (250, False)
    loop((pygame.WINDOWRESTORED, {}))
    assert loop() == (0, True)


def test_a_held_arrow_repeats_and_a_held_enter_does_not(user, loop):
    user.tab_to("keys:card.1")
    loop(*[(pygame.KEYDOWN, {"key": pygame.K_DOWN, "mod": 0})] * 3)
    assert user.app.stage.focus.focused.name == "keys:card.4"
    loop(*[(pygame.KEYDOWN, {"key": pygame.K_RETURN, "mod": 0})] * 3)
    assert user.dialog.name == "listening" and user.app.profile.keys == {}


@pytest.mark.parametrize("ratio", [1, 1.5, 2])
def test_a_dense_display_is_drawn_in_full_and_clicked_where_it_is_seen(user, system, loop, ratio):
    system.ratio = ratio
    user.app.close(user.dialog)
    a_second(loop)
    assert user.app.stage.size == (1280 * ratio, 720 * ratio)
    x, y = user.find("settings").centre()
    spot = {"pos": (round(x * 2 / 3), round(y * 2 / 3)), "button": pygame.BUTTON_LEFT}
    loop((pygame.MOUSEMOTION, dict(spot)))
    assert user.app.stage.pointer == pytest.approx((x, y), abs=2)
    loop((pygame.MOUSEBUTTONDOWN, dict(spot)), (pygame.MOUSEBUTTONUP, dict(spot)))
    assert user.dialog.name == "settings"


def test_an_input_method_is_placed_in_the_systems_units(user, system, loop, monkeypatch):
    placed = []
    monkeypatch.setattr(pygame.key, "set_text_input_rect", placed.append)
    system.ratio = 2
    user.app.close(user.dialog)
    field = user.screen.add(TextField(user.app, 600, "", print))
    field.position = (300, 150)
    user.app.stage.focus.set(field)
    loop()
    assert placed[-1][:3] == [200, 100, 400]


@pytest.mark.parametrize(
    ("desktop", "taskbar"),
    [((1152, 720), 48), ((1366, 768), 48), ((1366, 768), 60), ((1920, 1080), 72)],
)
def test_a_new_window_fits_between_its_title_bar_and_a_taskbar(system, desktop, taskbar):
    pygame.display.init()
    system.desktop = desktop
    window.Window()
    pygame.key.set_repeat()
    for width, height in (system.size, system.minimum_size):
        assert width <= desktop[0] and (desktop[1] - height) / 2 >= taskbar


def test_the_display_may_sleep(monkeypatch, request):
    pygame.display.init()
    pygame.display.set_allow_screensaver(False)
    request.getfixturevalue("loop")
    assert pygame.display.get_allow_screensaver()


@pytest.mark.parametrize("enter", ["setting", "button"])
@pytest.mark.parametrize("leave", ["setting", "button"])
def test_the_setting_and_the_systems_button_agree(user, system, loop, enter, leave):
    for way, on in [(enter, True), (leave, False), ("setting", True)]:
        size = system.desktop if on else (1280, 720)
        if way == "setting":
            loop((pygame.KEYDOWN, {"key": pygame.K_F11, "mod": 0}))
            loop((pygame.KEYUP, {"key": pygame.K_F11, "mod": 0}))
        else:
            system.size = size
        a_second(loop)
        assert (user.app.profile.full_screen, system.size) == (on, size)


@pytest.mark.parametrize(
    ("platform", "size", "full"),
    [
        ("win32", (1440, 869), False),  # Maximised, with the taskbar hidden.
        ("darwin", (1440, 848), False),  # Zoomed, under the menu bar and its title.
        ("darwin", (1440, 863), True),  # Under the camera.
        ("linux", (800, 600), False),  # As large as the other display.
    ],
)
def test_a_large_window_is_not_a_full_screen(user, system, loop, monkeypatch, platform, size, full):
    monkeypatch.setattr(full_screen, "sys", SimpleNamespace(platform=platform))
    system.size = size
    a_second(loop)
    assert user.app.profile.full_screen is full


def test_the_systems_button_is_followed_on_a_second_display(user, system, loop):
    loop((pygame.WINDOWDISPLAYCHANGED, {"display_index": 1}))
    system.size = (800, 600)
    a_second(loop)
    assert user.app.profile.full_screen


def test_a_passing_size_or_minimising_does_not_end_full_screen(user, system, loop):
    user.app.change_profile(full_screen=True)
    a_second(loop)
    system.size = (1280, 720)
    loop()
    loop((pygame.WINDOWMINIMIZED, {}))
    a_second(loop)
    system.size = system.desktop
    loop((pygame.WINDOWRESTORED, {}))
    a_second(loop)
    assert user.app.profile.full_screen and system.flagged


def test_a_refused_full_screen_puts_the_setting_back(user, system, loop):
    system.refuses = True
    user.app.change_profile(full_screen=True)
    loop()
    assert not user.app.profile.full_screen


@pytest.mark.parametrize(
    ("which", "iscapture", "lost"), [(2, 0, True), (0, 0, False), (2, 1, False)]
)
def test_only_the_loss_of_its_own_device_stops_the_sound(loop, monkeypatch, which, iscapture, lost):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    loop((pygame.AUDIODEVICEREMOVED, {"which": which, "iscapture": iscapture}))
    assert (pygame.mixer.get_init() is None) is lost


@pytest.mark.parametrize("closing", [pygame.WINDOWCLOSE, pygame.QUIT])
def test_a_minimised_window_comes_back_to_ask_before_it_closes(user, system, loop, closing):
    restored = []
    system.restore = lambda: restored.append(True)
    user.app.quit = lambda: None
    loop((pygame.WINDOWMINIMIZED, {}))
    loop((closing, {}))
    assert restored == [True]
