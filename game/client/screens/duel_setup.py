"""Choosing the opponent, the two pairs and the automa's variants, before a duel."""

from functools import partial
from typing import TYPE_CHECKING

from game.ai.entrants import challenger
from game.ai.rival import LEVELS
from game.client import theme
from game.client.cards.dialogs import zoomable
from game.client.crest import crest, emblem
from game.client.decks.builder import BuilderScreen
from game.client.decks.goddess_picker import GoddessPicker
from game.client.decks.saved import saved_duel_decks
from game.client.duel.card_faces import CardPicture
from game.client.duel.start import start_duel
from game.client.rival_levels import level_button
from game.client.screen import Screen
from game.client.widgets import Button, glyph, label, lacquer, paragraph
from game.engine.rng import Rng
from game.engine.words import Translated
from game.engine.zones import SEATS
from game.glossary import glossary
from game.sakura.automa.kit import ALL_VARIANTS, KEEN_COUNTER
from game.sakura.decks import Deck, ReadyDeck, ready_decks, suggested_deck
from game.sakura.faces import Goddess
from game.sakura.setup import first_seat
from game.scene import WIDTH, Node, Scroller, Text, TextStyle

if TYPE_CHECKING:
    from game.client.app import App

_PANEL = (904, 768)
_TILE = (208, 100)
_TILE_NAME = TextStyle(20, theme.PAPER, "bold", "centre", spacing=1.0)
_SAVED = "saved "
_ITS_PICKS = "its-picks"


