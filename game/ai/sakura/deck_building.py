"""Decks judged by the network's opinion of a duel that is about to begin."""

from collections.abc import Sequence

from game.ai.judges import Judge
from game.engine.rng import Rng
from game.sakura.decks.deck import Deck, random_deck
from game.sakura.rules.duel import Duel
from game.sakura.rules.faces import Goddess
from game.sakura.setup import new_duel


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
        swapped = deck.holding(new if face is old else face for face in deck.cards)
        if (then := deck_value(swapped, rival, judge)) > value:
            deck, value = swapped, then
    return deck
