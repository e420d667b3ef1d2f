"""Korunu, the skate blades. She packs the opponent's aura with ice, which guards nothing."""

from typing import TYPE_CHECKING

from game.engine.decisions import PASS
from game.engine.hooks import Listener, Trigger
from game.engine.zones import SEATS
from game.sakura.rules import attacks, markers
from game.sakura.rules.attack_stats import LiveStats
from game.sakura.rules.basics import FOCUS, RECOVER, BasicAction
from game.sakura.rules.board import AURA, DISTANCE, DUST, ENHANCEMENTS
from game.sakura.rules.card_context import THEIR_AURA, Play
from game.sakura.rules.choices import Habit
from game.sakura.rules.declarations import GoddessTrait, KeptBy, Marker, Worth
from game.sakura.rules.faces import SPECIAL, Card
from game.sakura.rules.hooks import (
    ATTACK,
    ATTACK_MADE,
    BASIC_ACTIONS,
    CARD_RESOLVED,
    COST,
    INSTEAD_OF_DECAY,
    MAY,
    MAY_REACT,
    TOKENS_MOVED,
    Amount,
    BasicActions,
    Flow,
    Grant,
    Permit,
)
from game.sakura.rules.script import Script, foes_turn
from game.sakura.rules.side import Side
from game.sakura.rules.state import DuelState
from game.sakura.rules.turn_state import Attack, How, PlayOptions, TurnRecord

if TYPE_CHECKING:
    from game.sakura.rules.duel import Duel

ICE: GoddessTrait[int] = GoddessTrait(
    "ice",
    0,
    choices=tuple(range(100)),  # A twist can raise an aura's cap.
    kept_by=KeptBy.BOTH,
    marker=Marker("aura", "ice", "ice", fills=True),
    worth=Worth("stores", -1.5, most=5),
    trial_worth=-1,
)
ICED_OVER: Trigger[int] = Trigger("ice filled a seat's aura")
SPECIAL_ATTACK = "special attack"
"""A turn record. Its amount is the attack's place among its seat's attacks this turn."""

cards = Script(traits=(ICE,))


def room(side: Side) -> int:
    return markers.aura_room(side.duel, side.seat)


def is_full(side: Side) -> bool:
    return room(side) <= 0


cards.readings = lambda side: {"foe_aura": side.foe.aura, "foe_room": max(0, room(side.foe))}


async def freeze(side: Side, most: int) -> None:
    if (count := min(most, room(side))) > 0:
        side.set_trait(ICE, side.trait(ICE) + count)
        side.tell("freeze", "frozen", n=count, total=side.trait(ICE))
        if is_full(side):
            side.duel.announce(ICED_OVER, side.seat)
        await side.duel.settle()


async def freeze_by_twist(play: Play) -> None:
    if play.has(ICE) or play.foe.has(ICE):
        await freeze(play, 1)


cards.twist_acts["freeze"] = freeze_by_twist


async def thaw(duel: "Duel", seat: int, _: bool) -> None:
    side = Side(duel, seat)
    side.set_trait(ICE, side.trait(ICE) - 1)
    side.tell("thaw", "thawed", total=side.trait(ICE))


THAW = BasicAction(FOCUS.name, effect=thaw)


def anyone_is_frozen(state: DuelState, _: int) -> bool:
    return any(state.trait(ICE, seat) for seat in SEATS)


@cards.her_query(BASIC_ACTIONS, only_while=anyone_is_frozen)
def focus_thaws(play: Play, known: BasicActions) -> None:
    if play.duel.state.trait(ICE, known.seat):
        known.actions[FOCUS.name] = THAW


@cards.after_attack("ice_shards")
@cards.on_initialize("frostbite")
@cards.after_attack("upastum")
async def freeze_once(play: Play) -> None:
    await freeze(play.foe, 1)


def reacted_to_it(play: Play, resolved: Play) -> bool:
    return play.made(resolved.against) and resolved.seat != play.seat


async def whirl_away(play: Play, _: Play) -> None:
    await play.move_either_way(DISTANCE, DUST, 2)


WHIRLING = cards.rule("cyclone_blade", Listener(CARD_RESOLVED, whirl_away, reacted_to_it))


