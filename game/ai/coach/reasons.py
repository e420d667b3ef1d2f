"""Why a line is good: it is set beside the natural alternatives, in the same worlds."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from functools import cached_property

from game.ai.coach.evidence import USUALLY, Evidence, Fact, Point, Said, Tally, said
from game.ai.coach.playouts import played_further
from game.ai.coach.study import Study
from game.ai.coach.traces import traced
from game.ai.coach.wording import Comparison, Step, Told, Why
from game.ai.registry import profile
from game.ai.search import Line
from game.engine.decisions import END
from game.engine.events import CardMoved
from game.engine.words import phrase
from game.engine.zones import SEAT_NAMES

_CLOSE = 0.015
"""Lines whose chances differ by less are about as good as each other."""
_MARKED = 0.25
"""A thing must happen in this share of the worlds more, to be blamed on the line."""
_HOPELESS = 0.85
_TELLING = 0.3
"""With no point of this weight, the seat's next turn is played as well."""
_WORTH_ADDING = 0.2
_MOST_SENTENCES = 3
_LIFE_AND_DEATH = 6.0
_TURNS_TO_SET_UP = 3


class Reasons:
    def __init__(self, study: Study) -> None:
        self._study = study
        self._words = profile(study.match.rules.name).wording
        self._view = study.match.game.view(study.seat)
        self._evidence: dict[tuple[Line, int], Evidence] = {}

    def told(self, line: Line) -> tuple[Told, ...]:
        study, moves = self._study, list[Told]()
        rollout, guides = study.calm_worlds[0].enter(), study.judge.guides
        for seat, kind, move in study.told(line):
            asked = rollout.decision
            assert asked is not None
            step = self._words.step(rollout.match.game, asked, move)
            is_hidden = seat != study.seat and kind in guides.surprises | guides.unseen
            if moves and kind not in guides.free and (is_hidden or not asked.options[1:]):
                step = step._replace(is_choice=False)
            moves.append(Told(seat, step))
            rollout.give(move)
        return tuple(moves)

    def steps(self, line: Line) -> tuple[Step, ...]:
        return tuple(step for seat, step in self.told(line) if seat == self._study.seat)

    def why(self, line: Line, other: Line = ()) -> Why:
        """Why it is better than `other`, or than what a player would naturally do instead."""
        study = self._study
        line, other = study.own(line), study.own(other)
        if study.calling is not None:
            point = self._bluff()
        elif study.wins(line):
            point = self._win(line)
        elif other or line == study.best:
            point = self._merits(line, [other] if other else self._alternatives(line))
        else:
            point = self._lesser(line)
        return Why(point.said.pieces, point.topic, point.said.claims)

    def evidence(self, line: Line, turns: int) -> Evidence:
        if (line, turns) not in self._evidence:
            tallies = [self._tally(line, at, turns) for at in range(self._study.count)]
            self._evidence[line, turns] = Evidence(line, turns, tallies)
        return self._evidence[line, turns]

    @cached_property
    def _now(self) -> Evidence:
        return Evidence((), 0, [self._words.standing(self._view)])

    def _tally(self, line: Line, at: int, turns: int) -> Tally:
        study = self._study
        end = played_further(study.playouts(line)[at].end, turns, study.depth)
        trace = traced(end, self._view)
        found = self._words.tally(trace)
        way = f"{SEAT_NAMES[study.seat]}.deck", f"{SEAT_NAMES[study.seat]}.hand"
        moved = (event for event in trace.turns[0].events if isinstance(event, CardMoved))
        found[Fact("drew")] = sum((event.source, event.target) == way for event in moved)
        if trace.winner == study.seat:
            found[Fact("won_next" if trace.turns[1:] else "won")] = 1
        elif trace.winner is not None:
            found[Fact("lost")] = 1
        return found

    def _alternatives(self, line: Line) -> list[Line]:
        """Ending the turn, the obvious attack and the runner-up."""
        study, found = self._study, []
        if study.is_free:
            made = [step.move for step in self.steps(line)]
            attacks = self._words.tempting(self._view, study.decision.options)
            unmade = [move for move in attacks if move not in made][:1]
            ending = [END] * (END in study.decision.options and made[0] != END)
            found = [study.answer(move) for move in (*ending, *unmade)]
        return list(dict.fromkeys([*found, *(each for each in study.top(2) if each != line)]))

    def _merits(self, line: Line, others: Sequence[Line]) -> Point:
        study = self._study
        if not others:
            return Point(0, "", said("coach.because.no_choice"))
        worse = [each for each in others if study.chance(each) <= study.chance(line) + _CLOSE]
        pairs = [self._compared(line, other, study.depth.turns) for other in worse]
        points = _sound([point for pair in pairs for point in self._points(pair)])
        looks_on = study.is_own_turn and 1 < study.depth.turns < _TURNS_TO_SET_UP
        looks_on &= study.count == study.depth.worlds
        if looks_on and worse and not (points and points[0].weight >= _TELLING):
            later = self._compared(line, worse[-1], _TURNS_TO_SET_UP)
            points = _sound([*points, *_set_ups(later)])
        if not points:
            return self._verdict(line, others[-1])
        first, words = points[0], _qualified(points[0].said, pairs[0].line)
        for second in points[1:] if first.topic != "lethal" else ():
            both = words.then(_qualified(second.said, pairs[0].line))
            supposes = _supposes(both)
            is_waste = supposes == 1 and second.topic == "basics"
            is_new = is_waste or (supposes <= 1 and second.topic != first.topic)
            is_new &= not {*first.said.claims} & {*second.said.claims}
            if is_new and second.weight >= _WORTH_ADDING and _sentences(both) <= _MOST_SENTENCES:
                return first._replace(said=both)
        return first._replace(said=words)

    def _lesser(self, line: Line) -> Point:
        """What a line that is not the best has to fear or lets slip."""
        study = self._study
        if study.wins(study.best):
            return Point(0, "lethal", said("coach.because.misses_win"))
        if study.chance(study.best) - study.chance(line) >= _CLOSE:
            point = self._merits(study.best, [line])
            words = said("coach.because.for_the_best").then(point.said) if point.weight else Said()
            return point._replace(said=said("coach.because.weaker").then(words))
        others = [each for each in self._alternatives(line) if each != study.best]
        point = self._merits(line, others) if study.is_free and others else Point(0, "", Said())
        words = point.said if point.weight else Said()
        return point._replace(said=said("coach.because.as_good").then(words))

    def _compared(self, line: Line, other: Line, turns: int) -> Comparison:
        ours, theirs = self.steps(line), self.steps(other)
        instead = _parting(ours, theirs)
        own_words = self._words.supposing(instead) if instead == theirs[0] else None
        quoted = (phrase("coach.if.open"), *instead.says, phrase("coach.if.close"))
        return Comparison(
            self._view,
            self._now,
            self.evidence(line, turns),
            self.evidence(other, turns),
            ours[0],
            instead,
            (own_words,) if own_words else quoted,
        )

    def _points(self, pair: Comparison) -> Iterator[Point]:
        yield from _chance_to_win(pair)
        yield from self._threats(pair)
        yield from self._words.points(pair)
        yield from _set_ups(pair)
        if self._study.is_free and pair.gain("drew") > 0:
            yield Point(0.29, "", said("coach.because.draws").given(pair.line("drew")))

    def _threats(self, pair: Comparison) -> Iterator[Point]:
        line, other, topic = pair.line, pair.other, self._words.defence
        if (risk := _more_often(other, line, "lost")) >= _MARKED:
            words = pair.risk(said("coach.because.loses"), "lost")
            for card in other.cards("lost_to", _MARKED)[:1]:
                if _more_often(other, line, "lost_to", card) >= _MARKED:
                    words = pair.risk(said("coach.because.finishes", card=card), "lost_to", card)
                    words = words.then(self._words.remedy(pair, card) or Said())
            yield Point(_LIFE_AND_DEATH * risk + 1, topic, words)
        if (saved := other.mean("hurt") - line.mean("hurt")) <= 0:
            return
        # With nothing in the line that meets a threat, the difference may be luck.
        for card in other.cards("hurt", _MARKED):
            remedy = self._words.remedy(pair, card)
            if remedy and _more_often(other, line, "hurt", card) >= _MARKED:
                words = pair.risk(said("coach.because.hurts", card=card), "hurt", card)
                by_card = other.mean("hurt", card) - line.mean("hurt", card)
                yield Point(0.3 + min(saved, by_card, 1.5), topic, words.then(remedy))

    def _win(self, line: Line) -> Point:
        playouts = self._study.trials(line)
        proofs = [Counter({Fact("proved"): int(each.is_forced)}) for each in playouts]
        key = "coach.because.wins_seen" if self._study.judge.sees_all else "coach.because.wins"
        words = said(key, k=Evidence(line, 1, proofs).often("proved"))
        found = self.evidence(line, 1)
        for card in found.cards("last_blow", 1):
            blow = said("coach.because.last_blow", card=card, life=self._now("their_life"))
            words = words.then(blow.given(found("last_blow", card)))
        return Point(_LIFE_AND_DEATH, "lethal", words)

    def _bluff(self) -> Point:
        """No search can say whether a bluff is one, so the reason says how sure the advice is."""
        odds = self._study.calling
        assert odds is not None
        if odds in (0, 1):
            key = "coach.because.call" if odds else "coach.because.no_call"
            return Point(1, "reaction", said(key))
        tenths = Evidence((), 0, [Counter({Fact("calling"): min(9, max(1, round(10 * odds)))})])
        return Point(1, "reaction", said("coach.because.guess", k=tenths("calling")))

    def _verdict(self, line: Line, other: Line) -> Point:
        """Where nothing tells two lines apart, it says so."""
        study = self._study
        pair = self._compared(line, other, study.depth.turns)
        if (lost := pair.line.often("lost")).share >= _HOPELESS:
            return Point(0, "", said("coach.because.hopeless", k=lost))
        is_close = study.chance(line) - study.chance(other) < _CLOSE
        key = "coach.because.close" if is_close else "coach.because.unclear"
        return Point(0, "", pair.otherwise(said(key)))


