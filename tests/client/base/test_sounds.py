"""What is heard, and when."""

import ast
from itertools import pairwise

import pygame
import pytest

from game.client.base import sounds
from game.client.base.sounds import Sounds
from game.client.play.session import Session
from game.client.play.skins import SKINS
from game.client.table.match_screen import MatchScreen
from game.client.table.ways import starting_again
from game.engine.events import SHARED_EVENTS
from game.engine.match import Match
from game.engine.rng import Rng
from game.resources import ASSETS
from game.sakura.catalogue import catalogue
from game.sakura.decks.deck import random_deck, ready_decks
from game.sakura.rules import events as duel_events
from game.sakura.rules.duel import Duel
from game.sakura.setup import new_duel
from game.sakura.twists.giving import give_twists
from game.sakura.twists.library import shipped
from game.spirit import events as spirit_events
from game.spirit.decks import starter_decks
from game.spirit.setup import new_spirit_game
from game.spirit.spirit_game import SpiritGame
from tests.sakura.helpers import eager_move

EFFECTS = {path.stem for path in (ASSETS / "sounds").glob("*.ogg")}
SOURCE = ASSETS.parent / "game"


def duel(rng):
    automa = rng.choice([None, 1])
    # Random decks seldom hold, and can pay for, the few cards behind the rarest events.
    ready = rng.choice([each.deck for each in ready_decks().values()])
    state = new_duel([ready, random_deck(rng)], rng.seed(), automa=automa)
    give_twists(state, 0, [shipped()["thorns"]])
    return Match(Duel, state)


def game(rng):
    decks = rng.shuffled(each.deck for each in starter_decks().values())
    return Match(SpiritGame, new_spirit_game(decks[:2], rng.seed()))


def games_with_every_event(deal, kinds):
    """Random games, each of which has a kind of event that those before it lacked."""
    missing = set(kinds)
    for seed in range(400):
        match = deal(rng := Rng(seed))
        while match.decision is not None:
            match.answer(eager_move(match.decision.options, rng))
        if found := missing & set(map(type, match.log.seen_by(0))):
            missing -= found
            yield match
        if not missing:
            return
    raise AssertionError(f"no game had {missing}")


@pytest.mark.parametrize(
    ("deal", "kinds"),
    [(duel, (*SHARED_EVENTS, *duel_events.EVENTS)), (game, spirit_events.EVENTS)],
    ids=["sakura", "spirit"],
)
def test_each_kind_of_event_makes_a_sound(user, visitor, monkeypatch, deal, kinds):
    app, played, by_kind = user.app, [], {}
    monkeypatch.setattr(app.sounds, "play", played.append)
    for match in games_with_every_event(deal, kinds):
        session = Session(match, (0,), ("seat.you", "seat.opponent"))
        app.show(
            MatchScreen(app, session.ports(), SKINS[match.rules.name].table, starting_again(None))
        )
        for event in match.log.seen_by(0):
            played.clear()
            if tween := user.table.animate(event):
                app.stage.animator.play(tween)
            app.stage.animator.finish_all()
            by_kind.setdefault(type(event), set()).update(played)
    assert [kind.__name__ for kind, names in by_kind.items() if not names] == []
    assert set().union(*by_kind.values()) <= EFFECTS


def spelt(node):
    """The strings that an argument can be, as far as it spells them out."""
    if isinstance(node, ast.IfExp):
        return spelt(node.body) | spelt(node.orelse)
    return {node.value} if isinstance(node, ast.Constant) else set()


def test_every_sound_that_the_code_names_exists():
    named = set()
    for path in SOURCE.rglob("*.py"):
        if "sounds.play" not in (source := path.read_text("utf-8")):
            continue
        for call in ast.walk(ast.parse(source)):
            parts = [call.func, *call.args] if isinstance(call, ast.Call) else []
            for function, name in pairwise(parts):
                if isinstance(function, ast.Attribute) and function.attr == "play":
                    named |= spelt(name)
    assert {"click", "deny", "win"} <= named <= EFFECTS


