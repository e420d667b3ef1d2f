"""Prints the tables of docs/course.md: `python -m game.devtools.coverage`."""

from collections.abc import Iterator

from game.glossary import glossary, without_markup
from game.lessons.library import chapters


def tables() -> Iterator[str]:
    """A table for each chapter. Lessons are numbered through each game, as on the map."""
    numbers: dict[str, int] = {}
    for chapter in chapters():
        game, terms = chapter.game, glossary(chapter.game)
        yield f"## {chapter.title.en}\n\n| | Lesson | Topic | Terms taught |\n|---|---|---|---|"
        for level in (entry.level for entry in chapter.lessons if entry.level):
            numbers[game] = numbers.get(game, 0) + (level.kind != "duel")
            number = "" if level.kind == "duel" else numbers[game]
            taught = ", ".join(terms[term].name.en for term in level.teaches)
            topic = without_markup(level.summary.en, game, "en")
            yield f"| {number} | {level.title.en} | {topic} | {taught} |"
        yield ""


if __name__ == "__main__":
    print("\n".join(tables()), end="")
