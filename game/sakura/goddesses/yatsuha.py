"""Yatsuha, the mirror. She is strongest while the two sides of the table match.

Her Another forms exchange her cards for Perfect ones, and the last of them goes on a journey.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from game.engine.decisions import PASS, Move
from game.engine.hooks import Listener
from game.engine.words import Phrase, phrase
from game.engine.zones import Audience
from game.sakura.rules import attacks, basics, card_play, choices, enhancements, handling, tokens
from game.sakura.rules.attack_stats import (
    CANCELLED,
    LACERATED,
    OVERWHELM,
    AttackStats,
    Change,
    LiveStats,
)
from game.sakura.rules.board import (
    AURA,
    COVERED,
    DECK,
    DISCARD,
    DUST,
    ENHANCEMENTS,
    FLARE,
    IN_USE,
    LIFE,
    OUTSIDE,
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
    THEIR_LIFE,
    Play,
)
from game.sakura.rules.choices import Habit
from game.sakura.rules.declarations import (
    GoddessArea,
    GoddessTrait,
    GoddessZone,
    ScenarioKey,
    Worth,
)
from game.sakura.rules.distance_shifts import SHIFT
from game.sakura.rules.faces import NORMAL, SPECIAL, Card
from game.sakura.rules.hooks import (
    AFTER_ATTACK,
    ARROW,
    ATTACK,
    BEFORE_REBUILD,
    CARD_PLAYED,
    CHARGE,
    CHARGING,
    END_PHASE,
    INSTEAD_OF_DAMAGE,
    INSTEAD_OF_DRAW,
    OTHER_ANSWERS,
    START_PHASE,
    Amount,
    Arrow,
    Damage,
    Flow,
    OtherAnswers,
)
from game.sakura.rules.script import Script, own_turn
from game.sakura.rules.side import Side
from game.sakura.rules.state import PLAYED, Attack, DuelState, Effect, Step, TurnRecord

MIRRORED = (AURA, FLARE, LIFE)
PERFECT_FORMS = {
    "astral_claw": "celestial_talon",
    "grim_edict": "maw_of_the_abyss",
    "devil_of_the_mirror": "the_real_monster",
    "phantom_stride": "phantom_confluence",
    "determination": "conviction",
    "pact_of_glass": "covenant_of_glass",
    "flower_harvest": "naughtbloom_harvest",
}
RIPE_AT = 4
"""With so many cards Perfected, Naughtbloom Harvest takes life."""
LOCATIONS = (1, 2, 3, 4)
IDEOLOGY = "her_ideology"
FIRST_CARD = "first card"
"""The turn record of a player's first card of the game."""

_TRAVELLER = ("aa1",)

PERFECTED = GoddessTrait(
    "perfected", 0, choices=tuple(range(len(PERFECT_FORMS) + 1)), trial_worth=2, forms=("a1", "aa1")
)
HAS_PLAYED = GoddessTrait(
    "has_played", False, start=lambda state, _: state.step != Step.DEAL, forms=_TRAVELLER
)
JOURNEY = GoddessTrait("journey", 0, choices=(0, *LOCATIONS), forms=_TRAVELLER)
"""The location that resolves next, or 0 while she is not travelling."""
JOURNEY_LEFT = GoddessTrait("journey_left", 0, choices=(0, *LOCATIONS), forms=_TRAVELLER)
"""How many locations resolve before Homecoming."""
MARKER = GoddessArea(
    "journey_marker",
    icon="journey",
    capacity=1,
    on_board=True,
    start=lambda state, seat: int(state.trait(JOURNEY, seat) > 0),
    forms=_TRAVELLER,
)
MEMORY = GoddessZone(
    "memory",
    Audience.HOLDER,
    shown="board",
    term="memory",
    icon="memory",
    log={None: "remembered"},
    worth=Worth("stores", 0.5, most=6),
    forms=_TRAVELLER,
)

cards = Script(
    zones=(MEMORY,), traits=(PERFECTED, HAS_PLAYED, JOURNEY, JOURNEY_LEFT), areas=(MARKER,)
)


def matches(side: Side) -> dict[str, int]:
    held = side.duel.state.tokens
    return {f"same_{ours.name}": held[ours] == held[theirs] for ours, theirs in MIRRORED}


def reflections(side: Side) -> int:
    return sum(matches(side).values())


cards.readings = matches
cards.twist_counts["reflections"] = reflections
cards.scenario_keys = (ScenarioKey("reflections", reflections, shared=True),)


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


