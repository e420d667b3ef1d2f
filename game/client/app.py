"""The game as a whole: one stage, the screen on it, and the dialogs over that."""

from functools import cached_property
from pathlib import Path
from typing import Any

import msgspec
import pygame

from game.ai.worker import Thinker
from game.client import theme
from game.client.backdrop import Backdrop
from game.client.cards.dialogs import zoom_dialog
from game.client.double_clicks import DoubleClicks
from game.client.match_dialogs import notice_dialog
from game.client.replay.opening import open_dropped, watch_match
from game.client.screen import Dialog, Screen
from game.client.screens.glossary import GlossaryDialog
from game.client.screens.settings import settings_dialog
from game.client.screens.title import TitleScreen, welcome_dialog
from game.client.skins import SKINS
from game.client.sounds import Sounds
from game.client.text_field import TextField
from game.client.words import CardLink, TermLink, Words
from game.engine.rng import Rng
from game.engine.words import Language
from game.progress.decks import SavedDecks, deck_store
from game.progress.matches import MatchShelf
from game.progress.profile import Profile
from game.progress.store import Store
from game.scene import Stage


class App:
    """Knows nothing of a window: it is given events, time and a surface to draw on."""

    def __init__(
        self,
        size: tuple[int, int],
        language: Language,
        seed: int,
        profile: Profile,
        store: Store[Profile] | None = None,
    ) -> None:
        """With no store, nothing is written to disk."""
        self.fonts = theme.load_fonts()
        self.stage = Stage(self.fonts, size, ring=theme.WHITE, background=None)
        self.stage.on_key = self._on_key
        self.profile, self._store = profile, store
        self.folder = store.path.parent if store else None
        """Where the player's files go, if anywhere."""
        self._deck_store = deck_store(self.folder) if self.folder else None
        self.stores: list[Store[Any]] = [each for each in (store, self._deck_store) if each]
        """Whatever these have to tell the player is shown as it comes."""
        self.matches = MatchShelf(self.folder)
        self.thinker = Thinker()
        self.words = Words(language)
        self.sounds = Sounds()
        self.seeds = Rng(seed)
        self.running = True
        self.idle_seconds = 0.0
        """Since the player last did anything, or anything was played out for them."""
        self.dialogs: list[Dialog] = []
        self._typing = False
        self._double_clicks = DoubleClicks()
        self._backdrop = self.stage.root.add(Backdrop())
        self.screen: Screen = self.stage.root.add(Screen(self))
        self._apply_settings()

    def start(self) -> None:
        self.go_home()
        if not self.profile.welcomed:
            self.change_profile(welcomed=True)
            self.open(welcome_dialog(self))

    def show(self, screen: Screen) -> None:
        for dialog in self.dialogs[::-1]:
            self.close(dialog)
        self.stage.animator.cancel_all()
        self._apply_settings()  # A replay sets a speed of its own.
        self.screen.depart()
        self.screen.remove()
        self.screen = self.stage.root.add(screen)
        screen.build()
        self._backdrop.scenery = screen.scenery
        self.sounds.music(screen.music)

    def go_home(self) -> None:
        self.show(TitleScreen(self))

    def quit(self) -> None:
        self.running = False
        self.matches.flush()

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
        self.open(GlossaryDialog(self, game, term))

    def open_settings(self) -> None:
        self.open(settings_dialog(self))

    def open_replay(self, match_id: str) -> None:
        watch_match(self, match_id, self.go_home)

    def follow(self, link: TermLink | CardLink) -> None:
        """Open whatever a word in some text is linked to."""
        if isinstance(link, TermLink):
            self.open_glossary(link.game, link.term)
        else:
            self.open(zoom_dialog(self, SKINS[link.game].picture, link.card))

    def change_profile(self, **changes: Any) -> None:
        """Apply changes to the profile at once, and keep them."""
        self.profile = msgspec.structs.replace(self.profile, **changes)
        self._apply_settings()
        if self._store is not None:
            self._store.save(self.profile)
        if changes.get("language", self.words.language) != self.words.language:
            self.words = Words(changes["language"])
            self.screen.rebuild()

    @cached_property
    def saved_decks(self) -> SavedDecks:
        return (self._deck_store.load() if self._deck_store else None) or SavedDecks()

    def keep_decks(self) -> None:
        if self._deck_store is not None:
            self._deck_store.save(self.saved_decks)

    def handle(self, event: pygame.Event) -> None:
        focused = self.stage.focus.focused
        self.idle_seconds = 0.0
        if event.type == pygame.QUIT:
            self.quit()
        elif event.type == pygame.DROPFILE:
            open_dropped(self, Path(event.file))
        elif event.type in (pygame.TEXTINPUT, pygame.TEXTEDITING):
            if isinstance(focused, TextField):
                focused.on_text(event)
        elif not self._is_accidental(event) and (self.dialogs or not self.screen.intercept(event)):
            self.stage.handle(event)

    def update(self, dt: float) -> None:
        self._double_clicks.update(dt)
        self.thinker.update()
        self.sounds.update(dt)
        self.stage.update(dt)
        playing = self.stage.animator.busy or (self.screen.busy and not self.dialogs)
        self.idle_seconds = 0.0 if playing else self.idle_seconds + dt
        typing = isinstance(self.stage.focus.focused, TextField)
        if typing != self._typing:
            self._typing = typing
            (pygame.key.start_text_input if typing else pygame.key.stop_text_input)()
        notices = [notice for store in self.stores for notice in store.take_notices()]
        for notice in notices + self.matches.take_notices():
            self.open(notice_dialog(self, self.words.say(notice)))

    def draw(self, surface: pygame.Surface) -> None:
        self.stage.draw(surface)

    def _is_accidental(self, event: pygame.Event) -> bool:
        """Whether a press was surely meant for something that has just gone."""
        if event.type == pygame.MOUSEMOTION:
            self._double_clicks.moved(event.pos)
        if event.type not in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN):
            return False
        if self.dialogs and self.dialogs[-1].deaf_for > 0:
            return True
        if event.type == pygame.KEYDOWN or event.button != pygame.BUTTON_LEFT:
            return False
        node = self.stage.focus.scope.hit(self.stage.from_pixels(event.pos))
        return self._double_clicks.is_stray(event.pos, node)

    def _apply_settings(self) -> None:
        profile = self.profile
        self.sounds.set_volumes(music=profile.music_volume, effects=profile.effects_volume)
        self.stage.animator.speed = profile.speed

    def _on_key(self, event: pygame.Event) -> bool:
        focused = self.stage.focus.focused
        if isinstance(focused, TextField) and focused.on_key(event):
            return True
        return (self.dialogs[-1] if self.dialogs else self.screen).on_key(event)
