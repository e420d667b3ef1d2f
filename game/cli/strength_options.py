"""The arguments of `strength`, which is a family of commands."""

import sys
from argparse import ArgumentParser
from collections.abc import Sequence
from pathlib import Path


def add_tasks(parser: ArgumentParser, games: Sequence[str]) -> None:
    tasks = parser.add_subparsers(title="tasks", metavar="TASK", dest="task", required=True)

    def task(name: str, summary: str) -> ArgumentParser:
        return tasks.add_parser(name, help=summary, description=summary)

    def count(name: str, summary: str) -> ArgumentParser:
        added = task(name, summary)
        added.add_argument("files", type=Path, nargs="+", metavar="FILE", help="of games")
        return added

    play = task("play", "play two bots against each other until a file has so many games")
    play.add_argument("file", type=Path, metavar="FILE")
    play.add_argument("--a", required=True, metavar="BOT", help="the one being measured")
    play.add_argument("--b", required=True, metavar="BOT")
    play.add_argument("--games", type=int, default=200, metavar="N", help="in all")
    play.add_argument("--seed", type=int, default=0, metavar="S")
    play.add_argument("--game", choices=games, default=games[0])
    play.add_argument("--decks", type=Path, metavar="LIST", help="a code, link or id on each line")
    play.add_argument("--goddess", metavar="ID", help="for a to take, or `each` in turn")
    play.add_argument("--checkout", type=Path, metavar="FOLDER", help="whose bot b is")
    play.add_argument("--python", default=sys.executable, metavar="PROGRAM", help="that runs it")

    count("wins", "count wins, turns and CPU time")
    count("goddesses", "count the first bot's wins with each goddess")
    count("chances", "compare the network's chances with what happened")
    count("ratings", "give each bot an Elo rating")

    habits = count("habits", "count a bot's early rebuilds, idle specials and dithering")
    habits.add_argument("--bot", default="master", metavar="BOT")
    habits.add_argument("--list", action="store_true", help="name each case")

    prove = count("prove", "find turns that can be won against every defence")
    prove.add_argument("--out", type=Path, required=True, metavar="PROOFS")
    prove.add_argument("--positions", type=int, default=200, metavar="N", help="to stop at")
    prove.add_argument("--life", type=int, default=3, metavar="N", help="the defender's, at most")
    prove.add_argument("--moves", type=int, default=50_000, metavar="N", help="in one search")

    finish = task("finish", "have a bot play the turns that `prove` found")
    finish.add_argument("file", type=Path, metavar="PROOFS")
    finish.add_argument("--bot", default="master", metavar="BOT")

    review = count("review", "see whether the review finds a blunder planted in each game")
    review.add_argument("--out", type=Path, required=True, metavar="REVIEWS")
    review.add_argument("--games", type=int, default=100, metavar="N", help="in all")
    review.add_argument("--bot", default="master", metavar="BOT", help="whose play is reviewed")
    review.add_argument("--then", default="expert", metavar="BOT", help="plays on from the blunder")
    review.add_argument("--list", action="store_true", help="name each miss and each fault found")

    for parallel in (play, prove, finish, review):
        parallel.add_argument("--jobs", type=int, metavar="N", help="processes; one for each core")
