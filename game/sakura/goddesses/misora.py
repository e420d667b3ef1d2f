"""Misora, the bow. She records a distance as her aim, and shoots at it on her next turn."""

from game.engine.decisions import PASS, YES
from game.engine.hooks import Listener
from game.engine.words import phrase
from game.sakura.rules import attacks, handling, turn
from game.sakura.rules.attack_stats import TRACKING, Change, LiveStats
from game.sakura.rules.basics import ADVANCE, BREAKAWAY
from game.sakura.rules.board import (
    AURA_CAP,
    COVERED,
    DECK,
    DISTANCE,
    DUST,
    IN_USE,
    SPECIALS,
    UNPICKED,
    USED,
)
from game.sakura.rules.card_context import MY_AURA, THEIR_AURA, THEIR_FLARE, THEIR_LIFE, Play
from game.sakura.rules.choices import GuidedDecision, Habit, Kind
from game.sakura.rules.declarations import GoddessTrait, Worth
from game.sakura.rules.distance_shifts import SHIFT
from game.sakura.rules.faces import NORMAL, Card, Face
from game.sakura.rules.hooks import (
    AIM,
    ATTACK,
    ATTACK_BASE,
    ATTACK_MADE,
    CURRENT_DISTANCE,
    END_PHASE,
    MAIN_PHASE_CLOSES,
    MAY,
    OUTLOOK,
    REDIRECT,
    Aim,
    Amount,
    Destination,
    Outlook,
    Permit,
)
from game.sakura.rules.script import Script, own_turn
from game.sakura.rules.side import Side
from game.sakura.rules.state import Step
from game.sakura.rules.turn_state import ATTACKED, Attack, PlayOptions

HER = "misora"
NONE = "none"
FARTHEST = 99
HER_AIM: GoddessTrait[int | str] = GoddessTrait(
    "aim",
    NONE,
    choices=(NONE, *range(FARTHEST + 1)),
    bears_on_text=False,
    worth=Worth("stores", 1, most=1),
)

cards = Script(traits=(HER_AIM,), keywords=(TRACKING,))

ENDLESS_END = "endless_end"
BEYOND_THE_DECK = 7


def aim(side: Side) -> int | None:
    at = side.trait(HER_AIM)
    return at if isinstance(at, int) else None


def set_aim(side: Side, at: int | None) -> None:
    if at != aim(side):
        side.set_trait(HER_AIM, NONE if at is None else at)
        if at is None:
            side.tell("aim", "loses_aim")
        else:
            side.tell("aim", "aims", n=at)


def is_on_target(side: Side, attack: Attack) -> bool:
    """Tracking makes no difference to this [A 23-3]."""
    at = aim(side)
    return at is not None and {at, side.distance} <= {*attacks.final_range(side.duel, attack)}


def will_lose_aim(side: Side) -> bool:
    before_closing = side.duel.state.step != Step.END
    return side.is_active and before_closing and aim(side) is not None and bool(side.did(ATTACKED))


def readings(side: Side) -> dict[str, int]:
    waiting = [each for each in side.duel.state.lasting if each.rule is PRECISION]
    return {
        "losing_aim": will_lose_aim(side),
        "precision": sum(each.seat == side.seat for each in waiting),
    }


cards.readings = readings


@cards.her_query(AIM)
def sight(play: Play, asked: Aim) -> None:
    if asked.seat == play.seat:
        asked.at = aim(play)


@cards.her_trigger(MAIN_PHASE_CLOSES, lambda play, _: will_lose_aim(play), instant=True)
async def lower_the_bow(play: Play, _: int) -> None:
    set_aim(play, None)


@cards.her_trigger(END_PHASE, own_turn, quiet=True)
async def take_aim(play: Play, _: int) -> None:
    at, held = min(play.distance, FARTHEST), aim(play)
    prompt = phrase("ask.aim", n=at) if held is None else phrase("ask.aim_anew", n=at, old=held)
    habit = Habit.always("aims", YES)
    decision = GuidedDecision(
        play.seat, Kind.CONFIRM, (YES, PASS), PASS, prompt, routine=at == held, habit=habit
    )
    if await play.duel.ask(decision) == YES:
        set_aim(play, at)


