"""Making a level by playing its solution, with a remark for each move."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Literal

import msgspec

from game.engine.decisions import END, Move
from game.engine.edition import MENTION, Cards, Edition
from game.engine.match import Answered
from game.engine.reading import InputError, tidied
from game.engine.sentences import sentence_for
from game.engine.starts import start_table
from game.engine.words import Translated
from game.lessons import schema
from game.lessons.checking import check_level
from game.lessons.conditions import SURVIVE_THIS_TURN, WIN, WIN_THIS_TURN
from game.lessons.lesson import Lesson
from game.lessons.level import Level
from game.lessons.level_runner import LevelRunner, Status
from game.lessons.loading import read_level
from game.lessons.notation import LEARNER, OPPONENT, written
from game.lessons.search import TooLarge
from game.lessons.vocabulary import read_target
from game.lessons.walkthrough import walkthrough

Kind = Literal["lesson", "puzzle", "challenge"]
KINDS: tuple[Kind, ...] = ("lesson", "puzzle", "challenge")
"""A lesson leads the learner through the moves, and its author plays both seats. A puzzle is one
turn against the best defence. A challenge is to be won against a bot."""


@dataclass
class Plan:
    """What the author says of a level as a whole."""

    kind: Kind = "lesson"
    title: str = ""
    summary: str = ""
    bot: str = "greedy"
    """A challenge's opponent."""
    open_hands: bool = False


class Recording:
    def __init__(self, game: str, start: dict[str, Any], plan: Plan) -> None:
        self.game, self.start, self.plan, self.kind = game, start, plan, plan.kind
        self._bot = plan.bot
        self._remarks: dict[int, str] = {}
        self.lesson = Lesson(_read(self._unsolved()), dictated=self.kind == "lesson")
        """What the author plays."""

    @property
    def answers(self) -> list[Answered]:
        """The learner's, so far."""
        return self._answers(LEARNER)

    @property
    def moves(self) -> list[Move]:
        return [each.move for each in self.answers]

    @property
    def has_work(self) -> bool:
        """Whether anything has been played or typed."""
        typed = (self.plan.title, self.plan.summary, *self._remarks.values())
        return self.lesson.can_rewind or any(typed)

    @property
    def obstacle(self) -> str | None:
        """Why it cannot be saved as it stands: a word under `editor.obstacle`."""
        lesson = self.lesson
        if lesson.status is Status.FAILED:
            return "failed"
        if not self.moves:
            return "no_moves"
        if len(self.moves) >= (schema.MAX_STEPS if self.kind == "lesson" else schema.MAX_MOVES):
            return "too_long"
        if self.kind != "lesson":
            return None if lesson.status is Status.WON else "unfinished"
        decision = lesson.match.decision
        asked = decision is not None and decision.seat == LEARNER
        return None if asked or lesson.match.settled else "unanswered"

    def remark(self, number: int) -> str:
        """What is read before the move with this number, from 0. After the last, it closes."""
        return self._remarks.get(number, "")

    def set_remark(self, number: int, text: str) -> None:
        """It is kept even if the move is taken back."""
        self._remarks[number] = text

    def table(self) -> dict[str, Any]:
        """The level's file. It must have no `obstacle`."""
        edition, moves = self.lesson.level.edition, self.moves
        remarks = [self.remark(number).strip() for number in range(len(moves))]
        table = self._unsolved()
        start = table.pop("start")
        table["solution"] = [written(edition, LEARNER, move) for move in moves]
        if self.kind == "lesson":
            del table["goal"]
            table["step"] = self._steps(remarks)
        elif any(remarks):
            table["solution_hints"] = remarks
        table["open_hands"] = self.plan.open_hands or self.kind == "puzzle"
        table["start"] = start
        replies = [written(edition, OPPONENT, each.move) for each in self._answers(OPPONENT)]
        if replies and self.kind != "puzzle":
            opponent = table.setdefault("opponent", {})
            opponent["replies"] = replies
            opponent["replies"] = replies[: len(walkthrough(_read(table)).replies)]
        return table

    def _unsolved(self) -> dict[str, Any]:
        """The level that the author plays."""
        goal = puzzle_goal(self.start) if self.kind == "puzzle" else WIN
        default = _in_every_language(f"editor.level.{self.kind}")
        table = {
            "version": schema.VERSION,
            "game": self.game,
            "kind": "puzzle" if self.kind == "puzzle" else "lesson",
            "title": self.plan.title.strip() or default,
            "summary": self.plan.summary.strip(),
            "links": False,
            "goal": goal,
            "open_hands": self.plan.open_hands or self.kind == "lesson",
            "start": self.start,
        }
        if self.kind != "lesson":
            table["task"] = _in_every_language(f"editor.level.{goal.replace(' ', '_')}")
        if self.kind == "challenge" and not self.start["b"].get("automa"):
            table["opponent"] = {"bot": self._bot}
        return table

    def _steps(self, remarks: list[str]) -> list[dict[str, Any]]:
        """A move with no remark of its own keeps the last one on show."""
        level, match = self.lesson.level, self.lesson.match
        say: Any = self.plan.summary.strip() or _in_every_language("editor.level.first_step")
        steps = []
        answers = self.answers
        for answer, remark in zip(answers, remarks, strict=True):
            say, targets = remark or say, _targets(level.edition, answer.move)
            steps.append({"say": say, "allow": _only(level.edition, answer), "point_at": targets})
        closing = self.remark(len(remarks)).strip()
        watched = match.game.state.turn > answers[-1].position.snapshot.turn
        if closing or watched:
            steps.append({"say": closing or _in_every_language("editor.level.last_step")})
            if watched:
                steps[-1]["until"] = WIN if match.over else self._reached(answers[-1])
        return steps

    def _reached(self, last: Answered) -> dict[str, Any]:
        """The numbers that have changed since the learner's last move, as a condition."""
        edition, level = self.lesson.level.edition, self.lesson.level
        first, then, now = (
            {
                key: len(fact.ids) if isinstance(fact, Cards) else fact
                for key, fact in edition.facts(game).items()
                if isinstance(fact, Cards) or type(fact) is int
            }
            for game in (
                edition.rules(level.start.state.copy()),
                edition.rules(last.position.snapshot.copy()),
                self.lesson.match.game,
            )
        )
        return start_table({key: now[key] for key in first if now[key] != then[key]}, 0)

    def _answers(self, seat: int) -> list[Answered]:
        """Those that a level writes, which leaves out any that gives itself."""
        main = self.lesson.level.edition.main_decision
        return [
            each
            for each in self.lesson.match.history
            if each.seat == seat and not each.routine and (each.choices > 1 or each.kind == main)
        ]


