"""The campaigns, through the real screens. Every win here is played, by mouse."""

from types import SimpleNamespace

import pygame
import pytest

from game.ai.bots import new_bot
from game.campaigns.story.kits import Bout
from game.campaigns.story.library import PILGRIMAGE, SPIRIT_CUP, VOYAGE, shipped
from game.client.modes.review.screen import ReviewScreen
from game.client.modes.solo.hub import SoloHubScreen
from game.client.modes.solo.story.briefing import BriefingScreen
from game.client.modes.solo.story.flow import CampaignFlow
from game.client.modes.solo.story.map import RoadScreen
from game.client.modes.solo.story.story_screens import StoryScreen, VictoryScreen
from game.client.modes.solo.story.tables import BoutMatch
from game.client.play.session import Session
from game.engine.decisions import END
from game.engine.languages import LANGUAGES
from game.engine.rng import Rng
from game.sakura.catalogue import catalogue
from game.scene import Text
from game.storage.campaign_progress import CampaignProgress, Victory
from tests.client.helpers import MOVERS, User, flow_of, offered_moves, play_level
from tests.lessons.samples import doom, duel, riddle, road

FIRST = """
won = "Saine bows."
start = { distance = 4, b = { life = 1, aura = 0 } }
stars = [
  { text = "Quickly", when.turn = { at_most = 30 } },
  { text = "Never", when.a.life = 11 },
]
"""
SHORT = road(
    "A short road",
    'prologue = "Off we go."\nending = "Home again."\n',
    duel("first", "saine yurina", FIRST),
    riddle("saine-a1", after="first"),
    doom("last", after="first"),
)
OWN = "custom/short.toml"


@pytest.fixture
def short(home):
    folder = home / "levels" / "campaigns"
    folder.mkdir(parents=True)
    (folder / "short.toml").write_text(SHORT)
    return folder


def enter(name, seed=1):
    """Launch the game, and go from the title to a campaign."""
    user = User(seed=seed)
    for button in ("solo", *["own"] * name.startswith("custom/"), name):
        user.click(button)
    return user


def relaunch(user, name):
    user.post(pygame.QUIT)
    return enter(name, user.app.seeds.seed())


def progress(user):
    return flow_of(user).progress


def settle(user):
    user.screen.skip()
    user.watch(step=1)


def choice(bot, match, rng):
    """The table does not offer a full-power action that gains nothing."""
    move = bot(match, rng)
    if move.verb == "full" and move not in offered_moves(SimpleNamespace(match=match)):
        return next(m for m in match.decision.options if (m.verb, m.cards) == ("play", move.cards))
    return move


def winning_line(match, rng):
    """The automa is part of the rules, so a line that wins on a copy wins on the table."""
    for _ in range(2):
        session, bot, line = Session(match.fork(), (0,), ()), new_bot("adept"), []
        while session.match.decision is not None:
            if not session.advance():
                line.append(choice(bot, session.match, rng))
                session.submit(line[-1])
        if session.match.game.state.result.winner == 0:
            return line
    return None


def make(user, move):
    before = len(user.match.history)
    MOVERS[user.match.rules.name](user, move, user.click)
    assert len(user.match.history) > before, move
    settle(user)


def win(user, name, rng, *, quit_after=None):
    """From a briefing to the result of a won bout. Gives the user, who may have relaunched."""
    encounter = user.screen.encounter
    user.click("begin")
    for _ in range(40):
        settle(user)
        bot, moves = new_bot("adept"), 0
        line = winning_line(user.match, rng) if encounter.task.bot == "automa" else []
        if line is None:
            for button in ("pause", "restart", "confirm"):
                user.click(button)
            continue
        while user.match.decision is not None:
            if moves == quit_after:
                position, quit_after = user.match.game.view(None), None
                user = relaunch(user, name)
                user.click(encounter.id)
                user.click("begin")
                settle(user)
                assert user.match.game.view(None).turn == position.turn
                assert user.match.decision.options and len(user.match.history) >= moves
            make(user, line.pop(0) if line else choice(bot, user.match, rng))
            moves += 1
        if user.match.game.state.result.winner == 0:
            return user
        user.click("again")
        user.click("begin")
    raise AssertionError(f"{encounter.id} was never won")