_OWN_SWAP = phrase("option.either_way.own")


@cards.on_play("determination")
async def determination(play: Play) -> None:
    lines = await one_or_both(play, _OWN_SWAP, phrase("option.either_way.theirs"))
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


# ---- A1 ----


def perfect_form(side: Side, card: Card) -> Card | None:
    """The set-aside card that this one can be exchanged for. A copy has none [10-25]."""
    key = PERFECT_FORMS.get(card.face.key) if card.face.home == "yatsuha" else None
    return side.find(SET_ASIDE, key) if key else None


async def reveal_and_perfect(play: Play, card: Card) -> Card:
    """Returns the card that then lies in its place."""
    duel = play.duel
    place = duel.state.piles.place(card)
    if place.hidden_from:
        duel.show(place, [card])
    if (new := perfect_form(play, card)) is None:
        return card
    play.tell("perfect", "perfects", card=card.face.id, card_new=new.face.id)
    duel.move_card(card, SET_ASIDE.places[play.seat])
    duel.move_card(new, place)
    play.set_trait(PERFECTED, min(play.trait(PERFECTED) + 1, len(PERFECT_FORMS)))
    await duel.settle()
    return new


def lowest_id(among: Sequence[Card]) -> Habit | None:
    names = sorted(card.face.id for card in among)
    return Habit.always("perfects", Move("choose", (names[0],))) if names else None


def is_secret(play: Play, card: Card) -> bool:
    return not play.duel.state.piles.knows(play.foe.seat, card)


def might_be_imperfect(play: Play, held: Sequence[Card]) -> bool:
    """Whether, for all that the opponent knows, one of these hidden cards could be Perfected."""
    return any(is_secret(play, card) and card.face.back == NORMAL for card in held) and any(
        perfect_form(play, card) for card in play.secret_cards()
    )


async def may_perfect(play: Play) -> bool:
    """A card of the hand or the discard. Says whether one was exchanged."""
    among = [card for card in play.hand + play.pile(DISCARD) if perfect_form(play, card)]
    secret = might_be_imperfect(play, play.hand)
    picked = await play.pick(
        among, play.ask("perfect"), most=1, least=0, secret=secret, habit=lowest_id(among)
    )
    for card in picked:
        await reveal_and_perfect(play, card)
    return bool(picked)


@cards.on_play("naughtbloom")
async def naughtbloom(play: Play) -> None:
    if await may_perfect(play):
        await play.flinch()


@cards.trigger("naughtbloom", USED, BEFORE_REBUILD, own_turn)
async def bloom_again(play: Play, _: int) -> None:
    await naughtbloom(play)


@cards.after_attack("celestial_talon")
async def celestial_talon(play: Play) -> None:
    await play.move(THEIR_FLARE, MY_AURA, 1)


@cards.after_attack("the_real_monster")
async def the_real_monster(play: Play) -> None:
    if play.chose_life:
        await play.move(THEIR_LIFE, MY_LIFE, 1)


@cards.on_play("phantom_confluence")
async def phantom_confluence(play: Play) -> None:
    await seem_elsewhere(play)
    await play.attack(play.card.attack)


@cards.on_play("conviction")
async def conviction(play: Play) -> None:
    lines = await one_or_both(play, _OWN_SWAP, phrase("option.cancel_weak"))
    if 1 in lines:
        await play.move_either_way(MY_AURA, MY_FLARE, 1)
    if 2 in lines and play.against is not None:
        aura = attacks.values(play.duel, play.against).aura
        if aura is not None and aura <= reflections(play) + 1:
            await play.cancel_reacted(unless=SPECIAL)


@cards.on_play("covenant_of_glass")
async def covenant_of_glass(play: Play) -> None:
    lines = (phrase("option.either_way.their_aura"), phrase("option.either_way.their_flare"))
    ends = ((THEIR_AURA, MY_FLARE), (THEIR_FLARE, MY_AURA))
    await play.move_either_way(*ends[await play.choose(*lines) - 1], 1)


@cards.on_disenchant("naughtbloom_harvest")
async def naughtbloom_harvest(play: Play) -> None:
    if play.trait(PERFECTED) < RIPE_AT:
        await may_perfect(play)
    else:
        await play.return_under_deck()
        await play.move(THEIR_LIFE, OUTSIDE, 2)


# ---- AA1 ----


