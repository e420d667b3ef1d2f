"""The campaign format, and what the shipped campaigns promise."""

import json
import re
import tomllib
from pathlib import Path

import pytest

from game.campaigns.story.campaign import passed_on_every_way
from game.campaigns.story.checking import campaign_fault
from game.campaigns.story.kits import Bout
from game.campaigns.story.layout import places
from game.campaigns.story.library import PILGRIMAGE, SHIPPED, SPIRIT_CUP, shipped, shipped_path
from game.campaigns.story.loading import read_campaign
from game.campaigns.story.measuring import trial
from game.cli.commands import main
from game.engine.dealer import Lineup
from game.engine.languages import LANGUAGES
from game.engine.match import Match
from game.engine.reading import read_authored
from game.engine.scenarios import run_case
from game.games import editions
from game.glossary import glossary
from game.sakura.catalogue import catalogue
from game.storage.campaign_progress import CampaignProgress
from tests.lessons.samples import duel, road

DOC = (Path(__file__).parents[2] / "docs" / "campaigns.md").read_text("utf-8")
FORK = road(
    "Fork",
    duel("start", "saine yurina"),
    duel("left", "himika yurina", after="start"),
    duel("right", "oboro yurina", after="start"),
    duel("end", "raira hagane", after=["left", "right"]),
)


def fault(text):
    return campaign_fault(Path("mine.toml"), tomllib.loads(text))


def bouts(name):
    return [each for each in shipped(name).encounters.values() if isinstance(each.task, Bout)]


@pytest.mark.parametrize(
    ("added", "expected"),
    [
        ('suggested.goddesses = ["saine", "tokoyo"]', None),
        ('suggested.goddesses = ["himika", "tokoyo"]', "can get here without Himika"),
        ('suggested.goddesses = ["saine", "saine-a1"]', "two different goddesses"),
        ('suggested = { goddesses = ["saine", "yurina"], cards = "Slash" }', "7 normal cards"),
        ('opponent.cards = "Slash"', "the automa makes its own deck"),
        ('opponent.bot = "mastr"', "did you mean 'master'"),
        ('opponent.bot = "novice"\nopponent.variants = "last-stand"', "only the automa"),
        ('opponent.variants = "last-stnad"', "did you mean 'last-stand'"),
        ('twists = "narow-bridge"', "did you mean 'narrow-bridge'"),
        ("start.a.life = 0", "start: a.life"),
        ("start.a.hand = 3", "unknown key 'a.hand'"),
        ('unlocks = "hajimari-a"', "First Duel set"),
        ('region = "moon"', "unknown region 'moon'"),
        ('level = "puzzle-recoil"', "opponent: an encounter with a level"),
        ('stars = [{ text = "x", when.a.lfe = 3 }]', "stars 1: when: unknown key 'a.lfe'"),
        ('before.ko = "안녕"', "encounter end: before: lacks en"),
    ],
)
def test_a_fault_in_an_encounter_is_named_with_its_place(added, expected):
    found = fault(FORK + added)
    assert found is None if expected is None else expected in found and "encounter end" in found


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ('title = "Start"', 'title = "Start"\nafter = "end"', "no road from the start reaches"),
        ('"Left"\nafter = "start"', '"Left"\nafter = "left"', "encounter left: after: no road"),
        ('["left", "right"]', '"lefft"', "did you mean 'left'"),
        ('id = "right"', 'id = "LEFT"', "'left' is used twice"),
        ('id = "right"', 'id = "../x"', "encounter 3: id"),
        ('title = "Fork"', 'title = "Fork"\nversion = 2\nnew = 1', "update the game"),
        ('title = "Fork"', 'title = "Fork"\nlast = "nowhere"', "last: unknown encounter"),
        ('title = "Fork"', 'title = { en = "Fork", ja = "岐路" }', "title: lacks ja"),
        ('title = "Fork"', 'title = "Fork"\ngame = "spirit"', "Play Spirit has none"),
        ('opponent.goddesses = ["raira", "hagane"]', "", "needs one of opponent, level"),
        ('opponent.goddesses = ["raira", "hagane"]', 'level = "nope"', "unknown puzzle"),
    ],
)
def test_a_broken_road_is_refused(old, new, expected):
    assert expected in fault(FORK.replace(old, new))