def test_each_goddess_has_a_weapon_of_her_own(monkeypatch):
    mixer, played = Sounds(), []
    monkeypatch.setattr(mixer, "play", played.append)
    for goddess in catalogue().roster():
        mixer.strike(goddess.art)
    mixer.strike("practice")
    assert len(set(played)) == len(catalogue().roster()) + 1 and set(played) <= EFFECTS


def levels():
    channels = {piece: pygame.mixer.Channel(at) for at, piece in enumerate(sounds.PIECES)}
    return {piece: each.get_volume() for piece, each in channels.items() if each.get_busy()}


def effects_playing():
    channels = map(pygame.mixer.Channel, range(len(sounds.PIECES), pygame.mixer.get_num_channels()))
    return [each.get_sound().get_volume() for each in channels if each.get_busy()]


@pytest.fixture
def mixer():
    """With the menu's music at full volume."""
    mixer = Sounds()
    for piece in sounds.PIECES:
        sounds._decoder(piece).join()
    mixer.music("menu")
    mixer.update(5)
    assert levels() == {"menu": 1}
    return mixer


def test_one_piece_fades_into_the_next_at_level_power(mixer):
    mixer.music("danger")
    for _ in range(3):
        mixer.update(0.4)
        assert set(levels()) == {"menu", "danger"}
        assert sum(level**2 for level in levels().values()) == pytest.approx(1, abs=0.03)
    mixer.update(1)
    assert levels() == {"danger": 1}
    mixer.music(None)
    mixer.update(2)
    assert levels() == {}


def test_the_two_volumes_are_separate(mixer):
    mixer.set_volumes(music=0.5, effects=0)
    mixer.play("alarm")
    mixer.update(0.1)
    assert (levels(), effects_playing()) == ({"menu": 0.25}, [])
    mixer.set_volumes(music=0, effects=0.5)
    mixer.update(2)
    mixer.play("alarm")
    assert (levels(), effects_playing()) == ({}, [0.25])


def test_the_music_gives_way_to_a_fanfare_and_comes_back(mixer):
    mixer.play("win")
    mixer.update(0.3)
    assert levels()["menu"] < 0.4
    mixer.update(5)
    assert levels() == {"menu": 1}


def test_many_of_one_effect_at_once_are_no_louder_than_one(mixer):
    for _ in range(5):
        mixer.play("gong")
    assert effects_playing() == [1]


def test_a_missing_file_silences_nothing_else(mixer):
    mixer.play("no-such-sound")
    mixer.play("gong")
    assert effects_playing() == [1]


@pytest.mark.parametrize("lost_in_play", [False, True])
def test_nothing_fails_without_a_device(mixer, monkeypatch, lost_in_play):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    mixer = mixer if lost_in_play else Sounds()
    mixer.set_volumes(music=1, effects=1)
    mixer.music("duel")
    mixer.play("win")
    mixer.chime(99)
    mixer.strike("yurina")
    mixer.update(1)
    assert pygame.mixer.get_init() is None


@pytest.mark.parametrize("lost_in_play", [False, True])
def test_sound_returns_with_the_device(mixer, monkeypatch, lost_in_play):
    mixer.lose_device()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    mixer = mixer if lost_in_play else Sounds()
    mixer.music("menu")
    mixer.play("gong")
    mixer.update(60)
    assert pygame.mixer.get_init() is None
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    mixer.update(2)
    sounds._decoder("menu").join()
    mixer.update(2)
    mixer.play("gong")
    assert (levels(), effects_playing()) == ({"menu": 1}, [1])


def test_a_device_that_will_not_open_is_seldom_tried(mixer, monkeypatch):
    tries = []

    def refuse(*_, **__):
        tries.append(True)
        raise pygame.error("busy")

    monkeypatch.setattr(pygame.mixer, "init", refuse)
    mixer.lose_device()
    for _ in range(50):
        mixer.update(1)
    assert len(tries) == 3
