"""The coach's words for a terminal."""

from collections.abc import Iterable, Sequence

from game.ai.coach.wording import Told
from game.engine.edition import Edition
from game.engine.languages import Language
from game.engine.sentences import filled, sentence_for
from game.engine.words import Phrase, Translated, Value
from game.engine.zones import SEAT_NAMES
from game.glossary import glossary, without_markup
from game.lessons.notation import written


def plain_words(pieces: Iterable[Phrase], edition: Edition, language: Language) -> str:
    """Pieces that are read one after another, such as a reason's."""
    game = edition.rules.name

    def worded(blank: str, value: Value) -> str:
        if isinstance(value, Translated):
            return value[language]
        if blank.startswith("card"):
            return edition.card_name(str(value))[language]
        if blank.startswith("term"):
            return glossary(game)[str(value)].name[language]
        return SEAT_NAMES[int(value)] if blank.startswith("who") else str(value)

    text = "".join(
        filled(
            without_markup(sentence_for(language, piece.key, piece.values), game, language),
            {blank: worded(blank, value) for blank, value in piece.values.items()},
        )
        for piece in pieces
    )
    return text[:1].upper() + text[1:]


def notation(moves: Sequence[Told], edition: Edition) -> list[str]:
    """As a scenario's `moves`."""
    return [written(edition, seat, step.move) for seat, step in moves if step.is_choice]
