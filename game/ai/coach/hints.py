"""A suggested line, with a reason that is true of it."""

from itertools import islice
from typing import Any, NamedTuple

from game.ai.coach.line_outcomes import Outcome, ends, outcome, own, watched
from game.ai.coach.wording import Reason, Step
from game.ai.registry import profile, trained_judge
from game.ai.search import Line, Search
from game.ai.worker import Moment
from game.ai.worlds import Answer, Rollout, World
from game.engine.decisions import END, PASS, YES, Decision
from game.engine.events import CardMoved
from game.engine.match import Match
from game.engine.rng import Rng
from game.engine.words import phrase
from game.engine.zones import SEAT_NAMES

DEADLINE = 20.0

_CLEAR_GAIN = 0.02
_WORLDS = 4
_MOST_ENDS = 40


class Advice(NamedTuple):
    steps: tuple[Step, ...]
    reason: Reason
    proviso: str
    """What the reason hangs on: "none", a hidden "reply", or more than was tried ("likely")."""


def hint(moment: Moment, seed: int) -> Advice:
    """A task for a `Thinker`."""
    match, rng = moment.match(), Rng(seed)
    if match.decision is not None and match.decision.odds is not None:
        return _guess(match, match.decision, match.decision.odds())
    return advise(match, _suggestion(match, rng), rng)


def _guess(match: Match[Any], decision: Decision, odds: float) -> Advice:
    """No search can say whether a bluff is one, so the reason says how sure the advice is."""
    step = profile(match.rules.name).wording.step(match.game, decision, YES if odds > 0.5 else PASS)
    key = "call" if odds == 1 else "no_call" if odds == 0 else "guess"
    return Advice((step,), Reason(phrase(f"coach.why.{key}"), "reaction", foretells=False), "none")


def _suggestion(match: Match[Any], rng: Rng) -> Line:
    """A learner is told the line that looks best at once, unless another clearly does better.

    The best of many samples is often only the luckiest, so it must show that in fresh worlds.
    """
    known = profile(match.rules.name)
    by, effort = trained_judge(match.rules.name), known.hint_effort
    found = Search(match, by, effort, rng).best()
    if effort.margin is None:
        return found
    plain = Search(match, by, effort._replace(proposing=1, lines=1, margin=0), rng).lines()[0]
    if plain == found:
        return plain
    chances = dict(Search(match, by, effort, rng).rate([plain, found], 2 * _WORLDS))
    return found if chances[found] - chances[plain] >= _CLEAR_GAIN else plain


def advise(match: Match[Any], line: Line, rng: Rng) -> Advice:
    """As much of a line as can be planned now, and what that much does."""
    known = profile(match.rules.name)
    by, words = trained_judge(match.rules.name), known.wording
    worlds = [World.sampled(match, by, rng, wary=False) for _ in range(_WORLDS)]
    seat = worlds[0].seat
    steps = min((_steps(world, line) for world in worlds), key=len)
    # The reason speaks of the table as the moves leave it, before the turn's end changes it.
    plan = tuple(Answer(seat, step.kind, step.move) for step in steps if step.move != END)
    found = [list(islice(ends(world.enter(), plan), _MOST_ENDS)) for world in worlds]
    tried = [end for each in found for end in each]
    outcomes, before = [outcome(end) for end in tried], match.game.view(seat)
    if all(each.view.result and each.view.result.winner == seat for each in outcomes):
        reason = Reason(phrase("coach.why.wins"), "lethal")
    else:
        reason = words.reason(before, steps, outcomes)
    if not reason.foretells:
        proviso = "none"
    elif any(len(each) == _MOST_ENDS for each in found) or _turns_up_cards(match, tried, outcomes):
        proviso = "likely"
    elif any(map(_can_be_surprised, tried)) or words.unseen_reply(before, outcomes):
        proviso = "reply"
    else:
        proviso = "none"
    return Advice(steps, reason, proviso)


def _steps(world: World, line: Line) -> tuple[Step, ...]:
    """They stop at a card drawn, since the rest was planned around an imagined one."""
    seat, name = world.seat, profile(world.root.rules.name).wording.step
    plan, steps = list(own(line, seat)), []
    deck = f"{SEAT_NAMES[seat]}.deck"
    rollout, log = watched(world)
    for answer in world.enter().following(line).answers:
        if plan and answer == plan[0]:
            assert rollout.decision is not None
            steps.append(name(rollout.match.game, rollout.decision, plan.pop(0).move))
        rollout.give(answer.move)
        moved = (event for event in log.seen_by(seat) if isinstance(event, CardMoved))
        if answer.move == END or any(e.source == deck and e.target != deck for e in moved):
            break
    return tuple(steps)


def _can_be_surprised(end: Rollout) -> bool:
    world = end.world
    return any(a.seat != world.seat and a.kind in world.judge.guides.surprises for a in end.answers)


def _turns_up_cards(match: Match[Any], tried: list[Rollout], outcomes: list[Outcome]) -> bool:
    """Whether a card that the seat cannot place now would come to light along the way."""
    seat = tried[0].world.seat
    known = match.game.state.piles.learned[seat]
    for end, seen in zip(tried, outcomes, strict=True):
        made = sum(isinstance(e, CardMoved) and e.source.endswith(".supply") for e in seen.events)
        if end.match.game.state.piles.learned[seat] > known + made:
            return True
    return False
