"""What can be said for one line of Play Spirit against another."""

from collections.abc import Iterator

from game.ai.coach.evidence import Point, Said, said
from game.ai.coach.wording import Comparison
from game.engine.decisions import PASS
from game.spirit.catalogue import catalogue
from game.spirit.choices import Kind, parts

_OFTEN = 0.25
_FAR_OFF = 2
"""A card that costs so much more than the mana will not be played soon."""
_A_MANA = 0.15
"""In lives, about what a card is worth for each mana that it costs."""


def points(pair: Comparison) -> Iterator[Point]:
    if pair.step.kind == Kind.MANA and pair.instead.kind == Kind.MANA:
        yield from _placing_mana(pair)
        return
    yield from _battles(pair)
    yield from _losses(pair)
    yield from _effects(pair)
    if pair.view.active == pair.view.viewer:
        yield from _attacking(pair)
        yield from _spending(pair)
        yield from _holding_back(pair)
    else:
        yield from _defending(pair)


def remedy(pair: Comparison, card: str) -> Said | None:
    line, other = pair.line, pair.other
    if pair.view.active != pair.view.viewer:
        return None
    if pair.gain("destroyed", card) > 0:
        return said("spirit.coach.because.remove_it").given(line("destroyed", card))
    if pair.gain("their_frozen", card) > 0:
        return said("spirit.coach.because.freeze_it").given(line("their_frozen", card))
    face = catalogue().faces[card]
    can_be_blocked = face.is_anima and "unblockable" not in face.keywords
    for blocker in line.cards("ready") if can_be_blocked else ():
        if pair.gain("ready", blocker) > 0:
            is_new = pair.gain("fielded", blocker) > 0
            key = "spirit.coach.because.new_blocker" if is_new else "spirit.coach.because.stay_home"
            return said(key, card=blocker).given(line("ready", blocker))
    for spell in line.cards("reacted", _OFTEN):
        if line.often("reacted", spell).n > other.often("reacted", spell).n:
            words = said("spirit.coach.because.keep_mana", card=spell, cost=pair.now("cost", spell))
            return words.given(line.often("reacted", spell))
    return None


def _placing_mana(pair: Comparison) -> Iterator[Point]:
    now, line, mana = pair.now, pair.line, pair.now("mana")
    if pair.step.move == PASS:
        if mana.n >= now("dearest").n:
            yield Point(
                1, "mana", said("spirit.coach.because.mana_enough", mana=mana).given(now("dearest"))
            )
        for card in (parts(name)[1] for name in pair.instead.move.cards):
            if line("played", card).n and now("holds", card).n == 1:
                words = said("spirit.coach.because.mana_needed", card=card)
                yield Point(0.9, "mana", words.given(line("played", card)))
        return
    card = parts(pair.step.move.cards[0])[1]
    cost, played = now("cost", card), line.cards("played")
    why = said("spirit.coach.because.mana_grows")
    if played and not line("unspent").n:
        dearest = max(played, key=lambda each: now("cost", each).n)
        why = said("spirit.coach.because.mana_pays", card=dearest)
        why = why.given(line("played", dearest), line("unspent"))
    if now("holds", card).n > 1:
        why = why.then(said("spirit.coach.because.spare_copy", card=card, k=now("holds", card)))
    elif cost.n > mana.n + _FAR_OFF:
        why = why.then(said("spirit.coach.because.spare_dear", card=card, cost=cost, mana=mana))
    elif (kept := pair.instead.move.cards) and line("played", use := parts(kept[0])[1]).n:
        words = said("spirit.coach.because.mana_needed", card=use)
        why = why.then(words.given(line("played", use)))
    yield Point(1, "mana", why)


def _battles(pair: Comparison) -> Iterator[Point]:
    now, line = pair.now, pair.line
    for card in line.cards("destroyed"):
        if pair.gain("destroyed", card) <= 0 or not now("their_fielded", card).n:
            continue
        weight, gone = 0.5 + _A_MANA * now("cost", card).n, line("destroyed", card)
        fighters = [fact.card for fact in line.facts("battled") if fact.target == card]
        # A battle that comes of the other seat's block is that seat's choice, and no promise.
        is_defending = pair.view.active != pair.view.viewer
        for own in (each for each in fighters if is_defending or line("sent", each, card).n):
            ours, theirs = line("fought_with", own, card), line("fought_against", own, card)
            if not line("falls", own).n and ours.n > theirs.n:
                words = said(
                    "spirit.coach.because.beats", card=own, k=ours, card_their=card, j=theirs
                )
                yield Point(weight + 0.3, "battle", words.given(gone, line("falls", own)))
            elif line("falls", own).n and now("cost", own).n < now("cost", card).n:
                ours, theirs = now("cost", own), now("cost", card)
                words = said(
                    "spirit.coach.because.trades", card=own, k=ours, card_their=card, j=theirs
                )
                yield Point(weight + 0.1, "battle", words.given(gone, line("falls", own)))
        if (power := now("their_power", card)).n and not fighters and not line.facts("falls"):
            words = said("spirit.coach.because.removes", card=card, power=power)
            yield Point(weight, "choosing", words.given(gone))


