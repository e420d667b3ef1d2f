"""The coach's advice as a sentence."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from game.ai.coach.hints import Advice
from game.ai.coach.line_words import in_pieces
from game.ai.coach.wording import Step, Told, Why
from game.client.base.words import Rich, Words
from game.engine.decisions import END
from game.scene import Span


def named(words: Words, step: Step) -> Rich:
    return [part for piece in step.says for part in words.say(piece)]


def reason(words: Words, why: Why) -> Rich:
    return capitalised([part for piece in why.says for part in words.say(piece)])


def line_text(words: Words, moves: Sequence[Told], seat: int) -> Rich:
    """A seat's moves, with the replies that it expects in brackets."""
    return capitalised([part for piece in in_pieces(moves, seat) for part in words.say(piece)])


def what_was_played(words: Words, played: Step) -> Rich:
    heading, stop = words.rich("review.played"), words("coach.proviso.none")
    return [*heading, *named(words, played), stop]


def told_steps(steps: Sequence[Step]) -> list[Step]:
    """The questions that a move raises are left until they are asked, and the end goes unsaid."""
    return [steps[0], *(step for step in steps[1:] if step.kind == "main" and step.move != END)]


def sentence(words: Words, advice: Advice) -> Rich:
    runs = [(step, len(list(run))) for step, run in groupby(told_steps(advice.steps))]
    parts: Rich = []
    for at, (step, times) in enumerate(runs):
        if at:
            parts.append(words("coach.join.last" if at == len(runs) - 1 else "coach.join.next"))
        parts += [*named(words, step), *[f" ×{times}"] * (times > 1)]
    parts += [words("coach.join.reason"), *words.say(advice.reason.says)]
    return capitalised([*parts, words(f"coach.proviso.{advice.proviso}")])


def capitalised(parts: Rich) -> Rich:
    first, *rest = (part for part in parts if part != "")
    if isinstance(first, str):
        first = first[:1].upper() + first[1:]
    elif isinstance(first, Span):
        first = replace(first, text=first.text[:1].upper() + first.text[1:])
    return [first, *rest]


def percent(share: float) -> str:
    return f"{share:.0%}"
