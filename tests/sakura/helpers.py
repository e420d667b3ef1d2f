"""Seeded duels to walk through, and short ways to set up and read a position."""

from contextlib import contextmanager
from itertools import combinations

import pytest

from game.engine.expectations import facts_of
from game.engine.match import Match
from game.engine.rng import Rng
from game.engine.scenarios import play_scenario
from game.sakura.automa.kit import ALL_VARIANTS
from game.sakura.catalogue import catalogue
from game.sakura.decks.deck import random_deck, ready_decks
from game.sakura.edition import SakuraEdition
from game.sakura.rules.basics import FIVE
from game.sakura.rules.board import DECK, SET_ASIDE, SPECIALS
from game.sakura.rules.duel import Duel
from game.sakura.rules.faces import NORMAL, SPECIAL
from game.sakura.setup import new_duel

EDITION = SakuraEdition()
VARIANT_SETS = [each for size in range(4) for each in combinations(ALL_VARIANTS, size)]
MAX_DECISIONS = 3000


@contextmanager
def changed(face, **numbers):
    """A card as another version of the game printed it."""
    before = {name: getattr(face, name) for name in numbers}
    try:
        for name, value in numbers.items():
            object.__setattr__(face, name, value)
        yield
    finally:
        for name, value in before.items():
            object.__setattr__(face, name, value)


def form_pairs():
    """Every two forms that may share a deck."""
    pairs = combinations(catalogue().every_form(), 2)
    return [(one, other) for one, other in pairs if one.base != other.base]


def sample(items, size):
    """So many, evenly spread, so that a quick test takes no longer as the roster grows."""
    return [items[at * len(items) // size] for at in range(size)] if len(items) > size else items


def sampled(name, items, size):
    """Gives a test a sample of the items, and all of them among the long checks."""
    whole = pytest.param(items, marks=pytest.mark.slow, id="all")
    return pytest.mark.parametrize(name, [pytest.param(sample(items, size), id="some"), whole])


def seeded_duel(seed, *, automa=False):
    """Any 48 seeds in a row cover each kind of deck, in both seats, under each set of variants."""
    rng = Rng(seed)
    ready = [each.deck for each in ready_decks().values()]
    paired = [deck for deck in ready if not deck.is_first_duel]
    decks = [
        [random_deck(rng), random_deck(rng)],
        [rng.choice(paired), rng.choice(paired)],
        rng.shuffled(deck for deck in ready if deck.is_first_duel),
    ][seed % 3]
    if not automa:
        return new_duel(decks, rng.seed())
    variants = VARIANT_SETS[seed // 2 % len(VARIANT_SETS)]
    return new_duel(decks, rng.seed(), automa=seed % 2, variants=variants)


def seeded_match(seed, *, automa=False, logged=True):
    return Match(Duel, seeded_duel(seed, automa=automa), logged=logged)


def random_move(decision, rng):
    """Half the time a card is played if one can be, or most moves would be basic actions."""
    plays = [move for move in decision.options if move.verb == "play"]
    return rng.choice(plays if plays and rng.below(2) else decision.options)


def eager_move(options, rng):
    """A random move that leans toward cards, optional effects, closing in and saving flare."""
    plain = {move.cards for move in options if move.verb == "play"}

    def weight(move):
        if move.verb in ("play", "full"):
            return 1 if move.verb == "full" and move.cards in plain else 16
        if move.verb in FIVE:
            return 1 if move.cards else 6 if move.verb in ("advance", "focus") else 2
        return 2 if move.verb in ("pass", "end", "life") else 6

    return rng.choice([move for move in options for _ in range(weight(move))])


def grant_set_aside(state, seat, rng):
    """Start with some set-aside cards already won, as random play seldom gets far enough.

    A card of another class goes to the shelf that is named after the class, if she has one.
    """
    shelves = (zone for her in state.goddesses[seat] for zone in her.zones if zone.shown == "shelf")
    homes = {zone.term: zone for zone in shelves if zone.has_key and not zone.counts_tokens}
    homes |= {NORMAL: DECK, SPECIAL: SPECIALS}
    for card in rng.shuffled(state.piles(SET_ASIDE, seat))[:2]:
        if zone := homes.get(card.face.back):
            state.piles.move(card, zone.places[seat], top=True)


def walk(match, seed):
    """Yields the move about to be given at each decision, to the end of the game."""
    rng = Rng(seed)
    for _ in range(MAX_DECISIONS):
        if match.decision is None:
            return
        move = random_move(match.decision, rng)
        yield move
        match.answer(move)
    raise AssertionError("the game did not finish")


def moment(match):
    """Everything that tells one moment of a match from another."""
    decision = match.decision
    asked = decision and (decision.seat, decision.kind, decision.options, decision.prompt)
    return match.game.state.checksum(), match.game.view(None), asked


def scenario(*moves, until="decision", edition=EDITION, **start):
    return play_scenario(edition, start, moves, until)


def give(match, *moves, edition=EDITION):
    """Give exactly these answers, with none skipped."""
    for text in moves:
        seat, move = edition.read_move(text)
        assert match.decision.seat == seat, text
        match.answer(move)


def fact(match, key):
    return facts_of(EDITION, match.game)[key]


def card_id(name):
    return EDITION.card_id(name)


def assert_each_is_undone(match, *moves):
    """Give some moves of one seat, and then take them back one by one."""
    seat, before = match.decision.seat, []
    for move in moves:
        before.append(moment(match))
        give(match, move)
    for then in reversed(before):
        match.undo(seat)
        assert moment(match) == then


def sakura_tokens(state):
    """How many are in the game, not counting a goddess's own kind, such as seeds."""
    own = sum(counter.stock for _, counter in state.supplied_counters())
    return sum(state.tokens.values()) - own
