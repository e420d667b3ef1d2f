"""Moves in a duel that look like mistakes, each put down to the first reason that fits."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, takewhile
from typing import Any, NamedTuple

from game.ai.evaluators import Evaluator, chance
from game.devtools.strength.rates import Rate
from game.engine.decisions import Decision, Move
from game.engine.events import CardMoved, Event
from game.engine.match import Match
from game.engine.zones import SEAT_NAMES
from game.sakura.catalogue import catalogue
from game.sakura.rules.basics import ADVANCE, BREAKAWAY, FIVE, RETREAT
from game.sakura.rules.board import COVERED, DECK, USED
from game.sakura.rules.choices import Kind
from game.sakura.rules.events import (
    AttackReached,
    BasicActionTaken,
    CardPlayed,
    CardTurned,
    DamageDealt,
    PhaseBegan,
    Rebuilt,
    Reckoned,
    TokensMoved,
    VigorChanged,
)
from game.sakura.rules.faces import SPECIAL
from game.sakura.rules.seats import REBUILD
from game.sakura.rules.state import DuelState

EARLY_REBUILD, IDLE_SPECIAL, DITHERING = "early rebuilds", "idle specials", "dithering"
OCCASIONS = {
    EARLY_REBUILD: "turns begun with three or more cards to draw",
    IDLE_SPECIAL: "specials played",
    DITHERING: "main phases",
}
UNEXPLAINED = "unexplained"

_EARLY = 3
_DECIDED = 0.05
"""A game is as good as over when a seat's chance is within this of 0 or 1."""


class Case(NamedTuple):
    habit: str
    reason: str | None
    """None for an occasion on which the habit did not show."""
    place: str = ""
    goddesses: tuple[str, ...] = ()
    what: str = ""


class _Answer(NamedTuple):
    seat: int
    kind: str
    move: Move
    state: DuelState
    """Before it."""
    logged: int
    """How many events came before it."""


