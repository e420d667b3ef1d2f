"""The player's saved duel decks."""

from game.client.ui.screen import Host
from game.engine.reading import fold
from game.engine.words import Phrase, phrase
from game.sakura.catalogue import catalogue
from game.sakura.decks.deck import Deck, is_legal, why_banned, why_unfinished
from game.storage.duel_decks import SavedDuelDeck, SavedDuelDecks, stored_duel_decks
from game.storage.stored_files import StoredValue


class DeckBox:
    """Every change is written at once."""

    def __init__(self, stored: StoredValue[SavedDuelDecks]) -> None:
        self._stored = stored

    @property
    def decks(self) -> list[SavedDuelDeck]:
        return self._stored.value.decks

    def named(self, name: str) -> SavedDuelDeck | None:
        return next((each for each in self.decks if fold(each.name) == fold(name)), None)

    def unused_name(self, name: str) -> str:
        names = (name, *(f"{name} {n}" for n in range(2, len(self.decks) + 2)))
        return next(each for each in names if self.named(each) is None)

    def save(self, name: str, deck: Deck, over: SavedDuelDeck | None = None) -> SavedDuelDeck:
        """Takes the place of `over`, and of any deck of the same name."""
        namesake = over if over and over.name == name else self.named(name)
        saved = over or namesake or SavedDuelDeck(name, [], [])
        if over is None and namesake is None:
            self.decks.insert(0, saved)
        saved.name = name
        saved.goddesses = [goddess.id for goddess in deck.goddesses]
        saved.cards = [face.id for face in deck.cards]
        self._keep([each for each in self.decks if each is saved or each is not namesake])
        return saved

    def delete(self, saved: SavedDuelDeck) -> None:
        self._keep([each for each in self.decks if each is not saved])

    def _keep(self, decks: list[SavedDuelDeck]) -> None:
        self._stored.value.decks = decks
        self._stored.save()


def deck_box(app: Host) -> DeckBox:
    return DeckBox(stored_duel_decks(app.files))


def saved_duel_decks(app: Host) -> list[tuple[str, Deck]]:
    """The legal ones with their names, newest first."""
    return [(each.name, known_part(each)) for each in deck_box(app).decks if not fault_of(each)]


def known_part(saved: SavedDuelDeck) -> Deck:
    """The forms and cards of a saved deck that this release has."""
    forms = {form.id: form for form in catalogue().every_form()}
    pair = tuple(forms[each] for each in saved.goddesses[:2] if each in forms)
    faces = catalogue().faces
    return Deck(pair, ()).holding(faces[each] for each in saved.cards if each in faces)


def has_pair(saved: SavedDuelDeck) -> bool:
    return len({form.base for form in known_part(saved).goddesses}) == len(saved.goddesses) == 2


def fault_of(saved: SavedDuelDeck) -> Phrase | None:
    """Why it cannot be played."""
    deck = known_part(saved)
    if not has_pair(saved):
        return phrase("decks.why.unknown_goddess")
    if strays := len(set(saved.cards)) - len(deck.cards):
        return phrase("decks.why.unknown_cards", n=strays)
    if is_legal(deck):
        return None
    bans = filter(None, (why_banned(deck, face) for face in deck.cards))
    return next(bans, None) or why_unfinished(deck) or phrase("decks.why.too_many")
