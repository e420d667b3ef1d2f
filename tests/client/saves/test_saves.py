"""Leaving, continuing and deleting matches, through the real screens."""

import pygame
import pytest
from msgspec.structs import replace

from game.client.modes.series import flow
from game.client.modes.title import TitleScreen
from game.client.play.duel_start import start_duel
from game.client.play.saved_match import resume_match, start_match
from game.client.shell.app import App
from game.client.table.match_screen import MatchScreen
from game.client.ui import routes
from game.client.ui.curtain import Curtain
from game.engine.events import Result
from game.engine.rng import Rng
from game.sakura.decks.deck import random_deck
from game.storage.profile import Profile
from game.storage.seating import Player, Seating
from tests.client.helpers import MOVERS, User, make_move, make_spirit_move, offered_moves
from tests.sakura.helpers import EDITION, moment, scenario
from tests.storage.helpers import AUTOMA, COMPUTER, PEOPLE, dealt, saved_session


def play(user, *moves):
    for text in moves:
        user.watch()
        user.lift_curtain(user.click)
        make_move(user, EDITION.read_move(text)[1], user.click)
    user.watch()


def about_to_win():
    return scenario(distance=3, a={"hand": ["Slash"]}, b={"life": 1, "aura": 0})


def win(user):
    play(user, "a play Slash")
    while user.match.decision is not None:
        play(user, f"b {user.match.decision.options[0]}")


def test_continue_returns_to_the_middle_of_an_attack_with_both_hands_down(user):
    match = scenario(distance=3, a={"hand": ["Slash"]}, b={"hand": ["Brandish"]})
    start_match(user.app, match, PEOPLE)
    play(user, "a play Slash")
    assert match.game.state.attacks
    user.app.quit()
    later = User()
    later.click("continue")
    later.watch()
    assert "Haruto: You are hit for 3/1" in later.reads() and "Brandish" not in later.reads()
    later.lift_curtain(later.click)
    assert moment(later.match) == moment(match)
    assert later.table.attacks and later.screen.seat == 1


def test_leaving_play_spirit_keeps_it_and_asks_nothing(user):
    for control in ("spirit", "start"):
        user.activate(control)
    user.watch(step=1)
    make_spirit_move(user, user.match.decision.options[0], user.activate)
    user.watch(step=1)
    before = moment(user.match)
    user.press(pygame.K_ESCAPE)
    user.activate("leave")
    assert isinstance(user.screen, TitleScreen) and user.dialog is None
    user.press(pygame.K_RETURN)
    user.watch()
    assert moment(user.match) == before and user.dialog is None


def test_several_matches_are_kept_and_can_be_deleted(user):
    sessions = [
        saved_session(user.app.matches, dealt("saine", AUTOMA, n), AUTOMA, 4, f"m{n}")
        for n in range(7)
    ]
    user.app.go(routes.Title())
    for control in ("unfinished", "delete 0", "cancel", "older", "delete 0", "confirm"):
        user.click(control)
    assert [each.id for each in user.app.matches.listing(finished=False)][-1] == "m1"
    user.tab_to("open 0")
    user.press(pygame.K_DELETE)
    user.activate("confirm")
    user.click("open 0")
    assert user.session.id == "m5"
    assert user.match.turns.keys() >= sessions[5].match.turns.keys()


def test_starting_again_asks_first_and_replaces_the_match(user):
    first = start_match(user.app, dealt("saine", AUTOMA), AUTOMA)
    for control in ("pause", "restart", "cancel"):
        user.click(control)
    assert user.session.id == first
    for control in ("pause", "restart", "confirm"):
        user.click(control)
    listed = [each.id for each in user.app.matches.listing(finished=False)]
    assert listed == [user.session.id] != [first]


