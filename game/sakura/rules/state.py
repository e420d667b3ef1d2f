"""A duel's position."""

import dataclasses
from collections.abc import Callable, Mapping, Sequence
from enum import StrEnum
from typing import TYPE_CHECKING, Any, Self

import msgspec
from msgspec.structs import replace

from game.engine.hooks import index_hooks
from game.engine.rng import Rng
from game.engine.state import State, StoredState, Trait
from game.engine.zones import SEATS, Audience, StoredSeat, Zone
from game.sakura.rules.board import (
    AREAS,
    AURA,
    DISTANCE,
    DISTANCE_CAP,
    DUST,
    FLARE,
    LIFE,
    START_AURA,
    START_LIFE,
    ZONES,
    Area,
)
from game.sakura.rules.declarations import (
    CardCounter,
    GoddessArea,
    GoddessTrait,
    GoddessZone,
    KeptBy,
)
from game.sakura.rules.faces import Card, Face, Goddess
from game.sakura.rules.turn_state import (
    PLAYED,
    Attack,
    Boost,
    How,
    Spot,
    TurnRecord,
)
from game.sakura.rules.twist_schema import Twist, TwistRule

if TYPE_CHECKING:
    from game.sakura.rules.seats import SeatRules


class Step(StrEnum):
    DEAL = "deal"
    MULLIGAN = "mulligan"
    START = "start"
    OPEN_MAIN = "open_main"
    MAIN = "main"
    CLOSE_MAIN = "close_main"
    END = "end"


SPENT_TWISTS: Trait[tuple[int | str, ...]] = Trait(
    "spent_twists", (), audience=Audience.NOBODY, bears_on_text=False
)
"""The ids of a seat's twists whose one use in the duel has gone."""


_StoredRecord = tuple[StoredSeat, str, int | None, int]


class StoredDuel(msgspec.Struct):
    shared: StoredState
    seats: list[str]
    goddesses: list[list[str]]
    areas: dict[str, int]
    on_cards: list[tuple[int, int]]
    vigor: tuple[int, int]
    flinch: tuple[bool, bool]
    terminal: tuple[bool, bool]
    action: How | None
    turn_start_distance: int
    turn_records: list[_StoredRecord] = msgspec.field(name="deeds")
    boosts: list[Boost]
    adopted: list[int] = []
    seals: list[tuple[int, int]] = []
    marks: list[tuple[int, str]] = []
    twists: list[str | Twist] | msgspec.UnsetType = msgspec.UNSET
    copies: list[tuple[str, tuple[str, ...]] | None] | msgspec.UnsetType = msgspec.UNSET
    """Once a copy has been played: for each play on record, its model and its goddesses."""
    counters: list[tuple[int, str, int]] | msgspec.UnsetType = msgspec.UNSET


