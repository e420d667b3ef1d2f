"""What each of two players has to do next, when both make their secret choices at once.

A format is a run of tasks, one after another. Here a player may go ahead of the other's open
choice to their own of the same step, since neither depends on the other.
"""

from collections.abc import Collection, Generator, Mapping
from functools import cache
from typing import NamedTuple

from game.engine.dealer import Lineup
from game.engine.faults import InputError
from game.engine.zones import SEATS
from game.games import edition, editions
from game.network.messages import MOST_IDS
from game.sakura import formats
from game.sakura.catalogue import catalogue
from game.sakura.formats import FORMATS, Answer, Build, Choose, Fight, Pause, Reveal, Standing
from game.storage.network_games import READY_DECKS, Answers, Terms

HOST, GUEST = SEATS
_ONE_DUEL = "1/fight"
_RESULTS = (["0"], ["1"], [formats.DRAW])


class Bring(NamedTuple):
    """Its answer is a whole deck: the ids of any goddesses, and then of the cards."""

    key: str
    player: int


class Bout(NamedTuple):
    """A duel of either game. On the guest's computer, the host's cards are stand-ins."""

    key: str
    lineups: tuple[Lineup, ...]


Secret = Choose | Build | Bring
Task = Secret | Bout | Reveal | Pause


def formats_of(game: str) -> tuple[str, ...]:
    two = (name for name, each in FORMATS.items() if len(SEATS) in each.sizes)
    return (*two, READY_DECKS) if game == "sakura" else (READY_DECKS,)


def is_playable(terms: Terms) -> bool:
    return terms.game in editions() and terms.format in formats_of(terms.game)


def chooser(task: Secret) -> int:
    return task.player if isinstance(task, Bring) else formats.owners(task)[0]


def rematch_key(player: int) -> str:
    return f"again/{player}"


