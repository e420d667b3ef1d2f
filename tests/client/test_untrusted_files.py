"""Levels, names and replays from someone else, on the real screens."""

import json
from functools import partial

import pygame
import pytest

from game.campaigns.story.library import PILGRIMAGE, shipped
from game.client.modes.my_decks import DeckShelfScreen
from game.client.modes.replay.screen import ReplayScreen
from game.client.modes.solo.gauntlet.screen import GauntletScreen
from game.client.modes.solo.hub import SoloHubScreen
from game.client.modes.solo.story.flow import CampaignFlow
from game.client.play.lessons.screen import LessonScreen
from game.client.play.saved_match import start_match
from game.client.saves.unfinished import continue_latest
from game.client.ui import routes
from game.devtools.shots import SHOTS
from game.devtools.shots.posing import click
from game.engine.rng import Rng
from game.storage.match_files import MatchFileError
from game.storage.replays import Replay
from game.storage.seating import Player, Seating
from tests.client.helpers import User
from tests.client.monkey import Monkey
from tests.robustness.mutations import STORED, by_key, mutated, mutated_match
from tests.storage.helpers import dealt

AS_TYPED = "{0} {who} %s <b> [no_term]"
LEVEL = f"""
title = "{AS_TYPED}"
[[step]]
say = "said {AS_TYPED}\\u001b\\u0000\\u202e."
"""


def test_a_levels_text_is_drawn_as_typed(user, tmp_path):
    (path := tmp_path / "{0} 내 레벨.toml").write_text(LEVEL, "utf-8")
    user.post(pygame.DROPFILE, file=str(path))
    user.watch(step=1)
    user.look()
    assert isinstance(user.screen, LessonScreen)
    assert f"said {AS_TYPED}." in user.reads().splitlines()


def test_a_file_with_braces_and_links_in_its_name_and_its_fault_is_told_of_as_typed(user, tmp_path):
    (path := tmp_path / "{file}[aura].toml").write_text('title = "x"\n"{0}[life]" = 1')
    user.post(pygame.DROPFILE, file=str(path))
    user.watch(step=1)
    user.look()
    assert "{file}[aura].toml: unknown key '{0}[life]'" in user.reads()


def test_a_players_name_is_never_a_blank_or_a_link(user):
    players = (Player("seat.one", "{who}[aura]\x00"), Player("seat.two", "{0}\n%s"))
    start_match(user.app, dealt("yurina", None), Seating(players))
    user.watch(step=1)
    user.look()
    assert "{who}[aura]" in user.reads() and "{0} %s" in user.reads()


@pytest.mark.slow
def test_an_altered_replay_is_refused_or_can_be_watched():
    user, watched = User(), 0
    for seed in range(120):
        try:
            replay = Replay(mutated_match(Rng(seed), "replay"))
        except MatchFileError:
            continue
        user.app.show(ReplayScreen(user.app, replay, partial(user.app.go, routes.Title())))
        for key in (pygame.K_END, pygame.K_HOME, pygame.K_SPACE):
            user.press(key)
        user.wait(20, step=2)
        watched += 1
    assert 0 < watched < 120


def at(*poses):
    return [SHOTS[name] for name in poses]


def the_gauntlet(app):
    app.show(GauntletScreen(app, partial(app.go, routes.Title())))
    if app.screen.find("continue"):
        click(app, "continue")


POSES = {
    "profile.json": at("map", "settings-keys", "table"),
    "duel-decks.json": [lambda app: app.show(DeckShelfScreen(app)), *at("setup")],
    "spirit-decks.json": at("spirit-setup"),
    "series.json": at("unfinished-empty", "match-setup"),
    "network.json": [*at("unfinished-empty", "network-host"), continue_latest],
    "profiles.json": [lambda app: app.show(SoloHubScreen(app))],
    "profiles/1/journeys.json": [
        lambda app: CampaignFlow(app, shipped(PILGRIMAGE), partial(app.go, routes.Title())).go_on()
    ],
    "profiles/1/gauntlet.json": [the_gauntlet],
}


@pytest.mark.slow
@pytest.mark.parametrize("name", POSES)
@pytest.mark.parametrize("seed", range(6))
def test_a_save_that_was_edited_wrongly_breaks_no_screen(home, name, seed):
    path, rng = home / name, Rng(seed)
    path.parent.mkdir(parents=True)
    sample = json.loads((STORED / f"{path.stem}-1.json").read_bytes())
    sample["data"] = mutated(sample["data"], rng, by_key(sample))
    path.write_text(json.dumps(sample))
    monkey = Monkey(seed, rng.choice(POSES[name]))
    monkey.rampage(30)
    monkey.find_the_way_out()
