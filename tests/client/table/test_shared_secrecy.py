"""With both hands down, no hidden card of either seat changes a pixel, a pause or a curtain."""

import pygame
import pytest

from game.client.play.saved_match import start_match
from game.engine.decisions import PASS
from game.engine.match import Match
from game.engine.rng import Rng
from game.engine.zones import ONLOOKER, SEATS
from game.games import edition
from game.sakura.rules.events import Announced
from tests.client.helpers import User
from tests.sakura.helpers import eager_move
from tests.storage.helpers import FORMS, PEOPLE, dealt


def worlds(state, move, seed):
    """Two that look the same on the table. The card that is about to be used is in both."""
    state, rng, mover = state.copy(), Rng(seed), state.active
    for card in state.piles.all():
        if state.piles.knows(mover, card) and card.face.id in move.cards:
            state.piles.learn(1 - mover, card)
    other = state.copy()
    for seat in SEATS:
        other.redeal(seat, rng)
    other.rng = Rng(state.rng.state)
    return state, other


def can_make(rules, state, move):
    """With a card that has no copy beside it, so that it is the same one in both worlds."""
    asked = Match(rules, state, logged=False).decision
    held = [card for card in state.piles.all() if state.piles.knows(asked.seat, card)]
    copies = sum(card.owner == asked.seat and card.face.id in move.cards for card in held)
    return move in asked.options and copies <= len(move.cards)


def told(rules, state, move):
    """All that the table is given from a move on, while the defender only declines."""
    match, game = Match(rules, state), edition(rules.name)
    seen, record = len(match.log), [match.game.view(ONLOOKER)]
    match.answer(move)
    while True:
        asked, question = match.decision, game.public_question(match)
        shown = question and question.decision
        words = shown and (shown.prompt, shown.options, shown.labels)
        record += [
            (match.log.seen_by(ONLOOKER, seen), match.game.view(ONLOOKER)),
            asked and (asked.seat, asked.kind),
            question and (question.prompt, question.declines, question.toll, question.cards, words),
        ]
        if question is None or not question.declines:
            return record
        match.answer(PASS)


def turned_up(rules, state, move):
    """The cards that the move and the declining bring to light, which the rules mean to show."""
    match = Match(rules, state, logged=False)
    match.answer(move)
    while match.decision is not None and match.decision.kind in ("reaction", "emergency"):
        match.answer(PASS)
    after = match.game.state
    before, now = (
        {card.face.id for card in each.piles.all() if each.piles.see(ONLOOKER, card).face}
        for each in (state, after)
    )
    return now - before - set(move.cards) or after.secrets_used != state.secrets_used


def trials(kind, seed):
    """Pairs of worlds that differ only in secrets, each with a move that shows none of them."""
    match, rng = dealt(kind, PEOPLE, seed), Rng(seed)
    rules = match.rules
    while match.decision is not None and len(match.history) < 200:
        move = eager_move(match.decision.options, rng)
        if match.decision.kind == "main":
            pair = worlds(match.position.snapshot, move, seed)
            if all(can_make(rules, w, move) and not turned_up(rules, w, move) for w in pair):
                events = told(rules, pair[0], move)[1][0]
                if any(isinstance(each, Announced) for each in events):  # Such as a plan enacted.
                    pair[1].traits = pair[0].traits.copy()
                yield rules, *pair, move
        match.answer(move)


@pytest.mark.parametrize(
    "kind",
    [
        *("spirit", "yurina", "oboro"),
        *(pytest.param(each, marks=pytest.mark.slow, id=f"all-{each}") for each in FORMS),
    ],
)
def test_no_secret_changes_what_the_table_is_told_or_whether_a_curtain_falls(kind):
    found = list(trials(kind, 1))
    for rules, state, other, move in found:
        assert told(rules, state, move) == told(rules, other, move), move
    assert len(found) > 5


def test_the_onlooker_knows_a_card_only_if_both_seats_do():
    match, rng = dealt("yurina", PEOPLE), Rng(0)
    while match.decision is not None:
        views = [match.game.view(viewer).piles for viewer in (*SEATS, ONLOOKER)]
        for place in views[0]:
            first, second, both = ({card.face for card in view[place]} - {None} for view in views)
            assert both == first & second
        match.answer(eager_move(match.decision.options, rng))


def watched(rules, state, move):
    """Every frame from a move until a hand is up again, with the defender's first answer."""
    user = User(size=(480, 270))
    start_match(user.app, Match(rules, state), PEOPLE)
    user.watch(step=1)
    user.lift_curtain(user.click)
    user.post(pygame.MOUSEMOTION, pos=(0, 0))
    user.screen.submit(move)
    user.wait(0)
    frames, shared = [], user.screen.shared

    def note():
        frames.append((user.reads(), hash(pygame.image.tobytes(user.look(), "RGB"))))

    def play_out():
        while shared.is_public and user.screen.busy and not user.dialog:
            note()
            user.wait(0.6, step=0.2)

    play_out()
    for sprite in [each for each in user.table.cards.sprites() if not each.inert]:
        sprite.on_enter()
        frames.append(user.reads(user.table.caption))
        sprite.on_leave()
    for key in ("P", "L", pygame.K_SPACE):
        user.press(key)
        user.watch()
        note()
        user.press(pygame.K_ESCAPE)
    user.press("QJ"[shared.bar.question.seat])
    play_out()
    return frames


@pytest.mark.parametrize(
    ("kind", "seed"),
    [
        ("yurina", 1),
        *(
            pytest.param(k, 2, marks=pytest.mark.slow)
            for k in ("spirit", "oboro", "shinra", "renri")
        ),
    ],
)
def test_nor_any_pixel_or_pause(kind, seed):
    def is_answered_in_the_open(rules, state, other, move):
        hands = [rules(each.copy()).view(None).piles for each in (state, other)]
        both_differ = all(hands[0][f"{name}.hand"] != hands[1][f"{name}.hand"] for name in "ab")
        question = told(rules, state, move)[3]
        if not (both_differ and question is not None and question[1] is not None):
            return False
        match = Match(rules, state)
        match.answer(move)
        match.answer(PASS)
        if match.decision.kind == "damage":
            match.answer(match.decision.options[0])
        return not any(isinstance(each, Announced) for each in match.log.seen_by(ONLOOKER))

    found = (trial for at in range(seed, seed + 20) for trial in trials(kind, at))
    rules, state, other, move = next(each for each in found if is_answered_in_the_open(*each))
    assert watched(rules, state, move) == watched(rules, other, move)
