"""Mizuki, the helmet. She holds her ground behind reactions, and plays Units from her barracks."""

from dataclasses import replace
from functools import lru_cache

from game.engine.decisions import PASS, Move
from game.engine.words import phrase
from game.engine.zones import SEATS, Audience
from game.sakura.rules import basics, choices, handling
from game.sakura.rules.attack_stats import NO_REACTIONS, Change, LiveStats
from game.sakura.rules.basics import ADVANCE, RECOVER, BasicAction
from game.sakura.rules.board import ENHANCEMENTS, IN_USE, REMOVED, SEALED, SET_ASIDE
from game.sakura.rules.card_context import Play
from game.sakura.rules.choices import Habit
from game.sakura.rules.declarations import CardClass, GoddessTrait, GoddessZone, KeptBy, Worth
from game.sakura.rules.faces import NORMAL, SPECIAL, TERMINAL, Face
from game.sakura.rules.hooks import (
    ATTACK,
    CARD_PLAYED,
    DISTANCE_CHANGED,
    MAY,
    NOTE_ATTACK,
    NOTE_TURN,
    OUTLOOK,
    REDIRECT,
    REWRITE,
    Destination,
    DistanceChange,
    Identity,
    Opening,
    Outlook,
    Permit,
)
from game.sakura.rules.script import Script
from game.sakura.rules.side import Side
from game.sakura.rules.state import Step
from game.sakura.rules.turn_state import ATTACKED, Attack, How, TurnRecord

BARRACKS = GoddessZone(
    "barracks", Audience.HOLDER, shown="board", term="barracks", log={None: "stood_down"}
)
"""Her unconscripted Units."""
CONSCRIPTED = GoddessZone(
    "conscripted",
    Audience.HOLDER,
    shown="hand",
    term="conscripted",
    fed_from=BARRACKS,
    holds=lambda face: face.back in ("unit", "normal"),
    log={None: "conscripted"},
    worth=Worth("upgrades", 0.5, most=4),
)
UNIT = CardClass("unit", "unit", stays_home=True)
REACTED_LAST_TURN = GoddessTrait(
    "reacted_last_turn", False, bears_on_text=False, kept_by=KeptBy.BOTH
)

cards = Script(zones=(BARRACKS, CONSCRIPTED), traits=(REACTED_LAST_TURN,), classes=(UNIT,))

UNITS = ("spearman", "shieldbearer", "cavalry")
_OPEN_TO_UNITS = (BARRACKS, CONSCRIPTED, IN_USE, ENHANCEMENTS, SEALED, REMOVED)

# Her turn records. They are kept for both players, since her cards can be borrowed.
REACTED = "reacted"
WAVERED = "wavered"
"""The current distance changed. It is on the active player's record."""
OPENED_FIRE = "first attack that is no special"
"""Its amount is the attack's place among its player's attacks."""


# ---- What she remembers ----


def note(side: Side, kind: str, amount: int = 0) -> None:
    """Only the first of its kind goes on record, so it is no matter if both players have her."""
    if not side.did(kind):
        side.duel.state.turn_records += (TurnRecord(side.seat, kind, amount=amount),)


def is_unwavering(side: Side) -> bool:
    state = side.duel.state
    return side.distance == state.turn_start_distance and not state.did(state.active, WAVERED)


@cards.her_trigger(DISTANCE_CHANGED, instant=True)
async def waver(play: Play, _: DistanceChange) -> None:
    note(Side(play.duel, play.duel.state.active), WAVERED)


@cards.her_trigger(CARD_PLAYED, lambda _, played: played.how is How.REACTION, instant=True)
async def note_reaction(_: Play, played: Play) -> None:
    note(played, REACTED, played.ordinal)


@cards.her_query(NOTE_TURN)
def remember_reactions(play: Play, _: int) -> None:
    for seat in SEATS:
        side = Side(play.duel, seat)
        if (reacted := bool(side.did(REACTED))) != side.trait(REACTED_LAST_TURN):
            side.set_trait(REACTED_LAST_TURN, reacted)


@cards.her_query(NOTE_ATTACK)
def note_attack(play: Play, attack: Attack) -> None:
    if attack.back != SPECIAL:
        note(Side(play.duel, attack.seat), OPENED_FIRE, attack.number)


def readings(side: Side) -> dict[str, int]:
    return {"unwavering": is_unwavering(side)}


cards.readings = readings


# ---- The barracks ----


async def conscript(play: Play) -> None:
    duel, waiting = play.duel, play.pile(BARRACKS)
    if not waiting:
        return
    habit = Habit.always("conscripts", Move("choose", (min(card.face.id for card in waiting),)))
    # Anyone can work out the automa's choice, so its narration need not hide it.
    openly = not duel.state.seats[play.seat].keeps_secrets
    for unit in await play.pick(waiting, play.ask("conscript"), most=1, habit=habit):
        if openly:
            duel.state.piles.learn(play.foe.seat, unit)
        duel.move_card(unit, CONSCRIPTED.places[play.seat], openly=openly)
    await duel.settle()