def has_yet_to_play(state: DuelState, seat: int) -> bool:
    return not state.trait(HAS_PLAYED, seat) and HAS_PLAYED in state.goddess_traits(seat)


def is_hers(play: Play, played: Play) -> bool:
    return played.seat == play.seat


@cards.her_trigger(CARD_PLAYED, is_hers, instant=True, only_while=has_yet_to_play)
async def note_first_card(play: Play, played: Play) -> None:
    play.set_trait(HAS_PLAYED, True)
    play.duel.state.turn_records += (TurnRecord(play.seat, FIRST_CARD, played.instance),)


@cards.text_for("a_world_unknown", CHARGING)
async def charge_from_outside(play: Play) -> None:
    duel, card = play.duel, play.instance
    is_first = play.did(FIRST_CARD) and len(play.did(PLAYED)) == 1
    charge = enhancements.wanted_charge(duel, play.seat, card, play.options) - play.tokens
    if is_first and charge > 0 and await play.may("charge_from_outside"):
        await tokens.move(duel, Flow(OUTSIDE, card, charge, "charge", play.seat))


@cards.on_disenchant("a_world_unknown")
async def a_world_unknown(play: Play) -> None:
    for _ in range(2):
        await play.take_basic(basics.ADVANCE)
    await play.remove_this()
    await play.gain_special("a_world_of_hope")


@cards.on_play("a_world_of_hope")
async def a_world_of_hope(play: Play) -> None:
    """She sets out once a game [A 14-5], and Her Ideology is set aside until she is home."""
    if play.trait(JOURNEY) or not play.find(SET_ASIDE, IDEOLOGY):
        return
    labels = {Move("option", number=n): phrase(f"option.location_{n}") for n in LOCATIONS}
    start = (await play.option("set_out", labels)).number or 1
    play.set_trait(JOURNEY_LEFT, len(LOCATIONS))
    play.set_trait(JOURNEY, start)
    play.tell("journey", "sets_out", n=start, before=0)
    await play.put(DUST, MARKER.spots[play.seat], 1)


async def rest(play: Play) -> None:
    await play.gain_vigor(1)


async def tend_an_enhancement(play: Play) -> None:
    among = play.duel.state.piles.both(ENHANCEMENTS)
    if card := await pick_enhancement(play, among, play.ask("tend")):
        ways = (phrase(f"option.tend.{way}", card=card.face.id) for way in ("take", "add"))
        await (
            play.put(card, DUST, 1) if await play.choose(*ways) == 1 else play.put(DUST, card, 1)
        )


async def take_a_card_along(play: Play) -> None:
    among = play.pile(DISCARD) + play.pile(COVERED)
    picked = await play.pick(among, play.ask("must_under_deck"), most=1)
    await handling.under_deck(play.duel, play.seat, picked)


async def look_ahead(play: Play) -> None:
    await play.draw(1)


_AT_LOCATION = dict(
    zip(LOCATIONS, (rest, tend_an_enhancement, take_a_card_along, look_ahead), strict=True)
)


@cards.trigger("a_world_of_hope", USED, START_PHASE, lambda play, _: bool(play.trait(JOURNEY)))
async def travel(play: Play, _: int) -> None:
    here, left = play.trait(JOURNEY), play.trait(JOURNEY_LEFT)
    before = here if left == len(LOCATIONS) else LOCATIONS[here - 2]
    if not left:
        play.tell("homecoming", "homecoming", before=before)
        await come_home(play)
        return
    play.tell("journey", f"location_{here}", n=here, before=before)
    await _AT_LOCATION[here](play)
    play.set_trait(JOURNEY_LEFT, left - 1)
    play.set_trait(JOURNEY, here % len(LOCATIONS) + 1)


async def come_home(play: Play) -> None:
    """[A 14-7]. No state check runs between the moves, so nothing is disenchanted."""
    duel, state = play.duel, play.duel.state
    kept = await play.pick(play.hand, play.ask("keep_at_home"), most=1, least=0)
    # Hidden cards travel in an order that says nothing of what they are.
    hidden = sorted(play.hand + play.pile(COVERED), key=partial(in_telling_order, play))
    for card in (*play.pile(ENHANCEMENTS), *play.pile(DISCARD), *hidden, *play.pile(DECK)):
        if card.face.back == NORMAL and state.owner(card) == play.seat and card not in kept:
            tokens.sweep(duel, card, DUST)
            duel.move_card(card, MEMORY.places[play.seat])
    tokens.sweep(duel, MARKER.spots[play.seat], DUST)
    play.set_trait(JOURNEY, 0)
    await play.gain_special(IDEOLOGY)


