"""Thallya, the machine. She burns steam to attack, rides it across the distance, and TransForms."""

from collections.abc import Callable
from typing import TypeVar

from game.engine.decisions import Move
from game.engine.hooks import Query, Trigger
from game.engine.state import Trait
from game.engine.words import phrase
from game.engine.zones import Audience
from game.sakura.rules import attacks, handling, tokens
from game.sakura.rules.attack_stats import Change, LiveStats
from game.sakura.rules.basics import RECOVER, BasicAction
from game.sakura.rules.board import (
    COVERED,
    DECK,
    DISCARD,
    DISTANCE,
    DUST,
    ENHANCEMENTS,
    SEALED,
    SET_ASIDE,
)
from game.sakura.rules.card_context import MY_AURA, MY_FLARE, THEIR_FLARE, Play
from game.sakura.rules.declarations import (
    CardClass,
    GoddessTrait,
    GoddessZone,
    KeptBy,
    Marker,
    Worth,
)
from game.sakura.rules.faces import Card
from game.sakura.rules.hooks import (
    AFTER_REBUILD,
    ATTACK,
    ATTACK_BASE,
    BASIC_ACTIONS,
    CARD_MOVED,
    COST,
    DRAWS,
    HAND_SIZE,
    MAY,
    OTHER_COSTS,
    START_PHASE,
    Amount,
    BasicActions,
    Permit,
    Relocation,
)
from game.sakura.rules.script import Script, foes_turn, own_turn
from game.sakura.rules.side import Side
from game.sakura.rules.state import Step
from game.sakura.rules.turn_state import BASIC, DREW, Effect, TurnRecord

T = TypeVar("T")

STEAM = 5
_COUNTS = tuple(range(STEAM + 1))
MACHINE: GoddessTrait[int] = GoddessTrait(
    "machine",
    STEAM,
    choices=_COUNTS,
    bears_on_text=False,
    logged=True,
    worth=Worth("stores", 1, most=STEAM),
)
BURNED: GoddessTrait[int] = GoddessTrait("burned", 0, choices=_COUNTS, bears_on_text=False)
FORWARD: GoddessTrait[int] = GoddessTrait(
    "forward",
    0,
    choices=_COUNTS,
    marker=Marker("distance", "steam", "maneuver", pins=True, step=-1),
)
"""Her -1 markers, each of which pins a token in distance."""
BACK: GoddessTrait[int] = GoddessTrait(
    "back", 0, choices=_COUNTS, marker=Marker("distance", "steam", "maneuver", fills=True, step=1)
)
"""Her +1 markers, each of which fills a space in distance."""
TRANSFORMS = GoddessTrait("transforms", 0, choices=tuple(range(100)), kept_by=KeptBy.BORROWER)
FORMS = GoddessZone(
    "forms",
    Audience.BOTH,
    shown="shelf",
    term="transform",
    holds=lambda face: face.back == FORM,
    worth=Worth("upgrades", 1, most=2),
)
MOVED_BY_MANEUVER: Trigger[int] = Trigger("a maneuver changed the distance")
ON_TRANSFORM: Trigger[None] = Trigger("on TransForm")
FORM = "transform"
"""The class of a TransForm card, and the turn record of TransForming."""

cards = Script(
    zones=(FORMS,),
    traits=(MACHINE, BURNED, FORWARD, BACK, TRANSFORMS),
    classes=(CardClass(FORM, FORM),),
    keywords=("combust",),
)
cards.bare_verbs = (FORWARD.name, BACK.name)


def steam(side: Side, where: Trait[int]) -> int:
    """A player with no machine has no steam anywhere, and so meets "if there is none" [FAQ]."""
    return side.trait(where) if side.has(MACHINE) else 0


def shift_steam(side: Side, source: Trait[int], target: Trait[int], most: int) -> int:
    if count := min(most, steam(side, source)):
        side.set_trait(source, side.trait(source) - count)
        side.set_trait(target, side.trait(target) + count)
    return count


def fuel_line(play: Play) -> tuple[Trait[int], Trait[int]]:
    """Where burning takes steam from, and where it puts it."""
    reverse = play.cards_in(ENHANCEMENTS, lambda face: face.key == "masterpiece")
    in_force = any(card not in play.duel.state.fading for card in reverse)
    return (BURNED, MACHINE) if in_force else (MACHINE, BURNED)


def can_burn(play: Play, count: int) -> bool:
    return steam(play, fuel_line(play)[0]) >= count


async def burn(play: Play, count: int = 1) -> None:
    shift_steam(play, *fuel_line(play), count)


async def refuel(play: Play, count: int) -> int:
    return shift_steam(play, BURNED, MACHINE, count)


def needs_steam(play: Play, permit: Permit) -> None:
    if permit.act == "play" and not permit.options.no_other_costs and not can_burn(play, 1):
        permit.refusal = phrase("why.combust")


