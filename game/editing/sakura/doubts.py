"""What in a position of a duel could not have come from an ordinary deal."""

from collections.abc import Iterator

from game.editing.arranger import Doubt
from game.engine.reading import InputError
from game.engine.words import phrase
from game.engine.zones import SEATS
from game.sakura.decks.deck import Deck, check_deck
from game.sakura.positions import is_adopted
from game.sakura.rules import board, markers
from game.sakura.rules.duel import Duel
from game.sakura.rules.seats import PLAYER
from game.sakura.rules.state import DuelState

_DEALT = board.DISTANCE_CAP + len(SEATS) * (board.START_LIFE + board.START_AURA)


def doubts(state: DuelState) -> Iterator[Doubt]:
    duel = Duel(state.copy())
    for seat in SEATS:
        if markers.aura_room(duel, seat) < 0:
            yield Doubt(seat, phrase("editor.doubt.aura", n=markers.aura_capacity(duel, seat)))
    if state.tokens[board.DISTANCE] + markers.filled(state, board.DISTANCE) > board.DISTANCE_CAP:
        yield Doubt(None, phrase("editor.doubt.distance", n=board.DISTANCE_CAP))
    own = sum(counter.stock for _, counter in state.supplied_counters())
    if (tokens := sum(state.tokens.values()) - own) != _DEALT:
        yield Doubt(None, phrase("editor.doubt.tokens", n=tokens, dealt=_DEALT))
    for card in state.piles.all():
        if is_adopted(state, card):
            yield Doubt(state.owner(card), phrase("editor.doubt.adopted", card=card.face.id))
    for seat in (each for each in SEATS if state.seats[each] is PLAYER):
        try:
            check_deck(_deck(state, seat))
        except InputError as error:
            yield Doubt(seat, error.text)


def _deck(state: DuelState, seat: int) -> Deck:
    pair, piles = state.goddesses[seat], state.piles
    laid_out = [face for her in pair for face, _ in her.kit]
    brought = (card for card in piles.all() if card.owner == seat and card.face not in laid_out)
    return Deck(pair, tuple(c.face for c in brought if piles.place(c).zone is not board.UNPICKED))
