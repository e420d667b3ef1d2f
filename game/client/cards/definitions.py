"""Glossary entries as they are shown beside a card."""

from dataclasses import replace
from typing import TYPE_CHECKING

from game.client.base import theme
from game.client.base.words import Rich, Words
from game.glossary import glossary
from game.scene import Span

if TYPE_CHECKING:
    pass


def definition(words: Words, term: str) -> Rich:
    """A glossary entry on one line. Its name is white, unlike the terms that it links to."""
    name = [replace(s, colour=theme.WHITE) if isinstance(s, Span) else s for s in words.link(term)]
    return [*name, "  ", *words.markup(glossary(words.game)[term].text)]
