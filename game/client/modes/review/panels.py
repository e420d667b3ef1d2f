"""The panels around a review's graph and card: its score, its story and its habits."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from game.ai.coach.review.findings import Episode, Habit, Review
from game.client.base import theme
from game.client.base.words import Words
from game.client.games.sakura.portraits import standing
from game.client.modes.review.episode_card import CARD_HEIGHT, CARD_WIDTH
from game.client.modes.review.lessons import lesson_for
from game.client.modes.review.marks import chances_text, mark
from game.client.play.hints.advice_text import percent
from game.client.ui import cast
from game.client.ui.context import Context
from game.client.ui.ornaments import meter, ruled_title
from game.client.ui.screen import Host
from game.client.ui.widgets import Button, centre_lines, label, lacquer, paragraph
from game.scene import Node, Panel, Scroller

SCORE_SIZE = (400, 420)
STORY_WIDTH, HABITS_WIDTH = 470, 530
_COUNTED = ("good", "mistake", "blunder", "missed_win")
_ROW = 68


def score_panel(app: Context, review: Review) -> Panel:
    """The accuracy comes last of all."""
    words, (width, height) = app.words, SCORE_SIZE
    panel = lacquer(width, height)
    panel.add(ruled_title(app, words("review.accuracy"), 24, 38, width - 48))
    figure = "…" if review.accuracy is None else percent(review.accuracy)
    panel.add(
        label(app, figure, width / 2, 116, 72, family="serif", align="centre")
    ).name = "accuracy"
    panel.add(meter(review.accuracy or 0, width - 48, 12, theme.JADE, 24, 166))
    judged = words("review.judged", n=review.judged)
    panel.add(label(app, judged, width / 2, 202, 20, theme.MUTED, align="centre", width=width - 48))
    counts = Counter(each.kind.replace("found_win", "good") for each in review.story())
    for at, kind in enumerate(_COUNTED):
        y, ink = 250 + 44 * at, theme.PAPER if counts[kind] else theme.MUTED
        panel.add(mark(app, kind, 44, y, 17))
        panel.add(label(app, words(f"review.count.{kind}"), 74, y, 24, ink, width=width - 160))
        panel.add(
            label(app, str(counts[kind]), width - 28, y, 26, ink, family="bold", align="right")
        )
    return panel


def story_panel(
    app: Context,
    review: Review,
    chosen: Episode | None,
    choose: Callable[[Episode], object],
    *,
    is_done: bool,
) -> Panel:
    """Its rows are named `episode 0` and so on."""
    words, story = app.words, review.story()
    panel, rows = _listing(app, words("review.story"), STORY_WIDTH)
    width = rows.width - 24
    for at, episode in enumerate(story):
        row = Button(app, "", partial(choose, episode), width, _ROW, look="quiet")
        row.position, row.name, row.selected = (
            (6, 6 + at * (_ROW + 8)),
            f"episode {at}",
            episode is chosen,
        )
        row.add(mark(app, episode.kind, 34, _ROW / 2))
        turn = words("review.turn", turn=episode.turn)
        row.add(label(app, turn, 66, 19, 19, theme.MUTED, width=170))
        title = words(f"review.kind.{episode.kind}")
        row.add(label(app, title, 66, 46, 23, family="bold", width=width - 80))
        chances = chances_text(episode.chances)
        row.add(label(app, chances, width - 14, 19, 20, align="right", width=160))
        rows.content.add(row)
    if is_done and (review.unchecked or not story):
        note = words("review.unchecked", n=review.unchecked) if story else words("review.no_story")
        top = 10 + len(story) * (_ROW + 8)
        rows.content.add(paragraph(app, note, 10, top, width - 8, 21, theme.MUTED, height=64))
    return panel


def habits_panel(
    app: Host, words: Words, review: Review, back: Callable[[], object], *, is_done: bool
) -> Panel:
    """A lesson leads `back` when it is left."""
    panel, rows = _listing(app, words("review.habits"), HABITS_WIDTH)
    width, y = rows.width - 24, 4.0
    for habit in review.habits:
        row = rows.content.add(_habit_row(app, words, habit, width, back))
        row.position = (8, y)
        y += row.height + 18
    if is_done and not review.habits:
        note = words("review.no_habits")
        rows.content.add(paragraph(app, note, 10, 10, width - 8, 21, theme.MUTED, height=64))
    return panel


def blank_card(app: Context, review: Review, *, is_done: bool) -> Panel:
    """In the place of an episode's card, while there is none."""
    panel, middle = lacquer(CARD_WIDTH, CARD_HEIGHT), CARD_WIDTH / 2
    if is_done:
        is_clean = not (review.failed or review.unchecked)
        figure = standing(
            cast.HEROINE, theme.PINK, middle, 340, 0.8, pose="win" if is_clean else "idle"
        )
        key = "partial" if review.failed else "clean" if is_clean else "no_story"
    else:
        figure, key = standing(cast.SCHOLAR, theme.GOLD, middle, 340, 0.8), "working"
    panel.add(figure)
    text, room = app.words(f"review.{key}"), CARD_WIDTH - 60
    centre_lines(panel.add(paragraph(app, text, 30, 360, room, 29, height=92, align="centre")))
    return panel


def _listing(app: Context, title: str, width: float) -> tuple[Panel, Scroller]:
    panel = lacquer(width, CARD_HEIGHT)
    panel.add(ruled_title(app, title, 24, 38, width - 48))
    return panel, panel.add(Scroller(width - 24, CARD_HEIGHT - 86, x=16, y=72))


def _habit_row(
    app: Host, words: Words, habit: Habit, width: float, back: Callable[[], object]
) -> Node:
    row, title = Node(width, name=f"habit {habit.id}"), words(f"review.habit.{habit.id}.name")
    row.add(label(app, title, 0, 18, 25, theme.BRIGHT_GOLD, family="bold", width=width))
    numbers = words.record.list_separator.join(map(str, habit.turns))
    turns = words("review.turns", n=len(habit.turns), turns=numbers)
    listed = row.add(paragraph(app, turns, 0, 36, width, 19, theme.MUTED, flows=True))
    y = listed.y + listed.text_height + 2
    y += row.add(paragraph(app, words.say(habit.why), 0, y, width, 21, flows=True)).text_height + 6
    if (lesson := lesson_for(words, words.game, habit.id)) is not None:
        study, name = partial(lesson.open, app, back), f"lesson {habit.id}"
        button = Button(
            app, lesson.named(words), study, width, 44, look="quiet", icon="book", size=20
        )
        row.add(button).position, button.name = (0, y), name
        y += button.height
    row.height = y
    return row
