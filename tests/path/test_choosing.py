"""The choice of the next step, from plain data."""

from dataclasses import replace
from itertools import islice

import pytest

from game.campaigns.story.kits import Bout
from game.campaigns.story.library import SHIPPED, shipped
from game.client.base.words import Words
from game.client.play.lessons.shelves import shelves
from game.client.play.next_step import in_words
from game.engine.dealer import Lineup
from game.engine.languages import LANGUAGES
from game.engine.rng import Rng
from game.path import outline
from game.path.choosing import CAMPAIGNS, next_steps
from game.path.standing import ReviewedGame, Standing, Strength
from game.practice.agenda import Agenda
from game.sakura.catalogue import catalogue
from game.storage.campaign_progress import CampaignProgress

SPRING = ("village-gate", "ferry", "rope-bridge", "bamboo-grove", "blossom-court")


def won(*chapters, stars=3):
    return {each.id: stars for each in outline.lessons() if each.chapter[0] in chapters}


def pilgrim(*wins, **more):
    return {"pilgrimage": CampaignProgress(stars=dict.fromkeys(wins, 2), **more)}


def reviews(*habits, game="sakura"):
    return [ReviewedGame(f"game {at}", game, each) for at, each in enumerate(habits)]


def best(**standing):
    step = next(next_steps(Standing(**standing)))
    return step.kind, step.target, step.reason.key.removeprefix("path.why.")


COURSE = won(*"12345")


def test_a_newcomer_begins_at_the_first_lesson():
    assert best() == ("lesson", "first-strike", "summary")
    assert best(begun="first-strike") == ("lesson", "first-strike", "begun")


def test_a_glance_at_a_later_lesson_does_not_move_the_path():
    stars = {"first-strike": 3, "terminal": 3}
    assert best(stars=stars, begun="flinch") == ("lesson", "basic-actions", "summary")


def test_a_short_duel_comes_between_two_chapters():
    stars = won("1")
    assert best(stars=stars)[1] == "reactions"
    del stars["under-fire"]
    assert best(stars=stars)[1] == "under-fire"


def test_a_lesson_of_one_star_comes_back_once_when_its_chapter_is_over():
    assert best(stars={"first-strike": 1})[1] == "basic-actions"
    stars = won("1") | {"the-turn": 1, "first-duel": 1, "under-fire": 1}
    assert best(stars=stars) == ("lesson", "the-turn", "one_star")
    assert best(stars=stars, revisited={"the-turn": ()})[1] == "reactions"


def test_the_pilgrimage_follows_the_course_or_a_players_word():
    assert best(stars=COURSE) == ("encounter", "pilgrimage", "set_out.pilgrimage")
    assert best(knows_game=True) == ("encounter", "pilgrimage", "set_out.pilgrimage")


def test_whoever_wins_without_the_lessons_is_not_sent_back_to_them():
    assert best(campaigns=pilgrim(*SPRING[:2]))[1] == "first-strike"
    assert best(campaigns=pilgrim(*SPRING[:4]), stars=won("3", "7"))[0] == "encounter"
    assert best(strengths={"sakura": Strength("expert", 1230, 9)}, stars=won("3"))[0] == "encounter"


def test_a_goddess_is_introduced_before_she_is_faced():
    campaigns = pilgrim(*SPRING[:3])
    oboro = next(each.id for each in outline.lessons() if each.file == "05-oboro")
    assert best(stars=COURSE, campaigns=campaigns) == ("lesson", oboro, "opponent")
    assert best(stars=COURSE | {oboro: 2}, campaigns=campaigns)[2] == "road"
    assert best(knows_game=True, campaigns=campaigns)[2] == "road"
    begun = pilgrim(*SPRING[:3], matches={"bamboo-grove": "a match"})
    assert best(stars=COURSE, campaigns=begun)[2] == "under_way"


def test_a_season_ends_with_a_rated_duel():
    standing = {"stars": COURSE, "campaigns": pilgrim(*SPRING)}
    assert best(**standing) == ("rival", "novice", "measure")
    assert best(**standing, strengths={"sakura": Strength("novice", 870, 1)})[0] == "encounter"


def test_a_habit_of_two_games_calls_for_its_lesson_until_that_is_taken():
    assert best(stars=COURSE, reviewed=reviews({"needless-rebuild": 4}, {}))[0] == "encounter"
    twice = reviews({"needless-rebuild": 1}, {"needless-rebuild": 1, "unheard-of": 3})
    assert best(stars=COURSE, reviewed=twice) == ("lesson", "rebuild-clock", "habit")
    taken = {"rebuild-clock": next(next_steps(Standing(COURSE, reviewed=twice))).answers}
    assert best(stars=COURSE, reviewed=twice, revisited=taken)[0] == "encounter"
    again = reviews(*[{"needless-rebuild": 1}] * 4)
    assert best(stars=COURSE, reviewed=again, revisited=taken)[1] == "rebuild-clock"


def test_the_habit_of_most_games_comes_first_and_each_game_has_its_own_lessons():
    mixed = reviews(*[{"wasted-vigor": 1, "lone-attacks": 9}] * 2, {"wasted-vigor": 1})
    assert best(reviewed=mixed)[1] == "vigor-or-a-card"
    idle = reviews(*[{"never-attacking": 5}] * 2, game="spirit")
    assert best(reviewed=idle)[1] == "spirit-first-anima"


