"""The points of a Play Spirit puzzle: what is cleared away, and what gets through."""

from collections.abc import Iterator, Sequence

from game.engine.decisions import PASS
from game.engine.events import Event
from game.engine.words import phrase
from game.lessons.mined.beats import Beat, Sentence
from game.lessons.notation import OPPONENT
from game.spirit.choices import Kind
from game.spirit.events import AttackDeclared, AttackEnded, Blocked, Destroyed


def defence_points(beats: Sequence[Beat], crucial: Sequence[int]) -> Iterator[Sentence]:
    key, later = beats[crucial[0]], beats[crucial[0] :]
    if key.step.kind == Kind.BLOCK and key.step.move == PASS:
        for attacker, blocker in _blocks([event for beat in later for event in beat.events]):
            yield (phrase("spirit.mined.keep", card=blocker, card_later=attacker),)
            return
    yield (phrase("mined.only"), *key.step.says, phrase("coach.join.stop"))


def attack_points(beats: Sequence[Beat]) -> Iterator[Sentence]:
    events = [event for beat in beats for event in beat.events]
    for found in (_cleared(events), _decoyed(events), _landed(events)):
        if point := next(found, None):
            yield point


def _cleared(events: Sequence[Event]) -> Iterator[Sentence]:
    for at, event in enumerate(events):
        if not isinstance(event, Destroyed) or event.seat != OPPONENT or event.cause == "battle":
            continue
        if any(_landed(events[at:])):
            yield (phrase("spirit.mined.cleared", card=event.card.face or ""),)


def _decoyed(events: Sequence[Event]) -> Iterator[Sentence]:
    for attacker, blocker in _blocks(events):
        yield (phrase("spirit.mined.decoyed", card=attacker, card_blocker=blocker),)


def _blocks(events: Sequence[Event]) -> Iterator[tuple[str, str]]:
    """Each attacker that is blocked, with its blocker."""
    attacker = ""
    for event in events:
        if isinstance(event, AttackDeclared):
            attacker = event.attacker.face or ""
        elif isinstance(event, Blocked) and attacker:
            yield attacker, event.blocker.face or ""


def _landed(events: Sequence[Event]) -> Iterator[Sentence]:
    """The attack that ends the game, if one does."""
    attacks = [each for each in events if isinstance(each, AttackDeclared | AttackEnded | Blocked)]
    if attacks and isinstance(last := attacks[-1], AttackDeclared) and last.target is None:
        yield (phrase("spirit.mined.landed", card=last.attacker.face or ""),)
