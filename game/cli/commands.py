"""Reads the arguments and hands over to one command."""

import argparse
import importlib
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from game.ai import blas
from game.cli import streams, strength_options
from game.engine.faults import TerminalError
from game.engine.languages import LANGUAGES
from game.engine.reading import InputError
from game.engine.zones import SEAT_NAMES
from game.games import editions
from game.lessons.mined.listing import THEMES

GAMES = tuple(editions())
UNUSABLE_INPUT = 2


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise TerminalError(message)


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command in `arguments`, or on the process's command line, and return its status."""
    if getattr(sys, "frozen", False):
        from multiprocessing.spawn import freeze_support

        freeze_support()  # A bundle starts its workers by running itself again.
    streams.prepare()
    blas.keep_to_one_thread()
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    try:
        options = _options(arguments)
        # Commands are imported on demand, so that only those that draw load pygame.
        status: int = importlib.import_module(f"game.cli.{options.module}").run(options)
        sys.stdout.flush()
    except InputError as error:
        print(f"sakura-duel: {' '.join(str(error).splitlines())}", file=sys.stderr)
        return UNUSABLE_INPUT
    except OSError as error:
        if not streams.is_closed_pipe(error):
            raise
        streams.discard_output()
        return 0
    except KeyboardInterrupt:
        return 130
    return status


