"""The story board on the real table, and each of Kanawe's questions by mouse, keys and pad."""

import pygame
import pytest

from game.client.base.words import plain
from game.client.games.sakura.duel.table import DuelTable
from tests.client.helpers import assert_at_rest, assert_table_shows, make_move
from tests.sakura.helpers import EDITION, card_id, fact

PAIR = ["kanawe", "yurina"]
DEVICES = pytest.mark.parametrize("device", ["click", "activate", "choose"])
FOE = {"goddesses": ["saine", "himika"], "hand": ["Shoot", "Magnum"], "deck": ["Smoke", "Outclass"]}


@pytest.fixture(autouse=True)
def events_alone_lead_to_the_view(check_before_each_sync):
    check_before_each_sync(DuelTable, assert_table_shows)


def play(user, use, *moves):
    for text in moves:
        make_move(user, EDITION.read_move(text)[1], use)
        user.watch(step=1)
        assert_at_rest(user.table, user.match.game.view(0))


def at_a_fork(sit, **options):
    """Mise-en-scène is achieved as she ends her turn on the purple 4."""
    a = {"goddesses": PAIR, "act": "2b", "plot": ["Mise-en-scène"], "plot_progress": 1}
    user = sit({"distance": 4, "turn_start_distance": 6, "a": a, "b": FOE}, **options)
    play(user, user.click, "a end")
    return user


@DEVICES
def test_a_plot_is_prepared_and_its_act_is_chosen_on_the_board(sit, device):
    a = {"goddesses": PAIR, "hand": ["Composition", "Slash"], "covered": ["Censor", "Staging"]}
    user = sit({"distance": 4, "a": a, "b": {**FOE, "aura": 4}})
    use = getattr(user, device)
    play(user, use, "a play Composition", "a choose Shower of Petals", "a charge 1", "a play Slash")
    play(user, use, "a end", "a choose kanawe")
    assert user.dialog.name == "story board"
    play(user, use, "a option 2", "a choose Staging", "a yes")
    assert fact(user.match, "a.act") == "1b"
    assert fact(user.match, "a.achieved").ids == (card_id("Shower of Petals"),)
    lines = map(user.table.narrator(), user.match.log.seen_by(1))
    assert "You: the mask moved on. Green act, value 2." in [plain(each) for each in lines if each]


@DEVICES
def test_her_other_questions_are_answered(sit, device):
    a = {"goddesses": PAIR, "act": "1a", "flare": 2, "specials": ["The World's a Stage"]}
    a["hand"] = ["Performance", "Afterglow", "Improvise", "Staging"]
    user = sit({"distance": 4, "dust": 1, "a": a, "b": FOE})
    use = getattr(user, device)
    play(user, use, "a play Performance", "a yes", "a focus", "a play Afterglow", "a choose Magnum")
    play(user, use, "a play The World's a Stage", "a choose Staging", "a choose Slash")
    play(user, use, "a choose Master of Fates", "a play Improvise", "a choose Slash")
    assert fact(user.match, "b.deck").ids[-1] == card_id("Magnum")
    assert fact(user.match, "a.specials").ids == (card_id("Master of Fates"),)
    assert fact(user.match, "b.aura") == 0


@DEVICES
def test_censor_names_a_card_and_says_which_when_pointed_at(sit, device):
    user = sit({"a": {"goddesses": PAIR, "hand": ["Censor"]}, "b": FOE})
    play(user, getattr(user, device), "a play Censor", "a choose Red Bullet")
    user.point(user.table.cards.pile("a.enhancements")[0])
    assert "Named card: Red Bullet" in user.reads(user.table.caption)


def test_only_the_acts_that_the_plot_leads_to_answer(sit, overflowing):
    user = at_a_fork(sit, language="ja")
    user.look()
    user.press(pygame.K_SPACE)
    user.click("act 3c")
    user.press("3")
    assert user.dialog.name == "story board"
    assert user.table.words("story.barred") in user.reads(user.dialog)
    user.press("1")
    user.watch(step=1)
    assert (fact(user.match, "a.act"), fact(user.match, "b.life")) == ("3a", 9)
    assert overflowing == set()


def test_the_board_can_be_put_aside_and_opened_again_from_her_panel(sit):
    user = at_a_fork(sit, reduced_motion=True)
    user.press(pygame.K_ESCAPE)
    assert user.dialog is None and "option 2" in user.table.prompt.buttons
    user.click("a.kanawe")
    play(user, user.click, "a option 2")
    assert fact(user.match, "a.act") == "3b"


def test_the_opponents_board_shows_the_side_that_is_up_and_explains_an_act(sit):
    b = {"goddesses": PAIR, "act": "3d", "plot": ["20-kanawe-o-p-04-will"], "plot_progress": 1}
    user = sit({"b": b})
    user.choose("b.kanawe")
    user.point("act 3c")
    text = user.reads(user.dialog)
    assert "your attack cards get +0/+1" in text
    assert "Steps: 1 of 2" in text and "This turn: 0 of 2" in text
    assert user.find("20-kanawe-o-p-04-will").shown
