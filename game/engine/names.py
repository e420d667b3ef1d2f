"""Finding a card by its id, or by its name in any language."""

from game.engine.languages import LANGUAGES
from game.engine.reading import InputError, fold, unknown
from game.engine.words import Translated


class Names:
    def __init__(self) -> None:
        self._ids: dict[str, list[str]] = {}

    def add(self, card: str, name: Translated) -> None:
        spellings = (card, *(name[language] for language in LANGUAGES))
        for spelling in dict.fromkeys(map(fold, spellings)):
            self._ids.setdefault(spelling, []).append(card)

    def __contains__(self, name: str) -> bool:
        return fold(name) in self._ids

    def id_of(self, name: str) -> str:
        found = self._ids.get(fold(name))
        if found is None:
            raise unknown("card", name.strip(), self._ids)
        if len(found) > 1:
            raise InputError("fault.ambiguous", name=repr(name.strip()), ids=", ".join(found))
        return found[0]
