"""Turns clicks and keys on the duel table into answers to the open decision."""

from functools import partial
from typing import TYPE_CHECKING

import pygame

from game.client.base import theme
from game.client.base.words import Rich
from game.client.cards.dialogs import Picker, zoom_dialog
from game.client.cards.sprites import CardSprite
from game.client.games.sakura.card_faces import CardPicture
from game.client.games.sakura.duel import layout, named_plays, side_moves, viewers
from game.client.games.sakura.duel.basics_panel import KEYS as BASIC_KEYS
from game.client.games.sakura.duel.basics_panel import BasicsPanel
from game.client.games.sakura.duel.explaining import Explainer
from game.client.games.sakura.duel.questions import answer_text
from game.client.table.controls import Controls, letter_of
from game.client.table.dragging import Drop
from game.client.table.prompt import Choice
from game.client.table.table import Commands
from game.engine.advice import OpenDecision
from game.engine.decisions import END, PASS, Move, Pick
from game.engine.words import phrase
from game.engine.zones import SEAT_NAMES
from game.sakura.advice import Aims, Plays, twin_name
from game.sakura.rules.choices import Kind
from game.sakura.rules.faces import REVERSE
from game.scene import Node, Point

if TYPE_CHECKING:
    from game.client.games.sakura.duel.table import DuelTable

_SPECIAL_KEYS = "ZXC"
_HAND_KEYS = "123456789"
_PLAY_LINE = layout.HAND.top - 60
"""A card that is let go above this is played."""
_NO_AIMS = Aims({}, {})
_ON_THE_TABLE = (Kind.MAIN, Kind.REACTION, Kind.BASIC)
"""Decisions whose answers are cards and basic actions, and need no button each."""


