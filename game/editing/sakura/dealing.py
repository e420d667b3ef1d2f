"""The changes to a draft of a duel that deal a whole side anew."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from game.editing.draft import Draft, Piece, key_for, seat_of, zone_of
from game.editing.sakura import layout, settings
from game.editing.sakura.layout import ADOPTED, BORROWED, UNDER
from game.engine.zones import SEATS, Zone
from game.sakura.automa import kit
from game.sakura.automa.seat import AUTOMA
from game.sakura.catalogue import catalogue
from game.sakura.decks.deck import DECK_SIZE, Deck, stock_deck
from game.sakura.positions import is_given
from game.sakura.rules import board
from game.sakura.rules.faces import SPECIAL, Face
from game.sakura.rules.state import DuelState

AUTOMAS_SEAT = 1
_WHO_PLAYS = ("seed", "goddesses", "automa", "twists")
_UNSET_BY_HAND = (*_WHO_PLAYS, "spent_twists", "mulligan")


def with_pair(draft: Draft, seat: int, names: Sequence[str]) -> Draft:
    """Cards that the new pair also has stay where they are. Its usual deck makes up the rest."""
    draft = draft.with_value(key_for(seat, "goddesses"), list(names))
    state = layout.empty_state(draft)
    pair = state.goddesses[seat]
    hers = {face.id for her in pair for face in her.cards}
    piles = {
        place: tuple(
            piece
            for piece in pile
            if _bringer(place, piece) != seat
            or (piece.card in hers and zone_of(place) != board.UNPICKED.name)
        )
        for place, pile in draft.piles.items()
    }
    draft = _fitted(Draft(draft.values, piles))
    held = [face for face in _brought(draft, seat) if any(face in her.pool for her in pair)]
    room = Counter(DECK_SIZE) - Counter(face.back for face in held)
    whole = Deck(pair, ())
    for face in dict.fromkeys((*stock_deck(pair).cards, *whole.pool)):
        if face not in held and face not in whole.banned:
            zone = _home(state, seat, face) if room[face.back] > 0 else board.UNPICKED
            draft = draft.adding(zone.places[seat].key, Piece(face.id))
            room[face.back] -= 1
    return with_whole_kits(draft, [_brought(draft, each) for each in SEATS])


def with_automa(draft: Draft, seated: bool) -> Draft:
    """Its hand is the automa's queue, and its unused specials are the automa's special decks."""
    draft, seat = draft.with_value(key_for(AUTOMAS_SEAT, "automa"), seated), AUTOMAS_SEAT
    state = layout.empty_state(draft)
    for zone in (board.HAND, board.SPECIALS) if seated else AUTOMA.zones:
        pieces, draft = (
            draft.pile(zone.places[seat].key),
            draft.with_pile(zone.places[seat].key, ()),
        )
        for piece in pieces:
            face = catalogue().faces[piece.card]
            if face.back == SPECIAL:
                home = board.USED if zone is kit.REPLACED else _home(state, seat, face)
            else:
                home = state.seats[seat].hand_zone
            notes = {note: True for note in (ADOPTED,) if note in piece.notes}
            draft = draft.adding(home.places[seat].key, Piece(piece.card, notes))
    return _fitted(draft)


def gathered(draft: Draft) -> Draft:
    values = {key: value for key, value in draft.values.items() if key.endswith(_WHO_PLAYS)}
    fresh = Draft(values, {})
    state = layout.empty_state(fresh)
    for seat in SEATS:
        box = board.UNPICKED.places[seat].key
        fresh = fresh.with_pile(box, draft.pile(box))
        laid_out = [face for her in state.goddesses[seat] for face, _ in her.kit]
        for face in _brought(draft.with_pile(box, ()), seat):
            if face not in laid_out and not face.is_component:
                fresh = fresh.adding(_home(state, seat, face).places[seat].key, Piece(face.id))
    return with_whole_kits(fresh, [[], []])


def with_whole_kits(draft: Draft, present: Sequence[Sequence[Face]]) -> Draft:
    """Lay out each card of a kit that is not among its seat's `present` ones."""
    state = layout.empty_state(draft)
    for seat in SEATS:
        left = list(present[seat])
        for face, zone in (each for her in state.goddesses[seat] for each in her.kit):
            if face in left:
                left.remove(face)
            elif (place := zone.places[seat].key) in (pile.place for pile in layout.piles(state)):
                draft = draft.adding(place, Piece(face.id))
    return draft


def _home(state: DuelState, seat: int, face: Face) -> Zone:
    if face.back != SPECIAL:
        return board.DECK
    is_drawn = state.seats[seat] is AUTOMA and face.automa != "aside"
    return kit.special_deck(face) if is_drawn else board.SPECIALS


def _bringer(place: str, piece: Piece) -> int:
    """The seat among whose cards a piece began the duel."""
    given = is_given(catalogue().faces[piece.card]) and zone_of(place) not in catalogue().zones
    return seat_of(place) ^ (given or (ADOPTED in piece.notes) != (BORROWED in piece.notes))


def _brought(draft: Draft, seat: int) -> list[Face]:
    return [
        catalogue().faces[piece.card]
        for place, pile in draft.piles.items()
        for piece in pile
        if _bringer(place, piece) == seat
    ]


def _fitted(draft: Draft) -> Draft:
    """Without the values, piles and notes that its seats and goddesses no longer have."""
    state = layout.empty_state(draft)
    known = {setting.key for setting in settings.settings(state)}
    known |= {trait.keys[seat] for seat in SEATS for trait in state.traits_on_loan(seat)}
    values = {k: v for k, v in draft.values.items() if k in known or k.endswith(_UNSET_BY_HAND)}
    piles, note_keys = layout.piles(state), layout.note_keys(state)
    hosts = layout.hosts(draft)

    def kept(place: str, own_note: str | None) -> Iterator[Piece]:
        marks = [mark for her in state.goddesses[seat_of(place)] for mark in her.marks]
        allowed = {own_note, *(each.note for each in note_keys if place in each.places)}
        for card, notes in draft.pile(place):
            valid: dict[str, Any] = {note: notes[note] for note in notes if note in allowed}
            if valid.get(layout.MARKED) not in marks:
                valid.pop(layout.MARKED, None)
            if UNDER not in valid or valid[UNDER] in hosts:
                yield Piece(card, valid)
            else:
                freed.append((seat_of(place), catalogue().faces[card]))

    freed: list[tuple[int, Face]] = []
    fitted = Draft(values, {pile.place: tuple(kept(pile.place, pile.note)) for pile in piles})
    for seat, face in freed:
        zone = board.SET_ASIDE if face.is_component else _home(state, seat, face)
        fitted = fitted.adding(zone.places[seat].key, Piece(face.id))
    return fitted
