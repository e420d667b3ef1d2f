"""Where the duel's cards lie."""

from collections.abc import Iterator, Mapping

from game.client.cards.layer import SpriteLayer
from game.client.cards.picture import CARD_WIDTH
from game.client.cards.pile_box import PileBox
from game.client.cards.sprites import CardSprite, Pose, fan, row
from game.client.games.sakura.card_faces import CardPicture, Numbers
from game.client.games.sakura.card_words import speaks_when_used
from game.client.games.sakura.duel import layout
from game.client.ui.screen import DialogHost
from game.engine.zones import SEAT_NAMES
from game.sakura.catalogue import catalogue
from game.sakura.rules.declarations import CardCounter
from game.scene import Node

_SHELVED = ("enhancements", "stranded")
_SPREAD = ("hand", "queue", "specials", "used", "in_use")
_VANISHED = 0.005
_ROOM_FOR_KEYS = 8


def counters_on(sprite: CardSprite) -> Iterator[tuple[CardCounter, int]]:
    """The counts that goddesses keep on a card, which the table holds in its `marks`."""
    for name, count in sprite.marks.items() if isinstance(sprite.marks, dict) else ():
        yield catalogue().counters[name], count


class CardLayer(SpriteLayer):
    picture = CardPicture
    _over = False

    def __init__(
        self,
        app: DialogHost,
        seat: int,
        left: int,
        heaps: Mapping[str, PileBox],
        boards: Mapping[str, Node],
    ) -> None:
        """`boards` has the chip into which each board zone's cards vanish."""
        super().__init__(app, seat, heaps)
        self._boards, self._left = boards, left
        hers = (zone.name for zone in catalogue().zones.values() if zone.shown == "shelf")
        self._shelved = (*hers, *_SHELVED)
        self._at_hand = [zone.name for zone in catalogue().zones.values() if zone.shown == "hand"]
        self._beside = [zone.name for zone in catalogue().zones.values() if zone.shown == "in_use"]

    def check_place(self, place: str) -> None:
        known = place in self._heaps or place in self._boards
        if not known and place[2:] not in (*_SPREAD, *self._shelved, *self._beside, *self._at_hand):
            raise LookupError(f"the table has no place for the zone {place}")

    def bears_on_play(self, sprite: CardSprite) -> bool:
        """A special that is spent does not, unless it works on or may return."""
        face = sprite.picture.face
        return face is not None and (sprite.zone != "used" or speaks_when_used(face))

    def sweep_aside(self, over: bool) -> None:
        """At the end the last card shrinks, and leaves the bridge to the victor."""
        if over != self._over:
            self._over = over
            self.arrange()

    def hand_pose(self, sprite: CardSprite, pose: Pose) -> Pose:
        pose, duck = super().hand_pose(sprite, pose), 0 if sprite.raised else _ROOM_FOR_KEYS
        return pose._replace(y=pose.y + self.overhang() + duck) if self.low_ceiling else pose

    def hand_row(self, seat: int) -> list[CardSprite]:
        """The automa's queue stands for its hand."""
        zones = ("hand", "queue", *self._at_hand)
        return [sprite for zone in zones for sprite in self.pile(f"{SEAT_NAMES[seat]}.{zone}")]

    def row_of_specials(self, seat: int) -> list[CardSprite]:
        """Used and unused together. The viewer's keep their order as they turn over."""
        name = SEAT_NAMES[seat]
        both = self.pile(f"{name}.used") + self.pile(f"{name}.specials")
        return sorted(both, key=lambda each: each.face or "") if seat == self._seat else both

    def undress(self, sprite: CardSprite) -> None:
        """A card stays the side, or the copy, that it was."""
        if not sprite.card.tag:  # No later event could say that it has lost its counters.
            sprite.marks = None
        if sprite.zone != "in_use":
            now = sprite.detail.counts_as if isinstance(sprite.detail, Numbers) else None
            sprite.detail = Numbers(counts_as=now) if sprite.card.face else None

    def shelf(self, seat: int) -> list[CardSprite]:
        """The cards that stay in play. The automa has no row for the one special that it holds."""
        name = SEAT_NAMES[seat]
        zones = (*self._shelved, "specials") if f"{name}.queue" in self.piles else self._shelved
        return [sprite for zone in zones for sprite in self.pile(f"{name}.{zone}")]

    def _foe_pitch(self) -> float:
        """The opponent's hand and specials share one row, with a gap between them."""
        foe = 1 - self._seat
        count = len(self.hand_row(foe)) + len(self.row_of_specials(foe))
        return min(106, (layout.FOE_PANEL.width - 228) / max(1, count - 2))

    def spread_pose(self, sprite: CardSprite, index: int, count: int) -> tuple[Pose, float]:
        zone, mine, left = sprite.zone, sprite.seat == self._seat, sprite.seat == self._left
        foe = layout.mirrored_box(layout.FOE_PANEL, self._seat == self._left)
        if zone in ("hand", "queue", *self._at_hand) and sprite in (
            line := self.hand_row(sprite.seat)
        ):
            index, count = line.index(sprite), len(line)
        if zone in self._at_hand:
            zone = "queue" if f"{sprite.place[0]}.queue" in self.piles else "hand"
        if zone == "hand" and mine:
            return fan(index, count, layout.HAND), 100 + index
        if zone == "hand":
            return Pose(foe.x + 60 + index * self._foe_pitch(), foe.y + 122, 0.42), index
        if zone == "unpicked":  # It is outside the game, and has no place on the table.
            return Pose(layout.mirrored(layout.RACK.x, left), layout.IN_USE_Y, _VANISHED), index
        if zone == "queue":
            x = foe.x + 68 + index * min(114, (foe.width - 136) / max(1, count - 1))
            return Pose(x, foe.y + 122, 0.45), index
        if (chip := self._boards.get(sprite.place)) is not None:
            return Pose(chip.x, chip.y, _VANISHED), index
        if zone != "in_use" and sprite in (shelf := self.shelf(sprite.seat)):
            at = shelf.index(sprite)
            x = layout.shelf_x(at, len(shelf))
            return Pose(layout.mirrored(x, left), layout.ENHANCEMENTS_Y, 0.46), at
        if zone in ("specials", "used"):
            specials, box = self.row_of_specials(sprite.seat), layout.SPECIALS
            at = specials.index(sprite)
            if mine:
                x = row(at, len(specials), box.x + 84, box.right - 84, 160)
                return Pose(x, box.y + 126, 0.5), at
            x = foe.right - 60 - (len(specials) - 1 - at) * self._foe_pitch()
            return Pose(x, foe.y + 122, 0.42), 50 + at + len(specials) * (zone == "used")
        facing = all(self.pile(f"{name}.in_use") for name in SEAT_NAMES)
        x = layout.MIDDLE - 90 * facing - 40 * index
        y, scale = (layout.CAPTION_TOP + 68, 0.4) if self._over else (layout.IN_USE_Y, 0.66)
        if not facing and any(self.pile(f"{sprite.place[0]}.{each}") for each in self._beside):
            x += scale * CARD_WIDTH * 0.42  # The two are centred together, clear of her face.
        if zone in self._beside:
            x, lean = x - scale * CARD_WIDTH * 0.92, -5 if left else 5
            return Pose(layout.mirrored(x, left), y + 8, scale * 0.88, lean), 190 + index
        return Pose(layout.mirrored(x, left), y, scale), 200 + index
