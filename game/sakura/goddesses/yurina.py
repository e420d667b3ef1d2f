"""Yurina, the katana. Her Resolve cards grow stronger at 3 life or less."""

from game.engine.words import phrase
from game.sakura.board import DUST, LIFE
from game.sakura.hooks import ATTACK, MAY, TOKENS_MOVED, Flow, Permit
from game.sakura.play import MY_AURA, Play
from game.sakura.script import Script
from game.sakura.strikes import OVERWHELM, Change, Profile

cards = Script()

RESOLVE_LIFE = 3


def resolve(play: Play) -> bool:
    return play.life <= RESOLVE_LIFE


@cards.forced("brandish", ATTACK)
def brandish(play: Play, attack: Profile) -> None:
    if resolve(play):
        attack.add(1, 0)


@cards.after_attack("hilt_strike")
async def hilt_strike(play: Play) -> None:
    if resolve(play):
        await play.boost_next_attack(Change(aura=1))


@cards.forced("art_of_drawing", ATTACK)
def art_of_drawing(play: Play, attack: Profile) -> None:
    if play.distance <= 2:
        attack.add(-1, -1)


@cards.on_play("body_shift")
async def body_shift(play: Play) -> None:
    await play.boost_next_attack(Change(extend_far=1))
    if play.life < play.foe.life:
        await play.basic_actions(up_to=2)


@cards.on_disenchant("overawe")
async def overawe(play: Play) -> None:
    await play.attack(play.card.attack)


@cards.ongoing("spirit_of_fire", ATTACK)
def spirit_of_fire(play: Play, profile: Profile) -> None:
    attack = profile.attack
    if attack.seat == play.seat and resolve(play) and attack.is_by_other_than("yurina"):
        profile.add(1, 1)
        profile.gain(OVERWHELM)


@cards.after_attack("uranami_storm")
async def uranami_storm(play: Play) -> None:
    await play.change_reacted(Change(aura=-2))


@cards.on_play("ukifune_serene")
async def ukifune_serene(play: Play) -> None:
    await play.move(DUST, MY_AURA, 5)


def falls_to_resolve(play: Play, flow: Flow) -> bool:
    return flow.source is LIFE[play.seat] and play.life <= RESOLVE_LIFE < play.life + flow.amount


cards.immediate_resurgence("ukifune_serene", TOKENS_MOVED, falls_to_resolve)


@cards.forced("yurinas_final_blow", MAY)
def yurinas_final_blow(play: Play, permit: Permit) -> None:
    if permit.act == "play" and not resolve(play):
        permit.refusal = phrase("why.life_at_most", most=RESOLVE_LIFE, life=play.life)
