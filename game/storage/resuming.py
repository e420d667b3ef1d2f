"""An unfinished match, opened to be played on."""

from typing import Any

from game.ai.bots import NAMES
from game.engine.match import Match
from game.engine.reading import InputError, unknown
from game.engine.records import resume
from game.games import edition
from game.storage.match_files import MatchFile, blamed


def resumed(file: MatchFile) -> Match[Any]:
    """Raises `MatchFileError`."""
    bots = [player.bot for player in file.summary.setup.seating.players]
    with blamed(file.path, "unknown"):
        for bot in bots:
            if bot is not None and bot not in (*NAMES, "automa"):
                raise unknown("bot", bot, NAMES)
        if None not in bots:
            raise InputError("fault.record.nobody")
        return resume(file.record, edition(file.summary.game))
