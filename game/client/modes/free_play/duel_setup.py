"""Choosing the opponent, the two pairs and the automa's variants, before a duel."""

from collections.abc import Callable
from functools import partial

from game.ai.rival import LEVELS
from game.ai.sakura.deck_tasks import challenge, suggestion
from game.client.base import theme
from game.client.games.sakura.crest import emblem
from game.client.games.sakura.decks.builder import BuilderScreen
from game.client.games.sakura.decks.card_rows import card_row
from game.client.games.sakura.decks.goddess_picker import GoddessPicker
from game.client.games.sakura.decks.pair_shelf import CREST, CREST_Y, TILE, PairShelf, pair_tile
from game.client.games.sakura.decks.saved import saved_duel_decks
from game.client.games.sakura.goddess_labels import pair_name
from game.client.games.sakura.portraits import portrait, unknown_portrait
from game.client.play.duel_start import start_duel
from game.client.play.rival_levels import automa_button, level_button, rating_note, rival_name
from game.client.play.table_options import TableOptions
from game.client.ui import cast
from game.client.ui.names import seat_names
from game.client.ui.screen import Host, Screen
from game.client.ui.waiting import wait_for
from game.client.ui.widgets import Button, glyph, label, lacquer, paragraph
from game.engine.dealer import Lineup
from game.engine.words import Translated
from game.engine.zones import SEATS
from game.glossary import glossary
from game.sakura.automa.kit import ALL_VARIANTS, KEEN_COUNTER
from game.sakura.dealer import duel_deck
from game.sakura.decks.deck import Deck, ReadyDeck, random_deck, ready_decks, stock_deck
from game.sakura.rules.faces import NORMAL, SPECIAL, Goddess
from game.sakura.setup import first_seat
from game.scene import WIDTH, Node
from game.storage.seating import TWO_PEOPLE, Seating

_PANEL = (904, 768)
_SAVED = "saved "
_ITS_PICKS, _OWN, _RANDOM = "its-picks", "own", "random"


