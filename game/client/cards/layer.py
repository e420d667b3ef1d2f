"""The cards on a table: which sprite is in which pile, and how it flies there."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from pygame import FRect

from game.client.cards.picture import CARD_HEIGHT, Picture
from game.client.cards.pile_box import PileBox
from game.client.cards.sprites import FACE_DOWN, CardSprite, Pose
from game.client.cards.tether import Tether
from game.client.ui.screen import DialogHost
from game.engine.zones import SEAT_NAMES, CardView
from game.scene import (
    EASE_IN,
    EASE_OUT,
    OVERSHOOT,
    Node,
    Point,
    Tween,
    arc,
    call,
    sequence,
    together,
    tween,
)
from game.scene.tweens import spring

_FLYING_Z = 500
_RAISED_Z = 400
_RAISED_SCALE = 1.14
_HELD_Z = 55
_MAKE_WAY = 26
_UNSEEN_SCALE = 0.01


class SpriteLayer(Node):
    """A table says where its spread cards lie. Those in `heaps` lie on their pile's box."""

    picture: type[Picture]
    overhang: Callable[[], float] = staticmethod(float)
    """How far a tall prompt reaches down into the hand, which then ducks under it."""

    def __init__(self, app: DialogHost, seat: int, heaps: Mapping[str, PileBox]) -> None:
        super().__init__(z=10)
        self._app, self._seat, self._heaps = app, seat, heaps
        self.piles: dict[str, list[CardSprite]] = {}
        self.held: CardSprite | None = None
        self._heaped: dict[str, object] = {}
        self.changes = 0
        """Goes up whenever the piles may have changed."""
        self.low_ceiling = False
        """A prompt is over the hand, so a card that is pointed at must not rise into it."""
        self.on_new: Callable[[CardSprite], None] = lambda _: None

    def spread_pose(self, sprite: CardSprite, index: int, count: int) -> tuple[Pose, float]:
        """Where a card lies, and its height among the others."""
        raise NotImplementedError

    def lying(self) -> dict[CardSprite, tuple[Pose, float]]:
        """The `spread_pose` of each card that can be seen, as if none were pointed at."""
        hand, duck = self.hand_row(self._seat), self.overhang() * self.low_ceiling
        found = {}
        for pile in self.piles.values():
            for index, sprite in enumerate(pile):
                if not sprite.inert:
                    pose, z = self.spread_pose(sprite, index, len(pile))
                    found[sprite] = pose._replace(y=pose.y + duck * (sprite in hand)), z
        return found

    def bears_on_play(self, sprite: CardSprite) -> bool:
        """Whether a decision may turn on what is printed on a card that is spread."""
        return sprite.picture.face is not None

    def hand_row(self, seat: int) -> list[CardSprite]:
        """A seat's hand, and then any cards that lie beside it."""
        return self.pile(f"{SEAT_NAMES[seat]}.hand")

    def hand_pose(self, sprite: CardSprite, pose: Pose) -> Pose:
        """A card that is pointed at rises, and its neighbours make way."""
        if sprite.raised:
            return Pose(pose.x, 948, 0.79) if self.low_ceiling else Pose(pose.x, 908, 1)
        hand, x = self.hand_row(self._seat), pose.x
        for at, other in enumerate(hand):
            if other.raised and not self.low_ceiling:
                x += _MAKE_WAY / (hand.index(sprite) - at)
        return pose._replace(x=x, y=pose.y - 8 * sprite.chosen)

    def drag(self, sprite: CardSprite, at: Point, ready: bool) -> None:
        """Have a card follow the pointer. `ready` says that letting go would play it."""
        if sprite is not self.held:
            self.drop()
            self._app.stage.animator.cancel(sprite)
            self._app.sounds.play("lift")
            self.held, sprite.inert, sprite.z = sprite, True, _HELD_Z
            (self.parent or self).add(sprite)  # Over the petals and the prompt too.
            self._tether = Tether(sprite, calm=self._app.profile.reduced_motion)
        self._tether.goal, self._tether.scale = at, 0.9 if ready else 0.77
        sprite.eager = ready

    def drop(self) -> None:
        """The card springs home, unless it is then played from where it is."""
        sprite, self.held = self.held, None
        if sprite is not None and sprite.parent is not None:
            self.add(sprite)
            sprite.eager, sprite.z = False, 0
            sprite.pose = Pose(sprite.x, sprite.y, sprite.scale, sprite.rotation)
            self.arrange()

    def update(self, dt: float) -> None:
        if self.held is not None:
            self._tether.pull(dt)

    def pile(self, place: str) -> list[CardSprite]:
        return self.piles.get(place, [])

    def sprites(self) -> Iterator[CardSprite]:
        return (sprite for pile in self.piles.values() for sprite in pile)

    def sprite_of(self, tag: int) -> CardSprite | None:
        return next((each for each in self.sprites() if tag and each.card.tag == tag), None)

    def boxes_of(self, face: str, part: str | None) -> list[FRect]:
        """Where a card is, or a part of it. One that is spread is preferred to one in a heap."""
        found = [each for each in self.sprites() if each.face_up == face]
        spread = [each for each in found if each.place not in self._heaps]
        boxes = [] if spread else [self._heaps[each.place].frame_bounds() for each in found]
        for sprite in spread:
            x, y, width, height = self.picture.parts[part] if part else sprite.box
            corners = [sprite.to_frame((x + dx, y + dy)) for dx in (0, width) for dy in (0, height)]
            boxes.append(FRect(corners[0], (0, 0)).unionall([FRect(c, (0, 0)) for c in corners]))
        return boxes

    def sync(
        self, piles: Mapping[str, Sequence[CardView]], dress: Callable[[CardSprite], None]
    ) -> None:
        """Reuse the sprites that fit, so that those already in place do not stir."""
        spare, self.piles = self.piles, {}
        for place, cards in piles.items():
            left = spare.pop(place, [])
            known = {sprite.card: sprite for sprite in left if sprite.card.tag}
            left = [sprite for sprite in left if sprite.card not in cards or not sprite.card.tag]
            self.piles[place] = pile = []
            for card in cards:
                sprite = known.get(card) or _take(left, card) or self._create(card, place)
                sprite.card = card
                dress(sprite)
                sprite.repaint()
                pile.append(sprite)
            for sprite in left:
                sprite.remove()
        for pile in spare.values():
            for sprite in pile:
                sprite.remove()
        self.arrange()

    def move(self, card: CardView, source: str, target: str, top: bool) -> CardSprite:
        pile, arrivals = self.piles.setdefault(source, []), self.piles.setdefault(target, [])
        sprite = next((each for each in pile if card.tag and each.card.tag == card.tag), None)
        if sprite is not None:
            pile.remove(sprite)
        elif (sprite := _take(pile, card)) is None:  # It comes from outside the game.
            sprite = self._create(card, source)
            sprite.x, sprite.y, sprite.scale, _ = self.spread_pose(sprite, 0, 1)[0]
        if sprite is self.held:
            self.held = None
            self.add(sprite)
        arrivals.insert(0 if top else len(arrivals), sprite)
        sprite.card, sprite.place = card, target
        sprite.strip()
        self.undress(sprite)
        self._turn_over(sprite)
        self.arrange(flying=sprite)
        return sprite

    def undress(self, sprite: CardSprite) -> None:
        """A card that has moved shows its printed values again."""
        sprite.form = sprite.detail = None

    def forget(self, place: str) -> None:
        for sprite in self.piles[place]:
            sprite.card = CardView(sprite.card.back)

    def turn_up(self, place: str, cards: tuple[CardView, ...]) -> None:
        hidden = [sprite for sprite in self.pile(place) if sprite.card not in cards]
        for card in cards:
            if self.sprite_of(card.tag) is None and (sprite := _take(hidden, card)):
                sprite.card = card
                self._turn_over(sprite)

    def arrange(self, flying: CardSprite | None = None) -> None:
        """Send every card that is not where it belongs on its way."""
        animator = self._app.stage.animator
        self.changes += 1
        for place, pile in self.piles.items():
            if (heap := self._heaps.get(place)) is not None:
                lie = (heap.x, heap.y, [(sprite, sprite.z, sprite.pose) for sprite in pile])
                if self._heaped.get(place) == lie and flying not in pile:
                    continue
                self._heaped[place] = lie
            for index, sprite in enumerate(pile):
                if sprite is self.held:
                    continue
                pose, z = self._placement(sprite, index, len(pile))
                sprite.inert = heap is not None or pose.scale < _UNSEEN_SCALE
                if sprite is flying:
                    sprite.visible, sprite.z = True, _FLYING_Z
                    animator.play(self._flight(sprite, pose), key=sprite)
                elif sprite.pose is None:
                    sprite.x, sprite.y, sprite.scale, sprite.rotation = pose
                elif pose != sprite.pose:
                    animator.play(self._shift(sprite, pose), key=sprite)
                if sprite is not flying and (sprite.z != _FLYING_Z or pose != sprite.pose):
                    sprite.z = z
                sprite.pose = pose
            if place in self._heaps:
                self._hide_buried(pile)

    def _create(self, card: CardView, place: str) -> CardSprite:
        sprite = self.add(CardSprite(self._app, self.picture(self._app, None), card, place))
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

    def _shift(self, sprite: CardSprite, pose: Pose) -> Tween:
        # Drawn from the larger of its two sizes, a card is sharp all the way.
        sprite.picture.rest_zoom = max(sprite.picture.rest_zoom, pose.scale)
        if self._app.profile.reduced_motion:
            return tween(sprite, pose._asdict(), 0.18)
        return together(
            tween(sprite, {"position": (pose.x, pose.y)}, 0.34, spring),
            tween(sprite, {"scale": pose.scale, "rotation": pose.rotation}, 0.12),
        )

    def _flight(self, sprite: CardSprite, pose: Pose) -> Tween:
        def land() -> None:
            sprite.z = 0
            self.arrange()

        sprite.picture.rest_zoom = max(sprite.picture.rest_zoom, pose.scale)
        ease = OVERSHOOT if pose.scale > sprite.scale else EASE_OUT
        turn = tween(sprite, {"scale": pose.scale, "rotation": pose.rotation}, 0.36, ease)
        return sequence(together(arc(sprite, (pose.x, pose.y), 0.36, 50), turn), call(land))

    def _hide_buried(self, pile: list[CardSprite]) -> None:
        landed = [sprite for sprite in pile if sprite.z != _FLYING_Z]
        top = max(landed, key=lambda sprite: sprite.z, default=None)
        for sprite in landed:
            sprite.visible = sprite is top

    def _placement(self, sprite: CardSprite, index: int, count: int) -> tuple[Pose, float]:
        if (heap := self._heaps.get(sprite.place)) is not None:
            x, y = heap.top_card
            pose = Pose(heap.x + x, heap.y + y, heap.card_scale, 90 * (sprite.zone == "covered"))
            return pose, -index if sprite.zone in FACE_DOWN else index
        pose, z = self.spread_pose(sprite, index, count)
        if sprite.seat == self._seat and sprite in self.hand_row(self._seat):
            return self.hand_pose(sprite, pose), _RAISED_Z if sprite.raised else z
        if sprite.raised:  # One in play grows upward, since its live numbers are under it.
            rise = sprite.is_being_played * CARD_HEIGHT * pose.scale * (_RAISED_SCALE - 1) / 2
            return pose._replace(y=pose.y - rise, scale=pose.scale * _RAISED_SCALE), _RAISED_Z
        return pose._replace(y=pose.y - 8 * sprite.chosen), z


def _take(sprites: list[CardSprite], card: CardView) -> CardSprite | None:
    """Remove the sprite that best stands for a card: one not known as any other, if possible."""
    fitting = [sprite for sprite in sprites if sprite.card.back == card.back]
    best = min(fitting, key=lambda sprite: bool(sprite.card.tag), default=None)
    if best is not None:
        sprites.remove(best)
    return best
