"""How the rival gets through a series: its goddesses, its strike and its decks.

It goes by its task and its seed alone, so it never knows more than a person in its seat would.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import combinations
from statistics import fmean

from game.ai.sakura.deck_fitting import fitted_deck
from game.ai.sakura.matchups import Pair, edge, strength
from game.engine.rng import Rng
from game.sakura.catalogue import catalogue
from game.sakura.decks.deck import Deck, ready_decks, suggested_deck
from game.sakura.formats import Build, Choose, Goddesses
from game.sakura.rules.faces import Goddess

_SENSIBLE, _ADAPTIVE = "adept", "master"
_MORE_IN_MIND = 4
"""From the whole roster it weighs only so many more than it needs, or it would never vary."""


def computer_answer(task: Choose | Build, rng: Rng, level: str | None = None) -> list[str]:
    """Any bot but the adept and the master picks as the novice does, on a whim."""
    if isinstance(task, Build):
        return [face.id for face in _deck(task.pair, task.rival, level).cards]
    return [goddess.id for goddess in _choose(task, rng, level)]


def challenger(opponent: Goddesses, rng: Rng, level: str) -> Deck:
    """A pair and a deck for a single duel against a pair that is already known."""
    task = Choose("", "pick", (1,), 2, shown=((0, opponent),))
    return _deck(_choose(task, rng, level), opponent, level)


def _deck(pair: Goddesses, rival: Goddesses, level: str | None) -> Deck:
    if level not in (_SENSIBLE, _ADAPTIVE):
        return suggested_deck(pair)
    return fitted_deck(pair, rival if level == _ADAPTIVE else ())


def _choose(task: Choose, rng: Rng, level: str | None) -> Goddesses:
    cards = catalogue()
    among = task.among or [rng.choice(cards.forms_of(goddess)) for goddess in cards.roster()]
    offered = tuple(rng.shuffled(among))
    if level not in (_SENSIBLE, _ADAPTIVE):
        return offered[: task.size]
    if task.among:
        choices = list(combinations(offered, task.size))
    else:  # It builds around a favourite of the day.
        others = offered[1 : task.size + _MORE_IN_MIND]
        choices = [(offered[0], *rest) for rest in combinations(others, task.size - 1)]
    judge = _JUDGES[task.step]
    return max(choices, key=lambda chosen: judge(task, chosen, level == _ADAPTIVE))


def _registering(task: Choose, chosen: Goddesses, adapts: bool) -> float:
    if len(chosen) % 2 == 0:
        return _shared_out(chosen)
    pairs = [_strength(*pair) for pair in combinations(chosen, 2)]
    return min(pairs) if adapts else fmean(pairs)  # The opponent's strike will leave the worst.


def _picking(task: Choose, chosen: Goddesses, adapts: bool) -> float:
    """Those left must make pairs too. Each will have its duel, so now is for the best suited."""
    theirs = [pair for _, shown in task.shown for pair in combinations(shown, 2)]
    adapts = adapts and bool(theirs)
    if not task.among:
        return _against(chosen, theirs) if adapts else strength(chosen)
    suited = _against(chosen, theirs) - _against(chosen, _usual_pairs()) if adapts else 0.0
    return suited + strength(chosen) + _shared_out(_without(task.among, chosen))


def _striking(task: Choose, chosen: Goddesses, adapts: bool) -> float:
    left = _without(task.among or (), chosen)
    if not adapts:
        return -strength(left)
    ((_, own),) = task.shown
    return min(edge(pair, left) for pair in combinations(own, 2))


def _partnering(task: Choose, chosen: Goddesses, adapts: bool) -> float:
    """Partners must come from different pairs. The master shows the one that gives least away."""
    partners = (*chosen, *(each for _, shown in task.shown for each in shown))
    spares = _without(task.among or (), chosen)
    best = max(
        _total(pairs)
        for pairs in _pairings((*partners, *spares))
        if not any(one in partners and other in partners for one, other in pairs)
    )
    # Both goddesses of a pair lead to the same total, so this only breaks the tie.
    return round(best, 6) - adapts * 1e-8 * strength(chosen)


def _sparing(task: Choose, chosen: Goddesses, adapts: bool) -> float:
    """A spare goes where she adds more than she would to just anyone, as the mates need one too."""
    (spare,), ((_, own), (_, opposite)) = chosen, task.shown
    worth = strength((*own, spare)) - _usual_strength(spare)
    if adapts:
        (facing,) = opposite
        theirs = [(facing, other) for other in _others(facing)]
        worth += _against((*own, spare), theirs) - _usual_strength(spare) / 2
    return worth


_JUDGES: dict[str, Callable[[Choose, Goddesses, bool], float]] = {
    "register": _registering,
    "pick": _picking,
    "strike": _striking,
    "partner": _partnering,
    "spare": _sparing,
}


def _against(pair: Pair, theirs: Sequence[Pair]) -> float:
    return fmean(edge(pair, each) for each in theirs)


@cache
def _strength(one: Goddess, other: Goddess) -> float:
    return strength((one, other))


def _usual_pairs() -> list[Pair]:
    return [each.deck.goddesses for each in ready_decks().values() if not each.deck.is_first_duel]


def _others(form: Goddess) -> list[Goddess]:
    return [each for each in catalogue().roster() if each.base != form.base]


def _usual_strength(form: Goddess) -> float:
    return fmean(_strength(form, other) for other in _others(form))


def _shared_out(goddesses: Goddesses) -> float:
    return max(map(_total, _pairings(goddesses)))


def _total(pairs: Sequence[Pair]) -> float:
    return sum(_strength(*pair) for pair in pairs)


def _pairings(goddesses: Goddesses) -> Iterator[list[Pair]]:
    if len(goddesses) < 2:
        yield []
        return
    first, rest = goddesses[0], goddesses[1:]
    for second in rest:
        for others in _pairings(_without(rest, (second,))):
            yield [(first, second), *others]


def _without(goddesses: Goddesses, gone: Goddesses) -> Goddesses:
    return tuple(each for each in goddesses if each not in gone)