@cards.when_made("cyclone_blade")
async def cyclone_blade(play: Play) -> None:
    """The text is the attack's, and so outlasts a reaction that takes the card away."""
    booked = ((each.rule, each.seat, each.card) for each in play.duel.state.lasting)
    if (WHIRLING, play.seat, play.instance) not in booked:
        await play.book(WHIRLING)


@cards.forced("blade_dance", ATTACK)
def blade_dance(play: Play, attack: LiveStats) -> None:
    if is_full(play.foe):
        attack.add(1, 1)


@cards.on_play("snow_crossing")
async def snow_crossing(play: Play) -> None:
    await play.move_either_way(DISTANCE, DUST, 1)
    if is_full(play.foe) and await play.may("cross_snow"):
        await play.move(DUST, DISTANCE, 1)


@cards.on_play("absolute_zero")
async def absolute_zero(play: Play) -> None:
    if play.all_out:
        await play.attack(play.card.attack)
        await freeze(play.foe, room(play.foe))
    await play.take_basic(RECOVER)
    if play.foe.trait(ICE) >= 3:
        await play.take_basic(RECOVER)


@cards.ongoing("frostbite", MAY)
def frostbite(play: Play, permit: Permit) -> None:
    focus = permit.basic is not None and permit.basic.name == FOCUS.name
    if focus and permit.seat != play.seat:
        permit.refusal = play.forbids()


@cards.her_trigger(ATTACK_MADE, lambda _, attack: attack.back == SPECIAL, instant=True)
async def note_special_attack(play: Play, attack: Attack) -> None:
    """Rimethorn looks back on attacks that were made before it was played."""
    play.duel.state.turn_records += (TurnRecord(attack.seat, SPECIAL_ATTACK, None, attack.number),)


@cards.ongoing("rimethorn", ATTACK)
def rimethorn(play: Play, live: LiveStats) -> None:
    attack = live.attack
    if attack.seat == play.seat and play.is_active and attack.back != SPECIAL:
        specials = {record.amount for record in play.did(SPECIAL_ATTACK)}
        if specials.issuperset(range(1, attacks.ordinal(play.duel, attack))):
            live.add(1, 1)


def stays_frosted(play: Play, card: Card) -> bool:
    return card is play.instance and play.is_active and bool(play.foe.trait(ICE))


@cards.trigger("rimethorn", ENHANCEMENTS, INSTEAD_OF_DECAY, stays_frosted)
async def keep_token(play: Play, _: Card) -> bool:
    if kept := await play.may("keep_token"):
        play.tell("ice", "token_kept", card=play.name)
    return kept


@cards.after_attack("konru_ruyanpe")
async def konru_ruyanpe(play: Play) -> None:
    if play.chose_aura:
        await freeze(play.foe, room(play.foe))


@cards.on_play("retar_rera")
async def retar_rera(play: Play) -> None:
    if is_full(play.foe):
        await play.cancel_reacted()
    else:
        await play.move(DISTANCE, THEIR_AURA, 1)


def fills_their_aura(play: Play, flow: Flow) -> bool:
    return flow.target is AURA[play.foe.seat] and -flow.amount < room(play.foe) <= 0


cards.immediate_resurgence("upastum", ICED_OVER, foes_turn)
cards.immediate_resurgence("upastum", TOKENS_MOVED, fills_their_aura)


@cards.forced("poru_char_to", MAY_REACT)
def cuts_in(_: Play, reaction: Grant) -> None:
    reaction.granted = True


@cards.forced("poru_char_to", COST)
def dearer_as_a_reaction(play: Play, cost: Amount) -> None:
    if play.how is How.REACTION:
        cost.base = 4


@cards.on_initialize("poru_char_to")
async def poru_char_to(play: Play) -> None:
    await play.move_either_way(DISTANCE, DUST, 1)
    await freeze(play.foe, 1)


@cards.on_disenchant("poru_char_to")
async def linger(play: Play) -> None:
    options = PlayOptions(charge=4 - (play.card.charge or 0))
    habit = Habit.always("no_replay", PASS)
    if play.can_play(play.instance, options) and await play.may("linger", habit):
        await play.play_by_effect(play.instance, options)
