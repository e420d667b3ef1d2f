"""Reading what a level names: the parts of the table, and the kinds of decision."""

from typing import NamedTuple

from game.engine.edition import Edition
from game.engine.reading import fold, unknown


class Target(NamedTuple):
    """A place on the table such as "a.life", or "card" with a card's id and perhaps a part."""

    name: str
    card: str | None = None
    part: str | None = None


def read_target(edition: Edition, text: str) -> Target:
    known = edition.vocabulary
    head, colon, rest = text.partition(":")
    if not colon or fold(head) != "card":
        if fold(text) not in known.places:
            raise unknown("target", text, known.places)
        return Target(fold(text))
    name, colon, part = rest.partition(":")
    if colon and fold(part) not in known.card_parts:
        raise unknown("part of a card", part, known.card_parts)
    return Target("card", edition.card_id(name), fold(part) or None)


def read_decision(edition: Edition, text: str) -> str:
    known = edition.vocabulary.decisions
    if fold(text) not in known:
        raise unknown("kind of decision", text, known)
    return fold(text)
