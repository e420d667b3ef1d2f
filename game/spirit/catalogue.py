"""All the cards: numbers and words from assets/cards/spirit, behaviour from `colours`."""

import importlib
from functools import cache
from typing import Annotated, Literal

import msgspec

from game.engine.faults import TerminalError
from game.engine.hooks import Rule, index_hooks
from game.engine.names import Names
from game.engine.reading import convert, located, read_toml, unknown
from game.engine.words import Translated
from game.resources import ASSETS
from game.spirit.board import FIELD, GRAVEYARD
from game.spirit.faces import COLOURS, CardType, Colour, Condition, Face, Keyword
from game.spirit.script import Script

_Count = Annotated[int, msgspec.Meta(ge=0, le=99)]


class _Entry(msgspec.Struct, forbid_unknown_fields=True):
    glyph: str
    type: CardType
    name: Translated
    text: Translated = Translated()
    second_colour: Colour | None = None
    cost: _Count | None = None
    power: _Count | None = None
    keywords: list[Keyword] = []
    emergency: list[Condition] = []
    use_cost: _Count | None = None
    use_from: Literal["field", "graveyard"] = "field"
    form_of: str | None = None
    from_novel: bool = False


class _File(msgspec.Struct, forbid_unknown_fields=True):
    cards: dict[str, object]


class Catalogue:
    def __init__(self) -> None:
        self.faces: dict[str, Face] = {}
        self.rules: dict[str, Rule] = {}
        self.names = Names()
        for colour in COLOURS:
            path = ASSETS / "cards" / "spirit" / f"{colour}.toml"
            module = importlib.import_module(f"game.spirit.colours.{colour}")
            table = read_toml(path)
            with located(path):
                self._add(colour, table, module.cards)
        faces = self.faces.values()
        self.pool = tuple(face for face in faces if face.cost is not None)
        """The cards that a deck may hold."""
        self.tokens = tuple(face for face in faces if face.type == "token")
        self.emergencies = tuple(face for face in faces if face.emergency)
        self.hooks = index_hooks((face.id, FIELD, each) for face in faces for each in face.standing)

    def find(self, name: str) -> Face:
        """The card with this id, or with this name in any language."""
        return self.faces[self.names.id_of(name)]

    def _add(self, colour: Colour, table: object, script: Script) -> None:
        entries = convert(table, _File).cards
        for name in (*script.abilities, *script.standing):
            if name not in entries:
                raise unknown("card", name, entries)
        for name, entry in entries.items():
            with located(f"cards.{name}"):
                self.faces[name] = _face(name, convert(entry, _Entry), colour, script)
            self.names.add(name, self.faces[name].name)
        self.rules |= script.rules


def _face(name: str, entry: _Entry, colour: Colour, script: Script) -> Face:
    abilities = script.abilities.get(name, {})
    if (entry.type in ("spell", "object")) != (entry.power is None):
        raise TerminalError("anima, tokens and forms, and only they, have a power")
    if (entry.type in ("token", "form")) != (entry.cost is None):
        raise TerminalError("every card but a token or a form has a cost")
    if (entry.type == "spell") != ("cast" in abilities):
        raise TerminalError("spells, and only spells, have an effect when cast")
    if (entry.use_cost is not None) != ("use" in abilities):
        raise TerminalError("a use_cost and a Use effect go together")
    return Face(
        id=name,
        type=entry.type,
        colours=(colour, entry.second_colour) if entry.second_colour else (colour,),
        cost=entry.cost,
        power=entry.power,
        keywords=frozenset(entry.keywords),
        emergency=frozenset(entry.emergency),
        use_cost=entry.use_cost,
        use_zone=GRAVEYARD if entry.use_from == "graveyard" else FIELD,
        glyph=entry.glyph,
        name=entry.name,
        text=entry.text,
        form_of=entry.form_of,
        from_novel=entry.from_novel,
        abilities=abilities,
        standing=tuple(script.standing.get(name, ())),
    )


@cache
def catalogue() -> Catalogue:
    """The shipped cards, read once."""
    return Catalogue()