def _chance_to_win(pair: Comparison) -> Iterator[Point]:
    if (gain := _more_often(pair.line, pair.other, "won")) >= _MARKED:
        words = said("coach.because.may_win", k=(won := pair.line.often("won")))
        if card := _spoiler(pair.line, won.worlds):
            stopper = said("coach.because.stopper", card=card)
            words = words.then(stopper.given(pair.line.often("answered", card)))
        yield Point(_LIFE_AND_DEATH * gain + 1, "lethal", words)


def _set_ups(pair: Comparison) -> Iterator[Point]:
    line, other = pair.line, pair.other
    if (gain := _more_often(line, other, "won_next")) >= _MARKED and not other.often("won").n:
        words = said("coach.because.sets_up_win", k=line.often("won_next"))
        less = pair.otherwise(said("coach.because.only", j=other.often("won_next")))
        yield Point(_LIFE_AND_DEATH * gain / 2, "lethal", words.then(less))
    if _dealt(line) <= _dealt(other):
        return
    for card in line.cards("dealt_next", 0.5):
        gain = _more_often(line, other, "dealt_next", card)
        if gain > _MARKED and not other.often("dealt", card).n:
            words = said("coach.because.sets_up", card=card, k=line.often("dealt_next", card))
            less = pair.otherwise(said("coach.because.only", j=other.often("dealt_next", card)))
            yield Point(0.7 * gain, "attack", words.then(less))


