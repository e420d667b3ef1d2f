"""Hatsumi, the oar. A quiet turn gives her a tailwind, and in one form she dives out of range."""

from collections.abc import Iterator

from game.engine.decisions import Move
from game.engine.words import phrase
from game.engine.zones import SEATS, Audience
from game.sakura.rules import attacks, choices, handling
from game.sakura.rules.attack_stats import NO_NORMAL_REACTIONS, Change, LiveStats
from game.sakura.rules.board import (
    COVERED,
    DECK,
    DISCARD,
    DISTANCE,
    DUST,
    ENHANCEMENTS,
    USED,
)
from game.sakura.rules.card_context import MY_AURA, THEIR_FLARE, Play
from game.sakura.rules.declarations import CardCounter, GoddessTrait, KeptBy
from game.sakura.rules.distance_shifts import SHIFT
from game.sakura.rules.faces import SPECIAL
from game.sakura.rules.hooks import (
    ATTACK,
    BECAME_UNUSED,
    BEFORE_RESOLVING,
    CARD_SUPPLY,
    DISTANCE_CHANGED,
    HAND_SIZE,
    INSTEAD_OF_RESOLVING,
    MASTERY,
    NOTE_TURN,
    OUTLOOK,
    START_PHASE,
    Amount,
    DistanceChange,
    Outlook,
    Resolving,
)
from game.sakura.rules.script import Script, own_turn
from game.sakura.rules.side import Side
from game.sakura.rules.state import DuelState, Step
from game.sakura.rules.turn_state import ATTACKED, PlayOptions, TurnRecord

HEADWIND: GoddessTrait[bool] = GoddessTrait(
    "headwind", False, kept_by=KeptBy.BOTH, bears_on_text=False
)
AFLOAT = "none"
STEPS = {"forward": -1, "back": 1}
"""What each way of submerging adds to the current distance and to the mastery range."""
DIVE: GoddessTrait[str] = GoddessTrait(
    "dive",
    AFLOAT,
    choices=(AFLOAT, *STEPS),
    audience=Audience.HOLDER,
    open_values=(AFLOAT,),
    terms={way: f"dive_{way}" for way in STEPS},
    kept_by=KeptBy.BOTH,
)
DOUSED = CardCounter("doused", icon="lighthouse", term="doused", zone=USED)
"""On the automa's Lighthouse, which never becomes unused, once it has taken its card (R23)."""
SLIPPED = "slipped an attack"
"""The turn record of a player whose surfacing made an attack fail."""

cards = Script(traits=(HEADWIND, DIVE), counters=(DOUSED,))
cards.bare_verbs = tuple(STEPS)

IN_A_TAILWIND = {
    "torpedo": Change(2, 2),
    "torrent": Change(1, 1),
    "cetacean_ocean": Change(1, 2),
}
TRUE_NORTH = 5
SALVO_APPROACH = 2


def headwind(side: Side) -> bool:
    return side.trait(HEADWIND)


def headwind_next(side: Side) -> bool:
    """For the next turn, as this one has gone so far [A 15-1-1, A 15-2]."""
    return bool(side.foe.did(ATTACKED)) and not side.did(SLIPPED)


cards.readings = lambda side: {"headwind_next": headwind_next(side)}


def sailors(play: Play) -> Iterator[Play]:
    """Whom this player's mechanism answers for: an opponent without her too, who may borrow."""
    yield play
    if not play.foe.has(HEADWIND):
        yield play.duel.context(play.foe.seat, play.source)


@cards.her_query(NOTE_TURN)
def turn_the_wind(play: Play, _: int) -> None:
    for sailor in sailors(play):
        if (coming := headwind_next(sailor)) != headwind(sailor):
            sailor.set_trait(HEADWIND, coming)
            if sailor is play:
                wind = "headwind" if coming else "tailwind"
                play.tell(wind, wind)


def with_the_wind(play: Play, attack: LiveStats) -> None:
    if not headwind(play):
        attack.change(IN_A_TAILWIND[play.card.key])


for _key in IN_A_TAILWIND:
    cards.forced(_key, ATTACK)(with_the_wind)


