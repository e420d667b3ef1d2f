"""Reading an attack's live values, and resolving it [9-4]."""

from functools import cache
from typing import TYPE_CHECKING

from game.engine.hooks import Query
from game.engine.words import Phrase, phrase
from game.sakura.rules import attack_stats, damage, triggers
from game.sakura.rules.attack_stats import AttackStats, LiveStats
from game.sakura.rules.board import AURA_CAP
from game.sakura.rules.events import AttackReached, AttackView, Stage
from game.sakura.rules.faces import SPECIAL, Face
from game.sakura.rules.hooks import (
    AFTER_ATTACK,
    AIM,
    ATTACK,
    ATTACK_BASE,
    ATTACK_HIT,
    ATTACK_MADE,
    ATTACK_RESOLVED,
    MAY,
    NOTE_ATTACK,
    WHEN_MADE,
    Aim,
    Damage,
    Permit,
)
from game.sakura.rules.turn_state import ATTACKED, Attack, Boost, TurnRecord

if TYPE_CHECKING:
    from game.sakura.rules.card_context import Play
    from game.sakura.rules.duel import Duel

_SILENCED = (attack_stats.AFTER_ATTACK_CANCELLED, attack_stats.NO_AFTER_ATTACK)


def may_be_modified(duel: "Duel", face: Face) -> bool:
    """Whether the card's own text, or anything in force, could change its attack."""
    if duel.state.boosts or ATTACK in face.own or ATTACK_BASE in face.own:
        return True
    return ATTACK in duel.listeners or ATTACK_BASE in duel.listeners


def values(duel: "Duel", attack: Attack) -> AttackStats:
    """Modifiers are live, so this is worked out afresh whenever it is read."""
    if not (
        attack.changes
        or attack.boosts
        or attack.sets
        or may_be_modified(duel, attack.face)
        or (attack.printed.aura or 0) > AURA_CAP
    ):
        return attack.printed
    live = _modified(duel, attack)
    if boosts := (duel.state.boosts if attack.boosts is None else attack.boosts):
        _apply_boosts(live, boosts)
    return live.stats()


def final_range(duel: "Duel", attack: Attack) -> tuple[int, ...]:
    """For a modifier of damage that asks. Within the reading that it starts, it is told none."""
    if attack.measuring:
        return ()
    attack.measuring = True
    reach = values(duel, attack).range
    attack.measuring = False
    return reach


def aim(duel: "Duel", seat: int) -> int | None:
    return duel.query(AIM, Aim(seat)).at


def range_refusal(duel: "Duel", attack: Attack, stats: AttackStats) -> Phrase | None:
    """Why an attack with these values fails a range check [9-4-1]."""
    if attack_stats.TRACKING not in stats.keywords:
        distance = duel.distance
        return None if distance in stats.range else _out_of_range(stats.range, distance)
    if (at := aim(duel, attack.seat)) is None:
        return phrase("why.no_aim")
    if at in stats.range:
        return None
    return phrase("why.off_aim", range=attack_stats.range_text(stats.range), n=at)


def refusal(duel: "Duel", attack: Attack) -> Phrase | None:
    """Why an attack cannot be made now."""
    if missed := range_refusal(duel, attack, values(duel, attack)):
        return missed
    if duel.hears(MAY):
        return duel.query(MAY, Permit("attack", attack.seat, attack.card, attack=attack)).refusal
    return None


@cache
def _out_of_range(reach: tuple[int, ...], distance: int) -> Phrase:
    return phrase("why.range", range=attack_stats.range_text(reach), distance=distance)


def failure(duel: "Duel", attack: Attack) -> Stage | None:
    """Whether the attack would now be cancelled or miss."""
    stats = values(duel, attack)
    if attack_stats.CANCELLED in stats.keywords:
        return "cancelled"
    if range_refusal(duel, attack, stats) and attack_stats.UNAVOIDABLE not in stats.keywords:
        return "missed"
    return None


def ordinal(duel: "Duel", attack: Attack) -> int:
    """An attack's place among its seat's attacks this turn, were it made now or earlier."""
    return attack.number or len(duel.state.did(attack.seat, ATTACKED)) + 1


async def generate(play: "Play", attack: Attack) -> None:
    """An attack made by text. One that is out of range is never made at all [10-5]."""
    duel = play.duel
    if not refusal(duel, attack):
        await resolve(play, attack)
    elif duel.log is not None:
        missed = range_refusal(duel, attack, values(duel, attack))
        tell(duel, "out_of_range" if missed else "banned", attack)


