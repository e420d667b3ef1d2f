"""White: heal, punish attackers, and call down angels."""

from game.engine.words import Phrase, phrase
from game.spirit.board import DECK, FIELD
from game.spirit.faces import Card, Picks
from game.spirit.hooks import NEXT_DAWN, Power
from game.spirit.picks import ANY_ANIMA
from game.spirit.play import Play
from game.spirit.script import Script

cards = Script()


@cards.on("cast", "divine-punishment", ANY_ANIMA)
async def divine_punishment(play: Play) -> None:
    await play.purify(play.target)
    await play.destroy(play.target)


@cards.on("use", "oracle-angel")
async def oracle_angel(play: Play) -> None:
    await play.send_back(play.card, DECK)
    play.later(oracle_fulfilled)


def is_white_anima(_: Play, card: Card) -> bool:
    return card.face.is_anima and "white" in card.face.colours


@cards.delayed("oracle-angel", NEXT_DAWN)
async def oracle_fulfilled(play: Play) -> None:
    if not play.no_room() and (card := await play.pick(Picks(DECK, "mine", is_white_anima))):
        play.summon(card)


@cards.on("cast", "mission", ANY_ANIMA)
async def mission(play: Play) -> None:
    await play.purify(play.target)
    play.draw(1)


def no_anima(play: Play) -> Phrase | None:
    return None if play.all_anima else phrase("spirit.why.no_target", card=play.face.id)


@cards.on("cast", "great-disaster", needs=no_anima)
async def great_disaster(play: Play) -> None:
    await play.destroy(*play.all_anima)


@cards.on("arrive", "acolyte")
async def acolyte(play: Play) -> None:
    play.gain_life(2)


@cards.on("arrive", "herald-angel")
async def herald_angel(play: Play) -> None:
    play.draw(1)


@cards.power("choir-leader")
def choir_leader(this: Card, power: Power) -> None:
    if power.card is not this and power.card.owner == this.owner:
        power.value += 1


def is_weak_anima(play: Play, card: Card) -> bool:
    return card.face.is_anima and play.game.power(card) <= 3


@cards.on("arrive", "archangel", Picks(FIELD, "theirs", is_weak_anima))
async def archangel(play: Play) -> None:
    await play.destroy(play.target)


@cards.on("arrive", "seraph")
async def seraph(play: Play) -> None:
    play.gain_life(3)


@cards.on("cast", "healing-prayer")
async def healing_prayer(play: Play) -> None:
    play.gain_life(4)
    play.draw(1)


@cards.on("cast", "heavenly-host", needs=Play.no_room)
async def heavenly_host(play: Play) -> None:
    for _ in range(3):
        play.summon_token("cherub-token")


@cards.on("dawn", "sanctuary-bell", needs=Play.no_room)
async def sanctuary_bell(play: Play) -> None:
    play.summon_token("cherub-token")
