"""Shisui, the saw. Her lacerations wait on an aura, flare or life, and ripen into damage later.

Her rules serve both players, since one who borrows a card lacerates with tokens of their own.
"""

from collections.abc import Sequence
from typing import Annotated, Literal, NamedTuple

import msgspec

from game.engine.decisions import PASS, Move
from game.engine.hooks import Trigger
from game.engine.reading import InputError
from game.engine.words import Phrase, phrase
from game.engine.zones import SEATS
from game.sakura.rules import attacks, damage, endings
from game.sakura.rules.attack_stats import (
    DAMAGE_CANCELLED,
    LACERATED,
    NO_AURA_CHOICE,
    Change,
    LiveStats,
)
from game.sakura.rules.basics import RECOVER
from game.sakura.rules.board import DISTANCE, DUST, LIFE
from game.sakura.rules.card_context import THEIR_FLARE, Play
from game.sakura.rules.choices import GuidedDecision, Habit, Kind, named_option
from game.sakura.rules.declarations import GoddessTrait, KeptBy, Marker, ScenarioKey, Worth
from game.sakura.rules.hooks import (
    ATTACK,
    CANNOT_LOSE,
    DAMAGE_TAKEN,
    INSTEAD_OF_DAMAGE,
    MAY,
    START_PHASE,
    TOKENS_MOVED,
    Bar,
    Damage,
    Flow,
    Permit,
)
from game.sakura.rules.script import Script
from game.sakura.rules.side import Side
from game.sakura.rules.state import DuelState
from game.sakura.rules.turn_state import TurnRecord

AreaName = Literal["aura", "flare", "life"]
AREAS: tuple[AreaName, ...] = ("aura", "flare", "life")


def is_mortal(state: DuelState, seat: int, count: int) -> bool:
    """Whether so many of one player's lacerations on a seat's life ripen at once."""
    return count >= max(1, state.tokens[LIFE[seat]])


def _refuse_mortal(state: DuelState, seat: int, count: int) -> None:
    if is_mortal(state, seat, count):
        raise InputError("fault.position.bled_out", n=count, life=state.tokens[LIFE[seat]])


def _lacerations(area: AreaName, own: bool) -> GoddessTrait[int]:
    return GoddessTrait(
        f"{'self_' if own else ''}lacerated_{area}",
        0,
        choices=tuple(range(100)),
        kept_by=KeptBy.BOTH,
        bears_on_text=area == "life",
        marker=Marker(area, "laceration", "laceration", owner="holder" if own else "foe"),
        worth=None if area == "life" else Worth("stores", -1, most=5),
        trial_worth=-3 if area == "life" else -1,
        check=_refuse_mortal if area == "life" else None,
    )


LACERATIONS = {(area, own): _lacerations(area, own) for own in (False, True) for area in AREAS}
"""A player holds those that lie on their areas: their own, and the opponent's."""
_ON_LIFE = (LACERATIONS["life", False], LACERATIONS["life", True])

cards = Script(traits=tuple(LACERATIONS.values()))

DAMAGED = "damaged"
"""The turn record of each time that a player takes damage, even of 0 [FAQ]."""
DAMAGE_COUNTED: Trigger[int] = Trigger("damage counted")


class Wound(NamedTuple):
    """One player's lacerations on one area."""

    owner: int
    holder: int
    area: AreaName

    @property
    def trait(self) -> GoddessTrait[int]:
        return LACERATIONS[self.area, self.owner == self.holder]

    def count(self, state: DuelState) -> int:
        return state.trait(self.trait, self.holder)

    @property
    def move(self) -> Move:
        return Move(self.area if self.owner == self.holder else f"foe-{self.area}")


_RIPENING_ORDER = [
    [
        *(Wound(seat, 1 - seat, area) for area in AREAS[::-1]),
        *(Wound(seat, seat, area) for area in ("flare", "aura", "life")),
    ]
    for seat in SEATS
]
"""By owner. Life's tokens reach the opponent's flare in time to be cut, and her own too late."""

cards.bare_verbs = ("flare", *(f"foe-{area}" for area in AREAS))


def answers_for(play: Play, seat: int) -> bool:
    """Whether this player's mechanism acts for a seat. If both have her, only one of them must."""
    return play.seat == seat or not play.foe.has(_ON_LIFE[0])


def life_ahead(state: DuelState, seat: int, life: int) -> int:
    return max(0, life - sum([state.trait(trait, seat) for trait in _ON_LIFE]))


def aura_lacerations(side: Side) -> int:
    return sum(side.trait(LACERATIONS["aura", own]) for own in (False, True))


cards.life_ahead = life_ahead
cards.twist_counts["aura_lacerations"] = aura_lacerations


# ---- Placing lacerations [A 22-6] ----


async def lacerate(owner: Side, holder: Side, area: AreaName, amount: int) -> None:
    if amount:
        wound = Wound(owner.seat, holder.seat, area)
        whose = "own" if owner.seat == holder.seat else "theirs"
        holder.tell("laceration", f"lacerated.{whose}", who_by=owner.seat, term=area, n=amount)
        holder.set_trait(wound.trait, wound.count(owner.duel.state) + amount)
        await bleed_out(holder)


