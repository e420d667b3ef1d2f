"""All the cards: numbers and words from assets/cards, behaviour from each goddess's module."""

import importlib
from collections.abc import Iterable
from functools import cache
from typing import Any

from game.engine.faults import TerminalError
from game.engine.hooks import Rule
from game.engine.names import Names
from game.engine.reading import fold, located, read_toml, unknown
from game.engine.words import Translated
from game.resources import ASSETS
from game.sakura.card_files import GoddessFile, refers_to_others
from game.sakura.rules.declarations import (
    CardClass,
    CardCounter,
    GoddessArea,
    GoddessTrait,
    GoddessZone,
)
from game.sakura.rules.faces import BLANK, CLASSES, REVERSE, Face, Goddess
from game.sakura.rules.script import Script

PRACTICE = "practice"
"""The set of our own teaching cards, which are no part of the real game."""


class Catalogue:
    def __init__(self) -> None:
        self.goddesses: dict[str, Goddess] = {}
        """Every form of every goddess, and the teaching sets."""
        self.faces: dict[str, Face] = {}
        self.rules: dict[str, Rule] = {}
        self.scripts: dict[str, Script] = {}
        # What the goddesses declare, by name. No two of them use one name.
        self.zones: dict[str, GoddessZone] = {}
        self.traits: dict[str, GoddessTrait[Any]] = {}
        self.areas: dict[str, GoddessArea] = {}
        self.counters: dict[str, CardCounter] = {}
        self.classes: dict[str, CardClass] = {each.name: each for each in CLASSES}
        self.strangers: dict[str, Translated] = {}
        """The names of goddesses who own a card or two, and whom nobody can pick."""
        self._names = Names()
        self._forms: dict[str, list[Goddess]] = {}

    def add(self, table: object, script: Script) -> None:
        """Add the goddess that a TOML table and a script describe."""
        file = GoddessFile(table, script, self.scripts)
        for name in file.faces:
            if name in self.faces:
                raise TerminalError(f"cards.{name}: the id is taken by {self.faces[name].home}")
        forms = list(file.forms(self.faces | file.faces))
        self.faces |= file.faces
        self.goddesses |= {form.id: form for form in forms}
        families = sorted(
            (*self._forms.values(), forms), key=lambda f: (not f[0].number, f[0].number, f[0].id)
        )
        self._forms = {family[0].base: family for family in families}
        self.rules |= {rule.name: rule for rule in (file.mechanism, *script.rules)}
        self.scripts[file.id] = script
        self.strangers |= file.strangers
        self.zones |= {each.name: each for each in script.zones}
        self.traits |= {each.name: each for each in script.traits}
        self.areas |= {each.name: each for each in script.areas}
        self.counters |= {each.name: each for each in script.counters}
        self.classes |= {each.name: each for each in script.classes}
        for face in file.faces.values():
            self._names.add(face.id, face.name)

    def find(self, name: str) -> Face:
        """The card with this id, or with this name in any language."""
        return self.faces[self._names.id_of(name)]

    def side(self, name: str) -> Face:
        """The face with this id, which may be the second side of a card."""
        face = self.faces[name.removesuffix(REVERSE).removesuffix(BLANK)]
        return face.reverse if face.reverse and name.endswith(REVERSE) else face

    def goddess(self, name: str) -> Goddess:
        if fold(name) not in self.goddesses:
            raise unknown("goddess", name, self.goddesses)
        return self.goddesses[fold(name)]

    def first_form(self, base: str) -> Goddess:
        """The form that stands for a goddess: her original, unless she has none."""
        return self._forms[base][0]

    def goddess_name(self, name: str) -> Translated | None:
        """The name of the form or the goddess with this id, if there is one."""
        if name in self.goddesses:
            return self.goddesses[name].name
        return self.first_form(name).base_name if name in self._forms else self.strangers.get(name)

    def goddesses_of(self, faces: Iterable[Face]) -> tuple[Goddess, ...]:
        """The goddesses of some cards, each in the first form that has the most of them."""
        cards = set(faces)
        names = {
            face.home if name in self.strangers else name
            for face in cards
            for name in face.goddesses
        }
        return tuple(
            max(self.forms_of(each), key=lambda form: len(cards.intersection(form.cards)))
            for each in self.roster(every_set=True)
            if each.base in names
        )

    def roster(self, *, every_set: bool = False) -> list[Goddess]:
        """The goddesses of normal play by number; `every_set` adds the teaching sets after them."""
        return [forms[0] for forms in self._forms.values() if forms[0].number or every_set]

    def forms_of(self, goddess: Goddess) -> list[Goddess]:
        """Her first form, then each other."""
        return self._forms[goddess.base].copy()

    def every_form(self) -> list[Goddess]:
        return [form for goddess in self.roster() for form in self.forms_of(goddess)]


def load_catalogue() -> Catalogue:
    cards = Catalogue()
    tables = {path: read_toml(path) for path in sorted((ASSETS / "cards").glob("*.toml"))}
    for path, table in sorted(tables.items(), key=lambda each: refers_to_others(each[1])):
        module = importlib.import_module(f"game.sakura.goddesses.{path.stem.replace('-', '_')}")
        with located(path):
            cards.add(table, module.cards)
    return cards


@cache
def catalogue() -> Catalogue:
    """The shipped cards, read once."""
    return load_catalogue()
