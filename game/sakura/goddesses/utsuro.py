"""Utsuro, the scythe. She grinds tokens to dust, and her Ashen cards want 12 of it."""

from game.engine.hooks import Listener
from game.sakura.rules import handling
from game.sakura.rules.attack_stats import NO_AFTER_ATTACK, Change, LiveStats
from game.sakura.rules.basics import ADVANCE
from game.sakura.rules.board import (
    AURA,
    COVERED,
    DECK,
    DISCARD,
    DUST,
    ENHANCEMENTS,
    FLARE,
    LIFE,
    SET_ASIDE,
    USED,
)
from game.sakura.rules.card_context import MY_LIFE, THEIR_AURA, THEIR_FLARE, THEIR_LIFE, Play
from game.sakura.rules.faces import SPECIAL
from game.sakura.rules.hooks import (
    ATTACK,
    ATTACK_BASE,
    ATTACK_RESOLVED,
    CHARGE,
    COST,
    CURRENT_DISTANCE,
    END_PHASE,
    MAIN_PHASE_OPENS,
    MASTERY,
    MAY,
    START_PHASE,
    Amount,
    Permit,
)
from game.sakura.rules.script import Script, own_turn
from game.sakura.rules.side import Side
from game.sakura.rules.turn_state import Attack

cards = Script()

ASHEN_DUST = 12
END_IS_NIGH_DUST = 13


def ashen(side: Side) -> bool:
    return side.dust >= ASHEN_DUST


cards.readings = lambda side: {"ashen": ashen(side), "dust": side.dust, "ashen_dust": ASHEN_DUST}


async def wither(play: Play, count: int) -> None:
    await play.foe.give_up(count, (AURA, FLARE, LIFE), play.name)


@cards.forced("full_moon", ATTACK_BASE)
def pass_through_aura(play: Play, attack: LiveStats) -> None:
    if ashen(play):
        attack.aura = None


@cards.forced("full_moon", ATTACK)
def full_moon(play: Play, attack: LiveStats) -> None:
    if ashen(play):
        attack.change(Change(extend_near=1))


@cards.after_attack("dark_pulse")
async def dark_pulse(play: Play) -> None:
    if play.chose_aura and (card := await play.pick_from_foes_hand("discard_theirs")):
        await play.foe.discard([card])


@cards.after_attack("reap")
async def reap(play: Play) -> None:
    await wither(play, 2)
    among = play.foe.pile(ENHANCEMENTS)
    if card := await play.pick_one(among, play.ask("drain_enhancement"), optional=True):
        await play.put(card, DUST, 2)


@cards.on_play("pressure")
async def pressure(play: Play) -> None:
    await wither(play, 1)
    if ashen(play):
        await play.foe.flinch()


def two_more(play: Play, amount: Amount) -> None:
    amount.added += 2


SHADOW = cards.rule(
    "shadow_wing", Listener(CURRENT_DISTANCE, two_more), Listener(MASTERY, two_more)
)


@cards.on_play("shadow_wing")
async def shadow_wing(play: Play) -> None:
    await play.book(SHADOW)


@cards.on_play("shadow_wall")
async def shadow_wall(play: Play) -> None:
    await play.change_reacted(Change(life=-1))


@cards.on_initialize("curse_of_ashes")
async def lay_the_curse(play: Play) -> None:
    await play.move(THEIR_AURA, DUST, 3)


@cards.on_disenchant("curse_of_ashes")
async def curse_of_ashes(play: Play) -> None:
    if ashen(play):
        await play.move(DUST, THEIR_AURA, 2)
        await play.move(THEIR_LIFE, DUST, 1)


@cards.forced("ashfall", COST)
def paid_in_dust(play: Play, cost: Amount) -> None:
    cost.added -= play.dust


@cards.on_play("ashfall")
async def ashfall(play: Play) -> None:
    await play.move(THEIR_LIFE, DUST, 3)
    await play.remove_this()


@cards.ongoing("falsehood", ATTACK)
def hollow_attacks(play: Play, live: LiveStats) -> None:
    if live.attack.seat != play.seat:
        live.change(Change(shrink_near=1, gains=(NO_AFTER_ATTACK,)))


@cards.ongoing("falsehood", CHARGE)
def hollow_charges(play: Play, charge: Amount) -> None:
    if charge.seat != play.seat:
        charge.added -= 1


@cards.ongoing("falsehood", MAY)
def hollow_endings(play: Play, permit: Permit) -> None:
    if permit.act == "disenchant" and permit.seat != play.seat:
        permit.refusal = play.forbids()


def hurt_her(play: Play, attack: Attack) -> bool:
    return attack.seat != play.seat and bool(attack.aura_dealt or attack.life_dealt)


@cards.trigger("last_day", ENHANCEMENTS, ATTACK_RESOLVED, hurt_her)
async def run_out(play: Play, _: Attack) -> None:
    await play.put(play.instance, DUST, play.tokens)


cards.on_disenchant("last_day")(Play.end_phase)
cards.resurgence("last_day", ashen)


@cards.trigger("erosion", USED, START_PHASE, own_turn)
async def erosion(play: Play, _: int) -> None:
    await play.move_one_of((THEIR_AURA, DUST, 1), (THEIR_FLARE, DUST, 2), by=play.foe)


# ---- A1 ----

SHADOWS = ("shadow_of_annihilation", "perish_the_self", "end_cometh")


@cards.after_attack("gnawing_dust")
async def gnawing_dust(play: Play) -> None:
    if play.chose_life:
        await play.move(THEIR_FLARE, DUST, 2)


@cards.trigger("reverberation_device", USED, END_PHASE, lambda p, _: p.dust >= END_IS_NIGH_DUST)
async def end_is_nigh(play: Play, _: int) -> None:
    play.tell("end_is_nigh", "end_is_nigh")
    lying = (card for zone in (DECK, DISCARD, COVERED, ENHANCEMENTS) for card in play.pile(zone))
    await handling.remove(play.duel, (c for c in (*play.hand, *lying) if c.face.back != SPECIAL))
    await play.discard(card for card in play.pile(SET_ASIDE) if card.face.key in SHADOWS)
    await play.rebuild()
    await play.remove_this()
    if longing := play.find(SET_ASIDE, "longing"):
        await play.receive(longing, USED)
    await play.draw(1)
    await play.put(MY_LIFE, DUST, max(0, play.life - 5))


@cards.used("longing", MAY)
def longing(play: Play, permit: Permit) -> None:
    if permit.act == "take_damage" and permit.seat == play.seat:
        permit.refusal = play.forbids()


cards.immediate_resurgence("longing", MAIN_PHASE_OPENS, own_turn)


def cannot_lapse(play: Play, active: int) -> bool:
    return own_turn(play, active) and not play.duel.state.seats[play.seat].regains_specials


@cards.trigger("longing", USED, MAIN_PHASE_OPENS, cannot_lapse)
async def let_go(play: Play, _: int) -> None:
    """A seat whose specials never turn face down (R23) would otherwise be immune for good."""
    await play.remove_this()


@cards.after_attack("shadow_of_annihilation")
async def shadow_of_annihilation(play: Play) -> None:
    await wither(play, 6)


@cards.on_play("perish_the_self")
async def perish_the_self(play: Play) -> None:
    await play.basic_actions(up_to=5, allowed=lambda name: name != ADVANCE.name)
    for attack in play.card.attacks:
        await play.attack(attack)


@cards.on_disenchant("end_cometh")
async def end_cometh(play: Play) -> None:
    foe = play.foe
    await foe.discard(foe.hand + foe.pile(DECK))
    await foe.set_vigor(0)
    await foe.flinch()