@cards.her_query(OUTLOOK)
def read_the_weather(play: Play, outlook: Outlook) -> None:
    state = play.duel.state
    begins = state.step == Step.START
    moves_next = (outlook.seat == state.active) == begins
    if outlook.seat == play.seat and not moves_next:  # The wind may be either by then.
        halves = ((key, Change(1, each.life // 2)) for key, each in IN_A_TAILWIND.items())
        outlook.changes += tuple(halves)
    elif outlook.seat == play.seat and not (headwind if begins else headwind_next)(play):
        outlook.changes += tuple(IN_A_TAILWIND.items())
    for diver in divers(play) if moves_next else ():
        known = state.audience(DIVE, diver.seat).includes(outlook.viewer, diver.seat)
        outlook.shift_by(*([STEPS[diver.trait(DIVE)]] if known else STEPS.values()))


@cards.after_attack("torpedo")
async def torpedo(play: Play) -> None:
    if headwind(play):
        await play.move_either_way(DISTANCE, DUST, 2)


@cards.forced("torrent", ATTACK)
def in_full_flood(play: Play, attack: LiveStats) -> None:
    if play.all_out:
        attack.gain(NO_NORMAL_REACTIONS)


@cards.when_made("torrent")
async def torrent(play: Play) -> None:
    if play.all_out:
        play.this_attack.sink = DISTANCE


@cards.when_made("acid_spray")
async def acid_spray(play: Play) -> None:
    if headwind(play):
        play.this_attack.sink = DUST


@cards.on_play("tsunami")
async def tsunami(play: Play) -> None:
    if play.distance <= 4:
        await play.move(THEIR_FLARE if headwind(play) else DUST, DISTANCE, 1)


@cards.lasting("batten_down", HAND_SIZE)
def well_stocked(play: Play, limit: Amount) -> None:
    limit.added += limit.seat == play.seat


@cards.on_play("batten_down")
async def batten_down(play: Play) -> None:
    await play.move(DUST, MY_AURA, 3)
    if await play.may("draw"):
        await play.draw(1)
    if headwind(play):
        await play.book(well_stocked)


@cards.ongoing("compass", ATTACK)
def compass(play: Play, live: LiveStats) -> None:
    """With a second in force, whoever has it, neither has this text [10-28]."""
    if [listener.run for listener, _, _ in play.duel.listeners[ATTACK]].count(compass) == 1:
        mine = live.attack.seat == play.seat
        live.change(
            Change(adds_range=(TRUE_NORTH,)) if mine else Change(removes_range=(TRUE_NORTH,))
        )


@cards.on_disenchant("compass")
async def make_port(play: Play) -> None:
    await play.move(DUST, MY_AURA, 1)


@cards.ongoing("wavecall", CARD_SUPPLY)
def becalmed(play: Play, supply: Amount) -> None:
    if supply.card is play.instance and (headwind(play) or not play.is_active):
        supply.fixed = 0


def has_flotsam(play: Play, seat: int) -> bool:
    return own_turn(play, seat) and bool(play.pile(COVERED))


@cards.trigger("wavecall", ENHANCEMENTS, START_PHASE, has_flotsam)
async def wash_ashore(play: Play, _: int) -> None:
    if card := await play.pick_one(play.pile(COVERED), play.ask("wash_ashore"), optional=True):
        await handling.on_deck(play.duel, card)


@cards.on_disenchant("wavecall")
async def wavecall(play: Play) -> None:
    await wash_ashore(play, play.seat)
    await play.basic_actions(up_to=1)
    await play.attack(play.card.attack)


@cards.after_attack("cetacean_ocean")
async def cetacean_ocean(play: Play) -> None:
    if headwind(play):
        await play.move(DUST, DISTANCE, 2)
        await handling.make_unused(play.duel, [play.instance])


@cards.text_for("aquiform_salvo", BECAME_UNUSED)
async def aquiform_salvo(play: Play) -> None:
    await play.basic_actions(up_to=1)


def closed_in(play: Play, change: DistanceChange) -> bool:
    nearer = play.duel.state.turn_start_distance - change.after
    return not play.is_active and nearer >= SALVO_APPROACH


cards.immediate_resurgence("aquiform_salvo", DISTANCE_CHANGED, closed_in)


@cards.on_play("lighthouse")
async def lighthouse(play: Play) -> None:
    if not headwind(play):
        await play.flinch()


@cards.used("lighthouse", MASTERY)
def far_light(play: Play, mastery: Amount) -> None:
    mastery.added += 1


def is_in_the_beam(play: Play, played: Play) -> bool:
    """The automa's queue is its hand, but for the specials in it."""
    hand = play.duel.state.seats[played.seat].hand_zone
    from_hand = played.came_from is hand and played.instance.face.back != SPECIAL
    theirs = played.seat != play.seat and played.is_active
    lit = not play.duel.counter(play.instance, DOUSED)
    return theirs and from_hand and played.card.type != "attack" and lit


@cards.trigger("lighthouse", USED, INSTEAD_OF_RESOLVING, is_in_the_beam)
async def run_aground(play: Play, played: Play) -> None:
    duel = play.duel
    duel.move_card(played.instance, duel.home(played.instance, DISCARD))
    if duel.state.seats[play.seat].regains_specials:
        await handling.make_unused(duel, [play.instance])
    else:
        duel.set_counter(play.instance, DOUSED, 1)


@cards.on_play("coxswained_strait")
async def coxswained_strait(play: Play) -> None:
    if headwind(play):
        foe = play.foe
        await foe.flinch()
        for top in foe.pile(DECK)[:1]:
            play.duel.show(DECK.places[foe.seat], [top])
            if play.duel.face(top).type == "attack":
                await foe.discard([top])


FREE = PlayOptions(free=True, by_own_text=True)


def can_pilot(play: Play, seat: int) -> bool:
    return own_turn(play, seat) and headwind(play) and play.can_play(play.instance, FREE)


@cards.trigger("coxswained_strait", USED, START_PHASE, can_pilot)
async def pilot_again(play: Play, _: int) -> None:
    if await play.may("pilot_again"):
        await play.play_by_effect(play.instance, FREE)


# ---- A1 ----


async def submerge(play: Play) -> None:
    """Anyone can, in a duel that she is in, but not a second time [FAQ]."""
    if DIVE in play.duel.state.goddess_traits(play.seat) and play.trait(DIVE) == AFLOAT:
        labels = {Move(way): phrase(f"option.dive_{way}") for way in STEPS}
        way = await choices.named_option(play.duel, play.seat, phrase("ask.submerge"), labels)
        play.set_trait(DIVE, way.verb)
        play.tell("submerge", "submerges")


SURFACED = cards.rule("surfaced", *SHIFT)


async def surface(diver: Play) -> None:
    way = diver.trait(DIVE)
    diver.set_trait(DIVE, AFLOAT)
    diver.duel.state.piles.note_news(diver.foe.seat)
    diver.tell(f"dive_{way}", f"surfaces_{way}")
    await diver.book(SURFACED, amount=STEPS[way])
    await diver.duel.settle()


def divers(play: Play) -> Iterator[Play]:
    return (sailor for sailor in sailors(play) if sailor.trait(DIVE) != AFLOAT)


def diver_in(play: Play, seat: int) -> Play | None:
    return next((diver for diver in divers(play) if diver.seat == seat), None)


def anyone_is_submerged(state: DuelState, _: int) -> bool:
    return any(state.trait(DIVE, seat) != AFLOAT for seat in SEATS)


def comes_up_for_air(play: Play, seat: int) -> bool:
    return diver_in(play, seat) is not None


@cards.her_trigger(START_PHASE, comes_up_for_air, only_while=anyone_is_submerged)
async def surface_unbidden(play: Play, seat: int) -> None:
    diver = diver_in(play, seat)
    assert diver is not None
    await surface(diver)


def disturbs_the_water(play: Play, resolving: Resolving) -> bool:
    return diver_in(play, resolving.play.foe.seat) is not None


@cards.her_trigger(
    BEFORE_RESOLVING, disturbs_the_water, instant=True, only_while=anyone_is_submerged
)
async def surface_under_a_card(play: Play, resolving: Resolving) -> None:
    """Not even an Unavoidable attack is spared this range check [A 15-2]."""
    duel, attack = play.duel, resolving.attack
    if diver := diver_in(play, resolving.play.foe.seat):
        await surface(diver)
        if attack and attacks.range_refusal(duel, attack, attacks.values(duel, attack)):
            resolving.foiled = True
            duel.state.turn_records += (TurnRecord(diver.seat, SLIPPED),)
            attacks.tell(duel, "out_of_range", attack)
            diver.tell("tailwind", "slips")


cards.on_initialize("divebomb")(submerge)
cards.twist_acts["submerge"] = submerge


@cards.on_disenchant("divebomb")
async def divebomb(play: Play) -> None:
    await play.attack(play.card.attack)


@cards.ongoing("brumous_ocean", ATTACK)
def brumous_ocean(play: Play, live: LiveStats) -> None:
    if live.attack.seat != play.seat and not play.is_active:
        live.keeps_only_ends = True


@cards.on_initialize("benthic_strait")
async def go_deep(play: Play) -> None:
    await submerge(play)
    await play.foe.flinch()


@cards.on_disenchant("benthic_strait")
async def benthic_strait(play: Play) -> None:
    if not headwind(play):
        await play.foe.take_damage(1, 1, both=True)


cards.resurgence("benthic_strait", headwind)
