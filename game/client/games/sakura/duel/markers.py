"""What lies among the tokens and is not one: goddesses' markers, and badges of their own."""

from collections.abc import Callable, Iterator, Sequence

from pygame import FRect

from game.client.base import theme
from game.client.games.sakura.duel import layout
from game.client.games.sakura.duel.arena import Arena
from game.client.games.sakura.duel.looks import FOE, Badge
from game.client.games.sakura.duel.mechanism import Mechanism
from game.client.ui.context import Context
from game.client.ui.widgets import glyph, label
from game.engine.zones import SEAT_NAMES, SEATS
from game.sakura.catalogue import catalogue
from game.sakura.rules.declarations import Marker
from game.sakura.rules.views import View
from game.scene import CENTRE, Node, Panel

_PALE = (214, 222, 232)
_BADGE = 36


class MarkerLayer(Node):
    """A marker that takes a space of the distance or an aura lies in it. Any other is a badge."""

    def __init__(
        self, app: Context, arena: Arena, seat: int, mechanisms: Sequence[Mechanism]
    ) -> None:
        super().__init__(z=21)
        self._app, self._arena, self._seat = app, arena, seat
        self._badged = [each for each in mechanisms if each.look.badges]
        self.counts: dict[tuple[int, str], int] = {}
        """By the seat that holds the trait which counts them, and its name."""
        self.on_new: Callable[[Node, str], None] = lambda node, term: None
        """Is told of each that can be pointed at, with its glossary term."""
        self._loose = self.add(Node())
        self._worn = [self.add(Node()) for _ in SEATS]
        """What is on each aura, and moves with its figure."""
        self._aura_rows = [self.add(Node()) for _ in SEATS]
        """The badges on each aura, which also make way for the ruler's."""
        self._spans: dict[int | str, tuple[float, float]] = {}
        """Where each row of badges begins and ends, within its group."""
        self._drawn: object = None

    def sync(self, view: View) -> None:
        placed = (each for markers in view.markers.values() for each in markers)
        self.counts = {(each.holder, each.trait): each.count for each in placed}

    def set_count(self, holder: int, trait: str, count: int) -> None:
        self.counts = {key: n for key, n in (self.counts | {(holder, trait): count}).items() if n}

    def on(self, area: str) -> Iterator[tuple[Marker, int, int]]:
        """Each kind of marker on an area, with the seat that owns them and how many there are."""
        for (holder, trait), count in sorted(self.counts.items()):
            marker = catalogue().traits[trait].marker
            if marker is not None and marker.area(holder).key == area:
                yield marker, marker.owning_seat(holder), count

    def badge_boxes(self, area: str) -> list[FRect]:
        nodes = (node for group in self.children for node in group.children)
        return [node.frame_bounds() for node in nodes if (node.name or "").startswith(f"{area}:")]

    def aura_spaces_taken(self, seat: int) -> int:
        return sum(n for marker, _, n in self.on(f"{SEAT_NAMES[seat]}.aura") if marker.fills)

    def show(self, distance: int, auras: Sequence[int]) -> None:
        """It is told how many tokens lie in the distance, and in each aura."""
        duellists = self._arena.duellists
        spaces = [each.aura_spaces(held) for each, held in zip(duellists, auras, strict=True)]
        values = [tuple(each.values.values()) for each in self._badged]
        dips = [each.dip for each in duellists] if self.counts else None
        if (wanted := (distance, spaces, dips, self.counts, values)) != self._drawn:
            self._drawn = wanted
            for group in self.children:
                group.clear()
            self._draw_distance(distance)
            for seat in SEATS:
                self._draw_aura(seat, spaces[seat])
            self._draw_badges()
        for worn, duellist in zip(self._worn, duellists, strict=True):
            if worn.children:
                worn.x = duellist.x
        for seat, row in enumerate(self._aura_rows):
            if row.children:
                row.x = self._clear_of_the_ruler(seat)

    def _clear_of_the_ruler(self, seat: int) -> float:
        """An aura's badges follow the figure, and step back from any on the ruler in their way."""
        duellist, (left, right) = (
            self._arena.duellists[seat],
            self._spans[f"{SEAT_NAMES[seat]}.aura"],
        )
        x = duellist.x
        on_ruler = (span for on, span in self._spans.items() if isinstance(on, int))
        for start, end in sorted(on_ruler, reverse=duellist.mine):
            if x + left < end and x + right > start:
                x = start - right if duellist.mine else end - left
        return x

    def _draw_distance(self, petals: int) -> None:
        """One that pins a token rides on it, from its owner's end. Others stand beside that end."""
        riding, beside = [0] * len(SEATS), [0] * len(SEATS)
        for marker, owner, count in self.on("distance"):
            text, ink = f"{marker.step:+}".replace("-", "−"), theme.SEAT_COLOURS[owner]
            row = riding if marker.pins else beside
            for at in range(row[owner], row[owner] + count):
                x, y = layout.distance_slot(at if marker.pins else -1 - at, petals)
                x = layout.mirrored(x, owner == self._seat)
                self._loose.add(glyph(marker.icon, 44, x, y, _PALE))
                if marker.step:
                    step = label(
                        self._app,
                        text,
                        x,
                        y + 4,
                        22,
                        ink,
                        family="bold",
                        align="centre",
                        outline=True,
                    )
                    self._loose.add(step)
            row[owner] += count

    def _draw_aura(self, seat: int, spaces: int) -> None:
        """Markers take the last spaces, as tokens take the first."""
        duellist, index = self._arena.duellists[seat], spaces
        for marker, _, count in self.on(f"{SEAT_NAMES[seat]}.aura"):
            for _ in range(count * marker.fills):
                index -= 1
                x, y = layout.aura_slot(index, spaces, 0, duellist.mine, duellist.dip)
                disc = Panel(42, 42, theme.SHADE, radius=21, anchor=CENTRE, x=x, y=y)
                disc.name = f"{SEAT_NAMES[seat]}.aura:{marker.term}"
                disc.add(glyph(marker.icon, 36, 21, 21, theme.WHITE))
                self.on_new(self._worn[seat].add(disc), marker.term)

    def _badges(self) -> Iterator[tuple[int | str, int, Badge]]:
        """Each with the distance or the key of the area that it is on, and its owner."""
        for key in (f"{name}.{area}" for name in SEAT_NAMES for area in ("life", "aura", "flare")):
            for marker, owner, count in self.on(key):
                if not marker.fills:
                    yield key, owner, Badge(marker.on, marker.icon, marker.term, str(count))
        for known in self._badged:
            for badge in known.look.badges(known) if known.look.badges else ():
                on = badge.on
                if isinstance(on, str):
                    on = f"{SEAT_NAMES[known.owner(on)]}.{on.removeprefix(FOE)}"
                yield on, known.seat, badge

    def _draw_badges(self) -> None:
        """Those in one place stand in a row, each rimmed in its owner's colour."""
        rows: dict[int | str, list[Panel]] = {}
        for on, owner, badge in self._badges():
            width, rim = _BADGE + 26 * bool(badge.text), theme.SEAT_COLOURS[owner]
            plate = Panel(width, _BADGE, theme.SOLID_LACQUER, radius=_BADGE / 2, border=rim)
            plate.add(glyph(badge.icon, 26, _BADGE / 2, _BADGE / 2, rim))
            if badge.text:
                plate.add(
                    label(
                        self._app, badge.text, 44, 18, 23, family="bold", align="centre", width=26
                    )
                )
            plate.name = f"{on}:{badge.term}"
            self.on_new(plate, badge.term)
            rows.setdefault(on, []).append(plate)
        self._spans.clear()
        for on, plates in rows.items():
            group, x, y = self._row_centre(on)
            length = sum(plate.width + 2 for plate in plates)
            x -= length / 2
            self._spans[on] = x, x + length
            for plate in plates:
                group.add(plate).position = x + 1, y - _BADGE / 2
                x += plate.width + 2

    def _row_centre(self, on: int | str) -> tuple[Node, float, float]:
        if isinstance(on, int):
            return self._loose, layout.ruler_x(on), layout.RULER.y - 10
        seat, area = SEAT_NAMES.index(on[0]), on[2:]
        if area == "aura":
            return self._aura_rows[seat], self._arena.duellists[seat].aura.x, layout.AURA_BADGES_Y
        x, y = layout.BAR_BADGES[area]
        return self._loose, layout.mirrored(x, seat == self._seat), y
