"""The running game's hold on the campaign profiles."""

from game.client.ui.context import Context
from game.client.ui.names import shortened
from game.client.ui.screen import Host
from game.storage.campaign_progress import VERSION, SavedCampaigns
from game.storage.match_files import Summary
from game.storage.solo_profiles import SoloProfile, SoloProfiles
from game.storage.stored_files import StoredValue


def solo_profiles(app: Host) -> SoloProfiles:
    return SoloProfiles(app.files)


def saved_campaigns(app: Host, of: SoloProfile | None = None) -> StoredValue[SavedCampaigns]:
    return solo_profiles(app).part("journeys", SavedCampaigns, VERSION, of)


def profile_name(app: Context, solo_profile: SoloProfile) -> str:
    typed = shortened(solo_profile.name, 30).strip()
    return typed or app.words("campaign.profiles.unnamed", number=solo_profile.number)


def delete_profile(app: Host, solo_profile: SoloProfile) -> None:
    """Their unfinished duels go too. Their replays stay."""
    for match_id, summary, _ in app.matches.listing(finished=False):
        tag = summary.setup.seating.campaign if isinstance(summary, Summary) else None
        if tag is not None and tag.startswith(f"{solo_profile.number}/"):
            app.matches.delete(match_id)
    solo_profiles(app).delete(solo_profile)
