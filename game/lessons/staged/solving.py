"""A staged level's solution: played from the start, or from wherever the learner is."""

from game.engine.reading import InputError, located
from game.glossary import unlinked
from game.lessons.level_runner import Action, Status
from game.lessons.staged.level import StagedLevel, Until
from game.lessons.staged.level_runner import CONFIRM, LOOK, Place, hold
from game.lessons.staged.scenes import Picking, bad_pick
from game.lessons.vocabulary import Target

Line = list[tuple[Action, Place]]
"""Actions, each with the place that it leads to."""


def solution_of(level: StagedLevel) -> Line:
    """Raises `InputError` unless every step's solution ends that step."""
    place, line = Place.first(level), Line()
    while place.status is not Status.WON:
        with located(f"step {place.index + 1}: solution"):
            line += through_step(place)
        place = line[-1][1]
    return line


def through_step(place: Place) -> Line:
    step, scene, line = place.step, place.scene, Line()

    def take(action: Action) -> Place:
        reached = (line[-1][1] if line else place).after(action)
        if reached is None:
            choice = scene.turn.choice if isinstance(scene, Picking) else None
            raise bad_pick(choice) if choice else InputError("fault.staged.unfinished")
        line.append((action, reached))
        return reached

    if place.status is Status.READING or step.until is Until.LOOK:
        take(LOOK if step.until is Until.LOOK else None)
        return line
    end = take(hold(scene.held if step.solution is None else step.solution))
    if step.until is Until.CONFIRM:
        end = take(CONFIRM)
    if end.index == place.index and end.status is not Status.WON:
        goal = end.missed[0]
        number, text = step.goals.index(goal) + 1, unlinked(goal.text or goal.say, "sakura") or "-"
        raise InputError("fault.staged.missed", n=number, text=text)
    return line


def next_touch(place: Place) -> Target | None:
    """The one thing to click that leads toward the step's solution."""
    step, scene = place.step, place.scene
    if step.until is Until.LOOK:
        return Target("rival")
    if scene.is_complete and not place.missed:
        return Target("confirm")
    if step.solution is None:
        return None
    to_take = [name for name in step.solution if scene.can_hold((*scene.held, name))]
    to_drop = [name for name in scene.held if name not in step.solution]
    return next((Target("card", name) for name in to_take + to_drop), None)
