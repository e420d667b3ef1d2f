"""What a level may name in each game: the parts of the table, and the kinds of decision."""

from typing import NamedTuple

from game.engine.edition import Edition
from game.engine.reading import fold, unknown
from game.engine.zones import SEAT_NAMES


class Vocabulary(NamedTuple):
    places: tuple[str, ...]
    card_parts: tuple[str, ...]
    decisions: tuple[str, ...]


def _both(names: str) -> list[str]:
    return [f"{seat}.{name}" for seat in SEAT_NAMES for name in names.split()]


VOCABULARIES = {
    "sakura": Vocabulary(
        places=(
            *("distance", "dust", "ruler", "turn", "end", "prompt", "fate", "log", "cards"),
            *("basics", "advance", "retreat", "recover", "focus", "breakaway"),
            *("pay_advance", "pay_retreat", "pay_recover", "pay_focus", "pay_breakaway"),
            *_both("life aura flare vigor hand deck discard covered specials enhancements figure"),
            *_both("crest mechanism set_aside sealed removed"),
            *("b.queue", "b.movement", "b.ladder"),
        ),
        card_parts=("range", "damage", "cost", "charge", "text", "band"),
        decisions=(
            *("mulligan", "rebuild", "action", "main", "reaction", "damage", "take"),
            *("charge", "basic", "option", "confirm", "cards", "order"),
        ),
    ),
    "spirit": Vocabulary(
        places=(
            *("turn", "end", "prompt", "chain", "log"),
            *_both("life mana boost hand deck graveyard field"),
        ),
        card_parts=("cost", "power", "text"),
        decisions=("mana", "main", "target", "confirm", "emergency", "block"),
    ),
}


class Target(NamedTuple):
    """A place on the table such as "a.life", or "card" with a card's id and perhaps a part."""

    name: str
    card: str | None = None
    part: str | None = None


def read_target(edition: Edition, text: str) -> Target:
    known = VOCABULARIES[edition.rules.name]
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
    known = VOCABULARIES[edition.rules.name].decisions
    if fold(text) not in known:
        raise unknown("kind of decision", text, known)
    return fold(text)
