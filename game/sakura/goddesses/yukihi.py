"""Yukihi, the umbrella. Most of her cards have one side for it closed and one for it open."""

from dataclasses import replace
from functools import cache

from game.engine.decisions import PASS, YES
from game.engine.hooks import Trigger
from game.engine.words import phrase
from game.sakura.rules import choices, handling
from game.sakura.rules.attack_stats import AttackStats, Change, LiveStats
from game.sakura.rules.board import DISCARD, DISTANCE, DUST, ENHANCEMENTS
from game.sakura.rules.card_context import MY_AURA, Play
from game.sakura.rules.choices import Habit
from game.sakura.rules.declarations import (
    GoddessTrait,
)
from game.sakura.rules.faces import BLANK, NORMAL, Card, Face
from game.sakura.rules.hooks import ATTACK, CARD_PLAYED, END_PHASE, IDENTITY, START_PHASE, Identity
from game.sakura.rules.script import Script, own_turn
from game.sakura.rules.side import Side

CLOSED, OPEN = "closed", "open"
UMBRELLA: GoddessTrait[str] = GoddessTrait("umbrella", CLOSED, choices=(CLOSED, OPEN))
FLIPPED: Trigger[int] = Trigger("umbrella flipped")
SHOWN_FOR_FLIP: Trigger[None] = Trigger("shown from the hand as the umbrella is flipped")

cards = Script(traits=(UMBRELLA,))

TWO_SIDED = (
    *("hidden_needles", "preparation", "hidden_power", "swing", "pull_back"),
    *("gentle_snow", "swaying_flame", "cooperate", "weft", "graceful_weave"),
)
OPEN_UP_TO = 2
"""The distance up to which the automa keeps the umbrella open."""


def is_open(side: Side) -> bool:
    return side.trait(UMBRELLA) == OPEN


@cache
def blank(face: Face) -> Face:
    """Neither side is up, so the ranges of both are left for Soft Heart to give [FAQ]."""
    stats = face.stats and AttackStats((), 0, 0)
    both = (*face.stats.range, *face.other_range) if face.stats else ()
    return replace(face, id=face.id + BLANK, stats=stats, other_range=both, own={}, standing=())


def side_up(owner: Play, identity: Identity) -> None:
    if not owner.has(UMBRELLA):
        identity.face = blank(identity.face)
    elif is_open(owner) and identity.face.reverse:
        identity.face = identity.face.reverse


for _key in TWO_SIDED:
    cards.forced(_key, IDENTITY)(side_up)


async def flip(play: Play) -> None:
    if not play.has(UMBRELLA):
        return
    now = CLOSED if is_open(play) else OPEN
    play.set_trait(UMBRELLA, now)
    play.tell("umbrella", f"umbrella_{now}")
    play.duel.announce(FLIPPED, play.seat)
    await play.duel.settle()
    await offer_to_show(play)


async def offer_to_show(play: Play) -> None:
    """She is asked whenever, for all her opponent knows, she could hold a card to show."""
    duel, prompt = play.duel, phrase("ask.nothing_to_show")

    def answers(card: Card) -> bool:
        return SHOWN_FOR_FLIP in duel.face(card).own

    def secret(card: Card) -> bool:
        return not duel.state.piles.knows(1 - play.seat, card)

    held = list(filter(answers, play.hand))
    if not held and any(map(secret, play.hand)) and any(map(answers, play.secret_cards())):
        await choices.formality(duel, play.seat, prompt)
    for card in held:
        shown = duel.context(play.seat, card)
        if await shown.may("show"):
            duel.show(duel.state.piles.place(card), [card])
            await shown.resolve_text(SHOWN_FOR_FLIP)


@cards.her_trigger(END_PHASE, own_turn)
async def may_flip(play: Play, _: int) -> None:
    by_distance = YES if (play.distance <= OPEN_UP_TO) != is_open(play) else PASS
    if await play.may("close" if is_open(play) else "open", Habit.always("umbrella", by_distance)):
        await flip(play)


