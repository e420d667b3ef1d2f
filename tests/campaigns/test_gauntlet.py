import json
import re
import tomllib
from argparse import Namespace
from datetime import date
from itertools import pairwise

import pytest
import tomli_w
from msgspec.structs import replace

from game.campaigns.gauntlet.reading import (
    gauntlet_fault,
    own_gauntlets,
    read_gauntlet,
    shipped_gauntlet,
)
from game.campaigns.gauntlet.runs import Phase, Run, new_run
from game.campaigns.gauntlet.seeds import daily_seed, random_seed, typed_seed
from game.cli import gauntlet_curve
from game.engine.events import Result
from game.engine.reading import InputError, read_authored
from game.engine.rng import Rng
from game.engine.scenarios import run_case
from game.games import edition, editions
from game.resources import LEVELS
from game.sakura.catalogue import catalogue
from game.sakura.rules.duel import Duel
from game.storage.gauntlet import RECORDS_KEPT, GauntletBook

FILE = LEVELS / "campaigns" / "gauntlet.toml"
STAGE = {"title": "Gate", "pairs": [["himika", "tokoyo"]]}
SMALL = {
    "kind": "gauntlet",
    "title": "Small",
    "boons": ["long-reach", "thorns", "echo"],
    "stage": [STAGE, STAGE],
}


def begun(seed="ABC", pick=0):
    run = new_run(shipped_gauntlet(), seed)
    return run.with_deck(run.decks_on_offer[pick].deck)


def won(run, life=5, turn=13, pick=0):
    run = run.after(Result(0), life, turn)
    return run.with_boon(run.boons_on_offer[pick]) if run.phase is Phase.BOON else run


def test_the_shipped_one_has_seven_stages_twenty_boons_and_three_languages():
    gauntlet = shipped_gauntlet()
    assert len(gauntlet.stages) == 7 and len(gauntlet.boons) >= 20
    assert gauntlet_fault(FILE, read_authored(FILE)) is None
    variants = [set(stage.variants) for stage in gauntlet.stages]
    assert all(each <= later for each, later in pairwise(variants))


def test_a_new_run_can_meet_and_be_offered_every_goddess():
    gauntlet, everyone = shipped_gauntlet(), {her.base for her in catalogue().roster()}
    runs = [new_run(gauntlet, f"S{n}") for n in range(100)]
    assert {form.base for run in runs for foe in run.foes for form in foe.pair} == everyone
    assert {form.base for each in gauntlet.decks for form in each.deck.goddesses} == everyone


def test_a_shipped_text_that_lacks_a_language_is_a_fault(tmp_path):
    table = read_authored(FILE)
    del table["twists"]["tireless"]["text"]["ko"]
    assert gauntlet_fault(FILE, table) == "twists.tireless: text: lacks ko"
    assert gauntlet_fault(tmp_path / "own.toml", SMALL) is None


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"boons": ["long-reach"]}, "boons: 2 stages need at least 3, not 1"),
        ({"boons": ["echo", "echo", "thorns"]}, "boons: 'echo' is listed twice"),
        ({"boons": ["thornz"]}, "boons: unknown twist 'thornz' (did you mean 'thorns'?)"),
        ({"stage": [{**STAGE, "pairs": [["yurina", "yurina-a1"]]}]}, "stage 1: pairs: Yurina and"),
        ({"stage": [{**STAGE, "pairs": [["yurina", "practice"]]}]}, "of normal play"),
        ({"stage": [{**STAGE, "variants": ["keen"]}]}, "stage 1: unknown variant 'keen'"),
        ({"stage": [{**STAGE, "twists": ["echo"]}]}, "stage 1: 'echo' is listed twice"),
        ({"stage": [{**STAGE, "title": ""}]}, "stage 1: title: needs"),
        ({"stage": []}, "stage"),
        ({"decks": ["hajimari-a"]}, "decks: hajimari-a is a First Duel deck"),
        ({"mend": 101}, "mend"),
        ({"version": 2}, "version: this file is version 2 and the game reads up to 1"),
    ],
)
def test_a_faulty_file_is_refused_with_its_place(change, message):
    with pytest.raises(InputError) as error:
        read_gauntlet(SMALL | change, "own")
    assert message in str(error.value)