for _key in ("waving_edge", "shield_charge", "steam_cannon", "turbo_switch"):
    cards.forced(_key, MAY)(needs_steam)
    cards.text_for(_key, OTHER_COSTS)(burn)


def has_markers(play: Play, active: int) -> bool:
    return active == play.seat and bool(play.trait(FORWARD) or play.trait(BACK))


@cards.her_trigger(START_PHASE, has_markers)
async def markers_burn_out(play: Play, _: int) -> None:
    for marker in (FORWARD, BACK):
        shift_steam(play, marker, BURNED, STEAM)
    play.tell("steam", "markers_burn")


@cards.after_attack("burning_steam")
@cards.after_attack("waving_edge")
@cards.on_play("turbo_switch")
async def maneuver(play: Play) -> None:
    if not steam(play, MACHINE):
        return
    duel, before = play.duel, play.distance
    markers = (FORWARD, BACK) if tokens.supply(duel, DISTANCE) else (BACK,)
    labels = {Move(marker.name): phrase(f"option.maneuver.{marker.name}") for marker in markers}
    marker = FORWARD if await play.option("maneuver", labels) == Move(FORWARD.name) else BACK
    if marker is FORWARD or tokens.distance_room(duel) > 0:
        shift_steam(play, MACHINE, marker, 1)
        play.tell("maneuver", f"maneuver_{marker.name}")
    if play.distance != before:
        duel.announce(MOVED_BY_MANEUVER, play.seat)
    await duel.settle()


async def spare_form(play: Play, ask: str) -> Card | None:
    spare = [card for card in play.pile(SET_ASIDE) if card.face.back == FORM]
    return await play.pick_one(spare, play.ask(ask))


async def transform(play: Play) -> None:
    play.set_trait(TRANSFORMS, play.trait(TRANSFORMS) + 1)
    play.duel.state.turn_records += (TurnRecord(play.seat, FORM),)
    if form := await spare_form(play, "transform"):
        play.tell(FORM, "transform", card=form.face.id)
        await play.receive(form, FORMS)
        await play.duel.context(play.seat, form).resolve_text(ON_TRANSFORM)


@cards.when_made("shield_charge")
async def shield_charge(play: Play) -> None:
    play.this_attack.sink = DISTANCE


@cards.forced("steam_cannon", ATTACK)
def full_steam(play: Play, attack: LiveStats) -> None:
    if play.all_out:
        attack.change(Change(2, 2, extend_near=1, extend_far=1))


@cards.after_attack("steam_cannon")
async def steam_cannon(play: Play) -> None:
    if not play.all_out:
        await refuel(play, 2)


@cards.on_play("stunt")
async def stunt(play: Play) -> None:
    await play.foe.flinch()
    await play.move(MY_AURA, MY_FLARE, 2)


@cards.on_play("roaring")
async def roaring(play: Play) -> None:
    if can_burn(play, 2) and await play.may("roaring_burn"):
        await burn(play, 2)
        await play.gain_vigor(1)
        await play.foe.lose_vigor(1)
        await play.foe.flinch()
    if play.can_pay_vigor(2) and await play.may("roaring_refuel"):
        await play.lose_vigor(2)
        await refuel(play, 3)


cards.immediate_resurgence("alpha_edge", MOVED_BY_MANEUVER, own_turn)


@cards.on_play("omega_burst")
async def omega_burst(play: Play) -> None:
    x = await refuel(play, STEAM)
    if play.against is not None and (attacks.values(play.duel, play.against).aura or 0) <= x:
        await play.cancel_reacted()


@cards.on_play("julias_blackbox")
async def julias_blackbox(play: Play) -> None:
    if steam(play, MACHINE):
        await handling.make_unused(play.duel, [play.instance])
    else:
        await transform(play)
        await refuel(play, 2)


# ---- The forms ----


def is_worn(form: Play) -> bool:
    """Whether a form's lasting text works: on the machine, or under her Quick Change."""
    state = form.duel.state
    host = dict(state.seals).get(form.instance)
    return host is None or (host in form.pile(ENHANCEMENTS) and host not in state.fading)


def form_query(key: str, query: Query[T], text: Callable[[Play, T], None]) -> None:
    for zone in (FORMS, SEALED):
        cards.standing(key, zone, query)(
            lambda play, asked: text(play, asked) if is_worn(play) else None
        )


def form_trigger(
    key: str,
    trigger: Trigger[T],
    when: Callable[[Play, T], bool],
    text: Effect,
    instant: bool = False,
) -> None:
    for zone in (FORMS, SEALED):
        listen = cards.trigger(
            key, zone, trigger, lambda p, e: is_worn(p) and when(p, e), instant=instant
        )
        listen(lambda play, _: text(play))


def extra_basic(key: str, name: str, text: Effect) -> None:
    def offer(form: Play, known: BasicActions) -> None:
        if known.seat == form.seat:
            card = form.instance
            known.actions[name] = BasicAction(
                name, effect=lambda duel, seat, _: text(duel.context(seat, card))
            )

    form_query(key, BASIC_ACTIONS, offer)
    cards.basic_verbs += (name,)


