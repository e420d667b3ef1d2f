"""`curve`: measures how hard each duel of a campaign is."""

import json
import time
from argparse import Namespace
from pathlib import Path
from statistics import fmean
from typing import Any

from tqdm import tqdm

from game.ai.bots import NAMES
from game.campaigns.story.campaign import Campaign, Encounter
from game.campaigns.story.kits import Bout
from game.campaigns.story.library import SHIPPED, shipped
from game.campaigns.story.loading import load_campaign
from game.campaigns.story.measuring import trial
from game.cli import gauntlet_curve
from game.engine.faults import TerminalError
from game.engine.reading import read_authored, unknown
from game.lessons.file_kinds import FileKind, kind_of

LAST_BOSS_FACTOR = 5


def run(options: Namespace) -> int:
    if options.player not in NAMES:
        raise TerminalError(f"unknown bot {options.player!r}: choose from {', '.join(NAMES)}")
    last_games = options.last_games
    if last_games is None:
        last_games = options.games * LAST_BOSS_FACTOR
    if min(options.games, last_games) < 1:
        raise TerminalError("--games and --last-games must be at least 1")
    name = options.campaign
    is_file = name not in ("gauntlet", *SHIPPED)
    if name == "gauntlet" or (is_file and kind_of(read_authored(Path(name))) is FileKind.GAUNTLET):
        return gauntlet_curve.run(options)
    campaign = shipped(name) if name in SHIPPED else load_campaign(Path(name))
    duels = {id_: e for id_, e in campaign.encounters.items() if isinstance(e.task, Bout)}
    for each in options.only:
        if each not in duels:
            raise unknown("encounter", each, duels)
    began, rows = time.process_time(), []
    for encounter in (e for e in duels.values() if e.id in (options.only or duels)):
        games = last_games if encounter is campaign.last else options.games
        rows.append(_measure(campaign, encounter, games, options))
        if not options.json:
            print(_line(rows[-1]), flush=True)
    regions = {
        region: fmean(row["wins"] / row["games"] for row in rows if row["region"] == region)
        for region in dict.fromkeys(row["region"] for row in rows)
    }
    seconds = round(time.process_time() - began, 1)
    if options.json:
        print(json.dumps({"encounters": rows, "regions": regions, "cpu_seconds": seconds}))
    else:
        means = [f"{region} {share:.0%}" for region, share in regions.items()]
        print(", ".join([*means, f"{seconds} CPU seconds"]))
    return 0


def _measure(
    campaign: Campaign, encounter: Encounter, games: int, options: Namespace
) -> dict[str, Any]:
    numbers = tqdm(range(games), encounter.id, unit="game", disable=None, leave=False)
    trials = [trial(campaign, encounter, options.player, options.seed, n) for n in numbers]
    won = [each.goals for each in trials if each.goals is not None]
    return {
        "id": encounter.id,
        "region": encounter.region.id,
        "games": games,
        "wins": len(won),
        "stars": [sum(met[at] for met in won) for at in range(len(encounter.goals))],
        "turns": round(fmean(each.turns for each in trials), 1),
        "worst_turn": max(each.worst_turn for each in trials),
    }


def _line(row: dict[str, Any]) -> str:
    return (
        f"{row['id']:<18} won {row['wins']:>3} of {row['games']:<3} "
        f"{row['wins'] / row['games']:>6.1%}  stars {'/'.join(map(str, row['stars'])) or '-':<7} "
        f"{row['turns']:>4} turns  worst turn {row['worst_turn']} life"
    )
