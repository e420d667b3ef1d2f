"""Innealra, three sisters. Each reads one place of a moving row of four fates [A 24]."""

from collections import Counter

from msgspec import structs

from game.engine.decisions import PASS, YES, Move
from game.engine.hooks import Query, Trigger
from game.engine.words import phrase
from game.engine.zones import Audience
from game.sakura.rules import attacks, choices, tokens
from game.sakura.rules.attack_stats import Change, LiveStats
from game.sakura.rules.basics import ADVANCE, FOCUS, RECOVER, RETREAT
from game.sakura.rules.board import (
    AURA,
    COVERED,
    DECK,
    DISCARD,
    DISTANCE,
    DUST,
    ENHANCEMENTS,
    FLARE,
    IN_USE,
    USED,
)
from game.sakura.rules.card_context import (
    MY_AURA,
    MY_FLARE,
    THEIR_AURA,
    THEIR_FLARE,
    THEIR_LIFE,
    Play,
)
from game.sakura.rules.choices import Habit
from game.sakura.rules.declarations import CardClass, GoddessArea, GoddessZone, Worth
from game.sakura.rules.enhancements import wanted_charge
from game.sakura.rules.faces import NORMAL, REVERSE, Card, Goddess
from game.sakura.rules.hooks import (
    AFTER_REBUILD,
    ATTACK,
    ATTACK_BASE,
    ATTACK_RESOLVED,
    BASIC_TAKEN,
    CARD_RESOLVED,
    CHARGING,
    IDENTITY,
    MAIN_PHASE_BEGINS,
    MAY,
    ROUTE,
    START_PHASE,
    BasicTaken,
    Flow,
    Grant,
    Identity,
    Permit,
    Route,
)
from game.sakura.rules.script import Script, foes_turn
from game.sakura.rules.side import Side
from game.sakura.rules.state import BASIC, Attack, How, Spot, TurnRecord

PLACES = ("past", "present", "future", "unseen")
_SISTERS = {"o1": "past", "o2": "present", "o3": "future"}
RESONANT_HAND = 3
_FIRST_TURNS = 2

FATES = GoddessZone(
    "fates",
    Audience.BOTH,
    shown="board",
    term="fate_card",
    ordered=True,
    holds_kit=True,
)
"""In the order of `PLACES`."""
LOST_AREA = GoddessArea(
    "lost", icon="lost", shared=True, worth=Worth("stores", 0.4, most=5), forms=("o3",)
)
LOST = LOST_AREA.spots[0]
RESONATED = "resonated"
"""The turn record of a resonance."""
EFFECT: Trigger[None] = Trigger("a fate's effect")
BY_RULE: Trigger[None] = Trigger("a fate's other effect, for a resonance by rule")
ENTWINES: Query[Grant] = Query("a fate shows its second side")

cards = Script(zones=(FATES,), areas=(LOST_AREA,), classes=(CardClass("fate", "fate_card"),))


def place_of(sister: Goddess) -> int:
    """The place of the row that she resonates with."""
    return PLACES.index(_SISTERS[sister.suffix])


def is_entwined(side: Side) -> bool:
    row, duel = side.pile(FATES), side.duel
    if not (row and duel.hears(ENTWINES)):
        return False
    return duel.query(ENTWINES, Grant(side.seat, row[0])).granted


cards.readings = lambda side: {"entwined": is_entwined(side), RESONATED: len(side.did(RESONATED))}


async def resolve_fate(side: Side, fate: Card, *, by_rule: bool = False) -> None:
    """It keeps the side that it began with, even if it is turned over meanwhile [FAQ]."""
    play = side.duel.context(side.seat, fate)
    face = play.fixed = play.card
    await play.resolve_text(BY_RULE if by_rule and BY_RULE in face.own else EFFECT)


async def send(side: Side, fate: Card) -> None:
    """The others close the gap toward the past [A 24-7]."""
    if (place := PLACES[side.pile(FATES).index(fate)]) != PLACES[-1]:
        side.tell("unseen", "unseen", card=side.duel.face(fate).id, term=place)
        side.duel.move_card(fate, FATES.places[side.seat])
        await side.duel.settle()


async def resonate(play: Play, *, by_rule: bool = False) -> None:
    state = play.duel.state
    if sister := next((her for her in state.goddesses[play.seat] if FATES in her.zones), None):
        fate = play.pile(FATES)[place_of(sister)]
        state.turn_records += (TurnRecord(play.seat, RESONATED),)
        told = "resonance_by_rule" if by_rule else "resonance"
        play.tell("resonance", told, card=play.duel.face(fate).id)
        await resolve_fate(play, fate, by_rule=by_rule)
        await send(play, fate)


