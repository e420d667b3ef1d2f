"""How a scenario lays and reads her prepared plot, and what her Censors name."""

from collections.abc import Sequence

from game.engine.edition import Cards
from game.engine.reading import InputError
from game.sakura.goddesses.kanawe.original import as_trait, censored
from game.sakura.goddesses.kanawe.plots import (
    ACHIEVED,
    NAMED,
    PLOT,
    PREPARED,
    WILL,
    WILL_CLASS,
    WILL_SIDE,
    cards,
    plot,
)
from game.sakura.rules.board import ENHANCEMENTS, SET_ASIDE
from game.sakura.rules.declarations import CARD_LIST, KeptBy, ScenarioKey
from game.sakura.rules.faces import Face
from game.sakura.rules.state import DuelState


def lay_plot(state: DuelState, seat: int, faces: Sequence[Face]) -> None:
    for face in faces:
        front = face.id.removesuffix(WILL_SIDE)
        if face.back not in (PLOT, WILL_CLASS) or state.piles(PREPARED, seat):
            raise InputError("fault.position.misplaced", card=face.name)
        if any(card.face.id == front for card in state.piles(ACHIEVED, seat)):
            raise InputError("fault.position.misplaced", card=face.name)
        card = next((c for c in state.piles(SET_ASIDE, seat) if c.face.id == front), None)
        if card is None:
            hers = (each for her in state.goddesses[seat] for each in her.cards)
            card = state.piles.create(next(f for f in hers if f.id == front), seat, PREPARED)
        else:
            state.piles.move(card, PREPARED.places[seat])
        state.tokens[card] = 1
        state.traits[WILL.keys[seat]] = face.id != front


def lay_censored(state: DuelState, seat: int, faces: Sequence[Face]) -> None:
    censors = [card for card in state.piles(ENHANCEMENTS, seat) if card.face.key == "censor"]
    for face in faces[len(censors) :]:
        raise InputError("fault.position.misplaced", card=face.name)
    names = {card.index: face.id for card, face in zip(censors, faces, strict=False)}
    state.traits[NAMED.keys[seat]] = as_trait(names)


cards.scenario_keys = (
    ScenarioKey(
        PLOT, lambda side: Cards((face.id,) if (face := plot(side)) else ()), CARD_LIST, lay_plot
    ),
    ScenarioKey(
        "censored",
        lambda side: Cards(tuple(censored(side.duel.state, side.seat).values())),
        CARD_LIST,
        lay_censored,
        kept_by=KeptBy.BOTH,
    ),
)
