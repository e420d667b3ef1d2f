"""Honoka, the banner. Her cards Bloom: each gives its place to a stronger one from set aside."""

from dataclasses import replace
from functools import partial

from msgspec import structs

from game.engine.decisions import PASS, Move
from game.engine.words import phrase
from game.engine.zones import SEATS
from game.sakura.rules import choices, handling, tokens
from game.sakura.rules.attack_stats import Change, LiveStats
from game.sakura.rules.basics import RECOVER
from game.sakura.rules.board import (
    AURA,
    AURA_CAP,
    COVERED,
    DISCARD,
    DISTANCE,
    DUST,
    ENHANCEMENTS,
    FLARE,
    IN_USE,
    LIFE,
    SET_ASIDE,
    SPECIALS,
    USED,
)
from game.sakura.rules.card_context import (
    MY_AURA,
    MY_FLARE,
    MY_LIFE,
    THEIR_AURA,
    THEIR_FLARE,
    End,
    Play,
)
from game.sakura.rules.choices import Habit
from game.sakura.rules.duel import Duel
from game.sakura.rules.faces import SPECIAL, Card
from game.sakura.rules.hooks import (
    ATTACK,
    ATTACK_BASE,
    BASIC_ACTIONS,
    CARD_MOVED,
    END_PHASE,
    MAY,
    ROUTE,
    BasicActions,
    Flow,
    Permit,
    Relocation,
    Route,
)
from game.sakura.rules.script import Script, own_turn
from game.sakura.rules.side import Side
from game.sakura.rules.state import Step

BLOOM, BLOOM_UNDER = Move("bloom"), Move("bloom-under")

cards = Script()
cards.bare_verbs = (BLOOM.verb, BLOOM_UNDER.verb)

FLOWERS = "flowers_in_your_hands"
FULL_FLOWER = 5


def bud(play: Play, new: str) -> Card | None:
    """The card that this one can be exchanged for. A copy or a borrowed card never can be."""
    return play.find(SET_ASIDE, new) if play.is_itself and play.zone in (IN_USE, USED) else None


async def exchange(play: Play, new: Card) -> None:
    """The new card lands where a resolved one would."""
    duel = play.duel
    play.tell("bloom", "bloom", card=play.name, card_new=new.face.id)
    duel.move_card(play.instance, SET_ASIDE.places[play.seat])
    duel.move_card(new, (USED if new.face.back == SPECIAL else DISCARD).places[play.seat])


async def bloom_into_deck(play: Play, key: str, *, optional: bool) -> bool:
    """Exchange this card. The new one may then go under the deck."""
    if (new := bud(play, key)) is None:
        return False
    labels = {
        BLOOM_UNDER: phrase("option.bloom.under"),
        BLOOM: phrase("option.bloom.discard"),
        **({PASS: phrase("option.bloom.keep")} if optional else {}),
    }
    prompt = play.ask("bloom" if optional else "exchange", card_new=new.face.id)
    habit = Habit.always("bloom", BLOOM_UNDER)
    move = await choices.named_option(play.duel, play.seat, prompt, labels, habit)
    if move != PASS:
        await exchange(play, new)
        await play.duel.settle()
    if move == BLOOM_UNDER:
        await handling.under_deck(play.duel, play.seat, [new])
    return move != PASS


async def become(play: Play, key: str, *, under_deck: bool = False) -> None:
    """A compulsory exchange. A new special is left unused."""
    if (new := bud(play, key)) is None:
        return
    await exchange(play, new)
    if new.face.back == SPECIAL:
        await play.receive_unused(new)
    await play.duel.settle()
    if under_deck:
        await handling.under_deck(play.duel, play.seat, [new])


@cards.after_attack("spirit_rite")
async def spirit_rite(play: Play) -> None:
    await bloom_into_deck(play, "guardian_spirit_rite", optional=True)


@cards.after_attack("guardian_spirit_rite")
async def guardian_spirit_rite(play: Play) -> None:
    await play.move(DUST, MY_AURA, 1)
    await bloom_into_deck(play, "destructive_spirit_rite", optional=True)


@cards.after_attack("destructive_spirit_rite")
async def destructive_spirit_rite(play: Play) -> None:
    if await bloom_into_deck(play, "divine_spirit_ouka", optional=True):
        await play.move(DUST, MY_LIFE, 1)