@cards.her_query(OUTLOOK)
def look_ahead(play: Play, outlook: Outlook) -> None:
    if outlook.seat != play.seat:
        return
    kept = None if will_lose_aim(play) else aim(play)
    outlook.aims = () if kept is None else (kept,)
    if play.is_active and play.duel.state.step != Step.START:
        outlook.aims += (play.distance,)
    outlook.changes += ((ENDLESS_END, Change(adds_range=(known_reach(play, outlook.viewer),))),)
    if any(4 <= at <= 7 for at in outlook.aims):  # No aura is likely to stop it.
        outlook.changes += (("flowing_bow", Change(aura=AURA_CAP)),)


def known_reach(side: Side, viewer: int) -> int:
    """Tokens lie on her endless shot only once it has been seen."""
    state = side.duel.state
    seen = (card for card in side.pile(SPECIALS) if state.piles.knows(viewer, card))
    shots = (card for card in seen if card.face.key == ENDLESS_END)
    return reach(sum(state.tokens.get(card, 0) for card in shots))


@cards.forced("flowing_bow", ATTACK_BASE)
def through_the_guard(play: Play, live: LiveStats) -> None:
    if is_on_target(play, live.attack):
        live.aura = None


@cards.after_attack("flowing_bow")
async def flowing_bow(play: Play) -> None:
    if play.distance == aim(play):
        await play.move(DUST, MY_AURA, 1)


@cards.after_attack("sighting_kick")
async def sighting_kick(play: Play) -> None:
    if (at := aim(play)) is not None:
        aims = (at + 1, at - 1)
        labels = (phrase("option.aim_at", n=n) if 0 <= n <= FARTHEST else None for n in aims)
        if option := await play.choose_or_not(*labels):
            set_aim(play, aims[option - 1])
            await play.duel.settle()


@cards.after_attack("wind_hole")
async def wind_hole(play: Play) -> None:
    if (at := aim(play)) is None:
        return
    if play.distance > at:
        await play.move(DISTANCE, DUST, 1)
    elif play.distance == at:
        await play.move(DUST, MY_AURA, 1)
    else:
        await play.move(DUST, DISTANCE, 1)


def is_attack(face: Face) -> bool:
    return face.type == "attack"


@cards.after_attack("paired_arrows")
async def paired_arrows(play: Play) -> None:
    foe = play.foe
    can_obey = any(is_attack(play.duel.face(card)) for card in foe.hand)
    await foe.discard_one(is_attack, play.ask("discard_an_attack"))
    if not can_obey:
        await foe.cover_top(3)


def is_next_to_sharpen(play: Play, attack: Attack) -> bool:
    """It is booked with the number of attacks made so far, and spares any that is resolving."""
    later = not attack.number or attack.number > play.booked_amount
    hers = attack.seat == play.seat and attack.back == NORMAL
    return later and hers and attack.is_by_other_than(HER)


def sharpen_the_next(play: Play, live: LiveStats) -> None:
    if live.aura is not None and is_next_to_sharpen(play, live.attack):
        sharpen(play, live)


def sharpen_this_one(play: Play, live: LiveStats) -> None:
    if (live.attack.seat, live.attack.number) == (play.seat, play.booked_amount):
        sharpen(play, live)


def sharpen(play: Play, live: LiveStats) -> None:
    if is_on_target(play, live.attack):
        live.add(1, 1)


def takes_precision(play: Play, attack: Attack) -> bool:
    return is_next_to_sharpen(play, attack) and attacks.values(play.duel, attack).aura is not None


async def spend_precision(play: Play, attack: Attack) -> None:
    """On target or not, since a reaction may yet change that."""
    await play.expire()
    await play.book(SHARPENED, amount=attack.number)


PRECISION = cards.rule(
    "precision",
    Listener(ATTACK, sharpen_the_next),
    Listener(ATTACK_MADE, spend_precision, takes_precision, instant=True),
)
SHARPENED = cards.rule("sharpened", Listener(ATTACK, sharpen_this_one))


@cards.on_play("precision")
async def precision(play: Play) -> None:
    await play.gain_vigor(1)
    await play.book(PRECISION, amount=len(play.did(ATTACKED)))


TRACKED = PlayOptions(changes=(Change(gains=(TRACKING,)),))


@cards.lasting("on_loan", REDIRECT)
def back_out_of_the_game(play: Play, move: Destination) -> None:
    if move.card.index == play.booked_amount and move.place.zone is not IN_USE:
        move.place = play.duel.home(move.card, UNPICKED)


def can_track(play: Play, card: Card) -> bool:
    face = play.duel.face(card)
    return card.face.back == NORMAL and is_attack(face) and face.subtype != "full_power"


