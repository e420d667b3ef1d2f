"""Going over a finished game: the chances by turn, and the decisions that cost most.

Every decision gets a quick look. The few that look worst get a long one, in fresh worlds, since
the worst of many quick looks is often only the unluckiest.
"""

from collections.abc import Callable, Generator, Sequence
from functools import partial
from statistics import fmean
from typing import Any, NamedTuple

from game.ai.coach.hints import Advice, advise
from game.ai.coach.line_outcomes import is_lethal
from game.ai.coach.wording import Reason, Step
from game.ai.evaluators import chance
from game.ai.glance import played_out
from game.ai.registry import profile, trained_judge
from game.ai.search import Effort, Line, Rated, Search
from game.ai.worker import Moment
from game.ai.worlds import Answer, World
from game.engine.match import Match, Position
from game.engine.rng import Rng
from game.engine.words import Phrase, phrase
from game.games import edition

DEADLINE = 40.0
"""For each task."""

MOST_MISTAKES = 3
MISTAKE = 0.04
"""The least loss of winning chance that is called one."""
_SUSPECTS = 5
_GLANCES_IN_A_STUDY = 14
_CHART_WORLDS = 6


class ReviewEffort(NamedTuple):
    glance: Effort
    study: Effort
    check: Effort
    """A mistake must show in each of two such samples."""


THOROUGH = ReviewEffort(
    glance=Effort(6, 1, 3, 3),
    study=Effort(10, 2, 3, 4, turns=2),
    check=Effort(1, 1, 1, 10, turns=2),
)


class Choice(NamedTuple):
    """A decision that a player made."""

    at: int
    """Its place in the match's history."""
    turn: int
    moment: Moment
    line: Line
    """The answer given, and in a main phase the player's others up to the end of that turn."""
    won: bool = False
    """The player won before the turn was out."""
    efforts: ReviewEffort = THOROUGH


class Mistake(NamedTuple):
    choice: Choice
    played: Step
    better: Advice
    lines: tuple[Line, Line]
    """The best way on from the move played, and the better line."""
    chances: tuple[float, float]
    topic: str
    lethal: bool = False
    question: Phrase | None = None
    """What was asked, unless it was simply the player's move."""

    @property
    def loss(self) -> float:
        return self.chances[1] - self.chances[0]


class Review(NamedTuple):
    chances: list[tuple[int, float]]
    """At the start of each turn."""
    mistakes: list[Mistake]
    """The costliest first."""
    judged: int
    skipped: int
    """Tasks that gave no answer in time."""


class Task(NamedTuple):
    run: Callable[[], Any]
    """It pickles. None stands for the answer of one that fails."""
    progress: float


def choices(match: Match[Any], seat: int, efforts: ReviewEffort = THOROUGH) -> list[Choice]:
    game, history, result = match.rules.name, match.history, match.game.state.result
    found = []
    for at, given in enumerate(history):
        if given.seat != seat:
            continue
        turn = given.position.snapshot.turn
        rest = history[at:] if given.kind in profile(game).guides.free else [given]
        line = tuple(
            Answer(seat, each.kind, each.move)
            for each in rest
            if each.seat == seat and each.position.snapshot.turn == turn
        )
        won = result is not None and result.winner == seat and match.game.state.turn == turn
        found.append(Choice(at, turn, Moment.of(game, given.position), line, won, efforts))
    return found


def turn_starts(match: Match[Any]) -> list[Moment]:
    return [Moment.of(match.rules.name, Position(each, (), 0)) for each in match.turns.values()]


def reviewing(
    made: Sequence[Choice], turns: Sequence[Moment], seat: int, seed: int
) -> Generator[Task, Any, Review]:
    """Yields tasks for a `Thinker`, and is sent the answer to each."""
    rng, total = Rng(seed), len(made) + _SUSPECTS * _GLANCES_IN_A_STUDY
    chances = yield Task(partial(chart, turns, seat, rng.seed()), 0.0)
    judged, skipped = 0, int(chances is None)
    worst: dict[int, tuple[float, Choice, Line]] = {}
    for done, choice in enumerate(made):
        seen = yield Task(partial(glance, choice, rng.seed()), done / total)
        skipped += seen is None
        if seen is not None and seen[1]:
            judged += 1
            # One slip often spoils the rest of its turn, and is then still only one.
            if seen[0] > worst.get(choice.turn, (MISTAKE / 2,))[0]:
                worst[choice.turn] = (seen[0], choice, seen[1])
    mistakes: list[Mistake] = []
    suspects = sorted(worst.values(), key=lambda each: -each[0])[:_SUSPECTS]
    for done, (_, choice, line) in enumerate(suspects):
        progress = (len(made) + (total - len(made)) * done / len(suspects)) / total
        found = yield Task(partial(study, choice, line, rng.seed()), progress)
        skipped += found is None
        mistakes += found or []
    mistakes.sort(key=lambda each: (not each.lethal, -each.loss))
    return Review(chances or [], mistakes[:MOST_MISTAKES], judged, skipped)


