"""What a card's text can read and do. "You" is always the seat that plays the card."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, NoReturn

from game.engine.decisions import PASS, Move
from game.engine.hooks import Lasting, Listener, Rule, Trigger
from game.engine.words import Phrase, Value, phrase
from game.engine.zones import Zone
from game.sakura.rules import attacks, basics, card_play, choices, drawing, handling, tokens, turn
from game.sakura.rules.attack_stats import (
    CANCELLED,
    AttackStats,
    Change,
    LiveStats,
    damage_text,
    range_text,
)
from game.sakura.rules.board import AURA, FLARE, IN_USE, LIFE, USED, Area
from game.sakura.rules.choices import Habit
from game.sakura.rules.events import CardTurned
from game.sakura.rules.faces import Card, Face
from game.sakura.rules.hooks import ARROW, NOTE_ARROW, PAYING, Arrow, Flow
from game.sakura.rules.side import Side
from game.sakura.rules.turn_state import (
    PLAIN,
    PLAYED,
    Attack,
    Boost,
    Delayed,
    Effect,
    How,
    PlayOptions,
    Spot,
)
from game.sakura.rules.twist_schema import TwistRule


class Relative(NamedTuple):
    """An area named from the point of view of the card's player."""

    areas: tuple[Area, ...]
    theirs: bool = False


MY_LIFE, MY_AURA, MY_FLARE = Relative(LIFE), Relative(AURA), Relative(FLARE)
THEIR_LIFE, THEIR_AURA, THEIR_FLARE = (Relative(each, True) for each in (LIFE, AURA, FLARE))

End = Spot | Relative


