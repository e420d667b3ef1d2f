"""Which of a step's targets are framed, and at which the arrow points, as the step goes on."""

from collections.abc import Sequence

from pygame import FRect

from game.client.play.lessons.port import LessonPort
from game.client.table.table import Table
from game.lessons.level_runner import Status
from game.lessons.vocabulary import Target


def step_boxes(table: Table, lesson: LessonPort) -> tuple[list[FRect], bool]:
    """The boxes, and whether the first has the arrow.

    It begins at the step's first target. After a move it goes on to the next thing to use, and
    a card that has been put away is no longer framed.
    """
    step = lesson.step
    if lesson.status is not Status.PLAYING or not lesson.moves_in_step:
        return boxes_of(table, step.point_at), True
    boxes = boxes_of(table, [each for each in step.point_at if not _is_put_away(table, each)])
    due = _due_controls(table, lesson) if step.is_guided else []
    for box in boxes:
        if any(_is_about(box, control) for control in due):
            return [box, *(each for each in boxes if each is not box)], True
    if due and all(control == due[0] for control in due):
        return [due[0], *boxes], True
    return boxes, False


def boxes_of(table: Table, targets: Sequence[Target]) -> list[FRect]:
    return [box for target in targets for box in table.locate(target)]


def _is_put_away(table: Table, target: Target) -> bool:
    spread = (sprite.face_up for sprite in table.cards.sprites() if not sprite.inert)
    return target.card is not None and target.card not in spread


def _due_controls(table: Table, lesson: LessonPort) -> list[FRect]:
    """The first control of each move that the step takes. One not yet made goes before a repeat.

    An answer stands for its whole prompt, so that the choice stays the learner's.
    """
    decision, prompt = table.controls.decision, table.prompt
    moves = list(filter(lesson.accepts, decision.options if decision else ()))
    made = {(move.verb, move.cards if move.verb == "play" else ()) for move in lesson.moves_in_step}
    fresh = [move for move in moves if made.isdisjoint({(move.verb, ()), (move.verb, move.cards)})]
    nodes = (node for move in fresh or moves for node in table.controls.nodes_for(move)[:1])
    return [
        (prompt if node.parent is prompt else node).frame_bounds() for node in nodes if node.shown
    ]


def _is_about(box: FRect, control: FRect) -> bool:
    """It is the control, a part of it, or the group that it is in."""
    return box.inflate(2, 2).contains(control) or control.inflate(2, 2).contains(box)
