"""A Play Spirit deck at a glance: its cover, and how its costs are spread."""

from collections import Counter
from typing import TYPE_CHECKING

from game.client import theme
from game.client.spirit.card_faces import MANA
from game.client.widgets import glyph, label
from game.scene import CENTRE, Node, Panel, Svg
from game.spirit.decks import Deck

if TYPE_CHECKING:
    from game.client.app import App

_COSTS = range(1, 8)


def deck_cover(app: "App", deck: Deck, width: float, height: float) -> Node:
    """The motif of its main colour, under the character of that colour's dearest card."""
    cover, x, y = Panel(width, height, theme.NIGHT, radius=8), width / 2, height / 2
    if deck:
        ((colour, _),) = Counter(each for face in deck for each in face.colours).most_common(1)
        window = cover.add(Node(width - 4, height - 4, x=2, y=2))
        window.clips, motif = True, theme.art(f"motifs/spirit-{colour}")
        window.add(Svg(motif, height * 1.5, height, x=x, y=y, anchor=CENTRE))
        character = max(deck, key=lambda face: (colour in face.colours, face.cost or 0)).glyph
        cover.add(
            label(
                app,
                character,
                x,
                y,
                min(width, height) * 0.62,
                theme.WHITE,
                family="serif",
                align="centre",
                outline=True,
            )
        )
    else:
        cover.add(glyph("cards", height * 0.6, x, y, theme.UNLIT))
    cover.add(Panel(width, height, radius=8, border=theme.GOLD, border_width=3))
    return cover


def cost_curve(app: "App", deck: Deck, width: float, height: float) -> Node:
    chart = Node(width, height, name="curve")
    chart.add(label(app, app.words("spirit.setup.curve"), 0, 10, 20, theme.GOLD, width=width))
    counts = Counter(face.cost for face in deck)
    pitch, floor = width / len(_COSTS), height - 24
    for cost in _COSTS:
        x, tall = (cost - 0.5) * pitch, 3 + (floor - 50) * counts[cost] / max([1, *counts.values()])
        colour = MANA if counts[cost] else theme.UNLIT
        chart.add(Panel(pitch - 6, tall, colour, radius=3, x=x, y=floor, anchor=(0.5, 1)))
        chart.add(
            label(
                app, str(counts[cost] or ""), x, floor - tall - 11, 17, align="centre", width=pitch
            )
        )
        chart.add(
            label(app, str(cost), x, floor + 13, 18, theme.MUTED, align="centre", width=pitch)
        )
    return chart
