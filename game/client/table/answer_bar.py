"""The prompt of a shared table, on which a player answers in the open with keys of their own."""

from collections.abc import Callable
from functools import partial
from itertools import chain, repeat

import pygame

from game.client.base import theme
from game.client.base.words import Rich
from game.client.cards.dialogs import Picker
from game.client.cards.sprites import CardSprite
from game.client.table.prompt import Choice, Prompt
from game.client.table.table import Table
from game.engine.decisions import PASS, Move
from game.engine.public_questions import PublicQuestion

ANSWER_KEYS = ("Q W R T Y V", "J K M N , .")
"""By seat: one row under the left hand, and one under the right."""
PAD_KEYS = "pad:previous pad:next"


class AnswerBar:
    def __init__(
        self,
        table: Table,
        question: PublicQuestion,
        answer: Callable[[Move], None],
        look: Callable[[], None],
    ) -> None:
        self._table, self.question, self._answer, self._look = table, question, answer, look
        self._choices: list[Choice] = []
        self._edition = -1
        for move, tag in question.cards.items():
            if (sprite := table.cards.sprite_of(tag)) is not None:
                sprite.light(theme.BRIGHT_GOLD, dim=False)
                sprite.on_click = partial(answer, move)
        self.update()

    def update(self) -> None:
        """The keys on show follow the device in use."""
        table, question = self._table, self.question
        devices, words = table.app.devices, table.words
        if self._edition == devices.edition and table.prompt.visible:
            return
        self._edition = devices.edition
        own = ANSWER_KEYS[question.seat] if devices.pad is None else PAD_KEYS
        keys = chain(own.split(), repeat(""))
        self._choices = [each._replace(key=next(keys)) for each in self._answers()]
        look = Choice("look", words("shared.look"), self._look, key="Space")
        asking = [*words.rich("shared.asking", who=question.seat), *words.say(question.prompt)]
        table.prompt.ask(asking, [*self._choices, look], theme.SEAT_COLOURS[question.seat])
        if (prompt := table.prompt).height > Prompt.HEIGHT and prompt.y < table.height / 2:
            prompt.y = table.hand_box.top  # It would cover the fields, and no hand is up.
        table.cards.low_ceiling = True
        table.cards.arrange()
        if table.app.stage.focus.using_keys and not table.app.dialogs:
            table.app.stage.focus.set(table.prompt.buttons["look"])

    def take(self, event: pygame.Event) -> bool:
        """Answer by a key of the asked player's, or by a shoulder button, which arrives as Tab."""
        if event.type != pygame.KEYDOWN:
            return False
        self.update()  # A curtain may have gone in this very frame.
        if self._table.app.devices.pad is None:
            keys = [ord(key.lower()) for key in ANSWER_KEYS[self.question.seat].split()]
            at = keys.index(event.key) if event.key in keys else None
        else:
            at = int(not event.mod & pygame.KMOD_SHIFT) if event.key == pygame.K_TAB else None
        if at is None or at >= len(self._choices):
            return False
        self._table.prompt.buttons[self._choices[at].name].press()
        return True

    def close(self) -> None:
        table = self._table
        for sprite in filter(None, map(table.cards.sprite_of, self.question.cards.values())):
            sprite.light(None, dim=False)
            sprite.on_click = partial(table.controls.click_card, sprite)
        table.prompt.hide()

    def _answers(self) -> list[Choice]:
        table, decision, declines = self._table, self.question.decision, self.question.declines
        words = table.words
        first: Rich = words.rich(f"shared.decline_and.{declines}") if declines else []
        if decision is None:
            toll = self.question.toll
            text = [*first, *words.say(toll)] if toll else words.rich(f"shared.decline.{declines}")
            return [Choice(str(PASS), text, partial(self._answer, PASS))]
        if decision.pick is not None:
            return [Choice("choose", words("viewer.choose"), self._open_picker)]
        return [
            Choice(
                str(move),
                [*first, *table.answer_text(decision, move)],
                partial(self._answer, move),
                on_hover=partial(
                    self._raise, table.cards.sprite_of(self.question.cards.get(move, 0))
                ),
            )
            for move in decision.options
        ]

    def _raise(self, sprite: CardSprite | None, on: bool) -> None:
        """Pointing at an answer shows which of two like cards it means."""
        if sprite is not None:
            sprite.raised = on
            self._table.cards.arrange()

    def _open_picker(self) -> None:
        table, decision = self._table, self.question.decision
        assert decision is not None and decision.pick is not None
        text, is_open = table.words.say(self.question.prompt), decision.options.__contains__
        picture = table.cards.picture
        table.app.open(Picker(table.app, picture, text, decision.pick, self._answer, None, is_open))
