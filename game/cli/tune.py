"""`tune`: fits a game's evaluation to self-play, and writes its weights."""

from argparse import Namespace
from functools import partial

from tqdm import tqdm

from game.ai.pools import process_pool, usable_cores
from game.ai.registry import profile
from game.engine.faults import TerminalError
from game.engine.rng import Rng


def run(options: Namespace) -> int:
    try:
        from game.devtools.tuning import fit, self_play
    except ImportError:
        raise TerminalError('tune needs NumPy: pip install -e ".[dev]"') from None
    if options.games < 1 or options.rounds < 1:
        raise TerminalError("--games and --rounds must be at least 1")
    by, seeds = profile(options.game).tuned, Rng(options.seed)
    weights = list(by.weights)
    with process_pool(usable_cores()) as pool:
        for _ in range(options.rounds):
            play = partial(self_play, options.game, weights)
            games = pool.map(play, [seeds.seed() for _ in range(options.games)], chunksize=4)
            played = tqdm(games, total=options.games, unit="game", disable=None, leave=False)
            weights = fit([seen for game in played for seen in game], weights)
    lines = (f"{name} = {weight}\n" for name, weight in zip(by.names, weights, strict=True))
    text = (
        "# Written by `sakura-duel tune`: each term's worth, in log-odds of winning.\n"
        + "".join(lines)
    )
    if options.out is None:
        print(text, end="")
        return 0
    try:
        options.out.write_text(text, "utf-8")
    except OSError as error:
        raise TerminalError(f"{options.out}: {error.strerror}") from None
    return 0
