"""The coach's facts counted again by other means: from true states, and from the whole log."""

from game.ai.coach.playouts import played_further
from game.engine.events import CardMoved, Log, TurnBegan
from game.games import edition
from game.sakura.catalogue import catalogue as duel_cards
from game.sakura.rules import events as duel
from game.spirit import events as spirit
from game.spirit.catalogue import catalogue as spirit_cards


def recount(study, claim, at):
    """What a claim's fact comes to in one of the study's worlds."""
    name, card, target = claim.fact
    if name == "calling":
        return min(9, max(1, round(10 * study.calling)))
    if name == "proved":
        result = study.trials(claim.line)[at].end.match.game.state.result
        return int(result is not None and result.winner == study.seat)
    story = {"sakura": Duel, "spirit": Spirit}[study.match.rules.name](study)
    if claim.line:
        story.play(played_further(study.playouts(claim.line)[at].end, claim.turns, study.depth))
    return int(story.count(name, *filter(None, (card, target))))


class Story:
    def __init__(self, study):
        self.seat, self.match = study.seat, study.match
        self.edition = edition(self.match.rules.name)
        self.me, self.foe = "ab"[self.seat], "ab"[1 - self.seat]
        self.is_own_turn = self.match.game.state.active == self.seat
        self.game = self.match.game
        self.before = self.facts = self.edition.facts(self.game)

    def play(self, end):
        rollout, first = end.world.enter(end.turns), end.world.state.turn
        rollout.match.game.log = log = Log()
        rest = None
        for answer in end.answers:
            rollout.give(answer.move)
            if rest is None and not self.is_own_turn and rollout.is_quiet():
                rest = rollout.match.game.state.copy()
        assert rollout.decision is None
        last = rollout.match.game.state
        self.game = self.edition.rules((rest or rollout.match.turns.get(first + 1, last)).copy())
        self.facts = self.edition.facts(self.game)
        self.winner = last.result and last.result.winner
        self.turns = [[]]
        for event in (log.entries[n][-1] for n in range(len(log))):
            if isinstance(event, TurnBegan) and event.turn > first:
                self.turns.append([])
            self.turns[-1].append(event)
        self.turns_played = len(self.turns)
        self.turns += [[], []]
        self.their_turn = int(self.is_own_turn)

    def events(self, kind, turn=0):
        return [event for event in self.turns[turn] if isinstance(event, kind)]

    def pile(self, whose, zone):
        return list(self.facts[f"{whose}.{zone}"].ids)

    def lost_life(self, seat, turn, card=None):
        return sum(n for who, n, by in self.wounds(turn) if who == seat and card in (None, by))

    def count(self, name, *cards):
        whose, zone = (self.foe, name[6:]) if name.startswith("their_") else (self.me, name)
        if zone in ("life", "aura", "flare", "vigor", "flinch", "boost"):
            return self.facts[f"{whose}.{zone}"]
        if name in ("hand", "deck"):
            return len(self.pile(self.me, name))
        return getattr(self, name)(*cards)

    def holds(self, card):
        return self.pile(self.me, "hand").count(card)

    def drew(self):
        moves = [(event.source, event.target) for event in self.events(CardMoved)]
        return moves.count((f"{self.me}.deck", f"{self.me}.hand"))

    def won(self):
        return self.winner == self.seat and self.turns_played == 1

    def won_next(self):
        return self.winner == self.seat and self.turns_played > 1

    def lost(self):
        return self.winner == 1 - self.seat

    def last_blow(self, card):
        return self.winner == self.seat and self.wounds(self.turns_played - 1)[-1][2] == card

    def lost_to(self, card):
        wounds = self.wounds(self.turns_played - 1)
        return self.lost() and bool(wounds) and wounds[-1][2] == card

    def dealt(self, card=None):
        return self.lost_life(1 - self.seat, 0, card)

    def dealt_next(self, card):
        return self.lost_life(1 - self.seat, self.their_turn + 1, card)

    def hurt(self, card):
        return self.lost_life(self.seat, self.their_turn, card)


