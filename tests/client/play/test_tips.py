"""First-encounter tips and briefings, as a player meets them."""

import re
from itertools import product

import pygame
import pytest
from msgspec.structs import replace

from game.ai.bots import random_bot
from game.client.base.words import plain
from game.client.play.duel_start import TWO_PEOPLE, start_duel
from game.client.play.lessons.screen import LessonScreen
from game.client.play.skins import SKINS
from game.client.play.tips.briefing import BriefingDialog
from game.client.play.tips.card import TipCard
from game.client.play.tips.tips import ASIDES_A_TURN, READING_SECONDS, SHAPES
from game.client.play.tips.wording import saying
from game.devtools.shots import SHOTS
from game.devtools.shots.posing import sit
from game.engine.languages import LANGUAGES
from game.engine.rng import Rng
from game.engine.sentences import sentences
from game.glossary import glossary
from game.lessons.bookmark import Bookmark
from game.lessons.briefing.points import Matchup
from game.lessons.tips.syllabus import shown_terms, syllabus
from game.lessons.tips.topic import Topic
from game.lessons.tips.topics import asked
from game.sakura.catalogue import catalogue
from game.sakura.decks.deck import ready_decks, stock_deck
from game.scene import Text
from game.storage.profile import INSTANT, open_profile
from tests.client.coverings import covered, too_small
from tests.client.helpers import User

SMALLEST = 16.5


def slow(*values):
    return [pytest.param(value, marks=pytest.mark.slow) for value in values]


def won(*chapters):
    lessons = syllabus("sakura")
    return {each.id: 3 for each in lessons if not chapters or each.path.parent.name in chapters}


def deal(user, solo=True, **options):
    decks = [ready_decks()[name].deck for name in ("yurina-saine", "himika-tokoyo")]
    start_duel(user.app, decks, solo=solo, first=0, **options)
    user.watch()


def in_a_duel(**settings):
    user = User(**{"tips": True, "stars": won("1-duel"), **settings})
    deal(user)
    if user.dialog is not None:
        user.press(pygame.K_SPACE)
        user.watch()
    return user


def tip(user):
    card = user.screen.tips.card
    return card.topic.id if card is not None and card.visible else None


def read_all(user):
    read = []
    while tip(user):
        read.append(tip(user))
        user.press("k")
    return read


def keep_hand(user):
    user.press(pygame.K_SPACE)
    user.watch()


def test_the_gaps_after_chapter_one_are_filled_once_and_a_few_at_a_time():
    user = in_a_duel()
    assert "under your deck" in user.reads(user.find("tip"))
    first = read_all(user)
    assert first == ["mulligan", "goddess", "automa", "queue"]
    assert len(first) == 1 + ASIDES_A_TURN
    assert open_profile()[0].tips_seen == {f"sakura.{each}": True for each in first}

    deal(user)
    again = read_all(user)
    assert {"movement_token", "fate_token"} <= set(again) and set(again).isdisjoint(first)


def test_a_move_goes_through_and_takes_away_only_a_tip_that_could_be_read():
    user = in_a_duel()
    keep_hand(user)
    assert (user.match.decision.kind, tip(user)) == ("main", "mulligan")
    user.wait(READING_SECONDS, step=1)
    user.press("e")
    user.watch()
    assert tip(user) != "mulligan"


def test_a_profile_with_every_lesson_won_is_told_only_of_controls():
    user = in_a_duel(stars=won())
    assert tip(user) is None
    keep_hand(user)
    assert read_all(user) == ["control.inspect"]


def test_the_recap_gets_its_tip_only_once_life_has_been_lost():
    known = {f"control.{name}": True for name in ("inspect", "hint", "reasons", "possible")}
    user = in_a_duel(stars=won(), tips_seen=known, speed=INSTANT)
    keep_hand(user)
    assert read_all(user) == ["control.forecast"]
    read = []
    while user.screen.port.view().areas["a.life"] == 10 or user.match.decision.kind != "main":
        assert "control.recap" not in read
        options = user.match.decision.options
        wanted = (move for move in options if move.verb in ("life", "end", "pass"))
        for dialog in user.app.dialogs[::-1]:
            dialog.close()
        user.screen.submit(next(wanted, options[0]))
        user.watch()
        read += read_all(user)
    assert "control.recap" in read


