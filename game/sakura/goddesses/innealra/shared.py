"""The cards that the sisters share, or have in three versions."""

from msgspec import structs

from game.engine.words import phrase
from game.sakura.goddesses.innealra.fates import (
    ENTWINES,
    FATES,
    PLACES,
    RESONATED,
    cards,
    is_entwined,
    may_send_past,
    past_name,
    resolve_fate,
    resonate,
    send,
)
from game.sakura.rules import choices
from game.sakura.rules.board import DUST, USED
from game.sakura.rules.card_context import MY_AURA, Play
from game.sakura.rules.hooks import IDENTITY, MAY, Grant, Identity, Permit, Route
from game.sakura.rules.turn_state import Spot

cards.after_attack("spear_sweep")(resonate)


@cards.on_play("rain_dew_frost_snow")
async def rain_dew_frost_snow(play: Play) -> None:
    await play.basic_actions(up_to=1)
    for at, place in enumerate(PLACES[:-1] if play.has(FATES) else ()):
        fate = play.pile(FATES)[at]
        play.tell("fate_card", "fate_resolves", card=play.duel.face(fate).id, term=place)
        await resolve_fate(play, fate)


@cards.on_initialize("vicissitude")
async def vicissitude(play: Play) -> None:
    await play.move(DUST, MY_AURA, 1)


cards.on_disenchant("vicissitude")(may_send_past)


@cards.on_initialize("azanael")
async def azanael(play: Play) -> None:
    await play.basic_actions(up_to=await play.cover(len(play.hand), optional=True))
    if play.has(FATES) and play.tokens:
        play.tell("entwined", "entwined")


@cards.ongoing("azanael", ENTWINES)
def entwine(play: Play, fate: Grant) -> None:
    fate.granted |= fate.seat == play.seat


@cards.forced("azanael", MAY)
def only_once(play: Play, permit: Permit) -> None:
    if permit.act == "play" and play.zone is USED:
        permit.refusal = play.forbids()


@cards.after_attack("ancestral_spear")
@cards.after_attack("ringing_spear")
@cards.after_attack("uncanny_spear")
async def spear(play: Play) -> None:
    """Whoever chooses, it is her fates that act [FAQ]."""
    if not play.has(FATES):
        return
    chooser = play.foe if play.this_attack.reacted else play
    ask = "option" if chooser is play else "their_fates"
    labels = (phrase("option.resonate"), phrase("option.send_past", card=past_name(play)))
    if await choices.option(play.duel, chooser.seat, play.ask(ask), labels) == 1:
        await resonate(play)
    else:
        await send(play, play.pile(FATES)[0])


def played_foreign(play: Play) -> bool:
    return any(play.is_foreign(face) for _, face in play.played)


for _key in ("sarabael", "shikiris_horis", "nagarael"):
    cards.resurgence(_key, lambda play: len(play.did(RESONATED)) >= 2)


def divert(route: Route, target: Spot) -> None:
    route.instead = structs.replace(route.flow, target=target)


def turn_over(play: Play, identity: Identity) -> None:
    if identity.face.reverse is not None and is_entwined(play):
        identity.face = identity.face.reverse


for _key in (
    *("retrospect", "regret", "grudge", "slumber"),
    *("bewilderment", "drift", "petalfall", "atonement"),
    *("yearning", "dejection", "escape", "dwindling"),
):
    cards.forced(_key, IDENTITY)(turn_over)
