"""The duel, as the code that serves both games sees it."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from game.engine.decisions import Move
from game.engine.edition import Edition, Facts, ListedCard, Vocabulary, Written, both_seats
from game.engine.match import Match
from game.engine.public_questions import PublicQuestion
from game.engine.reading import convert, fold
from game.engine.words import Phrase, Translated
from game.engine.zones import SEATS
from game.glossary import in_words
from game.sakura import positions, rematch, writing
from game.sakura.advice import DuelAdviser
from game.sakura.automa.seat import AUTOMA
from game.sakura.catalogue import PRACTICE, Catalogue, catalogue
from game.sakura.dealer import DuelDealer
from game.sakura.public_questions import public_question
from game.sakura.rules import notation
from game.sakura.rules.basics import FIVE
from game.sakura.rules.board import OUTSIDE
from game.sakura.rules.choices import Kind
from game.sakura.rules.duel import Duel
from game.sakura.rules.events import EVENTS
from game.sakura.rules.seats import PLAYER
from game.sakura.rules.state import DuelState, Step, StoredDuel, restore_turn_records
from game.sakura.rules.turn_state import Boost
from game.sakura.rules.twist_schema import RULE_PREFIX
from game.sakura.twists.library import find_twists, name_of_rule
from game.sakura.twists.rules import rule_of

_SEAT_RULES = {rules.name: rules for rules in (PLAYER, AUTOMA)}
_VOCABULARY = Vocabulary(
    places=(
        *("distance", "dust", "ruler", "turn", "end", "prompt", "fate", "log", "cards"),
        *("basics", "advance", "retreat", "recover", "focus", "breakaway"),
        *("pay_advance", "pay_retreat", "pay_recover", "pay_focus", "pay_breakaway"),
        *both_seats("life aura flare vigor hand deck discard covered specials enhancements figure"),
        *both_seats("crest mechanism set_aside sealed removed"),
        *("b.queue", "b.movement", "b.ladder"),
    ),
    card_parts=("range", "damage", "cost", "charge", "text", "band"),
    decisions=(
        *("mulligan", "rebuild", "action", "main", "reaction", "damage", "take"),
        *("charge", "basic", "option", "confirm", "cards", "order", "challenge", "other_play"),
    ),
)


def _verbs(*lists: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(verb for each in lists for verb in each))


class SakuraEdition(Edition):
    rules = Duel
    events = EVENTS
    adviser = DuelAdviser()
    dealer = DuelDealer()
    vocabulary = _VOCABULARY
    puzzle_folders = ("sakura", "goddesses")
    main_decision = Kind.MAIN

    def __init__(self, cards: Catalogue | None = None) -> None:
        self.cards = cards or catalogue()
        scripts = self.cards.scripts.values()
        basic = [verb for each in scripts for verb in each.basic_verbs]
        self._basic_verbs = (*FIVE, *basic)
        self.bare_verbs = _verbs(notation.BARE_VERBS, basic, *(each.bare_verbs for each in scripts))
        self.card_verbs = _verbs(notation.CARD_VERBS, *(each.card_verbs for each in scripts))
        self.number_verbs = _verbs(notation.NUMBER_VERBS, *(each.number_verbs for each in scripts))

    def listing(self) -> Iterator[ListedCard]:
        for face in sorted(self.cards.faces.values(), key=lambda face: face.id):
            printed = {
                "id": face.id,
                "type": face.type,
                "subtype": face.subtype,
                "range": face.range_text,
                "damage": face.damage_text,
                "charge": face.charge,
                "cost": face.cost_text,
            }
            made_up = face.stand_in or PRACTICE in face.goddesses
            yield ListedCard(face.id, face.name, face.text, printed, made_up)

    def card_id(self, name: str) -> str:
        """Where effects are put in order, a goddess's id or `twist:ID` stands for that rule."""
        if self.cards.goddess_name(fold(name)) or fold(name).startswith(RULE_PREFIX):
            return fold(name)
        return self.cards.find(name).id

    def card_name(self, card: str) -> Translated:
        if card.startswith(RULE_PREFIX):
            return name_of_rule(card)
        return self.cards.goddess_name(card) or self.cards.side(card).name

    def in_words(self, reason: Phrase) -> str:
        return in_words(reason, self.rules.name, self.card_name)

    def position(self, start: Mapping[str, Any]) -> DuelState:
        return positions.build(self.cards, start)

    def facts(self, game: Duel) -> Facts:
        return positions.facts(game)

    def write_start(self, state: DuelState, seat: int) -> Written | None:
        return writing.write_start(self.cards, state, seat)

    def restore(self, stored: object) -> DuelState:
        duel = convert(stored, StoredDuel)
        seats = tuple(_SEAT_RULES[duel.seats[seat]] for seat in SEATS)
        pairs = tuple(tuple(map(self.cards.goddess, duel.goddesses[seat])) for seat in SEATS)
        state = DuelState(0, seats, pairs)
        places = {z.places[seat].key: z.places[seat] for seat in SEATS for z in state.zones(seat)}
        rules = self.cards.rules
        if duel.twists:
            rules = rules | {rule.name: rule for rule in map(rule_of, find_twists(duel.twists))}
        state.restore_shared(duel.shared, self.cards.find, places, rules)
        state.step = convert(state.step, Step)
        cards = state.piles.all()
        state.tokens = {area: duel.areas[area.key] for area in state.areas()}
        if OUTSIDE.key in duel.areas:
            state.tokens[OUTSIDE] = duel.areas[OUTSIDE.key]
        state.tokens.update((cards[index], count) for index, count in duel.on_cards)
        state.vigor = list(duel.vigor)
        state.flinch = list(duel.flinch)
        state.terminal = list(duel.terminal)
        state.action = duel.action
        state.turn_start_distance = duel.turn_start_distance
        state.turn_records = restore_turn_records(duel, cards, self.cards.side)
        state.boosts = tuple(Boost(*each) for each in duel.boosts)
        state.adopted = tuple(cards[index] for index in duel.adopted)
        state.seals = tuple((cards[card], cards[host]) for card, host in duel.seals)
        state.marks = tuple((cards[card], mark) for card, mark in duel.marks)
        state.counters = {
            (cards[card], self.cards.counters[name]): count
            for card, name, count in duel.counters or ()
        }
        state.index_hooks()
        return state

    def lineup(self, setup: DuelState, seat: int) -> tuple[str, ...]:
        return tuple(goddess.id for goddess in setup.goddesses[seat])

    def deal_again(
        self, setup: DuelState, seed: int, first: int | None, *, swapped: bool = False
    ) -> DuelState:
        return rematch.deal_again(setup, seed, first, swapped)

    def public_question(self, match: Match[Duel]) -> PublicQuestion | None:
        return public_question(match)

    def _read_action(self, verb: str, rest: str) -> Move:
        word, _, name = rest.partition(" ")
        if verb in self._basic_verbs and fold(word) == "covering":
            return Move(verb, (self.card_id(name),))
        return super()._read_action(verb, rest)
