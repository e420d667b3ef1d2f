"""Yurina, the katana. Her Resolve cards grow stronger at 3 life or less."""

from game.engine.words import phrase
from game.sakura.rules import basics
from game.sakura.rules.attack_stats import NO_REACTIONS, OVERWHELM, Change, LiveStats
from game.sakura.rules.basics import FOCUS, RECOVER
from game.sakura.rules.board import DUST, ENHANCEMENTS, LIFE
from game.sakura.rules.card_context import MY_AURA, Play
from game.sakura.rules.hooks import (
    ATTACK,
    ATTACK_BASE,
    ATTACK_RESOLVED,
    BASIC_TAKEN,
    COST,
    HAND_SIZE,
    MAY,
    TOKENS_MOVED,
    Amount,
    BasicTaken,
    Flow,
    Permit,
)
from game.sakura.rules.script import Script
from game.sakura.rules.turn_state import AURA_CHANGED, Attack

cards = Script()

RESOLVE_LIFE = 3


def resolve(play: Play) -> bool:
    return play.life <= RESOLVE_LIFE


@cards.forced("brandish", ATTACK)
def brandish(play: Play, attack: LiveStats) -> None:
    if resolve(play):
        attack.add(1, 0)


@cards.after_attack("hilt_strike")
async def hilt_strike(play: Play) -> None:
    if resolve(play):
        await play.boost_next_attack(Change(aura=1))


@cards.forced("art_of_drawing", ATTACK)
def art_of_drawing(play: Play, attack: LiveStats) -> None:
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
def spirit_of_fire(play: Play, live: LiveStats) -> None:
    attack = live.attack
    if attack.seat == play.seat and resolve(play) and attack.is_by_other_than("yurina"):
        live.add(1, 1)
        live.gain(OVERWHELM)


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


# ---- A1 ----


@cards.forced("wild_swing", ATTACK)
def wild_swing(play: Play, attack: LiveStats) -> None:
    if resolve(play):
        attack.add(0, 2)
        attack.gain(NO_REACTIONS)


@cards.on_disenchant("outrage")
async def outrage(play: Play) -> None:
    await play.attack(play.card.attack, lambda play: play.foe.flinch())


@cards.after_attack("imperfect_uranami_storm")
async def imperfect_uranami_storm(play: Play) -> None:
    await play.change_reacted(Change(aura=-3))


# ---- A2 ----


@cards.after_attack("appeal")
async def appeal(play: Play) -> None:
    if not play.chose_life:
        return
    duel, foe = play.duel, play.foe
    await foe.cover_top(3)
    taken = await basics.offer(duel, play.seat, play.ask("shared_basic"), optional=False)
    if taken is not None and taken.name in basics.available(duel, foe.seat):
        await foe.take_basic(basics.known(duel, foe.seat)[taken.name])


def first_dent(play: Play, event: Attack | BasicTaken) -> bool:
    return any(event.dent is first for first in play.foe.did(AURA_CHANGED)[:1])


async def harmony(play: Play, _: object) -> None:
    option = await play.choose_or_not(phrase("option.harmony.recover"), play.attack_label())
    if option == 1:
        await play.take_basic(RECOVER)
        if not basics.refusal(play.duel, play.seat, FOCUS) and await play.may("focus"):
            await play.take_basic(FOCUS)
    elif option == 2:
        await play.attack(play.card.attack)


cards.trigger("harmony", ENHANCEMENTS, ATTACK_RESOLVED, first_dent)(harmony)
cards.trigger("harmony", ENHANCEMENTS, BASIC_TAKEN, first_dent)(harmony)


@cards.forced("kamukura_legacy", COST)
def all_her_flare(play: Play, cost: Amount) -> None:
    cost.base = play.flare


@cards.forced("kamukura_legacy", ATTACK_BASE)
def kamukura_strength(play: Play, attack: LiveStats) -> None:
    attack.set_damage(play.seat, aura=play.flare_before_paying)


@cards.lasting("kamukura_legacy", HAND_SIZE)
def larger_hand(play: Play, limit: Amount) -> None:
    if limit.seat == play.seat:
        limit.added += play.booked_amount


@cards.after_attack("kamukura_legacy")
async def kamukura_legacy(play: Play) -> None:
    x = play.flare_before_paying
    await play.basic_actions(up_to=x, allowed=lambda name: name in (RECOVER.name, FOCUS.name))
    await play.regain_specials(most=x, least=0)
    await play.book(larger_hand, amount=x)
