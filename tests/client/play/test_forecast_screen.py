"""The forecast and the recap on the table, by real input."""

from dataclasses import replace

import pygame
import pytest

from game.client.games.sakura.card_faces import CardPicture
from game.client.play.forecast_screen import ForecastScreen
from game.client.play.hints.asking import hint_source
from game.client.play.session import Session
from game.client.play.skins import SKINS
from game.client.table.ways import starting_again
from game.devtools.forecasts import sampled_duel
from game.devtools.shots import SHOTS
from game.engine.events import TurnBegan
from game.engine.match import Match
from game.engine.records import same_events
from game.engine.rng import Rng
from game.engine.scenarios import play_scenario
from game.games import edition
from game.sakura.rules.events import DamageDealt, PhaseBegan, TokensMoved
from game.scene import Icon, Text
from tests.client.coverings import covered, too_small
from tests.client.helpers import User, in_each_language

NAMES = ("seat.you", "seat.opponent")
DECK = ["Silent Wall", "Break Point"]
THREATENED = {
    "turn": 5,
    "distance": 4,
    "a": {"aura": 0, "life": 4, "vigor": 2, "deck": DECK},
    "b": {"specials": ["Tsukikage Crush"], "flare": 7, "vigor": 0, "deck": DECK},
    "dust": 5,
}


def sit(match, humans=(0,), *, offered=True, **options):
    user, session = User(**options), Session(match, humans, NAMES)
    session.from_the_top, session.offers_forecast = False, offered
    table, ways = SKINS[match.rules.name].table, starting_again(lambda: None)
    user.app.show(ForecastScreen(user.app, session.ports(), table, ways, hint_source(session)))
    user.watch(step=1)
    return user


def threatened(start=THREATENED):
    state = edition("sakura").position(start)
    for card in state.piles.all():
        state.piles.learn(0, card)
    return Match(edition("sakura").rules, state)


def strip_of(user):
    strip = user.screen.find("forecast strip")
    for _ in range(500):
        user.wait(0)
        if not strip.panel.visible or len(strip.forecast.risks) > 10:
            break
    return strip


@pytest.mark.parametrize("language", in_each_language(quick="en"))
def test_the_forecast_is_off_until_asked_for_and_then_hides_nothing(language):
    user = sit(threatened(), language=language)
    assert not strip_of(user).panel.visible
    user.press(pygame.K_v)
    strip = strip_of(user)
    assert strip.panel.visible
    assert user.app.profile.shows_forecast
    assert strip.forecast.is_lethal(strip.forecast.risks[4].sure)
    assert user.reads(strip.cells[10]).split() == ["0", "0", "0"]
    user.point("forecast 4")
    assert covered(user.app) == too_small(user.app) == set()
    user.click("forecast")
    assert not strip_of(user).panel.visible


def test_a_distance_names_its_cards_and_follows_the_players_moves():
    user = sit(threatened(), shows_forecast=True)
    strip_of(user)
    user.point("forecast 4")
    assert "Lethal: cards that they surely have" in user.reads(user.table.caption)
    user.click("forecast 4")
    assert "Tsukikage Crush\n4/4\nIn range · 7 flare\nSure" in user.reads()
    user.click("distance 10")
    assert "No printed attack" in user.reads()
    user.press(pygame.K_ESCAPE)
    user.press(pygame.K_d)
    user.watch(step=1)
    assert strip_of(user).forecast.outlook.aura == 1


def gravestones(node):
    texts = (each for each in node.walk() if isinstance(each, Text))
    return sum(isinstance(part, Icon) for text in texts for part in text.content)


def test_the_ceiling_alone_raises_no_alarm(user):
    SHOTS["forecast"](user.app)
    strip = strip_of(user)
    risk, life = strip.forecast.risks[4], strip.forecast.outlook.life
    assert risk.heavy < life == risk.most
    assert gravestones(strip.panel) == 0
    user.point("forecast 4")
    assert "Lethal" not in user.reads(user.table.caption)
    assert "with perfect cards" in user.reads(user.table.caption)


def test_a_gravestone_marks_a_sure_lethal_and_a_safe_distance_says_so():
    user = sit(threatened(), shows_forecast=True)
    assert gravestones(strip_of(user).cells[4]) == 2  # Sure, and Likely.
    user.point("forecast 10")
    assert "you survive their turn" in user.reads(user.table.caption)


def test_its_keys_can_be_rebound():
    user = sit(threatened(), keys={"forecast": "M"})
    user.press(pygame.K_v)
    assert not strip_of(user).panel.visible
    user.press(pygame.K_m)
    assert strip_of(user).panel.visible


@pytest.mark.parametrize("use", ["activate", "choose"])
def test_the_keys_and_a_pad_reach_it(use):
    user = sit(threatened())
    getattr(user, use)("forecast")
    strip_of(user)
    getattr(user, use)("forecast 4")
    assert user.dialog.name == "forecast dialog"