def test_a_control_that_was_found_unaided_gets_no_tip():
    user = in_a_duel(stars=won())
    user.click(user.table.cards.hand_row(0)[0], pygame.BUTTON_RIGHT)
    user.press(pygame.K_ESCAPE)
    user.watch()
    keep_hand(user)
    assert read_all(user) == ["control.hint"]


@pytest.mark.parametrize("device", ["click", *slow("activate", "choose")])
def test_the_lesson_leads_back_to_the_very_same_duel(device):
    user = User(tips=True, stars=won("1-duel"))
    mark = Bookmark("reactions", "", (), "")
    user.app.change_profile(bookmark=mark, tips_seen={})
    sit(user.app, "sakura", "solo")
    user.watch()
    screen, view, topic = user.screen, user.screen.port.view(), tip(user)
    getattr(user, device)("tip lesson")
    user.watch()
    assert isinstance(user.screen, LessonScreen) and topic in user.lesson.level.teaches
    getattr(user, device)("back to game")
    user.watch()
    assert user.screen is screen and screen.port.view() == view
    assert tip(user) not in (None, topic)
    assert user.app.profile.bookmark == mark
    user.press("e")
    assert screen.port.view() != view


def test_a_pad_returns_to_the_game_after_the_last_tip():
    user = in_a_duel()
    user.choose("tip next")
    while tip(user):
        user.push("a")
    assert user.match.decision.kind == "mulligan"
    assert user.app.stage.focus.focused is user.screen.starting_point()


@pytest.mark.parametrize("passed_round", [True, False])
def test_two_people_come_back_from_a_lesson_with_no_hand_in_sight(passed_round):
    user = User(tips=True, stars=won("1-duel"))
    deal(user, solo=False, people=replace(TWO_PEOPLE, passed_round=passed_round))
    assert user.dialog.name != "briefing"
    user.press(pygame.K_SPACE)
    user.watch()
    assert all(sprite.face for sprite in user.table.cards.hand_row(0))
    user.click("tip lesson")
    user.watch()
    user.click("back to game")
    hand = user.table.cards.hand_row(0)
    assert not user.table.visible or not any(sprite.face for sprite in hand)
    user.watch()
    user.press(pygame.K_SPACE)
    user.watch()
    assert user.screen.port.decision.kind == "mulligan"


def test_a_tip_waits_behind_a_hint():
    user = in_a_duel()
    user.screen.guide = object()
    user.wait(0)
    assert tip(user) is None
    user.screen.guide = None
    user.wait(0)
    assert tip(user) == "mulligan"


def test_one_setting_turns_off_tips_and_briefings():
    user = in_a_duel()
    user.click("tip settings")
    user.click("tips")
    user.click("tips_seen")
    user.press(pygame.K_ESCAPE)
    assert tip(user) is None
    user.app.change_profile(last_briefing="")
    deal(user)
    assert (user.dialog, tip(user)) == (None, None)
    assert (open_profile()[0].tips, open_profile()[0].tips_seen) == (False, {})


def test_a_briefing_comes_once_for_the_same_decks_and_stays_in_the_menu():
    user = User(tips=True)
    deal(user)
    assert "Save 7 flare for Tsukikage Crush: 4/4 at distance 3-4." in user.reads()
    user.press(pygame.K_SPACE)
    deal(user)
    assert user.dialog is None
    user.press(pygame.K_ESCAPE)
    user.click("briefing")
    assert user.dialog.name == "briefing"