cards.twist_acts["resonate"] = resonate


def past_name(side: Side) -> str:
    return side.duel.face(side.pile(FATES)[0]).id


async def may_send_past(play: Play) -> None:
    if play.has(FATES):
        prompt = play.ask("send_past", card_past=past_name(play))
        if await choices.confirm(play.duel, play.seat, prompt):
            await send(play, play.pile(FATES)[0])


def holds_three(play: Play, active: int) -> bool:
    later = play.duel.state.turn > _FIRST_TURNS
    return active == play.seat and later and len(play.hand) == RESONANT_HAND


@cards.her_trigger(MAIN_PHASE_BEGINS, holds_three)
async def resonate_by_rule(play: Play, _: int) -> None:
    await resonate(play, by_rule=True)


def invites_interference(play: Play, played: Play) -> bool:
    normally = played.how in (How.NORMAL, How.FULL_POWER)
    return played.seat != play.seat and normally and played.card.subtype is not None


@cards.her_trigger(CARD_RESOLVED, invites_interference)
async def interference(play: Play, played: Play) -> None:
    prompt = phrase("ask.interfere", card=past_name(play))
    if await choices.confirm(play.duel, played.seat, prompt, Habit.by_fate("interfere", YES, PASS)):
        played.tell("interference", "interference")
        await send(play, play.pile(FATES)[0])


# ---- The cards that the sisters share, or have in three versions ----

cards.after_attack("spear_sweep")(resonate)


@cards.on_play("rain_dew_frost_snow")
async def rain_dew_frost_snow(play: Play) -> None:
    await play.basic_actions(up_to=1)
    for at, place in enumerate(PLACES[:-1] if play.has(FATES) else ()):
        fate = play.pile(FATES)[at]
        play.tell("fate_card", "fate_resolves", card=play.duel.face(fate).id, term=place)
        await resolve_fate(play, fate)


@cards.on_initialize("vicissitude")
async def vicissitude(play: Play) -> None:
    await play.move(DUST, MY_AURA, 1)


cards.on_disenchant("vicissitude")(may_send_past)


@cards.on_initialize("azanael")
async def azanael(play: Play) -> None:
    await play.basic_actions(up_to=await play.cover(len(play.hand), optional=True))
    if play.has(FATES) and play.tokens:
        play.tell("entwined", "entwined")


@cards.ongoing("azanael", ENTWINES)
def entwine(play: Play, fate: Grant) -> None:
    fate.granted |= fate.seat == play.seat


@cards.forced("azanael", MAY)
def only_once(play: Play, permit: Permit) -> None:
    if permit.act == "play" and play.zone is USED:
        permit.refusal = play.forbids()


@cards.after_attack("ancestral_spear")
@cards.after_attack("ringing_spear")
@cards.after_attack("uncanny_spear")
async def spear(play: Play) -> None:
    """Whoever chooses, it is her fates that act [FAQ]."""
    if not play.has(FATES):
        return
    chooser = play.foe if play.this_attack.reacted else play
    ask = "option" if chooser is play else "their_fates"
    labels = (phrase("option.resonate"), phrase("option.send_past", card=past_name(play)))
    if await choices.option(play.duel, chooser.seat, play.ask(ask), labels) == 1:
        await resonate(play)
    else:
        await send(play, play.pile(FATES)[0])


def played_foreign(play: Play) -> bool:
    return any(play.is_foreign(face) for _, face in play.played)


for _key in ("sarabael", "shikiris_horis", "nagarael"):
    cards.resurgence(_key, lambda play: len(play.did(RESONATED)) >= 2)


def divert(route: Route, target: Spot) -> None:
    route.instead = structs.replace(route.flow, target=target)


def turn_over(play: Play, identity: Identity) -> None:
    if identity.face.reverse is not None and is_entwined(play):
        identity.face = identity.face.reverse


for _key in (
    *("retrospect", "regret", "grudge", "slumber"),
    *("bewilderment", "drift", "petalfall", "atonement"),
    *("yearning", "dejection", "escape", "dwindling"),
):
    cards.forced(_key, IDENTITY)(turn_over)


# ---- Inuru, the past ----


@cards.forced("malediction", ATTACK)
def malediction(play: Play, attack: LiveStats) -> None:
    if play.did(RESONATED):
        attack.add(0, 1)
    if played_foreign(play):
        attack.change(Change(extend_far=2))


