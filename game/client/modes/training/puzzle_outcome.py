"""The end of a training puzzle: its idea, its line, and what it did to the rating."""

from collections.abc import Sequence

from game.client.base import theme
from game.client.base.words import Rich, Words
from game.client.modes.training.puzzle_port import PuzzleStatus, Sentence
from game.client.play.hints.advice_text import capitalised
from game.client.ui.celebration import brush_title, celebrate
from game.client.ui.dialogs import Way
from game.client.ui.ornaments import ruled_title
from game.client.ui.screen import DEAF_SECONDS, Dialog, DialogHost
from game.client.ui.widgets import label, paragraph

_WIDTH, _SIDE = 1360, 70
_ROOM = _WIDTH - 2 * _SIDE
_TALLEST = 520


def in_words(words: Words, sentence: Sentence) -> Rich:
    parts = [part for piece in sentence for part in words.say(piece)]
    return capitalised(parts) if parts else []


def outcome_dialog(
    app: DialogHost,
    words: Words,
    puzzle: PuzzleStatus,
    rating: int,
    standing: Rich,
    ways: Sequence[Way],
) -> Dialog:
    """`rating` is the puzzle's own, and `standing` tells of the player's."""
    assert puzzle.explanation is not None
    sentences = (*puzzle.explanation.idea, puzzle.explanation.line)
    text = [part for each in sentences for part in ("\n", *in_words(words, each))][1:]
    body = paragraph(app, text, _SIDE, 306, _ROOM, 27, height=_TALLEST)
    body.fit(_ROOM, min(body.text_height, _TALLEST))
    parts = [ruled_title(app, words("training.puzzle.idea"), _SIDE, 268, _ROOM, 26), body]
    dialog = Dialog(app, _WIDTH, body.y + body.height + 136)
    dialog.name, dialog.deaf_for = "outcome", DEAF_SECONDS
    kind = "shown" if puzzle.phase == "shown" else "clean" if puzzle.is_clean else "helped"
    ink = theme.VERMILION if kind == "clean" else (70, 62, 110)
    brush_title(dialog, words(f"training.puzzle.{kind}"), ink)
    its, half = words("training.puzzle.its_rating", rating=rating), _ROOM / 2 - 10
    parts.append(label(app, standing, _SIDE, 206, 30, width=half))
    parts.append(label(app, its, _WIDTH - _SIDE, 206, 24, theme.MUTED, align="right", width=half))
    for part in parts:
        dialog.panel.add(part)
    dialog.add_buttons(*ways)
    if kind == "clean":
        celebrate(dialog)
    app.sounds.play("click" if kind == "shown" else "win")
    return dialog
