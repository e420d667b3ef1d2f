"""Akina, the abacus. She invests to raise the market, and divests when it is high [A 21]."""

from msgspec import structs

from game.engine.decisions import PASS, YES, Move
from game.engine.hooks import Query
from game.engine.words import phrase
from game.sakura.rules import basics, choices, handling, markers, tokens
from game.sakura.rules.attack_stats import CANCELLED, FIXED_DAMAGE, Change, LiveStats
from game.sakura.rules.basics import FOCUS, RECOVER
from game.sakura.rules.board import (
    AURA,
    DISCARD,
    DISTANCE,
    DUST,
    ENHANCEMENTS,
    FLARE,
    LIFE,
    USED,
    Area,
)
from game.sakura.rules.card_context import (
    MY_AURA,
    MY_FLARE,
    MY_LIFE,
    THEIR_AURA,
    THEIR_FLARE,
    Play,
    Relative,
)
from game.sakura.rules.choices import Habit
from game.sakura.rules.declarations import GoddessArea, GoddessTrait, Worth
from game.sakura.rules.faces import SPECIAL, Card
from game.sakura.rules.hooks import (
    ATTACK,
    BEFORE_REBUILD,
    CARD_SUPPLY,
    COST,
    DAMAGE_TAKEN,
    INSTEAD_OF_LOSING,
    MAIN_PHASE_BEGINS,
    ROUTE,
    Amount,
    Damage,
    Gathered,
    Route,
)
from game.sakura.rules.script import Script
from game.sakura.rules.side import Side
from game.sakura.rules.turn_state import TurnRecord

QUOTED: dict[int, tuple[Area, ...]] = {1: (DUST, DUST), 2: AURA, 3: FLARE, 4: LIFE}
"""The zone that each value of the market points to, by seat."""
LOWEST, HIGHEST = min(QUOTED), max(QUOTED)
_WORTH_DIVESTING = 3
_PREMIUM = 4

MARKET: GoddessTrait[int] = GoddessTrait(
    "market",
    2,
    choices=tuple(QUOTED),
    bears_on_text=False,
    logged=True,
    worth=Worth("stores", 1, most=2),
)
FLOW = GoddessArea(
    "flow", icon="flow", capacity=5, worth=Worth("stores", 1.5, most=2), trial_worth=1
)
MY_FLOW = Relative(FLOW.spots)
INVESTMENT = "investment"
"""The keyword, and the turn record of the main phase's chance to invest, with the cards picked."""
FOCUS_INSTEAD: Query[Gathered] = Query("cards that offer a focus in place of divesting")

cards = Script(traits=(MARKET,), areas=(FLOW,), keywords=(INVESTMENT, FIXED_DAMAGE))


def market(side: Side) -> int:
    return side.trait(MARKET) if side.has(MARKET) else LOWEST


def flow(side: Side) -> int:
    return side.duel.state.tokens.get(FLOW.spots[side.seat], 0)


def capital(side: Side) -> int:
    return side.aura + side.flare + flow(side)


def lead(side: Side) -> int:
    return capital(side) - capital(side.foe)


cards.readings = lambda side: {
    "capital": capital(side),
    "their_capital": capital(side.foe),
    "can_divest": flow(side) > 0,
}


def shift_market(side: Side, by: int) -> None:
    if (value := min(HIGHEST, max(LOWEST, market(side) + by))) != market(side):
        side.set_trait(MARKET, value)


def moves_the_market(_: Play, damage: Damage) -> bool:
    return damage.life is not None and damage.harm != "rebuild"


@cards.her_trigger(DAMAGE_TAKEN, moves_the_market, instant=True)
async def follow_the_damage(play: Play, damage: Damage) -> None:
    shift_market(play, -1 if damage.seat == play.seat else 1)


def investments(side: Side) -> list[Card]:
    piles = (
        side.cards_in(zone, lambda face: INVESTMENT in face.keywords) for zone in (DISCARD, USED)
    )
    return [card for pile in piles for card in pile]


