"""The Play Spirit table: puts its parts together and keeps them true to the view."""

from collections.abc import Callable, Iterator

from pygame import FRect

from game.client.base import theme
from game.client.base.words import Rich
from game.client.cards.picture import CARD_HEIGHT, CARD_WIDTH
from game.client.cards.pile_box import PileBox
from game.client.cards.sprites import CardSprite
from game.client.games.spirit import animations, layout, narration
from game.client.games.spirit.card_faces import SpiritPicture
from game.client.games.spirit.cards import SpiritLayer
from game.client.games.spirit.controls import SpiritControls
from game.client.games.spirit.hud import Chain, ChainRow, Plate
from game.client.games.spirit.versus_banner import player_banner
from game.client.table.caption import Caption
from game.client.table.port import SeatPort
from game.client.table.prompt import Prompt
from game.client.table.splashes import BannerSide
from game.client.table.table import SHARED_KEYS, Commands, Table
from game.client.table.turn_dial import TurnDial
from game.client.ui.screen import DialogHost
from game.client.ui.widgets import label
from game.engine.events import Event
from game.engine.zones import SEAT_NAMES, SEATS
from game.scene import Colour, Curve, Node, Panel, Point, Tween
from game.spirit.views import AttackView, View

ATTACK_ARROW, TARGET_ARROW = (255, 96, 84), theme.BRIGHT_GOLD

_KEYS = (
    ("1 … 9 0", "spirit.keys.hand"),
    ("A S D F G", "spirit.keys.anima"),
    ("Z X C", "spirit.keys.objects"),
    ("B", "spirit.keys.boost"),
    *SHARED_KEYS,
)


