"""A staged level's file as it is written (docs/levels.md)."""

from typing import Annotated, Literal

import msgspec

from game.lessons.schema import MAX_STEPS, VERSION, Names, Table, Text

MAX_GOALS = 5
MAX_PICKS = 40

_Picks = Annotated[list[Names], msgspec.Meta(max_length=MAX_PICKS)]


class _Strict(msgspec.Struct, forbid_unknown_fields=True):
    pass


class BuilderTable(_Strict):
    pair: Names
    rival: Names = []
    cards: Names = []


class PicksTable(_Strict):
    format: str
    a: _Picks = []
    b: _Picks = []
    winners: Annotated[list[Literal["a", "b"]], msgspec.Meta(max_length=MAX_PICKS)] = []


class GoalTable(_Strict):
    when: Table
    text: Text = ""
    say: Text = ""
    point_at: Names = []


class StarTable(_Strict):
    text: Text
    no_hints: bool = False
    no_retries: bool = False


class StepTable(_Strict):
    say: Text
    task: Text = ""
    hint: Text = ""
    point_at: Names = []
    start: Table | None = None
    until: str | None = None
    reveal: bool = False
    solution: Names | None = None
    goal: Annotated[list[GoalTable], msgspec.Meta(max_length=MAX_GOALS)] = []


class LevelTable(_Strict):
    title: Text
    stage: str
    start: Table
    step: Annotated[list[StepTable], msgspec.Meta(min_length=1, max_length=MAX_STEPS)]
    version: int = VERSION
    id: str = ""
    summary: Text = ""
    teaches: Names = []
    stars: Annotated[list[StarTable], msgspec.Meta(max_length=2)] = []
