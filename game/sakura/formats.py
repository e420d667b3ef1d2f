"""The six ways to choose goddesses, each as the run of tasks that makes up one series.

A series is its format, its number of players and its answers so far, each kept under the key of
its task. Everything else is worked out from those, so a series resumes at any point.
"""

from collections.abc import Callable, Generator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from game.engine.reading import InputError
from game.sakura.catalogue import catalogue
from game.sakura.decks.deck import Deck, check_deck, stock_deck
from game.sakura.rules.faces import Goddess

Answer = Sequence[str]
Goddesses = tuple[Goddess, ...]
Table = tuple[int, int]
"""The two players of a duel."""

DRAW = "draw"
TEAM_SIZE = 3
ROUNDS = 3
WINS_IN_A_WAR = 3


class Choose(NamedTuple):
    """A secret pick of goddesses. `shown` is what the chooser may know meanwhile."""

    key: str
    step: str
    choosers: tuple[int, ...]
    """One player, or a team that confers."""
    size: int
    among: Goddesses | None = None
    """None offers every form of every goddess."""
    shown: tuple[tuple[int, Goddesses], ...] = ()
    subject: int | None = None
    """The player whom the pick is for, or against."""


class Reveal(NamedTuple):
    """Both pairs are shown together, each with any goddess that was struck out."""

    key: str
    table: Table
    pairs: tuple[Goddesses, ...]
    struck: tuple[Goddesses, ...] = ((), ())


class Build(NamedTuple):
    key: str
    player: int
    pair: Goddesses
    rival: Goddesses


class Fight(NamedTuple):
    """Its answer is the winner's seat, "0" or "1", or else `DRAW`."""

    key: str
    table: Table
    decks: tuple[Deck, ...]


class Pause(NamedTuple):
    """The scoreboard between duels."""

    key: str


Task = Choose | Reveal | Build | Fight | Pause


class Outcome(NamedTuple):
    round: int
    table: Table
    pairs: tuple[Goddesses, ...]
    winner: int | None
    """A player, or None for a draw."""


@dataclass
class Standing:
    """What everyone may know of a series. Picks come here only once they are revealed."""

    players: int
    registered: dict[int, Goddesses] = field(default_factory=dict)
    spent: set[tuple[int, Goddess]] = field(default_factory=set)
    duels: list[Outcome] = field(default_factory=list)
    champions: tuple[int, ...] = ()

    def wins(self, player: int) -> int:
        return sum(duel.winner == player for duel in self.duels)

    def losses(self, player: int) -> int:
        return sum(player in d.table and d.winner not in (None, player) for d in self.duels)

    def rank(self, player: int) -> int:
        """From 1. Players with as many wins share a place."""
        return 1 + sum(self.wins(other) > self.wins(player) for other in range(self.players))

    def left(self, player: int) -> Goddesses:
        return tuple(each for each in self.registered[player] if (player, each) not in self.spent)


Run = Generator[Task, Answer, None]


class Format(NamedTuple):
    run: Callable[[Standing], Run]
    sizes: tuple[int, ...] = (2,)
    """How many players it takes."""


def progress(
    name: str, players: int, answers: Mapping[str, Answer]
) -> tuple[Standing, Task | None]:
    """Where a series stands, and its first task with no valid answer. None means it is over."""
    standing = Standing(players)
    run = FORMATS[name].run(standing)
    try:
        task = next(run)
        while task.key in answers and is_valid(task, answers[task.key]):
            task = run.send(answers[task.key])
    except StopIteration:
        return standing, None
    return standing, task


def open_tasks(name: str, players: int, answers: Mapping[str, Answer]) -> list[Choose | Build]:
    """The secret picks or decks that are due now, which may be given in any order.

    None of them depends on another's answer, so a stand-in for each uncovers the next.
    """
    found: list[Choose | Build] = []
    supposed = dict(answers)
    while isinstance(task := progress(name, players, supposed)[1], Choose | Build):
        if any(
            step_of(each.key) != step_of(task.key) or owners(each) == owners(task) for each in found
        ):
            break
        found.append(task)
        supposed[task.key] = stand_in(task)
    return found


