"""One costly decision in a review: what was played, what it cost, and the ways to study it."""

from collections.abc import Callable
from functools import partial

from game.ai.coach.review import Mistake
from game.client.base import theme
from game.client.base.words import Rich, Words
from game.client.modes.review.chart import numeral
from game.client.modes.review.lessons import lesson_for
from game.client.play.hints.advice_text import percent, sentence, what_was_played
from game.client.ui.screen import Host
from game.client.ui.widgets import Button, label, paragraph
from game.scene import Panel, Span

CARD_WIDTH, CARD_HEIGHT = 600, 420
_ROOM = CARD_WIDTH - 48


class MistakeCard(Panel):
    def __init__(
        self, app: Host, words: Words, at: int, mistake: Mistake, *, revealed: bool
    ) -> None:
        """The better line stays a secret until it is `revealed`."""
        super().__init__(CARD_WIDTH, CARD_HEIGHT, theme.LACQUER, radius=18, name=f"mistake {at}")
        self._app, self._words, self._at, self._mistake = app, words, at, mistake
        self.border = theme.EMBER if mistake.lethal else theme.GOLD_LINE
        self.add(numeral(app, at + 1, 46, 46, 23))
        turn = words("coach.review.turn", turn=mistake.choice.turn)
        self.add(label(app, turn, 84, 46, 32, family="serif", width=170))
        self._add_cost()
        self.add(Panel(_ROOM, 2, theme.FAINT_LINE, x=24, y=84))
        played = what_was_played(words, mistake.played)
        self.add(paragraph(app, played, 24, 96, _ROOM, 25, height=68))
        text, ink = (self._better(), theme.PAPER) if revealed else (self._teaser(), theme.MUTED)
        self.add(paragraph(app, text, 24, 160, _ROOM, 23, ink, height=118))

    def add_ways(self, retry: Callable[[bool], object], back: Callable[[], object]) -> None:
        """`retry` is told whether to show the line. A lesson leads `back` when it is left."""
        app, words, at, half = self._app, self._words, self._at, (_ROOM - 12) / 2
        text, key = words("coach.retry.start"), str(at + 1)
        alone = Button(app, text, partial(retry, False), half, 56, look="primary", key=key, size=24)
        self.add(alone).position, alone.name = (24, 284), f"retry {at}"
        guided = Button(app, words("coach.retry.show"), partial(retry, True), half, 56, size=24)
        self.add(guided).position, guided.name = (36 + half, 284), f"show {at}"
        if (lesson := lesson_for(words, words.game, self._mistake.topic)) is not None:
            text = words("coach.review.lesson", n=lesson.number, title=words.of(lesson.level.title))
            study = partial(lesson.open, app, back)
            button = Button(app, text, study, _ROOM, 50, look="quiet", icon="book", size=22)
            self.add(button).position, button.name = (24, 350), f"lesson {at}"

    def _add_cost(self) -> None:
        app, words, x, (was, could) = self._app, self._words, _ROOM + 24, self._mistake.chances
        cost: Rich = [Span(percent(could), theme.JADE), " → ", Span(percent(was), theme.EMBER)]
        if self._mistake.lethal:
            cost, y = [Span(words("coach.review.lethal"), theme.EMBER)], 46
        else:
            about, y = words("coach.review.chances"), 56
            self.add(label(app, about, x, 24, 18, theme.MUTED, align="right"))
        self.add(label(app, cost, x, y, 30, family="bold", align="right", width=310))

    def _better(self) -> Rich:
        heading = Span(self._words("coach.review.better"), theme.JADE, "bold")
        return [heading, *sentence(self._words, self._mistake.better)]

    def _teaser(self) -> Rich:
        words, mistake = self._words, self._mistake
        if mistake.question is not None:
            return [words("coach.review.asked"), *words.say(mistake.question)]
        return words.rich("coach.retry.find_win" if mistake.lethal else "coach.review.teaser")
