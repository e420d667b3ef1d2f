"""Reads a level file, and refuses it with the place and the cause if anything in it is wrong."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from game import games
from game.ai.bots import NAMES
from game.engine.decisions import Move
from game.engine.edition import Facts
from game.engine.expectations import differences, facts_of, flatten
from game.engine.reading import InputError, convert, fold, located, read_authored, unknown
from game.engine.starts import Start
from game.engine.words import Translated
from game.lessons import notation, schema
from game.lessons.conditions import NAMED, Condition
from game.lessons.level import (
    BEST,
    PASSIVE,
    SPARRING,
    Cue,
    FormerOpponent,
    Layout,
    Level,
    Remark,
    Star,
    Step,
    Tone,
)
from game.lessons.mined.texts import with_texts
from game.lessons.notation import LEARNER, OPPONENT, Pattern
from game.lessons.reader import Reader, check_id, digest_of
from game.lessons.vocabulary import Target, read_decision, read_target


def load_level(path: Path) -> Level:
    table = read_authored(path)
    with located(path):
        return read_level(table)


def read_level(table: Mapping[str, Any]) -> Level:
    schema.check_version(table)
    file = convert(with_texts(table), schema.LevelTable)
    level = _Reader(file).level(digest_of(table))
    if level.kind == "puzzle":
        _check_puzzle(level)
    return level


def _check_puzzle(level: Level) -> None:
    """The proof covers one turn of free play on both sides, so nothing may steer either."""
    if level.goal is None or not level.goal.within_turn:
        raise InputError("fault.level.puzzle_goal").at("goal")
    if level.script or level.replies or level.bot != BEST:
        raise InputError("fault.level.puzzle_opponent").at("opponent")
    for number, step in enumerate(level.steps[:-1], 1):
        if not step.is_read or step.start or step.opponent or step.mistakes or step.fails:
            raise InputError("fault.level.puzzle_steps").at(f"step {number}")


class _Reader(Reader):
    def __init__(self, file: schema.LevelTable) -> None:
        self.file = file
        with located("game"):
            self.edition = games.edition(fold(file.game))
        super().__init__(self.edition.rules.name, links=file.links)
        self.facts: Facts = {}
        """Those of every position so far, which a condition may name."""
        self.start = self.layout(file.start)
        self.skip = self.skipped(file.skip)

    def level(self, digest: str) -> Level:
        file = self.file
        check_id(file.id)
        title, summary = self.needed("title", file.title), self.text("summary", file.summary)
        steps = self.tables("step", file.step, self.step)
        goal = None if file.goal is None else self.condition("goal", file.goal)
        if goal is not None:
            steps += (self.closing(steps, goal, summary),)
        elif not steps:
            raise InputError("fault.level.no_goal")
        puzzle = file.kind == "puzzle"
        bot = self.bot("opponent.bot", file.opponent.bot) or (BEST if puzzle else None)
        solution = self.moves("solution", file.solution, LEARNER)
        if len(file.solution_hints) > len(solution):
            raise InputError("fault.level.spare_hints", n=len(solution)).at("solution_hints")
        hints = enumerate(file.solution_hints, 1)
        return Level(
            id=file.id,
            digest=digest,
            title=title,
            summary=summary,
            kind=file.kind,
            game=fold(file.game),
            edition=self.edition,
            teaches=self.each("teaches", file.teaches, self.term),
            open_hands=file.open_hands or puzzle,
            start=self.start,
            goal=goal,
            turn_limit=file.turn_limit,
            steps=steps,
            fails=self.tables("fail", file.fail, self.fail),
            tips=self.tables("tip", file.tip, self.tip),
            stars=self.tables("stars", file.stars, self.star),
            script=self.moves("opponent.moves", file.opponent.moves, OPPONENT),
            replies=self.moves("opponent.replies", file.opponent.replies, OPPONENT),
            bot=bot,
            solution=solution,
            solution_hints=tuple(self.text(f"solution_hints {n}", hint) for n, hint in hints),
            epilogue=self.text("epilogue", file.epilogue),
            former_opponent=self.former(file.opponent.former),
            texts=tuple(self.texts),
            training=file.training,
        )

    def bot(self, key: str, name: str | None) -> str | None:
        bots = (PASSIVE, BEST, *NAMES, *[SPARRING] * (self.game == "sakura"))
        if name and fold(name) not in bots:
            raise unknown("bot", fold(name), bots).at(key)
        return fold(name) if name else None

    def former(self, table: schema.FormerTable | None) -> FormerOpponent | None:
        if table is None:
            return None
        script = self.moves("opponent.former.moves", table.moves, OPPONENT)
        return FormerOpponent(script, self.bot("opponent.former.bot", table.bot))

    def step(self, table: schema.StepTable) -> Step:
        start = None if table.start is None else self.layout(table.start)
        return Step(
            say=self.needed("say", table.say),
            task=self.text("task", table.task),
            hint=self.text("hint", table.hint),
            skip=self.skip if table.skip is None else self.skipped(table.skip),
            point_at=self.targets(table.point_at),
            explains=self.each("explains", table.explains, self.term),
            start=start,
            allow=self.patterns("allow", table.allow),
            until=None if table.until is None else self.condition("until", table.until),
            opponent=self.moves("opponent", table.opponent, OPPONENT),
            turn_limit=table.turn_limit,
            mistakes=self.tables("mistake", table.mistake, self.mistake),
            fails=self.tables("fail", table.fail, self.fail),
        )

    def closing(self, steps: Sequence[Step], goal: Condition, summary: Translated) -> Step:
        """A last step that is only read introduces the free play, and lends it all it has."""
        task, hint = self.text("task", self.file.task), self.text("hint", self.file.hint)
        step = Step(summary, task, hint, self.skip)
        if steps and (last := steps[-1]).is_read:
            step = replace(
                last, task=last.task or task, hint=last.hint or hint, start=None, opponent=()
            )
        return replace(step, until=goal, closing=True)

    def mistake(self, table: schema.MistakeTable) -> Cue:
        if not table.move and table.when is None:
            raise InputError("fault.level.needs_one_of", keys="move, when")
        remark = self.remark(table.say, "mistake", table.point_at)
        return Cue(remark, self.condition("when", table.when), self.patterns("move", table.move))

    def fail(self, table: schema.FailTable) -> Cue:
        remark = self.remark(table.say, "failure", table.point_at)
        return Cue(remark, self.condition("when", table.when))

    def tip(self, table: schema.TipTable) -> Cue:
        return Cue(
            self.remark(table.say, "tip", table.point_at),
            self.condition("when", table.when),
            self.patterns("legal", table.legal),
            self.each("decision", table.decision, lambda text: read_decision(self.edition, text)),
        )

    def star(self, table: schema.StarTable) -> Star:
        if not (table.when or table.max_moves or table.no_hints or table.no_retries):
            raise InputError(
                "fault.level.needs_one_of", keys="when, max_moves, no_hints, no_retries"
            )
        text, when = self.needed("text", table.text), self.condition("when", table.when)
        return Star(text, when, table.max_moves, table.no_hints, table.no_retries)

    def layout(self, table: schema.Table) -> Layout:
        with located("start"):
            if dict(flatten(table)).get("a.automa"):
                raise InputError("fault.level.learner").at("a.automa")
            layout = Layout(self.edition.position(table), Start(table).phase() == "main")
        self.facts |= facts_of(self.edition, self.edition.rules(layout.state.copy()))
        return layout

    def condition(self, key: str, value: str | schema.Table | None) -> Condition:
        if value is None:
            return Condition()
        with located(key):
            if isinstance(value, str):
                if fold(value) not in NAMED:
                    raise unknown("goal", value, NAMED)
                return Condition(fold(value))
            if not value:
                raise InputError("fault.level.no_fact")
            differences(self.edition, self.facts, value)
            return Condition(facts=value)

    def remark(self, say: schema.Text, tone: Tone, point_at: schema.Names) -> Remark:
        return Remark(self.needed("say", say), tone, self.targets(point_at))

    def skipped(self, names: schema.Names) -> tuple[str, ...]:
        kinds = self.each("skip", names, lambda text: read_decision(self.edition, text))
        if self.edition.main_decision in kinds:
            raise InputError("fault.level.main_phase").at("skip")
        return kinds

    def targets(self, names: schema.Names) -> tuple[Target, ...]:
        return self.each("point_at", names, lambda text: read_target(self.edition, text))

    def patterns(self, key: str, names: schema.Names) -> tuple[Pattern, ...]:
        return self.each(key, names, lambda text: notation.read_pattern(self.edition, text))

    def moves(self, key: str, names: schema.Names, seat: int) -> tuple[Move, ...]:
        return self.each(key, names, lambda text: notation.read_move(self.edition, text, seat))
