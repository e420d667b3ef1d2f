"""Attacking, blocking and battle (R4 to R6)."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from game.engine.decisions import PASS, Move
from game.engine.words import Phrase, phrase
from game.spirit import choices, effects, field, players
from game.spirit.events import AttackDeclared, AttackEnded, Battled, Blocked, Outcome
from game.spirit.faces import Card, Condition
from game.spirit.play import threaten

if TYPE_CHECKING:
    from game.spirit.spirit_game import SpiritGame


@dataclass(slots=True)
class Attack:
    attacker: Card
    target: Card | None
    """None for the opposing player."""
    blocker: Card | None = None


def attacker_refusal(game: "SpiritGame", card: Card) -> Phrase | None:
    unit = game.state.units[card]
    if not unit.face.is_anima:
        why = "not_anima"
    elif game.has(card, "cannot_attack"):
        why = "cannot_attack"
    elif unit.inactive:
        why = "frozen" if unit.frozen else "inactive"
    elif unit.fresh and not game.has(card, "swift"):
        why = "just_arrived"
    else:
        return None
    return phrase(f"spirit.why.{why}", card=unit.face.id)


def target_refusal(game: "SpiritGame", seat: int, card: Card) -> Phrase | None:
    unit = game.state.units[card]
    if card.owner == seat:
        why = "own_card"
    elif not unit.face.is_anima:
        why = "not_anima"
    elif not unit.inactive:
        why = "target_active"
    else:
        return None
    return phrase(f"spirit.why.{why}", card=unit.face.id)


def blocker_refusal(game: "SpiritGame", card: Card) -> Phrase | None:
    unit = game.state.units[card]
    if not unit.face.is_anima:
        why = "not_anima"
    elif game.has(card, "cannot_block"):
        why = "cannot_block"
    elif unit.inactive:
        why = "frozen" if unit.frozen else "inactive"
    else:
        return None
    return phrase(f"spirit.why.{why}", card=unit.face.id)


async def attack(game: "SpiritGame", attacker: Card, target: Card | None = None) -> None:
    game.attack = made = Attack(attacker, target)
    game.emit_seen(
        lambda see: AttackDeclared(attacker.owner, see(attacker), see(target) if target else None)
    )
    game.mark(attacker, inactive=True)
    outcome = await _carry_out(game, made)
    game.attack = None
    game.emit(AttackEnded(outcome))


async def _carry_out(game: "SpiritGame", made: Attack) -> Outcome:
    attacker, target, units = made.attacker, made.target, game.state.units
    defender = 1 - attacker.owner
    met: tuple[Condition, ...] = ("attack", "attacked") if target else ("attack",)
    prompt = _prompt(game, made, "spirit.ask.emergency_attack")
    await effects.open_window(game, defender, met, prompt, attacker)
    if target is not None and target in units:
        await threaten(game, target)
        field.check_power(game, defender)
    if attacker not in units or units[attacker].frozen or (target and target not in units):
        return "stopped"
    await _offer_block(game, made)
    if (opposed := made.blocker or target) is None:
        players.change_life(game, defender, -game.power(attacker))
        return "hit"
    _battle(game, attacker, opposed)
    return "battle"


def _prompt(game: "SpiritGame", made: Attack, key: str) -> Phrase:
    card, power = game.face(made.attacker).id, game.power(made.attacker)
    if made.target is None:
        return phrase(key, card=card, power=power)
    return phrase(f"{key}_at", card=card, power=power, card_target=game.face(made.target).id)


async def _offer_block(game: "SpiritGame", made: Attack) -> None:
    if game.has(made.attacker, "unblockable"):
        return
    seat = 1 - made.attacker.owner

    def explain(move: Move) -> Phrase | None:
        if move.verb != "block" or len(move.cards) != 1:
            return None
        card = choices.on_field(game, seat, move.cards[0])
        return blocker_refusal(game, card) if card and card.owner == seat else not_yours(move)

    about: dict[Move, tuple[Card, ...]] = {
        Move("block", (name,)): (card,)
        for card, name in choices.field_names(game, seat).items()
        if not blocker_refusal(game, card)
    }
    if not about:
        return
    prompt = _prompt(game, made, "spirit.ask.block")
    asked = choices.question(seat, choices.Kind.BLOCK, about, prompt, explain, source=made.attacker)
    if (move := await game.ask(asked)) != PASS:
        made.blocker = about[move][0]
        game.emit_about(Blocked, made.blocker)
        game.mark(made.blocker, inactive=True)


def not_yours(move: Move) -> Phrase:
    return phrase("spirit.why.not_on_your_field", card=choices.parts(move.cards[0])[1])


def _battle(game: "SpiritGame", attacker: Card, defender: Card) -> None:
    powers = (game.power(attacker), game.power(defender))
    game.emit_seen(lambda see: Battled(see(attacker), see(defender), powers))
    sure = (game.has(attacker, "always_wins"), game.has(defender, "always_wins"))
    ours, theirs = sure if any(sure) else powers  # Two that always win tie (P18).
    losers = [attacker] * (ours <= theirs) + [defender] * (theirs <= ours)
    field.destroy(game, losers, "battle", None)
    field.check_power(game, None)
