"""Saine, the naginata. Her Idea cards want an aura of 1 or less."""

from game.engine.words import phrase
from game.sakura.board import DISTANCE, DUST
from game.sakura.faces import SPECIAL
from game.sakura.hooks import (
    COST,
    MASTERY,
    MAY,
    MAY_REACT,
    ROUTE,
    STAND_INS,
    Amount,
    Grant,
    Permit,
    Route,
    StandIns,
)
from game.sakura.play import THEIR_AURA, Play
from game.sakura.script import Script
from game.sakura.strikes import Change

cards = Script()


def idea(play: Play) -> bool:
    return play.aura <= 1


@cards.after_attack("swing_rush")
async def swing_rush(play: Play) -> None:
    if idea(play):
        await play.attack(play.card.attack)


@cards.after_attack("hilt_slam")
async def hilt_slam(play: Play) -> None:
    if idea(play):
        await play.move(DUST, DISTANCE, 1)


@cards.forced("outclass", MAY_REACT)
def outclass_reacts(play: Play, grant: Grant) -> None:
    if idea(play):
        grant.granted = True


@cards.on_play("outclass")
async def outclass(play: Play) -> None:
    await play.move_either_way(DISTANCE, DUST, 1)


@cards.ongoing("space_for_master", ROUTE)
def shed_into_distance(play: Play, route: Route) -> None:
    if route.flow.source is play.instance and route.flow.target is DUST:
        route.instead = route.flow._replace(target=DISTANCE)


@cards.ongoing("space_for_master", MASTERY)
def widen_mastery(play: Play, mastery: Amount) -> None:
    mastery.added += 1


@cards.on_initialize("wavering_crystal")
async def soften(play: Play) -> None:
    await play.change_reacted(Change(aura=-1))


@cards.on_disenchant("wavering_crystal")
async def shatter(play: Play) -> None:
    await play.attack(play.card.attack)
    await play.move(DUST, DISTANCE, 1)


@cards.ongoing("silent_wall", STAND_INS)
def silent_wall(play: Play, guard: StandIns) -> None:
    if guard.seat == play.seat:
        guard.cards.append(play.instance)


@cards.on_play("rhythmic_arc")
async def rhythmic_arc(play: Play) -> None:
    for attack in play.card.attacks:
        await play.attack(attack)


@cards.forced("resonant_beat", COST)
def resonant_discount(play: Play, cost: Amount) -> None:
    cost.added -= play.foe.aura


@cards.on_play("resonant_beat")
async def resonant_beat(play: Play) -> None:
    await play.move(THEIR_AURA, DISTANCE, 2)


@cards.after_attack("silent_icebreaker")
async def silent_icebreaker(play: Play) -> None:
    await play.change_reacted(Change(aura=-1, life=-1))


cards.resurgence("silent_icebreaker", idea)


@cards.forced("saines_final_stage", MAY)
def saines_final_stage(play: Play, permit: Permit) -> None:
    if permit.act == "play" and (permit.attack is None or permit.attack.back != SPECIAL):
        permit.refusal = phrase("why.only_against_special")
