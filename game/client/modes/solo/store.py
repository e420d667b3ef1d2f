"""The running game's hold on the campaign profiles."""

from typing import TYPE_CHECKING

from game.client.ui.names import shortened
from game.storage.campaign_progress import VERSION, Journeys
from game.storage.match_files import Summary
from game.storage.solo_profiles import Traveller, Travellers
from game.storage.stored_files import Kept

if TYPE_CHECKING:
    from game.client.shell.app import App


def travellers(app: "App") -> Travellers:
    return Travellers(app.files)


def journeys(app: "App", of: Traveller | None = None) -> Kept[Journeys]:
    return travellers(app).part("journeys", Journeys, VERSION, of)


def traveller_name(app: "App", traveller: Traveller) -> str:
    typed = shortened(traveller.name, 30).strip()
    return typed or app.words("campaign.profiles.unnamed", number=traveller.number)


def delete_traveller(app: "App", traveller: Traveller) -> None:
    """Their unfinished duels go too. Their replays stay."""
    for match_id, summary, _ in app.matches.listing(finished=False):
        tag = summary.terms.seating.campaign if isinstance(summary, Summary) else None
        if tag is not None and tag.startswith(f"{traveller.number}/"):
            app.matches.delete(match_id)
    travellers(app).delete(traveller)
