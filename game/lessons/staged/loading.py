"""Reads a staged level, and refuses it with the place and the cause if anything is wrong."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from game.engine.reading import InputError, convert, fold, located, unknown
from game.engine.zones import SEAT_NAMES
from game.lessons.reader import Reader, check_id, digest_of
from game.lessons.schema import Names, Table, check_version
from game.lessons.staged import schema
from game.lessons.staged.facts import read_facts, read_id
from game.lessons.staged.level import Goal, StagedLevel, Star, Step, Until
from game.lessons.staged.scenes import Building, Ids, Picking, Scene, preferred
from game.lessons.vocabulary import Target
from game.sakura.catalogue import catalogue
from game.sakura.formats import FORMATS, Goddesses

BUILDER, PICKS = "builder", "picks"
PLACES = {
    BUILDER: ("rival", "ruler", "notes", "confirm"),
    PICKS: ("ruler", "others", "confirm"),
}
_ITEMS = {BUILDER: "card", PICKS: "goddess"}
_ENDINGS = {BUILDER: tuple(Until), PICKS: (Until.NEXT, Until.CONFIRM)}


def read_staged_level(table: Mapping[str, Any]) -> StagedLevel:
    check_version(table)
    return _Reader(convert(table, schema.LevelTable)).level(digest_of(table))


class _Reader(Reader):
    def __init__(self, file: schema.LevelTable) -> None:
        super().__init__(StagedLevel.game)
        self.file, self.stage = file, fold(file.stage)
        if self.stage not in PLACES:
            raise unknown("stage", file.stage, PLACES).at("stage")
        self.scene = self.start(file.start)
        """As the step being read finds it, with stand-ins for the learner's picks."""

    def level(self, digest: str) -> StagedLevel:
        file = self.file
        check_id(file.id)
        return StagedLevel(
            id=file.id,
            digest=digest,
            title=self.needed("title", file.title),
            summary=self.text("summary", file.summary),
            teaches=self.each("teaches", file.teaches, self.term),
            start=self.scene,
            steps=self.tables("step", file.step, self.step),
            stars=self.tables("stars", file.stars, self.star),
            texts=tuple(self.texts),
        )

    def start(self, table: Table) -> Scene:
        with located("start"):
            if self.stage == BUILDER:
                return self.building(convert(table, schema.BuilderTable))
            return self.picking(convert(table, schema.PicksTable))

    def building(self, table: schema.BuilderTable) -> Building:
        rival = self.pair("rival", table.rival) if table.rival else ()
        scene = Building(self.pair("pair", table.pair), rival)
        return replace(scene, held=self.held("cards", table.cards, scene))

    def pair(self, key: str, names: Names) -> Goddesses:
        pair = self.each(key, names, catalogue().goddess)
        if len(pair) != 2 or len({each.number for each in pair} - {0}) != 2:
            raise InputError("fault.deck.pair").at(key)
        return pair

    def picking(self, table: schema.PicksTable) -> Picking:
        if fold(table.format) not in FORMATS:
            raise unknown("format", table.format, FORMATS).at("format")
        own, theirs = (
            tuple(self.each(key, pick, lambda name: catalogue().goddess(name).id) for pick in picks)
            for key, picks in (("a", table.a), ("b", table.b))
        )
        scene = Picking(
            fold(table.format), own, theirs, tuple(map(SEAT_NAMES.index, table.winners))
        )
        if scene.turn == (None, None):
            raise InputError("fault.staged.no_pick")
        return scene

    def held(self, key: str, names: Names, scene: Scene) -> Ids:
        ids = self.each(key, names, lambda name: read_id(name, scene))
        if isinstance(scene, Building) and not scene.can_hold(ids):
            raise InputError("fault.staged.too_many").at(key)
        return ids

    def step(self, table: schema.StepTable) -> Step:
        start = None if table.start is None else self.start(table.start)
        scene = self.scene = start or self.scene
        until, solution = self.until(table), table.solution
        step = Step(
            say=self.needed("say", table.say),
            task=self.text("task", table.task),
            hint=self.text("hint", table.hint),
            point_at=self.each("point_at", table.point_at, self.target),
            start=start,
            until=until,
            reveal=table.reveal,
            goals=self.tables("goal", table.goal, lambda goal: self.goal(goal, until)),
            solution=None if solution is None else self.held("solution", solution, scene),
        )
        if step.reveal:
            if not isinstance(scene, Picking) or scene.turn.reveal is None:
                raise InputError("fault.staged.early_reveal").at("reveal")
            if until is not Until.NEXT:
                raise InputError("fault.staged.reveal_is_read").at("reveal")
        elif isinstance(scene, Picking):
            if (choice := scene.turn.choice) is None:
                raise InputError("fault.staged.no_pick_left")
            if until is Until.CONFIRM:
                self.scene = replace(scene, held=preferred(choice)).confirmed()
        elif until is Until.LOOK and not scene.rival:
            raise InputError("fault.staged.no_rival").at("until")
        return step

    def until(self, table: schema.StepTable) -> Until:
        endings = _ENDINGS[self.stage]
        with_goals = Until.GOALS if self.stage == BUILDER else Until.CONFIRM
        name = fold(table.until or (with_goals if table.goal else Until.NEXT))
        if name not in endings:
            raise unknown("value", name, map(str, endings)).at("until")
        until = Until(name)
        if until is Until.GOALS and not table.goal:
            raise InputError("fault.staged.no_goal").at("until")
        if until in (Until.NEXT, Until.LOOK) and (table.goal or table.solution is not None):
            raise InputError("fault.staged.needless_goal", until=until)
        return until

    def goal(self, table: schema.GoalTable, until: Until) -> Goal:
        with located("when"):
            facts = tuple(read_facts(table.when, self.scene))
        say = (self.needed if until is Until.CONFIRM else self.text)("say", table.say)
        targets = self.each("point_at", table.point_at, self.target)
        return Goal(facts, self.text("text", table.text), say, targets)

    def star(self, table: schema.StarTable) -> Star:
        if not (table.no_hints or table.no_retries):
            raise InputError("fault.level.needs_one_of", keys="no_hints, no_retries")
        return Star(self.needed("text", table.text), table.no_hints, table.no_retries)

    def target(self, text: str) -> Target:
        head, colon, name = text.partition(":")
        if colon and fold(head) == _ITEMS[self.stage]:
            return Target("card", read_id(name, self.scene))
        if fold(text) not in PLACES[self.stage]:
            raise unknown("target", text, PLACES[self.stage])
        return Target(fold(text))
