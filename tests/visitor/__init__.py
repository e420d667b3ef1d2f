"""Adding the visitor to the running game, as her files under game/ and assets/ would."""

from contextlib import contextmanager
from copy import copy, deepcopy
from pathlib import Path

import pytest

from game import glossary
from game.engine.languages import LANGUAGES
from game.engine.reading import convert, read_toml
from game.engine.sentences import read_sentences, sentences
from game.games import edition
from game.sakura.catalogue import catalogue
from game.sakura.edition import SakuraEdition
from tests.visitor import rules

FOLDER = Path(__file__).parent


@contextmanager
def visiting():
    """Yields the shared edition, which knows her until the block ends."""
    cards, shared = catalogue(), edition("sakura")
    terms = convert(read_toml(FOLDER / "glossary.toml"), dict[str, glossary.Term])
    with pytest.MonkeyPatch.context() as patch:
        for name, value in vars(cards).items():
            patch.setattr(cards, name, copy(value) if isinstance(value, dict) else deepcopy(value))
        cards.add(read_toml(FOLDER / "cards.toml"), rules.cards)
        for name, value in vars(SakuraEdition(cards)).items():
            patch.setattr(shared, name, value)
        for key, term in terms.items():
            patch.setitem(glossary.glossary("sakura"), key, term)
        for key, sentence in read_sentences(FOLDER / "locale").items():
            for language in LANGUAGES:
                patch.setitem(sentences(language), key, sentence)
        _forget_spellings()
        try:
            yield shared
        finally:
            _forget_spellings()


def _forget_spellings():
    glossary.spellings.cache_clear()
    glossary._by_letters.cache_clear()