@cards.on_play("remorse")
async def remorse(play: Play) -> None:
    await play.foe.flinch()
    await resonate(play)


@cards.on_initialize("sorrowful_will")
@cards.on_disenchant("sorrowful_will")
async def sorrowful_will(play: Play) -> None:
    foe = play.foe
    covered, hand = foe.pile(COVERED), foe.hand
    among = covered + hand
    # A card is picked by its name, which does not say which pile a second copy is to leave.
    copies = Counter(card.face for card in among + foe.pile(DECK))
    if covered and hand and max(copies.values()) > 1:
        labels = [phrase("option.term", term=zone) for zone in ("covered", "hand")]
        pile = await choices.option(play.duel, foe.seat, play.ask("discard_from"), labels)
        among = (covered, hand)[pile - 1]
    await foe.discard(await foe.pick(among, play.ask("discard_held_or_covered"), most=1))


@cards.forced("sarabael", ATTACK)
def sarabael(play: Play, attack: LiveStats) -> None:
    foe = play.foe
    attack.change(Change(extend_near=len(foe.pile(USED)), extend_far=len(foe.pile(DISCARD))))


@cards.ongoing("iyarukas_shiramakas", ATTACK_BASE)
def iyarukas_shiramakas(play: Play, live: LiveStats) -> None:
    if live.attack.seat != play.seat:
        live.ignores_increases = True


@cards.used("im_krenazm", MAY)
def strand_discards(play: Play, permit: Permit) -> None:
    if permit.act == "reshuffle_discard" and permit.seat != play.seat:
        permit.refusal = play.forbids()


@cards.trigger("im_krenazm", USED, AFTER_REBUILD, foes_turn)
async def im_krenazm(play: Play, _: int) -> None:
    await play.remove_this()


def is_past(fate: Play) -> bool:
    return fate.pile(FATES)[0] is fate.instance


def forbid(fate: Play, permit: Permit, side: str = "") -> None:
    if permit.seat == fate.seat:
        permit.refusal = phrase("why.forbidden", card=fate.name + side)


@cards.lasting("retrospect", MAY)
def no_attacks(play: Play, permit: Permit) -> None:
    if permit.act == "attack":
        forbid(play, permit)


@cards.text_for("retrospect", EFFECT)
async def retrospect(play: Play) -> None:
    async def push() -> None:
        if play.distance <= 5:
            await play.move(THEIR_AURA, DISTANCE, 1)

    await play.book(no_attacks)
    await push()
    if is_past(play):
        await push()


@cards.lasting("entwined_retrospect", MAY)
def no_normal_cards(play: Play, permit: Permit) -> None:
    if permit.act == "play" and permit.card is not None and permit.card.face.back == NORMAL:
        forbid(play, permit, REVERSE)


@cards.text_for("retrospect" + REVERSE, EFFECT)
async def entwined_retrospect(play: Play) -> None:
    await play.book(no_normal_cards)
    await play.foe.take_damage(None, 1)


@cards.lasting("regret", MAY)
def no_steps(play: Play, permit: Permit) -> None:
    if permit.basic is not None and permit.basic.name in (ADVANCE.name, RETREAT.name):
        forbid(play, permit)


@cards.text_for("regret", EFFECT)
async def regret(play: Play) -> None:
    await play.book(no_steps)
    await play.move(THEIR_FLARE, THEIR_AURA, 1)


@cards.lasting("entwined_regret", MAY)
def no_basics(play: Play, permit: Permit) -> None:
    if permit.act == "basic":
        forbid(play, permit, REVERSE)


@cards.text_for("regret" + REVERSE, EFFECT)
async def entwined_regret(play: Play) -> None:
    await play.book(no_basics)
    await play.foe.take_damage(None, 1)


@cards.text_for("grudge", EFFECT)
async def grudge(play: Play) -> None:
    if is_past(play) and await play.foe.take_damage(None, 1):
        await play.discard_one(
            lambda face: face.subtype == "reaction", play.ask("discard_reaction")
        )


@cards.text_for("grudge" + REVERSE, EFFECT)
async def entwined_grudge(play: Play) -> None:
    if not any(card.face.back == NORMAL for card, _ in play.played):
        await play.foe.take_damage(None, 1)


@cards.text_for("slumber", EFFECT)
async def slumber(play: Play) -> None:
    async def doze() -> None:
        for side in (play, play.foe):
            await side.cover_top(1)

    await doze()
    if is_past(play):
        await doze()