def walk(name, side_paths=(), stop_at=None):
    campaign, rng, user = shipped(name), Rng(0), enter(name)
    assert user.screen.story == "prologue"
    user.click("onward")
    for step in range(len(campaign.encounters)):
        assert isinstance(user.screen, RoadScreen)
        won = progress(user).stars
        sides = [e for e in map(campaign.encounters.get, side_paths) if e.is_open(won)]
        side = next((each for each in sides if each.id not in won), None)
        if side is not None and user.screen.region != side.region:
            user.click(f"region {side.region.id}")
        user.click("go" if side is None else side.id)
        encounter = user.screen.encounter
        assert encounter.id not in won and encounter.before.en in user.reads()
        if isinstance(encounter.task, Bout):
            user = win(user, name, rng, quit_after=3 if step % 4 == 0 else None)
        else:
            user.click("begin")
            play_level(user, user.click)
        if step % 4 == 2:
            user = relaunch(user, name)
        else:
            user.click("onward")
        assert isinstance(user.screen, VictoryScreen) and encounter.won.en in user.reads()
        user.click("onward")
        if encounter is campaign.last or encounter.id == stop_at:
            return user
    raise AssertionError("the road never ends")


def assert_ends(user, name):
    assert isinstance(user.screen, StoryScreen) and shipped(name).ending.en in user.reads()
    user.click("onward")
    user = relaunch(user, name)
    assert isinstance(user.screen, RoadScreen) and user.find("ending")
    return user


@pytest.mark.slow
def test_the_pilgrimage_is_walked_from_its_prologue_to_its_ending():
    user = assert_ends(walk(PILGRIMAGE, side_paths=["old-sword"]), PILGRIMAGE)
    owned = shipped(PILGRIMAGE).owned(progress(user).stars)
    on_the_road = shipped(PILGRIMAGE).owned(dict.fromkeys(shipped(PILGRIMAGE).encounters, 1))
    assert {form for form in on_the_road if "-" not in form} | {"yurina-a1"} <= set(owned)


@pytest.mark.slow
def test_the_voyage_is_walked_from_its_prologue_to_its_ending():
    user = assert_ends(walk(VOYAGE, side_paths=["wreck"]), VOYAGE)
    owned = map(catalogue().goddess, shipped(VOYAGE).owned(progress(user).stars))
    assert {form.number for form in owned} >= set(range(15, 27))


@pytest.mark.slow
def test_the_cup_is_played_from_its_prologue_to_its_ending():
    user = assert_ends(walk(SPIRIT_CUP), SPIRIT_CUP)
    assert len(progress(user).stars) == 6


def test_the_first_duel_of_the_pilgrimage_opens_the_second():
    user = walk(PILGRIMAGE, stop_at="village-gate")
    user.click("rope-bridge")
    assert isinstance(user.screen, RoadScreen) and "Win first: The Ferry" in user.reads()
    user.click("go")
    assert isinstance(user.screen, BriefingScreen) and user.screen.encounter.id == "ferry"


def past_the_first(user):
    user.click("onward")
    user.click("first")
    user = win(user, OWN, Rng(0))
    user.click("onward")
    return user


def test_a_win_gives_its_stars_and_its_goddess_and_a_puzzle_its_form(short):
    user = past_the_first(enter(OWN))
    assert progress(user).stars == {"first": 2} and "Saine" in user.reads()
    for button in ("onward", "riddle", "begin"):
        user.click(button)
    settle(user)
    user.click(user.screen.coach.tools["skip"])
    settle(user)
    assert "riddle" not in progress(user).stars
    play_level(user, user.click)
    for button in ("onward", "onward", "last", "pair", "oboro", "saine-a1", "confirm"):
        user.click(button)
    assert [form.id for form in user.screen.deck.goddesses] == ["yurina", "saine-a1"]
    assert user.app.profile.stars == {}


def test_a_loss_costs_nothing_and_offers_the_review(short):
    user = past_the_first(enter(OWN))
    for button in ("onward", "last", "begin"):
        user.click(button)
    settle(user)
    while (decision := user.match.decision) is not None:
        make(user, END if END in decision.options else decision.default or decision.options[0])
    assert user.match.game.state.result.winner == 1
    (lost,) = progress(user).defeats["last"]
    assert progress(user) == CampaignProgress(
        begun=True, at="last", stars={"first": 2}, defeats={"last": [lost]}
    )
    user.click("review")
    assert isinstance(user.screen, ReviewScreen)
    user.click("back")
    settle(user)
    user.click("again")
    assert user.screen.encounter.id == "last" and user.find("begin")


