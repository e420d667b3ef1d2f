"""Black: the dead come back, and some of the living cannot be pinned down."""

from game.engine.words import Phrase, phrase
from game.spirit.board import DECK, GRAVEYARD
from game.spirit.faces import Card, Picks
from game.spirit.hooks import TURN_END
from game.spirit.picks import ANY_ANIMA, FALLEN_ANIMA
from game.spirit.play import Play
from game.spirit.script import Script

cards = Script()


@cards.on("threatened", "otakemaru")
async def otakemaru(play: Play) -> None:
    await play.send_back(play.card, DECK)
    await play.may_summon("black-cloud-token")
    play.later(otakemaru_returns)


@cards.delayed("otakemaru", TURN_END)
async def otakemaru_returns(play: Play) -> None:
    await play.may_summon("otakemaru", DECK)


@cards.on("fall", "lotus-in-hell")
async def lotus_in_hell(play: Play) -> None:
    play.burn(2)
    play.draw(1)


@cards.on("cast", "cry-of-resentment", ANY_ANIMA)
async def cry_of_resentment(play: Play) -> None:
    await play.change_power(play.target, 3)


@cards.on("cast", "summons-from-hell", FALLEN_ANIMA, needs=Play.no_room)
async def summons_from_hell(play: Play) -> None:
    if play.summon(play.target) and "black" not in play.target.face.colours:
        await play.change_power(play.target, -3)


def is_cheap_anima(_: Play, card: Card) -> bool:
    return card.face.is_anima and (card.face.cost or 0) <= 3


@cards.on("arrive", "king-enma", Picks(GRAVEYARD, "mine", is_cheap_anima), needs=Play.no_room)
async def king_enma(play: Play) -> None:
    play.summon(play.target)


def no_grudge(play: Play) -> Phrase | None:
    return None if play.by_opponent else phrase("spirit.why.no_target", card=play.face.id)


@cards.on("fall", "vengeful-ghost", needs=no_grudge)
async def vengeful_ghost(play: Play) -> None:
    play.opponent_loses(2)
