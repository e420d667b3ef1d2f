"""Which step a player should take next, and why (docs/path.md). It reads no file of theirs."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Literal, NamedTuple

from game.engine.words import Phrase, phrase
from game.lessons.habit_lessons import LESSONS
from game.path import outline
from game.path.outline import CampaignOutline, EncounterOutline, LessonOutline
from game.path.standing import Standing, Strength
from game.storage.campaign_progress import CampaignProgress

DUEL, SPIRIT = "sakura", "spirit"
CAMPAIGNS = {DUEL: ("pilgrimage", "voyage"), SPIRIT: ("spirit-cup",)}

_HABIT_GAMES = 2
"""A habit calls for its lesson once it has shown in so many of the recent reviews."""
_SEASONED_WINS = 3
"""After so many wins in its campaigns, a game's lessons no longer come first."""
_DEFEATS = 2
"""After so many at one encounter, help comes before the next try."""

Kind = Literal["lesson", "drills", "daily", "encounter", "review", "rival"]


class Step(NamedTuple):
    kind: Kind
    name: Phrase
    reason: Phrase
    game: str = DUEL
    target: str = ""
    """The lesson's id, the campaign's, the match's, or the rival's level."""
    habit: str | None = None
    """The one that the lesson mends."""
    answers: tuple[str, ...] | None = None
    """For a lesson that is taken again, the reviews that it answers, if any."""


def next_steps(standing: Standing) -> Iterator[Step]:
    """The best first. There is always one, since the rival never runs out."""
    plays_spirit_alone = _has_begun(standing, SPIRIT) and not _has_begun(standing, DUEL)
    main, other = (SPIRIT, DUEL) if plays_spirit_alone else (DUEL, SPIRIT)
    seen = set()
    for step in chain(
        _drills(standing),
        _habits(standing),
        _streak(standing),
        _way_through(standing, main),
        _daily(standing),
        [_rival(standing, main)],
        _way_through(standing, other),
    ):
        if (key := (step.kind, step.game, step.target)) not in seen:
            seen.add(key)
            yield step


def _drills(standing: Standing) -> Iterator[Step]:
    if due := standing.training.drills_due:
        yield Step("drills", phrase("path.name.drills"), phrase("path.why.drills", n=due))


def _habits(standing: Standing) -> Iterator[Step]:
    """The most frequent first. A review counts until the habit's lesson is taken again."""
    files = {(each.game, f"{each.chapter}/{each.file}"): each for each in outline.lessons()}
    games: Counter[tuple[str, LessonOutline]] = Counter()
    turns: Counter[tuple[str, LessonOutline]] = Counter()
    for review in standing.reviewed:
        for habit, count in review.habits.items():
            lesson = files.get((review.game, LESSONS[review.game].get(habit, "")))
            if count and lesson and review.id not in standing.revisited.get(lesson.id, ()):
                games[habit, lesson] += 1
                turns[habit, lesson] += count
    for habit, lesson in sorted(games, key=lambda key: (-games[key], -turns[key])):
        if (count := games[habit, lesson]) >= _HABIT_GAMES:
            step = _lesson(lesson, phrase("path.why.habit", n=count))
            yield step._replace(habit=habit, answers=tuple(each.id for each in standing.reviewed))


def _streak(standing: Standing) -> Iterator[Step]:
    if standing.training.streak and not standing.training.daily_done:
        reason = phrase("path.why.streak", n=standing.training.streak)
        yield Step("daily", phrase("path.name.daily"), reason)


def _daily(standing: Standing) -> Iterator[Step]:
    if not standing.training.daily_done:
        yield Step("daily", phrase("path.name.daily"), phrase("path.why.daily"))


def _way_through(standing: Standing, game: str) -> Iterator[Step]:
    """A game's course, its campaigns, and the goddesses that those leave out."""
    course, campaigns = _course(standing, game), _campaigns(standing, game)
    goddess, rival = _unmet_goddess(standing, game), [_rival(standing, game)]
    if game == DUEL and standing.knows_game:
        return chain(campaigns, rival, course, goddess)
    if _is_seasoned(standing, game):
        return chain(campaigns, goddess, rival, course)
    return chain(course, campaigns, goddess)


def _unmet_goddess(standing: Standing, game: str) -> Iterator[Step]:
    unmet = (each for each in _lessons(game) if each.id not in standing.stars)
    if (lesson := next((each for each in unmet if each.is_a_goddess), None)) is not None:
        yield _lesson(lesson, phrase("path.why.summary", text=lesson.summary))


def _course(standing: Standing, game: str) -> Iterator[Step]:
    """The first lesson that is not won, after any of a finished chapter that was barely passed."""
    course, stars = [each for each in _lessons(game) if not each.is_a_goddess], standing.stars
    due = next((each for each in course if each.id not in stars), None)
    for lesson in course:
        if due is not None and lesson.chapter == due.chapter:
            break
        # A whole duel's stars say how it was won, and not what was understood.
        is_duel = lesson.number is None or lesson.id.endswith("-duel")
        if stars[lesson.id] == 1 and not is_duel and lesson.id not in standing.revisited:
            yield _lesson(lesson, phrase("path.why.one_star"))._replace(answers=())
            break
    if due is not None:
        key = "path.why.begun" if due.id == standing.begun else "path.why.summary"
        yield _lesson(due, phrase(key, text=due.summary))