@cards.on_play("tracking_shot")
async def tracking_shot(play: Play) -> None:
    """She must pick if she can, though the card may be one that she cannot play [FAQ]."""
    spare = [card for card in play.pile(UNPICKED) if card.face.is_of_other_than(HER)]
    among = [card for card in (*play.pile(COVERED), *spare) if can_track(play, card)]
    if not among:
        await play.reveal(COVERED)
        await play.reveal(UNPICKED)
        return
    offered = [card for card in among if play.would_play(card, TRACKED, must=True)]
    at = aim(play)
    prompt = play.ask("track_blind") if at is None else play.ask("track", n=at)
    if (card := await play.pick_one(offered, prompt, secret=True)) in spare and card:
        loan = await play.book(back_out_of_the_game, until=turn.WHILE_RESOLVING, amount=card.index)
        await play.play_by_effect(card, TRACKED)
        await play.expire(loan)
    elif card:
        await play.play_by_effect(card, TRACKED)


@cards.on_initialize("sky_wings")
async def spread_wings(play: Play) -> None:
    await play.move(THEIR_AURA, DISTANCE, 2)


ALOFT = cards.rule("sky_wings", *SHIFT)


@cards.on_disenchant("sky_wings")
async def sky_wings(play: Play) -> None:
    await play.book(ALOFT, amount=1)


def reach(tokens: int) -> int:
    return 3 + 2 * tokens


@cards.forced(ENDLESS_END, ATTACK_BASE)
def ever_farther(play: Play, live: LiveStats) -> None:
    live.range = (reach(play.tokens),)


@cards.after_attack(ENDLESS_END)
async def endless_end(play: Play) -> None:
    if reach(play.tokens) >= BEYOND_THE_DECK:
        await play.foe.cover_top(len(play.foe.pile(DECK)))


async def nock_again(play: Play, _: int) -> None:
    await play.put(DUST, play.instance, 1)
    await handling.make_unused(play.duel, [play.instance])


def ends_alone(play: Play, seat: int) -> bool:
    """With only the aim beside it, nobody need be asked which goes first."""
    effects = (listener.run for listener, _, _ in play.duel.listeners[END_PHASE])
    return own_turn(play, seat) and all(each in (nock_again, take_aim) for each in effects)


def ends_among_others(play: Play, seat: int) -> bool:
    return own_turn(play, seat) and not ends_alone(play, seat)


cards.trigger(ENDLESS_END, USED, END_PHASE, ends_alone, quiet=True)(nock_again)
cards.trigger(ENDLESS_END, USED, END_PHASE, ends_among_others)(nock_again)


@cards.ongoing("cloud_of_clouds", CURRENT_DISTANCE)
def cloud_of_clouds(play: Play, distance: Amount) -> None:
    if (at := aim(play)) is not None:
        distance.set_to(at, by_active=play.is_active)


@cards.ongoing("cloud_of_clouds", MAY)
def adrift(play: Play, permit: Permit) -> None:
    if permit.seat == play.seat and permit.basic in (ADVANCE, BREAKAWAY):
        permit.refusal = play.forbids()


@cards.ongoing("cloud_of_clouds", OUTLOOK)
def the_cloud_will_lift(play: Play, outlook: Outlook) -> None:
    if (at := aim(play)) is not None and play.tokens == 1:
        outlook.shift_by(play.duel.state.tokens[DISTANCE] - at)


@cards.on_initialize("raised_shadow")
async def raised_shadow(play: Play) -> None:
    duel, attack = play.duel, play.against
    if attack and attack.back == NORMAL and aim(play) in attacks.values(duel, attack).range:
        await play.cancel_reacted()
        if duel.state.piles.place(attack.card).zone is IN_USE:
            await handling.seal(duel, attack.card, play.instance)


@cards.on_disenchant("raised_shadow")
async def lower_the_shadow(play: Play) -> None:
    await play.foe.discard(handling.sealed_under(play.duel, play.instance))


@cards.ongoing("sky_of_skies", CURRENT_DISTANCE)
def sky_of_skies(play: Play, distance: Amount) -> None:
    distance.added += 5


@cards.on_disenchant("sky_of_skies")
async def the_sky_falls(play: Play) -> None:
    for source in (THEIR_LIFE, THEIR_AURA, THEIR_FLARE):
        await play.move(source, DISTANCE, 1)


@cards.forced("sky_of_skies", MAY)
def only_one_sky(play: Play, permit: Permit) -> None:
    if permit.act == "play" and play.zone is USED:
        permit.refusal = play.forbids()
