"""What Innealra adds to the game: the row of fates, resonance and interference [A 24]."""

from game.engine.decisions import PASS, YES
from game.engine.hooks import Query, Trigger
from game.engine.words import phrase
from game.engine.zones import Audience
from game.sakura.rules import choices
from game.sakura.rules.card_context import Play
from game.sakura.rules.choices import Habit
from game.sakura.rules.declarations import CardClass, GoddessArea, GoddessZone, Worth
from game.sakura.rules.faces import Card, Goddess
from game.sakura.rules.hooks import CARD_RESOLVED, MAIN_PHASE_BEGINS, Grant
from game.sakura.rules.script import Script
from game.sakura.rules.side import Side
from game.sakura.rules.turn_state import How, TurnRecord

PLACES = ("past", "present", "future", "unseen")
_SISTERS = {"o1": "past", "o2": "present", "o3": "future"}
RESONANT_HAND = 3
_FIRST_TURNS = 2

FATES = GoddessZone(
    "fates",
    Audience.BOTH,
    shown="board",
    term="fate_card",
    ordered=True,
    holds_kit=True,
)
"""In the order of `PLACES`."""
LOST_AREA = GoddessArea(
    "lost", icon="lost", shared=True, worth=Worth("stores", 0.4, most=5), forms=("o3",)
)
LOST = LOST_AREA.spots[0]
RESONATED = "resonated"
"""The turn record of a resonance."""
EFFECT: Trigger[None] = Trigger("a fate's effect")
BY_RULE: Trigger[None] = Trigger("a fate's other effect, for a resonance by rule")
ENTWINES: Query[Grant] = Query("a fate shows its second side")

cards = Script(zones=(FATES,), areas=(LOST_AREA,), classes=(CardClass("fate", "fate_card"),))


def place_of(sister: Goddess) -> int:
    """The place of the row that she resonates with."""
    return PLACES.index(_SISTERS[sister.suffix])


def is_entwined(side: Side) -> bool:
    row, duel = side.pile(FATES), side.duel
    if not (row and duel.hears(ENTWINES)):
        return False
    return duel.query(ENTWINES, Grant(side.seat, row[0])).granted


cards.readings = lambda side: {"entwined": is_entwined(side), RESONATED: len(side.did(RESONATED))}


async def resolve_fate(side: Side, fate: Card, *, by_rule: bool = False) -> None:
    """It keeps the side that it began with, even if it is turned over meanwhile [FAQ]."""
    play = side.duel.context(side.seat, fate)
    face = play.fixed = play.card
    await play.resolve_text(BY_RULE if by_rule and BY_RULE in face.own else EFFECT)


async def send(side: Side, fate: Card) -> None:
    """The others close the gap toward the past [A 24-7]."""
    if (place := PLACES[side.pile(FATES).index(fate)]) != PLACES[-1]:
        side.tell("unseen", "unseen", card=side.duel.face(fate).id, term=place)
        side.duel.move_card(fate, FATES.places[side.seat])
        await side.duel.settle()


async def resonate(play: Play, *, by_rule: bool = False) -> None:
    state = play.duel.state
    if sister := next((her for her in state.goddesses[play.seat] if FATES in her.zones), None):
        fate = play.pile(FATES)[place_of(sister)]
        state.turn_records += (TurnRecord(play.seat, RESONATED),)
        told = "resonance_by_rule" if by_rule else "resonance"
        play.tell("resonance", told, card=play.duel.face(fate).id)
        await resolve_fate(play, fate, by_rule=by_rule)
        await send(play, fate)


cards.twist_acts["resonate"] = resonate


def past_name(side: Side) -> str:
    return side.duel.face(side.pile(FATES)[0]).id


async def may_send_past(play: Play) -> None:
    if play.has(FATES):
        prompt = play.ask("send_past", card_past=past_name(play))
        if await choices.confirm(play.duel, play.seat, prompt):
            await send(play, play.pile(FATES)[0])


def holds_three(play: Play, active: int) -> bool:
    later = play.duel.state.turn > _FIRST_TURNS
    return active == play.seat and later and len(play.hand) == RESONANT_HAND


@cards.her_trigger(MAIN_PHASE_BEGINS, holds_three)
async def resonate_by_rule(play: Play, _: int) -> None:
    await resonate(play, by_rule=True)


def invites_interference(play: Play, played: Play) -> bool:
    normally = played.how in (How.NORMAL, How.FULL_POWER)
    return played.seat != play.seat and normally and played.card.subtype is not None


@cards.her_trigger(CARD_RESOLVED, invites_interference)
async def interference(play: Play, played: Play) -> None:
    prompt = phrase("ask.interfere", card=past_name(play))
    if await choices.confirm(play.duel, played.seat, prompt, Habit.by_fate("interfere", YES, PASS)):
        played.tell("interference", "interference")
        await send(play, play.pile(FATES)[0])
