"""Undo is lit exactly when it takes something back."""

import pygame
import pytest

from game.client.play.session import Session
from game.devtools.shots import SHOTS
from game.engine.decisions import END, PASS, Move
from game.engine.rng import Rng
from game.storage.profile import INSTANT
from tests.storage.helpers import PEOPLE, dealt

SLASH, REACTION = "01-yurina-o-n-1", "04-tokoyo-o-n-2"


def is_lit(user):
    return user.find("undo").enabled


def attacked(sit, hand):
    """The opponent attacks in its own turn."""
    mine, theirs = {"hand": hand, "deck": [REACTION]}, {"hand": [SLASH], "deck": [SLASH] * 2}
    user = sit({"distance": 4, "a": mine, "b": theirs})
    session = user.session

    def attacker(match, _):
        decision, play = match.decision, Move("play", (SLASH,))
        return play if play in decision.options else decision.default or decision.options[-1]

    session._bots[1] = attacker
    user.press("e")
    user.watch()
    return user


def test_undo_is_dim_when_the_only_answer_so_far_was_given_for_the_player(sit):
    user = attacked(sit, ["01-yurina-o-n-2"])
    last = user.match.history[-1]
    assert (user.match.decision.kind, last.seat, last.move) == ("damage", 0, PASS)
    assert not is_lit(user)
    user.point("undo")
    assert "Nothing to take back" in user.reads(user.table.caption)


def test_a_reaction_that_was_declined_can_be_thought_over(sit):
    user = attacked(sit, [REACTION])
    user.press(pygame.K_SPACE)
    user.watch()
    assert user.match.decision.kind == "damage" and is_lit(user)
    user.click("undo")
    user.watch()
    assert user.match.decision.kind == "reaction" and not is_lit(user)


def test_undo_goes_dim_as_soon_as_the_turn_is_over(sit):
    user = sit({"a": {"vigor": 2}, "b": {"deck": [SLASH] * 2}})
    user.press("a")
    assert user.screen.busy and is_lit(user)
    user.watch()
    user.press("e")
    assert user.screen.busy and not is_lit(user)


def test_ctrl_z_takes_back_the_card_that_opened_a_picker(user):
    SHOTS["picker"](user.app)
    assert user.dialog.name == "picker"
    user.post(pygame.KEYDOWN, key=pygame.K_z, mod=pygame.KMOD_LCTRL)
    user.watch()
    assert user.dialog is None and user.match.decision.kind == "main"


@pytest.mark.parametrize("open_hands", [False, True])
@pytest.mark.parametrize("humans", [(0,), (0, 1)])
@pytest.mark.parametrize("kind", ["yurina", "spirit"])
def test_in_any_game_an_undo_on_offer_leads_to_an_earlier_question(kind, humans, open_hands):
    rng, match, undone = Rng(3), dealt(kind, PEOPLE), 0
    bots = {1: lambda match, rng: rng.choice(match.decision.options)} if humans == (0,) else {}
    session = Session(match, humans, ("seat.one", "seat.two"), bots)
    session.open_hands = open_hands

    def answers_given():
        while session.advance():
            pass
        return len(match.history)

    while (given := answers_given()) < 400 and session.asking is not None:
        assert session.can_undo() or not session.can_cancel()
        seat, lit, taken = session.asking.seat, session.can_undo(), list(match.history)
        session.undo()
        assert (answers_given() < given) == lit and session.asking.seat == seat
        undone += lit
        match.replay([each.move for each in taken[len(match.history) :]])
        session.submit(rng.choice(session.asking.options))
    assert undone


@pytest.mark.parametrize(
    "pose",
    [
        "table",
        "lesson",
        "puzzle-hint",
        pytest.param("review-retry", marks=pytest.mark.slow),
        "spirit-table",
        "pilgrimage-duel",
    ],
)
def test_at_every_kind_of_table_ctrl_z_goes_back_exactly_when_undo_is_lit(user, pose):
    SHOTS[pose](user.app)
    user.app.change_profile(speed=INSTANT, confirm_forfeits=False)
    rng, screen, seen = Rng(2), user.screen, set()
    for _ in range(12):
        user.watch(step=1)
        user.lift_curtain(user.click)
        if user.dialog is not None:
            break
        lit, before = screen.table.controls.tools["undo"].enabled, user.session.generation
        seen.add(lit)
        asked = user.session.asking
        if not lit or rng.below(2):
            user.post(pygame.KEYDOWN, key=pygame.K_z, mod=pygame.KMOD_LCTRL)
            assert (user.session.generation != before) == lit
        if lit and screen.busy:
            continue
        if moves := [m for m in asked.options if user.session.allows(m)] if asked else []:
            screen.submit(rng.choice([m for m in moves if m != END] or moves))
        else:
            user.press(pygame.K_SPACE)
    assert True in seen