cards.twist_acts["conscript"] = conscript


def stand_down(play: Play, going: Destination) -> None:
    """[A 16-2-1]"""
    if going.card is play.instance and going.place.zone not in _OPEN_TO_UNITS:
        going.place = play.duel.home(going.card, BARRACKS)


for _key in UNITS:
    cards.standing(_key, IN_USE, REDIRECT)(stand_down)
cards.ongoing("cavalry", REDIRECT)(stand_down)


def is_full_power(attack: Attack) -> bool:
    """A generated attack has no subtype, whatever made it [10-5]."""
    return attack.how is not None and attack.face.subtype == "full_power"


async def parry(play: Play) -> None:
    if play.against is not None and not is_full_power(play.against):
        await play.cancel_reacted(unless=SPECIAL)


# ---- Normal cards ----


cards.after_attack("lead_the_charge")(conscript)

_RIPOSTES = {"counteroffensive": Change(2, 1), "spearman": Change(1, 0)}
"""What these attacks gain on the turn after a reaction."""


@cards.forced("counteroffensive", ATTACK)
def counteroffensive(play: Play, attack: LiveStats) -> None:
    if play.trait(REACTED_LAST_TURN):
        attack.change(_RIPOSTES["counteroffensive"])
    if play.all_out:
        attack.add(1, 1)


@cards.her_query(OUTLOOK)
def expect_ripostes(play: Play, outlook: Outlook) -> None:
    if play.duel.state.step == Step.START:
        riposte = play.is_active and play.trait(REACTED_LAST_TURN)
    else:
        riposte = not play.is_active and bool(play.did(REACTED))
    if riposte and outlook.seat == play.seat:
        outlook.changes += tuple(_RIPOSTES.items())


@cards.after_attack("quash")
async def quash(play: Play) -> None:
    if is_unwavering(play):
        await parry(play)


@cards.on_play("command")
async def command(play: Play) -> None:
    await conscript(play)
    if play.trait(REACTED_LAST_TURN):
        await play.gain_vigor(1)


@cards.on_play("bulwark")
async def bulwark(play: Play) -> None:
    """One that a reaction's effect plays is not itself a reaction, let alone the first [FAQ]."""
    if any(first.amount == play.ordinal for first in play.did(REACTED)):
        await parry(play)


async def mark_time(*_: object) -> None:
    """An advance within mastery range is taken, and moves nothing [FAQ]."""


_MARKING_TIME = BasicAction(ADVANCE.name, effect=mark_time)
_ORDERS = ("conscript", "advance", "recover")


@cards.on_play("steady_advance")
async def steady_advance(play: Play) -> None:
    duel = play.duel
    labels = {
        Move("option", number=n): phrase("option.term", term=order)
        for n, order in enumerate(_ORDERS, 1)
    }
    for left in (3, 2, 1):
        prompt = play.ask("give_order", n=left)
        match (await choices.named_option(duel, play.seat, prompt, labels)).number:
            case 1:
                await conscript(play)
            case 2 if play.distance > duel.mastery:
                await play.take_basic(ADVANCE)
            case 2 if not basics.ban(duel, play.seat, ADVANCE):
                await basics.take(duel, play.seat, _MARKING_TIME, named=True)
            case 3:
                await play.take_basic(RECOVER)


def holds_the_line(play: Play, attack: Attack) -> bool:
    if attack.seat != play.seat or attack.back == SPECIAL:
        return False
    first = all(record.amount == attack.number for record in play.did(OPENED_FIRE))
    return first and is_unwavering(play)


@cards.ongoing("front_line", ATTACK)
def front_line_awaits(play: Play, live: LiveStats) -> None:
    """An attack that is not yet made shows what it would get."""
    if not live.attack.number and holds_the_line(play, live.attack):
        live.add(1, 1)


@cards.ongoing("front_line", NOTE_ATTACK)
def front_line(play: Play, attack: Attack) -> None:
    """The bonus is fixed as the attack is made, so no reaction takes it back [FAQ]."""
    if holds_the_line(play, attack):
        attack.changes += (Change(1, 1),)


def lasts(play: Play, outlook: Outlook) -> bool:
    """Whether this enhancement will be in play for the turn that is looked ahead to."""
    return outlook.seat == play.seat and play.tokens > outlook.decays


@cards.ongoing("front_line", OUTLOOK)
def expect_the_line(play: Play, outlook: Outlook) -> None:
    if lasts(play, outlook):
        outlook.openings += (Opening(Change(1, 1), no_specials=True, unmoved=True),)


# ---- Specials ----


