"""Oboro, the ninja. She plays Traps from her covered pile, and in one form builds with parts."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil

from game.engine.decisions import PASS, Move
from game.engine.words import phrase
from game.engine.zones import Audience
from game.sakura.rules import attacks, handling
from game.sakura.rules.attack_stats import (
    NO_NORMAL_REACTIONS,
    NO_REACTIONS,
    NO_REACTIONS_OF_TYPE,
    Change,
    LiveStats,
)
from game.sakura.rules.board import (
    COVERED,
    DISCARD,
    DISTANCE,
    DUST,
    ENHANCEMENTS,
    OUTSIDE,
    SPECIALS,
    USED,
)
from game.sakura.rules.card_context import MY_AURA, MY_FLARE, MY_LIFE, THEIR_AURA, THEIR_FLARE, Play
from game.sakura.rules.choices import Habit
from game.sakura.rules.declarations import (
    CardClass,
    GoddessTrait,
    GoddessZone,
    Worth,
)
from game.sakura.rules.faces import Card, Face
from game.sakura.rules.hooks import (
    AFTER_ATTACK,
    ARROW,
    ATTACK,
    BEFORE_LEAVING,
    BEFORE_REBUILD,
    COST,
    END_PHASE,
    INSTEAD_OF_LOSING,
    INSTEAD_OF_REBUILD,
    MAY,
    Amount,
    Arrow,
    Permit,
)
from game.sakura.rules.script import Script, own_turn
from game.sakura.rules.turn_state import AURA_DAMAGED, Attack, Effect, PlayOptions

PARTS = GoddessZone(
    "parts",
    Audience.HOLDER,
    shown="tray",
    term="part",
    icon="part",
    always_shown=True,
    log={"assembled": "took_apart"},
    holds=lambda face: face.back == "part",
    forms=("a2",),
)
ASSEMBLED = GoddessZone(
    "assembled",
    Audience.HOLDER,
    shown="tray",
    term="assemble",
    icon="gear",
    always_shown=True,
    log={"parts": "assembled"},
    holds=PARTS.holds,
    worth=Worth("upgrades", 1, most=2),
    forms=("a2",),
)
HAS_FALLEN: GoddessTrait[bool] = GoddessTrait("has_fallen", False)
TRAP = "trap"

cards = Script(
    zones=(PARTS, ASSEMBLED),
    traits=(HAS_FALLEN,),
    classes=(CardClass("part", "part"),),
    keywords=(TRAP,),
)

MOST_ASSEMBLED = 5


def is_trap(face: Face) -> bool:
    return TRAP in face.keywords


def is_standard(face: Face) -> bool:
    return face.subtype != "full_power"


def about_to_rebuild(play: Play, seat: int) -> bool:
    return seat == play.seat and bool(play.pile(COVERED))


def usable_traps(play: Play, test: Callable[[Face], bool] = is_trap) -> list[Card]:
    return [card for card in play.cards_in(COVERED, test) if play.would_play(card)]


def waits_for_own_turn(play: Play) -> Habit | None:
    return None if play.is_active else Habit.always("trap_waits", PASS)


async def spring_trap(play: Play, test: Callable[[Face], bool], habit: Habit | None = None) -> None:
    traps = usable_traps(play, test)
    picked = await play.pick(traps, play.ask("trap"), most=1, least=0, secret=True, habit=habit)
    for card in picked:
        play.tell(TRAP, "trap")
        await play.play_by_effect(card)


@cards.her_trigger(BEFORE_REBUILD, about_to_rebuild)
async def trap(play: Play, _: int) -> None:
    await spring_trap(play, is_trap, waits_for_own_turn(play))


@cards.after_attack("caltrops")
async def caltrops(play: Play) -> None:
    if play.came_from is COVERED:
        await play.foe.reveal_hand()
        among = [card for card in play.foe.hand if handling.may(play.duel, "cover", card)]
        picked = await play.pick(among, play.ask("cover_theirs"), most=1)
        await handling.cover(play.duel, picked, openly=True)


@cards.forced("rush_of_blades", ATTACK)
def rush_of_blades(play: Play, attack: LiveStats) -> None:
    if play.foe.did(AURA_DAMAGED):
        attack.add(1, 1)


@cards.on_play("ninpo_walk")
async def ninpo_walk(play: Play) -> None:
    await play.move(DUST, DISTANCE, 1)
    if play.came_from is COVERED and play.pile(COVERED):
        await spring_trap(play, is_trap)


@cards.on_play("induce")
async def induce(play: Play) -> None:
    await play.move_one_of((DISTANCE, THEIR_AURA, 1), (THEIR_AURA, THEIR_FLARE, 1))


@cards.on_play("shadow_cloning")
async def shadow_cloning(play: Play) -> None:
    among = play.cards_in(COVERED, is_standard)
    if not among and play.pile(COVERED):
        await play.reveal(COVERED)
    unanswerable = PlayOptions(changes=(Change(gains=(NO_REACTIONS,)),))
    card = await play.pick_to_play(among, unanswerable, must=True)
    if card and await play.play_by_effect(card, unanswerable) and card in play.pile(DISCARD):
        await play.play_by_effect(card, unanswerable)


@cards.on_disenchant("revitalize")
async def revitalize(play: Play) -> None:
    await play.regain_specials(most=1)


@cards.after_attack("kuma_suke")
async def kuma_suke(play: Play) -> None:
    for _ in play.pile(COVERED):
        await play.attack(play.card.attack)


@cards.on_play("tobi_kage")
async def tobi_kage(play: Play) -> None:
    options = PlayOptions(against=play.against)
    among = play.cards_in(COVERED, is_standard)
    if card := await play.pick_to_play(among, options, secret=bool(play.pile(COVERED))):
        await play.play_by_effect(card, options)


async def cover_discards(play: Play, most: int) -> None:
    among = [card for card in play.pile(DISCARD) if handling.may(play.duel, "cover", card)]
    prompt = play.ask("cover_discards", n=min(most, len(among)))
    await handling.cover(play.duel, await play.pick(among, prompt, most=most, least=0))


@cards.on_initialize("uro_uo")
async def uro_uo(play: Play) -> None:
    await cover_discards(play, len(play.pile(DISCARD)))


@cards.ongoing("uro_uo", ARROW)
def both_ways(play: Play, arrow: Arrow) -> None:
    if arrow.seat == play.seat and arrow.play.came_from is COVERED:
        arrow.two_way = True


@cards.trigger("uro_uo", ENHANCEMENTS, BEFORE_REBUILD, about_to_rebuild)
@cards.trigger("uro_uo", USED, BEFORE_REBUILD, about_to_rebuild)
async def extra_trap(play: Play, _: int) -> None:
    habit = waits_for_own_turn(play)
    await spring_trap(play, lambda face: is_trap(face) and face.type != "attack", habit)


@cards.after_attack("mi_kazura")
async def mi_kazura(play: Play) -> None:
    await play.move(DUST, MY_FLARE, 1)


cards.resurgence("mi_kazura", lambda play: play.flare == 0)


# ---- A1 ----


def many_covered(play: Play, active: int) -> bool:
    enough = len(play.duel.state.piles.both(COVERED)) >= 5
    return active == play.seat and enough and handling.may(play.duel, "return", play.instance)


@cards.trigger("shuriken", DISCARD, END_PHASE, many_covered)
async def shuriken(play: Play, _: int) -> None:
    if await play.may("to_hand"):
        await handling.to_hand(play.duel, play.instance)


@cards.forced("sneak_attack", ATTACK)
def sneak_attack(play: Play, attack: LiveStats) -> None:
    x = len(play.foe.pile(COVERED))
    attack.add(-x, -x)


@cards.on_play("sacred_twig")
async def sacred_twig(play: Play) -> None:
    await play.move(OUTSIDE, MY_AURA, 1)
    await play.move(OUTSIDE, MY_FLARE, 1)
    await play.remove_this()
    await play.gain_special("final_petal")


@cards.forced("final_petal", MAY)
def only_when_falling(play: Play, permit: Permit) -> None:
    if permit.act == "play" and not permit.options.by_own_text:
        permit.refusal = phrase("why.only_when_losing")


def first_fall(play: Play, seat: int) -> bool:
    return seat == play.seat and not play.trait(HAS_FALLEN)


@cards.trigger("final_petal", SPECIALS, INSTEAD_OF_LOSING, first_fall)
@cards.trigger("final_petal", USED, INSTEAD_OF_LOSING, first_fall)
async def cling_to_life(play: Play, _: int) -> bool:
    options = PlayOptions(by_own_text=True)
    play.set_trait(HAS_FALLEN, True)
    if not (play.can_play(play.instance, options) and await play.may("final_petal")):
        return False
    await play.put(MY_LIFE, DUST, play.life)
    return await play.play_by_effect(play.instance, options)


@cards.on_play("final_petal")
async def final_petal(play: Play) -> None:
    await play.cover(1)
    await play.move(DUST, MY_LIFE, 1)


# ---- A2 ----


async def assemble(play: Play, count: int) -> None:
    chosen = await play.pick(play.pile(PARTS), play.ask("assemble", n=count), most=count)
    await handling.send(play.duel, chosen, ASSEMBLED)
    await take_apart(play, down_to=MOST_ASSEMBLED)


async def take_apart(play: Play, *, down_to: int, or_fewer: bool = False) -> None:
    built = play.pile(ASSEMBLED)
    least = max(0, len(built) - down_to)
    most = len(built) if or_fewer else least
    if most:
        prompt = play.ask("take_apart", n=least)
        await handling.send(
            play.duel, await play.pick(built, prompt, most=most, least=least), PARTS
        )


@cards.after_attack("holo_kunai")
async def holo_kunai(play: Play) -> None:
    await assemble(play, 1)


@cards.text_for("holo_kunai", BEFORE_LEAVING)
async def vanish(play: Play) -> None:
    duel, card = play.duel, play.instance
    if handling.may(duel, "cover", card) and await play.may("cover_this"):
        duel.move_card(card, duel.home(card, COVERED))


@cards.forced("gigasuke", COST)
def gigasuke_discount(play: Play, cost: Amount) -> None:
    cost.added -= len(play.pile(COVERED)) + len(play.pile(ASSEMBLED))


@cards.after_attack("gigasuke")
async def gigasuke(play: Play) -> None:
    for _ in range(3):
        await play.attack(play.card.attack)


@cards.on_play("digital_papers")
async def digital_papers(play: Play) -> None:
    await assemble(play, 1)
    await play.basic_actions(up_to=1)


@cards.trigger("digital_papers", USED, BEFORE_REBUILD, own_turn)
async def redesign(play: Play, _: int) -> None:
    count = ceil(len(play.pile(COVERED)) / 2)
    if play.has(PARTS) and await play.may("redesign", n=count):
        await take_apart(play, down_to=1, or_fewer=True)
        await assemble(play, count)


@cards.after_attack("main_part_z")
async def main_part_z(play: Play) -> None:
    if play.chose_life:
        await play.foe.flinch()


_BARS = (
    *(NO_REACTIONS_OF_TYPE[kind] for kind in ("enhancement", "attack", "action")),
    NO_NORMAL_REACTIONS,
)
CUSTOM_CHANGES = {
    "custom_part_a": [Change(gains=(keyword,)) for keyword in _BARS],
    "custom_part_b": [Change(0, 0), Change(0, 1), Change(1, 0), Change(1, 1)],
}


async def custom_part_c(line: int, play: Play) -> None:
    await play.move(DUST, DISTANCE, 1, two_way=line > 1)
    if line == 4:
        await play.gain_vigor(1)


async def custom_part_d(line: int, play: Play) -> None:
    if line == 1:
        await cover_discards(play, 1)
    else:
        among = play.pile(COVERED) + (play.pile(DISCARD) if line == 4 else ())
        await play.put_under_deck(among, up_to=1 if line == 2 else 2)


CUSTOM_EFFECTS = {"custom_part_c": custom_part_c, "custom_part_d": custom_part_d}


def part_attack(play: Play, main: Card, customs: Sequence[Card]) -> Attack:
    """Each custom part adds the line whose number is how many of them there are."""
    assert main.face.stats is not None
    line, keys = len(customs), [card.face.key for card in customs]
    changes = tuple(CUSTOM_CHANGES[key][line - 1] for key in keys if key in CUSTOM_CHANGES)
    added = (partial(CUSTOM_EFFECTS[key], line) for key in keys if key in CUSTOM_EFFECTS)
    after: tuple[Effect, ...] = (lambda part: part.resolve_text(AFTER_ATTACK), *added)
    return Attack(play.seat, main, main.face, main.face.stats, None, changes, after=after)


def has_parts_built(play: Play, seat: int) -> bool:
    return seat == play.seat and bool(play.pile(ASSEMBLED))


@cards.her_trigger(INSTEAD_OF_REBUILD, has_parts_built)
async def digital_trap(play: Play, _: int) -> bool:
    duel, built = play.duel, play.pile(ASSEMBLED)
    mains = [card for card in built if card.face.stats]
    customs = [card for card in built if card not in mains]

    def when_in_range() -> Move:
        ready = [c.face.id for c in mains if not attacks.refusal(duel, part_attack(play, c, ()))]
        waits = not ready or (play.is_active and usable_traps(play))
        return PASS if waits else Move("choose", (min(ready),))

    habit = Habit("digital_trap", when_in_range)
    prompt = phrase("ask.digital_trap")
    chosen = await play.pick(mains, prompt, most=1, least=0, secret=True, habit=habit)
    if not chosen:
        return False
    prompt = phrase("ask.custom_parts", card=chosen[0].face.id)
    secret = len(built) > 1  # Not being asked would show that the others are all main parts.
    added = await play.pick(
        customs, prompt, most=len(customs), least=0, ordered=True, secret=secret
    )
    play.tell("digital_trap", "digital_trap", card=chosen[0].face.id)
    duel.show(ASSEMBLED.places[play.seat], chosen + added)
    await handling.send(duel, built, PARTS)
    await attacks.generate(duel.context(play.seat, chosen[0]), part_attack(play, chosen[0], added))
    return True
