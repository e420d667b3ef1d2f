"""The cards and fates of Inuru, who reads the past."""

from collections import Counter

from game.engine.words import phrase
from game.sakura.goddesses.innealra.fates import EFFECT, FATES, RESONATED, cards, resonate
from game.sakura.goddesses.innealra.shared import played_foreign
from game.sakura.rules import choices
from game.sakura.rules.attack_stats import Change, LiveStats
from game.sakura.rules.basics import ADVANCE, RETREAT
from game.sakura.rules.board import COVERED, DECK, DISCARD, DISTANCE, USED
from game.sakura.rules.card_context import THEIR_AURA, THEIR_FLARE, Play
from game.sakura.rules.faces import NORMAL, REVERSE
from game.sakura.rules.hooks import AFTER_REBUILD, ATTACK, ATTACK_BASE, MAY, Permit
from game.sakura.rules.script import foes_turn
from game.sakura.rules.turn_state import BASIC


@cards.forced("malediction", ATTACK)
def malediction(play: Play, attack: LiveStats) -> None:
    if play.did(RESONATED):
        attack.add(0, 1)
    if played_foreign(play):
        attack.change(Change(extend_far=2))


@cards.on_play("remorse")
async def remorse(play: Play) -> None:
    await play.foe.flinch()
    await resonate(play)


@cards.on_initialize("sorrowful_will")
@cards.on_disenchant("sorrowful_will")
async def sorrowful_will(play: Play) -> None:
    foe = play.foe
    covered, hand = foe.pile(COVERED), foe.hand
    among = covered + hand
    # A card is picked by its name, which does not say which pile a second copy is to leave.
    copies = Counter(card.face for card in among + foe.pile(DECK))
    if covered and hand and max(copies.values()) > 1:
        labels = [phrase("option.term", term=zone) for zone in ("covered", "hand")]
        pile = await choices.option(play.duel, foe.seat, play.ask("discard_from"), labels)
        among = (covered, hand)[pile - 1]
    await foe.discard(await foe.pick(among, play.ask("discard_held_or_covered"), most=1))


@cards.forced("sarabael", ATTACK)
def sarabael(play: Play, attack: LiveStats) -> None:
    foe = play.foe
    attack.change(Change(extend_near=len(foe.pile(USED)), extend_far=len(foe.pile(DISCARD))))


@cards.ongoing("iyarukas_shiramakas", ATTACK_BASE)
def iyarukas_shiramakas(play: Play, live: LiveStats) -> None:
    if live.attack.seat != play.seat:
        live.ignores_increases = True


@cards.used("im_krenazm", MAY)
def strand_discards(play: Play, permit: Permit) -> None:
    if permit.act == "reshuffle_discard" and permit.seat != play.seat:
        permit.refusal = play.forbids()


@cards.trigger("im_krenazm", USED, AFTER_REBUILD, foes_turn)
async def im_krenazm(play: Play, _: int) -> None:
    await play.remove_this()


def is_past(fate: Play) -> bool:
    return fate.pile(FATES)[0] is fate.instance


def forbid(fate: Play, permit: Permit, side: str = "") -> None:
    if permit.seat == fate.seat:
        permit.refusal = phrase("why.forbidden", card=fate.name + side)


@cards.lasting("retrospect", MAY)
def no_attacks(play: Play, permit: Permit) -> None:
    if permit.act == "attack":
        forbid(play, permit)


@cards.text_for("retrospect", EFFECT)
async def retrospect(play: Play) -> None:
    async def push() -> None:
        if play.distance <= 5:
            await play.move(THEIR_AURA, DISTANCE, 1)

    await play.book(no_attacks)
    await push()
    if is_past(play):
        await push()


@cards.lasting("entwined_retrospect", MAY)
def no_normal_cards(play: Play, permit: Permit) -> None:
    if permit.act == "play" and permit.card is not None and permit.card.face.back == NORMAL:
        forbid(play, permit, REVERSE)


@cards.text_for("retrospect" + REVERSE, EFFECT)
async def entwined_retrospect(play: Play) -> None:
    await play.book(no_normal_cards)
    await play.foe.take_damage(None, 1)


@cards.lasting("regret", MAY)
def no_steps(play: Play, permit: Permit) -> None:
    if permit.basic is not None and permit.basic.name in (ADVANCE.name, RETREAT.name):
        forbid(play, permit)


@cards.text_for("regret", EFFECT)
async def regret(play: Play) -> None:
    await play.book(no_steps)
    await play.move(THEIR_FLARE, THEIR_AURA, 1)


@cards.lasting("entwined_regret", MAY)
def no_basics(play: Play, permit: Permit) -> None:
    if permit.act == "basic":
        forbid(play, permit, REVERSE)


@cards.text_for("regret" + REVERSE, EFFECT)
async def entwined_regret(play: Play) -> None:
    await play.book(no_basics)
    await play.foe.take_damage(None, 1)


@cards.text_for("grudge", EFFECT)
async def grudge(play: Play) -> None:
    if is_past(play) and await play.foe.take_damage(None, 1):
        await play.discard_one(
            lambda face: face.subtype == "reaction", play.ask("discard_reaction")
        )


@cards.text_for("grudge" + REVERSE, EFFECT)
async def entwined_grudge(play: Play) -> None:
    if not any(card.face.back == NORMAL for card, _ in play.played):
        await play.foe.take_damage(None, 1)


@cards.text_for("slumber", EFFECT)
async def slumber(play: Play) -> None:
    async def doze() -> None:
        for side in (play, play.foe):
            await side.cover_top(1)

    await doze()
    if is_past(play):
        await doze()


@cards.text_for("slumber" + REVERSE, EFFECT)
async def entwined_slumber(play: Play) -> None:
    records = play.duel.state.turn_records
    if not any(each.seat == play.seat and each.kind.startswith(BASIC) for each in records):
        await play.foe.take_damage(None, 1)