class Agenda:
    """Worked out from the answers alone, so it stands still while they do."""

    def __init__(self, terms: Terms, answers: Mapping[str, Answer]) -> None:
        self.terms, self._answers = terms, answers
        self.done: list[Task] = []
        self.open: list[Secret | Bout] = []
        """A duel, or the choices of one step that are yet to be made. Empty at the end."""
        run = self._run(Standing(len(SEATS)))
        task = next(run, None)
        while task is not None:
            if self.open and not _is_same_step(task, self.open[0]):
                break
            if (answer := self._answer(task)) is not None:
                self.done.append(task)
            else:
                assert not isinstance(task, Reveal | Pause)
                self.open.append(task)
                if isinstance(task, Bout):
                    break
                answer = _stand_in(task)
            task = _next(run, answer)

    @property
    def is_over(self) -> bool:
        return not self.open

    @property
    def bouts(self) -> list[Bout]:
        return [each for each in (*self.done, *self.open) if isinstance(each, Bout)]

    @property
    def rematches(self) -> tuple[str, ...]:
        """The kinds that may be offered at the end."""
        ready = self.terms.format == READY_DECKS
        return ("same", "sides", "decks", "afresh") if ready else ("same",)

    def asked_of(self, player: int) -> Secret | None:
        secrets = (each for each in self.open if not isinstance(each, Bout))
        return next((each for each in secrets if chooser(each) == player), None)

    def next_for(self, player: int, seen: Collection[str]) -> Task | None:
        """None while the player waits for the other, and at the end."""
        for task in self.done:
            if isinstance(task, Reveal | Pause | Bout) and task.key not in seen:
                return task
        return self.asked_of(player) or next((t for t in self.open if isinstance(t, Bout)), None)

    def standing(self, before: str | None = None) -> Standing:
        """Of a series: as it was when a task came up, or as it is."""
        run = self._run(standing := Standing(len(SEATS)))
        task = next(run, None)
        while task is not None and task.key != before:
            answer = self._answer(task)
            task = None if answer is None else _next(run, answer)
        return standing

    def is_valid(self, task: Secret, answer: Answer) -> bool:
        """Ids only, each as the catalogue spells it."""
        if isinstance(task, Bring):
            return self.is_deck(self._lineup(answer))
        return set(answer) <= _ids(self.terms.game) and formats.is_valid(task, answer)

    def is_deck(self, lineup: Lineup) -> bool:
        ids = (*lineup.goddesses, *lineup.cards)
        if not lineup.cards or len(ids) > MOST_IDS or not set(ids) <= _ids(self.terms.game):
            return False
        try:
            edition(self.terms.game).dealer.read_lineup(lineup.goddesses, lineup.cards)
        except InputError:
            return False
        return True

    def known_to(self, player: int) -> Answers:
        """The other's picks once both have picked, and of their deck only that it is ready."""
        known: Answers = {}
        for task in self.done:
            if isinstance(task, Reveal | Pause) or task.key not in self._answers:
                continue
            if isinstance(task, Bout) or chooser(task) == player:
                known[task.key] = list(self._answers[task.key])
            elif not (self.open and _is_same_step(task, self.open[0])):
                known[task.key] = list(self._answers[task.key]) if isinstance(task, Choose) else []
        offers = (key for key in map(rematch_key, SEATS) if key in self._answers)
        return known | {key: list(self._answers[key]) for key in offers}

    def offer_of(self, player: int) -> str | None:
        offered = self._answers.get(rematch_key(player), ())
        return next((kind for kind in self.rematches if [kind] == offered), None)

    def carried_over(self, rematch: str) -> Answers:
        if self.terms.format != READY_DECKS:
            return formats.carried_over(self._answers)
        decks = [list(self._answers[f"bring/{player}"]) for player in SEATS]
        decks = {"afresh": [], "decks": decks[::-1]}.get(rematch, decks)
        return {f"bring/{player}": deck for player, deck in enumerate(decks)}

    def _answer(self, task: Task) -> Answer | None:
        given = self._answers.get(task.key)
        if isinstance(task, Reveal | Pause):
            return ()
        if isinstance(task, Bout):
            return given if given in _RESULTS else None
        if isinstance(task, Choose) and task.among and len(task.among) == task.size:
            return [goddess.id for goddess in task.among]
        if given == [] and not isinstance(task, Choose):
            return _stand_in(task)
        return given if given is not None and self.is_valid(task, given) else None

    def _lineup(self, answer: Answer) -> Lineup:
        pair = 2 * edition(self.terms.game).dealer.has_goddesses
        return Lineup(tuple(answer[:pair]), tuple(answer[pair:]))

    def _run(self, standing: Standing) -> Generator[Task, Answer, None]:
        if self.terms.format == READY_DECKS:
            lineups = []
            for player in SEATS:
                lineups.append(self._lineup((yield Bring(f"bring/{player}", player))))
            yield Bout(_ONE_DUEL, tuple(lineups))
            return
        run, pack = FORMATS[self.terms.format].run(standing), edition("sakura").dealer.pack
        try:
            task = next(run)
            while True:
                if isinstance(task, Fight):
                    task = run.send((yield Bout(task.key, tuple(map(pack, task.decks)))))
                else:
                    task = run.send((yield task))
        except StopIteration:
            return


def _next(run: Generator[Task, Answer, None], answer: Answer) -> Task | None:
    try:
        return run.send(answer)
    except StopIteration:
        return None


def _is_same_step(one: Task, other: Task) -> bool:
    are_secret = isinstance(one, Secret) and isinstance(other, Secret)
    return are_secret and formats.step_of(one.key) == formats.step_of(other.key)


def _stand_in(task: Secret) -> Answer:
    return () if isinstance(task, Bring) else formats.stand_in(task)


@cache
def _ids(game: str) -> frozenset[str]:
    forms = catalogue().every_form() if edition(game).dealer.has_goddesses else ()
    return frozenset([card.id for card in edition(game).listing()] + [form.id for form in forms])
