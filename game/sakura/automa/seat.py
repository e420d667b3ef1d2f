"""The automa as a seat: where its rules differ from a player's."""

from typing import TYPE_CHECKING

from game.engine.decisions import Decision, Move
from game.engine.zones import Zone
from game.sakura.automa import answers, kit, queue, specials, trials
from game.sakura.automa.kit import QUEUE, say
from game.sakura.rules import drawing, reactions
from game.sakura.rules.board import COVERED, DECK, DISCARD, ENHANCEMENTS, SPECIALS, USED
from game.sakura.rules.faces import SPECIAL, Card, Face
from game.sakura.rules.hooks import Flow
from game.sakura.rules.seats import SeatRules
from game.sakura.rules.turn_state import Attack, PlayOptions

if TYPE_CHECKING:
    from game.sakura.rules.duel import Duel

_OTHER_SPECIALS = 2


class PassiveAutoma(SeatRules):
    """The automa in a look-ahead: it draws nothing against attacks, and its ladder is off."""

    name = "automa"
    zones = (QUEUE, kit.WEAK, kit.STRONG, kit.STRANDED, kit.REPLACED)
    traits = (kit.MOVEMENT, kit.SPECIALS_DRAWN, kit.FATE, kit.VARIANTS)
    hand_zone = QUEUE
    pays_costs = False
    regains_specials = False
    keeps_secrets = False

    def hand(self, duel: "Duel", seat: int) -> tuple[Card, ...]:
        return tuple(card for card in duel.state.piles(QUEUE, seat) if card.face.back != SPECIAL)

    def heeds_terminal(self, duel: "Duel", seat: int) -> bool:
        return duel.state.active != seat

    def purse(self, duel: "Duel", seat: int, card: Card) -> int:
        """What a special carries stands for the flare that it would be paid from (R21)."""
        return self.carried(duel, card)

    def carried(self, duel: "Duel", card: Card) -> int:
        state = duel.state
        if state.piles.place(card).zone is QUEUE:
            return state.tokens.get(card, 0)
        turn_records = reversed(state.turn_records)
        loads = (
            record.amount
            for record in turn_records
            if (record.kind, record.card) == (kit.CARRYING, card)
        )
        return min(next(loads, 0), state.tokens.get(card, 0))

    def unused_zone(self, face: Face) -> Zone:
        return SPECIALS if face.automa == "aside" else kit.special_deck(face)

    def has_used_other_specials(self, duel: "Duel", seat: int, but: Card) -> bool:
        """It has played two others, and has none queued (R23)."""
        state = duel.state
        shown = state.piles(USED, seat) + state.piles.both(ENHANCEMENTS)
        played = [c for c in shown if c.face.back == SPECIAL and state.owner(c) == seat]
        queued = any(card.face.back == SPECIAL for card in state.piles(QUEUE, seat))
        return len(set(played) - {but}) >= _OTHER_SPECIALS and not queued

    def would_pick(
        self, duel: "Duel", seat: int, card: Card, options: PlayOptions, must: bool
    ) -> bool:
        """It skips any card that it would have to play and cannot use (R4)."""
        return not trials.objection(duel, seat, card, options.against, options)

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
        drawn: list[Card] = []
        provoked = attack.how is not None and duel.state.active != seat
        if provoked and has_cards:
            say(duel, seat, "attacked")
            drawn = await drawing.draw(duel, seat, 1)
        others = reactions.other_answers(duel, seat, attack)
        if others and others.habit:
            say(duel, seat, f"habit.{others.habit.reason}")
            await others.moves[others.habit.answer()][1]()
        elif provoked and not (drawn and await specials.react(duel, seat, drawn[0], attack)):
            await specials.react_from_beside(duel, seat, attack)

    async def gain_flare(self, duel: "Duel", seat: int, flow: Flow) -> int:
        return await specials.gain_flare(duel, seat, flow)


_PASSIVE = PassiveAutoma()
AUTOMA = Automa()
