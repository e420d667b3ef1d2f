"""One episode of a review in full: what happened, what it cost or won, and the ways to study it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.ai.coach.review.findings import Episode, GoodMove, Mistake
from game.client.base import theme
from game.client.base.words import Rich, Words
from game.client.modes.review.marks import chances_text, colour_of, mark
from game.client.play.hints.advice_text import line_text, percent, reason, what_was_played
from game.client.ui.context import Context
from game.client.ui.widgets import Button, Look, label, paragraph
from game.scene import Panel, Span

CARD_WIDTH, CARD_HEIGHT = 800, 470
_ROOM = CARD_WIDTH - 48
_ROW, _PITCH = 54, 64


class Action(NamedTuple):
    name: str
    text: str
    run: Callable[[], object]
    look: Look = "plain"
    icon: str | None = None
    key: str | None = None


class EpisodeCard(Panel):
    def __init__(
        self,
        app: Context,
        words: Words,
        episode: Episode,
        rows: Sequence[Sequence[Action]],
        *,
        is_turning: bool,
        revealed: bool,
    ) -> None:
        """A mistake's better line stays a secret until it is `revealed`."""
        edge = theme.with_alpha(colour_of(episode.kind), 170)
        super().__init__(CARD_WIDTH, CARD_HEIGHT, theme.LACQUER, radius=18, border=edge)
        self.name, self._app, self._words = "episode", app, words
        self._add_heading(episode, is_turning)
        top = CARD_HEIGHT - 10 - _PITCH * len(rows)
        text = self._text(episode, revealed)
        self.add(paragraph(app, text, 24, 106, _ROOM, 25, height=top - 114))
        for at, actions in enumerate(rows):
            self._add_row(actions, top + at * _PITCH)

    def _add_heading(self, episode: Episode, is_turning: bool) -> None:
        app, words, right = self._app, self._words, CARD_WIDTH - 24
        self.add(mark(app, episode.kind, 52, 48, 28))
        when = [words("review.turn", turn=episode.turn), *[words("review.turning")] * is_turning]
        self.add(label(app, " · ".join(when), 96, 27, 21, theme.MUTED, width=410))
        title, ink = words(f"review.kind.{episode.kind}"), colour_of(episode.kind)
        self.add(label(app, title, 96, 62, 32, ink, family="serif", width=410))
        about = words("review.chances")
        if isinstance(episode, GoodMove) and episode.next_best is not None:
            about = words("review.next_best", share=percent(episode.next_best))
        self.add(label(app, about, right, 27, 21, theme.MUTED, align="right", width=250))
        chances = chances_text(episode.chances)
        self.add(label(app, chances, right, 62, 32, family="bold", align="right", width=250))
        self.add(Panel(_ROOM, 2, theme.FAINT_LINE, x=24, y=92))

    def _text(self, episode: Episode, revealed: bool) -> Rich:
        words = self._words
        if isinstance(episode, Mistake):
            return self._mistake(episode, revealed)
        if isinstance(episode, GoodMove):
            line = line_text(words, episode.played.moves, episode.choice.line[0].seat)
            return [words("review.played"), *line, "\n", *reason(words, episode.played.why)]
        return [part for piece in episode.says for part in words.say(piece)]

    def _mistake(self, mistake: Mistake, revealed: bool) -> Rich:
        words, better = self._words, mistake.better
        text = [*what_was_played(words, mistake.played), "\n"]
        if mistake.question is not None and not revealed:
            asked = [Span(words("review.asked"), theme.MUTED), *words.say(mistake.question)]
            text = [*asked, "\n", *text]
        text += [Span(words("review.why"), theme.JADE, "bold"), *reason(words, better.why)]
        if not revealed:
            return [*text, "\n", Span(words("review.teaser"), theme.MUTED)]
        line = line_text(words, better.moves, mistake.choice.line[0].seat)
        return [*text, "\n", Span(words("review.better"), theme.JADE, "bold"), *line]

    def _add_row(self, actions: Sequence[Action], y: float) -> None:
        width = (_ROOM + 10) / len(actions) - 10
        for at, (name, text, run, look, icon, key) in enumerate(actions):
            button = Button(
                self._app, text, run, width, _ROW, look=look, icon=icon, key=key, size=22
            )
            self.add(button).position, button.name = (24 + at * (width + 10), y), name
