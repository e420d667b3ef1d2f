"""A campaign that has been read: every encounter in it can be reached and dealt."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from game.campaigns.story import roads
from game.campaigns.story.kits import Bout, Kit
from game.engine.dealer import Lineup
from game.engine.game import Game
from game.engine.words import Translated
from game.lessons.conditions import Condition
from game.lessons.level import Level
from game.lessons.notation import LEARNER


class Region(NamedTuple):
    id: str
    title: Translated
    scenery: str


class Goal(NamedTuple):
    text: Translated
    when: Condition


@dataclass(frozen=True, eq=False)
class Encounter:
    id: str
    title: Translated
    region: Region
    after: tuple[str, ...]
    """Winning any one of these opens it. With none it is open from the start."""
    at: tuple[float, float] | None
    landmark: str
    boss: bool
    before: Translated
    won: Translated
    task: Bout | Level
    suggested: Lineup
    goals: tuple[Goal, ...]
    unlocks: Mapping[str, int]

    def is_open(self, won: Collection[str]) -> bool:
        return roads.is_open(self.id, self.after, won)


@dataclass(frozen=True, eq=False)
class Campaign:
    id: str
    title: Translated
    summary: Translated
    prologue: Translated
    ending: Translated
    kit: Kit
    deck: Lineup
    regions: tuple[Region, ...]
    encounters: Mapping[str, Encounter]
    last: Encounter
    own_levels: tuple[Encounter, ...]
    """Those whose level is written in the file, and so is checked with it."""
    texts: tuple[tuple[str, Translated], ...]
    """Every text, with its place in the file."""

    @property
    def game(self) -> str:
        return self.kit.edition.rules.name

    def within(self, region: Region) -> list[Encounter]:
        return [each for each in self.encounters.values() if each.region == region]

    def owned(self, won: Iterable[str]) -> Counter[str]:
        """The forms or the cards that a player has after these wins."""
        owned = self.kit.needs(self.deck)
        for name in won:
            if name in self.encounters:
                owned.update(self.encounters[name].unlocks)
        return owned

    def main_road(self) -> set[str]:
        """The encounters that lead to the last. Any other is on a side path."""
        return roads.main_road(self._roads, self.last.id)

    def way_on(self, won: Collection[str], at: str) -> Encounter | None:
        return self.encounters.get(roads.way_on(self._roads, self.last.id, won, at) or "")

    @property
    def _roads(self) -> roads.Roads:
        return {name: each.after for name, each in self.encounters.items()}

    def verdict(self, encounter: Encounter, game: Game[Any]) -> list[bool] | None:
        """Which goals were met, if the player has won this game."""
        result = game.state.result
        if result is None or result.winner != LEARNER:
            return None
        return [goal.when.holds(self.kit.edition, game) for goal in encounter.goals]


def passed_on_every_way(encounters: Mapping[str, Encounter]) -> dict[str, set[str]]:
    """For each encounter that can be reached, those that must have been won first."""
    passed: dict[str, set[str]] = {}
    changed = True
    while changed:
        changed = False
        for name, encounter in encounters.items():
            ways = [passed[each] | {each} for each in encounter.after if each in passed]
            if ways or not encounter.after:
                common = set.intersection(*ways) if ways else set()
                changed |= passed.get(name) != common
                passed[name] = common
    return passed