def puzzle_goal(start: dict[str, Any]) -> str:
    return SURVIVE_THIS_TURN if start.get("active") == "b" else WIN_THIS_TURN


def puzzle_fault(game: str, start: dict[str, Any]) -> Translated | None:
    """Why a position makes no puzzle. It may search for long, so it is a task for a `Thinker`."""
    table = {"title": "?", "game": game, "kind": "puzzle", "goal": puzzle_goal(start)}
    try:
        course = LevelRunner(_read({**table, "start": start}), logged=False)
        assert course.search is not None
        if course.cursor.status is Status.WON:
            return InputError("fault.editor.solves_itself").text
        if course.cursor.status is Status.FAILED or not course.search.wins(course.match):
            if table["goal"] == WIN_THIS_TURN:
                return InputError("fault.editor.cannot_win").text
            return InputError("fault.editor.cannot_survive").text
        course.search.chance(course.match)  # `check` needs all the positions that this does.
        course.search.length(course.match)
    except TooLarge as error:
        return error.text
    return None


def level_fault(table: dict[str, Any]) -> Translated | None:
    """What `check` would say of a level. It too is a task for a `Thinker`."""
    try:
        check_level(_read(table))
    except InputError as error:
        return error.text
    return None


def _read(table: dict[str, Any]) -> Level:
    return read_level(tidied(table))


def _only(edition: Edition, answer: Answered) -> str:
    """The pattern of just that move. A bare basic action would allow any way of paying."""
    move = answer.move
    is_basic = answer.kind == edition.main_decision and move.verb in edition.bare_verbs
    paid = " with vigor" if is_basic and move != END and not move.cards else ""
    return written(edition, LEARNER, move) + paid


def _targets(edition: Edition, move: Move) -> list[str]:
    """Its button and its cards, of those that a level can point at."""
    cards = (found[2] for card in move.cards if (found := MENTION.fullmatch(card)))
    targets = []
    for target in (f"pay_{move.verb}" if move.cards else move.verb, *(f"card:{c}" for c in cards)):
        with suppress(InputError):
            read_target(edition, target)
            targets.append(target)
    return targets


def _in_every_language(key: str) -> Any:
    return msgspec.to_builtins(Translated.build(lambda each: sentence_for(each, key, {})))
