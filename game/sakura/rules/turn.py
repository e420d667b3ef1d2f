"""The steps of a duel, from the opening hands through each turn's three phases [4-1, 8]."""

from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING

from game.engine.decisions import Decision, Move
from game.engine.events import TurnBegan
from game.engine.state import Trait
from game.engine.words import phrase
from game.engine.zones import SEATS, Audience
from game.sakura.rules import card_play, checks, drawing, endings, triggers
from game.sakura.rules.board import DECK, ENHANCEMENTS, IN_USE, OPENING_HAND
from game.sakura.rules.choices import Kind
from game.sakura.rules.events import PhaseBegan
from game.sakura.rules.hooks import (
    BEFORE_ACTION,
    DUEL_OPENS,
    END_PHASE,
    MAIN_PHASE_BEGINS,
    MAIN_PHASE_CLOSES,
    MAIN_PHASE_OPENS,
    MAY,
    NOTE_TURN,
    START_PHASE,
    Permit,
)
from game.sakura.rules.state import Step
from game.sakura.rules.turn_state import PHASES, How, TurnRecord

if TYPE_CHECKING:
    from game.sakura.rules.duel import Duel

MULLIGANS = Trait("mulligan", True, audience=Audience.NOBODY, shared=True)
"""Off in a duel whose decks are stacked."""

_DECLARATIONS = {Move("standard"): How.NORMAL, Move("full-power"): How.FULL_POWER}


_MAIN_BEGAN, _END_BEGAN = ([(TurnRecord(seat, phase),) for seat in SEATS] for phase in PHASES)

_MAIN_PHASE, _END_PHASE = PhaseBegan("main"), PhaseBegan("end")
_MAIN, _END = Step.MAIN, Step.END

THIS_TURN = "turn"
WHOLE_GAME = "game"
WHILE_RESOLVING = "resolving"
"""For an effect that its card ends as it goes on resolving. Ending the phase ends it too."""


def end_of_turn(turn: int) -> str:
    """How long an effect lasts that reaches into a later turn."""
    return f"turn {turn}"


class PhaseEnded(Exception):
    """Unwinds everything pending when an effect ends the phase [10-13]."""


async def step(duel: "Duel") -> None:
    state = duel.state
    seat, began = state.active, state.step
    try:
        if began != _MAIN:
            run, after = _STEPS[began]
            state.step = await run(duel, seat) or after
        elif not await state.seats[seat].main_move(duel, seat):
            state.step = Step.CLOSE_MAIN
    except PhaseEnded:
        await _drop_pending(duel)
        state.step = _AFTER_PHASE[state.step]
        await endings.check(duel)
    if began == _END:
        _pass_turn(duel)


async def _deal(duel: "Duel", first: int) -> None:
    if duel.hears(DUEL_OPENS):
        for seat in (first, 1 - first):
            await checks.phase_effects(duel, DUEL_OPENS, seat)
        duel.state.turn_records = ()
    for seat in (first, 1 - first):
        await drawing.draw(duel, seat, min(OPENING_HAND, len(duel.state.piles(DECK, seat))))


async def _mulligan(duel: "Duel", first: int) -> None:
    if duel.state.trait(MULLIGANS, first):
        for seat in (first, 1 - first):
            await duel.state.seats[seat].mulligan(duel, seat)


async def _start(duel: "Duel", seat: int) -> None:
    state = duel.state
    if duel.log is not None:
        duel.emit(TurnBegan(seat, state.turn))
        duel.emit(PhaseBegan("start"))
    state.turn_start_distance = duel.distance
    if duel.hears(START_PHASE):
        await checks.phase_effects(duel, START_PHASE, seat)
    if state.turn > len(SEATS):
        await state.seats[seat].upkeep(duel, seat)


async def _open_main(duel: "Duel", seat: int) -> Step | None:
    if duel.hears(MAY) and duel.query(MAY, Permit("main_phase", seat)).refusal:
        return Step.END
    duel.emit(_MAIN_PHASE)
    duel.state.turn_records += _MAIN_BEGAN[seat]
    if duel.hears(BEFORE_ACTION):
        await checks.phase_effects(duel, BEFORE_ACTION, seat)
    if duel.hears(MAIN_PHASE_OPENS) and triggers.due(duel, MAIN_PHASE_OPENS, seat):
        options = tuple(_DECLARATIONS)
        decision = Decision(seat, Kind.ACTION, options, options[0], phrase("ask.action"))
        duel.state.action = _DECLARATIONS[await duel.ask(decision)]
    if duel.hears(MAIN_PHASE_OPENS) or duel.hears(MAIN_PHASE_BEGINS):
        await checks.phase_effects(duel, MAIN_PHASE_OPENS, seat, along_with=MAIN_PHASE_BEGINS)
    return None


async def _close_main(duel: "Duel", seat: int) -> None:
    if duel.hears(MAIN_PHASE_CLOSES):
        await checks.phase_effects(duel, MAIN_PHASE_CLOSES, seat)


async def _end(duel: "Duel", seat: int) -> None:
    duel.emit(_END_PHASE)
    duel.state.turn_records += _END_BEGAN[seat]
    if duel.hears(END_PHASE):
        await checks.phase_effects(duel, END_PHASE, seat)
    await duel.state.seats[seat].finish_turn(duel, seat)


def _pass_turn(duel: "Duel") -> None:
    state = duel.state
    if NOTE_TURN in duel.listeners:
        duel.query(NOTE_TURN, state.active)
    state.turn += 1
    state.active = 1 - state.active
    state.terminal = [False, False]
    state.action = None
    state.turn_records = state.boosts = ()
    for effect in state.lasting:
        if effect.until != WHOLE_GAME:
            over = (THIS_TURN, end_of_turn(state.turn - 1))
            duel.set_lasting(each for each in state.lasting if each.until not in over)
            break


async def _drop_pending(duel: "Duel") -> None:
    """Resolving cards go where they would have; empty enhancements leave without their text."""
    state = duel.state
    state.attacks.clear()
    state.fading = ()
    duel.expiring.clear()
    duel.reprieved = False
    duel.gather_listeners()
    for seat in SEATS:
        for card in state.piles(IN_USE, seat):
            play = duel.context(seat, card)
            face = play.fixed = dict(play.played).get(card, play.card)
            state.terminal[seat] |= card_play.is_terminal(duel, seat, card, face)
            if face.type == "enhancement" and state.tokens.get(card):
                duel.move_card(card, ENHANCEMENTS.places[seat])
            else:
                await card_play.leave_use(play)
        for card in state.piles(ENHANCEMENTS, seat):
            if not state.tokens.get(card):
                duel.put_away(card)
    duel.set_lasting(each for each in state.lasting if each.until != WHILE_RESOLVING)
    duel.pending.clear()


_STEPS: dict[str, tuple[Callable[["Duel", int], Awaitable[Step | None]], Step]] = {
    Step.DEAL: (_deal, Step.MULLIGAN),
    Step.MULLIGAN: (_mulligan, Step.START),
    Step.START: (_start, Step.OPEN_MAIN),
    Step.OPEN_MAIN: (_open_main, Step.MAIN),
    Step.CLOSE_MAIN: (_close_main, Step.END),
    Step.END: (_end, Step.START),
}
_AFTER_PHASE: dict[str, Step] = {
    Step.START: Step.OPEN_MAIN,
    Step.OPEN_MAIN: Step.END,
    Step.MAIN: Step.END,
    Step.CLOSE_MAIN: Step.END,
    Step.END: Step.START,
}
