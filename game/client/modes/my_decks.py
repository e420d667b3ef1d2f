"""My decks: the saved duel decks, to look over, build, edit, share and delete."""

from collections.abc import Sequence
from functools import partial

import pygame

from game.client.base import clipboard, theme
from game.client.base.words import Rich, coloured
from game.client.games.sakura.card_faces import CardPicture
from game.client.games.sakura.decks.builder import BuilderScreen
from game.client.games.sakura.decks.card_rows import card_sheet, dim_banned
from game.client.games.sakura.decks.entry import ImportDialog, SaveDialog, export
from game.client.games.sakura.decks.goddess_picker import GoddessPicker
from game.client.games.sakura.decks.saved import deck_box, fault_of, has_pair, known_part
from game.client.games.sakura.decks.summary import Summary
from game.client.games.sakura.goddess_labels import pair_name
from game.client.games.sakura.portraits import portrait, standing, waiting
from game.client.ui import cast
from game.client.ui.dialogs import ask_first
from game.client.ui.entrances import enter
from game.client.ui.names import shortened
from game.client.ui.ornaments import empty_state
from game.client.ui.screen import Host, Screen
from game.client.ui.widgets import Button, label, lacquer, paragraph
from game.sakura.decks.codes import write_code
from game.sakura.decks.deck import Deck, draft
from game.sakura.rules.faces import Goddess
from game.scene import Colour, Node, Scroller
from game.storage.duel_decks import SavedDuelDeck

_ROW = 96
_SHORT_LIST = 5
_LONGEST_TITLE = 56