def in_telling_order(play: Play, card: Card) -> tuple[str, bool, str]:
    return play.duel.state.piles.place(card).key, is_secret(play, card), card.face.id


def way_travelled(state: DuelState, seat: int) -> int:
    """Bots cannot see as far as Homecoming: 2 once she can set out, 5 once she has."""
    if JOURNEY not in state.goddess_traits(seat):
        return 0
    waiting = {card.face.key for card in state.piles(SET_ASIDE, seat)}
    if state.trait(JOURNEY, seat) or IDEOLOGY not in waiting:
        return 5
    in_play = {card.face.key for card in state.piles(ENHANCEMENTS, seat)}
    return 2 * ("a_world_of_hope" not in waiting or "a_world_unknown" in in_play)


cards.appraisals = ((Worth("upgrades", 0.6, most=5), way_travelled),)


async def recall(play: Play, ask: str, *, optional: bool) -> bool:
    """Take a card from Memory into the hand, where it may be revealed and Perfected [A 14-4]."""
    card = await play.pick_one(play.pile(MEMORY), play.ask(ask), optional=optional)
    if card is None:
        return False
    await play.receive_in_hand(card)
    if card not in play.hand:
        return True
    if new := perfect_form(play, card):
        prompt = phrase("ask.perfect_recalled", card=card.face.id, card_new=new.face.id)
        if await choices.confirm(play.duel, play.seat, prompt):
            await reveal_and_perfect(play, card)
    elif might_be_imperfect(play, [card]):
        await choices.formality(play.duel, play.seat, phrase("ask.no_perfect", card=card.face.id))
    return True


@cards.on_play(IDEOLOGY)
async def her_ideology(play: Play) -> None:
    await recall(play, "from_memory", optional=False)


def remembers(play: Play, seat: int) -> bool:
    return seat == play.seat and bool(play.pile(MEMORY))


@cards.trigger(IDEOLOGY, USED, INSTEAD_OF_DRAW, remembers)
async def recall_instead(play: Play, _: int) -> bool:
    return await recall(play, "from_memory_instead", optional=True)


def rebuilding_hurts(play: Play, damage: Damage) -> bool:
    return damage.harm == "rebuild" and remembers(play, damage.seat)


@cards.trigger(IDEOLOGY, USED, INSTEAD_OF_DAMAGE, rebuilding_hurts)
async def forget_instead(play: Play, _: Damage) -> bool:
    picked = await play.pick(play.pile(MEMORY), play.ask("forget"), most=1, least=0)
    if picked:
        await handling.remove(play.duel, picked)
    return bool(picked)


@cards.on_play("her_identity")
async def her_identity(play: Play) -> None:
    held = play.hand + play.pile(COVERED) + play.pile(DISCARD)
    among = [card for card in held if "yatsuha" in play.duel.face(card).goddesses]
    habit = lowest_id([card for card in among if perfect_form(play, card)] or among)
    secret = any(is_secret(play, card) for card in held)
    for card in await play.pick(
        among, play.ask("reveal_own"), most=1, least=0, secret=secret, habit=habit
    ):
        card = await reveal_and_perfect(play, card)
        if await choices.confirm(play.duel, play.seat, phrase("ask.top_it", card=card.face.id)):
            await handling.on_deck(play.duel, card, openly=True)


async def stand_firm(play: Play, attack: Attack, price: Card) -> None:
    play.tell("cancel", "stands_firm", card=play.name)
    attack.changes += (Change(gains=(CANCELLED,)),)
    await play.remove_this()
    await play.discard([price])


@cards.used("her_identity", OTHER_ANSWERS)
def offer_to_stand_firm(play: Play, answers: OtherAnswers) -> None:
    if answers.seat != play.seat:
        return
    answers.prompt = play.ask("stand_firm", card_attacking=answers.attack.name)
    answers.possible |= any(is_secret(play, card) for card in play.hand)
    for card in play.hand:
        if play.is_foreign(play.duel.face(card)):
            move = Move("choose", (card.face.id,))
            label = phrase("option.stand_firm", card=card.face.id)
            answers.moves[move] = label, partial(stand_firm, play, answers.attack, card)
            if answers.attack.back == SPECIAL:
                answers.habit = Habit.always("stands_firm", move)
