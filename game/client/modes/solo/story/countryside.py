"""The pictures of a campaign's country and of its landmarks."""

from collections.abc import Iterator

from game.client.base import theme
from game.scene import Baked, Node, Panel, Svg

COUNTRY = (1840, 800)
_DECK = 170
SEAS = {"coast": "spring", "isles": "autumn", "floes": "winter", "stars": "summer"}
"""The maps of open water, each with the backdrop of the duels that are fought there."""


def country(
    scenery: str, width: float, height: float, *, focus: float = 0.5, peopled: bool = False
) -> Baked:
    """A framed window on a map's picture. `focus` is how far across the picture it looks.

    Figures will stand in one that is `peopled`, so at sea it looks out over a boat's deck.
    """

    def paint() -> Iterator[Node]:
        zoom = max(width / COUNTRY[0], height / COUNTRY[1])
        across, down = COUNTRY[0] * zoom, COUNTRY[1] * zoom
        view = Node(width - 8, height - 8, x=4, y=4)
        view.clips = True
        art = theme.art(f"countries/{scenery}")
        view.add(Svg(art, across, down, x=(width - across) * focus - 4, y=-4))
        if peopled and scenery in SEAS:
            planks = theme.art("countries/deck")
            view.add(Svg(planks, across, _DECK * zoom, y=height - 4, anchor=(0, 1)))
        yield view
        yield Panel(width, height, radius=10, border=theme.GOLD, border_width=5)

    return Baked(width, height, ("country", scenery, focus, peopled), paint)


def landmark(name: str, size: float, x: float, y: float) -> Svg:
    """With its foot on a point."""
    art = theme.art(f"landmarks/{name}")
    return Svg(art, 220 * size, 170 * size, x=x, y=y, anchor=(0.5, 0.88))
