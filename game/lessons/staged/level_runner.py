"""Where an attempt at a staged level stands, and where each action takes it."""

from dataclasses import dataclass, replace

from game.engine.decisions import Move
from game.lessons.level_runner import Action, Status
from game.lessons.staged.level import Goal, StagedLevel, Step, Until
from game.lessons.staged.scenes import Ids, Scene

LOOK, CONFIRM = Move("look"), Move("confirm")
_HOLD = "hold"


def hold(ids: Ids) -> Move:
    """Have exactly these cards in the deck, or these goddesses picked."""
    return Move(_HOLD, ids)


@dataclass(frozen=True)
class Place:
    level: StagedLevel
    index: int
    scene: Scene
    status: Status

    @staticmethod
    def first(level: StagedLevel) -> "Place":
        return Place(level, -1, level.start, Status.READING)._onward()

    @property
    def step(self) -> Step:
        return self.level.steps[self.index]

    @property
    def missed(self) -> list[Goal]:
        return [g for g in self.step.goals if not all(f.holds(self.scene) for f in g.facts)]

    def after(self, action: Action) -> "Place | None":
        """None if the action cannot be taken here. None as the action is Next, or Try again."""
        until, status = self.step.until, self.status
        if status is Status.WON:
            return None
        if action is None:
            if status is Status.FAILED:
                return replace(self, status=Status.PLAYING)
            return self._onward() if status is Status.READING else None
        if action == LOOK:
            return self._onward() if until is Until.LOOK else None
        if action == CONFIRM:
            if until is not Until.CONFIRM or not self.scene.is_complete:
                return None
            return replace(self, status=Status.FAILED) if self.missed else self._confirmed()
        if action.verb != _HOLD or self.step.reveal or not self.scene.can_hold(action.cards):
            return None
        changed = replace(self, scene=replace(self.scene, held=action.cards))
        if until is Until.GOALS and not changed.missed:
            return changed._onward()
        return changed._waiting()

    def _confirmed(self) -> "Place":
        """A last pick stays on show, since the series may have nothing after it."""
        last = self.step is self.level.steps[-1]
        return (self if last else replace(self, scene=self.scene.confirmed()))._onward()

    def _onward(self) -> "Place":
        index = self.index + 1
        if index == len(self.level.steps):
            return replace(self, status=Status.WON)
        scene = self.level.steps[index].start or self.scene
        return replace(self, index=index, scene=scene)._waiting()

    def _waiting(self) -> "Place":
        """Goals that were met before they were set are still read."""
        until = self.step.until
        read = until is Until.NEXT or (until is Until.GOALS and not self.missed)
        return replace(self, status=Status.READING if read else Status.PLAYING)
