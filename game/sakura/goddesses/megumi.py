"""Megumi, the flail. Her enhancements sprout seeds, and carry them among their tokens."""

from msgspec import structs

from game.engine.decisions import Move
from game.engine.hooks import Listener, Rule
from game.engine.reading import InputError
from game.engine.words import phrase
from game.engine.zones import Zone
from game.sakura.rules import attacks, choices, enhancements, own_tokens, tokens
from game.sakura.rules.attack_stats import UNCANCELLABLE, Change, LiveStats
from game.sakura.rules.board import DISTANCE, DUST, ENHANCEMENTS, IN_USE
from game.sakura.rules.card_context import Play
from game.sakura.rules.choices import GuidedDecision, Habit
from game.sakura.rules.declarations import CardCounter, GoddessArea, ScenarioKey, Worth
from game.sakura.rules.faces import Card
from game.sakura.rules.hooks import (
    AFTER_CHARGE,
    ATTACK,
    BEFORE_CHARGE,
    CARD_PLAYED,
    CARD_SUPPLY,
    CURRENT_DISTANCE,
    END_PHASE,
    INSTEAD_OF_BASIC,
    MAIN_PHASE_OPENS,
    MASTERY,
    NOTE_ATTACK,
    NOTE_MOVE,
    OUTLOOK,
    PLEDGED_CHARGE,
    ROUTE,
    START_PHASE,
    TOKENS_MOVED,
    Amount,
    BasicTaken,
    Flow,
    Opening,
    Outlook,
    Route,
)
from game.sakura.rules.script import Script, foes_turn, own_turn
from game.sakura.rules.side import Side
from game.sakura.rules.state import DuelState
from game.sakura.rules.turn_state import Attack, TurnRecord
from game.sakura.rules.views import phase_of

ALL_SEEDS = 5
UNSPROUTED = GoddessArea("unsprouted", icon="seed", on_board=True)
SPROUTED = GoddessArea(
    "sprouted", icon="sprout", on_board=True, worth=Worth("stores", 0.75, most=ALL_SEEDS)
)
SEEDS = CardCounter(
    "seeds",
    icon="sprout",
    term="seed",
    among_tokens=True,
    supply=(UNSPROUTED, SPROUTED),
    stock=ALL_SEEDS,
    worth=Worth("stores", 0.75, most=ALL_SEEDS),
)

cards = Script(areas=(UNSPROUTED, SPROUTED), counters=(SEEDS,), numbers=("growth",))
cards.number_verbs = ("sow", "grow")

BOUNTY = Change(1, 1)
"""What Skygleam, Thresh and Spreading Palm each add."""
FLAILED_GROWTH = 2
LIGHT = 3
"""The most aura damage that Spreading Palm adds to."""

# Her turn records. The first two are kept for both players, since her cards can be borrowed.
STRUCK_LIGHTLY = "first light attack"
"""Its amount is the attack's place among its player's attacks."""
LEFT_DISTANCE = "moved a token out of distance"
FLAILED = "gained growth"
"""Its amount is the enhancement's place among its player's cards."""
RIPENED = "ripened"


# ---- The soil ----


def in_soil(side: Side, area: GoddessArea) -> int:
    """Someone with no soil has none of either kind [FAQ]."""
    return side.duel.state.tokens.get(area.spots[side.seat], 0)


def seeds_on(side: Side, *zones: Zone) -> int:
    return sum([side.duel.counter(card, SEEDS) for zone in zones for card in side.pile(zone)])


async def sprout(play: Play) -> None:
    if in_soil(play, UNSPROUTED):
        ends = (UNSPROUTED.spots[play.seat], SPROUTED.spots[play.seat])
        tokens.place_own(play.duel, Flow(*ends, 1, "effect", play.seat), SEEDS)


cards.twist_acts["sprout"] = sprout


async def plant(play: Play, verb: str, most: int, habit: str) -> None:
    """Put any number of sprouted seeds, up to `most`, on the card that is being played."""
    duel, most = play.duel, min(most, in_soil(play, SPROUTED))
    moves = tuple(Move(verb, number=n) for n in range(most + 1))
    labels = tuple(phrase("option.number", n=n) for n in range(most + 1))
    usual = moves[-1 if verb == "grow" else 0]
    prompt, kind = play.ask(verb), choices.Kind.OPTION
    fixed = Habit.always(habit, usual)
    move = await duel.ask(
        GuidedDecision(
            play.seat, kind, moves, moves[0], prompt, labels, suggested=usual, habit=fixed
        )
    )
    if move.number:
        flow = Flow(SPROUTED.spots[play.seat], play.instance, move.number, "charge", play.seat)
        tokens.place_own(duel, flow, SEEDS)


def is_hers(play: Play, played: Play) -> bool:
    return played.seat == play.seat


