"""The duel's rules at work on one state: what every verb and every card is handed."""

from collections.abc import Awaitable, Coroutine, Sequence
from typing import Any, TypeVar

from game.engine.decisions import NOTHING, Decision, Move
from game.engine.events import Log
from game.engine.game import Game
from game.engine.hooks import Hook, Lasting, Listener, Query, Trigger
from game.engine.zones import Place, Viewer, Zone
from game.sakura.rules import checks, triggers, turn, views
from game.sakura.rules import tokens as token_moves
from game.sakura.rules.board import (
    DISCARD,
    DISTANCE,
    ENHANCEMENTS,
    FACE_UP,
    IN_USE,
    LIFE,
    MASTERY_RANGE,
    USED,
)
from game.sakura.rules.card_context import Play
from game.sakura.rules.declarations import CardCounter, holds_seals
from game.sakura.rules.events import CardMarked, CounterChanged, Reckoned
from game.sakura.rules.faces import SPECIAL, Card, Face
from game.sakura.rules.hooks import (
    CARD_MOVED,
    CURRENT_DISTANCE,
    DESTINATION,
    DISTANCE_CHANGED,
    IDENTITY,
    LOSES,
    MASTERY,
    REDIRECT,
    REWRITE,
    Amount,
    Destination,
    DistanceChange,
    Flow,
    Identity,
    Relocation,
)
from game.sakura.rules.state import DuelState
from game.sakura.rules.turn_state import Attack, How

T = TypeVar("T")

_LIFE_A, _LIFE_B = LIFE
_IN_PLAY_A, _IN_PLAY_B = ENHANCEMENTS.places


