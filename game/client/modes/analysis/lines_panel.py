"""The strip under the table: the chance of winning, and the best lines with their reasons."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.ai.coach.analysis import Option
from game.ai.coach.depths import DEEPEST, STANDARD
from game.ai.coach.wording import Told
from game.client.base import theme
from game.client.base.words import Rich, Words, plain
from game.client.modes.analysis import layout
from game.client.modes.analysis.port import Reading
from game.client.play.hints.advice_text import line_text, percent, reason
from game.client.ui.context import Context
from game.client.ui.names import shortened
from game.client.ui.widgets import Button, centre_lines, glyph, key_cap, label, lacquer
from game.scene import Colour, Node, Panel, Text, TextStyle, tween

if TYPE_CHECKING:
    from game.client.modes.analysis.screen import BoardScreen

LINE_KEYS = "HJK"

_GAP = 8
_BAR_HEIGHT, _STATUS_WIDTH = 36, 330
_CARD_TOP = _BAR_HEIGHT + 6
_CARD = ((layout.STRIP.width - 2 * _GAP) / len(LINE_KEYS), layout.STRIP.height - _CARD_TOP)
_MOVES = FRect(92, 3, _CARD[0] - 186, 55)
_REASON = FRect(12, 61, _CARD[0] - 22, _CARD[1] - 64)
_REASON_INK = (205, 198, 218)
_LEAST_SIZE = 17
"""It is 11 pixels at 1280x720. What needs less is cut, and told whole when pointed at."""


class ChanceBar(Node):
    """Its left end is the seat that the table is laid out for."""

    def __init__(self, app: Context, words: Words, seat: int, width: float) -> None:
        super().__init__(width, _BAR_HEIGHT, name="chance bar")
        self._app, self._seat = app, seat
        self._names = [shortened(words.seats[each], 20) for each in (seat, 1 - seat)]
        mine, theirs = (theme.SEAT_COLOURS[each] for each in (seat, 1 - seat))
        self._track = self.add(Panel(width - 520, 20, theirs, radius=10, x=260, y=8))
        self._fill = self._track.add(Panel(self._track.width / 2, 20, mine, radius=10))
        self._track.add(Panel(2, 28, theme.WHITE, x=self._track.width / 2 - 1, y=-4))
        self._ends = [
            self.add(label(app, "", 248, 18, 23, mine, family="bold", align="right", width=240)),
            self.add(label(app, "", width - 248, 18, 23, theirs, family="bold", width=240)),
        ]

    def show(self, chance: float | None, *, at_once: bool = False) -> None:
        """The first seat's chance. Without one, the bar fades and shows no number."""
        self._track.alpha = 0.25 if chance is None else 1.0
        mine, theirs = self._names
        if chance is not None:
            share = round(1 - chance if self._seat else chance, 2)
            mine, theirs = f"{mine}  {percent(share)}", f"{percent(1 - share)}  {theirs}"
            slide = tween(self._fill, {"width": self._track.width * share}, 0 if at_once else 0.3)
            self._app.stage.animator.play(slide, key=self._fill)
        self._ends[0].content, self._ends[1].content = mine, theirs


class LineCard(Button):
    """It outlasts its line, so that it keeps the focus while the coach looks deeper."""

    def __init__(
        self, app: Context, key: str, play: Callable[[], object], play_all: Callable[[], object]
    ) -> None:
        super().__init__(app, "", play, *_CARD, look="quiet")
        self.option: Option | None = None
        self.left_out: list[Rich] = []
        """The whole of any text that had to be cut."""
        self._words = self.add(Node())
        self.add(key_cap(app, key, self.width - 74, 30)).scale = 0.9
        self.whole = Button(app, "", play_all, 46, 44, icon="skip", x=self.width - 54, y=8)
        self.add(self.whole)

    def show(self, words: Words, option: Option | None, seat: int) -> None:
        self.option, self.visible, self.left_out = option, option is not None, []
        self._words.clear()
        if option is None:
            return
        app, colour = self._app, theme.SEAT_COLOURS[seat]
        chance = words("analysis.wins") if option.wins else percent(option.chance)
        self._words.add(
            label(app, chance, 48, 30, 30, colour, family="bold", align="centre", width=80)
        )
        why = self._fitted(_ever_fewer_reasons(words, option), _REASON, _REASON_INK)
        spare = max(0.0, _REASON.height - why.text_height - 4)  # Which the moves may have.
        room = FRect(_MOVES.topleft, (_MOVES.width, _MOVES.height + spare))
        moves = self._fitted(_ever_fewer_moves(words, option, seat), room, theme.PAPER)
        moves.fit(room.width, min(room.height, max(_MOVES.height, moves.text_height + 2)))
        lower = moves.height - _MOVES.height
        centre_lines(moves)
        why.y += lower
        why.fit(_REASON.width, _REASON.height - lower)
        self._words.add(Panel(_REASON.width, 1, theme.FAINT_LINE, x=_REASON.x, y=why.y - 2))

    def _fitted(self, texts: Iterator[Rich], box: FRect, ink: Colour) -> Text:
        """The first of the texts that fits, or else the last."""
        whole = next(texts)
        style = TextStyle(20, ink, valign="top", spacing=1.2)
        text = Text(self._app.fonts, whole, style, width=box.w, height=box.h, min_size=_LEAST_SIZE)
        text.position = box.topleft
        while text.overflows and (less := next(texts, None)):
            text.content = less
            self.left_out += [whole] * (whole not in self.left_out)
        return self._words.add(text)


