"""The coach's advice in words."""

from collections.abc import Sequence
from dataclasses import replace

from game.ai.coach.line_words import in_pieces, shown_share
from game.ai.coach.wording import Step, Told, Why
from game.client.base.words import Rich, Words
from game.scene import Span


def named(words: Words, step: Step) -> Rich:
    return [part for piece in step.says for part in words.say(piece)]


def reason(words: Words, why: Why) -> Rich:
    return capitalised([part for piece in why.says for part in words.say(piece)])


def line_text(words: Words, moves: Sequence[Told], seat: int) -> Rich:
    """A seat's moves, with the replies that it expects in brackets."""
    return capitalised([part for piece in in_pieces(moves, seat) for part in words.say(piece)])


def what_was_played(words: Words, played: Step) -> Rich:
    heading, stop = words.rich("review.played"), words("coach.join.stop")
    return [*heading, *named(words, played), stop]


def capitalised(parts: Rich) -> Rich:
    first, *rest = (part for part in parts if part != "")
    if isinstance(first, str):
        first = first[:1].upper() + first[1:]
    elif isinstance(first, Span):
        first = replace(first, text=first.text[:1].upper() + first.text[1:])
    return [first, *rest]


def percent(share: float) -> str:
    return f"{shown_share(share):.0%}"
