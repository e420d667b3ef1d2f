"""Play Spirit, as the code that serves both games sees it."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from game.engine.decisions import Move
from game.engine.edition import Edition, Facts, ListedCard, Vocabulary, Written, both_seats
from game.engine.match import Match
from game.engine.public_questions import PublicQuestion
from game.engine.reading import InputError, convert
from game.engine.words import Phrase, Translated
from game.engine.zones import SEATS
from game.glossary import in_words
from game.spirit import positions, rematch, writing
from game.spirit.aims import SpiritAdviser
from game.spirit.board import FIELD, PLACES
from game.spirit.catalogue import catalogue
from game.spirit.choices import Kind
from game.spirit.dealer import SpiritDealer
from game.spirit.events import EVENTS
from game.spirit.public_questions import public_question
from game.spirit.setup import empty_table
from game.spirit.spirit_game import SpiritGame
from game.spirit.state import SpiritState, Step, StoredSpirit, Unit

_NAME = re.compile(r"\s*(?:([ab])\s*:)?(.*?)(?:#(\d{1,4}))?\s*", re.IGNORECASE | re.DOTALL)
# A move prints as "attack a:tyr#1, b:jotunn#1". No card's name has a seat after its comma.
_AT = re.compile(r"\s+at\s+|,\s*(?=[ab]:)", re.IGNORECASE)
_VOCABULARY = Vocabulary(
    places=(
        *("turn", "end", "prompt", "chain", "log"),
        *both_seats("life mana boost hand deck graveyard field"),
    ),
    card_parts=("cost", "power", "text"),
    decisions=("mana", "main", "target", "confirm", "emergency", "block"),
)


class SpiritEdition(Edition):
    rules = SpiritGame
    events = EVENTS
    adviser = SpiritAdviser()
    dealer = SpiritDealer()
    vocabulary = _VOCABULARY
    puzzle_folders = ("spirit",)
    main_decision = Kind.MAIN
    bare_verbs = ("end", "pass", "yes")
    card_verbs = ("mana", "boost", "play", "use", "attack", "block", "choose")
    number_verbs = ()

    def __init__(self) -> None:
        self.cards = catalogue()

    def listing(self) -> Iterator[ListedCard]:
        for face in self.cards.faces.values():
            printed = {
                "colour": ", ".join(face.colours),
                "id": face.id,
                "type": face.type,
                "cost": face.cost,
                "power": face.power,
            }
            yield ListedCard(face.id, face.name, face.text, printed)

    def card_id(self, name: str) -> str:
        return self.cards.find(name).id

    def card_name(self, card: str) -> Translated:
        return self.cards.faces[card].name

    def in_words(self, reason: Phrase) -> str:
        return in_words(reason, self.rules.name, self.card_name)

    def position(self, start: Mapping[str, Any]) -> SpiritState:
        return positions.build(start)

    def facts(self, game: SpiritGame) -> Facts:
        return positions.facts(game)

    def write_start(self, state: SpiritState, seat: int) -> Written | None:
        return writing.write_start(state, seat)

    def restore(self, stored: object) -> SpiritState:
        saved = convert(stored, StoredSpirit)
        state = empty_table(0)
        state.restore_shared(saved.shared, self.cards.find, PLACES, self.cards.rules)
        state.step = convert(state.step, Step)
        state.first = SEATS[saved.first]
        state.life = list(saved.life)
        state.mana = list(saved.mana)
        state.spent = list(saved.spent)
        state.boost = list(saved.boost)
        state.boost_unspent = saved.boost_unspent
        cards = state.piles.all()
        state.units = {cards[u[0]]: Unit(self.cards.find(u[1]), *u[2:]) for u in saved.units}
        if state.units.keys() != set(state.piles.both(FIELD)):
            raise InputError("fault.record.units").at("units")
        return state

    def lineup(self, setup: SpiritState, seat: int) -> tuple[str, ...]:
        return rematch.lineup(setup, seat)

    def deal_again(
        self, setup: SpiritState, seed: int, first: int | None, *, swapped: bool = False
    ) -> SpiritState:
        return rematch.deal_again(setup, seed, first, swapped)

    def public_question(self, match: Match[SpiritGame]) -> PublicQuestion | None:
        return public_question(match)

    def write_move(self, move: Move) -> str:
        return f"attack {' at '.join(move.cards)}" if move.verb == "attack" else str(move)

    def _read_action(self, verb: str, rest: str) -> Move:
        if verb not in self.card_verbs or not rest:
            return super()._read_action(verb, rest)
        names = _AT.split(rest, maxsplit=1) if verb == "attack" else [rest]
        return Move(verb, tuple(map(self._read_card, names)))

    def _read_card(self, text: str) -> str:
        found = _NAME.fullmatch(text)
        assert found is not None
        seat, name, age = found.groups()
        whose = f"{seat.lower()}:" if seat else ""
        return whose + self.card_id(name) + (f"#{int(age)}" if age else "")