class Duel(Story):
    def wounds(self, turn):
        """Life that moved as damage, with the attack that was landing."""
        open_attacks = self.match.game.view(None).attacks if not turn else ()
        landing, found = [attack.card for attack in open_attacks], []
        is_attack = False
        for event in self.turns[turn]:
            if isinstance(event, duel.AttackReached) and event.stage == "hit":
                landing.append(event.attack.card)
            elif isinstance(event, duel.DamageDealt):
                is_attack = event.harm == "attack" and bool(landing)
            elif isinstance(event, duel.TokensMoved) and event.cause == "damage":
                losers = (seat for seat in (0, 1) if event.source == f"{'ab'[seat]}.life")
                found += [(seat, event.amount, landing[-1] if is_attack else "") for seat in losers]
        return found

    def hurt(self, card):
        """The attack that is being answered is no threat to come."""
        attacks, events = self.match.game.view(None).attacks, self.turns[0]
        if attacks and not self.is_own_turn:
            first = next((e for e in events if isinstance(e, duel.DamageDealt)), None)
            if first and first.seat == self.seat and self.wounds(0)[:1] and first.life:
                return super().hurt(card) - self.wounds(0)[0][1] * (self.wounds(0)[0][2] == card)
        return super().hurt(card)

    def distance(self):
        return self.facts["current_distance"]

    def spent(self):
        return len(self.pile(self.me, "discard") + self.pile(self.me, "covered"))

    def unused(self, card):
        return card in self.pile(self.me, "specials")

    def cost(self, card):
        view = self.game.view(self.seat)
        own = (each for each in view.piles[f"{self.me}.specials"] if each.face == card)
        return next((view.live[each.tag].cost for each in own), duel_cards().faces[card].cost or 0)

    def aura_damage(self, card):
        return int(duel_cards().faces[card].damage_text.split("/")[0])

    def farthest(self, card):
        return max(duel_cards().faces[card].stats.range)

    def reaches(self, card):
        live = self.game.view(self.seat).live.values()
        return any(
            x.attack.reaches(self.distance()) for x in live if x.attack and x.attack.card == card
        )

    def attacks(self, seat):
        pool = self.game.view(self.seat).sides[seat].pool
        cards = {card for card, picked in pool.items() if picked or seat != self.seat}
        cards |= set(self.pile(self.me, "hand") if seat == self.seat else ())
        faces = (duel_cards().faces[card] for card in cards)
        return [face.stats for face in faces if face.type == "attack"]

    def reaching(self):
        return sum(self.distance() in each.range for each in self.attacks(self.seat))

    def short(self):
        return sum(self.distance() > each.range[-1] for each in self.attacks(self.seat))

    def their_reaching(self):
        return sum(self.distance() in each.range for each in self.attacks(1 - self.seat))

    def their_piercing(self):
        aura = self.count("aura")
        blows = (each for each in self.attacks(1 - self.seat) if each.aura and each.life)
        return sum(aura < min(each.aura, 5) for each in blows)

    def reactions(self, seat, turn):
        played = self.events(duel.CardPlayed, turn)
        return [e.card for e in played if e.seat == seat and e.how == "reaction"]

    def reacted(self, card):
        return card in self.reactions(self.seat, self.their_turn)

    def answered(self, card):
        return card in self.reactions(1 - self.seat, 0)

    def dodged(self, card):
        stages = (e.stage for e in self.events(duel.AttackReached) if e.attack.card == card)
        return not {"missed", "cancelled"}.isdisjoint(stages)

    def blow(self, card):
        """The card's first hit that aura was too little for, or else its last: the attack, the
        aura that met it, and whether it took life."""
        place, found, attack = f"{self.foe}.aura", None, None
        aura = self.before[place]
        for event in self.turns[0]:
            if isinstance(event, duel.AttackReached) and event.stage == "hit":
                attack = event.attack if event.attack.seat == self.seat else attack
            elif isinstance(event, duel.DamageDealt) and event.seat != self.seat and attack:
                if attack.card == card and event.harm == "attack":
                    found = attack, aura, bool(event.life)
                    if event.life and aura < min(attack.aura or 0, 5):
                        break
                attack = None
            elif isinstance(event, duel.TokensMoved):
                aura += event.amount * ((event.target == place) - (event.source == place))
        return found

    def hit(self, card):
        return self.blow(card) is not None

    def hit_aura(self, card):
        return self.hit(card) and (self.blow(card)[0].aura or 0)

    def hit_life(self, card):
        return self.hit(card) and (self.blow(card)[0].life or 0)

    def guard(self, card):
        return self.hit(card) and self.blow(card)[1]

    def forced(self, card):
        return (
            self.hit(card) and self.blow(card)[2] and self.guard(card) < min(self.hit_aura(card), 5)
        )

    def direct(self, card):
        return self.hit(card) and self.blow(card)[0].aura is None and self.blow(card)[2]

    def over_limit(self):
        events = self.turns[0]
        ending = duel.PhaseBegan("end")
        events = events[events.index(ending) :] if ending in events else []
        moves = [(e.source, e.target) for e in events if isinstance(e, CardMoved)]
        return moves.count((f"{self.me}.hand", f"{self.me}.covered"))

    def harms(self, harm):
        return [e for e in self.events(duel.DamageDealt) if (e.seat, e.harm) == (self.seat, harm)]

    def impatience(self):
        return len(self.harms("impatience"))

    def impatience_life(self):
        return sum(event.life or 0 for event in self.harms("impatience"))

    def rebuild_life(self):
        return sum(event.life or 0 for event in self.harms("rebuild"))

    def charged(self, card):
        moves = (e for e in self.events(duel.TokensMoved) if e.cause == "charge")
        return [e for e in moves if getattr(e.target, "face", None) == card]

    def from_dust(self, card):
        return sum(event.amount for event in self.charged(card) if event.source == "dust")

    def from_aura(self, card):
        return sum(event.amount for event in self.charged(card)) - self.from_dust(card)


