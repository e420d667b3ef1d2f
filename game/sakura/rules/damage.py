"""Damage, and the choice between aura and life [5-8-3]."""

from typing import TYPE_CHECKING

from msgspec import structs

from game.engine.decisions import Move
from game.engine.words import Phrase, phrase
from game.sakura.rules import choices, endings, tokens, triggers
from game.sakura.rules.attack_stats import ATTACKER_CHOOSES, LACERATED, NO_AURA_CHOICE, TAKES_BOTH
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
from game.sakura.rules.turn_state import AURA_CHANGED, AURA_DAMAGED, Spot, TurnRecord

if TYPE_CHECKING:
    from game.sakura.rules.duel import Duel

TO_AURA = Move("aura")
TO_LIFE = Move("life")


async def deal(duel: "Duel", damage: Damage) -> bool:
    """Says whether it was taken, which "if you do" asks [10-40]."""
    if damage.aura is None and damage.life is None and damage.flare is None:
        return False
    if duel.hears(MAY) and _is_immune(duel, damage):
        return False
    if duel.hears(INSTEAD_OF_DAMAGE) and await triggers.replaced(duel, INSTEAD_OF_DAMAGE, damage):
        return False
    damage = await choose_side(duel, damage)
    seat, aura, life, attack = damage.seat, damage.aura, damage.life, damage.attack
    shares = [] if aura is None else await _share_out(duel, seat, aura)
    if duel.log is not None:
        # No question may come between this event and the moves that say what it came to.
        spared = endings.spared_by(duel, seat) if life else None
        by = triggers.set_off_by(duel) if damage.harm == "effect" else None
        duel.emit(DamageDealt(seat, aura, life, damage.harm, damage.flare, spared, set_off_by=by))
    with tokens.at_once(duel):
        if aura is not None:
            await _lose_aura(duel, damage, shares)
            duel.state.turn_records += (TurnRecord(seat, AURA_DAMAGED, amount=aura),)
        if life is not None:
            target = _sink(duel, damage, FLARE[seat])
            await tokens.move(duel, Flow(LIFE[seat], target, life, "damage", seat, attack))
        if damage.flare is not None:
            await tokens.move(duel, Flow(FLARE[seat], DUST, damage.flare, "damage", seat))
    if attack is not None:
        attack.aura_dealt, attack.life_dealt = aura, life
    duel.announce(DAMAGE_TAKEN, damage)
    await duel.settle()
    return True


async def choose_side(duel: "Duel", damage: Damage, owed: tuple[int, int] = (0, 0)) -> Damage:
    """What is left of damage once its side is chosen, which the attack notes [5-8-3-2]."""
    aura, life = damage.aura, damage.life
    if aura is not None and life is not None and TAKES_BOTH not in damage.keywords:
        chooser = damage.seat ^ (ATTACKER_CHOOSES in damage.keywords)
        move = TO_LIFE
        if _aura_can_take(duel, damage, chooser):
            prompt = _question(damage, chooser)
            move = await duel.ask(
                choices.DamageDecision(
                    chooser,
                    choices.Kind.DAMAGE,
                    (TO_AURA, TO_LIFE),
                    TO_AURA,
                    prompt,
                    damage=damage,
                    owed=owed,
                )
            )
        aura, life = (aura, None) if move == TO_AURA else (None, life)
        damage = structs.replace(damage, aura=aura, life=life)
    if damage.attack is not None:
        damage.attack.chosen = (aura is not None, life is not None)
    return damage


def _is_immune(duel: "Duel", damage: Damage) -> bool:
    """A laceration is no damage, so it reaches a player who takes none [FAQ]."""
    banned = duel.query(MAY, Permit("take_damage", damage.seat)).refusal
    return banned is not None and LACERATED not in damage.keywords


def _aura_can_take(duel: "Duel", damage: Damage, chooser: int) -> bool:
    """Tokens stand in for aura against damage, but not against a laceration [FAQ]."""
    if NO_AURA_CHOICE in damage.keywords and chooser == damage.seat:
        return False
    stand_ins = [] if LACERATED in damage.keywords else _stand_ins(duel, damage.seat)
    return _guard(duel, damage.seat, stand_ins) >= (damage.aura or 0)


def _question(damage: Damage, chooser: int) -> Phrase:
    kind = "laceration" if LACERATED in damage.keywords else "damage"
    key = damage.harm if chooser == damage.seat else "theirs"
    return phrase(f"ask.{kind}.{key}", aura=damage.aura or 0, life=damage.life or 0)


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
