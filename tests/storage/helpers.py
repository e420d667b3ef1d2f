"""Seeded games of every kind, played in a session that saves them."""

import pytest

from game.client.play.saved_match_session import SavedMatchSession
from game.engine.match import Match
from game.engine.rng import Rng
from game.sakura.catalogue import catalogue
from game.sakura.decks.deck import random_deck
from game.sakura.rules.duel import Duel
from game.sakura.setup import new_duel
from game.spirit import decks as spirit_decks
from game.spirit.setup import new_spirit_game
from game.spirit.spirit_game import SpiritGame
from game.storage.match_files import MatchSetup
from game.storage.replays import Replay
from game.storage.seating import Player, Seating
from tests.sakura.helpers import eager_move

PEOPLE = Seating((Player("seat.one", "Mina"), Player("seat.two", "Haruto")))
AUTOMA = Seating((Player("seat.you"), Player("seat.automa", bot="automa")))
COMPUTER = Seating((Player("seat.you"), Player("spirit.computer", bot="greedy")))
FORMS = [goddess.id for goddess in catalogue().goddesses.values() if goddess.number]


def dealt(kind, seating, seed=0):
    """`kind` is "spirit", or a goddess whom both seats then have."""
    rng = Rng(seed)
    if kind == "spirit":
        return Match(
            SpiritGame, new_spirit_game([spirit_decks.random_deck(rng) for _ in "ab"], seed)
        )
    cards = catalogue()
    her = cards.goddesses[kind]
    others = [cards.goddesses[each] for each in FORMS if cards.goddesses[each].number != her.number]
    decks = [random_deck(rng, (her, rng.choice(others))) for _ in "ab"]
    return Match(Duel, new_duel(decks, seed, automa=1 if seating is AUTOMA else None))


def sampled(quick):
    """Every form against a person and the automa, and Play Spirit; all but `quick` are slow."""
    names = {"people": PEOPLE, "automa": AUTOMA, "computer": COMPUTER}
    games = [(form, name, FORMS.index(form)) for form in FORMS for name in ("people", "automa")]
    games += [("spirit", name, seed) for name in ("people", "computer") for seed in range(4)]
    games += [("yurina", "computer", 0), ("kururu", "computer", 1)]
    for kind, name, seed in games:
        label = f"{kind}-{name}-{seed}" if kind == "spirit" else f"{kind}-{name}"
        marks = () if label in quick else pytest.mark.slow
        yield pytest.param(kind, names[name], seed, id=label, marks=marks)


def step(session, rng):
    if not session.advance():
        session.submit(eager_move(session.match.decision.options, rng))


def saved_session(shelf, match, seating, answers=3000, name="game"):
    """Play so many answers at most, and save where that leads."""
    rng = Rng(1)
    while match.decision is not None and len(match.history) < answers:
        match.answer(eager_move(match.decision.options, rng))
    session = SavedMatchSession(shelf, name, match, MatchSetup(seating), 7)
    session.save()
    return session


def replay_of(shelf, match, seating):
    return Replay(shelf.load(saved_session(shelf, match, seating).id))
