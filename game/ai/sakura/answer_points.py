"""What can be said for an answer to one of the duel's own questions."""

from collections.abc import Iterator

from game.ai.coach.evidence import Point, said
from game.ai.coach.wording import Comparison
from game.engine.decisions import PASS
from game.sakura.rules.attack_stats import LACERATED
from game.sakura.rules.board import DRAWS_PER_TURN
from game.sakura.rules.choices import Kind

_FAR = 4
"""An attack that falls short by so much is of no use in the first turns."""


def answer_points(pair: Comparison) -> Iterator[Point]:
    kind, move = pair.step.kind, pair.step.move
    if pair.instead.kind != kind:
        return
    is_lacerating = any(LACERATED in attack.keywords for attack in pair.view.attacks)
    if kind == Kind.MULLIGAN:
        yield from _redrawing(pair)
    elif kind == Kind.REBUILD:
        yield from _not_rebuilding(pair) if move == PASS else _rebuilding(pair)
    elif kind == Kind.DAMAGE and not is_lacerating:
        yield from _taking_damage(pair)
    elif kind == Kind.REACTION and pair.view.attacks and not is_lacerating:
        yield from _not_reacting(pair) if move == PASS else _reacting(pair)


def _redrawing(pair: Comparison) -> Iterator[Point]:
    distance = pair.now("distance")
    for card in pair.step.move.cards:
        if 0 < (farthest := pair.now("farthest", card)).n <= distance.n - _FAR:
            words = said("coach.because.redraw", card=card, far=farthest, distance=distance)
            yield Point(1 - farthest.n / 100, "mulligan", words)
    for card in pair.now.cards("holds"):
        if card not in pair.step.move.cards and (reaches := pair.now("reaches", card)).n:
            words = said("coach.because.opener", card=card, distance=distance).given(reaches)
            yield Point(0.8, "mulligan", words)
    if pair.now("short").n > pair.now("reaching").n:
        yield Point(0.5, "mulligan", said("coach.because.opening_hand", distance=distance))


def _rebuilding(pair: Comparison) -> Iterator[Point]:
    line, other, deck = pair.line, pair.other, pair.now("deck")
    if pair.gain("impatience") < 0 and deck.n < DRAWS_PER_TURN:
        words = pair.otherwise(said("coach.because.runs_out", n=other("impatience")))
        price = said("coach.because.rebuild_price", life=line("rebuild_life"), k=pair.now("spent"))
        yield Point(1.2, "rebuild", words.then(price))
    elif pair.now("spent").n > 1:
        words = said("coach.because.rebuild_early", k=pair.now("spent"), deck=deck)
        yield Point(0.2, "rebuild", words)


def _not_rebuilding(pair: Comparison) -> Iterator[Point]:
    line, deck, price = pair.line, pair.now("deck"), pair.other("rebuild_life")
    if deck.n >= DRAWS_PER_TURN and price.n:
        yield Point(1.2, "rebuild", said("coach.because.deck_lasts", deck=deck, life=price))
    elif price.n and line("impatience").n and not line("impatience_life").n:
        words = said("coach.because.impatience_on_aura", aura=pair.now("aura"), life=price)
        yield Point(1.2, "rebuild", words.given(line("impatience_life")))


def _taking_damage(pair: Comparison) -> Iterator[Point]:
    """Beside the threats and the flare, which any line is weighed by."""
    now, line, other = pair.now, pair.line, pair.other
    if pair.view.active == pair.view.viewer and not pair.view.attacks:
        if pair.step.move.verb == "aura":
            yield Point(0.3, "damage", said("coach.because.aura_returns"))
        return
    if pair.gain("life") > 0 and line("life").n == now("life").n:
        words = pair.otherwise(said("coach.because.life_stays", life=other("life")))
        yield Point(0.5, "damage", words.then(said("coach.because.aura_returns")))
    elif pair.gain("aura") > 1 and pair.gain("life") < 0:
        words = said("coach.because.cheap_on_life", less=other("aura"), aura=line("aura"))
        yield Point(0.35, "damage", pair.otherwise(words))


def _reacting(pair: Comparison) -> Iterator[Point]:
    line, other, attack = pair.line, pair.other, pair.view.attacks[-1].card
    if pair.instead.move != PASS or not pair.step.move.cards:
        return
    card = pair.step.move.cards[0]
    zone = next((each for each in ("life", "aura") if pair.gain(each) > 0), None)
    if zone is None:
        return
    cost = pair.otherwise(said("coach.because.falls", term=zone, less=other(zone), k=line(zone)))
    weight = 0.5 + pair.gain(zone) * (1 if zone == "life" else 0.3)
    if line("dodged", attack).n and not other("dodged", attack).n:
        words = said("coach.because.dodges", card=card, card_attack=attack)
        cost = words.given(line("dodged", attack)).then(cost)
    yield Point(weight, "reaction", cost)


def _not_reacting(pair: Comparison) -> Iterator[Point]:
    line, other = pair.line, pair.other
    for card in pair.instead.move.cards[:1]:
        if (later := line.often("reacted", card)).share >= 0.25:
            yield Point(0.5, "reaction", said("coach.because.react_later", card=card, k=later))
        if line("life").n == pair.now("life").n:
            words = said("coach.because.no_life_at_stake", card=card).given(line("life"))
            yield Point(0.45, "reaction", words)
        elif pair.gain("life") >= 0:
            words = said("coach.because.saves_nothing", card=card)
            yield Point(0.45, "reaction", words.given(line("life"), other("life")))
