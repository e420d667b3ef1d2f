"""The middle of the table: the two figures, their auras, the distance and its ruler."""

from collections.abc import Sequence
from dataclasses import replace

from pygame import FRect

from game.client.base import theme
from game.client.games.sakura.duel import layout
from game.client.ui import cast
from game.client.ui.context import Context
from game.client.ui.figures import Figure
from game.client.ui.widgets import glyph, label
from game.engine.zones import SEATS
from game.sakura.catalogue import catalogue
from game.sakura.rules.attack_stats import TRACKING
from game.sakura.rules.board import DISTANCE_CAP
from game.sakura.rules.events import AttackView
from game.sakura.rules.faces import Goddess
from game.scene import CENTRE, EASE_IN_OUT, Circle, Node, Panel, Point, Svg, tween

_CELL = layout.RULER_CELL
_TRACKED = (36, 112, 196)


def figures_for(pairs: Sequence[Sequence[Goddess]]) -> list[Goddess]:
    """Who stands on the bridge for each side: if it can be helped, not the same goddess twice."""
    stand_ins = [catalogue().goddesses[name] for name in cast.STAND_INS]
    first, second = pairs
    left = (first or [g for g in stand_ins if g not in second] or stand_ins)[0]
    choices = second or stand_ins
    return [left, next((goddess for goddess in choices if goddess.base != left.base), choices[0])]


class Duellist(Node):
    """A figure with her aura. `lean` carries her forward in a lunge, or back in a recoil."""

    polls = False

    def __init__(self, app: Context, goddess: Goddess, mine: bool) -> None:
        super().__init__()
        self.goddess, self.mine = goddess, mine
        self.facing = 1 if mine else -1
        self.lean = 0.0
        self.bubble = self.add(Svg(theme.art("effects/aura"), 310, 310, tint=theme.BLUE, y=500))
        self.bubble.anchor = CENTRE
        self.figure = self.add(Figure(goddess.art, 0, facing=self.facing))
        self._outlines = self.add(Node())
        self.aura_capacity = 0
        self.spaces_taken = 0
        """How many of her aura's spaces hold markers."""
        self.rack = FRect()
        """What her aura passes under, as if she were on the viewer's side."""
        self.dip = 0.0
        self.aura = self.add(
            label(
                app,
                "",
                -self.facing * goddess.label_offset,
                582,
                28,
                theme.BLUE,
                family="bold",
                align="centre",
                outline=True,
            )
        )

    @property
    def chest(self) -> tuple[float, float]:
        return self.x, 470

    def set_aura_capacity(self, capacity: int) -> None:
        if capacity == self.aura_capacity:
            return
        self.aura_capacity = capacity
        self._outlines.clear()
        for _ in range(capacity):
            self._outlines.add(glyph("petal-outline", 46, 0, 0, theme.with_alpha(theme.BLUE, 110)))
        self._place_outlines()

    def stand_at(self, distance: float) -> None:
        self.x = layout.figure_x(distance, self.mine)
        if (dip := layout.aura_dip(distance, self.rack)) != self.dip:
            self.dip = dip
            self._place_outlines()

    def aura_slot(self, index: int, count: int) -> Point:
        """On the table, where she now stands."""
        return layout.aura_slot(index, count, self.x, self.mine, self.dip)

    def aura_turn(self, index: int, count: int) -> float:
        return -self.facing * layout.aura_angle(index, count, self.dip)

    def _place_outlines(self) -> None:
        for index, outline in enumerate(self._outlines.children):
            outline.position = layout.aura_slot(index, self.aura_capacity, 0, self.mine, self.dip)
            outline.rotation = self.aura_turn(index, self.aura_capacity)

    def aura_spaces(self, tokens: int) -> int:
        """How many places her aura is drawn with. An effect can put more there than it holds."""
        return max(tokens + self.spaces_taken, self.aura_capacity)

    def draw_as(self, variant: str | None) -> None:
        """Show another drawing of her, or with None the usual one."""
        self.figure.who = f"{self.goddess.art}-{variant}" if variant else self.goddess.art
        self.figure.strike_pose(self.figure.pose)

    def update(self, dt: float) -> None:
        self.figure.x = self.facing * self.lean