@cards.text_for("slumber" + REVERSE, EFFECT)
async def entwined_slumber(play: Play) -> None:
    records = play.duel.state.turn_records
    if not any(each.seat == play.seat and each.kind.startswith(BASIC) for each in records):
        await play.foe.take_damage(None, 1)


# ---- Mahiru, the present ----


@cards.forced("bladebreaker", ATTACK)
def bladebreaker(play: Play, attack: LiveStats) -> None:
    attack.add(0, bool(play.did(RESONATED)) + played_foreign(play))


@cards.on_play("perplexity")
async def perplexity(play: Play) -> None:
    await play.basic_actions(up_to=1, allowed=lambda name: name in (RECOVER.name, RETREAT.name))
    await resonate(play)


@cards.ongoing("fragile_will", ROUTE)
def fragile_will(play: Play, route: Route) -> None:
    flow = route.flow
    by_recovering = flow.cause == "basic" and flow.source is DUST
    if flow.target is AURA[play.foe.seat] and not by_recovering:
        divert(route, play.instance)


def foe_recovers(play: Play, taken: BasicTaken) -> bool:
    return taken.seat != play.seat and taken.action.name == RECOVER.name


@cards.trigger("fragile_will", ENHANCEMENTS, BASIC_TAKEN, foe_recovers)
async def crumble(play: Play, _: BasicTaken) -> None:
    await play.put(play.instance, DUST, 1)


@cards.ongoing("sunahaid_douzred", ATTACK)
def sunahaid_douzred(play: Play, live: LiveStats) -> None:
    if live.attack.seat != play.seat:
        live.add(-1, 0)


@cards.trigger("sunahaid_douzred", ENHANCEMENTS, ATTACK_RESOLVED, lambda p, a: a.seat != p.seat)
async def backlash(play: Play, _: Attack) -> None:
    await play.foe.take_damage(1, None)


@cards.standing("shikiris_horis", IN_USE, ROUTE)
def shikiris_horis(play: Play, route: Route) -> None:
    if play.made(route.flow.attack) and route.flow.target is DUST:
        divert(route, DISTANCE)


@cards.text_for("bewilderment", EFFECT)
async def bewilderment(play: Play) -> None:
    await play.move(THEIR_AURA, THEIR_FLARE, 2 if play.foe.aura >= 5 else 1)


@cards.text_for("bewilderment" + REVERSE, EFFECT)
async def entwined_bewilderment(play: Play) -> None:
    await play.move(THEIR_AURA, MY_FLARE, 2)


@cards.text_for("drift", EFFECT)
async def drift(play: Play) -> None:
    if play.distance >= 5:
        await play.move(DISTANCE, DUST, 2)
    elif play.distance <= 3:
        await play.move(DUST, DISTANCE, 2)


@cards.text_for("drift" + REVERSE, EFFECT)
async def entwined_drift(play: Play) -> None:
    await play.move(DISTANCE, DUST, 3, two_way=True, up_to=True)


@cards.text_for("petalfall", EFFECT)
async def petalfall(play: Play) -> None:
    await play.flinch()
    await play.attack(play.card.attack)


@cards.text_for("petalfall" + REVERSE, EFFECT)
async def entwined_petalfall(play: Play) -> None:
    await play.attack(play.card.attack)


@cards.text_for("atonement", EFFECT)
async def atonement(play: Play) -> None:
    await play.move(DUST, MY_AURA, 2)
    await play.move(DUST, THEIR_AURA, 1)


@cards.text_for("atonement" + REVERSE, EFFECT)
async def entwined_atonement(play: Play) -> None:
    await play.move(DUST, MY_AURA, 3)


# ---- Akuru, the future ----


def has_lost(side: Side) -> bool:
    """Lost exists if either player has her, so only a made-up position can lack it."""
    return LOST in side.duel.state.tokens


@cards.forced("starry_shroud", ATTACK)
def starry_shroud(play: Play, attack: LiveStats) -> None:
    if play.did(RESONATED):
        attack.add(1, 0)


@cards.standing("starry_shroud", IN_USE, ROUTE)
def into_the_stars(play: Play, route: Route) -> None:
    usual = route.flow.target is DUST or route.flow.target in FLARE
    if play.made(route.flow.attack) and usual and played_foreign(play) and has_lost(play):
        divert(route, LOST)


@cards.on_play("resignation")
async def resignation(play: Play) -> None:
    await play.basic_actions(up_to=1, allowed=lambda name: name in (FOCUS.name, ADVANCE.name))
    await resonate(play)


