"""How the automa answers each kind of decision (R3, R4, R10, R11)."""

from typing import TYPE_CHECKING

from game.engine.decisions import PASS, YES, Decision, Move
from game.sakura.automa.kit import FRONT, LAST_STAND, QUEUE, consult_fate, has_variant, say
from game.sakura.rules.basics import FOCUS, RECOVER
from game.sakura.rules.board import AURA, LIFE
from game.sakura.rules.choices import DamageDecision, GuidedDecision, Kind
from game.sakura.rules.damage import TO_AURA, TO_LIFE

if TYPE_CHECKING:
    from game.sakura.rules.duel import Duel


def answer(duel: "Duel", decision: Decision) -> Move:
    seat, options = decision.seat, decision.options
    habit = decision.habit if isinstance(decision, GuidedDecision) else None
    if secret := _rests_on_secrets(duel, decision):
        duel.state.secrets_used += 1
    if len(options) == 1 and not options[0].cards and decision.kind != Kind.BASIC:
        if secret and habit is not None:  # Silence would tell that it had no choice.
            say(duel, seat, f"habit.{habit.reason}")
        return options[0]
    if isinstance(decision, DamageDecision):
        return _compare_damage(duel, decision)
    if habit is not None and habit.on_back is not None:
        face = consult_fate(duel, seat, f"habit.{habit.reason}_")
        return habit.answer() if face == FRONT else habit.on_back
    if habit is not None:
        say(duel, seat, f"habit.{habit.reason}")
        return habit.answer()
    if decision.pick is not None:
        return _pick_cards(duel, decision)
    if decision.kind == Kind.OPTION:
        listed = [move for move in options if move != PASS]  # It accepts every "may".
        return listed[0 if not listed[1:] or consult_fate(duel, seat, "option.") == FRONT else -1]
    if decision.kind == Kind.CONFIRM:
        say(duel, seat, "accepts")
        return YES
    if decision.kind == Kind.BASIC:
        for action in (RECOVER, FOCUS):
            if Move(action.name) in options:
                say(duel, seat, "free_basic", term=action.name)
                return Move(action.name)
        return PASS
    if decision.kind == Kind.CHARGE:
        say(duel, seat, "charge")
    if decision.kind == Kind.TAKE:
        say(duel, seat, "stand_ins")
    if decision.kind == Kind.ORDER and not decision.routine:
        say(duel, seat, "order")
    return decision.default or options[0]


def _rests_on_secrets(duel: "Duel", decision: Decision) -> bool:
    """Whether cards that the player does not know may have decided what is on offer."""
    if decision.always_asked or decision.pick is None:
        return decision.always_asked
    piles, places = duel.state.piles, decision.pick.places
    unknown = (card for card in piles.all() if not piles.knows(1 - decision.seat, card))
    return any(piles.place(card).key in places for card in unknown)


def _compare_damage(duel: "Duel", decision: DamageDecision) -> Move:
    assert decision.damage is not None
    seat = decision.seat
    if decision.damage.seat != seat:  # The sides of the player's damage are listed options.
        return TO_AURA if consult_fate(duel, seat, "option.") == FRONT else TO_LIFE
    aura, life = decision.damage.aura or 0, decision.damage.life or 0
    held, (aura_owed, life_owed) = duel.state.tokens, decision.owed
    if has_variant(duel, seat, LAST_STAND) and life + life_owed >= held[LIFE[seat]]:
        reason, move = "last_stand", TO_AURA
    elif aura_owed and aura + aura_owed > held[AURA[seat]]:
        reason, move = "owed", TO_LIFE
    elif aura == 2 * life:
        face = consult_fate(duel, seat, "damage.tie_", aura=aura, life=life)
        return TO_LIFE if face == FRONT else TO_AURA
    else:
        reason, move = ("aura", TO_AURA) if aura < 2 * life else ("life", TO_LIFE)
    say(duel, seat, f"damage.{reason}", aura=aura, life=life)
    return move


def _pick_cards(duel: "Duel", decision: Decision) -> Move:
    """As many as it may: from its queue the rightmost, and elsewhere the lowest id."""
    pick = decision.pick
    assert pick is not None
    queued = [card.face.id for card in duel.state.piles(QUEUE, decision.seat)]
    if all(name in queued for name in pick.cards):
        say(duel, decision.seat, "pick.rightmost")
        return pick.move(sorted(pick.cards, key=queued.index, reverse=True)[: pick.most])
    say(duel, decision.seat, "pick.lowest")
    return pick.move(sorted(pick.cards)[: pick.most])
