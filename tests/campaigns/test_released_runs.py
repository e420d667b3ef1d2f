"""A run that the first release began goes on as it would have there, however the roster grows.

That release wrote released_runs.json, and it is never made again. Each gauntlet in it is a stored
run that has yet to take a pair, with all that followed when it took the first of every offer and
won every duel with 5 life. A deal, and each of the Pilgrimage's decks, is kept as a digest.
"""

import hashlib
import json
from pathlib import Path

import pytest

from game.campaigns.gauntlet.reading import read_gauntlet, shipped_gauntlet
from game.campaigns.gauntlet.runs import Phase, Run, new_run
from game.campaigns.story.kits import Bout
from game.campaigns.story.library import PILGRIMAGE, shipped
from game.engine.events import Result
from game.games import edition
from game.sakura.rules.duel import Duel
from game.storage.gauntlet import VERSION, GauntletBook
from game.storage.store import Store

RELEASED = json.loads(Path(__file__).with_name("released_runs.json").read_text("utf-8"))
DEALT = ("a.deck", "b.deck", "a.life", "b.life", "a.twists")


def digest(text):
    return hashlib.sha1(text.encode()).hexdigest()[:10]


def deal_digest(state):
    facts = edition("sakura").facts(Duel(state))
    return digest(json.dumps([facts[key] for key in DEALT]))


@pytest.mark.parametrize("was", RELEASED["gauntlets"], ids=lambda was: was["stored"]["seed"])
def test_a_gauntlet_run_has_the_same_offers_foes_and_deals(was, tmp_path):
    gauntlet = read_gauntlet(was["file"], "custom/mine.toml") if was["file"] else shipped_gauntlet()
    (path := tmp_path / "gauntlet.json").write_text(
        json.dumps({"version": 1, "data": {"run": was["stored"]}})
    )
    store = Store(path, GauntletBook, VERSION)
    assert store.save(store.load()) and json.loads(path.read_text())["version"] == VERSION
    run, deals, boons = Run(gauntlet, store.load().run), [], []
    assert [ready.id for ready in run.decks_on_offer] == was["offers"]
    assert [[each.id for each in (*foe.pair, *foe.twists)] for foe in run.foes] == was["foes"]
    run = run.with_deck(run.decks_on_offer[0].deck)
    while run.phase is not Phase.OVER:
        if run.phase is Phase.BOON:
            boons.append([boon.id for boon in run.boons_on_offer])
            run = run.with_boon(run.boons_on_offer[0])
        deals.append(deal_digest(run.deal()))
        run = run.after(Result(0), 5, 9)
    assert (deals, boons) == (was["deals"], was["boons"])


def test_a_new_run_is_still_a_new_one_once_it_has_been_stored(tmp_path):
    run = new_run(shipped_gauntlet(), "2026-12-29")
    store = Store(tmp_path / "gauntlet.json", GauntletBook, VERSION)
    store.save(GauntletBook(run.choices))
    offers = [ready.id for ready in Run(run.gauntlet, store.load().run).decks_on_offer]
    assert (
        offers == [ready.id for ready in run.decks_on_offer] != RELEASED["gauntlets"][0]["offers"]
    )


def test_the_pilgrimage_has_the_same_decks_deals_prizes_and_roads():
    campaign, now = shipped(PILGRIMAGE), {}
    for name, each in campaign.encounters.items():
        if isinstance(bout := each.task, Bout):
            names = (*each.suggested.cards, *bout.opponent.cards, *each.unlocks, *each.after)
            deal = deal_digest(campaign.kit.deal(bout, each.suggested, 1))
            now[name] = f"{deal} {digest(' '.join(names))}"
    assert now == RELEASED["pilgrimage"]