def _ever_fewer_moves(words: Words, option: Option, seat: int) -> Iterator[Rich]:
    """Which cards are covered is left out first, since the later moves say more of a plan."""
    first, *others = option.moves
    yield line_text(words, option.moves, seat)
    brief = [first, *map(_without_covering, others)]
    for count in range(len(brief), 0, -1):
        yield [*line_text(words, brief[:count], seat), " …"]


def _without_covering(told: Told) -> Told:
    says = tuple(piece for piece in told.step.says if piece.key != "coach.step.covering")
    return told._replace(step=told.step._replace(says=says))


def _ever_fewer_reasons(words: Words, option: Option) -> Iterator[Rich]:
    """Whole sentences are left out. Only the first is ever cut within."""
    why, stop = option.why, words("coach.join.stop")
    yield reason(words, why)
    for count in range(len(why.says) - 1, 0, -1):
        text = reason(words, why._replace(says=why.says[:count]))
        if plain(text).endswith(stop) or stop not in plain(text):
            yield [*text, " …"]


class LinesPanel(Node):
    def __init__(self, screen: "BoardScreen") -> None:
        box, app, table = layout.STRIP, screen.app, screen.table
        super().__init__(*box.size, x=box.x, y=box.y, name="lines")
        self._screen = screen
        self.bar = self.add(
            ChanceBar(app, table.words, table.seat, self.width - _STATUS_WIDTH - _GAP)
        )
        self._status = Button(
            app,
            " ",
            screen.switch_coach,
            _STATUS_WIDTH,
            _BAR_HEIGHT,
            look="quiet",
            key="F4",
            size=19,
        )
        self._status.position, self._status.name = (self.width - _STATUS_WIDTH, 0), "coach"
        table.controls.explain(
            self.add(self._status), lambda: [table.words.rich("analysis.about.coach")]
        )
        self.cards = [self._add_card(at, key) for at, key in enumerate(LINE_KEYS)]
        self._plate = self.add(lacquer(self.width, _CARD[1], 0, _CARD_TOP))
        self._plate.add(glyph("hint", 48, 60, _CARD[1] / 2, theme.UNLIT))
        self._note = self._plate.add(
            label(
                app, "", self.width / 2, _CARD[1] / 2, 24, theme.MUTED, align="centre", width=1300
            )
        )
        self._shown: tuple[Reading | None, str] | None = None

    def refresh(self) -> bool:
        """Catch up with the coach, and say whether there was anything new."""
        screen, words = self._screen, self._screen.table.words
        reading, state = screen.board.reading, screen.board.coach_state
        if self._shown is not None and (reading, state) == self._shown:
            return False
        self.bar.show(reading and reading.chance, at_once=self._shown is None)
        self._shown = reading, state
        options = reading.options if reading else ()
        for at, card in enumerate(self.cards):
            option = options[at] if at < len(options) else None
            card.show(words, option, (reading and reading.seat) or 0)
        self._plate.visible = not options
        self._note.content = self._why_no_lines(reading, state)
        self._status.text.content = self._status_text(reading, state)
        return True

    def _status_text(self, reading: Reading | None, state: str) -> str:
        words = self._screen.app.words
        if reading is None or state == "off" or self._screen.port.is_over:
            return words("analysis.coach.off" if state == "off" else "analysis.coach.on")
        depth, most = reading.depth - STANDARD + 1, DEEPEST - STANDARD + 1
        return words(f"analysis.coach.{state}", n=depth, most=most)

    def _why_no_lines(self, reading: Reading | None, state: str) -> Rich:
        screen, words = self._screen, self._screen.table.words
        if (result := screen.port.result) is not None:
            is_draw = result.winner is None
            return words.rich("result.draw" if is_draw else "result.winner", who=result.winner or 0)
        if reading is not None:
            return words.rich("analysis.note.hidden", who=1 - screen.seat)
        return words.rich(f"analysis.note.{state}")

    def _add_card(self, at: int, key: str) -> LineCard:
        screen = self._screen
        play = partial(screen.play_line, at)
        card = LineCard(screen.app, key, play, partial(play, whole=True))
        card.position = (at * (_CARD[0] + _GAP), _CARD_TOP)
        card.name, card.whole.name = f"line {at + 1}", f"whole line {at + 1}"
        card.on_hover = partial(screen.point_at_line, card)
        about = screen.table.words.rich("analysis.about.whole_line")
        screen.table.controls.explain(card.whole, lambda: [about])
        return self.add(card)
