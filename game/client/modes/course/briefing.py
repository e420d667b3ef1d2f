"""What the map says of one level: its cards, its aim, its stars, and the way in."""

from collections.abc import Callable

from game.client.base import theme
from game.client.base.words import Words
from game.client.play.skins import SKINS
from game.client.ui.screen import DialogHost
from game.client.ui.stars import star
from game.client.ui.widgets import Button, label, paragraph
from game.lessons.any_level import AnyLevel
from game.lessons.level import Level
from game.scene import CENTRE, Node, Panel

_OWN = ("a.hand", "a.specials", "a.field")
_FAN = 3


def briefing(app: DialogHost, level: AnyLevel, width: float, play: Callable[[], object]) -> Node:
    words = Words(app.words.language, level.game)
    panel = Panel(
        width, 164, (40, 32, 68), fill_to=theme.SOLID_LACQUER, radius=16, border=theme.GOLD
    )
    faces = _opening_cards(level)
    for at, face in enumerate(faces or [None] * _FAN):
        lean = at - (len(faces or range(_FAN)) - 1) / 2
        picture = panel.add(SKINS[level.game].picture(app, face, scale=0.42))
        picture.position, picture.rotation = (122 + lean * 50, 80 + abs(lean) * 6), lean * 8
    panel.add(label(app, words.of(level.title), 250, 38, 34, family="serif", width=520))
    panel.add(paragraph(app, words.markup(level.summary), 250, 68, 520, 24, height=88))
    aims = [words("lesson.star_finish"), *(words.of(each.text) for each in level.stars)]
    for row, text in enumerate(aims):
        panel.add(star(True, 24, 806, 42 + row * 40))
        panel.add(label(app, words.markup(text), 828, 42 + row * 40, 22, theme.MUTED, width=340))
    text = words("map.resume" if app.profile.bookmark_in(level.id) else "map.play")
    button = Button(app, text, play, 200, 96, look="primary", size=32, anchor=CENTRE, name="play")
    panel.add(button).position = (width - 122, 82)
    return panel


def _opening_cards(level: AnyLevel) -> list[str]:
    """A few of those that the learner starts with, and so may know."""
    if not isinstance(level, Level):
        return []
    piles = level.start.state.piles
    own = (card.face.id for card in piles.all() if piles.place(card).key in _OWN)
    return list(dict.fromkeys(own))[:_FAN]
