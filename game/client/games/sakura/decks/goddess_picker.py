"""Picking goddesses, in the manner of a fighting game's character select."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame

from game.client.base import theme
from game.client.base.words import Rich
from game.client.games.sakura.decks.dialogs import rival_dialog
from game.client.games.sakura.decks.roster import Roster
from game.client.games.sakura.decks.showcase import Showcase
from game.client.games.sakura.goddess_labels import form_crest
from game.client.ui.screen import Host, Screen
from game.client.ui.widgets import Button, label, lacquer, paragraph
from game.sakura.catalogue import catalogue
from game.sakura.rules.faces import Goddess
from game.scene import WIDTH, Circle, Node, Panel, Text, TextStyle, call, sequence, shake, wait

_BAR_BOTTOM = 1060
_PASSING_SECONDS = 0.35
"""How long the pointer or the focus may take to cross a tile, on its way up to the cards."""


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
        roster = Roster(app, self._offered, self._toggle, self._point, as_grid=self._is_open)
        self._roster = self.add(roster)
        if self._is_open:
            for form, button in self._roster.buttons.items():
                button.on_right_click = partial(self._read, form)
        self._build_bar()
        self._showcase = self.add(Showcase(app, 40, 160, self._turn_to))
        self._show(self.picked[-1] if self.picked else self._offered[0])
        self._refresh()
        app.stage.focus.set(self._roster.buttons[self._offered[0]])

    def _build_bar(self) -> None:
        """Under the whole grid it is low, and shares its row with the Random button."""
        app, words = self.app, self.app.words
        width, height, split = (1250, 82, 560) if self._is_open else (1440, 134, 748)
        y = _BAR_BOTTOM - height
        bar = self.add(lacquer(width, height, 40, y))
        self._slots = bar.add(Node(split - 18 if self._others else width - 20, height, x=10))
        if self._others:
            bar.add(Panel(2, height - 24, theme.FAINT_LINE, x=split, y=12))
        for row in range(len(self._others)):
            self._add_others(bar, row, split)
        left = 56.0 + width
        if self._is_open:
            text, pick = words("decks.picker.random"), self._pick_at_random
            random = Button(app, text, pick, 236, height, icon="fate", key="R", size=24)
            self.add(random).position, random.name = (left, y), "random"
            left += random.width + 12
        room = WIDTH - 40 - left
        self._confirm = Button(
            app, "", self._finish, room, height, look="primary", key="C", size=30
        )
        self._confirm.position = (left, y)
        self.add(self._confirm).name = "confirm"

    def _add_others(self, bar: Node, row: int, left: float) -> None:
        app, (title, forms) = self.app, self._others[row]
        height = (bar.height - 10) / len(self._others)
        y, radius = 5 + (row + 0.5) * height, min(34.0, height / 2 - 4)
        bar.add(label(app, title, left + 18, y, min(23, height * 0.7), theme.GOLD, width=220))
        pitch = min(216.0, 432 / max(1, len(forms)))
        for at, form in enumerate(forms):
            x = left + 248 + radius + at * pitch
            disc = bar.add(form_crest(app, form, radius, x, y))
            disc.name, disc.focusable = f"other {row} {form.id}", True
            disc.on_enter = disc.on_click = partial(self._show, form)
            if len(forms) <= 2:
                room = pitch - 2 * radius - 16
                bar.add(label(app, app.words.of(form.name), x + radius + 10, y, 21, width=room))

    def _held(self, form: Goddess) -> Goddess | None:
        """The form in which this goddess has been picked."""
        return next((each for each in self.picked if each.base == form.base), None)

    def _show(self, form: Goddess) -> None:
        family = [each for each in self._offered if each.base == form.base]
        self._showcase.show(form, family if self._is_open and form in family else [form])

    def _point(self, form: Goddess, on: bool) -> None:
        """The way up to her cards crosses her own tile and the row above, which change nothing."""
        animator, roster, shown = self.app.stage.animator, self._roster, self._showcase.form or form
        animator.cancel(roster)
        if roster.row_of(form) >= roster.row_of(shown):
            self._show(form if on else self._held(form) or form)
        elif on:
            show = call(partial(self._show, form))
            animator.play(sequence(wait(_PASSING_SECONDS), show), key=roster)

    def _read(self, form: Goddess) -> None:
        self.app.open(rival_dialog(self.app, [form], self.app.words("menu.cards")))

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
        self._roster.show_picks(self.picked)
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
        middle = slots.width / 2 + (at - (self.count - 1) / 2) * pitch
        # The low bar has no room for a name under a crest, so it stands beside it.
        radius, x, y = (32, middle - pitch / 2 + 38, 41) if self._is_open else (38, middle, 52)
        if form is None:
            ring = slots.add(Circle(radius, theme.NIGHT, border=theme.FAINT_LINE, x=x, y=y))
            mark = label(app, "?", 0, 0, radius, theme.UNLIT, family="serif", align="centre")
            ring.add(mark).position = (radius, radius)
            return
        disc = slots.add(form_crest(app, form, radius, x, y))
        disc.name, disc.on_enter = f"picked {form.id}", partial(self._show, form)
        disc.on_click = partial(self._toggle, form)
        room = pitch - (82 if self._is_open else 8)
        name = app.words.of(form.name if room > 152 else form.base_name)
        if not self._is_open:
            slots.add(label(app, name, x, 111, 23, align="centre", width=room))
        elif room > 90:  # In a crowded bar, her crest stands alone.
            style = TextStyle(23, theme.PAPER, spacing=1.1)
            text = Text(app.fonts, name, style, width=room, height=64, min_size=16)
            slots.add(text).position = (x + 44, 9)
