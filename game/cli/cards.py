"""`cards`: lists the cards."""

import json
from argparse import Namespace
from typing import Any

from game.engine.edition import ListedCard
from game.engine.languages import LANGUAGES
from game.games import edition
from game.glossary import without_markup

_NUMBERS = ("range", "damage", "charge", "cost", "power")


def run(options: Namespace) -> int:
    listed = edition(options.game).listing()
    cards = [_entry(options.game, card) for card in listed if not card.made_up]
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


def _entry(game: str, card: ListedCard) -> dict[str, Any]:
    return {
        **{key: str(value) for key, value in card.printed.items() if value is not None},
        "name": {language: card.name[language] for language in LANGUAGES},
        "text": {each: without_markup(card.text[each], game, each) for each in LANGUAGES},
    }
