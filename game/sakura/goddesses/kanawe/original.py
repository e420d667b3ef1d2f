"""Kanawe's normal and special cards."""

from game.engine.decisions import Move, Pick
from game.sakura.goddesses.kanawe import story
from game.sakura.goddesses.kanawe.plots import (
    ACHIEVED,
    MASK_MOVED,
    NAMED,
    PROGRESSED_LAST_TURN,
    act,
    cards,
    name_one,
    prepare,
    resolve_colour,
)
from game.sakura.goddesses.kanawe.story import note
from game.sakura.rules import handling
from game.sakura.rules.attack_stats import LiveStats
from game.sakura.rules.basics import RECOVER
from game.sakura.rules.board import (
    DISCARD,
    DISTANCE,
    DUST,
    ENHANCEMENTS,
    HAND,
    IN_USE,
    REMOVED,
    SET_ASIDE,
    UNPICKED,
    USED,
)
from game.sakura.rules.card_context import Play
from game.sakura.rules.choices import Habit
from game.sakura.rules.faces import BLANK, NORMAL, REVERSE, SPECIAL, Card, Face
from game.sakura.rules.hooks import (
    ATTACK,
    ATTACK_BASE,
    COST,
    END_PHASE,
    MAY,
    START_PHASE,
    Amount,
    Permit,
)
from game.sakura.rules.script import own_turn
from game.sakura.rules.state import DuelState
from game.sakura.rules.turn_state import PlayOptions


