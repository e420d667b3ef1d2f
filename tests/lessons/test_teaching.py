"""What a lesson owes its learner: words explained before they are used, and honest challenges."""

import re

import pytest

from game.engine.decisions import END
from game.glossary import glossary, pieces, without_markup
from game.lessons import library
from game.lessons.bookmark import Bookmark
from game.lessons.conditions import WIN, WIN_THIS_TURN
from game.lessons.lesson import Lesson
from game.lessons.level import Level
from game.lessons.level_runner import LevelRunner, Status
from game.lessons.notation import LEARNER
from game.lessons.search import Search
from game.lessons.walkthrough import walkthrough
from game.sakura.catalogue import catalogue as duel_cards
from game.spirit.catalogue import catalogue as spirit_cards

LESSONS = [entry for chapter in library.chapters() for entry in chapter.lessons]
_EVERYDAY = {
    *("act", "action", "cannot_win", "cost", "deck", "fate_card", "full_aura", "hand", "lie"),
    *("lost", "past", "plan", "prepare", "range", "relic_return", "seed", "steps", "trap"),
    *("umbrella_open", "unseen", "will"),
}
"""Terms whose names the lessons also use as plain English."""


def links(text, game):
    return {piece.term for piece in pieces(text.en, game, "en") if piece.term} if text else set()


def card_text(game, card):
    return (duel_cards().side(card) if game == "sakura" else spirit_cards().faces[card]).text


def stops(level):
    """The runner at each point of the solution, with what is done there."""
    runner = LevelRunner(level, logged=False, replies=walkthrough(level).replies)
    for action in walkthrough(level).actions.values():
        yield runner, action
        runner.take(action)


def cards_in_steps(level):
    """By step, those that it points at or has the learner play. A whole duel has its tips."""
    cards = [{target.card for target in step.point_at if target.card} for step in level.steps]
    for runner, move in stops(level):
        if runner.step.closing:
            break
        if move is not None and move.verb in ("play", "full"):
            cards[runner.cursor.index].add(move.cards[0])
    return cards


def named(text, game):
    """The terms whose names a text has, linked or not."""
    words = without_markup(text.en, game, "en").lower()
    names = (
        (term, each.name.en.lower())
        for term, each in glossary(game).items()
        if term not in _EVERYDAY
    )
    return {term for term, name in names if name in words and re.search(rf"\b{name}\b", words)}


def unexplained(levels):
    """A term is explained by its own lesson, by a tip, or by a step that links or defines it."""
    known, found = {}, []
    for level in levels:
        game = level.game
        told = known.setdefault(game, set())
        told |= set(level.teaches)
        is_played = isinstance(level, Level)
        cards = cards_in_steps(level) if is_played else [()] * len(level.steps)
        tips = level.tips if is_played else ()
        defined = set().union(*(links(tip.remark.words, game) for tip in tips))
        for number, (step, shown) in enumerate(zip(level.steps, cards, strict=True), 1):
            told |= links(step.say, game)
            defined |= set(step.explains if is_played else ())
            used = named(step.say, game) | named(step.task, game) | links(step.hint, game)
            used = used.union(*(links(card_text(game, card), game) for card in shown))
            found += [f"{level.id}, step {number}: {term}" for term in used - told - defined]
    return found


def needing_a_bad_defence(level):
    """The unguided wins whose last turn, as the solution comes to it, the opponent could hold.

    One that comes in a turn of the opponent's whose moves the step foretells is left out.
    """
    turns, last = {}, {}
    for runner, action in stops(level):
        step, state, index = runner.step, runner.match.game.state, runner.cursor.index
        is_free = not step.allow or any(not each.exact for each in step.allow)
        is_a_win = step.until is not None and step.until.name in (WIN, WIN_THIS_TURN)
        if action and state.active == LEARNER and is_free and is_a_win and not step.closing:
            turns.setdefault(index, {}).setdefault(state.turn, runner.mark())
            last[index] = action
    found = []
    for index, marks in turns.items():
        step, turn, waits = level.steps[index], max(marks), last[index] == END
        runner.return_to(marks[turn])
        is_foretold = waits and step.opponent
        if not is_foretold and not Search(level, step, turn + waits).wins(runner.match):
            found.append(index + 1)
    return found


def test_no_term_is_used_before_it_is_explained():
    assert unexplained(entry.level for entry in LESSONS if not entry.is_short_duel) == []


def test_a_keyword_on_a_card_that_nobody_explained_is_found(level):
    text = """
        solution = ["a play Blade of Light"]
        teaches = ["flare", "forced"]
        start = { distance = 4, a.hand = ["Blade of Light"] }
        [[step]]
        say = "Strike."
        allow = "a play Blade of Light"
    """
    (fault,) = unexplained([level(text)])
    assert fault.endswith("step 1: overwhelm")
    assert unexplained([level(text + 'explains = "Overwhelm"')]) == []


@pytest.mark.parametrize(
    "entry",
    [
        pytest.param(entry, id=entry.id, marks=pytest.mark.slow if at > 8 else ())
        for at, entry in enumerate(LESSONS)
    ],
)
def test_a_challenge_is_won_against_the_best_defence(entry):
    if isinstance(entry.level, Level):
        assert needing_a_bad_defence(entry.level) == []


def test_a_challenge_that_needs_the_wrong_attack_blocked_is_found(level):
    """They can take Feint's 1 on life, and block Flank Cut."""
    planted = level("""
        solution = ["a play Feint", "a play Flank Cut"]
        start = { distance = 3, a.hand = ["Feint", "Flank Cut"], b = { life = 2, aura = 2 } }
        [[step]]
        say = "Win."
        until = "win this turn"
    """)
    assert needing_a_bad_defence(planted) == [1]


def test_a_bookmark_in_a_position_that_was_changed_opens_at_that_step():
    """It was made in the first lesson's former challenge, with Feint played."""
    first = Lesson(LESSONS[0].level)
    while first.step_number < 8:
        first.skip_step()
    stored = first.bookmark()
    feint = stored.actions[1]._replace(cards=(first.level.edition.card_id("Feint"),))
    old = Bookmark(stored.level, "3b6180b120578231", (*stored.actions, feint), "0", hints=2)
    resumed = Lesson(first.level, old)
    assert (resumed.step_number, resumed.status, resumed.hints) == (8, Status.PLAYING, 2)
    assert resumed.resumed and resumed.match.fingerprint == first.match.fingerprint
