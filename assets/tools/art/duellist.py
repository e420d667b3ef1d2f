"""What it takes to describe a duellist."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from .easel import Crest, Easel
from .poses import Body, Pose
from .shapes import blossom
from .weapons import Weapon


@dataclass(frozen=True)
class Duellist:
    colour: str
    deep: str  # the same colour in shadow
    weapon: Weapon
    behind: Callable[[Easel, Body], None]  # what streams behind her
    costume: Callable[[Easel, Body], None]  # everything else but her arms
    sleeve: float  # how far the sleeves hang; 0 for bracers
    stance: float = 1
    poses: Mapping[str, Pose] = field(default_factory=dict)  # those she strikes in her own way
    crest: Crest = blossom  # the pattern on her sleeves and hem
    size: float = 1
    mantle: Callable[[Easel, Body], None] | None = None  # what lies over her near shoulder
