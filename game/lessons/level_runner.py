"""A level going forward: who moves, when a step is over, and when it has gone wrong."""

import zlib
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from game.ai.bots import BOTS
from game.ai.registry import sparring_partner
from game.ai.rival import LEVELS
from game.engine.decisions import Decision, Move
from game.engine.rng import Rng
from game.engine.words import phrase
from game.lessons.conditions import WIN_THIS_TURN, Condition, is_lost
from game.lessons.level import BEST, SPARRING, Cue, Layout, Level, Remark, Step
from game.lessons.notation import LEARNER, any_match
from game.lessons.pacing import Moment, PacedMatch, plain_answer
from game.lessons.search import Search, TooLarge, search_for

Action = Move | None
"""What a learner can do: a move, or None for Next."""

Spot = tuple[int, bool, str]
"""Tells apart the points at which a level waits for the learner."""

_MAX_PAUSES = 10_000
_LOST = Remark(phrase("lesson.lost"), "failure")
_OUT_OF_TURNS = Remark(phrase("lesson.out_of_turns"), "failure")
_STUCK = Remark(phrase("lesson.stuck"), "failure")
_OFF_SCRIPT = Remark(phrase("lesson.off_script"), "failure")
_NOT_THIS = Remark(phrase("lesson.not_this"), "refusal")
_NOT_NOW = Remark(phrase("lesson.read_first"), "refusal")


class Status(StrEnum):
    READING = "reading"
    PLAYING = "playing"
    MISTAKEN = "mistaken"
    FAILED = "failed"
    WON = "won"


@dataclass(slots=True)
class Cursor:
    """All that a course knows beside its match."""

    script: tuple[Move, ...]
    step_script: tuple[Move, ...] = ()
    index: int = 0
    status: Status = Status.READING
    verdict: Remark | None = None
    layout_turn: int = 0
    step_turn: int = 0
    moves: int = 0
    """The learner's, since the position was laid out."""
    acted: bool = False
    obeyed: bool = False
    """A move that the step's `allow` names has been made."""
    dismissed: bool = False
    awaits_reply: bool = False
    """The status is `PLAYING`, but it is the opponent's answer that must come from outside."""


class Mark(NamedTuple):
    cursor: Cursor
    match: PacedMatch
    moment: Moment
    spot: Spot


