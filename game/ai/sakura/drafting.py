"""How the rival gets through a series: its goddesses, its strike and its decks.

It goes by its task and its seed alone, so it never knows more than a person in its seat would.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations
from statistics import fmean

from game.ai.judges import Judge
from game.ai.registry import trained_judge
from game.ai.sakura.deck_building import built_deck
from game.ai.sakura.pair_values import edge, strength, suited
from game.engine.rng import Rng
from game.sakura.catalogue import catalogue
from game.sakura.decks.deck import Deck, stock_deck
from game.sakura.formats import Build, Choose, Goddesses
from game.sakura.rules.faces import Goddess

_ADAPTIVE = ("expert", "master")
_SENSIBLE = ("adept", *_ADAPTIVE)
_MORE_IN_MIND = 4
"""From the whole roster it weighs only so many more than it needs, or it would never vary."""
_SAMPLE = 5
"""Of the pairs that it may meet, or the partners that a goddess may get, it weighs so many."""


def computer_answer(
    task: Choose | Build, rng: Rng, level: str | None = None, judge: Judge | None = None
) -> list[str]:
    """Any bot that is not a level picks as the novice does. The usual judge is the shipped one."""
    if isinstance(task, Build):
        return [face.id for face in _deck(task.pair, task.rival, level, judge).cards]
    return [goddess.id for goddess in _choose(task, rng, level, judge)]


def challenger(opponent: Goddesses, rng: Rng, level: str, judge: Judge | None = None) -> Deck:
    """A pair and a deck for a single duel against a pair that is already known."""
    task = Choose("", "pick", (1,), 2, shown=((0, opponent),))
    return _deck(_choose(task, rng, level, judge), opponent, level, judge)


def _deck(pair: Goddesses, rival: Goddesses, level: str | None, judge: Judge | None) -> Deck:
    if level not in _SENSIBLE:
        return stock_deck(pair)
    against = rival if level in _ADAPTIVE else ()
    return built_deck(Deck(pair, ()), against, judge or trained_judge("sakura"))


def _choose(task: Choose, rng: Rng, level: str | None, judge: Judge | None) -> Goddesses:
    cards = catalogue()
    among = task.among or [rng.choice(cards.forms_of(goddess)) for goddess in cards.roster()]
    offered = tuple(rng.shuffled(among))
    if level not in _SENSIBLE:
        return offered[: task.size]
    if task.among:
        choices = list(combinations(offered, task.size))
    else:  # It builds around a favourite of the day.
        others = offered[1 : task.size + _MORE_IN_MIND]
        choices = [(offered[0], *rest) for rest in combinations(others, task.size - 1)]
    drafter = _Drafter(task, rng, level in _ADAPTIVE, judge or trained_judge("sakura"))
    return max(choices, key=drafter.rate)


class _Drafter:
    """Rates the answers to one task, all against the same sample of what it cannot know."""

    def __init__(self, task: Choose, rng: Rng, adapts: bool, judge: Judge) -> None:
        self._task, self._adapts, self._judge = task, adapts, judge
        self._anyone = rng.shuffled(catalogue().roster())
        shown = [pair for _, each in task.shown for pair in combinations(each, 2)]
        self._shown_pairs = rng.shuffled(shown)[:_SAMPLE]

    def rate(self, chosen: Goddesses) -> float:
        return {
            "register": self._registering,
            "pick": self._picking,
            "strike": self._striking,
            "partner": self._partnering,
            "spare": self._sparing,
        }[self._task.step](chosen)

    def _registering(self, chosen: Goddesses) -> float:
        if len(chosen) % 2 == 0:
            return self._shared_out(chosen)
        pairs = [strength(pair, self._judge) for pair in combinations(chosen, 2)]
        return min(pairs) if self._adapts else fmean(pairs)  # A strike will leave the worst.

    def _picking(self, chosen: Goddesses) -> float:
        """Those left must pair up too. Each will have its duel, so the best suited goes now."""
        worth = strength(chosen, self._judge) + self._shared_out(self._left(chosen))
        return worth + self._suited(chosen, self._shown_pairs)

    def _striking(self, chosen: Goddesses) -> float:
        """What is shown is its own three, of which the opponent will strike one."""
        left = self._left(chosen)
        if not self._adapts:
            return -strength(left, self._judge)
        return min(edge(own, left, self._judge) for own in self._shown_pairs)

    def _partnering(self, chosen: Goddesses) -> float:
        """Partners must come from different pairs, and are shown. The weaker gives less away."""
        partners = (*chosen, *(each for _, shown in self._task.shown for each in shown))
        spares = self._left(chosen)
        best = max(
            self._total(pairs)
            for pairs in _pairings((*partners, *spares))
            if not any(one in partners and other in partners for one, other in pairs)
        )
        # Both goddesses of a pair lead to the same total, so this only breaks the tie.
        shows = self._total([(*chosen, spare) for spare in spares])
        return round(best, 6) - self._adapts * 1e-8 * shows

    def _sparing(self, chosen: Goddesses) -> float:
        """A spare goes where she adds more than to just anyone, as the mates need one too."""
        (spare,), ((_, own), (_, (facing,))) = chosen, self._task.shown
        pair = (*own, spare)
        usually = self._total(self._pairs_of(spare)) / _SAMPLE
        return strength(pair, self._judge) - usually + self._suited(pair, self._pairs_of(facing))

    def _suited(self, pair: Goddesses, theirs: Sequence[Goddesses]) -> float:
        if not (self._adapts and theirs):
            return 0.0
        return fmean(suited(pair, each, self._judge) for each in theirs)

    def _pairs_of(self, form: Goddess) -> list[Goddesses]:
        others = [other for other in self._anyone if other.base != form.base]
        return [(form, other) for other in others[:_SAMPLE]]

    def _left(self, chosen: Goddesses) -> Goddesses:
        return _without(self._task.among or (), chosen)

    def _shared_out(self, goddesses: Goddesses) -> float:
        return max(map(self._total, _pairings(goddesses)))

    def _total(self, pairs: Sequence[Goddesses]) -> float:
        return sum(strength(pair, self._judge) for pair in pairs)


def _pairings(goddesses: Goddesses) -> Iterator[list[Goddesses]]:
    if len(goddesses) < 2:
        yield []
        return
    first, rest = goddesses[0], goddesses[1:]
    for second in rest:
        for others in _pairings(_without(rest, (second,))):
            yield [(first, second), *others]


def _without(goddesses: Goddesses, gone: Goddesses) -> Goddesses:
    return tuple(each for each in goddesses if each not in gone)
