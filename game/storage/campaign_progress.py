"""How far one profile has come in each campaign."""

from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated, Any

import msgspec

from game.engine.dealer import Lineup
from game.engine.faults import InputError
from game.engine.records import restored
from game.lessons.bookmark import Bookmark
from game.lessons.level import MAX_STARS
from game.storage.merging import highest, pooled

if TYPE_CHECKING:  # The title reads this file, and loads no game.
    from game.campaigns.story.campaign import Campaign, Encounter

VERSION = 1

_Stars = Annotated[int, msgspec.Meta(ge=1, le=MAX_STARS)]


class Victory(msgspec.Struct, frozen=True):
    encounter: str
    stars: _Stars
    met: tuple[bool, ...]
    gained: dict[str, int]
    """The forms or the cards that the player did not have before."""


class UnjudgedWin(msgspec.Struct, frozen=True):
    """A win whose optional goals are not known, since its campaign's file was not at hand."""

    snapshot: Any = None
    """The state in which the game ended, if its match could be read."""

    def met(self, campaign: "Campaign", encounter: "Encounter") -> list[bool] | None:
        edition = campaign.kit.edition
        try:
            return campaign.verdict(encounter, edition.rules(restored(edition, self.snapshot)))
        except InputError:
            return None


class CampaignProgress(msgspec.Struct):
    begun: bool = False
    """The prologue has been read."""
    ended: bool = False
    """The ending has been read."""
    at: str = ""
    """The encounter that was last visited."""
    stars: Annotated[dict[str, _Stars], highest] = {}
    """The best result of each encounter that has been won."""
    deck: Lineup | None = None
    """Until the player makes their own, they take the one that each encounter suggests."""
    draft: Lineup | None = None
    """What was last on the builder, if it was left unfinished."""
    matches: dict[str, str] = {}
    """The id of the saved match of each encounter that is under way."""
    bookmarks: dict[str, Bookmark] = {}
    untold: Victory | None = None
    """A win whose story has yet to be read."""
    unjudged: dict[str, UnjudgedWin] = {}
    """By encounter."""
    defeats: Annotated[dict[str, list[str]], pooled] = {}
    """For each encounter, the ids of the matches that were lost since it was last won."""

    def deck_for(self, campaign: "Campaign", encounter: "Encounter") -> Lineup:
        """The file may have changed since the player's deck was built."""
        if self.deck is not None and campaign.kit.allows(self.deck, campaign.owned(self.stars)):
            return self.deck
        return encounter.suggested

    def due(self, campaign: "Campaign") -> "Encounter | None":
        """The way on: an encounter of the main road that is open and not yet won."""
        return campaign.way_on(self.stars, self.at)

    def gains(self, campaign: "Campaign", encounter: "Encounter") -> Counter[str]:
        """What a win would add. A form is owned once, however many encounters give it."""
        if encounter.id in self.stars:
            return Counter()
        owned, most = campaign.owned(self.stars), campaign.kit.edition.dealer.most_copies
        return +Counter({id_: min(n, most - owned[id_]) for id_, n in encounter.unlocks.items()})

    def record(
        self, campaign: "Campaign", encounter: "Encounter", stars: int, met: Sequence[bool]
    ) -> None:
        """A puzzle may be won again before its story is read, and its prizes are still news."""
        gained = dict(self.gains(campaign, encounter))
        if self.untold is not None and self.untold.encounter == encounter.id:
            gained = self.untold.gained
        self.untold = Victory(encounter.id, stars, (*met,), gained)
        self.stars[encounter.id] = max(stars, self.stars.get(encounter.id, 0))
        self.defeats.pop(encounter.id, None)

    def judge(self, campaign: "Campaign") -> None:
        """Record the wins that waited for the campaign. One that cannot be judged has one star."""
        for name in [name for name in self.unjudged if name in campaign.encounters]:
            encounter = campaign.encounters[name]
            if (met := self.unjudged.pop(name).met(campaign, encounter)) is None:
                self.record(campaign, encounter, 1, [False] * len(encounter.goals))
            else:
                self.record(campaign, encounter, MAX_STARS - met.count(False), met)

    def take_in(self, other: "CampaignProgress") -> None:
        """Add other progress in the same campaign, and leave in it what this has no room for."""
        ahead, behind = (other, self) if len(other.stars) > len(self.stars) else (self, other)
        self.deck, self.draft = ahead.deck or behind.deck, ahead.draft or behind.draft
        self.at, self.untold = ahead.at or behind.at, ahead.untold or behind.untold
        self.begun, self.ended = self.begun or other.begun, self.ended or other.ended
        self.unjudged = other.unjudged | self.unjudged
        self.defeats = other.defeats | self.defeats
        for name, stars in other.stars.items():
            self.stars[name] = max(stars, self.stars.get(name, 0))
        for name in [name for name in other.matches if name not in self.matches]:
            self.matches[name] = other.matches.pop(name)
        for name in [name for name in other.bookmarks if name not in self.bookmarks]:
            self.bookmarks[name] = other.bookmarks.pop(name)


def former_key(campaign_id: str) -> str:
    """Where the first release kept a campaign's progress when `play` opened its file."""
    _, in_folder, name = campaign_id.rpartition("/")
    return f"file/{name}" if in_folder else f"file/{name}.toml"


class SavedCampaigns(msgspec.Struct):
    by_campaign: dict[str, CampaignProgress] = {}

    def of(self, campaign: "Campaign") -> CampaignProgress:
        """With what was kept under its former key, unless that tells of another campaign."""
        progress, key = (
            self.by_campaign.setdefault(campaign.id, CampaignProgress()),
            former_key(campaign.id),
        )
        if (former := self.by_campaign.get(key)) is not None:
            visited = {*former.stars, *former.matches, *former.bookmarks, *former.unjudged}
            visited |= {former.at} - {""}
            if not visited or visited & campaign.encounters.keys():
                progress.take_in(former)
                del self.by_campaign[key]
                if former.matches or former.bookmarks:  # They move up once there is room.
                    left = CampaignProgress(matches=former.matches, bookmarks=former.bookmarks)
                    self.by_campaign[key] = left
        progress.judge(campaign)
        return progress

    def bring_forward(self, campaign: "Campaign", encounter: str, match_id: str) -> None:
        """If a match waits under the former key, it changes places with the one under way."""
        matches, former = self.of(campaign).matches, self.by_campaign.get(former_key(campaign.id))
        if former is not None and former.matches.get(encounter) == match_id:
            former.matches[encounter], matches[encounter] = matches[encounter], match_id
