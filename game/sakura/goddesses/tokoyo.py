"""Tokoyo, the fans. Her Artistic cards want a vigor of 2."""

from game.engine.words import phrase
from game.sakura.board import COVERED, DISCARD, DISTANCE, DUST
from game.sakura.faces import SPECIAL
from game.sakura.play import MY_AURA, MY_FLARE, Play
from game.sakura.script import Script

cards = Script()


def artistic(play: Play) -> bool:
    return play.vigor == 2


@cards.after_attack("glancing_strike")
async def glancing_strike(play: Play) -> None:
    if artistic(play):
        await play.return_to_deck_top()


@cards.after_attack("polite_return")
async def polite_return(play: Play) -> None:
    if artistic(play):
        await play.cancel_reacted(unless=SPECIAL)


@cards.on_play("rabbit_step")
async def rabbit_step(play: Play) -> None:
    if play.distance <= 3:
        await play.move(DUST, DISTANCE, 2)


@cards.on_play("song_and_dance")
async def song_and_dance(play: Play) -> None:
    await play.gain_vigor(1)
    arrows = ((MY_FLARE, MY_AURA, 1), (MY_AURA, DISTANCE, 1))
    option = await play.choose(*(play.arrow(*arrow) for arrow in arrows))
    await play.move(*arrows[option - 1])


@cards.on_play("break_point")
async def break_point(play: Play) -> None:
    await play.put_under_deck(play.pile(DISCARD) + play.pile(COVERED), up_to=2)
    await play.move(DUST, MY_AURA, 2)


@cards.on_initialize("windy_stage")
async def sweep_in(play: Play) -> None:
    await play.move(DISTANCE, MY_AURA, 2)


@cards.on_disenchant("windy_stage")
async def sweep_out(play: Play) -> None:
    await play.move(MY_AURA, DISTANCE, 2)


@cards.on_initialize("sunny_stage")
async def take_the_stage(play: Play) -> None:
    await play.set_vigor(2)


@cards.on_disenchant("sunny_stage")
async def leave_the_stage(play: Play) -> None:
    await play.attack(play.card.attack)


@cards.after_attack("immortal_flower")
async def immortal_flower(play: Play) -> None:
    await play.cancel_reacted()


@cards.after_attack("eternal_migrant")
async def eternal_migrant(play: Play) -> None:
    await play.rebuild()


@cards.after_attack("perpetual_wind")
async def perpetual_wind(play: Play) -> None:
    prompt = phrase("ask.discard_non_attack", card=play.name)
    await play.foe_discards_one(lambda card: card.type != "attack", prompt)


cards.resurgence("perpetual_wind", artistic)


@cards.on_play("eternal_moon")
async def eternal_moon(play: Play) -> None:
    await play.set_vigor(2)
    await play.foe.set_vigor(0)
    await play.foe.flinch()
