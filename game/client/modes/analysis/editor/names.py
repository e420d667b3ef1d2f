"""What the editor calls piles, settings and their values.

A goddess's own are named by her sentences or her glossary terms, and so none is named here.
"""

from collections.abc import Iterable
from typing import Any

from game.client.base.words import Rich, Words
from game.client.play.hints.advice_text import capitalised
from game.editing.arranger import Doubt
from game.editing.draft import BOX, Setting, seat_of, zone_of
from game.engine.edition import MENTION
from game.engine.languages import ENGLISH
from game.engine.reading import InputError
from game.engine.sentences import sentences
from game.engine.words import Phrase
from game.engine.zones import SEAT_NAMES
from game.glossary import glossary
from game.sakura.catalogue import catalogue


def place_name(words: Words, place: str) -> str:
    zone = zone_of(place)
    if words.game == "spirit":
        keys = ["editor.place.box" if zone == BOX else f"editor.place.{zone}"]
        return _first(words, keys, [zone]) or zone
    declared = catalogue().zones.get(zone)
    terms = [zone, *([declared.term] if declared else [])]
    return _first(words, [f"editor.place.{zone}", f"table.pile.{zone}"], terms) or zone


def target_name(words: Words, place: str) -> str:
    """As somewhere to put a card. Play Spirit's box has every card already."""
    is_way_out = words.game == "spirit" and zone_of(place) == BOX
    return words("editor.place.out") if is_way_out else place_name(words, place)


def setting_name(words: Words, setting: Setting) -> str:
    terms = [setting.name, *([setting.term] if setting.term else [])]
    return _first(words, [f"editor.setting.{setting.name}"], terms) or _spaced(setting.name)


def owned_name(words: Words, setting: Setting) -> str:
    """With whose it is, if it is one seat's."""
    name, seat = setting_name(words, setting), setting.seat
    return name if seat is None else words("editor.place_of", name=name, who=seat)


def value_name(words: Words, setting: Setting, value: Any) -> str:
    if isinstance(value, bool):
        return words("editor.yes" if value else "editor.no")
    if isinstance(value, int):
        return str(value)
    if value in ("", "none", []):
        return words("editor.none")
    if isinstance(value, list):
        return " · ".join(value_name(words, setting, each) for each in value)
    if setting.choices == SEAT_NAMES:
        return words.seats[SEAT_NAMES.index(value)]
    if (mention := MENTION.fullmatch(value)) and (mention[1] or setting.lists_cards):
        card = words.of(words.card_name(mention[2]))
        return words("editor.place_of", name=card, who=seat_of(value)) if mention[1] else card
    word = value.replace("-", "_")
    own = f"{setting.name}_{word}"
    return _first(words, [f"editor.setting.{own}"], [own, word]) or _spaced(value)


def refusal(words: Words, error: InputError) -> Rich:
    return capitalised([words.of(error.text), words("editor.stop")])


def doubt(words: Words, found: Doubt) -> Rich:
    said = found.words
    body: Rich = (
        words.say(said) if isinstance(said, Phrase) else [words.of(said), words("editor.stop")]
    )
    whose = [] if found.seat is None else [*words.rich("editor.doubt_of", who=found.seat), " "]
    return [*whose, *capitalised(body)]


def _first(words: Words, keys: Iterable[str], terms: Iterable[str]) -> str | None:
    for key in keys:
        if key in sentences(ENGLISH):
            return words(key)
    return next((words.term(term) for term in terms if term in glossary(words.game)), None)


def _spaced(name: str) -> str:
    return name.replace("_", " ").title()
