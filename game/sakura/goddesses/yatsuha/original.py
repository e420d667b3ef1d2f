"""Yatsuha's original cards, and the text that her Perfect ones share with them."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from game.engine.decisions import PASS, Move
from game.engine.hooks import Listener
from game.engine.words import Phrase, phrase
from game.sakura.goddesses.yatsuha.mirror import cards, reflections
from game.sakura.rules import attacks, card_play, choices, handling
from game.sakura.rules.attack_stats import LACERATED, OVERWHELM, AttackStats, LiveStats
from game.sakura.rules.board import DISCARD, DUST, ENHANCEMENTS, IN_USE, SPECIALS
from game.sakura.rules.card_context import MY_AURA, MY_FLARE, MY_LIFE, THEIR_AURA, THEIR_FLARE, Play
from game.sakura.rules.choices import Habit
from game.sakura.rules.distance_shifts import SHIFT
from game.sakura.rules.faces import SPECIAL, Card
from game.sakura.rules.hooks import AFTER_ATTACK, ARROW, ATTACK, CHARGE, END_PHASE, Amount, Arrow
from game.sakura.rules.state import Step
from game.sakura.rules.turn_state import Attack, Effect


async def pick_enhancement(play: Play, among: Sequence[Card], prompt: Phrase) -> Card | None:
    """Both players may have a card of one name in play. Her own then comes first."""
    piles = play.duel.state.piles
    among = [card for card in among if handling.may(play.duel, "pick", card, play.seat)]
    among.sort(key=lambda card: piles.place(card).seat != play.seat)
    names = [card.face.id for card in among]
    if len(set(names)) == len(names):
        return await play.pick_one(among, prompt)
    labels = {
        Move("choose", (name,), names[: at + 1].count(name) if name in names[:at] else None): (
            phrase("option.order", card=name, who=piles.place(among[at]).seat)
        )
        for at, name in enumerate(names)
    }
    move = await choices.named_option(play.duel, play.seat, prompt, labels)
    return among[list(labels).index(move)]


@cards.after_attack("astral_claw")
async def astral_claw(play: Play) -> None:
    await play.move(MY_AURA, THEIR_FLARE, 1)


@cards.forced("grim_edict", ATTACK)
def deepen(play: Play, attack: LiveStats) -> None:
    attack.add(0, reflections(play))


@cards.after_attack("grim_edict")
async def grim_edict(play: Play) -> None:
    await play.flinch()


@cards.after_attack("devil_of_the_mirror")
async def devil_of_the_mirror(play: Play) -> None:
    await play.move(MY_LIFE, DUST, 1)


PHANTOM = cards.rule("phantom", *SHIFT)


async def seem_elsewhere(play: Play) -> None:
    farther = await play.choose(phrase("option.phantom.far"), phrase("option.phantom.near")) == 1
    await play.book(PHANTOM, amount=1 if farther else -1)
    play.tell("phantom", "phantom_far" if farther else "phantom_near")
    await play.duel.settle()


@cards.on_play("phantom_stride")
async def phantom_stride(play: Play) -> None:
    await play.gain_vigor(1)
    await seem_elsewhere(play)


async def one_or_both(play: Play, *lines: Phrase) -> set[int]:
    """The lines are picked before either resolves [10-43]."""
    labels = {Move("option", number=n): line for n, line in enumerate(lines, 1)}
    first = await play.option("one_or_both", labels, Habit.always("both", next(iter(labels))))
    del labels[first]
    habit = Habit.always("both", next(iter(labels)))
    second = await play.option("other_too", {**labels, PASS: phrase("option.none")}, habit)
    return {move.number for move in (first, second) if move.number}


OWN_SWAP = phrase("option.either_way.own")


@cards.on_play("determination")
async def determination(play: Play) -> None:
    lines = await one_or_both(play, OWN_SWAP, phrase("option.either_way.theirs"))
    if 1 in lines:
        await play.move_either_way(MY_AURA, MY_FLARE, 1)
    if 2 in lines:
        await play.move_either_way(THEIR_AURA, THEIR_FLARE, 1)


async def honour_the_pact(play: Play, _: int) -> None:
    """The flares are compared as it resolves, and not as the phase begins [FAQ]."""
    if play.foe.flare <= play.flare:
        await play.move(MY_AURA, THEIR_FLARE, 1)


def in_booked_turn(play: Play, _: int) -> bool:
    return play.duel.state.turn == play.booked_amount


PACT = cards.rule("pact_of_glass", Listener(END_PHASE, honour_the_pact, in_booked_turn))


@cards.on_play("pact_of_glass")
async def pact_of_glass(play: Play) -> None:
    state = play.duel.state
    await play.move(THEIR_FLARE, MY_AURA, 1)
    await play.book_for_turn(PACT, state.turn + (state.step == Step.END))


@cards.forced("flower_harvest", CHARGE)
def hasten(play: Play, charge: Amount) -> None:
    charge.added -= reflections(play)


async def gather_aura(play: Play) -> None:
    await play.move(THEIR_AURA, MY_AURA, 2)


@cards.on_disenchant("flower_harvest")
async def flower_harvest(play: Play) -> None:
    await play.attack(play.card.attack, gather_aura)


def copy_of(play: Play, model: Attack) -> Attack:
    """It has the model's final numbers, goddess, Overwhelm and After Attack text [10-27]."""
    reach, aura, life, keywords = attacks.values(play.duel, model)
    stats = AttackStats(reach, aura, life, keywords & {OVERWHELM, LACERATED})
    face = replace(play.card, goddesses=model.face.goddesses)
    after: tuple[Effect, ...] = (partial(resolve_copied_text, model),)
    return Attack(play.seat, play.instance, face, stats, None, reacting=True, after=after)