def reveal_before(name: str, players: int, answers: Mapping[str, Answer], build: Build) -> Reveal:
    """The one that showed the pairs for which a deck is being built."""
    key = f"{build.key.partition('/build/')[0]}/reveal"
    _, reveal = progress(name, players, {each: answers[each] for each in answers if each != key})
    assert isinstance(reveal, Reveal)
    return reveal


def owners(task: Choose | Build) -> tuple[int, ...]:
    return task.choosers if isinstance(task, Choose) else (task.player,)


def step_of(key: str) -> str:
    """The keys of the picks or decks of one step differ only in the player that they end with."""
    return key.rpartition("/")[0]


def stand_in(task: Choose | Build) -> Answer:
    """A valid answer that depends on nothing secret."""
    if isinstance(task, Build):
        return [face.id for face in stock_deck(task.pair).cards]
    different = {each.base: each.id for each in task.among or catalogue().every_form()}
    return list(different.values())[: task.size]


def is_valid(task: Task, answer: Answer) -> bool:
    try:
        if isinstance(task, Choose):
            chosen = _goddesses(answer)
            offered = set(chosen) <= set(task.among or catalogue().every_form())
            return offered and len({each.base for each in chosen}) == len(chosen) == task.size
        if isinstance(task, Build):
            check_deck(_deck(task.pair, answer))
    except InputError:
        return False
    return not isinstance(task, Fight) or list(answer) in (["0"], ["1"], [DRAW])


def carried_over(answers: Mapping[str, Answer]) -> dict[str, list[str]]:
    """What a further match between the same players starts with: all that they registered."""
    return {key: list(answer) for key, answer in answers.items() if key.startswith("register/")}


def team_of(player: int) -> tuple[int, ...]:
    first = player - player % TEAM_SIZE
    return tuple(range(first, first + TEAM_SIZE))


def _goddesses(answer: Answer) -> Goddesses:
    return tuple(map(catalogue().goddess, answer))


def _deck(pair: Goddesses, answer: Answer) -> Deck:
    return Deck(pair, tuple(map(catalogue().find, answer)))


def _without(goddesses: Goddesses, gone: Goddesses) -> Goddesses:
    return tuple(each for each in goddesses if each not in gone)


def _choose(task: Choose) -> Generator[Task, Answer, Goddesses]:
    return _goddesses((yield task))


def _register(standing: Standing, size: int) -> Run:
    chosen = {}
    for player in range(standing.players):
        chosen[player] = yield from _choose(
            Choose(f"register/{player}", "register", (player,), size)
        )
    standing.registered = chosen


def _duel(
    standing: Standing,
    number: int,
    table: Table,
    pairs: Sequence[Goddesses],
    struck: Sequence[Goddesses] = ((), ()),
) -> Generator[Task, Answer, int]:
    """Reveal, build and fight. A drawn duel is played again with the same decks."""
    key = f"{number}/{table[0]}v{table[1]}"
    yield Reveal(f"{key}/reveal", table, tuple(pairs), tuple(struck))
    decks = []
    for seat, player in enumerate(table):
        cards = yield Build(f"{key}/build/{player}", player, pairs[seat], pairs[1 - seat])
        decks.append(_deck(pairs[seat], cards))
    attempt = 1
    while True:
        (result,) = yield Fight(f"{key}/fight/{attempt}", table, tuple(decks))
        winner = None if result == DRAW else table[int(result)]
        standing.duels.append(Outcome(number, table, tuple(pairs), winner))
        if winner is not None:
            return winner
        yield Pause(f"{key}/drawn/{attempt}")
        attempt += 1


def _pick_from_the_rest(
    standing: Standing, number: int, table: Table
) -> Generator[Task, Answer, list[Goddesses]]:
    pairs = []
    for player, rival in (table, table[::-1]):
        shown = ((rival, standing.left(rival)),)
        key = f"{number}/pick/{player}"
        pairs.append(
            (yield from _choose(Choose(key, "pick", (player,), 2, standing.left(player), shown)))
        )
    return pairs


def _normal(standing: Standing) -> Run:
    yield from _register(standing, 2)
    pairs = list(standing.registered.values())
    standing.champions = ((yield from _duel(standing, 1, (0, 1), pairs)),)


def _per_match(standing: Standing) -> Run:
    pairs = []
    for player in (0, 1):
        pairs.append((yield from _choose(Choose(f"1/pick/{player}", "pick", (player,), 2))))
    standing.champions = ((yield from _duel(standing, 1, (0, 1), pairs)),)


