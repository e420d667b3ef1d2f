"""`cards`: lists the cards."""

import json
from argparse import Namespace
from collections.abc import Iterator
from typing import Any

from game.engine.languages import LANGUAGES
from game.engine.words import Translated
from game.glossary import without_markup
from game.sakura.catalogue import PRACTICE, catalogue
from game.spirit.catalogue import catalogue as spirit_catalogue

_NUMBERS = ("range", "damage", "charge", "cost", "power")


def run(options: Namespace) -> int:
    cards = list(_LISTS[options.game]())
    if options.json:
        print(json.dumps(cards, indent=1))
        return 0
    language = options.lang or "en"
    for card in cards:
        kind = " ".join(filter(None, (card["type"], card.get("subtype"))))
        numbers = [f"{key} {card[key]}" for key in _NUMBERS if key in card]
        text = " / ".join(card["text"][language].splitlines())
        parts = (card["id"], card["name"][language], ", ".join((kind, *numbers)), text)
        print("  ".join(filter(None, parts)))
    return 0


def _entry(game: str, name: Translated, text: Translated, **printed: object) -> dict[str, Any]:
    return {
        **{key: str(value) for key, value in printed.items() if value is not None},
        "name": {language: name[language] for language in LANGUAGES},
        "text": {each: without_markup(text[each], game, each) for each in LANGUAGES},
    }


def _sakura() -> Iterator[dict[str, Any]]:
    for face in sorted(catalogue().faces.values(), key=lambda face: face.id):
        if PRACTICE not in face.goddesses:
            yield _entry(
                "sakura",
                face.name,
                face.text,
                id=face.id,
                type=face.type,
                subtype=face.subtype,
                range=face.range_text,
                damage=face.damage_text,
                charge=face.charge,
                cost=face.cost_text,
            )


def _spirit() -> Iterator[dict[str, Any]]:
    for face in spirit_catalogue().faces.values():
        printed = {"id": face.id, "type": face.type, "cost": face.cost, "power": face.power}
        yield _entry("spirit", face.name, face.text, colour=", ".join(face.colours), **printed)


_LISTS = {"sakura": _sakura, "spirit": _spirit}
