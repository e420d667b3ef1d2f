"""Kamuwi, the sword. She swears oaths for power, and her taboo gauge counts them against her."""

from msgspec import structs

from game.engine.decisions import PASS, Move
from game.engine.hooks import Listener, Trigger
from game.engine.words import Phrase, phrase
from game.sakura.rules.attack_stats import (
    DAMAGE_CANCELLED,
    NO_NORMAL_REACTIONS,
    Change,
    LiveStats,
    damage_text,
    range_text,
)
from game.sakura.rules.board import AURA, DISTANCE, DUST, ENHANCEMENTS, IN_USE, LIFE
from game.sakura.rules.card_context import MY_AURA, MY_FLARE, MY_LIFE, THEIR_AURA, Play
from game.sakura.rules.choices import Habit, named_option
from game.sakura.rules.declarations import GoddessTrait, Worth
from game.sakura.rules.endings import cannot_win
from game.sakura.rules.faces import NORMAL, SPECIAL, Card, Face
from game.sakura.rules.hooks import (
    ATTACK,
    CANNOT_WIN,
    CARD_PLAYED,
    INSTEAD_OF_RESOLVING,
    LOSES,
    MAY,
    PAYING,
    ROUTE,
    START_PHASE,
    Bar,
    Defeat,
    Flow,
    Permit,
    Route,
)
from game.sakura.rules.script import Script
from game.sakura.rules.side import Side
from game.sakura.rules.state import DuelState
from game.sakura.rules.turn_state import PLAYED, How, TurnRecord

FATAL = 16
CARCASS_RETURNS_EVERY = 6

TABOO: GoddessTrait[int] = GoddessTrait("taboo", 0, choices=tuple(range(100)))

cards = Script(traits=(TABOO,))

TABOO_ROSE: Trigger[int] = Trigger("taboo rose")
SWORN = "sworn"
"""The turn record of an oath. Its amount is the box, counted from 1."""
TAXED = "taxed "
"""Begins the turn record of a tax, which goes on to name its goddesses. Its amount numbers it."""

OATHS = {
    "crimson_edge": (1,),
    "scattering_strike": (1, 1),
    "flurry_of_blades": (1,),
    "sever": (2,),
    "sanguine_spray": (1,),
    "kindle": (4,),
    "gravewalk": (2,),
}
"""The price of each of a card's boxes, from the top."""

_AUTOMA_LIMIT = 11
_TURNS_AHEAD = 2


# ---- The taboo gauge [A 19-4] ----


def rise_at(life: int) -> int:
    return 0 if life >= 10 else 1 if life >= 6 else 2


def readings(side: Side) -> dict[str, int]:
    return {"taboo_rise": rise_at(side.life), "cannot_win": bool(cannot_win(side.duel, side.seat))}


def life_ahead(state: DuelState, seat: int, life: int) -> int:
    """Life is of no use to her if her next start phase fills the gauge."""
    return 0 if state.trait(TABOO, seat) + rise_at(life) >= FATAL else life


def dread(state: DuelState, seat: int) -> int:
    """For the bots: each point of taboo, there or soon to come, weighs more than the last."""
    return (state.trait(TABOO, seat) + _TURNS_AHEAD * rise_at(state.tokens[LIFE[seat]])) ** 2


cards.readings = readings
cards.life_ahead = life_ahead
cards.appraisals = ((Worth("stores", -0.04, most=(2 * FATAL) ** 2), dread),)


async def raise_taboo(side: Side, by: int, why: str, **values: str) -> None:
    now = side.trait(TABOO) + by
    side.tell("oath" if why == "oath" else "taboo", f"taboo.{why}", by=by, now=now, **values)
    side.set_trait(TABOO, now)
    side.duel.announce(TABOO_ROSE, side.seat)
    await side.duel.settle()


async def tempt(play: Play) -> None:
    if play.has(TABOO):
        await raise_taboo(play, 1, "twist")


cards.twist_acts["raise_taboo"] = tempt


def may_creep(play: Play, seat: int) -> bool:
    """A rise of 0 is listed beside any other effect, which might cost her a life first [8-1-2]."""
    if seat != play.seat:
        return False
    return rise_at(play.life) > 0 or any(
        listener.run is not creep and (listener.when is None or listener.when(other, seat))
        for listener, other in play.duel.hearers(START_PHASE)
    )


@cards.her_trigger(START_PHASE, may_creep)
async def creep(play: Play, _: int) -> None:
    if rise := rise_at(play.life):
        await raise_taboo(play, rise, "turn")


@cards.her_query(LOSES, only_while=lambda state, seat: state.trait(TABOO, seat) >= FATAL)
def consumed(play: Play, defeat: Defeat) -> None:
    if defeat.seat == play.seat:
        defeat.reason = phrase("why.taboo_lost", who=play.seat, n=play.trait(TABOO))


# ---- Oaths [A 19-3] ----


def oaths_of(face: Face) -> tuple[int, ...]:
    return OATHS.get(face.key, ()) if face.home == "kamuwi" else ()


