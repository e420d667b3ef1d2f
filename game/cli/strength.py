"""`strength`: plays bots against each other to a file, and counts figures from such files."""

from argparse import Namespace
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import TypeVar

from tqdm import tqdm

from game.ai.bots import NAMES
from game.ai.coach.review.findings import Looks
from game.ai.registry import trained_judge
from game.ai.simulation import check_players
from game.devtools.strength import forced_wins, playing
from game.devtools.strength.chances import forecasts, report_chances
from game.devtools.strength.checkout import Checkout
from game.devtools.strength.fixtures import Plan, goddesses_called, read_decks
from game.devtools.strength.forced_wins import Limits, Searched
from game.devtools.strength.habits import Case, Habits, report_habits
from game.devtools.strength.jobs import in_order
from game.devtools.strength.line_files import append_lines, read_lines
from game.devtools.strength.ratings import report_ratings
from game.devtools.strength.records import Record, read_records
from game.devtools.strength.reviews import Reviewed, report_reviews, review_game
from game.devtools.strength.wins import report_goddesses, report_wins
from game.engine.faults import TerminalError
from game.games import edition

T = TypeVar("T")


def run(options: Namespace) -> int:
    for flag in ("games", "jobs", "positions", "life", "moves"):
        if (number := getattr(options, flag, None)) is not None and number < 1:
            raise TerminalError(f"--{flag} must be at least 1, not {number}")
    for line in _TASKS[options.task](options):
        print(line)
    return 0


def _play(options: Namespace) -> Iterable[str]:
    game, bots, checkout = options.game, (options.a, options.b), None
    check_players(bots, game)
    if options.goddess and not edition(game).dealer.has_goddesses:
        raise TerminalError(f"{game} has no goddesses")
    if options.checkout:
        checkout = Checkout(options.checkout, options.python, options.b)
        checkout.check()
        bots = (options.a, checkout.label)
    decks = read_decks(options.decks, game) if options.decks else []
    if checkout and decks:
        yield f"{checkout.label} can play {sum(checkout.can_play(game, d) for d in decks)} decks"
    goddesses = goddesses_called(options.goddess) if options.goddess else []
    plan = Plan(game, bots, options.seed, decks, goddesses)
    planned = playing.still_to_play(plan, options.games, options.file, checkout)
    records = playing.play_all(planned, checkout, options.jobs)
    append_lines(options.file, Record, _progress(records, len(planned)))
    yield from report_wins(read_records([options.file]))


def _chances(options: Namespace) -> Iterable[str]:
    records = read_records(options.files)
    if len(games := {record.fixture.game for record in records}) > 1:
        raise TerminalError("each game has its own network: name the files of one")
    network = trained_judge(games.pop()).evaluator
    return report_chances(
        each for record in _progress(records, len(records)) for each in forecasts(record, network)
    )


def _prove(options: Namespace) -> Iterable[str]:
    limits, out = Limits(options.life, options.moves), options.out
    done = read_lines(out, Searched) if out.exists() else []
    if any(game.limits != limits for game in done):
        raise TerminalError("it was begun with another --life or --moves: name a new file").at(out)
    seen = {game.record.fixture for game in done}
    records = [record for record in read_records(options.files) if record.fixture not in seen]

    def until_enough() -> Iterator[Searched]:
        found = sum(len(game.wins) for game in done)
        search = partial(forced_wins.search_game, limits=limits)
        games = in_order(search, records, options.jobs)
        bar = tqdm(total=options.positions, initial=found, unit="win", disable=None, leave=False)
        with bar:
            while found < options.positions and (game := next(games, None)):
                found += len(game.wins)
                bar.update(len(game.wins))
                yield game

    append_lines(out, Searched, until_enough())
    return [forced_wins.report_search(read_lines(out, Searched))]


def _finish(options: Namespace) -> Iterable[str]:
    if options.bot not in NAMES:
        raise TerminalError(f"unknown bot {options.bot!r}: choose from {', '.join(NAMES)}")
    games = read_lines(options.file, Searched)
    yield forced_wins.report_search(games)
    games = [game for game in games if game.wins]
    attempt = partial(forced_wins.attempt_wins, bot=options.bot)
    made = _progress(in_order(attempt, games, options.jobs), len(games))
    yield from forced_wins.report_attempts(options.bot, [each for game in made for each in game])


def _habits(options: Namespace) -> Iterable[str]:
    records = [record for record in _duels(options) if options.bot in record.fixture.bots]
    if not records:
        raise TerminalError(f"{options.bot!r} played none of these games")
    cases: list[Case] = []
    for record in _progress(records, len(records)):
        match, network = record.fixture.match(logged=True), trained_judge("sakura").evaluator
        habits = Habits(match, record.replay(match), network, record.place)
        cases += [case for seat in record.fixture.seats_of(options.bot) for case in habits.of(seat)]
    yield f"{options.bot} in {len(records)} games"
    yield from report_habits(cases, listed=options.list)


def _review(options: Namespace) -> Iterable[str]:
    if options.then not in NAMES:
        raise TerminalError(f"unknown bot {options.then!r}: choose from {', '.join(NAMES)}")
    out, bots = options.out, (options.bot, options.then)
    done = read_lines(out, Reviewed) if out.exists() else []
    if any(game.bots != bots for game in done):
        raise TerminalError("it was begun with another --bot or --then: name a new file").at(out)
    records = [each for each in read_records(options.files) if options.bot in each.fixture.bots]
    if not records:
        raise TerminalError(f"{options.bot!r} played none of these games")
    seen = {game.fixture for game in done}
    records = [r for r in records if r.fixture not in seen][: max(0, options.games - len(done))]
    review = partial(review_game, bot=options.bot, then=options.then, looks=Looks.of())
    append_lines(out, Reviewed, _progress(in_order(review, records, options.jobs), len(records)))
    return report_reviews(read_lines(out, Reviewed), listed=options.list)


def _duels(options: Namespace) -> Sequence[Record]:
    records = read_records(options.files)
    for record in records:
        if record.fixture.game != "sakura":
            raise TerminalError(f"{options.task} are counted only in the duel").at(record.place)
    return records


def _progress(games: Iterable[T], total: int) -> Iterator[T]:
    yield from tqdm(games, total=total, unit="game", disable=None, leave=False)


_TASKS: dict[str, Callable[[Namespace], Iterable[str]]] = {
    "play": _play,
    "wins": lambda options: report_wins(read_records(options.files)),
    "goddesses": lambda options: report_goddesses(_duels(options)),
    "chances": _chances,
    "prove": _prove,
    "finish": _finish,
    "habits": _habits,
    "review": _review,
    "ratings": lambda options: report_ratings(read_records(options.files)),
}