@pytest.mark.parametrize("solo", [False, True])
def test_a_rematch_after_continue_deals_the_same_decks_afresh(user, solo):
    decks = [random_deck(Rng(seed)) for seed in (1, 2)]
    start_duel(user.app, decks, solo=solo, variants=["last-stand"] * solo, first=1)
    before = user.session.first_state
    later = User(seed=2)
    later.click("continue")
    later.mode.rematch()
    after = later.session.first_state
    then, now = (EDITION.facts(EDITION.rules(state.copy())) for state in (before, after))
    assert after.checksum() != before.checksum()
    for key in ("a.deck", "a.specials", *(() if solo else ("b.deck", "b.specials"))):
        assert sorted(now[key].ids) == sorted(then[key].ids)
    for key in ("active", "b.goddesses", "b.automa", "variants"):
        assert now.get(key) == then.get(key)


def test_open_hands_show_both_hands_and_need_no_curtain(user):
    match = scenario(distance=3, a={"hand": ["Slash"]}, b={"hand": ["Brandish"], "deck": ["Slash"]})
    start_match(user.app, match, replace(PEOPLE, open_hands=True))
    user.watch()
    assert user.dialog is None
    assert user.table.cards.pile("b.hand")[0].picture.face == EDITION.card_id("Brandish")
    assert user.table.cards.pile("b.deck")[0].face is None
    make_move(user, EDITION.read_move("a play Slash")[1], user.click)
    user.watch()
    assert user.dialog is None and user.screen.seat == 1 and user.table.visible


@pytest.mark.parametrize("kind", ["oboro", "spirit"])
def test_a_game_with_open_hands_passes_from_seat_to_seat(user, kind):
    start_match(user.app, dealt(kind, PEOPLE), replace(PEOPLE, open_hands=True))
    rng, seats = Rng(0), set()
    for _ in range(20):
        user.watch(step=1)
        assert not isinstance(user.dialog, Curtain)
        assert all(card.face for name in "ab" for card in user.table.cards.pile(f"{name}.hand"))
        seats.add(user.screen.seat)
        move = rng.choice(user.match.decision.options if kind == "spirit" else offered_moves(user))
        MOVERS[user.match.rules.name](user, move, user.click)
    assert seats == {0, 1}


def test_an_unfinished_series_is_listed_continued_and_deleted(user):
    for control in ("versus", "start"):
        user.click(control)
    later = User()
    later.click("continue")
    assert not isinstance(later.screen, TitleScreen)
    later.app.go(routes.Title())
    for control in ("unfinished", "delete 0", "confirm"):
        later.click(control)
    assert flow.unfinished_series(later.app) == []


def test_with_no_folder_matches_are_kept_in_memory(user, home, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    user.app = App((1280, 720), "en", 1, Profile())
    name = start_match(user.app, about_to_win(), PEOPLE)
    user.app.go(routes.Title())
    assert resume_match(user.app, name) and not resume_match(user.app, "gone")
    win(user)
    assert user.app.matches.summary(name).result == Result(0)
    assert list(tmp_path.iterdir()) == []


def test_a_file_that_cannot_be_opened_is_named_with_the_cause_and_left_alone(user, home):
    (home / "matches").mkdir(parents=True)
    (home / "matches" / "mine.sakura").write_text("a shopping list")
    user.app.go(routes.Title())
    for control in ("continue", "open 0"):
        user.click(control)
    assert "mine.sakura is not a Sakura Duel match" in user.reads()
    assert (home / "matches" / "mine.sakura").read_text() == "a shopping list"


def test_a_match_with_a_bot_that_this_version_lacks_is_not_continued(user):
    seating = Seating((Player("seat.you"), Player("seat.two", bot="oracle")))
    saved_session(user.app.matches, dealt("spirit", COMPUTER), seating, 2)
    user.app.go(routes.Title())
    user.click("continue")
    assert "oracle" in user.reads() and not isinstance(user.screen, MatchScreen)


def test_names_are_only_ever_text(user, home):
    name = "../{who}[life]%s"
    seating = Seating((Player("log.turn", name + "\0"), Player("no.such.key")))
    start_match(user.app, about_to_win(), seating)
    win(user)
    assert name in user.reads()
    user.click("watch")
    user.press(pygame.K_END)
    assert name in user.reads() and "Player 2" in user.reads()
    user.look()
    user.app.go(routes.Title())
    user.click("history")
    assert name in user.reads()
    user.look()
    assert not any("life" in path.name for path in home.parent.rglob("*"))
