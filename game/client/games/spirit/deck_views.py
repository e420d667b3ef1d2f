"""A Play Spirit deck at a glance: its cards, its colours, its cover and its costs."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import partial

from game.client.base import theme
from game.client.games.spirit.card_faces import MANA
from game.client.ui.context import Context
from game.client.ui.widgets import Button, glyph, label
from game.scene import CENTRE, Circle, Node, Panel, Point, Svg
from game.spirit.catalogue import catalogue
from game.spirit.decks import Deck
from game.spirit.faces import Face
from game.spirit.guesses import DECK_SIZE
from game.storage.decks import SavedDeck

_COSTS = range(1, 8)


def cards_of(saved: SavedDeck) -> Deck:
    """A card that this release does not have stays in the file, and is left out here."""
    faces = catalogue().faces
    known = ((faces[card], copies) for card, copies in saved.cards.items() if card in faces)
    return tuple(face for face, copies in known for _ in range(min(copies, DECK_SIZE)))


def copies_badge(app: Context, copies: int) -> Node:
    badge = Circle(32, theme.VERMILION, border=theme.WHITE, x=202, y=118)
    badge.add(label(app, f"×{copies}", 32, 32, 34, family="bold", align="centre"))
    return badge


def by_cost(faces: Iterable[Face]) -> list[Face]:
    return sorted(faces, key=lambda face: (face.cost or 0, face.id))


def two_rows(count: int, first: Point, pitch: Point) -> Iterator[Point]:
    """Where so many cards lie in two even rows, given the middle of the first."""
    columns = -(-count // 2)
    for at in range(count):
        row, column = divmod(at, columns)
        lean = column - (min(columns, count - row * columns) - 1) / 2
        yield first[0] + lean * pitch[0], first[1] + row * pitch[1]


def colour_tab(
    app: Context, colour: str, show: Callable[[str], object], width: float, height: float
) -> Button:
    text = app.words(f"spirit.colour.{colour}")
    tab = Button(app, text, partial(show, colour), width, height, name=colour)
    tab.add(Circle(15, theme.SPIRIT_COLOURS[colour], border=theme.PAPER, x=34, y=height / 2))
    return tab


def deck_cover(app: Context, deck: Deck, width: float, height: float) -> Node:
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
                app.words.emblem(character),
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


def cost_curve(app: Context, deck: Deck, width: float, height: float) -> Node:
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