class Spirit(Story):
    def wounds(self, turn):
        attack = None if turn else self.match.game.attack
        source = attack and (attack.attacker.owner, attack.attacker.face.id)
        is_attacking, found = attack is not None, []
        for event in self.turns[turn]:
            if isinstance(event, spirit.AttackDeclared):
                source, is_attacking = (event.seat, event.attacker.face), True
            elif isinstance(event, spirit.AttackEnded):
                source, is_attacking = None, False
            elif isinstance(event, spirit.EffectActivated) and not is_attacking:
                source = event.seat, event.card.face
            elif isinstance(event, spirit.LifeChanged) and event.by < 0:
                by = source[1] if source and source[0] != event.seat else ""
                found.append((event.seat, -event.by, by))
        return found

    def field(self, seat, card=None):
        units = self.game.state.units
        return [c for c in units if c.owner == seat and card in (None, c.face.id)]

    def blockers(self, seat, card=None):
        units = self.game.state.units
        anima = (c for c in self.field(seat, card) if units[c].face.is_anima)
        return [c for c in anima if not units[c].inactive and not self.game.has(c, "cannot_block")]

    def mana(self):
        return self.unspent() + self.facts[f"{self.me}.spent"]

    def unspent(self):
        return self.facts[f"{self.me}.mana"]

    def cost(self, card):
        return spirit_cards().faces[card].cost or 0

    def dearest(self):
        return max(map(self.cost, self.pile(self.me, "hand")), default=0)

    def power(self, card):
        return max(map(self.game.power, self.field(self.seat, card)), default=0)

    def their_power(self, card):
        return max(map(self.game.power, self.field(1 - self.seat, card)), default=0)

    def their_fielded(self, card):
        return len(self.field(1 - self.seat, card))

    def their_frozen(self, card):
        return self.pile(self.foe, "frozen").count(card)

    def ready(self, card):
        return len(self.blockers(self.seat, card))

    def their_blockers(self):
        return len(self.blockers(1 - self.seat))

    def their_guard(self):
        return max(map(self.game.power, self.blockers(1 - self.seat)), default=0)

    def plays(self, seat, turn):
        return [e.card.face for e in self.events(spirit.CardPlayed, turn) if e.seat == seat]

    def played(self, card):
        return card in self.plays(self.seat, 0)

    def reacted(self, card):
        return card in self.plays(self.seat, self.their_turn)

    def answered(self, card):
        casts = (e for e in self.events(spirit.CardPlayed) if e.emergency and e.seat != self.seat)
        return card in [event.card.face for event in casts]

    def attacked(self, card):
        made = (e for e in self.events(spirit.AttackDeclared) if e.seat == self.seat)
        return any(e.attacker.face == card and e.target is None for e in made)

    def stopped(self):
        return self.events(spirit.AttackEnded)[:1] == [spirit.AttackEnded("stopped")]

    def deaths(self, seat, turn, card):
        return sum(
            (e.seat, e.card.face) == (seat, card) for e in self.events(spirit.Destroyed, turn)
        )

    def destroyed(self, card):
        return self.deaths(1 - self.seat, 0, card)

    def falls(self, card):
        return self.deaths(self.seat, 0, card)

    def falls_next(self, card):
        return self.is_own_turn and self.deaths(self.seat, 1, card)

    def powers(self, card, foe):
        order = 1 if self.is_own_turn else -1
        fights = reversed(self.events(spirit.Battled))
        met = (e for e in fights if (e.attacker.face, e.defender.face)[::order] == (card, foe))
        return next((event.powers[::order] for event in met), (0, 0))

    def fought_with(self, card, foe):
        return self.powers(card, foe)[0]

    def fought_against(self, card, foe):
        return self.powers(card, foe)[1]
