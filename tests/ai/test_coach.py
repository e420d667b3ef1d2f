"""Hints say only what is so, reviews name real mistakes, and neither reads a hidden card."""

import pickle

import pytest

from game.ai.bots import greedy_bot
from game.ai.coach import hints
from game.ai.coach.hints import advise, hint
from game.ai.coach.line_outcomes import is_lethal
from game.ai.coach.review import choices, grade, reviewing, turn_starts, verdict
from game.ai.registry import profile, trained_judge
from game.ai.search import Effort
from game.ai.worker import Moment
from game.ai.worlds import Answer
from game.client.base.words import Words, plain
from game.client.play.hints.advice_text import named, sentence
from game.client.play.skins import SKINS
from game.devtools.shots.coach import HASTY
from game.engine.dealer import Conditions
from game.engine.decisions import END, PASS, Move
from game.engine.languages import LANGUAGES
from game.engine.match import Match, Position
from game.engine.rng import Rng
from game.games import edition, editions
from tests.sakura.helpers import card_id, scenario

SEEDS = [0, *(pytest.param(n, marks=pytest.mark.slow) for n in range(1, 9))]
SLASH = Move("play", (card_id("Slash"),))


def words_for(game, language="en"):
    app = type("App", (), {"words": Words(language)})
    words = SKINS[game].picture.words(app)
    return Words(language, game, words.card_name, ("A", "B"))


def told(match):
    advice = hint(Moment.of(match.rules.name, match.position), 0)
    return plain(sentence(words_for(match.rules.name), advice))


def line(*moves):
    return tuple(Answer(0, "main", move) for move in moves)


def reviewed(made, turns):
    work, answer = reviewing(made, turns, 0, 0), None
    while True:
        try:
            answer = pickle.loads(pickle.dumps(work.send(answer).run))()
        except StopIteration as finished:
            return finished.value


def played(game, seed, answers=9999, lapses=2):
    rng, dealer = Rng(seed), edition(game).dealer
    decks = [dealer.random_deck(rng), dealer.random_deck(rng)]
    state = dealer.lay_out(decks, seed, Conditions(first=0))
    match = Match(edition(game).rules, state, logged=False)
    while match.decision is not None and len(match.history) < answers:
        lapse = rng.below(lapses) == 0
        match.answer(rng.choice(match.decision.options) if lapse else greedy_bot(match, rng))
    return match


def redealt(moment, seed):
    """The same moment for seat 0, with every card that it cannot know dealt anew."""
    state = edition(moment.game).restore(moment.snapshot)
    state.redeal(0, Rng(seed))
    return Moment.of(moment.game, Position(state, (), 0))


def slash_at(distance=4, **b):
    return scenario(distance=distance, a={"hand": ["Slash"], "vigor": 1}, b=b)


def test_a_hint_says_why_the_blow_must_hit_life():
    match = slash_at(5, aura=2)
    advice = advise(match, line(Move("advance"), SLASH, END), Rng(0))
    assert plain(sentence(words_for("sakura"), advice)) == (
        "Advance, then Slash: their aura is then 2, so Slash must hit life."
    )


def test_a_hint_does_not_pick_the_defenders_side_for_them():
    advice = advise(slash_at(aura=3), line(SLASH, END), Rng(0))
    assert advice.reason.says.key == "coach.why.hit"


def test_a_win_is_promised_only_where_no_hidden_card_can_stop_it():
    assert told(slash_at(life=1, aura=0)) == "Slash: that wins the game."
    guarded = slash_at(life=1, aura=0, hand=["Polite Return"])
    assert advise(guarded, line(SLASH), Rng(0)).proviso == "reply"


def test_the_automas_drawn_card_may_always_react():
    match = slash_at(life=1, aura=0, automa=True, deck=["Slash", "Brandish"])
    assert advise(match, line(SLASH), Rng(0)).proviso != "none"


@pytest.mark.parametrize(
    ("b", "lethal"),
    [
        ({"aura": 0}, True),
        ({"aura": 3}, False),
        ({"aura": 0, "vigor": 2, "hand": ["Brandish"], "deck": ["Polite Return"]}, False),
    ],
)
def test_a_line_is_lethal_only_against_every_reply_to_be_reckoned_with(b, lethal):
    assert is_lethal(slash_at(life=1, **b), trained_judge("sakura"), line(SLASH), Rng(0)) is lethal


