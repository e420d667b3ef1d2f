"""Blue: Freeze anima, then hunt them down or slip past."""

from game.engine.words import Phrase, phrase
from game.spirit.board import FIELD
from game.spirit.faces import Card, Picks
from game.spirit.hooks import Power
from game.spirit.picks import ANY_ANIMA, MY_ANIMA, OPPOSING_ANIMA
from game.spirit.play import Play
from game.spirit.script import Script

cards = Script()


@cards.on("cast", "cold-bless-you", ANY_ANIMA)
async def cold_bless_you(play: Play) -> None:
    froze = await play.freeze(play.target)
    if play.target.owner == play.seat:
        await play.change_power(play.target, 3)
    elif froze:
        play.draw(1)


@cards.on("cast", "cold-sleep", MY_ANIMA)
async def cold_sleep(play: Play) -> None:
    await play.freeze(play.target)
    await play.shelter(play.target)
    play.draw(1)


@cards.on("fall", "snow-sprite", OPPOSING_ANIMA)
@cards.on("arrive", "yuki-onna", OPPOSING_ANIMA)
@cards.on("use", "winter-mirror", OPPOSING_ANIMA)
async def freeze_one(play: Play) -> None:
    await play.freeze(play.target)


@cards.power("ice-hunter")
def ice_hunter(this: Card, power: Power) -> None:
    units = power.game.state.units
    if power.card is this and any(units[card].frozen for card in power.game.anima(1 - this.owner)):
        power.value += 2


@cards.on("arrive", "frost-fox")
async def frost_fox(play: Play) -> None:
    play.draw(1)


def is_inactive_anima(play: Play, card: Card) -> bool:
    return card.face.is_anima and play.game.state.units[card].inactive


@cards.on("cast", "shatter", Picks(FIELD, "either", is_inactive_anima))
async def shatter(play: Play) -> None:
    await play.destroy(play.target)


def no_opposing_anima(play: Play) -> Phrase | None:
    return None if play.opposing_anima else phrase("spirit.why.no_target", card=play.face.id)


@cards.on("cast", "blizzard", needs=no_opposing_anima)
async def blizzard(play: Play) -> None:
    for card in play.opposing_anima:
        await play.freeze(card)


@cards.on("cast", "clear-waters")
async def clear_waters(play: Play) -> None:
    play.draw(2)