def _options(arguments: Sequence[str] | None) -> argparse.Namespace:
    options = _parser().parse_args(arguments)
    if options.module == "check" and not options.paths and not options.saves:
        raise TerminalError("the following arguments are required: PATH")
    return options


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="sakura-duel", description="Learn and play Furuyoni. With no command, opens the game."
    )
    parser.add_argument("--lang", choices=LANGUAGES, help="the language to play in")
    parser.set_defaults(module="window", file=None, side=None)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    def command(name: str, module: str, summary: str) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=summary, description=summary)
        added.set_defaults(module=module)
        return added

    play = command("play", "window", "open a replay, or a level and reload it as it changes")
    play.add_argument("file", type=Path, metavar="FILE")
    play.add_argument("--lang", choices=LANGUAGES, default=argparse.SUPPRESS)

    host = command("host", "window", "open a game for someone at another computer to join")
    host.add_argument("--address", metavar="A", help="to listen on; every interface if left out")
    host.add_argument("--port", type=int, metavar="P", help="0 takes any that is free")
    join = command("join", "window", "join a game that another computer hosts")
    join.add_argument("address", metavar="ADDRESS", help="such as 192.168.0.12 or my-pc:28735")
    join.add_argument("code", nargs="+", metavar="CODE", help="from the host's screen")
    for name, each in (("host", host), ("join", join)):
        each.add_argument("--lang", choices=LANGUAGES, default=argparse.SUPPRESS)
        each.set_defaults(side=name)

    check = command("check", "check", "run scenario cases and play the solutions of levels")
    check.add_argument("paths", type=Path, nargs="*", metavar="PATH", help="files or folders")
    check.add_argument("--saves", action="store_true", help="open every file in the data folder")

    solve = command("solve", "solve", "find a puzzle's shortest solution, and how hard it is")
    solve.add_argument("files", type=Path, nargs="+", metavar="FILE")

    analyse = command("analyse", "analyse", "rank the ways to play a position's open decision")
    analyse.add_argument("file", type=Path, metavar="FILE", help="a level, scenario or replay")
    analyse.add_argument("--turn", type=int, metavar="N", help="of a replay; its first if left out")
    analyse.add_argument("--lines", type=int, default=3, metavar="N")
    analyse.add_argument("--seed", type=int, default=0, metavar="S")
    analyse.add_argument("--lang", choices=LANGUAGES, default=argparse.SUPPRESS)
    analyse.add_argument("--json", action="store_true")

    review = command("review", "review", "go over a replay: its chances, mistakes and habits")
    review.add_argument("file", type=Path, metavar="FILE")
    review.add_argument("--seat", choices=SEAT_NAMES, default=SEAT_NAMES[0])
    review.add_argument("--seed", type=int, default=0, metavar="S")
    review.add_argument("--lang", choices=LANGUAGES, default=argparse.SUPPRESS)
    review.add_argument("--json", action="store_true")

    cards = command("cards", "cards", "list the cards")
    cards.add_argument("--game", choices=GAMES, default=GAMES[0])
    cards.add_argument("--json", action="store_true")
    cards.add_argument("--lang", choices=LANGUAGES, default=argparse.SUPPRESS)

    deck = command("deck", "deck", "show the deck behind a code or a link")
    deck.add_argument("code", metavar="CODE")
    deck.add_argument("--lang", choices=LANGUAGES, default=argparse.SUPPRESS)

    simulate = command("simulate", "simulate", "play bots against each other")
    for side in "ab":
        simulate.add_argument(f"--{side}", default="random", metavar="BOT")
        simulate.add_argument(
            f"--deck-{side}", metavar="DECK", help="a ready deck's id, a code or a link"
        )
    simulate.add_argument("--games", type=int, default=100, metavar="N")
    simulate.add_argument("--seed", type=int, default=0, metavar="S")
    simulate.add_argument("--game", choices=GAMES, default=GAMES[0])
    simulate.add_argument("--json", action="store_true")

    curve = command("curve", "curve", "measure how hard each duel of a campaign is")
    curve.add_argument("campaign", nargs="?", default="pilgrimage", help="its id, or a file")
    curve.add_argument("--only", nargs="+", default=[], metavar="ID", help="these encounters")
    curve.add_argument("--games", type=int, default=40, metavar="N", help="in each encounter")
    curve.add_argument("--last-games", type=int, metavar="N", help="in the last; five times N")
    curve.add_argument("--player", default="adept", metavar="BOT")
    curve.add_argument("--seed", type=int, default=0, metavar="S")
    curve.add_argument("--json", action="store_true")

    tune = command("tune", "tune", "train the rival's evaluation by self-play")
    tune.add_argument("--game", choices=GAMES, default=GAMES[0])
    tune.add_argument("--games", type=int, default=600, metavar="N", help="in each round")
    tune.add_argument("--rounds", type=int, default=2, metavar="R")
    tune.add_argument("--seed", type=int, default=0, metavar="S")
    tune.add_argument("--out", type=Path, metavar="FILE", help="in place of GAME.npz")
    tune.add_argument("--afresh", action="store_true", help="begin a new FILE from no training")

    mine = command("mine", "mine", "find training puzzles in the rival's games against itself")
    mine.add_argument("--game", choices=GAMES, default=GAMES[0])
    mine.add_argument("--games", type=int, default=100, metavar="N")
    mine.add_argument("--themes", nargs="+", choices=THEMES, default=THEMES)
    mine.add_argument("--seed", type=int, default=0, metavar="S")
    mine.add_argument("--jobs", type=int, metavar="N", help="processes; one for each core")
    mine.add_argument("--out", type=Path, default=Path("mined"), metavar="FOLDER")

    strength = command("strength", "strength", "measure how well the bots play")
    strength_options.add_tasks(strength, GAMES)

    shot = command("screenshot", "screenshot", "draw a screen to a picture, with no window")
    shot.add_argument("screen", nargs="?", metavar="SCREEN")
    shot.add_argument("--list", action="store_true", help="name the screens")
    shot.add_argument("--out", type=Path, metavar="FILE")
    shot.add_argument("--size", default="1920x1080", metavar="WxH")
    shot.add_argument("--lang", choices=LANGUAGES, default=argparse.SUPPRESS)

    bench = command("bench", "bench", "measure the engine and the frame beside their references")
    bench.add_argument("--duels", type=int, default=1, metavar="N", help="whose frames are timed")
    bench.add_argument(
        "--soak", type=int, default=0, metavar="N", help="duels to watch memory over"
    )
    bench.add_argument("--json", action="store_true")
    return parser
