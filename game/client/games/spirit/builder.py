"""The Play Spirit deck builder. Every change is kept at once."""

from collections import Counter
from collections.abc import Callable, Mapping
from functools import partial

from game.client.base import theme
from game.client.base.words import Rich, coloured
from game.client.cards.dialogs import zoomable
from game.client.games.spirit.card_faces import SpiritPicture
from game.client.games.spirit.deck_views import (
    by_cost,
    cards_of,
    colour_tab,
    copies_badge,
    cost_curve,
    two_rows,
)
from game.client.ui.ornaments import meter
from game.client.ui.screen import Host, Screen
from game.client.ui.text_field import TextField
from game.client.ui.widgets import Button, glyph, label, lacquer, paragraph
from game.engine.words import Phrase, phrase
from game.scene import Circle, Node, Panel, Scroller, shake
from game.spirit import decks
from game.spirit.catalogue import catalogue
from game.spirit.faces import Face
from game.spirit.guesses import DECK_SIZE
from game.storage.decks import SavedDeck, stored_spirit_decks


class BuilderScreen(Screen):
    scenery = "shrine"

    def __init__(
        self,
        app: Host,
        saved: SavedDeck,
        leave: Callable[[], object],
        *,
        owned: Mapping[str, int] | None = None,
        keep: Callable[[], object] | None = None,
    ) -> None:
        """A campaign gives the copies that are `owned`, and its own way to `keep` the deck."""
        super().__init__(app, leave)
        self._owned, self._keep = owned, keep or stored_spirit_decks(app.files).save
        self.saved = saved
        self._colour: str = next(iter(decks.colours_of(cards_of(saved))), "red")

    def build(self) -> None:
        app = self.app
        self._words = words = SpiritPicture.words(app)
        self.add_heading(words("spirit.builder.title"))
        self._tabs = {}
        for at, colour in enumerate(theme.SPIRIT_COLOURS):
            self._tabs[colour] = self.add(colour_tab(app, colour, self._show, 262, 64))
            self._tabs[colour].position = (40 + at * 274, 128)
        self._pool = self.add(Node())
        self.add(lacquer(1360, 258, 40, 802))
        self._note = self.add(paragraph(app, "", 68, 826, 850, 26, height=214))
        self._curve = self.add(Node(x=950, y=832))
        panel = self.add(lacquer(460, 932, 1420, 128))
        if self._owned is None:
            field = TextField(app, 424, words("spirit.builder.name"), self._rename)
            field.text, field.position = self.saved.name, (18, 18)
            panel.add(field)
        else:
            panel.add(
                label(app, self.saved.name, 24, 46, 30, theme.GOLD, family="serif", width=412)
            )
        self._count = panel.add(label(app, "", 24, 106, 30, family="bold", width=164))
        self._meter = panel.add(Node())
        self._list = panel.add(Scroller(440, 612, x=12, y=134))
        self._verdict = panel.add(paragraph(app, "", 22, 756, 416, 22, height=82))
        done = Button(app, words("spirit.builder.done"), self.back, 424, 66, look="primary")
        panel.add(done).position, done.name = (18, 848), "done"
        self._show(self._colour)

    def _show(self, colour: str) -> None:
        self._colour = colour
        for name, tab in self._tabs.items():
            tab.selected = name == colour
        self._pool.clear()
        self._pictures: dict[Face, SpiritPicture] = {}
        faces = by_cost([face for face in catalogue().pool if colour in face.colours])
        for face, place in zip(faces, two_rows(len(faces), (720, 346), (195, 292)), strict=True):
            picture = SpiritPicture(self.app, face.id, scale=0.77)
            zoomable(picture).position = place
            picture.on_click = partial(self._change, face, 1)
            picture.on_enter = partial(self._explain, face)
            self._pictures[face] = self._pool.add(picture)
        self._explain(None)
        self._refresh()

    def _explain(self, face: Face | None) -> None:
        words = self._words
        note: Rich = coloured(words.rich("spirit.builder.help"), theme.MUTED)
        if face is not None:
            note = [
                *words.rich("log.card", card=face.id),
                "  ",
                *words.markup(words.of(face.text).replace("\n", " ")),
            ]
            if reason := self._why_not_add(face):
                note += ["\n", *coloured(words.say(reason), theme.EMBER)]
        self._note.content = note

    def _why_not_add(self, face: Face) -> Phrase | None:
        deck = cards_of(self.saved)
        if self._owned is not None and deck.count(face) >= (n := self._owned.get(face.id, 0)):
            return phrase("campaign.all_copies", n=n)
        return decks.why_not_add(deck, face)

    def _stock(self, copies: int) -> Node:
        if not copies:
            return glyph("lock", 84, 120, 104, theme.PAPER)
        tag = Panel(132, 38, theme.NIGHT, radius=12, border=theme.GOLD_LINE, x=100, y=306)
        text = self._words("campaign.owned", n=copies)
        tag.add(label(self.app, text, 66, 19, 25, theme.BRIGHT_GOLD, align="centre", width=120))
        return tag

    def _change(self, face: Face, by: int) -> None:
        app, cards = self.app, self.saved.cards
        if by > 0 and self._why_not_add(face):
            app.sounds.play("deny")
            app.stage.animator.play(shake(self._note, 7, 0.25), key=self._note)
        else:
            app.sounds.play("card")
            cards[face.id] = cards.get(face.id, 0) + by
            if cards[face.id] <= 0:
                del cards[face.id]
            self._keep()
            self._refresh()
            if by < 0:
                app.stage.focus.set(self._list.find(f"remove {face.id}"))
        self._explain(face)

    def _rename(self, name: str) -> None:
        self.saved.name = name
        self._keep()

    def _refresh(self) -> None:
        app, words, deck = self.app, self._words, cards_of(self.saved)
        copies = Counter(deck)
        for face, picture in self._pictures.items():
            picture.clear()
            barred = not copies[face] and self._why_not_add(face)
            picture.dim = 0.5 if barred else 0.0
            if copies[face]:
                picture.add(copies_badge(app, copies[face]))
            if self._owned is not None:
                picture.add(self._stock(self._owned.get(face.id, 0)))
        self._count.content = f"{len(deck)} / {DECK_SIZE}"
        self._meter.clear()
        self._meter.add(meter(min(1, len(deck) / DECK_SIZE), 240, 14, theme.BRIGHT_GOLD, 198, 100))
        faults = decks.deck_faults(deck)
        verdict = words.say(faults[0]) if faults else words.rich("spirit.builder.legal")
        self._verdict.content = coloured(verdict, theme.EMBER if faults else theme.JADE)
        self._list.content.clear()
        for at, face in enumerate(by_cost(copies)):
            self._list.content.add(self._row(face, copies[face])).position = (6, 4 + at * 43)
        self._list.scroll_by(0)
        self._curve.clear()
        self._curve.add(cost_curve(app, deck, 420, 200))

    def _row(self, face: Face, copies: int) -> Button:
        app, remove = self.app, partial(self._change, face, -1)
        row = Button(app, "", remove, 420, 39, look="quiet", name=f"remove {face.id}")
        row.on_hover = lambda on: self._explain(face if on else None)
        colour, y = theme.SPIRIT_COLOURS[face.colours[0]], row.height / 2
        row.add(Circle(15, theme.mix(colour, theme.NIGHT, 0.6), border=colour, x=22, y=y))
        row.add(label(app, str(face.cost), 22, y, 20, family="bold", align="centre"))
        row.add(label(app, self._words.of(face.name), 46, y, 22, width=280))
        count, gold = f"×{copies}  −", theme.BRIGHT_GOLD
        row.add(label(app, count, 406, y, 22, gold, family="bold", align="right"))
        return row
