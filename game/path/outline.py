"""The shipped lessons and campaigns in outline: their names and their order, and no position."""

from collections.abc import Mapping
from functools import cache
from itertools import takewhile
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
import tomli

from game.campaigns.story.roads import way_on
from game.engine.paths import toml_files
from game.engine.reading import read_toml
from game.engine.words import Translated
from game.resources import LEVELS

_HEADING_KEYS = ("id ", "kind ", "title", "summary")


class LessonOutline(NamedTuple):
    id: str
    game: str
    chapter: str
    file: str
    """Its name without the suffix. A goddess's lesson has her id in it."""
    number: int | None
    """As on the map. A short duel has none."""
    title: Translated
    summary: Translated

    @property
    def is_a_goddess(self) -> bool:
        return self.chapter.endswith("-goddesses")

    def introduces(self, goddess: str) -> bool:
        return goddess in self.file.split("-")


class EncounterOutline(NamedTuple):
    id: str
    title: Translated
    region: str
    after: tuple[str, ...]
    opponents: tuple[str, ...]
    """Goddesses, whatever their forms."""
    allies: tuple[str, ...]
    """Those of the suggested deck."""


class CampaignOutline(NamedTuple):
    id: str
    title: Translated
    regions: dict[str, Translated]
    encounters: dict[str, EncounterOutline]
    last: str

    def due(self, won: Mapping[str, int], at: str) -> EncounterOutline | None:
        roads = {name: each.after for name, each in self.encounters.items()}
        return self.encounters.get(way_on(roads, self.last, won, at) or "")


@cache
def lessons() -> tuple[LessonOutline, ...]:
    folder, found = LEVELS / "tutorial", []
    counts: dict[str, int] = {}
    for chapter in read_toml(folder / "chapters.toml")["chapter"]:
        game, name = chapter.get("game", "sakura"), chapter["id"]
        for path in toml_files(folder / name):
            table = _heading(path)
            is_numbered = table.get("kind") != "duel"
            counts[game] = counts.get(game, 0) + is_numbered
            number = counts[game] if is_numbered else None
            texts = _text(table["title"]), _text(table["summary"])
            found.append(LessonOutline(table["id"], game, name, path.stem, number, *texts))
    return tuple(found)


def _heading(path: Path) -> dict[str, Any]:
    """Parsing every lesson whole would hold up the title for several frames."""
    with path.open(encoding="utf-8") as file:
        top = takewhile(lambda line: not line.startswith("["), file)
        return tomli.loads("".join(line for line in top if line.startswith(_HEADING_KEYS)))


@cache
def campaign(name: str) -> CampaignOutline:
    table = read_toml(LEVELS / "campaigns" / f"{name}.toml")
    regions = {each["id"]: _text(each["title"]) for each in table["region"]}
    encounters = {each["id"]: _encounter(each, next(iter(regions))) for each in table["encounter"]}
    last = table.get("last") or next(reversed(encounters))
    return CampaignOutline(name, _text(table["title"]), regions, encounters, last)


def _encounter(table: Mapping[str, Any], first_region: str) -> EncounterOutline:
    after = table.get("after", ())
    opponents, allies = (
        tuple(form.partition("-")[0] for form in table.get(key, {}).get("goddesses", ()))
        for key in ("opponent", "suggested")
    )
    return EncounterOutline(
        table["id"],
        _text(table["title"]),
        table.get("region", first_region),
        (after,) if isinstance(after, str) else tuple(after),
        opponents,
        allies,
    )


def _text(table: Mapping[str, str]) -> Translated:
    return msgspec.convert(table, Translated)
