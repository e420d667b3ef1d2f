"""A seat's twists and boons on the duel table."""

from collections.abc import Iterator

from pygame import FRect

from game.client.base import theme
from game.client.base.words import Rich, Words
from game.client.games.sakura.duel import layout
from game.client.games.sakura.duel.twists import TwistNote, badge, notes_dialog
from game.client.table.caption import Caption
from game.client.ui.screen import DialogHost
from game.client.ui.widgets import Button, label, paragraph
from game.sakura.rules.events import TwistActed
from game.sakura.rules.twist_schema import Twist
from game.sakura.rules.views import View
from game.sakura.twists.conditions import own_turns
from game.scene import Circle, Span, Tween, pulse, wait

_STRIP = FRect(448, 628, 212, 66)
_BADGE, _SMALL_BADGE = 21, 15
_EXPLAINED_IN_FULL = 3
_SPENT_ALPHA = 0.4


class TwistStrip(Button):
    """A seat's twists. Pointing at it explains them, and a click lists them in full."""

    _app: DialogHost

    def __init__(
        self, app: DialogHost, caption: Caption, view: View, seat: int, mine: bool
    ) -> None:
        super().__init__(app, "", self._open, *_STRIP.size, look="quiet", z=12)
        self.position = layout.mirrored_box(_STRIP, mine).topleft
        self.name = "twists" if mine else "their twists"
        self._caption, self._seat, self._view = caption, seat, view
        self._twists = view.sides[seat].twists
        self.visible = bool(self._twists)
        self.on_hover = self._explain
        clock = any(twist.deadline for twist in self._twists)
        right = self.width - (72 if clock else 6)
        self.badges = dict(self._lay_out_badges(right))
        if len(self._twists) == 1 and not clock:
            name, left = app.words.of(self._twists[0].name), 2 * _BADGE + 14
            note = paragraph(app, name, left, 3, right - left, 19, height=48, links=False)
            note.y = max(2, (self.height - note.text_height) / 2)
            self.add(note)
        x, y, gold = self.width - 10, self.height / 2, theme.BRIGHT_GOLD
        self._clock = self.add(
            label(app, "", x, y, 22, gold, family="bold", align="right", width=62)
        )
        self.sync(view)

    def sync(self, view: View) -> None:
        self._view = view
        for name, disc in self.badges.items():
            disc.alpha = _SPENT_ALPHA if self._is_spent(name) else 1.0
        if deadlines := [twist.deadline for twist in self._twists if twist.deadline]:
            self._clock.content = f"{own_turns(view.turn)}/{min(deadlines)}"

    def announce(self, event: TwistActed) -> Tween:
        twist = next(each for each in self._twists if each.id == event.twist)
        self._caption.announce(_line(self._app.words, twist), seconds=2.5)
        self._app.sounds.play("boon")
        self._app.stage.animator.play(pulse(self.badges[twist.id], 1.6, 0.6))
        return wait(0.45)

    def _lay_out_badges(self, right: float) -> Iterator[tuple[str, Circle]]:
        """In one row while they fit, and then smaller, in two."""
        rows = 1 if len(self._twists) * 2 * _BADGE < right else 2
        radius, across = _BADGE if rows == 1 else _SMALL_BADGE, -(-len(self._twists) // rows)
        pitch = min(2 * radius + 6, (right - 2 * radius - 8) / max(1, across - 1))
        left = 8 + radius if across == 1 else (right + 6 - (across - 1) * pitch) / 2
        for at, twist in enumerate(self._twists):
            row, column = divmod(at, across)
            x, y = left + column * pitch, self.height / 2 + (2 * row + 1 - rows) * radius
            yield twist.id, self.add(badge(self._app, twist, radius, x, y))

    def _restyle(self) -> None:
        super()._restyle()
        if hasattr(self, "_clock"):  # A button resets its children's alpha.
            self.sync(self._view)

    def _is_spent(self, name: str) -> bool:
        return name in self._view.sides[self._seat].spent_twists

    def _explain(self, pointed: bool) -> None:
        self._caption.explain(*self._lines() if pointed else ())

    def _lines(self) -> Iterator[Rich]:
        words = self._app.words
        if len(self._twists) <= _EXPLAINED_IN_FULL:
            yield from (_line(words, twist) for twist in self._twists)
        else:
            names = (words.of(twist.name).replace(" ", "\u00a0") for twist in self._twists)
            yield [" · ".join(names)]
            yield [Span(words("twists.open"), theme.MUTED)]

    def _open(self) -> None:
        app, words = self._app, self._app.words
        notes = [TwistNote(app, each, 900, remark=self._remark(each)) for each in self._twists]
        app.open(notes_dialog(app, words("twists.title"), notes))

    def _remark(self, twist: Twist) -> str:
        if self._is_spent(twist.id):
            return self._app.words("twists.spent")
        turn = own_turns(self._view.turn)
        return self._app.words("twists.turn", turn=turn) if twist.deadline else ""


def _line(words: Words, twist: Twist) -> Rich:
    name = Span(words.of(twist.name), theme.BRIGHT_GOLD, "bold")
    return [name, "  ", *words.markup(twist.text)]
