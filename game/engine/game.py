"""A game's rules at work on one state, and the verbs that all games have."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Coroutine, Iterable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, ClassVar, Generic, NoReturn, TypeVar

from game.engine.decisions import Decision, Foregone, Move, resolve
from game.engine.events import (
    VIEWERS,
    CardMoved,
    CardsShown,
    Event,
    GameEnded,
    Log,
    Result,
    Shuffled,
    Sight,
    TraitChanged,
)
from game.engine.hooks import Hook, Lasting, Listener
from game.engine.state import State, Trait, W
from game.engine.zones import SEATS, Audience, Card, Place, Viewer, Zone

S = TypeVar("S", bound=State[Any])

Heard = tuple[Listener, int, Card[Any] | Lasting]
"""A listener in force, with its seat and the card or lasting effect it belongs to."""

# No honest chain of effects is this long, so states are compared only beyond it.
_LOOP_SUSPICION = 24


class GameOver(Exception):
    """Unwinds every effect in progress: nothing happens after a game is decided."""


class Game(ABC, Generic[S]):
    """Without a log no events are built, which is how bots and simulations run."""

    name: ClassVar[str]

    def __init__(self, state: S, log: Log | None = None) -> None:
        self.state = state
        self.log = log
        self._unasked = 0
        self._visited: set[str] = set()
        self.listeners: dict[Hook, list[Heard]] = {}
        """The text now in force. It is looked up far more often than it changes."""
        self.hears: Callable[[Hook], bool] = self.listeners.__contains__
        self.gather_listeners()

    @abstractmethod
    def step(self) -> Coroutine[Any, Any, None]:
        """Do what `state.step` says, and leave it saying what comes next."""

    @abstractmethod
    def view(self, viewer: Viewer) -> object:
        """All that the viewer may know of the position, and nothing more."""

    def emit(self, event: Event) -> None:
        """Log an event that everyone may know whole."""
        if self.log is not None:
            self.log.entries.append((event, event, event))

    def emit_seen(self, tell: Callable[[Sight], Event]) -> None:
        """Log an event about cards. It is built once per viewer, from what that viewer sees."""
        if self.log is not None:
            see = self.state.piles.see
            self.log.entries.append(tuple(tell(partial(see, viewer)) for viewer in VIEWERS))

    def ask(self, decision: Decision) -> Awaitable[Move]:
        return self.put(decision)

    def put(self, decision: Decision) -> Awaitable[Move]:
        """Put a decision to whoever drives the match, unless it answers itself."""
        if len(decision.options) == 1 and not decision.always_asked:
            return Foregone(decision.options[0])
        self._unasked = 0
        return decision

    def play_out(self, answer: Callable[[Decision], Move]) -> Result:
        """Play on to the end with no way back, which spares a `Match` its snapshots."""

        async def steps() -> None:
            while self.state.result is None:
                await self.step()

        with suppress(GameOver):
            resolve(steps(), answer)
        assert self.state.result is not None
        return self.state.result

    def finish(self, winner: int | None) -> NoReturn:
        self.state.result = Result(winner)
        self.emit(GameEnded(self.state.result))
        raise GameOver

    def watch_for_loop(self) -> None:
        """A whole state that recurs with no decision in between is a draw."""
        self._unasked += 1
        if self._unasked == _LOOP_SUSPICION:
            self._visited.clear()
        if self._unasked >= _LOOP_SUSPICION:
            checksum = self.state.without_history().checksum()
            if checksum in self._visited:
                self.finish(None)
            self._visited.add(checksum)

    def text_of(self, card: Card[Any]) -> str | None:
        """The id of the card whose text this one has now, or None while it has none."""
        name: str = card.face.id
        return name

    def gather_listeners(self) -> None:
        """Call after changing which text is in force in any way that the verbs here do not."""
        state, found = self.state, self.listeners
        piles = state.piles.by_place
        found.clear()
        for zone, listening in state.hooks.items():
            for place in zone.places:
                for card in piles.get(place, ()):
                    for listener in listening.get(self.text_of(card) or "", ()):
                        found.setdefault(listener.hook, []).append((listener, place.seat, card))
        for lasting in state.lasting:
            for listener in lasting.rule.listeners:
                found.setdefault(listener.hook, []).append((listener, lasting.seat, lasting))
            for awake, listener in lasting.rule.dormant:
                if awake(state, lasting.seat):
                    found.setdefault(listener.hook, []).append((listener, lasting.seat, lasting))

    def bears_on_text(self, card: Card[Any], zone: Zone) -> bool:
        """Whether a card's entering or leaving a zone in which some card has text may matter."""
        return True

    def set_lasting(self, effects: Iterable[Lasting]) -> None:
        self.state.lasting = tuple(effects)
        self.gather_listeners()

    def move_card(
        self, card: Card[Any], target: Place, *, top: bool = False, openly: bool = False
    ) -> Place:
        """Move a card, and say where it came from."""
        hooks = self.state.hooks
        source = self.state.piles.move(card, target, top=top, openly=openly)
        left, entered = source.zone, target.zone
        if (left in hooks and self.bears_on_text(card, left)) or (
            entered in hooks and self.bears_on_text(card, entered)
        ):
            self.gather_listeners()
        if self.log is not None:
            self.emit_seen(lambda see: CardMoved(see(card), source.key, target.key, top))
        return source

    def shuffle(self, place: Place) -> None:
        self.state.piles.shuffle(place, self.state.rng)
        self.emit(Shuffled(place.key))

    def show(self, place: Place, cards: Sequence[Card[Any]], to: Sequence[int] = SEATS) -> None:
        cards = sorted(cards, key=lambda card: str(card.face.id))  # Their order stays secret.
        for seat in to:
            for card in cards:
                self.state.piles.learn(seat, card)
        self.emit_seen(lambda see: CardsShown(place.seat, place.key, tuple(map(see, cards))))

    def set_trait(self, trait: Trait[W], seat: int, value: W) -> None:
        self.state.traits[trait.keys[seat]] = value
        if trait.bears_on_text:
            self.gather_listeners()
        if self.log is not None and trait.audience is not Audience.NOBODY:
            audience = self.state.audience(trait, seat)
            told = (value if audience.includes(viewer, seat) else None for viewer in VIEWERS)
            self.log.entries.append(tuple(TraitChanged(seat, trait.name, each) for each in told))
