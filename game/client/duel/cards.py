"""The cards on the table: which sprite is in which pile, and how it flies there."""

from collections.abc import Callable, Iterator, Mapping
from typing import TYPE_CHECKING

from pygame import FRect

from game.client import theme
from game.client.duel import layout
from game.client.duel.card_faces import CARD_HEIGHT, CARD_WIDTH, CardPicture, Numbers, numbers
from game.client.duel.layout import Pose
from game.client.widgets import label
from game.engine.zones import SEAT_NAMES, CardView
from game.sakura.catalogue import catalogue
from game.sakura.views import View
from game.scene import (
    CENTRE,
    EASE_IN,
    Colour,
    Glow,
    Node,
    Panel,
    Tween,
    arc,
    call,
    sequence,
    together,
    tween,
)

if TYPE_CHECKING:
    from game.client.app import App

_FACE_DOWN = ("deck", "covered", "weak", "strong")
_FLYING_Z = 500
_RAISED_Z = 400


class CardSprite(Node):
    radius = 14.0

    def __init__(self, app: "App", card: CardView, place: str) -> None:
        super().__init__(CARD_WIDTH, CARD_HEIGHT, anchor=CENTRE)
        self._app = app
        self.card, self.place = card, place
        self.numbers = Numbers()
        self.raised = self.chosen = self._dim = False
        self.pose: Pose | None = None
        self._glow = self.add(Glow(CARD_WIDTH, CARD_HEIGHT, theme.GOLD, spread=20, visible=False))
        self.picture = self.add(CardPicture(app, None))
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
    def face_up(self) -> str | None:
        return None if self.zone in _FACE_DOWN else self.card.face

    def repaint(self) -> None:
        self.picture.show(self.face_up, self.card.back, self.numbers)
        self.name = f"{self.place}:{self.face_up or ''}"

    def light(self, glow: Colour | None, dim: bool) -> None:
        self._glow.visible = glow is not None
        self._glow.colour = glow or theme.GOLD
        self._dim = dim

    def update(self, dt: float) -> None:
        self.picture.dim = 0.0 if not self._dim else 0.16 if self.raised else 0.42

    def tag(self, kind: str, text: str, y: float = 0, size: float = 40) -> None:
        """A small plate over the card: its key, "Used", turns left. No text takes it off."""
        if text == self._tags.get(kind, ("",))[0]:
            return
        if kind in self._tags:
            self._tags.pop(kind)[1].remove()
        if text:
            words = label(self._app, text, 0, size * 0.7, size, theme.BRIGHT_GOLD, family="bold")
            width = max(words.width + size * 0.7, size * 1.4)
            plate = Panel(
                width, size * 1.4, theme.SOLID_LACQUER, radius=size / 3, border=theme.GOLD
            )
            plate.anchor, plate.position = CENTRE, (CARD_WIDTH / 2, y)
            words.x = (width - words.width) / 2
            plate.add(words)
            self._tags[kind] = (text, self.add(plate))