class DuelControls(Controls):
    _table: "DuelTable"

    def __init__(self, table: "DuelTable", commands: Commands) -> None:
        super().__init__(table, commands)
        self._aims = _NO_AIMS
        self.forget_selection()
        self.basics = table.add(BasicsPanel(table.app, table.words, self._take_basic))
        self.build_buttons(
            layout.TOOLS, layout.END_TURN, [("possible", "eye", "P", self._open_possible)]
        )
        self.explainer = table.add(Explainer(table, self.explain))
        for name in self.basics.rows:
            self.explain(self.basics.rows[name], partial(self._about_basic, name, False))
            self.explain(self.basics.card_buttons[name], partial(self._about_basic, name, True))
        for place, heap in table.heaps.items():
            self.explain(heap, partial(self.explainer.about_heap, place))
            heap.on_click = partial(self._open_pile, place)

    @property
    def _pick(self) -> Pick | None:
        return self.decision.pick if self.decision else None

    def forget_selection(self) -> None:
        self._paying: str | None = None
        """The basic action that waits for a card to be covered."""
        self._two_ways: Plays | None = None
        """The ways to play the All-Out card that was clicked."""
        self._chosen: list[CardSprite] = []
        self._naming: named_plays.Naming | None = None

    def go_on_naming(self, naming: named_plays.Naming) -> None:
        self.forget_selection()
        self._naming = naming
        self.refresh()

    def offer(self, decision: OpenDecision | None) -> None:
        self._aims = self._port.aims() if decision else _NO_AIMS
        super().offer(decision)
        if self._pick is not None and not self._picks_from_hand():
            self.open_picker(self._pick)
        elif decision is not None and decision.prompt is not None:
            for chip in self._table.racks[decision.seat].chips:
                if decision.prompt.key in chip.read_out.answers and chip.read_out.dialog:
                    self._table.app.open(chip.read_out.dialog(self._table, chip.known))

    def on_key(self, event: pygame.Event) -> bool:
        letter = letter_of(event)
        if letter in BASIC_KEYS:
            self._take_basic(BASIC_KEYS[letter], bool(event.mod & pygame.KMOD_SHIFT))
        elif letter == "P":
            self._open_possible()
        else:
            return super().on_key(event)
        return True

    def keyed_cards(self) -> dict[str, CardSprite]:
        cards, seat = self._table.cards, self._table.seat
        hand = zip(_HAND_KEYS, cards.hand_row(seat), strict=False)
        specials = zip(_SPECIAL_KEYS, cards.row_of_specials(seat), strict=False)
        return dict((*hand, *specials))

    def nodes_for(self, move: Move) -> list[Node]:
        buttons = self._table.prompt.buttons
        if button := buttons.get(str(move)) or buttons.get(move.verb):
            return [button]
        if named_plays.is_named(move):
            button = buttons.get(named_plays.button_name(move))
            move = Move(move.verb, move.cards[:1])
            if button:
                return [button]
        named = [each for each in self.own_cards() if each.face in move.cards]
        cards: list[Node] = [each for each in named if not move.number or each.zone != "hand"]
        if move.verb in self.basics.rows:
            rows = self.basics.card_buttons if move.cards else self.basics.rows
            return [rows[move.verb], *cards]
        return [self.end_button] if move == END else cards or [self._table.prompt]

    def click_card(self, sprite: CardSprite) -> None:
        move = self._card_move(sprite)
        if self._pick is not None and self._can_pick(sprite):
            kept = [each for each in self._chosen if each is not sprite]
            self._chosen = kept if sprite.chosen else [*kept, sprite][-self._pick.most :]
            self._table.app.sounds.play("card")
            self.refresh()
        elif move is None:
            self.zoom(sprite)
        elif self._all_out(move):
            self._two_ways = self._plays(move)
            self.refresh()
        else:
            self.attempt(move, sprite)

    def can_drag(self, sprite: CardSprite) -> bool:
        return self._card_move(sprite) is not None

    def drop_at(self, sprite: CardSprite, at: Point) -> Drop | None:
        """Over the bridge a card is played. On a basic action it is covered, to pay for that."""
        move = self._card_move(sprite)
        if move is None:
            return None
        for name, row in self.basics.rows.items():
            box = row.frame_bounds().union(self.basics.card_buttons[name].frame_bounds())
            if sprite.zone == "hand" and box.inflate(0, 5).collidepoint(at):
                cover = Move(name, move.cards[:1])
                return Drop(partial(self.attempt, cover, row), self.is_open(cover))
        if at[1] > _PLAY_LINE:
            return None
        return Drop(partial(self.click_card, sprite), self._is_open_somehow(move))

    def key_place(self, sprite: CardSprite) -> tuple[float, ...]:
        return (316, 34, 206) if sprite.zone in ("specials", "used") else (-5, 22)

    def other_moves(self) -> list[Node]:
        return [row for row in self.basics.rows.values() if row.enabled]

    def zoom(self, sprite: CardSprite) -> None:
        app, now = self._table.app, self._table.view.counts_as.get(sprite.card.tag, "")
        if sprite.face is None:
            self._open_possible()
        else:
            app.open(
                zoom_dialog(app, CardPicture, now if now == sprite.face + REVERSE else sprite.face)
            )

    def open_picker(self, pick: Pick) -> Picker:
        picker = super().open_picker(pick)
        viewers.dress_picker(self._table, picker, pick)
        return picker

    def about_card(self, sprite: CardSprite) -> list[Rich]:
        move = self._card_move(sprite)
        return self.explainer.about_card(sprite) + (self.about_move(move) if move else [])

    def preview(self, move: Move) -> list[Rich]:
        term = self._replaced_basics().get(move.verb)
        return [*(self.explainer.about_term(term) if term else ()), *self.explainer.preview(move)]

    def stop_explaining(self) -> None:
        super().stop_explaining()
        self.explainer.hide()

    def light_controls(self) -> None:
        self.usable = []
        for sprite in self.own_cards():
            move = self._card_move(sprite)
            usable = self._can_pick(sprite) or (move is not None and self._is_open_somehow(move))
            asked = move is not None or (self._picks_from_hand() and sprite.zone == "hand")
            sprite.chosen = sprite in self._chosen
            glow = theme.EMBER if sprite.chosen else theme.BRIGHT_GOLD if usable else None
            sprite.light(glow, dim=sprite.zone == "used" or (asked and not usable))
            self.usable += [sprite] * usable
            mark = ""
            if sprite.chosen and self._pick is not None:
                mark = str(self._chosen.index(sprite) + 1) if self._pick.ordered else "✓"
            sprite.tag("order", mark, 70, 48, 136)
        for name, row in self.basics.rows.items():
            by_card = any(map(self.is_open, self._covers(name)))
            row.enabled = by_card or self.is_open(Move(name))
            row.selected = name == self._paying
            self.basics.card_buttons[name].enabled = by_card
        self.basics.show_replaced(self._replaced_basics())
        self._table.app.stage.soon(self.explainer.place_spots)

    def _replaced_basics(self) -> dict[str, str]:
        table = self._table
        said = (m.look.basics(m, table.seat) for m in table.mechanisms if m.look.basics)
        return {name: term for each in said for name, term in each.items()}

    def question(self, decision: OpenDecision) -> tuple[Rich, list[Choice]] | None:
        words, cancel = self._table.words, self.cancel_choice(self.start_over)
        if (
            self._paying
            and self._paying not in self.basics.rows
            and Move(self._paying) in decision.options
        ):
            pay = self.choice(Move(self._paying), words.rich("answer.with_vigor"), usual=True)
            return words.rich("ask.pay_either", term=self._paying), [pay, cancel]
        if self._paying is not None:
            return words.rich("ask.pay_with_card", term=self._paying), [cancel]
        if self._naming is not None:
            return self._naming_question(decision, self._naming, cancel)
        if self._two_ways is not None:
            usual, all_out, which = self._two_ways
            assert all_out is not None and which is not None
            ways = [self.choice(way, words.rich(f"answer.{way.verb}")) for way in (usual, all_out)]
            return words.say(which), [*ways, cancel]
        if decision.kind == Kind.MAIN or decision.prompt is None:
            others = side_moves.side_choices(self._table, decision, self._take_basic)
            return (words.rich("ask.also"), others) if others else None
        question = (
            words.rich("ask.rebuild_short")
            if self._short_of_cards() and decision.prompt.key == "ask.rebuild"
            else words.say(decision.prompt)
        )
        return question, self._answers(decision)

    def _naming_question(
        self, decision: OpenDecision, naming: named_plays.Naming, cancel: Choice
    ) -> tuple[Rich, list[Choice]]:
        table = self._table
        moves = [move for move in decision.options if move.verb == naming.verb]
        if naming.name is not None:
            question, cards = named_plays.card_question(table, naming, moves)
            return question, [*cards, cancel]
        moves += [move for move in self._aims.refused if move.verb == naming.verb]
        names = named_plays.name_choices(table, moves)
        return table.words.rich(f"ask.which_{naming.verb}"), [*names, cancel]

    def _short_of_cards(self) -> bool:
        asked = self.decision is not None and self.decision.kind == Kind.REBUILD
        return asked and not self._table.view.sides[self._table.seat].full_draws

    def _answers(self, decision: OpenDecision) -> list[Choice]:
        words, pick = self._table.words, decision.pick
        if decision.kind == Kind.OTHER_PLAY:
            names = named_plays.name_choices(self._table, decision.options[:-1])
            return [*names, self.choice(PASS, answer_text(words, decision, PASS), usual=True)]
        if pick is None:
            weighty = decision.kind == Kind.DAMAGE or self._short_of_cards()
            usual = None if weighty else decision.default
            moves = [m for m in decision.options if not self._is_on_the_table(decision, m)]
            return [
                self.choice(m, answer_text(words, decision, m), usual=m == usual) for m in moves
            ]
        if not self._picks_from_hand():
            return [Choice("choose", words("viewer.choose"), partial(self.open_picker, pick), True)]
        count = len(self._chosen)
        name = "confirm" if count or pick.least else "none"
        if decision.kind == Kind.MULLIGAN:
            name = "redraw" if count else "keep"
        confirm = partial(self._confirm_pick, pick)
        move = pick.move([each.face or "" for each in self._chosen])
        ready = self.is_open(move)
        is_usual = not ready or count > 0 or self.may_default(move)
        return [Choice("confirm", words(f"answer.{name}", n=count), confirm, is_usual, ready)]

    def _is_on_the_table(self, decision: OpenDecision, move: Move) -> bool:
        if decision.kind == Kind.REACTION and move.verb != "play":
            return False
        has_control = bool(move.cards) or move.verb in self.basics.rows
        return decision.kind in _ON_THE_TABLE and has_control

    def _take_basic(self, name: str, with_card: bool) -> None:
        if self.decision is None:
            return
        if self._pays_with_card(name, with_card):
            paying = None if self._paying == name else name
            self.forget_selection()
            self._paying = paying
            self.refresh()
        elif name not in self.basics.rows:
            self.attempt(Move(name), self._table.prompt)
        elif with_card:
            self.refuse(self._aims.no_cover[name], self.basics.card_buttons[name])
        else:
            self.attempt(Move(name), self.basics.rows[name])

    def _confirm_pick(self, pick: Pick) -> None:
        if len(self._chosen) < pick.least:
            self.refuse(phrase("why.pick_more", n=pick.least), self._table.prompt)
        else:
            self.attempt(pick.move([each.face or "" for each in self._chosen]), self._table.prompt)

    def _open_possible(self) -> None:
        self._table.app.open(viewers.possible_cards_dialog(self._table))

    def _open_pile(self, place: str) -> None:
        self._table.app.open(viewers.pile_dialog(self._table, place))

    def own_cards(self) -> list[CardSprite]:
        cards, seat = self._table.cards, self._table.seat
        return cards.hand_row(seat) + cards.row_of_specials(seat)

    def _card_move(self, sprite: CardSprite) -> Move | None:
        decision, card = self.decision, sprite.face
        if decision is None or card is None or sprite not in self.own_cards():
            return None
        if self._paying is not None:
            has_twin = sprite.zone != "hand" and twin_name(card) in self._aims.plays
            return None if has_twin else Move(self._paying, (card,))
        if self._naming is not None:
            return self._naming.with_card(card)
        plays = self._aims.plays
        if sprite.zone != "hand" and twin_name(card) in plays:
            card = twin_name(card)
        return plays[card].usual if card in plays else None

    def _plays(self, move: Move) -> Plays:
        return self._aims.plays[twin_name(move.cards[0]) if move.number else move.cards[0]]

    def _all_out(self, move: Move) -> Move | None:
        return self._plays(move).all_out if move.verb == "play" else None

    def _is_open_somehow(self, move: Move) -> bool:
        full = self._all_out(move)
        return self.is_open(move) or bool(full and self.is_open(full))

    def _can_pick(self, sprite: CardSprite) -> bool:
        own = sprite.zone == "hand" and sprite.seat == self._table.seat
        pick = self._pick if own and self._picks_from_hand() else None
        return pick is not None and sprite.face in pick.cards

    def _picks_from_hand(self) -> bool:
        pick, hand = self._pick, f"{SEAT_NAMES[self._table.seat]}.hand"
        return pick is not None and pick.places == (hand,) * len(pick.cards)

    def _covers(self, name: str) -> list[Move]:
        options = self.decision.options if self.decision else ()
        return [move for move in options if move.verb == name and move.cards]

    def _pays_with_card(self, name: str, asked: bool) -> bool:
        """Vigor pays unless there is none, or the player or a lesson asks for a card."""
        covers = self._covers(name)
        if asked or not covers or self.is_open(Move(name)):
            return asked and bool(covers)
        has_vigor = self.decision is not None and Move(name) in self.decision.options
        return not has_vigor or any(map(self.is_open, covers))

    def _about_basic(self, name: str, with_card: bool) -> list[Rich]:
        pay = self._table.words.rich("about.pay_card")
        if self._pays_with_card(name, with_card):
            covers = self._covers(name)
            return [*self.about_move(next(filter(self.is_open, covers), covers[0])), pay]
        if with_card and self.decision is not None:
            return [pay, *self.why_dim(self._aims.no_cover[name])]
        return self.about_move(Move(name))