def test_a_review_names_a_missed_win_and_a_retry_can_find_it():
    match = slash_at(5, life=1, aura=0)
    match.answer(END)
    (mistake,) = reviewed(choices(match, 0, HASTY), turn_starts(match)).mistakes
    assert (mistake.lethal, mistake.topic, mistake.played.move) == (True, "lethal", END)
    assert [step.move for step in mistake.better.steps] == [Move("advance"), SLASH]
    assert grade(mistake, line(Move("advance"), SLASH), 0)[1] == 1


def test_a_win_that_was_taken_is_no_mistake():
    match = slash_at(5, life=1, aura=0)
    match.replay([Move("advance"), SLASH])
    assert reviewed(choices(match, 0), turn_starts(match)).mistakes == []


def test_a_review_names_a_missed_win_in_play_spirit():
    spirit = edition("spirit")
    start = {"turn": 5, "a": {"field": ["hellhound"]}, "b": {"life": 1, "deck": ["kasha"] * 3}}
    match = Match(spirit.rules, spirit.position(start))
    match.answer(END)
    assert reviewed(choices(match, 0, HASTY), turn_starts(match)).mistakes[0].lethal


def test_a_review_whose_tasks_all_fail_says_so():
    match = played("spirit", 0, 12)
    work = reviewing(choices(match, 0), turn_starts(match), 0, 0)
    with pytest.raises(StopIteration) as finished:
        while True:
            work.send(None)
    assert finished.value.value.skipped and not finished.value.value.mistakes


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("game", editions())
def test_cards_that_the_player_cannot_know_never_change_a_hint(game, seed):
    made = [each for each in choices(played(game, seed, 50), 0) if not each.moment.answers]
    moment = Rng(seed).choice(made[3:]).moment
    other = redealt(moment, seed + 1)
    assert other.match().game.view(None) != moment.match().game.view(None)
    assert hint(other, 5) == hint(moment, 5)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("game", editions())
def test_cards_that_the_player_could_not_know_never_change_a_review(game, seed):
    def judged(made, turns):
        review = reviewed(made, turns)
        return review._replace(mistakes=[(m.choice.at, *m[1:]) for m in review.mistakes])

    match = played(game, seed, 40)
    made = [each for each in choices(match, 0, HASTY) if not each.moment.answers]
    others = [each._replace(moment=redealt(each.moment, each.at)) for each in made]
    turns = turn_starts(match)
    assert others != made
    assert judged(others, [redealt(each, seed) for each in turns]) == judged(made, turns)


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in range(1, 25))]
)
@pytest.mark.parametrize("game", editions())
def test_every_decision_has_a_legal_hint_in_every_language(game, seed, monkeypatch):
    hasty = profile(game)._replace(hint_effort=Effort(1, 1, 1, 1))
    monkeypatch.setattr(hints, "profile", lambda _: hasty)
    languages = [words_for(game, language) for language in LANGUAGES]
    for choice in choices(played(game, seed, 90, lapses=3), 0):
        match, advice = choice.moment.match(), hint(choice.moment, 0)
        assert advice.steps[0].move in match.decision.options
        steps = [hasty.wording.step(match.game, match.decision, m) for m in match.decision.options]
        for words in languages:
            assert sentence(words, advice) and all(named(words, step) for step in steps[:20])


@pytest.mark.parametrize("seed", SEEDS)
def test_a_hint_never_pays_a_life_to_shuffle_one_card_into_a_full_deck(seed):
    a = {"deck": ["Slash", "Brandish", "Hilt Strike", "Overawe"], "covered": ["Art of Drawing"]}
    match = scenario("b end", turn=4, active="b", distance=9, a=a, b={"deck": ["Slash"] * 4})
    assert match.decision.kind == "rebuild"
    assert hint(Moment.of("sakura", match.position), seed).steps[0].move == PASS


@pytest.mark.parametrize("seed", SEEDS)
def test_far_ahead_a_hint_still_takes_the_hit_that_is_on(seed):
    a = {"hand": ["Slash", "Hilt Strike"], "vigor": 1, "deck": ["Brandish", "Art of Drawing"]}
    b = {"life": 3, "aura": 2, "hand": ["Brandish"], "deck": ["Slash", "Slash"]}
    match = scenario(turn=5, distance=5, a=a, b=b)
    assert SLASH in [step.move for step in hint(Moment.of("sakura", match.position), seed).steps]


@pytest.mark.parametrize(
    ("tried", "said"), [(0.6, "found"), (0.59, "found"), (0.5, "closer"), (0.41, "no_better")]
)
def test_a_retry_is_judged_between_the_move_played_and_the_better_line(tried, said):
    assert verdict(0.4, tried, 0.6) == said
