"""Seeded random input from every device, in and out of animations, and then a way back out."""

import pygame

from game.ai.worker import Thinker, Thought
from game.client.modes.title import TitleScreen
from game.client.ui import routes
from game.engine.languages import LANGUAGES
from game.engine.rng import Rng
from tests.client.helpers import User

KEYS = [
    *map(ord, "abcdefghijklmnopqrstuvwxyz0123456789-=/12345asdfee    "),
    *(pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN, pygame.K_TAB) * 2,
    *(pygame.K_HOME, pygame.K_END, pygame.K_PAGEUP, pygame.K_PAGEDOWN, pygame.K_DELETE),
    *(pygame.K_F1, pygame.K_F11, pygame.K_ESCAPE, pygame.K_BACKSPACE, pygame.K_LSHIFT),
    *(pygame.K_KP_ENTER, pygame.K_UNKNOWN, ord("é"), ord("ㅁ")),
    *(pygame.K_RETURN,) * 6,
]
MODIFIERS = [0] * 12 + [pygame.KMOD_LSHIFT, pygame.KMOD_LSHIFT, pygame.KMOD_LCTRL, pygame.KMOD_LALT]
PAD_BUTTONS = [*range(21), *(pygame.CONTROLLER_BUTTON_A,) * 6, *range(11, 15)]
TYPED = [
    "a",
    "終",
    "한",
    "ㄱ",
    "{0}",
    "{name}",
    "[aura]",
    "%s",
    "\x00\x1b",
    "\u202e",
    "😀",
    "W" * 50,
]
SIZES = [(1024, 576), (1281, 721), (1280, 1400), (1400, 1050), (1920, 1080), (2560, 720)]
WAYS_OUT = ("leave", "map", "ready", "ok", "confirm", "close", "back", "pause")
_INPUTS_TO_A_FRAME = 1200


class HastyThinker(Thinker):
    """Runs out of time on every thought, a few frames after it was asked."""

    def __init__(self):
        self.thoughts = {}

    def think(self, task, fallback, seconds):
        self.thoughts[thought := Thought(task, fallback, seconds)] = 3
        return thought

    def drop(self, thought):
        self.thoughts.pop(thought, None)

    def update(self):
        for thought in list(self.thoughts):
            self.thoughts[thought] -= 1
            if not self.thoughts[thought]:
                del self.thoughts[thought]
                thought.finish(thought.fallback())


