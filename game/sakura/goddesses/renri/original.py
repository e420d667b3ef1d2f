"""The cards of Renri's original form."""

from game.engine.words import phrase
from game.sakura.goddesses.renri.claims import DOUBTED, PERJURY, cards
from game.sakura.goddesses.renri.doubts import PENALTIES
from game.sakura.goddesses.renri.perjury import TURNING_UP
from game.sakura.rules import attacks, handling
from game.sakura.rules.attack_stats import NO_AURA_CHOICE, TAKES_BOTH, Change, LiveStats
from game.sakura.rules.board import DISCARD, DISTANCE, DUST, ENHANCEMENTS, IN_USE, UNPICKED, USED
from game.sakura.rules.card_context import MY_FLARE, Play
from game.sakura.rules.faces import NORMAL
from game.sakura.rules.hooks import (
    ATTACK,
    CARD_SUPPLY,
    END_PHASE,
    IDENTITY,
    NOTE_MOVE,
    TOKENS_MOVED,
    Amount,
    Flow,
    Identity,
)
from game.sakura.rules.script import own_turn
from game.sakura.rules.turn_state import Effect, PlayOptions, TurnRecord

LAST_GASP = "last_gasp"
MODELS = ("kirikos_dance", "longing", "shake_the_mind", "immortal_flower")
"""What the Robe copies, by the tokens on Last Gasp."""
DUST_DRAWN = "dust drawn"
"""The turn record, kept under her seat, that a token has left dust."""


def has_three_normals_out(play: Play) -> bool:
    out = play.pile(DISCARD) + play.pile(ENHANCEMENTS)
    return sum(card.face.back == NORMAL for card in out) >= 3


async def past_their_aura(claim: Play) -> None:
    claim.options = claim.options._replace(changes=(Change(gains=(NO_AURA_CHOICE,)),))


@cards.forced("charm", TURNING_UP)
def charm(play: Play, offers: list[tuple[int, Effect]]) -> None:
    offers.append((play.seat, past_their_aura))


@cards.forced("compound", ATTACK)
def compound(play: Play, attack: LiveStats) -> None:
    if has_three_normals_out(play):
        attack.add(1, 0)


def dust_was_drawn(play: Play) -> bool:
    return bool(play.did(DUST_DRAWN) or play.foe.did(DUST_DRAWN))


@cards.her_query(NOTE_MOVE)
def note_dust(play: Play, flows: tuple[Flow, ...]) -> None:
    if any(flow.source is DUST for flow in flows) and not dust_was_drawn(play):
        play.duel.state.turn_records += (TurnRecord(play.seat, DUST_DRAWN),)


@cards.after_attack("redact")
async def redact(play: Play) -> None:
    if play.against is not None and dust_was_drawn(play):
        heavy = (attacks.base(play.duel, play.against).aura or 0) >= 3  # [9-1-3-2]
        await play.change_reacted(Change(aura=-1) if heavy else Change(life=-1))


@cards.on_play("leverage")
async def leverage(play: Play) -> None:
    await play.foe.flinch()
    if play.foe.did(DOUBTED):
        among = play.cards_in(DISCARD, lambda face: PERJURY in face.keywords)
        if card := await play.pick_one(among, play.ask("take_back_perjury"), optional=True):
            await handling.to_hand(play.duel, card)


@cards.on_play("beguile")
async def beguile(play: Play) -> None:
    if has_three_normals_out(play) and not await play.cover(1, by=play.foe):
        await play.foe.flinch()


@cards.forced("beguile", PENALTIES)
def twice(_: Play, times: Amount) -> None:
    times.base = 2


@cards.on_play("motive")
async def motive(play: Play) -> None:
    await play.move(DISTANCE, MY_FLARE, 1)


@cards.on_initialize("enclose")
@cards.on_disenchant("enclose")
async def enclose(play: Play) -> None:
    if play.distance >= 2:
        await play.move(DISTANCE, DUST, 1)


@cards.forced("wallow", ATTACK)
def wallow(play: Play, attack: LiveStats) -> None:
    if play.foe.did(DOUBTED):
        attack.gain(TAKES_BOTH)


@cards.trigger("wallow", USED, END_PHASE, own_turn)
async def sting(play: Play, _: int) -> None:
    await play.foe.take_damage(1, None)
    if play.zone is USED:
        await handling.make_unused(play.duel, [play.instance])


cards.only_as_a_reaction("splay")


@cards.on_play("splay")
async def splay(play: Play) -> None:
    duel, options = play.duel, PlayOptions(against=play.against)
    await play.foe.reveal_hand()
    faces = {card: duel.face(card) for card in play.foe.hand}
    among = [
        c for c, face in faces.items() if face.subtype != "full_power" and play.is_foreign(face)
    ]
    if (card := await play.pick_one(among, play.ask("splay"), optional=True)) is None:
        return
    labels = (phrase(f"option.{what}_it", card=card.face.id) for what in ("play", "cover"))
    if play.would_play(card, options) and await play.choose(*labels) == 1:
        await play.play_by_effect(card, options)
    else:
        await handling.cover(duel, [card], openly=True)


@cards.on_play("dumbfound")
async def dumbfound(play: Play) -> None:
    duel, options = play.duel, PlayOptions(against=play.against)
    unpicked = [card for card in play.pile(UNPICKED) if card.face.back == NORMAL]
    among = [card for card in unpicked if PERJURY in card.face.keywords]
    if not among:
        duel.show(UNPICKED.places[play.seat], unpicked)  # As proof [FAQ].
    elif card := await play.pick_to_play(among, options, must=True, secret=True):
        await play.play_by_effect(card, options)
        await handling.remove(duel, [card])


cards.resurgence("dumbfound", has_three_normals_out)


@cards.on_initialize(LAST_GASP)
async def last_gasp(play: Play) -> None:
    await play.gain_special("sigiled_robe")


@cards.ongoing(LAST_GASP, CARD_SUPPLY)
def lingers(play: Play, supply: Amount) -> None:
    decays = supply.flow is not None and supply.flow.cause == "decay"
    if supply.card is play.instance and not (decays and play.is_active):
        supply.fixed = 0


def on_or_off(play: Play, flow: Flow) -> bool:
    return play.instance is flow.source or play.instance is flow.target


@cards.trigger(LAST_GASP, ENHANCEMENTS, TOKENS_MOVED, on_or_off, instant=True)
@cards.trigger(LAST_GASP, IN_USE, TOKENS_MOVED, on_or_off, instant=True)
async def change_robe(play: Play, _: Flow) -> None:
    play.duel.gather_listeners()  # A used Robe has the text of its present model.


@cards.forced("sigiled_robe", IDENTITY)
def sigiled_robe(owner: Play, identity: Identity) -> None:
    duel, zones = owner.duel, (ENHANCEMENTS, IN_USE, USED)
    gasps = [card for zone in zones for card in owner.pile(zone) if card.face.key == LAST_GASP]
    if gasps:
        tokens = sum(duel.context(owner.seat, card).tokens for card in gasps)
        key = MODELS[min(tokens, len(MODELS) - 1)]
        known = (face for pair in duel.state.goddesses for her in pair for face in her.reference)
        identity.face = next((face for face in known if face.key == key), identity.face)
