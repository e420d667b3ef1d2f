"""A duel card's name and text, as its face and the table around it make them read."""

import re
from dataclasses import replace

from game.client.base.words import Words
from game.client.games.sakura.card_looks import sides_of
from game.engine.languages import Language
from game.engine.words import Translated
from game.sakura.catalogue import catalogue
from game.sakura.rules.faces import NORMAL, REVERSE, TERMINAL, Face
from game.sakura.rules.hooks import CARD_SUPPLY
from game.sakura.rules.twist_schema import RULE_PREFIX
from game.sakura.rules.views import Rewritten
from game.sakura.twists.library import name_of_rule


def duel_words(language: Language) -> Words:
    cards = catalogue()

    def name(card: str) -> Translated:
        """A goddess's name stands for her mechanism."""
        if card.startswith(RULE_PREFIX):
            return name_of_rule(card)
        return cards.goddess_name(card) or cards.side(card).name

    def is_card(card: str) -> bool:
        return not (cards.goddess_name(card) or card.startswith(RULE_PREFIX))

    return Words(language, "sakura", name, is_card=is_card)


def counts_turns(card: str | None) -> bool:
    """Whether an enhancement's tokens say how long it lasts. Some have text that holds them."""
    standing = catalogue().side(card).standing if card else ()
    return all(listener.hook is not CARD_SUPPLY for _, listener in standing)


def speaks_when_used(card: str) -> bool:
    """Whether a special has text for the time after it has been played."""
    return bool(re.search(r"\[(used|(immediate_)?resurgence)\b", catalogue().side(card).text["en"]))


def side_of(face: Face) -> int | None:
    """Which side this is of a card that has two."""
    return 1 if face.id.endswith(REVERSE) else 0 if face.reverse else None


def side_name(name: str, face: Face) -> str:
    """Some two-sided cards have a name for each side."""
    names, side = name.split(" / "), side_of(face)
    return name if side is None else names[side % len(names)]


def as_rewritten(face: Face, now: Rewritten | None) -> Face:
    """With the subtype that another card's text leaves it, and Terminal in its text or not."""
    if now is None:
        return face

    def text(language: Language) -> str:
        rest = face.text[language] if face.text else ""
        if TERMINAL in face.keywords:
            rest = re.sub(rf"\[{TERMINAL}\][.,。、]?\s*", "", rest, count=1)
        return f"[{TERMINAL}]\n{rest}".strip() if now.terminal else rest

    return replace(face, subtype=now.subtype, text=Translated.build(text))


def kinds_of(face: Face) -> list[str]:
    """The glossary terms for what kind of card it is."""
    kind = face.type if face.type != "undefined" else "copy" * (not face.is_component)
    rank = face.card_class.term if face.back != NORMAL else None
    return [term for term in (kind, face.subtype, rank) if term]


def whole_text(face: Face) -> Translated:
    """A two-sided card's text has both sides, each under its numbers."""
    front = catalogue().faces[face.id.removesuffix(REVERSE)]
    if front.reverse is None:
        return face.text

    def part(side: Face, term: str, language: Language) -> str:
        numbers = f" {side.range_text} · {side.damage_text}" if side.stats else ""
        return f"[{term}]{numbers}\n{side.text[language]}".strip()

    sides = tuple(zip((front, front.reverse), sides_of(front).terms, strict=True))
    return Translated.build(lambda each: "\n".join(part(*side, each) for side in sides))
