"""The path as the client follows it: the steps on offer, their words, and where each leads."""

from collections.abc import Iterator
from functools import partial
from typing import assert_never

from game.client.base.words import Words, plain
from game.client.play.next_step_card import Offer
from game.client.ui import routes
from game.client.ui.screen import Host
from game.path.choosing import DUEL, Step, next_steps
from game.path.standing import standing_of

_ICONS = {
    "lesson": "hint",
    "drills": "restart",
    "daily": "spark",
    "encounter": "journey",
    "review": "eye",
    "rival": "sword",
}


def offers(app: Host) -> Iterator[Offer]:
    for step in steps_for(app):
        yield Offer(_ICONS[step.kind], *in_words(app.words, step), partial(take, app, step))


def steps_for(app: Host) -> Iterator[Step]:
    return next_steps(standing_of(app.profile, app.files, app.matches, app.today()))


def in_words(words: Words, step: Step) -> tuple[str, str]:
    """Its name and its reason."""
    values = dict(step.reason.values)
    if step.habit is not None:
        values["habit"] = words(f"review.habit.{step.habit}.name")
    name, reason = plain(words.say(step.name)), words(step.reason.key, **values)
    if step.game != DUEL and step.kind != "encounter":
        name = words("path.name.of_spirit", name=name)
    return name, reason


def take(app: Host, step: Step) -> None:
    """A lesson that is offered again is not pressed a second time, however it then goes."""
    if step.answers is not None:
        app.change_profile(revisited=app.profile.revisited | {step.target: step.answers})
    home = partial(app.go, routes.Title())
    match step.kind:
        case "lesson":
            app.go(routes.PathLesson(step.target))
        case "drills" | "daily":
            app.go(routes.Training(step.kind))
        case "encounter":
            app.go(routes.Campaign(step.target))
        case "review":
            app.go(routes.Review(step.target, home))
        case "rival" if step.game == DUEL:
            app.go(routes.FreeDuel(home, level=step.target))
        case "rival":
            app.go(routes.FreeSpirit(step.target, home))
        case _:
            assert_never(step.kind)


def take_next(app: Host) -> None:
    take(app, next(steps_for(app)))
