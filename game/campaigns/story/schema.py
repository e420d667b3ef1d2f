"""A campaign file as it is written (docs/campaigns.md)."""

from typing import Annotated, Literal

import msgspec

from game.lessons.schema import VERSION, Names, Table, Text

MAX_REGIONS = 6
MAX_ENCOUNTERS = 72
MAX_IN_REGION = 12
MAX_TWISTS = 3
MAX_UNLOCKS = 6

Scenery = Literal[
    "spring", "summer", "autumn", "winter", "shrine", "coast", "isles", "floes", "stars"
]
Landmark = Literal[
    "gate",
    "bridge",
    "house",
    "pagoda",
    "castle",
    "bamboo",
    "tree",
    "forge",
    "cave",
    "boat",
    "lantern",
    "stage",
    "cairns",
    "lighthouse",
    "terraces",
    "wreck",
    "market",
    "iceberg",
    "mirror",
    "bones",
    "peak",
    "sword",
    "orrery",
]
_Copies = Annotated[int, msgspec.Meta(ge=1, le=99)]
Cards = Names | Annotated[dict[str, _Copies], msgspec.Meta(max_length=99)]
"""A list of names, or copies by name."""
_Share = Annotated[float, msgspec.Meta(ge=0, le=100)]
_Glyph = Annotated[str, msgspec.Meta(max_length=1)]


class _Strict(msgspec.Struct, forbid_unknown_fields=True):
    pass


class DeckTable(_Strict):
    goddesses: Names = []
    cards: Cards = []


class OpponentTable(DeckTable):
    name: Text = ""
    glyph: _Glyph = ""
    bot: str = ""
    variants: Names = []


class StarTable(_Strict):
    text: Text
    when: Table


class RegionTable(_Strict):
    id: str
    title: Text
    scenery: Scenery = "spring"


class EncounterTable(_Strict):
    id: str
    title: Text
    region: str = ""
    after: Names = []
    at: tuple[_Share, _Share] | None = None
    landmark: Landmark = "lantern"
    boss: bool = False
    before: Text = ""
    won: Text = ""
    opponent: OpponentTable | None = None
    level: str | Table | None = None
    suggested: DeckTable | None = None
    start: Table = {}
    twists: Names = []
    unlocks: Cards | None = None
    stars: Annotated[list[StarTable], msgspec.Meta(max_length=2)] = []


class CampaignTable(_Strict):
    title: Text
    deck: DeckTable
    encounter: Annotated[
        list[EncounterTable], msgspec.Meta(min_length=1, max_length=MAX_ENCOUNTERS)
    ]
    version: int = VERSION
    kind: Literal["campaign"] = "campaign"
    id: str = ""
    game: str = "sakura"
    summary: Text = ""
    prologue: Text = ""
    ending: Text = ""
    last: str = ""
    region: Annotated[list[RegionTable], msgspec.Meta(max_length=MAX_REGIONS)] = []
    twists: Table = {}
