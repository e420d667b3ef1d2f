"""Chikage, the needles. She slips poison cards from her pouch into her opponent's hand and deck."""

from game.engine.words import phrase
from game.engine.zones import Audience
from game.sakura.rules import handling, tokens
from game.sakura.rules.attack_stats import CANCELLED, Change, LiveStats
from game.sakura.rules.basics import ADVANCE, BREAKAWAY, RECOVER, RETREAT
from game.sakura.rules.board import DECK, DISTANCE, DUST, ENHANCEMENTS
from game.sakura.rules.card_context import MY_AURA, MY_FLARE, Play
from game.sakura.rules.declarations import CardClass, GoddessZone
from game.sakura.rules.faces import Card
from game.sakura.rules.hooks import (
    ATTACK,
    ATTACK_BASE,
    CURRENT_DISTANCE,
    DAMAGE_TAKEN,
    MAY,
    Amount,
    Damage,
    Permit,
)
from game.sakura.rules.script import Script
from game.sakura.rules.side import Side
from game.sakura.rules.turn_state import BASIC

POUCH = GoddessZone(
    "pouch",
    Audience.HOLDER,
    shown="tray",
    term="pouch",
    icon="pouch",
    always_shown=True,
    log={None: "pouched"},
    holds=lambda face: face.back == "poison",
)
POISON = CardClass("poison", "poison", in_hand=True, burden=True, rises=True, log_unseen="poison")

cards = Script(zones=(POUCH,), classes=(POISON,))

MILD = ("numbing_agent", "hallucinogen", "muscle_relaxant")
DEADLY = "fading_light_toxin"


def is_poison(card: Card) -> bool:
    """A copy of a poison is not one."""
    return card.face.card_class is POISON


def readings(side: Side) -> dict[str, int]:
    """Both players can tell a poison by its back."""
    return {"poison_held": sum(map(is_poison, side.foe.hand))}


cards.readings = readings


async def mild_poison(play: Play) -> Card | None:
    among = [card for card in play.pile(POUCH) if card.face.key in MILD]
    return await play.pick_one(among, play.ask("poison"))


async def back_to_the_pouch(play: Play) -> None:
    if is_poison(play.instance) and play.foe.has(POUCH):
        await play.foe.receive(play.instance, POUCH)


def clings(play: Play, permit: Permit) -> None:
    if permit.act == "cover" and is_poison(play.instance):
        permit.refusal = phrase("why.poison")


for _key in (*MILD, DEADLY):
    cards.forced(_key, MAY)(clings)


@cards.forced("numbing_agent", MAY)
def needs_stillness(play: Play, permit: Permit) -> None:
    hers = (record for record in play.duel.state.turn_records if record.seat == play.seat)
    if permit.act == "play" and any(record.kind.startswith(BASIC) for record in hers):
        permit.refusal = phrase("why.after_basic")


@cards.on_play("numbing_agent")
async def numbing_agent(play: Play) -> None:
    await back_to_the_pouch(play)
    await play.end_phase()


@cards.on_play("hallucinogen")
async def hallucinogen(play: Play) -> None:
    await back_to_the_pouch(play)
    await play.move(MY_FLARE, DUST, 2)


@cards.ongoing("muscle_relaxant", MAY)
def muscle_relaxant(play: Play, permit: Permit) -> None:
    card = permit.card if permit.act == "play" and permit.seat == play.seat else None
    if card is not None and play.duel.face(card).type == "attack":
        permit.refusal = play.forbids()


cards.on_disenchant("muscle_relaxant")(back_to_the_pouch)


@cards.on_play(DEADLY)
async def fading_light_toxin(play: Play) -> None:
    await play.move(MY_AURA, DUST, 3)


@cards.after_attack("poison_needle")
async def poison_needle(play: Play) -> None:
    if poison := await mild_poison(play):
        await play.foe.receive(poison, DECK, top=True)


@cards.lasting("concealment", MAY)
def no_pursuit(play: Play, permit: Permit) -> None:
    if permit.seat != play.seat and permit.basic is ADVANCE:
        permit.refusal = play.forbids()


@cards.after_attack("concealment")
async def concealment(play: Play) -> None:
    await play.move(MY_AURA, DISTANCE, 1)
    await play.move(DUST, DISTANCE, 1)
    await play.book(no_pursuit)


@cards.forced("concealed_weapon", ATTACK)
def drive_it_home(play: Play, attack: LiveStats) -> None:
    if play.all_out:
        attack.add(1, 2)


@cards.after_attack("concealed_weapon")
async def concealed_weapon(play: Play) -> None:
    foe = play.foe
    if play.all_out and play.pile(POUCH):
        await play.reveal(POUCH)
        if poison := await foe.pick_one(play.pile(POUCH), play.ask("take_poison")):
            await foe.receive_in_hand(poison)
    if any(map(is_poison, foe.hand)):
        await play.take_basic(RECOVER)


@cards.on_play("miasma")
async def miasma(play: Play) -> None:
    if poison := await mild_poison(play):
        await play.foe.receive_in_hand(poison)


@cards.ongoing("silent_approach", CURRENT_DISTANCE)
def silent_approach(play: Play, distance: Amount) -> None:
    distance.added -= 2


@cards.ongoing("quagmire", MAY)
def quagmire(play: Play, permit: Permit) -> None:
    if permit.seat != play.seat and permit.basic in (RETREAT, BREAKAWAY):
        permit.refusal = play.forbids()


@cards.on_play("ruinous_soultoxin")
async def ruinous_soultoxin(play: Play) -> None:
    if poison := play.find(POUCH, DEADLY):
        play.duel.show(POUCH.places[play.seat], [poison])
        await play.foe.receive(poison, DECK, top=True)
        # Any other poison leaves the pouch unseen, but this text names the one that it gives.
        play.duel.state.piles.learn(play.foe.seat, poison)


@cards.ongoing("treacherous_spiritquell", ATTACK)
def treacherous_spiritquell(play: Play, live: LiveStats) -> None:
    if live.attack.seat != play.seat and None in (live.aura, live.life):
        live.gain(CANCELLED)


def foe_is_burdened(play: Play) -> bool:
    return len(play.foe.hand) >= 2


cards.resurgence("amorphous_mistbane", foe_is_burdened)


def wounded(play: Play, damage: Damage) -> bool:
    return damage.seat == play.seat and bool(damage.life)


@cards.trigger("grim_path", ENHANCEMENTS, DAMAGE_TAKEN, wounded)
async def stray_from_the_path(play: Play, _: Damage) -> None:
    if play.zone is ENHANCEMENTS:
        tokens.sweep(play.duel, play.instance, DUST)
        await handling.make_unused(play.duel, [play.instance])


@cards.on_disenchant("grim_path")
async def grim_path(play: Play) -> None:
    if play.other_specials_are_used:
        await play.win()


# ---- A1 ----


@cards.forced("disguised_blade", ATTACK)
def disguised_blade(play: Play, attack: LiveStats) -> None:
    if foe_is_burdened(play):
        attack.change(Change(extend_near=2, extend_far=2))


@cards.on_play("surge_of_vitality")
async def surge_of_vitality(play: Play) -> None:
    if foe_is_burdened(play):
        await play.gain_vigor(1)
    await play.move_either_way(DISTANCE, DUST, 1)


@cards.forced("vestigial_bondrot", ATTACK_BASE)
def vestigial_bondrot(play: Play, attack: LiveStats) -> None:
    attack.set_damage(play.seat, life=2 * len(play.foe.hand))
