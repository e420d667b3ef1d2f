"""Decks as text: the dialogs for a name and for a code, and copying a code out."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

import pygame

from game.client import theme
from game.client.decks import clipboard
from game.client.decks.parts import card_row, pair_name
from game.client.decks.saved import deck_box
from game.client.duel.card_faces import CardPicture
from game.client.screen import Dialog
from game.client.text_field import TextField
from game.client.widgets import Button, label, paragraph
from game.client.words import Rich, coloured
from game.progress.duel_decks import SavedDuelDeck
from game.sakura.deck_codes import CodeError, read_code, write_code
from game.sakura.decks import Deck
from game.sakura.faces import Goddess
from game.scene import Node, shake

if TYPE_CHECKING:
    from game.client.app import App

_LONGEST_NAME = 40
_LONGEST_LINK = 2000


class _Field(TextField):
    """Takes Enter, and a paste replaces all that is in it.

    The text that it starts with is a suggestion, which the first thing typed replaces.
    """

    def __init__(
        self, dialog: "_EntryDialog", width: float, placeholder: str, longest: int
    ) -> None:
        super().__init__(dialog.app, width, placeholder, lambda _: dialog.refresh())
        self._submit, self.limit = dialog.submit, longest
        self._is_suggestion = False

    def suggest(self, text: str) -> None:
        self.set(text)
        self._is_suggestion = True

    def set(self, text: str) -> None:
        self._is_suggestion = False
        super().set(text)

    def on_text(self, event: pygame.Event) -> None:
        if self._is_suggestion and event.text:
            self.set("")
        super().on_text(event)

    def on_key(self, event: pygame.Event) -> bool:
        if clipboard.is_paste(event):
            self.set(clipboard.paste().strip())
        elif event.key in (pygame.K_RETURN, pygame.K_KP_ENTER) and not self._composing:
            self._submit()
        elif event.key == pygame.K_BACKSPACE and self._is_suggestion:
            self.set("")
        else:
            return super().on_key(event)
        return True

    def update(self, dt: float) -> None:
        super().update(dt)
        ink = theme.BRIGHT_GOLD if self._is_suggestion else theme.PAPER
        if ink != self._label.style.colour:
            self._label.style = replace(self._label.style, colour=ink)


class _EntryDialog(Dialog):
    """A field, a line of comment under it, and a button that is dim until the text will do."""

    def lay_out(self, placeholder: str, longest: int, field_width: float) -> None:
        app, panel = self.app, self.panel
        self.field = panel.add(_Field(self, field_width, placeholder, longest))
        self.field.position, self.first = (50, 110), self.field
        self.comment = panel.add(paragraph(app, "", 52, 180, panel.width - 104, 24, height=70))
        x, y = panel.width / 2, panel.height - 100
        self.accept = Button(app, "", self.submit, 320, look="primary", key="Enter", name="accept")
        panel.add(self.accept).position = (x - 330, y)
        cancel = app.words("answer.cancel")
        panel.add(Button(app, cancel, self.dismiss, 320, key="Esc", x=x + 10, y=y, name="cancel"))

    def submit(self) -> None:
        if self.accept.enabled:
            self.close()
            self.finish()
        else:
            self.app.sounds.play("deny")
            self.app.stage.animator.play(shake(self.comment, 7, 0.25), key=self.comment)

    def refresh(self) -> None:
        raise NotImplementedError

    def finish(self) -> None:
        raise NotImplementedError


class SaveDialog(_EntryDialog):
    """Names a deck and saves it, in place of `over` if that is given."""

    def __init__(
        self,
        app: "App",
        deck: Deck,
        saved: Callable[[SavedDuelDeck], object],
        over: SavedDuelDeck | None = None,
    ) -> None:
        super().__init__(app, 900, 370, app.words("decks.save.title"))
        self.name = "save deck"
        self._deck, self._saved, self._over, self._box = deck, saved, over, deck_box(app)
        self.lay_out(app.words("decks.save.name"), _LONGEST_NAME, 800)
        usual = pair_name(app, deck.goddesses)[: _LONGEST_NAME - 4]
        self.field.suggest(over.name if over else self._box.unused_name(usual))

    def refresh(self) -> None:
        words, name = self.app.words, self.field.text.strip()
        namesake = self._box.named(name)
        replaces = namesake is not None and namesake is not self._over
        self.accept.enabled = bool(name)
        self.accept.text.content = words("decks.save.replace" if replaces else "decks.save.save")
        self.comment.content = (
            coloured(words.rich("decks.save.taken"), theme.EMBER)
            if replaces
            else coloured(words.rich("decks.save.hint"), theme.MUTED)
        )

    def finish(self) -> None:
        self._saved(self._box.save(self.field.text.strip(), self._deck, self._over))


class ImportDialog(_EntryDialog):
    """Reads a code or a link. With a `pair`, only a deck of those forms will do."""

    def __init__(
        self, app: "App", take: Callable[[Deck], object], pair: Sequence[Goddess] = ()
    ) -> None:
        words = app.words
        super().__init__(app, 1400, 580, words("decks.import.title"))
        self.name = "import deck"
        self._take, self._pair = take, pair
        self._deck: Deck | None = None
        self.lay_out(words("decks.import.field"), _LONGEST_LINK, 1030)
        self.accept.text.content = words("decks.import.take")
        paste = Button(app, words("decks.import.paste"), self.paste, 256, 56, key="Ctrl+V", size=23)
        self.panel.add(paste).position, paste.name = (1094, 110), "paste"
        self._cards = self.panel.add(Node(y=350))
        # Whatever else is on the clipboard is none of our business, and stays off the screen.
        self.field.suggest(text if _is_code(text := clipboard.paste().strip()) else "")

    def on_key(self, event: pygame.Event) -> bool:
        if clipboard.is_paste(event):
            self.paste()
        return clipboard.is_paste(event) or super().on_key(event)

    def paste(self) -> None:
        self.field.set(clipboard.paste().strip())
        self.app.stage.focus.set(self.field)
        if not self.field.text:
            self.comment.content = coloured(self.app.words.rich("decks.import.none"), theme.EMBER)

    def refresh(self) -> None:
        self._cards.clear()
        self._deck, self.comment.content = self._read()
        self.accept.enabled = self._deck is not None
        if self._deck is not None:
            self._cards.add(card_row(self.app, self._deck.cards, 0.515, 50, 0))
        else:
            examples = self.app.words("decks.import.examples")
            self._cards.add(label(self.app, examples, 700, 0, 24, theme.UNLIT, align="centre"))

    def finish(self) -> None:
        assert self._deck is not None
        self._take(self._deck)

    def _read(self) -> tuple[Deck | None, Rich]:
        words = CardPicture.words(self.app)
        try:
            deck = read_code(self.field.text)
        except CodeError as error:
            colour = theme.EMBER if self.field.text else theme.MUTED
            return None, coloured(words.say(error.reason), colour)
        name = pair_name(self.app, deck.goddesses)
        if self._pair and not deck.is_for(self._pair):
            yours = pair_name(self.app, self._pair)
            reason = words.rich("decks.import.other_pair", theirs=name, yours=yours)
            return None, coloured(reason, theme.EMBER)
        return deck, coloured(words.rich("decks.import.legal", pair=name), theme.JADE)


def export(app: "App", deck: Deck) -> Rich:
    """Copy a deck's code, and return the words that say so."""
    code = write_code(deck)
    key = "decks.export.copied" if clipboard.copy(code) else "decks.export.shown"
    return app.words.rich(key, code=code)


def _is_code(text: str) -> bool:
    try:
        read_code(text[:_LONGEST_LINK])
    except CodeError:
        return False
    return True
