"""The summaries of reviews are kept safely, and tell which habits are fading."""

import pytest

from game.storage.reviews import ReviewSummary, forget_reviews, keep_review, kept_review, trends
from game.storage.stored_files import StoredFiles


def summary(times, turns=10, habit="needless-rebuild"):
    return ReviewSummary(0.8, turns, 1, {habit: times} if times else {})


def test_two_copies_of_the_game_keep_each_others_reviews(tmp_path):
    keep_review(StoredFiles(tmp_path), "old", 0, summary(9))
    one, other = StoredFiles(tmp_path), StoredFiles(tmp_path)
    assert kept_review(one, "old", 0) == kept_review(other, "old", 0) == summary(9)
    keep_review(one, "shared", 0, summary(1))
    keep_review(other, "shared", 1, summary(2))
    forget_reviews(one, "old")
    keep_review(other, "later", 0, summary(3))
    fresh = StoredFiles(tmp_path)
    asked = (("shared", 0), ("shared", 1), ("later", 0), ("old", 0))
    assert [kept_review(fresh, *each) for each in asked] == [*map(summary, (1, 2, 3)), None]


@pytest.mark.parametrize(
    ("counts", "change"),
    [
        ((3, 3, 3), "unknown"),
        ((3, 3, 0, 0), "gone"),
        ((3, 3, 1, 2), "fading"),
        ((3, 2, 2, 3), "steady"),
        ((0, 1, 2, 2), "growing"),
        ((4,) * 10 + (0,) * 5, "gone"),
    ],
)
def test_a_habit_is_set_against_the_games_before(counts, change):
    assert trends([*map(summary, counts)]) == [("needless-rebuild", counts, change)]


def test_shorter_games_do_not_make_a_habit_fade():
    assert trends([summary(4, 20)] * 2 + [summary(2, 10)] * 2)[0].change == "steady"


def test_what_needs_work_comes_first_and_old_games_are_left_out():
    games = [summary(1, habit="long-ago"), *[summary(2)] * 15, *[summary(1, habit="new")] * 5]
    assert [(t.habit, t.change) for t in trends(games)] == [
        ("new", "growing"),
        ("needless-rebuild", "gone"),
    ]
