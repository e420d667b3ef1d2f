"""Laying out a new duel [4-1], between two players or against the automa."""

from collections.abc import Iterable, Mapping, Sequence

from game.engine.hooks import Lasting
from game.engine.rng import Rng
from game.engine.zones import SEATS, Audience, Zone
from game.sakura.automa import kit
from game.sakura.automa.seat import AUTOMA
from game.sakura.decks.deck import Deck, ReadyDeck
from game.sakura.rules.board import DECK, SPECIALS, UNPICKED
from game.sakura.rules.faces import NORMAL, SPECIAL, Face
from game.sakura.rules.seats import PLAYER
from game.sakura.rules.state import DuelState
from game.sakura.rules.turn import WHOLE_GAME

_DROPPED_PER_GODDESS = 2


def new_duel(
    decks: Sequence[Deck],
    seed: int,
    *,
    first: int | None = None,
    automa: int | None = None,
    variants: Iterable[str] = (),
) -> DuelState:
    """A duel before the opening hands. The automa's seat uses only its deck's goddesses.

    The first player is random unless given, and is never the automa.
    """
    seats = tuple(AUTOMA if seat == automa else PLAYER for seat in SEATS)
    state = DuelState(seed, seats, tuple(deck.goddesses for deck in decks))
    for seat, deck in enumerate(decks):
        zones = _automa_zones(deck, state.rng) if seat == automa else _player_zones(deck)
        for face, zone in zones.items():
            state.piles.create(face, seat, zone)
        for goddess in deck.goddesses:
            for face, zone in goddess.kit:
                state.piles.create(face, seat, zone)
        for zone in state.zones(seat):
            if zone.ordered and zone.audience is not Audience.BOTH:
                state.piles.shuffle(zone.places[seat], state.rng)
    if automa is not None:
        first = 1 - automa
        state.traits[kit.FATE.keys[automa]] = state.rng.choice((kit.FRONT, kit.BACK))
        state.traits[kit.VARIANTS.keys[automa]] = tuple(variants)
    state.active = state.rng.choice(SEATS) if first is None else first
    state.vigor[1 - state.active] = 1
    start_mechanisms(state)
    return state


def start_mechanisms(state: DuelState) -> None:
    """The last step of laying out any position, once all its cards exist."""
    state.lasting += tuple(
        Lasting(goddess.mechanism, seat, WHOLE_GAME)
        for seat in SEATS
        for goddess in state.goddesses[seat]
        if goddess.mechanism.listeners or goddess.mechanism.dormant
    )
    state.index_hooks()


def _player_zones(deck: Deck) -> Mapping[Face, Zone]:
    """Neither a banned card nor one off a First Duel list is left out in secret."""
    picked, banned = {NORMAL: DECK, SPECIAL: SPECIALS}, deck.banned
    cards, is_first_duel = set(deck.cards), deck.is_first_duel
    return {
        face: picked[face.back] if face in cards else UNPICKED
        for face in deck.pool
        if face in cards or not (is_first_duel or face in banned)
    }


def _automa_zones(deck: Deck, rng: Rng) -> Mapping[Face, Zone]:
    allowed = [face for face in deck.pool if face not in deck.banned]
    zones = {face: DECK if face.back == NORMAL else kit.special_deck(face) for face in allowed}
    if not deck.is_first_duel:
        for goddess in deck.goddesses:
            normals = rng.shuffled(face for face in goddess.pool if zones.get(face) is DECK)
            normals.sort(key=lambda face: face.automa != "dropped")
            zones |= dict.fromkeys(normals[:_DROPPED_PER_GODDESS], UNPICKED)
    return zones


def first_seat(decks: Sequence[ReadyDeck]) -> int | None:
    """The seat that its deck sends first, as in the First Duel; None leaves it to chance."""
    return next((seat for seat, ready in enumerate(decks) if ready.goes_first), None)