@cards.forced("conception", ATTACK_BASE)
def half_the_act(play: Play, attack: LiveStats) -> None:
    attack.set_damage(play.seat, aura=(act(play).value + 1) // 2)


@cards.after_attack("conception")
async def conception(play: Play) -> None:
    if act(play).value % 2 == 0:
        await play.move_either_way(DISTANCE, DUST, 1)


@cards.after_attack("composition")
async def composition(play: Play) -> None:
    await prepare(play, SET_ASIDE, optional=True)


@cards.trigger("composition", DISCARD, END_PHASE, own_turn)
async def revise(play: Play, _: int) -> None:
    if handling.may(play.duel, "return", play.instance) and await play.may("revise"):
        await play.return_under_deck()
        await play.foe.gain_vigor(1)


@cards.forced("staging", ATTACK)
def purple_staging(play: Play, attack: LiveStats) -> None:
    if act(play).colour == "purple":
        attack.add(0, 1)


@cards.after_attack("staging")
async def staging(play: Play) -> None:
    note(play, story.STALLED)


@cards.on_play("performance")
async def performance(play: Play) -> None:
    if await play.may("perform_recover"):
        await play.take_basic(RECOVER)
    await play.basic_actions(up_to=1, allowed=lambda name: name != RECOVER.name)
    if play.all_out:
        await prepare(play, SET_ASIDE, ACHIEVED, optional=True)
        await play.foe.flinch()


@cards.on_play("afterglow")
async def afterglow(play: Play) -> None:
    looks = act(play).colour in ("purple", "green")
    if looks and (card := await play.pick_from_foes_hand("bury_theirs")):
        await handling.under_deck(play.duel, play.foe.seat, [card])
    await play.foe.gain_vigor(1)


@cards.on_play("improvise")
async def improvise(play: Play) -> None:
    def fits(face: Face) -> bool:
        return face.type == "attack" and face.subtype != "full_power" and play.is_foreign(face)

    options = PlayOptions(against=play.against)
    among = [card for card in play.hand if fits(play.duel.face(card))]
    if card := await play.pick_to_play(among, options, secret=bool(play.hand)):
        await play.play_by_effect(card, options)
        if act(play).colour == "green" and card in play.pile(DISCARD):
            await handling.to_hand(play.duel, card)


def censored(state: DuelState, seat: int) -> dict[int, str]:
    """By the index of each Censor that a seat has in play, the card that it names."""
    playing = [card.index for zone in (ENHANCEMENTS, IN_USE) for card in state.piles(zone, seat)]
    entries = (entry.split() for entry in state.trait(NAMED, seat))
    return {int(index): name for index, name in entries if int(index) in playing}


def as_trait(names: dict[int, str]) -> tuple[str, ...]:
    return tuple(f"{index} {name}" for index, name in names.items())


def nameable(state: DuelState, seat: int) -> list[str]:
    """A seat's specials and then its normal cards, picked or not. No other could be forbidden."""
    faces = [card.face for card in state.piles.all() if card.owner == seat]
    faces += [face for goddess in state.goddesses[seat] for face in goddess.reference]
    return [
        name
        for back in (SPECIAL, NORMAL)
        for name in sorted({face.id for face in faces if face.back == back and not face.stand_in})
    ]


def unspent_specials(state: DuelState, seat: int) -> list[str]:
    spent = [card.face for zone in (USED, REMOVED) for card in state.piles(zone, seat)]
    pool = (face for goddess in state.goddesses[seat] for face in goddess.pool)
    return sorted(face.id for face in pool if face.back == SPECIAL and face not in spent)


@cards.on_initialize("censor")
async def censor(play: Play) -> None:
    state, foe = play.duel.state, play.foe.seat
    ids = tuple(dict.fromkeys((*nameable(state, foe), *nameable(state, play.seat))))
    likely = tuple(name for name in unspent_specials(state, foe) if name in ids)
    habit = Habit.always("censors", Move("choose", (likely or ids)[:1]))
    name = await name_one(play, Pick(ids, 1, 1, likely=likely), play.ask("censor"), habit)
    assert name is not None
    play.set_trait(NAMED, as_trait(censored(state, play.seat) | {play.instance.index: name}))
    play.tell("censored", "censors", card=name)


@cards.ongoing("censor", MAY)
def forbid_by_name(play: Play, permit: Permit) -> None:
    card = permit.card
    if permit.act != "play" or card is None or permit.seat == play.seat or play.is_active:
        return
    face = play.duel.face(card) if card.face.stand_in or card.face.takes_name else card.face
    name = face.id.removesuffix(REVERSE).removesuffix(BLANK)
    barred = face.back == SPECIAL or (face.back == NORMAL and act(play).colour == "red")
    if barred and name == censored(play.duel.state, play.seat).get(play.instance.index):
        permit.refusal = play.forbids()


@cards.on_disenchant("censor")
async def lift_the_ban(play: Play) -> None:
    names = censored(play.duel.state, play.seat)
    names.pop(play.instance.index, None)
    play.set_trait(NAMED, as_trait(names))
    await play.gain_vigor(1)


@cards.on_play("action_to_the_word")
async def action_to_the_word(play: Play) -> None:
    if await prepare(play, SET_ASIDE, ACHIEVED, optional=False) is ACHIEVED:
        await play.remove_this()


def story_stood_still(play: Play, active: int) -> bool:
    return active != play.seat and not play.trait(PROGRESSED_LAST_TURN) and play.can_resurge()


@cards.trigger("action_to_the_word", USED, START_PHASE, story_stood_still)
async def write_again(play: Play, _: int) -> None:
    await play.resurge()
    await play.foe.gain_vigor(1)


@cards.forced("master_of_fates", COST)
def value_of_the_act(play: Play, cost: Amount) -> None:
    cost.base = act(play).value


cards.on_play("master_of_fates")(resolve_colour)
cards.immediate_resurgence("master_of_fates", MASK_MOVED, own_turn)


@cards.after_attack("better_part_of_valor")
async def better_part_of_valor(play: Play) -> None:
    await play.cancel_reacted(unless=SPECIAL)
    attack, piles = play.against, play.duel.state.piles
    if attack and attack.back == NORMAL and piles.place(attack.card).zone is IN_USE:
        await handling.on_deck(play.duel, attack.card)


async def pick_unpicked(play: Play, back: str) -> Card | None:
    among = [card for card in play.pile(UNPICKED) if card.face.back == back]
    return await play.pick_one(among, play.ask(f"gain_unpicked.{back}"))


@cards.on_play("the_worlds_a_stage")
async def the_worlds_a_stage(play: Play) -> None:
    duel = play.duel
    among = [card for card in play.hand if card.face.back == NORMAL]
    if old := await play.pick_one(among, play.ask("recast"), optional=True, secret=bool(play.hand)):
        await handling.remove(duel, [old])
        if new := await pick_unpicked(play, NORMAL):
            await play.receive_in_hand(new)
            duel.show(HAND.places[play.seat], [new])
    await play.remove_this()
    if special := await pick_unpicked(play, SPECIAL):
        await play.receive_unused(special)
