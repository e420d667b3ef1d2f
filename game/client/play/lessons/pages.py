"""What the coach says and offers as a lesson stands, whether it is on a table or staged."""

from collections.abc import Callable

from game.client.base.words import Rich, Words
from game.client.play.lessons.coach import Action, Coach, Page
from game.client.play.lessons.level_place import AnyLesson, LevelPlace
from game.engine.words import Phrase, Translated
from game.lessons.level_runner import Status

_Run = Callable[[], object]


def in_ink(words: Words, text: Translated | Phrase) -> Rich:
    """A level's own text or one of the game's sentences, for the coach's paper."""
    return words.paper.say(text) if isinstance(text, Phrase) else words.paper.markup(text)


def main_action(words: Words, status: Status, *, hint: _Run, proceed: _Run, finish: _Run) -> Action:
    if status is Status.PLAYING:
        return Action("hint", words("lesson.hint"), hint, "H")
    if status is Status.WON:
        return Action("finish", words("lesson.finish"), finish, "Space")
    name = "next" if status is Status.READING else "retry"
    return Action(name, words(f"lesson.{name}"), proceed, "Space")


def turn_page(
    coach: Coach, words: Words, lesson: AnyLesson, place: LevelPlace, action: Action
) -> None:
    step, status = lesson.step, lesson.status
    coach.show(
        Page(
            place.heading(words, lesson.level),
            in_ink(words, step.say),
            [] if status is Status.READING else in_ink(words, step.task),
            lesson.step_number - 1,
            lesson.step_count,
            action,
            status is not Status.PLAYING,
        )
    )
    coach.tools["undo"].enabled = lesson.can_rewind
    coach.tools["skip"].enabled = lesson.can_skip
