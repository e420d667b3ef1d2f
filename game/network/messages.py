"""The messages between a host and its guest, as MessagePack (docs/network-protocol.md)."""

import hmac
from typing import Annotated, Any, Generic, Literal, TypeVar

import msgspec

from game.engine.advice import OpenDecision
from game.engine.clocks import Clocks
from game.engine.dealer import Lineup
from game.engine.decisions import Move
from game.engine.events import Result
from game.engine.words import Phrase
from game.storage.network_games import DuelLog, Name, Seat, Terms, Token

V = TypeVar("V")
E = TypeVar("E")
A = TypeVar("A")
P = TypeVar("P")
F = TypeVar("F")

MOST_EVENTS = 50_000
MOST_ANSWERS = 200
MOST_IDS = 60

Version = Annotated[str, msgspec.Meta(pattern=r"\A[0-9A-Za-z.+() -]{1,60}\Z")]
Key = Annotated[str, msgspec.Meta(pattern=r"\A[0-9a-z/]{1,40}\Z")]
Ids = Annotated[
    list[Annotated[str, msgspec.Meta(max_length=80)]], msgspec.Meta(max_length=MOST_IDS)
]
Count = Annotated[int, msgspec.Meta(ge=0, le=10**9)]
Refusal = Literal["version", "code", "wait", "taken", "key"]


class Message(msgspec.Struct, frozen=True, tag=True):
    pass


class ProtocolError(Exception):
    """The peer has sent what no copy of this game would."""


# Taking a seat. The first three must stay readable by every version.


class Hello(Message, frozen=True):
    version: Version
    game: Token
    nonce: Token


class Unlike(Message, frozen=True):
    """The guest's answer to a host of another version, so that both can name the two."""

    version: Version


class Refused(Message, frozen=True):
    why: Refusal


class Join(Message, frozen=True):
    version: Version
    code: Annotated[str, msgspec.Meta(pattern=r"\A[0-9]{1,12}\Z")]
    name: Name
    forecast: bool


class Ticket(Message, frozen=True):
    key: Token
    terms: Terms
    names: tuple[Name, Name]


class Claim(Message, frozen=True):
    version: Version
    proof: Token
    nonce: Token


class Welcome(Message, frozen=True):
    proof: Token


def proof(key: str, seat: int, nonce: str) -> str:
    """Shows that a seat knows the key, to whoever chose the nonce, without giving the key away."""
    return hmac.new(key.encode(), f"{seat} {nonce}".encode(), "sha256").hexdigest()[:32]


# From the referee to a player. `number` is that of the match.


class Progress(Message, frozen=True):
    number: Count
    answers: Annotated[dict[Key, Ids], msgspec.Meta(max_length=MOST_ANSWERS)]


class Advice(msgspec.Struct, Generic[A, P, F], frozen=True):
    """All that a table may ask about the open decision, since it cannot wait to be told."""

    decision: OpenDecision
    aims: A
    reasons: dict[Move, Phrase]
    other_reason: Phrase
    """Why any move is refused that is neither legal nor in `reasons`."""
    warnings: dict[Move, Phrase]
    previews: dict[Move, P]
    outlook: F | None
    is_mid_turn: bool
    can_undo: bool
    can_cancel: bool


class Sheet(Message, Generic[V, E, A, P, F], frozen=True, tag="Sheet"):
    """A duel as one seat may know it."""

    number: Count
    key: Key
    step: Count
    """Counts the sheets that this seat has been sent."""
    since: Count
    events: Annotated[list[E], msgspec.Meta(max_length=MOST_EVENTS)]
    """They take the place of those from `since` on."""
    view: V
    first_view: V | None
    """Before the first event. Only the first sheet over a link has it."""
    has_moved: bool
    """The seat has answered before now, so the table is not shown from its beginning."""
    advice: Advice[A, P, F] | None
    result: Result | None
    learned: Count
    clocks: Clocks | None
    on_clock: Seat | None


AnySheet = Sheet[Any, Any, Any, Any, Any]


class Played(Message, frozen=True):
    """A whole duel, secrets and all. It is sent only when the match is over."""

    number: Count
    key: Key
    lineups: tuple[Lineup, Lineup]
    log: DuelLog


# From a player to the referee.


class Chosen(Message, frozen=True):
    number: Count
    key: Key
    ids: Ids


class Answer(Message, frozen=True):
    step: Count
    """That of the sheet which asked."""
    move: Move


class Undo(Message, frozen=True):
    step: Count


class Concede(Message, frozen=True):
    number: Count
    key: Key


class Received(Message, frozen=True):
    """The guest has saved every replay, so the host need keep the match no longer."""

    number: Count


class Goodbye(Message, frozen=True):
    """Either side is leaving, and keeps the game to go on with later."""


Act = Chosen | Answer | Undo | Concede | Received
News = Progress | AnySheet | Played

encode = msgspec.msgpack.Encoder().encode
