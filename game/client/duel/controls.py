"""Turns clicks and keys on the duel table into answers to the open decision."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

import pygame

from game.client import theme
from game.client.caption import Choice
from game.client.duel import layout, viewers
from game.client.duel.basics_panel import KEYS as BASIC_KEYS
from game.client.duel.basics_panel import BasicsPanel
from game.client.duel.cards import CardSprite
from game.client.duel.explaining import Explainer
from game.client.duel.questions import answer_text
from game.client.match_dialogs import warning_dialog
from game.client.table import Commands
from game.client.widgets import Button, tool_button
from game.client.words import Rich
from game.engine.decisions import END, PASS, Decision, Move
from game.engine.words import Phrase, phrase
from game.engine.zones import SEAT_NAMES
from game.sakura import advice
from game.sakura.choices import Kind
from game.scene import Node, shake

if TYPE_CHECKING:
    from game.client.duel.table import DuelTable

_SPECIAL_KEYS = "ZXC"
_HAND_KEYS = "123456789"
_ON_THE_TABLE = (Kind.MAIN, Kind.REACTION, Kind.BASIC)
"""Decisions whose answers are cards and basic actions, and need no button each."""


class Controls:
    def __init__(self, table: "DuelTable", commands: Commands) -> None:
        self._table, self._commands = table, commands
        self.decision: Decision | None = None
        self._paying: str | None = None
        """The basic action that waits for a card to be covered."""
        self._chosen: list[CardSprite] = []
        app = table.app
        self.basics = table.add(BasicsPanel(app, table.words, self._take_basic))
        self._build_buttons()
        self.explainer = table.add(Explainer(table))
        for name in self.basics.rows:
            self._explain(self.basics.rows[name], partial(self._about_basic, name, False))
            self._explain(self.basics.card_buttons[name], partial(self._about_basic, name, True))
        for place, heap in table.heaps.items():
            self.explainer.attach(heap, partial(self.explainer.about_heap, place))
            heap.on_click = lambda place=place: app.open(viewers.pile_dialog(table, place))
        table.cards.on_new = self._wire_card

    def offer(self, decision: Decision | None) -> None:
        between_moves = decision is None and self.decision and self.decision.kind == Kind.MAIN
        self.decision, self._paying = decision, None
        if between_moves:  # The controls keep their look, or they would blink at every move.
            self._table.prompt.hide()
            self._table.caption.announce()
            self.explainer.hide()
            return
        self._choose([])
        if decision is not None and decision.pick is not None and not self._picks_from_hand():
            self._open_picker()

    def on_key(self, event: pygame.Event) -> bool:
        table, key = self._table, event.key
        letter = chr(key).upper() if key < 128 else ""
        current = table.app.stage.focus.current
        if table.prompt.on_key(event):
            return True
        if letter in BASIC_KEYS:
            self._take_basic(BASIC_KEYS[letter], bool(event.mod & pygame.KMOD_SHIFT))
        elif sprite := self._keyed_cards().get(letter):
            self._click_card(sprite)
        elif letter == "E":
            self._try(END, self.end_button)
        elif letter == "P":
            table.app.open(viewers.possible_cards_dialog(table))
        elif letter == "I" and isinstance(current, CardSprite):
            self._zoom(current)
        else:
            return False
        return True

    def nodes_for(self, move: Move) -> list[Node]:
        """The controls that make a move, in the order they are used."""
        if str(move) in self._table.prompt.buttons:
            return [self._table.prompt.buttons[str(move)]]
        cards: list[Node] = [each for each in self._own_cards() if each.card.face in move.cards]
        if move.verb in self.basics.rows:
            buttons = self.basics.card_buttons if move.cards else self.basics.rows
            return [buttons[move.verb], *cards]
        return [self.end_button] if move == END else cards

    # What each control does

    def _try(self, move: Move, control: Node) -> None:
        table, decision = self._table, self.decision
        if decision is None:
            return
        if not table.session.judges_moves and (reason := decision.why_not(move)):
            self._refuse(reason, control)
            return
        go = partial(self._commands.submit, move)
        warning = advice.warning(table.session.match, move)
        if warning and table.session.warns and table.app.profile.confirm_forfeits:
            table.app.open(warning_dialog(table.app, table.words.say(warning), go))
        else:
            go()

    def _refuse(self, reason: Phrase, control: Node) -> None:
        app = self._table.app
        app.sounds.play("deny")
        app.stage.animator.play(shake(control, 7, 0.25), key=(control, "refused"))
        self._table.caption.announce(self.explainer.refusal(reason))

    def _take_basic(self, name: str, with_card: bool) -> None:
        if self.decision is None:
            return
        if self._pays_with_card(name, with_card):
            self._paying = None if self._paying == name else name
            self._refresh()
        elif with_card:
            self._refuse(self._cover_refusal(name), self.basics.card_buttons[name])
        else:
            self._try(Move(name), self.basics.rows[name])

    def _click_card(self, sprite: CardSprite) -> None:
        decision, table = self.decision, self._table
        move = self._card_move(sprite)
        if decision is not None and decision.pick is not None and self._can_pick(sprite):
            kept = [each for each in self._chosen if each is not sprite]
            table.app.sounds.play("card")
            self._choose(kept if sprite.chosen else [*kept, sprite][-decision.pick.most :])
        elif move is None:
            self._zoom(sprite)
        elif move.verb == "play" and (
            full := advice.all_out_play(table.session.match, move.cards[0])
        ):
            ways = [
                self._choice(each, table.words.rich(f"answer.{each.verb}")) for each in (move, full)
            ]
            question = table.words.rich("ask.all_out", card=move.cards[0])
            table.prompt.ask(question, [*ways, self._cancel_choice(self._refresh)])
        else:
            self._try(move, sprite)

    def _zoom(self, sprite: CardSprite) -> None:
        table = self._table
        if sprite.card.face is not None:
            table.app.open(viewers.zoom_dialog(table.app, sprite.card.face))
        else:
            table.app.open(viewers.possible_cards_dialog(table))

    def _choose(self, sprites: list[CardSprite]) -> None:
        self._chosen = sprites
        self._refresh()

    def _confirm_pick(self) -> None:
        assert self.decision is not None and self.decision.pick is not None
        pick = self.decision.pick
        if len(self._chosen) < pick.least:
            self._refuse(phrase("why.pick_more", n=pick.least), self._table.prompt)
        else:
            self._try(
                pick.move([each.card.face or "" for each in self._chosen]), self._table.prompt
            )

    def _open_picker(self) -> None:
        assert self.decision is not None
        table, commands = self._table, self._commands
        table.app.open(viewers.Picker(table, self.decision, commands.submit, commands.undo))

    def _stop_paying(self) -> None:
        self._paying = None
        self._refresh()

    # What each control would do

    def _own_cards(self) -> list[CardSprite]:
        cards, seat = self._table.cards, self._table.seat
        if not cards.piles:
            return []
        return cards.piles[f"{SEAT_NAMES[seat]}.hand"] + cards.row_of_specials(seat)

    def _keyed_cards(self) -> dict[str, CardSprite]:
        own = self._own_cards()
        hand = zip(_HAND_KEYS, (each for each in own if each.zone == "hand"), strict=False)
        specials = zip(_SPECIAL_KEYS, (each for each in own if each.zone != "hand"), strict=False)
        return dict((*hand, *specials))

    def _card_move(self, sprite: CardSprite) -> Move | None:
        decision, card = self.decision, sprite.card.face
        if decision is None or card is None or sprite not in self._own_cards():
            return None
        if self._paying is not None:
            return Move(self._paying, (card,))
        if decision.kind in (Kind.MAIN, Kind.REACTION):
            return advice.usual_play(self._table.session.match, card)
        return None

    def _can_pick(self, sprite: CardSprite) -> bool:
        pick = self.decision.pick if self.decision else None
        own = sprite.zone == "hand" and sprite.seat == self._table.seat
        return pick is not None and own and sprite.card.face in pick.cards

    def _picks_from_hand(self) -> bool:
        pick = self.decision.pick if self.decision else None
        return pick is not None and sum(map(self._can_pick, self._own_cards())) >= len(pick.cards)

    def _covers(self, name: str) -> list[Move]:
        options = self.decision.options if self.decision else ()
        return [move for move in options if move.verb == name and move.cards]

    def _pays_with_card(self, name: str, asked: bool) -> bool:
        """Vigor pays unless there is none, or the player asks to pay with a card."""
        covers = self._covers(name)
        if asked or not covers:
            return bool(covers)
        return not self._is_open(Move(name)) and (
            self.decision is None
            or Move(name) not in self.decision.options
            or any(map(self._is_open, covers))
        )

    def _cover_refusal(self, name: str) -> Phrase:
        hand = [each.card.face or "" for each in self._own_cards() if each.zone == "hand"]
        if self.decision is not None and self.decision.kind == Kind.BASIC:
            return phrase("why.free_action")
        reason = self.decision and self.decision.why_not(Move(name, tuple(hand[:1])))
        return reason or phrase("why.no_card_to_cover")

    def _is_open(self, move: Move) -> bool:
        decision = self.decision
        return (
            decision is not None and move in decision.options and self._table.session.allows(move)
        )

    # What each control says

    def _explain(self, button: Button, lines: Callable[[], list[Rich]]) -> None:
        button.on_hover = lambda on: self.explainer.show(lines()) if on else self.explainer.hide()

    def _about_move(self, move: Move) -> list[Rich]:
        """What a move would do, or why its control is dim."""
        words, decision = self._table.words, self.decision
        if decision is None:
            return [words.rich(self._table.session.why_idle)]
        if decision.kind != Kind.MAIN and not decision.explain and move not in decision.options:
            return [self.explainer.refusal(phrase("why.answer_first"))]
        lines = self.explainer.about_move(move)
        if move in decision.options and not self._is_open(move):
            return [self.explainer.refusal(phrase("why.not_in_lesson"))]
        return lines

    def _about_basic(self, name: str, with_card: bool) -> list[Rich]:
        pay = self._table.words.rich("about.pay_card")
        if self._pays_with_card(name, with_card):
            covers = self._covers(name)
            return [*self._about_move(next(filter(self._is_open, covers), covers[0])), pay]
        if with_card and self.decision is not None:
            return [pay, self.explainer.refusal(self._cover_refusal(name))]
        return self._about_move(Move(name))

    def _wire_card(self, sprite: CardSprite) -> None:
        def point(on: bool) -> None:
            sprite.raised = on
            self._table.cards.arrange()
            if not on:
                self.explainer.hide()
                return
            move = self._card_move(sprite)
            self.explainer.show(
                self.explainer.about_card(sprite) + (self._about_move(move) if move else [])
            )

        sprite.focusable = True
        sprite.on_click = partial(self._click_card, sprite)
        sprite.on_right_click = partial(self._zoom, sprite)
        sprite.on_enter, sprite.on_leave = partial(point, True), partial(point, False)

    # Laying the controls out

    def _build_buttons(self) -> None:
        table, commands, box = self._table, self._commands, layout.BUTTONS
        app, words = table.app, table.words
        tools = (
            ("undo", "undo", commands.undo),
            ("log", "log", commands.open_log),
            ("possible", "eye", lambda: app.open(viewers.possible_cards_dialog(table))),
            ("pause", "menu", commands.pause),
        )
        buttons = []
        for at, (name, icon, action) in enumerate(tools):
            button = tool_button(app, icon, words(f"table.tool.{name}"), action, 70, box.height)
            button.position, button.name = (box.x + at * 76, box.y), name
            self._explain(button, partial(self._about_tool, name))
            buttons.append(table.add(button))
        self._undo_button, self.log_button = buttons[:2]
        self.end_button = Button(
            app,
            words("table.end_turn"),
            lambda: self._try(END, self.end_button),
            box.width - 304,
            box.height,
            look="primary",
            key="E",
            x=box.x + 304,
            y=box.y,
            name="end",
        )
        self._explain(
            table.add(self.end_button), lambda: [words.rich("about.end"), *self._about_move(END)]
        )

    def _about_tool(self, name: str) -> list[Rich]:
        lines = [self._table.words.rich(f"about.tool.{name}")]
        if name == "undo" and not self._undo_button.enabled:
            lines.append(self.explainer.refusal(phrase("why.no_undo")))
        return lines

    def _refresh(self) -> None:
        table, decision = self._table, self.decision
        keys = {sprite: key for key, sprite in self._keyed_cards().items()}
        for sprite in self._own_cards():
            move = self._card_move(sprite)
            usable = self._can_pick(sprite) or (move is not None and self._is_open(move))
            asked = move is not None or (decision is not None and self._picks_from_hand())
            sprite.chosen = sprite in self._chosen
            glow = theme.EMBER if sprite.chosen else theme.BRIGHT_GOLD if usable else None
            sprite.light(glow, dim=sprite.zone == "used" or (asked and not usable))
            key = keys.get(sprite, "") if usable else ""
            sprite.tag("key", key, *((0, 22) if sprite.zone == "hand" else (330, 34)))
            order = self._chosen.index(sprite) + 1 if sprite.chosen else 0
            ordered = decision is not None and decision.pick is not None and decision.pick.ordered
            sprite.tag("order", (str(order) if ordered else "✓") if order else "", 110, 60)
        for name, row in self.basics.rows.items():
            by_card = any(map(self._is_open, self._covers(name)))
            row.enabled = by_card or self._is_open(Move(name))
            row.selected = name == self._paying
            self.basics.card_buttons[name].enabled = by_card
        self.end_button.enabled = self._is_open(END)
        self._undo_button.enabled = decision is not None and table.session.can_undo()
        self._ask()
        table.cards.low_ceiling = table.prompt.visible
        table.cards.arrange()
        self.explainer.hide()
        self.explainer.place_spots()
        current = table.app.stage.focus.current
        if decision is not None and current is not None and current.on_enter and current.shown:
            current.on_enter()

    def _ask(self) -> None:
        table, decision = self._table, self.decision
        words, prompt = table.words, table.prompt
        if decision is None or decision.prompt is None:
            prompt.hide()
        elif self._paying is not None:
            question = words.rich("ask.pay_with_card", term=self._paying)
            prompt.ask(question, [self._cancel_choice(self._stop_paying)])
        elif decision.kind == Kind.MAIN:
            prompt.hide()
        else:
            choices = self._choices(decision)
            if table.session.can_cancel():
                choices.append(self._cancel_choice(self._commands.undo))
            prompt.ask(words.say(decision.prompt), choices)
            focus = table.app.stage.focus
            if focus.using_keys and focus.focused is None and not table.app.dialogs:
                focus.set(next(iter(prompt.buttons.values()), None))

    def _choices(self, decision: Decision) -> list[Choice]:
        words = self._table.words
        if decision.pick is None:
            moves = [m for m in decision.options if decision.kind not in _ON_THE_TABLE or m == PASS]
            return [self._choice(move, answer_text(words, decision, move)) for move in moves]
        if not self._picks_from_hand():
            return [Choice("choose", words("viewer.choose"), self._open_picker, usual=True)]
        count = len(self._chosen)
        name = "confirm" if decision.kind != Kind.MULLIGAN else "redraw" if count else "keep"
        enough = count >= decision.pick.least
        return [
            Choice("confirm", words(f"answer.{name}", n=count), self._confirm_pick, True, enough)
        ]

    def _choice(self, move: Move, text: Rich) -> Choice:
        decision, explainer = self.decision, self.explainer
        usual = decision is not None and move == decision.default and decision.kind != Kind.DAMAGE
        return Choice(
            str(move),
            text,
            lambda: self._try(move, self._table.prompt),
            usual,
            self._is_open(move),
            lambda on: explainer.show(self._about_move(move)) if on else explainer.hide(),
        )

    def _cancel_choice(self, action: Callable[[], None]) -> Choice:
        return Choice("cancel", self._table.words("answer.cancel"), action, key="Esc")