def test_a_win_counts_although_the_game_was_closed_before_it_was_shown(short):
    user = enter(OWN)
    for button in ("onward", "first", "begin"):
        user.click(button)
    settle(user)
    *line, last = winning_line(user.match, Rng(0))
    for move in line:
        make(user, move)
    user.session.on_end = lambda: None  # As the first release left it.
    MOVERS["sakura"](user, last, user.click)
    while user.session.advance():
        pass
    assert progress(user).stars == {}
    user = relaunch(user, OWN)
    assert isinstance(user.screen, VictoryScreen) and progress(user).stars == {"first": 2}


def test_a_deck_is_kept_after_each_change_and_dealt_once_it_is_whole():
    slash, other = "01-yurina-o-n-1", "01-yurina-o-n-6"
    user = enter(PILGRIMAGE)
    for button in ("onward", "go", "deck", slash):
        user.click(button)
    user = relaunch(user, PILGRIMAGE)
    for button in ("go", "deck"):
        user.click(button)
    assert len(user.screen.deck.cards) == 9
    for button in (other, "confirm", "begin"):
        user.click(button)
    piles = user.match.game.state.piles
    mine = {c.face.id for c in piles.all() if piles.place(c).key in ("a.deck", "a.hand")}
    assert other in mine and slash not in mine


def test_the_cups_builder_gives_only_the_copies_that_have_been_won():
    user = enter(SPIRIT_CUP)
    for button in ("onward", "go", "deck", "remove acolyte", "green", "tyr", "jotunn"):
        user.click(button)
    cards = user.screen.saved.cards
    assert (cards["acolyte"], cards["jotunn"], "tyr" in cards) == (2, 1, False)
    user.click("done")
    assert len(user.screen.flow.deck_for(user.screen.encounter).cards) == 40


def test_continue_leads_back_into_the_campaign_of_the_profile_that_began_the_duel():
    user = enter(PILGRIMAGE)
    for button in ("onward", "go", "begin", "pause", "leave", "back", "profiles", "new"):
        user.click(button)
    user.post(pygame.TEXTINPUT, text="{Mio} [life]")
    user.press(pygame.K_RETURN)
    assert isinstance(user.screen, SoloHubScreen) and "{Mio} [life]" in user.reads()
    user.click(PILGRIMAGE)
    assert isinstance(user.screen, StoryScreen)
    user.post(pygame.QUIT)
    user = User()
    user.click("continue")
    if not isinstance(user.mode, BoutMatch):
        user.click(user.app.matches.listing(finished=False)[0].id)
    assert user.mode.encounter.id == "village-gate"
    for button in ("pause", "leave", "back", "profiles", "delete 1", "confirm"):
        user.click(button)
    assert user.app.matches.listing(finished=False) == []
    assert "Traveller 1" not in user.reads() and "{Mio} [life]" in user.reads()


def test_a_bad_file_is_explained_and_hides_no_other(short):
    (short / "a.toml").write_bytes(b"\xff title = ")
    (short / "b.toml").write_text(SHORT.replace('"oboro"', '"obro"'))
    user = enter("custom/b.toml")
    assert "b.toml: encounter last: opponent: goddesses: unknown goddess 'obro'" in user.reads()
    user.click("ok")
    user.click(OWN)
    assert "Off we go." in user.reads()


def test_progress_survives_its_campaign_being_rewritten(short):
    user = past_the_first(enter(OWN))
    (short / "short.toml").write_text(SHORT.replace('"first"', '"renamed"'))
    user = relaunch(user, OWN)
    assert isinstance(user.screen, RoadScreen) and progress(user).stars == {"first": 2}
    user.click("go")
    assert user.screen.encounter.id == "renamed"


@pytest.mark.slow
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_page_of_the_story_fits_without_scrolling(language):
    user = User(language, size=(640, 360))
    for name in (PILGRIMAGE, VOYAGE, SPIRIT_CUP):
        campaign = shipped(name)
        flow = CampaignFlow(user.app, campaign, print)
        pages = [StoryScreen(flow, "prologue"), StoryScreen(flow, "ending")]
        for each in campaign.encounters.values():
            victory = Victory(each.id, 1, (False, False), dict(each.unlocks))
            pages += [BriefingScreen(flow, each), VictoryScreen(flow, victory)]
        for page in pages:
            user.app.show(page)
            assert page.find("story").max_offset == 0, user.reads()
            texts = [node for node in page.walk() if isinstance(node, Text)]
            assert [text.plain for text in texts if text.overflows and text.plain] == []