cards.on_initialize("fleeting_will")(may_send_past)
cards.on_disenchant("fleeting_will")(may_send_past)


@cards.forced("fleeting_will", ROUTE)
@cards.ongoing("fleeting_will", ROUTE)
def fleeting_will(play: Play, route: Route) -> None:
    if route.flow.source is play.instance and route.flow.target is DUST and has_lost(play):
        divert(route, LOST)


@cards.standing("nagarael", IN_USE, ROUTE)
@cards.standing("airias_aruas", IN_USE, ROUTE)
def paid_into_lost(play: Play, route: Route) -> None:
    flow = route.flow
    is_its_cost = flow.cause == "cost" and flow.card is play.instance
    if is_its_cost and flow.target is DUST and has_lost(play):
        divert(route, LOST)


@cards.text_for("airias_aruas", CHARGING)
async def airias_aruas(play: Play) -> None:
    duel, card = play.duel, play.instance
    owed = wanted_charge(duel, play.seat, card, play.options) - play.tokens
    most = min(max(0, owed), tokens.supply(duel, DISTANCE))
    options = tuple(Move("take", number=n) for n in range(most + 1))
    labels = tuple(phrase("option.number", n=n) for n in range(most + 1))
    habit = Habit.always("most", options[-1])
    prompt = play.ask("charge_from_distance")
    move = await duel.ask(
        choices.GuidedDecision(
            play.seat, choices.Kind.OPTION, options, options[0], prompt, labels, habit=habit
        )
    )
    await tokens.move(duel, Flow(DISTANCE, card, move.number or 0, "charge", play.seat))


@cards.on_play("krenya_annya")
async def krenya_annya(play: Play) -> None:
    await may_send_past(play)
    if has_lost(play):
        await play.move_either_way(MY_AURA, LOST, 1)


@cards.trigger("krenya_annya", USED, START_PHASE)
async def belated_blow(play: Play, _: int) -> None:
    attack = Attack(play.seat, play.instance, play.card, play.card.attack, None)
    attack.sink = LOST if has_lost(play) else None
    await attacks.generate(play, attack)
    await play.remove_this()


@cards.text_for("yearning", EFFECT)
async def yearning(play: Play) -> None:
    moved = await play.move(LOST, DUST, 3)
    await play.attack(play.card.attack, sets=lambda _, live: live.set_damage(play.seat, aura=moved))


def as_far_as_lost(play: Play, attack: LiveStats) -> None:
    attack.range = tuple(range(play.duel.state.tokens[LOST] + 1))


@cards.text_for("yearning" + REVERSE, EFFECT)
async def entwined_yearning(play: Play) -> None:
    await play.attack(play.card.attack, sets=as_far_as_lost)
    # Other text can turn the arrow round, and it then takes all the dust.
    await play.move(LOST, DUST, max(play.duel.state.tokens[LOST], play.dust))


@cards.text_for("dejection", BY_RULE)
async def dejection_by_rule(play: Play) -> None:
    await play.gain_vigor(1)
    await play.move(MY_AURA, LOST, 1)


@cards.text_for("dejection", EFFECT)
async def dejection(play: Play) -> None:
    await play.foe.flinch()
    await play.move(LOST, DUST, 1)


@cards.text_for("dejection" + REVERSE, EFFECT)
async def entwined_dejection(play: Play) -> None:
    await play.move(THEIR_LIFE, LOST, 1)


@cards.text_for("escape", BY_RULE)
async def escape_by_rule(play: Play) -> None:
    await play.move(DISTANCE, LOST, 1)


@cards.text_for("escape", EFFECT)
async def escape(play: Play) -> None:
    await play.move(DISTANCE, DUST, 1)
    await play.move(LOST, DUST, 1)


@cards.text_for("escape" + REVERSE, EFFECT)
async def entwined_escape(play: Play) -> None:
    await play.move(DISTANCE, LOST, 1)
    await play.move(DISTANCE, DUST, 1)


@cards.text_for("dwindling", BY_RULE)
async def dwindling_by_rule(play: Play) -> None:
    await play.move(DUST, LOST, 2)


@cards.text_for("dwindling", EFFECT)
async def dwindling(play: Play) -> None:
    await play.move(DUST, LOST, 1)


@cards.text_for("dwindling" + REVERSE, EFFECT)
async def entwined_dwindling(play: Play) -> None:
    await play.move(THEIR_AURA, LOST, 1)
    await play.move(THEIR_FLARE, LOST, 1)
