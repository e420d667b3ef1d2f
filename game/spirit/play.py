"""What a card's text is handed: who is acting, on what, and the verbs it may use."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from game.engine.events import Sight
from game.engine.hooks import Lasting, Rule
from game.engine.words import Phrase, phrase
from game.engine.zones import CardView, Zone
from game.spirit import choices, field, picks, players
from game.spirit.board import DECK, HAND, MANA, SUPPLY
from game.spirit.events import EffectActivated, EffectResolved, Withstood
from game.spirit.faces import Card, Face, Picks, Timing

if TYPE_CHECKING:
    from game.spirit.spirit_game import SpiritGame


class Play:
    """One effect of one card. A verb about a card that has gone does nothing (R8)."""

    __slots__ = ("by_opponent", "card", "face", "game", "picked", "seat", "timing", "warned")

    def __init__(self, game: "SpiritGame", card: Card, face: Face, timing: Timing = "cast") -> None:
        self.game = game
        self.card = card
        self.face = face
        self.seat = card.owner
        self.timing = timing
        self.picked: Card | None = None
        self.by_opponent = False
        """For a Fall effect: the opponent destroyed the card."""
        self.warned: tuple[Card, ...] = ()
        """The cards that have had their chance to get out of this effect's way."""

    @property
    def target(self) -> Card:
        assert self.picked is not None
        return self.picked

    @property
    def opposing_anima(self) -> list[Card]:
        return self.game.anima(1 - self.seat)

    @property
    def all_anima(self) -> list[Card]:
        return self.game.anima(self.seat) + self.opposing_anima

    def pile(self, zone: Zone) -> tuple[Card, ...]:
        return self.game.state.piles(zone, self.seat)

    def no_room(self) -> Phrase | None:
        return field.no_room(self.game, self.seat)

    def begin(self) -> None:
        game = self.game
        game.chain.append(self)
        game.emit_seen(
            lambda see: EffectActivated(
                self.seat, see(self.card), self.face.id, self.timing, self.shown_pick(see)
            )
        )

    def shown_pick(self, see: Sight) -> CardView | None:
        """A pick from a deck is not shown, since even its place there is a secret."""
        if self.picked is None or self.game.state.piles.place(self.picked).zone is DECK:
            return None
        return see(self.picked)

    def end(self) -> None:
        self.game.chain.pop()
        self.game.emit(EffectResolved(self.seat, self.face.id))

    def draw(self, amount: int) -> None:
        players.draw(self.game, self.seat, amount)

    def burn(self, amount: int) -> None:
        players.burn(self.game, self.seat, amount)

    def gain_life(self, amount: int) -> None:
        players.change_life(self.game, self.seat, amount)

    def opponent_loses(self, amount: int) -> None:
        players.change_life(self.game, 1 - self.seat, -amount)

    def add_inactive_mana(self, card: Card) -> None:
        self.game.move_card(card, MANA.places[self.seat])
        players.change_mana(self.game, self.seat, spent=1)

    def take_into_hand(self, card: Card) -> None:
        if self.game.move_card(card, HAND.places[self.seat]).zone is DECK:
            self.game.shuffle(DECK.places[self.seat])

    def summon(self, card: Card) -> bool:
        """Summon a card from the graveyard or the deck for free, if there is room (R15)."""
        if self.no_room():
            return False
        source = self.game.state.piles.place(card)
        field.enter(self.game, card)
        if source.zone is DECK:
            self.game.shuffle(source)
        return True

    def summon_token(self, name: str) -> None:
        if token := choices.named(self.pile(SUPPLY), name):
            self.summon(token)

    def later(self, rule: Rule) -> None:
        booked = Lasting(rule, self.seat, rule.listeners[0].hook.name, self.card)
        self.game.set_lasting((*self.game.state.lasting, booked))

    async def pick(self, among: Picks) -> Card | None:
        return await picks.pick(self, among)

    async def may_summon(self, name: str, zone: Zone = SUPPLY) -> None:
        possible = choices.named(self.pile(zone), name) is not None
        prompt = phrase("spirit.ask.summon", card=name)
        if self.no_room() is None and await choices.confirm(
            self.game, self.card, prompt, possible=possible, secret=zone is DECK
        ):
            card = choices.named(self.pile(zone), name)
            assert card is not None
            self.summon(card)

    async def reaches(self, card: Card) -> bool:
        """Whether this effect applies to a card on the field, which may first get away (R19)."""
        game = self.game
        if card is not self.card and card in game.state.units:
            first_time = card not in self.warned
            self.warned += (card,)
            if game.has(card, "unaffected"):
                if first_time:
                    game.emit_about(Withstood, card)
                return False
            if first_time:
                await threaten(game, card)
        return card in game.state.units

    async def change_power(self, card: Card, amount: int) -> None:
        if await self.reaches(card):
            self.game.mark(card, change=self.game.state.units[card].change + amount)

    async def freeze(self, card: Card) -> bool:
        if reached := await self.reaches(card):
            self.game.mark(card, inactive=True, frozen=True)
        return reached

    async def shelter(self, card: Card) -> None:
        if await self.reaches(card):
            self.game.mark(card, sheltered=True)

    async def purify(self, card: Card) -> None:
        if await self.reaches(card):
            self.game.mark(card, purified=True)

    async def transform(self, card: Card, form: str) -> None:
        """Everything put on the card stays (P17), though an unaffected form thaws (R17)."""
        if await self.reaches(card):
            face = self.game.cards.faces[form]
            frozen = self.game.state.units[card].frozen and "unaffected" not in face.keywords
            self.game.mark(card, face=face, frozen=frozen)

    async def destroy(self, *cards: Card) -> None:
        field.destroy(self.game, await self._reached(cards), "effect", self.seat)

    async def send_back(self, card: Card, zone: Zone) -> None:
        if await self.reaches(card):
            field.leave(self.game, card, zone)

    async def _reached(self, cards: Iterable[Card]) -> list[Card]:
        return [card for card in field.in_order(self.game, cards) if await self.reaches(card)]


async def threaten(game: "SpiritGame", card: Card) -> None:
    """An attack or an effect is about to reach a card, whose own text may act first (R19)."""
    ability = game.ability(card, "threatened")
    if ability is None:
        return
    play = Play(game, card, game.face(card), "threatened")
    if await choices.confirm(game, card, phrase("spirit.ask.threatened", card=play.face.id)):
        play.begin()
        await ability.run(play)
        play.end()
