"""Decks as text: the dialogs for a name and for a code, and copying a code out."""

from collections.abc import Callable, Sequence

import pygame

from game.client.base import clipboard, theme
from game.client.base.words import Rich, coloured
from game.client.games.sakura.card_faces import CardPicture
from game.client.games.sakura.decks.card_rows import card_row
from game.client.games.sakura.decks.saved import deck_box
from game.client.games.sakura.goddess_labels import pair_name
from game.client.ui.context import Context
from game.client.ui.entry_dialog import EntryDialog
from game.client.ui.screen import DialogHost, Host
from game.client.ui.widgets import Button, glyph, label
from game.sakura.decks.codes import CodeError, code_warning, read_code, write_code
from game.sakura.decks.deck import Deck
from game.sakura.rules.faces import Goddess
from game.scene import Node, Panel
from game.storage.duel_decks import SavedDuelDeck

_LONGEST_NAME = 40
_LONGEST_LINK = 2000


class SaveDialog(EntryDialog):
    """Names a deck and saves it, in place of `over` if that is given."""

    def __init__(
        self,
        app: Host,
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


class ImportDialog(EntryDialog):
    """Reads a code or a link. With a `pair`, only a deck of those forms will do."""

    def __init__(
        self, app: DialogHost, take: Callable[[Deck], object], pair: Sequence[Goddess] = ()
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
            tray = Panel(1300, 174, theme.SHADE, radius=14, border=theme.FAINT_LINE, x=50, y=-87)
            tray.add(glyph("cards", 64, 650, 58, theme.UNLIT))
            text = self.app.words("decks.import.examples")
            tray.add(label(self.app, text, 650, 128, 24, theme.MUTED, align="centre", width=1260))
            self._cards.add(tray)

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


def export(app: Context, deck: Deck) -> Rich:
    """Copy a deck's code, and return the words that say so."""
    code = write_code(deck)
    key = "decks.export.copied" if clipboard.copy(code) else "decks.export.shown"
    said = app.words.rich(key, code=code)
    return [*said, " ", *app.words.say(warning)] if (warning := code_warning(deck)) else said


def _is_code(text: str) -> bool:
    try:
        read_code(text[:_LONGEST_LINK])
    except CodeError:
        return False
    return True
