"""Green: strike early, then raise Tyr to godhood."""

from game.spirit.board import DECK, FIELD, HAND
from game.spirit.faces import Card, Picks
from game.spirit.picks import FALLEN_ANIMA, MY_ANIMA
from game.spirit.play import Play
from game.spirit.script import Script

cards = Script()


def is_tyrs_spell(_: Play, card: Card) -> bool:
    return card.face.id in ("rune-of-victory", "words-of-sigrdrifa")


@cards.on("arrive", "tyr", Picks(DECK, "mine", is_tyrs_spell))
@cards.on("arrive", "valkyrie", FALLEN_ANIMA)
async def fetch(play: Play) -> None:
    play.take_into_hand(play.target)


@cards.on("cast", "rune-of-victory", MY_ANIMA)
async def rune_of_victory(play: Play) -> None:
    if play.game.face(play.target).id == "tyr":
        await play.transform(play.target, "war-god-tyr")
    else:
        await play.change_power(play.target, 3)


def can_ascend(play: Play, card: Card) -> bool:
    return play.game.face(card).id in ("tyr", "war-god-tyr")


@cards.on("cast", "words-of-sigrdrifa", Picks(FIELD, "mine", can_ascend))
async def words_of_sigrdrifa(play: Play) -> None:
    await play.transform(play.target, "sky-god-tyr")


@cards.on("arrive", "odins-raven")
@cards.on("use", "mimirs-well")
async def draw_one(play: Play) -> None:
    play.draw(1)


@cards.on("fall", "shield-maiden", MY_ANIMA)
async def shield_maiden(play: Play) -> None:
    await play.change_power(play.target, 1)


@cards.on("arrive", "tree-keeper")
async def tree_keeper(play: Play) -> None:
    for card in play.pile(DECK)[:1]:
        play.add_inactive_mana(card)


@cards.on("cast", "rune-of-warding", MY_ANIMA)
async def rune_of_warding(play: Play) -> None:
    await play.send_back(play.target, HAND)


def is_breakable(play: Play, card: Card) -> bool:
    return not card.face.is_anima or play.game.power(card) <= 4


@cards.on("cast", "mjolnir", Picks(FIELD, "either", is_breakable))
async def mjolnir(play: Play) -> None:
    await play.destroy(play.target)
