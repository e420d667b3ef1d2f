"""What a player has done and got wrong, gathered from their files as plain data."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from itertools import islice
from typing import NamedTuple

from game.games import editions
from game.practice.agenda import Agenda, agenda, duel_rating, suited_level
from game.storage import campaign_progress
from game.storage.campaign_progress import CampaignProgress, SavedCampaigns
from game.storage.matches import MatchShelf
from game.storage.profile import Profile
from game.storage.reviews import RECENT, kept_review, stored_reviews
from game.storage.solo_profiles import SoloProfiles
from game.storage.stored_files import StoredFiles
from game.storage.training import stored_progress

_NO_TRAINING = Agenda(0, False, 0, 0, None)


class ReviewedGame(NamedTuple):
    id: str
    game: str
    habits: Mapping[str, int]


class Strength(NamedTuple):
    level: str = "novice"
    """The rival's level that is nearest to an even match."""
    rating: int | None = None
    duels: int = 0
    """How many have been rated."""


@dataclass(frozen=True)
class Standing:
    """The defaults are a newcomer's."""

    stars: Mapping[str, int] = field(default_factory=dict)
    begun: str | None = None
    """The level that has a bookmark."""
    knows_game: bool = False
    revisited: Mapping[str, Sequence[str]] = field(default_factory=dict)
    campaigns: Mapping[str, CampaignProgress] = field(default_factory=dict)
    reviewed: Sequence[ReviewedGame] = ()
    """The few that were reviewed last."""
    unreviewed: Collection[str] = ()
    """Of the latest defeat at each encounter, those that are still kept and have no review."""
    training: Agenda = _NO_TRAINING
    strengths: Mapping[str, Strength] = field(default_factory=dict)
    """By game."""


def standing_of(profile: Profile, files: StoredFiles, matches: MatchShelf, today: date) -> Standing:
    """The campaigns are those of the solo profile that is in use."""
    journeys = SoloProfiles(files).part("journeys", SavedCampaigns, campaign_progress.VERSION)
    results = stored_progress(files).value.results
    return Standing(
        stars=profile.stars,
        begun=profile.bookmark.level if profile.bookmark else None,
        knows_game=profile.knows_game,
        revisited=profile.revisited,
        campaigns=journeys.value.by_campaign,
        reviewed=tuple(_reviewed(files, matches)),
        unreviewed=tuple(_unreviewed(journeys.value, files, matches)),
        training=agenda(files, today),
        strengths={
            game: Strength(
                suited_level(files, game), duel_rating(files, game), len(results.get(game, ()))
            )
            for game in editions()
        },
    )


def _unreviewed(journeys: SavedCampaigns, files: StoredFiles, matches: MatchShelf) -> Iterator[str]:
    reviews = stored_reviews(files).value.reviews
    for progress in journeys.by_campaign.values():
        for last in (lost[-1] for lost in progress.defeats.values() if lost):
            if last not in reviews and matches.summary(last) is not None:
                yield last


def _reviewed(files: StoredFiles, matches: MatchShelf) -> Iterator[ReviewedGame]:
    """Only where one person played, since otherwise nobody knows whose habits they are."""
    for name in islice(reversed(stored_reviews(files).value.reviews), RECENT):
        if (summary := matches.summary(name)) is not None:
            players = summary.setup.seating.players
            people = [seat for seat, player in enumerate(players) if player.bot is None]
            if len(people) == 1 and (review := kept_review(files, name, people[0])) is not None:
                yield ReviewedGame(name, summary.game, review.habits)
