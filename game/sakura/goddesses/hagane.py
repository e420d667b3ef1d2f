"""Hagane, the hammer. She steps back to swing, and in one form forges an attack on an anvil."""

from dataclasses import replace
from functools import cache
from math import ceil

from game.engine.words import phrase
from game.engine.zones import Audience
from game.sakura.rules import handling, turn
from game.sakura.rules.attack_stats import NO_REACTIONS, UNCANCELLABLE, Change, LiveStats
from game.sakura.rules.board import COVERED, DECK, DISCARD, DISTANCE, DUST, SET_ASIDE
from game.sakura.rules.card_context import MY_AURA, MY_FLARE, MY_LIFE, THEIR_FLARE, Play
from game.sakura.rules.declarations import (
    GoddessZone,
    Worth,
)
from game.sakura.rules.faces import Face
from game.sakura.rules.hooks import (
    ATTACK,
    ATTACK_BASE,
    DESTINATION,
    IDENTITY,
    MASTERY,
    MAY,
    Amount,
    Destination,
    Identity,
    Permit,
)
from game.sakura.rules.script import Script
from game.sakura.rules.side import Side
from game.sakura.rules.state import Step
from game.sakura.rules.turn_state import ATTACKED, PHASES

ANVIL = GoddessZone(
    "anvil",
    Audience.BOTH,
    shown="shelf",
    term="anvil",
    counts_tokens=True,
    log={None: "anvil"},
    holds=lambda face: (
        face.back == "normal"
        and (face.type == "attack" or face.changeable)  # A copy of an attack will do.
        and face.is_of_other_than("hagane")
    ),
    most=1,
    worth=Worth("upgrades", 1, most=2),
    forms=("a1",),
)
"""The anvil's tokens lie on its card."""

CENTRIFUGE = "centrifuge"

cards = Script(zones=(ANVIL,), keywords=(CENTRIFUGE,))

RUN_UP = 2


def gained(side: Side) -> int:
    """How much farther apart the players are than as the turn began."""
    return side.distance - side.duel.state.turn_start_distance


def has_attacked_this_phase(side: Side) -> bool:
    for record in reversed(side.duel.state.turn_records):
        if record.kind in PHASES:
            break
        if record.kind == ATTACKED and record.seat == side.seat:
            return True
    return False


def readings(side: Side) -> dict[str, int]:
    her_move = side.is_active and side.duel.state.step in (Step.OPEN_MAIN, Step.MAIN)
    ready = her_move and gained(side) >= RUN_UP and not has_attacked_this_phase(side)
    return {"run_up": gained(side), "run_up_needed": RUN_UP, CENTRIFUGE: ready}


cards.readings = readings


def centrifuge(play: Play, permit: Permit) -> None:
    if permit.act == "play" and has_attacked_this_phase(play):
        permit.refusal = phrase("why.centrifuge_attacked")
    elif permit.act == "play" and gained(play) < RUN_UP:
        needed = play.duel.state.turn_start_distance + RUN_UP
        permit.refusal = phrase("why.centrifuge", least=needed, distance=play.distance)


for _key in ("centrifugal_swing", "waltz_of_steel", "sound_the_bell", "grand_sierra_respect"):
    cards.forced(_key, MAY)(centrifuge)


@cards.after_attack("centrifugal_swing")
async def centrifugal_swing(play: Play) -> None:
    if play.is_active:
        await handling.cover(play.duel, play.hand + play.foe.hand)
        await play.set_vigor(0)
        await play.end_phase()


@cards.after_attack("scatter_to_the_winds")
async def scatter_to_the_winds(play: Play) -> None:
    if abs(gained(play)) >= RUN_UP and play.foe.hand:
        await play.foe.discard([play.duel.state.rng.choice(play.foe.hand)])


@cards.after_attack("earthshatter")
async def earthshatter(play: Play) -> None:
    await play.foe.set_vigor(0)
    await play.foe.flinch()


@cards.on_play("recoil")
async def recoil(play: Play) -> None:
    if play.distance >= 5:
        await play.move(DISTANCE, MY_FLARE, 1)
    else:
        await play.move(THEIR_FLARE, DISTANCE, 1)


@cards.on_play("waltz_of_steel")
async def waltz_of_steel(play: Play) -> None:
    if play.foe.flare >= 3:
        await play.move(THEIR_FLARE, MY_AURA, 2)


@cards.on_play("sound_the_bell")
async def sound_the_bell(play: Play) -> None:
    option = await play.choose(phrase("option.bell.heavy"), phrase("option.bell.sure"))
    changes = (Change(2, 1), Change(extend_far=1, gains=(NO_REACTIONS,)))
    await play.boost_next_attack(changes[option - 1])


@cards.on_initialize("gravity_well")
async def gravity_well(play: Play) -> None:
    await play.move(DISTANCE, MY_AURA, 2 if play.all_out else 1)


