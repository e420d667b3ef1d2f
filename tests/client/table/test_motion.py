"""The flourishes: they play, they never get in the way, and they can be turned off."""

import math

import pygame
import pytest

from game.client.base.sceneries import SEASONS
from game.client.games.sakura.duel import layout
from game.client.games.sakura.duel.table import DuelTable
from game.client.play.duel_start import start_duel
from game.client.play.unfinished_count import count_unfinished
from game.client.saves.unfinished import unfinished
from game.devtools.bench import player
from game.devtools.shots import SHOTS
from game.devtools.shots.posing import settle
from game.engine.rng import Rng
from game.sakura.decks.deck import ready_deck
from game.scene import budget
from game.storage.profile import INSTANT
from tests.client.helpers import User, assert_at_rest, hand_card

SLASH, CRUSH = "01-yurina-o-n-1", "01-yurina-o-s-1"
DT = 1 / 30


def finishing_move(sit, **settings):
    """Tsukikage Crush, a special, is about to deal 4 to a life of 2."""
    user = sit({"distance": 3, "a": {"specials": [CRUSH], "flare": 7}, "b": {"life": 2, "aura": 0}})
    user.app.change_profile(**settings)
    user.watch()
    user.click(hand_card(user, CRUSH))
    return user


def witness(user):
    """The names of the nodes seen until the result, and whether anything shook or slowed."""
    seen = set()
    while not user.dialog:
        user.app.update(DT)
        nodes = [node for node in user.table.walk() if node.visible]
        seen |= {node.name for node in nodes}
        seen |= {"shake" for node in nodes if node.jolt != (0, 0)}
        seen |= {"storm" for node in nodes if getattr(node, "rate", 1) == 0 and node.count > 60}
        seen |= {0: {"hit-stop"}, 1: set()}.get(user.app.stage.animator.tempo, {"slow motion"})
    return seen


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def test_a_final_blow_by_a_special_has_every_flourish(sit):
    seen = witness(finishing_move(sit))
    assert seen >= {"band", "hit-stop", "flash", "shake", "slow motion", "storm"}


def test_reduced_motion_neither_shakes_nor_flashes(sit):
    seen = witness(finishing_move(sit, reduced_motion=True))
    assert "band" in seen
    assert not seen & {"flash", "shake", "hit-stop", "storm"}


@pytest.mark.parametrize("way", ["watched", "instant", "skipped", "skipped in slow motion"])
def test_the_table_ends_the_same_however_it_is_watched(sit, way):
    user = finishing_move(sit, speed=INSTANT if way == "instant" else 1.0)
    while way == "skipped in slow motion" and user.app.stage.animator.tempo == 1:
        user.app.update(DT)
    if way.startswith("skipped"):
        user.press(pygame.K_SPACE)
        assert user.dialog.name == "result"
    user.watch()
    assert_at_rest(user.table, user.match.game.view(0))
    duellists = user.table.arena.duellists
    assert [(each.figure.pose, each.lean) for each in duellists] == [("win", 0), ("fall", 0)]
    assert not {"band", "flash"} & {node.name for node in user.table.walk()}
    assert user.app.stage.animator.tempo == 1


def test_a_duel_opens_with_the_versus_splash_and_a_key_ends_it(user):
    start_duel(
        user.app, [ready_deck("yurina-saine").deck, ready_deck("saine-himika").deck], solo=True
    )
    user.wait(0.6)
    assert user.table.find("versus") is not None
    assert "Saine / Himika" in user.reads()
    user.press(pygame.K_SPACE)
    assert user.table.find("versus") is None and not user.screen.busy


def test_the_music_turns_at_three_life(sit):
    user = sit({"distance": 3, "a": {"hand": [SLASH]}, "b": {"life": 4, "aura": 0}})
    assert user.app.sounds.piece == "duel"
    user.click(hand_card(user, SLASH))
    user.watch()
    assert user.app.sounds.piece == "danger"


def test_a_running_duel_looks_as_it_would_if_painted_from_nothing(monkeypatch):
    monkeypatch.setattr(budget, "SPARE_SECONDS", math.inf)
    app, rng = User(size=(640, 360)).app, Rng(3)
    window = pygame.Surface(app.stage.size)
    player.deal(app, rng)
    for frame, act in zip(range(120), player.play(app, rng, 0.2), strict=False):
        act()
        app.update(0.2)
        app.draw(window)
        if frame % 10 == 9:
            retained = pixels(window)
            app.stage.caches.era += 1
            app.stage.caches.canvas.forget()
            app.draw(window)
            assert pixels(window) == retained, frame