class Duel(Game[DuelState]):
    name = "sakura"

    def __init__(self, state: DuelState, log: Log | None = None) -> None:
        super().__init__(state, log)
        self.pending: list[triggers.Due] = []
        self.expiring: list[Card] = []
        """Empty enhancements that are waiting their turn to be disenchanted."""
        self.moving: list[Flow] | None = None
        """The parts so far of a move that `tokens.at_once` is gathering."""
        self.reprieved = False
        self.text_bearer: Card | None = None
        """The card that is resolving text copied from an attack. That text has no card of its own,
        so where it says "this card", nothing moves this one or puts a token on it [FAQ]."""
        self.challenged: Play | None = None
        """The play that waits in use for the opponent's word."""
        self.triggered: tuple[str, int] | None = None
        """The public card whose triggered effect is resolving, and how many cards were in use."""
        self.twist_depth = 0
        """How many twists' effects are resolving, one inside another."""
        self.is_trial = False
        """The automa is trying a card, and does not reckon with what would spoil it (R1)."""
        self._last_distance = self.distance if DISTANCE_CHANGED in self.listeners else None
        self._last_derived = None if log is None else views.derived(self)

    def step(self) -> Coroutine[Any, Any, None]:
        self._last_distance = self.distance if DISTANCE_CHANGED in self.listeners else None
        return turn.step(self) if self.log is None else self._told_step()

    def view(self, viewer: Viewer) -> views.View:
        return views.view(self, viewer)

    def ask(self, decision: Decision) -> Awaitable[Move]:
        if self.log is not None:
            self._tell_derived_values()
        return self.state.seats[decision.seat].answer(self, decision)

    def settle(self) -> Awaitable[None]:
        if self.log is not None:
            self._tell_derived_values()
        if DISTANCE_CHANGED in self.listeners:
            self.watch_distance()
        else:
            self._last_distance = None
        tokens, piles = self.state.tokens, self.state.piles.by_place
        if self.pending or not (tokens[_LIFE_A] and tokens[_LIFE_B]) or LOSES in self.listeners:
            return checks.settle(self)
        for card in piles.get(_IN_PLAY_A, ()) + piles.get(_IN_PLAY_B, ()):
            if not tokens.get(card):
                return checks.settle(self)
        return NOTHING

    @property
    def may_be_decided(self) -> bool:
        """Whether a life is empty or a loss condition holds. Text may yet keep the duel going."""
        tokens = self.state.tokens
        return not (tokens[_LIFE_A] and tokens[_LIFE_B]) or LOSES in self.listeners

    def watch_distance(self) -> None:
        before, self._last_distance = self._last_distance, self.distance
        if before is not None and before != self._last_distance:
            self.announce(DISTANCE_CHANGED, DistanceChange(before, self._last_distance))

    async def _told_step(self) -> None:
        """Nothing is left to tell at a snapshot, since a duel taken up there would not know it."""
        await turn.step(self)
        self._tell_derived_values()

    def _tell_derived_values(self) -> None:
        now = views.derived(self)
        if now != self._last_derived:
            self._last_derived = now
            self.emit_seen(
                lambda see: Reckoned(
                    self.distance,
                    now.mastery,
                    now.readings,
                    tuple((see(card), face) for card, face in now.counts_as),
                    self.distance_is_set,
                )
            )

    @property
    def distance(self) -> int:
        """The current distance, which ranges read. The cap reads the tokens [5-2-1]."""
        if CURRENT_DISTANCE not in self.listeners:
            return self.state.tokens[DISTANCE]
        return self.amount(CURRENT_DISTANCE, Amount(self.state.active, self.state.tokens[DISTANCE]))

    @property
    def distance_is_set(self) -> bool:
        """Whether text sets the current distance, so that moving tokens cannot change it."""
        if CURRENT_DISTANCE not in self.listeners:
            return False
        return self.query(CURRENT_DISTANCE, Amount(self.state.active, 0)).rank is not None

    @property
    def mastery(self) -> int:
        if MASTERY not in self.listeners:
            return MASTERY_RANGE
        return self.amount(MASTERY, Amount(self.state.active, MASTERY_RANGE))

    def hand(self, seat: int) -> tuple[Card, ...]:
        return self.state.seats[seat].hand(self, seat)

    def beside_hand(self, seat: int) -> tuple[Card, ...]:
        """The cards that a seat can play as it would those of its hand, which they are not in."""
        state = self.state
        return tuple([card for zone in state.beside_hand[seat] for card in state.piles(zone, seat)])

    def is_spent(self, seat: int) -> bool:
        """Whether a Terminal card bars the seat from cards and basic actions."""
        return self.state.terminal[seat] and self.state.seats[seat].heeds_terminal(self, seat)

    def face(self, card: Card) -> Face:
        """What the card is for now. Only its own text can make it another card or side."""
        if not (card.face.changeable or REWRITE in self.listeners):
            return card.face
        identity = Identity(card, card.face)
        for listener in card.face.own.get(IDENTITY, ()):
            listener.run(Play(self, self.state.owner(card), card), identity)
        return self.query(REWRITE, identity).face

    def text_of(self, card: Card) -> str | None:
        if card in self.state.fading:
            return None
        return self.face(card).id if card.face.changeable else card.face.id

    def bears_on_text(self, card: Card, zone: Zone) -> bool:
        return card.face.id in self.state.hooks[zone] or card.face.changeable

    def context(
        self, seat: int, card: Card | Lasting, how: How | None = None, against: Attack | None = None
    ) -> Play:
        return Play(self, seat, card, how, against)

    def hearers(self, hook: Hook) -> list[tuple[Listener, Play]]:
        heard = self.listeners.get(hook, ())
        return [(each, Play(self, seat, source)) for each, seat, source in heard]

    def query(self, hook: Query[T], question: T, own: Play | None = None) -> T:
        """Let text adjust a value: first that of the card `own`, then whatever is in force."""
        if own is not None:
            for listener in (own.fixed or self.face(own.instance)).own.get(hook, ()):
                listener.run(own, question)
        for listener, seat, source in self.listeners.get(hook, ()):
            listener.run(Play(self, seat, source), question)
        return question

    def amount(self, hook: Query[Amount], amount: Amount, own: Play | None = None) -> int:
        self.query(hook, amount, own)
        return max(0, amount.base + amount.added) if amount.fixed is None else amount.fixed

    def announce(self, trigger: Trigger[T], event: T) -> None:
        """Note the effects that an event sets off. They resolve at the next state check."""
        if trigger in self.listeners:
            self.pending += triggers.due(self, trigger, event)

    def move_card(
        self, card: Card, target: Place, *, top: bool = False, openly: bool = False
    ) -> Place:
        state = self.state
        if card is self.text_bearer:
            return state.piles.place(card)
        if REDIRECT in self.listeners:
            target = self.query(REDIRECT, Destination(card, target)).place
        if self.log is None and not (  # Most moves come to no more.
            card.face in state.worded
            and (target.zone in state.hooks or state.piles.place(card).zone in state.hooks)
        ):
            source = state.piles.move(card, target, top=top, openly=openly)
        else:
            source = Game.move_card(self, card, target, top=top, openly=openly)
        if state.marks and (target.zone not in FACE_UP or target.seat != source.seat):
            self.mark(card, None)
        if state.counters:
            self._drop_counters(card, source, target)
        if state.seals and holds_seals(source.zone):
            state.seals = tuple(seal for seal in state.seals if seal[0] is not card)
        if CARD_MOVED in self.listeners:
            self.announce(CARD_MOVED, Relocation(card, source, target))
        return source

    def gather(self, sources: Sequence[Place], target: Place) -> None:
        """Put whole piles under one that is about to be shuffled."""
        state = self.state
        if self.log is None and not (state.marks or state.counters or CARD_MOVED in self.listeners):
            state.piles.gather(sources, target)
            if any(place.zone in state.hooks for place in (*sources, target)):
                self.gather_listeners()
            return
        for card in [card for place in sources for card in state.piles(place.zone, place.seat)]:
            self.move_card(card, target)

    def mark(self, card: Card, mark: str | None) -> None:
        """Give a played card a mark in place of any that it has, or clear it."""
        marks = dict(self.state.marks)
        if marks.pop(card, None) != mark:
            self.state.marks = (*marks.items(), (card, mark)) if mark else tuple(marks.items())
            self.emit_seen(lambda see: CardMarked(see(card), mark))

    def counter(self, card: Card, counter: CardCounter) -> int:
        return self.state.counters.get((card, counter), 0)

    def set_counter(self, card: Card, counter: CardCounter, count: int) -> None:
        counters = dict(self.state.counters)
        if counters.pop((card, counter), 0) != count:
            self.state.counters = counters | {(card, counter): count} if count else counters
            self.emit_seen(lambda see: CounterChanged(see(card), counter.name, count))

    def _drop_counters(self, card: Card, source: Place, target: Place) -> None:
        for counter in [kind for each, kind in self.state.counters if each is card]:
            if target.zone not in (counter.zone, IN_USE) or target.seat != source.seat:
                if counter.supply:
                    home, held = counter.supply[0].spots[source.seat], self.counter(card, counter)
                    token_moves.place_own(self, Flow(card, home, held, "rule"), counter)
                self.set_counter(card, counter, 0)

    def home(self, card: Card, zone: Zone) -> Place:
        """A card that is sent to a zone goes to its owner's [7-2]."""
        return zone.places[card.owner ^ (card in self.state.adopted)]

    def put_away(self, card: Card) -> None:
        """A card that has done its work is discarded, or becomes a used special."""
        place = self.home(card, USED if card.face.back == SPECIAL else DISCARD)
        if DESTINATION in card.face.own or self.hears(DESTINATION):
            own = self.context(self.state.piles.place(card).seat, card)
            place = self.query(DESTINATION, Destination(card, place), own).place
        self.move_card(card, place)
