"""The game as a whole: one stage, the screen on it, and the dialogs over that."""

from typing import Any

import pygame

from game.client import theme
from game.client.backdrop import Backdrop
from game.client.duel.viewers import zoom_dialog
from game.client.screen import Dialog, Screen
from game.client.screens.glossary import glossary_dialog
from game.client.screens.settings import settings_dialog
from game.client.screens.title import TitleScreen
from game.client.sounds import Sounds
from game.client.words import CardLink, TermLink, Words
from game.engine.rng import Rng
from game.engine.words import Language
from game.scene import Stage


class App:
    """Knows nothing of a window: it is given events, time and a surface to draw on."""

    def __init__(self, size: tuple[int, int], profile: Any, language: Language, seed: int) -> None:
        self.fonts = theme.load_fonts()
        self.stage = Stage(self.fonts, size, ring=theme.WHITE, background=None)
        self.stage.on_key = self._on_key
        self.profile = profile
        self.preferences = profile
        self.words = Words(language)
        self.sounds = Sounds()
        self.seeds = Rng(seed)
        self.running = True
        self.dialogs: list[Dialog] = []
        self._backdrop = self.stage.root.add(Backdrop())
        self.screen: Screen = self.stage.root.add(Screen(self))

    def show(self, screen: Screen) -> None:
        for dialog in self.dialogs[::-1]:
            self.close(dialog)
        self.stage.animator.cancel_all()
        self.screen.remove()
        self.screen = self.stage.root.add(screen)
        self._backdrop.scenery = screen.scenery
        screen.build()

    def quit(self) -> None:
        self.running = False

    def go_home(self) -> None:
        self.show(TitleScreen(self))

    def open(self, dialog: Dialog) -> None:
        """Only the topmost dialog is drawn. The one under it comes back when it closes."""
        if self.dialogs:
            self.dialogs[-1].alpha = 0
        self.dialogs.append(self.stage.root.add(dialog))
        self.stage.focus.push_modal(dialog, dialog.first)

    def close(self, dialog: Dialog) -> None:
        if dialog in self.dialogs:
            self.dialogs.remove(dialog)
            if self.dialogs:
                self.dialogs[-1].alpha = 1
            self.stage.focus.pop_modal(dialog)
            dialog.remove()

    def open_glossary(self, game: str, term: str | None = None) -> None:
        self.open(glossary_dialog(self, game, term))

    def open_settings(self) -> None:
        self.open(settings_dialog(self))

    def follow(self, link: TermLink | CardLink) -> None:
        """Open whatever a word in some text is linked to."""
        if isinstance(link, TermLink):
            self.open_glossary(link.game, link.term)
        else:
            self.open(zoom_dialog(self, link.card))

    def change_preferences(self, **changes: Any) -> None:
        pass

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.QUIT:
            self.running = False
        elif self.dialogs or not self.screen.intercept(event):
            self.stage.handle(event)

    def update(self, dt: float) -> None:
        self.stage.update(dt)

    def draw(self, surface: pygame.Surface) -> None:
        self.stage.draw(surface)

    def _on_key(self, event: pygame.Event) -> bool:
        return (self.dialogs[-1] if self.dialogs else self.screen).on_key(event)
