"""One term's page in the glossary: its names, its meaning, and where it turns up."""

from collections.abc import Callable
from functools import cache, partial

from game.client.base import theme
from game.client.base.words import TermLink, Words
from game.client.cards.dialogs import zoomable
from game.client.play.skins import SKINS
from game.client.ui.ornaments import ruled_title
from game.client.ui.screen import DialogHost
from game.client.ui.widgets import Button, focus_links, label
from game.engine.languages import LANGUAGE_TABLE, LANGUAGES
from game.games import edition
from game.glossary import glossary, pieces
from game.scene import Node, Panel, Svg, Text, TextStyle

WIDTH, HEIGHT = 1060, 840
_SHEET = 470
_MOST_CARDS, _MOST_TERMS = 5, 12


def entry_page(app: DialogHost, words: Words, key: str, turn_to: Callable[[str], object]) -> Node:
    page = Node(WIDTH, HEIGHT)
    cards, terms = _cards_with(words.game, key), _terms_with(words.game, key)
    page.add(_sheet(app, words, key, _SHEET if cards or terms else HEIGHT, turn_to))
    if cards or terms:
        title = words("glossary.on_cards" if cards else "glossary.related")
        page.add(ruled_title(app, title, 0, _SHEET + 38, WIDTH, 26))
    for at, face in enumerate(cards):
        picture = zoomable(SKINS[words.game].picture(app, face, scale=0.84))
        page.add(picture).position = (102 + at * 214, _SHEET + 222)
    for at, term in enumerate(() if cards else terms):
        button = Button(app, words.term(term), partial(turn_to, term), 344, 60, size=24)
        button.position = (at % 3 * 358, _SHEET + 84 + at // 3 * 72)
        page.add(button).name = f"see {term}"
    return page


def _sheet(
    app: DialogHost, words: Words, key: str, height: float, turn_to: Callable[[str], object]
) -> Node:
    def follow(link: TermLink) -> None:
        turn_to(link.term)

    term = glossary(words.game)[key]
    sheet = Panel(WIDTH, height, theme.PAPER, fill_to=(232, 217, 190), radius=16, border=theme.GOLD)
    sheet.add(
        Svg(
            theme.icon("blossom"),
            230,
            230,
            tint=theme.VERMILION,
            x=WIDTH - 250,
            y=height - 246,
            alpha=0.07,
        )
    )
    sheet.add(Panel(8, 84, theme.VERMILION, radius=4, x=32, y=26))
    group = words(f"glossary.group.{term.group}")
    sheet.add(label(app, group, 56, 36, 21, theme.LINK_INK, family="bold", width=560))
    sheet.add(label(app, words.of(term.name), 56, 82, 52, theme.INK, family="serif", width=560))
    others = [each for each in LANGUAGES if each != words.language and term.name.written(each)]
    for at, language in enumerate(others):
        y = 69 + (at - (len(others) - 1) / 2) * min(42, 108 / len(others))
        sheet.add(label(app, LANGUAGE_TABLE[language].name, 640, y, 21, theme.FADED_INK, width=90))
        sheet.add(label(app, term.name[language], 736, y, 27, theme.INK, width=WIDTH - 764))
    sheet.add(Panel(WIDTH - 64, 2, (196, 172, 132), x=32, y=130))
    style, text = (
        TextStyle(31, theme.INK, valign="top", spacing=1.45),
        words.paper.markup(term.text),
    )
    sheet.add(
        Text(
            app.fonts,
            text,
            style,
            width=WIDTH - 72,
            height=height - 166,
            min_size=21,
            on_link=follow,
            x=36,
            y=148,
        )
    )
    focus_links(sheet)
    return sheet


@cache
def _cards_with(game: str, key: str) -> list[str]:
    """Cards that are of a kind or name a term. Those with the least text show it best."""
    found = {
        card.name["en"]: (len(card.text["en"]), card.id)
        for card in edition(game).listing()
        if key in map(card.printed.get, ("type", "subtype")) or _names(game, card.text["en"], key)
    }
    return [face for _, face in sorted(found.values())[:_MOST_CARDS]]


def _terms_with(game: str, key: str) -> list[str]:
    others = ((name, term) for name, term in glossary(game).items() if name != key)
    return [name for name, term in others if _names(game, term.text["en"], key)][:_MOST_TERMS]


def _names(game: str, text: str, key: str) -> bool:
    return key in text and any(piece.term == key for piece in pieces(text, game, "en"))