async def invest(play: Play, habit: Habit) -> int:
    """Says how many cards were picked."""
    duel = play.duel
    among = investments(play)
    prompt = phrase("ask.invest", term=QUOTED[market(play)][play.seat].name)
    picked = await play.pick(among, prompt, most=len(among), least=0, habit=habit)
    for card in picked:
        is_special = card.face.back == SPECIAL
        if card not in investments(play) or not (
            handling.can_be_unused(duel, card) if is_special else handling.may(duel, "cover", card)
        ):
            continue
        play.tell(INVESTMENT, "invested", card=card.face.id)
        await (handling.make_unused if is_special else handling.cover)(duel, [card])
        if await play.put(QUOTED[market(play)][play.seat], MY_FLOW, 1):
            shift_market(play, 1)
    return len(picked)


async def divest(play: Play) -> None:
    """A step that moves no token is the last [A 21-5]."""
    if not flow(play):
        return
    play.tell("divest", "divested")
    await play.put(MY_FLOW, DUST, 1)
    source = QUOTED[market(play)][play.foe.seat]
    target = MY_AURA if markers.aura_room(play.duel, play.seat) > 0 else DUST
    if source is not target and await play.put(source, target, 1):
        shift_market(play, -2)


def can_invest(play: Play, seat: int) -> bool:
    return seat == play.seat and bool(investments(play))


def is_high(side: Side) -> bool:
    return bool(flow(side)) and market(side) >= _WORTH_DIVESTING


@cards.her_trigger(BEFORE_REBUILD, can_invest)
async def invest_before_rebuilding(play: Play, _: int) -> None:
    await invest(play, Habit.always("never_invests", PASS))


def may_still_invest(play: Play, active: int) -> bool:
    return can_invest(play, active) and not play.did(INVESTMENT)


@cards.her_trigger(MAIN_PHASE_BEGINS, may_still_invest)
async def open_trading(play: Play, _: int) -> None:
    normal = sorted(card.face.id for card in investments(play) if card.face.back != SPECIAL)
    if normal := normal[: 0 if is_high(play) else HIGHEST - market(play)]:
        habit = Habit.always("invests", Move("choose", tuple(normal)))
    else:
        habit = Habit.always("holds_investments", PASS)
    count = await invest(play, habit)
    play.duel.state.turn_records += (TurnRecord(play.seat, INVESTMENT, amount=count),)


def may_focus_instead(play: Play) -> bool:
    duel = play.duel
    if not (duel.hears(FOCUS_INSTEAD) and duel.query(FOCUS_INSTEAD, Gathered(play.seat, [])).cards):
        return False
    return not basics.refusal(duel, play.seat, FOCUS)


def may_divest(play: Play, active: int) -> bool:
    if active != play.seat or may_still_invest(play, active):
        return False
    return bool(flow(play)) or may_focus_instead(play)


@cards.her_trigger(MAIN_PHASE_BEGINS, may_divest)
async def close_trading(play: Play, _: int) -> None:
    if not play.did(INVESTMENT):  # The chance to invest does not come afterwards [FAQ].
        play.duel.state.turn_records += (TurnRecord(play.seat, INVESTMENT),)
    focus = Move(FOCUS.name)
    labels = {YES: phrase("option.divest")} if flow(play) else {}
    if may_focus_instead(play):
        labels[focus] = phrase("option.focus_instead")
    if is_high(play) and not play.did(INVESTMENT)[0].amount:
        habit = Habit.always("divests", YES)
    elif focus in labels:
        habit = Habit.always("focuses_instead", focus)
    else:
        habit = Habit.always("holds_flow", PASS)
    quoted = QUOTED[market(play)][play.seat].name
    prompt = phrase(f"ask.divest.{quoted}" if flow(play) else "ask.divest.no_flow")
    labels[PASS] = phrase("answer.pass.confirm")
    move = await choices.named_option(play.duel, play.seat, prompt, labels, habit)
    if move == YES:
        await divest(play)
    elif move == focus:
        await play.take_basic(FOCUS)


@cards.after_attack("abacus_beads")
async def abacus_beads(play: Play) -> None:
    option = await play.choose(*(phrase(f"option.{o}") for o in ("one_vigor", "divest", "rebook")))
    if option == 1:
        await play.gain_vigor(1)
    elif option == 2:
        await divest(play)
    elif play.has(FLOW):
        await play.move_either_way(MY_FLARE, MY_FLOW, 1)


@cards.forced("browbeat", ATTACK)
def browbeat(play: Play, attack: LiveStats) -> None:
    if lead(play) > 0:
        attack.add(0, 1)


@cards.after_attack("browbeat")
async def back_down(play: Play) -> None:
    if lead(play) <= 0:
        await handling.cover(play.duel, [play.instance])


