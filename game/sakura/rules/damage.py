"""Damage, and the choice between aura and life [5-8-3]."""

from typing import TYPE_CHECKING

from msgspec import structs

from game.engine.decisions import Move
from game.engine.words import Phrase, phrase
from game.sakura.rules import checks, choices, tokens
from game.sakura.rules.board import AURA, DUST, ENHANCEMENTS, FLARE, LIFE, Area
from game.sakura.rules.events import DamageDealt
from game.sakura.rules.faces import Card
from game.sakura.rules.hooks import (
    DAMAGE_TAKEN,
    INSTEAD_OF_DAMAGE,
    MAY,
    STAND_INS,
    Damage,
    Flow,
    Gathered,
    Permit,
)
from game.sakura.rules.state import AURA_CHANGED, AURA_DAMAGED, Spot, TurnRecord

if TYPE_CHECKING:
    from game.sakura.rules.duel import Duel

TO_AURA = Move("aura")
TO_LIFE = Move("life")


async def deal(
    duel: "Duel", damage: Damage, *, both: bool = False, chooser: int | None = None
) -> bool:
    """Says whether it was taken, which "if you do" asks [10-40]."""
    if damage.aura is None and damage.life is None:
        return False
    if duel.hears(MAY) and duel.query(MAY, Permit("take_damage", damage.seat)).refusal:
        return False
    if await checks.replaced(duel, INSTEAD_OF_DAMAGE, damage):
        return False
    if not both:
        damage = await _one_side(duel, damage, damage.seat if chooser is None else chooser)
    seat, aura, life, harm, attack = structs.astuple(damage)
    shares = [] if aura is None else await _share_out(duel, seat, aura)
    # No question may come between this event and the moves that say what it came to.
    duel.emit(DamageDealt(seat, aura, life, harm))
    if aura is not None:
        await _lose_aura(duel, damage, shares)
        duel.state.turn_records += (TurnRecord(seat, AURA_DAMAGED, amount=aura),)
    if life is not None:
        target = _sink(duel, damage, FLARE[seat])
        await tokens.move(duel, Flow(LIFE[seat], target, life, "damage", seat, attack))
    if attack is not None:
        attack.aura_dealt, attack.life_dealt = aura, life
    duel.announce(DAMAGE_TAKEN, damage)
    await duel.settle()
    return True


def _sink(duel: "Duel", damage: Damage, usual: Spot) -> Spot:
    """A card can take the tokens only while it is still an enhancement in play."""
    sink = damage.attack.sink if damage.attack else None
    if sink is None or isinstance(sink, Area):
        return sink or usual
    return sink if duel.state.piles.place(sink).zone is ENHANCEMENTS else usual


def _stand_ins(duel: "Duel", seat: int) -> list[Card]:
    return duel.query(STAND_INS, Gathered(seat, [])).cards if duel.hears(STAND_INS) else []


def _guard(duel: "Duel", seat: int, stand_ins: list[Card]) -> int:
    held = duel.state.tokens
    return held[AURA[seat]] + sum(held.get(card, 0) for card in stand_ins)


async def _one_side(duel: "Duel", damage: Damage, chooser: int) -> Damage:
    seat, aura, life, harm, _ = structs.astuple(damage)
    if aura is None or life is None:
        return damage
    if _guard(duel, seat, _stand_ins(duel, seat)) >= aura:
        key = harm if chooser == seat else "theirs"
        prompt: Phrase = phrase(f"ask.damage.{key}", aura=aura, life=life)
        decision = choices.DamageDecision(
            chooser, choices.Kind.DAMAGE, (TO_AURA, TO_LIFE), TO_AURA, prompt, damage=damage
        )
        if await duel.ask(decision) == TO_AURA:
            return structs.replace(damage, life=None)
    return structs.replace(damage, aura=None)


async def _share_out(duel: "Duel", seat: int, amount: int) -> list[tuple[Spot, int]]:
    """Where tokens stand in for aura, their player picks which go. By default they go first."""
    stand_ins = _stand_ins(duel, seat)
    amount = min(amount, _guard(duel, seat, stand_ins))
    shares: list[tuple[Spot, int]] = []
    for at, card in enumerate(stand_ins):
        most = min(amount, duel.state.tokens.get(card, 0))
        least = max(0, amount - _guard(duel, seat, stand_ins[at + 1 :]))
        prompt = phrase("ask.take", card=card.face.id, n=amount)
        amounts = range(most, least - 1, -1)
        taken = await choices.number(duel, seat, choices.Kind.TAKE, amounts, prompt)
        shares.append((card, taken))
        amount -= taken
    return [*shares, (AURA[seat], amount)]


async def _lose_aura(duel: "Duel", damage: Damage, shares: list[tuple[Spot, int]]) -> None:
    seat, attack, target = damage.seat, damage.attack, _sink(duel, damage, DUST)
    lost = 0
    for source, amount in shares:
        lost += await tokens.move(duel, Flow(source, target, amount, "damage", seat, attack))
    if lost and attack:  # A token that stood in for aura was aura as it went [10-41].
        attack.dent = TurnRecord(seat, AURA_CHANGED, attack.card)
        duel.state.turn_records += (attack.dent,)