class DuelState(State[Face]):
    __slots__ = (
        "action",
        "adopted",
        "attacks",
        "beside_hand",
        "boosts",
        "counters",
        "fading",
        "flinch",
        "goddesses",
        "marks",
        "seals",
        "seats",
        "terminal",
        "tokens",
        "turn_records",
        "turn_start_distance",
        "vigor",
        "worded",
    )

    def __init__(
        self,
        seed: int,
        seats: tuple["SeatRules", ...],
        goddesses: tuple[tuple[Goddess, ...], ...],
    ) -> None:
        super().__init__(seed, Step.DEAL)
        self.seats = seats
        self.goddesses = goddesses
        self.tokens: dict[Spot, int] = {DISTANCE: DISTANCE_CAP, DUST: 0}
        for seat in SEATS:
            self.tokens |= {LIFE[seat]: START_LIFE, AURA[seat]: START_AURA, FLARE[seat]: 0}
        self.tokens |= dict.fromkeys(self.goddess_areas(), 0)
        for seat, counter in self.supplied_counters():
            self.tokens[counter.supply[0].spots[seat]] = counter.stock
        self.beside_hand = tuple(
            tuple(zone for goddess in pair for zone in goddess.zones if zone.shown == "hand")
            for pair in goddesses
        )
        """By seat, the further zones whose cards it can play."""
        self.vigor = [0, 0]
        self.flinch = [False, False]
        self.terminal = [False, False]
        self.action: How | None = None
        """Standard (NORMAL) or full power, once this main phase has chosen."""
        self.turn_start_distance = DISTANCE_CAP
        self.turn_records: tuple[TurnRecord, ...] = ()
        self.boosts: tuple[Boost, ...] = ()
        self.adopted: tuple[Card, ...] = ()
        """Cards now owned by the seat that did not bring them."""
        self.worded: frozenset[Face] = frozenset()
        """The faces in this duel that have, or may come to have, text that applies in some zone."""
        self.seals: tuple[tuple[Card, Card], ...] = ()
        """Each sealed card, with the card that it is under."""
        self.marks: tuple[tuple[Card, str], ...] = ()
        """Played cards in a state that a mechanism has put them in, with its glossary term."""
        self.counters: Mapping[tuple[Card, CardCounter], int] = {}
        """The counts that are not 0. Copies of the state share it, so it is replaced whole."""
        # These two are empty between steps, and so are never stored.
        self.attacks: list[Attack] = []
        self.fading: tuple[Card, ...] = ()
        """Enhancements whose Ongoing text has stopped while their Disenchant text resolves."""

    def copy(self) -> Self:
        other = super().copy()
        other.seats = self.seats
        other.goddesses = self.goddesses
        other.beside_hand = self.beside_hand
        other.tokens = self.tokens.copy()
        other.vigor = self.vigor.copy()
        other.flinch = self.flinch.copy()
        other.terminal = self.terminal.copy()
        other.action = self.action
        other.turn_start_distance = self.turn_start_distance
        other.turn_records = self.turn_records
        other.boosts = self.boosts
        other.adopted = self.adopted
        other.worded = self.worded
        other.seals = self.seals
        other.marks = self.marks
        other.counters = self.counters
        other.attacks = [replace(attack) for attack in self.attacks] if self.attacks else []
        other.fading = self.fading
        return other

    def owner(self, card: Card) -> int:
        return card.owner ^ (card in self.adopted)

    def set_owner(self, card: Card, seat: int) -> None:
        others = tuple(each for each in self.adopted if each is not card)
        self.adopted = others if seat == card.owner else (*others, card)

    def redeal(self, seat: int, rng: Rng) -> None:
        face_down = self._sealed_unseen(seat) if self.seals else ()
        for holder in SEATS:
            for zone in self.goddess_zones(holder):
                if zone.own_stock:
                    kit = (each for her in self.goddesses[holder] for each in her.kit)
                    stock = [face for face, home in kit if home is zone]
                    self.piles.redeal_stock(seat, zone.places[holder], stock, rng)
                if zone.fed_from is not None:
                    both = self.piles(zone.fed_from, holder) + self.piles(zone, holder)
                    self.piles.line_up(seat, (card for card in both if card.face.is_component))
        super().redeal(seat, rng)
        if face_down:  # Whatever is dealt in a sealed card's place lies under the same card.
            dealt = dict(zip(face_down, self._sealed_unseen(seat), strict=True))
            self.seals = tuple((dealt.get(card, card), host) for card, host in self.seals)
        if self.adopted:  # A hidden card is owned by whoever holds it.
            for card in self.piles.all():
                if (place := self.piles.place(card)).hidden_from:
                    self.set_owner(card, place.seat)
        for trait in self.seat_traits(1 - seat):
            if self.audience(trait, 1 - seat) is Audience.HOLDER:
                secrets = [each for each in trait.choices if each not in _open_values(trait)]
                self.traits[trait.keys[1 - seat]] = rng.choice(secrets or (trait.default,))

    def _sealed_unseen(self, seat: int) -> list[Card]:
        zones = (zone for zone in self.goddess_zones(1 - seat) if zone.under_seal)
        sealed = (card for zone in zones for card in self.piles(zone, 1 - seat))
        return [card for card in sealed if not self.piles.knows(seat, card)]

    def take_deal(self, world: Self) -> None:
        super().take_deal(world)
        self.traits = world.traits.copy()
        self.adopted = world.adopted
        self.seals = world.seals

    def audience(self, trait: Trait[Any], seat: int) -> Audience:
        if trait.audience is Audience.HOLDER and (
            not self.seats[seat].keeps_secrets or self.trait(trait, seat) in _open_values(trait)
        ):
            return Audience.BOTH
        return trait.audience

    def did(self, seat: int, kind: str) -> list[TurnRecord]:
        """What a seat has done of one kind this turn, in order."""
        return [
            record for record in self.turn_records if record.kind == kind and record.seat == seat
        ]

    def twists(self, seat: int) -> list[TwistRule]:
        held = (each.rule for each in self.lasting if each.seat == seat)
        return [rule for rule in held if isinstance(rule, TwistRule)]

    def without_history(self) -> Self:
        other = self.copy()
        other.turn_records = ()
        return other

    def zones(self, seat: int) -> tuple[Zone, ...]:
        return (*ZONES, *self.seats[seat].zones, *self.goddess_zones(seat))

    def goddess_zones(self, seat: int) -> list[GoddessZone]:
        return [zone for goddess in self.goddesses[seat] for zone in goddess.zones]

    def areas(self) -> tuple[Area, ...]:
        return (*AREAS, *self.goddess_areas())

    def goddess_areas(self) -> dict[Area, GoddessArea]:
        return {
            area.spots[seat]: area
            for seat in SEATS
            for goddess in self.goddesses[seat]
            for area in goddess.areas
        }

    def supplied_counters(self) -> list[tuple[int, CardCounter]]:
        """The goddesses' own kinds of token, each with the seat that has it."""
        return [
            (seat, counter)
            for seat in SEATS
            for goddess in self.goddesses[seat]
            for counter in goddess.counters
            if counter.supply
        ]

    def seat_traits(self, seat: int) -> tuple[Trait[Any], ...]:
        return (*self.seats[seat].traits, *self.goddess_traits(seat))

    def goddess_traits(self, seat: int) -> list[GoddessTrait[Any]]:
        """Those of its own goddesses, and then those that it keeps for the opponent's."""
        own = [trait for goddess in self.goddesses[seat] for trait in goddess.traits]
        return own + [
            trait
            for trait in self.traits_on_loan(seat)
            if trait not in own
            and (trait.kept_by is KeptBy.BOTH or trait.keys[seat] in self.traits)
        ]

    def traits_on_loan(self, seat: int) -> list[GoddessTrait[Any]]:
        theirs = (trait for goddess in self.goddesses[1 - seat] for trait in goddess.traits)
        return [trait for trait in theirs if trait.kept_by is not KeptBy.HER_PLAYER]

    def index_hooks(self) -> None:
        """Call once every card has been created."""
        faces = dict.fromkeys([card.face for card in self.piles.all()])
        faces |= {face: None for pair in self.goddesses for her in pair for face in her.reference}
        faces |= {face.reverse: None for face in faces if face.reverse}
        self.worded = frozenset(face for face in faces if face.standing or face.changeable)
        self.hooks = index_hooks(
            (face.id, zone, listener) for face in faces for zone, listener in face.standing
        )

    def store(self) -> StoredDuel:
        spots = self.tokens.items()
        models = [record.copied for record in self.turn_records if record.kind == PLAYED]
        copies = [(face.id, face.goddesses) if face else None for face in models]
        return StoredDuel(
            shared=self._store_shared(),
            seats=[rules.name for rules in self.seats],
            goddesses=[[goddess.id for goddess in pair] for pair in self.goddesses],
            areas={spot.key: n for spot, n in spots if isinstance(spot, Area)},
            on_cards=sorted(
                (spot.index, n) for spot, n in spots if not isinstance(spot, Area) and n
            ),
            vigor=(self.vigor[0], self.vigor[1]),
            flinch=(self.flinch[0], self.flinch[1]),
            terminal=(self.terminal[0], self.terminal[1]),
            action=self.action,
            turn_start_distance=self.turn_start_distance,
            turn_records=[
                (d.seat, d.kind, d.card.index if d.card else None, d.amount)
                for d in self.turn_records
            ],
            boosts=[boost.stored() for boost in self.boosts],
            adopted=sorted(card.index for card in self.adopted),
            seals=[(card.index, host.index) for card, host in self.seals],
            marks=sorted((card.index, mark) for card, mark in self.marks),
            twists=[rule.written for seat in SEATS for rule in self.twists(seat)] or msgspec.UNSET,
            copies=copies if any(copies) else msgspec.UNSET,
            counters=sorted((c.index, kind.name, n) for (c, kind), n in self.counters.items())
            or msgspec.UNSET,
        )

    def position_key(self, exact: bool = False) -> bytes:
        stored = self.store()
        stored.turn_records = _in_any_order(stored.turn_records)
        return self._key_of(stored, exact)


def _open_values(trait: Trait[Any]) -> tuple[int | str, ...]:
    return trait.open_values if isinstance(trait, GoddessTrait) else ()


def _in_any_order(turn_records: list[_StoredRecord]) -> list[_StoredRecord]:
    """Of the turn's records, text asks the order of cards and phases, but only counts the rest."""
    ordered: list[_StoredRecord] = []
    counted: list[_StoredRecord] = []
    for record in turn_records:
        _, kind, card, _ = record
        if kind.endswith("phase"):
            ordered += sorted(counted)
            counted.clear()
        (counted if card is None and not kind.endswith("phase") else ordered).append(record)
    return ordered + sorted(counted)


def restore_turn_records(
    duel: StoredDuel, cards: Sequence[Card], find: Callable[[str], Face]
) -> tuple[TurnRecord, ...]:
    copies = iter(duel.copies or ())
    turn_records = []
    for seat, kind, card, amount in duel.turn_records:
        copy = next(copies, None) if kind == PLAYED else None
        face = copy and dataclasses.replace(find(copy[0]), goddesses=copy[1])
        turn_records.append(
            TurnRecord(seat, kind, None if card is None else cards[card], amount, face)
        )
    return tuple(turn_records)
