"""A line as words, in pieces that are read one after another."""

from collections.abc import Sequence
from itertools import groupby

from game.ai.coach.wording import Told
from game.engine.decisions import PASS
from game.engine.words import Phrase, phrase


def in_pieces(moves: Sequence[Told], seat: int) -> list[Phrase]:
    """What either seat declines along the way goes unsaid."""
    said = [
        *moves[:1],
        *(each for each in moves[1:] if each.step.is_choice and each.step.move != PASS),
    ]
    pieces: list[Phrase] = []
    for (mover, step), run in groupby(said):
        if mover != seat:
            pieces += [phrase("coach.line.reply"), *step.says, phrase("coach.line.replied")]
            continue
        pieces += [*[phrase("coach.join.next")] * bool(pieces), *step.says]
        if (times := len(list(run))) > 1:
            pieces.append(phrase("coach.line.times", n=times))
    return pieces


def shown_share(share: float) -> float:
    """To be rounded to a percentage, of which only a certainty is 0 or 100."""
    return share if share in (0, 1) else min(0.99, max(0.01, share))