class Habits:
    """Those of one game."""

    def __init__(
        self,
        match: Match[Any],
        replay: Iterable[tuple[Decision, Move]],
        evaluator: Evaluator,
        place: str,
    ) -> None:
        """`replay` plays the match, which has a log, and stops before each answer."""
        log = match.log
        assert log is not None
        self._match, self._evaluator, self._place = match, evaluator, place
        self._answers = [
            _Answer(decision.seat, decision.kind, move, match.game.state.copy(), len(log))
            for decision, move in replay
        ]
        self._events = log.seen_by(None)

    def of(self, seat: int) -> list[Case]:
        own = [answer for answer in self._answers if answer.seat == seat]
        rebuilds = [
            self._rebuild(answer)
            for answer in own
            if answer.kind == Kind.REBUILD and len(answer.state.piles(DECK, seat)) >= _EARLY
        ]
        specials = [self._special(answer) for answer in own if self._plays_a_special(answer)]
        moves = [answer for answer in own if answer.kind == Kind.MAIN]
        turns = [self._turn(list(turn)) for _, turn in groupby(moves, lambda a: a.state.turn)]
        return rebuilds + specials + turns

    def _rebuild(self, answer: _Answer) -> Case:
        if answer.move != REBUILD:
            return Case(EARLY_REBUILD, None)
        events, seat = self._set_off_by(answer), answer.seat
        hurt = [e.life for e in events if isinstance(e, DamageDealt) and e.harm == "rebuild"]
        reasons = {
            "something took the rebuild's place": Rebuilt(seat) not in events,
            "it set off a card or a mechanism": events[:1] != [Rebuilt(seat)]
            or any(isinstance(e, CardPlayed | CardTurned) and e.seat == seat for e in events),
            "it did no damage": not any(hurt),
        }
        what = f"{len(answer.state.piles(DECK, seat))} cards left"
        return self._case(EARLY_REBUILD, answer, what, reasons)

    def _plays_a_special(self, answer: _Answer) -> bool:
        if answer.kind not in (Kind.MAIN, Kind.REACTION) or answer.logged == len(self._events):
            return False
        first = self._events[answer.logged]
        return (
            isinstance(first, CardPlayed)
            and (first.card,) == answer.move.cards
            and catalogue().find(first.card).back == SPECIAL
        )

    def _special(self, answer: _Answer) -> Case:
        """It is idle if nothing changed but its payment and its place, or it attacked for 0/0."""
        card, events = answer.move.cards[0], self._set_off_by(answer)
        acted = self._leaves_an_effect(answer) or not all(
            _is_formality(event, answer.seat, card) for event in events[1:]
        )
        attacks = [
            event.attack
            for event in events
            if isinstance(event, AttackReached)
            and (event.stage, event.attack.seat) == ("made", answer.seat)
        ]
        harmless = bool(attacks) and not any(each.aura or each.life for each in attacks)
        if acted and not harmless:
            return Case(IDLE_SPECIAL, None)
        standing = catalogue().find(card).standing
        works_on = any(zone is USED and not listener.quiet for zone, listener in standing)
        reasons = {
            "an attack for 0/0 that did something else": acted,
            "it has text that works once it is used": works_on,
        }
        return self._case(IDLE_SPECIAL, answer, f"{card} for 0/0" if harmless else card, reasons)

    def _turn(self, moves: Sequence[_Answer]) -> Case:
        """It dithers if it steps both in and out with nothing but basic actions between."""
        for is_basic, found in groupby(moves, lambda answer: answer.move.verb in FIVE):
            run = list(found)
            verbs = {answer.move.verb for answer in run}
            if is_basic and ADVANCE.name in verbs and verbs & {RETREAT.name, BREAKAWAY.name}:
                events = [event for answer in run for event in self._set_off_by(answer)]
                covered = f"{SEAT_NAMES[run[0].seat]}.{COVERED.name}"
                plain = all(_is_plain_action(event, covered) for event in events)
                what = ", ".join(answer.move.verb for answer in run)
                reasons = {"it set off a card or a mechanism": not plain}
                return self._case(DITHERING, run[0], what, reasons)
        return Case(DITHERING, None)

    def _case(self, habit: str, answer: _Answer, what: str, reasons: dict[str, bool]) -> Case:
        state, seat, end = answer.state, answer.seat, self._match.game.state
        odds = chance(self._evaluator.value(self._match.rules(state.copy()), seat))
        won = end.result is not None and end.result.winner == seat
        reasons = reasons | {
            "it won in that turn": won and end.turn == state.turn,
            "it thought the game lost": odds < _DECIDED,
            "it thought the game won": odds > 1 - _DECIDED,
        }
        return Case(
            habit,
            next((reason for reason, holds in reasons.items() if holds), UNEXPLAINED),
            f"{self._place}, turn {state.turn}, seat {SEAT_NAMES[seat]}",
            tuple(form.id for form in state.goddesses[seat]),
            f"{what}; chance {odds:.0%}",
        )

    def _next_main_move(self, answer: _Answer) -> _Answer | None:
        later = (each for each in self._answers if each.logged > answer.logged)
        return next((each for each in later if each.kind == Kind.MAIN), None)

    def _set_off_by(self, answer: _Answer) -> list[Event]:
        """Up to the next move or phase or, after a reaction, to the attack's hitting."""

        def goes_on(event: Event) -> bool:
            if answer.kind == Kind.REACTION and isinstance(event, AttackReached):
                return event.attack.seat == answer.seat or event.stage != "hit"
            return not isinstance(event, PhaseBegan)

        following = self._next_main_move(answer)
        events = self._events[answer.logged : following.logged if following else None]
        return [event for event in takewhile(goes_on, events) if not isinstance(event, Reckoned)]

    def _leaves_an_effect(self, answer: _Answer) -> bool:
        """No event tells of a boost, or of an effect that lasts."""
        before, following = answer.state, self._next_main_move(answer)
        after = following.state if following else self._match.game.state
        return any(each not in before.lasting for each in after.lasting) or any(
            each not in before.boosts for each in after.boosts
        )


def report_habits(cases: Sequence[Case], *, listed: bool) -> Iterator[str]:
    for habit, occasions in OCCASIONS.items():
        chances = [case for case in cases if case.habit == habit]
        shown = [case for case in chances if case.reason]
        yield f"{habit}, among {occasions}: {Rate(len(shown), len(chances))}"
        for reason, count in Counter(case.reason for case in shown).most_common():
            alike = [case for case in shown if case.reason == reason]
            forms = Counter(form for case in alike for form in case.goddesses).most_common(3)
            yield f"  {count:>4} {reason} (most with {', '.join(f'{f} {n}' for f, n in forms)})"
            for case in alike if listed else ():
                yield f"         {case.place} ({'+'.join(case.goddesses)}): {case.what}"


def _is_formality(event: Event, seat: int, card: str) -> bool:
    """Whether it would come of playing any special. Damage shows in the tokens that it moves."""
    if isinstance(event, TokensMoved):
        return event.cause == "cost"
    if isinstance(event, CardMoved):
        return event.card.face == card
    if isinstance(event, AttackReached):
        return event.attack.seat == seat
    return isinstance(event, DamageDealt)


def _is_plain_action(event: Event, covered: str) -> bool:
    if isinstance(event, TokensMoved):
        return event.cause == "basic"
    if isinstance(event, CardMoved):
        return event.target == covered
    return isinstance(event, BasicActionTaken) or (isinstance(event, VigorChanged) and event.by < 0)