def test_a_puzzle_written_in_the_file_is_proved():
    level = 'level = { kind = "puzzle", title = "P", goal = "win this turn", start.a.hand = [] }'
    text = FORK.replace('opponent.goddesses = ["raira", "hagane"]', level)
    assert "encounter end: level: cannot be solved" in fault(text)


@pytest.mark.parametrize(
    ("cards", "expected"),
    [({"tyr": 3}, "needs 40 cards; this one has 3"), ({"tyr": 40}, "at most 3 copies of Tyr")],
)
def test_an_illegal_spirit_deck_is_refused(cards, expected):
    table = read_authored(shipped_path(SPIRIT_CUP))
    table["encounter"][2]["opponent"]["cards"] = cards
    assert expected in campaign_fault(Path("mine.toml"), table)


def test_a_shipped_campaign_needs_all_three_languages():
    assert "lacks ko" in campaign_fault(shipped_path("x"), tomllib.loads('id = "x"' + FORK))


def test_the_manuals_example_is_a_campaign():
    assert fault(re.search(r"```toml\n(.*?)```", DOC, re.DOTALL)[1]) is None


def test_the_start_and_the_twists_are_what_is_dealt():
    text = FORK + 'twists = "close-quarters"\nstart = { a.life = 6, b.aura = 5, b.flare = 1 }'
    campaign = read_campaign(tomllib.loads(text))
    edition = campaign.kit.edition
    match = Match(edition.rules, campaign.kit.deal(campaign.last.task, campaign.deck, 0))
    while match.decision.kind != "main":
        match.answer(match.decision.default)
    facts = edition.facts(match.game)
    assert [facts[key] for key in ("a.life", "b.aura", "b.flare", "distance")] == [6, 5, 1, 4]
    assert campaign.verdict(campaign.last, match.game) is None


def test_either_arm_of_a_fork_leads_on_and_gives_only_its_own_goddess():
    campaign, progress = read_campaign(tomllib.loads(FORK)), CampaignProgress()
    for name in ("start", "right"):
        assert not campaign.last.is_open(progress.stars)
        progress.record(campaign, campaign.encounters[name], 2, [])
    assert progress.untold.gained == {"oboro": 1} and progress.due(campaign) is campaign.last
    assert set(campaign.owned(progress.stars)) == {"yurina", "tokoyo", "saine", "oboro"}
    progress.untold = None  # Its story has been read.
    progress.record(campaign, campaign.encounters["right"], 1, [])
    assert progress.stars["right"] == 2 and progress.untold.gained == {}
    read = campaign.kit.edition.dealer.read_lineup
    for stale in (read(["himika", "yurina"], []), Lineup(("gone", "yurina"))):
        progress.deck = stale
        assert progress.deck_for(campaign, campaign.last) == campaign.deck


@pytest.mark.parametrize("after", ["", 'after = "e{}"'])
def test_a_full_map_that_gives_no_places_has_no_two_stops_on_one(after):
    stop = '[[encounter]]\nid = "e{}"\ntitle = "E"\nopponent.goddesses = ["saine", "oboro"]\n'
    stops = (stop.format(n) + (after.format(n - 1) if n else "") + "\n" for n in range(12))
    campaign = read_campaign(tomllib.loads(FORK[: FORK.index("[[")] + "".join(stops)))
    spots = set(places(list(campaign.encounters.values())).values())
    assert len(spots) == 12 and all(0 <= each <= 100 for spot in spots for each in spot)


@pytest.mark.parametrize("name", SHIPPED)
def test_a_shipped_campaign_passes_and_links_only_to_terms(name):
    assert campaign_fault(shipped_path(name), read_authored(shipped_path(name))) is None
    campaign = shipped(name)
    texts = " ".join(text[language] for _, text in campaign.texts for language in LANGUAGES)
    assert set(re.findall(r"\[([a-z_]+)[|\]]", texts)) <= set(glossary(campaign.game))


