"""A gauntlet file: its stages, its boons and its numbers."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple

import msgspec
from msgspec import Meta

from game.engine.languages import COMPLETE_LANGUAGES, LANGUAGES
from game.engine.paths import confined, toml_files
from game.engine.plain_text import legible
from game.engine.reading import InputError, convert, fold, located, read_authored, unknown
from game.engine.words import Translated
from game.glossary import unlinked
from game.lessons.file_kinds import FileKind, kind_of
from game.lessons.library import CAMPAIGNS_FOLDER, is_shipped
from game.lessons.schema import VERSION, check_version
from game.resources import LEVELS
from game.sakura.automa.kit import ALL_VARIANTS
from game.sakura.catalogue import catalogue
from game.sakura.decks.deck import ReadyDeck, ready_deck, ready_decks
from game.sakura.rules.faces import Goddess
from game.sakura.rules.twist_schema import Twist
from game.sakura.twists.library import find_twists, read_twists

KIND = "gauntlet"
CHOICES = 3
"""Of decks at the start, and of boons after a win."""
MAX_STAGES = 7
MAX_TITLE = 40

_Names = Annotated[list[str], Meta(max_length=200)]
_Points = Annotated[int, Meta(ge=0, le=100_000)]
_Scenery = Literal["bridge", "spring", "summer", "autumn", "winter"]


class Scoring(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    stage: _Points = 100
    """For a win, times the stage's number."""
    life: _Points = 20
    """For each life left."""
    turn: _Points = 15
    """For each of the player's turns under `par`."""
    par: Annotated[int, Meta(ge=0, le=99)] = 10
    clear: _Points = 1000


class _StageTable(msgspec.Struct, forbid_unknown_fields=True):
    title: str | Translated
    pairs: Annotated[list[tuple[str, str]], Meta(min_length=1, max_length=200)]
    variants: _Names = []
    twists: Annotated[list[str], Meta(max_length=3)] = []
    one_of: _Names = []
    scenery: _Scenery = "bridge"


class _File(msgspec.Struct, forbid_unknown_fields=True):
    kind: Literal["gauntlet"]
    title: str | Translated
    boons: _Names
    stage: Annotated[list[_StageTable], Meta(min_length=1, max_length=MAX_STAGES)]
    version: int = VERSION
    decks: _Names = []
    mend: Annotated[int, Meta(ge=0, le=100)] = 50
    score: Scoring = Scoring()
    twists: dict[str, Any] = {}


class Stage(NamedTuple):
    title: Translated
    pairs: tuple[tuple[Goddess, ...], ...]
    variants: tuple[str, ...]
    twists: tuple[Twist, ...]
    one_of: tuple[Twist, ...]
    scenery: str


class Gauntlet(NamedTuple):
    id: str
    title: Translated
    decks: tuple[ReadyDeck, ...]
    boons: tuple[Twist, ...]
    stages: tuple[Stage, ...]
    mend: int
    """How much of the life that is missing after a win comes back, in percent."""
    score: Scoring


@cache
def shipped_gauntlet() -> Gauntlet:
    return load_gauntlet(LEVELS / CAMPAIGNS_FOLDER / f"{KIND}.toml", KIND)


def load_gauntlet(path: Path, known_as: str) -> Gauntlet:
    table = read_authored(path)
    with located(path):
        return read_gauntlet(table, known_as)


def own_gauntlets(levels: Path) -> tuple[list[Gauntlet], list[InputError]]:
    """The player's own, each known by its path, and why any others cannot be played."""
    folder, paths = levels / CAMPAIGNS_FOLDER, []
    found, faults = [], []
    with suppress(InputError):  # The list of campaigns reports what cannot be read at all.
        paths = toml_files(folder)
    for path in paths:
        table = {}
        with suppress(InputError):
            table = read_authored(confined(levels, path))
        if kind_of(table) is FileKind.GAUNTLET:
            known_as = f"custom/{legible(path.relative_to(folder).as_posix())}"
            try:
                with located(path):
                    found.append(read_gauntlet(table, known_as))
            except InputError as error:
                faults.append(error)
    return found, faults


