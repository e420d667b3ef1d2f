"""The campaigns there are: the shipped ones, and the player's own."""

from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

from game.campaigns.story.campaign import Campaign
from game.campaigns.story.loading import load_campaign, read_campaign
from game.engine.paths import confined, toml_files
from game.engine.plain_text import legible
from game.engine.reading import InputError, located, read_authored
from game.engine.words import Translated
from game.lessons.file_kinds import FileKind, kind_of
from game.lessons.library import CAMPAIGNS_FOLDER
from game.resources import LEVELS

PILGRIMAGE, VOYAGE, SPIRIT_CUP = SHIPPED = ("pilgrimage", "voyage", "spirit-cup")


class Entry(NamedTuple):
    """A campaign file, with either its campaign or the reason it cannot be played."""

    id: str
    path: Path
    campaign: Campaign | None
    error: Translated = Translated()


def shipped_path(name: str) -> Path:
    return LEVELS / CAMPAIGNS_FOLDER / f"{name}.toml"


@cache
def shipped(name: str) -> Campaign:
    return load_campaign(shipped_path(name))


def own_campaigns(levels: Path) -> list[Entry]:
    """Each is known by its path, so that none can take a shipped campaign's progress."""
    folder = levels / CAMPAIGNS_FOLDER
    try:
        found = [_entry(levels, path) for path in toml_files(folder)]
    except InputError as error:
        return [Entry("custom", folder, None, error.text)]
    return [entry for entry in found if entry is not None]


def campaign_at(path: Path, levels: Path) -> Campaign:
    """The campaign in any file, under the id that the menus give it.

    One from elsewhere is known as it would be once copied into the player's folder, unless a
    campaign with another title has its name there.
    """
    campaign, folder = load_campaign(path), levels / CAMPAIGNS_FOLDER
    for name in SHIPPED:
        if path.samefile(shipped_path(name)):
            return shipped(name)
    with suppress(InputError):  # The list of campaigns reports a folder that cannot be read.
        for each in toml_files(folder):
            if each.exists() and path.samefile(each):
                return replace(campaign, id=_own_id(levels, each))
    namesake = _entry(levels, folder / path.name)
    if namesake and namesake.campaign and namesake.campaign.title != campaign.title:
        return replace(campaign, id=f"other/{legible(path.name)}")
    return replace(campaign, id=_own_id(levels, folder / path.name))


def _own_id(levels: Path, path: Path) -> str:
    return f"custom/{legible(path.relative_to(levels / CAMPAIGNS_FOLDER).as_posix())}"


def _entry(levels: Path, path: Path) -> Entry | None:
    """None for a gauntlet, which has a list of its own."""
    known_as = _own_id(levels, path)
    try:
        table = read_authored(confined(levels, path))
        if kind_of(table) is FileKind.GAUNTLET:
            return None
        with located(path):
            campaign = read_campaign(table)
    except InputError as error:
        return Entry(known_as, path, None, error.text)
    return Entry(known_as, path, replace(campaign, id=known_as))
