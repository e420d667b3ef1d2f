"""The first visit to Play Spirit offers its first lesson."""

from functools import partial

from game.client.ui import routes
from game.client.ui.dialogs import message_dialog
from game.client.ui.screen import Host
from game.path.choosing import SPIRIT
from game.path.outline import lessons


def offer_first_lesson(app: Host) -> None:
    """Once, and not to someone who has found the lessons already."""
    course = [each.id for each in lessons() if each.game == SPIRIT]
    if app.profile.spirit_welcomed or any(each in app.profile.stars for each in course):
        return
    app.change_profile(spirit_welcomed=True)
    words, begin = app.words, partial(app.go, routes.PathLesson(course[0]))
    dialog = message_dialog(
        app,
        words("path.spirit_welcome"),
        1040,
        ("first_lesson", words("title.first_lesson"), begin),
        ("know_game", words("path.just_play"), lambda: None),
    )
    dialog.name = "spirit welcome"
    app.open(dialog)
