"""`curve` for a gauntlet: whole runs, counted stage by stage."""

import json
import time
from argparse import Namespace
from pathlib import Path
from statistics import fmean

from tqdm import tqdm

from game.campaigns.gauntlet.measuring import trial_run
from game.campaigns.gauntlet.reading import KIND, load_gauntlet, shipped_gauntlet
from game.engine.faults import TerminalError


def run(options: Namespace) -> int:
    if options.only or options.last_games is not None:
        raise TerminalError("a gauntlet is measured in whole runs, so it takes only --games")
    name, began = options.campaign, time.process_time()
    gauntlet = shipped_gauntlet() if name == KIND else load_gauntlet(Path(name), KIND)
    numbers = tqdm(range(options.games), unit="run", disable=None, leave=False)
    runs = [trial_run(gauntlet, options.player, options.seed, number) for number in numbers]
    stages = [
        {
            "stage": number,
            "games": len(duels),
            "wins": sum(duel.won for duel in duels),
            "life": round(fmean(duel.life * duel.won for duel in duels), 1),
        }
        for number, duels in enumerate(zip(*runs, strict=True), 1)
    ]
    clears = sum(all(duel.won for duel in duels) for duels in runs)
    seconds = round(time.process_time() - began, 1)
    if options.json:
        print(json.dumps({"stages": stages, "clears": clears, "cpu_seconds": seconds}))
        return 0
    for row in stages:
        print(
            f"stage {row['stage']}  won {row['wins']:>3} of {row['games']}  {row['life']} life left"
        )
    print(f"{clears} of {len(runs)} runs cleared, {seconds} CPU seconds")
    return 0
