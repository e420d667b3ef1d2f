"""The games that are mined, and the turns in them that may hold a puzzle."""

from collections.abc import Iterator
from itertools import groupby
from typing import Any, NamedTuple

from game.ai.bots import new_bot
from game.ai.registry import trained_judge
from game.ai.sakura.deck_building import tinkered
from game.engine.dealer import Conditions
from game.engine.match import Match
from game.engine.rng import Rng
from game.engine.state import State
from game.games import edition
from game.sakura.catalogue import catalogue
from game.sakura.decks.deck import Deck, stock_deck

Start = dict[str, Any]
"""A level's `start` table."""

_PLAYER = "expert"
_FIRST_TURN = 5
_LAST_TURN = 40
_TINKERING = 8


class Turn(NamedTuple):
    """Three positions of a turn, with its player as seat a. None if a level cannot begin there."""

    seat: int
    start: Start | None
    main: Start | None
    assault: Start | None
    """Before the first move that the other player had to answer."""


def turns_of(game: str, number: int, rng: Rng) -> list[Turn]:
    """The latest first."""
    rules = edition(game)
    if game == "sakura":
        decks = _duel_decks(number, rng)
    else:
        decks = [rules.dealer.random_deck(rng) for _ in range(2)]
    match = Match(rules.rules, rules.dealer.lay_out(decks, rng.seed(), Conditions()), logged=False)
    bots = [new_bot(_PLAYER) for _ in decks]
    while match.decision is not None and match.game.state.turn <= _LAST_TURN:
        match.answer(bots[match.decision.seat](match, rng))
    return list(_turns(match))[::-1]


def _turns(match: Match[Any]) -> Iterator[Turn]:
    rules = edition(match.rules.name)

    def written(state: State[Any] | None) -> Start | None:
        found = None if state is None else rules.write_start(state, state.active)
        if found is None or "other" in found.lost:
            return None
        return {key: value for key, value in found.start.items() if key != "turn_start_distance"}

    for number, answers in groupby(match.history, lambda each: each.position.snapshot.turn):
        began, mains, asked = match.turns[number], [], []
        for each in answers:
            if each.kind == rules.main_decision:
                mains.append(each.position.snapshot)
            elif mains and each.seat != began.active:
                asked.append(mains[-1])
        if mains and number >= _FIRST_TURN:
            yield Turn(began.active, *map(written, (began, mains[0], next(iter(asked), None))))


def _duel_decks(number: int, rng: Rng) -> list[Deck]:
    """The goddesses take turns to lead a deck. Half the forms are the original ones."""
    cards = catalogue()
    roster = list(cards.roster())
    pairs = []
    for seat in range(2):
        lead = roster[(2 * number + seat) % len(roster)]
        two = (lead, rng.choice([other for other in roster if other is not lead]))
        forms = (rng.choice(cards.forms_of(her)) if rng.below(2) else her for her in two)
        pairs.append(tuple(sorted(forms, key=lambda form: form.number)))
    judge = trained_judge("sakura")
    return [
        tinkered(stock_deck(pair), rival, judge, rng, _TINKERING)
        for pair, rival in zip(pairs, pairs[::-1], strict=True)
    ]
