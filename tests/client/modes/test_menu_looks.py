"""What the menus show besides their controls: scores, examples, names and entrances."""

import pygame
import pytest

from game.client.cards.picture import Picture
from game.client.modes.course.map import MapScreen
from game.client.modes.free_play.spirit_setup import SpiritSetupScreen
from game.client.play.lessons.shelves import shelves
from game.client.play.series.scoreboard import Scoreboard
from game.client.ui import routes
from game.client.ui.dialogs import confirm_dialog, notice_dialog
from game.client.ui.names import shortened
from game.devtools.shots import SHOTS
from game.engine.languages import LANGUAGES
from game.glossary import glossary
from game.sakura.catalogue import catalogue
from game.sakura.formats import Outcome, Standing
from game.scene import Text
from tests.client.helpers import User

NAMES = ("Aki", "Haru", "Mina", "Sora", "Yuna", "Ren")
PAIR = tuple(map(catalogue().goddess, ("yurina", "saine")))


def team_board(user, winners, champions=()):
    standing, place = Standing(6, dict.fromkeys(range(6), PAIR), champions=champions), 0
    for winner in winners:
        standing.duels.append(Outcome(place + 1, (place, place + 3), (PAIR, PAIR), winner))
        place += winner is not None
    user.app.show(Scoreboard(user.app, "team", NAMES, standing, print, over=bool(champions)))
    return [user.reads(user.find(name)) for name in ("score", "bout 0", "bout 1", "bout 2")]


def test_a_teams_total_is_the_duels_that_its_players_won(user):
    score, first, second, third = team_board(user, [3, None, 1])
    assert score.splitlines() == ["1 – 1", "Aki's team", "Sora's team"]
    assert "0 – 1" in first and "1 – 0" in second and "Draws: 1" in second
    assert "Up next" in third and "Up next" not in first + second


def test_two_wins_leave_the_third_bout_unplayed(user):
    score, _, _, third = team_board(user, [3, 4], champions=(3, 4, 5))
    assert "0 – 2" in score and "Not needed" in third and "Sora's team wins" in user.reads()


def test_players_with_the_same_record_share_a_rank(user):
    duels = [Outcome(1, (0, 1), (PAIR, PAIR), 1), Outcome(1, (2, 3), (PAIR, PAIR), 2)]
    board = Scoreboard(
        user.app, "short_mythic_war", NAMES, Standing(4, duels=duels), print, over=False
    )
    user.app.show(board)
    assert "1\nHaru\n1–0\n1\nMina\n1–0\n3\nAki\n0–1\n3\nSora\n0–1" in user.reads()


def test_the_glossary_shows_cards_that_have_the_term(user):
    user.app.go(routes.Glossary("sakura", "unguarded"))
    shown = [node.face for node in user.dialog.walk() if hasattr(node, "face")]
    faces = catalogue().faces.values()
    assert len(set(shown)) == 5  # As many as the page has room for.
    assert set(shown) <= {face.id for face in faces if "unguarded" in face.keywords}
    user.click(shown[0])
    assert len(user.app.dialogs) == 2


def test_a_cost_curve_counts_all_forty_cards(user):
    user.app.show(SpiritSetupScreen(user.app))
    _, *bars = [node.plain for node in user.find("curve").walk() if isinstance(node, Text)]
    assert sum(int(count or 0) for count in bars[::2]) == 40


def test_a_copy_of_the_rivals_deck_goes_to_the_rival(user):
    user.app.show(SpiritSetupScreen(user.app))
    mine = user.screen.picked[0]
    for name in ("1:copy", "done"):
        user.click(name)
    assert user.screen.picked == [mine, "own-0"]


def test_enter_takes_the_usual_choice_whatever_opens_under_a_resting_pointer(user):
    done = []
    dialog = confirm_dialog(user.app, "Delete?", "No", "Yes", lambda: done.append(True))
    user.post(pygame.MOUSEMOTION, pos=user.app.stage.pixel_centre(dialog.find("confirm")))
    user.app.open(dialog)
    user.wait(0.1)
    assert user.app.stage.focus.hovered.name == "confirm"
    user.press(pygame.K_RETURN)
    assert user.dialog is None and not done


def test_a_briefing_gives_its_spare_room_to_the_opponents_style(user):
    SHOTS["pilgrimage-briefing"](user.app)
    conditions = user.find("rules")
    assert catalogue().goddess("raira").style.en in user.reads(conditions)
    assert "Crown of the Sun" in user.reads(conditions) and conditions.max_offset == 0


def test_a_notice_is_as_tall_as_its_message(user):
    short, long = (notice_dialog(user.app, "\n".join(["Oh."] * lines)) for lines in (1, 15))
    assert short.panel.height < 300 < long.panel.height < 1000
    assert not any(node.overflows for node in long.walk() if isinstance(node, Text))


@pytest.mark.parametrize("pose", ["builder", "pilgrimage-briefing", "spirit-builder"])
def test_a_key_opens_the_card_that_is_pointed_at(user, pose):
    SHOTS[pose](user.app)
    card = next(n for n in user.screen.walk() if isinstance(n, Picture) and n.focusable)
    user.point(card)
    user.press("I")
    assert next(n.face for n in user.dialog.walk() if isinstance(n, Picture)) == card.face


@pytest.mark.parametrize(
    ("name", "cut"),
    [("abcdefgh", "abcdefgh"), ("abcdefghi", "abcdefg…"), ("山田太郎丸", "山田太…")],
)
def test_a_wide_letter_takes_the_room_of_two(name, cut):
    assert shortened(name, 8) == cut


@pytest.mark.parametrize(
    "pose", ["map", "cards", "spirit-setup", "scoreboard-team", "reveal", "decks"]
)
@pytest.mark.parametrize("calm", [False, True])
def test_a_menu_makes_an_entrance_unless_motion_is_reduced(user, pose, calm):
    def places():
        return [(node.position, node.jolt, node.alpha) for node in user.screen.walk()]

    user.app.change_profile(reduced_motion=calm)
    SHOTS[pose](user.app)
    at_first = places()
    user.app.stage.animator.finish_all()
    assert (places() == at_first) == calm
    assert all(node.jolt == (0, 0) and node.alpha for node in user.screen.walk())


@pytest.mark.slow
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", ["sakura", "spirit"])
def test_every_term_fits_on_its_page(game, language):
    user = User(language)
    user.app.go(routes.Glossary(game))
    for key in glossary(game):
        user.click(user.dialog._rows[key])
        texts = [node for node in user.dialog._entry.walk() if isinstance(node, Text)]
        assert user.dialog.term == key
        assert [text.plain for text in texts if text.overflows] == []


@pytest.mark.slow
def test_every_shelf_of_the_library_and_every_level_of_the_map_can_be_drawn(overflowing):
    user = User(size=(640, 360))
    user.click("cards")
    for goddess in catalogue().roster(every_set=True):
        user.click(goddess.id)
        for form in catalogue().forms_of(goddess)[1:]:
            user.look()
            user.click(f"form {form.id}")
        user.watch()
        user.look()
    for language in LANGUAGES:
        user.app.change_profile(language=language)
        for shelf in shelves(user.app.words):
            user.app.show(MapScreen(user.app, shelf.id))
            for entry in shelf.entries:
                if user.screen.find(entry.id) is None:
                    user.click("later levels")
                user.point(entry.id)
                user.look()
    assert overflowing == set()
