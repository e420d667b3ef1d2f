"""The automa's footwork. Its steps are real basic actions, with all their limits (R5 to R7)."""

from typing import TYPE_CHECKING, NamedTuple

from game.engine.decisions import resolve
from game.engine.game import GameOver
from game.sakura.automa import trials
from game.sakura.automa.kit import MOVEMENT, MOVEMENT_TOKENS, say
from game.sakura.rules import basics, vigor
from game.sakura.rules.basics import ADVANCE, BREAKAWAY, FOCUS, RECOVER, RETREAT, BasicAction
from game.sakura.rules.faces import Card
from game.sakura.rules.turn import PhaseEnded
from game.sakura.rules.turn_state import Attack

if TYPE_CHECKING:
    from game.sakura.rules.duel import Duel

_INWARD = (ADVANCE,)
_OUTWARD = (BREAKAWAY, RETREAT)


class Plan(NamedTuple):
    steps: tuple[BasicAction, ...]
    objection: str | None
    """Why the card is not usable even after those steps."""


def first_legal(duel: "Duel", seat: int, actions: tuple[BasicAction, ...]) -> BasicAction | None:
    return next((each for each in actions if not basics.refusal(duel, seat, each)), None)


def plan(duel: "Duel", seat: int, card: Card, budget: int, against: Attack | None = None) -> Plan:
    """The fewest steps in one direction, inward on a tie, after which the card can be played."""
    if trials.is_legal(duel, seat, card, against):
        return Plan((), trials.objection(duel, seat, card, against))
    plans = []
    for direction in (_INWARD, _OUTWARD) if budget else ():
        copy = trials.sandbox(duel)
        attack = trials.twin(duel, copy, against)
        taken: tuple[BasicAction, ...] = ()
        while len(taken) < budget and (step := first_legal(copy, seat, direction)):
            taken += (step,)
            try:
                resolve(walk(copy, seat, (step,)), trials.meekly)
            except (GameOver, PhaseEnded):  # A step can set off the player's text.
                break
            if trials.is_legal(copy, seat, card, attack):
                plans.append(Plan(taken, trials.objection(copy, seat, card, attack)))
                break
    return min(plans, key=lambda found: len(found.steps), default=Plan((), "illegal"))


async def walk(duel: "Duel", seat: int, steps: tuple[BasicAction, ...]) -> None:
    """Take steps, paying with movement tokens first and then with vigor."""
    for step in steps:
        if active := duel.state.trait(MOVEMENT, seat):
            duel.set_trait(MOVEMENT, seat, active - 1)
        else:
            vigor.spend(duel, seat)
        await basics.take(duel, seat, step)


async def edge_toward(duel: "Duel", seat: int, card: Card, goal: int) -> None:
    """The free step for the last attack of the queue, or what it does when that is blocked."""
    inward = goal < duel.distance
    reason = "edge"
    action = first_legal(duel, seat, _INWARD if inward else _OUTWARD)
    if action is None and not inward:
        reason, action = "blocked_out", first_legal(duel, seat, (RECOVER,))
    elif action is None and duel.distance > duel.mastery:
        reason, action = "blocked_in", first_legal(duel, seat, (FOCUS,))
    if action is None:
        say(duel, seat, "blocked", card=card.face.id)
    else:
        say(duel, seat, reason, card=card.face.id, term=action.name)
        await basics.take(duel, seat, action)


async def closing_retreat(duel: "Duel", seat: int) -> None:
    full = duel.state.trait(MOVEMENT, seat) == MOVEMENT_TOKENS
    if full and not duel.distance_is_set and (step := first_legal(duel, seat, _OUTWARD)):
        say(duel, seat, "closing_retreat", term=step.name)
        await walk(duel, seat, (step,))
