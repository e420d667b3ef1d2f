"""Everything that is drawn for one goddess."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from .duellist import Duellist
from .figures import in_every_pose
from .icons import flat_icons
from .motifs import Motif, framed
from .svg import Drawings, Svg


@dataclass(frozen=True)
class GoddessArt:
    duellist: Duellist
    motif: Motif
    """The picture on her cards."""
    variants: Mapping[str, Duellist] = field(default_factory=dict)
    """Other ways in which she stands, which become figures/ID-VARIANT-POSE."""
    components: Mapping[str, Motif] = field(default_factory=dict)
    """The pictures on her cards of other classes."""
    icons: Mapping[str, tuple[str, str, float]] = field(default_factory=dict)
    """By name: an even-odd fill, a round-capped line and the line's width."""
    pictures: Mapping[str, Callable[[], Svg]] = field(default_factory=dict)
    """Her trail and anything else, by its path under assets/art."""

    def drawings(self, her: str) -> Drawings:
        yield from in_every_pose(her, self.duellist)
        for variant, duellist in self.variants.items():
            yield from in_every_pose(f"{her}-{variant}", duellist)
        yield from framed({her: self.motif, **self.components})
        yield from flat_icons(self.icons)
        for path, draw in self.pictures.items():
            yield path, draw()