@cards.after_attack("barter")
async def barter(play: Play) -> None:
    if lead(play) >= 3:
        among = play.cards_in(DISCARD, play.is_foreign)
        if card := await play.pick_one(among, play.ask("barter"), optional=True):
            await handling.to_hand(play.duel, card)
    if lead(play) > 0:
        await play.basic_actions(up_to=1)


@cards.on_play("speculate")
async def speculate(play: Play) -> None:
    if await play.choose(play.arrow(MY_AURA, MY_FLOW, 2), play.arrow(DUST, MY_AURA, 2)) == 2:
        await play.move(DUST, MY_AURA, 2)
    elif play.has(FLOW):
        await play.move(MY_AURA, MY_FLOW, 2)


@cards.lasting("calculate", ATTACK)
def one_nearer(_: Play, attack: LiveStats) -> None:
    attack.change(Change(shift=-1))


@cards.on_play("calculate")
async def calculate(play: Play) -> None:
    await play.book(one_nearer)


@cards.on_initialize("contingency")
async def contingency(play: Play) -> None:
    await play.move(THEIR_FLARE, DISTANCE, 2)


@cards.ongoing("contingency", ROUTE)
def repay(play: Play, route: Route) -> None:
    if route.flow.source is play.instance and route.flow.target is DUST:
        route.instead = structs.replace(route.flow, target=FLARE[play.foe.seat])


@cards.on_initialize("direct_financing")
async def direct_financing(play: Play) -> None:
    await play.move(THEIR_AURA, MY_AURA, 1)
    if play.can_pay_vigor(1) and await play.may("finance_again"):
        await play.lose_vigor(1)
        await play.move(THEIR_AURA, MY_AURA, 1)


@cards.on_disenchant("direct_financing")
async def call_in(play: Play) -> None:
    if await play.may():
        await play.attack(play.card.attack)


@cards.forced("hostile_takeover", COST)
@cards.forced("revelatory_audit", COST)
def market_price(play: Play, cost: Amount) -> None:
    """It is the market of the card's owner, whoever plays it [A 21-3-1]."""
    cost.fixed = market(Side(play.duel, play.duel.state.owner(play.instance)))


def withdrawn_if_answered(_: Play, live: LiveStats) -> None:
    if live.attack.reacted:
        live.gain(CANCELLED)


@cards.on_play("hostile_takeover")
async def hostile_takeover(play: Play) -> None:
    await play.attack(play.card.attack, sets=withdrawn_if_answered)
    # For a seat that pays no costs, the rising price would never end it.
    if lead(play) > 0 and play.duel.state.seats[play.seat].pays_costs:
        await play.play_by_effect(play.instance)


@cards.after_attack("count_surfeit")
async def count_surfeit(play: Play) -> None:
    await play.move(MY_FLARE, MY_AURA, 1)
    if play.has(FLOW):
        await play.move(MY_FLOW, MY_AURA, 1)
    await play.move(MY_LIFE, MY_AURA, 1)


@cards.on_initialize("protection_money")
async def protection_money(play: Play) -> None:
    await play.put(MY_LIFE, MY_FLARE, _PREMIUM)


@cards.ongoing("protection_money", CARD_SUPPLY)
def under_lock(play: Play, supply: Amount) -> None:
    if supply.card is play.instance:
        supply.fixed = 0


def is_ruined(play: Play, seat: int) -> bool:
    return seat == play.seat and not play.life


@cards.trigger("protection_money", ENHANCEMENTS, INSTEAD_OF_LOSING, is_ruined)
async def pay_out(play: Play, _: int) -> None:
    """It is disenchanted as it empties, and only then removed [FAQ]."""
    play.tell("life", "protection_money", card=play.name)
    await play.put(MY_FLARE, MY_LIFE, _PREMIUM)
    tokens.sweep(play.duel, play.instance, DUST)
    await play.duel.settle()
    await play.remove_this()


@cards.on_play("revelatory_audit")
async def revelatory_audit(play: Play) -> None:
    if await play.may("audit"):
        await divest(play)
        await play.basic_actions(up_to=2, allowed=lambda name: name == RECOVER.name)
        await play.remove_this()


@cards.used("revelatory_audit", FOCUS_INSTEAD)
def offer_focus(play: Play, offering: Gathered) -> None:
    if offering.seat == play.seat:
        offering.cards.append(play.instance)
