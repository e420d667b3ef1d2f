"""Picking the card that an effect is about, and the picks that several cards have in common."""

from typing import TYPE_CHECKING

from game.engine.decisions import PASS, Move
from game.engine.words import Phrase, phrase
from game.spirit import choices
from game.spirit.board import DECK, FIELD, GRAVEYARD
from game.spirit.faces import Card, Picks

if TYPE_CHECKING:
    from game.spirit.play import Play


def is_anima(_: "Play", card: Card) -> bool:
    return card.face.is_anima


ANY_ANIMA = Picks(FIELD, "either", is_anima)
MY_ANIMA = Picks(FIELD, "mine", is_anima)
OPPOSING_ANIMA = Picks(FIELD, "theirs", is_anima)
FALLEN_ANIMA = Picks(GRAVEYARD, "mine", is_anima)


def candidates(play: "Play", picks: Picks) -> list[Card]:
    game, seat = play.game, play.seat
    cards = () if picks.whose == "theirs" else game.state.piles(picks.zone, seat)
    if picks.whose != "mine":
        cards += game.state.piles(picks.zone, 1 - seat)
    chooses = picks.zone is FIELD
    return [
        card
        for card in cards
        if picks.fits(play, card) and not (chooses and game.has(card, "unchoosable"))
    ]


async def pick(play: "Play", picks: Picks, *, optional: bool = False) -> Card | None:
    """None if the pick is declined, or if there is nothing to pick."""
    game, seat, zone = play.game, play.seat, picks.zone
    cards = candidates(play, picks)
    if zone is FIELD:
        names = choices.field_names(game, seat) | choices.field_names(game, 1 - seat)
        about: dict[Move, tuple[Card, ...]] = {
            Move("choose", (names[card],)): (card,) for card in cards
        }
    else:
        about = choices.by_id("choose", cards)
    key = "spirit.ask.may_pick" if optional else "spirit.ask.pick"
    asked = choices.question(
        seat,
        choices.Kind.TARGET,
        about,
        phrase(f"{key}_{zone.name}", card=play.face.id),
        lambda move: _refusal(play, picks, move),
        optional=optional or not cards,
        secret=zone is DECK,
        source=play.card,
        zone=zone,
    )
    move = await game.ask(asked)
    if move == PASS:
        return None
    if zone is FIELD:
        return about[move][0]
    return choices.named(game.state.piles(zone, seat), move.cards[0])


def _refusal(play: "Play", picks: Picks, move: Move) -> Phrase | None:
    if move.verb != "choose" or len(move.cards) != 1:
        return None
    game, name = play.game, move.cards[0]
    card = choices.on_field(game, play.seat, name) if picks.zone is FIELD else None
    if card is not None and game.has(card, "unchoosable"):
        return phrase("spirit.why.unchoosable", card=game.face(card).id)
    return phrase("spirit.why.bad_target", card=play.face.id, card_target=choices.parts(name)[1])
