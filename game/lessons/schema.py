"""A level file as it is written (docs/levels.md)."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

import msgspec

from game.engine.reading import InputError
from game.engine.words import Translated
from game.lessons.mined.listing import Tags

VERSION = 1
MAX_STEPS = 200
MAX_MOVES = 2000
MAX_REMARKS = 200
MAX_TITLE = 60
MAX_TEXT = 1000

Text = str | Translated
Names = str | Annotated[list[str], msgspec.Meta(max_length=MAX_MOVES)]
Table = dict[str, Any]
_Count = Annotated[int, msgspec.Meta(ge=1)]
_FEW = msgspec.Meta(max_length=MAX_REMARKS)


class _Strict(msgspec.Struct, forbid_unknown_fields=True):
    pass


class FailTable(_Strict):
    when: Table
    say: Text
    point_at: Names = []


class MistakeTable(_Strict):
    say: Text
    move: Names = []
    when: Table | None = None
    point_at: Names = []


class TipTable(_Strict):
    say: Text
    when: Table | None = None
    decision: Names = []
    legal: Names = []
    point_at: Names = []


class StarTable(_Strict):
    text: Text
    when: Table | None = None
    max_moves: _Count | None = None
    no_hints: bool = False
    no_retries: bool = False


class FormerTable(_Strict):
    moves: Names = []
    bot: str | None = None


class OpponentTable(_Strict):
    moves: Names = []
    replies: Names = []
    bot: str | None = None
    former: FormerTable | None = None


class StepTable(_Strict):
    say: Text
    task: Text = ""
    hint: Text = ""
    point_at: Names = []
    explains: Names = []
    start: Table | None = None
    allow: Names = []
    until: str | Table | None = None
    opponent: Names = []
    skip: Names | None = None
    turn_limit: _Count | None = None
    mistake: Annotated[list[MistakeTable], _FEW] = []
    fail: Annotated[list[FailTable], _FEW] = []


class LevelTable(_Strict):
    title: Text
    version: int = VERSION
    id: str = ""
    summary: Text = ""
    epilogue: Text = ""
    task: Text = ""
    hint: Text = ""
    kind: Literal["lesson", "puzzle", "duel"] = "lesson"
    game: str = "sakura"
    teaches: Names = []
    open_hands: bool = False
    links: bool = True
    start: Table = {}
    goal: str | Table | None = None
    turn_limit: _Count | None = None
    skip: Names = []
    solution: Names = []
    solution_hints: Annotated[list[Text], msgspec.Meta(max_length=MAX_MOVES)] = []
    opponent: OpponentTable = msgspec.field(default_factory=OpponentTable)
    fail: Annotated[list[FailTable], _FEW] = []
    stars: Annotated[list[StarTable], msgspec.Meta(max_length=2)] = []
    step: Annotated[list[StepTable], msgspec.Meta(max_length=MAX_STEPS)] = []
    tip: Annotated[list[TipTable], _FEW] = []
    training: Tags | None = None


def check_version(table: Mapping[str, Any], latest: int = VERSION) -> None:
    """Comes before the schema, which would only complain of a newer file's unknown keys."""
    version = table.get("version", latest)
    if type(version) is not int or version < 1:
        raise InputError("fault.file.bad_version", got=repr(version)).at("version")
    if version > latest:
        raise InputError("fault.file.newer", version=version, most=latest).at("version")
