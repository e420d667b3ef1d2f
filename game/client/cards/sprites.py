"""One card on a table, and the poses that it can lie in."""

from collections.abc import Hashable
from typing import NamedTuple

from pygame import FRect

from game.client.base import theme
from game.client.cards.picture import CARD_HEIGHT, CARD_WIDTH, Picture
from game.client.ui.context import Context
from game.client.ui.widgets import label
from game.engine.zones import SEAT_NAMES, CardView
from game.scene import CENTRE, Colour, Glow, Node, Panel
from game.scene.geometry import enclose

FACE_DOWN = ("deck", "covered", "weak", "strong")
_WIDEST_TAG = 250


class Pose(NamedTuple):
    x: float
    y: float
    scale: float
    rotation: float = 0.0


def row(index: int, count: int, left: float, right: float, pitch: float) -> float:
    """The x of one of `count` things centred between two points, overlapping if they must."""
    pitch = min(pitch, (right - left) / max(1, count - 1))
    return (left + right) / 2 + (index - (count - 1) / 2) * pitch


def fan(index: int, count: int, box: FRect) -> Pose:
    """A card's place in the viewer's hand."""
    x = row(index, count, box.left + 118, box.right - 118, 196)
    lean = (x - box.centerx) / box.width
    return Pose(x, 938 + 30 * lean * lean, 0.77, lean * 12)


class CardSprite(Node):
    radius = 14.0
    polls = False

    def __init__(self, app: Context, picture: Picture, card: CardView, place: str) -> None:
        super().__init__(CARD_WIDTH, CARD_HEIGHT, anchor=CENTRE)
        self._app = app
        self.card, self.place = card, place
        self.form: str | None = None
        """The face that it has taken in place of its own."""
        self.detail: Hashable = None
        self.marks: object = None
        """Whatever else its table shows of it."""
        self.raised = self.chosen = self.dim = False
        self.eager = False
        """It is held where letting go would play it."""
        self._light: Colour | None = None
        self.pose: Pose | None = None
        self._glow = self.add(Glow(CARD_WIDTH, CARD_HEIGHT, theme.GOLD, spread=20, visible=False))
        self.picture = self.add(picture)
        self.picture.master = 1.0
        self.picture.position = (CARD_WIDTH / 2, CARD_HEIGHT / 2)
        self._tags: dict[str, tuple[str, Node]] = {}
        self.repaint()

    @property
    def zone(self) -> str:
        return self.place[2:]

    @property
    def seat(self) -> int:
        return SEAT_NAMES.index(self.place[0])

    @property
    def face(self) -> str | None:
        return self.form or self.card.face

    @property
    def face_up(self) -> str | None:
        return None if self.zone in FACE_DOWN else self.face

    @property
    def is_being_played(self) -> bool:
        return self.zone in ("in_use", "casting")

    @property
    def is_tagged(self) -> bool:
        return bool(self._tags)

    def resting_box(self) -> FRect:
        """Where on its table it lies with its tags, or is on its way to."""
        if self.pose is None:
            return self.frame_bounds()
        x, y, scale, rotation = self.pose
        tags = (enclose(plate.matrix(), plate.box) for _, plate in self._tags.values())
        box = self.box.unionall(list(tags)).move(-CARD_WIDTH / 2, -CARD_HEIGHT / 2)
        return enclose(Node(x=x, y=y, scale=scale, rotation=rotation).matrix(), box)

    def repaint(self) -> None:
        face = self.face_up
        self.picture.show(face, self.card.back, self.detail)
        self.name = f"{self.place}:{face or ''}"

    def light(self, glow: Colour | None, dim: bool) -> None:
        self._light, self.dim = glow, dim
        self.update(0)

    def update(self, dt: float) -> None:
        glow = theme.WHITE if self.eager else self._light
        self.picture.dim = 0.0 if not self.dim else 0.16 if self.raised else 0.42
        self._glow.visible, self._glow.colour = glow is not None, glow or theme.GOLD

    def tag(self, kind: str, text: str, y: float = 0, size: float = 40, x: float = 120) -> None:
        """A small plate over the card: its key, "Used", turns left. No text takes it off."""
        if text == (self._tags[kind][0] if kind in self._tags else ""):
            return
        if kind in self._tags:
            self._tags.pop(kind)[1].remove()
        if text:
            words = label(self._app, text, 0, size * 0.7, size, theme.BRIGHT_GOLD, family="bold")
            if words.width > _WIDEST_TAG:
                words.fit(_WIDEST_TAG)
            width = max(words.width + size * 0.7, size * 1.4)
            plate = Panel(
                width, size * 1.4, theme.SOLID_LACQUER, radius=size / 3, border=theme.GOLD
            )
            plate.anchor, plate.position = CENTRE, (x, y)
            plate.z = 1
            words.x = (width - words.width) / 2
            plate.add(words)
            self._tags[kind] = (text, self.add(plate))

    def strip(self) -> None:
        """Take off everything that belonged to the place it is leaving."""
        self.raised = self.chosen = self.eager = False
        self.light(None, dim=False)
        for kind in list(self._tags):
            self.tag(kind, "")