def test_a_wipe_holds_up_no_input_and_leaves_nothing_behind():
    user = User(size=(640, 360))
    window = pygame.Surface(user.app.stage.size)
    for _ in range(2):
        user.app.draw(window)
    user.click("history")
    assert user.app.stage.root.find("transition") is not None
    user.press(pygame.K_ESCAPE)
    assert user.find("history")
    user.wait(1.2)
    assert user.app.stage.root.find("transition") is None


def test_each_season_has_its_own_look_and_drifts_unless_motion_is_reduced():
    user = User(size=(640, 360))
    user.screen.visible, looks = False, set()
    for season in SEASONS:
        user.app._backdrop.scenery = season
        looks.add(user.look().get_at((320, 60))[:3])
    assert len(looks) == len(SEASONS)
    for reduced in (False, True):
        user.app.change_profile(reduced_motion=reduced)
        user.wait(1.5)
        before = pixels(user.look())
        user.wait(0.5)
        assert (pixels(user.look()) == before) == reduced


def test_the_title_starts_a_silent_duel_only_once_it_has_been_on_show(monkeypatch):
    user = User(size=(320, 180))
    app, window, heard = user.app, pygame.Surface((320, 180)), []
    monkeypatch.setattr(app.sounds, "play", heard.append)
    user.wait(3)
    assert user.screen.attract is None
    for _ in range(110):
        app.update(0.01)
        app.draw(window)
    user.wait(12)
    assert user.screen.attract.port.view().turn > 1
    assert heard == []
    user.wait(20)
    assert not user.screen.busy and user.screen.attract.paused


def test_the_title_counts_the_games_that_the_list_shows(user):
    for seed in range(2):
        player.deal(user.app, Rng(seed))
    assert count_unfinished(user.app) == len(unfinished(user.app)) == 2


def posed(name):
    user = User()
    SHOTS[name](user.app)
    settle(user.app)
    assert isinstance(user.table, DuelTable)
    return user.table


def test_a_tall_prompt_covers_neither_the_ruler_nor_the_hand():
    table = posed("table-storm")
    prompt = table.prompt.bounds()
    assert prompt.height > 200 and prompt.top >= layout.RULER.bottom
    assert all(card.bounds().top > prompt.bottom for card in table.cards.pile("a.hand"))


def test_a_caption_keeps_off_the_attack_that_is_coming():
    table = posed("reaction")
    (attack,) = table.cards.pile("b.in_use")
    assert table.caption.lines
    assert not table.caption.bounds().colliderect(attack.bounds())


def test_a_held_card_trails_the_pointer_and_springs_home(sit):
    user = sit({"distance": 6, "a": {"hand": [SLASH]}})
    cards, card = user.table.cards, hand_card(user, SLASH)
    home = card.position
    cards.drag(card, (1300, 400), False)
    user.wait(0.05)
    assert home[0] < card.x < 1300 and card.rotation > 0
    user.wait(1)
    assert (card.position, card.rotation) == ((1300, 400), 0)
    cards.drop()
    user.watch()
    assert card.position == home
    assert_at_rest(user.table, user.match.game.view(0))


def test_a_key_counts_in_the_frame_between_the_table_and_its_controls(sit):
    user = sit({"a": {"vigor": 2}})
    window = pygame.Surface(user.app.stage.size)
    for _ in range(2):
        user.app.draw(window)
    user.press(pygame.K_a)
    while not user.screen._caught_up:
        assert user.screen.busy
        user.app.update(0.5)
    user.press(pygame.K_a)
    assert user.match.game.view(0).distance == 8


def test_a_new_table_is_made_over_several_frames_and_is_whole_before_it_shows(monkeypatch):
    monkeypatch.setattr(budget, "HIDDEN_SECONDS", -1)
    monkeypatch.setattr(budget, "SPARE_SECONDS", math.inf)
    app = User(size=(640, 360)).app
    window, put_off = pygame.Surface(app.stage.size), []
    for _ in range(2):
        app.draw(window)
    player.deal(app, Rng(3))
    for _ in range(16):
        app.update(DT)
        app.draw(window)
        put_off.append(app.stage.caches.budget.behind > 0)
    assert put_off[:3] == [True] * 3
    assert not put_off[-1]
    assert app.stage.root.find("transition") is not None
