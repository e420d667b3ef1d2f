"""The game as a whole: one stage, the screen on it, and the dialogs over that."""

from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path
from typing import Any

import msgspec
import pygame

from game.ai.worker import Thinker
from game.client.base import theme
from game.client.base.sounds import Sounds
from game.client.base.words import CardLink, TermLink, Words
from game.client.modes.title import welcome_dialog
from game.client.shell import router, transitions
from game.client.shell.backdrop import Backdrop
from game.client.shell.input_routing import InputRouter
from game.client.shell.keyboard import OnScreenKeyboard
from game.client.ui import routes
from game.client.ui.devices import Devices
from game.client.ui.dialogs import confirm_dialog, notice_dialog
from game.client.ui.screen import Dialog, Screen
from game.client.ui.sitting import Sitting
from game.client.ui.text_field import TextField
from game.engine.languages import Language
from game.engine.rng import Rng
from game.network.stand_in import StandInNetwork
from game.network.transport import Network
from game.scene import Stage
from game.storage.data_folder import DataFolder
from game.storage.profile import Profile
from game.storage.rescue import waiting_rescues
from game.storage.store import Store


class App:
    """Knows nothing of a window: it is given events, time and a surface to draw on.

    The layers below know it only as a `Context`, a `DialogHost` or a `Host`.
    """

    def __init__(
        self,
        size: tuple[int, int],
        language: Language,
        seed: int,
        profile: Profile,
        store: Store[Profile] | None = None,
    ) -> None:
        """With no store, nothing is written to disk."""
        self.words = Words(language)
        self.fonts = theme.load_fonts(self.words.record.font_face)
        self.stage = Stage(self.fonts, size, ring=theme.WHITE, background=None)
        self.data = DataFolder(profile, store)
        self.folder = self.data.path
        self.files, self.matches = self.data.files, self.data.matches
        self.thinker = Thinker()
        self.network: Network = StandInNetwork()
        """Only the real window's App is handed one that opens sockets."""
        self.sitting: Sitting | None = None
        self.sounds = Sounds()
        self.seeds = Rng(seed)
        self.today: Callable[[], date] = date.today
        self.running = True
        self.idle_seconds = 0.0
        self.dialogs: list[Dialog] = []
        self._set_aside: list[Screen] = []
        """Screens that were left with unsaved work, the latest last."""
        self._backdrop = self.stage.root.add(Backdrop(self))
        self.screen: Screen = self.stage.root.add(Screen(self))
        self.devices = Devices(self)
        self.input = InputRouter(self)
        self._apply_settings()

    @property
    def profile(self) -> Profile:
        return self.data.profile.value

    def start(self) -> None:
        self.go(routes.Title())
        if folders := waiting_rescues(self.data):
            self.go(routes.Recovery(tuple(reversed(folders))))
        if not self.profile.welcomed:
            self.change_profile(welcomed=True)
            self.open(welcome_dialog(self))

    def show(self, screen: Screen) -> None:
        transitions.play(self)
        for dialog in self.dialogs[::-1]:
            self.close(dialog)
        self.stage.focus.forget()
        self.devices.holder = None
        self.stage.animator.cancel_all()
        self._apply_settings()  # A replay sets a speed of its own.
        self._set_aside = [each for each in self._with_unsaved_work() if each is not screen]
        self.screen.depart()
        self.screen.remove()
        self.screen = self.stage.root.add(screen)
        screen.build()
        self._backdrop.scenery, self._backdrop.inset = screen.scenery, screen.backdrop_box
        self.sounds.music(screen.music)

    def go(self, route: routes.Route) -> None:
        if isinstance(route, routes.Title):
            self.end_sitting()
        if isinstance(route, routes.Title) and (unsaved := self._with_unsaved_work()):
            unsaved[-1].show_again()
        else:
            router.go(self, route)

    def end_sitting(self) -> None:
        sitting, self.sitting = self.sitting, None
        if sitting is not None:
            sitting.close()

    def quit(self) -> None:
        """Closing a window sends more than one event, and they get one question."""
        leave = partial(self.once_saved, "quit", self._stop)
        if not self._with_unsaved_work():
            leave()
        elif not any(each.name == "quitting" for each in self.dialogs):
            question, no, yes = map(
                self.words, ("editor.quit", "editor.stay", "unsaved.quit_anyway")
            )
            self.open(dialog := confirm_dialog(self, question, no, yes, leave))
            dialog.name = "quitting"

    def _with_unsaved_work(self) -> list[Screen]:
        return [each for each in (*self._set_aside, self.screen) if each.has_unsaved_work]

    def _stop(self) -> None:
        self.running = False

    def once_saved(self, leaving: routes.Leaving, action: Callable[[], object]) -> None:
        """Do something when all is on disk, or else when the player has said what to do."""
        if self.data.secure():
            action()
        else:
            self.go(routes.UnsavedWork(leaving, action))

    def flush(self) -> None:
        """Write all that has not reached the disk, if the disk will have it now."""
        self.data.secure()

    def open(self, dialog: Dialog) -> None:
        """A dialog hides the one under it, which comes back when it closes."""
        if self.dialogs and not dialog.overlies:
            self.dialogs[-1].alpha = 0
        self.dialogs.append(self.stage.root.add(dialog))
        self.stage.focus.push_modal(dialog, dialog.first)
        self.sounds.play("open")

    def close(self, dialog: Dialog) -> None:
        if dialog in self.dialogs:
            self.dialogs.remove(dialog)
            if self.dialogs:
                self.dialogs[-1].alpha = 1
            self.stage.focus.pop_modal(dialog)
            dialog.remove()

    def open_keyboard(self, field: TextField) -> None:
        if field.has_keyboard:
            field.commit()
            self.open(OnScreenKeyboard(self, field))

    def expect_double_press(self) -> None:
        self.input.double_presses.expect()

    def follow(self, link: TermLink | CardLink) -> None:
        """Open whatever a word in some text is linked to."""
        if isinstance(link, TermLink):
            self.go(routes.Glossary(link.game, link.term))
        else:
            self.go(routes.CardZoom(link.game, link.card))

    def change_profile(self, **changes: Any) -> None:
        """Apply changes to the profile at once, and keep them."""
        before = self._look
        self.data.profile.value = msgspec.structs.replace(self.profile, **changes)
        if changes.get("language", self.words.language) != self.words.language:
            self._speak(changes["language"])
        self._apply_settings()
        self.data.profile.save()
        if self._look != before:
            self.stage.caches.clear()
            self.screen.rebuild()

    def _speak(self, language: Language) -> None:
        face = self.words.record.font_face
        self.words = Words(language)
        if self.words.record.font_face != face:
            self.fonts = self.stage.fonts = theme.load_fonts(self.words.record.font_face)

    @property
    def _look(self) -> object:
        """The settings that a screen is built for."""
        profile = self.profile
        return self.words.language, profile.text_scale, profile.colour_blind, profile.reduced_motion

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.QUIT:
            self.quit()
        elif event.type == pygame.DROPFILE:
            self.go(routes.DroppedFile(Path(event.file)))
        else:
            self.input.handle(event)

    def update(self, dt: float) -> None:
        self.input.repeat_held(dt)
        self.thinker.update()
        self.sounds.update(dt)
        self.stage.update(dt)
        playing = self.stage.animator.busy or (self.screen.busy and not self.dialogs)
        self.idle_seconds = 0.0 if playing else self.idle_seconds + dt
        self.data.update(dt)
        self.show_notices()
        self.input.catch_up()

    def show_notices(self) -> None:
        for notice in self.data.take_notices():
            self.open(notice_dialog(self, self.words.say(notice)))

    def draw(self, surface: pygame.Surface) -> None:
        self.stage.draw(surface)

    def _apply_settings(self) -> None:
        profile = self.profile
        self.sounds.set_volumes(music=profile.music_volume, effects=profile.effects_volume)
        self.stage.animator.speed = profile.speed
        self.fonts.magnification = profile.text_scale
        theme.use_palette(safe=profile.colour_blind)
        self.devices.rebind()
