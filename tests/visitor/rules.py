"""The visitor: a goddess for tests alone, who declares one of everything."""

from game.engine.decisions import Move
from game.engine.edition import Cards
from game.engine.words import phrase
from game.engine.zones import Audience
from game.sakura.rules.board import DUST, HAND
from game.sakura.rules.card_context import MY_AURA, Relative
from game.sakura.rules.choices import Habit
from game.sakura.rules.choices import cards as pick
from game.sakura.rules.declarations import (
    CARD_LIST,
    CardClass,
    CardCounter,
    GoddessArea,
    GoddessTrait,
    GoddessZone,
    KeptBy,
    Marker,
    ScenarioKey,
    Worth,
)
from game.sakura.rules.hooks import ATTACK_HIT
from game.sakura.rules.script import Script

SATCHEL = GoddessZone(
    "satchel",
    Audience.HOLDER,
    shown="tray",
    term="satchel",
    icon="book",
    always_shown=True,
    log={None: "stowed"},
    worth=Worth("upgrades", 0.25, most=3),
)
WELL = GoddessArea("well", icon="gem", capacity=3, worth=Worth("stores", 2, most=3), trial_worth=2)
POND = GoddessArea("pond", icon="swirl", shared=True, forms=("a1",))
FROST = GoddessTrait(
    "frost",
    0,
    choices=tuple(range(6)),
    kept_by=KeptBy.BOTH,
    logged=True,
    marker=Marker("aura", "snowflake", "frost", fills=True),
    worth=Worth("stores", -1, most=5),
    trial_worth=-1,
)
HEADING = GoddessTrait(
    "heading",
    "none",
    choices=("none", "east", "west"),
    audience=Audience.HOLDER,
    open_values=("none",),
)
LANDMARK = GoddessTrait("landmark", "none", choices=("none", *range(100)))
RESTED = GoddessTrait("rested", False, start=lambda state, seat: state.vigor[seat] == 2)
ADMIRED = GoddessTrait("admired", (), audience=Audience.NOBODY)
BUDS = CardCounter("buds", "bloom", "buds", among_tokens=True, worth=Worth("stores", 0.5, most=4))
CHILL = "chill"

cards = Script(
    zones=(SATCHEL,),
    traits=(FROST, HEADING, LANDMARK, RESTED, ADMIRED),
    areas=(WELL, POND),
    counters=(BUDS,),
    classes=(CardClass("keepsake", "keepsake", in_hand=True, stays_home=True),),
    keywords=(CHILL,),
    numbers=(BUDS.name,),
)
cards.bare_verbs = ("east", "west")
cards.number_verbs = ("dip",)


def admire(state, seat, faces):
    state.traits[ADMIRED.keys[seat]] = tuple(face.id for face in faces)


cards.scenario_keys = (
    ScenarioKey("level", lambda side: side.aura == side.foe.aura, shared=True),
    ScenarioKey("admires", lambda side: Cards(side.trait(ADMIRED)), CARD_LIST, admire),
)


async def frost_foe(play):
    foe = play.foe
    if foe.aura + foe.trait(FROST) < 5:
        foe.set_trait(FROST, foe.trait(FROST) + 1)


@cards.her_trigger(ATTACK_HIT, lambda play, attack: attack.seat == play.seat)
async def chill(play, attack):
    if CHILL in attack.face.keywords:
        await frost_foe(play)


cards.on_play("cold_breath")(frost_foe)


@cards.on_play("stow")
async def stow(play):
    if play.has(SATCHEL):
        for card in await pick(play.duel, play.seat, play.hand, play.ask("stow"), most=1):
            play.duel.move_card(card, play.duel.home(card, SATCHEL))


@cards.on_play("unpack")
async def unpack(play):
    for card in await pick(play.duel, play.seat, play.pile(SATCHEL), play.ask("unpack"), most=1):
        play.duel.move_card(card, play.duel.home(card, HAND))


@cards.on_play("draw_water")
async def draw_water(play):
    if play.has(WELL):
        labels = {Move("dip", number=n): phrase("option.number", n=n) for n in (1, 2)}
        move = await play.option("how_many", labels, Habit.always("most", Move("dip", number=2)))
        await play.move(DUST, Relative(WELL.spots), move.number)


@cards.on_play("drink")
async def drink(play):
    if play.has(WELL):
        await play.move(Relative(WELL.spots), MY_AURA, 3)


@cards.on_play("spill")
async def spill(play):
    if play.has(POND):
        await play.move(DUST, Relative(POND.spots), 1)


@cards.on_play("set_out")
async def set_out(play):
    if play.has(HEADING):
        labels = {Move(way): phrase(f"option.{way}") for way in ("east", "west")}
        play.set_trait(HEADING, (await play.option("option", labels)).verb)
        play.set_trait(LANDMARK, play.distance)


@cards.on_initialize("sapling")
async def sapling(play):
    if play.has(SATCHEL):
        buds = min(play.card.numbers[BUDS.name], play.tokens)
        play.duel.set_counter(play.instance, BUDS, buds)
