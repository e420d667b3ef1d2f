"""Raira, the claws. Her partner's cards charge her Wind and Thunder gauges."""

from collections.abc import Callable
from functools import partial
from math import ceil

from game.engine.decisions import PASS, Move
from game.engine.state import Trait
from game.engine.words import Phrase, phrase
from game.sakura.rules import attacks, choices, handling
from game.sakura.rules.attack_stats import Change, LiveStats, parse_stats
from game.sakura.rules.board import DISCARD, DISTANCE, DUST, ENHANCEMENTS, USED
from game.sakura.rules.card_context import Play
from game.sakura.rules.choices import Habit
from game.sakura.rules.declarations import (
    CardClass,
    GoddessTrait,
    Worth,
)
from game.sakura.rules.faces import Card, Face
from game.sakura.rules.hooks import (
    ATTACK,
    ATTACK_BASE,
    ATTACK_RESOLVED,
    BEFORE_REBUILD,
    CARD_PLAYED,
    COST,
    END_PHASE,
    EXTRA_MOVES,
    MAIN_PHASE_OPENS,
    Amount,
    ExtraMoves,
)
from game.sakura.rules.script import Script, own_turn
from game.sakura.rules.turn_state import Attack, Effect, How

FULL_GAUGE = 20
_LEVELS = tuple(range(FULL_GAUGE + 1))
WIND, THUNDER = (
    GoddessTrait(
        name,
        0,
        choices=_LEVELS,
        bears_on_text=False,
        logged=True,
        worth=Worth("stores", 0.5, most=12),
    )
    for name in ("wind", "thunder")
)
GAUGES = {Move(gauge.name): gauge for gauge in (WIND, THUNDER)}
ELECTRIFIED = "electrified"
DISCHARGE = "discharge"

cards = Script(
    traits=(WIND, THUNDER), classes=(CardClass("reference", "storm"),), marks=(ELECTRIFIED,)
)
cards.card_verbs = (DISCHARGE,)


def raise_gauge(play: Play, gauge: Trait[int], by: int = 1) -> None:
    if play.has(gauge):
        play.set_trait(gauge, min(FULL_GAUGE, play.trait(gauge) + by))


def the_lower_gauge(play: Play) -> Habit:
    return Habit.always("gauge", min(GAUGES, key=lambda move: play.trait(GAUGES[move])))


def gauge_labels() -> dict[Move, Phrase]:
    return {move: phrase(f"option.gauge.{move.verb}") for move in GAUGES}


async def raise_either(play: Play) -> None:
    if play.has(WIND):
        raise_gauge(play, GAUGES[await play.option("gauge", gauge_labels(), the_lower_gauge(play))])


def charged(play: Play) -> list[Card]:
    state = play.duel.state
    marked = (card for card, mark in state.marks if mark == ELECTRIFIED)
    return [card for card in marked if state.piles.place(card).seat == play.seat]


async def discharge(play: Play, card: Card, *, optional: bool = False) -> None:
    labels = gauge_labels() | ({PASS: phrase("option.later")} if optional else {})
    prompt = phrase("ask.discharge", card=card.face.id)
    move = await choices.named_option(play.duel, play.seat, prompt, labels, the_lower_gauge(play))
    if move != PASS:
        play.duel.mark(card, None)
        raise_gauge(play, GAUGES[move])


def electrifies(play: Play, played: Play) -> bool:
    calmed = play.find(USED, "liturgy_of_the_storm")
    return played.seat == play.seat and played.card.is_of_other_than("raira") and not calmed


@cards.her_trigger(CARD_PLAYED, electrifies, instant=True)
async def electrify(play: Play, played: Play) -> None:
    play.duel.mark(played.instance, ELECTRIFIED)
    await discharge(play, played.instance, optional=True)


@cards.her_trigger(BEFORE_REBUILD, lambda play, seat: seat == play.seat and bool(charged(play)))
async def last_chance(play: Play, _: int) -> None:
    for card in charged(play):
        await discharge(play, card, optional=True)


@cards.her_query(EXTRA_MOVES)
def discharge_at_will(play: Play, extra: ExtraMoves) -> None:
    for card in charged(play) if extra.seat == play.seat and play.duel.state.marks else ():
        extra.moves[Move(DISCHARGE, (card.face.id,))] = partial(discharge, play, card)


@cards.forced("wind_and_thunder", ATTACK_BASE)
def wind_and_thunder(play: Play, attack: LiveStats) -> None:
    attack.set_damage(play.seat, aura=min(play.trait(WIND), play.trait(THUNDER)))


async def may_put_on_deck(play: Play, test: Callable[[Face], bool]) -> None:
    among = [c for c in play.cards_in(DISCARD, test) if handling.may(play.duel, "return", c)]
    if card := await play.pick_one(among, play.ask("on_deck"), optional=True):
        await handling.on_deck(play.duel, card)


@cards.after_attack("claw_of_regrowth")
async def claw_of_regrowth(play: Play) -> None:
    await may_put_on_deck(play, lambda face: face.type == "attack")


@cards.on_play("windrun")
async def windrun(play: Play) -> None:
    if play.distance >= 3:
        await play.move(DISTANCE, DUST, 2)


@cards.on_play("wisdom_of_the_gods")
async def wisdom_of_the_gods(play: Play) -> None:
    if play.trait(WIND) + play.trait(THUNDER) >= 4:
        await may_put_on_deck(play, play.is_foreign)
    await raise_either(play)