class SpiritTable(Table):
    scenery = "shrine"
    remark_top = 16
    nooks = layout.NOOKS
    hand_box = layout.HAND
    keys = _KEYS
    cards: SpiritLayer
    controls: SpiritControls

    def __init__(self, app: DialogHost, port: SeatPort, commands: Commands) -> None:
        super().__init__(app, port, SpiritPicture.words(app), port.setup.names)
        near, words = self.side, self.words
        self.view: View = port.view()
        self.attack: AttackView | None = None
        self.clashing = False
        """The battle itself is on show, where the arrow was."""
        self.targets: list[tuple[int, int | None]] = []
        """For each link of the chain, the tags of its card and of the card it picked."""
        self.plates = [self.add(Plate(app, words, words.seats[s], s == near)) for s in SEATS]
        self.heaps = {}
        for each in SEATS:
            self._build_side(SEAT_NAMES[each], each == near)
        self.dial = self.add(TurnDial(app, words, layout.CHAIN.centerx, 126))
        self.chain = self.add(Chain(app, words))
        boosted = {f"{name}.boosted": self.heaps[f"{name}.mana"] for name in SEAT_NAMES}
        self.cards = self.add(SpiritLayer(app, self.seat, near, self.heaps | boosted))
        self.arrows = self.add(Node(z=30))
        self.arrows.inert = True
        self._drawn: object = None
        self.caption = self.add(
            Caption(app, self.room, layout.plate(True).centerx, layout.CAPTION_TOP, 448)
        )
        self.prompt = self.add(Prompt(app, *layout.PROMPT.topleft, layout.PROMPT.width))
        if port.setup.keeps_sides:
            whose = words.rich("shared.hand_of", who=self.seat)
            self.add(
                label(app, whose, *layout.HAND_TITLE, 21, family="bold", width=260, outline=True)
            )
        self.controls = SpiritControls(self, commands)

    def sync(self, view: View) -> None:
        self.view = view
        self.cards.sync(view.piles, self._dress)
        self.set_turn(view.turn, view.active)
        self.dial.phase = view.phase
        for plate, side in zip(self.plates, view.sides, strict=True):
            plate.life, plate.mana, plate.spent = side.life, side.mana, side.spent
        self.attack, self.clashing = view.attack, False
        self.note_opening(view)
        self.set_music([side.life for side in view.sides], bool(view.result))
        self.targets = [(link.card, link.target) for link in view.chain]
        self.chain.links = [
            ChainRow(each.seat, each.face, self.face_of(each.target)) for each in view.chain
        ]
        self.chain.waiting = [
            ChainRow(link.seat, link.face, None, True) for link in view.pending
        ] + [
            ChainRow(seat, face, None, True) for seat in SEATS for face in view.sides[seat].delayed
        ]
        self.update(0)

    def needed(self) -> Iterator[Node]:
        yield from super().needed()
        yield from (*self.plates, self.controls.boost_button, self.controls.rise_button)
        if self.chain.links or self.chain.waiting:
            yield self.chain

    def animate(self, event: Event) -> Tween | None:
        return animations.animates.play(self, event)

    def narrator(self) -> Callable[[Event], Rich | None]:
        return narration.Narrator(self.words, self.port.first_view().units).describe

    def banners(self) -> tuple[BannerSide, BannerSide]:
        mine, theirs = (self.words.seats[seat] for seat in (self.side, 1 - self.side))
        return player_banner(self.app, mine, True), player_banner(self.app, theirs, False)

    def clock_spot(self, seat: int) -> Point:
        mana = layout.mana_box(seat == self.side)
        return mana.centerx, mana.top - 20

    def set_turn(self, turn: int, active: int) -> None:
        self.dial.turn = turn
        for seat, plate in enumerate(self.plates):
            plate.active = seat == active

    def face_of(self, tag: int | None) -> str | None:
        sprite = self.cards.sprite_of(tag or 0)
        return sprite.face if sprite else None

    def locate_part(self, part: str) -> FRect | None:
        if part == "chain":
            return layout.CHAIN
        if part[1:2] != ".":
            return None
        mine = part[0] == SEAT_NAMES[self.side]
        plate = layout.plate(mine)
        boxes = {
            "life": FRect(plate.x + 12, plate.y + 10, 120, 120),
            "mana": FRect(plate.x + 134, plate.y + 18, 306, 114),
            "boost": self.controls.boost_button.frame_bounds() if mine else plate,
            "field": layout.field(mine),
            "hand": layout.HAND if mine else layout.THEIR_HAND,
        }
        return boxes.get(part[2:])

    def update(self, dt: float) -> None:
        for place, heap in self.heaps.items():
            plate = self.plates[SEAT_NAMES.index(place[0])]
            # A lesson's position gives mana as a number, with no cards behind it.
            mana = plate.mana + plate.spent
            heap.count = mana if heap.zone == "mana" else len(self.cards.pile(place))
        arrows = [*self._arrows(), *self.controls.aiming()]
        gaps = [*self.room.needs(), *self.card_notes.boxes()] if arrows else []
        if (arrows, gaps) != self._drawn:
            self._drawn = arrows, gaps
            self.arrows.clear()
            for start, end, colour in arrows:
                for ink, thickness, head in ((theme.NIGHT, 15, 42), (colour, 9, 34)):
                    self.arrows.add(
                        Curve(start, end, ink, lift=40, thickness=thickness, head=head, gaps=gaps)
                    )

    def spot(self, tag: int | None, seat: int) -> Point | None:
        """Where an arrow meets the edge of a card that is spread, or with no tag a player."""
        if tag is None:
            plate = layout.plate(seat == self.side)
            return plate.right, plate.centery
        sprite = self.cards.sprite_of(tag)
        if sprite is None or sprite.pose is None or sprite.zone not in ("field", "casting"):
            return None
        x, y, scale, _ = sprite.pose
        if sprite.zone == "casting":
            return x - scale * CARD_WIDTH / 2, y
        return x, y + scale * CARD_HEIGHT * (0.45 if y < layout.PROMPT.centery else -0.5)

    def _arrows(self) -> list[tuple[Point, Point, Colour]]:
        ends: list[tuple[Point | None, Point | None, Colour]] = []
        if (attack := self.attack) is not None and not self.clashing:
            attacker = self.spot(attack.attacker, attack.seat)
            if attack.blocker is None:
                ends.append((attacker, self.spot(attack.target, 1 - attack.seat), ATTACK_ARROW))
            else:
                ends.append((self.spot(attack.blocker, 1 - attack.seat), attacker, theme.BLUE))
        for card, target in self.targets:
            if target is not None:
                start = self.spot(card, 0) or layout.CHAIN.midleft
                ends.append((start, self.spot(target, 0), TARGET_ARROW))
        return [(start, end, colour) for start, end, colour in ends if start and end]

    def _dress(self, sprite: CardSprite) -> None:
        self.cards.mark(sprite, self.view.units.get(sprite.card.tag), self.words)

    def _build_side(self, name: str, mine: bool) -> None:
        app, words, field, shelf = self.app, self.words, layout.field(mine), layout.objects(mine)
        anima = FRect(field.x, field.y, field.width - shelf.width - 8, field.height)
        for box, term in ((anima, "anima"), (shelf, "object")):
            mat = Panel(
                *box.size, (8, 14, 26, 130), radius=18, border=theme.FAINT_LINE, x=box.x, y=box.y
            )
            self.add(mat).add(label(app, words.term(term), 14, 18, 18, (128, 140, 160)))
        boxes = {
            "deck": layout.pile_box(0, mine),
            "graveyard": layout.pile_box(1, mine),
            "mana": layout.mana_box(mine),
        }
        for zone, box in boxes.items():
            heap = PileBox(app, words, box, f"{name}.{zone}", words.term(zone), large=True)
            self.heaps[heap.name] = self.add(heap)
