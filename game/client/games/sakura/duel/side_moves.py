"""Buttons for the moves that no card in hand and none of the five basic actions stands for."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from game.client.cards.dialogs import Picker
from game.client.games.sakura.card_faces import CardPicture
from game.client.games.sakura.duel import named_plays
from game.client.table.prompt import Choice
from game.engine.advice import OpenDecision
from game.engine.decisions import Move, Pick
from game.sakura.rules.basics import FIVE

if TYPE_CHECKING:
    from game.client.games.sakura.duel.table import DuelTable

_PLAYS = ("play", "full")


def extra_basics(table: "DuelTable") -> list[str]:
    return [name for name in table.view.sides[table.seat].basics if name not in FIVE]


def side_choices(
    table: "DuelTable", decision: OpenDecision, take_basic: Callable[[str, bool], None]
) -> list[Choice]:
    words, controls, extras = table.words, table.controls, extra_basics(table)
    choices = []
    for name in extras:
        ways = [move for move in decision.options if move.verb == name]
        choice = controls.choice(next(iter(ways), Move(name)), [words.term(name)])
        either = len(ways) > 1
        enabled = any(map(controls.is_open, ways))
        choices.append(
            choice._replace(name=name, action=partial(take_basic, name, either), enabled=enabled)
        )
    held = {sprite.face for sprite in controls.own_cards()}
    others: dict[str, list[Move]] = {}
    for move in decision.options:
        if move.verb in _PLAYS and move.cards[0] not in held:
            text = words.rich("answer.from_covered", card=move.cards[0])
            choices.append(controls.choice(move, text))
        elif move.cards and move.verb not in (*_PLAYS, *FIVE, *extras):
            others.setdefault(move.verb, []).append(move)
    for verb, moves in others.items():
        if named_plays.is_named(moves[0]):
            choices.append(named_plays.opening(table, moves))
            continue
        choice = controls.choice(moves[0], words.rich(f"answer.{verb}", n=len(moves)))._replace(
            name=verb
        )
        if moves[1:]:
            enabled = any(map(controls.is_open, moves))
            choice = choice._replace(
                action=partial(_ask_which, table, moves), enabled=enabled, on_hover=None
            )
        choices.append(choice)
    return choices


def _ask_which(table: "DuelTable", moves: list[Move]) -> None:
    verb, controls = moves[0].verb, table.controls
    picker = Picker(
        table.app,
        CardPicture,
        table.words.rich(f"ask.which_{verb}"),
        Pick(tuple(move.cards[0] for move in moves), 1, 1),
        lambda pick: controls.attempt(Move(verb, pick.cards), table.prompt),
        controls.start_over,
        lambda pick: controls.is_open(Move(verb, pick.cards)),
    )
    table.app.open(picker)
