"""Moves of two cards, such as `perjure CARD, CLAIM`: first the name is chosen, then the card."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from game.client.base.words import Rich
from game.client.table.prompt import Choice
from game.engine.decisions import Move
from game.sakura.catalogue import catalogue

if TYPE_CHECKING:
    from game.client.games.sakura.duel.table import DuelTable


class Naming(NamedTuple):
    """Such a move, half made."""

    verb: str
    name: str | None = None

    def with_card(self, card: str) -> Move | None:
        return None if self.name is None else Move(self.verb, (card, self.name))


def is_named(move: Move) -> bool:
    return move.verb != "choose" and len(move.cards) == 2


def button_name(move: Move) -> str:
    """That of the button which chooses the move's name."""
    return f"{move.verb} as {move.cards[1]}"


def opening(table: "DuelTable", moves: Sequence[Move]) -> Choice:
    """The button that begins one of some moves, which share a verb."""
    controls, verb = table.controls, moves[0].verb
    about = [table.words.rich(f"about.{verb}")]
    return Choice(
        verb,
        table.words.rich(f"answer.{verb}"),
        partial(controls.go_on_naming, Naming(verb)),
        enabled=any(map(controls.is_open, moves)),
        on_hover=partial(controls.point, lambda: about),
    )


def name_choices(table: "DuelTable", moves: Sequence[Move]) -> list[Choice]:
    """`moves` may include refused ones, whose names are shown dim and say why."""
    controls, by_name = table.controls, dict[str, Move]()
    for move in sorted(moves, key=lambda move: not controls.is_open(move)):
        by_name.setdefault(move.cards[1], move)
    choices, order = [], list(catalogue().faces)
    for name, move in sorted(by_name.items(), key=lambda each: order.index(each[0])):
        choice = controls.choice(move, table.words.rich("log.card", card=name))
        if choice.enabled:
            choice = choice._replace(action=partial(controls.go_on_naming, Naming(move.verb, name)))
        hover = partial(controls.point, partial(_about_name, table, move))
        choices.append(choice._replace(name=button_name(move), on_hover=hover))
    return choices


def card_question(
    table: "DuelTable", naming: Naming, moves: Sequence[Move]
) -> tuple[Rich, list[Choice]]:
    """A card in hand is chosen where it lies. Any other has a button."""
    controls, words = table.controls, table.words
    held = {sprite.face for sprite in controls.own_cards()}
    choices = [
        controls.choice(move, words.rich("log.card", card=move.cards[0]))
        for move in moves
        if move == naming.with_card(move.cards[0]) and move.cards[0] not in held
    ]
    return words.rich(f"ask.{naming.verb}_with", card=naming.name or ""), choices


def _about_name(table: "DuelTable", move: Move) -> list[Rich]:
    return table.controls.explainer.about_named(move.cards[1]) + table.controls.about_move(move)
