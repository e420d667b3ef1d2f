"""Going back into a campaign from the list of unfinished games."""

from typing import TYPE_CHECKING

from game.campaign.gauntlet.reading import KIND
from game.campaign.roads.campaign import Campaign
from game.campaign.roads.library import SHIPPED, own_campaigns, shipped
from game.client.campaigns.hub import SoloHubScreen
from game.client.campaigns.keeping import journeys, travellers
from game.client.campaigns.trip import Trip
from game.client.gauntlet.screen import resume_run
from game.progress.folders import custom_levels_folder

if TYPE_CHECKING:
    from game.client.app import App


def continue_in_campaign(app: "App", match_id: str, tag: str) -> bool:
    """False if no campaign is waiting for this match, which is then a game like any other."""
    number, _, name = tag.partition("/")
    people = travellers(app)
    traveller = next((each for each in people.all if str(each.number) == number), None)
    if traveller is not None and name == KIND:
        return resume_run(app, traveller, match_id, lambda: app.show(SoloHubScreen(app)))
    journey = None if traveller is None else journeys(app, traveller).value.by_campaign.get(name)
    if traveller is None or journey is None or (campaign := _find(name)) is None:
        return False
    for encounter in campaign.encounters.values():
        if journey.matches.get(encounter.id) == match_id:
            people.pick(traveller)
            Trip(app, campaign, lambda: app.show(SoloHubScreen(app))).play(encounter)
            return True
    return False


def _find(name: str) -> Campaign | None:
    if name in SHIPPED:
        return shipped(name)
    return next((e.campaign for e in own_campaigns(custom_levels_folder()) if e.id == name), None)
