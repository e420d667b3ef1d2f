"""What can be said for one line of the duel against another."""

from collections.abc import Iterator

from game.ai.coach.evidence import Point, Said, said
from game.ai.coach.wording import Comparison
from game.ai.sakura.answer_points import answer_points
from game.ai.sakura.facts import faces, printed
from game.sakura.rules.attack_stats import range_text
from game.sakura.rules.board import AURA_CAP, VIGOR_CAP
from game.sakura.rules.choices import Kind

_OFTEN = 0.25
_MANY = 2
_WORTH = {"life": 0.18, "aura": 0.14, "flare": 0.12, "vigor": 0.1}


def points(pair: Comparison) -> Iterator[Point]:
    yield from answer_points(pair)
    if pair.step.kind in (Kind.MULLIGAN, Kind.REBUILD):
        return
    yield from _attacking(pair)
    yield from _flare(pair)
    yield from _ledger(pair)
    if pair.view.active == pair.view.viewer and pair.step.kind != Kind.DAMAGE:
        yield from _footing(pair)
        yield from _waste(pair)
        yield from _keeping(pair)
        yield from _enhancing(pair)


def remedy(pair: Comparison, card: str) -> Said | None:
    now, line, other, stats = pair.now, pair.line, pair.other, printed(card)
    cost, flare = now("cost", card), line("their_flare")
    if flare.n < cost.n <= other("their_flare").n:
        return said("coach.because.starve", cost=cost, flare=flare)
    if stats is not None:
        ours, theirs = (min(abs(e("distance").n - at) for at in stats.range) for e in (line, other))
        if ours > theirs:
            reach = range_text(stats.range)
            return said("coach.because.keep_away", range=reach, distance=line("distance"))
        if stats.aura and pair.gain("aura") > 0 and line("aura").n >= min(stats.aura, AURA_CAP):
            return said("coach.because.absorb", need=now("aura_damage", card), aura=line("aura"))
    for kept in line.cards("reacted", _OFTEN):
        if pair.gain("holds", kept) > 0:
            words = said("coach.because.react_with", card=kept)
            return words.given(line("holds", kept), line.often("reacted", kept))
    if pair.gain("aura") > 0 and (stats is None or stats.aura):
        return said("coach.because.more_aura", aura=line("aura"), less=other("aura"))
    return None


def _attacking(pair: Comparison) -> Iterator[Point]:
    now, line, other = pair.now, pair.line, pair.other
    more_life = line.mean("dealt") - other.mean("dealt")
    for card in line.cards("hit"):
        aura, life, guard = line("hit_aura", card), line("hit_life", card), line("guard", card)
        if line("forced", card).n and more_life > 0 and not other("forced", card).n:
            key = "coach.because.break" if guard.n < now("their_aura").n else "coach.because.pierce"
            words, weight = said(key, card=card, aura=guard, need=aura), 0.6 + life.n
            words = words.given(line("forced", card))
        elif other("hit", card).n:
            continue
        elif line("direct", card).n:
            words = said("coach.because.direct", card=card, life=life).given(line("direct", card))
            weight = 0.4 + life.n
        elif aura.n and life.n:
            words = said("coach.because.either", card=card, aura=aura, life=life)
            weight = 0.3 + min(0.3 * aura.n, life.n)
        elif aura.n and guard.n:
            words = said("coach.because.strip", card=card, aura=aura, guard=guard)
            weight = 0.3 * min(aura.n, guard.n)
        else:
            continue
        yield Point(weight, "attack", words.then(_stepping_in(pair, card)))
    if more_life >= 1 and pair.gain("dealt") > 0:
        words = said("coach.because.less_damage", less=other("dealt"), life=line("dealt"))
        yield Point(0.3 * more_life, "attack", pair.otherwise(words))


def _stepping_in(pair: Comparison, card: str) -> Said:
    stats, distance = printed(card), pair.now("distance")
    if stats is None or distance.n in stats.range or pair.now("reaches", card).n:
        return Said()
    return said("coach.because.step_in", range=range_text(stats.range), distance=distance)


def _footing(pair: Comparison) -> Iterator[Point]:
    line, other = pair.line, pair.other
    here, there = line("distance"), other("distance")
    gained, escaped = pair.gain("reaching"), -pair.gain("their_reaching")
    if here.n != there.n and gained > 0 and gained >= -escaped / _MANY:
        ours, theirs = line("reaching"), other("reaching")
        words = said("coach.because.in_reach", distance=here, k=ours, there=there, j=theirs)
        yield Point(0.3 + 0.08 * gained, "range", words)
    if here.n != there.n and escaped > 0 and 3 * escaped >= other("their_reaching").n:
        ours, theirs = line("their_reaching"), other("their_reaching")
        words = said("coach.because.out_of_reach", distance=here, k=ours, there=there, j=theirs)
        yield Point(0.17 + 0.06 * escaped, "range", words)
    if here.n < min(there.n, pair.now("distance").n) and pair.now("short").n >= _MANY:
        words = said("coach.because.close_in", k=pair.now("short"), distance=pair.now("distance"))
        yield Point(0.4, "range", words.given(here))
    if pair.gain("aura") > 0 and (covered := -pair.gain("their_piercing")) > 0:
        words = said(
            "coach.because.guard",
            less=other("aura"),
            j=other("their_piercing"),
            aura=line("aura"),
            k=line("their_piercing"),
        )
        yield Point(min(0.5, 0.26 + 0.04 * covered), "basics", words)

    elif pair.gain("aura") > 0 and line("aura").n > pair.now("aura").n:
        words = said("coach.because.cushion", aura=line("aura"))
        yield Point(0.21, "basics", words)


