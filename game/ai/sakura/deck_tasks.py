"""Tasks for a `Thinker` about decks and goddesses. The network is loaded only where one is run.

Cards and goddesses hold functions, so they go to the worker and come back as ids.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from game.ai.registry import trained_judge
from game.ai.sakura.deck_building import built_deck, clear_swap
from game.ai.sakura.drafting import challenger, computer_answer
from game.engine.dealer import Lineup
from game.engine.rng import Rng
from game.engine.words import Phrase, phrase
from game.sakura.catalogue import catalogue
from game.sakura.dealer import duel_deck, duel_lineup
from game.sakura.decks.deck import Deck
from game.sakura.formats import Build, Choose, Goddesses
from game.sakura.rules.faces import Goddess

_Ids = tuple[str, ...]


def suggestion(start: Deck, rival: Sequence[Goddess] = ()) -> Callable[[], Lineup]:
    """A whole deck that keeps the cards of `start`."""
    return partial(_suggest, duel_lineup(start), _ids(rival))


def swap_advice(deck: Deck, rival: Sequence[Goddess]) -> Callable[[], Phrase | None]:
    return partial(_advise, duel_lineup(deck), _ids(rival))


def challenge(opponent: Goddesses, rng: Rng, level: str) -> Callable[[], Lineup]:
    """The rival's own pair and deck, for a single duel."""
    return partial(_challenge, _ids(opponent), rng.seed(), level)


def drafted(task: Choose | Build, rng: Rng, level: str | None) -> Callable[[], list[str]]:
    """A computer seat's answer in a series. Nothing else of the series is sent."""
    if isinstance(task, Build):
        return partial(_build, _ids(task.pair), _ids(task.rival), level)
    shown = [(player, _ids(goddesses)) for player, goddesses in task.shown]
    bare = task._replace(among=None, shown=())
    return partial(_choose, bare, _ids(task.among or ()), shown, rng.seed(), level)


def _suggest(start: Lineup, rival: _Ids) -> Lineup:
    return duel_lineup(built_deck(duel_deck(start), _forms(rival), trained_judge("sakura")))


def _advise(deck: Lineup, rival: _Ids) -> Phrase | None:
    if (found := clear_swap(duel_deck(deck), _forms(rival), trained_judge("sakura"))) is None:
        return None
    swap, points = found
    return phrase("decks.advice.swap", card_old=swap.old.id, card_new=swap.new.id, n=points)


def _challenge(opponent: _Ids, seed: int, level: str) -> Lineup:
    return duel_lineup(challenger(_forms(opponent), Rng(seed), level))


def _build(pair: _Ids, rival: _Ids, level: str | None) -> list[str]:
    return computer_answer(Build("", 0, _forms(pair), _forms(rival)), Rng(0), level)


def _choose(
    bare: Choose, among: _Ids, shown: Sequence[tuple[int, _Ids]], seed: int, level: str | None
) -> list[str]:
    seen = tuple((player, _forms(ids)) for player, ids in shown)
    return computer_answer(bare._replace(among=_forms(among) or None, shown=seen), Rng(seed), level)


def _ids(forms: Iterable[Goddess]) -> _Ids:
    return tuple(form.id for form in forms)


def _forms(ids: _Ids) -> Goddesses:
    return tuple(map(catalogue().goddess, ids))
