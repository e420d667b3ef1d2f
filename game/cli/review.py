"""`review`: the review of a replay, as the screen shows it."""

import json
from argparse import Namespace
from collections.abc import Iterator
from functools import partial

from game.ai.coach.line_words import in_pieces, shown_share
from game.ai.coach.review.findings import Episode, GoodMove, Looks, Mistake, Review
from game.ai.coach.review.reviewing import reviewed
from game.cli.coach_words import notation, plain_words
from game.cli.secrecy import refuse_while_secret
from game.engine.edition import Edition
from game.engine.languages import ENGLISH, Language
from game.engine.words import Phrase, Value, phrase
from game.engine.zones import SEAT_NAMES
from game.lessons.notation import written
from game.storage.replays import Replay, read_replay

_PLACES = 4
_BAR = 40


def run(options: Namespace) -> int:
    replay, language = read_replay(options.file), options.lang or ENGLISH
    refuse_while_secret(options.file, replay.summary.setup.seating)
    review = reviewed(replay.played(), SEAT_NAMES.index(options.seat), Looks.of(options.seed))
    if options.json:
        print(json.dumps(_as_data(review, replay.edition, language), ensure_ascii=False))
    else:
        print("\n".join(_as_text(review, replay, language)))
    return 0


def _as_data(review: Review, edition: Edition, language: Language) -> dict[str, object]:
    words = partial(plain_words, edition=edition, language=language)
    turns = [{"turn": turn, "chance": round(chance, _PLACES)} for turn, chance in review.chances]
    mistakes = [
        {
            "turn": each.turn,
            "before": round(each.before, _PLACES),
            "after": round(each.after, _PLACES),
            "played": [written(edition, seat, move) for seat, _, move in each.choice.line],
            "better": notation(each.better.moves, edition),
            "why": words(each.better.why.says),
        }
        for each in review.mistakes
    ]
    habits = [{"id": h.id, "turns": h.turns, "why": words([h.why])} for h in review.habits]
    return {"turns": turns, "mistakes": mistakes, "habits": habits}


def _as_text(review: Review, replay: Replay, language: Language) -> Iterator[str]:
    def words(*pieces: Phrase) -> str:
        return plain_words(pieces, replay.edition, language)

    def say(key: str, **values: Value) -> str:
        return words(phrase(f"review.{key}", **values))

    if review.accuracy is not None:
        judged = say("judged", n=review.judged)
        yield f"{say('accuracy')}: {shown_share(review.accuracy):.0%} ({judged})\n"
    yield say("graph")
    for turn, chance in review.chances:
        yield f"{turn:4} {shown_share(chance):4.0%} {'#' * round(chance * _BAR)}".rstrip()
    yield f"\n{say('story')}"
    for episode in review.story():
        kinds = [f"kind.{episode.kind}", *["turning"] * review.is_turning(episode)]
        title = ", ".join([say("turn", turn=episode.turn), *map(say, kinds)])
        shares = (f"{shown_share(each):.0%}" for each in episode.chances)
        yield f"  {title}: {' -> '.join(shares)}"
        yield from (f"    {words(*pieces)}" for pieces in _told(episode))
    if review.unchecked:
        yield f"  {say('unchecked', n=review.unchecked)}"
    elif not review.mistakes:
        yield f"  {say('clean')}"
    yield f"\n{say('habits')}"
    for habit in review.habits:
        turns = say("turns", n=len(habit.turns), turns=", ".join(map(str, habit.turns)))
        yield f"  {say(f'habit.{habit.id}.name')} ({turns})\n    {words(habit.why)}"
    if not review.habits:
        yield f"  {say('no_habits')}"
    yield f"\n{say('outdated' if replay.outdated else 'note')}"


def _told(episode: Episode) -> list[list[Phrase]]:
    """A line for each, in pieces."""
    if not isinstance(episode, Mistake | GoodMove):
        return [[*episode.says]]
    seat, played = episode.choice.line[0].seat, phrase("review.played")
    if isinstance(episode, GoodMove):
        return [[played, *in_pieces(episode.played.moves, seat)], [*episode.played.why.says]]
    better = [phrase("review.better"), *in_pieces(episode.better.moves, seat)]
    return [[played, *episode.played.says], better, [*episode.better.why.says]]
