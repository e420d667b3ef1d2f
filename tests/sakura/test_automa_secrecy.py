"""What the automa does and says gives away no hidden card, or else cannot be taken back."""

from itertools import zip_longest

import pytest

from game.engine.events import Explained
from game.engine.match import Match
from game.engine.rng import Rng
from game.sakura.catalogue import catalogue
from game.sakura.decks.deck import random_deck
from game.sakura.rules.board import DECK
from game.sakura.rules.duel import Duel
from game.sakura.setup import new_duel
from tests.sakura.helpers import eager_move, give, sample, scenario

FORMS = catalogue().every_form()
VERDICTS = ("plays", "covers", "stranded", "waits", "reacts", "steps", "keen_counter")
"""What comes of a trial, which is the one exception to secrecy (R1)."""


def outcome(match, move):
    """What the player sees of a move, and whether it could be taken back."""
    before, since = match.game.state.horizon(0), len(match.log)
    match.answer(move)
    undoable = match.decision is not None and before == match.game.state.horizon(0)
    return match.log.seen_by(0, since), undoable


def outcomes(form, seed):
    """Each move of a random duel, in two worlds that the player cannot tell apart."""
    rng = Rng(seed)
    partner = rng.choice([each for each in FORMS if each.base != form.base])
    decks = [random_deck(rng), random_deck(rng, (form, partner))]
    match = Match(Duel, new_duel(decks, seed, automa=1))
    while match.decision is not None:
        move, other = eager_move(match.decision.options, rng), match.fork(logged=True)
        other.game.state.redeal(0, rng)
        other.game.gather_listeners()
        yield outcome(match, move), outcome(other, move)


def parts_by_an_open_deed(seen, other, at):
    """Both worlds give one habit as the reason, and then show at once that it came out otherwise.

    A Digital Trap that fires in only one of them is such a deed. The reasons that lie between
    belong to what each does next, in plain sight.
    """
    before = seen[at - 1] if at else None
    habit = isinstance(before, Explained) and before.reason.key.startswith("automa.habit.")
    deeds = [
        next((e for e in each[at:] if not isinstance(e, Explained)), None) for each in (seen, other)
    ]
    return habit and deeds[0] != deeds[1]


def check(form, seed):
    for (seen, undoable), (other, also_undoable) in outcomes(form, seed):
        if undoable or also_undoable:
            assert (seen, undoable) == (other, also_undoable)
        pairs = enumerate(zip_longest(seen, other))
        at, first = next(((at, pair) for at, pair in pairs if pair[0] != pair[1]), (0, ()))
        for event in first:
            if isinstance(event, Explained) and not parts_by_an_open_deed(seen, other, at):
                assert event.reason.key.split(".")[1] in VERDICTS, first


@pytest.mark.parametrize("form", sample(FORMS, 26), ids=lambda form: form.id)
def test_no_reason_and_no_undoable_move_depends_on_hidden_cards(form):
    check(form, FORMS.index(form))


@pytest.mark.slow
@pytest.mark.parametrize("form", FORMS, ids=lambda form: form.id)
def test_nor_does_any_in_many_more_duels(form):
    for seed in range(100, 110):
        check(form, 100 * FORMS.index(form) + seed)


def attack_on_an_empty_deck(**b):
    """The automa has to rebuild in order to draw. Gives its reasons up to the rebuild."""
    b = {"automa": True, "discard": ["Slash", "Brandish"], **b}
    match = scenario(distance=4, a={"hand": ["Slash"]}, b=b)
    give(match, "a play Slash")
    reasons = [each.reason.key for each in match.log.seen_by(0) if isinstance(each, Explained)]
    return reasons[: reasons.index("automa.rebuilds") + 2]


@pytest.mark.parametrize("covered", ["Steel Strings", "Body Shift"], ids=["a Trap", "no Trap"])
def test_its_reason_does_not_tell_whether_it_has_covered_a_trap(covered):
    reasons = attack_on_an_empty_deck(goddesses=["oboro", "yurina"], covered=[covered])
    assert reasons[-1] == "automa.habit.trap_waits"


@pytest.mark.parametrize("part", ["Main Part X", "Custom Part A"])
def test_its_reason_does_not_tell_whether_it_has_assembled_a_main_part(part):
    reasons = attack_on_an_empty_deck(goddesses=["oboro-a2", "yurina"], assembled=[part])
    assert reasons[-1] == "automa.habit.digital_trap"


def test_an_attack_that_has_it_try_a_card_cannot_be_taken_back():
    b = {"automa": True, "deck": ["Slip Under"]}
    state = scenario(distance=4, a={"hand": ["Slash"]}, b=b).position.snapshot
    state.piles.learn(0, state.piles(DECK, 1)[0])  # So the draw itself shows nothing new.
    match = Match(Duel, state)
    give(match, "a play Slash")
    assert match.game.state.piles.learned[0] == state.piles.learned[0]
    assert (match.decision.seat, match.can_undo(0)) == (0, False)
