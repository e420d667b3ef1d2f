"""Kanawe, the masks. Her plots move a mask down a story board, whose act colours her cards."""

from collections.abc import Mapping, Sequence

from game.engine.decisions import PASS, Move, Pick
from game.engine.edition import Cards
from game.engine.hooks import Trigger
from game.engine.reading import InputError
from game.engine.words import Phrase, phrase
from game.engine.zones import Audience, Zone
from game.sakura.goddesses import kanawe_story as story
from game.sakura.goddesses.kanawe_story import ACTS, CONDITIONS, NO_ACT, START, Act, Turn, note
from game.sakura.rules import choices, handling, tokens
from game.sakura.rules.attack_stats import LiveStats
from game.sakura.rules.basics import RECOVER
from game.sakura.rules.board import (
    COVERED,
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
from game.sakura.rules.card_context import MY_AURA, Play
from game.sakura.rules.choices import GuidedDecision, Habit, Kind
from game.sakura.rules.declarations import (
    CARD_LIST,
    CardClass,
    GoddessTrait,
    GoddessZone,
    KeptBy,
    ScenarioKey,
    Worth,
)
from game.sakura.rules.faces import BLANK, NORMAL, REVERSE, SPECIAL, Card, Face
from game.sakura.rules.hooks import (
    ATTACK,
    ATTACK_BASE,
    CARD_PLAYED,
    COST,
    END_PHASE,
    IDENTITY,
    MAY,
    NOTE_ARROW,
    NOTE_MOVE,
    NOTE_TURN,
    START_PHASE,
    Amount,
    Arrow,
    Identity,
    Permit,
)
from game.sakura.rules.script import Script, own_turn
from game.sakura.rules.side import Side
from game.sakura.rules.state import DuelState, How, PlayOptions, Step

PLOT, WILL_CLASS = "plot", "will"
"""The classes of a plot card's two sides. The will sides are reference cards."""
WILL_SIDE = "-will"
"""Ends the id of a plot's will side."""
STEPS = "steps"

ACT: GoddessTrait[str] = GoddessTrait("act", START, choices=tuple(ACTS))
WILL: GoddessTrait[bool] = GoddessTrait("will", False, bears_on_text=False, has_key=False)
PROGRESS: GoddessTrait[int] = GoddessTrait("plot_progress", 0, choices=(0, 1), bears_on_text=False)
PROGRESSED: GoddessTrait[bool] = GoddessTrait(
    "progressed", False, bears_on_text=False, has_key=False
)
"""Whether a plot of hers has progressed in this turn's end phase."""
PROGRESSED_LAST_TURN: GoddessTrait[bool] = GoddessTrait(
    "progressed_last_turn", False, bears_on_text=False
)
NAMED: GoddessTrait[tuple[str, ...]] = GoddessTrait(
    "censor_names", (), bears_on_text=False, kept_by=KeptBy.BOTH, has_key=False
)
"""For each of a seat's Censors, its index, a space, and the id of the card that it names."""
PREPARED = GoddessZone("prepared", Audience.BOTH, shown="shelf", term=PLOT, has_key=False)
ACHIEVED = GoddessZone("achieved", Audience.BOTH, shown="tray", term="achieved", icon="laurel")
MASK_MOVED: Trigger[int] = Trigger("a seat's mask moved to the next act")

cards = Script(
    zones=(PREPARED, ACHIEVED),
    traits=(ACT, WILL, PROGRESS, PROGRESSED, PROGRESSED_LAST_TURN, NAMED),
    classes=(CardClass(PLOT, PLOT), CardClass(WILL_CLASS, WILL_CLASS)),
    numbers=(STEPS,),
)


def act(side: Side) -> Act:
    return ACTS[side.trait(ACT)] if side.has(ACT) else NO_ACT


def plot(side: Side) -> Face | None:
    """The side that is up of the prepared plot."""
    return next(map(side.duel.face, side.pile(PREPARED)), None)


def will_side(state: DuelState, seat: int, front: Face) -> Face:
    hers = (face for her in state.goddesses[seat] for face in her.reference)
    return next(face for face in hers if face.id == front.id + WILL_SIDE)


def will_side_up(owner: Play, identity: Identity) -> None:
    if owner.trait(WILL) and owner.zone is PREPARED:
        identity.face = will_side(owner.duel.state, owner.seat, identity.face)


for _key in CONDITIONS:
    if not _key.endswith("_will"):
        cards.forced(_key, IDENTITY)(will_side_up)


# ---- Preparing a plot ----


async def name_one(play: Play, pick: Pick, prompt: Phrase, habit: Habit) -> str | None:
    default = None if pick.least else PASS
    move = await play.duel.ask(
        GuidedDecision(play.seat, Kind.CARDS, pick.moves(), default, prompt, pick=pick, habit=habit)
    )
    return next(iter(move.cards), None)


def promising(here: Act, spare: Mapping[str, Card]) -> tuple[str, ...]:
    """The sides that have a line to take."""
    fronts = {card.face.key: name for name, card in spare.items()}
    sides = fronts if here.plain else {}
    if here.trials:
        sides = sides | {f"{key}_will": name + WILL_SIDE for key, name in fronts.items()}
    return tuple(sides[key] for key in CONDITIONS if key in sides)


async def prepare(play: Play, *zones: Zone, optional: bool) -> Zone | None:
    """Says where the plot came from, if one was prepared. An old plot's token can mark it [FAQ]."""
    duel, here, old = play.duel, act(play), play.pile(PREPARED)
    spare = {c.face.id: c for zone in zones for c in play.pile(zone) if c.face.back == PLOT}
    if not (play.has(ACT) and spare and (old or play.dust or play.aura)):
        return None
    fronts = sorted(spare)
    ids = (*fronts, *(front + WILL_SIDE for front in fronts))
    places = tuple(duel.state.piles.place(spare[front]).key for front in fronts) * 2
    lines = (
        "either" if bool(here.plain) == bool(here.trials) else "plain" if here.plain else "trial"
    )
    habit = Habit.always("lowest_plot", Move("choose", (ids[0 if here.plain else len(fronts)],)))
    if old and optional:
        habit = Habit.always("keeps_plot", PASS)
    pick = Pick(ids, int(not optional), 1, places=places, likely=promising(here, spare))
    if (chosen := await name_one(play, pick, play.ask(f"plot.{lines}"), habit)) is None:
        return None
    clear_plot(play, SET_ASIDE)
    card = spare[chosen.removesuffix(WILL_SIDE)]
    prompt = play.ask("plot.token", n=1)
    amounts = [n for n, held in enumerate((play.dust, play.aura)) if held]
    from_aura = await choices.number(duel, play.seat, Kind.CHARGE, amounts, prompt)
    play.set_trait(WILL, chosen != card.face.id)
    source = duel.move_card(card, PREPARED.places[play.seat])
    note(play, story.PREPARED)
    play.tell("prepare_plot", "plot_prepared", card=chosen)
    await play.put(MY_AURA if from_aura else DUST, card, 1)
    return source.zone


def clear_plot(play: Play, zone: Zone) -> None:
    for card in play.pile(PREPARED):
        tokens.sweep(play.duel, card, DUST)
        play.duel.move_card(card, zone.places[play.seat])
        play.set_trait(WILL, False)
        play.set_trait(PROGRESS, 0)
        if zone is SET_ASIDE:
            play.tell(PLOT, "plot_dropped", card=card.face.id)


# ---- The turn as her plots see it ----

cards.her_query(NOTE_MOVE)(story.note_move)


@cards.her_query(NOTE_ARROW)
def note_arrow(play: Play, _: Arrow) -> None:
    note(play, story.ARROW)


def is_noteworthy(_: Play, played: Play) -> bool:
    return played.how is How.REACTION or played.card.subtype == "full_power"


@cards.her_trigger(CARD_PLAYED, is_noteworthy, instant=True)
async def note_play(play: Play, played: Play) -> None:
    if played.how is How.REACTION:
        note(play, story.REACTION)
    if played.card.subtype == "full_power":
        note(play, story.FULL_POWER)


def this_turn(side: Side) -> Turn:
    return Turn(side.duel.state, side.seat, side.distance)


def readings(side: Side) -> dict[str, int]:
    face = plot(side)
    count, needed, _ = CONDITIONS[face.key] if face else (None, 0, 0)
    return {
        "plot_steps": face.numbers[STEPS] if face else 0,
        "plot_count": min(needed, count(this_turn(side))) if count else 0,
        "plot_needed": needed,
        "plot_stalled": bool(side.did(story.STALLED)),
    }


cards.readings = readings


def plot_is_met(play: Play, _: int) -> bool:
    return (face := plot(play)) is not None and CONDITIONS[face.key].is_met(this_turn(play))


@cards.her_trigger(END_PHASE, plot_is_met)
async def progress(play: Play, _: int) -> None:
    face, step, will = plot(play), play.trait(PROGRESS) + 1, play.trait(WILL)
    assert face is not None
    play.set_trait(PROGRESSED, True)
    if step < face.numbers[STEPS]:
        play.set_trait(PROGRESS, step)
        play.tell(STEPS, "plot_progressed", card=face.id, n=step, total=face.numbers[STEPS])
        return
    play.tell("achieved", "plot_achieved", card=face.id)
    clear_plot(play, ACHIEVED)
    await play.duel.settle()
    await move_mask(play, will)


# ---- The story board ----


async def move_mask(play: Play, will: bool) -> None:
    here = act(play)
    if not (ways := here.ways(will)):
        play.tell("story_board", "mask_stays")
        return
    moves = {Move("option", number=here.lines.index(name) + 1): name for name in ways}
    labels = {move: phrase("option.act", **told(name)) for move, name in moves.items()}
    name = moves[await choices.named_option(play.duel, play.seat, phrase("ask.next_act"), labels)]
    left = play.trait(ACT)
    play.set_trait(ACT, name)
    play.tell("act", "mask_moved", left=left, reached=name, **told(name))
    play.duel.announce(MASK_MOVED, play.seat)
    await play.duel.settle()
    await resolve_colour(play)
    if name == story.FINALE:
        await play.win()


def told(name: str) -> dict[str, str | int]:
    return {"term_colour": f"act_{ACTS[name].colour}", "value": ACTS[name].value}


async def resolve_colour(play: Play) -> None:
    match act(play).colour:
        case "red":
            await play.foe.take_damage(None, 1)
        case "purple":
            await play.basic_actions(up_to=1)
        case "green":
            chosen = await play.pick(play.pile(COVERED), play.ask("must_under_deck"), most=1)
            await handling.under_deck(play.duel, play.seat, chosen)


def is_on_yellow(state: DuelState, seat: int) -> bool:
    return ACTS[state.trait(ACT, seat)].colour == "yellow"


@cards.her_query(ATTACK, only_while=is_on_yellow)
def yellow_act(play: Play, live: LiveStats) -> None:
    if live.attack.seat == play.seat and live.attack.back is not None:
        live.add(0, 1)


# ---- Her cards ----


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


@cards.her_query(NOTE_TURN)
def remember_progress(play: Play, _: int) -> None:
    if play.trait(PROGRESSED) or play.trait(PROGRESSED_LAST_TURN):
        play.set_trait(PROGRESSED_LAST_TURN, play.trait(PROGRESSED))
        play.set_trait(PROGRESSED, False)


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


# ---- Twists, scenarios and the computer players ----


async def prepare_by_twist(play: Play) -> None:
    await prepare(play, SET_ASIDE, optional=True)


cards.twist_acts["prepare"] = prepare_by_twist
cards.twist_counts[PLOT] = lambda side: len(side.pile(PREPARED)) if side.has(ACT) else None


def lay_plot(state: DuelState, seat: int, faces: Sequence[Face]) -> None:
    for face in faces:
        front = face.id.removesuffix(WILL_SIDE)
        if face.back not in (PLOT, WILL_CLASS) or state.piles(PREPARED, seat):
            raise InputError("fault.position.misplaced", card=face.name)
        if any(card.face.id == front for card in state.piles(ACHIEVED, seat)):
            raise InputError("fault.position.misplaced", card=face.name)
        card = next((c for c in state.piles(SET_ASIDE, seat) if c.face.id == front), None)
        if card is None:
            hers = (each for her in state.goddesses[seat] for each in her.cards)
            card = state.piles.create(next(f for f in hers if f.id == front), seat, PREPARED)
        else:
            state.piles.move(card, PREPARED.places[seat])
        state.tokens[card] = 1
        state.traits[WILL.keys[seat]] = face.id != front


def lay_censored(state: DuelState, seat: int, faces: Sequence[Face]) -> None:
    censors = [card for card in state.piles(ENHANCEMENTS, seat) if card.face.key == "censor"]
    for face in faces[len(censors) :]:
        raise InputError("fault.position.misplaced", card=face.name)
    names = {card.index: face.id for card, face in zip(censors, faces, strict=False)}
    state.traits[NAMED.keys[seat]] = as_trait(names)


cards.scenario_keys = (
    ScenarioKey(
        PLOT, lambda side: Cards((face.id,) if (face := plot(side)) else ()), CARD_LIST, lay_plot
    ),
    ScenarioKey(
        "censored",
        lambda side: Cards(tuple(censored(side.duel.state, side.seat).values())),
        CARD_LIST,
        lay_censored,
        kept_by=KeptBy.BOTH,
    ),
)


_ACT_WORTH = {
    **{START: 0, "1a": 25, "1b": 25, "2a": 35, "2b": 45, "2c": 0, "3a": 48, "3b": 58, "3c": 75},
    **{"3d": 10, "4a": 70, "4b": 75, "5a": 85, "5b": 90, "5c": 90, story.FINALE: 180},
}
"""In tenths of an upgrade. The shortcut by 2c is worth little, since it ends at a trial."""
_RED_WORTH = 15
_PATIENCE = 0.12
"""A step that is met in this share of turns halves the worth of what it leads to."""


def headway(state: DuelState, seat: int) -> int:
    """Her act's worth, and as much of the next one's as her plot is likely to bring."""
    name, will = state.trait(ACT, seat), state.trait(WILL, seat)
    here, ways, prepared = _ACT_WORTH[name], ACTS[name].ways(will), state.piles(PREPARED, seat)
    if not (prepared and ways):
        return here
    face = prepared[0].face
    face = will_side(state, seat, face) if will else face
    condition, left = CONDITIONS[face.key], face.numbers[STEPS] - state.trait(PROGRESS, seat)
    if state.step == Step.MAIN:
        left -= condition.is_met(Turn(state, seat, state.tokens[DISTANCE]))
    best = max([_ACT_WORTH[way] + _RED_WORTH * (ACTS[way].colour == "red") for way in ways])
    return here + round((best - here) * (condition.odds / (condition.odds + _PATIENCE)) ** left)


def specials_censored(state: DuelState, seat: int) -> int:
    names = censored(state, seat).values() if state.trait(NAMED, seat) else ()
    return sum(name in unspent_specials(state, 1 - seat) for name in names)


cards.appraisals = (
    (Worth("upgrades", 0.1, most=_ACT_WORTH[story.FINALE]), headway),
    (Worth("stores", 2, most=1), specials_censored),
)
