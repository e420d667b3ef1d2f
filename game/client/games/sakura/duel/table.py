"""The duel table: puts its parts together and keeps them true to the view."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

from pygame import FRect

from game.client.base import theme
from game.client.base.prewarm import Prewarmer
from game.client.base.words import Rich
from game.client.cards.pile_box import PileBox
from game.client.cards.sprites import CardSprite
from game.client.games.sakura.card_faces import CardPicture, Numbers, numbers
from game.client.games.sakura.card_words import counts_turns
from game.client.games.sakura.duel import animations, combat, layout, narration, pointing
from game.client.games.sakura.duel.arena import Arena, figures_for
from game.client.games.sakura.duel.cards import CardLayer, counters_on
from game.client.games.sakura.duel.chips import AreaStrip, Chip, written_out
from game.client.games.sakura.duel.controls import DuelControls
from game.client.games.sakura.duel.hud import FateToken, LifeBar, MovementGauge, VigorGauge
from game.client.games.sakura.duel.markers import MarkerLayer
from game.client.games.sakura.duel.petals import Holder, PetalLayer
from game.client.games.sakura.duel.questions import answer_text
from game.client.games.sakura.duel.rack import Rack
from game.client.games.sakura.duel.token_layout import token_spot
from game.client.games.sakura.duel.twist_strip import TwistStrip
from game.client.games.sakura.duel.versus_banner import side_banner
from game.client.table.caption import Caption
from game.client.table.port import SeatPort
from game.client.table.prompt import Prompt
from game.client.table.splashes import BannerSide
from game.client.table.table import NOTES, SHARED_KEYS, Commands, Table
from game.client.table.turn_dial import TurnDial
from game.client.ui.screen import DialogHost
from game.client.ui.widgets import Align, label, lacquer
from game.engine.advice import OpenDecision
from game.engine.decisions import Move
from game.engine.events import Event, TraitValue
from game.engine.zones import SEAT_NAMES, SEATS
from game.sakura.catalogue import PRACTICE, catalogue
from game.sakura.rules.board import AURA
from game.sakura.rules.events import AttackView
from game.sakura.rules.views import View
from game.scene import HEIGHT, WIDTH, Colour, Content, Node, Panel, Point, Tween, tween

_HEAPS = ("deck", "discard", "covered")
_AUTOMA_HEAPS = (*_HEAPS, "weak", "strong", "used")
_UNDER = 358
"""Where on a card a tag hangs clear of its damage and its charge."""
_OVER, _TAG_PITCH = -10, 50
"""The same over its top edge, where several stand one on another."""
_IN_THE_FOOT = (314, 35, 196)
_KEYS = (
    ("1 … 9", "keys.hand"),
    ("Z X C", "keys.specials"),
    ("A S D F G", "keys.basics"),
    ("Shift", "keys.cover"),
    ("P", "keys.possible"),
    *SHARED_KEYS,
)


class DuelTable(Table):
    remark_top = layout.CAPTION_TOP
    overlay_area = Table.overlay_area.clip(0, layout.LIFE_BAR.bottom + 8, WIDTH, HEIGHT)
    nooks, busy_places = layout.NOOKS, (layout.BRIDGE,)
    hand_box = layout.HAND
    keys = _KEYS
    cards: CardLayer
    controls: DuelControls

    def __init__(self, app: DialogHost, port: SeatPort, commands: Commands) -> None:
        self.view: View = port.view()
        seats = zip(port.setup.names, self.view.sides, strict=True)
        keys = ["seat.automa" if side.rules == "automa" else key for key, side in seats]
        super().__init__(app, port, CardPicture.words(app), keys)
        seat, left, words, names = self.seat, self.side, self.words, self.words.seats
        self.notes = layout.mirrored_box(NOTES, seat == left)
        self._foe_panel = layout.mirrored_box(layout.FOE_PANEL, seat == left)
        sides, cards = self.view.sides, catalogue()
        pairs = [[cards.goddesses[g] for g in side.goddesses if g != PRACTICE] for side in sides]
        figures = figures_for(pairs)
        self._pairs = [pairs[s] or [figures[s]] for s in SEATS]
        self.scenery = figures[1 - left].season
        self.has_automa = sides[1 - seat].rules == "automa"
        self.attacks: list[AttackView] = []
        self._counted = (0, 0)
        self._is_walking = False
        self.played_as: str | None = None
        """What the card that is about to fly into use counts as."""

        self.arena = self.add(Arena(app, figures, left))
        armed = [goddess for pair in self._pairs for goddess in pair]
        self.add(Prewarmer(partial(combat.repertoire, self.arena.duellists, armed)))
        self.dial = self.add(TurnDial(app, words, layout.MIDDLE, 14))
        self.bars = [
            self.add(LifeBar(app, words, self._pairs[s], names[s], s == left)) for s in SEATS
        ]
        self._build_panels()
        self._mats = [self.add(lacquer(0, 0)) for _ in SEATS]
        self.racks = [Rack(self, app, words, self.view, s, s == left) for s in SEATS]
        self.mechanisms = [each for rack in self.racks for each in rack.mechanisms]
        self.strips = {key: strip for rack in self.racks for key, strip in rack.strips.items()}
        self.boards = {place: chip for rack in self.racks for place, chip in rack.boards.items()}
        self.cards = self.add(CardLayer(app, seat, left, self._build_heaps(), self.boards))
        for place in self.view.piles:
            self.cards.check_place(place)
        self.markers = self.add(MarkerLayer(app, self.arena, left, self.mechanisms))
        on_chips = {key: chip for rack in self.racks for key, chip in rack.token_boards.items()}
        spots = partial(token_spot, self.arena, self.strips, on_chips, left)
        self.petals = self.add(PetalLayer(app, spots))
        for area in self.view.areas:
            spots(area, 0, 1)  # It raises for an area that it cannot place.
        self.plate = self.add(Node(z=30))
        width, size = (572, 21) if any(r.chips or r.strips for r in self.racks) else (900, 24)
        self.caption = self.add(
            Caption(app, self.room, layout.MIDDLE, layout.CAPTION_TOP, width, size)
        )
        self._caption_width = width
        if not port.setup.judges_moves:  # A lesson's coach has the log's corner.
            self.caption.refuge, self.caption.floor = self.log_box, layout.HEADS_TOP
        self.twists = {
            s: self.add(TwistStrip(app, self.caption, self.view, s, s == left))
            for s in SEATS
            if sides[s].twists
        }
        self.prompt = self.add(
            Prompt(app, layout.HAND.x, layout.PROMPT_TOP, layout.HAND.width, hangs=True)
        )
        self.cards.overhang = lambda: self.prompt.height - Prompt.HEIGHT
        self.controls = DuelControls(self, commands)

    def sync(self, view: View) -> None:
        self.view = view
        for rack, duellist in zip(self.racks, self.arena.duellists, strict=True):
            rack.lay_out({place: len(view.piles[place]) for place in rack.trays})
            duellist.rack = rack.room
        beside = max(rack.room.right for rack in self.racks) - layout.RACK.right
        self.caption.max_width = self._caption_width - 2 * max(0, beside)
        for mechanism in self.mechanisms:
            mechanism.sync(view)
        self._draw_figures()
        self.markers.sync(view)
        self._space_auras()
        for strip in self.twists.values():
            strip.sync(view)
        self.cards.sync(view.piles, self._dress)
        tokens: dict[Holder, int] = dict(view.areas.items())
        for sprite in self.cards.sprites():
            if sprite.card.tag in view.on_cards:
                tokens[sprite] = view.on_cards[sprite.card.tag]
        self.arena.mastery, self.arena.pinned = view.mastery, view.distance_is_set
        self.arena.walk_to(view.distance)
        self.petals.sync(tokens)
        self.set_turn(view.turn, view.active)
        self.dial.phase = view.phase
        for seat, side in enumerate(view.sides):
            self.gauges[seat].vigor, self.gauges[seat].flinch = side.vigor, side.flinch
            self.heaps[f"{SEAT_NAMES[seat]}.deck"].turns_left = (
                side.full_draws if side.rules == "player" else None
            )
            for name, value in side.traits.items():
                self.set_trait(seat, name, value)
            won = view.result is not None and view.result.winner == seat
            pose = "idle" if view.result is None else "win" if won else "fall"
            self.arena.duellists[seat].figure.strike_pose(pose)
        self.show_attacks([] if view.result else list(view.attacks))
        self._boosts.content = narration.boosts(self.words, view)
        self._boosts_plate.visible = bool(self._boosts.content)
        self.note_opening(view)
        self.cards.sweep_aside(bool(view.result))
        self.set_music([view.areas[f"{name}.life"] for name in SEAT_NAMES], bool(view.result))
        self.update(0)

    def needed(self) -> Iterator[Node]:
        yield from super().needed()
        arena, basics = self.arena, self.controls.basics
        yield from (number for bar in self.bars for number in bar.numbers)
        yield from (arena.plate, arena.ruler, *(each.aura for each in arena.duellists))
        yield from (*self.gauges, self.movement, self.fate, self._dust, self._boosts_plate)
        yield from (*self.plate.children, *self.twists.values(), *self.strips.values())
        yield from (chip for rack in self.racks for chip in rack.chips)
        yield from (mark for group in self.markers.children for mark in group.children)
        yield from (*basics.rows.values(), *basics.card_buttons.values())

    def small_read_outs(self, least: float) -> Iterator[tuple[Node, Rich, bool]]:
        for seat, rack in enumerate(self.racks):
            pieces: list[Chip | AreaStrip] = [*rack.chips, *rack.strips.values()]
            for piece in pieces:
                if words := written_out(piece, least / piece.scale):
                    yield piece, words, seat == self.side

    def animate(self, event: Event) -> Tween | None:
        return animations.animates.play(self, event)

    def narrator(self) -> Callable[[Event], Rich | None]:
        return partial(narration.describe, self.words)

    def banners(self) -> tuple[BannerSide, BannerSide]:
        mine, theirs = (
            side_banner(self.words, self.words.seats[seat], self._pairs[seat], facing)
            for seat, facing in ((self.side, 1), (1 - self.side, -1))
        )
        if theirs.colour == mine.colour:
            theirs = theirs._replace(colour=theme.from_hex(self._pairs[1 - self.side][-1].colour))
        return mine, theirs

    def clock_spot(self, seat: int) -> Point:
        return layout.mirrored(layout.CLOCK[0], seat == self.side), layout.CLOCK[1]

    def answer_text(self, decision: OpenDecision, move: Move) -> Rich:
        return answer_text(self.words, decision, move)

    def follow_lives(self) -> None:
        lives = [self.petals.count(f"{name}.life") for name in SEAT_NAMES]
        if min(lives):  # At none, the end of the game has the last word.
            self.set_music(lives, over=False)

    def ending(self) -> Rich | None:
        ending = self.port.view().ending
        return None if ending is None else self.words.say(ending)

    def locate_part(self, part: str) -> FRect | None:
        return pointing.part_box(self, part)

    def set_turn(self, turn: int, active: int) -> None:
        self.dial.turn = turn
        for seat, bar in enumerate(self.bars):
            bar.active = seat == active

    def set_trait(self, seat: int, name: str, value: TraitValue | None) -> None:
        if name == "movement" and isinstance(value, int):
            self.movement.active = value
        elif name == "specials_drawn" and isinstance(value, int):
            self.bars[seat].rung = value
        elif name == "fate" and isinstance(value, str):
            self.fate.face = value

    def set_markers(self, holder: int, trait: str, count: int) -> None:
        self.markers.set_count(holder, trait, count)
        self._space_auras()

    def take_values(self, seat: int, values: Mapping[str, TraitValue | None]) -> list[Chip]:
        """Tell the goddesses some of a seat's values. Returns the chips that have changed."""
        changed = [each for each in self.mechanisms if each.take(seat, values)]
        if changed:
            self._draw_figures()
        return [chip for rack in self.racks for chip in rack.chips if chip.known in changed]

    def float_over(self, seat: int, words: str, colour: Colour, size: float = 40) -> None:
        duellist = self.arena.duellists[seat]
        self.effects.float_words(words, (duellist.x - duellist.facing * 30, 350), colour, size)

    def _draw_figures(self) -> None:
        for known in self.mechanisms:
            duellist = self.arena.duellists[known.seat]
            if known.look.figure and duellist.goddess.base == known.goddess.base:
                duellist.draw_as(known.look.figure(known))

    def _space_auras(self) -> None:
        for seat, duellist in enumerate(self.arena.duellists):
            spaces = self.view.aura_caps[seat], self.markers.aura_spaces_taken(seat)
            if spaces != (duellist.aura_capacity, duellist.spaces_taken):
                duellist.set_aura_capacity(spaces[0])
                duellist.spaces_taken = spaces[1]
                self.petals.place_again(f"{SEAT_NAMES[seat]}.aura")

    def show_attacks(self, attacks: list[AttackView]) -> None:
        """The innermost attack's live numbers go on a plate, and its range on the ruler."""
        self.attacks = attacks
        self.arena.light(attacks[-1] if attacks else None)
        self.plate.clear()
        if attacks:
            words = narration.attack_numbers(self.words, attacks[-1])
            text = label(self.app, words, 20, 21, 24, family="bold")
            plate = Panel(text.width + 40, 42, (120, 28, 30), radius=21, border=theme.GOLD)
            plate.anchor, plate.position = (0.5, 0.5), (layout.MIDDLE, layout.ATTACK_PLATE_Y)
            self.plate.add(plate).add(text)

    def update(self, dt: float) -> None:
        """Numbers follow the petals and cards, changing as they land."""
        in_use = (sprite for name in SEAT_NAMES for sprite in self.cards.pile(f"{name}.in_use"))
        self.petals.fade_over([each.resting_box() for each in in_use], (area.key for area in AURA))
        auras = [self.petals.count(area.key) for area in AURA]
        self.markers.show(self.petals.count("distance"), auras)
        walked, self._is_walking = self._is_walking, self.arena.gap != self.arena.distance
        if walked and not self._is_walking and self.controls.decision is not None:
            self.arena.update(0)  # An aura's count may have come to lie under a note.
            self.app.stage.soon(self.card_notes.refresh)
        if self._counted == (changes := (self.petals.changes, self.cards.changes)):
            return
        self._counted, landed, words = changes, self.petals.landed, self.words
        for seat, name in enumerate(SEAT_NAMES):
            bar, mat, shelved = self.bars[seat], self._mats[seat], len(self.cards.shelf(seat))
            bar.life, bar.flare = landed(f"{name}.life"), landed(f"{name}.flare")
            mat.x, mat.y, mat.width, mat.height = layout.shelf(shelved, seat == self.side)
            mat.visible = shelved > 0
            duellist, aura = self.arena.duellists[seat], landed(f"{name}.aura")
            duellist.aura.content = f"{words.term('aura')} {aura}"
            duellist.bubble.alpha = min(0.5, 0.1 * aura)
            for sprite in self.cards.piles.get(f"{name}.enhancements", ()):
                key = "table.turns_left" if counts_turns(sprite.face) else "table.tokens_left"
                sprite.tag("turns", words(key, n=landed(sprite)), _UNDER, 36)
        self._dust.content = f"{words.term('dust')} {landed('dust')}"
        for place, heap in self.heaps.items():
            heap.count = len(self.cards.piles.get(place, ()))
        for area, strip in self.strips.items():
            strip.count = landed(area)
        for place, chip in self.boards.items():
            faces = tuple(sprite.face or "" for sprite in self.cards.pile(place))
            self.take_values(chip.known.seat, {place[2:]: faces})
        zones = catalogue().zones
        for sprite in self.cards.sprites():
            if sprite.zone in ("stranded", "used") and not sprite.inert:
                where: tuple[float, ...] = (
                    (_UNDER, 35) if sprite.zone == "stranded" else _IN_THE_FOOT
                )
                sprite.tag("state", words.term(sprite.zone), *where)
            elif (zone := zones.get(sprite.zone)) and zone.shown in ("shelf", "in_use"):
                held = f" {landed(sprite)}" if zone.counts_tokens else ""
                sprite.tag("state", words.term(zone.term) + held, _UNDER, 35)
            elif zone and zone.shown == "hand":
                where = (62, 22, 162) if sprite.seat == self.seat else (_OVER, 36)
                sprite.tag("state", words.term(zone.term), *where)

    def _build_panels(self) -> None:
        app, words, foe = self.app, self.words, self._foe_panel

        def heading(title: Content, x: float, y: float, room: float, align: Align = "left") -> Node:
            return label(app, title, x, y, 21, theme.GOLD, family="bold", align=align, width=room)

        def titled(box: FRect, title: Content, room: float) -> None:
            self.add(lacquer(*box.size, *box.topleft)).add(heading(title, 18, 25, room))

        titled(layout.BASICS, words("table.basics"), 200)
        titled(layout.SPECIALS, words("table.specials"), 200)
        if self.port.setup.keeps_sides:
            titled(foe, words.rich("shared.hand_of", who=1 - self.seat), 220)
            whose, box = words.rich("shared.cards_of", who=self.seat), layout.SPECIALS
            self.add(heading(whose, box.right - 18, box.y + 25, 250, "right"))
        elif self.has_automa:
            titled(foe, words("table.queue"), 270)
        else:
            titled(foe, words("table.their_hand"), 200)
        mine = VigorGauge(
            app, words, FRect(layout.BASICS.right - 214, layout.BASICS.y + 7, 200, 36)
        )
        y = foe.y + 204
        theirs = VigorGauge(app, words, FRect(foe.right - 214, y, 200, 36))
        self.gauges = [self.add(mine if seat == self.seat else theirs) for seat in SEATS]
        self.movement = MovementGauge(app, words, FRect(foe.x + 18, y, 222, 36))
        self.fate = FateToken(app, words, FRect(foe.right - 172, foe.y + 6, 160, 38))
        if self.has_automa:
            self.add(self.movement)
            self.add(self.fate)
        else:
            self.add(heading(words("table.specials"), foe.right - 18, foe.y + 25, 200, "right"))
        box = layout.DUST
        dust = self.add(Panel(box.width, box.height, theme.SHADE, radius=27, x=box.x, y=box.y))
        self._dust = dust.add(label(app, "", 22, 27, 24, theme.GREY, family="bold", width=110))
        box = layout.BOOSTS
        plate = Panel(*box.size, theme.LACQUER, radius=27, border=theme.EMBER, x=box.x, y=box.y)
        self._boosts_plate = self.add(plate)
        self._boosts = self._boosts_plate.add(label(app, "", 20, 27, 22, width=box.width - 40))

    def _dress(self, sprite: CardSprite) -> None:
        if sprite.face is None and not sprite.card.tag and not sprite.is_tagged:
            return
        view, tag, side = self.view, sprite.card.tag, self.view.sides[sprite.seat]
        sealed = sum(bool(tag) and host == tag for host in view.seals.values())
        sprite.tag("seal", f"{self.words.term('seal')} {sealed}" if sealed else "", _OVER, 36)
        self.show_mark(sprite, view.marks.get(tag))
        self.show_counters(sprite, view.counters.get(tag, {}))
        if sprite.zone == "in_use" and sprite.detail is None:  # The table was laid in mid-play.
            self.turn_to(sprite, view.counts_as.get(tag))
        if sprite.zone == "in_use" and isinstance(sprite.detail, Numbers):
            sprite.detail = sprite.detail._replace(reach=None, damage=None)
        if sprite.face is not None and (sprite.zone != "in_use" or tag in view.live):
            now = view.counts_as.get(tag)
            shown = numbers(
                catalogue().side(now or sprite.face), view.live.get(tag), side.rules == "player"
            )
            self.turn_to(sprite, now)
            sprite.detail = shown._replace(
                counts_as=now,
                readings=self._text_readings(sprite.seat),
                rewritten=view.rewritten.get(tag),
            )

    def _text_readings(self, seat: int) -> tuple[tuple[str, int], ...] | None:
        """Only those that bear on card text, since a card is painted again when they change."""
        looks = (each.look.cards.live_text for each in self.racks[seat].mechanisms)
        readings = self.view.sides[seat].readings
        return (
            tuple((name, readings[name]) for live in looks if live for name in live.reads) or None
        )

    def show_counters(self, sprite: CardSprite, counts: Mapping[str, int]) -> None:
        counts = {name: count for name, count in counts.items() if count}
        if counts != (sprite.marks or {}):
            sprite.marks = counts
            self.petals.place_again(sprite)
            self.tag_counters(sprite)

    def tag_counters(self, sprite: CardSprite) -> None:
        text = " · ".join(f"{self.words.term(c.term)} {n}" for c, n in counters_on(sprite))
        has_seal = sprite.card.tag in self.view.seals.values()
        sprite.tag("counters", text, _OVER - _TAG_PITCH * has_seal, 36)

    def show_mark(self, sprite: CardSprite, mark: str | None) -> None:
        sprite.tag("mark", self.words.term(mark) if mark else "", _OVER, 36)

    def turn_to(self, sprite: CardSprite, counts_as: str | None) -> None:
        """Show a card as its other side or as a copy, with a flip if it lies in view."""
        detail = sprite.detail if isinstance(sprite.detail, Numbers) else Numbers()
        if detail.counts_as == counts_as:
            return
        sprite.detail = Numbers(counts_as=counts_as, readings=detail.readings)
        if sprite.pose is not None and sprite.picture.face is not None:
            sprite.repaint()
            sprite.picture.squash = 0.1
            self.app.stage.animator.play(
                tween(sprite.picture, {"squash": 1.0}, 0.25), key=sprite.picture
            )

    def _build_heaps(self) -> dict[str, PileBox]:
        self.heaps: dict[str, PileBox] = {}
        replaced = {}
        for seat, name in enumerate(SEAT_NAMES):
            mine = seat == self.seat
            zones = _AUTOMA_HEAPS if self.has_automa and not mine else _HEAPS
            for index, zone in enumerate(zones):
                box, title = (
                    layout.pile_box(index, len(zones), None if mine else self._foe_panel),
                    self.words(f"table.pile.{zone}"),
                )
                heap = PileBox(self.app, self.words, box, f"{name}.{zone}", title, mine)
                self.heaps[heap.name] = self.add(heap)
            if zones is _AUTOMA_HEAPS:
                replaced[f"{name}.replaced"] = self.heaps[f"{name}.used"]
        for rack in self.racks:
            self.heaps.update(rack.trays)
        return self.heaps | replaced