def _losses(pair: Comparison) -> Iterator[Point]:
    line, other = pair.line, pair.other
    for name in ("falls", "falls_next"):
        for card in other.cards(name, _OFTEN):
            anyway = line.often("falls", card).share + line.often("falls_next", card).share
            risk = other.often(name, card).share - anyway
            if risk <= _OFTEN or not (line("fielded", card).n or line("holds", card).n):
                continue
            words = pair.risk(said(f"spirit.coach.because.{name}", card=card), name, card)
            for _, _, foe in (fact for fact in other.facts("battled") if fact.card == card):
                ours, theirs = other("fought_with", card, foe), other("fought_against", card, foe)
                if name == "falls" and ours.n < theirs.n:
                    key = "spirit.coach.because.outfought"
                    words = pair.otherwise(said(key, card=card, k=ours, card_their=foe, j=theirs))
                    words = words.given(other("falls", card))
            yield Point(risk * (0.4 + _A_MANA * pair.now("cost", card).n), "battle", words)


def _effects(pair: Comparison) -> Iterator[Point]:
    """What an effect or a boost is plainly better by, when nothing says more."""
    now, line, other = pair.now, pair.line, pair.other
    if pair.gain("boost") > 0:
        yield Point(0.19, "mana", said("spirit.coach.because.keep_boost").given(line("boost")))
    if pair.step.kind not in (Kind.CONFIRM, Kind.TARGET):
        return
    if pair.gain("hand") > 0 and pair.gain("unspent") <= 0:
        words = said("spirit.coach.because.fewer_cards", less=other("hand"), k=line("hand"))
        yield Point(0.2, "spells", pair.otherwise(words))
    for card in other.cards("their_fielded"):
        if pair.gain("their_fielded", card) < 0:
            words = said("spirit.coach.because.stays", card=card, cost=now("cost", card))
            words = words.given(line("their_fielded", card), other("their_fielded", card))
            yield Point(0.1 + 0.03 * now("cost", card).n, "choosing", pair.otherwise(words))
        elif pair.gain("their_power", card) < 0:
            more, less = other("their_power", card), line("their_power", card)
            words = said("spirit.coach.because.weakens", card=card, k=less, more=more)
            yield Point(0.15, "choosing", words)


def _attacking(pair: Comparison) -> Iterator[Point]:
    now, line, other = pair.now, pair.line, pair.other
    more = line.mean("dealt") - other.mean("dealt")
    attackers = [card for card in line.cards("attacked") if not other("attacked", card).n]
    for card in attackers:
        power, made = now("power", card), line("attacked", card)
        if not now("their_blockers").n and 0 < line("dealt", card).n <= power.n:
            words = said("spirit.coach.because.open", card=card, life=line("dealt", card))
            yield Point(0.4 + 0.2 * more, "attack", words.given(now("their_blockers")))
        elif now("their_blockers").n and power.n > now("their_guard").n:
            words = said(
                "spirit.coach.because.outmatched", card=card, k=power, j=now("their_guard")
            )
            yield Point(0.5 + 0.1 * power.n, "attack", words.given(made))
    if more >= 1 and pair.gain("dealt") > 0:
        words = said("spirit.coach.because.less_damage", less=other("dealt"), life=line("dealt"))
        yield Point(min(0.45, 0.1 + 0.1 * more), "attack", pair.otherwise(words))


def _spending(pair: Comparison) -> Iterator[Point]:
    line, other = pair.line, pair.other
    extra = [card for card in line.cards("played") if not other("played", card).n]
    if extra and pair.gain("unspent") < 0:
        card = max(extra, key=lambda each: pair.now("cost", each).n)
        words = said("spirit.coach.because.unspent", mana=other("unspent"), card=card)
        weight = 0.3 - _A_MANA * pair.gain("unspent")
        yield Point(weight, "summon", pair.otherwise(words.given(line("played", card))))


def _holding_back(pair: Comparison) -> Iterator[Point]:
    line, other = pair.line, pair.other
    for card in line.cards("reacted", _OFTEN):
        cast = line.often("reacted", card)
        if cast.share - other.often("reacted", card).share >= _OFTEN:
            words = said("spirit.coach.because.keep_spell", card=card, k=cast)
            yield Point(0.3 + 0.5 * cast.share, "emergency", words)


def _defending(pair: Comparison) -> Iterator[Point]:
    line, other, step = pair.line, pair.other, pair.step
    if step.move != PASS and pair.gain("life") > 0:
        words = pair.otherwise(
            said("spirit.coach.because.life_falls", less=other("life"), life=line("life"))
        )
        card = parts(step.move.cards[0])[1] if step.move.cards else ""
        if step.kind == Kind.BLOCK and not line("falls", card).n:
            safe = said("spirit.coach.because.safe_block", card=card)
            words = safe.given(line("falls", card)).then(words)
        elif line("stopped").n:
            words = said("spirit.coach.because.stops", card=card).given(line("stopped")).then(words)
        yield Point(
            0.3 + 0.15 * pair.gain("life"),
            "emergency" if step.kind == Kind.EMERGENCY else "battle",
            words,
        )
    elif step.move == PASS and step.kind == Kind.EMERGENCY and pair.instead.move.cards:
        card = parts(pair.instead.move.cards[0])[1]
        if pair.gain("life") >= 0 and len(line.facts("falls")) <= len(other.facts("falls")):
            words = said("spirit.coach.because.saves_nothing", card=card)
            yield Point(0.3, "emergency", words.given(line("life"), other("life")))
