"""Which games are played: the decks, the seats and the seeds."""

from collections.abc import Callable, Iterator, Sequence
from itertools import count
from pathlib import Path
from typing import NamedTuple

from game.devtools.strength.records import Fixture
from game.engine.dealer import Lineup
from game.engine.faults import TerminalError
from game.engine.reading import located, read_text
from game.engine.rng import Rng
from game.games import edition
from game.sakura.catalogue import catalogue
from game.sakura.decks.deck import random_deck

EACH = "each"

_APART_FROM_TRAINING = 0x5EED_7E57 << 32
"""Mixed into the seed, so that no other command deals these games from the same number."""
_MOST_DRAWS = 1000


class Plan(NamedTuple):
    game: str
    bots: tuple[str, str]
    seed: int
    decks: Sequence[Lineup] = ()
    """To draw from. With none, decks are random."""
    goddesses: Sequence[str] = ()
    """The first bot takes each in turn, for two games."""


def fixtures(plan: Plan, is_playable: Callable[[Lineup], bool]) -> Iterator[Fixture]:
    """Without end, in twos. In the second the bots change seats, and so decks.

    A bot that must take a goddess keeps her deck.
    """
    seeds = Rng(plan.seed ^ _APART_FROM_TRAINING)
    for pair in count():
        rng = Rng(seeds.seed())
        goddess = plan.goddesses[pair % len(plan.goddesses)] if plan.goddesses else None
        decks = _draw(plan, goddess, rng, is_playable), _draw(plan, None, rng, is_playable)
        yield Fixture(2 * pair + 1, plan.game, plan.bots, decks, rng.seed(), 0, goddess)
        decks = decks[::-1] if goddess else decks
        yield Fixture(2 * pair + 2, plan.game, plan.bots[::-1], decks, rng.seed(), 1, goddess)


def read_decks(path: Path, game: str) -> list[Lineup]:
    """A code, a link or a ready deck's id on each line. `#` opens a line of comment."""
    dealer, decks = edition(game).dealer, []
    for number, line in enumerate(read_text(path).split("\n"), 1):
        if line.strip() and not line.lstrip().startswith("#"):
            with located(path, f"line {number}"):
                decks.append(dealer.pack(dealer.named_deck(line.strip())))
    if not decks:
        raise TerminalError("it lists no decks").at(path)
    return decks


def goddesses_called(name: str) -> list[str]:
    if name == EACH:
        return [goddess.base for goddess in catalogue().roster()]
    return [catalogue().goddess(edition("sakura").dealer.choice_id(name)).base]


def _draw(
    plan: Plan, goddess: str | None, rng: Rng, is_playable: Callable[[Lineup], bool]
) -> Lineup:
    dealer = edition(plan.game).dealer
    for _ in range(_MOST_DRAWS):
        if goddess is not None:
            lineup = _deck_with(goddess, rng)
        elif plan.decks:
            lineup = rng.choice(plan.decks)
        else:
            lineup = dealer.pack(dealer.random_deck(rng))
        if is_playable(lineup):
            return lineup
    raise TerminalError("the other checkout can play none of these decks")


def _deck_with(goddess: str, rng: Rng) -> Lineup:
    known = catalogue()
    partner = rng.choice([other for other in known.roster() if other.base != goddess])
    two = sorted((known.first_form(goddess), partner), key=lambda each: each.number)
    pair = [rng.choice(known.forms_of(each)) for each in two]
    return edition("sakura").dealer.pack(random_deck(rng, pair))
