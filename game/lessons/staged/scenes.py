"""What a staged level stands on: a deck being built, or a series whose goddesses are picked."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from game.engine.reading import InputError
from game.engine.words import Translated
from game.sakura import formats
from game.sakura.catalogue import catalogue
from game.sakura.decks.deck import Deck, draft, stock_deck, why_unfinished
from game.sakura.formats import Build, Choose, Fight, Goddesses, Reveal
from game.sakura.rules.faces import Face, Goddess

Ids = tuple[str, ...]


@dataclass(frozen=True)
class Building:
    pair: Goddesses
    rival: Goddesses
    held: Ids = ()

    @property
    def cards(self) -> tuple[Face, ...]:
        return tuple(catalogue().faces[name] for name in self.held)

    @property
    def is_complete(self) -> bool:
        return why_unfinished(Deck(self.pair, self.cards)) is None

    def can_hold(self, ids: Ids) -> bool:
        faces = catalogue().faces
        return len(draft(self.pair, (faces[n] for n in set(ids) if n in faces)).cards) == len(ids)

    def confirmed(self) -> "Building":
        return self


class Turn(NamedTuple):
    """How far a series has come."""

    choice: Choose | None
    """The learner's next pick, if one comes before the next duel."""
    reveal: Reveal | None
    """The latest."""


@dataclass(frozen=True)
class Picking:
    """The real format is run, so a level cannot teach a rule that the game does not have."""

    format: str
    own: tuple[Ids, ...]
    """The learner's picks so far."""
    theirs: tuple[Ids, ...]
    """For each of the opponent's picks, the goddesses that it prefers."""
    winners: tuple[int, ...]
    held: Ids = ()

    @property
    def players(self) -> int:
        return formats.FORMATS[self.format].sizes[0]

    @property
    def picked(self) -> Goddesses:
        return tuple(catalogue().goddesses[name] for name in self.held)

    @property
    def offered(self) -> Goddesses:
        choice = self.turn.choice
        return () if choice is None else _offered(choice)

    @property
    def is_complete(self) -> bool:
        return self.turn.choice is not None and len(self.held) == self.turn.choice.size

    @cached_property
    def turn(self) -> Turn:
        """Raises `InputError` for a pick or a winner that the format has no place for."""
        own, theirs, winners = list(self.own), iter(self.theirs), list(self.winners)
        run = formats.FORMATS[self.format].run(formats.Standing(self.players))
        task: formats.Task | None = next(run)
        reveal = None
        while task is not None:
            answer: Ids = ()
            if isinstance(task, Choose) and not self.is_ally(task.choosers[0]):
                answer = preferred(task, next(theirs, ()))
            elif isinstance(task, Choose):
                if not own:
                    break
                if not formats.is_valid(task, answer := own.pop(0)):
                    raise bad_pick(task).at(f"a {len(self.own) - len(own)}")
            elif isinstance(task, Fight):
                if not winners:
                    break
                answer = (str(winners.pop(0)),)
            elif isinstance(task, Build):
                answer = tuple(face.id for face in stock_deck(task.pair).cards)
            elif isinstance(task, Reveal):
                reveal = task
            try:
                task = run.send(answer)
            except StopIteration:
                task = None
        if own:
            raise InputError("fault.staged.late_pick", n=len(self.own) - len(own) + 1).at("a")
        if winners:
            raise InputError("fault.staged.winners").at("winners")
        return Turn(task if isinstance(task, Choose) else None, reveal)

    def is_ally(self, player: int) -> bool:
        return player < self.players // 2

    def can_hold(self, ids: Ids) -> bool:
        choice, bases = self.turn.choice, {each.base for each in self.offered if each.id in ids}
        return choice is not None and len(bases) == len(ids) <= choice.size

    def confirmed(self) -> "Picking":
        return replace(self, own=(*self.own, self.held), held=())


Scene = Building | Picking


def preferred(choice: Choose, liked: Ids = ()) -> Ids:
    """A legal answer: those liked that are on offer, and then the first that are."""
    offered = {each.id: each for each in _offered(choice)}
    by_base: dict[str, str] = {}
    for name in (*liked, *offered):
        if name in offered:
            by_base.setdefault(offered[name].base, name)
    return tuple(by_base.values())[: choice.size]


def bad_pick(choice: Choose) -> InputError:
    if not (among := choice.among):
        return InputError("fault.staged.pick_any", n=choice.size)
    names = Translated.build(
        lambda each: ", ".join(f"{her.name[each]} ({her.id})" for her in among)
    )
    return InputError("fault.staged.pick", n=choice.size, names=names)


def _offered(choice: Choose) -> tuple[Goddess, ...]:
    return choice.among or tuple(catalogue().every_form())
