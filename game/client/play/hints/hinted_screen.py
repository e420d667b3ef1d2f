"""A match at which a hint can be asked for."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import pygame

from game.ai.coach.wording import Advice
from game.ai.worker import Thinker, Thought
from game.client.base.words import Rich
from game.client.play.hints.guide import Guide
from game.client.play.tips.controls import CONTROLS, HINT
from game.client.play.tips.tips import Tips
from game.client.table.match_screen import MatchScreen, TableMaker
from game.client.table.port import SeatPort
from game.client.table.ways import Ways
from game.client.ui.dialogs import confirm_dialog
from game.client.ui.screen import Host
from game.client.ui.widgets import Button
from game.engine.decisions import Move
from game.engine.words import phrase


class HintSource(NamedTuple):
    ask: Callable[[Thinker], Thought[Advice]]
    """Sets the coach thinking about the open decision."""
    sight: Callable[[], int]
    """What its seat sees now, to be compared with what the advice expected."""


class HintedScreen(MatchScreen):
    """Between two people there are no hints until they agree to them, and then both have them."""

    guide: Guide | None = None
    _thought: Thought[Advice] | None = None
    _following: int | None = None
    """The turn in which the player has been making the hint's moves."""
    _agreed = False

    def __init__(
        self,
        app: Host,
        ports: Sequence[SeatPort],
        make_table: TableMaker,
        ways: Ways,
        hints: HintSource | None,
    ) -> None:
        """There are no `hints` where the match is not at hand."""
        super().__init__(app, ports, make_table, ways)
        self._hints = hints
        self.tips = Tips(self, CONTROLS, lambda: self.guide is not None)

    def build_notes(self) -> None:
        super().build_notes()
        table, text = self.table, self.app.words("coach.hint")
        self._button = Button(self.app, text, self.ask_hint, 230, 54, icon="hint", key="H", size=23)
        self._button.position, self._button.name = (table.notes.x, table.notes.bottom - 60), "hint"
        table.add(self._button).z = 55
        table.controls.explain(self._button, self._about_hint)
        table.keys = (*table.keys, ("H", "coach.keys.hint"))
        self.tips.build()
        self.drop_hint()

    def depart(self) -> None:
        super().depart()
        self.drop_hint()

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._button.enabled != (can := bool(self._hints and self.port.decision)):
            self._button.enabled = can
        if self._thought is not None and self._thought.done:
            self._show_hint(self._thought.value)
        for picker in (dialog for dialog in self.app.dialogs if dialog.name == "picker"):
            picker.keys[pygame.K_h] = picker.closing(self.ask_hint)
        self.tips.update(dt)

    def on_key(self, event: pygame.Event) -> bool:
        if event.key == pygame.K_h:
            self.ask_hint()
        elif event.key == pygame.K_ESCAPE and (self.guide or self._thought):
            self.drop_hint()
        else:
            return super().on_key(event) or self.tips.on_key(event)
        return True

    def submit(self, move: Move) -> None:
        if not self.busy:
            guide = self.guide
            is_led = guide is not None and guide.shows_moves and guide.step.move == move
            if not (guide and guide.follow(move)):
                self.drop_hint()
            self._following = self.port.view().turn if is_led else None
        super().submit(move)

    def undo(self) -> None:
        if not self.busy and self.port.can_undo():
            self.drop_hint()
        super().undo()

    def on_settled(self) -> None:
        super().on_settled()
        guide, turn = self.guide, self._following
        sight = self._hints.sight() if self._hints and guide and guide.still_fits() else None
        if guide and sight is not None and guide.advice.sights[guide.done] == sight:
            return
        if guide is not None:
            self.drop_hint()
        # A card drawn or another reply calls for a new plan, which a player being led is given.
        if turn is not None and self.port.decision is not None and self._thought is None:
            view = self.port.view()
            if (view.turn, view.active) == (turn, self.port.seat):
                self._following = turn
                self._think()

    def ask_hint(self) -> None:
        """The first request gives the reason, the second the moves, and the third puts it away."""
        app = self.app
        if self._hints is None:
            self.table.controls.refuse(phrase("network.no_hints"), self._button)
        elif self.guide is not None and not self.guide.shows_moves:
            self.guide.show_moves()
            self._name_button("coach.guide.hide")
        elif self.guide is not None or self._thought is not None:
            self.drop_hint()
        elif self.busy or self.port.decision is None:
            reason = phrase("why.game_over" if self.port.is_over else "why.waiting")
            self.table.controls.refuse(reason, self._button)
        elif len(self.port.setup.humans) > 1 and not self._agreed:
            texts = [app.words(f"coach.agree.{key}") for key in ("question", "no", "yes")]
            app.open(confirm_dialog(app, texts[0], texts[1], texts[2], self._agree))
        else:
            self._following = None
            self._think()

    def drop_hint(self) -> None:
        if self._thought is not None:
            self.app.thinker.drop(self._thought)
        if self.guide is not None:
            self.guide.remove()
        self._thought = self.guide = self._following = None
        self._name_button("coach.hint")

    def _agree(self) -> None:
        self._agreed = True
        self.ask_hint()

    def _think(self) -> None:
        assert self._hints is not None
        self._thought = self._hints.ask(self.app.thinker)
        self._name_button("coach.thinking")
        self.tips.note(HINT)

    def _show_hint(self, advice: Advice) -> None:
        is_led = self._following is not None
        self.drop_hint()
        self.table.controls.start_over()
        heading = self.app.words("coach.hint")
        guide = Guide(self.table, advice, heading, self.drop_hint, shows_moves=is_led)
        self.guide = self.table.add(guide)
        self._name_button("coach.guide.hide" if is_led else "coach.guide.moves")

    def _name_button(self, key: str) -> None:
        self._button.text.content = self.app.words(key)
        self._button.selected = key != "coach.hint"

    def _about_hint(self) -> list[Rich]:
        return [self.table.words.rich("coach.about_hint" if self._hints else "network.no_hints")]