@cards.lasting("yaksha", DRAWS)
def one_card_only(play: Play, draws: Amount) -> None:
    state = play.duel.state
    if (state.turn, state.step, draws.seat) == (play.booked_amount, Step.START, play.foe.seat):
        draws.base = min(draws.base, 1 - sum(record.amount for record in play.foe.did(DREW)))


@cards.text_for("yaksha", ON_TRANSFORM)
async def yaksha(play: Play) -> None:
    await play.book_for_turn(one_card_only, play.duel.state.turn + (1 if play.is_active else 2))
    await play.foe.flinch()


def stalls_when_empty(play: Play, permit: Permit) -> None:
    if permit.act == "basic" and permit.seat == play.seat and not steam(play, MACHINE):
        permit.refusal = play.forbids()


form_query("yaksha", MAY, stalls_when_empty)
extra_basic("yaksha", "beta_edge", lambda play: play.attack(play.card.attack, maneuver))


@cards.text_for("naga", ON_TRANSFORM)
async def naga(play: Play) -> None:
    await play.put(THEIR_FLARE, DUST, max(0, play.foe.flare - 2))


extra_basic("naga", "gamma_ray", lambda play: play.foe.discard_top(1))


@cards.lasting("garuda", HAND_SIZE)
def no_hand_limit(play: Play, limit: Amount) -> None:
    if limit.seat == play.seat:
        limit.added += len(play.hand)


@cards.text_for("garuda", ON_TRANSFORM)
async def garuda(play: Play) -> None:
    await play.draw(2)
    await play.book(no_hand_limit)


async def delta_wing(play: Play) -> None:
    if play.distance <= 7:
        await play.move(DUST, DISTANCE, 1)


extra_basic("garuda", "delta_wing", delta_wing)


# ---- A1 ----


@cards.on_initialize("quick_change")
async def quick_change(play: Play) -> None:
    await refuel(play, 1)
    if form := await spare_form(play, "borrow_form"):
        await handling.seal(play.duel, form, play.instance)


@cards.on_disenchant("quick_change")
async def change_back(play: Play) -> None:
    await handling.send(play.duel, handling.sealed_under(play.duel, play.instance), SET_ASIDE)


@cards.on_play("blackbox_neo")
async def blackbox_neo(play: Play) -> None:
    await refuel(play, 1)
    if not steam(play, BURNED) and await play.put(DUST, play.instance, 1) and play.tokens == 2:
        await play.put(play.instance, DUST, 2)
        await transform(play)


cards.resurgence("blackbox_neo", lambda play: steam(play, MACHINE) <= 3 or bool(play.did(FORM)))


@cards.forced("omnis_blaster", COST)
def omnis_cost(play: Play, cost: Amount) -> None:
    cost.base = play.trait(TRANSFORMS)


@cards.forced("omnis_blaster", ATTACK_BASE)
def omnis_blaster(play: Play, attack: LiveStats) -> None:
    attack.set_damage(play.seat, aura=play.trait(TRANSFORMS), life=play.trait(TRANSFORMS))


@cards.text_for("kinnari", ON_TRANSFORM)
async def kinnari(play: Play) -> None:
    await handling.cover(play.duel, play.foe.pile(DECK))


async def zeta_voice(play: Play) -> None:
    if await play.may():
        await play.attack(play.card.attack)


form_trigger("kinnari", AFTER_REBUILD, foes_turn, zeta_voice)


@cards.text_for("asura", ON_TRANSFORM)
async def asura(play: Play) -> None:
    foe = play.foe
    for _ in range(2):
        await foe.discard(await foe.pick(foe.pile(COVERED), play.ask("uncover", n=1), most=1))


def once_a_turn(play: Play, permit: Permit) -> None:
    drive = permit.basic is not None and permit.basic.name == "sigma_drive"
    if drive and permit.seat == play.seat and play.did(BASIC + "sigma_drive"):
        permit.refusal = phrase("why.once_a_turn")


form_query("asura", MAY, once_a_turn)
extra_basic("asura", "sigma_drive", lambda play: play.attack(play.card.attack, Play.flinch))


@cards.text_for("deva", ON_TRANSFORM)
async def deva(play: Play) -> None:
    await refuel(play, 2)
    for _ in range(2):
        await play.take_basic(RECOVER)


def their_discard_changes(play: Play, moved: Relocation) -> bool:
    """Cards that move together are one change, so only the first of them sets this off."""
    already_due = any(due.play.source is play.source for due in play.duel.pending)
    return DISCARD.places[play.foe.seat] in (moved.source, moved.target) and not already_due


async def phi_cycle(play: Play) -> None:
    count = len(play.foe.pile(DISCARD))
    if count and count % 2 == 0:
        await play.gain_vigor(1)


form_trigger("deva", CARD_MOVED, their_discard_changes, phi_cycle, instant=True)