@cards.after_attack("divine_spirit_ouka")
async def divine_spirit_ouka(play: Play) -> None:
    await play.move(DUST, MY_AURA, 2)


@cards.after_attack("petal_storm")
async def petal_storm(play: Play) -> None:
    await play.move_one_of((DISTANCE, MY_AURA, 1), (THEIR_AURA, DISTANCE, 1), by=play.foe)


async def may_draw(play: Play) -> None:
    if await play.may("draw"):
        await play.draw(1)


@cards.after_attack("resonant_flag_of_virtue")
async def resonant_flag_of_virtue(play: Play) -> None:
    await may_draw(play)
    await play.put_under_deck(play.hand, up_to=1)
    if not play.is_copied_text and await play.may("this_under_deck"):
        await play.return_under_deck()


@cards.on_play("sakura_wings")
async def sakura_wings(play: Play) -> None:
    await play.move_either_way(DISTANCE, DUST, 2)
    await become(play, "rebirth")


@cards.on_play("rebirth")
async def rebirth(play: Play) -> None:
    await play.move(DUST, MY_AURA, 1)
    await play.move(DUST, MY_FLARE, 1)
    await become(play, "sakura_wings")


@cards.on_play("charm_of_blossoms")
async def charm_of_blossoms(play: Play) -> None:
    if await play.cover(1, optional=True):
        await play.cancel_reacted(unless=SPECIAL)
    await bloom_into_deck(play, "faint_spark", optional=True)


@cards.trigger("dictate", ENHANCEMENTS, END_PHASE, own_turn)
async def dictate(play: Play, _: int) -> None:
    await play.attack(play.card.attack)


@cards.ongoing("tailwind", ATTACK)
def tailwind(play: Play, live: LiveStats) -> None:
    if live.attack.seat == play.seat:
        live.change(Change(extend_far=1))


@cards.on_play("feelings_in_your_heart")
async def feelings_in_your_heart(play: Play) -> None:
    await become(play, FLOWERS)


@cards.on_play(FLOWERS)
async def flowers_in_your_hands(play: Play) -> None:
    await play.take_basic(RECOVER)


@cards.trigger(FLOWERS, USED, END_PHASE, own_turn)
async def tend_the_flowers(play: Play, _: int) -> None:
    await play.take_basic(RECOVER)


async def recover_or_gather(flowers: Card, duel: Duel, seat: int, named: bool) -> None:
    """A recover that she chose must move a token, one way or the other [9-6]."""
    play = duel.context(seat, flowers)
    sources: tuple[End, ...] = (DUST, MY_AURA)
    held = (play.dust, play.aura)
    labels = {
        Move("option", number=n): play.arrow(source, flowers, 1)
        for n, source in enumerate(sources, 1)
        if held[n - 1]
    }
    if named or not labels or tokens.movable(duel, RECOVER.flows[seat]):
        labels[PASS] = phrase("option.usual_recover")
    move = await play.option("gather", labels, Habit.always("bloom", next(iter(labels))))
    if move.number is None:
        await tokens.move(duel, RECOVER.flows[seat])
        return
    await play.put(sources[move.number - 1], flowers, 1)
    if play.tokens == FULL_FLOWER:
        await play.put(flowers, MY_FLARE, FULL_FLOWER)
        await become(play, "new_curtain")


@cards.used(FLOWERS, BASIC_ACTIONS)
def gather_flowers(play: Play, known: BasicActions) -> None:
    if known.seat == play.seat:
        card, seat = play.instance, play.seat
        flows = tuple(Flow(source, card, 1, "effect", seat) for source in (DUST, AURA[seat]))
        effect = partial(recover_or_gather, card)
        known.actions[RECOVER.name] = replace(RECOVER, effect=effect, other_flows=flows)


def zones_of_five(side: Side) -> int:
    """The enhancement zone, the special zone and any zone of a goddess each count as a total."""
    state = side.duel.state
    totals = [state.tokens[area] for area in state.areas()]
    for seat in SEATS:
        hers = ((zone,) for zone in state.goddess_zones(seat))
        for zones in ((ENHANCEMENTS,), (SPECIALS, USED), *hers):
            lying = (card for zone in zones for card in state.piles(zone, seat))
            totals.append(sum(state.tokens.get(card, 0) for card in lying))
    return totals.count(FULL_FLOWER)


cards.readings = lambda side: {"zones_of_five": zones_of_five(side)}