class Monkey:
    def __init__(self, seed, pose):
        self.rng = Rng(seed)
        self.user = User(self.rng.choice(LANGUAGES), seed=seed)
        self.app = self.user.app
        pose(self.app)
        self.app.thinker = HastyThinker()
        # Every linked word leads to the glossary, which would take half of a monkey's time.
        go = self.app.go
        self.app.go = lambda to: (isinstance(to, routes.Glossary) and self.rng.below(50)) or go(to)
        self.app.sounds.music = lambda _: None
        self.visited = set()
        weights = {
            self.click: 20,
            self.key: 41,
            self.pad_button: 23,
            self.drag: 3,
            self.hover: 3,
            self.wheel: 2,
            self.stick: 3,
            self.type: 3,
            self.window: 2,
        }
        self._inputs = [each for each, weight in weights.items() for _ in range(weight)]

    def rampage(self, inputs):
        rng, act = self.rng, self.key
        for _ in range(inputs):
            self.visited.add(type(self.app.screen))
            act = rng.choice(self._inputs) if rng.below(2) else act
            act()
            if not rng.below(4):  # Otherwise the next input comes within the same frame.
                self.app.update(rng.choice([0.0, 0.016, 0.1, 0.7]))
            if not rng.below(_INPUTS_TO_A_FRAME):
                self.user.look()

    def find_the_way_out(self):
        """By the controls that say they lead out. A dialog with none may be answered anyhow."""
        user, rng = self.user, self.rng
        for tries in range(120):
            if isinstance(user.screen, TitleScreen) and user.dialog is None:
                return
            user.watch(step=2)
            user.wait(0.7, step=0.7)
            controls = [node for node in self._controls() if getattr(node, "enabled", True)]
            ways = [node for name in WAYS_OUT for node in controls if node.name == name]
            if ways and (tries < 12 or rng.below(4)):
                user.click(ways[0] if tries < 12 else rng.choice(ways))
            elif user.dialog is not None and controls and tries % 2:
                user.click_at(self.app.stage.pixel_centre(rng.choice(controls)))
            else:
                user.press(pygame.K_ESCAPE)
        raise AssertionError(f"stuck on {user.screen} under {user.dialog}")

    def click(self):
        at, button = self._spot(), self.rng.choice([1] * 16 + [2, 3, 3, 6])
        self._move(at)
        for _ in range(1 if self.rng.below(12) else 2):
            self._send(pygame.MOUSEBUTTONDOWN, pos=at, button=button)
            self._send(pygame.MOUSEBUTTONUP, pos=at, button=button)

    def drag(self):
        """Anything at all may happen while the button is down."""
        self._move(at := self._spot())
        self._send(pygame.MOUSEBUTTONDOWN, pos=at, button=1)
        for _ in range(2):
            self._move(at := self._spot(), held=1)
        if not self.rng.below(4):
            self.rng.choice([self.key, self.pad_button, self.window])()
        self.app.update(0.05)
        self._send(pygame.MOUSEBUTTONUP, pos=at, button=1)

    def hover(self):
        self._move(self._spot())
        self.app.update(0.7)

    def wheel(self):
        y = self.rng.below(13) - 6
        self._send(pygame.MOUSEWHEEL, x=0, y=y, precise_x=0.0, precise_y=float(y), flipped=False)

    def key(self):
        key, mod = self.rng.choice(KEYS), self.rng.choice(MODIFIERS)
        self._send(pygame.KEYDOWN, key=key, mod=mod)
        self._send(pygame.KEYUP, key=key, mod=mod)

    def type(self):
        kind = self.rng.choice([pygame.TEXTINPUT, pygame.TEXTINPUT, pygame.TEXTEDITING])
        self._send(kind, text=self.rng.choice(TYPED), start=0, length=0)

    def pad_button(self):
        pad, button = self._pad(), self.rng.choice(PAD_BUTTONS)
        self._send(pygame.CONTROLLERBUTTONDOWN, instance_id=pad, button=button)
        if self.rng.below(20):
            self._send(pygame.CONTROLLERBUTTONUP, instance_id=pad, button=button)

    def stick(self):
        pad, axis = self._pad(), self.rng.below(6)
        for value in (self.rng.choice([-32768, -15000, 15000, 32767]), 0):
            self._send(pygame.CONTROLLERAXISMOTION, instance_id=pad, axis=axis, value=value)

    def window(self):
        if roll := self.rng.below(4):
            kinds = (pygame.WINDOWLEAVE, pygame.WINDOWFOCUSLOST, pygame.CONTROLLERDEVICEREMOVED)
            self._send(kinds[roll - 1], instance_id=self._pad())
        else:
            self.app.stage.resize(self.rng.choice(SIZES))

    def _pad(self):
        return int(not self.rng.below(8))

    def _controls(self):
        nodes = [self.app.stage.focus.scope]
        for node in nodes:
            nodes += node.shown_children()
        return [node for node in nodes if node.on_click]

    def _spot(self):
        """Mostly on a control. Otherwise anywhere, and perhaps just outside the window."""
        stage, rng = self.app.stage, self.rng
        if rng.below(6) and (controls := self._controls()):
            return stage.pixel_centre(rng.choice(controls))
        return tuple(rng.below(side + 40) - 20 for side in stage.size)

    def _move(self, at, held=0):
        self._send(pygame.MOUSEMOTION, pos=at, rel=(1, 1), buttons=(held, 0, 0))

    def _send(self, kind, **fields):
        self.app.handle(pygame.Event(kind, fields))