class DeckShelfScreen(Screen):
    scenery = "dim"

    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self.saved = deck_box(app)
        self._chosen: SavedDuelDeck | None = None

    def on_key(self, event: pygame.Event) -> bool:
        if clipboard.is_paste(event):
            self._import().paste()
        elif clipboard.is_copy(event) and self._chosen and not fault_of(self._chosen):
            self._export(known_part(self._chosen))
        else:
            return super().on_key(event)
        return True

    def build(self) -> None:
        app = self.app
        self._words = words = CardPicture.words(app)
        self.add_heading(words("decks.shelf.title"))
        if not self.saved.decks:
            self._build_empty()
            return
        panel = self.add(lacquer(658, 932, 40, 128))
        self._add_ways_in(panel, 18, 18)
        rows = panel.add(Scroller(640, 816, x=12, y=98)).content
        self._rows = [rows.add(self._row(at, saved)) for at, saved in enumerate(self.saved.decks)]
        enter(app, self._rows, (-40, 0))
        self._wings = panel.add(Node())
        self._page = self.add(Node(x=714, y=128))
        self._choose(self._chosen or self.saved.decks[0])

    def _build_empty(self) -> None:
        app, words = self.app, self._words
        panel = self.add(lacquer(1000, 740, 460, 190))
        title, note = words("decks.shelf.empty"), words.rich("decks.shelf.empty_note")
        panel.add(empty_state(app, waiting(cast.SMITH), title, note, 1000, 40))
        app.stage.focus.set(self._add_ways_in(panel, 189, 630))

    def _add_ways_in(self, panel: Node, x: float, y: float) -> Button:
        app, words = self.app, self._words
        new = Button(app, words("decks.shelf.new"), self._pick_pair, 305, 66, look="primary")
        panel.add(new).position, new.name = (x, y), "new"
        code = Button(app, words("decks.shelf.import"), self._import, 305, 66, name="import")
        panel.add(code).position = (x + 317, y)
        return new

    def _row(self, at: int, saved: SavedDuelDeck) -> Button:
        app, pair = self.app, known_part(saved).goddesses
        row = Button(app, "", partial(self._choose, saved), 622, _ROW - 8, look="quiet")
        row.position, row.name = (6, 4 + at * _ROW), f"deck {saved.name}"
        for index, form in enumerate(pair):
            row.add(portrait(app, form, 66, 74)).position = (7 + index * 70, 7)
        row.add(label(app, shortened(saved.name, 44), 158, 29, 27, family="bold", width=450))
        about = pair_name(app, pair)
        colour: Colour = theme.MUTED
        if fault_of(saved):
            about, colour = self._words("decks.shelf.unplayable"), theme.EMBER
        elif about == saved.name:
            about = write_code(known_part(saved))
        row.add(label(app, about, 158, 63, 21, colour, width=450))
        return row

    def _choose(self, saved: SavedDuelDeck) -> None:
        app, deck, fault = self.app, known_part(saved), fault_of(saved)
        self._chosen = saved
        self._page.clear()
        for row, each in zip(self._rows, self.saved.decks, strict=True):
            row.selected = each is saved
            if row.selected:
                app.stage.focus.set(row)
        self._present(deck.goddesses)
        panel = self._page.add(lacquer(1166, 552))
        panel.add(
            label(
                app, shortened(saved.name, _LONGEST_TITLE), 22, 42, 36, family="serif", width=1120
            )
        )
        panel.add(card_sheet(app, deck.cards))
        dim_banned(panel, deck)
        self._message = panel.add(paragraph(app, "", 524, 326, 620, 24, height=66, align="centre"))
        if fault:
            self._say(self._words.say(fault), theme.EMBER)
        else:
            self._say(self._words.rich("decks.shelf.code", code=write_code(deck)), theme.GOLD)
        self._add_actions(panel, saved)
        self._page.add(Summary(app, 0, 568)).show(deck)

    def _present(self, pair: Sequence[Goddess]) -> None:
        """The chosen deck's goddesses stand under a list that leaves them room."""
        self._wings.clear()
        for at, her in enumerate(pair if len(self._rows) <= _SHORT_LIST else ()):
            colour = theme.from_hex(her.colour)
            self._wings.add(standing(her.art, colour, 172 + at * 314, 906, 0.86, facing=1 - 2 * at))

    def _add_actions(self, panel: Node, saved: SavedDuelDeck) -> None:
        deck, sound = known_part(saved), fault_of(saved) is None
        actions = (
            ("edit", partial(self._build_deck, deck, saved), has_pair(saved)),
            ("export", partial(self._export, deck), sound),
            ("rename", partial(self._ask_name, deck, saved), sound),
            ("delete", partial(self._ask_to_delete, saved), True),
        )
        for at, (name, action, enabled) in enumerate(actions):
            text = self._words(f"decks.shelf.{name}")
            deny = partial(self.app.sounds.play, "deny")
            button = Button(self.app, text, action if enabled else deny, 304, 60, name=name)
            button.position, button.enabled = (524 + at % 2 * 316, 400 + at // 2 * 70), enabled
            panel.add(button)

    def _say(self, message: Rich, colour: Colour) -> None:
        self._message.content = coloured(message, colour)

    def _return_to(self, saved: SavedDuelDeck | None) -> None:
        self._chosen = saved
        self.show_again()

    def _pick_pair(self) -> None:
        def build(pair: tuple[Goddess, ...]) -> None:
            self._build_deck(Deck(pair, ()), None)

        picker = GoddessPicker(
            self.app,
            title=self._words("decks.shelf.new"),
            note=self._words.rich("decks.shelf.pick_note"),
            count=2,
            done=build,
            back=lambda: self._return_to(self._chosen),
        )
        self.app.show(picker)

    def _build_deck(self, deck: Deck, saved: SavedDuelDeck | None) -> None:
        app, words = self.app, self._words

        def leave() -> None:
            go = partial(self._return_to, self._chosen)
            is_saved = any(known_part(each) == builder.deck for each in self.saved.decks)
            if is_saved or builder.deck == draft(deck.goddesses, deck.cards):
                go()
            else:
                keys = ("discard_question", "keep_building", "discard")
                question, no, yes = (words(f"decks.shelf.{key}") for key in keys)
                ask_first(app, app.profile.confirm_leaving, question, no, yes, go)

        def keep(built: Deck) -> None:
            if saved is None:
                self._ask_name(built)
            else:
                self._return_to(self.saved.save(saved.name, built, saved))

        builder = BuilderScreen(
            app,
            title=shortened(saved.name, _LONGEST_TITLE) if saved else words("decks.shelf.new"),
            pair=deck.goddesses,
            start=deck.cards,
            done=keep,
            back=leave,
            done_text=words("decks.save.save"),
        )
        app.show(builder)

    def _ask_name(self, deck: Deck, over: SavedDuelDeck | None = None) -> None:
        self.app.open(SaveDialog(self.app, deck, self._return_to, over))

    def _import(self) -> ImportDialog:
        dialog = ImportDialog(self.app, self._ask_name)
        self.app.open(dialog)
        return dialog

    def _export(self, deck: Deck) -> None:
        self._say(export(self.app, deck), theme.JADE)

    def _ask_to_delete(self, saved: SavedDuelDeck) -> None:
        def delete() -> None:
            self.saved.delete(saved)
            self._return_to(None)

        words = self._words
        question = words("decks.shelf.delete_question", name=shortened(saved.name, _LONGEST_TITLE))
        no, yes = words("decks.shelf.keep"), words("decks.shelf.delete")
        ask_first(self.app, self.app.profile.confirm_deleting, question, no, yes, delete)
