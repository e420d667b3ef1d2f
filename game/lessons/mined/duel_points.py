"""The points of a duel's puzzle: range, flare, aura and reactions, as its solution shows them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.ai.sakura.facts import attacks_at_hand
from game.engine.decisions import PASS
from game.engine.words import phrase
from game.lessons.mined.beats import Beat, Sentence
from game.lessons.notation import LEARNER, OPPONENT
from game.sakura.rules.attack_stats import LACERATED, TAKES_BOTH, TRACKING
from game.sakura.rules.board import AURA, AURA_CAP, FLARE, LIFE
from game.sakura.rules.choices import Kind
from game.sakura.rules.events import AttackReached, AttackView, DamageDealt, TokensMoved
from game.sakura.rules.views import View


class _Blow(NamedTuple):
    """A plain attack that has hit."""

    at: int
    attack: AttackView
    damage: DamageDealt
    aura: int
    """Its target's, just before."""
    was_chosen: bool

    @property
    def is_too_heavy(self) -> bool:
        """It went to life for want of aura."""
        is_short = self.aura < min(self.attack.aura or 0, AURA_CAP)
        return is_short and bool(self.damage.life) and not self.was_chosen


def attack_points(beats: Sequence[Beat]) -> Iterator[Sentence]:
    """The most telling first."""
    own = [beat for beat in beats if beat.seat == LEARNER and beat.step.kind == Kind.MAIN]
    if not own:
        return
    plays = [beat for beat in own if beat.step.move.verb in ("play", "full")]
    blows = [blow for blow in _blows(beats) if blow.attack.seat == LEARNER]
    for points in (
        _reaching(own[0].view, plays),
        _affording(beats[0].view, plays),
        _making_way(own),
        _growing(own[0].view, blows),
        _breaking_through(beats[0].view, blows),
        _outlasting(beats),
    ):
        if point := next(points, None):
            yield point


def defence_points(beats: Sequence[Beat], crucial: Sequence[int]) -> Iterator[Sentence]:
    """One for each of the solver's answers at which another would lose, unless that is plain."""
    taken = [blow for blow in _blows(beats) if blow.was_chosen and blow.damage.seat == LEARNER]
    for at in crucial:
        beat = beats[at]
        kind, move = beat.step.kind, beat.step.move
        blows = [blow for blow in taken if blow.at >= at]
        if kind == Kind.DAMAGE and blows and blows[0].at == at:
            yield from _taking(beat, *blows)
        elif kind == Kind.REACTION and move == PASS:
            yield _holding_back(beat, beats[at + 1 :])
        elif kind == Kind.REACTION and move.verb == "play":
            yield _reacting(beats[at:])
        elif at == crucial[0]:
            yield (phrase("mined.only"), *beat.step.says, phrase("coach.join.stop"))


def _reaching(start: View, plays: Sequence[Beat]) -> Iterator[Sentence]:
    short = {
        attack.card
        for attack in attacks_at_hand(start)
        if TRACKING not in attack.keywords and not attack.reaches(start.distance)
    }
    for beat in plays:
        card, there = beat.step.move.cards[0], beat.view.distance
        reaches = any(a.card == card and a.reaches(there) for a in attacks_at_hand(beat.view))
        if card in short and reaches and there != start.distance:
            yield (phrase("mined.point.range", card=card, start=start.distance, there=there),)


def _affording(start: View, plays: Sequence[Beat]) -> Iterator[Sentence]:
    flare = start.areas[FLARE[LEARNER].key]
    for beat in plays:
        card, view = beat.step.move.cards[0], beat.view
        for held in view.piles.get("a.specials", ()):
            live = view.live.get(held.tag)
            if held.face == card and live and flare < live.cost <= view.areas[FLARE[LEARNER].key]:
                yield (phrase("mined.point.flare", card=card, cost=live.cost, flare=flare),)


def _making_way(own: Sequence[Beat]) -> Iterator[Sentence]:
    """A step that the aura allows only after another basic action."""
    for at, (_, step, view, _) in enumerate(own):
        aura, later = view.areas[AURA[LEARNER].key], {beat.step.move.verb for beat in own[at:]}
        if step.move.verb == "focus" and "advance" in later and aura >= view.aura_caps[LEARNER]:
            yield (phrase("mined.point.room"),)
        if step.move.verb == "recover" and "retreat" in later and not aura:
            yield (phrase("mined.point.bare"),)


def _growing(start: View, blows: Sequence[_Blow]) -> Iterator[Sentence]:
    before = {attack.card: attack for attack in attacks_at_hand(start)}
    for attack in (blow.attack for blow in blows if not blow.attack.generated):
        if (was := before.get(attack.card)) and _is_weaker(was, attack):
            old, new = _damage(was), _damage(attack)
            yield (phrase("mined.point.grown", card=attack.card, old=old, new=new),)


