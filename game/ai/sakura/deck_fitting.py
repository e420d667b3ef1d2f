"""Improving on a pair's suggested deck by a few swaps, so that what its cards do together stays."""

from collections.abc import Iterator, Mapping, Sequence
from statistics import fmean

from game.ai.sakura.matchups import Pair, ease, firepower, share_stopped
from game.sakura.decks.advice import deck_advice
from game.sakura.decks.deck import Deck, suggested_deck
from game.sakura.decks.figures import reach_of
from game.sakura.decks.rankings import rankings
from game.sakura.rules.faces import Face

_MOST_SWAPS = 3
_LOYALTY = 0.15
"""A card of the suggested deck is there for reasons that its numbers do not show."""
_EACH_ADVICE = 0.6
_FITTING_REACTION = 1.5
_USUAL_SHARE = 0.4
_UNANSWERED = 1.0
_AT_HOME = 0.5


def fitted_deck(pair: Pair, rival: Pair = ()) -> Deck:
    """Mends what the builder would advise against. Given a rival, it also picks cards for them."""
    deck = suggested_deck(pair)
    allowed = [face for face in deck.pool if face not in deck.banned]
    ranges = _range_worths(allowed, deck, rival)
    fits = {face: _reaction_worth(face, rival) + ranges.get(face, 0) for face in allowed}
    for _ in range(_MOST_SWAPS):
        if not rival and not deck_advice(deck):
            break
        gain, better = max(_swaps(deck, fits, rival), key=lambda s: s[0], default=(0.0, deck))
        if gain <= 0:
            break
        deck = better
    return deck


def _swaps(deck: Deck, fits: Mapping[Face, float], rival: Pair) -> Iterator[tuple[float, Deck]]:
    """Those that could gain and earn no more advice, each with its gain.

    The suggested deck has weighed the ranks already, so a rank counts only against a swap.
    """
    faults = len(deck_advice(deck, rival))
    for old in deck.cards:
        for new in (face for face in fits if face not in deck.cards and _stands_in(face, old)):
            drop = max(0.0, _merit(old, deck) - _merit(new, deck))
            gain = fits[new] - fits[old] - drop - _LOYALTY
            if gain + _EACH_ADVICE * faults > 0:
                swapped = deck.holding(new if face is old else face for face in deck.cards)
                if (mended := faults - len(deck_advice(swapped, rival))) >= 0:
                    yield gain + _EACH_ADVICE * mended, swapped


def _stands_in(new: Face, old: Face) -> bool:
    """Whether the deck would keep its attacks and be no slower."""
    slower = new.subtype == "full_power" != old.subtype
    return new.back == old.back and not slower and bool(reach_of(new) or not reach_of(old))


def _merit(face: Face, deck: Deck) -> float:
    return max(rankings().merit(form, face) for form in deck.goddesses if face in form.pool)


def _reaction_worth(face: Face, rival: Pair) -> float:
    if not rival or face.subtype != "reaction":
        return 0.0
    return _FITTING_REACTION * (share_stopped(face, rival) - _USUAL_SHARE)


def _range_worths(faces: Sequence[Face], suggested: Deck, rival: Pair) -> dict[Face, float]:
    """An attack is best where we are at home and they are not. The deck's own average 0."""
    ours = _presence(suggested.goddesses)
    theirs = _presence(rival) if rival else [1.0] * len(ours)
    at = [
        own * (_AT_HOME + _UNANSWERED * (1 - other))
        for own, other in zip(ours, theirs, strict=True)
    ]
    worths = {f: max(at[distance] for distance in reach_of(f)) for f in faces if reach_of(f)}
    usual = fmean([worths[face] for face in suggested.cards if face in worths] or [0])
    return {face: worth - usual for face, worth in worths.items()}


def _presence(pair: Pair) -> list[float]:
    """How much at home a pair is at each distance, up to 1 at its best."""
    fire = [ease(distance) * each for distance, each in enumerate(firepower(pair))]
    return [each / (max(fire) or 1) for each in fire]
