"""Our opinions of the cards, from each goddess's file in assets/decks/rankings."""

from functools import cache

import msgspec

from game.engine.reading import convert, located, read_toml
from game.resources import ASSETS
from game.sakura.rules.faces import Face, Goddess


class Rankings(msgspec.Struct, forbid_unknown_fields=True):
    forms: dict[str, dict[str, list[str]]] = {}
    """By form and then by class, the keys of its cards from the most generally useful down.

    Cards that need a deck built around them come last.
    """
    usual_costs: dict[str, int] = {}
    """By card id, for specials that seldom cost what is printed."""
    usual_damage: dict[str, str] = {}
    """By card id, for attacks that print none and get theirs from their text."""

    def merit(self, form: Goddess, face: Face) -> float:
        """From 1 for the form's best card of its class, down to 0. An unranked card is middling."""
        keys = self.forms.get(form.id, {}).get(face.back, [])
        return 1 - keys.index(face.key) / len(keys) if face.key in keys else 0.5


@cache
def rankings() -> Rankings:
    whole = Rankings()
    for path in sorted((ASSETS / "decks" / "rankings").glob("*.toml")):
        table = read_toml(path)
        with located(path):
            hers = convert(table, Rankings)
        whole.forms |= hers.forms
        whole.usual_costs |= hers.usual_costs
        whole.usual_damage |= hers.usual_damage
    return whole
