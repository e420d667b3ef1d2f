"""`tune`: trains a game's network by self-play, and keeps the weights if they beat the old."""

from argparse import Namespace
from pathlib import Path

from tqdm import tqdm

from game.ai.learned.weights import Weights
from game.ai.pools import process_pool, usable_cores
from game.ai.registry import profile
from game.engine.faults import TerminalError


def run(options: Namespace) -> int:
    try:
        from game.devtools.training.learner import untrained
        from game.devtools.training.self_play import prepare_process
        from game.devtools.training.trainer import Plan, Trainer
    except ImportError:
        raise TerminalError('tune needs SciPy: pip install -e ".[dev]"') from None
    if options.games < 1 or options.rounds < 1:
        raise TerminalError("--games and --rounds must be at least 1")
    known, out = profile(options.game), options.out or Path(f"{options.game}.npz")
    if out.exists():
        old = Weights.read(out)
    elif options.afresh:
        old = untrained(known.senses.first_guess.names, abs(options.seed))
    else:
        old = Weights.read(known.weights)
    plan = Plan(options.game, options.games, options.rounds, options.seed)
    try:
        trainer = Trainer(plan, old, out.with_name(f"{out.name}.training"))
        if not out.exists():
            old.write(out)
        total = plan.games * plan.rounds
        bar = tqdm(total=total, initial=trainer.played, unit="game", disable=None, leave=False)

        def tell(games: int, error: float) -> None:
            bar.set_postfix(error=f"{error:.3f}", refresh=False)
            bar.update(games)

        with bar, process_pool(usable_cores(), prepare_process) as pool:
            for verdict in trainer.rounds(pool, tell):
                if verdict.is_better:
                    verdict.weights.write(out)
                kept = "new" if verdict.is_better else "old"
                bar.write(
                    f"Round {verdict.round}: the new weights won {verdict.wins} and lost "
                    f"{verdict.losses}. {out} has the {kept} ones."
                )
    except OSError as error:
        raise TerminalError(f"{error.filename or out}: {error.strerror}") from None
    return 0
