"""The duel table: puts its parts together and keeps them true to the view."""

from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from game.campaign.vocabulary import Target
from game.client import theme
from game.client.caption import Caption, Prompt
from game.client.duel import animations, layout, narration, pointing
from game.client.duel.arena import Arena, figures_for
from game.client.duel.card_faces import card_words
from game.client.duel.cards import CardLayer, CardSprite
from game.client.duel.controls import Controls
from game.client.duel.hud import FateToken, LifeBar, MovementGauge, PileBox, TurnDial, VigorGauge
from game.client.duel.petals import Holder, Perch, PetalLayer
from game.client.effects import Effects
from game.client.match_dialogs import keys_dialog
from game.client.screen import Dialog
from game.client.session import Session
from game.client.table import Commands, Table
from game.client.widgets import label, lacquer
from game.client.words import Rich, Words
from game.engine.decisions import Decision, Move
from game.engine.events import Event, TraitValue
from game.engine.zones import SEAT_NAMES, SEATS
from game.sakura.board import AURA_CAP, START_LIFE
from game.sakura.catalogue import PRACTICE, catalogue
from game.sakura.events import AttackView
from game.sakura.views import View
from game.scene import Node, Panel, Tween

if TYPE_CHECKING:
    from game.client.app import App

_HEAPS = ("deck", "discard", "covered")
_AUTOMA_HEAPS = (*_HEAPS, "weak", "strong", "used")
_KEYS = (
    ("1 … 9", "hand"),
    ("Z X C", "specials"),
    ("A S D F G", "basics"),
    ("Shift", "cover"),
    ("E", "end"),
    ("Space Q W R", "answer"),
    ("← ↑ → ↓ Enter", "focus"),
    ("I", "zoom"),
    ("P", "possible"),
    ("L", "log"),
    ("U", "undo"),
    ("Esc", "pause"),
    ("F11", "full_screen"),
)


