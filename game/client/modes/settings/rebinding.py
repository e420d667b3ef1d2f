"""The settings' pages for keys and pad buttons, and the wait for the one that is to be used."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Literal

from game.client.base import bindings, theme
from game.client.base.prompts import Legend, key_legend
from game.client.ui.context import Context
from game.client.ui.key_caps import cap_face
from game.client.ui.screen import Dialog, DialogHost
from game.client.ui.toast import toast
from game.client.ui.widgets import Button, label, paragraph
from game.scene import Node, Panel

Device = Literal["keys", "pad"]
Change = Callable[[str, object], None]
"""Takes a field of the profile and its new value."""

_FIELDS: dict[Device, str] = {"keys": "keys", "pad": "pad_buttons"}
_PATIENCE = 8.0
_BAR = 560


def action_name(app: Context, action: str) -> str:
    kind, _, number = action.partition(".")
    if kind == "basic":
        return app.words.term(
            ("advance", "retreat", "recover", "focus", "breakaway")[int(number) - 1]
        )
    return app.words(f"settings.action.{kind}", n=number)


def keys_page(app: DialogHost, width: float, change: Change) -> Iterator[Node]:
    pitch = (width + 14) / len(bindings.KEY_GROUPS)
    for column, (group, actions) in enumerate(bindings.KEY_GROUPS.items()):
        x, title = column * pitch, app.words(f"settings.group.{group}")
        yield label(app, title, x + 6, 18, 23, theme.GOLD, family="bold", width=pitch - 26)
        for row, action in enumerate(actions):
            legend = key_legend(app.devices.keys.of(action))
            button = _binding(app, "keys", action, legend, (pitch - 14, 47), change)
            button.position = (x, 42 + row * 52)
            yield button
    yield from _footer(app, "keys", width, app.words("settings.keys_note"), change)


def pad_page(app: DialogHost, width: float, change: Change) -> Iterator[Node]:
    pitch, count = (width + 20) / 2, len(app.devices.pads)
    status = app.words("settings.pads" if count else "settings.no_pad", n=count)
    yield label(app, status, 6, 22, 26, theme.JADE if count else theme.MUTED, width=width - 12)
    for at, action in enumerate(bindings.USUAL_BUTTONS):
        row, column = divmod(at, 2)
        button = _binding(
            app, "pad", action, app.devices.pad_legend(action), (pitch - 20, 74), change
        )
        button.position = (column * pitch, 68 + row * 86)
        yield button
    yield from _footer(app, "pad", width, app.words("settings.pad_note"), change)


def _binding(
    app: DialogHost,
    device: Device,
    action: str,
    legend: Legend,
    size: tuple[float, float],
    change: Change,
) -> Button:
    def listen() -> None:
        app.open(RebindDialog(app, device, action, change))

    button = Button(app, "", listen, *size, look="quiet", name=f"{device}:{action}")
    width, height = size
    cap = button.add(cap_face(app, legend))
    cap.scale = min(height / 42, 0.42 * width / cap.width)
    cap.anchor, cap.position = (1, 0.5), (width - 12, height / 2)
    room = width - 36 - cap.width * cap.scale
    button.add(label(app, action_name(app, action), 16, height / 2, 12 + height / 5, width=room))
    return button


def _footer(
    app: Context, device: Device, width: float, note: str, change: Change
) -> Iterator[Node]:
    yield paragraph(app, note, 6, 616, width - 340, 22, theme.MUTED, height=96)
    restore = partial(change, _FIELDS[device], {})
    button = Button(app, app.words("settings.restore"), restore, 300, 60, icon="restart")
    button.position, button.name = (width - 300, 630), f"{device}:restore"
    button.enabled = bool(getattr(app.profile, _FIELDS[device]))
    yield button


class RebindDialog(Dialog):
    """Waits for a key or a button. It gives up by itself, as a pad's every button answers it."""

    overlies = True

    def __init__(self, app: DialogHost, device: Device, action: str, change: Change) -> None:
        super().__init__(app, 900, 390, action_name(app, action))
        self.name = "listening"
        self._device, self._action, self._change = device, action, change
        self._left = _PATIENCE
        ask = app.words(f"settings.press.{device}")
        self._ask = self.panel.add(paragraph(app, ask, 50, 122, 800, 30, height=90, align="centre"))
        self.panel.add(Panel(_BAR, 8, theme.UNLIT, radius=4, x=170, y=236))
        self._bar = self.panel.add(Panel(_BAR, 8, theme.GOLD, radius=4, x=170, y=236))
        self.add_buttons(("cancel", app.words("answer.cancel"), lambda: None))

    def update(self, dt: float) -> None:
        self._left -= dt
        self._bar.squash = max(0.0, self._left / _PATIENCE)
        self.app.idle_seconds = 0.0
        if self._left <= 0:
            self.close()

    def overhear(self, device: Device, name: str) -> bool:
        if device != self._device or name == "Escape":
            return False
        app = self.app
        if device == "keys" and not bindings.can_bind_key(name):
            self._ask.content = app.words("settings.fixed_key")
            app.sounds.play("deny")
            return True
        self.close()
        if device == "keys" or name in bindings.USUAL_BUTTONS.values():
            swaps = app.devices.keys if device == "keys" else app.devices.buttons
            if (displaced := swaps.action(name)) not in (None, self._action):
                toast(app, app.words("settings.swapped", name=action_name(app, displaced or "")))
            self._change(_FIELDS[device], swaps.with_binding(self._action, name))
        return True
