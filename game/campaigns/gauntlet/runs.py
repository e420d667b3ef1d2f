"""One run: what its seed deals, what has been chosen and fought, and what comes next."""

from enum import Enum, auto
from functools import cached_property
from itertools import combinations, count
from typing import Annotated, NamedTuple

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from game.campaigns.gauntlet.reading import CHOICES, MAX_STAGES, Gauntlet, Stage
from game.campaigns.gauntlet.seeds import MAX_LENGTH, rng_for
from game.engine.events import Result
from game.engine.reading import InputError
from game.sakura.catalogue import catalogue
from game.sakura.decks.deck import Deck, ReadyDeck, check_deck
from game.sakura.rules.board import LIFE, START_LIFE
from game.sakura.rules.faces import Goddess
from game.sakura.rules.state import DuelState
from game.sakura.rules.twist_schema import Twist
from game.sakura.setup import new_duel
from game.sakura.twists.conditions import own_turns
from game.sakura.twists.giving import give_twists

PLAYER, AUTOMA = 0, 1

Seed = Annotated[str, Meta(pattern=rf"\A[A-Z0-9-]{{1,{MAX_LENGTH}}}\Z")]
_Count = Annotated[int, Meta(ge=0, le=9999)]


class Fought(msgspec.Struct, frozen=True):
    won: bool
    life: _Count
    turns: _Count
    """The player's own."""


class Choices(msgspec.Struct, frozen=True):
    """All that is stored of a run. The rest follows from its seed.

    Version 1 of the stored file has no `roster` or `pairs_apart`. The defaults are what its
    runs were dealt by, so a new run comes from `new_run`.
    """

    gauntlet: str
    seed: Seed
    goddesses: tuple[str, ...] = ()
    cards: tuple[str, ...] = ()
    boons: tuple[str, ...] = ()
    duels: Annotated[tuple[Fought, ...], Meta(max_length=MAX_STAGES)] = ()
    match: str | None = None
    """The id of the duel in progress."""
    roster: _Count = 14
    """The number of the last goddess that the game had when the run began."""
    pairs_apart: bool = False
    """Whether the pairs on offer avoid sharing a goddess."""


class Phase(Enum):
    DECK = auto()
    BOON = auto()
    DUEL = auto()
    OVER = auto()


class Foe(NamedTuple):
    stage: Stage
    pair: tuple[Goddess, ...]
    twists: tuple[Twist, ...]


class Points(NamedTuple):
    stage: int
    life: int
    speed: int


