"""A first look at every decision of a turn, which picks out those that deserve a long one."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from game.ai.coach.review.chart import opening_chance
from game.ai.coach.review.choices import Choice, Turn, passage_of
from game.ai.coach.review.findings import Looks, gravity, odds_lost
from game.ai.coach.review.signs import Passage, Sign
from game.ai.coach.study import Study
from game.ai.forced_win import ForcedWinSearch
from game.ai.glance import glance
from game.ai.registry import profile
from game.ai.search import Line
from game.engine.events import CardMoved, Event
from game.engine.rng import Rng
from game.engine.words import Value
from game.engine.zones import SEAT_NAMES

HABIT_COST = 0.06
"""In log-odds, the least that the sign of a habit must cost."""
_WIN_SEARCH = 2_000
"""Moves tried in search of a forced win as a main phase opens."""
_AS_GOOD = 0.01
_RIVALS = 3
_CURES = 3


class Glance(NamedTuple):
    choice: Choice
    before: float
    after: float
    had_win: bool = False
    """There seems to be a forced win, which the move may have let go."""
    rival: Line = ()
    """If the seat played as well as the search, the best line that is really another."""
    lead: float = 0.0
    """Over that line."""
    then_drew: bool = False
    """The seat drew a card later in the turn."""
    is_whole: bool = False
    """It stands for all the moves of a main phase, which lost much only when taken together."""

    @property
    def loss(self) -> float:
        return max(0.0, self.before - self.after)

    @property
    def gravity(self) -> float:
        return gravity(self.before, self.after)


class Hunch(NamedTuple):
    """The sign of a habit, with the best lines that keep it and shed it. A plain fact has none."""

    habit: str
    choice: Choice
    values: Mapping[str, Value]
    kept: Line = ()
    better: Line = ()
    cost: float = 0.0


class Draw(NamedTuple):
    """The cards that a seat drew as its turn began."""

    cards: tuple[str, ...]
    choices: int
    """How many of its choices in that turn came before."""


class TurnGlance(NamedTuple):
    chance: float
    glances: tuple[Glance, ...]
    hunches: tuple[Hunch, ...]
    draw: Draw | None


def glance_at(turn: Turn, looks: Looks) -> TurnGlance:
    """A task for a `Thinker`."""
    matches = [choice.moment.match(logged=True) for choice in turn.choices]
    passage = passage_of(turn, matches)
    signs = [] if turn.is_won else list(profile(turn.start.game).chronicle.signs(passage))
    chance, glances, hunches, has_moved = None, [], list[Hunch](), False
    for choice, match, faced in zip(turn.choices, matches, passage.faced, strict=True):
        # The turn's first decision is studied at length for the graph in any case.
        opens = choice.moment == turn.opening
        study = Study(match.fork(), looks.shown if opens else looks.glance)
        if opens and study.decision.odds is None:
            chance = study.chance(study.best)
        asked = study.decision
        if asked.options[1:] and not asked.routine and asked.odds is None:
            is_first = study.is_free and not has_moved
            found = _glance(study, choice, is_first=is_first, is_won=turn.is_won)
            glances.append(found._replace(then_drew=bool(_drawn(faced.events, turn.seat))))
            own = (sign for sign in signs if sign.faced is faced)
            hunches += filter(None, (_hunch(study, choice, sign) for sign in own))
        else:
            plain = (sign for sign in signs if sign.faced is faced and sign.cure is None)
            hunches += (Hunch(sign.habit, choice, sign.values) for sign in plain)
        has_moved |= study.is_free
    chance = opening_chance(turn, looks.shown) if chance is None else chance
    return TurnGlance(chance, tuple(glances), tuple(hunches), _draw(turn, passage))


def _glance(study: Study, choice: Choice, *, is_first: bool, is_won: bool) -> Glance:
    """`is_first` is for the move that opens a main phase."""
    if is_won and study.is_own_turn:
        chance = study.chance(choice.line)
        is_found = is_first and study.wins(choice.line)
        return Glance(choice, chance, chance, had_win=is_found)
    before, is_best = study.chance(study.best), study.best[0].move == choice.line[0].move
    is_as_good = not is_best and study.chance(choice.line) >= before
    way_on = study.best if is_best else choice.line if is_as_good else study.way_on(choice.line)
    has_win = study.wins(study.best) or (is_first and _has_long_win(study))
    found = Glance(choice, before, study.chance(way_on), has_win and not study.wins(way_on))
    if found.loss > _AS_GOOD or has_win or not _is_notable(study, choice, is_first=is_first):
        return found
    played = study.chance(choice.line)
    rival = next(_rivals(study, choice.line), ()) if played >= before - _AS_GOOD else ()
    return found._replace(rival=rival, lead=played - study.chance(rival)) if rival else found


def _has_long_win(study: Study) -> bool:
    rng = Rng(study.outlook.seed)
    win = ForcedWinSearch(study.match, study.judge, _WIN_SEARCH, rng, lambda: False).win()
    return win is not None and win.is_sure


def _is_notable(study: Study, choice: Choice, *, is_first: bool) -> bool:
    """A whole main phase with a card in it, or an answer that is neither usual nor plain to see."""
    guides, move = study.judge.guides, choice.line[0].move
    if study.is_free:
        moves = (each.move for each in choice.line if each.kind in guides.free)
        return is_first and any(each.cards and not guides.is_basic(each) for each in moves)
    if study.decision.kind in guides.surprises:
        return move != study.decision.default
    if study.decision.kind in guides.unseen:
        return False
    values = glance(study.match, study.judge, Rng(study.outlook.seed))
    return move != max(values, key=values.__getitem__)


def _rivals(study: Study, played: Line) -> Iterator[Line]:
    """Other plans, the best first. Another order, or other cards to pay with, makes no new plan."""
    guides = study.judge.guides

    def plan(line: Line) -> object:
        if not study.is_free:
            return line[0].move
        moves = (each.move for each in line if each.kind in guides.free)
        return Counter(move.verb if guides.is_basic(move) else move for move in moves)

    return (line for line in study.top(_RIVALS) if plan(line) != plan(played))


def _hunch(study: Study, choice: Choice, sign: Sign) -> Hunch | None:
    if sign.cure is None:
        return Hunch(sign.habit, choice, sign.values)
    cured, others = list[Line](), [choice.line, study.way_on(choice.line)]
    for line in study.top(_CURES):
        end = study.calm_worlds[0].enter().following(line).settled(study.seat)
        is_cured = sign.cure([each.move for each in line], end.match.game.view(study.seat))
        (cured if is_cured else others).append(line)
    if not cured:
        return None
    # A line may be better for some other reason, so it must beat the best that keeps the habit.
    better, kept = max(cured, key=study.chance), max(others, key=study.chance)
    cost = odds_lost(study.chance(better), study.chance(kept))
    return (
        Hunch(sign.habit, choice, sign.values, kept, better, cost) if cost >= HABIT_COST else None
    )


def _draw(turn: Turn, passage: Passage) -> Draw | None:
    if not turn.is_own:
        return None
    free = profile(turn.start.game).guides.free
    for at, faced in enumerate(passage.faced):
        cards = _drawn(turn.events[: len(turn.events) - len(faced.events)], turn.seat)
        if cards or faced.kind in free:
            return Draw(cards, at) if cards else None
    return None


def _drawn(events: Sequence[Event], seat: int) -> tuple[str, ...]:
    deck, hand = (f"{SEAT_NAMES[seat]}.{zone}" for zone in ("deck", "hand"))
    moved = (each for each in events if isinstance(each, CardMoved))
    return tuple(e.card.face for e in moved if (e.source, e.target) == (deck, hand) and e.card.face)
