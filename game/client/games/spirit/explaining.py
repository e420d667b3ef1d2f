"""What the Play Spirit table says about whatever is pointed at."""

from game.client.base import theme
from game.client.base.words import Rich, Words, coloured
from game.client.cards.definitions import definition
from game.client.cards.sprites import CardSprite
from game.scene import Span
from game.spirit.catalogue import catalogue
from game.spirit.events import UnitView


def about_term(words: Words, term: str) -> list[Rich]:
    return [definition(words, term)]


def about_card(words: Words, sprite: CardSprite) -> list[Rich]:
    if sprite.face is None:
        return []
    face = catalogue().faces[sprite.face]
    unit = sprite.marks if isinstance(sprite.marks, UnitView) else None
    facts = words.link(face.type)
    for term, value in (("cost", face.cost), ("power", unit.power if unit else face.power)):
        if value is not None:
            facts.append(f" · {words.term(term)} {value}")
    lines: list[Rich] = [[Span(words.of(face.name), theme.WHITE, "bold")], facts]
    if unit is None:
        return [*lines, words.markup(face.text)]
    if not unit.purified:
        lines.append(words.markup(face.text))
    marks = {
        "purified": unit.purified,
        "frozen": unit.frozen,
        "inactive": unit.inactive and not unit.frozen,
        "sheltered": unit.sheltered,
    }
    told = (words.rich(f"spirit.about.{name}") for name, worn in marks.items() if worn)
    return lines + [coloured(line, theme.BLUE) for line in told]
