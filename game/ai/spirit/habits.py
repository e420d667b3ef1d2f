"""The signs of a learner's habits in Play Spirit."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from game.ai.coach.review.signs import (
    NEVER_ATTACKING,
    Chronicle,
    Deeds,
    Faced,
    Passage,
    Sign,
    avoids,
    begins_otherwise,
    begins_with,
    includes,
)
from game.engine.decisions import END, PASS
from game.engine.events import Event
from game.spirit.catalogue import catalogue
from game.spirit.choices import Kind
from game.spirit.events import (
    AttackDeclared,
    AttackEnded,
    CardPlayed,
    Destroyed,
    LifeChanged,
    ManaChanged,
)

HABITS = {
    "skipped-mana": 2,
    "unspent-mana": 2,
    "wasted-boost": 1,
    "idle-attackers": 2,
    "losing-attacks": 2,
    "missed-blocks": 2,
    "losing-blocks": 2,
    "unused-emergencies": 2,
    NEVER_ATTACKING: 1,
}
_PASSES: dict[str, str] = {
    Kind.MANA: "skipped-mana",
    Kind.BLOCK: "missed-blocks",
    Kind.EMERGENCY: "unused-emergencies",
}
_LEFT_UNDONE = {"play": "unspent-mana", "attack": "idle-attackers"}


def _signs(passage: Passage) -> Iterator[Sign]:
    for at, faced in enumerate(passage.faced):
        move = faced.move
        if move == PASS and faced.kind in _PASSES and faced.options[1:]:
            yield Sign(_PASSES[faced.kind], faced, begins_otherwise(PASS))
        elif move.verb == "attack" and _dies_for_nothing(faced, passage.seat):
            yield Sign("losing-attacks", faced, avoids([move]))
        elif move.verb == "block" and _dies_for_nothing(faced, passage.seat):
            yield Sign("losing-blocks", faced, begins_with(PASS))
        elif move.verb == "boost" and _goes_unspent(passage, passage.faced[at + 1 :]):
            yield Sign("wasted-boost", faced, None)
        elif move == END:
            for verb, habit in _LEFT_UNDONE.items():
                if undone := [each for each in faced.options if each.verb == verb]:
                    yield Sign(habit, faced, includes(undone))


def _dies_for_nothing(faced: Faced, seat: int) -> bool:
    """Whether the battle that follows destroys the seat's anima, and not the other."""
    attack = takewhile(lambda each: not isinstance(each, AttackEnded), faced.events)
    fallen = {
        each.seat for each in attack if isinstance(each, Destroyed) and each.cause == "battle"
    }
    return fallen == {seat}


def _goes_unspent(passage: Passage, later: Sequence[Faced]) -> bool:
    """The boost is the first mana to be spent (R2), so any payment after it uses it."""
    if not later or later[-1].move != END:
        return False
    between = later[0].events[: len(later[0].events) - len(later[-1].events)]
    return not any(isinstance(e, ManaChanged) and e.seat == passage.seat for e in between)


def _deeds(events: Sequence[Event], seat: int) -> Deeds:
    faces = catalogue().faces
    plays = (each for each in events if isinstance(each, CardPlayed) and each.seat == seat)
    cards = [each.card.face for each in plays if each.card.face in faces and each.card.face]
    changes = (each.by for each in events if isinstance(each, LifeChanged) and each.seat != seat)
    return Deeds(
        attacked=any(isinstance(each, AttackDeclared) and each.seat == seat for each in events),
        life_taken=-sum(by for by in changes if by < 0),
        card=max(cards, key=lambda each: faces[each].cost or 0, default=None),
    )


CHRONICLE = Chronicle(HABITS, _signs, _deeds)