async def lacerate_either(owner: Side, dealt: Damage) -> None:
    """{X/Y}: a side is chosen as for damage, and tokens are placed instead."""
    duel, holder = owner.duel, Side(owner.duel, dealt.seat)
    aura, life = (Wound(owner.seat, dealt.seat, area) for area in ("aura", "life"))
    taken = await damage.choose_side(duel, dealt, (aura.count(duel.state), life.count(duel.state)))
    await lacerate(owner, holder, "aura", taken.aura or 0)
    await lacerate(owner, holder, "life", taken.life or 0)


def is_lacerated(play: Play, dealt: Damage) -> bool:
    return LACERATED in dealt.keywords and answers_for(play, 1 - dealt.seat)


@cards.her_trigger(INSTEAD_OF_DAMAGE, is_lacerated)
async def cut_instead(play: Play, dealt: Damage) -> None:
    await lacerate_either(Side(play.duel, 1 - dealt.seat), dealt)


async def pick_area(play: Play, by: Side, among: Sequence[AreaName] = AREAS) -> AreaName:
    """A player picks which of their own areas gets one of this card's lacerations."""
    areas = {Move(area): area for area in among}
    labels = {move: phrase("option.term", term=area) for move, area in areas.items()}
    habit = Habit.always("cut_aura", Move("aura"))
    return areas[await named_option(play.duel, by.seat, play.ask("cut_where"), labels, habit)]


# ---- Ripening [A 22-7, 22-11] ----


def wounds_of(owner: Side) -> list[Wound]:
    return [wound for wound in _RIPENING_ORDER[owner.seat] if wound.count(owner.duel.state)]


async def ripen(side: Side, wound: Wound, term: str = "ripen") -> None:
    holder, amount = Side(side.duel, wound.holder), wound.count(side.duel.state)
    holder.tell(term, term, who_by=wound.owner, term_on=wound.area, n=amount)
    holder.set_trait(wound.trait, 0)
    if wound.area == "flare":
        await holder.take_flare_damage(amount)
    else:
        await holder.take_damage(*((amount, None) if wound.area == "aura" else (None, amount)))


async def next_to_ripen(
    owner: Side, wounds: Sequence[Wound], prompt: Phrase, *, optional: bool = False
) -> Wound | None:
    moves = {wound.move: wound for wound in wounds}
    labels = {
        move: phrase(
            f"option.ripen.{'own' if wound.holder == owner.seat else 'theirs'}",
            term=wound.area,
            n=wound.count(owner.duel.state),
        )
        for move, wound in moves.items()
    }
    labels |= {PASS: phrase("option.none")} if optional else {}
    first = wounds[0].move
    decision = GuidedDecision(
        owner.seat,
        Kind.OPTION,
        tuple(labels),
        PASS if optional else first,
        prompt,
        tuple(labels.values()),
        habit=Habit.always("ripens", first),
    )
    return moves.get(await owner.duel.ask(decision))


def has_wounds(play: Play, seat: int) -> bool:
    return bool(wounds_of(Side(play.duel, seat))) and answers_for(play, seat)


@cards.her_trigger(START_PHASE, has_wounds)
async def ripen_all(play: Play, seat: int) -> None:
    owner = Side(play.duel, seat)
    while wounds := wounds_of(owner):
        wound = await next_to_ripen(owner, wounds, phrase("ask.ripen"))
        assert wound is not None
        await ripen(owner, wound)


def mortal_wound(holder: Side) -> Wound | None:
    """The two players' tokens are never added together [FAQ]."""
    state = holder.duel.state
    wounds = (Wound(owner, holder.seat, "life") for owner in (state.active, 1 - state.active))
    return next((each for each in wounds if is_mortal(state, holder.seat, each.count(state))), None)


async def bleed_out(holder: Side) -> None:
    while wound := mortal_wound(holder):
        await ripen(holder, wound, "bleed_out")


def a_life_is_cut(state: DuelState, _: int) -> bool:
    return any(state.trait(trait, seat) for trait in _ON_LIFE for seat in SEATS)


def life_fell(play: Play, flow: Flow) -> bool:
    return flow.source in LIFE


@cards.her_trigger(TOKENS_MOVED, life_fell, instant=True, only_while=a_life_is_cut)
async def watch_life(play: Play, flow: Flow) -> None:
    await bleed_out(Side(play.duel, LIFE.index(flow.source)))


# ---- Counting damage ----


def times_damaged(side: Side) -> int:
    return len(side.did(DAMAGED))


def _lay_times_damaged(state: DuelState, seat: int, times: int) -> None:
    state.turn_records += (TurnRecord(seat, DAMAGED),) * times


def readings(side: Side) -> dict[str, int]:
    undying = bool(endings.cannot_lose(side.duel, side.seat))
    return {"times_damaged": times_damaged(side), "cannot_lose": undying}


cards.readings = readings
cards.scenario_keys = (
    ScenarioKey(
        "times_damaged",
        times_damaged,
        Annotated[int, msgspec.Meta(ge=0, le=99)],
        _lay_times_damaged,
        kept_by=KeptBy.BOTH,
    ),
)


