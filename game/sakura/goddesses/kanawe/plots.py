"""What Kanawe adds to the game: preparing a plot, achieving it, and moving the mask [A 18]."""

from collections.abc import Mapping

from game.engine.decisions import PASS, Move, Pick
from game.engine.hooks import Trigger
from game.engine.words import Phrase, phrase
from game.engine.zones import Audience, Zone
from game.sakura.goddesses.kanawe import story
from game.sakura.goddesses.kanawe.story import ACTS, CONDITIONS, NO_ACT, START, Act, Turn, note
from game.sakura.rules import choices, handling, tokens
from game.sakura.rules.attack_stats import LiveStats
from game.sakura.rules.board import COVERED, DUST, SET_ASIDE
from game.sakura.rules.card_context import MY_AURA, Play
from game.sakura.rules.choices import GuidedDecision, Habit, Kind
from game.sakura.rules.declarations import CardClass, GoddessTrait, GoddessZone, KeptBy
from game.sakura.rules.faces import Card, Face
from game.sakura.rules.hooks import (
    ATTACK,
    CARD_PLAYED,
    END_PHASE,
    IDENTITY,
    NOTE_ARROW,
    NOTE_MOVE,
    NOTE_TURN,
    Arrow,
    Identity,
)
from game.sakura.rules.script import Script
from game.sakura.rules.side import Side
from game.sakura.rules.state import DuelState
from game.sakura.rules.turn_state import How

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
ACHIEVED = GoddessZone(
    "achieved",
    Audience.BOTH,
    shown="tray",
    term="achieved",
    icon="laurel",
    holds=lambda face: face.back == PLOT,
)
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


async def prepare_by_twist(play: Play) -> None:
    await prepare(play, SET_ASIDE, optional=True)


cards.twist_acts["prepare"] = prepare_by_twist
cards.twist_counts[PLOT] = lambda side: len(side.pile(PREPARED)) if side.has(ACT) else None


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


@cards.her_query(NOTE_TURN)
def remember_progress(play: Play, _: int) -> None:
    if play.trait(PROGRESSED) or play.trait(PROGRESSED_LAST_TURN):
        play.set_trait(PROGRESSED_LAST_TURN, play.trait(PROGRESSED))
        play.set_trait(PROGRESSED, False)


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
