"""Shinra, the scrolls. Her cards enact a plan that she has chosen in secret."""

from collections.abc import Callable

from game.engine.decisions import Move
from game.engine.hooks import Trigger
from game.engine.words import phrase
from game.engine.zones import Audience
from game.sakura.rules import attacks, handling
from game.sakura.rules.attack_stats import DAMAGE_CANCELLED, Change, LiveStats
from game.sakura.rules.board import (
    COVERED,
    DECK,
    DISCARD,
    DISTANCE,
    DUST,
    ENHANCEMENTS,
    IN_USE,
    USED,
)
from game.sakura.rules.card_context import MY_LIFE, THEIR_AURA, Play
from game.sakura.rules.declarations import (
    GoddessTrait,
)
from game.sakura.rules.faces import SPECIAL, Card
from game.sakura.rules.hooks import ATTACK_BASE, DISENCHANTED, END_PHASE, INSTEAD_OF_DAMAGE, Damage
from game.sakura.rules.script import Script
from game.sakura.rules.turn_state import Effect, How, PlayOptions

DIVINE, DEVIOUS = "divine", "devious"
PLAN: GoddessTrait[str] = GoddessTrait(
    "plan",
    DIVINE,
    choices=(DIVINE, DEVIOUS),
    audience=Audience.HOLDER,
    terms={DIVINE: DIVINE, DEVIOUS: DEVIOUS},
)
UNPREPARED: GoddessTrait[bool] = GoddessTrait("unprepared", False)
"""She has enacted her plan, and not yet prepared the next."""
BRANCHES: dict[str, Trigger[None]] = {plan: Trigger(plan) for plan in (DIVINE, DEVIOUS)}

cards = Script(traits=(PLAN, UNPREPARED))
cards.bare_verbs = (DIVINE, DEVIOUS)


def divine(key: str) -> Callable[[Effect], Effect]:
    return cards.text_for(key, BRANCHES[DIVINE])


def devious(key: str) -> Callable[[Effect], Effect]:
    return cards.text_for(key, BRANCHES[DEVIOUS])


async def enact(play: Play) -> None:
    plan = play.trait(PLAN)
    play.set_trait(UNPREPARED, True)
    play.duel.state.piles.note_news(play.foe.seat)
    play.tell(plan, "enacts", term_plan=plan, card=play.name)
    await play.resolve_text(BRANCHES[plan])


async def prepare(play: Play) -> None:
    labels = {Move(plan): phrase("option.term", term=plan) for plan in BRANCHES}
    play.set_trait(PLAN, (await play.option("prepare", labels)).verb)
    play.set_trait(UNPREPARED, False)
    play.tell("prepare", "prepares")


@cards.after_attack("sophism")
@cards.on_play("agitate")
@cards.on_disenchant("eloquence")
@cards.on_play("infer_the_totality")
@cards.on_disenchant("apostle")
async def enact_and_prepare(play: Play) -> None:
    if play.has(PLAN):
        await enact(play)
        await prepare(play)


@cards.her_trigger(END_PHASE, lambda play, _: play.trait(UNPREPARED))
async def prepare_late(play: Play, _: int) -> None:
    await prepare(play)


def argues(play: Play, damage: Damage) -> bool:
    return play.made(damage.attack) and len(play.foe.pile(DECK)) >= 2


@cards.trigger("argue", IN_USE, INSTEAD_OF_DAMAGE, argues)
async def argue(play: Play, _: Damage) -> None:
    await play.foe.cover_top(2)


@cards.after_attack("protest")
async def protest(play: Play) -> None:
    other = play.against
    if other and other.back != SPECIAL and attacks.values(play.duel, other).aura is not None:
        await play.change_reacted(Change(gains=(DAMAGE_CANCELLED,)))
    await play.foe.draw(1)


@divine("sophism")
async def confound(play: Play) -> None:
    await play.foe.cover_top(3)


@devious("sophism")
async def twist_their_words(play: Play) -> None:
    if card := await play.pick_to_play(play.foe.pile(DISCARD)):
        await play.play_by_effect(card)


@cards.on_play("replicate")
async def replicate(play: Play) -> None:
    duel = play.duel
    await play.foe.reveal_hand()
    among = [card for card in play.foe.hand if duel.face(card).type == "attack"]
    card = await play.pick_one(among, play.ask("replicate"), optional=True)
    if card is None:
        return
    ends_phase = duel.face(card).subtype == "full_power"
    labels = (phrase(f"option.{what}_it", card=card.face.id) for what in ("play", "cover"))
    if play.would_play(card) and await play.choose(*labels) == 1:
        await play.play_by_effect(card)
    else:
        await handling.cover(duel, [card], openly=True)
    if ends_phase:
        await play.end_phase()