class DuelSetupScreen(Screen):
    scenery = "dim"

    def __init__(self, app: "App", solo: bool) -> None:
        super().__init__(app)
        self.solo = solo
        decks = ready_decks()
        self.decks = [decks["yurina-saine"], decks["himika-tokoyo"]]
        self.variants = [KEEN_COUNTER] if solo else []
        self.level: str | None = None
        """The rival's. With None, a solo duel is against the automa."""
        self._pair_given = False

    @property
    def _against_automa(self) -> bool:
        return self.solo and self.level is None

    @property
    def _rival_picks(self) -> bool:
        return self.level is not None and not self._pair_given

    def build(self) -> None:
        app = self.app
        self.add_heading(app.words("menu.solo" if self.solo else "menu.versus"))
        self._tiles: list[dict[str, Button]] = []
        self._details: list[Node] = []
        for seat in SEATS:
            self._build_side(seat)
        self._switches: dict[str, Button] = {}
        if self.level is not None:
            self._introduce(self.level)
        elif self.solo:
            self._build_variants()
        else:
            note = app.words.rich("setup.versus_note")
            self.add(paragraph(app, note, 48, 936, 1380, 26, theme.MUTED, height=120))
        start = Button(app, app.words("setup.start"), self._start, 400, 96, look="primary", size=36)
        start.position, start.name = (WIDTH - 440, 940), "start"
        app.stage.focus.set(self.add(start))
        self._refresh()

    def _build_side(self, seat: int) -> None:
        app, words = self.app, self.app.words
        panel = self.add(lacquer(*_PANEL, 40 + seat * (_PANEL[0] + 32), 128))
        names = ("seat.you", "seat.opponent") if self.solo else ("seat.one", "seat.two")
        colour = theme.SEAT_COLOURS[seat]
        panel.add(label(app, words(names[seat]), 26, 36, 32, colour, family="serif", width=220))
        if self.solo and seat == 1:
            self._offer_opponents(panel)
        else:
            hint, right = words("setup.pick_pair"), _PANEL[0] - 26
            panel.add(label(app, hint, right, 38, 22, theme.MUTED, align="right", width=420))
        shelf = panel.add(Scroller(_PANEL[0] - 26, 294, x=18, y=74))
        own = Button(
            app,
            words("setup.any_pair"),
            partial(self._pick_pair, seat),
            *_TILE,
            icon="cards",
            size=22,
        )
        own.name = f"{seat}:own"
        tiles = {}
        if self.level is not None and seat == 1:
            text = words("rival.own_picks")
            its = Button(app, text, self._let_it_pick, *_TILE, size=22, name=f"1:{_ITS_PICKS}")
            its.text.y = 76
            for x in (-27, 27):
                its.add(emblem(app, "?", theme.GREY, 24, _TILE[0] / 2 + x, 32))
            tiles[_ITS_PICKS] = shelf.content.add(its)
        tiles["own"] = shelf.content.add(own)
        for ready in self._on_offer():
            tile = Button(
                app, "", partial(self._pick, seat, ready), *_TILE, name=f"{seat}:{ready.id}"
            )
            pair = ready.deck.goddesses
            for index, goddess in enumerate(pair):
                tile.add(
                    crest(app, goddess, 24, _TILE[0] / 2 + (index - (len(pair) - 1) / 2) * 54, 32)
                )
            name = " / ".join(words.of(goddess.name) for goddess in pair)
            title = words.of(ready.plan) if ready.id.startswith(_SAVED) else name
            tile.add(
                Text(
                    app.fonts,
                    title,
                    _TILE_NAME,
                    width=_TILE[0] - 12,
                    height=38,
                    min_size=13,
                    x=6,
                    y=58,
                )
            )
            tiles[ready.id] = shelf.content.add(tile)
        for at, tile in enumerate(tiles.values()):
            row, column = divmod(at, 4)
            tile.position = (column * (_TILE[0] + 8), row * (_TILE[1] + 8))
        shelf.scroll_to(0)
        shelf.reveal(tiles.get(self._chosen(seat), own))
        self._tiles.append(tiles)
        self._details.append(panel.add(Node(x=0, y=378)))

    def _offer_opponents(self, panel: Node) -> None:
        app = self.app
        for at, level in enumerate((None, *LEVELS)):
            face = partial(self._face, level)
            if level is None:
                text = app.words("seat.automa")
                button = Button(app, text, face, 166, 54, icon="gear", size=22, name="automa")
            else:
                button = level_button(app, level, face, 136, 54)
            button.position = (300 + at * 144 if at else 258, 10)
            panel.add(button).selected = level == self.level

    def _introduce(self, level: str) -> None:
        app, words = self.app, self.app.words
        name = words("rival.named", name=words("rival.title"), level=words(f"rival.name.{level}"))
        self.add(label(app, name, 48, 944, 32, theme.SEAT_COLOURS[1], family="serif"))
        self.add(label(app, words(f"rival.plays.{level}"), 48, 988, 25, width=1380))
        self.add(label(app, words("rival.fair"), 48, 1026, 22, theme.MUTED, width=1380))

    def _face(self, level: str | None) -> None:
        self.level = level
        self.rebuild()
        self.app.stage.focus.set(self.find(level or "automa"))

    def _let_it_pick(self) -> None:
        """It picks from the goddesses of normal play, which no First Duel deck may face."""
        if self.decks[1].rival is not None:
            self._pick(1, next(each for each in ready_decks().values() if not each.rival))
        self._pair_given = False
        self._refresh()

    def _chosen(self, seat: int) -> str:
        return _ITS_PICKS if seat == 1 and self._rival_picks else self.decks[seat].id

    def _on_offer(self) -> list[ReadyDeck]:
        """The player's saved decks, the First Duel, and then the other ready decks."""
        saved = [
            ReadyDeck(f"{_SAVED}{at}", deck, Translated(name), None, False)
            for at, (name, deck) in enumerate(saved_duel_decks(self.app))
        ]
        return saved + sorted(ready_decks().values(), key=lambda ready: ready.rival is None)

    def _pick_pair(self, seat: int) -> None:
        """Any two forms, and then a deck of them unless the automa makes its own."""
        app, come_back = self.app, self.show_again

        def take(deck: Deck) -> None:
            come_back()
            self._pick(
                seat, ReadyDeck("own", deck, Translated(app.words("setup.own_deck")), None, False)
            )

        def build(pair: tuple[Goddess, ...]) -> None:
            if self._against_automa and seat == 1:
                take(suggested_deck(pair))
                return
            rival = self.decks[1 - seat].deck
            unknown = rival.is_first_duel or (seat == 0 and self._rival_picks)
            known = () if unknown else rival.goddesses
            app.show(
                BuilderScreen(
                    app,
                    title=app.words("setup.build"),
                    pair=pair,
                    rival=known,
                    done=take,
                    back=come_back,
                )
            )

        title, note = app.words("setup.pick_pair"), app.words.rich("setup.pair_note")
        app.show(GoddessPicker(app, title=title, note=note, count=2, done=build, back=come_back))

    def _build_variants(self) -> None:
        app, words = self.app, self.app.words
        note = self.add(paragraph(app, "", 48, 998, 1380, 22, theme.MUTED, height=64))
        note.content = words.rich("setup.variants_note")
        for at, variant in enumerate(ALL_VARIANTS):
            term = glossary("sakura")[variant.replace("-", "_")]
            switch = Button(
                app, words.of(term.name), partial(self._switch, variant), 360, 60, size=25
            )
            switch.position, switch.name = (40 + at * 376, 922), variant
            switch.add(glyph("check", 30, 34, 30, theme.BRIGHT_GOLD)).name = "tick"
            switch.on_hover = lambda on, term=term: setattr(
                note,
                "content",
                words.markup(term.text) if on else words.rich("setup.variants_note"),
            )
            self._switches[variant] = self.add(switch)

    def _pick(self, seat: int, ready: ReadyDeck) -> None:
        """First Duel decks face only each other, so picking or leaving one moves both sides."""
        self.decks[seat], other = ready, self.decks[1 - seat]
        self._pair_given |= seat == 1 or ready.rival is not None
        if ready.rival is not None:
            self.decks[1 - seat] = ready_decks()[ready.rival]
        elif other.rival is not None:
            normal = (each for each in ready_decks().values() if not each.rival and each != ready)
            self.decks[1 - seat] = next(normal)
        self._refresh()

    def _switch(self, variant: str) -> None:
        self.variants = [v for v in ALL_VARIANTS if (v in self.variants) != (v == variant)]
        self._refresh()

    def _start(self) -> None:
        decks, first = [ready.deck for ready in self.decks], first_seat(self.decks)
        if self.level is not None and self._rival_picks:
            decks[1] = challenger(decks[0].goddesses, Rng(self.app.seeds.seed()), self.level)
        variants = self.variants if self._against_automa else ()
        start_duel(
            self.app, decks, solo=self.solo, level=self.level, variants=variants, first=first
        )

    def _refresh(self) -> None:
        for seat, ready in enumerate(self.decks):
            for name, tile in self._tiles[seat].items():
                tile.selected = name == self._chosen(seat)
            if self._chosen(seat) == _ITS_PICKS:
                self._describe_its_picks(self._details[seat])
            else:
                self._describe(self._details[seat], ready, self._against_automa and seat == 1)
        for variant, switch in self._switches.items():
            switch.selected = variant in self.variants
            tick = switch.find("tick")
            assert tick is not None
            tick.visible = switch.selected

    def _describe_its_picks(self, area: Node) -> None:
        app, words, middle = self.app, self.app.words, _PANEL[0] / 2
        area.clear()
        for x in (-96, 96):
            area.add(emblem(app, "?", theme.GREY, 78, middle + x, 136))
        picks = words(f"rival.picks.{self.level}")
        area.add(label(app, picks, middle, 268, 26, align="centre", width=852))
        secret = words("rival.picks_secret")
        area.add(label(app, secret, middle, 314, 22, theme.MUTED, align="centre", width=852))

    def _describe(self, area: Node, ready: ReadyDeck, automa: bool) -> None:
        app, words = self.app, self.app.words
        area.clear()
        if automa:
            key = "setup.automa_first_duel" if ready.deck.is_first_duel else "setup.automa_deck"
            area.add(paragraph(app, words.rich(key), 26, 8, 852, 24, height=110))
            for at, goddess in enumerate(ready.deck.goddesses):
                y = 180 + at * 120
                area.add(crest(app, goddess, 44, 72, y))
                area.add(label(app, words.of(goddess.name), 136, y - 28, 28, family="serif"))
                area.add(
                    paragraph(
                        app, words.of(goddess.style), 136, y - 6, 740, 23, theme.MUTED, height=66
                    )
                )
            return
        area.add(label(app, words.of(ready.plan), 26, 18, 24, width=852))
        faces = ready.deck.cards
        for row, back in enumerate(("normal", "special")):
            cards = [face for face in faces if face.back == back]
            for at, face in enumerate(cards):
                picture = zoomable(CardPicture(app, face.id, scale=0.485))
                picture.position = (80 + at * 124, 126 + row * 171)
                area.add(picture)
        area.add(
            paragraph(
                app, words.rich("setup.deck_note"), 410, 236, 470, 22, theme.MUTED, height=130
            )
        )