def _dealt(line: Evidence) -> float:
    return line.mean("dealt") + line.mean("dealt_next")


def _more_often(one: Evidence, other: Evidence, name: str, card: str = "") -> float:
    return one.often(name, card).share - other.often(name, card).share


def _parting(ours: Sequence[Step], theirs: Sequence[Step]) -> Step:
    """The step that most plainly makes the other line another."""
    left = [step.move for step in ours]
    if theirs[0].move == END:
        return theirs[0]
    for step in theirs:
        if step.move not in left:
            return step
        left.remove(step.move)
    return next((b for a, b in zip(ours, theirs, strict=False) if a.move != b.move), theirs[-1])


def _sound(points: Sequence[Point]) -> list[Point]:
    """The weightiest first, without those that held in too few worlds. A slight one needs all."""

    def share(point: Point) -> float:
        held = point.said.held
        return 1 if held is None else len(held) / max(claim.of for claim in point.said.claims)

    kept = (
        point for point in points if share(point) >= (USUALLY if point.weight >= _TELLING else 1)
    )
    return sorted(kept, key=lambda point: -point.weight * share(point))


def _qualified(words: Said, line: Evidence) -> Said:
    """What did not hold in every world is not stated as if it had."""
    if (held := words.held) is None:
        return words
    share = {"k": len(held), "of": max(claim.of for claim in words.claims)}
    if card := _spoiler(line, held):
        ending = phrase("coach.because.usually.unless", card=card, **share)
        return words.then(Said((ending,), (line.often("answered", card),)))
    return words.then(Said((phrase("coach.because.usually.so", **share),)))


def _spoiler(line: Evidence, worlds: Collection[int]) -> str | None:
    """A card with which the other seat answered, but in none of these worlds."""
    cards = line.cards("answered", 0)
    return next(
        (c for c in cards if set(line.often("answered", c).worlds).isdisjoint(worlds)), None
    )


def _sentences(words: Said) -> int:
    return 1 + words.pieces.count(phrase("coach.because.gap"))


def _supposes(words: Said) -> int:
    """Two sentences that each begin with "if" are hard to read."""
    return sum(".if." in piece.key and piece.key != "coach.if.close" for piece in words.pieces)
