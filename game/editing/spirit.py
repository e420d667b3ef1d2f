"""Play Spirit, as the editor sees it."""

from collections import Counter
from collections.abc import Sequence

from game.editing.arranger import FLAG, TURN_SETTINGS, Arranger, Doubt, NoteKey, Pile
from game.editing.draft import BOX, CardAt, Draft, Piece, Setting, counts, key_for, zone_of
from game.engine.rng import Rng
from game.engine.zones import SEAT_NAMES, SEATS
from game.games import edition
from game.spirit.board import DECK, FIELD, GRAVEYARD, HAND, VANISHED
from game.spirit.catalogue import catalogue
from game.spirit.decks import deck_faults, starter_deck
from game.spirit.guesses import DECK_SIZE
from game.spirit.positions import MARKS
from game.spirit.state import SpiritState, Step

_ZONES = (HAND, FIELD, DECK, GRAVEYARD, VANISHED)


class SpiritArranger(Arranger):
    """Its box has every card, in any number of copies."""

    def __init__(self) -> None:
        self.edition = edition("spirit")

    def nearest_step(self, step: str) -> str:
        return step if step in (Step.DEAL, Step.DRAW) else Step.MAIN

    def piles(self, draft: Draft) -> list[Pile]:
        return [Pile(zone.places[seat].key, zone.ordered) for seat in SEATS for zone in _ZONES]

    def places(self, draft: Draft) -> list[str]:
        return [*super().places(draft), *(key_for(seat, BOX) for seat in SEATS)]

    def cards_in(self, draft: Draft, place: str) -> tuple[Piece, ...]:
        return tuple(map(Piece, catalogue().faces)) if zone_of(place) == BOX else draft.pile(place)

    def note_keys(self, draft: Draft) -> list[NoteKey]:
        return [
            NoteKey(key_for(seat, mark), mark, [FIELD.places[seat].key], is_list=True)
            for seat in SEATS
            for mark in MARKS
        ]

    def settings(self, draft: Draft) -> list[Setting]:
        found = [*TURN_SETTINGS, Setting("first", SEAT_NAMES)]
        for seat in SEATS:
            found += [
                Setting(key_for(seat, "life"), counts(1, 99)),
                Setting(key_for(seat, "mana"), counts(0, 99)),
                Setting(key_for(seat, "spent"), counts(0, 99), "mana"),
                Setting(key_for(seat, "boost"), FLAG),
            ]
        return found

    def card_settings(self, draft: Draft, at: CardAt) -> list[Setting]:
        if zone_of(at.place) != FIELD.name or not catalogue().faces[draft.piece(at).card].is_anima:
            return []
        return [Setting(mark, FLAG, card=at) for mark in MARKS]

    def moved(self, draft: Draft, at: CardAt, place: str) -> Draft:
        piece = self.cards_in(draft, at.place)[at.number]
        if zone_of(at.place) != BOX:
            draft = draft.without(at)
        if zone_of(place) == BOX:
            return draft
        if zone_of(place) != FIELD.name:
            piece = Piece(catalogue().faces[piece.card].form_of or piece.card)
        return draft.adding(place, piece, on_top=self.is_ordered(draft, place))

    def with_lineup(self, draft: Draft, seat: int, names: Sequence[str]) -> Draft:
        """The deck becomes what is left of a starter deck. The other piles stay as they are."""
        (name,) = names
        deck = DECK.places[seat].key
        left = Counter(face.id for face in starter_deck(name).deck)
        left -= Counter(_printed(draft.with_pile(deck, ()), seat))
        shuffled = Rng(draft.values.get("seed", 0)).shuffled(left.elements())
        return draft.with_pile(deck, map(Piece, shuffled))

    def gathered(self, draft: Draft) -> Draft:
        decks = {DECK.places[s].key: tuple(map(Piece, _printed(draft, s))) for s in SEATS}
        return Draft({"seed": draft.values.get("seed", 0)}, decks)

    def doubts(self, state: SpiritState) -> list[Doubt]:
        found: list[Doubt] = []
        for seat in SEATS:
            faces = [card.face for card in state.piles.all() if card.owner == seat]
            deck = [face for face in faces if face.cost is not None]
            faults = deck_faults(deck)
            if len(deck) < DECK_SIZE:  # The cards that became mana are not kept.
                faults.pop()
            found += (Doubt(seat, fault) for fault in faults)
        return found


def _printed(draft: Draft, seat: int) -> list[str]:
    """A seat's cards as a deck would hold them."""
    faces = catalogue().faces
    held = (faces[piece.card] for zone in _ZONES for piece in draft.pile(zone.places[seat].key))
    return [face.form_of or face.id for face in held if face.type != "token"]