@cards.her_trigger(BEFORE_CHARGE, is_hers)
async def sow(_: Play, played: Play) -> None:
    """[A 17-7-1]"""
    if played.card.goddesses:
        await sprout(played)
    charge = enhancements.wanted_charge(played.duel, played.seat, played.instance, played.options)
    pledged = played.duel.amount(PLEDGED_CHARGE, Amount(played.seat, 0), played)
    await plant(played, "sow", max(0, charge - pledged), "never_sows")


@cards.her_trigger(AFTER_CHARGE, is_hers)
async def grow(_: Play, played: Play) -> None:
    flails = sum(record.amount == played.ordinal for record in played.did(FLAILED))
    growth = played.card.numbers.get("growth", 0) + FLAILED_GROWTH * flails
    await plant(played, "grow", growth, "grows_most")


def record(side: Side, kind: str, card: Card | None = None, amount: int = 0) -> None:
    side.duel.state.turn_records += (TurnRecord(side.seat, kind, card, amount),)


# ---- Normal cards ----


@cards.forced("skygleam", ATTACK)
def skygleam(play: Play, attack: LiveStats) -> None:
    if not in_soil(play, UNSPROUTED):
        attack.change(BOUNTY)


@cards.forced("thresh", ATTACK)
def thresh(play: Play, attack: LiveStats) -> None:
    if seeds_on(play, ENHANCEMENTS):
        attack.change(BOUNTY)


@cards.her_query(OUTLOOK)
def expect_harvest(play: Play, outlook: Outlook) -> None:
    if outlook.seat != play.seat:
        return
    duel = play.duel
    seeded = [card for card in play.pile(ENHANCEMENTS) if duel.counter(card, SEEDS)]
    if any(duel.state.tokens[card] > outlook.decays for card in seeded):
        outlook.changes += (("thresh", BOUNTY),)
    shed = any(own_tokens.ordinary(duel.state, card) < outlook.decays for card in seeded)
    if not (shed or in_soil(play, UNSPROUTED)):
        outlook.changes += (("skygleam", BOUNTY),)


def plays_anothers_enhancement(play: Play, played: Play) -> bool:
    face = played.card
    return is_hers(play, played) and face.type == "enhancement" and face.is_of_other_than("megumi")


async def give_growth(play: Play, played: Play) -> None:
    await play.expire()
    record(played, FLAILED, amount=played.ordinal)


FLAIL = cards.rule(
    "flail", Listener(CARD_PLAYED, give_growth, plays_anothers_enhancement, instant=True)
)


@cards.after_attack("flail")
async def flail(play: Play) -> None:
    await play.book(FLAIL)


@cards.when_made("pommel_thrust")
async def push_away(play: Play) -> None:
    play.this_attack.sink = DISTANCE


async def trip(play: Play, taken: BasicTaken) -> None:
    await play.expire()
    play.foe.tell("tripped", "tripped", term=taken.action.name)


TRIP = cards.rule(
    "pommel_thrust", Listener(INSTEAD_OF_BASIC, trip, lambda play, taken: taken.seat != play.seat)
)


def booked(side: Side, rule: Rule) -> int:
    return sum(each.rule is rule and each.seat == side.seat for each in side.duel.state.lasting)


@cards.after_attack("pommel_thrust")
async def pommel_thrust(play: Play) -> None:
    if play.pile(ENHANCEMENTS) and not booked(play, TRIP):  # A second means the same action.
        await play.book(TRIP)


@cards.on_initialize("reed")
async def reed(play: Play) -> None:
    await play.move(DUST, DISTANCE, 1)


@cards.ongoing("reed", MASTERY)
@cards.ongoing("reed", CURRENT_DISTANCE)
def reed_bed(play: Play, amount: Amount) -> None:
    amount.added += play.duel.counter(play.instance, SEEDS)


@cards.trigger("balsam", ENHANCEMENTS, MAIN_PHASE_OPENS)
async def balsam(play: Play, active: int) -> None:
    theirs, own = play.card.attacks
    await play.attack(own if active == play.seat else theirs)


@cards.on_disenchant("balsam")
async def balsam_bursts(play: Play) -> None:
    await play.foe.flinch()


@cards.on_initialize("multiflora")
async def multiflora(play: Play) -> None:
    await play.basic_actions(up_to=1)


@cards.trigger("multiflora", ENHANCEMENTS, END_PHASE, own_turn)
async def multiflora_spreads(play: Play, _: int) -> None:
    await multiflora(play)


@cards.her_query(NOTE_MOVE)
def note_distance_left(play: Play, flows: tuple[Flow, ...]) -> None:
    for flow in flows:
        if flow.source is DISTANCE and flow.seat is not None:
            mover = Side(play.duel, flow.seat)
            if not mover.did(LEFT_DISTANCE):
                record(mover, LEFT_DISTANCE)


def first_step_in(play: Play, flow: Flow) -> bool:
    """A move is announced before it is noted, so the first finds no record."""
    theirs = flow.source is DISTANCE and flow.seat == play.foe.seat
    return theirs and not play.foe.did(LEFT_DISTANCE)


