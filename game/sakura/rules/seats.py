"""The rules that depend on who sits in a seat. The automa overrides them; nothing asks which."""

from collections.abc import Awaitable
from typing import TYPE_CHECKING, Any

from game.engine.decisions import PASS, Decision, Move
from game.engine.state import Trait
from game.engine.words import phrase
from game.engine.zones import SEATS, Zone
from game.sakura.rules import (
    card_play,
    choices,
    drawing,
    enhancements,
    main_phase,
    reactions,
    tokens,
    triggers,
    vigor,
)
from game.sakura.rules.board import (
    DRAWS_PER_TURN,
    ENHANCEMENTS,
    FLARE,
    HAND,
    HAND_LIMIT,
    IN_USE,
    SPECIALS,
)
from game.sakura.rules.faces import SPECIAL, Card, Face
from game.sakura.rules.hooks import HAND_SIZE, INSTEAD_OF_REBUILD, Amount, Flow
from game.sakura.rules.turn_state import Attack, How, PlayOptions

if TYPE_CHECKING:
    from game.sakura.rules.duel import Duel

REBUILD = Move("rebuild")
_ASK_REBUILD = phrase("ask.rebuild")


class SeatRules:
    """A player bound by the printed rules. Holds no state of its own."""

    name = "player"
    zones: tuple[Zone, ...] = ()
    traits: tuple[Trait[Any], ...] = ()
    hand_zone = HAND
    pays_costs = True
    regains_specials = True
    keeps_secrets = True

    @property
    def passive(self) -> "SeatRules":
        """The same seat in a look-ahead, where it must not turn up any new card by itself."""
        return self

    def hand(self, duel: "Duel", seat: int) -> tuple[Card, ...]:
        return duel.state.piles.by_place.get(HAND.places[seat], ())

    def heeds_terminal(self, duel: "Duel", seat: int) -> bool:
        return True

    def purse(self, duel: "Duel", seat: int, card: Card) -> int:
        """The flare that a card's cost would be paid from."""
        return duel.state.tokens[FLARE[seat]]

    def carried(self, duel: "Duel", card: Card) -> int:
        """How many of the tokens on a card are the seat's flare, and none of the card's own."""
        return 0

    def unused_zone(self, face: Face) -> Zone:
        """Where a special that is gained face down goes, on top."""
        return SPECIALS

    def has_used_other_specials(self, duel: "Duel", seat: int, but: Card) -> bool:
        """One that is resolving, or in play as an enhancement, is not used [7-1-11]."""
        state = duel.state
        return not any(
            card is not but and card.face.back == SPECIAL and state.owner(card) == seat
            for zone in (SPECIALS, IN_USE, ENHANCEMENTS)
            for holder in SEATS
            for card in state.piles(zone, holder)
        )

    def would_pick(
        self, duel: "Duel", seat: int, card: Card, options: PlayOptions, must: bool
    ) -> bool:
        """Whether a card is on offer to an effect that plays it.

        Where picking one is compulsory, a player may pick one that cannot be played [FAQ].
        """
        return must or not card_play.refusal(duel, seat, card, How.EFFECT, options.against, options)

    def answer(self, duel: "Duel", decision: Decision) -> Awaitable[Move]:
        return duel.put(decision)

    async def mulligan(self, duel: "Duel", seat: int) -> None:
        hand = duel.hand(seat)
        prompt, kind = phrase("ask.mulligan"), choices.Kind.MULLIGAN
        cards = await choices.cards(
            duel, seat, hand, prompt, least=0, most=len(hand), ordered=True, kind=kind
        )
        drawing.put_under_deck(duel, seat, cards)
        await drawing.draw(duel, seat, len(cards))

    async def upkeep(self, duel: "Duel", seat: int) -> None:
        """The start phase's fixed steps, which a player's first turn skips [8-1-3]."""
        vigor.gain(duel, seat, 1)
        await enhancements.decay(duel)
        prompt = _ASK_REBUILD
        if duel.hears(INSTEAD_OF_REBUILD) and (
            offers := triggers.due(duel, INSTEAD_OF_REBUILD, seat)
        ):
            prompt = phrase("ask.rebuild_or_instead", card=offers[0].play.name)
        decision = Decision(seat, choices.Kind.REBUILD, (PASS, REBUILD), PASS, prompt)
        if await duel.ask(decision) == REBUILD:
            await drawing.rebuild(duel, seat, hurts=True)
        await drawing.draw(duel, seat, DRAWS_PER_TURN)

    def main_move(self, duel: "Duel", seat: int) -> Awaitable[bool]:
        """Do one thing in the main phase, and say whether it goes on."""
        return main_phase.take_move(duel, seat)

    async def finish_turn(self, duel: "Duel", seat: int) -> None:
        limit = HAND_LIMIT
        if duel.hears(HAND_SIZE):
            limit = duel.amount(HAND_SIZE, Amount(seat, limit))
        if (excess := len(duel.hand(seat)) - limit) > 0:
            prompt = phrase("ask.hand_limit", n=excess, limit=limit)
            await drawing.cover_from_hand(duel, seat, excess, prompt)

    async def meet_attack(self, duel: "Duel", seat: int, attack: Attack) -> None:
        await reactions.open_window(duel, seat, attack)

    async def face_empty_deck(self, duel: "Duel", seat: int) -> bool:
        """A draw finds the deck empty. Says whether there is now a card to draw."""
        await drawing.suffer_impatience(duel, seat)
        return False

    async def gain_flare(self, duel: "Duel", seat: int, flow: Flow) -> int:
        tokens.shift(duel, flow)
        return flow.amount


PLAYER = SeatRules()
