"""A new profile goes by the title's next step alone, and is never asked about an unknown term.

Every step is taken by a click on the title. A lesson is then played along its solution, beside
its screen. A campaign duel is played by `greedy` on the real screen, which gives the tips.
"""

import pygame
import pytest
from msgspec.structs import replace

from game.ai.bots import greedy_bot
from game.client.modes.solo.store import saved_campaigns
from game.client.modes.solo.story.briefing import BriefingScreen
from game.client.modes.solo.story.story_screens import StoryScreen, VictoryScreen
from game.client.play.lessons.screen import LessonScreen
from game.client.play.lessons.staged_screen import StagedScreen
from game.client.ui import routes
from game.engine.advice import OpenDecision
from game.engine.rng import Rng
from game.glossary import pieces
from game.lessons.tips import topics
from game.lessons.tips.syllabus import shown_terms
from game.lessons.walkthrough import walkthrough
from game.path.outline import lessons
from game.storage.profile import INSTANT
from tests.client.helpers import User, make_move
from tests.client.sittings import click
from tests.client.staged import play_staged_level

GAME = "sakura"
UNPRINTED = {"normal"}
"""Every card that is no special counts as one, but none says so."""
MOST_FRAMES = 400
SPRING = {"village-gate", "ferry", "rope-bridge", "bamboo-grove", "blossom-court"}
COURSE = [each.id for each in lessons() if each.game == GAME and not each.is_a_goddess]


class Walker:
    def __init__(self, **profile):
        self.user = User(newcomer=True, speed=INSTANT, **{"tips": True} | profile)
        self.user.press(pygame.K_ESCAPE)
        self.rng, self.decisions = Rng(0), 0
        self.linked = set()
        """The terms that the coach's notes have named, each with a link to its entry."""
        self.unknown = {}
        """Each term that was asked about before it was shown, with the first place."""

    @property
    def wins(self):
        progress = saved_campaigns(self.user.app).value.by_campaign.get("pilgrimage")
        return set(progress.stars if progress else ())

    def take_a_step(self):
        user = self.user
        user.app.go(routes.Title())
        click(user, "next step")
        if isinstance(user.screen, StagedScreen):
            play_staged_level(user, user.click)
        elif isinstance(user.screen, LessonScreen):
            self.learn()
        elif isinstance(user.screen, StoryScreen | VictoryScreen):
            click(user, "onward")
        else:
            assert isinstance(user.screen, BriefingScreen), user.screen
            self.fight()

    def learn(self):
        lesson = self.user.lesson
        for action in walkthrough(lesson.level).actions.values():
            notes = [lesson.step.say, *([lesson.remark.words] if lesson.remark else [])]
            self.linked |= {p.term for note in notes for p in pieces(note.en, GAME, "en")}
            if action is None:
                lesson.proceed()
            else:
                self.ask(lesson.level.id, lesson.match, lesson.level.teaches, lesson.allows)
                assert lesson.offer(action) is None
        self.user.screen.save_progress()

    def fight(self):
        user, place = self.user, self.user.screen.encounter.id
        click(user, "begin")
        screen = user.screen
        for _ in range(MOST_FRAMES):
            if screen.port.is_over:
                return
            screen.skip()
            user.wait(0.3, step=0.3)
            if user.dialog is not None and user.dialog.name == "briefing":
                user.press(pygame.K_SPACE)
            elif screen.tips.card is not None and screen.tips.card.visible:
                user.press("K")
            elif screen.port.decision is not None and not screen.busy:
                self.ask(place, user.match)
                move = greedy_bot(user.match, self.rng)
                if user.dialog is None:
                    screen.submit(move)
                else:
                    make_move(user, move, user.click)
        raise AssertionError(f"{place} is stuck in turn {user.match.game.state.turn}")

    def ask(self, place, match, teaching=(), allows=lambda move: True):
        """A move that a lesson holds back is not asked about, nor is what would pay for it."""
        profile, decision = self.user.app.profile, OpenDecision.of(match.decision)
        decision = replace(decision, options=tuple(filter(allows, decision.options)))
        shown = shown_terms(GAME, profile.stars, profile.tips_seen) | self.linked | {*teaching}
        self.decisions += 1
        view = match.game.view(0)
        asked = {topic.id for topic in topics.asked(GAME, view, decision)} - UNPRINTED
        if not any(move.verb in view.sides[0].basics for move in decision.options):
            asked -= {"basic_action", "vigor"}
        for term in asked - shown:
            self.unknown.setdefault(term, place)


@pytest.mark.slow
def test_from_the_first_launch_to_the_end_of_spring_no_term_comes_unshown():
    walker = Walker()
    for _ in range(len(COURSE) + 40):
        if walker.wins < SPRING:
            walker.take_a_step()
    assert walker.wins == SPRING and set(walker.user.app.profile.stars) > set(COURSE)
    assert walker.unknown == {} and walker.decisions > 500


def test_the_first_lessons_ask_about_nothing_unshown():
    walker = Walker()
    for _ in range(3):
        walker.take_a_step()
    assert list(walker.user.app.profile.stars) == COURSE[:3]
    assert walker.unknown == {} and walker.decisions > 10


@pytest.mark.parametrize("tips", [pytest.param(True, marks=pytest.mark.slow), False])
def test_without_the_lessons_only_the_tips_keep_the_first_duel_of_spring_clear(tips):
    walker = Walker(knows_game=True, tips=tips)
    for _ in ("the prologue", "the duel"):
        walker.take_a_step()
    assert walker.decisions > 10
    assert walker.unknown == {} if tips else walker.unknown["mulligan"] == "village-gate"
