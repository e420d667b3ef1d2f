"""The cards and fates of Akuru, who reads the future and sends tokens to Lost."""

from game.engine.decisions import Move
from game.engine.words import phrase
from game.sakura.goddesses.innealra.fates import (
    BY_RULE,
    EFFECT,
    LOST,
    RESONATED,
    cards,
    may_send_past,
    resonate,
)
from game.sakura.goddesses.innealra.shared import divert, played_foreign
from game.sakura.rules import attacks, choices, tokens
from game.sakura.rules.attack_stats import LiveStats
from game.sakura.rules.basics import ADVANCE, FOCUS
from game.sakura.rules.board import DISTANCE, DUST, FLARE, IN_USE, USED
from game.sakura.rules.card_context import MY_AURA, THEIR_AURA, THEIR_FLARE, THEIR_LIFE, Play
from game.sakura.rules.choices import Habit
from game.sakura.rules.enhancements import wanted_charge
from game.sakura.rules.faces import REVERSE
from game.sakura.rules.hooks import ATTACK, CHARGING, ROUTE, START_PHASE, Flow, Route
from game.sakura.rules.side import Side
from game.sakura.rules.turn_state import Attack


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
