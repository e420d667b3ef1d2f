"""Another checkout's bot as an opponent, in a process of its own.

This checkout's rules decide the game. The other follows by the text of each answer, and is given
the position anew whenever its options or its checksum differ.
"""

import atexit
import json
import os
import subprocess
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from game.ai.bots import NAMES, new_bot
from game.devtools.strength import checkout_driver
from game.devtools.strength.records import option_called
from game.engine.dealer import Conditions, Lineup
from game.engine.decisions import Move
from game.engine.faults import TerminalError
from game.engine.match import Match
from game.engine.rng import Rng
from game.engine.state import State
from game.games import edition


class Checkout(NamedTuple):
    folder: Path
    python: str
    bot: str

    @property
    def label(self) -> str:
        """What its bot is called in the records."""
        return f"{self.bot}@{self.folder.resolve().name}"

    def check(self) -> None:
        if not (self.folder / "game" / "ai" / "bots.py").is_file():
            raise TerminalError("not a checkout of this project").at(self.folder)
        shared = [name for name in self.ask("bots") if name in NAMES]
        if self.bot not in shared:
            cause = f"it has no bot {self.bot!r}: choose from {', '.join(shared)}"
            raise TerminalError(cause).at(self.folder)

    def can_play(self, game: str, lineup: Lineup) -> bool:
        dealer = edition(game).dealer
        state = dealer.lay_out([dealer.unpack(lineup)] * 2, 0, Conditions())
        return bool(self.ask("can_play", game, _stored(state)))

    def ask(self, *request: object) -> Any:
        process = _process(self.folder, self.python)
        assert process.stdin is not None and process.stdout is not None
        with suppress(OSError):
            process.stdin.write(json.dumps(request) + "\n")
            process.stdin.flush()
            if reply := process.stdout.readline():
                return json.loads(reply)
        raise TerminalError("its process has stopped").at(self.folder)


class Guest:
    """The other checkout's bot, for one game."""

    def __init__(self, checkout: Checkout, match: Match[Any], seed: int) -> None:
        """`match` has had no answer yet."""
        self._checkout, self._told = checkout, 0
        self._stand_in = new_bot(checkout.bot)
        self.resynced = self.stood_in = 0
        snapshot = _stored(match.position.snapshot)
        checkout.ask("begin", match.rules.name, snapshot, checkout.bot, seed)

    def answer(self, match: Match[Any], rng: Rng) -> tuple[Move, float]:
        """With the CPU seconds that its own process spent on it.

        Where its rules give no answer that is legal here, this checkout's bot of the same name
        answers, so that it is never made to blunder and no game is dropped.
        """
        decision, position = match.decision, match.position
        assert decision is not None
        if len(decision.options) == 1:
            return decision.options[0], 0.0
        text, seconds, resynced = self._checkout.ask(
            "answer",
            [str(each.move) for each in match.history[self._told :]],
            checkout_driver.sight_of(match),
            _stored(position.snapshot),
            [str(move) for move in position.answers],
        )
        self._told = len(match.history)
        self.resynced += resynced
        if (move := option_called(decision, text)) is None:
            self.stood_in += 1
            move = self._stand_in(match, rng)
        return move, seconds


def _stored(state: State[Any]) -> object:
    return msgspec.to_builtins(state.store())


@cache
def _process(folder: Path, python: str) -> "subprocess.Popen[str]":
    """It lasts from game to game, so that its caches are as warm as this process's."""
    try:
        process = subprocess.Popen(
            [python, "-P", checkout_driver.__file__],
            env=os.environ | {"PYTHONPATH": str(folder.resolve())},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )
    except OSError as error:
        raise TerminalError(str(error.strerror)).at(python) from None
    atexit.register(process.communicate)
    return process
