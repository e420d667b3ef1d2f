"""The on-screen keyboard, with which a pad or a mouse alone can write in any field."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

import pygame

from game.client.base import clipboard, theme
from game.client.base.bindings import key_code
from game.client.base.composing import katakana, next_kana_form, with_letter
from game.client.ui.screen import Dialog
from game.client.ui.text_field import TextField
from game.client.ui.widgets import Button, Look
from game.scene import Node

if TYPE_CHECKING:
    from game.client.shell.app import App

_VOICE = "゛"
_PAGES = {
    "latin": ("1234567890-_", "qwertyuiop+/", "asdfghjkl'.,", "zxcvbnm!?:=&", "àáâäçèéíñóöü"),
    "hangul": (
        "1234567890-_",
        "ㅃㅉㄸㄲㅆ()~ㅒㅖ!?",
        "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔ+/",
        "ㅁㄴㅇㄹㅎㅗㅓㅏㅣ'.,",
        "ㅋㅌㅊㅍㅠㅜㅡ★☆♪:&",
    ),
    "kana": (
        f"あかさたなはまやらわ{_VOICE}ー",
        "いきしちにひみゆりをゃ・",
        "うくすつぬふむよるんゅ、",
        "えけせてねへめ「れっょ。",
        "おこそとのほも」ろ〜！？",
    ),
}
_TABS = {"latin": "ABC", "hangul": "한글", "kana": "かな"}
_MARGIN, _GAP, _PITCH, _ROW = 44, 8, 96, 80
_KEYS_TOP = 124
_SIDE_X, _SIDE_WIDTH = _MARGIN + 12 * _PITCH + 14, 250


class OnScreenKeyboard(Dialog):
    """Whatever is written goes into the field at once, so closing it loses nothing."""

    def __init__(self, app: "App", field: TextField) -> None:
        super().__init__(app, _SIDE_X + _SIDE_WIDTH + _MARGIN, 650)
        self.name = "keyboard"
        words, panel = app.words, self.panel
        self._page: str = words.record.keyboard_page
        self._shifted = False
        echo = TextField(app, panel.width - 2 * _MARGIN, field.placeholder, field.set, keys=False)
        echo.limit, echo.text, echo.position = field.limit, field.text, (_MARGIN, 40)
        self._echo = self.typed_into = panel.add(echo)
        self._letters = panel.add(Node(x=_MARGIN, y=_KEYS_TOP))
        self._tabs = {
            page: self._button(page, text, partial(self._turn_to, page), at * 2, 2)
            for at, (page, text) in enumerate(_TABS.items())
        }
        space = partial(self._type, " ")
        self._button("space", words("input.space"), space, 6, 6, key="pad:answer")
        self._side(0, "erase", words("input.erase"), self._erase, "pad:finish")
        self._shift = self._side(1, "shift", "", self._toggle_shift, "pad:undo")
        self._side(2, "paste", words("input.paste"), self._paste)
        self._side(3, "clear", words("input.clear"), partial(echo.set, ""))
        self._side(4, "done", words("input.done"), self.close, "Esc", "primary")
        self.keys = {
            pygame.K_SPACE: space,
            pygame.K_u: self._toggle_shift,
            key_code(app.screen.finish_key): self._erase,
        }
        self._lay_out()
        self.first = self._letters.children[0]

    def _button(
        self,
        name: str,
        text: str,
        action: Callable[[], object],
        column: int,
        span: int,
        key: str | None = None,
    ) -> Button:
        button = Button(self.app, text, action, span * _PITCH - _GAP, _ROW - _GAP, key=key)
        button.name, button.position = name, (_MARGIN + column * _PITCH, _KEYS_TOP + 5 * _ROW + 12)
        return self.panel.add(button)

    def _side(
        self,
        row: int,
        name: str,
        text: str,
        action: Callable[[], object],
        key: str | None = None,
        look: Look = "plain",
    ) -> Button:
        height = _ROW - _GAP + (_ROW + 12 if look == "primary" else 0)
        button = Button(self.app, text, action, _SIDE_WIDTH, height, look=look, key=key, name=name)
        button.position = (_SIDE_X, _KEYS_TOP + row * _ROW)
        return self.panel.add(button)

    def _lay_out(self) -> None:
        self._letters.clear()
        for row, letters in enumerate(_PAGES[self._page]):
            for column, letter in enumerate(
                katakana(letters.upper()) if self._shifted else letters
            ):
                text = "゛゜小" if letter == _VOICE else letter
                size = 22 if letter == _VOICE else 32
                write = partial(self._type, letter)
                key = Button(
                    self.app, text, write, _PITCH - _GAP, _ROW - _GAP, look="quiet", size=size
                )
                key.name, key.position, key.sound = letter, (column * _PITCH, row * _ROW), "type"
                if letter == _VOICE:
                    key.border = theme.GOLD_LINE
                self._letters.add(key)
        for page, tab in self._tabs.items():
            tab.selected = page == self._page
        self._shift.selected, self._shift.enabled = self._shifted, self._page != "hangul"
        self._shift.text.content = "あ → ア" if self._page == "kana" else "a → A"

    def _turn_to(self, page: str) -> None:
        self._page, self._shifted = page, False
        self._lay_out()

    def _toggle_shift(self) -> None:
        if self._shift.enabled:
            self._shifted = not self._shifted
            self._lay_out()

    def _type(self, letter: str) -> None:
        text = self._echo.text
        self._echo.set(next_kana_form(text) if letter == _VOICE else with_letter(text, letter))

    def _erase(self) -> None:
        self._echo.set(self._echo.text[:-1])

    def _paste(self) -> None:
        self._echo.set(self._echo.text + clipboard.paste().strip())
