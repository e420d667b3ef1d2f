"""A position as a scenario writes it: building one from `start`, and reading one back."""

from collections.abc import Mapping
from typing import Annotated, Any

import msgspec

from game.engine.edition import Cards, Counts, Facts
from game.engine.reading import InputError, located
from game.engine.starts import Start, split_copy
from game.engine.zones import SEAT_NAMES, SEATS
from game.spirit import board
from game.spirit.board import DECK, FIELD, GRAVEYARD, HAND, SUPPLY, VANISHED
from game.spirit.catalogue import catalogue
from game.spirit.choices import field_names, named
from game.spirit.decks import deck_of
from game.spirit.faces import Card, Face
from game.spirit.setup import empty_table
from game.spirit.spirit_game import SpiritGame
from game.spirit.state import SpiritState, Step, Unit
from game.spirit.views import phase_of

_Count = Annotated[int, msgspec.Meta(ge=0, le=99)]
_Life = Annotated[int, msgspec.Meta(ge=1, le=99)]
_Pile = Annotated[list[str], msgspec.Meta(max_length=99)]

_STEPS = {"setup": Step.DEAL, "start": Step.DRAW, "main": Step.MAIN}
_PILES = (DECK, HAND, GRAVEYARD, VANISHED)
MARKS = ("frozen", "inactive", "purified")


def build(table: Mapping[str, Any]) -> SpiritState:
    start = Start(table)
    state = empty_table(start.get("seed", int, 0))
    state.first = start.seat("first")
    state.step = _STEPS[start.phase()]
    opening = state.step == Step.DEAL and "active" not in start.values
    state.active = state.first if opening else start.seat("active")
    state.turn = start.turn()
    for seat, name in enumerate(SEAT_NAMES):
        state.life[seat] = start.get(f"{name}.life", _Life, board.STARTING_LIFE)
        state.mana[seat] = start.get(f"{name}.mana", _Count, 0)
        state.spent[seat] = start.get(f"{name}.spent", _Count, 0)
        state.boost[seat] = start.get(f"{name}.boost", bool, seat != state.first)
        for zone in _PILES:
            key = zone.places[seat].key
            for face in _faces(start, key):
                if face.cost is None:
                    raise InputError("fault.position.field_only", card=face.name).at(key)
                state.piles.create(face, seat, zone)
        _lay_field(start, state, seat)
    start.finish()
    return state


def facts(game: SpiritGame) -> Facts:
    state = game.state
    found: Facts = {
        "active": SEAT_NAMES[state.active],
        "first": SEAT_NAMES[state.first],
        "phase": phase_of(state),
        "turn": state.turn,
    }
    for seat in SEATS:
        units = [state.units[card] for card in state.piles(FIELD, seat)]
        side: Facts = {
            "life": state.life[seat],
            "mana": state.mana[seat],
            "spent": state.spent[seat],
            "boost": state.boost[seat],
            "field": Cards(tuple(unit.face.id for unit in units)),
            "power": Counts(_powers(game, seat), partial=True),
        }
        for zone in _PILES:
            ids = tuple(card.face.id for card in state.piles(zone, seat))
            side[zone.name] = Cards(ids, zone.ordered)
        for mark in MARKS:
            side[mark] = Cards(tuple(unit.face.id for unit in units if getattr(unit, mark)))
        found |= {f"{SEAT_NAMES[seat]}.{key}": fact for key, fact in side.items()}
    return found


def _powers(game: SpiritGame, seat: int) -> dict[str, int]:
    """The oldest of a name goes by its id, and the others as in "jotunn#2"."""
    names = field_names(game, seat)
    return {names[card][2:].removesuffix("#1"): game.power(card) for card in game.anima(seat)}


def _faces(start: Start, key: str) -> tuple[Face, ...]:
    names = start.get(key, _Pile, [])
    with located(key):
        return deck_of(names)


def _lay_field(start: Start, state: SpiritState, seat: int) -> None:
    key = FIELD.places[seat].key
    faces = _faces(start, key)
    anima = sum(face.is_anima for face in faces)
    if anima > board.MAX_ANIMA or len(faces) - anima > board.MAX_OBJECTS:
        raise InputError(
            "fault.position.field_full", anima=board.MAX_ANIMA, objects=board.MAX_OBJECTS
        ).at(key)
    for face in faces:
        if face.type == "spell":
            raise InputError("fault.position.spell", card=face.name).at(key)
        state.units[_put_on_field(state, face, seat)] = Unit(face)
    for mark in MARKS:
        key = f"{SEAT_NAMES[seat]}.{mark}"
        left = list(state.piles(FIELD, seat))
        for name, copy in map(split_copy, start.get(key, _Pile, [])):
            with located(key):
                (face,) = deck_of([name])
            copies = [card for card in state.piles(FIELD, seat) if state.units[card].face is face]
            card = next((card for card in copies[copy:] if card in left), None)
            if card is None:
                raise InputError("fault.position.too_often", card=face.name).at(key)
            left.remove(card)
            unit = state.units[card]
            state.units[card] = unit._replace(
                inactive=unit.inactive or mark != "purified",
                frozen=unit.frozen or mark == "frozen",
                purified=mark == "purified",
            )


def _put_on_field(state: SpiritState, face: Face, seat: int) -> Card:
    if token := named(state.piles(SUPPLY, seat), face.id):
        state.piles.move(token, FIELD.places[seat])
        return token
    return state.piles.create(catalogue().faces[face.form_of or face.id], seat, FIELD)
