"""Himika, the guns. Her Inferno cards reward the third card of a turn."""

from msgspec import structs

from game.sakura.rules.attack_stats import NO_REACTIONS, Change, LiveStats
from game.sakura.rules.board import DISTANCE, DUST
from game.sakura.rules.card_context import MY_LIFE, THEIR_AURA, Play
from game.sakura.rules.hooks import ATTACK, ATTACK_BASE, ROUTE, Route
from game.sakura.rules.script import Script

cards = Script()


def inferno(play: Play) -> bool:
    return play.ordinal >= 3


@cards.forced("quick_shot", ATTACK)
def quick_shot(play: Play, attack: LiveStats) -> None:
    if inferno(play):
        attack.add(1, 1)


@cards.after_attack("magnum")
async def magnum(play: Play) -> None:
    await play.move(MY_LIFE, DUST, 1)


@cards.on_play("backstep")
async def backstep(play: Play) -> None:
    await play.draw(1)
    await play.move(DUST, DISTANCE, 1)


@cards.on_play("backdraft")
async def backdraft(play: Play) -> None:
    await play.foe.flinch()
    if inferno(play):
        await play.boost_next_attack(Change(1, 1), other_than="himika", aura_at_most=3)


@cards.ongoing("smoke", ROUTE)
def smoke(play: Play, route: Route) -> None:
    if route.flow.cause == "arrow" and route.flow.source is DISTANCE:
        route.instead = structs.replace(route.flow, amount=0)


@cards.forced("crimson_zero", ATTACK)
def crimson_zero(play: Play, attack: LiveStats) -> None:
    if play.distance == 0:
        attack.gain(NO_REACTIONS)


@cards.on_play("scarlet_visions")
async def scarlet_visions(play: Play) -> None:
    await play.draw(2)
    await play.cover(1)


@cards.on_play("vermillion_field")
async def vermillion_field(play: Play) -> None:
    if inferno(play):
        await play.move(DUST, DISTANCE, 2)


cards.resurgence("vermillion_field", lambda play: not play.hand)


# ---- A1 ----


@cards.forced("path_of_flame", ATTACK)
def path_of_flame(play: Play, attack: LiveStats) -> None:
    if inferno(play):
        attack.add(0, 1)


@cards.on_play("killing_intent")
async def killing_intent(play: Play) -> None:
    if not play.hand:
        await play.move(THEIR_AURA, DUST, 2)


@cards.forced("blazing_sun", ATTACK_BASE)
def blazing_sun(play: Play, attack: LiveStats) -> None:
    x = 8 - play.distance
    attack.set_damage(play.seat, aura=x, life=x)


@cards.after_attack("blazing_sun")
async def burn_out(play: Play) -> None:
    await play.lose()
