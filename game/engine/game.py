"""A game's rules at work on one state, and the verbs that all games have."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, ClassVar, Generic, NoReturn, TypeVar

from game.engine.decisions import Decision, Move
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
from game.engine.zones import SEATS, Audience, Card, Place, Viewer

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

    @abstractmethod
    async def step(self) -> None:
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

    async def ask(self, decision: Decision) -> Move:
        if len(decision.options) == 1 and not decision.always_asked:
            return decision.options[0]
        self._unasked = 0
        return await decision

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
            checksum = self.state.checksum()
            if checksum in self._visited:
                self.finish(None)
            self._visited.add(checksum)

    def text_of(self, card: Card[Any]) -> str | None:
        """The id of the card whose text this one has now, or None while it has none."""
        name: str = card.face.id
        return name

    def listeners(self, hook: Hook) -> list[Heard]:
        state = self.state
        heard: list[Heard] = []
        for zone, listening in state.hooks.get(hook, ()):
            for seat in SEATS:
                for card in state.piles(zone, seat):
                    for listener in listening.get(self.text_of(card) or "", ()):
                        heard.append((listener, seat, card))
        for lasting in state.lasting:
            for listener in lasting.rule.listeners:
                if listener.hook is hook:
                    heard.append((listener, lasting.seat, lasting))
        return heard

    def move_card(self, card: Card[Any], target: Place, *, top: bool = False) -> None:
        piles = self.state.piles
        source = piles.place(card)
        piles.move(card, target, top=top)
        if self.log is not None:
            self.emit_seen(lambda see: CardMoved(see(card), source.key, target.key, top))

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
        if self.log is not None and trait.audience is not Audience.NOBODY:
            told = (value if trait.audience.includes(viewer, seat) else None for viewer in VIEWERS)
            self.log.entries.append(tuple(TraitChanged(seat, trait.name, each) for each in told))