async def howl(play: Play) -> None:
    await play.foe.flinch()
    raise_gauge(play, WIND)
    raise_gauge(play, THUNDER)


@cards.on_play("roar")
async def roar(play: Play) -> None:
    if await play.choose(phrase("option.roar.howl"), phrase("option.roar.double")) == 1:
        await howl(play)
    else:
        raise_gauge(play, THUNDER, play.trait(THUNDER))
    if max(play.trait(WIND), play.trait(THUNDER)) >= 7:
        await play.foe.take_damage(1, None)
        await play.basic_actions(up_to=2)


@cards.on_play("pounce")
async def pounce(play: Play) -> None:
    await play.move_either_way(DISTANCE, DUST, 3)


@cards.forced("stormcharged_claw", ATTACK)
def stormcharged_claw(play: Play, attack: LiveStats) -> None:
    if play.trait(THUNDER) >= 4:
        attack.add(1, 0)


cards.resurgence("stormcharged_claw", lambda play: play.trait(WIND) >= 4)


@cards.on_play("thundercall_ritual")
async def thundercall_ritual(play: Play) -> None:
    for _ in range(ceil(play.trait(THUNDER) / 2)):
        await play.attack(play.card.attack)


WINDBEASTS = {"windbeast_manifestation": 3, "windbeast_reincarnation": 7, "windbeast_perdition": 12}


@cards.on_play("windbeast_invocation")
async def windbeast_invocation(play: Play) -> None:
    for key, needed in WINDBEASTS.items():
        if play.trait(WIND) >= needed:
            await play.gain_special(key)
    await play.remove_this()


@cards.on_play("windbeast_reincarnation")
async def windbeast_reincarnation(play: Play) -> None:
    await play.regain_specials(most=1)


@cards.used("windbeast_reincarnation", COST)
def cheaper_specials(play: Play, cost: Amount) -> None:
    if cost.seat == play.seat:
        cost.added -= 1


@cards.on_play("windbeast_perdition")
async def windbeast_perdition(play: Play) -> None:
    await play.move(DUST, DISTANCE, 5, two_way=True, up_to=True)
    await play.remove_this()


@cards.trigger("death_and_rebirth", ENHANCEMENTS, ATTACK_RESOLVED, lambda p, a: a.seat != p.seat)
async def death_and_rebirth(play: Play, _: Attack) -> None:
    if await play.may():
        await play.move_either_way(DISTANCE, DUST, 1)
        await raise_either(play)


# ---- A1 ----

ANY_NUMBER = 99
"""As a limit on aura damage, it shuts out only "-"."""


async def second_wind(play: Play) -> None:
    await play.draw(1)
    await play.cover(1)


async def third_wind(play: Play) -> None:
    await play.gain_vigor(1)
    await play.foe.lose_vigor(1)


STORM: dict[tuple[Trait[int], int], Effect] = {
    (WIND, 1): lambda play: play.move_either_way(DISTANCE, DUST, 1),
    (WIND, 2): second_wind,
    (WIND, 3): third_wind,
    (THUNDER, 1): lambda play: play.boost_next_attack(Change(aura=1)),
    (THUNDER, 2): lambda play: play.attack(parse_stats("0-4", "1/1", ())),
    (THUNDER, 3): lambda play: play.boost_next_attack(Change(life=1), aura_at_most=ANY_NUMBER),
}
POWERS = {Move(f"{gauge.name}-{price}"): (gauge, price) for gauge, price in STORM}
cards.bare_verbs = tuple(move.verb for move in (*GAUGES, *POWERS))


async def harness_the_storm(play: Play, times: int) -> None:
    used: list[Move] = []
    for _ in range(times):
        labels = {
            move: phrase(f"option.storm.{gauge.name}_{price}")
            for move, (gauge, price) in POWERS.items()
            if play.trait(gauge) >= price and move not in used
        }
        move = await play.option("storm", {**labels, PASS: phrase("option.none")})
        if move == PASS:
            return
        used.append(move)
        gauge, price = POWERS[move]
        raise_gauge(play, gauge, -price)
        play.tell("storm", "storm", term_gauge=gauge.name, n=price)
        await STORM[gauge, price](play)


@cards.after_attack("gale_winds")
async def gale_winds(play: Play) -> None:
    await harness_the_storm(play, 1)


@cards.on_initialize("tempest")
async def gather_the_tempest(play: Play) -> None:
    for _ in range(3):
        if (
            await play.choose(phrase("option.either_gauge"), play.arrow(DUST, play.instance, 1))
            == 1
        ):
            await raise_either(play)
        else:
            await play.put(DUST, play.instance, 1)


@cards.trigger("tempest", ENHANCEMENTS, END_PHASE)
async def tempest(play: Play, _: int) -> None:
    await play.attack(play.card.attack)


@cards.ongoing("tempest", ATTACK)
def headwind(play: Play, live: LiveStats) -> None:
    if live.attack.seat != play.seat and attacks.ordinal(play.duel, live.attack) == 1:
        live.add(0, -1)


cards.on_play("liturgy_of_the_storm")(howl)


@cards.trigger("liturgy_of_the_storm", USED, MAIN_PHASE_OPENS, own_turn)
async def liturgy_of_the_storm(play: Play, _: int) -> None:
    if play.duel.state.action is How.NORMAL:
        await harness_the_storm(play, 2)
