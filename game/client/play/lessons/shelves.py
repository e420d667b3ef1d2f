"""The levels in the order they are offered: chapters, puzzles, and the player's own."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from game.client.base.words import Words
from game.client.play.skins import SKINS
from game.lessons import library
from game.lessons.library import CUSTOM, Entry


class Shelf(NamedTuple):
    id: str
    game: str
    glyph: str
    title: str
    blurb: str
    entries: Sequence[Entry]
    first_number: int = 1
    is_chapter: bool = False

    @property
    def is_by_goddess(self) -> bool:
        """It has a level for each goddess, in a file that begins with her number."""
        return self.id.endswith("-goddesses")


@cache
def _shipped() -> tuple[list[library.Chapter], dict[str, dict[str, tuple[Entry, ...]]]]:
    return library.chapters(), {game: library.puzzles(game) for game in SKINS}


def shelves(words: Words) -> list[Shelf]:
    """Those that ship with the game."""
    chapters, puzzles = _shipped()
    found = []
    for game in SKINS:
        number = 1
        for chapter in (each for each in chapters if each.game == game):
            title, blurb = words.of(chapter.title), words.of(chapter.blurb)
            found.append(
                Shelf(chapter.id, game, chapter.glyph, title, blurb, chapter.lessons, number, True)
            )
            number += sum(not entry.is_short_duel for entry in chapter.lessons)
        for name, entries in puzzles[game].items():
            title, blurb = words(f"map.puzzles.{name}"), words("map.puzzles_blurb")
            found.append(Shelf(f"puzzles-{name}", game, "詰", title, blurb, entries))
    return found


def custom_shelf(words: Words, entries: Sequence[Entry] = ()) -> Shelf:
    return Shelf(CUSTOM, "", "自", words("map.custom"), words("map.custom_blurb"), entries)


def following(all_shelves: list[Shelf], shelf: Shelf, at: int) -> tuple[Shelf, int] | None:
    """The level after one. A chapter leads on to the next chapter of the same game."""
    if at + 1 < len(shelf.entries):
        return shelf, at + 1
    if not shelf.is_chapter:
        return None
    later = all_shelves[[each.id for each in all_shelves].index(shelf.id) + 1 :]
    if later and later[0].is_chapter and later[0].game == shelf.game:
        return later[0], 0
    return None