class Arena(Node):
    """The gap between the figures is the distance."""

    polls = False

    def __init__(self, app: Context, goddesses: Sequence[Goddess], seat: int) -> None:
        super().__init__(z=1)
        self._app = app
        self.stand = self.add(Node())
        """Holds the figures, and shakes when one is wounded."""
        self.duellists = [self.stand.add(Duellist(app, goddesses[s], s == seat)) for s in SEATS]
        self.distance = DISTANCE_CAP
        self.gap = float(DISTANCE_CAP)
        self._placed = False
        self.mastery = 0
        self.lit: tuple[int, ...] = ()
        """The range that is lit on the ruler."""
        self.tracking = False
        """That range is checked against an aim, so the ring is there and not on the distance."""
        self.aim: int | None = None
        self.pinned = False
        """Text sets the distance, so the figures stay as tokens move."""
        self.plate = self.add(
            Panel(200, 40, theme.SHADE, radius=20, anchor=CENTRE, x=layout.MIDDLE, y=538)
        )
        self.title = self.plate.add(
            label(app, "", 100, 20, 27, family="bold", align="centre", width=180)
        )
        box = layout.RULER
        self.ruler = self.add(_Ruler(app))
        self._marker = self.add(Circle(25, border=theme.WHITE, border_width=3, y=box.centery))

    def light(self, attack: AttackView | None) -> None:
        if attack is None:
            self.light_range(())
        else:
            self.light_range(attack.range, TRACKING in attack.keywords, attack.aim)

    def light_range(
        self, reach: tuple[int, ...], tracking: bool = False, aim: int | None = None
    ) -> None:
        self.lit, self.tracking, self.aim = reach, tracking, aim

    def walk_to(self, distance: int) -> None:
        if not self._placed:
            self.gap, self._placed = distance, True
        elif distance != self.distance:
            walk = tween(self, {"gap": distance}, 0.4, EASE_IN_OUT)
            self._app.stage.animator.play(walk, key=self)
        self.distance = distance
        self.update(0)

    def update(self, dt: float) -> None:
        for duellist in self.duellists:
            duellist.stand_at(min(self.gap, DISTANCE_CAP + 1))
        ringed = self.distance if self.aim is None else self.aim
        self._marker.x = layout.ruler_x(self.gap if self.aim is None else self.aim)
        self._marker.visible = self.aim is not None or not self.tracking
        self.ruler.show(self.lit, self.mastery, self.tracking, ringed)
        self.title.content = f"{self._app.words.term('distance')} {self.distance}"


class _Ruler(Panel):
    """The distances from 0 to 10, with a range lit and the mastery range underlined.

    A further cell appears past its end while the ring is on a greater number.
    """

    def __init__(self, app: Context) -> None:
        box = layout.RULER
        super().__init__(*box.size, theme.LACQUER, radius=23, border=theme.GOLD_LINE)
        self.position = box.topleft
        self._underline = self.add(Panel(0, 3, theme.GOLD, radius=1.5, x=15, y=box.height - 8))
        self._cells = []
        past = layout.ruler_x(DISTANCE_CAP + 1) - box.x - _CELL / 2
        self._past = self.add(
            Panel(_CELL, box.height, theme.LACQUER, radius=12, border=theme.GOLD_LINE, x=past)
        )
        for value in range(DISTANCE_CAP + 2):
            x = 11 + _CELL * value if value <= DISTANCE_CAP else past
            cell = self.add(Panel(_CELL - 4, 36, theme.VERMILION, radius=8, x=x + 2, y=5))
            number = label(app, str(value), x + _CELL / 2, 22, 25, family="bold", align="centre")
            self._cells.append((cell, self.add(number)))
        self._shown: object = None

    def show(self, lit: tuple[int, ...], mastery: int, tracking: bool, ringed: int) -> None:
        past = ringed if ringed > DISTANCE_CAP else None
        if (lit, mastery, tracking, past) == self._shown:
            return
        self._shown = (lit, mastery, tracking, past)
        last = self._cells[-1][1]
        self._past.visible = last.visible = past is not None
        last.content = str(past or "")
        self._underline.width = _CELL * (mastery + 1) - 8
        values = (*range(DISTANCE_CAP + 1), past or -1)
        for value, (cell, number) in zip(values, self._cells, strict=True):
            cell.visible, cell.fill = value in lit, _TRACKED if tracking else theme.VERMILION
            ink = theme.WHITE if value in lit else theme.GOLD if value <= mastery else theme.MUTED
            if ink != number.style.colour:
                number.style = replace(number.style, colour=ink)
