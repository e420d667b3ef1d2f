"""Whether the automa can use a card, judged by trying it on a copy of the game (R1 to R3)."""

from contextlib import suppress
from typing import TYPE_CHECKING

from game.engine.decisions import Decision, Move, resolve
from game.engine.game import GameOver
from game.engine.zones import SEATS
from game.sakura.automa.kit import CARRYING, FATE, PETAL_DICE, has_variant, untried
from game.sakura.rules import attacks, card_play, enhancements
from game.sakura.rules.attack_stats import DAMAGE_CANCELLED, TRACKING
from game.sakura.rules.board import AURA, DUST, FLARE, LIFE, USED
from game.sakura.rules.faces import Card
from game.sakura.rules.turn import PhaseEnded
from game.sakura.rules.turn_state import PLAIN, Attack, How, PlayOptions, TurnRecord

if TYPE_CHECKING:
    from game.sakura.rules.duel import Duel

_AURA_KEPT = 2
_LIFE_WORTH = 3
_FOILED_ATTACK_WORTH = 3


def sandbox(duel: "Duel") -> "Duel":
    """A copy to experiment on. It keeps no log, so nothing that it turns up is ever told."""
    state = duel.state.copy()
    state.seats = tuple(rules.passive for rules in state.seats)
    copy = type(duel)(state)
    copy.expiring = duel.expiring.copy()  # Or the copy would disenchant them a second time.
    copy.reprieved = duel.reprieved
    copy.is_trial = True
    return copy


def meekly(decision: Decision) -> Move:
    """The player in a trial declines what is optional and takes damage on aura."""
    return decision.default or decision.options[0]


def twin(duel: "Duel", copy: "Duel", attack: Attack | None) -> Attack | None:
    return None if attack is None else copy.state.attacks[duel.state.attacks.index(attack)]


def how_played(against: Attack | None) -> How:
    """It never takes the full-power action, so it never gets an All-Out bonus (R15)."""
    return How.NORMAL if against is None else How.REACTION


def is_legal(duel: "Duel", seat: int, card: Card, against: Attack | None) -> bool:
    if against is None:
        return not card_play.refusal(duel, seat, card, How.NORMAL)
    return not card_play.reaction_refusal(duel, seat, card, against)


def objection(
    duel: "Duel", seat: int, card: Card, against: Attack | None, options: PlayOptions | None = None
) -> str | None:
    """The name of the reason why a card is not usable where the automa stands, if any.

    `options` are those of the effect that would play it.
    """
    if options is None and not is_legal(duel, seat, card, against):
        return "illegal"
    if options is not None and card_play.refusal(duel, seat, card, How.EFFECT, against, options):
        return "illegal"
    if card.face.card_class.burden:
        return None  # R17
    if card.face.automa in ("never", "shunned"):
        return "loses" if card.face.automa == "never" else "shunned"
    kind = duel.face(card).type
    if kind == "enhancement":
        charge = enhancements.charge_of(duel, seat, card, options or PLAIN)
        from_aura = max(0, charge - duel.state.tokens[DUST])
        if duel.state.tokens[AURA[seat]] - from_aura < _AURA_KEPT:
            return "aura"
        if duel.face(card).automa != "tried":
            return None
    reason = _trial(duel, seat, card, against, options)
    if reason and has_variant(duel, seat, PETAL_DICE):
        duel.state.rng.seed()  # The trial's throws are spent, and must not come up again.
    return reason


def attacks_to_come(duel: "Duel", seat: int, after: Card) -> list[Card]:
    waiting = untried(duel, seat)
    return [card for card in waiting if card is not after and duel.face(card).type == "attack"]


def nearest_in_range(duel: "Duel", seat: int, card: Card) -> int:
    """The distance in an attack card's range that is closest to this one, inward on a tie.

    It is this one wherever no step could bring the attack into range.
    """
    attack = card_play.attack_of(duel, seat, card, How.NORMAL)
    stats, here = attacks.values(duel, attack) if attack else None, duel.distance
    if stats is None or TRACKING in stats.keywords or duel.distance_is_set:
        return here
    return min(stats.range, key=lambda value: (abs(value - here), value), default=here)


def _trial(
    duel: "Duel", seat: int, card: Card, against: Attack | None, options: PlayOptions | None
) -> str | None:
    duel.state.secrets_used += 1  # The copy holds the hidden cards where they really are.
    weigh = duel.face(card).type == "action"
    copy = sandbox(duel)
    attack = twin(duel, copy, against)
    coming = attacks_to_come(duel, seat, card)[:1] if attack is None else []

    def score() -> int:
        total = _worth(copy, seat, card) - _worth(copy, 1 - seat, card)
        total -= sum(abs(nearest_in_range(copy, seat, each) - copy.distance) for each in coming)
        return total + (_FOILED_ATTACK_WORTH if attack and _is_foiled(copy, attack) else 0)

    before = (score(), _picture(copy, card, attack)) if weigh else None
    how = how_played(attack) if options is None else How.EFFECT
    options = (options or PLAIN)._replace(against=attack)
    if carried := copy.state.seats[seat].carried(copy, card):
        copy.state.turn_records += (TurnRecord(seat, CARRYING, card, carried),)
    with suppress(GameOver, PhaseEnded):
        resolve(card_play.play_card(copy, seat, card, how, attack, options), meekly)
    result = copy.state.result
    if result is not None and result.winner is not None:
        return None if result.winner == seat else "loses"
    if before is None:
        return None
    if score() < before[0]:
        return "hurts"
    lasts = any(zone is USED and not text.quiet for zone, text in duel.face(card).standing)
    return None if lasts or _picture(copy, card, attack) != before[1] else "useless"


def _is_foiled(duel: "Duel", attack: Attack) -> bool:
    harmless = DAMAGE_CANCELLED in attacks.values(duel, attack).keywords
    return harmless or attacks.failure(duel, attack) is not None


def _worth(duel: "Duel", seat: int, without: Card) -> int:
    state = duel.state
    held = sum(card is not without for card in duel.hand(seat))
    tokens = _LIFE_WORTH * state.tokens[LIFE[seat]] + state.tokens[AURA[seat]]
    tokens += state.tokens[FLARE[seat]] + _declared_worth(duel, seat)
    return tokens + state.vigor[seat] + held - state.flinch[seat]


def _declared_worth(duel: "Duel", seat: int) -> int:
    state = duel.state
    traits = (trait for trait in state.goddess_traits(seat) if trait.trial_worth)
    areas = (area for goddess in state.goddesses[seat] for area in goddess.areas)
    return sum(trait.trial_worth * state.trait(trait, seat) for trait in traits) + sum(
        area.trial_worth * state.tokens[area.spots[seat]] for area in areas
    )


def _picture(duel: "Duel", without: Card, attack: Attack | None) -> object:
    """Everything that counts as a change, which leaves out the card itself and the fate token."""
    state = duel.state
    return (
        {spot: count for spot, count in state.tokens.items() if count},
        [state.piles.place(card) for card in state.piles.all() if card is not without],
        (*state.vigor, *state.flinch),
        [state.trait(each, s) for s in SEATS for each in state.seat_traits(s) if each is not FATE],
        state.counters,
        state.lasting,
        state.boosts,
        attack and (attacks.values(duel, attack), len(attack.delayed)),
    )
