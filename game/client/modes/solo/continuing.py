"""Finding the campaign that waits for a saved match: to go back into it, or to book its result."""

from contextlib import suppress
from typing import NamedTuple

import msgspec

from game.campaigns.gauntlet.reading import KIND
from game.campaigns.story.campaign import Campaign
from game.campaigns.story.library import SHIPPED, own_campaigns, shipped
from game.client.modes.solo.gauntlet.screen import resume_run
from game.client.modes.solo.gauntlet.store import RunStore
from game.client.modes.solo.hub import SoloHubScreen
from game.client.modes.solo.store import saved_campaigns, solo_profiles
from game.client.modes.solo.story.flow import CampaignFlow
from game.client.play.saved_match import SavedMatch, resume_match
from game.client.play.saved_match_session import SavedMatchSession
from game.client.ui.screen import Host
from game.lessons.notation import LEARNER
from game.storage.campaign_progress import UnjudgedWin, former_key
from game.storage.folders import custom_levels_folder
from game.storage.match_files import MatchFileError, Summary
from game.storage.resuming import resumed
from game.storage.solo_profiles import SoloProfile
from game.storage.twins import twins_of


class _Wait(NamedTuple):
    """An encounter that is under way, in the campaign whose progress is stored under `key`."""

    solo_profile: SoloProfile
    key: str
    encounter: str


def continue_in_campaign(app: Host, match_id: str, tag: str) -> bool:
    """A match that no campaign waits for is a game like any other. False if it cannot be shown."""
    for twin in twins_of(app.matches, match_id):
        hand_over(app, twin, match_id, tag)
    solo_profile = _profile_of(app, tag)
    if solo_profile is not None and tag.partition("/")[2] == KIND:
        resumed_run = resume_run(app, solo_profile, match_id, lambda: app.show(SoloHubScreen(app)))
        return resumed_run or resume_match(app, match_id)
    if (wait := _wait_for(app, match_id, tag)) is None:
        return resume_match(app, match_id)
    if (flow := _flow(app, wait, match_id)) is None:
        return resume_match(app, match_id, _MatchWithoutCampaign)
    solo_profiles(app).pick(wait.solo_profile)
    flow.play(flow.campaign.encounters[wait.encounter])
    return True


def hand_over(app: Host, match_id: str, twin: str, tag: str) -> None:
    """Whatever campaign or run waits for a match is to wait for its twin instead."""
    solo_profile = _profile_of(app, tag)
    if solo_profile is not None and tag.partition("/")[2] == KIND:
        runs = RunStore(app, solo_profile)
        if runs.run is not None and runs.run.choices.match == match_id:
            runs.keep(runs.run.at_match(twin))
    elif (wait := _wait_for(app, match_id, tag)) is not None:
        stored = saved_campaigns(app, wait.solo_profile)
        stored.value.by_campaign[wait.key].matches[wait.encounter] = twin
        stored.save()


def book_in_campaign(app: Host, match_id: str, summary: Summary) -> None:
    """For a finished match. Without the campaign's file, a win is kept to be judged later."""
    if (wait := _wait_for(app, match_id, summary.setup.seating.campaign)) is None:
        return
    if (flow := _flow(app, wait, match_id)) is not None:
        flow.catch_up()
    stored = saved_campaigns(app, wait.solo_profile)
    for progress in stored.value.by_campaign.values():
        if progress.matches.get(wait.encounter) == match_id:
            del progress.matches[wait.encounter]
            if summary.result is not None and summary.result.winner == LEARNER:
                progress.unjudged[wait.encounter] = _unjudged_win(app, match_id)
    stored.save()


def _unjudged_win(app: Host, match_id: str) -> UnjudgedWin:
    with suppress(MatchFileError):
        if (file := app.matches.load(match_id)) is not None:
            ended = resumed(file).game.state.store()
            return UnjudgedWin(msgspec.json.decode(msgspec.json.encode(ended)))
    return UnjudgedWin()


class _MatchWithoutCampaign(SavedMatch):
    """A duel whose campaign's file is not at hand. It is shown as any other game is."""

    def __init__(self, app: Host, session: SavedMatchSession) -> None:
        super().__init__(app, session)
        session.on_end = self._book

    def _book(self) -> None:
        if (summary := self.app.matches.summary(self.session.id)) is not None:
            book_in_campaign(self.app, self.session.id, summary)


def _profile_of(app: Host, tag: str) -> SoloProfile | None:
    number = tag.partition("/")[0]
    return next((each for each in solo_profiles(app).all if str(each.number) == number), None)


def _wait_for(app: Host, match_id: str, tag: str | None) -> _Wait | None:
    if tag is not None and (solo_profile := _profile_of(app, tag)) is not None:
        for key, progress in saved_campaigns(app, solo_profile).value.by_campaign.items():
            for encounter, awaited in progress.matches.items():
                if awaited == match_id:
                    return _Wait(solo_profile, key, encounter)
    return None


def _flow(app: Host, wait: _Wait, match_id: str) -> CampaignFlow | None:
    if (campaign := _campaign(wait)) is None:
        return None
    flow = CampaignFlow(app, campaign, lambda: app.show(SoloHubScreen(app)), wait.solo_profile)
    saved_campaigns(app, wait.solo_profile).value.bring_forward(campaign, wait.encounter, match_id)
    flow.save()
    return flow


def _campaign(wait: _Wait) -> Campaign | None:
    known = [shipped(name) for name in SHIPPED if wait.key in (name, former_key(name))]
    if wait.key not in SHIPPED:
        own = (entry.campaign for entry in own_campaigns(custom_levels_folder()))
        known[:0] = (each for each in own if each and wait.key in (each.id, former_key(each.id)))
    return next((each for each in known if wait.encounter in each.encounters), None)