def chart(turns: Sequence[Moment], seat: int, seed: int) -> list[tuple[int, float]]:
    """Each turn is also imagined played out, or the line would zigzag with whose turn it is."""
    rng, found = Rng(seed), []
    for moment in turns:
        rules, by = edition(moment.game), trained_judge(moment.game)
        state, values = rules.restore(moment.snapshot), []
        for _ in range(_CHART_WORLDS):
            world = state.copy()
            world.redeal(seat, rng)
            values.append(chance(by.evaluator.value(rules.rules(world), seat)))
            match = Match(rules.rules, world, logged=False)
            if match.decision is not None:
                end = played_out(World(match, match.game.state, by, seat, True, False).enter())
                values.append(chance(end.value(seat)))
        found.append((state.turn, fmean(values)))
    return found


def glance(choice: Choice, seed: int) -> tuple[float, Line]:
    """How much a decision seems to have cost, and the line that seems best if it was a choice."""
    match, rng, move = choice.moment.match(), Rng(seed), choice.line[0].move
    decision, by = match.decision, trained_judge(choice.moment.game)
    if decision is None or decision.routine or decision.odds or not decision.options[1:]:
        return 0.0, ()
    if choice.won:
        return 0.0, choice.line
    search = Search(match, by, choice.efforts.glance, rng)
    lines, worlds = search.lines(), choice.efforts.glance.trials
    if lines[0][0].move == move and decision.kind in by.guides.free:
        return 0.0, lines[0]
    rated = search.rate([*lines, choice.line], worlds)
    lethal = _lethal(match, lines, rng)
    if decision.kind in by.guides.free and (lethal or _loss(rated, choice) > MISTAKE / 2):
        after = search.lines(first=move)
        if lethal and not _lethal(match, after, rng):
            return 1.0 + _loss(rated, choice), lethal
        rated = search.rate([rated[0].line, choice.line, *after], worlds)
    return _loss(rated, choice), rated[0].line


def study(choice: Choice, suggested: Line, seed: int) -> list[Mistake]:
    """The mistake, if a longer look bears it out."""
    match, rng, move = choice.moment.match(), Rng(seed), choice.line[0].move
    known = profile(choice.moment.game)
    decision, by, words = match.decision, trained_judge(match.rules.name), known.wording
    assert decision is not None
    search = Search(match, by, choice.efforts.study, rng)
    lines = [suggested, *search.lines(), choice.line, *search.lines(first=move)]
    kept = [line for line in lines if line[0].move == move]
    others = [line for line in lines if line[0].move != move]
    if not others or _lethal(match, kept, rng):
        return []
    lethal, rated = _lethal(match, others, rng), search.rate(lines, choice.efforts.study.trials)
    played = next(each.line for each in rated if each.move == move)
    best = lethal or next(each.line for each in rated if each.move != move)
    rounds = []
    for _ in range(2):
        rounds.append(_chances(match, (played, best), choice.efforts, rng))
        if not lethal and rounds[-1][1] - rounds[-1][0] < MISTAKE / 2:
            return []
    was, could = (fmean(each) for each in zip(*rounds, strict=True))
    if not lethal and could - was < MISTAKE:
        return []
    advice, step = advise(match, best, rng), words.step(match.game, decision, move)
    if lethal:
        advice = Advice(advice.steps, Reason(phrase("coach.why.lethal"), "lethal"), "none")
        return [Mistake(choice, step, advice, (played, best), (was, 1.0), "lethal", True)]
    topic = words.topic(match.game.view(decision.seat), step, advice.steps[0], advice.reason.topic)
    question = None if decision.kind in by.guides.free else decision.prompt
    return [Mistake(choice, step, advice, (played, best), (was, could), topic, False, question)]


def grade(mistake: Mistake, tried: Line, seed: int) -> list[float]:
    """The chances of the move played, of another try and of the better line, in the same worlds."""
    match, rng = mistake.choice.moment.match(), Rng(seed)
    if mistake.lethal and _lethal(match, [tried], rng):
        return [mistake.chances[0], 1.0, 1.0]
    lines = (mistake.lines[0], tried, mistake.lines[1])
    played, now, best = _chances(match, lines, mistake.choice.efforts, rng)
    # Fresh worlds give slightly other figures, and the player has already been shown two.
    was, could = mistake.chances
    if best - played < MISTAKE / 4:
        return [was, _clamped(could + now - best), could]
    return [was, _clamped(was + (could - was) * (now - played) / (best - played)), could]


def verdict(played: float, tried: float, best: float) -> str:
    """How a retry compares, given the chances that `grade` found."""
    if best - tried < MISTAKE / 2:
        return "found"
    return "closer" if tried - played > MISTAKE / 2 else "no_better"


def _chances(
    match: Match[Any], lines: Sequence[Line], efforts: ReviewEffort, rng: Rng
) -> list[float]:
    rated = dict(
        Search(match, trained_judge(match.rules.name), efforts.check, rng).rate(
            lines, efforts.check.trials
        )
    )
    return [_clamped(rated[line]) for line in lines]


def _clamped(share: float) -> float:
    return min(1.0, max(0.0, share))


def _loss(rated: Sequence[Rated], choice: Choice) -> float:
    return rated[0].chance - next(r.chance for r in rated if r.move == choice.line[0].move)


def _lethal(match: Match[Any], lines: Sequence[Line], rng: Rng) -> Line:
    by = trained_judge(match.rules.name)
    return next((line for line in sorted(lines, key=len) if is_lethal(match, by, line, rng)), ())