def test_a_campaign_briefs_on_request_and_then_not_again_at_the_table():
    user = User(tips=True)
    SHOTS["pilgrimage-briefing"](user.app)
    user.click("briefing")
    assert user.dialog.name == "briefing"
    user.click("briefed")
    user.watch()
    user.click("begin")
    user.watch()
    assert user.dialog is None and tip(user) == "mulligan"


@pytest.mark.parametrize(
    "pose", ["tip", "tip-picker", *slow("tip-mulligan", "tip-puzzle", "tip-spirit")]
)
def test_a_tip_covers_nothing_that_is_needed(pose):
    user = User()
    SHOTS[pose](user.app)
    user.watch()
    assert tip(user)
    box = user.screen.tips.card.bounds()
    if user.dialog is None:
        assert box.collidelist(user.table.room.needs()) < 0
        assert covered(user.app) | too_small(user.app) == set()
    else:
        assert not box.colliderect(user.dialog.panel.bounds())
        before = tip(user)
        user.click("tip next")
        assert tip(user) != before and user.dialog.name == "picker"


def test_a_puzzles_star_goals_follow_its_tips():
    user = User()
    SHOTS["tip-puzzle"](user.app)
    user.watch()
    assert tip(user) and not user.screen.notice.visible
    assert "ice" in read_all(user)
    assert user.screen.notice.visible


def every_topic(game):
    names = (key.removeprefix("tips.") for key in sentences("en") if key.startswith("tips."))
    own = [name.removesuffix(".name") for name in names if name.endswith(".name")]
    return [Topic(each) for each in (*glossary(game), *own * (game == "sakura"))]


def unreadable(node):
    texts = (each for each in node.walk() if isinstance(each, Text) and each.plain)
    ours = (
        each for each in texts if not any(n.on_right_click for n in each.lineage() if n.focusable)
    )
    return [each.plain for each in ours if each.overflows or each.font_size < SMALLEST]


@pytest.mark.parametrize("game", SKINS)
def test_every_tip_is_at_most_two_sentences(user, game):
    words = SKINS[game].picture.words(user.app)
    for topic in every_topic(game):
        text = plain(saying(words, topic, user.app.devices))
        assert 1 <= len(re.findall(r"[.?!](?: |$)", text)) <= 2, text


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("step", [60, *slow(1)])
def test_every_tip_and_briefing_fits_at_a_size_that_can_be_read(language, step):
    app, faults = User(language).app, []
    for game, skin in SKINS.items():
        for topic, shape in product(every_topic(game)[::step], SHAPES):
            faults += unreadable(TipCard(app, skin.picture.words(app), topic, print, print, shape))
    for at, ready in list(enumerate(ready_decks().values()))[::step]:
        pair = tuple(her.id for her in ready.deck.goddesses)
        cards = tuple(sorted(face.id for face in ready.deck.cards))
        faults += unreadable(
            BriefingDialog(app, Matchup("sakura", pair, cards, pair, bool(at % 2)))
        )
    assert faults == []


@pytest.mark.slow
@pytest.mark.parametrize("at", range(0, 26, 2))
def test_a_reader_has_been_shown_whatever_a_duel_asks_and_nothing_twice(at):
    user, rng, read = User(tips=True, speed=INSTANT), Rng(at), []
    pair = catalogue().roster()[at : at + 2]
    start_duel(user.app, [stock_deck(pair)] * 2, solo=True)
    user.watch()
    user.press(pygame.K_SPACE)
    for _ in range(30):
        user.watch()
        port = user.screen.port
        if port.is_over:
            break
        if user.dialog is not None and user.dialog.name != "picker":
            user.dialog.close()
            user.wait(0)
        read += read_all(user)
        terms = {topic.id for topic in asked("sakura", port.view(), port.decision)}
        assert terms <= shown_terms("sakura", {}, user.app.profile.tips_seen)
        for dialog in user.app.dialogs[::-1]:
            dialog.close()
        user.screen.submit(random_bot(user.match, rng))
    assert len(read) == len(set(read)) > 10