def test_what_cannot_be_bounded_is_named_in_place_of_the_ceiling():
    start = THREATENED | {"b": {"enhancements": {"Chikage's Grim Path": 1}, "deck": DECK}}
    user = sit(threatened(start), shows_forecast=True)
    assert "No limit is known for: Chikage's Grim Path" in user.reads(strip_of(user))


def test_two_people_must_both_agree_whatever_the_profile_says():
    user = sit(threatened(), (0, 1), shows_forecast=True)
    user.lift_curtain(user.click)
    for answer, shows in (("cancel", False), ("confirm", True)):
        assert not strip_of(user).panel.visible
        user.press(pygame.K_v)
        assert "both agree" in user.reads()
        user.click(answer)
        assert strip_of(user).panel.visible == shows


def test_a_port_that_was_refused_the_forecast_tells_nothing():
    user = sit(threatened(), offered=False, shows_forecast=True)
    user.press(pygame.K_v)
    assert user.screen.port.outlook() is None
    assert not strip_of(user).panel.visible
    assert "both players have agreed" in user.reads(user.table.caption)


def recap_after(game, start, moves):
    user = sit(play_scenario(edition(game), start, moves))
    button = user.reads(user.find("recap"))
    user.press(pygame.K_n)
    return button, user.reads()


def test_the_recap_says_why_each_attack_reached_life():
    start = {
        "turn": 5,
        "distance": 5,
        "a": {"aura": 4, "deck": DECK},
        "b": {"hand": ["Slash", "Kunai Throw", "Cut Down", "Glancing Strike"], "deck": DECK},
    }
    moves = ["a end", "b pass", "b advance", "b play Kunai Throw", "a life", "b play Slash"]
    moves += ["a aura", "b play Cut Down", "b play Glancing Strike", "b end", "a rebuild"]
    button, text = recap_after("sakura", start, moves)
    assert "Why -5?" in button
    for line in (
        "Why you lost 5 life",
        "distance first fell by 1",
        "Kunai Throw hit for 2/2. You had 4 aura, which was enough, but chose",
        "Slash hit for 3/1. You took it on aura, and lost 3",
        "Cut Down hit for 3/1. Taking it on aura needs 3, and you had only 1",
        "Glancing Strike hit for -/1. A dash",
        "You chose to rebuild",
    ):
        assert line in text.replace("\ufffc", "")


def test_the_recap_names_the_card_whose_effect_was_set_off():
    # Prove the Nature deals 1 to life when another enhancement of its player's is disenchanted.
    shelf = {"Prove the Nature": 3, "Smoke": 1}
    start = {"turn": 5, "a": {"deck": DECK}, "b": {"enhancements": shelf, "deck": DECK}}
    _, text = recap_after("sakura", start, ["a end", "b pass", "b end", "a pass"])
    assert "Prove the Nature was set off. An effect dealt damage" in text


def test_a_record_that_names_no_source_is_still_of_the_same_game():
    named = DamageDealt(0, None, 1, "effect", set_off_by="07-shinra-o-s-4")
    assert same_events([(named,)], [(DamageDealt(0, None, 1, "effect"),)])
    assert not same_events([(named,)], [(DamageDealt(0, None, 2, "effect"),)])


@pytest.mark.parametrize(
    ("field", "answers", "why"),
    [([], [], "You had no active Anima"), (["tyr"], ["a pass"], "You could have blocked")],
)
def test_the_recap_in_play_spirit_says_why_nothing_blocked(field, answers, why):
    deck = ["kasha"] * 9
    start = {
        "turn": 7,
        "a": {"field": field, "deck": deck},
        "b": {"field": ["hellhound"], "deck": deck},
    }
    _, text = recap_after("spirit", start, ["a end", "b attack hellhound", *answers, "b end"])
    assert "Why you lost 3 life" in text
    assert why in text


def test_the_recap_accounts_for_every_life_lost():
    words, checked = replace(CardPicture.words(User().app), seats=("A", "B")), 0
    for seed in range(0, 48, 6):
        match, rng = sampled_duel("twists", seed), Rng(seed)
        (port,), turn = Session(match, (0,), NAMES).ports(), 0
        while (asked := match.decision) and match.game.state.turn < 20:
            if (asked.seat, asked.kind) == (0, "main") and turn != match.game.state.turn > 2:
                turn, told = match.game.state.turn, port.events(0)
                told = told[told.index(TurnBegan(1, turn - 1)) :]
                told = told[: told.index(PhaseBegan("main"), told.index(TurnBegan(0, turn)))]
                moves = (each for each in told if isinstance(each, TokensMoved))
                lost = sum(each.amount for each in moves if each.source == "a.life")
                moments = SKINS["sakura"].recap(words, port)
                assert sum(moment.life for moment in moments) == lost, (seed, turn)
                checked += lost
            plays = [move for move in asked.options if move.verb in ("play", "advance")]
            match.answer(rng.choice(plays if plays and rng.below(4) else asked.options))
    assert checked > 10