@cards.trigger("multiflora", ENHANCEMENTS, TOKENS_MOVED, first_step_in)
async def thorns(play: Play, _: Flow) -> None:
    await play.move(DUST, DISTANCE, 1)


@cards.ongoing("multiflora", CARD_SUPPLY)
def takes_root(play: Play, supply: Amount) -> None:
    if supply.card is play.instance and not play.is_active:
        supply.base = 0


# ---- Specials ----


cards.after_attack("root_of_causality")(sprout)


cards.resurgence("root_of_causality", lambda play: not in_soil(play, SPROUTED))


def branching(play: Play) -> int:
    """Its own seeds count while it is still in use [errata]."""
    return seeds_on(play, ENHANCEMENTS, IN_USE)


@cards.on_initialize("branch_of_possibility")
async def branch_of_possibility(play: Play) -> None:
    await play.change_reacted(Change(aura=-branching(play)))


@cards.trigger("branch_of_possibility", ENHANCEMENTS, START_PHASE, foes_turn)
async def branch_lashes(play: Play, _: int) -> None:
    await play.attack(play.card.attack, sets=lambda own, live: live.add(branching(own), 0))


@cards.ongoing("fruit_of_finality", CARD_SUPPLY)
def hangs_on(play: Play, supply: Amount) -> None:
    if supply.card is play.instance and phase_of(play.duel.state) == "main":
        supply.base = 0


@cards.ongoing("fruit_of_finality", ROUTE)
def swell(play: Play, route: Route) -> None:
    flow = route.flow
    hers = flow.cause == "decay" and flow.source in play.pile(ENHANCEMENTS)
    if hers and flow.source is not play.instance and flow.target is DUST:
        route.instead = structs.replace(flow, target=play.instance)


def gains_fifth_seed(play: Play, flow: Flow) -> bool:
    seeds = play.duel.counter(play.instance, SEEDS)
    return flow.target is play.instance and flow.counter is SEEDS and seeds == ALL_SEEDS


@cards.trigger("fruit_of_finality", ENHANCEMENTS, TOKENS_MOVED, gains_fifth_seed, instant=True)
async def ripen(play: Play, _: Flow) -> None:
    record(play, RIPENED, play.instance)
    play.tell("ripe", "ripe", card=play.name)


def is_ripe(play: Play, _: int) -> bool:
    return any(each.card is play.instance for each in play.did(RIPENED))


@cards.trigger("fruit_of_finality", ENHANCEMENTS, END_PHASE, is_ripe)
async def fruit_of_finality(play: Play, _: int) -> None:
    blow = play.card.attack
    await play.attack(blow._replace(keywords=blow.keywords | {UNCANCELLABLE}))
    await play.put(play.instance, DUST, play.tokens)


def lay_ripe(state: DuelState, seat: int, ripe: bool) -> None:
    in_play = state.piles(ENHANCEMENTS, seat)
    fruit = next((card for card in in_play if card.face.key == "fruit_of_finality"), None)
    if ripe and fruit is None:
        raise InputError("fault.position.no_fruit")
    if ripe:
        state.turn_records += (TurnRecord(seat, RIPENED, fruit),)


def has_ripe_fruit(side: Side) -> bool:
    return any(each.card in side.pile(ENHANCEMENTS) for each in side.did(RIPENED))


cards.scenario_keys = (ScenarioKey("ripe", has_ripe_fruit, bool, lay_ripe),)


def is_light(aura: int | None) -> bool:
    return aura is not None and aura <= LIGHT


@cards.her_query(NOTE_ATTACK)
def note_light_attack(play: Play, attack: Attack) -> None:
    attacker = Side(play.duel, attack.seat)
    if not attacker.did(STRUCK_LIGHTLY) and is_light(attacks.base(play.duel, attack).aura):
        record(attacker, STRUCK_LIGHTLY, amount=attack.number)


@cards.ongoing("spreading_palm", ATTACK)
def spreading_palm(play: Play, live: LiveStats) -> None:
    """It reads aura damage after any set and before any adding [9-1-3-2]."""
    attack = live.attack
    first = all(each.amount == attack.number for each in play.did(STRUCK_LIGHTLY))
    if attack.seat == play.seat and first and is_light(live.aura):
        live.change(BOUNTY)


@cards.ongoing("spreading_palm", OUTLOOK)
def expect_the_palm(play: Play, outlook: Outlook) -> None:
    if outlook.seat == play.seat and play.tokens > outlook.decays:
        outlook.openings += (Opening(BOUNTY, aura_at_most=LIGHT),)


def readings(side: Side) -> dict[str, int]:
    return {
        "sprouted": in_soil(side, SPROUTED),
        "unsprouted": in_soil(side, UNSPROUTED),
        "growth_waiting": FLAILED_GROWTH * booked(side, FLAIL),
        "foe_tripped": booked(side, TRIP),
        "ripe": has_ripe_fruit(side),
    }


cards.readings = readings
