"""What the controls of any table have in common: answering, refusing, and saying why."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame

from game.client.base import theme
from game.client.base.words import Rich, coloured
from game.client.cards.dialogs import Picker, zoom_dialog
from game.client.cards.sprites import CardSprite
from game.client.table.dragging import CardDrag, Drop
from game.client.table.focus_guide import FocusGuide
from game.client.table.match_dialogs import warning_dialog
from game.client.table.prompt import Choice
from game.client.table.table import NOTES, Commands, Table
from game.client.ui.widgets import Button, tool_button
from game.engine.advice import OpenDecision
from game.engine.decisions import END, Move, Pick
from game.engine.words import Phrase, phrase
from game.scene import Node, Point, shake

Tool = tuple[str, str, str, Callable[[], object]]
"""Its name under `table.tool.`, its icon, its key, and what it does."""

_TOOL_GAP = 6
_REFUSAL_SECONDS = 3.0


def letter_of(event: pygame.Event) -> str:
    return chr(event.key).upper() if event.key < 128 else ""


class Controls:
    """Reasons, warnings and previews come through the port. A subclass lays out the controls."""

    def __init__(self, table: Table, commands: Commands) -> None:
        self._table, self._port, self._commands = table, table.port, commands
        self.decision: OpenDecision | None = None
        self.keys_shown: dict[str, CardSprite] = {}
        self.usable: list[CardSprite] = []
        """The cards that are lit, since something can be done with them now."""
        self.may_default: Callable[[Move], bool] = lambda _: True
        """Whether an answer may be the usual one, which Space gives. A lesson's step may object."""
        self._rest = table.app.stage.pointer
        """Where the pointer was at the last move. It has asked nothing until it goes elsewhere."""
        self._resting, self._refreshing = True, False
        self.has_tip: Callable[[], bool] = bool
        """Whether a tip is in the place of the log."""
        self.drag = CardDrag(table)
        self.focus_guide = FocusGuide(table)
        table.cards.on_new = self._wire_card

    def offer(self, decision: OpenDecision | None) -> None:
        """Set the controls up for a decision, or put them to rest."""
        self.drag.cancel()
        between_moves = decision is None and self.decision and self.decision.kind == "main"
        if decision is None and self.decision is not None:
            self._table.caption.announce()
        if decision is None:
            self._rest, self._resting = self._table.app.stage.pointer, True
        self.decision = decision
        self.forget_selection()
        if between_moves:  # The controls keep their look, or they would blink at every move.
            self._table.prompt.hide()
            self.stop_explaining()
        else:
            self.refresh()

    def on_key(self, event: pygame.Event) -> bool:
        letter = letter_of(event)
        current = self._table.app.stage.focus.current
        if self._table.prompt.on_key(event):
            return True
        if sprite := self.keys_shown.get(letter):
            self.click_card(sprite)
        elif letter == "E":
            self.attempt(END, self.end_button)
        elif letter == "I" and isinstance(current, CardSprite):
            self.zoom(current)
        else:
            return False
        return True

    def refresh(self) -> None:
        """Bring every control's look up to date with the decision and the selection."""
        table, decision = self._table, self.decision
        self.keys_shown = self.keyed_cards()
        self.light_controls()
        self.show_keys()
        self.end_button.enabled = self.is_open(END)
        table.prompt.hide()
        if decision is not None and (asked := self.question(decision)) is not None:
            question, choices = asked
            if self._port.can_cancel() and all(each.name != "cancel" for each in choices):
                choices.append(self.cancel_choice(self._commands.undo))
            table.prompt.ask(question, choices)
        table.cards.low_ceiling = table.prompt.visible
        table.cards.arrange()
        self.stop_explaining()
        table.caption.make_way(deciding=decision is not None)
        table.app.stage.soon(table.card_notes.refresh)
        if decision is not None:
            self._refreshing = True
            self.focus_guide.lead(decision)
            current = table.app.stage.focus.current
            if current is not None and current.on_enter:
                current.on_enter()
            self._refreshing = False

    def light_undo(self, lit: bool) -> None:
        if self.tools["undo"].enabled != lit:
            self.tools["undo"].enabled = lit

    def show_keys(self) -> None:
        """Put its key on each card that can be used, if the device in use has one."""
        devices = self._table.app.devices
        keys = {sprite: key for key, sprite in self.keys_shown.items() if sprite in self.usable}
        for sprite in self._table.cards.sprites():
            if sprite in keys and (legend := devices.legend(keys[sprite])):
                sprite.tag("key", legend.text, *self.key_place(sprite))
            elif sprite.is_tagged:
                sprite.tag("key", "")

    # What each table supplies

    def forget_selection(self) -> None:
        raise NotImplementedError

    def light_controls(self) -> None:
        raise NotImplementedError

    def question(self, decision: OpenDecision) -> tuple[Rich, list[Choice]] | None:
        raise NotImplementedError

    def keyed_cards(self) -> dict[str, CardSprite]:
        raise NotImplementedError

    def click_card(self, sprite: CardSprite) -> None:
        raise NotImplementedError

    def about_card(self, sprite: CardSprite) -> list[Rich]:
        raise NotImplementedError

    def nodes_for(self, move: Move) -> list[Node]:
        """The controls that make a move, in the order they are used."""
        raise NotImplementedError

    def key_place(self, sprite: CardSprite) -> tuple[float, ...]:
        """Where on a card its key goes, as `CardSprite.tag` takes it."""
        raise NotImplementedError

    def can_drag(self, sprite: CardSprite) -> bool:
        raise NotImplementedError

    def drop_at(self, sprite: CardSprite, at: Point) -> Drop | None:
        """What letting a card go at a point would do."""
        raise NotImplementedError

    def other_moves(self) -> list[Node]:
        """The controls besides cards that can make a move now."""
        return []

    def preview(self, move: Move) -> list[Rich]:
        """What a legal move would do."""
        return []

    # Acting

    def start_over(self) -> None:
        """Drop a half-made choice."""
        self.forget_selection()
        self.refresh()

    def is_open(self, move: Move) -> bool:
        decision = self.decision
        return decision is not None and move in decision.options and self._port.allows(move)

    def attempt(self, move: Move, control: Node) -> None:
        if self.decision is None:
            return
        reason = None if self._port.setup.judges_moves else self._port.why_not(move)
        if reason is None:
            self.submit(move)
        else:
            self.refuse(reason, control)

    def submit(self, move: Move) -> None:
        table, go = self._table, partial(self._commands.submit, move)
        setting = "confirm_end_turn" if move == END else "confirm_forfeits"
        asks = self._port.setup.warns and getattr(table.app.profile, setting)
        if asks and (warning := self._port.warning(move)):
            table.app.open(warning_dialog(table.app, table.words.say(warning), setting, go))
        else:
            go()

    def refuse(self, reason: Phrase, control: Node) -> None:
        app = self._table.app
        app.sounds.play("deny")
        if not app.profile.reduced_motion:
            app.stage.animator.play(shake(control, 7, 0.25), key=(control, "refused"))
        self._table.caption.announce(self.refusal(reason), seconds=_REFUSAL_SECONDS)

    def zoom(self, sprite: CardSprite) -> None:
        if sprite.face is not None:
            app = self._table.app
            app.open(zoom_dialog(app, type(sprite.picture), sprite.face))

    def open_picker(self, pick: Pick) -> Picker:
        table, decision = self._table, self.decision
        assert decision is not None and decision.prompt is not None
        undo = self._commands.undo if self._port.can_cancel() else None
        question, answer = (
            table.words.say(decision.prompt),
            partial(self.attempt, control=table.prompt),
        )
        coached = self._port.setup.judges_moves or self.has_tip()  # That stays lit, and in sight.
        left = NOTES.right if coached else 0
        kind = table.cards.picture
        picker = Picker(table.app, kind, question, pick, answer, undo, self.is_open, left)
        if self._port.can_undo():
            picker.keys[pygame.K_u] = picker.closing(self._commands.undo)
        picker.veil.holes = [NOTES] if coached else []
        table.app.open(picker)
        return picker

    # Explaining

    def refusal(self, reason: Phrase) -> Rich:
        return coloured(self._table.words.say(reason), theme.EMBER)

    def about_move(self, move: Move) -> list[Rich]:
        """What a move would do, or why its control is dim."""
        port = self._port
        if self.decision is None:
            over = port.result is not None
            return [self._table.words.rich("why.game_over" if over else port.setup.why_idle)]
        reason = port.why_not(move)
        if reason is None and self.is_open(move):
            return self.preview(move)
        return self.why_dim(reason or phrase("why.not_in_lesson"))

    def why_dim(self, reason: Phrase) -> list[Rich]:
        """Nothing, under a pointer that rests where a move was made: it would seem a rebuke."""
        return [] if self._resting else [self.refusal(reason)]

    def explain(self, node: Node, lines: Callable[[], list[Rich]]) -> None:
        """Have the caption say something while a node is pointed at."""
        if isinstance(node, Button):
            node.on_hover = partial(self.point, lines)
        else:
            node.on_enter = partial(self.point, lines, True)
            node.on_leave = partial(self.point, lines, False)

    def stop_explaining(self) -> None:
        self._table.caption.explain()

    def point(self, lines: Callable[[], list[Rich]], on: bool) -> None:
        stage = self._table.app.stage
        steered = stage.focus.using_keys and self.decision is not None and not self._refreshing
        if steered or stage.pointer != self._rest:
            self._resting = False
        if on:
            self._table.caption.explain(*lines())
        else:
            self.stop_explaining()

    # Building

    def choice(self, move: Move, text: Rich, *, usual: bool = False) -> Choice:
        attempt = partial(self.attempt, move, self._table.prompt)
        hover = partial(self.point, partial(self.about_move, move))
        usual = usual and self.may_default(move)
        return Choice(str(move), text, attempt, usual, self.is_open(move), hover)

    def cancel_choice(self, action: Callable[[], None]) -> Choice:
        return Choice("cancel", self._table.words("answer.cancel"), action, key="Esc")

    def build_buttons(
        self, row: pygame.FRect, end: pygame.FRect, extra: Sequence[Tool] = ()
    ) -> None:
        table, commands = self._table, self._commands
        app, words = table.app, table.words
        tools: list[Tool] = [
            ("undo", "undo", "U", commands.undo),
            ("log", "log", "L", commands.open_log),
            *extra,
            ("pause", "menu", "Esc", commands.pause),
        ]
        pitch = (row.width + _TOOL_GAP) / len(tools)
        self.tools: dict[str, Button] = {}
        for at, (name, icon, key, action) in enumerate(tools):
            text = words(f"table.tool.{name}")
            button = tool_button(app, icon, text, action, pitch - _TOOL_GAP, row.height, key)
            button.position, button.name = (row.x + at * pitch, row.y), name
            self.explain(button, partial(self._about_tool, name))
            self.tools[name] = table.add(button)
        finish = lambda: self.attempt(END, self.end_button)  # noqa: E731
        self.end_button: Button = Button(
            app, words("table.end_turn"), finish, *end.size, look="primary", key="E", name="end"
        )
        table.add(self.end_button).position = end.topleft
        about = words.rich(f"about.end.{words.game}")
        self.explain(self.end_button, lambda: [about, *self.about_move(END)])

    def _about_tool(self, name: str) -> list[Rich]:
        lines = [self._table.words.rich(f"about.tool.{name}")]
        if name == "undo" and not self.tools[name].enabled:
            lines += self.why_dim(phrase("why.no_undo"))
        return lines

    def _wire_card(self, sprite: CardSprite) -> None:
        def point(on: bool) -> None:
            sprite.raised = on
            self._table.cards.arrange()
            self.point(partial(self.about_card, sprite), on)

        sprite.focusable = True
        sprite.on_click = partial(self.click_card, sprite)
        sprite.on_right_click = partial(self.zoom, sprite)
        sprite.on_enter, sprite.on_leave = partial(point, True), partial(point, False)
