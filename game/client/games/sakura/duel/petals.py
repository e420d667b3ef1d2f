"""The tokens. Each is one petal, which flies from zone to zone, and into and out of the game."""

import math
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from pygame import FRect

from game.client.base import theme
from game.client.cards.sprites import CardSprite
from game.client.games.sakura.duel.layout import MIDDLE
from game.client.ui.context import Context
from game.scene import CENTRE, EASE_IN_OUT, Colour, Node, Point, Svg, Tween, call, sequence, tween

Holder = str | CardSprite
"""An area's key, or the card that the tokens lie on."""

_SIZE = 56
_FADED = 0.25
FLIGHT_SECONDS = 0.48


class TokenSpot(NamedTuple):
    at: Point
    size: float
    colour: Colour
    rotation: float = 0.0
    icon: str = "petal"


class Petal(Svg):
    """Its place is worked out from its spot, so it follows a card or figure that moves."""

    def __init__(self) -> None:
        super().__init__(theme.icon("petal"), _SIZE, _SIZE, anchor=CENTRE)
        self.origin = TokenSpot((0, 0), _SIZE, theme.PINK)
        self.progress = 1.0
        self.lift = 0.0
        self._icon = "petal"
        self.in_flight = False

    def set_out(self, lift: float) -> None:
        self.origin = TokenSpot(
            self.position, self.scale * _SIZE, self.tint or theme.PINK, self.rotation
        )
        self.progress, self.lift = 0.0, lift

    def head_for(self, token_spot: TokenSpot) -> None:
        share, origin = self.progress, self.origin
        if share >= 1:
            self.position, size, self.tint, self.rotation, _ = token_spot
        else:
            swell = math.sin(math.pi * share)
            (x0, y0), (x1, y1) = origin.at, token_spot.at
            self.position = x0 + (x1 - x0) * share, y0 + (y1 - y0) * share - self.lift * swell
            size = (
                origin.size + (token_spot.size - origin.size) * share + 18 * swell * self.in_flight
            )
            self.tint = theme.mix(origin.colour, token_spot.colour, round(share * 4) / 4)
            turn = token_spot.rotation - origin.rotation + 360 * self.in_flight
            self.rotation = origin.rotation + turn * share
        if share >= 0.5 and token_spot.icon != self._icon:
            self._icon, self.path = token_spot.icon, theme.icon(token_spot.icon)
        self.scale = size / _SIZE
        self.z = self.in_flight


class PetalLayer(Node):
    inert = True

    def __init__(self, app: Context, token_spot: Callable[[Holder, int, int], TokenSpot]) -> None:
        super().__init__(z=20)
        self._app, self.token_spot = app, token_spot
        self.groups: dict[Holder, list[Petal]] = {}
        self.changes = 0
        """Goes up whenever a petal sets out or lands."""
        self._placed: dict[Holder, object] = {}
        self._faded: set[Petal] = set()

    def count(self, holder: Holder) -> int:
        return len(self.groups.get(holder, ()))

    def landed(self, holder: Holder) -> int:
        return sum(not petal.in_flight for petal in self.groups.get(holder, ()))

    def sync(self, wanted: dict[Holder, int]) -> None:
        """After an undo, petals fly back from where there are too many to where too few."""
        self.changes += 1
        self._placed = {holder: self._placed.get(holder) for holder in wanted}
        spare = []
        for holder, group in self.groups.items():
            while len(group) > wanted.get(holder, 0):
                spare.append(group.pop())
        self.groups = {holder: self.groups.get(holder, []) for holder in wanted}
        for holder, group in self.groups.items():
            while len(group) < wanted[holder]:
                group.append(spare.pop() if spare else self.add(Petal()))
                if group[-1].tint is not None:
                    self._glide(group[-1], 40)
        for petal in spare:
            petal.remove()
        self.update(0)

    def place_again(self, holder: Holder) -> None:
        """For when a holder's later tokens may have moved or changed while its first has not."""
        self._placed.pop(holder, None)

    def fade_over(self, cards: Sequence[FRect], holders: Iterable[Holder]) -> None:
        """Petals are drawn above all cards, so those that merely lie across one let it be read."""
        faded = {
            petal
            for holder in (holders if cards else ())
            for petal in self.groups.get(holder, ())
            if not petal.in_flight and petal.frame_bounds().collidelist(cards) >= 0
        }
        for petal in faded ^ self._faded:
            petal.alpha = _FADED if petal in faded else 1.0
        self._faded = faded

    def uses_near_end(self, holder: Holder, other: Holder) -> bool:
        """The distance gives and takes at its left end when the other zone is on the left."""
        return holder == "distance" and self.token_spot(other, 0, 1).at[0] < MIDDLE

    def fly(
        self,
        source: Holder,
        target: Holder,
        on_landing: Callable[[TokenSpot], None],
        *,
        to_front: bool = False,
    ) -> Tween:
        """One petal's flight. It changes groups at once, and the others make room."""
        if source == "outside":
            self.groups[source] = [self.add(Petal())]
            self.update(0)
        petal = self.groups[source].pop(0 if self.uses_near_end(source, target) else -1)
        group = self.groups.setdefault(target, [])
        for other in (*self.groups[source], *group):
            if not other.in_flight:
                self._glide(other, 0)
        group.insert(0 if to_front or self.uses_near_end(target, source) else len(group), petal)
        end = self.token_spot(target, group.index(petal), len(group))
        # Along the top of the screen there is no room above, so those flights dip instead.
        height = min(petal.y, end.at[1])
        petal.set_out(-70 if max(petal.y, end.at[1]) < 200 else min(110, height - 30))
        petal.in_flight = True
        self.changes += 1

        def land() -> None:
            petal.in_flight = False
            self.changes += 1
            on_landing(end)

        flight = sequence(tween(petal, {"progress": 1.0}, FLIGHT_SECONDS, EASE_IN_OUT), call(land))
        return self._app.stage.animator.play(flight, key=petal)

    def update(self, dt: float) -> None:
        for holder, group in self.groups.items():
            # If its first spot has not moved then nor has the rest.
            state = group and (self.token_spot(holder, 0, 1), [(p, p.progress) for p in group])
            if state != self._placed.get(holder):
                self._placed[holder] = state or None
                for index, petal in enumerate(group):
                    petal.head_for(self.token_spot(holder, index, len(group)))

    def _glide(self, petal: Petal, lift: float) -> None:
        petal.in_flight = False
        petal.set_out(lift)
        self._app.stage.animator.play(tween(petal, {"progress": 1.0}, 0.3), key=petal)
