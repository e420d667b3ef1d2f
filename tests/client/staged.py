"""Plays the lessons that stand on the builder and the picker."""

import pygame

from game.lessons.level_runner import Status
from game.lessons.staged.level import Until


def take(user, use, wanted):
    """Put back what is not wanted and take what is, until the step is over."""
    lesson = user.screen.lesson
    step, held = lesson.step, lesson.scene.held
    for name in [n for n in held if n not in wanted] + [n for n in wanted if n not in held]:
        if lesson.step is step:
            use(name)


def play_step(user, use):
    lesson = user.screen.lesson
    step = lesson.step
    if lesson.status is Status.READING:
        use("next")
    elif step.until is Until.LOOK:
        use("rival")
        user.press(pygame.K_ESCAPE)
    else:
        take(user, use, step.solution)
        if step.until is Until.CONFIRM:
            use("confirm")
    user.watch()
    assert lesson.step is not step or lesson.status is Status.WON


def play_staged_level(user, use, at_each_stop=lambda: None):
    while user.screen.lesson.status is not Status.WON:
        at_each_stop()
        play_step(user, use)
    assert user.dialog.name == "outcome"
