"""Honoka's fragment, the other side of the First Duel."""

from game.sakura.goddesses.hajimari_a import footwork
from game.sakura.rules.attack_stats import LiveStats
from game.sakura.rules.board import DISTANCE, DUST
from game.sakura.rules.card_context import MY_AURA, MY_FLARE, THEIR_AURA, Play
from game.sakura.rules.faces import SPECIAL
from game.sakura.rules.hooks import ATTACK, ATTACK_BASE, DAMAGE_TAKEN, Damage
from game.sakura.rules.script import Script
from game.sakura.rules.turn_state import How

cards = Script()

cards.on_play("footwork")(footwork)


@cards.after_attack("riposte")
async def riposte(play: Play) -> None:
    if play.how is How.REACTION:
        await play.move(DUST, MY_AURA, 1)


@cards.on_play("blossom_call")
async def blossom_call(play: Play) -> None:
    await play.move(THEIR_AURA, MY_AURA, 1)


@cards.on_play("gathering_light")
async def gathering_light(play: Play) -> None:
    await play.move(DUST, MY_AURA, 2)
    await play.move(DUST, MY_FLARE, 1)


@cards.forced("blade_of_light", ATTACK_BASE)
def blade_of_light(play: Play, attack: LiveStats) -> None:
    attack.set_damage(play.seat, aura=play.flare)


@cards.ongoing("spirit_link", ATTACK)
def spirit_link(play: Play, live: LiveStats) -> None:
    if live.attack.seat == play.seat:
        live.add(1, 0)


@cards.on_play("petal_storm")
async def petal_storm(play: Play) -> None:
    await play.move(THEIR_AURA, DISTANCE, 2)


@cards.on_play("wind_of_spirits")
async def wind_of_spirits(play: Play) -> None:
    await play.cancel_reacted(unless=SPECIAL)
    await play.draw(1)


def badly_wounded(play: Play, damage: Damage) -> bool:
    return damage.seat == play.seat and (damage.life or 0) >= 2


cards.immediate_resurgence("glittering_dance", DAMAGE_TAKEN, badly_wounded)
