"""The end of a lesson's duel: the winner in triumph, and the story of the game."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise

from game.client.base import theme
from game.client.base.words import Words
from game.client.games.sakura.card_faces import CardPicture
from game.client.play.lessons.level_place import LevelPlace
from game.client.play.lessons.outcome import star_fan, star_rows, ways_on
from game.client.play.lessons.port import LessonPort
from game.client.table.port import SeatPort
from game.client.ui import routes
from game.client.ui.celebration import brush_title, celebrate, petal_storm
from game.client.ui.dialogs import Way
from game.client.ui.entrances import enter
from game.client.ui.figures import Figure
from game.client.ui.ornaments import ruled_title
from game.client.ui.screen import DEAF_SECONDS, Dialog, Host, Screen
from game.client.ui.widgets import Button, label, paragraph
from game.engine.zones import SEATS
from game.lessons.notation import LEARNER, OPPONENT
from game.lessons.recap import Blow, Highlight, Recap, recap_of
from game.sakura.catalogue import catalogue
from game.sakura.rules.board import LIFE
from game.scene import Circle, Curve, Glow, Node, Panel, Svg

_SIZE = (1760, 1010)
_LEFT, _ROOM = 720, 990
"""Of the recap."""
_CHART = (930, 160)
_WELL = (12, 9, 24, 150)
_MOST_LABELS = 24


def victory_dialog(
    app: Host,
    port: SeatPort,
    lesson: LessonPort,
    place: LevelPlace,
    again: Callable[[], Screen],
    *others: Way,
) -> Dialog:
    words, first = CardPicture.words(app), port.first_view()
    recap = recap_of(first.turn, [first.areas[area.key] for area in LIFE], port.events(0))
    dialog = Dialog(app, *_SIZE)
    dialog.name, dialog.deaf_for, panel = "outcome", DEAF_SECONDS, dialog.panel
    brush_title(dialog, words("result.victory"), theme.VERMILION)
    panel.add(_backdrop(app))
    her = catalogue().goddesses[first.sides[LEARNER].goddesses[0]]
    winner = panel.add(Figure(her.art, 330, facing=1, size=0.92))
    winner.y = 540
    winner.strike_pose("win")
    panel.add(star_fan(app, lesson, 0.62)).position = (360, 590)
    panel.add(star_rows(app, lesson, 620, 44)).position = (50, 652)
    text = words.markup(lesson.epilogue)
    panel.add(paragraph(app, text, 50, 820, 620, 23, theme.BRIGHT_GOLD, height=72, align="centre"))

    title = words("path.recap.title", n=max(recap.lives))
    panel.add(ruled_title(app, title, _LEFT, 200, _ROOM))
    story = [panel.add(_life_chart(app, recap))]
    moments = recap.highlights(LEARNER)
    for at, (kind, blow) in enumerate(moments):
        story.append(panel.add(_moment(app, words, kind, blow)))
        story[-1].position = (_LEFT + (at + (3 - len(moments)) / 2) * 334, 490)
    story.append(panel.add(_tallies(app, words, recap)))
    enter(app, [winner, *story])

    reference = partial(app.go, routes.TableReference())
    button = Button(app, words("path.reference.title"), reference, 330, 64, icon="book", size=24)
    panel.add(button).position, button.name = (_SIZE[0] - 380, 62), "reference"
    dialog.add_buttons(*ways_on(app, lesson, place, again), *others)
    celebrate(dialog)
    app.sounds.play("win")
    return dialog


def _backdrop(app: Host) -> Node:
    """A sun behind the winner, and petals that fall on her alone and leave the recap clear."""
    stage = Node(_LEFT - 40, 480, x=20, y=170)
    stage.clips = stage.inert = True
    stage.add(Glow.radial(240, (255, 170, 110, 170), x=340, y=240))
    stage.add(Circle(170, (255, 226, 196), fill_to=(226, 120, 130), x=340, y=220))
    stage.add(Svg(theme.art("effects/enso"), 440, 440, tint=theme.VERMILION, x=120, y=0))
    stage.add(petal_storm(app))
    return stage


def _life_chart(app: Host, recap: Recap) -> Node:
    """The opponent's line is dashed, so that colour is not the only sign."""
    (width, height), turns = _CHART, list(recap.lives)
    chart = Node(x=_LEFT + 44, y=284, name="lives")
    most, pitch = max(map(max, recap.lives.values())), width / (len(turns) - 1)
    for life in (0, most // 2, most):
        y = height * (1 - life / most)
        chart.add(Panel(width, 2, theme.FAINT_LINE, y=y - 1))
        chart.add(label(app, str(life), -14, y, 20, theme.MUTED, align="right"))
    every = -(-len(turns) // _MOST_LABELS)
    for at in range(len(turns) - 1, 0, -every):
        number = str(turns[at])
        chart.add(label(app, number, at * pitch, height + 24, 19, theme.MUTED, align="centre"))
    for seat, key in ((OPPONENT, "their_life"), (LEARNER, "your_life")):
        ink, dash = theme.SEAT_COLOURS[seat], 9 * (seat == OPPONENT)
        lives = (each[seat] for each in recap.lives.values())
        points = [(at * pitch, height * (1 - life / most)) for at, life in enumerate(lives)]
        for start, end in pairwise(points):
            chart.add(Curve(start, end, ink, thickness=5, dash=dash))
        chart.add(Circle(8, ink, x=points[-1][0], y=points[-1][1]))
        x = width - 480 + seat * 230
        chart.add(Curve((x, -30), (x + 44, -30), ink, thickness=5, dash=dash))
        chart.add(label(app, app.words(f"path.recap.{key}"), x + 56, -30, 21, ink, width=170))
    return chart


def _moment(app: Host, words: Words, kind: Highlight, blow: Blow) -> Node:
    tile = Panel(322, 212, _WELL, radius=14, name=f"moment {kind}")
    tile.add(CardPicture(app, blow.card, scale=0.54)).position = (78, 106)
    ink = theme.SEAT_COLOURS[1 - blow.seat]
    tile.add(label(app, words(f"path.recap.{kind}"), 154, 40, 23, ink, family="bold", width=160))
    text = words("path.recap.blow", turn=blow.turn, card=blow.card or "", n=blow.life)
    tile.add(paragraph(app, text, 154, 66, 160, 22, height=136, links=False))
    return tile


def _tallies(app: Host, words: Words, recap: Recap) -> Node:
    table = Panel(_ROOM, 170, _WELL, radius=14, x=_LEFT, y=716, name="tallies")
    hits = [recap.attacks_on(1 - seat) for seat in SEATS]
    lost = [recap.life_lost(seat) for seat in SEATS]
    columns = {
        "hits": [len(each) for each in hits],
        "aura": [sum(blow.aura for blow in each) for each in hits],
        "life": [sum(blow.life for blow in each) for each in hits],
        "deck": [each["rebuild"] + each["impatience"] for each in lost],
    }
    for seat, key in ((LEARNER, "seat.you"), (OPPONENT, "seat.opponent")):
        ink, y = theme.SEAT_COLOURS[seat], 92 + seat * 46
        table.add(label(app, words(key), 24, y, 24, ink, family="bold", width=150))
        for at, counts in enumerate(columns.values()):
            count = str(counts[seat])
            table.add(label(app, count, 280 + at * 200, y, 32, family="bold", align="centre"))
    for at, key in enumerate(columns):
        text, x = words(f"path.recap.{key}"), 184 + at * 200
        table.add(paragraph(app, text, x, 10, 192, 20, theme.MUTED, height=58, align="centre"))
    return table