def may_swear(play: Play, played: Play) -> bool:
    return played.seat == play.seat and bool(oaths_of(played.card))


@cards.her_trigger(CARD_PLAYED, may_swear, instant=True)
async def swear(_: Play, play: Play) -> None:
    duel = play.duel
    prices = {Move("option", number=n): price for n, price in enumerate(oaths_of(play.card), 1)}
    stop = phrase("option.no_oath")
    while prices:
        labels = {move: _oath_label(play, move, price) for move, price in prices.items()}
        prompt = play.ask("oath", n=play.trait(TABOO), fatal=FATAL)
        habit = _oath_habit(play, prices)
        move = await named_option(duel, play.seat, prompt, labels | {PASS: stop}, habit)
        if move == PASS:
            return
        duel.state.turn_records += (TurnRecord(play.seat, SWORN, play.instance, move.number or 0),)
        await raise_taboo(play, prices.pop(move), "oath", card=play.name)
        stop = phrase("option.none")


def _oath_label(play: Play, move: Move, price: int) -> Phrase:
    """It says so when the box would do nothing, or would cost more than its price."""
    name = f"{play.card.key}_{move.number}"
    if play.card.key == "flurry_of_blades" and not play.all_out:
        name = "idle"
    elif play.card.key == "sever" and _severs_a_great_blow(play):
        name = "sever_dearly"
    return phrase(f"option.oath.{name}", by=price)


def _oath_habit(play: Play, prices: dict[Move, int]) -> Habit:
    if play.card.key == "flurry_of_blades":
        return Habit.always("no_flurry", PASS)
    room = _AUTOMA_LIMIT - play.trait(TABOO)
    move = next((move for move, price in prices.items() if price <= room), PASS)
    return Habit.always("no_oath" if move == PASS else "oath", move)


def sworn(play: Play, box: int = 1) -> bool:
    """Whether a box was sworn for the play of this card that is now resolving."""
    card = play.copied_from or play.instance  # A copied attack has the text that was sworn [10-27].
    if play.duel.state.piles.place(card).zone is not IN_USE:
        return False
    for record in reversed(play.duel.state.turn_records):
        if record.card is card and record.kind == PLAYED:
            break
        if record.card is card and (record.kind, record.amount) == (SWORN, box):
            return True
    return False


# ---- Her cards ----


@cards.forced("crimson_edge", ATTACK)
def crimson_edge(play: Play, attack: LiveStats) -> None:
    if sworn(play):
        attack.add(1, 1)


@cards.forced("scattering_strike", ATTACK)
def scatter(play: Play, attack: LiveStats) -> None:
    if sworn(play, 1):
        attack.add(1, 0)


@cards.after_attack("scattering_strike")
async def scattering_strike(play: Play) -> None:
    if sworn(play, 2) and play.foe.aura <= 4:
        await play.move(THEIR_AURA, MY_AURA, 1)


@cards.after_attack("flurry_of_blades")
async def flurry_of_blades(play: Play) -> None:
    if sworn(play) and play.all_out:
        for _ in range(3):
            await play.attack(play.card.attack)


cards.only_as_a_reaction("sever")


def _severs_a_great_blow(play: Play) -> bool:
    """A generated attack has neither a class nor a subtype [6-4-1]."""
    blow = play.against
    if blow is None or blow.back is None:
        return False
    return blow.back == SPECIAL or blow.face.subtype == "full_power"


@cards.after_attack("sever")
async def sever(play: Play) -> None:
    if sworn(play):
        await play.change_reacted(Change(gains=(DAMAGE_CANCELLED,)))
        if _severs_a_great_blow(play) and play.has(TABOO):
            await raise_taboo(play, 2, "card", card=play.name)


@cards.on_play("jagged_weave")
async def jagged_weave(play: Play) -> None:
    if play.distance >= 5:
        await play.move(DISTANCE, DUST, 2)
    elif play.distance >= 2:
        change = Change(aura=1, gains=(NO_NORMAL_REACTIONS,))
        await play.boost_next_attack(change, other_than="kamuwi", no_specials=True)
    else:
        await play.move(DUST, DISTANCE, 2)


@cards.on_play("flowing_blood")
async def flowing_blood(play: Play) -> None:
    far, near = play.card.attacks
    far_label, near_label = (
        phrase("option.attack", range=range_text(reach), damage=damage_text(aura, life))
        for reach, aura, life, _ in (far, near)
    )
    listed = (far_label, phrase("option.rush_in"), near_label, play.arrow(DUST, MY_AURA, 2))
    labels = {Move("option", number=n): label for n, label in enumerate(listed, 1)}
    picked = []
    for ask in ("first_of_two", "second_of_two"):
        move = await play.option(ask, labels)
        picked.append(move.number)
        del labels[move]
    if 1 in picked:
        await play.attack(far)
    if 2 in picked and play.distance >= 5:
        await play.move(DISTANCE, DUST, 2)
    if 3 in picked:
        await play.attack(near)
    if 4 in picked:
        await play.move(DUST, MY_AURA, 2)


@cards.on_initialize("sanguine_spray")
async def spray(play: Play) -> None:
    if sworn(play):
        await play.attack(play.card.attack)


