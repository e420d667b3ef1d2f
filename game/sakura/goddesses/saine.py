"""Saine, the naginata. Her Idea cards want an aura of 1 or less."""

from msgspec import structs

from game.engine.words import phrase
from game.sakura.rules.attack_stats import NO_REACTIONS, Change, LiveStats
from game.sakura.rules.board import DISTANCE, DUST, ENHANCEMENTS, USED
from game.sakura.rules.card_context import MY_AURA, THEIR_AURA, Play
from game.sakura.rules.faces import SPECIAL
from game.sakura.rules.hooks import (
    ATTACK,
    ATTACK_MADE,
    COST,
    DAMAGE_TAKEN,
    MASTERY,
    MAY,
    MAY_REACT,
    ROUTE,
    STAND_INS,
    Amount,
    Damage,
    Gathered,
    Grant,
    Permit,
    Route,
)
from game.sakura.rules.script import Script
from game.sakura.rules.turn_state import Attack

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
        route.instead = structs.replace(route.flow, target=DISTANCE)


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
def silent_wall(play: Play, guard: Gathered) -> None:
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


# ---- A1 ----


def has_used(play: Play, goddess: str) -> bool:
    return bool(play.cards_in(USED, lambda face: goddess in face.goddesses))


def wounded_by_attack(play: Play, damage: Damage) -> bool:
    return damage.seat == play.seat and damage.harm == "attack" and bool(damage.life)


@cards.after_attack("ensemble")
async def ensemble(play: Play) -> None:
    if has_used(play, "saine"):
        await play.move(THEIR_AURA, DUST, 1)
    if idea(play) or play.vigor == 2:
        await play.move(DUST, DISTANCE, 1)
    if has_used(play, "tokoyo"):
        await play.move(DUST, MY_AURA, 1)


def accompanied(play: Play, attack: Attack) -> bool:
    in_tune = idea(play) or bool(play.cards_in(USED, play.is_foreign))
    return attack.seat != play.seat and attack.number == 1 and in_tune


@cards.trigger("accompaniment", ENHANCEMENTS, ATTACK_MADE, accompanied, instant=True)
async def blunt(play: Play, attack: Attack) -> None:
    attack.changes += (Change(aura=-1, loses=(NO_REACTIONS,)),)


@cards.lasting("accompaniment", COST)
def cheaper_specials(play: Play, cost: Amount) -> None:
    if cost.seat == play.seat:
        cost.added -= 1


@cards.on_initialize("accompaniment")
@cards.on_disenchant("accompaniment")
async def accompaniment(play: Play) -> None:
    if has_used(play, "saine"):
        await play.book(cheaper_specials)


@cards.forced("chilling_tranquility", COST)
def duet_discount(play: Play, cost: Amount) -> None:
    if idea(play):
        cost.added -= 1


@cards.lasting("chilling_tranquility", MAY)
def no_attacks(play: Play, permit: Permit) -> None:
    if permit.act == "attack" and permit.seat == play.seat:
        permit.refusal = play.forbids()


@cards.on_play("chilling_tranquility")
async def chilling_tranquility(play: Play) -> None:
    await play.book(no_attacks)


@cards.used("chilling_tranquility", ATTACK)
def chill(play: Play, live: LiveStats) -> None:
    if live.attack.seat == play.seat and play.is_foreign(live.attack.face):
        live.add(0, 1)


cards.immediate_resurgence("chilling_tranquility", DAMAGE_TAKEN, wounded_by_attack)


# ---- A2 ----


@cards.when_made("treachery")
async def treachery(play: Play) -> None:
    if play.foe.aura <= 1:
        printed = play.this_attack.printed
        play.this_attack.printed = printed._replace(aura=printed.life, life=printed.aura)


cards.ongoing("reverberant_wall", STAND_INS)(silent_wall)


async def reverberate(play: Play) -> None:
    await play.foe.take_damage(2, None)
    await play.boost_next_attack(Change(life=1))


@cards.on_disenchant("reverberant_wall")
async def reverberant_wall(play: Play) -> None:
    if idea(play) and play.is_active:
        await play.attack(play.card.attack, reverberate)


async def wither(play: Play) -> None:
    if play.against is not None and play.against.chosen[0] and play.aura == 0:
        await play.end_phase()


@cards.after_attack("withering_fragment")
async def withering_fragment(play: Play) -> None:
    if play.against is not None:
        await play.once_resolved(play.against, wither)
