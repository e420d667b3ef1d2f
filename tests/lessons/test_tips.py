"""What a table brings up, what a profile has met, and what a briefing says."""

import pytest

from game.ai.bots import random_bot
from game.engine.advice import OpenDecision
from game.engine.match import Match
from game.engine.rng import Rng
from game.engine.scenarios import play_scenario
from game.games import edition
from game.glossary import glossary
from game.lessons.briefing.matchups import brief, matchup_of
from game.lessons.briefing.points import Matchup
from game.lessons.tips import topics
from game.lessons.tips.sakura import card_terms
from game.lessons.tips.syllabus import lesson_for, shown_terms, stored_name, syllabus
from game.sakura.catalogue import catalogue
from game.sakura.decks.deck import ready_decks, stock_deck
from game.sakura.setup import new_duel
from game.spirit.catalogue import catalogue as spirit_cards
from game.spirit.decks import starter_decks


def ids(found):
    return [topic.id for topic in found]


def asked(match, **options):
    decision = match.decision
    view = match.game.view(decision.seat)
    return ids(topics.asked(match.rules.name, view, OpenDecision.of(decision), **options))


def in_sight(match, seat=0, **options):
    view, news = match.game.view(seat), match.log.seen_by(seat)
    return ids(topics.in_sight(match.rules.name, view, news, **options))


def duel(start, moves=(), until="main"):
    return play_scenario(edition("sakura"), start, list(moves), until)


def dealt(decks, seed=1, **options):
    return Match(edition("sakura").rules, new_duel(decks, seed, **options))


def ready(*names):
    return [ready_decks()[name].deck for name in names]


def test_a_solo_duel_opens_with_the_mulligan_the_pair_and_the_automas_tokens():
    match = dealt(ready("yurina-saine", "himika-tokoyo"), automa=1)
    assert asked(match) == ["mulligan"]
    assert {"goddess", "automa", "queue", "movement_token", "fate_token"} <= set(in_sight(match))


def test_a_card_is_asked_about_once_it_can_be_played():
    start = {"a": {"specials": ["Uranami Storm"], "flare": 2}}
    assert "terminal" in in_sight(duel(start))
    assert "terminal" not in asked(duel(start))
    start["a"]["flare"] = 3
    assert "terminal" in asked(duel(start))


def test_full_power_is_an_exception_only_in_the_automas_queue():
    theirs = duel({"b": {"automa": True, "queue": ["Cut Down", "Art of Drawing"]}})
    mine = duel({"a": {"hand": ["Art of Drawing"]}, "b": {"automa": True, "queue": ["Cut Down"]}})
    assert "automa.full_power" in in_sight(theirs)
    assert "automa.full_power" not in in_sight(mine)


def test_the_automas_choice_of_damage_is_explained_after_it_is_made():
    start = {"distance": 4, "a": {"hand": ["Slash"]}, "b": {"automa": True, "deck": ["Shoot"]}}
    assert "automa.damage" not in in_sight(duel(start))
    assert {"automa.damage", "automa.attacked"} <= set(in_sight(duel(start, ["a play Slash"])))


def test_the_opponents_hidden_cards_bring_up_nothing():
    def seen(hand, special):
        pair = ["yurina", "saine"]
        match = duel({"b": {"goddesses": pair, "hand": [hand], "specials": [special]}})
        return asked(match), in_sight(match)

    assert seen("Slash", "Tsukikage Crush") == seen("Silent Wall", "Uranami Storm")


def pairs():
    forms = catalogue().every_form()
    partner = catalogue().goddess
    return [(her, partner("saine" if her.base == "yurina" else "yurina")) for her in forms]


@pytest.mark.parametrize(
    "pair",
    [
        pytest.param(p, id=p[0].id, marks=[] if p[0].id in ("renri", "oboro") else pytest.mark.slow)
        for p in pairs()
    ],
)
def test_two_people_are_brought_up_the_same_and_every_topic_has_a_lesson(pair):
    match, rng = dealt([stock_deck(pair)] * 2), Rng(3)
    for _ in range(90):
        if match.decision is None:
            break
        first, second = (set(in_sight(match, seat, public=True)) for seat in (0, 1))
        assert first ^ second <= {"hand_limit"}  # The size of a hand is no secret.
        seat = match.decision.seat
        for topic in (*asked(match), *in_sight(match, seat)):
            assert lesson_for("sakura", topic), topic
        match.answer(random_bot(match, rng))


def test_what_two_people_are_asked_does_not_depend_on_the_hand():
    plain, telling = (duel({"a": {"hand": [card]}}) for card in ("Slash", "Silent Wall"))
    assert asked(plain) != asked(telling)
    assert asked(plain, public=True) == asked(telling, public=True)


