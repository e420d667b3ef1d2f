"""`deck`: shows the deck behind a code or a link."""

from argparse import Namespace

from game.engine.reading import InputError, read_toml
from game.engine.words import Language, Phrase
from game.resources import ASSETS
from game.sakura.catalogue import catalogue
from game.sakura.deck_codes import CodeError, read_code, write_code
from game.sakura.faces import Face


def run(options: Namespace) -> int:
    language: Language = options.lang or "en"
    try:
        deck = read_code(options.code)
    except CodeError as error:
        raise InputError(_sentence(error.reason, language)) from None
    print(" / ".join(form.name[language] for form in deck.goddesses))
    width = max(len(face.id) for face in deck.cards)
    for face in deck.cards:
        print(f"{face.id:{width}}  {face.name[language]}  {_numbers(face)}")
    print(write_code(deck))
    return 0


def _numbers(face: Face) -> str:
    printed = {
        "range": face.range_text,
        "damage": face.damage_text,
        "charge": face.charge,
        "cost": face.cost_text,
    }
    kind = " ".join(filter(None, (face.type, face.subtype)))
    return ", ".join((kind, *(f"{key} {n}" for key, n in printed.items() if n is not None)))


def _sentence(reason: Phrase, language: Language) -> str:
    """The client's way of saying a phrase needs pygame, which this command must not load."""
    _, section, key = reason.key.split(".")
    template: str = read_toml(ASSETS / "locale" / language / "decks.toml")["decks"][section][key]
    cards = catalogue()
    names = {
        blank: (cards.goddesses.get(str(value)) or cards.faces[str(value)]).name[language]
        for blank, value in reason.values.items()
        if blank.startswith("card")
    }
    return template.format_map(reason.values | names)