def test_due_drills_come_before_all_else_and_then_a_streak():
    twice = reviews(*[{"wasted-vigor": 1}] * 2)
    assert best(training=Agenda(2, False, 4, 9, 1000), reviewed=twice)[0] == "drills"
    assert best(training=Agenda(0, False, 4, 9, 1000)) == ("daily", "", "streak")
    assert best(training=Agenda(0, True, 5, 9, 1000))[0] == "lesson"


def test_someone_who_plays_only_play_spirit_goes_on_with_it():
    assert best(stars={"spirit-first-anima": 3})[1] == "spirit-block-and-battle"
    assert best(stars=won("6")) == ("encounter", "spirit-cup", "set_out.spirit-cup")
    assert best(stars=won("6") | {"first-strike": 3})[1] == "basic-actions"


def test_with_everything_done_the_rival_is_matched_to_the_rating():
    campaigns = {
        name: CampaignProgress(stars=dict.fromkeys(outline.campaign(name).encounters, 3))
        for name in SHIPPED
    }
    strengths = {"sakura": Strength("expert", 1210, 12)}
    done = best(stars=won(*"1234567"), campaigns=campaigns, strengths=strengths)
    assert done == ("rival", "expert", "rated")


def after(standing, step):
    """The standing of someone who has won what a step led to."""
    if step.kind == "lesson":
        return replace(standing, stars=standing.stars | {step.target: 3})
    if step.kind == "rival":
        duels = standing.strengths.get(step.game, Strength()).duels
        return replace(standing, strengths={step.game: Strength("novice", 900, duels + 1)})
    progress = standing.campaigns.get(step.target, CampaignProgress())
    stars = progress.stars | {progress.due(shipped(step.target)).id: 3}
    campaigns = standing.campaigns | {step.target: CampaignProgress(stars=stars)}
    return replace(standing, campaigns=campaigns)


def test_the_best_step_alone_leads_through_every_lesson_and_both_campaigns_in_words():
    standing = Standing(training=Agenda(0, True, 1, 1, None))
    for _ in range(200):
        steps = list(islice(next_steps(standing), 4))
        assert len({(step.kind, step.game, step.target) for step in steps}) == len(steps) > 1
        for words in map(Words, LANGUAGES):
            assert all("{" not in text for step in steps for text in in_words(words, step))
        if steps[0].reason.key == "path.why.rated":
            break
        standing = after(standing, steps[0])
    assert all(shipped(name).last.id in standing.campaigns[name].stars for name in SHIPPED[:2])
    assert set(standing.stars) == set(won(*"123457"))


def test_the_outline_of_the_lessons_is_the_maps():
    on_the_map = [
        (e.id, s.game, None if e.is_short_duel else n, e.level.title, e.level.summary)
        for s in shelves(Words("en"))
        if s.is_chapter
        for n, e in enumerate(s.entries, s.first_number)
    ]
    assert [(e.id, e.game, e.number, e.title, e.summary) for e in outline.lessons()] == on_the_map


@pytest.mark.parametrize("name", SHIPPED)
def test_the_outline_of_a_campaign_is_the_campaigns(name):
    whole, short, rng = shipped(name), outline.campaign(name), Rng(0)
    assert name in CAMPAIGNS[whole.game] and short.title == whole.title
    for each, told in zip(whole.encounters.values(), short.encounters.values(), strict=True):
        assert (each.id, each.title, each.region.id, each.after) == told[:4]
        if isinstance(each.task, Bout):
            forms = map(catalogue().goddess, each.task.opponent.goddesses)
            assert told.opponents == tuple(form.base for form in forms)
    progress = CampaignProgress()
    while (due := progress.due(whole)) is not None:
        assert short.due(progress.stars, progress.at).id == due.id
        progress.at = rng.choice(list(whole.encounters))
        progress.stars[due.id] = 1
    assert short.due(progress.stars, "") is None


def test_a_second_defeat_brings_help_before_the_next_try():
    def after(*lost, unreviewed=(), revisited=(), **more):
        campaigns = pilgrim("village-gate", defeats={"ferry": list(lost)}, **more)
        again = dict.fromkeys(revisited, ())
        return best(knows_game=True, campaigns=campaigns, unreviewed=unreviewed, revisited=again)

    assert after("one", unreviewed=["one"]) == ("encounter", "pilgrimage", "road")
    assert after("one", "two", unreviewed=["two"]) == ("review", "two", "defeats.review")
    opponents = outline.campaign("pilgrimage").encounters["ferry"].opponents
    goddesses = (each for each in outline.lessons() if each.is_a_goddess)
    theirs = [each.id for each in goddesses if any(map(each.introduces, opponents))]
    assert after("one", "two") == ("lesson", theirs[0], "defeats.lesson")
    assert after("one", "two", revisited=theirs) == ("encounter", "pilgrimage", "defeats.hints")
    own = Lineup(("yurina", "tokoyo"), ())
    assert after("one", "two", revisited=theirs, deck=own)[2] == "defeats.deck"
    assert after("one", "two", matches={"ferry": "three"})[2] == "under_way"