@cards.ongoing("sanguine_spray", ROUTE)
def sanguine_spray(play: Play, route: Route) -> None:
    if route.flow.target is AURA[play.foe.seat]:
        route.instead = structs.replace(route.flow, target=DUST)
        route.toll = Flow(play.instance, DUST, 1, "effect", play.seat)


@cards.on_play("kindle")
async def kindle(play: Play) -> None:
    if sworn(play):
        await play.put(MY_FLARE, DUST, play.flare)
        await play.gain_special("daybreak")


def meets_daybreak(play: Play, reaction: Play) -> bool:
    reacts = reaction.how is How.REACTION and play.made(reaction.against)
    return reacts and reaction.instance.face.back in (NORMAL, SPECIAL)


@cards.trigger("daybreak", IN_USE, INSTEAD_OF_RESOLVING, meets_daybreak)
async def outshine(play: Play, reaction: Play) -> None:
    special = reaction.instance.face.back == SPECIAL
    await reaction.change_reacted(Change(-1, -1 if special else 0))


@cards.after_attack("daybreak")
async def daybreak(play: Play) -> None:
    await play.remove_this()


@cards.on_initialize("gravewalk")
async def gravewalk(play: Play) -> None:
    if sworn(play):
        await play.attack(play.card.attack)
        await play.take_damage(None, 1)


@cards.standing("gravewalk", IN_USE, CANNOT_WIN)
@cards.standing("gravewalk", ENHANCEMENTS, CANNOT_WIN)
def walks_the_grave(play: Play, bar: Bar) -> None:
    if bar.seat == play.seat and play.tokens:
        bar.card = play.name


def _is_taxed(tax: Play, face: Face) -> bool:
    return any(her in _levies(tax)[tax.booked_amount].split() for her in face.goddesses)


def _levies(side: Side) -> list[str]:
    kinds = (record.kind for record in side.duel.state.turn_records)
    return [kind.removeprefix(TAXED) for kind in kinds if kind.startswith(TAXED)]


def _offerings(tax: Play, but: Card) -> list[Card]:
    hand = tax.foe.hand
    return [card for card in hand if card is not but and _is_taxed(tax, tax.duel.face(card))]


def _taxes(play: Play) -> list[Play]:
    duel = play.duel
    booked = (each for each in duel.state.lasting if each.rule is TAX and each.seat == play.seat)
    return [duel.context(play.seat, each) for each in booked]


def cannot_pay(play: Play, permit: Permit) -> None:
    card = permit.card
    if permit.act != "play" or permit.seat == play.seat or card is None:
        return
    face = play.duel.face(card)
    if _is_taxed(play, face) and not permit.options.no_other_costs:
        owed = sum(_is_taxed(tax, face) for tax in _taxes(play))
        if len(_offerings(play, card)) < owed:
            permit.refusal = phrase("why.taxed", card=play.name)


def falls_due(play: Play, played: Play) -> bool:
    return played.seat != play.seat and _is_taxed(play, played.card)


async def collect(play: Play, played: Play) -> None:
    """A play that is spared its additional costs is still the next one."""
    await play.expire()
    if not played.options.no_other_costs:
        among = _offerings(play, played.instance)
        await played.discard(await played.pick(among, play.ask("taxed"), most=1, secret=True))


TAX = cards.rule("carcass", Listener(MAY, cannot_pay), Listener(PAYING, collect, falls_due))


@cards.after_attack("carcass")
async def carcass(play: Play) -> None:
    if play.against is not None and play.against.face.goddesses:
        number, kind = len(_levies(play)), TAXED + " ".join(play.against.face.goddesses)
        play.duel.state.turn_records += (TurnRecord(play.seat, kind, amount=number),)
        await play.book(TAX, amount=number)
        play.foe.tell("carcass_tax", "taxed", card=play.against.name)


def lands_on_a_multiple(play: Play, seat: int) -> bool:
    return seat == play.seat and play.trait(TABOO) % CARCASS_RETURNS_EVERY == 0


cards.immediate_resurgence("carcass", TABOO_ROSE, lands_on_a_multiple)


@cards.on_play("balance")
async def balance(play: Play) -> None:
    close_in, mend = (Move("option", number=n) for n in (1, 2))
    for left in range(3, 0, -1):
        can_mend = play.life <= 8 and play.has(TABOO)
        labels = {
            close_in: play.arrow(DISTANCE, DUST, 1),
            mend: phrase("option.mend" if can_mend else "option.cannot_mend"),
            PASS: phrase("option.none"),
        }
        at_limit = play.trait(TABOO) >= _AUTOMA_LIMIT
        habit = Habit.always("no_mending", close_in) if at_limit else None
        move = await named_option(play.duel, play.seat, play.ask("balance", n=left), labels, habit)
        if move == PASS:
            return
        if move == close_in:
            await play.move(DISTANCE, DUST, 1)
        elif can_mend:
            await raise_taboo(play, 1, "card", card=play.name)
            await play.move(MY_AURA, MY_LIFE, 1)
