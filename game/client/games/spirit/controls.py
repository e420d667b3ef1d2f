"""Turns clicks and keys on the Play Spirit table into answers to the open decision."""

from functools import partial
from typing import TYPE_CHECKING

import pygame

from game.client.base import theme
from game.client.base.words import Rich
from game.client.cards.dialogs import CardGrid
from game.client.cards.sprites import CardSprite
from game.client.games.spirit import explaining, layout
from game.client.games.spirit.card_faces import SpiritPicture
from game.client.table.controls import Controls
from game.client.table.dragging import Drop
from game.client.table.prompt import Choice
from game.client.table.table import Commands
from game.client.ui.widgets import Button
from game.engine.advice import OpenDecision
from game.engine.decisions import END, PASS, YES, Move
from game.engine.zones import SEAT_NAMES
from game.scene import Colour, Node, Point
from game.spirit.aims import Aim, Aims
from game.spirit.catalogue import catalogue
from game.spirit.choices import Kind

if TYPE_CHECKING:
    from game.client.games.spirit.table import SpiritTable

_NUMBER_KEYS, _ANIMA_KEYS, _OBJECT_KEYS = "1234567890", "ASDFG", "ZXC"
_LEAVING = 40
_NO_AIMS = Aims({}, {}, None)
_HAND_VERBS: dict[str, str] = {Kind.MANA: "mana", Kind.MAIN: "play", Kind.EMERGENCY: "play"}


