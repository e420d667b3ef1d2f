"""A played game cut into turns, as one seat lived through it, in a form that can be sent."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from game.ai.coach.review.signs import Faced, Passage
from game.ai.search import Line
from game.ai.worker import Moment
from game.ai.worlds import Answer
from game.engine.events import Event, Result
from game.engine.match import Answered, Match, Position
from game.engine.retracing import PlayedGame
from game.games import edition


class Choice(NamedTuple):
    """A decision that the seat made."""

    at: int
    """Its place in the game's history."""
    turn: int
    moment: Moment
    line: Line
    """The answer given and, in the seat's own turn, its others up to the end of that turn."""
    events: int
    """How many of the turn's events came before its step."""


class Turn(NamedTuple):
    number: int
    seat: int
    """Whose review it is."""
    is_own: bool
    start: Moment
    opening: Moment | None
    """Its first decision, unless the turn's player is never asked."""
    choices: tuple[Choice, ...]
    events: Sequence[Event]
    """As the seat saw them."""
    end: Moment
    sequel: Sequence[Event]
    """The events of the next turn."""
    is_won: bool
    """The seat won before the turn was out."""


def turns_of(played: PlayedGame, seat: int) -> list[Turn]:
    starts, seen, result = played.turn_starts(), played.log.seen_by(seat), played.last.result
    bounds = [*starts.values(), len(seen), len(seen)]
    states = [*(played.trail[events] for events in starts.values()), played.last]
    moments = [Moment.of(played.game, Position(state, (), 0)) for state in states]
    answers: dict[int, list[tuple[int, Answered]]] = {number: [] for number in starts}
    for at, given in enumerate(played.history):
        if (number := given.position.snapshot.turn) not in played.lost_turns:
            answers.get(number, []).append((at, given))
    turns = []
    for index, (number, given_in_it) in enumerate(answers.items()):
        active, (begun, ended, later) = states[index].active, bounds[index : index + 3]
        is_asked = any(given.seat == active for _, given in given_in_it)
        is_last = index == len(starts) - 1
        turns.append(
            Turn(
                number=number,
                seat=seat,
                is_own=active == seat,
                start=moments[index],
                opening=Moment.of(played.game, given_in_it[0][1].position) if is_asked else None,
                choices=_choices(played.game, given_in_it, seat, begun),
                events=seen[begun:ended],
                end=moments[index + 1],
                sequel=seen[ended:later],
                is_won=is_last and result == Result(seat),
            )
        )
    return turns


def passage_of(turn: Turn, matches: Sequence[Match[Any]]) -> Passage:
    """`matches` stand at the turn's choices, each with a log of its step."""
    faced = []
    for choice, match in zip(turn.choices, matches, strict=True):
        assert match.decision is not None
        events = turn.events[choice.events + len(match.log or ()) :]
        kind, move, options = match.decision.kind, choice.line[0].move, match.decision.options
        faced.append(Faced(kind, move, options, match.game.view(turn.seat), events))
    game = edition(turn.end.game)
    end = game.rules(game.restore(turn.end.snapshot)).view(turn.seat)
    return Passage(turn.seat, faced, turn.events, end, turn.sequel)


def _choices(
    game: str, answers: Sequence[tuple[int, Answered]], seat: int, begun: int
) -> tuple[Choice, ...]:
    own = [(at, given) for at, given in answers if given.seat == seat]
    line = tuple(Answer(seat, given.kind, given.move) for _, given in own)
    return tuple(
        Choice(
            at,
            given.position.snapshot.turn,
            Moment.of(game, given.position),
            line[index : None if given.position.snapshot.active == seat else index + 1],
            given.position.events - begun,
        )
        for index, (at, given) in enumerate(own)
    )
