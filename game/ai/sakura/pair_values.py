"""What the network thinks of pairs of goddesses, in log-odds, before any deck is built."""

from functools import lru_cache
from statistics import fmean

from game.ai.judges import Judge
from game.ai.sakura.deck_building import deck_value, usual_decks
from game.sakura.decks.deck import Deck, stock_deck
from game.sakura.formats import Goddesses


def strength(pair: Goddesses, judge: Judge) -> float:
    """Against anyone: how much the usual decks fear it. Its cards are hidden, so it needs none."""
    return _strength(_in_order(pair), judge)


def suited(mine: Goddesses, theirs: Goddesses, judge: Judge) -> float:
    """What the first pair gains by this meeting, apart from strength, by the two sides' views."""
    mine, theirs = _in_order(mine), _in_order(theirs)
    return (_relief(mine, theirs, judge) - _relief(theirs, mine, judge)) / 2


def edge(mine: Goddesses, theirs: Goddesses, judge: Judge) -> float:
    """Above 0 if the first pair is favoured."""
    return strength(mine, judge) - strength(theirs, judge) + suited(mine, theirs, judge)


def _in_order(pair: Goddesses) -> Goddesses:
    return tuple(sorted(pair, key=lambda form: form.number))


@lru_cache(512)
def _strength(pair: Goddesses, judge: Judge) -> float:
    return -fmean(deck_value(deck, pair, judge, at % 2) for at, deck in enumerate(usual_decks()))


def _relief(mine: Goddesses, theirs: Goddesses, judge: Judge) -> float:
    """How much less a pair fears this rival than the rival's strength warrants."""
    deck, usually = _stock(mine, judge)
    return deck_value(deck, theirs, judge) - usually + _strength(theirs, judge)


@lru_cache(512)
def _stock(pair: Goddesses, judge: Judge) -> tuple[Deck, float]:
    """With its usual value, which is taken off so that a poor stock deck does not count."""
    deck = stock_deck(pair)
    return deck, fmean(deck_value(deck, each.goddesses, judge) for each in usual_decks())
