"""The Historian's relics, and her special card."""

from game.engine.decisions import PASS, YES
from game.sakura.goddesses.renri.claims import RELICS, cards, proved
from game.sakura.goddesses.renri.perjury import DIVINE_GIFT, ON_RETURN, TURNING_UP
from game.sakura.rules import basics, handling, tokens
from game.sakura.rules.attack_stats import LiveStats
from game.sakura.rules.board import COVERED, DECK, DISCARD, DUST, ENHANCEMENTS, IN_USE, LIFE, USED
from game.sakura.rules.card_context import MY_LIFE, Play
from game.sakura.rules.choices import Habit
from game.sakura.rules.enhancements import wanted_charge
from game.sakura.rules.hooks import (
    ATTACK,
    BEFORE_REBUILD,
    CHARGING,
    END_PHASE,
    IMPATIENCE,
    MAIN_PHASE_OPENS,
    PLEDGED_CHARGE,
    Amount,
    Flow,
)
from game.sakura.rules.script import own_turn
from game.sakura.rules.turn_state import PLAYED, Effect, PlayOptions

RESOLUTION = "resolution"
REPLAYED = PlayOptions(charge=3, by_own_text=True)
LIFE_TO_REPLAY = 4
"""The least at which the automa pays a life for Resolution."""


def can_be_exchanged(play: Play, seat: int) -> bool:
    """A copy has not the name that the exchange asks for [FAQ]."""
    return seat == play.seat and play.is_itself and bool(play.pile(RELICS))


@cards.trigger(DIVINE_GIFT, DISCARD, BEFORE_REBUILD, can_be_exchanged)
async def divine_gift(play: Play, _: int) -> None:
    duel = play.duel
    if relic := await play.pick_one(play.pile(RELICS), play.ask("take_relic"), optional=True):
        play.tell("relic", "takes_relic", card=play.name)
        duel.move_card(relic, DECK.places[play.seat], top=True)
        duel.move_card(play.instance, RELICS.places[play.seat])


@cards.lasting("false_inferno", ATTACK)
def false_inferno(play: Play, live: LiveStats) -> None:
    attack = live.attack
    if attack.seat == play.seat and attack.how is not None:
        # The stand-in of a claim that is still in doubt may be on record for an earlier one.
        made = play.duel.context(play.seat, attack.card).ordinal
        if (made if attack.number else len(play.did(PLAYED)) + 1) == 3:
            live.add(0, 1)


@cards.after_attack("fabricated_weapon")
async def fabricated_weapon(play: Play) -> None:
    await play.book(false_inferno)


@cards.forced("essence_of_sword", ATTACK)
def essence_of_sword(play: Play, attack: LiveStats) -> None:
    out = play.pile(ENHANCEMENTS) + play.pile(IN_USE)
    if any(c.face.key == RESOLUTION and play.duel.context(play.seat, c).tokens for c in out):
        attack.add(0, 1)


@cards.text_for("essence_of_sword", ON_RETURN)
async def disarm(play: Play) -> None:
    await play.foe.set_vigor(0)


@cards.on_play("primal_sakura_bell")
async def primal_sakura_bell(play: Play) -> None:
    disproved = play.instance.face.stand_in and play.card in proved(play)
    for _ in range(1 if disproved else 2):
        await basics.offer(play.duel, play.seat, play.ask("bell_basic"), optional=False)
    if play.dust <= 5:
        chosen = await play.pick(play.pile(COVERED), play.ask("must_under_deck"), most=1)
        await handling.under_deck(play.duel, play.seat, chosen)


@cards.text_for("primal_sakura_bell", ON_RETURN)
async def ring(play: Play) -> None:
    await play.move(DUST, MY_LIFE, 1)


@cards.trigger(RESOLUTION, USED, END_PHASE, own_turn)
async def resolve_again(play: Play, _: int) -> None:
    can_spare = play.life >= LIFE_TO_REPLAY
    habit = Habit.always("spares_life", YES) if can_spare else Habit.always("keeps_life", PASS)
    if play.would_play(play.instance, REPLAYED) and await play.may("resolve_again", habit):
        await play.play_by_effect(play.instance, REPLAYED)


@cards.forced(RESOLUTION, PLEDGED_CHARGE)
def owes_a_life(play: Play, pledged: Amount) -> None:
    pledged.base = int(play.options.by_own_text)


@cards.text_for(RESOLUTION, CHARGING)
async def one_from_life(play: Play) -> None:
    duel, seat, card = play.duel, play.seat, play.instance
    if play.options.by_own_text and wanted_charge(duel, seat, card, play.options):
        await tokens.move(duel, Flow(LIFE[seat], card, 1, "charge", seat))


@cards.trigger(RESOLUTION, ENHANCEMENTS, MAIN_PHASE_OPENS, own_turn)
async def read_on(play: Play, _: int) -> None:
    if await play.may("read_on"):
        await play.draw(1)


@cards.ongoing(RESOLUTION, IMPATIENCE)
def wear_down(play: Play, aura: Amount) -> None:
    if aura.seat != play.seat:
        aura.base = 2


@cards.ongoing(RESOLUTION, TURNING_UP)
def gloat(play: Play, offers: list[tuple[int, Effect]]) -> None:
    offers.append((play.seat, lambda claim: claim.gain_vigor(1)))