class Run:
    """It never changes: each step gives a new one."""

    def __init__(self, gauntlet: Gauntlet, choices: Choices) -> None:
        """Raises `InputError` for choices that this gauntlet could not have led to."""
        self.gauntlet, self.choices = gauntlet, choices
        self.seed, self.duels = choices.seed, choices.duels
        self.wins = sum(duel.won for duel in self.duels)
        cards, known = catalogue(), {boon.id: boon for boon in gauntlet.boons}
        self.deck = Deck(
            tuple(map(cards.goddess, choices.goddesses)), tuple(map(cards.find, choices.cards))
        )
        if choices.goddesses or self.duels:
            check_deck(self.deck)
        if len(self.duels) > len(gauntlet.stages) or not all(d.won for d in self.duels[:-1]):
            raise InputError("fault.gauntlet.duels")
        if len(known.keys() & choices.boons) != len(choices.boons) or not (
            0 <= self.wins - len(choices.boons) <= 1
        ):
            raise InputError("fault.gauntlet.boons")
        self.boons = tuple(known[name] for name in choices.boons)

    @property
    def cleared(self) -> bool:
        return self.wins == len(self.gauntlet.stages)

    @property
    def phase(self) -> Phase:
        if self.cleared or self.wins < len(self.duels):
            return Phase.OVER
        if not self.deck.goddesses:
            return Phase.DECK
        return Phase.BOON if len(self.boons) < self.wins else Phase.DUEL

    @cached_property
    def foes(self) -> tuple[Foe, ...]:
        """No pair and no drawn twist comes twice, as far as the stages' lists allow."""
        rng, foes = rng_for(self.seed, "foes"), list[Foe]()
        for stage in self.gauntlet.stages:
            known = tuple(filter(self._knows, stage.pairs)) or stage.pairs
            pairs = [pair for pair in known if all(pair != foe.pair for foe in foes)]
            fresh = [each for each in stage.one_of if all(each not in f.twists for f in foes)]
            drawn = (rng.choice(fresh or stage.one_of),) if stage.one_of else ()
            foes.append(Foe(stage, rng.choice(pairs or known), (*stage.twists, *drawn)))
        return tuple(foes)

    @property
    def decks_on_offer(self) -> list[ReadyDeck]:
        """The first in the seed's order that share as few goddesses as the list allows."""
        decks = self.gauntlet.decks
        known = [ready for ready in decks if self._knows(ready.deck.goddesses)] or decks
        order = rng_for(self.seed, "decks").shuffled(known)
        return next(
            list(offer)
            for most in count(0 if self.choices.pairs_apart else 2 * CHOICES)
            for offer in combinations(order, min(CHOICES, len(order)))
            if _repeats(offer) <= most
        )

    @property
    def boons_on_offer(self) -> list[Twist]:
        """The same for everyone with this seed, and none is offered twice."""
        order, taken = rng_for(self.seed, "boons").shuffled(self.gauntlet.boons), len(self.boons)
        # If the file has been edited in mid-run, one that is held may have moved up the order.
        turned = order[taken * CHOICES :] + order[: taken * CHOICES]
        return [boon for boon in turned if boon not in self.boons][:CHOICES]

    @property
    def life(self) -> int:
        """What the next duel starts with. The mending rounds up."""
        left = min(START_LIFE, self.duels[-1].life) if self.duels else START_LIFE
        return max(1, left - (left - START_LIFE) * self.gauntlet.mend // 100)

    def points(self, at: int) -> Points:
        duel, score = self.duels[at], self.gauntlet.score
        if not duel.won:
            return Points(0, 0, 0)
        speed = score.turn * max(0, score.par - duel.turns)
        return Points(score.stage * (at + 1), score.life * duel.life, speed)

    @property
    def score(self) -> int:
        duels = sum(sum(self.points(at)) for at in range(len(self.duels)))
        return duels + self.gauntlet.score.clear * self.cleared

    def deal(self) -> DuelState:
        """The next duel, before its opening hands."""
        assert self.phase is Phase.DUEL
        foe, seed = self.foes[self.wins], rng_for(self.seed, f"duel {self.wins}").seed()
        decks = self.deck, Deck(foe.pair, ())
        state = new_duel(decks, seed, automa=AUTOMA, variants=foe.stage.variants)
        state.tokens[LIFE[PLAYER]] = self.life
        give_twists(state, PLAYER, (*foe.twists, *self.boons))
        return state

    def with_deck(self, deck: Deck) -> "Run":
        """One of the decks on offer, or later any deck of the same pair."""
        pairs = [self.deck] if self.deck.goddesses else [r.deck for r in self.decks_on_offer]
        assert self.choices.match is None and any(deck.is_for(each.goddesses) for each in pairs)
        goddesses, cards = tuple(g.id for g in deck.goddesses), tuple(f.id for f in deck.cards)
        return self._with(goddesses=goddesses, cards=cards)

    def with_boon(self, boon: Twist) -> "Run":
        assert self.phase is Phase.BOON and boon in self.boons_on_offer
        return self._with(boons=(*self.choices.boons, boon.id))

    def at_match(self, match: str | None) -> "Run":
        return self._with(match=match)

    def after(self, result: Result, life: int, turn: int) -> "Run":
        """Once the duel has ended so. A draw ends the run as a loss does."""
        assert self.phase is Phase.DUEL
        fought = Fought(result.winner == PLAYER, life, own_turns(turn))
        return self._with(duels=(*self.duels, fought), match=None)

    def _knows(self, pair: tuple[Goddess, ...]) -> bool:
        return all(goddess.number <= self.choices.roster for goddess in pair)

    def _with(self, **changes: object) -> "Run":
        return Run(self.gauntlet, replace(self.choices, **changes))


def new_run(gauntlet: Gauntlet, seed: str) -> Run:
    last = catalogue().roster()[-1].number
    return Run(gauntlet, Choices(gauntlet.id, seed, roster=last, pairs_apart=True))


def _repeats(offer: tuple[ReadyDeck, ...]) -> int:
    """Another form of a goddess counts as her."""
    goddesses = [form.base for ready in offer for form in ready.deck.goddesses]
    return len(goddesses) - len(set(goddesses))
