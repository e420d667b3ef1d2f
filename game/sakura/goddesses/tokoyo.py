"""Tokoyo, the fans. Her Artistic cards want a vigor of 2."""

from game.engine.words import phrase
from game.sakura.goddesses.saine import has_used, wounded_by_attack
from game.sakura.rules.attack_stats import ATTACKER_CHOOSES, NO_REACTIONS, Change, LiveStats
from game.sakura.rules.basics import RECOVER
from game.sakura.rules.board import COVERED, DISCARD, DISTANCE, DUST, USED
from game.sakura.rules.card_context import MY_AURA, MY_FLARE, THEIR_FLARE, Play
from game.sakura.rules.faces import SPECIAL
from game.sakura.rules.hooks import (
    ATTACK,
    AURA_LIMIT,
    CARD_PLAYED,
    COST,
    DAMAGE_TAKEN,
    MAY,
    START_PHASE,
    Amount,
    Permit,
)
from game.sakura.rules.script import Script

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
    await play.move_one_of((MY_FLARE, MY_AURA, 1), (MY_AURA, DISTANCE, 1))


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
    await play.foe.discard_one(lambda card: card.type != "attack", prompt)


cards.resurgence("perpetual_wind", artistic)


@cards.on_play("eternal_moon")
async def eternal_moon(play: Play) -> None:
    await play.set_vigor(2)
    await play.foe.set_vigor(0)
    await play.foe.flinch()


# ---- A1 ----


@cards.forced("entrancing_strike", ATTACK)
def entrance(play: Play, attack: LiveStats) -> None:
    if has_used(play, "tokoyo"):
        attack.gain(NO_REACTIONS)


@cards.after_attack("entrancing_strike")
async def entrancing_strike(play: Play) -> None:
    if (artistic(play) or play.cards_in(USED, play.is_foreign)) and not play.is_copied_text:
        on_top = await play.choose(phrase("option.deck_top"), phrase("option.deck_bottom")) == 1
        await (play.return_to_deck_top() if on_top else play.return_under_deck())


@cards.forced("radiant_luminosity", COST)
def duet_discount(play: Play, cost: Amount) -> None:
    if artistic(play):
        cost.added -= 1


@cards.lasting("radiant_luminosity", MAY)
def no_paying_vigor(play: Play, permit: Permit) -> None:
    if permit.act == "pay_vigor" and permit.seat == play.seat:
        permit.refusal = play.forbids()


@cards.on_play("radiant_luminosity")
async def radiant_luminosity(play: Play) -> None:
    await play.book(no_paying_vigor)


def partner_reacts(play: Play, played: Play) -> bool:
    return played.seat == play.seat and played.against is not None and play.is_foreign(played.card)


@cards.trigger("radiant_luminosity", USED, CARD_PLAYED, partner_reacts)
async def refrain(play: Play, _: Play) -> None:
    await play.put_under_deck(play.pile(DISCARD) + play.pile(COVERED), up_to=1)


cards.immediate_resurgence("radiant_luminosity", DAMAGE_TAKEN, wounded_by_attack)


# ---- A2 ----


@cards.forced("awestrike", ATTACK)
def overawed(play: Play, attack: LiveStats) -> None:
    if play.foe.vigor == 0:
        attack.gain(ATTACKER_CHOOSES)


@cards.after_attack("awestrike")
async def awestrike(play: Play) -> None:
    if artistic(play) and play.against is not None and play.against.back != SPECIAL:
        own = play.this_attack
        await play.change_reacted(Change(-(own.aura_dealt or 0), -(own.life_dealt or 0)))


@cards.after_attack("endless_snow")
async def endless_snow(play: Play) -> None:
    if play.chose_aura:
        await play.move(THEIR_FLARE, MY_AURA, 1)


cards.resurgence("endless_snow", lambda play: play.foe.vigor == 1)


@cards.on_play("hollow_blossoms")
async def hollow_blossoms(play: Play) -> None:
    for _ in range(5):
        await play.take_basic(RECOVER)


@cards.used("hollow_blossoms", AURA_LIMIT)
def double_blossoms(play: Play, limit: Amount) -> None:
    arrow_of = limit.flow and limit.flow.card
    if limit.seat == play.seat and arrow_of and play.duel.state.owner(arrow_of) == play.seat:
        limit.base = 8


def in_full_bloom(play: Play, active: int) -> bool:
    return active == play.seat and play.aura >= 6


@cards.trigger("hollow_blossoms", USED, START_PHASE, in_full_bloom)
async def scatter_blossoms(play: Play, _: int) -> None:
    await play.attack(play.card.attack)
