"""The cards and fates of Mahiru, who reads the present."""

from game.sakura.goddesses.innealra.fates import EFFECT, RESONATED, cards, resonate
from game.sakura.goddesses.innealra.shared import divert, played_foreign
from game.sakura.rules.attack_stats import LiveStats
from game.sakura.rules.basics import RECOVER, RETREAT
from game.sakura.rules.board import AURA, DISTANCE, DUST, ENHANCEMENTS, IN_USE
from game.sakura.rules.card_context import MY_AURA, MY_FLARE, THEIR_AURA, THEIR_FLARE, Play
from game.sakura.rules.faces import REVERSE
from game.sakura.rules.hooks import ATTACK, ATTACK_RESOLVED, BASIC_TAKEN, ROUTE, BasicTaken, Route
from game.sakura.rules.turn_state import Attack


@cards.forced("bladebreaker", ATTACK)
def bladebreaker(play: Play, attack: LiveStats) -> None:
    attack.add(0, bool(play.did(RESONATED)) + played_foreign(play))


@cards.on_play("perplexity")
async def perplexity(play: Play) -> None:
    await play.basic_actions(up_to=1, allowed=lambda name: name in (RECOVER.name, RETREAT.name))
    await resonate(play)


@cards.ongoing("fragile_will", ROUTE)
def fragile_will(play: Play, route: Route) -> None:
    flow = route.flow
    by_recovering = flow.cause == "basic" and flow.source is DUST
    if flow.target is AURA[play.foe.seat] and not by_recovering:
        divert(route, play.instance)


def foe_recovers(play: Play, taken: BasicTaken) -> bool:
    return taken.seat != play.seat and taken.action.name == RECOVER.name


@cards.trigger("fragile_will", ENHANCEMENTS, BASIC_TAKEN, foe_recovers)
async def crumble(play: Play, _: BasicTaken) -> None:
    await play.put(play.instance, DUST, 1)


@cards.ongoing("sunahaid_douzred", ATTACK)
def sunahaid_douzred(play: Play, live: LiveStats) -> None:
    if live.attack.seat != play.seat:
        live.add(-1, 0)


@cards.trigger("sunahaid_douzred", ENHANCEMENTS, ATTACK_RESOLVED, lambda p, a: a.seat != p.seat)
async def backlash(play: Play, _: Attack) -> None:
    await play.foe.take_damage(1, None)


@cards.standing("shikiris_horis", IN_USE, ROUTE)
def shikiris_horis(play: Play, route: Route) -> None:
    if play.made(route.flow.attack) and route.flow.target is DUST:
        divert(route, DISTANCE)


@cards.text_for("bewilderment", EFFECT)
async def bewilderment(play: Play) -> None:
    await play.move(THEIR_AURA, THEIR_FLARE, 2 if play.foe.aura >= 5 else 1)


@cards.text_for("bewilderment" + REVERSE, EFFECT)
async def entwined_bewilderment(play: Play) -> None:
    await play.move(THEIR_AURA, MY_FLARE, 2)


@cards.text_for("drift", EFFECT)
async def drift(play: Play) -> None:
    if play.distance >= 5:
        await play.move(DISTANCE, DUST, 2)
    elif play.distance <= 3:
        await play.move(DUST, DISTANCE, 2)


@cards.text_for("drift" + REVERSE, EFFECT)
async def entwined_drift(play: Play) -> None:
    await play.move(DISTANCE, DUST, 3, two_way=True, up_to=True)


@cards.text_for("petalfall", EFFECT)
async def petalfall(play: Play) -> None:
    await play.flinch()
    await play.attack(play.card.attack)


@cards.text_for("petalfall" + REVERSE, EFFECT)
async def entwined_petalfall(play: Play) -> None:
    await play.attack(play.card.attack)


@cards.text_for("atonement", EFFECT)
async def atonement(play: Play) -> None:
    await play.move(DUST, MY_AURA, 2)
    await play.move(DUST, THEIR_AURA, 1)


@cards.text_for("atonement" + REVERSE, EFFECT)
async def entwined_atonement(play: Play) -> None:
    await play.move(DUST, MY_AURA, 3)