@pytest.mark.parametrize("her", catalogue().roster(), ids=lambda her: her.base)
def test_each_goddess_brings_up_her_mechanism(her):
    (lesson,) = (each for each in syllabus("sakura") if each.id == f"goddess-{her.base}")
    partner = catalogue().goddess("saine" if her.base == "yurina" else "yurina")
    found = set(in_sight(dealt([stock_deck((her, partner))] * 2)))
    found.update(term for face in her.cards for term in card_terms(face))
    assert found & set(lesson.teaches[:2])


def test_a_new_goddess_brings_up_her_terms_with_no_code_of_her_own(visitor):
    her = catalogue().roster()[-1]
    match = dealt([stock_deck((her, catalogue().goddess("yurina")))] * 2)
    declared = {area.name for area in her.areas} | {z.term for z in her.zones if z.always_shown}
    assert declared and declared <= set(in_sight(match))


@pytest.mark.parametrize("game", ["sakura", "spirit"])
def test_a_profile_with_every_lesson_won_has_met_every_term(game):
    stars = {each.id: 1 for each in syllabus(game)}
    assert set(glossary(game)) <= shown_terms(game, stars, ())
    assert shown_terms(game, dict.fromkeys(stars, 0), ()) == set()


def test_the_two_games_share_the_controls_and_no_term():
    seen = [stored_name("sakura", "freeze"), stored_name("sakura", "control.hint")]
    assert shown_terms("sakura", {}, seen) == {"freeze", "control.hint"}
    assert shown_terms("spirit", {}, seen) == {"control.hint"}


def test_a_tip_leads_to_a_short_lesson_rather_than_a_whole_duel():
    assert lesson_for("sakura", "mulligan").id == "set-up-and-mulligan"
    assert lesson_for("sakura", "automa.full_power").id == "full-power"


def points(column):
    def names(point):
        return {catalogue().faces[card].name.en for card in point.cards}

    return {p.says.key.rpartition(".")[2]: (p.says.values, names(p)) for p in column.points}


def briefing(*names, **options):
    return brief(matchup_of("sakura", new_duel(ready(*names), 1, **options), 0))


def test_a_briefing_quotes_the_printed_cards():
    fears = points(briefing("himika-tokoyo", "yurina-saine").fears)
    at_three = {"Slash", "Brandish", "Hilt Slam", "Art of Drawing"}
    assert fears["home"] == ({"range": "3"}, at_three)
    values, names = fears["special"]  # The two 5/5 specials each have a condition.
    assert names == {"Tsukikage Crush"}
    assert (values["cost"], values["damage"], values["range"]) == ("7", "4/4", "3-4")
    assert "Yurina's Final Blow" in fears["other_specials"][1]


def test_no_normal_card_attacks_where_a_briefing_says_that_none_does():
    told = 0
    for pair in pairs():
        names = tuple(her.id for her in pair)
        cards = tuple(sorted(face.id for face in stock_deck(pair).cards))
        fears = brief(Matchup("sakura", names, cards, names)).fears
        if gaps := points(fears).get("gaps"):
            runs = [list(map(int, run.split("-"))) for run in gaps[0]["range"].split(",")]
            safe = {at for run in runs for at in range(run[0], run[-1] + 1)}
            for face in (face for her in pair for face in her.pool if face.back == "normal"):
                for stats in filter(None, (face.stats, *face.attacks)):
                    assert safe.isdisjoint(stats.range) or not (stats.aura or stats.life), face.id
            told += 1
    assert told > 20


def test_a_briefing_against_the_automa_follows_its_rules():
    solo, rival = (briefing("yurina-saine", "yurina-saine", automa=seat) for seat in (1, None))
    past_aura = points(solo.plan)["past_aura"][1]
    assert "Slash" in past_aura and "Brandish" not in past_aura  # 3 against 2, and 2 against 4.
    assert "past_aura" not in points(rival.plan)
    assert "normal_automa" in points(solo.fears) and "normal_slow" in points(rival.fears)


def test_a_briefing_knows_nothing_of_the_opponents_deck():
    mine, theirs = ready("yurina-saine", "himika-tokoyo")
    normals, specials = (
        theirs._replace(cards=theirs.pool).of_class(b) for b in ("normal", "special")
    )
    other = theirs.holding((*normals[-7:], *specials[-3:]))
    assert set(other.cards) != set(theirs.cards)
    one, two = (matchup_of("sakura", new_duel([mine, deck], 1), 0) for deck in (theirs, other))
    assert one == two


def test_told_colours_narrow_what_is_feared_in_play_spirit():
    deck = tuple(sorted(face.id for face in next(iter(starter_decks().values())).deck))
    fears = brief(Matchup("spirit", (), deck, ("blue",))).fears
    feared = [spirit_cards().faces[card] for point in fears.points for card in point.cards]
    assert feared and all(face.colours == ("blue",) for face in feared)
