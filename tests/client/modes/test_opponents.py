"""Choosing the rival and sitting down against it, through the real screens."""

import time

import pygame
import pytest

from game.ai.ratings import rating
from game.ai.rival import DEADLINE, LEVELS, quick_move, rivals_move, warm_up
from game.ai.worker import Thinker, Thought, WorkerThinker
from game.client.modes.series import bot_duel
from game.client.modes.series.bot_duel import BotDuelScreen
from game.client.modes.series.flow import begin_series
from game.client.play.rival_levels import rival_player
from game.client.play.saved_match import new_match
from game.client.play.series.scoreboard import Scoreboard
from game.client.table.match_screen import MatchScreen
from game.engine.rng import Rng
from game.sakura.decks.deck import ready_decks
from game.sakura.rules.board import DECK, SPECIALS
from game.sakura.rules.seats import PLAYER
from game.storage.match_files import MatchSetup
from game.storage.profile import LARGEST_TEXT
from game.storage.seating import Player, Seating
from game.storage.series import SeriesSetup
from tests.client.helpers import User, in_each_language, lively_move, make_move, make_spirit_move
from tests.sakura.helpers import scenario


def click(user, *names):
    for name in names:
        user.watch()
        user.click(name)


def rivals_deck(user):
    first_state = user.session.first_state
    return {card.face for card in first_state.piles(DECK, 1) + first_state.piles(SPECIALS, 1)}


def rivals_answers(user):
    return sum(entry.seat == 1 for entry in user.match.history)


@pytest.fixture
def worker(user):
    user.app.thinker = WorkerThinker()
    yield user.app.thinker
    user.app.thinker.close()


def frames_until(user, done):
    """Real time has to pass for a worker. Gives the number of frames."""
    frames, deadline = 0, time.monotonic() + 60
    while not done():
        assert time.monotonic() < deadline
        user.app.update(0.25)
        time.sleep(0.002)
        frames += 1
    return frames


def test_a_stretch_of_a_duel_against_the_novice_and_its_name_in_the_saved_games(user, overflowing):
    click(user, "solo", "free", "novice", "start")
    user.watch(step=1)
    assert user.match.game.state.seats == (PLAYER, PLAYER)
    assert user.table.words.seats[1] == "Novice"
    rng = Rng(0)
    while user.match.game.state.turn < 5:
        make_move(user, lively_move(user, rng), user.click)
        user.watch(step=1)
    assert rivals_answers(user) > 3
    user.look()
    user.press(pygame.K_ESCAPE)
    click(user, "leave", "unfinished")
    assert "Novice" in user.reads()
    assert overflowing == set()


def test_a_stretch_of_play_spirit_against_the_novice_by_keys(user):
    for name in ("spirit", "master", "novice", "start"):
        user.activate(name)
    user.watch(step=1)
    assert user.session.rivals == {1: "novice"}
    assert user.table.words.seats[1] == "Novice"
    rng = Rng(0)
    while user.match.game.state.turn < 5:
        make_spirit_move(user, rng.choice(user.match.decision.options), user.activate)
        user.watch(step=1)
    assert rivals_answers(user) > 1


def test_play_spirit_is_played_at_the_level_chosen_and_resumed_at_it(user):
    click(user, "spirit", "expert", "versus", "solo", "start")
    assert user.session.rivals == {1: "expert"}
    user.watch(step=1)
    user.session.save()
    user.app.flush()
    later = User()
    click(later, "continue")
    assert later.session.rivals == {1: "expert"} and later.table.words.seats[1] == "Expert"


def test_the_rival_plays_the_deck_that_it_is_given(user):
    for name in ("solo", "free", "master", "1:yurina-oboro", "adept", "start"):
        user.activate(name)
    assert user.session.rivals == {1: "adept"}
    assert rivals_deck(user) == set(ready_decks()["yurina-oboro"].deck.cards)


def test_the_rival_is_given_any_pair_with_a_deck_built_for_it(user):
    click(user, "solo", "free", "novice", "1:own", "hagane", "raira", "confirm", "suggest")
    built = set(user.screen.deck.cards)
    click(user, "confirm", "start")
    assert rivals_deck(user) == built