def _pick_three(standing: Standing) -> Run:
    yield from _register(standing, 3)
    three, struck = standing.registered, {}
    for player, rival in ((0, 1), (1, 0)):
        shown = ((player, three[player]),)
        task = Choose(f"1/strike/{player}", "strike", (player,), 1, three[rival], shown, rival)
        struck[rival] = yield from _choose(task)
    pairs = [_without(three[player], struck[player]) for player in (0, 1)]
    standing.champions = ((yield from _duel(standing, 1, (0, 1), pairs, (struck[0], struck[1]))),)


def _mythic_war(standing: Standing) -> Run:
    yield from _register(standing, 2 * WINS_IN_A_WAR)
    number = 0
    while not standing.champions:
        number += 1
        yield Pause(f"{number}/before")
        pairs = yield from _pick_from_the_rest(standing, number, (0, 1))
        winner = yield from _duel(standing, number, (0, 1), pairs)
        standing.spent |= {(winner, each) for each in pairs[winner]}
        standing.champions = (winner,) if standing.wins(winner) == WINS_IN_A_WAR else ()


def _short_mythic_war(standing: Standing) -> Run:
    yield from _register(standing, 2 * ROUNDS)
    for number in range(1, ROUNDS + 1):
        yield Pause(f"{number}/before")
        for table in pairings(standing):
            pairs = yield from _pick_from_the_rest(standing, number, table)
            yield from _duel(standing, number, table, pairs)
            standing.spent |= {
                (p, each) for p, pair in zip(table, pairs, strict=True) for each in pair
            }
    standing.champions = tuple(p for p in range(standing.players) if standing.wins(p) == ROUNDS)


def pairings(standing: Standing) -> list[Table]:
    """Swiss: as few repeated meetings as can be, and then records as close as can be."""
    met = {frozenset(duel.table) for duel in standing.duels}

    def ways(players: tuple[int, ...]) -> list[list[Table]]:
        if not players:
            return [[]]
        first, *rest = players
        return [
            [(first, rival), *others]
            for rival in rest
            for others in ways(tuple(each for each in rest if each != rival))
        ]

    def cost(tables: list[Table]) -> tuple[int, int]:
        gaps = sum((standing.wins(one) - standing.wins(other)) ** 2 for one, other in tables)
        return sum(frozenset(table) in met for table in tables), gaps

    return min(ways(tuple(range(standing.players))), key=cost)


def _team(standing: Standing) -> Run:
    teams = (team_of(0), team_of(TEAM_SIZE))
    partners: dict[int, Goddesses] = {}
    spares = []
    for team in teams:
        six = yield from _choose(Choose(f"register/{team[0]}", "register", team, 2 * TEAM_SIZE))
        for player in team:
            mates = tuple((mate, partners[mate]) for mate in team if mate in partners)
            task = Choose(f"register/partner/{player}", "partner", team, 1, six, mates, player)
            partners[player] = yield from _choose(task)
            six = _without(six, partners[player])
        spares.append(six)
    standing.registered = dict(partners)
    yield Pause("partners")
    pairs = dict(partners)
    for team, left in zip(teams, spares, strict=True):
        for player in team:
            shown = tuple(
                (each, partners[each]) for each in (player, (player + TEAM_SIZE) % standing.players)
            )
            task = Choose(f"spare/{player}", "spare", team, 1, left, shown, player)
            pairs[player] += yield from _choose(task)
            left = _without(left, pairs[player])
    standing.registered = pairs
    for number, table in enumerate(zip(*teams, strict=True), 1):
        yield Pause(f"{number}/before")
        winner = yield from _duel(standing, number, table, [pairs[each] for each in table])
        if 2 * sum(map(standing.wins, team_of(winner))) > TEAM_SIZE:
            standing.champions = team_of(winner)
            return


DEFAULT_FORMAT = "pick_three"
TEAM = "team"
FORMATS = {
    DEFAULT_FORMAT: Format(_pick_three),
    "normal": Format(_normal),
    "per_match": Format(_per_match),
    "mythic_war": Format(_mythic_war),
    "short_mythic_war": Format(_short_mythic_war, (2, 4, 8)),
    TEAM: Format(_team, (2 * TEAM_SIZE,)),
}