class Play(Side):
    """A card, or a lasting effect, acting for a seat."""

    source: Card | Lasting
    how: How | None = None
    against: Attack | None = None
    """The attack reacted to."""
    came_from: Zone | None = None
    options: PlayOptions = PLAIN
    fixed: Face | None = None
    """What the card was as it was played. It stays that until it has resolved [9-1-3-3]."""
    striking: Attack | None = None
    """The attack of this card's that is resolving."""
    delayed: tuple[Delayed, ...] = ()
    copied_from: Card | None = None
    """For the text of a copied attack, the card that made the original."""

    @property
    def instance(self) -> Card:
        card = self.source.card if isinstance(self.source, Lasting) else self.source
        assert card is not None, "this rule has no card"
        return card

    @property
    def card(self) -> Face:
        return self.fixed or self.duel.face(self.instance)

    @property
    def has_card(self) -> bool:
        return not isinstance(self.source, Lasting) or self.source.card is not None

    @property
    def is_copied_text(self) -> bool:
        """Whether this is the text of a copied attack, in which "this card" is no card."""
        return self.copied_from is not None

    @property
    def name(self) -> str:
        """The card's id, or the goddess's for a rule of her mechanism."""
        if isinstance(self.source, Lasting) and self.source.card is None:
            return self.source.rule.name
        return self.card.id if self.instance.face.stand_in else self.instance.face.id

    @property
    def title(self) -> Value:
        """What fills a `card` blank for it."""
        rule = self.source.rule if isinstance(self.source, Lasting) else None
        if isinstance(rule, TwistRule):
            return rule.twist.name
        return self.fixed.id_for(self.instance.face) if self.fixed else self.name

    @property
    def zone(self) -> Zone:
        return self.duel.state.piles.place(self.instance).zone

    @property
    def is_own_card(self) -> bool:
        return self.duel.state.owner(self.instance) == self.seat

    @property
    def is_itself(self) -> bool:
        """Whether it is its player's own card and no copy, as an exchange asks."""
        return self.is_own_card and (self.instance.face is self.card or self.options.becomes_it)

    @property
    def tokens(self) -> int:
        """The tokens on this card."""
        state, card = self.duel.state, self.instance
        return state.tokens.get(card, 0) - state.seats[self.seat].carried(self.duel, card)

    @property
    def all_out(self) -> bool:
        return self.how is How.FULL_POWER

    @property
    def this_attack(self) -> Attack:
        assert self.striking is not None, "only an attack's text speaks of this attack"
        return self.striking

    @property
    def chose_aura(self) -> bool:
        """Whether this attack was taken on aura."""
        return self.this_attack.chosen[0]

    @property
    def chose_life(self) -> bool:
        return self.this_attack.chosen[1]

    @property
    def other_specials_are_used(self) -> bool:
        rules = self.duel.state.seats[self.seat]
        return rules.has_used_other_specials(self.duel, self.seat, self.instance)

    @property
    def ordinal(self) -> int:
        """This card's place among its player's cards this turn, were it played now or earlier."""
        played = [record.card for record in self.did(PLAYED)]
        if self.zone is IN_USE and self.instance in played:
            return len(played) - played[::-1].index(self.instance)
        return len(played) + 1

    @property
    def flare_before_paying(self) -> int:
        if self.is_copied_text:
            return 0
        played = self.did(PLAYED)
        if (at := self.ordinal) <= len(played):
            return played[at - 1].amount
        return self.duel.state.seats[self.seat].purse(self.duel, self.seat, self.instance)

    def made(self, attack: Attack | None) -> bool:
        """Whether an attack is this attack card's own."""
        return attack is not None and attack.card is self.instance and attack.how is not None

    def is_foreign(self, face: Face) -> bool:
        """Whether a card is "another goddess's", which is relative to this one [10-15]."""
        return any(map(face.is_of_other_than, self.card.goddesses))

    def mark(self, listener: Listener) -> object:
        """What tells this effect from any other, even the same one booked a second time."""
        return (listener, self.seat, self.source, id(self.source))

    def ask(self, key: str, /, **values: str | int) -> Phrase:
        """A prompt that names this card."""
        return phrase(f"ask.{key}", card=self.title, **values)

    def forbids(self) -> Phrase:
        """The reason for a ban that this card's text gives."""
        return phrase("why.forbidden", card=self.title)

    async def resolve_text(self, part: Trigger[None]) -> None:
        for listener in self.card.own.get(part, ()):
            await listener.run(self, None)

    # ---- Tokens ----

    async def move(
        self, source: End, target: End, amount: int, *, two_way: bool = False, up_to: bool = False
    ) -> int:
        """A printed arrow. Says how many tokens went."""
        arrow = Arrow(self.seat, self._spot(source), self._spot(target), amount, two_way, self)
        self.duel.query(ARROW, arrow)
        ways = [(arrow.source, arrow.target), (arrow.target, arrow.source)]
        ends, amount = ways[0], arrow.amount
        if arrow.two_way:
            ends = ways[await self.choose(*(self.arrow(*way, amount) for way in ways)) - 1]
        if up_to:
            labels = {
                Move("take", number=n): phrase("option.number", n=n) for n in range(amount + 1)
            }
            habit = Habit.always("most", Move("take", number=amount))
            amount = (await self.option("how_many", labels, habit)).number or 0
        card = self.source.card if isinstance(self.source, Lasting) else self.source
        self.duel.query(NOTE_ARROW, arrow)
        moved = await tokens.move(self.duel, Flow(*ends, amount, "arrow", self.seat, card=card))
        await self.duel.settle()
        return moved

    async def move_either_way(self, left: End, right: End, amount: int) -> None:
        await self.move(left, right, amount, two_way=True)

    async def move_one_of(self, *arrows: tuple[End, End, int], by: Side | None = None) -> None:
        """One of some listed arrows, picked by this player unless another is named."""
        by = by or self
        labels = [self.arrow(*arrow, seat=by.seat) for arrow in arrows]
        option = await choices.option(self.duel, by.seat, self.ask("option"), labels)
        await self.move(*arrows[option - 1])

    async def put(self, source: End, target: End, amount: int) -> int:
        """Move tokens as words, not an arrow, say. Says how many went."""
        flow = Flow(self._spot(source), self._spot(target), amount, "effect", self.seat)
        moved = await tokens.move(self.duel, flow)
        await self.duel.settle()
        return moved

    def arrow(self, source: End, target: End, amount: int, seat: int | None = None) -> Phrase:
        """The label of an option that is an arrow, for this player or for `seat`."""
        other = 1 - (self.seat if seat is None else seat)
        ends = (self._spot(source), self._spot(target))
        names = [end.name if isinstance(end, Area) else "this_card" for end in ends]
        whose = "".join("_foe" if isinstance(e, Area) and e.seat == other else "_own" for e in ends)
        if "this_card" in names:
            return phrase("option.onto_card", term=names[0], n=amount)
        return phrase(f"option.arrow{whose}", term_from=names[0], term_to=names[1], n=amount)

    # ---- Questions ----

    async def choose(self, *labels: Phrase) -> int:
        return await choices.option(self.duel, self.seat, self.ask("option"), labels)

    async def choose_or_not(self, *labels: Phrase | None, habit: Habit | None = None) -> int:
        """One of the listed options that have a label, counted from 1, or 0 for none."""
        moves = {Move("option", number=n): label for n, label in enumerate(labels, 1) if label}
        move = await self.option("may_option", {**moves, PASS: phrase("option.none")}, habit)
        return move.number or 0

    async def option(
        self, ask: str, labels: dict[Move, Phrase], habit: Habit | None = None
    ) -> Move:
        return await choices.named_option(self.duel, self.seat, self.ask(ask), labels, habit)

    async def may(self, ask: str = "confirm", habit: Habit | None = None, **values: int) -> bool:
        return await choices.confirm(self.duel, self.seat, self.ask(ask, **values), habit)

    # ---- Attacks ----

    async def attack(
        self,
        printed: AttackStats,
        *after: Effect,
        sets: Callable[["Play", LiveStats], None] | None = None,
    ) -> None:
        """Generate an attack. `after` is its After Attack text, and `sets` gives its X."""
        attack = Attack(self.seat, self.instance, self.card, printed, None, sets=sets, after=after)
        await attacks.generate(self, attack)

    def attack_label(self) -> Phrase:
        """The label of an option that is the attack this card generates."""
        reach, aura, life, _ = self.card.attack
        return phrase("option.attack", range=range_text(reach), damage=damage_text(aura, life))

    async def change_reacted(self, change: Change) -> None:
        """Change the attack reacted to. Played any other way, there is none."""
        if self.against is not None:
            self.against.changes += (change,)

    async def cancel_reacted(self, *, unless: str | None = None) -> None:
        """Cancel the attack reacted to, unless it is of the given class."""
        if self.against is not None and (unless is None or self.against.back != unless):
            await self.change_reacted(Change(gains=(CANCELLED,)))

    async def boost_next_attack(
        self,
        change: Change,
        *,
        other_than: str | None = None,
        aura_at_most: int | None = None,
        no_specials: bool = False,
    ) -> None:
        boost = Boost(self.seat, self.name, change, other_than, aura_at_most, no_specials)
        self.duel.state.boosts += (boost,)

    # ---- Cards and basic actions ----

    async def basic_actions(
        self, *, up_to: int, allowed: Callable[[str], bool] = lambda _: True, repeats: bool = True
    ) -> None:
        taken: list[str] = []

        def on_offer(name: str) -> bool:
            return allowed(name) and (repeats or name not in taken)

        for left in range(up_to, 0, -1):
            prompt = self.ask("basic", n=left)
            action = await basics.offer(
                self.duel, self.seat, prompt, optional=True, allowed=on_offer
            )
            if action is None:
                return
            taken.append(action.name)

    async def cover(self, count: int, *, optional: bool = False, by: Side | None = None) -> int:
        """This player, or another, covers cards from their hand. Says how many."""
        prompt = self.ask("may_cover" if optional else "cover", n=count)
        seat = (by or self).seat
        return await drawing.cover_from_hand(self.duel, seat, count, prompt, optional=optional)

    async def put_under_deck(self, among: Sequence[Card], *, up_to: int) -> None:
        prompt = self.ask("under_deck", n=up_to)
        chosen = await choices.cards(
            self.duel, self.seat, among, prompt, least=0, most=up_to, ordered=True
        )
        await handling.under_deck(self.duel, self.seat, chosen)

    async def return_to_deck_top(self) -> None:
        await handling.on_deck(self.duel, self.instance)

    async def return_under_deck(self) -> None:
        await handling.under_deck(self.duel, self.seat, [self.instance])

    async def remove_this(self) -> None:
        await handling.remove(self.duel, [self.instance])

    async def pick_from_foes_hand(self, ask: str) -> Card | None:
        """Look at the opponent's hand, and pick one card of it."""
        await self.foe.reveal_hand()
        return await self.pick_one(self.foe.hand, self.ask(ask))

    async def foe_discards(self, count: int) -> None:
        foe = self.foe
        await foe.discard(await foe.pick(foe.hand, self.ask("discard", n=count), most=count))

    def can_play(self, card: Card, options: PlayOptions = PLAIN) -> bool:
        return not card_play.refusal(
            self.duel, self.seat, card, How.EFFECT, options.against, options
        )

    def would_play(self, card: Card, options: PlayOptions = PLAIN, *, must: bool = False) -> bool:
        return self.duel.state.seats[self.seat].would_pick(
            self.duel, self.seat, card, options, must
        )

    async def play_by_effect(self, card: Card, options: PlayOptions = PLAIN) -> bool:
        """Play any card from anywhere. One that cannot be played stays where it is."""
        if not self.can_play(card, options):
            return False
        await card_play.play_card(self.duel, self.seat, card, How.EFFECT, options.against, options)
        return True

    async def pick_to_play(
        self,
        among: Sequence[Card],
        options: PlayOptions = PLAIN,
        *,
        must: bool = False,
        secret: bool = False,
    ) -> Card | None:
        """`secret` says that the cards were sought in a hidden pile."""
        offered = [card for card in among if self.would_play(card, options, must=must)]
        prompt = self.ask("must_play" if must else "may_play")
        secret = secret or self.duel.hears(PAYING)
        return await self.pick_one(offered, prompt, optional=not must, secret=secret)

    async def regain_specials(self, *, most: int, least: int | None = None) -> None:
        """Pick used specials, and turn them unused."""
        among = [card for card in self.pile(USED) if handling.can_be_unused(self.duel, card)]
        prompt = self.ask("regain_specials" if least == 0 else "regain_special", n=most)
        await handling.make_unused(
            self.duel, await self.pick(among, prompt, most=most, least=least)
        )

    def can_resurge(self) -> bool:
        return self.zone is USED and handling.can_be_unused(self.duel, self.instance)

    async def resurge(self) -> None:
        if self.can_resurge():
            self.duel.emit(CardTurned(self.seat, self.name, "resurgence"))
            handling.turn_unused(self.duel, self.instance)

    # ---- Time ----

    async def book(self, rule: Rule, *, until: str = turn.THIS_TURN, amount: int = 0) -> Lasting:
        """Start an effect that outlives this card. It lasts the turn, or until it `expire`s."""
        card = self.source.card if isinstance(self.source, Lasting) else self.source
        booked = Lasting(rule, self.seat, until, card, amount)
        self.duel.set_lasting((*self.duel.state.lasting, booked))
        return booked

    async def book_for_turn(self, rule: Rule, number: int) -> None:
        """Book a rule that acts in one later turn, which it reads as `booked_amount`."""
        await self.book(rule, until=turn.end_of_turn(number), amount=number)

    @property
    def booked_amount(self) -> int:
        assert isinstance(self.source, Lasting)
        return self.source.amount

    async def expire(self, booked: Lasting | None = None) -> None:
        ending = booked or self.source
        self.duel.set_lasting(each for each in self.duel.state.lasting if each is not ending)

    async def once_resolved(self, resolving: "Play | Attack", effect: Effect) -> None:
        resolving.delayed += (Delayed(effect, self),)

    async def end_phase(self) -> NoReturn:
        raise turn.PhaseEnded

    def _spot(self, end: End) -> Spot:
        return end.areas[self.seat ^ end.theirs] if isinstance(end, Relative) else end