@divine("agitate")
async def repel(play: Play) -> None:
    await play.move(DUST, DISTANCE, 1)


@devious("agitate")
async def lure(play: Play) -> None:
    await play.move(DISTANCE, THEIR_AURA, 1)


@divine("eloquence")
async def hold_forth(play: Play) -> None:
    await play.gain_vigor(1)
    await play.return_to_deck_top()


@devious("eloquence")
async def overwhelm_with_words(play: Play) -> None:
    if len(play.foe.hand) <= 1:
        await play.foe.flinch()
        await play.foe.draw(3)
        await play.foe_discards(2)


@cards.on_initialize("confuse")
@cards.on_play("shake_the_mind")
async def seal_a_discard(play: Play) -> None:
    among = [card for card in play.foe.pile(DISCARD) if handling.may(play.duel, "seal", card)]
    if card := await play.pick_one(among, play.ask("seal")):
        await handling.seal(play.duel, card, play.instance)


@cards.on_disenchant("confuse")
async def unseal(play: Play) -> None:
    await play.foe.discard(handling.sealed_under(play.duel, play.instance))


@divine("infer_the_totality")
async def recall(play: Play) -> None:
    piles = (play.cards_in(zone, lambda f: f.type == "enhancement") for zone in (DISCARD, USED))
    free = PlayOptions(free=True)
    if card := await play.pick_to_play([card for pile in piles for card in pile], free, must=True):
        ends_phase = play.duel.face(card).subtype == "full_power"
        await play.play_by_effect(card, free)
        if ends_phase:
            await play.end_phase()


@devious("infer_the_totality")
async def dispel(play: Play) -> None:
    among = [card for card in play.foe.pile(ENHANCEMENTS) if card.face.back != SPECIAL]
    if card := await play.pick_one(among, play.ask("empty_enhancement")):
        await play.put(card, DUST, play.duel.state.tokens.get(card, 0))


@cards.ongoing("refute_the_world", ATTACK_BASE)
def refute_the_world(play: Play, live: LiveStats) -> None:
    if live.attack.seat == play.seat:
        live.swaps += 1


@cards.on_initialize("prove_the_nature")
async def prove_the_nature(play: Play) -> None:
    await play.move(DUST, MY_LIFE, 2)


def another_of_hers(play: Play, faded: Play) -> bool:
    return faded.seat == play.seat and faded.instance is not play.instance


@cards.trigger("prove_the_nature", ENHANCEMENTS, DISENCHANTED, another_of_hers)
async def pass_judgement(play: Play, _: Play) -> None:
    await play.foe.take_damage(None, 1)


@cards.on_disenchant("prove_the_nature")
async def be_disproved(play: Play) -> None:
    await play.lose()


# ---- A1 ----


@cards.on_play("mantra")
async def mantra(play: Play) -> None:
    if play.how is How.REACTION:
        await enact_and_prepare(play)


@divine("mantra")
async def true_word(play: Play) -> None:
    if len(play.foe.pile(DECK)) >= 3:
        await play.foe.take_damage(None, 1)


@devious("mantra")
async def cutting_word(play: Play) -> None:
    if len(play.foe.pile(DECK)) <= 3:
        await play.foe.take_damage(2, None)


@cards.on_initialize("apostle")
async def apostle(play: Play) -> None:
    if play.has(PLAN) and play.can_pay_vigor(1) and await play.may("prepare_first"):
        await play.lose_vigor(1)
        await prepare(play)
    await enact_and_prepare(play)


async def silence(play: Play) -> None:
    foe = play.foe
    chosen = await foe.pick(foe.hand, play.ask("must_under_deck"), most=1)
    await handling.under_deck(play.duel, foe.seat, chosen)


async def scatter_thoughts(play: Play) -> None:
    await play.foe.discard_top(1)
    await play.foe.cover_top(1)


@divine("apostle")
async def send_apostle(play: Play) -> None:
    await play.attack(play.card.attacks[0], silence)


@devious("apostle")
async def send_false_apostle(play: Play) -> None:
    await play.attack(play.card.attacks[1], scatter_thoughts)


@cards.after_attack("interpret_the_scripture")
async def interpret_the_scripture(play: Play) -> None:
    among = play.hand + play.pile(COVERED)
    await play.discard(await play.pick(among, play.ask("discard_any"), most=len(among), least=0))
    if not play.has(PLAN):
        return
    done: list[Card] = []
    while True:
        planned = play.cards_in(DISCARD, lambda face: BRANCHES[DIVINE] in face.own)
        left = [card for card in planned if card not in done]
        if not (card := await play.pick_one(left, play.ask("enact"), optional=True)):
            break
        done.append(card)
        reading = play.duel.context(play.seat, card)
        reading.fixed = reading.card
        await enact(reading)
    await prepare(play)
