"""The steps of a turn (P1 to P6)."""

from collections.abc import Callable, Coroutine
from typing import TYPE_CHECKING, Any

from game.engine.decisions import PASS, Move
from game.engine.events import TurnBegan
from game.engine.words import Phrase, phrase
from game.spirit import actions, choices, effects, field, players
from game.spirit.board import BOOSTED, FIELD, HAND, MANA, OPENING_HAND, VANISHED
from game.spirit.events import TurnEnded
from game.spirit.hooks import NEXT_DAWN, TURN_END
from game.spirit.state import Step

if TYPE_CHECKING:
    from game.spirit.spirit_game import SpiritGame


async def _deal(game: "SpiritGame") -> None:
    state = game.state
    for seat in (state.active, 1 - state.active):
        players.draw(game, seat, OPENING_HAND)
    state.step = Step.DRAW


async def _draw(game: "SpiritGame") -> None:
    state = game.state
    game.emit(TurnBegan(state.active, state.turn))
    players.draw(game, state.active, 1)
    state.step = Step.MANA


async def _place_mana(game: "SpiritGame") -> None:
    def explain(move: Move) -> Phrase | None:
        return effects.not_in_hand(move) if move.verb == "mana" and move.cards else None

    seat = game.state.active
    about = choices.by_id("mana", game.state.piles(HAND, seat))
    prompt = phrase("spirit.ask.mana")
    move = await game.ask(choices.question(seat, choices.Kind.MANA, about, prompt, explain))
    if move != PASS:
        game.move_card(about[move][0], MANA.places[seat])
        players.change_mana(game, seat, active=1)
    game.state.step = Step.DAWN


async def _dawn(game: "SpiritGame") -> None:
    state, seat = game.state, game.state.active
    players.change_mana(game, seat, active=state.spent[seat], spent=-state.spent[seat])
    for card in state.piles(FIELD, seat):
        if state.units[card].frozen:
            game.mark(card, frozen=False)
        elif state.units[card].inactive:
            game.mark(card, inactive=False)
    field.check_power(game, seat)  # A thaw can end a static bonus.
    effects.release_delayed(game, NEXT_DAWN, (seat,))
    for card in state.piles(FIELD, seat):
        game.trigger(card, "dawn")
    await effects.settle(game)
    state.step = Step.MAIN


async def _main(game: "SpiritGame") -> None:
    if not await actions.take_action(game):
        game.state.step = Step.END


async def _end(game: "SpiritGame") -> None:
    state, seat = game.state, game.state.active
    effects.release_delayed(game, TURN_END, (seat, 1 - seat))
    await effects.settle(game)
    for card in state.piles(BOOSTED, seat):
        game.move_card(card, VANISHED.places[seat])
        unspent = int(state.boost_unspent)
        players.change_mana(game, seat, active=-unspent, spent=unspent - 1)
    state.boost_unspent = False
    for card, unit in list(state.units.items()):
        if unit.fresh or unit.used or unit.sheltered:
            game.mark(card, fresh=False, used=False, sheltered=False)
    game.emit(TurnEnded(seat))
    state.turn += 1
    state.active = 1 - seat
    state.step = Step.DRAW


STEPS: dict[str, Callable[["SpiritGame"], Coroutine[Any, Any, None]]] = {
    Step.DEAL: _deal,
    Step.DRAW: _draw,
    Step.MANA: _place_mana,
    Step.DAWN: _dawn,
    Step.MAIN: _main,
    Step.END: _end,
}