@cards.her_trigger(DAMAGE_TAKEN, lambda play, taken: answers_for(play, taken.seat), instant=True)
async def count_damage(play: Play, taken: Damage) -> None:
    play.duel.state.turn_records += (TurnRecord(taken.seat, DAMAGED),)
    play.duel.announce(DAMAGE_COUNTED, taken.seat)


# ---- Her cards ----


def no_whole_aura_left(play: Play, attack: LiveStats) -> None:
    if Wound(play.seat, play.foe.seat, "aura").count(play.duel.state) >= play.foe.aura:
        attack.gain(NO_AURA_CHOICE)


@cards.after_attack("carve")
async def carve(play: Play) -> None:
    await play.attack(play.card.attack, sets=no_whole_aura_left)


@cards.forced("revolt", ATTACK)
def rise_up(play: Play, attack: LiveStats) -> None:
    if times_damaged(play):
        attack.add(1, 1)


@cards.after_attack("revolt")
async def revolt(play: Play) -> None:
    if times_damaged(play) >= 2:
        await play.take_basic(RECOVER)


@cards.after_attack("insurrection")
async def insurrection(play: Play) -> None:
    await play.foe.flinch()
    await lacerate(play, play, await pick_area(play, play), 1)


@cards.on_play("travail")
async def travail(play: Play) -> None:
    await play.move(DISTANCE, DUST, 2)
    area = await pick_area(play, play, ("aura", "flare")) if play.distance else "life"
    await lacerate(play, play, area, 1)


@cards.on_play("fragile_mend")
async def fragile_mend(play: Play) -> None:
    for _ in range(2):
        await play.take_basic(RECOVER)
    picks = [(side, await pick_area(play, side, ("aura", "flare"))) for side in (play, play.foe)]
    for side, area in picks:
        await lacerate(play, side, area, 1)


@cards.on_play("blackened_bonds")
async def blackened_bonds(play: Play) -> None:
    labels = {Move("option", number=n): phrase(f"option.bond_{n}") for n in (1, 2, 3)}
    picked = []
    for left in range(min(times_damaged(play), len(labels)), 0, -1):
        offered = labels | {PASS: phrase("option.none")}
        move = await named_option(play.duel, play.seat, play.ask("bonds", n=left), offered)
        if move == PASS:
            break
        picked.append(move.number)
        del labels[move]
    if 1 in picked:
        await play.change_reacted(Change(life=-1))
    if 2 in picked:
        await play.foe.flinch()
    if 3 in picked:
        await lacerate(play, play.foe, await pick_area(play, play.foe), 1)


def half_her_hurts(play: Play, attack: LiveStats) -> None:
    attack.add(0, (times_damaged(play) + 1) // 2)


async def open_the_wounds(play: Play) -> None:
    while wounds := wounds_of(play):
        wound = await next_to_ripen(play, wounds, play.ask("padma"), optional=True)
        if wound is None:
            break
        await ripen(play, wound)
    await play.attack(play.card.attack, sets=half_her_hurts)


@cards.on_play("padma")
async def padma(play: Play) -> None:
    if play.against is None:
        await open_the_wounds(play)
    else:
        await play.once_resolved(play.against, open_the_wounds)


@cards.pays_cost("utpala")
@cards.pays_cost("last_gasp")
async def pay_in_blood(play: Play, cost: int) -> None:
    await lacerate(play, play, "flare", cost)


@cards.after_attack("utpala")
async def utpala(play: Play) -> None:
    if play.chose_life:
        await play.boost_next_attack(Change(gains=(LACERATED,)), aura_at_most=2)


cards.resurgence("utpala", lambda play: play.aura + play.flare <= 6)


@cards.on_play("arbuda")
async def arbuda(play: Play) -> None:
    blow = play.against
    if blow is None:
        return
    await play.change_reacted(Change(gains=(DAMAGE_CANCELLED,)))
    _, aura, life, keywords = attacks.values(play.duel, blow)
    if DAMAGE_CANCELLED in keywords:
        swallowed = Damage(play.seat, aura, life, "effect", keywords=frozenset((LACERATED,)))
        await lacerate_either(play, swallowed)


def third_hurt(play: Play, seat: int) -> bool:
    return seat == play.seat and times_damaged(play) == 3


cards.immediate_resurgence("arbuda", DAMAGE_COUNTED, third_hurt)


@cards.on_initialize("last_gasp")
async def last_gasp(play: Play) -> None:
    await play.put(THEIR_FLARE, play.instance, max(0, play.foe.flare - play.flare))


@cards.ongoing("last_gasp", CANNOT_LOSE)
def will_not_die(play: Play, bar: Bar) -> None:
    if bar.seat == play.seat:
        bar.card = play.name


@cards.ongoing("last_gasp", MAY)
def deathly_stare(play: Play, permit: Permit) -> None:
    if permit.act == "pay_vigor" and permit.seat != play.seat and not play.life:
        permit.refusal = play.forbids()