class SpiritControls(Controls):
    """A card with one thing to do does it at a click. One with several is selected first."""

    _table: "SpiritTable"

    def __init__(self, table: "SpiritTable", commands: Commands) -> None:
        super().__init__(table, commands)
        app, words = table.app, table.words
        self._aims = _NO_AIMS
        self.forget_selection()
        self.build_buttons(layout.TOOLS, layout.END_TURN)
        self.boost_button = Button(
            app, words.term("boost"), self._toggle_boost, 200, 46, icon="gem", key="B", size=23
        )
        self.boost_button.position, self.boost_button.name = (272, 866), "boost"
        self.explain(table.add(self.boost_button), self._about_boost)
        self.rise_button = Button(
            app, "", self._use_fallen, 236, 46, look="primary", key="V", size=21
        )
        self.rise_button.position, self.rise_button.name = (1660, 754), "use fallen"
        table.add(self.rise_button).z = 5
        if table.seat != table.side:  # They go beside the far seat's own plate and graveyard.
            self.boost_button.position, self.rise_button.position = (492, 66), (1404, 42)
        for place, heap in table.heaps.items():
            self.explain(heap, partial(explaining.about_term, words, heap.zone))
            heap.on_click = partial(self._open_pile, place)
        foe = table.plates[1 - table.seat]
        foe.name, foe.on_click = "opponent", self._attack_player
        self.explain(foe, partial(explaining.about_term, words, "life"))

    def forget_selection(self) -> None:
        self._selected: CardSprite | None = None
        self._boosting = False

    def offer(self, decision: OpenDecision | None) -> None:
        self._aims = self._port.aims() if decision else _NO_AIMS
        super().offer(decision)
        if (pick := self._aims.pile_pick) is not None:
            self.open_picker(pick)

    def on_key(self, event: pygame.Event) -> bool:
        if super().on_key(event):
            return True
        for key, button in ((pygame.K_b, self.boost_button), (pygame.K_v, self.rise_button)):
            if event.key == key and button.visible:
                button.press()
                return True
        return False

    def keyed_cards(self) -> dict[str, CardSprite]:
        """The number keys are the hand's, except while something is being aimed."""
        own, faces = self._pile("field"), catalogue().faces
        anima = [each for each in own if faces[each.face or ""].is_anima]
        aiming = self._selected is not None or self._is(Kind.TARGET)
        numbered = self._pile("field", theirs=True) if aiming else self._pile("hand")
        return {
            **dict(zip(_NUMBER_KEYS, numbered, strict=False)),
            **dict(zip(_ANIMA_KEYS, anima, strict=False)),
            **dict(zip(_OBJECT_KEYS, [each for each in own if each not in anima], strict=False)),
        }

    def nodes_for(self, move: Move) -> list[Node]:
        table = self._table
        if str(move) in table.prompt.buttons:
            return [table.prompt.buttons[str(move)]]
        if move == END:
            return [self.end_button]
        sources, targets = self._aims.by_move.get(move, Aim())
        tags = targets if move.verb == "choose" else sources[:1] + targets * (move.verb == "attack")
        cards: list[Node] = [s for tag in tags if (s := table.cards.sprite_of(tag)) and not s.inert]
        if move.verb == "use" and not cards:
            return [self.rise_button]
        return [self.boost_button] * (move.verb == "boost") + cards or [table.prompt]

    def click_card(self, sprite: CardSprite) -> None:
        moves = self._moves(sprite)
        legal = [move for move in moves if move in self._aims.by_move]
        if sprite is self._selected:
            self.start_over()
        elif not moves:
            self.zoom(sprite)
        elif len(legal) > 1:
            self._selected, self._boosting = sprite, False
            self._table.app.sounds.play("card")
            self.refresh()
        else:
            self.attempt((legal or moves)[0], sprite)

    def can_drag(self, sprite: CardSprite) -> bool:
        own = sprite.seat == self._table.seat and not self._is(Kind.TARGET)
        return own and bool(self._moves(sprite))

    def drop_at(self, sprite: CardSprite, at: Point) -> Drop | None:
        """A card is played by leaving its row. An anima attacks whatever it is let go on."""
        moves = self._moves(sprite)
        is_near = sprite.zone == "hand" or self._table.seat == self._table.side
        home = layout.HAND if sprite.zone == "hand" else layout.field(is_near)
        if not moves or (home.top - at[1] if is_near else at[1] - home.bottom) < _LEAVING:
            return None
        if sprite.zone == "hand" or not any(move.verb == "attack" for move in moves):
            return Drop(partial(self.click_card, sprite), any(map(self.is_open, moves)))
        theirs = self._pile("field", theirs=True)
        under = [each for each in theirs if each.frame_bounds().collidepoint(at)]
        across = layout.field(not is_near)
        if not under and (at[1] > across.bottom if is_near else at[1] < across.top):
            return None
        attack = self._named("attack", sprite, *under[-1:])
        return Drop(partial(self.attempt, attack, sprite), self.is_open(attack))

    def key_place(self, sprite: CardSprite) -> tuple[float, ...]:
        return (-5, 22) if sprite.zone == "hand" else (-10, 28)

    def about_card(self, sprite: CardSprite) -> list[Rich]:
        moves = self._moves(sprite)
        lines = explaining.about_card(self._table.words, sprite)
        if moves and not any(map(self.is_open, moves)):
            return lines + self.about_move(
                next((m for m in moves if m in self._aims.by_move), moves[0])
            )
        return lines

    def aiming(self) -> list[tuple[Point, Point, Colour]]:
        """The arrow that a click on what is pointed at would make."""
        table, current = self._table, self._table.app.stage.focus.current
        moves = self._moves(current) if isinstance(current, CardSprite) else []
        legal = [move for move in moves if self.is_open(move)]
        if len(legal) != 1 or legal[0].verb not in ("attack", "block", "choose"):
            return []
        sources, targets = self._aims.by_move[legal[0]]
        start = table.spot(sources[0], table.seat) if sources else None
        end = table.spot(targets[0] if targets else None, 1 - table.seat)
        return [(start, end, theme.WHITE)] if start and end else []

    def light_controls(self) -> None:
        table = self._table
        self.usable = []
        for sprite in table.cards.sprites():
            moves = self._moves(sprite)
            usable = any(map(self.is_open, moves))
            sprite.chosen = sprite is self._selected
            aimed = sprite.chosen or (usable and sprite.seat != table.seat)
            glow = theme.EMBER if aimed else theme.BRIGHT_GOLD if usable else None
            resting = sprite.zone == "field" and self._is(Kind.MAIN) and self._selected is None
            sprite.light(glow, dim=bool(moves) and not usable and not resting)
            self.usable += [sprite] * usable
        foe = table.plates[1 - table.seat]
        foe.targeted = foe.focusable = self._player_attack() is not None
        self.boost_button.visible = table.view.sides[table.seat].boost
        self.boost_button.enabled = any(
            self.is_open(m) for m in self._aims.by_move if m.verb == "boost"
        )
        self.boost_button.selected = self._boosting
        fallen = self._fallen_use()
        self.rise_button.visible = fallen is not None
        if fallen is not None:
            self.rise_button.enabled = self.is_open(fallen)
            self.rise_button.text.content = table.words("spirit.answer.use", card=fallen.cards[0])

    def question(self, decision: OpenDecision) -> tuple[Rich, list[Choice]] | None:
        words, cancel = self._table.words, self.cancel_choice(self.start_over)
        if self._boosting:
            return words.rich("spirit.ask.boost"), [cancel]
        if (sprite := self._selected) is not None:
            direct = [
                m
                for m in self._moves(sprite)
                if m in self._aims.by_move and not self._aims.by_move[m].targets
            ]
            texts = {"attack": "spirit.answer.attack", "use": "spirit.answer.use_effect"}
            choices = [self.choice(move, words.rich(texts[move.verb])) for move in direct]
            return words.rich("spirit.ask.selected", card=sprite.face or ""), [*choices, cancel]
        if decision.kind == Kind.MAIN or decision.prompt is None:
            return None
        choices = []
        if (pick := self._aims.pile_pick) is not None:
            choices.append(
                Choice("choose", words("viewer.choose"), partial(self.open_picker, pick))
            )
        if YES in decision.options:
            choices.append(self.choice(YES, words.rich("spirit.answer.yes"), usual=True))
        if PASS in decision.options:
            text = words.rich(f"spirit.answer.pass.{decision.kind}")
            choices.append(
                self.choice(PASS, text, usual=decision.kind in (Kind.EMERGENCY, Kind.BLOCK))
            )
        return words.say(decision.prompt), choices

    def _is(self, kind: Kind) -> bool:
        return self.decision is not None and self.decision.kind == kind

    def _pile(self, zone: str, *, theirs: bool = False) -> list[CardSprite]:
        return self._table.cards.pile(f"{SEAT_NAMES[self._table.seat ^ theirs]}.{zone}")

    def _named(self, verb: str, *sprites: CardSprite) -> Move:
        return self._aims.move_with(verb, *(sprite.card.tag for sprite in sprites))

    def _moves(self, sprite: CardSprite) -> list[Move]:
        """What a click on a card could mean, legal or not. The likeliest meaning comes first."""
        decision, mine = self.decision, sprite.seat == self._table.seat
        if decision is None or sprite.face is None:
            return []
        if sprite.zone == "hand":
            verb = "boost" if self._boosting else _HAND_VERBS.get(decision.kind)
            return [self._named(verb, sprite)] if mine and verb else []
        if sprite.zone != "field":
            return []
        if decision.kind == Kind.TARGET and self._aims.pile_pick is None:
            return [self._named("choose", sprite)]
        if decision.kind == Kind.BLOCK and mine:
            return [self._named("block", sprite)]
        if decision.kind != Kind.MAIN:
            return []
        if not mine:
            return [self._named("attack", self._selected, sprite)] if self._selected else []
        own = [m for m, aim in self._aims.by_move.items() if aim.sources == (sprite.card.tag,)]
        face = catalogue().faces[sprite.face]
        return own or [self._named("attack" if face.is_anima else "use", sprite)]

    def _player_attack(self) -> Move | None:
        move = self._selected and self._named("attack", self._selected)
        return move if move in self._aims.by_move else None

    def _fallen_use(self) -> Move | None:
        fallen = {sprite.card.tag for sprite in self._pile("graveyard")}
        uses = (
            m
            for m, aim in self._aims.by_move.items()
            if m.verb == "use" and aim.sources[0] in fallen
        )
        return next(uses, None)

    def _attack_player(self) -> None:
        if (move := self._player_attack()) is not None:
            self.attempt(move, self._table.prompt)

    def _use_fallen(self) -> None:
        if (move := self._fallen_use()) is not None:
            self.attempt(move, self.rise_button)

    def _toggle_boost(self) -> None:
        if self._is(Kind.MAIN):
            self._selected, self._boosting = None, not self._boosting
            self.refresh()

    def _about_boost(self) -> list[Rich]:
        lines, hand = explaining.about_term(self._table.words, "boost"), self._pile("hand")
        move = Move("boost", tuple(sprite.face or "" for sprite in hand[:1]))
        return lines if self.boost_button.enabled else lines + self.about_move(move)

    def _open_pile(self, place: str) -> None:
        table, zone = self._table, place[2:]
        words, cards = table.words, table.cards
        sprites = cards.pile(place) + (cards.pile(place[:2] + "boosted") if zone == "mana" else [])
        title = words("viewer.pile", who=SEAT_NAMES.index(place[0]), name=words.term(zone))
        note = words.rich("viewer.note.deck" if zone == "deck" else "viewer.note.discard")
        table.app.open(CardGrid(table.app, SpiritPicture, title, note, [s.card for s in sprites]))