def _flare(pair: Comparison) -> Iterator[Point]:
    now, line, other = pair.now, pair.line, pair.other
    flare = line("flare")
    if flare.n > now("flare").n and pair.gain("flare") > 0:
        unpaid = [card for card in line.cards("unused") if now("cost", card).n > other("flare").n]
        paid = [card for card in unpaid if now("cost", card).n <= flare.n]
        if paid:
            card = max(paid, key=lambda each: now("cost", each).n)
            words = said("coach.because.afford", card=card, cost=now("cost", card), flare=flare)
            yield Point(0.45, "special", words.given(line("unused", card)))
        elif unpaid:
            card = min(unpaid, key=lambda each: now("cost", each).n)
            words = said("coach.because.save_up", card=card, cost=now("cost", card), flare=flare)
            yield Point(0.27, "special", words.given(line("unused", card)))
    elif pair.gain("flare") > 0:
        for card in line.cards("unused"):
            cost = now("cost", card)
            if other("flare").n < cost.n <= flare.n and other("unused", card).n:
                words = said("coach.because.short_of", flare=other("flare"), cost=cost, card=card)
                yield Point(0.3, "special", pair.otherwise(words.given(flare)))
    foe = 1 - pair.view.viewer
    used = faces(pair.view, foe, "used") + faces(pair.view, foe, "enhancements")
    for card in pair.view.sides[foe].pool:
        cost, theirs = now("cost", card), other("their_flare")
        if card not in used and line("their_flare").n < cost.n <= theirs.n and cost.n > _MANY:
            words = said("coach.because.feeds", card=card, flare=theirs)
            yield Point(0.2 + 0.02 * cost.n, "special", pair.otherwise(words.given(cost)))


def _ledger(pair: Comparison) -> Iterator[Point]:
    """What a card's option is plainly better by, when nothing says more."""
    if pair.step.kind in (Kind.MAIN, Kind.DAMAGE, Kind.REACTION):
        return
    for zone, worth in _WORTH.items():
        if pair.gain(zone) > 0:
            words = said("coach.because.less", term=zone, less=pair.other(zone), k=pair.line(zone))
            yield Point(worth, "basics", pair.otherwise(words))
        if pair.gain(theirs := f"their_{zone}") < 0:
            more, less = pair.other(theirs), pair.line(theirs)
            words = said("coach.because.more", term=zone, more=more, k=less)
            yield Point(worth, "basics", pair.otherwise(words))


def _waste(pair: Comparison) -> Iterator[Point]:
    other = pair.other
    if (cards := -pair.gain("over_limit")) > 0:
        words = said("coach.because.over_limit", n=other("over_limit"))
        yield Point(0.22 + 0.03 * cards, "basics", pair.otherwise(words))
    if other("vigor").n == VIGOR_CAP and not other("flinch").n and pair.gain("vigor") < 0:
        words = said("coach.because.vigor_cap", vigor=other("vigor")).given(other("flinch"))
        yield Point(0.24, "basics", pair.otherwise(words))


def _keeping(pair: Comparison) -> Iterator[Point]:
    line, other = pair.line, pair.other
    for card in (each for each in line.cards("holds") if pair.gain("holds", each) > 0):
        holds = line("holds", card)
        if (reacted := line.often("reacted", card)).share >= _OFTEN:
            words = said("coach.because.keep_reaction", card=card, k=reacted)
            yield Point(0.25 + 0.5 * reacted.share, "reaction", words.given(holds))
        if other("hit", card).n and not other("dealt").n:
            words = said("coach.because.absorbed", card=card).given(other("hit", card))
            yield Point(0.55, "patience", pair.otherwise(words.given(other("dealt"), holds)))
        elif line("reaches", card).n:
            words = said("coach.because.keep_attack", card=card, distance=line("distance"))
            yield Point(0.28, "patience", words.given(holds, line("reaches", card)))
        elif pair.now("holds", card).n and not line("over_limit").n:
            words = said("coach.because.keep_card", card=card).given(holds, line("over_limit"))
            yield Point(0.08, "patience", words)
    for card in line.cards("unused"):
        if other("hit", card).n and not other("dealt").n:
            words = said("coach.because.absorbed", card=card).given(other("hit", card))
            yield Point(0.55, "patience", pair.otherwise(words.given(other("dealt"))))
    if pair.gain("vigor") > 0 and 0 < line("vigor").n < VIGOR_CAP and not line("flinch").n:
        words = said("coach.because.keep_vigor", vigor=line("vigor")).given(line("flinch"))
        yield Point(0.12, "patience", words)


def _enhancing(pair: Comparison) -> Iterator[Point]:
    line = pair.line
    for card in line.cards("in_play"):
        if pair.gain("in_play", card) > 0 and not pair.now("in_play", card).n:
            dust, aura = line("from_dust", card), line("from_aura", card)
            if dust.n and not aura.n:
                words = said("coach.because.free_charge", card=card, k=dust).given(aura)
                yield Point(0.44, "enhancement", words)
