"""What `check` demands of a campaign, beyond being readable."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from game.campaigns.story.campaign import Campaign
from game.campaigns.story.loading import read_campaign
from game.engine.faults import TerminalError
from game.engine.languages import COMPLETE_LANGUAGES
from game.engine.reading import InputError, located
from game.engine.rng import Rng
from game.lessons.checking import check_level
from game.lessons.level import Level
from game.lessons.library import is_shipped


def campaign_fault(path: Path, table: Mapping[str, Any]) -> str | None:
    try:
        check_campaign(read_campaign(table), shipped=is_shipped(path))
    except InputError as error:
        return str(error)
    return None


def check_campaign(campaign: Campaign, *, shipped: bool = False) -> None:
    """A player's own campaign need only be whole in the languages that its title has."""
    if shipped and not campaign.id:
        raise TerminalError("id: a shipped campaign needs one")
    languages = [each for each in COMPLETE_LANGUAGES if shipped or campaign.title.written(each)]
    for place, text in campaign.texts:
        for language in languages:
            if not text.written(language):
                raise TerminalError(f"{place}: lacks {language}")
    kit, rng = campaign.kit, Rng(0)
    for name, encounter in campaign.encounters.items():
        with located(f"encounter {name}"):
            if shipped and not (encounter.before and encounter.won):
                raise TerminalError("a shipped encounter needs its before and its won")
            if isinstance(encounter.task, Level):
                if encounter in campaign.own_levels:
                    with located("level"):
                        check_level(encounter.task)
            else:
                game = kit.edition.rules(kit.deal(encounter.task, encounter.suggested, 0))
                game.play_out(lambda decision: rng.choice(decision.options))
