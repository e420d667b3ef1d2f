"""Play Spirit's front page: who plays, with which decks, and the way to its lessons."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.ai.rival import LEVELS
from game.client.base import theme
from game.client.base.words import Rich, coloured
from game.client.cards.dialogs import CardGrid, zoomable
from game.client.games.spirit.builder import BuilderScreen
from game.client.games.spirit.card_faces import SpiritPicture
from game.client.games.spirit.deck_views import (
    by_cost,
    cards_of,
    copies_badge,
    cost_curve,
    deck_cover,
)
from game.client.play.network_buttons import add_network_buttons
from game.client.play.rival_levels import FIRST_LEVEL, level_button, rating_note, rival_player
from game.client.play.saved_match import new_match
from game.client.play.table_options import NAME_LENGTH, TableOptions
from game.client.table.match_screen import MatchScreen
from game.client.ui import routes
from game.client.ui.dialogs import ask_first
from game.client.ui.entrances import enter
from game.client.ui.names import shortened, typed_names
from game.client.ui.screen import Host, Screen
from game.client.ui.text_field import TextField
from game.client.ui.widgets import Button, label, lacquer, paragraph
from game.engine.match import Match
from game.engine.zones import SEATS, CardView
from game.scene import WIDTH, Circle, Node, Panel, Scroller
from game.spirit import decks
from game.spirit.setup import new_spirit_game
from game.spirit.spirit_game import SpiritGame
from game.storage.decks import SavedDeck, stored_spirit_decks
from game.storage.match_files import MatchSetup
from game.storage.seating import TWO_PEOPLE, Player, Seating
from game.storage.series import stored_series

_PANEL = (904, 720)
_SHOWCASE = 3


class Offer(NamedTuple):
    id: str
    name: str
    deck: decks.Deck
    note: Rich
    saved: SavedDeck | None = None


def match_screen_for(
    app: Host, pair: Sequence[Offer], level: str | None, people: Seating = TWO_PEOPLE
) -> MatchScreen:
    """Against the rival at a level, or with None between the two people."""
    match = Match(SpiritGame, new_spirit_game([offer.deck for offer in pair], app.seeds.seed()))
    seating = people if level is None else Seating((Player("seat.you"), rival_player(level)))
    mine, theirs = (offer.saved.name if offer.saved else "" for offer in pair)
    return new_match(app, match, MatchSetup(seating, (mine, theirs))).screen()


class SpiritSetupScreen(Screen):
    scenery = "shrine"

    def __init__(
        self, app: Host, level: str | None = None, back: Callable[[], object] | None = None
    ) -> None:
        super().__init__(app, back)
        self.solo, self.level = True, level or FIRST_LEVEL
        self.picked = list(decks.starter_decks())[:2]
        last = stored_series(app.files).value.last_seating or TWO_PEOPLE
        self.table, self._names = TableOptions(last), list(typed_names(last))
        self._fanned: dict[int, str] = {}
        """The deck whose cards each seat last showed, which need no second entrance."""

    def build(self) -> None:
        app = self.app
        self._words = words = SpiritPicture.words(app)
        self.add_heading(words("menu.spirit"))
        self._offers = {offer.id: offer for offer in self._gather()}
        for at, (solo, key) in enumerate(((True, "spirit.setup.solo"), (False, "menu.versus"))):
            mode = Button(
                app, words(key), partial(self._change, solo=solo), 380, 60, name=key.split(".")[-1]
            )
            mode.position, mode.selected = (WIDTH / 2 - 388 + at * 396, 122), solo == self.solo
            self.add(mode)
        for seat in SEATS:
            self._build_side(seat)
        if not self.solo:
            self.add(self.table.button(app, 1048, 940, 408, 68))
            add_network_buttons(self, "spirit", 1340, 36)
        buttons: tuple[tuple[str, str, str, Callable[[], object]], ...] = (
            (
                "learn",
                "hint",
                "spirit.setup.learn",
                partial(app.go, routes.Course("spirit")),
            ),
            ("new", "cards", "spirit.setup.new", partial(self._edit, None)),
            ("glossary", "book", "menu.glossary", partial(app.go, routes.Glossary("spirit"))),
        )
        for at, (name, icon, key, action) in enumerate(buttons):
            self.add(
                Button(
                    app, words(key), action, 320, 68, icon=icon, x=40 + at * 336, y=940, name=name
                )
            )
        self.add(label(app, words("spirit.setup.credit"), 44, 1042, 21, theme.MUTED, width=1400))
        start = Button(
            app, words("spirit.setup.start"), self._start, 400, 96, look="primary", size=36
        )
        start.position, start.name = (WIDTH - 440, 946), "start"
        start.enabled = not any(decks.deck_faults(self._offers[name].deck) for name in self.picked)
        app.stage.focus.set(self.add(start))

    def _gather(self) -> list[Offer]:
        words = self._words
        offers = [
            Offer(each.id, words.of(each.name), each.deck, [words.of(each.plan)])
            for each in decks.starter_decks().values()
        ]
        for at, saved in enumerate(stored_spirit_decks(self.app.files).value.decks):
            deck = cards_of(saved)
            faults = decks.deck_faults(deck)
            note = (
                coloured(words.say(faults[0]), theme.EMBER)
                if faults
                else words.rich("spirit.setup.own")
            )
            offers.append(
                Offer(f"own-{at}", saved.name or words("spirit.setup.unnamed"), deck, note, saved)
            )
        return offers

    def _build_side(self, seat: int) -> None:
        app, words = self.app, self._words
        panel = self.add(lacquer(*_PANEL, 40 + seat * (_PANEL[0] + 32), 200))
        names = ("seat.you", "rival.title") if self.solo else ("seat.one", "seat.two")
        panel.add(
            label(app, words(names[seat]), 26, 36, 32, theme.SEAT_COLOURS[seat], family="serif")
        )
        if not self.solo:
            field = TextField(
                app, 320, words("shared.name"), partial(self._names.__setitem__, seat)
            )
            field.text, field.limit = self._names[seat], NAME_LENGTH
            panel.add(field).position, field.name = (564, 10), f"name {seat}"
        if self.solo and seat == 1:
            self._offer_levels(panel)
        rows = panel.add(Scroller(880, 222, x=14, y=70))
        for at, offer in enumerate(self._offers.values()):
            pick = partial(self._change, seat=seat, deck=offer.id)
            tile = Button(app, "", pick, 424, 92, name=f"{seat}:{offer.id}")
            tile.position, tile.selected = (
                (6 + at % 2 * 434, 6 + at // 2 * 100),
                offer.id == self.picked[seat],
            )
            tile.add(deck_cover(app, offer.deck, 118, 80)).position = (6, 6)
            tile.add(label(app, shortened(offer.name, 30), 138, 32, 27, family="bold", width=274))
            for index, colour in enumerate(decks.colours_of(offer.deck)):
                tile.add(
                    Circle(
                        10,
                        theme.SPIRIT_COLOURS[colour],
                        border=theme.PAPER,
                        x=149 + index * 26,
                        y=67,
                    )
                )
            rows.content.add(tile)
            if tile.selected:
                rows.reveal(tile)
        self._describe(panel, seat, self._offers[self.picked[seat]])

    def _offer_levels(self, panel: Node) -> None:
        for at, level in enumerate(LEVELS):
            choose = partial(self._change, level=level)
            button = level_button(self.app, "spirit", level, choose, 128)
            button.position, button.selected = (356 + at * 134, 10), level == self.level
            panel.add(button)
        note = self._words(f"rival.plays.{self.level}")
        self.add(paragraph(self.app, note, 1366, 122, 508, 22, height=66, align="right"))
        rated = rating_note(self._words, "spirit", self.level)
        self.add(
            paragraph(self.app, rated, 1366, 54, 508, 21, theme.MUTED, height=62, align="right")
        )

    def _describe(self, panel: Node, seat: int, offer: Offer) -> None:
        app, words = self.app, self._words
        panel.add(Panel(856, 2, theme.FAINT_LINE, x=24, y=298))
        panel.add(paragraph(app, offer.note, 26, 310, 852, 25, height=68))
        dearest, fan = by_cost(set(offer.deck))[::-1][:_SHOWCASE], panel.add(Node())
        for at, face in reversed(list(enumerate(dearest))):
            lean = at - (len(dearest) - 1) / 2
            picture = fan.add(zoomable(SpiritPicture(app, face.id, scale=0.77)))
            picture.position, picture.rotation = (310 + lean * 192, 538 + 10 * abs(lean)), lean * 3
        if self._fanned.get(seat) != offer.id:
            self._fanned[seat] = offer.id
            enter(app, fan.children)
        panel.add(cost_curve(app, offer.deck, 256, 138)).position = (624, 380)
        actions = [("view", partial(self._view, offer))]
        if offer.saved is None:
            actions.append(("copy", partial(self._edit, offer, seat)))
        else:
            actions += [
                ("edit", partial(self._edit, offer, seat)),
                ("delete", partial(self._delete, offer)),
            ]
        for at, (name, action) in enumerate(actions):
            button = Button(app, words(f"spirit.setup.{name}"), action, 256, 52, size=24)
            button.position, button.name = (624, 532 + at * 59), f"{seat}:{name}"
            panel.add(button)

    def _change(
        self,
        *,
        solo: bool | None = None,
        level: str | None = None,
        seat: int = 0,
        deck: str | None = None,
    ) -> None:
        focus = self.app.stage.focus
        name = focus.current.name if focus.current else "start"
        self.solo = self.solo if solo is None else solo
        self.level = level or self.level
        self.picked[seat] = deck or self.picked[seat]
        self.rebuild()
        focus.set(self.find(name))

    def _view(self, offer: Offer) -> None:
        app, copies = self.app, Counter(offer.deck)
        faces = by_cost(copies)
        dialog = CardGrid(
            app, SpiritPicture, offer.name, offer.note, [CardView("", f.id) for f in faces]
        )
        for face, picture in zip(faces, dialog.pictures, strict=True):
            picture.add(copies_badge(app, copies[face]))
        app.open(dialog)

    def _edit(self, offer: Offer | None, seat: int = 0) -> None:
        """A starter deck is edited as a copy, which that seat then plays."""
        app, own = self.app, stored_spirit_decks(self.app.files).value.decks
        saved = offer.saved if offer else None
        if saved is None:
            name = self._words("spirit.setup.default_name", number=len(own) + 1)
            saved = SavedDeck(name, dict(Counter(face.id for face in offer.deck)) if offer else {})
            own.append(saved)
            stored_spirit_decks(app.files).save()
            self.picked[seat] = f"own-{len(own) - 1}"
        app.show(BuilderScreen(app, saved, self.show_again))

    def _delete(self, offer: Offer) -> None:
        app, words = self.app, self._words

        def delete() -> None:
            stored = stored_spirit_decks(app.files)
            stored.value.decks = [each for each in stored.value.decks if each is not offer.saved]
            stored.save()
            starters = list(decks.starter_decks())
            self.picked = [
                name if name in starters else starters[s] for s, name in enumerate(self.picked)
            ]
            self.rebuild()

        question = words("spirit.setup.delete_warning", name=offer.name)
        no, yes = words("answer.cancel"), words("spirit.setup.delete")
        ask_first(app, app.profile.confirm_deleting, question, no, yes, delete)

    def _start(self) -> None:
        pair = [self._offers[name] for name in self.picked]
        if any(decks.deck_faults(offer.deck) for offer in pair):
            self.app.sounds.play("deny")
        elif self.solo:
            self.app.show(match_screen_for(self.app, pair, self.level))
        else:
            stored = stored_series(self.app.files)
            stored.value.last_seating = people = self.people
            stored.save()
            self.app.show(match_screen_for(self.app, pair, None, people))

    @property
    def people(self) -> Seating:
        first, second = (name.strip() for name in self._names)
        return self.table.applied_to(
            Seating((Player("seat.one", first), Player("seat.two", second)))
        )
