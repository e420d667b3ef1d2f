"""The piles that a draft of a duel has, and the keys of `start` that speak of their cards."""

from game.editing.arranger import NoteKey, Pile
from game.editing.draft import Draft, key_for, seat_of, zone_of
from game.engine.zones import SEATS, Zone
from game.sakura import positions
from game.sakura.automa.kit import QUEUE, STRANDED
from game.sakura.automa.seat import AUTOMA
from game.sakura.catalogue import catalogue
from game.sakura.rules.board import ENHANCEMENTS, FACE_UP, UNPICKED
from game.sakura.rules.declarations import holds_seals
from game.sakura.rules.seats import PLAYER
from game.sakura.rules.state import DuelState

# The notes that a card can have, besides the goddesses' counters.
TOKENS, MARKED, UNDER, BORROWED, ADOPTED = "tokens", "marked", "under", "borrowed", "adopted"


def empty_state(draft: Draft) -> DuelState:
    """The draft's seats and goddesses with no cards, which knows what zones and traits exist."""
    values, cards = draft.values, catalogue()
    seats = tuple(AUTOMA if values.get(key_for(s, "automa")) else PLAYER for s in SEATS)
    pairs = (values.get(key_for(seat, "goddesses"), ()) for seat in SEATS)
    return DuelState(0, seats, tuple(tuple(map(cards.goddess, pair)) for pair in pairs))


def zone_at(state: DuelState, place: str) -> Zone:
    return next(zone for zone in state.zones(seat_of(place)) if zone.name == zone_of(place))


def piles(state: DuelState) -> list[Pile]:
    found = []
    for seat in SEATS:
        filled = (UNPICKED, *(zone for her in state.goddesses[seat] for _, zone in her.kit))
        for zone in (*dict.fromkeys(positions.listed_zones(state, seat)), UNPICKED):
            loaded = TOKENS if zone in (ENHANCEMENTS, STRANDED) else None
            note = UNDER if holds_seals(zone) else loaded
            found.append(Pile(zone.places[seat].key, zone.ordered, note, zone in filled))
    return found


def note_keys(state: DuelState) -> list[NoteKey]:
    found: list[NoteKey] = []
    for seat in SEATS:
        counters = (each for her in state.goddesses[seat] for each in her.counters)
        keys: list[tuple[str, str, list[Zone], bool]] = [
            (TOKENS, TOKENS, positions.token_zones(state, seat), False),
            *([("carried", TOKENS, [QUEUE], False)] if state.seats[seat] is AUTOMA else []),
            *((each.name, each.name, [each.zone], False) for each in counters),
            (MARKED, MARKED, list(FACE_UP), False),
            (BORROWED, BORROWED, [ENHANCEMENTS], True),
            (ADOPTED, ADOPTED, positions.listed_zones(state, seat), True),
        ]
        found += (
            NoteKey(key_for(seat, key), note, [zone.places[seat].key for zone in zones], is_list)
            for key, note, zones, is_list in keys
        )
    return found


def hosts(draft: Draft) -> list[str]:
    """The cards that another can be sealed under, as `start` names them."""
    return [
        key_for(seat, name).replace(".", ":", 1)
        for seat in SEATS
        for name in draft.named(zone.places[seat].key for zone in positions.HOSTING)
    ]