async def resolve(play: "Play", attack: Attack) -> None:
    duel = play.duel
    state = duel.state
    _make(duel, attack)
    before = view(duel, attack) if duel.log is not None else None
    outer, play.striking = play.striking, attack
    duel.announce(ATTACK_MADE, attack)
    if attack.how is not None and WHEN_MADE in attack.face.own:
        await play.resolve_text(WHEN_MADE)
    await duel.settle()
    defender = 1 - attack.seat
    await state.seats[defender].meet_attack(duel, defender, attack)
    if failed := failure(duel, attack):
        tell(duel, failed, attack)
    else:
        if before is not None and before != view(duel, attack):
            tell(duel, "changed", attack)
        await _hit(play, attack)
    tell(duel, "over", attack)
    state.attacks.remove(attack)
    play.striking = outer
    duel.announce(ATTACK_RESOLVED, attack)
    triggers.release(duel, attack.delayed)
    await duel.settle()


def view(duel: "Duel", attack: Attack) -> AttackView:
    reach, aura, life, keywords = values(duel, attack)
    generated = attack.how is None
    card = attack.name
    at = aim(duel, attack.seat) if attack_stats.TRACKING in keywords else None
    return AttackView(attack.seat, card, generated, reach, aura, life, tuple(sorted(keywords)), at)


def tell(duel: "Duel", stage: Stage, attack: Attack) -> None:
    if duel.log is not None:
        duel.emit(AttackReached(stage, view(duel, attack)))


def _make(duel: "Duel", attack: Attack) -> None:
    state = duel.state
    attack.boosts = ()
    if state.boosts:
        applied = _apply_boosts(_modified(duel, attack), state.boosts)
        attack.boosts = tuple(boost for boost in state.boosts if boost in applied)
        state.boosts = tuple(boost for boost in state.boosts if boost not in attack.boosts)
    state.attacks.append(attack)
    attack.number = ordinal(duel, attack)
    state.turn_records += (TurnRecord(attack.seat, ATTACKED, attack.card),)
    if NOTE_ATTACK in duel.listeners:
        duel.query(NOTE_ATTACK, attack)
    tell(duel, "made", attack)


async def _hit(play: "Play", attack: Attack) -> None:
    duel = play.duel
    _, aura, life, keywords = values(duel, attack)
    tell(duel, "hit", attack)
    if attack_stats.DAMAGE_CANCELLED not in keywords:
        await damage.deal(duel, Damage(1 - attack.seat, aura, life, "attack", attack, keywords))
    if attack.broken_off or not values(duel, attack).keywords.isdisjoint(_SILENCED):
        return
    if attack.how is not None:
        await play.resolve_text(AFTER_ATTACK)
    for effect in attack.after:
        await effect(play)
    duel.announce(ATTACK_HIT, attack)
    await duel.settle()


def _own_text(duel: "Duel", attack: Attack, hook: Query[LiveStats]) -> "Play | None":
    """A card's modifiers do not pass on to the attacks it generates."""
    if attack.how is None or hook not in attack.face.own:
        return None
    play = duel.context(attack.seat, attack.card, attack.how)
    play.fixed = attack.face
    return play


def base(duel: "Duel", attack: Attack) -> LiveStats:
    """Its damage is as a modifier's condition reads it, before any adding [9-1-3-2]."""
    live = LiveStats(attack, duel.state.active)
    if attack.sets:
        attack.sets(duel.context(attack.seat, attack.card), live)
    if attack.sets or ATTACK_BASE in attack.face.own or duel.hears(ATTACK_BASE):
        duel.query(ATTACK_BASE, live, _own_text(duel, attack, ATTACK_BASE))
        live.fix_base()
    return live


def _modified(duel: "Duel", attack: Attack) -> LiveStats:
    live = base(duel, attack)
    if ATTACK in attack.face.own or duel.hears(ATTACK):
        duel.query(ATTACK, live, _own_text(duel, attack, ATTACK))
    for change in attack.changes:
        live.change(change)
    return live


def _apply_boosts(live: LiveStats, boosts: tuple[Boost, ...]) -> list[Boost]:
    """Returns those that qualify. Any that read the final damage go last."""
    applied = []
    for boost in sorted(boosts, key=_reads_final_damage):
        if _qualifies(boost, live):
            live.change(boost.change)
            applied.append(boost)
    return applied


def _reads_final_damage(boost: Boost) -> bool:
    """Only an effect that adds to damage reads it as it was before any adding [9-1-3-2]."""
    return not (boost.change.aura or boost.change.life)


def _qualifies(boost: Boost, live: LiveStats) -> bool:
    attack = live.attack
    if boost.seat != attack.seat or (boost.no_specials and attack.back == SPECIAL):
        return False
    if boost.other_than is not None and not attack.is_by_other_than(boost.other_than):
        return False
    if boost.aura_at_most is None:
        return True
    aura = live.stats().aura if _reads_final_damage(boost) else live.aura
    return aura is not None and aura <= boost.aura_at_most
