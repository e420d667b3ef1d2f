"""Every format to its end through the real screens, and what the curtain keeps apart."""

import pygame
import pytest

from game.ai.bots import greedy_bot
from game.client.games.sakura.decks.builder import BuilderScreen
from game.client.games.sakura.decks.goddess_picker import GoddessPicker
from game.client.modes.series.bot_duel import BotDuelScreen
from game.client.modes.series.flow import open_series, unfinished_series
from game.client.play.series.scoreboard import Scoreboard
from game.client.table.match_screen import MatchScreen
from game.client.ui.curtain import Curtain
from game.engine.languages import LANGUAGES
from game.engine.rng import Rng
from game.sakura.catalogue import catalogue
from game.sakura.formats import FORMATS
from tests.client.helpers import User, lively_move, make_move, offered_moves

OPEN_HANDS = ("table options", "open", "done")
SIX = ["yurina", "saine", "himika", "tokoyo", "oboro", "yukihi"]


def begin(user, kind, *switches, use=None):
    for name in ("versus", kind, *switches, "start"):
        (use or user.click)(name)


def one_step(user, use, rng):
    """Do the next thing that a person is asked for. Says whether the series goes on."""
    user.watch(step=1)
    user.lift_curtain(use)
    screen = user.screen
    if isinstance(screen, GoddessPicker):
        forms = [form.id for form in catalogue().every_form()]
        offered = ["random"] if screen.find("random") else list(filter(screen.find, forms))
        for name in offered:
            if not user.find("confirm").enabled:
                use(name)
        use("confirm")
    elif isinstance(screen, BuilderScreen):
        use("suggest")
        use("confirm")
    elif isinstance(screen, MatchScreen):
        if user.match.decision is None:
            use("again")
        else:
            best = greedy_bot(user.match, rng)
            make_move(user, best if best in offered_moves(user) else lively_move(user, rng), use)
    elif isinstance(screen, Scoreboard) and screen.over:
        return False
    elif not isinstance(screen, BotDuelScreen):
        use("next")
    return True


def play_out(user, use, seed=0):
    rng, shown = Rng(seed), None
    for _ in range(20_000):
        if not one_step(user, use, rng):
            user.look()
            return user.screen.standing
        if user.screen is not shown:
            shown = user.screen
            user.look()
    raise AssertionError("the series never ends")


def test_pick_three_is_the_default_and_is_played_to_its_end(user, overflowing):
    for name in ("versus", "novice 1", "start"):
        user.click(name)
    standing = play_out(user, user.click)
    ((_, _, pairs, winner),) = standing.duels
    assert standing.champions == (winner,)
    assert all(
        len(standing.registered[p]) == 3 and {*pairs[p]} < {*standing.registered[p]} for p in (0, 1)
    )
    assert unfinished_series(user.app) == []
    assert overflowing == set()


@pytest.mark.slow
@pytest.mark.parametrize("kind", FORMATS)
def test_each_format_is_played_to_its_end(kind, overflowing):
    at = list(FORMATS).index(kind)
    user = User(LANGUAGES[at % len(LANGUAGES)], seed=at)
    use = user.activate if kind == "per_match" else user.click
    mixes = {"mythic_war": ["novice 1"], "short_mythic_war": ["size 4"], "team": ["person 3"]}
    begin(user, kind, *mixes.get(kind, ()), use=use)
    standing = play_out(user, use, at)
    decided = [duel for duel in standing.duels if duel.winner is not None]
    lengths = {"mythic_war": (3, 4, 5), "short_mythic_war": (6,), "team": (2, 3)}
    assert len(decided) in lengths.get(kind, (1,))
    assert standing.champions or kind == "short_mythic_war"
    assert overflowing == set()


def register(user, goddesses):
    user.lift_curtain(user.click)
    for name in (*goddesses, "confirm"):
        user.click(name)


def curtains_to_the_first_move(user):
    """Their titles, and the seat that then moves."""
    titles, rng = [], Rng(0)

    def click(name):
        if name == "ready":
            titles.append(user.reads().splitlines()[0])
        user.click(name)

    while True:
        user.watch(step=1)
        user.lift_curtain(click)
        if isinstance(user.screen, MatchScreen) and user.screen.port.decision.kind == "main":
            return titles, user.screen.seat
        one_step(user, click, rng)