def _breaking_through(start: View, blows: Sequence[_Blow]) -> Iterator[Sentence]:
    aura, heavy = start.areas[AURA[OPPONENT].key], [blow for blow in blows if blow.is_too_heavy]
    for blow in heavy:
        card, damage = blow.attack.card, _damage(blow.attack)
        if aura >= min(blow.attack.aura or 0, AURA_CAP):
            yield (phrase("mined.point.worn", card=card, damage=damage, aura=aura, left=blow.aura),)
    for blow in reversed(blows):
        card, damage = blow.attack.card, _damage(blow.attack)
        if blow in heavy:
            yield (phrase("mined.point.heavy", card=card, damage=damage, left=blow.aura),)
        elif blow.attack.aura is None and blow.damage.life:
            yield (phrase("mined.point.direct", card=card, damage=damage),)


def _outlasting(beats: Sequence[Beat]) -> Iterator[Sentence]:
    for seat, step, _, _ in beats:
        if seat == OPPONENT and step.kind == Kind.REACTION and step.move.verb == "play":
            yield (phrase("mined.point.outlast", card=step.move.cards[0]),)


def _taking(beat: Beat, blow: _Blow, *later: _Blow) -> Iterator[Sentence]:
    card, damage, life = blow.attack.card, _damage(blow.attack), beat.view.areas[LIFE[LEARNER].key]
    stopped = [each.attack for each in later if each.damage.aura]
    if beat.step.move.verb == "aura":
        if (blow.attack.life or 0) < life:
            yield (phrase("mined.point.on_aura", card=card, damage=damage, life=life),)
    elif stopped:
        threat = {"card_later": stopped[-1].card, "later": _damage(stopped[-1])}
        yield (phrase("mined.point.on_life_for", card=card, damage=damage, **threat),)
    else:
        yield (phrase("mined.point.on_life", card=card, damage=damage, aura=blow.aura),)


def _holding_back(beat: Beat, later: Sequence[Beat]) -> Sentence:
    card = beat.view.attacks[-1].card
    for seat, step, view, _ in later:
        if seat == LEARNER and step.kind == Kind.REACTION and step.move.verb == "play":
            kept, threat = step.move.cards[0], view.attacks[-1].card
            if threat != card:
                return (phrase("mined.point.keep", card=card, card_kept=kept, card_later=threat),)
    return (phrase("mined.point.let", card=card),)


def _reacting(beats: Sequence[Beat]) -> Sentence:
    attack, reaction = beats[0].view.attacks[-1], beats[0].step.move.cards[0]
    ends = (
        event
        for beat in beats
        for event in beat.events
        if isinstance(event, AttackReached)
        and (event.attack.seat, event.attack.card) == (attack.seat, attack.card)
        and event.stage in ("hit", "missed", "cancelled")
    )
    end, cards = next(ends, None), {"card": attack.card, "card_own": reaction}
    if end is not None and end.stage != "hit":
        return (phrase(f"mined.point.{end.stage}", **cards),)
    if end is not None and _is_weaker(end.attack, attack):
        old, new = _damage(attack), _damage(end.attack)
        return (phrase("mined.point.weakened", **cards, old=old, new=new),)
    return (phrase("mined.point.answer", **cards),)


def _blows(beats: Sequence[Beat]) -> Iterator[_Blow]:
    attack = None
    for at, beat in enumerate(beats):
        auras = [beat.view.areas[area.key] for area in AURA]
        is_asked = beat.step.kind in (Kind.DAMAGE, Kind.TAKE)
        for event in beat.events:
            if isinstance(event, TokensMoved):
                for seat, area in enumerate(AURA):
                    way = (event.target == area.key) - (event.source == area.key)
                    auras[seat] += event.amount * way
            elif isinstance(event, AttackReached) and event.stage == "hit":
                is_plain = not {LACERATED, TAKES_BOTH} & set(event.attack.keywords)
                attack = event.attack if is_plain else None
            elif isinstance(event, DamageDealt):
                if attack is not None and event.harm == "attack" and event.seat != attack.seat:
                    yield _Blow(at, attack, event, auras[event.seat], is_asked)
                    attack = None
                is_asked = False


def _is_weaker(one: AttackView, other: AttackView) -> bool:
    pairs = ((one.aura, other.aura), (one.life, other.life))
    if any((ours is None) != (theirs is None) for ours, theirs in pairs):
        return False
    gaps = [(theirs or 0) - (ours or 0) for ours, theirs in pairs]
    return min(gaps) >= 0 and max(gaps) > 0


def _damage(attack: AttackView) -> str:
    return "/".join("-" if side is None else str(side) for side in (attack.aura, attack.life))