def test_every_way_through_the_pilgrimage_meets_all_fourteen_and_each_boss():
    campaign = shipped(PILGRIMAGE)
    passed = passed_on_every_way(campaign.encounters)[campaign.last.id]
    assert set(campaign.owned(())) == {"yurina", "tokoyo"}
    assert set(campaign.owned(passed)) == {goddess.id for goddess in catalogue().roster()[:14]}
    forms = {form.id for form in catalogue().every_form() if form.number <= 14}
    assert set(campaign.owned(campaign.encounters)) == forms
    assert [region.id for region in campaign.regions] == ["spring", "summer", "autumn", "winter"]
    assert len(campaign.main_road()) >= 24
    for region in campaign.regions:
        main = [each for each in campaign.within(region) if each.id in campaign.main_road()]
        assert [each.boss for each in main] == [False] * 5 + [True]
        assert main[-1] is campaign.last or main[-1].id in passed


def test_the_first_season_has_none_of_the_goddesses_who_burst_or_pin():
    for each in bouts(PILGRIMAGE):
        if each.region.id == "spring":
            assert set(each.task.opponent.goddesses) <= {"yurina", "saine", "tokoyo", "oboro"}
            assert "spring-mercy" in [twist.id for twist in each.task.twists]


THREE = ["Slash", "Brandish", "Flank Cut"]
OWN_TWISTS = [
    (
        "spring-mercy",
        {"b": {"hand": THREE}},
        ["b play Slash", "b play Brandish"],
        {"expect": {"a": {"life": 7}}, "illegal": ["b play Flank Cut"]},
    ),
    (
        "spring-mercy",
        {"b": {"specials": ["Tsukikage Crush"], "flare": 7}},
        ["b play Tsukikage Crush"],
        {"expect": {"a": {"life": 8}}},
    ),
    (
        "closed-hand",
        {"dust": 2, "b": {"aura": 1}},
        ["b end"],
        {"expect": {"dust": 1, "b": {"aura": 2}}},
    ),
    *(
        (
            "closed-hand",
            {"a": {"aura": 5}, "b": {"hand": ["Slash"], "life": life}},
            ["b play Slash", "a aura"],
            {"expect": {"a": {"aura": left}}},
        )
        for life, left in ((5, 2), (4, 1))
    ),
]


@pytest.mark.parametrize(("name", "start", "moves", "outcome"), OWN_TWISTS)
def test_the_pilgrimages_own_twists_do_what_they_say(name, start, moves, outcome):
    twist = {"id": name, **read_authored(shipped_path(PILGRIMAGE))["twists"][name]}
    mine = {"aura": 0, "twists": [twist], **start.get("a", {})}
    position = {"distance": 3, "active": "b", **start, "a": mine}
    case = {"about": name, "start": position, "moves": moves, **outcome}
    assert run_case(case, editions()) is None


def test_the_cup_has_six_opponents_each_with_a_deck_and_prizes_of_their_own():
    rounds = bouts(SPIRIT_CUP)
    assert len({each.task.opponent for each in rounds}) == len(rounds) == 6
    assert all(each.unlocks and each.task.name for each in rounds)
    assert max(shipped(SPIRIT_CUP).owned(each.id for each in rounds).values()) == 3


def test_a_trial_is_the_same_game_each_time_and_another_with_another_number():
    campaign = shipped(PILGRIMAGE)
    trials = [trial(campaign, campaign.last, "random", 0, n) for n in (0, 1, 2, 3, 0)]
    assert trials[0] == trials[-1] and len(set(map(repr, trials))) > 1


def test_curve_counts_only_the_named_duels(tmp_path, capsys):
    path = tmp_path / "fork.toml"
    path.write_text(FORK + "start = { a.life = 1, a.aura = 0, b.life = 20 }")
    arguments = ["curve", str(path), "--games", "2", "--player", "random", "--json", "--only"]
    assert main([*arguments, "end"]) == 0
    (row,) = json.loads(capsys.readouterr().out)["encounters"]
    assert (row["id"], row["games"], row["wins"], row["worst_turn"]) == ("end", 10, 0, 1)
    assert main([*arguments, "ned"]) == 2
    assert "unknown encounter 'ned'" in capsys.readouterr().err