def test_a_players_own_are_found_and_a_broken_one_names_its_file(tmp_path):
    (folder := tmp_path / "campaigns").mkdir()
    (folder / "small.toml").write_text(tomli_w.dumps(SMALL))
    (folder / "broken.toml").write_text(tomli_w.dumps(SMALL | {"boons": []}))
    (folder / "road.toml").write_text('title = "No gauntlet"')
    found, faults = own_gauntlets(tmp_path)
    assert [each.id for each in found] == ["custom/small.toml"]
    assert len(faults) == 1 and "broken.toml: boons" in str(faults[0])


@pytest.mark.parametrize(
    ("typed", "seed"),
    [
        ("2026-04-01", "2026-04-01"),
        ("20260401", "2026-04-01"),
        (" 2026/4/1 ", "2026-04-01"),
        ("ｋ７ｆ２ー９ｑｘｍ", "K7F2-9QXM"),
        ("k7f2 9qxm", "K7F2-9QXM"),
        ("sakura", "SAKURA"),
        ("Sakura Duel, [My] run: 3 of 7, 900 points. [K7F2-9QXM]", "K7F2-9QXM"),
        ("", None),
        ("---", None),
        ("벚꽃", None),
        ("{seed}", None),
        ("A" * 17, None),
    ],
)
def test_a_seed_is_read_however_it_is_typed(typed, seed):
    assert typed_seed(typed) == seed


def test_the_seeds_that_the_game_gives_out_read_back_as_themselves():
    rng = Rng(1)
    seeds = [daily_seed(date(2026, 12, 5)), *(random_seed(rng) for _ in range(50))]
    assert seeds[0] == "2026-12-05" and len(set(seeds)) == 51
    assert list(map(typed_seed, seeds)) == seeds


def test_a_seed_gives_the_same_foes_offers_and_deals_whatever_is_picked():
    first, second, offered = begun(), begun(), []
    assert first.deal().checksum() == second.deal().checksum()
    assert first.foes == begun(pick=1).foes != begun("ABD").foes
    while first.wins < 6:
        offers = [run.after(Result(0), 5, 9).boons_on_offer for run in (first, second)]
        assert offers[0] == offers[1] and len(offers[0]) == 3
        offered += offers[0]
        first, second = won(first), won(second, pick=2)
    assert len(set(offered)) == 18
    assert len({foe.pair for foe in first.foes}) == 7


def goddesses_offered(gauntlet, seed):
    return [
        form.base for each in new_run(gauntlet, seed).decks_on_offer for form in each.deck.goddesses
    ]


def test_the_pairs_on_offer_share_no_goddess_and_anyone_with_a_ready_deck_may_be_offered():
    seeds = ["2026-12-29", *(f"S{n}" for n in range(300))]
    offers = [goddesses_offered(shipped_gauntlet(), seed) for seed in seeds]
    assert all(len(set(offer)) == 6 for offer in offers)
    everyone = {form.base for each in shipped_gauntlet().decks for form in each.deck.goddesses}
    assert set().union(*offers) == everyone


@pytest.mark.parametrize(
    ("decks", "offered", "different"),
    [
        ("yurina-saine", 2, 2),
        ("yurina-saine yurina-himika yurina-tokoyo yurina-oboro", 6, 4),
        ("yurina-saine yurina-a1-himika-a1 yurina-tokoyo oboro-hagane", 6, 5),
        ("yurina-saine yurina-himika saine-tokoyo himika-hagane oboro-hagane", 6, 6),
    ],
)
def test_a_short_list_of_decks_shares_as_few_goddesses_as_it_can(decks, offered, different):
    gauntlet = read_gauntlet(SMALL | {"decks": decks.split()}, "own")
    for seed in "ABCDEFGH":
        goddesses = goddesses_offered(gauntlet, seed)
        assert (len(goddesses), len(set(goddesses))) == (offered, different)


