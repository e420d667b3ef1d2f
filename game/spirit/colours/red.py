"""Red: Burn your own deck for damage, and live off the graveyard."""

from game.spirit.board import GRAVEYARD
from game.spirit.faces import Card
from game.spirit.hooks import Power
from game.spirit.picks import ANY_ANIMA, OPPOSING_ANIMA
from game.spirit.play import Play
from game.spirit.script import Script

cards = Script()


@cards.on("use", "phoenix", OPPOSING_ANIMA, needs=Play.no_room)
async def phoenix(play: Play) -> None:
    await play.destroy(play.target)
    play.summon(play.card)
    play.burn(3)


@cards.power("kasha")
def kasha(this: Card, power: Power) -> None:
    if power.card is this:
        fallen = [card.face.colours for card in power.game.state.piles(GRAVEYARD, this.owner)]
        power.value += sum("red" in colours or "black" in colours for colours in fallen) // 2


@cards.on("cast", "gift-of-flame", ANY_ANIMA)
async def gift_of_flame(play: Play) -> None:
    await play.change_power(play.target, -3)


@cards.on("arrive", "ember-imp")
async def ember_imp(play: Play) -> None:
    play.burn(2)


@cards.on("arrive", "blaze-oni", OPPOSING_ANIMA)
async def blaze_oni(play: Play) -> None:
    play.burn(2)
    await play.change_power(play.target, -2)


@cards.on("cast", "funeral-pyre")
async def funeral_pyre(play: Play) -> None:
    play.burn(2)
    play.draw(2)


@cards.on("cast", "inferno")
async def inferno(play: Play) -> None:
    play.burn(4)
    play.opponent_loses(4)


@cards.on("use", "hells-cauldron")
async def hells_cauldron(play: Play) -> None:
    play.burn(1)
    play.opponent_loses(1)