class DuelTable(Table):
    note_box = layout.NOTES

    def __init__(self, app: "App", session: Session, seat: int, commands: Commands) -> None:
        super().__init__()
        self.app, self.session, self.seat = app, session, seat
        self.view: View = session.match.game.view(seat)
        names = [
            app.words("seat.automa" if side.rules == "automa" else key)
            for key, side in zip(session.names, self.view.sides, strict=True)
        ]
        self.words = words = Words(app.words.language, "sakura", card_words(app).card_name, names)
        sides, cards = self.view.sides, catalogue()
        self.goddesses = [
            [cards.goddesses[g] for g in side.goddesses or (PRACTICE,)] for side in sides
        ]
        self.has_automa = sides[1 - seat].rules == "automa"
        self.attacks: list[AttackView] = []

        self.arena = self.add(Arena(app, figures_for(self.goddesses), seat))
        self.dial = self.add(TurnDial(app, words))
        self.bars = [
            self.add(LifeBar(app, words, self.goddesses[s], names[s], s == seat)) for s in SEATS
        ]
        self._build_panels()
        self.cards = self.add(CardLayer(app, seat, self._build_heaps()))
        self.petals = self.add(PetalLayer(app, self._perch))
        self.effects = self.add(Effects(app))
        self.plate = self.add(Node(z=30))
        self.caption = self.add(Caption(app, layout.CAPTION_TOP))
        self.prompt = self.add(Prompt(app, layout.HAND.x, layout.PROMPT_TOP, layout.HAND.width))
        self.controls = Controls(self, commands)

    def sync(self, view: View) -> None:
        self.view = view
        self.cards.sync(view)
        tokens: dict[Holder, int] = dict(view.areas.items())
        for sprite in self.cards.sprites():
            if sprite.card.tag in view.on_cards:
                tokens[sprite] = view.on_cards[sprite.card.tag]
        self.arena.mastery = view.mastery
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
            ended = view.result is not None and view.result.winner is not None
            pose = (
                "idle"
                if not ended
                else "win"
                if view.result and view.result.winner == seat
                else "fall"
            )
            self.arena.duellists[seat].figure.strike_pose(pose)
        self.show_attacks([] if view.result else list(view.attacks))
        self._boosts.content = narration.boosts(self.words, view)
        self._boosts_plate.visible = bool(self._boosts.content)
        self.update(0)

    def animate(self, event: Event) -> Tween | None:
        return animations.animate(self, event)

    def describe(self, event: Event) -> Rich | None:
        return narration.describe(self.words, event)

    def offer(self, decision: Decision | None) -> None:
        self.controls.offer(decision)

    def on_key(self, event: pygame.Event) -> bool:
        return self.controls.on_key(event)

    def locate(self, target: Target) -> list[FRect]:
        return pointing.locate(self, target)

    def locate_move(self, move: Move) -> list[FRect]:
        return [node.bounds() for node in self.controls.nodes_for(move)]

    def help(self) -> Dialog:
        return keys_dialog(self.app, [(keys, self.words(f"keys.{name}")) for keys, name in _KEYS])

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

    def show_attacks(self, attacks: list[AttackView]) -> None:
        """The innermost attack's live numbers go on a plate, and its range on the ruler."""
        self.attacks = attacks
        self.arena.lit = attacks[-1].range if attacks else ()
        self.plate.clear()
        if attacks:
            words = narration.attack_numbers(self.words, attacks[-1])
            text = label(self.app, words, 20, 21, 24, family="bold")
            plate = Panel(text.width + 40, 42, (120, 28, 30), radius=21, border=theme.GOLD)
            plate.anchor, plate.position = (0.5, 0.5), (layout.MIDDLE, layout.ATTACK_PLATE_Y)
            self.plate.add(plate).add(text)

    def update(self, dt: float) -> None:
        """Numbers follow the petals and cards, changing as they land."""
        landed, words = self.petals.landed, self.words
        for seat, name in enumerate(SEAT_NAMES):
            self.bars[seat].life, self.bars[seat].flare = (
                landed(f"{name}.life"),
                landed(f"{name}.flare"),
            )
            duellist, aura = self.arena.duellists[seat], landed(f"{name}.aura")
            duellist.aura.content = f"{words.term('aura')} {aura}"
            duellist.bubble.alpha = min(0.5, 0.1 * aura)
            for sprite in self.cards.piles.get(f"{name}.enhancements", ()):
                sprite.tag("turns", words("table.turns_left", n=landed(sprite)), 336, 36)
        self._dust.content = f"{words.term('dust')} {landed('dust')}"
        for place, heap in self.heaps.items():
            heap.count = len(self.cards.piles.get(place, ()))
        stranded = self.cards.piles.get(f"{SEAT_NAMES[1 - self.seat]}.stranded", ())
        for sprite in stranded:
            sprite.tag("turns", words.term("stranded"), 336, 36)

    def _build_panels(self) -> None:
        app, words, foe = self.app, self.words, layout.FOE_PANEL

        def titled(box: FRect, title: str, room: float) -> None:
            panel = self.add(lacquer(box.width, box.height, box.x, box.y))
            panel.add(label(app, title, 18, 25, 21, theme.GOLD, family="bold", width=room))

        titled(layout.BASICS, words("table.basics"), 200)
        titled(layout.SPECIALS, words("table.specials"), 300)
        titled(
            foe,
            words("table.queue" if self.has_automa else "table.their_hand"),
            270 if self.has_automa else 200,
        )
        mine = VigorGauge(
            app, words, FRect(layout.BASICS.right - 214, layout.BASICS.y + 7, 200, 36)
        )
        row = foe.y + 204
        theirs = VigorGauge(app, words, FRect(foe.right - 214, row, 200, 36))
        self.gauges = [self.add(mine if seat == self.seat else theirs) for seat in SEATS]
        self.movement = MovementGauge(app, words, FRect(foe.x + 18, row, 222, 36))
        self.fate = FateToken(app, words, FRect(foe.right - 172, foe.y + 6, 160, 38))
        if self.has_automa:
            self.add(self.movement)
            self.add(self.fate)
        else:
            title = words("table.specials")
            self.add(
                label(app, title, foe.x + 238, foe.y + 25, 21, theme.GOLD, family="bold", width=200)
            )
        box = layout.DUST
        dust = self.add(Panel(box.width, box.height, theme.SHADE, radius=27, x=box.x, y=box.y))
        self._dust = dust.add(label(app, "", 22, 27, 24, theme.GREY, family="bold", width=110))
        box = layout.BOOSTS
        self._boosts_plate = self.add(
            Panel(
                box.width,
                box.height,
                theme.LACQUER,
                radius=27,
                border=theme.EMBER,
                x=box.x,
                y=box.y,
            )
        )
        self._boosts = self._boosts_plate.add(label(app, "", 20, 27, 22, width=box.width - 40))

    def _build_heaps(self) -> dict[str, FRect]:
        self.heaps: dict[str, PileBox] = {}
        boxes = {}
        for seat, name in enumerate(SEAT_NAMES):
            mine = seat == self.seat
            zones = _AUTOMA_HEAPS if self.has_automa and not mine else _HEAPS
            for index, zone in enumerate(zones):
                place = f"{name}.{zone}"
                boxes[place] = box = layout.pile_box(index, len(zones), mine)
                self.heaps[place] = self.add(PileBox(self.app, self.words, box, zone, mine))
                self.heaps[place].name = place
            if zones is _AUTOMA_HEAPS:
                boxes[f"{name}.replaced"] = boxes[f"{name}.used"]
        return boxes

    def _perch(self, holder: Holder, index: int, count: int) -> Perch:
        if isinstance(holder, CardSprite):
            x = layout.row(index, count, 50, 190, 58)
            colour = theme.AMBER if holder.zone in ("queue", "stranded") else theme.PINK
            return Perch(holder.to_world((x, 232)), 76 * holder.scale, colour)
        if holder == "distance":
            return Perch(layout.distance_slot(index, count), 52, theme.PINK)
        if holder == "dust":
            return Perch(layout.dust_slot(index, count), 34, theme.GREY, 60 + index * 67 % 70)
        seat, zone = SEAT_NAMES.index(holder[0]), holder[2:]
        mine = seat == self.seat
        if zone == "life":
            return Perch(layout.life_slot(index, max(count, START_LIFE), mine), 56, theme.PINK)
        if zone == "flare":
            return Perch(layout.flare_slot(index, count, mine), 34, theme.AMBER)
        duellist, slots = self.arena.duellists[seat], max(count, AURA_CAP)
        turn = -duellist.facing * layout.aura_angle(index, slots)
        return Perch(layout.aura_slot(index, slots, duellist.x, mine), 46, theme.BLUE, turn)
