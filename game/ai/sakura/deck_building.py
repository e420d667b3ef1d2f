"""Decks judged by the network's opinion of a duel that is about to begin.

Its opinion of a card is noisy, and a climb finds whatever is overrated. So a deck starts as the
pair's stock deck, and a card is swapped only for a real gain.
"""

from collections.abc import Collection, Sequence
from functools import cache, lru_cache
from itertools import product
from statistics import fmean
from typing import NamedTuple

from game.ai.evaluators import chance
from game.ai.judges import Judge
from game.engine.rng import Rng
from game.engine.zones import SEATS
from game.sakura.decks.deck import DECK_SIZE, Deck, draft, random_deck, ready_decks, stock_deck
from game.sakura.rules.duel import Duel
from game.sakura.rules.faces import Face, Goddess
from game.sakura.setup import new_duel

_REAL_GAIN = 0.1
"""In log-odds, which is 2.5 games in 100 of an even duel."""
_CLEAR_GAIN = 0.2
"""What a swap must gain before a player is told of it."""
_FEWEST_POINTS = 2
_TRIALS = 6
"""How many of the swaps that a survey finds promising are tried."""
_USUAL_DECKS = 4


class Swap(NamedTuple):
    old: Face
    new: Face

    def fits(self, deck: Deck) -> bool:
        return self.old in deck.cards and self.new not in deck.cards

    def made(self, deck: Deck) -> Deck:
        return deck.holding(self.new if face is self.old else face for face in deck.cards)


def deck_value(deck: Deck, rival: Sequence[Goddess], judge: Judge, first: int = 0) -> float:
    """In log-odds. The rival's cards are hidden, so any deck of theirs gives the same value."""
    state = new_duel((deck, random_deck(Rng(0), rival)), 0, first=first)
    return judge.evaluator.value(Duel(state), 0)


def tinkered(deck: Deck, rival: Sequence[Goddess], judge: Judge, rng: Rng, tries: int) -> Deck:
    """Tries some swaps at random, and keeps those that look better."""
    value = deck_value(deck, rival, judge)
    for _ in range(tries):
        new = rng.choice([f for f in deck.pool if f not in deck.cards and f not in deck.banned])
        old = rng.choice(deck.of_class(new.back))
        swapped = Swap(old, new).made(deck)
        if (then := deck_value(swapped, rival, judge)) > value:
            deck, value = swapped, then
    return deck


@cache
def usual_decks() -> tuple[Deck, ...]:
    """A few ready decks from across the roster, which stand for an opponent who is not known."""
    decks = [ready.deck for ready in ready_decks().values() if not ready.deck.is_first_duel]
    return tuple(decks[at * len(decks) // _USUAL_DECKS] for at in range(_USUAL_DECKS))


def built_deck(start: Deck, rival: tuple[Goddess, ...], judge: Judge) -> Deck:
    """A whole deck that keeps every card of `start`. With no rival, it is for all comers."""
    deck = draft(start.goddesses, (*start.cards, *stock_deck(start.goddesses).cards))
    while (better := _improved(deck, rival, judge, start.cards)) != deck:
        deck = better
    return deck


def clear_swap(deck: Deck, rival: tuple[Goddess, ...], judge: Judge) -> tuple[Swap, int] | None:
    """A whole deck's best swap, with the games in 100 that it gains, if that is beyond doubt."""
    now, swaps = _worth(deck, rival, judge), _survey(deck, rival, judge)[:_TRIALS]
    tried = [(_worth(swap.made(deck), rival, judge), swap) for swap in swaps]
    then, best = max(tried, key=lambda each: each[0], default=(now, None))
    points = round(100 * (chance(then) - chance(now)))
    return (
        (best, points) if best and then - now >= _CLEAR_GAIN and points >= _FEWEST_POINTS else None
    )


def _improved(deck: Deck, rival: tuple[Goddess, ...], judge: Judge, kept: Collection[Face]) -> Deck:
    trials = 0
    for swap in _survey(deck, rival, judge, kept):
        if trials < _TRIALS and swap.fits(deck):
            trials += 1
            if _worth(swap.made(deck), rival, judge) - _worth(deck, rival, judge) >= _REAL_GAIN:
                deck = swap.made(deck)
    return deck


def _survey(
    deck: Deck, rival: tuple[Goddess, ...], judge: Judge, kept: Collection[Face] = ()
) -> list[Swap]:
    """The swaps that promise a gain, the likeliest first.

    Cards' worths nearly add up. So each card is tried in one swap only, and the gains of the other
    swaps are worked out from those, which takes a third of the time.
    """
    now, gains = _worth(deck, rival, judge), {}
    for back in DECK_SIZE:
        olds = [face for face in deck.of_class(back) if face not in kept]
        news = [f for f in deck.pool if f.back == back and f not in (*deck.cards, *deck.banned)]
        if olds and news:
            less = {old: _worth(Swap(old, news[0]).made(deck), rival, judge) for old in olds}
            more = {new: _worth(Swap(olds[0], new).made(deck), rival, judge) for new in news}
            for old, new in product(olds, news):
                gains[Swap(old, new)] = less[old] + more[new] - less[olds[0]] - now
    promising = [swap for swap, gain in gains.items() if gain >= _REAL_GAIN / 2]
    return sorted(promising, key=lambda swap: -gains[swap])


@lru_cache(1024)
def _worth(deck: Deck, rival: tuple[Goddess, ...], judge: Judge) -> float:
    """It goes first as often as second."""
    rivals = [rival] * len(SEATS) if rival else [each.goddesses for each in usual_decks()]
    return fmean(deck_value(deck, each, judge, at % 2) for at, each in enumerate(rivals))
