"""One player as card text refers to them: what can be read of them, and done to them."""

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any

import msgspec

from game.engine.decisions import Move
from game.engine.state import Trait, W
from game.engine.words import Phrase, phrase
from game.engine.zones import Zone
from game.sakura.rules import basics, choices, damage, drawing, endings, handling, tokens, vigor
from game.sakura.rules.attack_stats import TAKES_BOTH
from game.sakura.rules.board import AURA, DECK, DISCARD, DUST, FLARE, LIFE, SET_ASIDE, Area
from game.sakura.rules.choices import Habit
from game.sakura.rules.declarations import GoddessArea
from game.sakura.rules.events import Announced
from game.sakura.rules.faces import Card, Face
from game.sakura.rules.hooks import MAY, Damage, Flow, Permit
from game.sakura.rules.turn_state import PLAYED, TurnRecord

if TYPE_CHECKING:
    from game.sakura.rules.duel import Duel


class Side(msgspec.Struct, eq=False):
    duel: "Duel"
    seat: int

    @property
    def foe(self) -> "Side":
        return Side(self.duel, 1 - self.seat)

    @property
    def distance(self) -> int:
        return self.duel.distance

    @property
    def dust(self) -> int:
        return self.duel.state.tokens[DUST]

    @property
    def life(self) -> int:
        return self.duel.state.tokens[LIFE[self.seat]]

    @property
    def aura(self) -> int:
        return self.duel.state.tokens[AURA[self.seat]]

    @property
    def flare(self) -> int:
        return self.duel.state.tokens[FLARE[self.seat]]

    @property
    def vigor(self) -> int:
        return self.duel.state.vigor[self.seat]

    @property
    def hand(self) -> tuple[Card, ...]:
        return self.duel.hand(self.seat)

    @property
    def is_active(self) -> bool:
        return self.duel.state.active == self.seat

    def pile(self, zone: Zone) -> tuple[Card, ...]:
        return self.duel.state.piles(zone, self.seat)

    def secret_cards(self) -> list[Card]:
        """Those that the opponent cannot place, and so must reckon with behind any such back."""
        state, foe = self.duel.state, 1 - self.seat
        hiding = (
            zone for zone in state.zones(self.seat) if foe in zone.places[self.seat].hidden_from
        )
        return [c for zone in hiding for c in self.pile(zone) if not state.piles.knows(foe, c)]

    def find(self, zone: Zone, key: str) -> Card | None:
        """A card of this player's by the name printed on it, whatever it copies."""
        return next((card for card in self.pile(zone) if card.face.key == key), None)

    def did(self, kind: str) -> list[TurnRecord]:
        return self.duel.state.did(self.seat, kind)

    @property
    def played(self) -> list[tuple[Card, Face]]:
        """The cards that they have played this turn, in order, each with what it was played as."""
        return [(d.card, d.copied or self.duel.face(d.card)) for d in self.did(PLAYED) if d.card]

    def has(self, part: Zone | Trait[Any] | GoddessArea) -> bool:
        """Whether a mechanism is theirs. Someone who only borrows a card lacks it [FAQ]."""
        for goddess in self.duel.state.goddesses[self.seat]:
            if part in goddess.traits or part in goddess.zones or part in goddess.areas:
                return True
        return False

    def trait(self, trait: Trait[W]) -> W:
        return self.duel.state.trait(trait, self.seat)

    def set_trait(self, trait: Trait[W], value: W) -> None:
        self.duel.set_trait(trait, self.seat, value)

    def tell(self, term: str, key: str, /, **values: str | int) -> None:
        """Say to both players what a mechanism has done."""
        if self.duel.log is not None:
            says = phrase(f"told.{key}", who=self.seat, **values)
            self.duel.emit(Announced(self.seat, term, says))

    async def gain_vigor(self, amount: int) -> None:
        vigor.gain(self.duel, self.seat, amount)

    async def set_vigor(self, amount: int) -> None:
        vigor.become(self.duel, self.seat, amount)

    async def lose_vigor(self, amount: int) -> None:
        await self.set_vigor(self.vigor - amount)

    def can_pay_vigor(self, amount: int) -> bool:
        banned = self.duel.query(MAY, Permit("pay_vigor", self.seat)).refusal
        return self.vigor >= amount and not banned

    async def flinch(self) -> None:
        vigor.set_flinch(self.duel, self.seat, True)

    async def draw(self, count: int) -> None:
        await drawing.draw(self.duel, self.seat, count)

    async def rebuild(self) -> None:
        await drawing.rebuild(self.duel, self.seat, hurts=False)

    async def take_damage(self, aura: int | None, life: int | None, *, both: bool = False) -> bool:
        keywords = frozenset((TAKES_BOTH,) * both)
        return await damage.deal(self.duel, Damage(self.seat, aura, life, "effect", None, keywords))

    async def take_flare_damage(self, amount: int) -> bool:
        return await damage.deal(self.duel, Damage(self.seat, None, None, "effect", flare=amount))

    async def take_basic(self, action: basics.BasicAction) -> None:
        """One that an effect names is taken even if nothing moves [9-6]."""
        if not basics.ban(self.duel, self.seat, action):
            await basics.take(self.duel, self.seat, action, named=True)

    async def give_up(self, count: int, zones: Sequence[Sequence[Area]], card: str) -> None:
        """Send tokens to dust from among some of their own areas, split as they like."""
        held = self.duel.state.tokens
        left = {zone[self.seat]: held[zone[self.seat]] for zone in zones}
        for owed in range(count, 0, -1):
            areas = {Move(area.name): area for area in left if left[area]}
            if not areas:
                break
            move = next(iter(areas))
            if sum(left.values()) > owed:
                labels = {
                    m: phrase("option.give_up", term=a.name, n=left[a]) for m, a in areas.items()
                }
                prompt = phrase("ask.give_up", card=card, n=owed)
                habit = Habit.always("gives_up", move)
                move = await choices.named_option(self.duel, self.seat, prompt, labels, habit)
            left[areas[move]] -= 1
        with tokens.at_once(self.duel):
            for area, kept in left.items():
                flow = Flow(area, DUST, held[area] - kept, "effect", self.seat)
                await tokens.move(self.duel, flow)
        await self.duel.settle()

    async def discard(self, cards: Iterable[Card]) -> None:
        await handling.send(self.duel, cards, DISCARD)

    async def discard_one(self, eligible: Callable[[Face], bool], prompt: Phrase) -> None:
        """From the hand. A player who cannot obey shows their hand as proof [10-24]."""
        among = [card for card in self.hand if eligible(self.duel.face(card))]
        if not among:
            await self.reveal_hand()
            return
        secret = len(self.hand) > 1
        await self.discard(
            await choices.cards(self.duel, self.seat, among, prompt, most=1, always_asked=secret)
        )

    async def discard_top(self, count: int) -> None:
        await self.discard(self.pile(DECK)[:count])

    async def cover_top(self, count: int) -> None:
        await handling.cover(self.duel, self.pile(DECK)[:count])

    async def receive(self, card: Card, zone: Zone, *, top: bool = False) -> None:
        """Become the card's owner, and put it in a zone."""
        self.duel.state.set_owner(card, self.seat)
        self.duel.move_card(card, zone.places[self.seat], top=top)
        await self.duel.settle()

    async def receive_in_hand(self, card: Card) -> None:
        await self.receive(card, self.duel.state.seats[self.seat].hand_zone)

    async def receive_unused(self, card: Card) -> None:
        zone = self.duel.state.seats[self.seat].unused_zone(card.face)
        await self.receive(card, zone, top=zone.ordered)

    async def gain_special(self, key: str) -> None:
        """Take a set-aside special, unused, if it is there."""
        if card := self.find(SET_ASIDE, key):
            await self.receive_unused(card)

    async def pick(
        self,
        among: Sequence[Card],
        prompt: Phrase,
        *,
        most: int,
        least: int | None = None,
        ordered: bool = False,
        secret: bool = False,
        habit: Habit | None = None,
    ) -> list[Card]:
        """Choose among some cards, leaving out any that this player is banned from picking.

        `secret` says that hidden cards decided which are on offer.
        """
        duel = self.duel
        allowed = [card for card in among if handling.may(duel, "pick", card, self.seat)]
        # Being left with one answer could tell the opponent what is hidden.
        secret = secret or any(not duel.state.piles.knows(1 - self.seat, card) for card in among)
        return await choices.cards(
            duel,
            self.seat,
            allowed,
            prompt,
            most=most,
            least=least,
            ordered=ordered,
            always_asked=secret,
            habit=habit,
        )

    async def pick_one(
        self, among: Sequence[Card], prompt: Phrase, *, optional: bool = False, secret: bool = False
    ) -> Card | None:
        least = 0 if optional else 1
        return next(iter(await self.pick(among, prompt, most=1, least=least, secret=secret)), None)

    def cards_in(self, zone: Zone, test: Callable[[Face], bool]) -> list[Card]:
        """The cards of a pile that pass a test, each read as what it now is."""
        return [card for card in self.pile(zone) if test(self.duel.face(card))]

    async def lose(self) -> None:
        await endings.lose(self.duel, self.seat)

    async def win(self) -> None:
        endings.win(self.duel, self.seat)

    async def reveal_hand(self) -> None:
        zone = self.duel.state.seats[self.seat].hand_zone
        self.duel.show(zone.places[self.seat], self.hand)

    async def reveal(self, zone: Zone) -> None:
        self.duel.show(zone.places[self.seat], self.pile(zone))
