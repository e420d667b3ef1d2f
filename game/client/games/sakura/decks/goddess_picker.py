"""Picking goddesses, in the manner of a fighting game's character select."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame

from game.client.base import theme
from game.client.base.words import Rich
from game.client.games.sakura.decks.showcase import Showcase
from game.client.games.sakura.goddess_labels import form_crest
from game.client.games.sakura.portraits import form_mark, portrait
from game.client.ui.ornaments import tick
from game.client.ui.screen import Host, Screen
from game.client.ui.widgets import Button, label, lacquer, paragraph
from game.sakura.catalogue import catalogue
from game.sakura.rules.faces import Goddess
from game.scene import WIDTH, Circle, Node, Panel, shake

_ROSTER_Y, _ROSTER_HEIGHT, _CHIP_HEIGHT = 722, 190, 40
_BAR_Y, _BAR_HEIGHT = 926, 134


class GoddessPicker(Screen):
    """Picks `count` goddesses, never two forms of one. `done` gets them in the order picked.

    `among` limits the choice to some forms. `others` are labelled rows of crests to show.
    """

    scenery = "dim"

    def __init__(
        self,
        app: Host,
        *,
        title: str,
        note: Rich,
        count: int,
        done: Callable[[tuple[Goddess, ...]], object],
        back: Callable[[], object],
        among: Sequence[Goddess] | None = None,
        others: Sequence[tuple[str, Sequence[Goddess]]] = (),
    ) -> None:
        super().__init__(app, back)
        self._title, self._note, self._others = title, note, others
        self._done = done
        self.count = count
        self.picked: list[Goddess] = []
        self._is_open = among is None
        self._offered = catalogue().every_form() if among is None else list(dict.fromkeys(among))

    def on_key(self, event: pygame.Event) -> bool:
        if event.key == pygame.K_r and self._is_open:
            self._pick_at_random()
        elif event.key == pygame.K_c:
            self._confirm.press()
        else:
            return super().on_key(event)
        return True

    def build(self) -> None:
        app = self.app
        self.add_heading(self._title)
        self.add(paragraph(app, self._note, 40, 110, 1840, 25, height=48, align="centre"))
        self._buttons: dict[Goddess, Button] = {}
        self._marks: dict[Goddess, Node] = {}
        self._build_roster()
        self._build_bar()
        self._showcase = self.add(Showcase(app, 40, 160, self._turn_to))
        self._show(self.picked[-1] if self.picked else self._offered[0])
        self._refresh()
        app.stage.focus.set(self._buttons[self._offered[0]])

    def _build_roster(self) -> None:
        tiles = catalogue().roster() if self._is_open else self._offered
        pitch = min(308.0, 1846 / len(tiles))
        for at, goddess in enumerate(tiles):
            x = (WIDTH - len(tiles) * pitch + 6) / 2 + at * pitch
            height = _ROSTER_HEIGHT - (_CHIP_HEIGHT + 4) * self._is_open
            tile = self._add_button(goddess, "", pitch - 6, height, x, _ROSTER_Y)
            self._dress(tile, goddess)
            anothers = catalogue().forms_of(goddess)[1:] if self._is_open else []
            for index, form in enumerate(anothers):
                across, y = (pitch - 2) / len(anothers), _ROSTER_Y + height + 4
                left = x + index * across
                self._add_button(form, form_mark(form), across - 4, _CHIP_HEIGHT, left, y)
                self._marks[form] = self._marks[goddess]

    def _add_button(
        self, form: Goddess, text: str, width: float, height: float, x: float, y: float
    ) -> Button:
        button = Button(self.app, text, partial(self._toggle, form), width, height, size=20)
        button.position, button.name = (x, y), form.id
        # On the way up to her cards the pointer crosses her tile, which must not change the form.
        button.on_hover = lambda on: self._show(form if on else self._held(form) or form)
        self._buttons[form] = self.add(button)
        return button

    def _dress(self, tile: Button, form: Goddess) -> None:
        app = self.app
        tile.add(portrait(app, form, tile.width - 8, tile.height - 42)).position = (4, 4)
        radius = 18 if self._is_open else 32
        tile.add(form_crest(app, form, radius, radius + 8, radius + 8))
        name, room = app.words.of(form.name), tile.width - 12
        x, y = tile.width / 2, tile.height - 20
        tile.add(label(app, name, x, y, 22, family="bold", align="centre", width=room))
        self._marks[form] = tile.add(tick(19, tile.width - 22, 22))

    def _build_bar(self) -> None:
        app, words = self.app, self.app.words
        bar = self.add(lacquer(1440, _BAR_HEIGHT, 40, _BAR_Y))
        self._slots = bar.add(Node(730 if self._others else 1420, _BAR_HEIGHT, x=10))
        if self._others:
            bar.add(Panel(2, _BAR_HEIGHT - 24, theme.FAINT_LINE, x=748, y=12))
        for row in range(len(self._others)):
            self._add_others(bar, row)
        if self._is_open:
            text = words("decks.picker.random")
            random = Button(app, text, self._pick_at_random, 384, 50, icon="fate", key="R", size=24)
            self.add(random).position, random.name = (1496, _BAR_Y), "random"
        height = _BAR_HEIGHT - 58 * self._is_open
        self._confirm = Button(app, "", self._finish, 384, height, look="primary", key="C", size=30)
        self._confirm.position = (1496, _BAR_Y + _BAR_HEIGHT - height)
        self.add(self._confirm).name = "confirm"

    def _add_others(self, bar: Node, row: int) -> None:
        app, (title, forms) = self.app, self._others[row]
        height = (_BAR_HEIGHT - 10) / len(self._others)
        y, radius = 5 + (row + 0.5) * height, min(34.0, height / 2 - 4)
        bar.add(label(app, title, 766, y, min(23, height * 0.7), theme.GOLD, width=220))
        pitch = min(216.0, 432 / max(1, len(forms)))
        for at, form in enumerate(forms):
            x = 996 + radius + at * pitch
            disc = bar.add(form_crest(app, form, radius, x, y))
            disc.name, disc.focusable = f"other {row} {form.id}", True
            disc.on_enter = disc.on_click = partial(self._show, form)
            if len(forms) <= 2:
                room = pitch - 2 * radius - 16
                bar.add(label(app, app.words.of(form.name), x + radius + 10, y, 20, width=room))

    def _held(self, form: Goddess) -> Goddess | None:
        """The form in which this goddess has been picked."""
        return next((each for each in self.picked if each.base == form.base), None)

    def _show(self, form: Goddess) -> None:
        self._showcase.show(form, catalogue().forms_of(form) if self._is_open else [form])

    def _turn_to(self, form: Goddess) -> None:
        self._show(form)
        if self._held(form) not in (None, form):
            self._toggle(form)
        self.app.stage.focus.set(self._showcase.find(f"form {form.id}"))

    def _toggle(self, form: Goddess) -> None:
        """With no room left, the latest pick makes way."""
        held = self._held(form)
        if held is form:
            self.picked.remove(form)
        elif held is not None:
            self.picked[self.picked.index(held)] = form
        else:
            self.picked[self.count - 1 :] = []
            self.picked.append(form)
        self._show(form)
        self._showcase.cheer(form in self.picked)
        self._refresh()

    def _pick_at_random(self) -> None:
        """Fills the empty places, or all of them afresh if none is empty."""
        rng, cards = self.app.seeds, catalogue()
        if len(self.picked) == self.count:
            self.picked = []
        free = [goddess for goddess in rng.shuffled(cards.roster()) if not self._held(goddess)]
        for goddess in free[: self.count - len(self.picked)]:
            self._toggle(rng.choice(cards.forms_of(goddess)))

    def _finish(self) -> None:
        if len(self.picked) == self.count:
            self._done(tuple(self.picked))
        else:
            self.app.sounds.play("deny")
            self.app.stage.animator.play(shake(self._slots, 7, 0.25), key=self._slots)

    def _refresh(self) -> None:
        words, missing = self.app.words, self.count - len(self.picked)
        ticked = [self._marks[form] for form in self.picked]
        for form, button in self._buttons.items():
            button.selected = form in self.picked
            self._marks[form].visible = self._marks[form] in ticked
        self._confirm.enabled = not missing
        self._confirm.text.content = (
            words("decks.picker.more", n=missing) if missing else words("answer.confirm")
        )
        self._slots.clear()
        for at in range(self.count):
            self._add_slot(at, self.picked[at] if at < len(self.picked) else None)

    def _add_slot(self, at: int, form: Goddess | None) -> None:
        app, slots = self.app, self._slots
        pitch = min(260.0, slots.width / self.count)
        x = slots.width / 2 + (at - (self.count - 1) / 2) * pitch
        if form is None:
            ring = slots.add(Circle(38, theme.NIGHT, border=theme.FAINT_LINE, x=x, y=52))
            ring.add(label(app, "?", 38, 38, 38, theme.UNLIT, family="serif", align="centre"))
            return
        disc = slots.add(form_crest(app, form, 38, x, 52))
        disc.name, disc.on_enter = f"picked {form.id}", partial(self._show, form)
        disc.on_click = partial(self._toggle, form)
        name = (form if pitch > 160 else catalogue().goddesses[form.base]).name
        slots.add(label(app, app.words.of(name), x, 111, 23, align="centre", width=pitch - 8))
