"""Her last form's journey and Memory, and its cards [A 14]."""

from functools import partial

from game.engine.decisions import Move
from game.engine.words import phrase
from game.sakura.goddesses.yatsuha.mirror import (
    FIRST_CARD,
    HAS_PLAYED,
    IDEOLOGY,
    JOURNEY,
    JOURNEY_LEFT,
    LOCATIONS,
    MARKER,
    MEMORY,
    cards,
)
from game.sakura.goddesses.yatsuha.original import pick_enhancement
from game.sakura.goddesses.yatsuha.perfect import (
    is_secret,
    lowest_id,
    might_be_imperfect,
    perfect_form,
    reveal_and_perfect,
)
from game.sakura.rules import basics, choices, enhancements, handling, tokens
from game.sakura.rules.attack_stats import CANCELLED, Change
from game.sakura.rules.board import (
    COVERED,
    DECK,
    DISCARD,
    DUST,
    ENHANCEMENTS,
    OUTSIDE,
    SET_ASIDE,
    USED,
)
from game.sakura.rules.card_context import Play
from game.sakura.rules.choices import Habit
from game.sakura.rules.declarations import Worth
from game.sakura.rules.faces import NORMAL, SPECIAL, Card
from game.sakura.rules.hooks import (
    CARD_PLAYED,
    CHARGING,
    INSTEAD_OF_DAMAGE,
    INSTEAD_OF_DRAW,
    OTHER_ANSWERS,
    START_PHASE,
    Damage,
    Flow,
    OtherAnswers,
)
from game.sakura.rules.state import DuelState
from game.sakura.rules.turn_state import PLAYED, Attack, TurnRecord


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
