"""Gentle advice on a deck that is being built. None of it is a rule."""

from collections.abc import Iterator, Sequence

from game.engine.words import Phrase, phrase
from game.sakura.decks.deck import Deck
from game.sakura.decks.figures import CONTESTED, coverage, flare_needed, reach_of
from game.sakura.rules.attack_stats import range_text
from game.sakura.rules.faces import NORMAL, Face, Goddess

_ENOUGH_TO_JUDGE = 5
"""Normal cards. With fewer, every deck lacks everything."""
_POINT_BLANK = range(2)
_FEW_ATTACKS = 2
_MANY_FULL_POWER = 3
_MUCH_FLARE = 15
_AT_HOME = 4
"""This many normal attacks at a distance make a pair want to stand there."""


def deck_advice(deck: Deck, rival: Sequence[Goddess] = ()) -> list[Phrase]:
    """The most pressing first. A sound deck gets none."""
    normals = deck.of_class(NORMAL)
    advice: list[Phrase] = []
    if len(normals) >= _ENOUGH_TO_JUDGE:
        advice += _on_reach(deck, rival)
        if not any(face.subtype == "reaction" for face in deck.cards):
            advice.append(phrase("decks.advice.no_reactions"))
    if (slow := sum(face.subtype == "full_power" for face in normals)) >= _MANY_FULL_POWER:
        advice.append(phrase("decks.advice.full_power", n=slow))
    if (flare := flare_needed(deck.cards).total) >= _MUCH_FLARE:
        advice.append(phrase("decks.advice.flare", n=flare))
    return advice


def normal_cards_of(forms: Sequence[Goddess]) -> list[Face]:
    return [face for face in Deck(tuple(forms), ()).pool if face.back == NORMAL]


def _on_reach(deck: Deck, rival: Sequence[Goddess]) -> Iterator[Phrase]:
    normals = deck.of_class(NORMAL)
    attacks = sum(bool(reach_of(face)) for face in normals)
    if not attacks:
        yield phrase("decks.advice.no_attacks")
        return
    by_any, by_normals = coverage(deck.cards), coverage(normals)
    if gaps := tuple(each for each in CONTESTED if not by_any[each]):
        yield phrase("decks.advice.gap", range=range_text(gaps))
    elif thin := tuple(each for each in CONTESTED if not by_normals[each]):
        yield phrase("decks.advice.only_specials", range=range_text(thin))
    theirs = coverage(normal_cards_of(rival))
    if close := tuple(d for d in _POINT_BLANK if len(theirs[d]) >= _AT_HOME and not by_normals[d]):
        yield phrase("decks.advice.rival_close", range=range_text(close))
    if attacks <= _FEW_ATTACKS:
        yield phrase("decks.advice.few_attacks", n=attacks)