@cards.after_attack("preparation")
async def preparation(play: Play) -> None:
    await handling.to_hand(play.duel, play.instance)
    await flip(play)


@cards.after_attack("hidden_power")
async def hidden_power(play: Play) -> None:
    await play.move_either_way(DUST, DISTANCE, 1)


@cards.after_attack("hidden_power.reverse")
async def chain_reel(play: Play) -> None:
    await play.move(DISTANCE, DUST, 2)


@cards.on_play("wield")
@cards.on_play("abrupt_transformation")
async def twirl(play: Play) -> None:
    await flip(play)
    await play.move(DUST, MY_AURA, 1)


@cards.text_for("wield", SHOWN_FOR_FLIP)
async def wield(play: Play) -> None:
    await play.move(DUST, MY_AURA, 1)


@cards.on_play("pull_back")
async def pull_back(play: Play) -> None:
    await play.move(DUST, DISTANCE, 1)


@cards.on_play("pull_back.reverse")
async def slip_in(play: Play) -> None:
    await play.move(DISTANCE, DUST, 1)


@cards.on_initialize("bind")
async def bind(play: Play) -> None:
    await (pull_back if is_open(play) else slip_in)(play)


@cards.on_disenchant("bind")
async def unbind(play: Play) -> None:
    await (slip_in if is_open(play) else pull_back)(play)


@cards.after_attack("gentle_snow")
async def gentle_snow(play: Play) -> None:
    await play.gain_vigor(1)


cards.immediate_resurgence("gentle_snow", FLIPPED, own_turn)
cards.immediate_resurgence("gentle_snow.reverse", FLIPPED, own_turn)


@cards.ongoing("soft_heart", ATTACK)
def soft_heart(play: Play, live: LiveStats) -> None:
    attack = live.attack
    if attack.seat == play.seat and attack.how is not None and "yukihi" in attack.face.goddesses:
        live.range = tuple(sorted({*live.range, *attack.face.other_range}))


# ---- A1 ----


def well_bound(play: Play) -> bool:
    held = play.duel.state.tokens
    return sum(held.get(card, 0) for card in play.pile(ENHANCEMENTS)) >= 4


@cards.forced("cooperate", ATTACK)
def cooperate(play: Play, attack: LiveStats) -> None:
    if well_bound(play):
        attack.add(0, 1)


@cards.forced("cooperate.reverse", ATTACK)
def coerce(play: Play, attack: LiveStats) -> None:
    if well_bound(play):
        attack.add(1, 0)


@cards.after_attack("weft")
async def weft(play: Play) -> None:
    wider = Change(extend_near=1, extend_far=1)
    await play.boost_next_attack(wider, other_than=play.card.goddesses[0])
    await play.return_under_deck()


@cards.after_attack("weft.reverse")
async def warp(play: Play) -> None:
    if all(card is play.instance for card, _ in play.played):
        among = play.cards_in(DISCARD, lambda f: play.is_foreign(f) and f.subtype != "full_power")
        if card := await play.pick_to_play(among, must=True):
            await play.play_by_effect(card)


def first_of_her_partner(play: Play, played: Play) -> bool:
    counted = [card.face.back == NORMAL and play.is_foreign(face) for card, face in play.played]
    return played.seat == play.seat and play.is_active and counted[-1] and sum(counted) == 1


async def weave(play: Play) -> None:
    if await play.may():
        await play.gain_vigor(1)
        if play.zone is ENHANCEMENTS:
            await play.put(DUST, play.instance, 3)


@cards.trigger("graceful_weave", ENHANCEMENTS, CARD_PLAYED, first_of_her_partner, instant=True)
async def graceful_weave(play: Play, played: Play) -> None:
    await play.once_resolved(played, weave)


@cards.trigger("graceful_weave.reverse", ENHANCEMENTS, START_PHASE, own_turn)
async def unravel(play: Play, _: int) -> None:
    await play.attack(play.card.attack)
