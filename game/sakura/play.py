"""What a card's text can read and do. "You" is always the seat that plays the card."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple, NoReturn

from game.engine.hooks import Lasting, Listener, Rule, Trigger
from game.engine.words import Phrase, phrase
from game.engine.zones import Zone
from game.sakura import (
    attacks,
    basics,
    checks,
    choices,
    damage,
    drawing,
    plays,
    tokens,
    turn,
    vigor,
)
from game.sakura.board import AURA, DECK, DISCARD, DUST, FLARE, IN_USE, LIFE, SPECIALS, USED, Area
from game.sakura.events import CardTurned
from game.sakura.faces import Card, Face
from game.sakura.hooks import ARROW, MAY, Arrow, Damage, Flow, Permit
from game.sakura.state import Attack, Boost, How, Spot
from game.sakura.strikes import CANCELLED, Change, Strike

if TYPE_CHECKING:
    from game.sakura.duel import Duel


class Relative(NamedTuple):
    """An area named from the point of view of the card's player."""

    areas: tuple[Area, ...]
    theirs: bool = False


MY_LIFE, MY_AURA, MY_FLARE = Relative(LIFE), Relative(AURA), Relative(FLARE)
THEIR_AURA = Relative(AURA, theirs=True)

End = Spot | Relative


class Side:
    """One player, as card text refers to them."""

    __slots__ = ("duel", "seat")

    def __init__(self, duel: "Duel", seat: int) -> None:
        self.duel = duel
        self.seat = seat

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

    def pile(self, zone: Zone) -> tuple[Card, ...]:
        return self.duel.state.piles(zone, self.seat)

    async def gain_vigor(self, amount: int) -> None:
        vigor.gain(self.duel, self.seat, amount)

    async def set_vigor(self, amount: int) -> None:
        vigor.become(self.duel, self.seat, amount)

    async def flinch(self) -> None:
        vigor.set_flinch(self.duel, self.seat, True)

    async def draw(self, count: int) -> None:
        await drawing.draw(self.duel, self.seat, count)

    async def rebuild(self) -> None:
        await drawing.rebuild(self.duel, self.seat, hurts=False)

    async def take_damage(self, aura: int | None, life: int | None) -> None:
        await damage.deal(self.duel, Damage(self.seat, aura, life, "effect"))

    async def discard(self, cards: Sequence[Card]) -> None:
        for card in sorted(cards, key=lambda card: card.face.id):
            self.duel.move_card(card, self.duel.home(card, DISCARD))
        await self.duel.settle()

    async def receive(self, card: Card, zone: Zone, *, top: bool = False) -> None:
        """Become the card's owner, and put it in a zone."""
        self.duel.state.set_owner(card, self.seat)
        self.duel.move_card(card, zone.places[self.seat], top=top)
        await self.duel.settle()

    async def pick(
        self, among: Sequence[Card], prompt: Phrase, *, most: int, least: int | None = None
    ) -> list[Card]:
        """Choose among some cards, leaving out any that this player is banned from picking."""
        duel = self.duel
        allowed = []
        for card in among:
            own = duel.context(duel.state.piles.place(card).seat, card)
            if not duel.query(MAY, Permit("pick", self.seat, card), own).refusal:
                allowed.append(card)
        # Being left with one answer could tell the opponent what is hidden.
        secret = any(not duel.state.piles.knows(1 - self.seat, card) for card in among)
        return await choices.cards(
            duel, self.seat, allowed, prompt, most=most, least=least, always_asked=secret
        )

    async def lose(self) -> None:
        await checks.lose(self.duel, self.seat)

    async def win(self) -> NoReturn:
        """No "instead of losing" effect can answer this [FAQ]."""
        self.duel.finish(self.seat)

    async def reveal_hand(self) -> None:
        zone = self.duel.state.seats[self.seat].hand_zone
        self.duel.show(zone.places[self.seat], self.hand)


