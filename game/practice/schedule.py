"""When a drill comes back, by the FSRS scheduler."""

from datetime import UTC, date, datetime, timedelta

from fsrs import Card, Rating, Scheduler, State
from msgspec.structs import replace

from game.storage.drills import Drill, Memory

LEARNT_AFTER = 120
"""A drill that would stay away for more days than this is retired."""
_MOST_OVERDUE = 2
"""A gap counts for at most so many intervals, since a longer one may be the clock's doing."""

_SCHEDULER = Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)
_ANY_DAY = datetime(2000, 1, 1, tzinfo=UTC)


def rescheduled(drill: Drill, today: date, *, passed: bool) -> Drill:
    """After a try. The scheduler is told only how many days have gone by, and never the date."""
    card = Card(card_id=0, due=_ANY_DAY)
    if drill.memory is not None:
        card.state, card.step, card.last_review = State.Review, None, _ANY_DAY
        card.stability, card.difficulty = drill.memory.stability, drill.memory.difficulty
    gap = max(0, min((today - drill.seen).days, _MOST_OVERDUE * drill.interval))
    now = _ANY_DAY + timedelta(days=gap)
    card, _ = _SCHEDULER.review_card(card, Rating.Good if passed else Rating.Again, now)
    assert card.stability is not None and card.difficulty is not None
    interval = (card.due - now).days if passed else 1
    return replace(
        drill,
        slip="" if interval > LEARNT_AFTER else drill.slip,
        seen=today,
        interval=interval,
        tries=drill.tries + 1,
        memory=Memory(card.stability, card.difficulty),
    )
