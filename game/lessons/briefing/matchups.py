"""From a game as it was dealt to its briefing, by way of what one seat may know of it."""

from typing import Any

from game.engine.state import State
from game.lessons.briefing import sakura, spirit
from game.lessons.briefing.points import Briefing, Matchup
from game.sakura.automa.seat import PassiveAutoma
from game.sakura.rules.state import DuelState

_BRIEFERS = {"sakura": sakura.brief, "spirit": spirit.brief}
_BROUGHT = ("deck", "hand", "specials")


def matchup_of(game: str, dealt: State[Any], seat: int) -> Matchup:
    piles = dealt.piles
    own = (card for card in piles.all() if card.owner == seat)
    cards = tuple(sorted(card.face.id for card in own if piles.place(card).zone.name in _BROUGHT))
    if not isinstance(dealt, DuelState):
        return Matchup(game, (), cards, ())
    mine, theirs = (tuple(her.id for her in dealt.goddesses[each]) for each in (seat, 1 - seat))
    return Matchup(game, mine, cards, theirs, dealt.seats[1 - seat].name == PassiveAutoma.name)


def brief(matchup: Matchup) -> Briefing:
    return _BRIEFERS[matchup.game](matchup)