class Play(Side):
    """A card, or a lasting effect, acting for a seat."""

    __slots__ = ("against", "came_from", "how", "source")

    def __init__(
        self,
        duel: "Duel",
        seat: int,
        source: Card | Lasting,
        how: How | None = None,
        against: Attack | None = None,
    ) -> None:
        self.duel = duel
        self.seat = seat
        self.source = source
        self.how = how
        self.against = against
        """The attack reacted to."""
        self.came_from: Zone | None = None

    @property
    def instance(self) -> Card:
        card = self.source.card if isinstance(self.source, Lasting) else self.source
        assert card is not None, "this rule has no card"
        return card

    @property
    def card(self) -> Face:
        return self.duel.face(self.instance)

    @property
    def name(self) -> str:
        if isinstance(self.source, Lasting) and self.source.card is None:
            return self.source.rule.name
        return self.instance.face.id

    @property
    def foe(self) -> Side:
        return Side(self.duel, 1 - self.seat)

    @property
    def distance(self) -> int:
        return self.duel.distance

    @property
    def dust(self) -> int:
        return self.duel.state.tokens[DUST]

    @property
    def all_out(self) -> bool:
        return self.how is How.FULL_POWER

    @property
    def ordinal(self) -> int:
        """This card's place among its player's cards this turn, were it played now or earlier."""
        state = self.duel.state
        played = [d.card for d in state.deeds if d.seat == self.seat and d.kind == "play"]
        if state.piles.place(self.instance).zone is IN_USE and self.instance in played:
            return len(played) - played[::-1].index(self.instance)
        return len(played) + 1

    def mark(self, listener: Listener) -> object:
        """What tells this effect from any other, even the same one booked a second time."""
        return (listener, self.seat, self.source, id(self.source))

    async def resolve_text(self, part: Trigger[None]) -> None:
        for listener in self.card.own.get(part, ()):
            await listener.run(self, None)

    async def move(self, source: End, target: End, amount: int, *, two_way: bool = False) -> None:
        """A printed arrow."""
        arrow = Arrow(self.seat, self._spot(source), self._spot(target), amount, two_way)
        self.duel.query(ARROW, arrow)
        ways = [(arrow.source, arrow.target), (arrow.target, arrow.source)]
        way = 1
        if arrow.two_way:
            way = await self.choose(*(self.arrow(*ends, arrow.amount) for ends in ways))
        await tokens.move(self.duel, Flow(*ways[way - 1], arrow.amount, "arrow", self.seat))
        await self.duel.settle()

    async def move_either_way(self, left: End, right: End, amount: int) -> None:
        await self.move(left, right, amount, two_way=True)

    def arrow(self, source: End, target: End, amount: int) -> Phrase:
        """The label of an option that is an arrow."""
        ends = (self._spot(source), self._spot(target))
        names = [end.name if isinstance(end, Area) else "enhancement" for end in ends]
        return phrase("option.arrow", term_from=names[0], term_to=names[1], n=amount)

    async def choose(self, *labels: Phrase) -> int:
        prompt = phrase("ask.option", card=self.name)
        return await choices.option(self.duel, self.seat, prompt, labels)

    async def may(self) -> bool:
        return await choices.confirm(self.duel, self.seat, phrase("ask.confirm", card=self.name))

    async def attack(self, printed: Strike) -> None:
        await attacks.generate(self, printed)

    async def change_reacted(self, change: Change) -> None:
        """Change the attack reacted to. Played any other way, there is none."""
        if self.against is not None:
            self.against.changes += (change,)

    async def cancel_reacted(self, *, unless: str | None = None) -> None:
        """Cancel the attack reacted to, unless it is of the given class."""
        if self.against is not None and (unless is None or self.against.back != unless):
            await self.change_reacted(Change(gains=(CANCELLED,)))

    async def boost_next_attack(
        self, change: Change, *, other_than: str | None = None, aura_at_most: int | None = None
    ) -> None:
        self.duel.state.boosts += (Boost(self.seat, self.name, change, other_than, aura_at_most),)

    async def basic_actions(self, *, up_to: int) -> None:
        for left in range(up_to, 0, -1):
            prompt = phrase("ask.basic", card=self.name, n=left)
            if not await basics.offer(self.duel, self.seat, prompt, optional=True):
                return

    async def cover(self, count: int) -> None:
        prompt = phrase("ask.cover", card=self.name, n=count)
        await drawing.cover_from_hand(self.duel, self.seat, count, prompt)

    async def put_under_deck(self, among: Sequence[Card], *, up_to: int) -> None:
        prompt = phrase("ask.under_deck", card=self.name, n=up_to)
        chosen = await choices.cards(
            self.duel, self.seat, among, prompt, least=0, most=up_to, ordered=True
        )
        drawing.put_under_deck(self.duel, self.seat, chosen)
        await self.duel.settle()

    async def return_to_deck_top(self) -> None:
        self.duel.move_card(self.instance, self.duel.home(self.instance, DECK), top=True)
        await self.duel.settle()

    async def foe_discards_one(self, eligible: Callable[[Face], bool], prompt: Phrase) -> None:
        """A player who cannot obey shows their hand as proof [10-24]."""
        foe = self.foe
        among = [card for card in foe.hand if eligible(self.duel.face(card))]
        if not among:
            await foe.reveal_hand()
            return
        secret = len(foe.hand) > 1
        await foe.discard(
            await choices.cards(self.duel, foe.seat, among, prompt, most=1, always_asked=secret)
        )

    async def play_by_effect(self, card: Card, *, free: bool = False) -> bool:
        """Play any card from anywhere. One that cannot be played stays where it is."""
        if plays.refusal(self.duel, self.seat, card, How.EFFECT, free=free):
            return False
        await plays.play_card(self.duel, self.seat, card, How.EFFECT, free=free)
        return True

    def can_resurge(self) -> bool:
        state, card = self.duel.state, self.instance
        return (
            state.piles.place(card).zone is USED
            and state.seats[self.seat].regains_specials
            and not self.duel.query(MAY, Permit("ready", self.seat, card)).refusal
        )

    async def resurge(self) -> None:
        if self.can_resurge():
            self.duel.emit(CardTurned(self.seat, self.name, "resurgence"))
            self.duel.move_card(self.instance, self.duel.home(self.instance, SPECIALS))

    async def book(self, rule: Rule, *, until: str = "turn", amount: int = 0) -> None:
        """Start an effect that outlives this card. It lasts the turn, or until it `expire`s."""
        card = self.source.card if isinstance(self.source, Lasting) else self.source
        booked = Lasting(rule, self.seat, until, card, amount)
        self.duel.set_lasting((*self.duel.state.lasting, booked))

    async def expire(self) -> None:
        self.duel.set_lasting(each for each in self.duel.state.lasting if each is not self.source)

    async def end_phase(self) -> NoReturn:
        raise turn.PhaseEnded

    def _spot(self, end: End) -> Spot:
        return end.areas[self.seat ^ end.theirs] if isinstance(end, Relative) else end