@cards.ongoing("gravity_well", MASTERY)
def narrow_mastery(play: Play, mastery: Amount) -> None:
    mastery.added -= 1


@cards.forced("grand_firmament_crash", ATTACK_BASE)
def grand_firmament_crash(play: Play, attack: LiveStats) -> None:
    x = abs(gained(play))
    attack.set_damage(play.seat, aura=x, life=ceil(x / 2))


@cards.on_play("grand_bourdon_peal")
async def grand_bourdon_peal(play: Play) -> None:
    if play.other_specials_are_used:
        await play.move(DUST, MY_LIFE, 2)


@cards.on_play("grand_gravity_attract")
async def grand_gravity_attract(play: Play) -> None:
    await play.move(DISTANCE, MY_FLARE, 3)


def swung_without_it(play: Play) -> bool:
    swung = any(CENTRIFUGE in face.keywords for _, face in play.played)
    return swung and all(card is not play.instance for card, _ in play.played)


cards.resurgence("grand_gravity_attract", swung_without_it)


@cards.lasting("grand_sierra_respect", DESTINATION)
def buried(play: Play, destination: Destination) -> None:
    card = destination.card
    if card.index == play.booked_amount and handling.may(play.duel, "cover", card):
        destination.place = play.duel.home(card, COVERED)


@cards.on_play("grand_sierra_respect")
async def grand_sierra_respect(play: Play) -> None:
    for _ in range(2):
        among = play.cards_in(DISCARD, lambda face: face.subtype != "full_power")
        replay = phrase("option.sierra.replay") if any(map(play.would_play, among)) else None
        option = await play.choose_or_not(phrase("option.sierra.discard"), replay)
        if option == 0:
            return
        if option == 1:
            await play.discard(play.pile(DECK))
        elif card := await play.pick_to_play([c for c in among if play.would_play(c)], must=True):
            if play.duel.face(card).type == "enhancement":
                await play.play_by_effect(card)
            else:
                burial = await play.book(buried, until=turn.WHILE_RESOLVING, amount=card.index)
                await play.play_by_effect(card)
                await play.expire(burial)


# ---- A1 ----

TEMPERED = "tempered_attack"
TIERS = (
    Change(1, 0, extend_far=1),
    Change(1, 1, extend_far=1),
    Change(1, 1, extend_far=1, gains=(UNCANCELLABLE,)),
)


@cards.on_play("hearthfire")
async def hearthfire(play: Play) -> None:
    if play.distance >= 3:
        await play.move(DISTANCE, MY_FLARE, 1)
        await play.move(DISTANCE, THEIR_FLARE, 1)


@cards.on_play("whirling_ascent")
async def whirling_ascent(play: Play) -> None:
    if abs(gained(play)) >= RUN_UP:
        await play.draw(1)
        await play.gain_vigor(1)


@cards.on_play("grand_refinement_material")
async def grand_refinement_material(play: Play) -> None:
    if not (play.is_own_card and play.has(ANVIL)):
        return
    if on_anvil := play.pile(ANVIL):
        await play.put(DUST, on_anvil[0], 1)
    else:
        faces = {card: play.duel.face(card) for card in play.hand}
        among = [card for card, f in faces.items() if f.type == "attack" and play.is_foreign(f)]
        prompt = play.ask("anvil")
        if card := await play.pick_one(among, prompt, optional=True, secret=bool(play.hand)):
            await play.receive(card, ANVIL)
            play.duel.gather_listeners()
    if tempered := play.find(SET_ASIDE, TEMPERED):
        await play.receive(tempered, DECK)


def used_the_blade(play: Play) -> bool:
    return any(card.face.key == TEMPERED for card, _ in play.played)


cards.resurgence("grand_refinement_material", used_the_blade)


@cache
def forged(model: Face, blade: Face) -> Face:
    """The model, but still Hagane's and still with the blade's own text."""
    own = {hook: model.own.get(hook, ()) + text for hook, text in blade.own.items()}
    return replace(model, goddesses=blade.goddesses, own={**model.own, **own}, is_plain=False)


@cards.forced(TEMPERED, IDENTITY)
def copy_the_anvil(owner: Play, identity: Identity) -> None:
    for model in owner.pile(ANVIL):
        identity.face = forged(owner.duel.face(model), identity.face)


@cards.forced(TEMPERED, ATTACK)
def temper(play: Play, attack: LiveStats) -> None:
    blows = sum(play.duel.state.tokens.get(card, 0) for card in play.pile(ANVIL))
    for tier in TIERS[: blows + 1]:
        attack.change(tier)


@cards.forced(TEMPERED, MAY)
def unbreakable(play: Play, permit: Permit) -> None:
    in_hand = play.instance in play.hand
    picked_by_foe = permit.act == "pick" and in_hand and permit.seat != play.seat
    returned = permit.act == "return" and not (in_hand or play.zone is COVERED)
    if picked_by_foe or returned or permit.act == "seal":
        permit.refusal = play.forbids()
