"""Reads a campaign file, and refuses it with the place and the cause if anything in it is wrong."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Annotated, Any

import msgspec

from game.ai.bots import NAMES
from game.ai.simulation import AUTOMA
from game.campaigns.story import schema
from game.campaigns.story.campaign import Campaign, Encounter, Goal, Region, passed_on_every_way
from game.campaigns.story.kits import Bout, Kit
from game.engine.dealer import Lineup
from game.engine.expectations import mismatches
from game.engine.languages import LANGUAGES
from game.engine.reading import (
    InputError,
    convert,
    fold,
    located,
    read_authored,
    read_toml,
    unknown,
)
from game.engine.starts import Start
from game.games import editions
from game.lessons.any_level import load_any_level
from game.lessons.conditions import Condition
from game.lessons.level import Level
from game.lessons.loading import read_level
from game.lessons.reader import Reader, check_id
from game.lessons.schema import MAX_TITLE, Table, check_version
from game.resources import LEVELS
from game.sakura.automa.kit import ALL_VARIANTS
from game.sakura.twists.library import find_twists, read_twists


def load_campaign(path: Path) -> Campaign:
    table = read_authored(path)
    with located(path):
        return read_campaign(table)


def read_campaign(table: Mapping[str, Any]) -> Campaign:
    check_version(table)
    campaign = _Reader(convert(table, schema.CampaignTable)).campaign()
    _check_roads(campaign)
    return campaign


def _check_roads(campaign: Campaign) -> None:
    encounters = campaign.encounters
    for name, encounter in encounters.items():
        for earlier in encounter.after:
            if earlier not in encounters:
                raise unknown("encounter", earlier, encounters).at(f"encounter {name}", "after")
    passed = passed_on_every_way(encounters)
    for name, encounter in encounters.items():
        with located(f"encounter {name}"):
            if name not in passed:
                raise InputError("fault.campaign.unreached").at("after")
            if lacking := campaign.kit.needs(encounter.suggested) - campaign.owned(passed[name]):
                prize = campaign.kit.edition.card_name(min(lacking))
                raise InputError("fault.campaign.unowned", name=prize).at("suggested")
    for region in campaign.regions:
        if not 0 < (count := len(campaign.within(region))) <= schema.MAX_IN_REGION:
            with located(f"region {region.id}"):
                raise InputError("fault.campaign.region", n=count, most=schema.MAX_IN_REGION)


@cache
def _puzzle_files() -> dict[str, Path]:
    paths = sorted((LEVELS / "puzzles").glob("*/*.toml"))
    return {read_toml(path)["id"]: path for path in paths}


def _names(value: schema.Cards) -> list[str]:
    """One name for each copy."""
    if isinstance(value, dict):
        return list(Counter(value).elements())
    return [value] if isinstance(value, str) else value


def _new_id(name: str, taken: Iterable[str]) -> str:
    name = fold(name)
    check_id(name or " ")
    if name in taken:
        raise InputError("fault.campaign.twice", name=repr(name)).at("id")
    return name


class _Reader(Reader):
    def __init__(self, file: schema.CampaignTable) -> None:
        if fold(file.game) not in editions():
            raise unknown("game", file.game, editions()).at("game")
        super().__init__(fold(file.game))
        self.file, self.kit = file, Kit(editions()[self.game])
        self.dealer = self.kit.edition.dealer
        self.regions: dict[str, Region] = {}
        self.encounters: dict[str, Encounter] = {}
        with located("deck"):
            self.deck = self.lineup(file.deck)
        self.twists = read_twists(file.twists)

    def campaign(self) -> Campaign:
        file = self.file
        check_id(file.id)
        title = self.needed("title", file.title)
        for name, twist in self.twists.items():
            with self.inside(f"twists.{name}"):
                self.text("name", twist.name)
                self.text("text", twist.text)
        self.tables("region", file.region, self.region)
        self.regions = self.regions or {"road": Region("road", title, "spring")}
        for number, table in enumerate(file.encounter, 1):
            with located(f"encounter {number}"):
                name = _new_id(table.id, self.encounters)
            with self.inside(f"encounter {name}"):
                self.encounters[name] = self.encounter(name, table)
        last = fold(file.last or file.encounter[-1].id)
        if last not in self.encounters:
            raise unknown("encounter", last, self.encounters).at("last")
        return Campaign(
            id=file.id,
            title=title,
            summary=self.text("summary", file.summary),
            prologue=self.text("prologue", file.prologue),
            ending=self.text("ending", file.ending),
            kit=self.kit,
            deck=self.deck,
            regions=tuple(self.regions.values()),
            encounters=self.encounters,
            last=self.encounters[last],
            own_levels=tuple(
                self.encounters[fold(t.id)] for t in file.encounter if isinstance(t.level, dict)
            ),
            texts=tuple(self.texts),
        )

    def region(self, table: schema.RegionTable) -> None:
        name = _new_id(table.id, self.regions)
        self.regions[name] = Region(name, self.needed("title", table.title), table.scenery)

    def encounter(self, name: str, table: schema.EncounterTable) -> Encounter:
        region = fold(table.region) or next(iter(self.regions))
        if region not in self.regions:
            raise unknown("region", region, self.regions).at("region")
        with located("suggested"):
            suggested = self.deck if table.suggested is None else self.lineup(table.suggested)
        task: Bout | Level
        if table.level is not None:
            task = self.level(table, table.level)
            goals = tuple(Goal(star.text, star.when) for star in task.stars)
        else:
            task = bout = self.bout(table)
            goals = self.tables("stars", table.stars, lambda star: self.goal(star, bout, suggested))
        return Encounter(
            id=name,
            title=self.needed("title", table.title),
            region=self.regions[region],
            after=tuple(dict.fromkeys(map(fold, _names(table.after)))),
            at=table.at,
            landmark=table.landmark,
            boss=table.boss,
            before=self.text("before", table.before),
            won=self.text("won", table.won),
            task=task,
            suggested=suggested,
            goals=goals,
            unlocks=self.unlocks(table.unlocks, task),
        )

    def lineup(self, table: schema.DeckTable) -> Lineup:
        return self.dealer.read_lineup(_names(table.goddesses), _names(table.cards))

    def level(self, table: schema.EncounterTable, written: str | Table) -> Level:
        for key in ("opponent", "suggested", "start", "twists", "stars"):
            if getattr(table, key):
                raise InputError("fault.campaign.from_level").at(key)
        with located("level"):
            if isinstance(written, dict):
                level = read_level(written)
                self.texts += [(": ".join((*self.place, "level", p)), t) for p, t in level.texts]
                return level
            if fold(written) not in _puzzle_files():
                raise unknown("puzzle", written, _puzzle_files())
            shipped = load_any_level(_puzzle_files()[fold(written)])
            assert isinstance(shipped, Level)
            return shipped

    def bout(self, table: schema.EncounterTable) -> Bout:
        if (opponent := table.opponent) is None:
            raise InputError("fault.level.needs_one_of", keys="opponent, level")
        usual = AUTOMA if self.dealer.has_automa else "novice"
        with self.inside("opponent"):
            bot, bots = fold(opponent.bot) or usual, (usual, *NAMES)
            if bot not in bots:
                raise unknown("bot", bot, bots).at("bot")
            if bot == AUTOMA and opponent.cards:
                raise InputError("fault.campaign.automa_deck").at("cards")
            if bot != AUTOMA and opponent.variants:
                raise InputError("fault.campaign.automa_only").at("variants")
            variants = self.each("variants", opponent.variants, _variant)
            lineup, name = self.lineup(opponent), self.text("name", opponent.name)
            if max(len(name[language]) for language in LANGUAGES) > MAX_TITLE // 2:
                raise InputError("fault.value.long_text", n=MAX_TITLE // 2).at("name")
        with located("twists"):
            names = list(dict.fromkeys(_names(table.twists)))
            if names and not self.dealer.has_twists:
                raise InputError("fault.campaign.duel_only")
            if len(names) > schema.MAX_TWISTS:
                raise InputError("fault.campaign.many_twists", most=schema.MAX_TWISTS)
            twists = tuple(find_twists(names, self.twists))
        variants = tuple(each for each in ALL_VARIANTS if each in variants)
        return Bout(lineup, bot, name, opponent.glyph, variants, self.start(table.start), twists)

    def start(self, table: Table) -> dict[str, int]:
        with located("start"):
            start = Start(table)
            numbers = {
                key: start.get(key, Annotated[int, msgspec.Meta(ge=least, le=most)], None)
                for key, (least, most) in self.dealer.numbers.items()
            }
            start.finish()
        return {key: number for key, number in numbers.items() if number is not None}

    def goal(self, table: schema.StarTable, bout: Bout, mine: Lineup) -> Goal:
        edition = self.kit.edition
        with located("when"):
            if not table.when:
                raise InputError("fault.level.no_fact")
            mismatches(edition, edition.rules(self.kit.deal(bout, mine, 0)), table.when)
        return Goal(self.needed("text", table.text), Condition(facts=table.when))

    def unlocks(self, written: schema.Cards | None, task: Bout | Level) -> Counter[str]:
        if written is None:
            return Counter(task.opponent.goddesses if isinstance(task, Bout) else ())
        with located("unlocks"):
            prizes = Counter(map(self.kit.prize, _names(written)))
            if len(prizes) > schema.MAX_UNLOCKS:
                raise InputError("fault.campaign.many_unlocks", most=schema.MAX_UNLOCKS)
        return prizes


def _variant(name: str) -> str:
    if fold(name) not in ALL_VARIANTS:
        raise unknown("variant", name, ALL_VARIANTS)
    return fold(name)
