"""Which cards the opponent may have next turn, from only what a seat knows of where they are.

Of a card that the seat cannot place, only its face is read, and never the pile that holds it.
"""

from collections import Counter
from typing import NamedTuple

from game.engine.rng import Rng
from game.engine.zones import Zone
from game.sakura.automa import kit
from game.sakura.forecast.outlook import CERTAIN, Limit
from game.sakura.rules.board import (
    COVERED,
    DECK,
    DISCARD,
    DRAWS_PER_TURN,
    ENHANCEMENTS,
    HAND,
    SEALED,
    SPECIALS,
    USED,
)
from game.sakura.rules.declarations import GoddessZone
from game.sakura.rules.duel import Duel
from game.sakura.rules.faces import SPECIAL, Card, Face

HANDS = 11
"""How many are dealt for the likely figure, which is their median."""
_FULL_QUEUE = 3
_MID_TURN_DRAWS = 3


class Holding(NamedTuple):
    face: Face
    chance: int
    limits: tuple[Limit, ...] = ()
    cards: int = 0
    price: int | None = None
    """The flare that brings it, where that is not its cost."""
    tokens: int = 0
    flare_needed: int = 0


class Holdings:
    def __init__(self, duel: Duel, seat: int) -> None:
        self._duel, self._seat, self._foe = duel, seat, 1 - seat
        self._piles, rules = duel.state.piles, duel.state.seats[1 - seat]
        self.is_automa = not rules.pays_costs
        self.has_upkeep = duel.state.turn + (duel.state.active == seat) > 2
        held = len(duel.hand(self._foe))
        is_sated = self.is_automa and held >= _FULL_QUEUE
        self.draws = DRAWS_PER_TURN if self.has_upkeep and not is_sated else 0
        self.cards = held + self.draws
        self.found: list[Holding] = []
        self.limits: dict[Limit, int] = {"rebuilt": self.draws}
        self.free_flare = 0
        self.hands: list[list[Face]] = [[] for _ in range(HANDS)]
        self._rng = Rng(0)
        self.must_rebuild = len(self._pile(DECK)) < self.draws
        self._slots: Counter[tuple[Zone, bool]] = Counter()
        self._unknown: dict[bool, list[Card]] = {False: [], True: []}
        """Both are by whether the cards are specials."""
        self._gather_unknown()
        self._normals()
        self._components()
        self._specials()
        if self.is_automa:
            self._ladder()

    def _pile(self, zone: Zone) -> tuple[Card, ...]:
        return self._piles(zone, self._foe)

    def _known(self, zone: Zone) -> list[Card]:
        cards = [card for card in self._pile(zone) if self._piles.knows(self._seat, card)]
        return cards if zone.ordered else sorted(cards, key=lambda card: card.face.id)

    def _gather_unknown(self) -> None:
        state, piles, kinds = self._duel.state, self._piles, set()
        stock = {
            face
            for her in state.goddesses[self._foe]
            for face, zone in her.kit
            if isinstance(zone, GoddessZone) and zone.own_stock
        }
        hidden = [card for card in piles.all() if not piles.knows(self._seat, card)]
        hidden = [card for card in hidden if not piles.place(card).zone.sealed]
        for card in hidden:
            place, face = piles.place(card), card.face
            if place.seat == self._foe and not (place.zone.outside or face.is_component):
                self._slots[place.zone, face.back == SPECIAL] += 1
                if not face.card_class.burden:
                    kinds.add((card.owner, face.back))
        for card in sorted(hidden, key=lambda card: card.face.id):
            if (card.owner, card.face.back) in kinds and card.face not in stock:
                self._unknown[card.face.back == SPECIAL].append(card)

    def _presence(self, special: bool) -> tuple[list[Card], list[Card], int]:
        """The unplaced cards that have been seen, the others, and how many of those are in."""
        cards = self._unknown[special]
        seen = [card for card in cards if self._piles.has_seen(self._seat, card)]
        unseen = [card for card in cards if card not in seen]
        room = sum(count for (_, kind), count in self._slots.items() if kind == special)
        return seen, unseen, min(len(unseen), max(0, room - len(seen)))

    def _normals(self) -> None:
        duel, slots = self._duel, self._slots
        seen, unseen, picked = self._presence(special=False)
        held = [c for c in duel.hand(self._foe) if self._piles.knows(self._seat, c)]
        held = held if self.is_automa else self._known(HAND)
        self.found += [Holding(card.face, CERTAIN, cards=1) for card in held]
        zones = duel.state.beside_hand[self._foe]
        beside = [card for zone in zones for card in self._known(zone)]
        self.found += [Holding(card.face, CERTAIN) for card in beside]
        unknown_beside = sum(slots[zone, False] for zone in zones)
        self.cards += unknown_beside
        in_hand = slots[HAND, False] + unknown_beside
        self.limits |= {"unknown": in_hand + self.draws, "unseen": picked}

        deck, spent = self._pile(DECK), self._known(DISCARD) + self._known(COVERED)
        if self.must_rebuild:
            size = len(deck) + len(self._pile(DISCARD)) + len(self._pile(COVERED))
            odds = min(1, self.draws / max(1, size))
            on_top, drawn = [], (slots[DECK, False] + slots[COVERED, False]) * odds
            shuffled = self._known(DECK) + spent
        else:
            on_top = [card for card in deck[: self.draws] if card in self._known(DECK)]
            odds, drawn, shuffled = 0, self.draws - len(on_top), []
        room = sum(count for (_, special), count in slots.items() if not special)
        share = (in_hand + drawn) / max(1, room)
        self.found += [Holding(c.face, _percent(share), ("unknown",), 1) for c in seen]
        for card in unseen if picked else ():
            chance = _percent(share * picked / len(unseen))
            self.found.append(Holding(card.face, chance, ("unknown", "unseen"), 1))
        # The automa never rebuilds before its deck is empty.
        may_rebuild = not self.is_automa or len(deck) < self.draws + _MID_TURN_DRAWS
        for card in self._known(DECK) + (spent + self._coming_back()) * may_rebuild:
            chance = CERTAIN if card in on_top else _percent(odds * (card in shuffled))
            self.found.append(Holding(card.face, chance, ("unknown", "rebuilt"), 1))

        for hand in self.hands:
            dealt = self._rng.shuffled(seen + self._rng.shuffled(unseen)[:picked])
            rest = dealt[in_hand:]
            draws = self._rng.shuffled(rest + shuffled) if self.must_rebuild else on_top + rest
            cards = (*held, *beside, *dealt[:in_hand], *draws[: self.draws])
            hand += [card.face for card in cards]

    def _components(self) -> None:
        """Those that lie face down beside the hand may be any from the pile that feeds them."""

        def untold(zone: Zone | None) -> list[Face]:
            cards = self._pile(zone) if zone else ()
            hidden = (card.face for card in cards if not self._piles.knows(self._seat, card))
            return [face for face in hidden if face.is_component]

        for zone in self._duel.state.beside_hand[self._foe]:
            if ready := len(untold(zone)):
                faces = sorted(untold(zone) + untold(zone.fed_from), key=lambda face: face.id)
                self.found += [Holding(face, _percent(ready / len(faces))) for face in faces]
                for hand in self.hands:
                    hand += self._rng.shuffled(faces)[:ready]

    def _coming_back(self) -> list[Card]:
        """Known cards that might leave where they lie in time to be drawn."""
        state = self._duel.state
        zones = [z for z in state.goddess_zones(self._foe) if z.shown != "hand" and not z.sealed]
        cards = [card for zone in (SEALED, *zones) for card in self._known(zone)]
        cards += [card for card in self._known(ENHANCEMENTS) if state.tokens.get(card, 0) <= 1]
        return [card for card in cards if card.face.card_class.in_hand]

    def _specials(self) -> None:
        tokens = self._duel.state.tokens
        if self.is_automa:
            known = [card for card in self._pile(kit.QUEUE) if card.face.back == SPECIAL]
            seen, unseen, picked = list[Card](), list[Card](), 0
        else:
            known, (seen, unseen, picked) = self._known(SPECIALS), self._presence(special=True)
        self.limits["unseen_special"] = picked
        self.found += [Holding(c.face, CERTAIN, tokens=tokens.get(c, 0)) for c in known]
        self.found += [Holding(card.face, CERTAIN) for card in seen]
        for card in unseen if picked else ():
            chance = _percent(picked / len(unseen))
            self.found.append(Holding(card.face, chance, ("unseen_special",)))
        for hand in self.hands:
            hand += [card.face for card in (*known, *seen, *self._rng.shuffled(unseen)[:picked])]

    def used(self) -> list[Card]:
        return [] if self.is_automa else self._known(USED)

    def _ladder(self) -> None:
        """The automa's specials come by its flare, for stranded ones, and after those of cost 0."""
        rungs = kit.LADDER[self._duel.state.trait(kit.SPECIALS_DRAWN, self._foe) :]
        free = len(self._pile(kit.STRANDED))
        free += sum(card.face.cost_text == "0" for card in self._pile(kit.QUEUE))
        step = rungs[0][0] if rungs else 1
        self.free_flare = free * step
        waiting = self._pile(kit.WEAK) + self._pile(kit.STRONG)
        chain = sum(card.face.cost_text == "0" for card in waiting) if rungs or free else 0
        self.limits["special"] = len(rungs) + free + chain
        for deck in (kit.WEAK, kit.STRONG) if rungs or free else ():
            # A deck that runs out gives way to the other.
            other = self._pile(kit.STRONG if deck is kit.WEAK else kit.WEAK)
            passed = next((at for at, rung in enumerate(rungs) if rung[1] is deck), len(rungs))
            passed = 0 if free else min(passed, max(0, len(other) - chain))
            needed = sum(flare for flare, _ in rungs[: passed + 1])
            for card in sorted(self._pile(deck), key=lambda card: card.face.id):
                due = 0 if card.face.cost_text == "0" else step
                if free or passed < len(rungs) or (chain and deck is kit.WEAK):
                    least = 0 if free else step if chain and deck is kit.WEAK else needed
                    self.found.append(
                        Holding(card.face, 0, ("special",), price=due, flare_needed=least)
                    )


def _percent(chance: float) -> int:
    """Only what is certain is 100, and only what is all but ruled out is 0."""
    return CERTAIN if chance >= 1 else 0 if chance <= 0 else min(99, max(1, round(chance * 100)))