class DuelSetupScreen(Screen):
    scenery = "dim"

    def __init__(
        self,
        app: Host,
        solo: bool,
        back: Callable[[], object] | None = None,
        people: Seating | None = None,
        level: str | None = None,
    ) -> None:
        """`people` are the two who play, unless it is a solo duel."""
        super().__init__(app, back)
        self.solo, self._people = solo, people or TWO_PEOPLE
        self.table = TableOptions(self._people)
        decks = ready_decks()
        self.decks = [decks[name] for name in cast.FREE_PLAY_DECKS]
        self.variants = [KEEN_COUNTER] if solo else []
        self.level = level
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
            self.add(self.table.button(app, 40, 946))
        start = Button(app, app.words("setup.start"), self._start, 400, 96, look="primary", size=36)
        start.position, start.name = (WIDTH - 440, 940), "start"
        app.stage.focus.set(self.add(start))
        self._refresh()

    def _build_side(self, seat: int) -> None:
        app, words = self.app, self.app.words
        panel = self.add(lacquer(*_PANEL, 40 + seat * (_PANEL[0] + 32), 128))
        names = (
            [words("seat.you"), words("seat.opponent")]
            if self.solo
            else seat_names(words, self._people)
        )
        colour = theme.SEAT_COLOURS[seat]
        panel.add(
            label(
                app,
                names[seat],
                26,
                36,
                32,
                colour,
                family="serif",
                width=180 if self.solo else 420,
            )
        )
        if self.solo and seat == 1:
            self._offer_opponents(panel)
        else:
            hint, right = words("setup.pick_pair"), _PANEL[0] - 26
            panel.add(label(app, hint, right, 38, 22, theme.MUTED, align="right", width=420))
        tiles = self._tiles_for(seat)
        shelf = panel.add(PairShelf(tiles.values(), 18, 74))
        shelf.reveal(tiles.get(self._chosen(seat), tiles[_OWN]))
        self._tiles.append(tiles)
        self._details.append(panel.add(Node(x=0, y=378)))

    def _tiles_for(self, seat: int) -> dict[str, Button]:
        app, words = self.app, self.app.words
        tiles = {}
        if self.level is not None and seat == 1:
            its = tiles[_ITS_PICKS] = pair_tile(
                app, (), words("rival.own_picks"), self._let_it_pick
            )
            for x in (-CREST - 3, CREST + 3):
                its.add(emblem(app, "?", theme.GREY[:3], CREST, TILE[0] / 2 + x, CREST_Y))
        for name, key, icon, action in (
            (_OWN, "setup.any_pair", "cards", self._pick_pair),
            (_RANDOM, "setup.random_pair", "swirl", self._draw_lots),
        ):
            tiles[name] = pair_tile(app, (), words(key), partial(action, seat))
            tiles[name].add(glyph(icon, 2 * CREST - 4, TILE[0] / 2, CREST_Y))
        for ready in self._on_offer():
            pair, saved = ready.deck.goddesses, ready.id.startswith(_SAVED)
            title = words.of(ready.plan) if saved else pair_name(app, pair)
            tiles[ready.id] = pair_tile(app, pair, title, partial(self._pick, seat, ready))
        for name, tile in tiles.items():
            tile.name = f"{seat}:{name}"
        return tiles

    def _offer_opponents(self, panel: Node) -> None:
        app = self.app
        for at, level in enumerate((None, *LEVELS)):
            face = partial(self._face, level)
            if level is None:
                button = automa_button(app, face, 128, 56)
            else:
                button = level_button(app, "sakura", level, face, 128)
            button.position = (222 + at * 134, 10)
            panel.add(button).selected = level == self.level

    def _introduce(self, level: str) -> None:
        app, words = self.app, self.app.words
        name = rival_name(words, level)
        self.add(label(app, name, 48, 944, 32, theme.SEAT_COLOURS[1], family="serif"))
        rated = rating_note(words, "sakura", level)
        self.add(label(app, rated, 1428, 946, 22, theme.MUTED, align="right", width=1000))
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
            ReadyDeck(f"{_SAVED}{at}", deck, Translated(en=name), None, False)
            for at, (name, deck) in enumerate(saved_duel_decks(self.app))
        ]
        return saved + sorted(ready_decks().values(), key=lambda ready: ready.rival is None)

    def _pick_pair(self, seat: int) -> None:
        """Any two forms, and then a deck of them unless the automa makes its own."""

        def done(pair: tuple[Goddess, ...]) -> None:
            if self._against_automa and seat == 1:
                self._take(seat, stock_deck(pair))
            else:
                self._build_deck(seat, Deck(pair, ()))

        app, words = self.app, self.app.words
        title, note = words("setup.pick_pair"), words.rich("setup.pair_note")
        picker = GoddessPicker(
            app, title=title, note=note, count=2, done=done, back=self.show_again
        )
        app.show(picker)

    def _build_deck(self, seat: int, start: Deck) -> None:
        rival = self.decks[1 - seat].deck
        unknown = rival.is_first_duel or (seat == 0 and self._rival_picks)
        builder = BuilderScreen(
            self.app,
            title=self.app.words("setup.build"),
            pair=start.goddesses,
            rival=() if unknown else rival.goddesses,
            start=start.cards,
            done=partial(self._take, seat),
            back=self.show_again,
        )
        self.app.show(builder)

    def _take(self, seat: int, deck: Deck) -> None:
        plan = Translated(en=self.app.words("setup.own_deck"))
        self._pick(seat, ReadyDeck(_OWN, deck, plan, None, False))
        self.show_again()

    def _draw_lots(self, seat: int) -> None:
        """Any forms of any two goddesses, with a deck that suits them."""
        pair, words = random_deck(self.app.seeds).goddesses, self.app.words
        plan = Translated(en=words("setup.drawn", pair=pair_name(self.app, pair)))

        def take(built: Lineup) -> None:
            self._pick(seat, ReadyDeck(_RANDOM, duel_deck(built), plan, None, False))

        wait_for(self.app, words("decks.waiting.building"), suggestion(Deck(pair, ())), take)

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
        app, (mine, theirs) = self.app, (ready.deck for ready in self.decks)
        if self.level is not None and self._rival_picks:
            task = challenge(mine.goddesses, app.seeds, self.level)
            text = app.words("decks.waiting.choosing")
            wait_for(app, text, task, lambda its: self._deal([mine, duel_deck(its)]))
        else:
            self._deal([mine, theirs])

    def _deal(self, decks: list[Deck]) -> None:
        variants = self.variants if self._against_automa else ()
        start_duel(
            self.app,
            decks,
            solo=self.solo,
            level=self.level,
            variants=variants,
            first=first_seat(self.decks),
            people=self.table.applied_to(self._people),
        )

    def _refresh(self) -> None:
        for seat, ready in enumerate(self.decks):
            for name, tile in self._tiles[seat].items():
                tile.selected = name == self._chosen(seat)
            if self._chosen(seat) == _ITS_PICKS:
                self._describe_its_picks(self._details[seat])
            else:
                self._describe(seat, ready)
        for variant, switch in self._switches.items():
            switch.selected = variant in self.variants
            tick = switch.find("tick")
            assert tick is not None
            tick.visible = switch.selected

    def _describe_its_picks(self, area: Node) -> None:
        app, words, middle = self.app, self.app.words, _PANEL[0] / 2
        area.clear()
        for x in (-190, 10):
            area.add(unknown_portrait(app, 180, 200)).position = (middle + x, 26)
        picks = words(f"rival.picks.{self.level}")
        area.add(label(app, picks, middle, 268, 26, align="centre", width=852))
        secret = words("rival.picks_secret")
        area.add(label(app, secret, middle, 314, 22, theme.MUTED, align="centre", width=852))

    def _describe(self, seat: int, ready: ReadyDeck) -> None:
        app, words, area = self.app, self.app.words, self._details[seat]
        area.clear()
        if self._against_automa and seat == 1:
            key = "setup.automa_first_duel" if ready.deck.is_first_duel else "setup.automa_deck"
            area.add(paragraph(app, words.rich(key), 26, 4, 852, 24, height=76))
            for at, goddess in enumerate(ready.deck.goddesses):
                y, style = 90 + at * 146, words.of(goddess.style)
                area.add(portrait(app, goddess, 150, 134, facing=-1)).position = (26, y)
                area.add(label(app, words.of(goddess.name), 198, y + 26, 30, family="serif"))
                area.add(paragraph(app, style, 198, y + 52, 680, 23, theme.MUTED, height=76))
            return
        area.add(label(app, words.of(ready.plan), 26, 18, 24, width=852))
        for back, y in ((NORMAL, 126), (SPECIAL, 297)):
            area.add(card_row(app, ready.deck.of_class(back), 0.49, 24, y))
        note = words.rich("setup.deck_note")
        area.add(paragraph(app, note, 410, 222, 470, 22, theme.MUTED, height=92))
        if not ready.deck.is_first_duel:
            text, edit = words("setup.change_cards"), partial(self._build_deck, seat, ready.deck)
            button = Button(app, text, edit, 300, 56, icon="cards", size=22, name=f"{seat}:edit")
            area.add(button).position = (410, 320)