def gauntlet_fault(path: Path, table: Mapping[str, Any]) -> str | None:
    """For `check`. A player's own need only be whole in the languages that its title has."""
    try:
        gauntlet = read_gauntlet(table, KIND)
    except InputError as error:
        return str(error)
    shipped = is_shipped(path)
    languages = [each for each in COMPLETE_LANGUAGES if shipped or gauntlet.title.written(each)]
    for place, text in _texts(gauntlet):
        for language in languages:
            if not text.written(language):
                return f"{place}: lacks {language}"
    return None


def read_gauntlet(table: Mapping[str, Any], known_as: str) -> Gauntlet:
    check_version(table, VERSION)
    file = convert(table, _File)
    own = read_twists(file.twists)
    with located("boons"):
        boons = _distinct(find_twists(file.boons, own))
        if len(boons) < (needed := CHOICES * (len(file.stage) - 1)):
            raise InputError(
                "fault.gauntlet.few_boons", stages=len(file.stage), needed=needed, n=len(boons)
            )
    stages = []
    for number, stage in enumerate(file.stage, 1):
        with located(f"stage {number}"):
            stages.append(_stage(stage, own, boons))
    with located("decks"):
        decks = _decks(file.decks)
    return Gauntlet(
        known_as, _title(file.title), decks, boons, tuple(stages), file.mend, file.score
    )


def _stage(table: _StageTable, own: Mapping[str, Twist], boons: tuple[Twist, ...]) -> Stage:
    with located("pairs"):
        pairs = tuple(map(_pair, table.pairs))
    variants = tuple(dict.fromkeys(map(fold, table.variants)))
    for variant in variants:
        if variant not in ALL_VARIANTS:
            raise unknown("variant", variant, ALL_VARIANTS)
    twists, one_of = find_twists(table.twists, own), find_twists(table.one_of, own)
    _distinct([*boons, *twists, *one_of])
    return Stage(_title(table.title), pairs, variants, tuple(twists), tuple(one_of), table.scenery)


def _pair(names: tuple[str, str]) -> tuple[Goddess, ...]:
    first, second = map(catalogue().goddess, names)
    if not (first.number and second.number) or first.base == second.base:
        raise InputError("fault.gauntlet.pair", first=first.name, second=second.name)
    return first, second


def _decks(names: list[str]) -> tuple[ReadyDeck, ...]:
    usual = [ready for ready in ready_decks().values() if not ready.deck.is_first_duel]
    decks = {ready.id: ready for ready in map(ready_deck, names)}
    for ready in decks.values():
        if ready not in usual:
            raise InputError("fault.deck.first_duel", name=ready.id)
    return tuple(decks.values() or usual)


def _distinct(twists: list[Twist]) -> tuple[Twist, ...]:
    for at, twist in enumerate(twists):
        if twist in twists[:at]:
            raise InputError("fault.gauntlet.twice", name=repr(twist.id))
    return tuple(twists)


def _title(written: str | Translated) -> Translated:
    title = Translated(en=written) if isinstance(written, str) else written
    if not title or any(len(title[language]) > MAX_TITLE for language in LANGUAGES):
        raise InputError("fault.value.length", most=MAX_TITLE).at("title")
    return unlinked(title, "sakura")


def _texts(gauntlet: Gauntlet) -> Iterator[tuple[str, Translated]]:
    yield "title", gauntlet.title
    twists = list(gauntlet.boons)
    for number, stage in enumerate(gauntlet.stages, 1):
        yield f"stage {number}: title", stage.title
        twists += (*stage.twists, *stage.one_of)
    for twist in twists:
        yield f"twists.{twist.id}: name", twist.name
        yield f"twists.{twist.id}: text", twist.text