@cards.on_initialize("tenshu_keep")
async def shut_the_keep(play: Play) -> None:
    await play.cancel_reacted()


@cards.ongoing("tenshu_keep", ATTACK)
def tenshu_keep(play: Play, live: LiveStats) -> None:
    attack = live.attack
    if attack.seat == play.seat and (attack.back == UNIT.name or play.is_foreign(attack.face)):
        live.add(0, 1)


@cards.ongoing("tenshu_keep", OUTLOOK)
def expect_the_keep(play: Play, outlook: Outlook) -> None:
    if lasts(play, outlook):
        faces = (face for her in play.duel.state.goddesses[play.seat] for face in her.cards)
        aided = (face.key for face in faces if face.back == UNIT.name or play.is_foreign(face))
        outlook.changes += tuple((key, Change(0, 1)) for key in dict.fromkeys(aided))


@cards.forced("hizamaru", MAY)
def first_shot_only(play: Play, permit: Permit) -> None:
    if permit.act == "play" and play.did(ATTACKED):
        permit.refusal = phrase("why.after_attacking")


def plays_terminal(play: Play, played: Play) -> bool:
    """Terminal that a card comes by as it resolves is too late [FAQ]."""
    return played.seat == play.seat and TERMINAL in played.card.keywords


cards.immediate_resurgence("hizamaru", CARD_PLAYED, plays_terminal)


@cards.on_play("ote_gate")
async def ote_gate(play: Play) -> None:
    if not play.has(BARRACKS):
        return
    among = [card for card in play.hand if card.face.back == NORMAL]  # [A 16-4]
    habit = Habit.always("keeps_queue", PASS)
    posted = await play.pick(among, play.ask("post"), most=1, least=0, habit=habit)
    if divinity := play.find(SET_ASIDE, "divinity_of_war"):
        posted.append(divinity)
    for card in posted:
        play.duel.move_card(card, CONSCRIPTED.places[play.seat])
    await play.duel.settle()


@cards.used("ote_gate", ATTACK)
def sally(play: Play, live: LiveStats) -> None:
    attack = live.attack
    zone = attack.came_from or play.duel.state.piles.place(attack.card).zone
    if attack.seat == play.seat and attack.how is not None and zone is CONSCRIPTED:
        live.add(1, 0)


@cards.used("ote_gate", OUTLOOK)
def expect_sallies(play: Play, outlook: Outlook) -> None:
    if outlook.seat == play.seat:
        knows = play.duel.state.piles.knows
        posted = {card.face.key for card in play.pile(CONSCRIPTED) if knows(outlook.viewer, card)}
        outlook.changes += tuple((key, Change(1, 0)) for key in sorted({"spearman", *posted}))


@cards.forced("divinity_of_war", ATTACK)
def divinity_of_war(play: Play, attack: LiveStats) -> None:
    if is_unwavering(play):
        attack.add(0, 1)


@cards.after_attack("divinity_of_war")
async def divinity_departs(play: Play) -> None:
    await handling.send(play.duel, [play.instance], SET_ASIDE)


@lru_cache(256)
def rallied(face: Face) -> Face:
    """Under the Warcry. The Terminal that it grants is not printed, and so stays [10-32]."""
    slow = face.subtype == "full_power"
    if not slow and TERMINAL not in face.keywords:
        return face
    keywords = face.keywords | {TERMINAL} if slow else face.keywords - {TERMINAL}
    stats = face.stats and face.stats._replace(keywords=face.stats.keywords - {TERMINAL})
    subtype = None if slow else face.subtype
    return replace(face, subtype=subtype, keywords=keywords, stats=stats, printed=face)


@cards.ongoing("warcry", REWRITE)
def warcry(play: Play, identity: Identity) -> None:
    card, face = identity.card, identity.face
    if card.face.back in (NORMAL, UNIT.name) and play.duel.state.owner(card) == play.seat:
        identity.face = rallied(face.printed or face)


@cards.ongoing("warcry", OUTLOOK)
def expect_the_charge(play: Play, outlook: Outlook) -> None:
    outlook.no_full_power_normals |= lasts(play, outlook)


# ---- Units ----


@cards.forced("spearman", ATTACK)
def spearman(play: Play, attack: LiveStats) -> None:
    if play.trait(REACTED_LAST_TURN):
        attack.change(_RIPOSTES["spearman"])


@cards.on_play("shieldbearer")
async def shieldbearer(play: Play) -> None:
    if play.against is not None and not is_full_power(play.against):
        await play.change_reacted(Change(aura=-1))


@cards.ongoing("cavalry", ATTACK)
def cavalry(play: Play, live: LiveStats) -> None:
    if live.attack.seat != play.seat:
        live.change(Change(loses=(NO_REACTIONS,)))


@cards.on_disenchant("cavalry")
async def cavalry_returns(play: Play) -> None:
    await play.gain_vigor(1)