def test_pick_three_reaches_its_first_move_in_five_curtains_that_name_what_is_asked():
    visits = ["{name}: register", "Aki [life]: strike one out", "{name}: build your deck"]
    # The first player's mulligan comes first [4-1], and the second seat has just built its deck.
    mulligans = {0: ["Aki [life]: mulligan?", "{name}: mulligan?"], 1: ["Aki [life]: mulligan?"]}
    firsts = set()
    for seed in range(1, 9):
        user = User(seed=seed)
        user.click("versus")
        for at, name in enumerate(("Aki [life]", "{name}")):
            user.find(f"name {at}").text = ""
            user.click(f"name {at}")
            user.post(pygame.TEXTINPUT, text=name)
        user.click("start")
        assert "look away" in user.reads()
        titles, first = curtains_to_the_first_move(user)
        assert titles == visits + mulligans[first]
        if len(firsts := firsts | {first}) == 2:
            return
    raise AssertionError("only one seat ever went first")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("kind", "most"), [("normal", 4), ("per_match", 4), ("mythic_war", 6), ("short_mythic_war", 6)]
)
def test_each_player_is_asked_all_that_can_be_in_one_visit(user, kind, most):
    begin(user, kind)
    assert len(curtains_to_the_first_move(user)[0]) <= most


def test_a_double_click_on_confirm_cannot_pass_the_next_curtain(user):
    begin(user, "normal")
    register(user, SIX[:2])
    for _ in range(2):
        user.click("ready")
        user.press(pygame.K_SPACE)
    assert isinstance(user.dialog, Curtain)


def test_with_open_hands_no_curtain_falls(user):
    begin(user, "normal", *OPEN_HANDS)
    rng = Rng(0)
    for _ in range(12):
        assert not isinstance(user.dialog, Curtain)
        one_step(user, user.click, rng)
    assert isinstance(user.screen, MatchScreen)


def test_the_first_players_picks_change_no_pixel_for_the_second():
    def second_sees(goddesses):
        user = User()
        begin(user, "per_match")
        register(user, goddesses)
        user.post(pygame.MOUSEMOTION, pos=(0, 0))
        pictures = [pygame.image.tobytes(user.look(), "RGB")]
        user.lift_curtain(user.click)
        return [*pictures, pygame.image.tobytes(user.look(), "RGB")]

    assert second_sees(SIX[:2]) == second_sees(SIX[2:4])


def test_a_series_resumes_at_any_point_and_behind_a_curtain():
    user, rng = User(), Rng(0)
    begin(user, "mythic_war")
    register(user, SIX)
    for _ in range(9):
        (entry,) = unfinished_series(user.app)
        user.watch()
        user.lift_curtain(user.click)
        before = type(user.screen)
        user = User()
        open_series(user.app, entry.id)
        user.watch()
        private = not issubclass(before, Scoreboard)
        assert (user.lift_curtain(user.click) == 1, type(user.screen)) == (private, before)
        one_step(user, user.click, rng)
    assert isinstance(user.screen, MatchScreen)


def test_a_half_built_deck_is_kept(user):
    begin(user, "normal", "novice 1")
    for name in ("yurina", "saine", "confirm", "next", "01-yurina-o-n-1", "02-saine-o-s-1"):
        user.watch()
        user.click(name)
    later = User()
    open_series(later.app, unfinished_series(later.app)[0].id)
    assert {face.id for face in later.screen.deck.cards} == {"01-yurina-o-n-1", "02-saine-o-s-1"}


def test_the_scoreboard_tells_another_forms_from_the_originals(user):
    begin(user, "team", *OPEN_HANDS, "novice 1")
    for name in ("yurina-a2", "saine-a1", *SIX[2:], "confirm"):
        user.click(name)
    while not isinstance(user.screen, Scoreboard):
        one_step(user, user.click, Rng(0))
    lines = user.reads().splitlines()
    assert "A2" in lines and "A1" in lines
