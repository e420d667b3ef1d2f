"""While a series is on, its finished duels show a seat only what it may know."""

import pygame
import pytest

from game.ai.bots import random_bot
from game.ai.coach.review.redealing import dealt_anew, laid_out_again
from game.cli.opening import opening
from game.client.modes.replay.screen import ReplayScreen
from game.client.modes.review import screen as review_screen
from game.client.modes.review.retry_screen import RetryScreen
from game.client.modes.series.flow import delete_series
from game.client.ui.curtain import Curtain
from game.devtools.shots.review import HASTY
from game.engine.faults import TerminalError
from game.engine.match import Match
from game.engine.retracing import PlayedGame
from game.engine.rng import Rng
from game.sakura.decks.deck import random_deck
from game.sakura.rules.board import UNPICKED
from game.sakura.rules.duel import Duel
from game.sakura.setup import new_duel
from tests.client.helpers import User
from tests.client.sittings import (
    answer,
    at_a_duel,
    click,
    relaunch,
    to_the_result,
    win,
)


def after_a_duel(*switches, kind="mythic_war", **options):
    win(user := at_a_duel(kind, *switches, **options))
    return user


def replay_file(user):
    user.app.flush()
    return next((user.app.folder / "replays").glob("*.sakura"))


def from_history(user):
    click(user, "history", "open 0")


def by_dropping(user):
    user.post(pygame.DROPFILE, file=str(replay_file(user)))


def by_play(user):
    opening(replay_file(user)).begin(user.app)


def faces(user, place):
    return [sprite.card.face for sprite in user.table.cards.piles[place]]


def assert_shows_only(user, seat):
    own, other = ("ab", "ba")[seat]
    for key in (pygame.K_HOME, pygame.K_v, pygame.K_v, pygame.K_c, pygame.K_x):
        user.press(key)
        assert isinstance(user.screen, ReplayScreen) and user.dialog is None
        assert faces(user, f"{other}.specials") == [None] * 3
        assert all(faces(user, f"{own}.specials"))
    assert user.session.events == user.session._replay.log.seen_by(seat)
    for name in (f"view {other}", "view both", "export", "play_on"):
        assert not user.find(name).enabled
    assert not (user.app.folder / "levels").exists()


def test_against_the_computer_every_way_in_shows_the_persons_view_alone(overflowing):
    user = after_a_duel("novice 1")
    for way in (from_history, by_dropping, by_play):
        way(later := relaunch(user))
        assert_shows_only(later, 0)
    later.look()
    later.press(pygame.K_ESCAPE)
    assert "once its series is over" in click(later, "file").reads()
    assert "once its series is over" in click(relaunch(user), "history", "send 0").reads()
    assert overflowing == set()


def test_between_people_each_sees_their_own_view_behind_a_curtain():
    user = after_a_duel()
    for way, seat in ((from_history, 0), (by_dropping, 1), (by_play, 1)):
        way(later := relaunch(user))
        assert not isinstance(later.screen, ReplayScreen)
        click(later, f"as {'ab'[seat]}")
        assert isinstance(later.dialog, Curtain) and not isinstance(later.screen, ReplayScreen)
        assert f"Over to Player {seat + 1}" in later.reads()
        assert_shows_only(click(later, "ready"), seat)


def test_a_crash_report_waits_for_the_end_of_its_series(tmp_path):
    user = after_a_duel("novice 1")
    (report := tmp_path / "report.crash").write_bytes(replay_file(user).read_bytes())
    with pytest.raises(TerminalError, match="series is still on"):
        opening(report)
    delete_series(user.app, user.session.setup.seating.series)
    assert opening(report).is_crash


def test_a_copy_that_was_launched_before_the_series_keeps_its_secrets_too():
    early = User(seed=5)
    after_a_duel("novice 1").app.flush()
    from_history(early)
    assert_shows_only(early, 0)


@pytest.mark.parametrize("why", ["over", "deleted", "open hands"])
def test_with_nothing_left_to_hide_the_replay_shows_everything(why):
    user = after_a_duel(
        *["table options", "open", "done"] * (why == "open hands"),
        kind="normal" if why == "over" else "mythic_war",
    )
    if why == "deleted":
        delete_series(user.app, user.session.setup.seating.series)
    from_history(later := relaunch(user))
    assert all(faces(later, "a.specials") + faces(later, "b.specials"))
    assert later.find("export").enabled


