"""Between moves and the cards on a table, so that an interface needs to know no rule."""

from typing import NamedTuple

from game.engine.advice import Adviser
from game.engine.decisions import PASS, Decision, Move, Pick
from game.engine.match import Match
from game.engine.zones import Viewer
from game.spirit.board import DECK, FIELD
from game.spirit.choices import Question, field_names
from game.spirit.faces import Card
from game.spirit.spirit_game import SpiritGame


class Aim(NamedTuple):
    """The tags of the cards that a move is about.

    Copies in a hand or a graveyard are one move, so there may be several; the first is the one
    that would move. A card in a deck has none, and goes by the id in the move.
    """

    sources: tuple[int, ...] = ()
    targets: tuple[int, ...] = ()


class Aims(NamedTuple):
    by_move: dict[Move, Aim]
    names: dict[int, str]
    """By tag, what a move calls each card that the viewer can see."""
    pile_pick: Pick | None
    """A pick from a deck or a graveyard, whose cards are not spread on the table."""

    def move_with(self, verb: str, *tags: int) -> Move:
        """The move that does `verb` with these cards, legal or not.

        An attack takes the attacker's tag, then the target's unless it is at the player.
        """
        return Move(verb, tuple(self.names[tag] for tag in tags))


class SpiritAdviser(Adviser):
    def aims(self, match: Match[SpiritGame], viewer: Viewer) -> Aims:
        game, decision = match.game, match.decision
        assert isinstance(decision, Question)
        return Aims(aims(game, decision, viewer), _names(game, viewer), _pile_pick(decision))


def aims(game: SpiritGame, decision: Decision, viewer: Viewer) -> dict[Move, Aim]:
    """An aim for every option, in the tags of the deciding seat or of a viewer who sees all."""
    assert isinstance(decision, Question) and viewer in (decision.seat, None)
    found = dict.fromkeys(decision.options, Aim())
    asker = _tags(game, viewer, decision.source, copies=False)
    for move, cards in decision.about.items():
        named = [_tags(game, viewer, card) for card in cards]
        if move.verb in ("choose", "yes"):
            found[move] = Aim(asker, *named)
        elif move.verb == "block":
            found[move] = Aim(named[0], asker)
        else:
            found[move] = Aim(*named)
    return found


def _names(game: SpiritGame, viewer: Viewer) -> dict[int, str]:
    """They are in the order of their tags, since that of the cards would tell of the decks."""
    piles = game.state.piles
    names = field_names(game, 0) | field_names(game, 1)
    cards = {tag: card for card in piles.all() if (tag := piles.see(viewer, card).tag)}
    return {tag: names.get(cards[tag], cards[tag].face.id) for tag in sorted(cards)}


def _pile_pick(decision: Question) -> Pick | None:
    if decision.zone in (None, FIELD):
        return None
    cards = tuple(move.cards[0] for move in decision.options if move.cards)
    return Pick(cards, int(PASS not in decision.options), 1) if cards else None


def _tags(
    game: SpiritGame, viewer: Viewer, card: Card | None, *, copies: bool = True
) -> tuple[int, ...]:
    piles = game.state.piles
    if card is None or (zone := piles.place(card).zone) is DECK:
        return ()
    pile = piles(zone, card.owner) if copies and zone is not FIELD else (card,)
    return tuple(piles.see(viewer, each).tag for each in pile if each.face is card.face)