def _campaigns(standing: Standing, game: str) -> Iterator[Step]:
    """The way on in the first that is unfinished, unless only a later one has been begun."""
    names = sorted(CAMPAIGNS[game], key=lambda name: not _progress(standing, name).stars)
    for name in names:
        campaign, progress = outline.campaign(name), _progress(standing, name)
        if (due := campaign.due(progress.stars, progress.at)) is None:
            continue
        if due.id not in progress.matches and due.id not in progress.bookmarks:
            yield from _remedies(standing, game, due, progress.defeats.get(due.id, ()))
            yield from _measuring(standing, game, campaign, due)
            yield from _introductions(standing, due)
        yield _encounter(game, campaign, due, progress)
        return


def _remedies(
    standing: Standing, game: str, due: EncounterOutline, defeats: Sequence[str]
) -> Iterator[Step]:
    """The review of the last defeat, and once each, the lessons of the goddesses who dealt it."""
    if len(defeats) < _DEFEATS:
        return
    if defeats[-1] in standing.unreviewed:
        reason = phrase("path.why.defeats.review", n=len(defeats), place=due.title)
        yield Step("review", phrase("path.name.review"), reason, game, defeats[-1])
    for lesson in _lessons(game):
        is_hers = lesson.is_a_goddess and any(map(lesson.introduces, due.opponents))
        if is_hers and lesson.id not in standing.revisited:
            reason = phrase("path.why.defeats.lesson", n=len(defeats), place=due.title)
            yield _lesson(lesson, reason)._replace(answers=())


def _measuring(
    standing: Standing, game: str, campaign: CampaignOutline, due: EncounterOutline
) -> Iterator[Step]:
    """One rated duel for each map that has been crossed shows whether the player is improving."""
    crossed = list(campaign.regions).index(due.region)
    if _strength(standing, game).duels < crossed:
        region = list(campaign.regions.values())[crossed - 1]
        yield _rival(standing, game)._replace(reason=phrase("path.why.measure", region=region))


def _introductions(standing: Standing, due: EncounterOutline) -> Iterator[Step]:
    """The lesson of a goddess who is about to be met, or played, for the first time."""
    if standing.knows_game:
        return
    won = [each for each in _lessons(DUEL) if each.id in standing.stars]
    for role, goddesses in (("ally", due.allies), ("opponent", due.opponents)):
        for her in (her for her in goddesses if not any(each.introduces(her) for each in won)):
            for lesson in (e for e in _lessons(DUEL) if e.is_a_goddess and e.introduces(her)):
                yield _lesson(lesson, phrase(f"path.why.{role}", place=due.title))
                return


def _encounter(
    game: str, campaign: CampaignOutline, due: EncounterOutline, progress: CampaignProgress
) -> Step:
    name = phrase("path.name.encounter", campaign=campaign.title, title=due.title)
    if due.id in progress.matches or due.id in progress.bookmarks:
        reason = phrase("path.why.under_way")
    elif len(progress.defeats.get(due.id, ())) >= _DEFEATS:
        reason = phrase("path.why.defeats.deck" if progress.deck else "path.why.defeats.hints")
    elif not progress.stars:
        reason = phrase(f"path.why.set_out.{campaign.id}")
    else:
        region = campaign.regions[due.region]
        reason = phrase("path.why.road", n=len(progress.stars), region=region)
    return Step("encounter", name, reason, game, campaign.id)


def _rival(standing: Standing, game: str) -> Step:
    level, rating, _ = _strength(standing, game)
    reason = phrase("path.why.unrated" if rating is None else "path.why.rated", rating=rating or 0)
    return Step("rival", phrase(f"path.name.rival.{level}"), reason, game, level)


def _lesson(lesson: LessonOutline, reason: Phrase) -> Step:
    key = "path.name.duel" if lesson.number is None else "path.name.lesson"
    name = phrase(key, number=lesson.number or 0, title=lesson.title)
    return Step("lesson", name, reason, lesson.game, lesson.id)


def _is_seasoned(standing: Standing, game: str) -> bool:
    """They have said so, or shown it in the campaigns or against the rival."""
    said_so = game == DUEL and standing.knows_game
    has_risen = _strength(standing, game).level != Strength().level
    return said_so or has_risen or _wins(standing, game) >= _SEASONED_WINS


def _has_begun(standing: Standing, game: str) -> bool:
    has_stars = any(each.id in standing.stars for each in _lessons(game))
    has_played = bool(_wins(standing, game) or _strength(standing, game).duels)
    return has_stars or has_played or _is_seasoned(standing, game)


def _wins(standing: Standing, game: str) -> int:
    return sum(len(_progress(standing, name).stars) for name in CAMPAIGNS[game])


def _lessons(game: str) -> list[LessonOutline]:
    return [each for each in outline.lessons() if each.game == game]


def _progress(standing: Standing, campaign: str) -> CampaignProgress:
    return standing.campaigns.get(campaign) or CampaignProgress()


def _strength(standing: Standing, game: str) -> Strength:
    return standing.strengths.get(game, Strength())
