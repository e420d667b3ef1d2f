"""Picking goddesses, and building and keeping decks."""

from functools import partial

import pygame

from game.client.games.sakura.decks.builder import BuilderScreen
from game.client.games.sakura.decks.goddess_picker import GoddessPicker
from game.client.games.sakura.decks.saved import DeckBox
from game.client.games.sakura.goddess_labels import pair_name
from game.client.modes.my_decks import DeckShelfScreen
from game.client.shell.app import App
from game.client.ui import routes
from game.client.ui.waiting import WaitingDialog
from game.devtools.shots.posing import Shot, click, point_at
from game.sakura.catalogue import catalogue
from game.sakura.decks.deck import Deck, draft, ready_deck
from game.sakura.rules.faces import Face, Goddess
from game.storage.duel_decks import SavedDuelDecks
from game.storage.stored_files import StoredValue


def _forms(names: str) -> tuple[Goddess, ...]:
    return tuple(map(catalogue().goddess, names.split()))


def _picker(app: App, count: int, among: str = "", others: str = "") -> None:
    words = app.words
    app.show(
        GoddessPicker(
            app,
            title=words("decks.shelf.new"),
            note=words.rich("decks.shelf.pick_note"),
            count=count,
            done=print,
            back=partial(app.go, routes.Title()),
            among=_forms(among) or None,
            others=[(words("seat.opponent"), _forms(others))] if others else (),
        )
    )


def _goddesses(app: App) -> None:
    _picker(app, 2)
    click(app, "saine-a1")
    point_at(app, "yukihi")


def _few_goddesses(app: App) -> None:
    _picker(app, 2, "yurina-a1 thallya-a1 honoka", "himika oboro-a2 raira")
    click(app, "thallya-a1")


def _open_builder(app: App, pair: tuple[Goddess, ...], start: tuple[Face, ...] = ()) -> None:
    title, rival = app.words("decks.shelf.new"), _forms("yurina-a1 raira")
    app.show(
        BuilderScreen(
            app,
            title=title,
            pair=pair,
            rival=rival,
            start=start,
            done=print,
            back=partial(app.go, routes.Title()),
        )
    )


def _builder(app: App, pair: str = "yukihi oboro-a1") -> None:
    _open_builder(app, _forms(pair))
    click(app, "suggest")


def _building(app: App) -> None:
    _builder(app)
    point_at(app, "06-yukihi-o-n-1")


def _banned(app: App) -> None:
    _builder(app, "himika utsuro")
    click(app, "03-himika-o-n-1")
    point_at(app, "03-himika-o-s-1")


def _advised(app: App) -> None:
    """A deck of the pool's last cards, which leaves much to advise."""
    pair = _forms("yurina saine")
    _open_builder(app, pair, draft(pair, reversed(Deck(pair, ()).pool)).cards)


def _waiting(app: App) -> None:
    _open_builder(app, _forms("yurina saine"))
    app.open(WaitingDialog(app, app.words("decks.waiting.building"), lambda: False, print))
    app.update(1)


def _builder_dialog(button: str) -> Shot:
    def shot(app: App) -> None:
        _builder(app, "yurina saine")
        click(app, button)

    return shot


def _shelf(app: App) -> None:
    screen = DeckShelfScreen(app)
    # These decks must never reach the player's file.
    screen.saved = box = DeckBox(StoredValue(None, SavedDuelDecks))
    for name in ("saine-a1-tokoyo-a1", "himika-hagane", "thallya-raira", "yukihi-chikage"):
        deck = ready_deck(name).deck
        box.save(pair_name(app, deck.goddesses), deck)
    app.show(screen)


def _bare_shelf(app: App) -> None:
    screen = DeckShelfScreen(app)
    screen.saved = DeckBox(StoredValue(None, SavedDuelDecks))
    app.show(screen)


def _import(code: str, app: App) -> None:
    _shelf(app)
    click(app, "import")
    app.handle(pygame.Event(pygame.TEXTINPUT, text=code))


SHOTS: dict[str, Shot] = {
    "goddesses": _goddesses,
    "goddesses-few": _few_goddesses,
    "builder": _building,
    "builder-advice": _advised,
    "builder-waiting": _waiting,
    "builder-banned": _banned,
    "builder-rival": _builder_dialog("rival"),
    "builder-decks": _builder_dialog("decks"),
    "builder-save": _builder_dialog("save"),
    "decks": _shelf,
    "decks-empty": _bare_shelf,
    "decks-import": partial(_import, "030F48041D19"),
    "decks-import-refused": partial(_import, "030F48"),
}
