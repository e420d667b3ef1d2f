"""What a tip can be about, and the terms that a text brings up."""

from collections.abc import Iterator
from typing import NamedTuple

from game.engine.advice import OpenDecision
from game.engine.sentences import sentence_for
from game.engine.words import Phrase
from game.engine.zones import SEATS, Viewer
from game.glossary import pieces
from game.lessons.vocabulary import Target

CONTROL = "control."
"""Begins the id of a tip about the interface, which is the same in every game."""


class Topic(NamedTuple):
    id: str
    """A glossary term or, with a dot in it, a tip that has words of its own under `tips.`."""
    at: Target | None = None
    """The card or the part of the table that brings it up."""

    @property
    def is_term(self) -> bool:
        return "." not in self.id


def own_seat(viewer: Viewer, active: int) -> int:
    """A view that is neither seat's is taken from the side of the turn player."""
    return viewer if viewer is not None and viewer in SEATS else active


def on_card(topic: str, card: str) -> Topic:
    return Topic(topic, Target("card", card))


def linked_terms(text: str, game: str) -> list[str]:
    """Those of an English text."""
    return [piece.term for piece in pieces(text, game, "en") if piece.term]


def phrases_of(decision: OpenDecision) -> list[Phrase]:
    return [each for each in (decision.prompt, *decision.labels) if each is not None]


def worded_terms(decision: OpenDecision, game: str) -> Iterator[Topic]:
    """Those that the question and its answers name."""
    for each in phrases_of(decision):
        yield from map(Topic, linked_terms(sentence_for("en", each.key, each.values), game))
        yield from (Topic(str(term)) for name, term in each.values.items() if name[:4] == "term")


def worded_cards(decision: OpenDecision) -> list[str]:
    """Whatever fills their `card` blanks, which a mechanism or a twist may do as well."""
    values = (pair for each in phrases_of(decision) for pair in each.values.items())
    return [str(value) for name, value in values if name.startswith("card")]