def test_left_to_itself_the_rival_brings_another_pair_each_time():
    def pair(seed):
        user = User(seed=seed)
        click(user, "solo", "free", "master", "1:yurina-oboro", "1:its-picks", "start")
        return user.match.game.state.goddesses[1]

    assert pair(1) != pair(2)


def test_a_first_duel_deck_never_meets_the_rivals_own_picks(user):
    click(user, "solo", "free", "novice", "0:hajimari-a")
    assert user.find("1:hajimari-b").selected and not user.find("1:its-picks").selected
    click(user, "1:its-picks", "start")
    assert all(form.number for pair in user.match.game.state.goddesses for form in pair)


def test_the_automa_and_its_variants_come_back(user):
    click(user, "solo", "free", "last-stand", "master")
    assert user.screen.find("last-stand") is None
    click(user, "automa", "start")
    assert "last-stand" in user.match.game.view(0).sides[1].traits["variants"]


@pytest.mark.parametrize("language", in_each_language(quick="en"))
def test_each_level_is_described_and_rated_and_the_words_fit(language, overflowing):
    user = User(language, text_scale=LARGEST_TEXT if language == "en" else 1)
    for way, suffix in (("spirit", ""), ("versus", " 1"), ("solo free", "")):
        click(user, *way.split())
        for level in LEVELS:
            click(user, level + suffix)
            user.point(level + suffix)
            user.look()
            assert user.app.words(f"rival.plays.{level}") in user.reads()
            game = "spirit" if way == "spirit" else "sakura"
            assert str(rating(game, level)) in user.reads(user.find(level + suffix))
        click(user, "back")
    assert overflowing == set()


def test_a_computer_seat_keeps_its_level_beside_a_typed_name(user):
    click(user, "versus", "normal", "adept 1", "name 1")
    user.post(pygame.TEXTINPUT, text="Aki")
    click(user, "start", "yurina", "saine", "confirm")
    assert "Aki (Adept)" in user.reads()
    click(user, "next", "suggest", "confirm")
    assert user.session.rivals == {1: "adept"}
    assert user.table.words.seats[1] == "Aki (Adept)"


def test_a_stored_greedy_seat_still_plays_and_is_offered_a_level_next_time(user):
    players = (Player("seat.player_1"), Player("seat.computer_2", bot="greedy"))
    begin_series(user.app, SeriesSetup("normal", players))
    click(user, "yurina", "saine", "confirm", "next", "suggest", "confirm")
    user.watch()
    assert isinstance(user.screen, MatchScreen) and user.table.words.seats[1] == "Computer 2"
    later = User()
    click(later, "versus")
    assert later.find("novice 1").selected


@pytest.fixture
def quick_moves(monkeypatch):
    """The level, the index in the history and the move of each answer that was found here."""
    made = []

    def watched(level, match, seed):
        made.append((level, len(match.history), quick_move(level, match, seed)))
        return made[-1][2]

    for module in ("game.client.play.session", "game.ai.bot_duels"):
        monkeypatch.setattr(f"{module}.quick_move", watched)
    return made


def notice(user):
    note = user.app.stage.root.find("toast")
    return note and user.reads(note).strip()


def play_until(user, done, rng):
    """Gives the number of frames that it waited."""
    frames = 0
    while not done():
        frames += frames_until(
            user, lambda: done() or (user.session.asking and not user.screen.busy)
        )
        if not done():
            make_move(user, lively_move(user, rng), user.click)
    return frames


def test_a_killed_worker_costs_one_quick_move_which_the_player_is_told_of(
    user, worker, quick_moves
):
    for name in ("solo", "free", "master", "start"):
        user.click(name)
    frames_until(user, lambda: isinstance(user.screen, MatchScreen))
    session, rng = user.session, Rng(0)
    play_until(user, lambda: rivals_answers(user) and not session.is_thinking, rng)
    assert not quick_moves and not notice(user)

    killed = worker.process
    killed.kill()
    killed.join()
    play_until(user, lambda: quick_moves, rng)
    assert notice(user) == user.app.words("rival.quick_move") and not user.app.dialogs
    ((level, given, move),) = quick_moves
    frames_until(user, lambda: len(user.match.history) > given)
    assert (level, user.match.history[given].move) == ("master", move)

    waited = play_until(user, lambda: user.match.game.state.turn > 2, rng)
    assert waited > 20 and worker.process is not killed and worker.process.is_alive()
    assert len(quick_moves) == 1 and not notice(user)


