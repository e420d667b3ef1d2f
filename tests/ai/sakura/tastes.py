"""Judges with plain likes, which stand in for the network when decks and goddesses are chosen."""

from game.ai.evaluators import Evaluator
from game.ai.judges import Judge
from game.ai.sakura.guides import GUIDES
from game.sakura.rules.board import DECK, SPECIALS


class _Taste(Evaluator):
    def __init__(self, rate):
        self._rate = rate

    def estimate(self, game, seat):
        state = game.state
        held = {
            card.face.name["en"] for zone in (DECK, SPECIALS) for card in state.piles(zone, seat)
        }
        mine, theirs = ({form.id for form in state.goddesses[s]} for s in (seat, 1 - seat))
        return self._rate(held, mine, theirs, state.active == seat)


def judge_by(rate):
    """`rate` gets the names of its cards, both pairs' ids, and whether it goes first."""
    return Judge(_Taste(rate), GUIDES)


def taste(cards=(), teams=(), beats=()):
    """`cards` has worths by name. `teams` has them by goddesses together, as "yurina saine".

    In `beats`, "yurina saine" is what the first gains against the second.
    """
    cards, teams, beats = dict(cards), dict(teams), dict(beats)

    def side(mine, theirs):
        together = sum(worth for ids, worth in teams.items() if set(ids.split()) <= mine)
        return together + sum(beats.get(f"{one} {other}", 0) for one in mine for other in theirs)

    def rate(held, mine, theirs, _):
        return sum(cards.get(name, 0) for name in held) + side(mine, theirs) - side(theirs, mine)

    return judge_by(rate)