def test_the_result_on_a_shared_table_leaves_it_in_view_with_no_secret_on_it():
    user = click(to_the_result(after_a_duel()), "look")
    assert user.dialog is None and user.table.visible
    assert not any(faces(user, "a.specials") + faces(user, "b.specials") + faces(user, "b.hand"))


def test_the_result_between_people_covers_the_table_and_the_review(monkeypatch):
    monkeypatch.setattr(review_screen.ReviewRun, "go_on", lambda *given: None)
    user = to_the_result(after_a_duel("table options", "passed", "done"))
    table = user.screen
    assert not user.table.visible
    click(user, "review", "as b")
    assert isinstance(user.dialog, Curtain)
    user.click("ready")
    assert user.screen.seat == 1 and user.screen.find("seat 0") is None
    user.click("turn 2")
    assert (user.screen.session.only, user.screen.session.eyes) == (1, 1)
    user.press(pygame.K_ESCAPE)
    user.screen.back()
    assert user.screen is table and not user.table.visible
    user.watch(step=1)
    click(user, "look")
    assert isinstance(user.dialog, Curtain) and not user.table.visible
    assert click(user, "ready").table.visible


def test_a_duel_against_the_computer_is_behind_a_curtain_if_the_series_has_other_people():
    user = at_a_duel("short_mythic_war", "size 4", "novice 1", "person 2")
    later = click(relaunch(user), "continue")
    assert isinstance(later.dialog, Curtain) and not later.table.visible
    assert click(later, "ready").table.visible


def random_game(seed):
    rng = Rng(seed)
    game = Match(Duel, new_duel([random_deck(rng), random_deck(rng)], seed))
    while game.decision is not None:
        game.answer(random_bot(game, rng))
    return PlayedGame.of(game)


def own_sight(match, seat):
    view = match.game.view(seat)
    return view.piles, view.areas, set(match.decision.options), match.log.seen_by(seat)


@pytest.mark.parametrize("seed", range(3))
def test_an_imagined_decision_looks_the_same_to_its_seat(seed):
    game = random_game(seed)
    found = 0
    for at, given in list(enumerate(game.history))[:60]:
        if (deal := dealt_anew(game, at)) is not None:
            found += 1
            truth = laid_out_again(game, at, *given.position[:2])
            assert own_sight(laid_out_again(game, at, *deal), given.seat) == own_sight(
                truth, given.seat
            )
    assert found >= 0.9 * min(60, len(game.history))


def test_an_imagined_deal_does_not_depend_on_the_hidden_cards():
    game = random_game(0)
    at = next(n for n, each in enumerate(game.history) if n > 8 and not each.position.answers)
    given, deals = game.history[at], set()
    for seed in range(4):
        other = given.position.snapshot.copy()
        other.redeal(given.seat, Rng(seed))
        game.history[at] = given._replace(position=given.position._replace(snapshot=other))
        piles = dealt_anew(game, at)[0].piles.by_place
        deals.add(str(sorted((place.key, [c.face.id for c in piles[place]]) for place in piles)))
    assert len(deals) == 1


@pytest.mark.slow
def test_a_retry_is_played_against_cards_that_are_dealt_anew(monkeypatch):
    monkeypatch.setattr(review_screen, "LOOKS", HASTY)
    user = at_a_duel("mythic_war", "novice 1")
    answer(user, passive=(0,))
    game = user.match
    click(to_the_result(user), "review")
    while not user.screen.run.is_done:
        user.wait(0.1)
    at = user.screen.run.review.mistakes[0].choice.at
    click(user, "retry")
    assert isinstance(user.screen, RetryScreen)
    for _ in range(2):
        unpicked = [
            {card.face.id for card in state.piles(UNPICKED, 1)}
            for state in (user.match.game.state, game.history[at].position.snapshot)
        ]
        assert unpicked[0] != unpicked[1]
        click(user, "show line")
        click(user, "restart")