def test_a_missed_deadline_is_told_too(user, worker, quick_moves, monkeypatch):
    monkeypatch.setattr("game.client.play.session.DEADLINE", 0)
    click(user, "spirit", "adept", "start")
    while not quick_moves:
        frames_until(user, lambda: quick_moves or (user.session.asking and not user.screen.busy))
        if not quick_moves:
            user.screen.submit(user.match.decision.options[-1])
    assert quick_moves[0][0] == "adept" and notice(user) == user.app.words("rival.quick_move")


class Attentive(Thinker):
    """Notes the moves that it is asked for, and never gives one. It does pick decks."""

    def __init__(self):
        self.prepared, self.asked = [], []

    def prepare(self, task, seconds):
        self.prepared.append((task.func, *task.args))

    def think(self, task, fallback, seconds):
        if task.func is not rivals_move:
            return super().think(task, fallback, seconds)
        self.asked.append((task.args[-1], seconds))
        return Thought(task, fallback, seconds)


@pytest.mark.parametrize(
    ("level", "setting", "times"),
    [
        ("master", "usual", 1),
        ("master", "longer", 4),
        ("master", "longest", 12),
        ("expert", "longest", 1),
    ],
)
def test_only_the_master_gets_longer_and_its_deadline_grows_alike(user, level, setting, times):
    user.app.thinker = thinker = Attentive()
    match = scenario(distance=4, b={"hand": ["Slash"]}, active="b")
    seating = Seating((Player("seat.you"), rival_player(level)))
    screen = new_match(user.app, match, MatchSetup(seating)).screen()
    user.app.change_profile(master_time=setting)
    user.app.show(screen)
    user.wait(0.1)
    assert thinker.asked == [(times, DEADLINE * times)]


@pytest.mark.parametrize(
    ("opponent", "prepared"), [("novice", [(warm_up, "sakura")]), ("automa", [])]
)
def test_the_worker_is_warmed_once_as_a_match_against_the_rival_opens(user, opponent, prepared):
    user.app.thinker = thinker = Attentive()
    for name in ("solo", "free", opponent, "start"):
        user.click(name)
    user.wait(0.1)
    assert thinker.prepared == prepared


def computers_duel(user, *seats):
    for name in ("versus", "normal", *seats, "start"):
        user.click(name)
    frames_until(user, lambda: isinstance(user.screen, BotDuelScreen))


def test_two_computer_seats_duel_at_their_levels_in_the_worker(user, worker):
    computers_duel(user, "adept 0", "novice 1")
    assert "Adept 1" in user.reads()
    frames = frames_until(user, lambda: isinstance(user.screen, Scoreboard))
    assert frames > 20 and worker.process.is_alive()
    assert "Adept 1" in user.reads() and "Novice 2" in user.reads()


def test_their_duel_is_finished_although_the_worker_dies(user, worker, quick_moves):
    computers_duel(user, "master 0", "expert 1")
    user.wait(0)
    worker.process.kill()
    frames_until(user, lambda: quick_moves)
    assert notice(user) == user.app.words("rival.quick_duel")
    frames_until(user, lambda: isinstance(user.screen, Scoreboard))
    assert user.screen.standing.duels and worker.process is None
    assert {level for level, *_ in quick_moves} == {"master", "expert"}


def test_leaving_their_duel_ends_the_thinking(user, worker):
    computers_duel(user, "master 0", "master 1")
    user.wait(0)
    process = worker.process
    user.press(pygame.K_ESCAPE)
    assert not process.is_alive()


@pytest.mark.parametrize(("seconds", "hurried"), [(1000, set()), (-1, {"novice", "adept"})])
def test_a_duel_that_drags_on_is_hurried_at_the_same_levels(
    user, monkeypatch, quick_moves, seconds, hurried
):
    monkeypatch.setattr(bot_duel, "HURRIES_AFTER", seconds)
    computers_duel(user, "novice 0", "adept 1")
    user.wait(0.15)
    assert {level for level, *_ in quick_moves} == hurried and not notice(user)