def test_a_run_meets_nobody_who_joined_the_game_after_it_began():
    pairs = [["himika", "tokoyo"], ["yurina", "honoka"]]
    stages = [STAGE | {"pairs": pairs}, STAGE | {"pairs": pairs[1:]}]
    gauntlet = read_gauntlet(SMALL | {"stage": stages}, "own")
    for seed in "ABCDEFGH":
        run = Run(gauntlet, replace(new_run(gauntlet, seed).choices, roster=6))
        assert all(g.number <= 6 for each in run.decks_on_offer for g in each.deck.goddesses)
        # The second stage lists nobody else, as after an edit in mid-run.
        assert [[goddess.id for goddess in foe.pair] for foe in run.foes] == pairs


@pytest.mark.parametrize(("left", "start"), [(1, 7), (3, 8), (5, 8), (6, 9), (8, 10), (12, 10)])
def test_three_fifths_of_the_missing_life_come_back_rounded_up(left, start):
    run = won(begun(), life=left)
    assert run.life == start
    assert edition("sakura").facts(Duel(run.deal()))["a.life"] == start


def test_a_duel_has_the_stages_automa_and_twists_and_every_boon():
    run = won(won(won(won(begun()))))
    facts, foe = edition("sakura").facts(Duel(run.deal())), run.foes[4]
    assert facts["b.automa"] and facts["active"] == "a"
    assert facts["b.goddesses"] == tuple(goddess.id for goddess in foe.pair)
    assert facts["variants"] == ("keen-counter", "last-stand")
    assert facts["a.twists"] == ("blossom-guard", foe.twists[1].id, *run.choices.boons)
    assert len(run.choices.boons) == 4


def test_the_score_counts_stage_life_speed_and_the_clear():
    run = won(begun(), life=4, turn=13)  # The player's seventh turn.
    assert run.score == 100 + 4 * 20 + 3 * 15
    for _ in range(6):
        assert run.phase is Phase.DUEL
        run = won(run, life=1, turn=25)
    assert run.cleared and run.phase is Phase.OVER and len(run.boons) == 6
    assert run.score == 225 + (200 + 300 + 400 + 500 + 600 + 700) + 6 * 20 + 1000


@pytest.mark.parametrize("winner", [1, None])
def test_a_loss_or_a_draw_ends_the_run_and_scores_nothing(winner):
    before = won(begun())
    run = before.after(Result(winner), 3, 5)
    assert (run.phase, run.cleared, run.score) == (Phase.OVER, False, before.score)


@pytest.mark.parametrize(
    "change", [{"boons": ("gone",)}, {"boons": ("echo", "thorns")}, {"cards": ()}, {"duels": ()}]
)
def test_stored_choices_that_do_not_fit_are_refused(change):
    with pytest.raises(InputError):
        Run(shipped_gauntlet(), replace(won(begun()).choices, **change))


def test_the_best_and_the_latest_records_are_kept():
    book, start = GauntletBook(), begun()
    for life in range(60, 0, -1):
        book.enter(won(start, life=life), "2026-01-01")
    lives = [(record.score - 145) // 20 for record in book.best("gauntlet")]
    assert lives == [*range(60, 60 - RECORDS_KEPT, -1), *range(RECORDS_KEPT, 0, -1)]
    assert (book.runs, book.clears, book.best("gauntlet", "OTHER")) == (60, 0, [])


def test_the_curve_plays_every_stage_even_after_a_loss(capsys):
    options = Namespace(
        campaign="gauntlet", games=2, player="random", seed=0, json=True, only=[], last_games=None
    )
    assert gauntlet_curve.run(options) == 0
    report = json.loads(capsys.readouterr().out)
    assert [row["games"] for row in report["stages"]] == [2] * 7
    assert report["clears"] == 0


def test_the_manuals_examples_work(tmp_path):
    def examples(page):
        text = (LEVELS.parent / "docs" / page).read_text("utf-8")
        return [tomllib.loads(each) for each in re.findall(r"```toml\n(.*?)```", text, re.DOTALL)]

    (gauntlet,), (twist, case) = examples("gauntlet.md"), examples("twists.md")
    gauntlet["stage"][0]["twists"].append("old-wound")
    assert gauntlet_fault(tmp_path / "own.toml", gauntlet | twist) is None
    assert run_case(case["case"][0], editions()) is None
