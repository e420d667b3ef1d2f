"""What a deck adds up to: its reach, the flare that it needs, and advice."""

from collections.abc import Sequence

from game.client.base import theme
from game.client.base.words import Rich
from game.client.games.sakura.card_faces import CardPicture
from game.client.games.sakura.decks.ruler import Ruler
from game.client.ui.context import Context
from game.client.ui.widgets import glyph, label, lacquer, paragraph
from game.engine.words import Phrase
from game.sakura.decks.advice import deck_advice, normal_cards_of
from game.sakura.decks.deck import DECK_SIZE, Deck, why_unfinished
from game.sakura.decks.figures import flare_needed
from game.sakura.rules.faces import SPECIAL, Face, Goddess
from game.scene import Circle, Colour, Icon, Node, Panel

WIDTH, HEIGHT = 1166, 364
_REACH_WIDTH = 590
_NOTES_WIDTH = WIDTH - _REACH_WIDTH - 16
_MOST_NOTES = 4
_TALLY_Y = 298


class Summary(Node):
    def __init__(self, app: Context, x: float, y: float, rival: Sequence[Goddess] = ()) -> None:
        super().__init__(WIDTH, HEIGHT, x=x, y=y, name="summary")
        self._app, self._words, self._rival = app, CardPicture.words(app), rival
        reach = self.add(lacquer(_REACH_WIDTH, HEIGHT))
        reach.add(self._heading("decks.summary.reach", 540))
        self._ruler = reach.add(Ruler(app, _REACH_WIDTH - 40, HEIGHT - 78, 20, 62))
        notes = self.add(lacquer(_NOTES_WIDTH, HEIGHT, _REACH_WIDTH + 16))
        notes.add(self._heading("decks.summary.flare", 200))
        notes.add(Panel(_NOTES_WIDTH - 40, 2, theme.FAINT_LINE, x=20, y=68))
        notes.add(Panel(_NOTES_WIDTH - 40, 2, theme.FAINT_LINE, x=20, y=_TALLY_Y))
        self._notes = notes.add(Node(name="advice"))
        self._deck = Deck((), ())

    def show(self, deck: Deck) -> None:
        self._deck = deck
        self.point_at(None)
        self.advise(None)

    def advise(self, tip: Phrase | None) -> None:
        """A tip is the network's opinion of the deck on show, and follows the plain facts."""
        self._notes.clear()
        self._add_flare(self._deck)
        self._add_advice(self._deck, tip)
        self._add_tally(self._deck)

    def point_at(self, face: Face | None) -> None:
        self._ruler.show(self._deck.cards, face, normal_cards_of(self._rival))

    def _heading(self, key: str, width: float) -> Node:
        text = self._words(key)
        return label(self._app, text, 22, 35, 26, theme.GOLD, family="serif", width=width)

    def _add_flare(self, deck: Deck) -> None:
        app, specials = self._app, deck.of_class(SPECIAL)
        for at in range(DECK_SIZE[SPECIAL]):
            disc = Circle(21, theme.NIGHT, border=theme.FAINT_LINE, x=256 + at * 50, y=35)
            if at < len(specials):
                disc.fill, cost = theme.AMBER, specials[at].cost_text or ""
                disc.add(label(app, cost, 21, 21, 25, theme.INK, family="bold", align="centre"))
            self._notes.add(disc)
        flare = flare_needed(specials)
        key = "decks.summary.about" if flare.is_estimate else "decks.summary.total"
        text, x = self._words(key, n=flare.total), _NOTES_WIDTH - 22
        self._notes.add(
            label(app, text, x, 35, 28, theme.AMBER, family="bold", align="right", width=150)
        )

    def _add_advice(self, deck: Deck, tip: Phrase | None) -> None:
        words = self._words
        notes: list[tuple[str, Colour, Rich]] = [
            ("hint", theme.BRIGHT_GOLD, words.say(each)) for each in deck_advice(deck, self._rival)
        ]
        if missing := why_unfinished(deck):
            notes.insert(0, ("cards", theme.PAPER, words.say(missing)))
        elif tip is not None:
            notes[_MOST_NOTES - 2 :] = [("spark", theme.PINK, words.say(tip))]  # It is long.
        elif not notes:
            notes.append(("check", theme.JADE, words.rich("decks.advice.none")))
        notes = notes[:_MOST_NOTES]
        y, room = 80.0, (_TALLY_Y - 80) / len(notes)
        for icon, colour, text in notes:
            self._notes.add(glyph(icon, 28, 36, y + 16, colour))
            note = self._notes.add(paragraph(self._app, text, 62, y, 478, 23, height=room - 2))
            y += min(room, note.text_height + 12)

    def _add_tally(self, deck: Deck) -> None:
        """How many cards there are of each type and subtype."""
        app, kinds, left = self._app, theme.KIND_COLOURS, 12.0
        names = [
            label(app, self._words.term(kind), 0, _TALLY_Y + 47, 21, theme.MUTED, align="centre")
            for kind in kinds
        ]
        gap = (_NOTES_WIDTH - 24 - sum(name.width for name in names)) / len(names)
        for name, (kind, colour) in zip(names, kinds.items(), strict=True):
            x = self._notes.add(name).x = left + (name.width + gap) / 2
            left += name.width + gap
            count = sum(kind in (face.type, face.subtype) for face in deck.cards)
            figure: Rich = [Icon(theme.kind_icon(kind), colour), f" {count}"]
            ink = theme.PAPER if count else theme.UNLIT
            self._notes.add(
                label(app, figure, x, _TALLY_Y + 21, 23, ink, family="bold", align="centre")
            )
