"""Utsuro's fragment, one side of the First Duel."""

from game.sakura.rules.attack_stats import Change
from game.sakura.rules.board import DISTANCE, DUST
from game.sakura.rules.card_context import THEIR_AURA, Play
from game.sakura.rules.script import Script

cards = Script()


@cards.on_play("footwork")
async def footwork(play: Play) -> None:
    await play.gain_vigor(1)
    await play.move_either_way(DISTANCE, DUST, 1)


@cards.on_play("slip_under")
async def slip_under(play: Play) -> None:
    await play.move(DISTANCE, DUST, 1)


@cards.on_play("affliction")
async def affliction(play: Play) -> None:
    await play.change_reacted(Change(aura=-1))
    await play.foe.flinch()


@cards.on_disenchant("shadow_trap")
async def spring_trap(play: Play) -> None:
    await play.attack(play.card.attack)


@cards.on_play("voice_of_still_dark")
async def voice_of_still_dark(play: Play) -> None:
    await play.draw(2)


@cards.on_play("cloak_of_pain")
async def cloak_of_pain(play: Play) -> None:
    await play.change_reacted(Change(aura=-2))
    await play.move(THEIR_AURA, DUST, 2)


@cards.on_play("thieving_thorns")
async def thieving_thorns(play: Play) -> None:
    await play.foe.discard(play.foe.hand)
    await play.foe.set_vigor(0)


cards.resurgence("thieving_thorns", lambda play: play.dust >= 10)