async def resolve_copied_text(model: Attack, play: Play) -> None:
    duel = play.duel
    text = duel.context(play.seat, play.instance, model.how, play.against)
    text.fixed, text.striking, text.copied_from = model.face, play.this_attack, model.card
    outer, duel.text_bearer = duel.text_bearer, play.instance
    try:
        if model.how is not None:
            await text.resolve_text(AFTER_ATTACK)
        for effect in model.after:
            await effect(text)
    finally:
        duel.text_bearer = outer


@cards.on_play("twin_mirrors")
async def twin_mirrors(play: Play) -> None:
    if play.against is not None and play.life < play.foe.life:
        play.tell("copied_attack", "copies_attack", card=play.against.name)
        await attacks.generate(play, copy_of(play, play.against))
    await play.cancel_reacted(unless=SPECIAL)


@cards.on_play("lullaby")
async def lullaby(play: Play) -> None:
    duel = play.duel
    among = [card for card in duel.state.piles.both(ENHANCEMENTS) if card.face.back != SPECIAL]
    if not (card := await pick_enhancement(play, among, play.ask("lull"))):
        return
    await play.put(card, DUST, duel.state.tokens.get(card, 0))
    if duel.state.piles.place(card).zone is not DISCARD or not play.would_play(card):
        return
    if await choices.confirm(duel, play.seat, play.ask("play_lulled", card_lulled=card.face.id)):
        full_power = duel.face(card).subtype == "full_power"
        await play.play_by_effect(card)
        duel.state.terminal[play.seat] |= full_power


@cards.forced("celestial_river", ATTACK)
@cards.forced("maw_of_the_abyss", ATTACK)
def swell(play: Play, attack: LiveStats) -> None:
    """An unused special shows the numbers that it will have once it is paid for."""
    count = reflections(play)
    if play.zone is SPECIALS:
        left = play.flare - card_play.cost(play.duel, play.seat, play.instance)
        count += (max(0, left) == play.foe.flare) - (play.flare == play.foe.flare)
    attack.add(count, count)


@cards.ongoing("the_other_side", ARROW)
def the_other_side(play: Play, arrow: Arrow) -> None:
    """A poison that goes back to its pouch as it resolves still counts as its player's [FAQ]."""
    text = arrow.play
    if text.has_card:
        returned = text.instance.face.card_class.burden and text.zone is not IN_USE
        owner = arrow.seat if returned else play.duel.state.owner(text.instance)
        arrow.two_way |= owner == play.seat


@cards.on_disenchant("the_other_side")
async def leave_the_other_side(play: Play) -> None:
    await play.remove_this()