def five_petalled(play: Play, attack: LiveStats) -> None:
    attack.set_damage(play.seat, aura=zones_of_five(play), life=zones_of_five(play))


@cards.trigger("new_curtain", USED, END_PHASE, own_turn)
async def new_curtain(play: Play, _: int) -> None:
    await play.attack(play.card.attack, sets=five_petalled)


@cards.when_made("this_flag")
async def this_flag(play: Play) -> None:
    among = play.pile(ENHANCEMENTS)
    play.this_attack.sink = await play.pick_one(among, play.ask("flag"), optional=True)


@cards.on_play("seasons_turn_again")
async def seasons_turn_again(play: Play) -> None:
    await play.put_under_deck(play.pile(COVERED), up_to=1)
    await may_draw(play)
    if await play.cover(1):
        await play.take_basic(RECOVER)


def leaves_set_aside(play: Play, moved: Relocation) -> bool:
    """The automa's copy never answers, since nothing turns its specials face down (R23)."""
    hers = moved.source is SET_ASIDE.places[play.seat] and moved.card is not play.instance
    return hers and play.duel.state.seats[play.seat].regains_specials


@cards.trigger("seasons_turn_again", USED, CARD_MOVED, leaves_set_aside)
async def turn_again(play: Play, _: Relocation) -> None:
    if play.zone is USED and await play.may("regain"):
        await play.receive(play.instance, SET_ASIDE)
        await play.receive_unused(play.instance)


@cards.ongoing("heavenly_flowerway", ROUTE)
def heavenly_flowerway(play: Play, route: Route) -> None:
    if route.flow.source is play.instance and route.flow.target is DUST:
        areas = FLARE if play.aura >= AURA_CAP else AURA
        route.instead = structs.replace(route.flow, target=areas[play.seat])


# ---- A1 ----


@cards.after_attack("brands_of_sakura")
async def brands_of_sakura(play: Play) -> None:
    await play.move(DUST, MY_AURA, 1)
    await bloom_into_deck(play, "hands_of_shadow", optional=False)


@cards.after_attack("hands_of_shadow")
async def hands_of_shadow(play: Play) -> None:
    if play.chose_aura and (card := await play.pick_from_foes_hand("discard_theirs")):
        await play.foe.discard([card])
    if play.chose_life:
        await play.move(THEIR_FLARE, DUST, 2)
    await bloom_into_deck(play, "brands_of_sakura", optional=False)


@cards.on_play("from_slumber_she_stirs")
async def from_slumber_she_stirs(play: Play) -> None:
    await play.move(THEIR_AURA, MY_AURA, 1)
    await become(play, "guided_path" if play.dust <= 5 else "turning_whither", under_deck=True)


@cards.on_play("guided_path")
async def guided_path(play: Play) -> None:
    await play.basic_actions(up_to=2, repeats=False)
    await become(play, "hand_in_trembling_hand" if play.dust else "blinded_by_flowers")


@cards.on_play("turning_whither")
async def turning_whither(play: Play) -> None:
    await play.foe.give_up(1, (FLARE, LIFE), play.name)
    await become(play, "amidst_empty_trails" if play.dust >= 12 else "hand_in_trembling_hand")


@cards.forced("blinded_by_flowers", ATTACK_BASE)
def dazzle(play: Play, attack: LiveStats) -> None:
    attack.set_damage(play.seat, aura=play.tokens)


@cards.after_attack("blinded_by_flowers")
async def blinded_by_flowers(play: Play) -> None:
    await play.put(DUST, play.instance, 1)


cards.resurgence("blinded_by_flowers", lambda play: zones_of_five(play) > 0)


@cards.on_play("hand_in_trembling_hand")
async def hand_in_trembling_hand(play: Play) -> None:
    await play.move(THEIR_AURA, MY_AURA, 5)


@cards.lasting("amidst_empty_trails", MAY)
def lost_main_phase(play: Play, permit: Permit) -> None:
    if permit.act == "main_phase" and play.duel.state.turn == play.booked_amount:
        permit.refusal = play.forbids()


@cards.on_play("amidst_empty_trails")
async def amidst_empty_trails(play: Play) -> None:
    state = play.duel.state
    turns = 1 if play.is_active else 0 if state.step == Step.START else 2
    await play.book_for_turn(lost_main_phase, state.turn + turns)
    await play.remove_this()
