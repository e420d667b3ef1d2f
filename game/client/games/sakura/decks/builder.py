"""The duel's deck builder: seven normal cards and three specials from a pair's pool."""

from collections.abc import Callable, Sequence

import pygame

from game.ai.sakura.deck_tasks import suggestion
from game.client.base import clipboard, theme
from game.client.base.legibility import least_size
from game.client.base.words import Rich, coloured
from game.client.cards.reading import Reader
from game.client.games.sakura.card_faces import CardPicture
from game.client.games.sakura.decks.adviser import Adviser
from game.client.games.sakura.decks.dialogs import offers, offers_dialog, rival_dialog
from game.client.games.sakura.decks.entry import ImportDialog, SaveDialog, export
from game.client.games.sakura.decks.pool import Pool
from game.client.games.sakura.decks.summary import Summary
from game.client.games.sakura.goddess_labels import form_crest
from game.client.ui.entrances import enter
from game.client.ui.screen import Host, Screen
from game.client.ui.waiting import wait_for
from game.client.ui.widgets import Button, label
from game.engine.dealer import Lineup
from game.engine.words import Phrase, phrase
from game.sakura.dealer import duel_deck
from game.sakura.decks.deck import (
    Deck,
    draft,
    stock_deck,
    why_banned,
    why_not_add,
    why_unfinished,
)
from game.sakura.rules.faces import Face, Goddess
from game.scene import WIDTH, Colour, Panel, shake
from game.storage.duel_decks import SavedDuelDeck

_FOOT_Y = 696


