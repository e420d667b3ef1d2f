"""`mine`: finds training puzzles in the rival's games against itself, and writes them as levels."""

from argparse import Namespace
from collections import Counter

from tqdm import tqdm

from game.cli.mine_shelf import Shelf
from game.devtools.mining.work import Job, mine
from game.devtools.strength.jobs import in_order
from game.engine.faults import TerminalError
from game.lessons.mined.listing import THEMES


def run(options: Namespace) -> int:
    if options.games < 1 or (options.jobs is not None and options.jobs < 1):
        raise TerminalError("--games and --jobs must be at least 1")
    if options.games > 1_000_000:
        raise TerminalError("--games must be at most 1,000,000")
    themes = tuple(theme for theme in THEMES if theme in options.themes)
    shelf, found = Shelf(options.out), Counter[str]()
    jobs = [Job(options.game, options.seed, number, themes) for number in range(options.games)]
    left = [job for job in jobs if job not in shelf.done]
    done = len(jobs) - len(left)
    with tqdm(total=len(jobs), initial=done, unit="game", disable=None, leave=False) as bar:
        for job, levels in in_order(mine, left, options.jobs):
            shelf.add(job, levels)
            found.update(level["training"]["theme"] for level in levels)
            bar.set_postfix(puzzles=found.total(), refresh=False)
            bar.update()
    counts = ", ".join(f"{theme} {found[theme]}" for theme in themes)
    earlier = f" {done} of the games had been mined before." if done else ""
    print(f"Wrote {found.total()} puzzles to {options.out}: {counts}.{earlier}")
    return 0
