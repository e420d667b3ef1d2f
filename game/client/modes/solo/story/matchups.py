"""What a campaign tells of a bout before it begins, for its briefing."""

from game.ai.simulation import AUTOMA
from game.campaigns.story.kits import Bout
from game.engine.dealer import Lineup
from game.lessons.briefing.points import Matchup
from game.sakura.dealer import duel_deck
from game.spirit.decks import colours_of, deck_of


def told_of_foe(bout: Bout) -> tuple[str, ...]:
    """Its goddesses or its colours, which the page before the bout shows."""
    if bout.opponent.goddesses:
        return tuple(her.id for her in duel_deck(bout.opponent).goddesses)
    return colours_of(deck_of(bout.opponent.cards))


def bout_matchup(game: str, own: Lineup, bout: Bout) -> Matchup:
    cards = duel_deck(own).cards if own.goddesses else deck_of(own.cards)
    names = tuple(sorted(face.id for face in cards))
    return Matchup(game, own.goddesses, names, told_of_foe(bout), bout.bot == AUTOMA)
