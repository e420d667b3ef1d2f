"""The automa as a seat: where its rules differ from a player's."""

from typing import TYPE_CHECKING

from game.engine.decisions import Decision, Move
from game.sakura import drawing
from game.sakura.automa import answers, kit, queue, specials
from game.sakura.automa.kit import QUEUE, say
from game.sakura.board import COVERED, DECK, DISCARD
from game.sakura.faces import SPECIAL, Card
from game.sakura.hooks import Flow
from game.sakura.seats import SeatRules
from game.sakura.state import Attack

if TYPE_CHECKING:
    from game.sakura.duel import Duel


class PassiveAutoma(SeatRules):
    """The automa in a look-ahead: it draws nothing against attacks, and its ladder is off."""

    name = "automa"
    zones = (QUEUE, kit.WEAK, kit.STRONG, kit.STRANDED, kit.REPLACED)
    traits = (kit.MOVEMENT, kit.SPECIALS_DRAWN, kit.FATE, kit.VARIANTS)
    hand_zone = QUEUE
    pays_costs = False
    regains_specials = False

    def hand(self, duel: "Duel", seat: int) -> tuple[Card, ...]:
        return tuple(card for card in duel.state.piles(QUEUE, seat) if card.face.back != SPECIAL)

    def heeds_terminal(self, duel: "Duel", seat: int) -> bool:
        return duel.state.active != seat

    async def answer(self, duel: "Duel", decision: Decision) -> Move:
        return answers.answer(duel, decision)

    async def mulligan(self, duel: "Duel", seat: int) -> None:
        """It takes none (R13)."""

    async def upkeep(self, duel: "Duel", seat: int) -> None:
        await queue.start_phase(duel, seat)

    async def main_move(self, duel: "Duel", seat: int) -> bool:
        return await queue.try_next_card(duel, seat)

    async def finish_turn(self, duel: "Duel", seat: int) -> None:
        """The queue has no limit (R13)."""

    async def meet_attack(self, duel: "Duel", seat: int, attack: Attack) -> None:
        """Nothing waiting in the queue may react (R9)."""

    async def face_empty_deck(self, duel: "Duel", seat: int) -> bool:
        piles = duel.state.piles
        if piles(DISCARD, seat) or piles(COVERED, seat):
            say(duel, seat, "rebuilds")
            await drawing.rebuild(duel, seat, hurts=False)
        return bool(piles(DECK, seat))


class Automa(PassiveAutoma):
    @property
    def passive(self) -> SeatRules:
        return _PASSIVE

    async def meet_attack(self, duel: "Duel", seat: int, attack: Attack) -> None:
        """Each attack card of the player's turn makes it draw, and that card may react (R8)."""
        has_cards = any(duel.state.piles(zone, seat) for zone in (DECK, DISCARD, COVERED))
        if attack.how is not None and duel.state.active != seat and has_cards:
            say(duel, seat, "attacked")
            for card in await drawing.draw(duel, seat, 1):
                await specials.react(duel, seat, card, attack)

    async def gain_flare(self, duel: "Duel", seat: int, flow: Flow) -> int:
        return await specials.gain_flare(duel, seat, flow)


_PASSIVE = PassiveAutoma()
AUTOMA = Automa()
