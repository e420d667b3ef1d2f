"""Which games move the duel rating."""

import shutil

import pygame
import pytest
from msgspec.structs import replace

from game.client.play.duel_start import AUTOMA, YOU
from game.client.play.rival_levels import rival_player
from game.client.play.saved_match import new_match, resume_match
from game.engine.decisions import END
from game.engine.events import Result
from game.engine.match import Match
from game.practice.duels import RatedDuel
from game.sakura.decks.deck import ready_decks
from game.sakura.rules.duel import Duel
from game.sakura.setup import new_duel
from game.sakura.twists.giving import give_twists
from game.sakura.twists.library import shipped
from game.storage.match_files import MatchSetup
from game.storage.profile import INSTANT
from game.storage.seating import Seating
from game.storage.stored_files import StoredFiles
from game.storage.training import stored_progress
from tests.client.helpers import User
from tests.sakura.helpers import scenario

RIVAL = Seating((YOU, rival_player("novice")))


def dealt():
    return new_duel([ready_decks()["yurina-saine"].deck] * 2, 5, first=0)


def seated(seating=RIVAL, **how):
    """The player has one life, and an opponent who cannot lose, so the game is soon over."""
    user, state = User(speed=INSTANT), dealt()
    life = next(area for area in state.tokens if area.key == "a.life")
    state.tokens[life] = 1
    user.app.show(new_match(user.app, Match(Duel, state), MatchSetup(seating), **how).screen())
    user.watch()
    return user


def idle(user, until=lambda: False):
    while (asked := user.match.decision) is not None and not until():
        user.screen.submit(END if END in asked.options else asked.default or asked.options[0])
        user.watch()


def outcomes(home):
    results = stored_progress(StoredFiles(home)).value.results
    return [each.outcome for each in results.get("sakura", {}).values()]


def test_a_loss_to_the_rival_counts_once_even_from_a_copy_of_its_file(home):
    user = seated()
    user.app.flush()
    shutil.copy(next((home / "matches").glob("*.sakura")), home / "matches" / "copy.sakura")
    idle(user)
    assert outcomes(home) == ["lost"] and "Rating" in user.reads() and "−" in user.reads()
    assert resume_match(user.app, "copy")
    user.watch()
    idle(user)
    assert outcomes(home) == ["lost"] and "Rating" not in user.reads()


def test_a_hint_leaves_a_game_unrated_after_a_restart_too(home):
    user = seated()
    user.press("h")
    assert "not rated" in user.reads(user.app.stage.root)
    user.app.flush()
    name, user = user.session.id, User(speed=INSTANT)
    resume_match(user.app, name)
    user.watch()
    idle(user)
    assert outcomes(home) == [] and "With a hint" in user.reads()


@pytest.mark.parametrize(("turn", "booked"), [(1, []), (3, ["lost"])])
def test_giving_up_is_a_loss_once_both_have_had_a_turn(home, turn, booked):
    user = seated()
    idle(user, lambda: user.match.game.state.turn >= turn)
    user.press(pygame.K_ESCAPE)
    user.click("restart")
    assert ("counts as a loss" in user.reads()) == bool(booked)
    user.click("confirm")
    assert outcomes(home) == booked


@pytest.mark.parametrize(
    ("how", "winner", "booked"),
    [({}, 1, ["won"]), ({}, None, ["drawn"]), ({"branched": True}, 1, [])],
)
def test_the_result_is_booked_for_the_persons_seat(home, how, winner, booked):
    app, seating = User().app, Seating((rival_player("master"), YOU))
    session = new_match(app, Match(Duel, dealt()), MatchSetup(seating), **how).session
    session.match.game.state.result = Result(winner)
    session.save()
    assert outcomes(home) == booked


def test_a_master_with_more_time_is_not_the_measured_one(home):
    app, seating = User(master_time="longer").app, Seating((YOU, rival_player("master")))
    session = new_match(app, Match(Duel, dealt()), MatchSetup(seating)).session
    assert session.patience("master") > 1
    session.match.game.state.result = Result(0)
    session.save()
    assert outcomes(home) == []


def test_only_a_plain_game_against_a_level_is_rated():
    files, twisted = StoredFiles(None), dealt()
    give_twists(twisted, 0, [next(iter(shipped().values()))])
    assert RatedDuel.of(files, "sakura", dealt(), RIVAL).level == "novice"
    for state, seating in (
        (twisted, RIVAL),
        (scenario(distance=4).game.state, RIVAL),
        (dealt(), replace(RIVAL, open_hands=True)),
        (dealt(), replace(RIVAL, campaign="1/gauntlet")),
        (dealt(), Seating((YOU, AUTOMA))),
        (dealt(), Seating((YOU, YOU))),
        (dealt(), Seating((rival_player("novice"), rival_player("adept")))),
    ):
        assert RatedDuel.of(files, "sakura", state, seating) is None