class CardLayer(Node):
    """`stacks` gives the box of each pile that lies in a heap, by place key."""

    def __init__(self, app: "App", seat: int, stacks: Mapping[str, FRect]) -> None:
        super().__init__(z=10)
        self._app, self._seat, self.stacks = app, seat, stacks
        self.piles: dict[str, list[CardSprite]] = {}
        self.low_ceiling = False
        """A prompt is over the hand, so a card that is pointed at must not rise into it."""
        self.on_new: Callable[[CardSprite], None] = lambda _: None

    def sprites(self) -> Iterator[CardSprite]:
        return (sprite for pile in self.piles.values() for sprite in pile)

    def sprite_of(self, card: CardView) -> CardSprite | None:
        return next(
            (each for each in self.sprites() if card.tag and each.card.tag == card.tag), None
        )

    def sync(self, view: View) -> None:
        """Reuse the sprites that fit, so that those already in place do not stir."""
        spare, self.piles = self.piles, {}
        for place, cards in view.piles.items():
            left = spare.pop(place, [])
            known = {sprite.card: sprite for sprite in left if sprite.card.tag}
            left = [sprite for sprite in left if sprite.card not in cards or not sprite.card.tag]
            self.piles[place] = pile = []
            for card in cards:
                sprite = known.get(card) or _take(left, card) or self._create(card, place)
                sprite.card = card
                face = catalogue().faces[card.face] if card.face else None
                sprite.numbers = numbers(face, view.live.get(card.tag)) if face else Numbers()
                if face and view.sides[sprite.seat].rules != "player":
                    sprite.numbers = sprite.numbers._replace(cost=None)
                sprite.repaint()
                pile.append(sprite)
            for sprite in left:
                sprite.remove()
        for pile in spare.values():
            for sprite in pile:
                sprite.remove()
        self.arrange()

    def move(self, card: CardView, source: str, target: str, top: bool) -> None:
        pile = self.piles[source]
        sprite = next((each for each in pile if card.tag and each.card.tag == card.tag), None)
        if sprite is None:
            sprite = _take(pile, card) or self._create(card, source)
        else:
            pile.remove(sprite)
        self.piles[target].insert(0 if top else len(self.piles[target]), sprite)
        sprite.card, sprite.place = card, target
        sprite.raised = sprite.chosen = False
        if sprite.zone != "in_use":
            sprite.numbers = Numbers()
        sprite.light(None, dim=False)
        sprite.tag("turns", "")
        sprite.tag("key", "")
        self._turn_over(sprite)
        self.arrange(flying=sprite)

    def forget(self, place: str) -> None:
        for sprite in self.piles[place]:
            sprite.card = CardView(sprite.card.back)

    def turn_up(self, place: str, cards: tuple[CardView, ...]) -> None:
        hidden = [sprite for sprite in self.piles[place] if sprite.card not in cards]
        for card in cards:
            if self.sprite_of(card) is None and (sprite := _take(hidden, card)):
                sprite.card = card
                self._turn_over(sprite)

    def arrange(self, flying: CardSprite | None = None) -> None:
        """Send every card that is not where it belongs on its way."""
        animator = self._app.stage.animator
        for place, pile in self.piles.items():
            for index, sprite in enumerate(pile):
                pose, z = self._placement(place, index, sprite)
                sprite.inert = place in self.stacks
                self._label(sprite)
                if sprite is flying:
                    sprite.visible, sprite.z = True, _FLYING_Z
                    animator.play(self._flight(sprite, pose), key=sprite)
                elif sprite.pose is None:
                    sprite.x, sprite.y, sprite.scale, sprite.rotation = pose
                elif pose != sprite.pose:
                    animator.play(tween(sprite, pose._asdict(), 0.18), key=sprite)
                if sprite is not flying and (sprite.z != _FLYING_Z or pose != sprite.pose):
                    sprite.z = z
                sprite.pose = pose
            if place in self.stacks:
                self._hide_buried(pile)

    def row_of_specials(self, seat: int) -> list[CardSprite]:
        """Used and unused together. The viewer's keep their order as they turn over."""
        name = SEAT_NAMES[seat]
        row = self.piles[f"{name}.used"] + self.piles[f"{name}.specials"]
        return sorted(row, key=lambda each: each.card.face or "") if seat == self._seat else row

    def _create(self, card: CardView, place: str) -> CardSprite:
        sprite = self.add(CardSprite(self._app, card, place))
        self.on_new(sprite)
        return sprite

    def _turn_over(self, sprite: CardSprite) -> None:
        picture = sprite.picture
        if picture.face == sprite.face_up:
            sprite.repaint()
            return
        sprite.name = ""
        flip = sequence(
            tween(picture, {"squash": 0.0}, 0.12, EASE_IN),
            call(sprite.repaint),
            tween(picture, {"squash": 1.0}, 0.14),
        )
        self._app.stage.animator.play(flip, key=picture)

    def _flight(self, sprite: CardSprite, pose: Pose) -> Tween:
        def land() -> None:
            sprite.z = 0
            self.arrange()

        turn = tween(sprite, {"scale": pose.scale, "rotation": pose.rotation}, 0.36)
        return sequence(together(arc(sprite, (pose.x, pose.y), 0.36, 50), turn), call(land))

    def _hide_buried(self, pile: list[CardSprite]) -> None:
        landed = [sprite for sprite in pile if sprite.z != _FLYING_Z]
        top = max(landed, key=lambda sprite: sprite.z, default=None)
        for sprite in landed:
            sprite.visible = sprite is top

    def _label(self, sprite: CardSprite) -> None:
        used = sprite.zone == "used" and sprite.place not in self.stacks
        sprite.tag("used", self._app.words.term("used") if used else "", 232, 34)

    def _placement(self, place: str, index: int, sprite: CardSprite) -> tuple[Pose, float]:
        pose, z = self._resting_pose(place, index, sprite)
        in_hand = sprite.zone == "hand" and sprite.seat == self._seat
        if sprite.raised and in_hand:
            room = Pose(pose.x, 940, 0.82) if self.low_ceiling else Pose(pose.x, 908, 1.0)
            return room, _RAISED_Z
        if sprite.raised:
            return pose._replace(scale=pose.scale * 1.14), _RAISED_Z
        return pose._replace(y=pose.y - 8 * sprite.chosen), z

    def _resting_pose(self, place: str, index: int, sprite: CardSprite) -> tuple[Pose, float]:
        zone, mine, count = sprite.zone, sprite.seat == self._seat, len(self.piles[place])
        foe = layout.FOE_PANEL
        if place in self.stacks:
            x, y = layout.heap_centre(self.stacks[place], mine)
            pose = Pose(x, y, 0.165 if mine else 0.125, 90 * (zone == "covered"))
            return pose, -index if zone in _FACE_DOWN else index
        if zone == "hand" and mine:
            return layout.hand_pose(index, count), 100 + index
        if zone == "hand":
            x = layout.row(index, count, foe.x + 62, foe.x + 160, 44)
            return Pose(x, foe.y + 122, 0.38, (x - foe.x - 111) / 12), index
        if zone == "queue":
            x = foe.x + 68 + index * min(114, (foe.width - 136) / max(1, count - 1))
            return Pose(x, foe.y + 122, 0.45), index
        if zone in ("specials", "used"):
            row = self.row_of_specials(sprite.seat)
            at, box = row.index(sprite), layout.SPECIALS
            if mine:
                x = layout.row(at, len(row), box.x + 84, box.right - 84, 160)
                return Pose(x, box.y + 126, 0.5), at
            x = layout.row(at, len(row), foe.x + 282, foe.right - 58, 96)
            return Pose(x, foe.y + 122, 0.38), -at
        if zone in ("enhancements", "stranded"):
            row = [
                each
                for name in ("enhancements", "stranded")
                for each in self.piles.get(place[:2] + name, ())
            ]
            index, count = row.index(sprite), len(row)
            x = 84 + index * min(118, 300 / max(1, count - 1))
            return Pose(layout.mirrored(x, mine), layout.ENHANCEMENTS_Y, 0.46), index
        both = all(self.piles[f"{name}.in_use"] for name in SEAT_NAMES)
        x = layout.MIDDLE - 90 * both - 40 * index
        return Pose(layout.mirrored(x, mine), layout.IN_USE_Y, 0.66), 200 + index


def _take(sprites: list[CardSprite], card: CardView) -> CardSprite | None:
    """Remove the sprite that best stands for a card: one not known as any other, if possible."""
    fitting = [sprite for sprite in sprites if sprite.card.back == card.back]
    best = min(fitting, key=lambda sprite: bool(sprite.card.tag), default=None)
    if best is not None:
        sprites.remove(best)
    return best