class LevelRunner:
    def __init__(
        self,
        level: Level,
        *,
        logged: bool = True,
        replies: Mapping[str, Move] | None = None,
        dictated: bool = False,
    ) -> None:
        """`replies` are the opponent's answers that are known, by fingerprint. More may be added.

        In a `dictated` run no bot plays, and `take` is given the opponent's answers too.
        """
        self.level = level
        self._replies, self._dictated = {} if replies is None else replies, dictated
        self.cursor = Cursor(level.script)
        self._logged = logged
        self._lay_out(level.start)
        self._enter(0)
        self._run()

    @property
    def step(self) -> Step:
        return self.level.steps[self.cursor.index]

    @property
    def spot(self) -> Spot:
        return self.cursor.index, self.cursor.status is Status.READING, self.match.fingerprint

    @property
    def search(self) -> Search | None:
        return search_for(self.level, self.step, self.cursor.step_turn)

    @property
    def seed(self) -> int:
        """For a bot's answer. It comes from the question, so that neither a rewind nor a change in
        how positions are stored changes the bot's mind."""
        state, decision = self.match.game.state, self.match.decision
        assert decision is not None
        asked = " ".join(map(str, (state.rng.state, state.turn, *decision.options)))
        return zlib.crc32(asked.encode())

    def mark(self) -> Mark:
        return Mark(replace(self.cursor), self.match, self.match.moment, self.spot)

    def return_to(self, mark: Mark) -> None:
        self.cursor, self.match = replace(mark.cursor), mark.match
        self.match.return_to(mark.moment)

    def holds(self, condition: Condition) -> bool:
        return condition.holds(self.level.edition, self.match.game, self.cursor.step_turn)

    def objection(self, move: Move) -> Remark | None:
        """Why the learner may not make a move, or None if they may."""
        decision = self.match.decision
        if self.cursor.status is not Status.PLAYING or decision is None:
            return _NOT_NOW
        if self.cursor.awaits_reply:
            reason = decision.why_not(move) if self._dictated else phrase("why.waiting")
            return None if reason is None else Remark(reason, "refusal")
        for cue in self.step.mistakes:
            if any_match(cue.moves, decision, move) and self.holds(cue.when):
                return cue.remark
        if reason := decision.why_not(move):
            return Remark(reason, "refusal")
        if any_match(self.step.allow, decision, move) or not self._is_guided(decision):
            return None
        return _NOT_THIS

    def accepts(self, action: Action) -> bool:
        if action is None:
            return self.cursor.status is Status.READING
        return self.objection(action) is None

    def take(self, action: Action) -> None:
        """Carry out an accepted action, and all that follows until the learner is needed."""
        cursor = self.cursor
        if action is None:
            cursor.dismissed = True
        elif cursor.awaits_reply:
            self.match.answer(action)
        else:
            assert self.match.decision is not None
            cursor.obeyed |= any_match(self.step.allow, self.match.decision, action)
            cursor.acted = True
            cursor.moves += 1
            self.match.answer(action)
        self._run()

    def take_reply(self) -> None:
        """Go on, now that the awaited answer is among the `replies`."""
        self._run()

    def _is_guided(self, decision: Decision) -> bool:
        """`allow` leaves alone a side question of which it names no answer."""
        allow = self.step.allow
        if decision.kind == self.level.edition.main_decision:
            return bool(allow)
        return any(any_match(allow, decision, move) for move in decision.options)

    def _lay_out(self, layout: Layout) -> None:
        self.match = PacedMatch(self.level.edition, layout.state, logged=self._logged)
        self.cursor.layout_turn, self.cursor.moves = layout.state.turn, 0
        if layout.in_main_phase and layout.state.active == LEARNER:
            self.match.release()

    def _enter(self, index: int) -> None:
        cursor, step = self.cursor, self.level.steps[index]
        if step.start is not None:
            self._lay_out(step.start)
            if index:
                cursor.script = cursor.step_script = ()
        cursor.index, cursor.step_turn = index, self.match.game.state.turn
        cursor.step_script = step.opponent or cursor.step_script
        cursor.acted = cursor.obeyed = cursor.dismissed = False

    def _run(self) -> None:
        self.cursor.status, self.cursor.verdict = Status.PLAYING, None
        self.cursor.awaits_reply = False
        outcome: Status | Remark | None = None
        for _ in range(_MAX_PAUSES):
            if outcome := self._go_on():
                break
        if isinstance(outcome, Status):
            self.cursor.status = outcome
        else:
            self.cursor.verdict = verdict = outcome or _STUCK
            self.cursor.status = Status.MISTAKEN if verdict.tone == "mistake" else Status.FAILED

    def _go_on(self) -> Status | Remark | None:
        """Look at one pause. Either say how things stand, or move past it."""
        step, cursor, match = self.step, self.cursor, self.match
        if step.is_read and not cursor.dismissed:
            return Status.READING
        if step.is_read and not step.opponent:
            return self._next_step()
        match.run_to_pause(step.skip)
        done = self._is_done()
        if setback := self._setback(done):
            return setback
        if done:
            unseen = not (cursor.acted or cursor.dismissed or step.closing)
            return Status.READING if unseen else self._next_step()
        if match.over:
            return Status.WON if self._is_won_early() else _STUCK
        if match.decision is None:
            match.release()
            return None
        if match.decision.seat == LEARNER:
            return Status.PLAYING if any(map(self.accepts, match.decision.options)) else _STUCK
        if (move := self._opponents_move(match.decision)) is None:
            cursor.awaits_reply = True
            return Status.PLAYING
        if isinstance(move, Remark):
            return move
        match.answer(move)
        return None

    def _next_step(self) -> Status | None:
        if self.cursor.index + 1 == len(self.level.steps):
            return Status.WON
        self._enter(self.cursor.index + 1)
        return None

    def _is_done(self) -> bool:
        step, decision = self.step, self.match.decision
        if step.until is not None:
            return self.holds(step.until)
        asked = decision is not None and decision.seat == LEARNER
        if step.allow:
            return self.cursor.obeyed and (asked or self.match.settled)
        return asked or self.match.over or (self.match.settled and not self.cursor.step_script)

    def _setback(self, done: bool) -> Remark | None:
        step, match = self.step, self.match
        if not (match.settled or done):
            return None
        if self.cursor.acted and (mistake := self._first(step.mistakes)):
            return mistake
        lost = is_lost(match.game)
        if done and step.until is not None and not lost:
            return None
        if failure := self._first(step.fails + self.level.fails):
            return failure
        return _LOST if lost else _OUT_OF_TURNS if self._is_late() else None

    def _first(self, cues: tuple[Cue, ...]) -> Remark | None:
        return next((cue.remark for cue in cues if not cue.moves and self.holds(cue.when)), None)

    def _is_late(self) -> bool:
        step, cursor = self.step, self.cursor
        this_turn = step.until is not None and step.until.name == WIN_THIS_TURN
        limits = (
            (cursor.step_turn, 1 if this_turn else step.turn_limit),
            (cursor.layout_turn, self.level.turn_limit),
        )
        turn = self.match.game.state.turn
        return any(limit is not None and turn >= first + limit for first, limit in limits)

    def _is_won_early(self) -> bool:
        """A duel won with steps to spare counts, unless another position is still to come."""
        goal, later = self.level.goal, self.level.steps[self.cursor.index + 1 :]
        return goal is not None and self.holds(goal) and not any(step.start for step in later)

    def _opponents_move(self, decision: Decision) -> Move | Remark | None:
        """The script's next move, a known reply, or the bot's. None if it must be waited for."""
        cursor = self.cursor
        while script := cursor.step_script or cursor.script:
            legal = decision.why_not(script[0]) is None
            if not legal and decision.kind != self.level.edition.main_decision:
                return plain_answer(decision)
            if cursor.step_script:
                cursor.step_script = script[1:]
            else:
                cursor.script = script[1:]
            if legal:
                return script[0]
            if self.level.bot is None:
                return _OFF_SCRIPT
        known = self._replies.get(self.match.fingerprint) if self._replies else None
        if known is not None and decision.why_not(known) is None:
            return known
        if self._dictated or self.level.bot in LEVELS:
            return None
        if self.level.bot in BOTS:
            return BOTS[self.level.bot](self.match, Rng(self.seed))
        if self.level.bot == SPARRING:
            return sparring_partner()(self.match) or BOTS["greedy"](self.match, Rng(self.seed))
        if self.level.bot == BEST and (search := self.search):
            with suppress(TooLarge):
                return search.best_move(self.match)
        return plain_answer(decision)
