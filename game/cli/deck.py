"""`deck`: shows the deck behind a code or a link."""

import sys
from argparse import Namespace

from game.engine.faults import TerminalError
from game.engine.languages import Language
from game.engine.sentences import filled, sentences
from game.sakura.decks.codes import CodeError, code_warning, read_code, write_code
from game.sakura.rules.faces import Face


def run(options: Namespace) -> int:
    language: Language = options.lang or "en"
    try:
        deck = read_code(options.code)
    except CodeError as error:
        raise TerminalError(error.text[language]) from None
    print(" / ".join(form.name[language] for form in deck.goddesses))
    width = max(len(face.id) for face in deck.cards)
    for face in deck.cards:
        print(f"{face.id:{width}}  {face.name[language]}  {_numbers(face)}")
    print(write_code(deck))
    if warning := code_warning(deck):
        values = {blank: str(value) for blank, value in warning.values.items()}
        print(filled(sentences(language)[warning.key], values), file=sys.stderr)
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