class BuilderScreen(Screen):
    """`done` gets a legal deck. `changed` is told of the cards after every change.

    A lesson sets goals of its own, so `in_lesson` keeps the network's opinions out.
    """

    scenery = "dim"

    def __init__(
        self,
        app: Host,
        *,
        title: str,
        pair: tuple[Goddess, ...],
        rival: Sequence[Goddess] = (),
        start: Sequence[Face] = (),
        done: Callable[[Deck], object],
        back: Callable[[], object],
        changed: Callable[[tuple[Face, ...]], object] | None = None,
        done_text: str | None = None,
        in_lesson: bool = False,
    ) -> None:
        super().__init__(app, back)
        self._title, self._done_text, self._rival = title, done_text, rival
        self._done, self._changed = done, changed
        self.deck = draft(pair, start)
        self._earlier: list[Deck] = []
        self._adviser = None if in_lesson else Adviser(app, rival)
        self._tip: Phrase | None = None

    def update(self, dt: float) -> None:
        if self._adviser is not None and (tip := self._adviser.tip(self.deck)) != self._tip:
            self._tip = tip
            self._summary.advise(tip)

    def on_key(self, event: pygame.Event) -> bool:
        if clipboard.is_paste(event):
            self._import().paste()
        elif clipboard.is_copy(event):
            self._export()
        elif event.key in self._keys:
            self._keys[event.key].press()
        else:
            return super().on_key(event)
        return True

    def build(self) -> None:
        app = self.app
        self._words = CardPicture.words(app)
        self._keys: dict[int, Button] = {}
        self.add_heading(self._title)
        if self._rival:
            self._build_rival_button()
        self._pool = self.add(Pool(app, self.deck, 40, 108, self._toggle, self._point_at))
        self.add(Panel(1840, 36, theme.LACQUER, radius=12, x=40, y=654, z=-2))
        self._message = self.add(label(app, "", WIDTH / 2, 672, 23, align="centre", width=1800))
        self._reader = self.add(Reader(app, 1840, 42))
        self._reader.position = 40, 651
        self._preview = self.add(CardPicture(app, self.deck.pool[0].id, scale=1.083))
        self._preview.position = (170, _FOOT_Y + 182)
        self._build_tools()
        self._summary = self.add(Summary(app, 316, _FOOT_Y, self._rival))
        self._refresh()
        if app.screen is self:  # A lesson builds it anew for each of its steps.
            enter(app, [self._pool, self._summary])
        app.stage.focus.set(self._pool.find(self.deck.pool[0].id))

    def _build_rival_button(self) -> None:
        app = self.app
        button = Button(app, "", lambda: app.open(rival_dialog(app, self._rival)), 360, 60, key="O")
        button.position, button.name = (1520, 36), "rival"
        for at, form in enumerate(self._rival[:3]):
            button.add(form_crest(app, form, 23, 34 + at * 52, 30))
        x, text = 18 + 52 * len(self._rival[:3]), self._words("decks.builder.rival")
        button.add(label(app, text, x, 30, 24, family="bold", width=312 - x))
        self._keys[pygame.K_o] = self.add(button)

    def _build_tools(self) -> None:
        app = self.app
        tools: Sequence[tuple[str, Callable[[], object]]] = (
            ("suggest", self._suggest),
            ("decks", self._offer_decks),
            ("clear", lambda: self._change(self.deck.holding(()))),
            ("undo", self._undo),
            ("import", self._import),
            ("export", self._export),
        )
        self._tools = {}
        for at, (name, action) in enumerate(tools):
            row, column = divmod(at, 2)
            text, key = self._words(f"decks.builder.{name}"), "U" if name == "undo" else None
            tool = Button(app, text, action, 187, 58, key=key, size=23)
            tool.position, tool.name = (1498 + column * 195, _FOOT_Y + row * 66), name
            self._tools[name] = self.add(tool)
        save = Button(app, self._words("decks.builder.save"), self._save, 382, 58, size=23)
        save.position, save.name = (1498, _FOOT_Y + 198), "save"
        text = self._done_text or self._words("decks.builder.done")
        confirm = Button(app, text, self._finish, 382, 96, look="primary", key="C", size=32)
        confirm.position, confirm.name = (1498, _FOOT_Y + 268), "confirm"
        self._tools |= {"save": self.add(save), "confirm": self.add(confirm)}
        self._keys |= {pygame.K_c: confirm, pygame.K_u: self._tools["undo"]}

    def _point_at(self, face: Face | None, side: str | None) -> None:
        self._summary.point_at(face)
        if side is not None:
            self._preview.show(side, "normal")
        if face is not None and (ban := why_banned(self.deck, face)):
            self._say(self._words.say(ban), theme.EMBER)
        elif face is not None:
            self._say(self._words.rich("decks.builder.help"), theme.MUTED)
            self._write_out()

    def _write_out(self) -> None:
        """The card that is pointed at, if even its preview is too small to read."""
        if not self._preview.is_legible(least_size(self.app.stage) / self.scale):
            self._reader.read(self._preview)

    def _toggle(self, face: Face) -> None:
        if face not in self.deck.cards and (reason := why_not_add(self.deck, face)):
            self._refuse(reason)
            return
        self.app.sounds.play("card")
        self._change(self.deck.holding(set(self.deck.cards) ^ {face}))
        self._summary.point_at(face)
        self._write_out()

    def _suggest(self) -> None:
        """It fills an unfinished deck, and builds a finished one afresh."""
        if self._adviser is None:
            self._take(stock_deck(self.deck.goddesses))
            return
        start = self.deck if why_unfinished(self.deck) else self.deck.holding(())
        note = "filled" if start.cards else "built_against" if self._rival else "built"

        def take(cards: Lineup) -> None:
            self._take(duel_deck(cards))
            self._say(self._words.rich(f"decks.builder.{note}"), theme.JADE)

        wait_for(
            self.app, self._words("decks.waiting.building"), suggestion(start, self._rival), take
        )

    def _offer_decks(self) -> None:
        if found := offers(self.app, self.deck.goddesses):
            self.app.open(offers_dialog(self.app, found, self._take))
        else:
            self._refuse(phrase("decks.offers.none"))

    def _take(self, deck: Deck) -> None:
        self._change(self.deck.holding(deck.cards))

    def _change(self, deck: Deck) -> None:
        if deck != self.deck:
            self._earlier.append(self.deck)
            self._become(deck)

    def _undo(self) -> None:
        if self._earlier:
            self._become(self._earlier.pop())
        else:
            self._say(self._words.rich("decks.builder.no_undo"), theme.EMBER)

    def _become(self, deck: Deck) -> None:
        self.deck = deck
        self._refresh()
        if self._changed is not None:
            self._changed(deck.cards)

    def _import(self) -> ImportDialog:
        dialog = ImportDialog(self.app, self._take, self.deck.goddesses)
        self.app.open(dialog)
        return dialog

    def _export(self) -> None:
        if self._require_finished():
            self._say(export(self.app, self.deck), theme.JADE)

    def _save(self) -> None:
        def saved(deck: SavedDuelDeck) -> None:
            self._say(self._words.rich("decks.save.saved", name=deck.name), theme.JADE)

        if self._require_finished():
            self.app.open(SaveDialog(self.app, self.deck, saved))

    def _finish(self) -> None:
        if self._require_finished():
            self._done(self.deck)

    def _require_finished(self) -> bool:
        if reason := why_unfinished(self.deck):
            self._refuse(reason)
        return reason is None

    def _refuse(self, reason: Phrase) -> None:
        self._say(self._words.say(reason), theme.EMBER)
        self.app.sounds.play("deny")
        self.app.stage.animator.play(shake(self._message, 7, 0.25), key=self._message)

    def _say(self, message: Rich, colour: Colour) -> None:
        self._message.content, self._reader.visible = coloured(message, colour), False

    def _refresh(self) -> None:
        self._pool.show(self.deck)
        self._summary.show(self.deck)
        self._tip = None
        self._say(self._words.rich("decks.builder.help"), theme.MUTED)
        for name in ("export", "save", "confirm"):
            self._tools[name].enabled = why_unfinished(self.deck) is None
        self._tools["undo"].enabled = bool(self._earlier)
