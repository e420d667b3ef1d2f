"""What `check` demands of a level."""

from game.engine.faults import TerminalError
from game.engine.languages import COMPLETE_LANGUAGES
from game.glossary import unlinked
from game.lessons.any_level import AnyLevel
from game.lessons.lesson import Lesson
from game.lessons.level import Level
from game.lessons.mined.listing import Tags
from game.lessons.mined.proof import Proof
from game.lessons.solver import report
from game.lessons.staged.solving import solution_of
from game.lessons.walkthrough import walkthrough


def check_level(level: AnyLevel, *, shipped: bool = False) -> None:
    """Raise `InputError` unless the solution earns every star, and a puzzle is proved."""
    if shipped:
        if not level.id:
            raise TerminalError("id: a shipped level needs one")
        for place, text in level.texts:
            for language in COMPLETE_LANGUAGES:
                if not text.written(language):
                    raise TerminalError(f"{place}: lacks {language}")
    if isinstance(level, Level):
        _check_on_the_table(level)
    else:
        solution_of(level)


def _check_on_the_table(level: Level) -> None:
    if level.kind == "puzzle" and not report(level).solvable:
        raise TerminalError("cannot be solved against the best defence")
    walk = walkthrough(level)
    if walk.fault is not None:
        raise TerminalError(f"solution: {walk.fault}")
    if level.training is not None:
        _check_for_training(level, level.training)
    lesson = Lesson(level)
    for action in walk.actions.values():
        if action is None:
            lesson.proceed()
        else:
            lesson.offer(action)
    for text, met in lesson.criteria:
        if not met:
            star = unlinked(text, level.game)["en"]
            raise TerminalError(f"solution: in {lesson.moves} moves, misses the star {star!r}")


def _check_for_training(level: Level, tags: Tags) -> None:
    if level.kind != "puzzle":
        raise TerminalError('training: only a "puzzle" can have it')
    proof = Proof(level)
    if fault := proof.fault():
        raise TerminalError(f"training: {fault}")
    if proof.theme != tags.theme:
        raise TerminalError(f'training.theme: its solution makes it "{proof.theme}"')
